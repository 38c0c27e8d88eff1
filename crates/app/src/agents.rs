//! The agents that a room can call on, and drafting new ones.

use std::path::Path;

use majlis_engine::{ModelError, ask, tokens};
use majlis_extend::AgentFiles;
use majlis_protocol::{AgentFile, AgentProfile, Problem, RoomId, Roster, Spend, Usage};
use majlis_room::RUN_WORKER;
use majlis_tools::{BASIC_TOOLS, optional_tools};

use crate::App;
use crate::instructions::fill;

/// Stands for all connectors' tools in an agent's list.
pub(crate) const CONNECTORS: &str = "connectors";
const WISH_TOKENS: u64 = 2000;
/// With room for a model that thinks first.
const DRAFT_TOKENS: u64 = 4000;

pub(crate) struct Agents(pub AgentFiles);

impl Agents {
    pub fn new(home: &Path) -> Self {
        Self(AgentFiles::new(home.join("agents"), choices().chain(BASIC_TOOLS.map(String::from)).collect()))
    }

    pub fn roster(&self) -> Roster {
        Roster { agents: self.0.list(), tools: choices().collect(), skills: Vec::new() }
    }
}

impl majlis_room::Agents for Agents {
    fn list(&self) -> Vec<AgentFile> {
        self.0.list()
    }
}

fn choices() -> impl Iterator<Item = String> {
    optional_tools().chain([RUN_WORKER, CONNECTORS]).map(String::from)
}

impl App {
    /// The answer to a question that belongs to no room, with its cost entered.
    pub(crate) async fn ask_aside(&self, asked: Result<(String, Spend), ModelError>) -> Result<String, Problem> {
        let (answer, spend) = asked.map_err(Problem::from)?;
        self.spend_aside(spend).await.map(|()| answer)
    }

    pub(crate) async fn spend_aside(&self, Spend { model, usage }: Spend) -> Result<(), Problem> {
        self.store.spend(&RoomId(String::new()), None, &model, usage.unwrap_or(Usage::UNKNOWN)).await
    }

    pub(crate) async fn draft_profile(&self, wish: &str) -> Result<AgentProfile, Problem> {
        if wish.trim().is_empty() {
            return Err(Problem::EmptyMessage);
        }
        let model = self.cast(&self.settings.load()?, None).await?.main;
        let system =
            fill(include_str!("prompts/draft_agent.md"), &[("tools", &choices().collect::<Vec<_>>().join(", "))]);
        let answer = self.ask_aside(ask(&model, &system, tokens::head(wish, WISH_TOKENS), DRAFT_TOKENS).await).await?;
        Ok(self.agents.0.draft(&answer, wish))
    }
}
