use std::sync::Arc;

use majlis_engine::{CallContext, Effect, ToolOutput};
use majlis_workspace::{Access, FileError, Resolved};
use schemars::JsonSchema;
use serde::Deserialize;

use crate::Desk;
use crate::typed::{Outcome, TypedTool};

/// Makes in the real folder the changes of a draft that the user has accepted. No model is offered it.
#[derive(Deserialize, JsonSchema)]
pub struct ApplyDraft {}

impl TypedTool for ApplyDraft {
    const NAME: &'static str = "apply_draft";
    const EFFECT: Effect = Effect::Changes;

    async fn run(self, desk: &Arc<Desk>, cx: &CallContext) -> Outcome {
        let changes = desk.post()?.accepted.clone();
        for (path, copy) in changes.clone() {
            let apply = move |desk: &Desk, file: &Resolved| {
                let read = |copy| Ok((std::fs::read(&copy)?, std::fs::metadata(copy)?.permissions()));
                let content = copy.map(read).transpose().map_err(|cause: std::io::Error| FileError::refused(cause))?;
                desk.undoably(file, || file.set(content))
            };
            desk.with_path(path, Access::Write, apply).await?;
        }
        let withheld = desk.review_hooks(&desk.post()?.room.0, cx).await?;
        Ok(ToolOutput::done(format!("Changed {} files.", changes.len().saturating_sub(withheld.len()))))
    }
}
