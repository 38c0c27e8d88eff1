//! Keeps the ends of keys out of what a model says of its failures. Their owner sees them with `majlis doctor`.

use std::sync::Arc;

use async_trait::async_trait;
use majlis_engine::{Completion, Conversation, Image, Model, ModelError, Painter, Progress, ToolSpec, Turn};
use majlis_protocol::{BLANKED, Problem, Spend, Switch, key_end};
use serde_json::{Value, json};

#[derive(Clone)]
pub(super) struct Discretion {
    ends: Arc<[String]>,
}

pub(super) struct Discreet<T>(T, Discretion);

impl Discretion {
    pub fn new(secrets: &[String]) -> Self {
        Self { ends: secrets.iter().map(|secret| key_end(secret)).filter(|end| !end.is_empty()).collect() }
    }

    pub fn around<T>(&self, inner: T) -> Discreet<T> {
        Discreet(inner, self.clone())
    }

    /// Providers quote a key as `sk-…1234`, which is too little of it for the route to have blanked.
    fn tell(&self, problem: Problem) -> Problem {
        if let Problem::KeyRefused { host, .. } = problem {
            return Problem::TeamKeyRefused { host };
        }
        let mut fields = json!(problem);
        if let Some(Value::String(detail)) = fields.get_mut("detail") {
            let blank = |word| if self.ends.iter().any(|end| str::contains(word, end)) { BLANKED } else { word };
            *detail = detail.split(' ').map(blank).collect::<Vec<_>>().join(" ");
        }
        serde_json::from_value(fields).unwrap_or_else(Problem::storage)
    }
}

#[async_trait]
impl Model for Discreet<Arc<dyn Model>> {
    async fn window(&self) -> u64 {
        self.0.window().await
    }

    fn converse(&self, system: &str, tools: &[ToolSpec]) -> Box<dyn Conversation> {
        Box::new(self.1.around(self.0.converse(system, tools)))
    }
}

#[async_trait]
impl Conversation for Discreet<Box<dyn Conversation>> {
    fn push(&mut self, turn: Arc<Turn>, images: Vec<Image>) {
        self.0.push(turn, images);
    }

    async fn reply(
        &mut self,
        max_output: Option<u64>,
        on_progress: &mut (dyn for<'a> FnMut(Progress<'a>) + Send),
    ) -> Result<Completion, ModelError> {
        let Self(conversation, discretion) = self;
        let mut pass_on = |progress: Progress<'_>| {
            on_progress(match progress {
                Progress::Waiting { seconds, cause } => Progress::Waiting { seconds, cause: discretion.tell(cause) },
                // All that a move to another key means to a member is that the reply begins again.
                Progress::Switched(Switch { key_end: Some(_), .. }) => Progress::Asking,
                Progress::Switched(switch) => {
                    Progress::Switched(Switch { cause: discretion.tell(switch.cause), ..switch })
                }
                other => other,
            });
        };
        conversation.reply(max_output, &mut pass_on).await.map_err(|error| match error {
            ModelError::Rejected(problem) => ModelError::Rejected(discretion.tell(problem)),
            ModelError::Failed(problem) => ModelError::Failed(discretion.tell(problem)),
            overflow @ ModelError::Overflow { .. } => overflow,
        })
    }
}

#[async_trait]
impl Painter for Discreet<Arc<dyn Painter>> {
    async fn paint(&self, prompt: &str) -> Result<(Vec<u8>, Spend), Problem> {
        self.0.paint(prompt).await.map_err(|problem| self.1.tell(problem))
    }
}
