//! A guest as a member of a room. To the engine it is a model: what it says is a reply, and each step that it takes or
//! asks of Majlis is a call. So it is journalled, limited, stopped and asked about as any member is.

mod start;
mod step;
mod visit;
mod voice;

use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use majlis_acp::{Happening, Launch, Menu};
use majlis_engine::{Model, Tool, ToolSource};
use tokio::sync::mpsc;

use crate::typed::entry;
use crate::{Desk, skills, toolbox};
use visit::Visit;

/// Beside connectors' tools, these alone cross the bridge.
const SERVED: [&str; 4] = ["use_skill", "run_skill", "search_library", "recall"];

pub struct Guest {
    name: String,
    launch: Launch,
    /// A Majlis program, which the guest starts to reach the bridge.
    relay: PathBuf,
    desk: Arc<Desk>,
    menu: Menu,
    /// While its process runs.
    visit: Mutex<Option<Visit>>,
    happenings: tokio::sync::Mutex<Option<mpsc::UnboundedReceiver<Happening>>>,
}

impl Guest {
    /// The model and the tools of the member that it plays.
    pub fn equip(
        name: String,
        launch: Launch,
        relay: PathBuf,
        desk: &Arc<Desk>,
        connectors: Option<Arc<dyn ToolSource>>,
    ) -> (Arc<dyn Model>, Vec<Arc<dyn Tool>>) {
        let mut tools = toolbox(desk, |_| true);
        tools.retain(|tool| SERVED.contains(&tool.spec().name.as_str()));
        tools.push(entry::<skills::ListSkills>().1(desk));
        let own = tools.clone();
        let menu = Arc::new(move || {
            let all = own.iter().cloned().chain(connectors.iter().flat_map(|source| source.tools()));
            all.filter(|tool| tool.is_offered()).map(|tool| tool.spec()).collect()
        });
        let (visit, happenings) = Default::default();
        let guest = Arc::new(Self { name, launch, relay, desk: desk.clone(), menu, visit, happenings });
        tools.push(Arc::new(start::Start(guest.clone())));
        tools.push(Arc::new(step::Step(guest.clone())));
        (Arc::new(voice::Voice(guest)), tools)
    }

    fn visit(&self) -> MutexGuard<'_, Option<Visit>> {
        self.visit.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Waits for the guest to do something, and notes it.
    async fn listen(&self) {
        let happening = match self.happenings.lock().await.as_mut() {
            Some(happenings) => happenings.recv().await,
            None => None,
        };
        if let Some(visit) = self.visit().as_mut() {
            visit.note(happening.unwrap_or(Happening::TurnEnded(Err("it ended".into()))), &self.menu);
        }
    }

    /// What it was started with may hold keys of its own.
    fn redact(&self, text: String) -> String {
        crate::blank(self.desk.redact(text), self.launch.secrets())
    }

    /// Takes what may be shown of a stream. An end that could be the start of a key stays, unless no more is coming.
    fn release(&self, stream: &mut String, is_whole: bool) -> String {
        let mut text = self.redact(std::mem::take(stream));
        let secrets: Vec<_> = self.launch.secrets().chain(&self.desk.secrets).collect();
        let begins_key = |at: &usize| !is_whole && secrets.iter().any(|secret| secret.starts_with(&text[*at..]));
        if let Some(at) = text.char_indices().map(|(at, _)| at).find(begins_key) {
            *stream = text.split_off(at);
        }
        text
    }
}
