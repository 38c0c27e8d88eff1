//! The tools of the always-on room's router, workers and watchdog.

mod apply_draft;
mod pull_request;
mod recall;
mod router;
mod secret_request;
mod threads;
mod watchdog;

use std::path::PathBuf;
use std::sync::Arc;

use majlis_engine::{CallContext, Tool};
use majlis_protocol::{RoomId, RunId};
use majlis_triggers::AlwaysOn;
use serde::Serialize;

use crate::typed::{Entry, ToolError, entry};
use crate::{Desk, toolbox};

/// A member's place in the always-on room.
#[derive(Clone)]
pub struct Post {
    pub on: Arc<AlwaysOn>,
    pub room: RoomId,
    pub run: RunId,
    /// Where the user's own jobs work.
    pub users_folder: Option<String>,
    /// Of a draft that the user has accepted: each path, with the file that is to take its place, or none to delete it.
    pub accepted: Vec<(String, Option<PathBuf>)>,
}

impl Post {
    /// What the router remembers stands in its prompt, so a stranger could use it to change the policy.
    pub(crate) async fn check_remembering(&self) -> Result<(), ToolError> {
        let may = self.room != RoomId::router() || self.on.is_answering_user().await?;
        may.then_some(()).ok_or("only what the user asks you to remember is kept. recall opens the rest.".into())
    }

    /// The same for a call that a resume makes again, and for no other.
    fn call_key(&self, arguments: &impl Serialize, cx: &CallContext) -> String {
        format!("{} {} {}", self.run, cx.call, serde_json::json!(arguments))
    }
}

impl Desk {
    fn post(&self) -> Result<&Post, ToolError> {
        Ok(self.knowledge.post.as_ref().ok_or("this is not the always-on room.")?)
    }
}

fn offer(entries: impl IntoIterator<Item = Entry>, desk: &Arc<Desk>) -> Vec<Arc<dyn Tool>> {
    entries.into_iter().map(|(_, offer)| offer(desk)).collect()
}

/// None of them executes anything.
pub fn router_tools(desk: &Arc<Desk>) -> Vec<Arc<dyn Tool>> {
    let own = [
        entry::<router::Reply>(),
        entry::<router::RunWorker>(),
        entry::<router::TellWorker>(),
        entry::<router::StopWorker>(),
        entry::<recall::Recall>(),
        entry::<router::ListWork>(),
        entry::<router::Schedule>(),
        entry::<router::Unschedule>(),
    ];
    let memory = toolbox(desk, |_| true)
        .into_iter()
        .filter(|tool| ["remember", "search_memory"].contains(&tool.name().as_str()));
    offer(own, desk).into_iter().chain(memory).collect()
}

pub fn watchdog_tools(desk: &Arc<Desk>) -> Vec<Arc<dyn Tool>> {
    let own = [
        entry::<watchdog::Status>(),
        entry::<recall::Recall>(),
        entry::<watchdog::ChangePolicy>(),
        entry::<watchdog::ChangeSource>(),
    ];
    offer(own, desk)
}

/// What a job has beside the usual `tools`. None of it writes to a channel.
pub struct JobTools {
    pub has_threads: bool,
    pub has_secrets: bool,
    pub has_github: bool,
}

impl JobTools {
    pub fn add_to(self, mut tools: Vec<Arc<dyn Tool>>, desk: &Arc<Desk>) -> Vec<Arc<dyn Tool>> {
        tools.retain(|tool| tool.name() != "recall");
        let own = [
            (true, entry::<recall::Recall>()),
            (self.has_threads, entry::<threads::FollowThread>()),
            (self.has_threads, entry::<threads::Unsubscribe>()),
            (self.has_threads, entry::<threads::HandBack>()),
            (self.has_secrets, entry::<secret_request::SecretRequest>()),
            (self.has_github, entry::<pull_request::OpenPullRequest>()),
        ];
        tools.extend(offer(own.into_iter().filter_map(|(has, entry)| has.then_some(entry)), desk));
        tools
    }
}

pub fn draft_tools(desk: &Arc<Desk>) -> Vec<Arc<dyn Tool>> {
    offer([entry::<apply_draft::ApplyDraft>()], desk)
}
