//! What the bus needs from outside to set a member to work. It knows nothing of models or files.

use std::sync::Arc;

use async_trait::async_trait;
use majlis_engine::{Checker, Setup};
use majlis_protocol::{AgentFile, AgentProfile, Member, Message, Problem, RunId, Seq, Terms};
use majlis_store::RoomRecord;

pub trait Host: Sync {
    /// Fails if the run cannot begin, before anything of it is stored.
    fn crew(
        &self,
        room: &RoomRecord,
        run: &RunId,
        terms: &Terms,
        last_seq: Seq,
    ) -> impl Future<Output = Result<Arc<dyn Crew>, Problem>> + Send;
}

/// Equips the members of one run, who share its permissions and undo.
#[async_trait]
pub trait Crew: Send + Sync {
    async fn equip(&self, member: &Member, part: &Part, slice: &[Message]) -> Result<Setup, Problem>;

    /// Whether this room has the tool that gives work in that way.
    fn may_give_work(&self, tool: &str) -> bool;

    fn checker(&self) -> Option<Arc<dyn Checker>>;

    /// For the room's title.
    fn side_model(&self) -> Arc<dyn majlis_engine::Model>;
}

/// The agents as they are now.
pub trait Agents: Send + Sync {
    fn list(&self) -> Vec<AgentFile>;

    /// Whatever its letter case, and with or without an @.
    fn find(&self, name: &str) -> Result<AgentProfile, Problem> {
        let (mut agents, wanted) = (self.list(), name.trim().trim_start_matches('@').to_lowercase());
        let named = agents.extract_if(.., |agent| agent.name.to_lowercase() == wanted).next();
        match named {
            Some(AgentFile { profile: Some(profile), .. }) => Ok(profile),
            Some(AgentFile { name, broken, .. }) => {
                Err(Problem::BrokenAgent { name, detail: broken.unwrap_or_default() })
            }
            None => {
                let known = agents.into_iter().filter_map(|agent| Some(agent.profile?.name)).collect();
                Err(Problem::UnknownAgent { name: name.to_owned(), known })
            }
        }
    }
}

/// What a member plays. The default is the commander's.
#[derive(Clone, Default)]
pub struct Part {
    pub agent: Option<AgentProfile>,
    pub model: Option<String>,
    /// When absent, all.
    pub tools: Option<Vec<String>>,
    /// When absent, all but the global ones, which only the commander has.
    pub skills: Option<Vec<String>>,
    /// The agent on whose behalf it uses connectors, if not the commander.
    principal: Option<String>,
    /// How many givers of work stand above it.
    pub depth: u32,
}

impl Part {
    pub fn of(agent: AgentProfile) -> Self {
        Self {
            model: agent.model.clone(),
            tools: agent.tools.clone(),
            skills: Some(agent.skills.clone()),
            principal: Some(agent.name.clone()),
            agent: Some(agent),
            depth: 0,
        }
    }

    /// An anonymous worker acts for its giver.
    pub fn principal(&self) -> Member {
        self.principal.clone().map_or(Member::Commander, Member::Agent)
    }

    pub fn is_commander(&self) -> bool {
        self.agent.is_none() && self.depth == 0
    }

    pub fn may_use(&self, tool: &str) -> bool {
        self.tools.as_ref().is_none_or(|tools| tools.iter().any(|granted| granted == tool))
    }

    /// A worker never has a tool that its giver lacks. An anonymous one is its giver's own hand.
    pub(crate) fn below(&self, agent: Option<AgentProfile>) -> Self {
        let part = agent.map_or_else(|| Self { agent: None, ..self.clone() }, Self::of);
        let tools = part.tools.map(|tools| tools.into_iter().filter(|tool| self.may_use(tool)).collect());
        Self { tools: tools.or_else(|| self.tools.clone()), depth: self.depth + 1, ..part }
    }
}
