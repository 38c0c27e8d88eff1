use std::sync::Arc;
use std::time::Duration;

use async_trait::async_trait;
use majlis_engine::{Conversation, Painter, ToolSpec};
use majlis_protocol::{ModelFacts, ModelSettings, Problem, Spend, Usage};
use tokio::sync::OnceCell;

use crate::failure::Failure;
use crate::throttle::Throttle;
use crate::{Directory, Endpoint, Key};

/// For a server that does not state its window. If that is too much, its first refusal lowers it.
const ASSUMED_WINDOW: u64 = 128_000;

/// A server that Majlis starts when it is first needed.
#[async_trait]
pub trait Launcher: Send + Sync {
    fn is_ready(&self) -> bool;

    async fn launch(&self) -> Result<(), Problem>;
}

/// Another Majlis, which holds the keys and answers in a provider's place.
#[async_trait]
pub trait Delegate: Painter {
    /// Nothing while it cannot be reached.
    async fn window(&self) -> Option<u64>;

    fn converse(&self, system: &str, tools: &[ToolSpec]) -> Box<dyn Conversation>;
}

/// One model at one address, with the keys to try in order.
pub struct Route {
    pub(crate) endpoint: Endpoint,
    pub(crate) base_url: String,
    pub(crate) model: ModelSettings,
    /// Never empty.
    pub(crate) keys: Vec<Key>,
    /// One for each key.
    pub(crate) throttles: Vec<Throttle>,
    /// The longest that the server may send nothing. There is no limit on a whole reply.
    pub(crate) silence: Duration,
    pub(crate) launcher: Option<Arc<dyn Launcher>>,
    pub(crate) delegate: Option<Arc<dyn Delegate>>,
    directory: Directory,
    facts: OnceCell<ModelFacts>,
}

impl Route {
    pub fn new(
        model: ModelSettings,
        mut keys: Vec<Key>,
        silence: Duration,
        directory: Directory,
    ) -> Result<Self, Problem> {
        let endpoint = Endpoint::new(&model.base_url, model.api)?;
        if keys.is_empty() {
            keys.push(Key::default());
        }
        Ok(Self {
            base_url: endpoint.base_url(),
            endpoint,
            model,
            throttles: keys.iter().map(|_| Throttle::default()).collect(),
            keys,
            silence,
            launcher: None,
            delegate: None,
            directory,
            facts: OnceCell::new(),
        })
    }

    /// Its endpoint is a reserved name, and nothing is ever sent there.
    pub fn delegated(model: ModelSettings, to: Arc<dyn Delegate>, directory: Directory) -> Result<Self, Problem> {
        let facts = OnceCell::from(ModelFacts { name: model.name.clone(), ..Default::default() });
        let model = ModelSettings { base_url: "http://delegate.invalid".into(), ..model };
        Ok(Self { delegate: Some(to), facts, ..Self::new(model, Vec::new(), Duration::ZERO, directory)? })
    }

    pub fn launched_by(mut self, launcher: Arc<dyn Launcher>) -> Self {
        self.endpoint.preset.quirks.thinks_unless_told = true;
        Self { launcher: Some(launcher), ..self }
    }

    /// What the provider or the catalogue says, before the user's overrides.
    pub async fn facts(&self) -> &ModelFacts {
        self.facts.get_or_init(|| self.directory.facts(&self.endpoint, &self.keys, &self.model.name)).await
    }

    /// What a request must know. A plain server whose window the user gave is not asked for more.
    pub(crate) async fn needed_facts(&self) -> Option<&ModelFacts> {
        let is_plain = self.endpoint.preset.name.is_empty() && self.endpoint.api == majlis_protocol::WireFormat::Chat;
        if is_plain && self.model.context_window.is_some() { None } else { Some(self.facts().await) }
    }

    pub(crate) async fn window(&self) -> u64 {
        match (self.model.context_window, &self.delegate) {
            (Some(window), _) => window,
            (None, Some(delegate)) => delegate.window().await.unwrap_or(ASSUMED_WINDOW),
            (None, None) => self.facts().await.context_window.unwrap_or(ASSUMED_WINDOW),
        }
    }

    /// The user's price comes first, then what the provider says that it charged, then its listed price.
    pub(crate) fn spend(&self, usage: Option<Usage>) -> Spend {
        let listed = self.facts.get().and_then(|facts| facts.price);
        let cost = |usage: &Usage| {
            self.model
                .price
                .map(|price| usage.cost_at(price))
                .or(usage.cost)
                .or(listed.map(|price| usage.cost_at(price)))
        };
        Spend { model: self.model.name.clone(), usage: usage.map(|usage| Usage { cost: cost(&usage), ..usage }) }
    }

    /// For a call that is answered in one piece. It may be costly, so nothing is asked for twice with one key.
    pub(crate) async fn with_each_key<'a, T, Call>(&'a self, call: impl Fn(&'a str) -> Call) -> Result<T, Problem>
    where
        Call: Future<Output = Result<T, Failure>>,
    {
        if self.delegate.is_some() {
            return Err(Problem::NoTeamModel);
        }
        let mut problem = Problem::NoModel;
        for key in &self.keys {
            let failure = match call(&key.secret).await {
                Ok(answer) => return Ok(answer),
                Err(failure) => failure,
            };
            problem = failure.problem(&self.endpoint, &self.model.name, &key.secret);
            if !failure.class.is_of_the_key() {
                break;
            }
        }
        Err(problem)
    }

    /// Signed reasoning goes back only to its maker.
    pub(crate) fn maker(&self) -> String {
        format!("{:?} {} {}", self.endpoint.api, self.endpoint.shown(), self.model.name)
    }
}
