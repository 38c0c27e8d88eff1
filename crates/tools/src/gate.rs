//! The one door for permissions. It decides by effect, so that no tool can get round another's denial.

use std::collections::{HashMap, HashSet};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use majlis_engine::{CallContext, ToolOutput};
use majlis_protocol::{Category, ConsentRequest, Decision, Detail, FormField, MessageId, OperationState, Response};

pub struct Gate {
    can_ask: bool,
    patience: Duration,
    state: Mutex<State>,
}

/// A category, and the host, command or pair of agent and connector that it is limited to.
type Effect = (Category, String);

struct State {
    allowed: HashSet<Effect>,
    /// With how many messages the user had written by then. After another, it may be asked again.
    denied: HashMap<Effect, usize>,
}

pub(crate) struct Need {
    pub category: Category,
    pub subject: String,
    pub paths: Vec<String>,
    pub content: String,
    /// What an answer is limited to. Empty for the whole category.
    pub scope: String,
    pub leaves_sandbox: bool,
    pub party: Option<String>,
    pub fields: Vec<FormField>,
}

impl Need {
    pub fn new(category: Category, subject: &str) -> Self {
        Self {
            category,
            subject: subject.to_owned(),
            paths: Vec::new(),
            content: String::new(),
            scope: String::new(),
            leaves_sandbox: false,
            party: None,
            fields: Vec::new(),
        }
    }
}

#[derive(Debug)]
pub(crate) struct Refusal {
    category: Category,
    why: Why,
    paths: Vec<String>,
}

#[derive(Debug, PartialEq)]
enum Why {
    Denied,
    NobodyToAsk,
    Unanswered,
}

impl Gate {
    pub fn new(granted: &[Category], can_ask: bool, patience: Duration) -> Self {
        let grantable = granted.iter().filter(|category| category.grant_name().is_some());
        let allowed = grantable.map(|category| (*category, String::new())).collect();
        Self { can_ask, patience, state: Mutex::new(State { allowed, denied: HashMap::new() }) }
    }

    pub(crate) fn allows(&self, category: Category) -> bool {
        self.state().allowed.contains(&(category, String::new()))
    }

    /// A user who denied a command the network has denied it to the web tools too.
    pub(crate) async fn check_network(&self, subject: &str, cx: &CallContext) -> Result<(), Refusal> {
        let was_denied = self.state().denied.contains_key(&(Category::Network, String::new()));
        if was_denied { self.permit(Need::new(Category::Network, subject), cx).await } else { Ok(()) }
    }

    pub(crate) async fn permit(&self, need: Need, cx: &CallContext) -> Result<(), Refusal> {
        self.ask(need, cx).await.map(drop)
    }

    /// As `permit`, and gives what the user answered. What was allowed earlier counts as `ThisRun`.
    pub(crate) async fn ask(&self, need: Need, cx: &CallContext) -> Result<Response, Refusal> {
        let Need { category, subject, paths, content, scope, leaves_sandbox, party, fields } = need;
        let refuse = |why| Err(Refusal { category, why, paths: paths.clone() });
        let (_asking, effect) = (cx.asking.lock().await, (category, scope));
        let network = (Category::Network, String::new());
        let denied_after = self.state().denied.get(&effect).copied();
        if denied_after.is_some() && denied_after == Some(messages_written(cx).await) {
            return refuse(Why::Denied);
        } else if self.state().allowed.contains(&effect)
            || (category == Category::MadeUpAddress && self.allows(Category::Network))
            || (category == Category::Connectors && self.allows(category))
        {
            return Ok(Decision::ThisRun.into());
        }
        tracing::info!(?category, length = subject.len(), "consent is needed");
        if !self.can_ask {
            return refuse(Why::NobodyToAsk);
        }

        let can_last = !leaves_sandbox
            && !matches!(
                category,
                Category::RunsLater | Category::Input | Category::SaveSkill | Category::Policy | Category::PullRequest
            );
        let request = ConsentRequest {
            id: MessageId::generate().0,
            category,
            subject,
            paths: paths.clone(),
            content,
            leaves_sandbox,
            can_last,
            party,
            fields,
        };
        // A task of its own, so that the request is closed even if Stop drops the call.
        let (journal, stop, patience) = (cx.journal.clone(), cx.stop.clone(), self.patience);
        let asked = cx.background.spawn(async move { journal.ask(request, patience, &stop).await }).await;
        let response = asked.ok().and_then(Result::ok).unwrap_or(Decision::Unanswered.into());
        match response.decision {
            Decision::Unanswered => return refuse(Why::Unanswered),
            Decision::Deny => {
                let written = messages_written(cx).await;
                let mut state = self.state();
                state.denied.insert(effect, written);
                // A command could otherwise reach the address.
                state.allowed.retain(|allowed| !category.is_address() || *allowed != network);
                return refuse(Why::Denied);
            }
            Decision::Once => {}
            Decision::ThisRun | Decision::Always => {
                let mut state = self.state();
                state.denied.remove(&effect);
                state.allowed.insert(effect);
            }
        }
        Ok(response)
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

async fn messages_written(cx: &CallContext) -> usize {
    cx.journal.user_words().await.map_or(0, |words| words.len())
}

impl Refusal {
    pub fn is_unanswered(&self) -> bool {
        self.why == Why::Unanswered
    }

    pub fn into_output(self) -> ToolOutput {
        let unanswered = self.is_unanswered();
        let state = if unanswered { OperationState::Failed } else { OperationState::Denied };
        ToolOutput::new(state, self.to_string()).with(Detail::Refused { category: self.category, unanswered })
    }
}

impl std::fmt::Display for Refusal {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let paths = if self.paths.is_empty() { String::new() } else { format!(" ({})", self.paths.join(", ")) };
        let effect = format!("{}{paths}", self.category.in_words());
        match self.why {
            Why::Denied => {
                write!(f, "Not run: the user denied consent to {effect}. Do not try it another way. Go on without it.")
            }
            Why::Unanswered => write!(
                f,
                "Not run: nobody answered the request to {effect}. That is no denial, so you may ask again later."
            ),
            Why::NobodyToAsk => {
                let option = self
                    .category
                    .grant_name()
                    .map(|name| format!(" They can run again with --allow {name}."))
                    .unwrap_or_default();
                write!(
                    f,
                    "Not run: denied, as it needs consent to {effect} and the user cannot be asked. Go on without it.{option}"
                )
            }
        }
    }
}

impl std::error::Error for Refusal {}
