use std::sync::Arc;

use majlis_engine::{CallContext, Effect, ToolOutput};
use majlis_protocol::{Detail, Missing};
use schemars::JsonSchema;
use serde::Deserialize;

use crate::Desk;
use crate::typed::{Outcome, TypedTool};

/// End your work because the task cannot be done. Better than a guess.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct GiveUp {
    #[schemars(with = "String", extend("enum" = ["rule", "data", "skill", "permission"]))]
    missing: Missing,
    /// Exactly what the user must give you, in their language.
    detail: String,
}

impl TypedTool for GiveUp {
    const NAME: &'static str = "give_up";
    const EFFECT: Effect = Effect::ReadOnly;

    async fn run(self, _: &Arc<Desk>, _: &CallContext) -> Outcome {
        let Self { missing, detail } = self;
        Ok(ToolOutput::done("Your work has ended, and what is missing has been passed on.")
            .with(Detail::GaveUp { missing, detail }))
    }
}
