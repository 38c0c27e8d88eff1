use std::sync::Arc;

use majlis_engine::{CallContext, Effect, ToolOutput};
use majlis_protocol::{BlobId, first_characters};
use schemars::JsonSchema;
use serde::Deserialize;

use crate::typed::{Outcome, ToolError, TypedTool};
use crate::{Desk, paging};

/// Read the part of a long result that was left out.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Recall {
    id: String,
    #[serde(default)]
    start: u64,
}

impl TypedTool for Recall {
    const NAME: &'static str = "recall";
    const EFFECT: Effect = Effect::ReadOnly;

    async fn run(self, _: &Arc<Desk>, cx: &CallContext) -> Outcome {
        page_of(&spilled(&self.id, cx).await?, self.start, cx)
    }
}

pub(crate) async fn spilled(id: &str, cx: &CallContext) -> Result<String, ToolError> {
    let text = cx.journal.kept(&BlobId(id.into())).await?.and_then(|bytes| String::from_utf8(bytes).ok());
    Ok(text.ok_or_else(|| format!("nothing is kept under \"{id}\". Copy the id from the result that was cut."))?)
}

pub(crate) fn page_of(text: &str, start: u64, cx: &CallContext) -> Outcome {
    let rest = &text[first_characters(text, start as usize).len()..];
    Ok(ToolOutput::done(paging::page(rest, start, text.chars().count() as u64, cx)?.0))
}
