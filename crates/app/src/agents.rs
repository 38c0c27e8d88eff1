//! The agents that a room can call on, and drafting new ones.

use std::path::Path;

use majlis_engine::{ModelError, ask, tokens};
use majlis_extend::AgentFiles;
use majlis_protocol::{AgentFile, AgentProfile, Problem, RoomId, Roster, Usage};
use majlis_room::RUN_WORKER;
use majlis_tools::{BASIC_TOOLS, optional_tools};

use crate::App;
use crate::instructions::fill;

const WISH_TOKENS: u64 = 2000;
/// With room for a model that thinks first.
const DRAFT_TOKENS: u64 = 4000;

pub(crate) struct Agents(pub AgentFiles);

impl Agents {
    pub fn new(home: &Path) -> Self {
        Self(AgentFiles::new(home.join("agents"), choices().chain(BASIC_TOOLS.map(String::from)).collect()))
    }

    pub fn roster(&self) -> Roster {
        Roster { agents: self.0.list(), tools: choices().collect() }
    }
}

impl majlis_room::Agents for Agents {
    fn list(&self) -> Vec<AgentFile> {
        self.0.list()
    }
}

fn choices() -> impl Iterator<Item = String> {
    optional_tools().chain([RUN_WORKER]).map(String::from)
}

impl App {
    pub(crate) async fn draft_profile(&self, wish: &str) -> Result<AgentProfile, Problem> {
        if wish.trim().is_empty() {
            return Err(Problem::EmptyMessage);
        }
        let model = self.cast(&self.settings.load()?, None).await?.main;
        let system =
            fill(include_str!("prompts/draft_agent.md"), &[("tools", &choices().collect::<Vec<_>>().join(", "))]);
        let (answer, spend) = match ask(&model, &system, tokens::head(wish, WISH_TOKENS), DRAFT_TOKENS).await {
            Ok(answered) => answered,
            Err(ModelError::Rejected(problem) | ModelError::Failed(problem)) => return Err(problem),
            Err(ModelError::Overflow { limit }) => {
                return Err(Problem::WindowTooSmall { window: limit.unwrap_or_default() });
            }
        };
        self.store.spend(&RoomId(String::new()), None, &spend.model, spend.usage.unwrap_or(Usage::UNKNOWN)).await?;
        Ok(self.agents.0.draft(&answer, wish))
    }
}
