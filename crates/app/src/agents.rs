//! The agents that a room can call on, and drafting new ones.

use std::path::Path;

use majlis_engine::{ModelError, ask, tokens};
use majlis_extend::AgentFiles;
use majlis_protocol::{AgentFile, AgentOrigin, AgentProfile, Guest, Member, Problem, RoomId, Roster, Spend, Usage};
use majlis_room::{Agents as _, RUN_WORKER};
use majlis_store::SettingsFile;
use majlis_tools::{BASIC_TOOLS, optional_tools};

use crate::App;
use crate::instructions::fill;

/// Stands for all connectors' tools in an agent's list.
pub(crate) const CONNECTORS: &str = "connectors";
const WISH_TOKENS: u64 = 2000;
/// With room for a model that thinks first.
const DRAFT_TOKENS: u64 = 4000;

pub(crate) struct Agents {
    pub files: AgentFiles,
    settings: SettingsFile,
}

impl Agents {
    pub fn new(home: &Path) -> Self {
        let tools = choices().chain(BASIC_TOOLS.map(String::from)).collect();
        Self { files: AgentFiles::new(home.join("agents"), tools), settings: SettingsFile::new(home) }
    }

    pub fn guests(&self) -> Vec<Guest> {
        self.settings.load().unwrap_or_default().guests
    }

    pub fn guest(&self, name: &str) -> Option<Guest> {
        self.guests().into_iter().find(|guest| guest.is_named(name))
    }
}

impl majlis_room::Agents for Agents {
    /// A guest stands in place of a file that has been given its name since.
    fn list(&self) -> Vec<AgentFile> {
        let (mut agents, guests) = (self.files.list(), self.guests());
        agents.retain(|file| !guests.iter().any(|guest| guest.is_named(&file.name)));
        agents.extend(guests.into_iter().map(|Guest { name, description }| AgentFile {
            profile: Some(AgentProfile { name: name.clone(), description, ..AgentProfile::default() }),
            name,
            origin: AgentOrigin::Guest,
            path: None,
            text: String::new(),
            broken: None,
        }));
        agents.sort_by_cached_key(|agent| agent.name.to_lowercase());
        agents
    }
}

fn choices() -> impl Iterator<Item = String> {
    optional_tools().chain([RUN_WORKER, CONNECTORS]).map(String::from)
}

impl App {
    pub(crate) async fn roster(&self) -> Result<Roster, Problem> {
        let shared = self.skill_files.usable(&self.settings.load().unwrap_or_default().skills).shared.for_agent(None);
        let skills = shared.entries().iter().map(|entry| entry.name.clone()).collect();
        Ok(Roster { agents: self.agents.list(), tools: choices().collect(), skills })
    }

    /// Before an agent's file is written.
    pub(crate) async fn check_agent(&self, AgentProfile { name, skills, .. }: &AgentProfile) -> Result<(), Problem> {
        match self.agents.guest(name.trim()) {
            Some(Guest { name, .. }) => Err(Problem::AgentExists { name }),
            None => self.refuse_global(skills.clone()).await,
        }
    }

    pub(crate) async fn forget_renamed(&self, earlier: Option<String>, name: &str) -> Result<(), Problem> {
        match earlier.filter(|earlier| earlier != name.trim()) {
            Some(earlier) => self.connectors.forget_agent(Member::Agent(earlier)).await,
            None => Ok(()),
        }
    }

    /// Another of its name must not inherit what it was allowed.
    pub(crate) async fn remove_agent(&self, name: &str) -> Result<(), Problem> {
        let own_name = self.agents.find(name).map_or(name.to_owned(), |profile| profile.name);
        match self.agents.guest(name) {
            Some(guest) => self.remove_guest(&guest).await?,
            None => self.agents.files.delete(name)?,
        }
        self.connectors.forget_agent(Member::Agent(own_name)).await?;
        self.retire_lessons().await
    }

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
        Ok(self.agents.files.draft(&answer, wish))
    }
}
