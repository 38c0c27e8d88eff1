use std::sync::Arc;

use majlis_engine::{CallContext, Effect};
use majlis_workspace::Rewrite;
use majlis_workspace::documents::{Format, is_source};
use schemars::JsonSchema;
use serde::Deserialize;

use crate::Desk;
use crate::typed::{Outcome, TypedTool};

/// Create a text file and its folders, or replace one that you have read.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct WriteFile {
    path: String,
    content: String,
}

impl TypedTool for WriteFile {
    const NAME: &'static str = "write_file";
    const EFFECT: Effect = Effect::Changes;

    async fn run(self, desk: &Arc<Desk>, cx: &CallContext) -> Outcome {
        if Format::of_name(&self.path).is_some_and(|format| !is_source(format)) {
            return Err("text under that ending would not open. Use write_document, or edit_cells or edit_file.".into());
        }
        desk.rewrite(self.path, Rewrite::Whole(self.content), cx).await
    }
}
