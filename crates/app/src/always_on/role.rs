//! What a room's purpose means for its members: less than an ordinary room's, and never more.

use std::sync::Arc;

use async_trait::async_trait;
use majlis_engine::{Conversation, Model, ToolSpec};
use majlis_protocol::*;
use majlis_room::Agents;
use majlis_store::JobRecord;
use majlis_tools::JobTools;

use crate::App;
use crate::instructions::fill;

/// Every trigger pays for the router's context, and `recall` brings back whatever is summed up.
const ROUTER_WINDOW: u64 = 48_000;

pub(crate) enum Role {
    Ordinary,
    Router,
    Watchdog,
    /// With the source that it works for, unless the user asked for it.
    Job(Box<JobRecord>, Option<Box<SourceSettings>>),
}

struct Narrow(Arc<dyn Model>);

impl App {
    pub(crate) async fn role_of(&self, room: &RoomId) -> Result<Role, Problem> {
        Ok(match room.purpose() {
            Purpose::Ordinary => Role::Ordinary,
            Purpose::Router => Role::Router,
            Purpose::Watchdog => Role::Watchdog,
            Purpose::Job(_) => {
                let record = self.always_on.job(room).await?;
                // One that has been removed grants nothing.
                let source =
                    |name: &String| self.always_on.source(name).unwrap_or_else(|_| SourceSettings::named(name)).into();
                let source = record.job.source.as_ref().map(source);
                Role::Job(record.into(), source)
            }
        })
    }

    pub(crate) fn router_prompt(&self, settings: &Settings) -> String {
        let line = |source: &SourceSettings| {
            let words = match source.style() {
                _ if !source.link.has_senders() => "takes no replies",
                Style::Chat => "chat",
                Style::Document => "complete text",
            };
            (!matches!(source.link, SourceLink::Schedule { .. })).then(|| format!("- {}: {words}", source.name))
        };
        let sources = Vec::from_iter(settings.source.iter().filter_map(line)).join("\n");
        let agents = self.agents.list().into_iter().filter(|agent| agent.origin != AgentOrigin::Guest);
        let agents: Vec<_> = agents.filter_map(|agent| Some(agent.profile?.name)).collect();
        let AlwaysOnSettings { policy, speculation, .. } = &settings.always_on;
        let speculation = speculation.then(|| format!("\n{}", include_str!("../prompts/speculation.md").trim_end()));
        let policy = Some(policy.trim()).filter(|policy| !policy.is_empty());
        fill(
            include_str!("../prompts/router.md"),
            &[
                ("speculation", &speculation.unwrap_or_default()),
                ("sources", if sources.is_empty() { "None yet." } else { &sources }),
                ("agents", &agents.join(", ")),
                ("policy", policy.unwrap_or("There is none yet. Do what you are asked, and leave the rest alone.")),
            ],
        )
    }

    /// What a job's members are told, and have, beyond an ordinary worker.
    pub(crate) async fn job_extras(&self, job: &Job, is_lead: bool) -> Result<(String, JobTools), Problem> {
        let secrets = self.always_on.secrets_for(&job.id).await?;
        let named = secrets
            .iter()
            .map(|BoundSecret { name, host, .. }| format!("- request_with_secret can send {name} to {host}.\n"));
        let rules = match (is_lead, job.is_draft) {
            (false, _) => "",
            (_, true) => include_str!("../prompts/draft.md"),
            (_, false) => include_str!("../prompts/job.md"),
        };
        let tools = JobTools {
            has_threads: is_lead && !job.is_draft,
            has_secrets: !secrets.is_empty(),
            has_github: is_lead && self.always_on.github_for(&job.id, None).await?.is_some(),
        };
        Ok((format!("{rules}{}", named.collect::<String>()), tools))
    }
}

impl Role {
    /// Whose memory it has. It is never the private one, since what a job finds goes to the router, which strangers talk to.
    pub fn audience(&self) -> Option<String> {
        match self {
            Self::Ordinary => None,
            Self::Job(_, Some(source)) => Some(source.name.clone()),
            _ => Some(ALWAYS_ON.into()),
        }
    }

    /// The one member that its messages are for.
    pub fn lead(&self) -> Option<Member> {
        match self {
            Self::Ordinary => None,
            Self::Job(record, _) => Some(record.agent.clone().map_or(Member::Commander, Member::Agent)),
            _ => Some(Member::Commander),
        }
    }

    pub fn is_draft(&self) -> bool {
        matches!(self, Self::Job(record, _) if record.job.is_draft)
    }

    pub fn has_library(&self, terms: &Terms) -> bool {
        match self {
            Self::Ordinary => terms.audience.is_none(),
            Self::Job(_, source) => source.as_ref().is_none_or(|source| source.library),
            _ => false,
        }
    }

    /// What they reach is the user's own, so a room for others has them only by a grant.
    pub fn has_connectors(&self, terms: &Terms) -> bool {
        match self {
            Self::Ordinary => terms.audience.is_none() || terms.allow.contains(&Category::Connectors),
            Self::Job(_, source) => !self.is_draft() && source.as_ref().is_none_or(|source| source.connectors),
            _ => false,
        }
    }

    pub fn has_machine(&self, name: &str, terms: &Terms) -> bool {
        match self {
            Self::Ordinary => terms.audience.is_none(),
            Self::Job(_, source) => {
                !self.is_draft()
                    && source.as_ref().is_none_or(|source| source.machines.iter().any(|granted| granted == name))
            }
            _ => false,
        }
    }

    /// What the commander has always been allowed does not pass to a stranger's job.
    pub fn principal(&self) -> Option<Member> {
        if let Self::Job(_, Some(source)) = self { Some(Member::Source(source.name.clone())) } else { None }
    }

    pub fn may_give_work(&self, tool: &str) -> bool {
        match self {
            Self::Ordinary => true,
            Self::Job(..) => tool == majlis_room::RUN_WORKER,
            _ => false,
        }
    }

    pub fn narrow(&self, settings: &mut Settings, terms: &mut Terms) {
        if let Self::Job(_, Some(source)) = self {
            let watched = if let SourceLink::Folder { path } = &source.link { Some(path.clone()) } else { None };
            settings.grants = Vec::from_iter(watched.map(|path| Grant { path, writable: false }));
        }
        if self.is_draft() {
            (settings.web.allowed, settings.models.picture, settings.memory.remembers) = (false, None, false);
            terms.allow.clear();
        }
    }

    pub fn router_model(model: Arc<dyn Model>) -> Arc<dyn Model> {
        Arc::new(Narrow(model))
    }
}

#[async_trait]
impl Model for Narrow {
    async fn window(&self) -> u64 {
        self.0.window().await.min(ROUTER_WINDOW)
    }

    fn converse(&self, system: &str, tools: &[ToolSpec]) -> Box<dyn Conversation> {
        self.0.converse(system, tools)
    }
}
