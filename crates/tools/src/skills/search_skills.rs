use std::sync::Arc;

use majlis_engine::{CallContext, Effect, ToolOutput};
use majlis_knowledge::shortlist;
use schemars::JsonSchema;
use serde::Deserialize;

use super::{Skillset, line};
use crate::Desk;
use crate::typed::{Outcome, TypedTool};

const HITS: usize = 10;
const LONGEST_DESCRIPTION: usize = 1024;

/// Search all skills' names and descriptions.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SearchSkills {
    /// Keywords. Most descriptions are in English.
    query: String,
}

impl TypedTool for SearchSkills {
    const NAME: &'static str = "search_skills";
    const EFFECT: Effect = Effect::ReadOnly;

    async fn run(self, desk: &Arc<Desk>, _: &CallContext) -> Outcome {
        let desk = desk.clone();
        Ok(ToolOutput::done(tokio::task::spawn_blocking(move || desk.skills.search(&self.query)).await?))
    }
}

impl Skillset {
    pub(super) fn search(&self, query: &str) -> String {
        let lines: Vec<_> = self.list.entries().iter().filter_map(|entry| line(entry, LONGEST_DESCRIPTION)).collect();
        let places = shortlist(query, lines.iter().cloned(), HITS);
        match places.into_iter().map(|place| lines[place].as_str()).collect::<String>().trim_end() {
            "" => "No skill matches those words.".into(),
            hits => format!("The closest of your {} skills:\n{hits}", lines.len()),
        }
    }
}
