//! A worker's say over what comes to it.

use std::sync::Arc;

use majlis_engine::{CallContext, Effect, ToolOutput};
use schemars::JsonSchema;
use serde::Deserialize;

use crate::Desk;
use crate::typed::{Outcome, TypedTool};

/// Go on following a thread after you have answered, to wait for something there. Otherwise your answer ends your subscriptions.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct FollowThread {
    thread: String,
}

/// Stop following a thread.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Unsubscribe {
    thread: String,
}

/// Give the router a trigger that is not for you, or that needs a reply before you are done.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct HandBack {
    /// Such as t12.
    trigger: String,
    #[serde(default)]
    why: String,
}

impl TypedTool for FollowThread {
    const NAME: &'static str = "follow_thread";
    const EFFECT: Effect = Effect::Once;

    async fn run(self, desk: &Arc<Desk>, _: &CallContext) -> Outcome {
        let post = desk.post()?;
        Ok(ToolOutput::done(post.on.follow(&post.room, &self.thread, true).await?))
    }
}

impl TypedTool for Unsubscribe {
    const NAME: &'static str = "unsubscribe";
    const EFFECT: Effect = Effect::Once;

    async fn run(self, desk: &Arc<Desk>, _: &CallContext) -> Outcome {
        let post = desk.post()?;
        Ok(ToolOutput::done(post.on.follow(&post.room, &self.thread, false).await?))
    }
}

impl TypedTool for HandBack {
    const NAME: &'static str = "hand_back";
    const EFFECT: Effect = Effect::Once;

    async fn run(self, desk: &Arc<Desk>, _: &CallContext) -> Outcome {
        let post = desk.post()?;
        post.on.hand_back(&post.room, &self.trigger, self.why).await.map(|()| ToolOutput::done("The router has it."))
    }
}
