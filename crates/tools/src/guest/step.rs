//! Stands on the stream for a step that a guest takes with its own tools, and lasts as long as that does.

use std::sync::Arc;

use async_trait::async_trait;
use majlis_acp::Status;
use majlis_engine::{CallContext, Effect, Tool, ToolOutput, ToolSpec};
use majlis_protocol::{Category, OperationState};
use serde_json::{Value, json};
use tokio::sync::oneshot;

use super::{Guest, Visit};
use crate::gate::Need;

pub(super) const NAME: &str = "guest_step";

pub(super) struct Step(pub Arc<Guest>);

enum Next {
    Ask { id: String, need: Box<Need>, answer: oneshot::Sender<bool> },
    Listen,
    End(OperationState, String),
}

#[async_trait]
impl Tool for Step {
    fn spec(&self) -> ToolSpec {
        ToolSpec { name: NAME.into(), description: String::new(), parameters: json!({}) }
    }

    fn effect(&self) -> Effect {
        Effect::Changes
    }

    async fn call(&self, _: Value, cx: &CallContext) -> ToolOutput {
        let Some(id) = self.0.visit().as_mut().and_then(|visit| visit.current.take()) else {
            return ToolOutput::failed("not run: the guest that began it has ended.");
        };
        loop {
            let next = self.0.visit().as_mut().map(|visit| self.next(visit, &id));
            match next.unwrap_or_else(cut_off) {
                Next::End(state, text) => return ToolOutput::new(state, self.0.redact(text)),
                Next::Ask { id: asked_for, need, answer } => {
                    let permitted = self.0.desk.gate.permit(*need, cx).await;
                    let _ = answer.send(permitted.is_ok());
                    if let Some(refusal) = permitted.err().filter(|_| asked_for == id) {
                        return refusal.into_output();
                    }
                }
                Next::Listen if cx.stop.run_until_cancelled(self.0.listen()).await.is_some() => {}
                Next::Listen => *self.0.visit() = None,
            }
        }
    }
}

impl Step {
    /// This step may be waiting for another, so any question is put, and any call over the bridge is let through.
    fn next(&self, visit: &mut Visit, id: &str) -> Next {
        if let Some((answer, step)) = visit.steps.iter_mut().find_map(|step| Some((step.question.take()?, step))) {
            let input = Some(&step.input).filter(|input| !input.is_null()).map(|input| format!("{input:#}"));
            let content = format!("{}\n{}", input.unwrap_or_default(), step.output).trim().to_owned();
            let (title, content, paths) =
                (self.0.redact(step.title.clone()), self.0.redact(content), step.paths.clone());
            let scope = format!("{title}\n{content}");
            let need = Need { content, scope, paths, leaves_sandbox: true, ..Need::new(Category::GuestStep, &title) };
            return Next::Ask { id: step.id.clone(), need: need.into(), answer };
        }
        let Some(step) = visit.steps.iter_mut().rfind(|step| step.id == id) else { return cut_off() };
        match (step.status, &visit.ending) {
            (Status::Done, _) => Next::End(OperationState::Done, step.output.clone()),
            (Status::Failed, _) => Next::End(OperationState::Failed, step.output.clone()),
            (_, Some(_)) => cut_off(),
            _ if visit.calls.is_empty() => Next::Listen,
            _ => {
                step.has_gone_on = true;
                Next::End(OperationState::Done, "It goes on with Majlis's tools.".into())
            }
        }
    }
}

fn cut_off() -> Next {
    Next::End(OperationState::Uncertain, "Interrupted: the guest ended part-way, and it may have had effects.".into())
}
