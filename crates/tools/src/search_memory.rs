use std::sync::Arc;

use majlis_engine::{CallContext, Effect, ToolOutput};
use schemars::JsonSchema;
use serde::Deserialize;

use crate::Desk;
use crate::typed::{Outcome, TypedTool};

/// Search your notes and the user's profile, for entries that are too old to be in your prompt.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SearchMemory {
    query: String,
}

impl TypedTool for SearchMemory {
    const NAME: &'static str = "search_memory";
    const EFFECT: Effect = Effect::ReadOnly;

    async fn run(self, desk: &Arc<Desk>, _: &CallContext) -> Outcome {
        Ok(ToolOutput::done(desk.knowledge.memory.as_ref().ok_or("memory is off.")?.search(self.query).await?))
    }
}
