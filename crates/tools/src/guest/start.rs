//! The step that starts a guest. Until the guest ends, undo follows the workspace as it does during a command.

use std::sync::Arc;

use async_trait::async_trait;
use majlis_acp::{Bridge, Session};
use majlis_engine::{CallContext, Effect, Tool, ToolOutput, ToolSpec};
use majlis_workspace::shell::Intent;
use serde_json::{Value, json};
use tokio::sync::mpsc::unbounded_channel;

use super::{Guest, Visit};
use crate::commands::{Wishes, prepare_undo, review_changes};
use crate::typed::{Outcome, failure};

pub(super) const NAME: &str = "start_guest";

pub(super) struct Start(pub Arc<Guest>);

#[async_trait]
impl Tool for Start {
    fn spec(&self) -> ToolSpec {
        ToolSpec { name: NAME.into(), description: String::new(), parameters: json!({}) }
    }

    fn effect(&self) -> Effect {
        Effect::Changes
    }

    async fn call(&self, _: Value, cx: &CallContext) -> ToolOutput {
        self.start(cx).await.unwrap_or_else(failure)
    }
}

impl Start {
    async fn start(&self, cx: &CallContext) -> Outcome {
        let Guest { name, launch, relay, desk, menu, .. } = &*self.0;
        let ((prompts, prompted), (tell, happenings)) = (unbounded_channel(), unbounded_channel());
        let bridge = Bridge::open(relay.clone(), menu.clone(), tell.clone())?;
        let exits = prepare_undo(name, &Intent::default(), Wishes::default(), desk, cx).await?;
        let is_tracked = exits.is_some();
        let session = match Session::start(launch, desk.workspace.root(), exits).await {
            Ok(session) => session,
            Err(problem) if is_tracked => {
                desk.tracking(|tracker| tracker.command_ended(None)).await?;
                return Err(problem.into());
            }
            Err(problem) => return Err(problem.into()),
        };
        *self.0.happenings.lock().await = Some(happenings);
        *self.0.visit() = Some(Visit::new(prompts));
        let (name, desk, cx) = (name.clone(), desk.clone(), cx.clone());
        cx.background.clone().spawn(async move {
            session.hold(desk.workspace.root(), bridge, prompted, tell, &cx.stop).await;
            if is_tracked && let Some(note) = review_changes(&name, None, &desk, &cx).await {
                tracing::warn!(note, "a guest's changes were not all kept");
            }
        });
        Ok(ToolOutput::done("Started."))
    }
}
