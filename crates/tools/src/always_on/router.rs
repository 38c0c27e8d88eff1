//! Each stores its effect under its call's key, so one that a crash cut off can be made again without asking.

use std::sync::Arc;

use majlis_engine::{CallContext, Effect, ToolOutput};
use majlis_triggers::{Errand, Stopper, Timetable};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::typed::{Outcome, TypedTool};
use crate::{Desk, paging};

/// Write to the people on a thread. Nothing else that you write reaches them.
#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Reply {
    /// Such as team/general.
    thread: String,
    /// Markdown.
    text: String,
}

/// Start a worker, which has files, commands and an empty context. This returns at once.
#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct RunWorker {
    /// All that it needs to know, with the language to answer in.
    task: String,
    /// The id of the trigger that asked for it, or "user". It gets that one's folder and rights.
    r#for: Option<String>,
    /// Threads whose later events go straight to it while it works, and not to you.
    #[serde(default)]
    subscribe: Vec<String>,
    /// An agent whose instructions it follows.
    agent: Option<String>,
    /// Prepare something that nobody asked for, on a private copy.
    #[serde(default)]
    speculative: bool,
    /// The router never waits.
    #[schemars(skip)]
    wait: Option<bool>,
}

/// Pass word to a worker. One that has ended starts again, with all that it knew.
#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct TellWorker {
    job: String,
    text: String,
    #[serde(default)]
    subscribe: Vec<String>,
}

/// Stop a worker.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct StopWorker {
    job: String,
}

/// List the workers and the schedules.
#[derive(Deserialize, JsonSchema)]
pub struct ListWork {}

/// Have a worker do a task at set times. It replaces a schedule of the same name.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Schedule {
    /// Letters, digits and hyphens.
    name: String,
    /// Five cron fields, as in 30 8 * * 1-5, or one time, as in 2027-03-01 09:00.
    when: String,
    /// Such as Asia/Riyadh, if not the user's.
    zone: Option<String>,
    /// All that the worker will need to know.
    task: String,
    /// As in run_worker.
    r#for: Option<String>,
    /// Where the result is to go, if not where it was asked for.
    thread: Option<String>,
}

/// Delete a schedule.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Unschedule {
    name: String,
}

/// Some models fill in every argument.
fn given(text: Option<String>) -> Option<String> {
    text.filter(|text| !text.trim().is_empty())
}

impl TypedTool for Reply {
    const NAME: &'static str = "reply";
    const EFFECT: Effect = Effect::Once;

    async fn run(self, desk: &Arc<Desk>, cx: &CallContext) -> Outcome {
        let post = desk.post()?;
        post.on.reply(&self.thread, &desk.redact(self.text.clone()), &post.call_key(&self, cx)).await?;
        Ok(ToolOutput::done("It is in the outbox, and will be sent."))
    }
}

impl TypedTool for RunWorker {
    const NAME: &'static str = "run_worker";
    const EFFECT: Effect = Effect::Once;

    async fn run(self, desk: &Arc<Desk>, cx: &CallContext) -> Outcome {
        let (post, key) = (desk.post()?, desk.post()?.call_key(&self, cx));
        let Self { task, r#for, subscribe, agent, speculative, .. } = self;
        let errand = Errand { task, agent: given(agent), behalf: given(r#for), subscribe, is_draft: speculative };
        Ok(ToolOutput::done(post.on.start_job(errand, &key).await?))
    }
}

impl TypedTool for TellWorker {
    const NAME: &'static str = "tell_worker";
    const EFFECT: Effect = Effect::Once;

    async fn run(self, desk: &Arc<Desk>, cx: &CallContext) -> Outcome {
        let (post, key) = (desk.post()?, desk.post()?.call_key(&self, cx));
        post.on.tell_job(&self.job, self.text, self.subscribe, &key).await?;
        Ok(ToolOutput::done(format!("{} will read it at its next step.", self.job)))
    }
}

impl TypedTool for StopWorker {
    const NAME: &'static str = "stop_job";
    const EFFECT: Effect = Effect::Once;

    async fn run(self, desk: &Arc<Desk>, _: &CallContext) -> Outcome {
        let on = &desk.post()?.on;
        let job = on.reachable_job(&self.job).await?.job;
        on.stop_job(&job.id, Stopper::Router).await?;
        Ok(ToolOutput::done(format!("Stopped {}. What it had changed stays, and the user can undo it.", job.id)))
    }
}

impl TypedTool for ListWork {
    const NAME: &'static str = "list_work";
    const EFFECT: Effect = Effect::ReadOnly;

    async fn run(self, desk: &Arc<Desk>, cx: &CallContext) -> Outcome {
        Ok(ToolOutput::done(paging::fit(&desk.post()?.on.overview(false).await?, cx)))
    }
}

impl TypedTool for Schedule {
    const NAME: &'static str = "schedule";
    const EFFECT: Effect = Effect::Once;

    async fn run(self, desk: &Arc<Desk>, _: &CallContext) -> Outcome {
        let Self { name, when, zone, task, r#for, thread } = self;
        let users_folder = desk.post()?.users_folder.clone();
        let timetable = Timetable { name, when, zone, task, behalf: given(r#for), thread: given(thread), users_folder };
        Ok(ToolOutput::done(desk.post()?.on.schedule(timetable).await?))
    }
}

impl TypedTool for Unschedule {
    const NAME: &'static str = "unschedule";
    const EFFECT: Effect = Effect::Once;

    async fn run(self, desk: &Arc<Desk>, _: &CallContext) -> Outcome {
        desk.post()?.on.unschedule(&self.name).await.map(|()| ToolOutput::done("Deleted."))
    }
}
