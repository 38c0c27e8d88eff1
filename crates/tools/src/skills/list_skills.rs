use std::sync::Arc;

use majlis_engine::{CallContext, Effect, ToolOutput};
use schemars::JsonSchema;
use serde::Deserialize;

use crate::Desk;
use crate::typed::{Outcome, TypedTool};

const LONGEST_DESCRIPTION: usize = 300;

/// List the user's skills in Majlis. Read one with use_skill, and run its script with run_skill.
#[derive(Deserialize, JsonSchema)]
pub struct ListSkills {
    /// Keywords, to get only the closest.
    query: Option<String>,
}

impl TypedTool for ListSkills {
    const NAME: &'static str = "list_skills";
    const EFFECT: Effect = Effect::ReadOnly;

    async fn run(self, desk: &Arc<Desk>, _: &CallContext) -> Outcome {
        let desk = desk.clone();
        let list = move || match self.query.filter(|query| !query.trim().is_empty()) {
            Some(query) => desk.skills.search(&query),
            None => {
                desk.skills.list.entries().iter().filter_map(|entry| super::line(entry, LONGEST_DESCRIPTION)).collect()
            }
        };
        Ok(ToolOutput::done(tokio::task::spawn_blocking(list).await?))
    }
}
