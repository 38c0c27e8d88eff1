use std::sync::Arc;

use majlis_engine::{CallContext, Effect, ToolOutput};
use majlis_protocol::BlobId;
use schemars::JsonSchema;
use serde::Deserialize;

use crate::typed::{Outcome, TypedTool};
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
        let missing = || format!("nothing is kept under \"{}\". Copy the id from the result that was cut.", self.id);
        let text = cx
            .journal
            .kept(&BlobId(self.id.clone()))
            .await?
            .and_then(|bytes| String::from_utf8(bytes).ok())
            .ok_or_else(missing)?;
        let rest = &text[text.char_indices().nth(self.start as usize).map_or(text.len(), |(at, _)| at)..];
        Ok(ToolOutput::done(paging::page(rest, self.start, text.chars().count() as u64, cx)?.0))
    }
}
