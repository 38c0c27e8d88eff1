//! Charges a member for each request: what the provider counted, or else an estimate.

use std::sync::Arc;

use async_trait::async_trait;
use majlis_engine::{Completion, Conversation, Image, Model, ModelError, Painter, Progress, ToolSpec, Turn, tokens};
use majlis_protocol::{Budget, Problem, Spend};
use majlis_store::{Hold, Store};

use crate::App;

/// Held for a reply until its length is known.
const REPLY_TOKENS: u64 = 4096;
/// For a picture whose provider counts no tokens.
const PICTURE_TOKENS: u64 = 4096;

#[derive(Clone)]
pub(super) struct Meter {
    pub app: App,
    /// The member's.
    pub key: String,
}

pub(super) struct Metered<T> {
    inner: T,
    meter: Meter,
    /// An estimate of a conversation's next request.
    input: u64,
}

/// A request that is under way. One that is dropped is charged what it had come to.
struct Tab {
    store: Arc<Store>,
    hold: Option<Hold>,
    used: u64,
}

impl Meter {
    pub fn around<T>(&self, inner: T) -> Metered<T> {
        Metered { inner, meter: self.clone(), input: 0 }
    }

    pub async fn budget(&self) -> Result<Budget, Problem> {
        let device = self.app.store.device(&self.key).await?.ok_or(Problem::NotPaired)?;
        Ok(Budget { tokens_today: device.tokens_today, daily_tokens: device.daily_tokens.or(self.usual()?) })
    }

    fn usual(&self) -> Result<Option<u64>, Problem> {
        Ok(self.app.standing_settings()?.managed_model.daily_tokens)
    }

    async fn open(&self, input: u64, output: u64) -> Result<Tab, Problem> {
        let (store, key, usual) = (self.app.store.clone(), self.key.clone(), self.usual()?);
        // In a task of its own, so that a request which is given up just now still has its hold settled.
        let hold = tokio::spawn(async move {
            let hold = store.hold_tokens(&key, clamped(input + output), usual).await?;
            Ok(hold.map(|hold| Tab { store, hold: Some(hold), used: 0 }))
        });
        let Some(mut tab) = hold.await.unwrap_or_else(|cause| Err(Problem::storage(cause)))? else {
            return Err(Problem::BudgetSpent { daily_tokens: self.budget().await?.daily_tokens.unwrap_or_default() });
        };
        tab.used = input;
        Ok(tab)
    }
}

impl Tab {
    /// It is waited for, so that the member's next request finds the true count.
    async fn close(mut self, counted: Option<&Spend>) {
        let counted = counted.and_then(|spend| spend.usage).map(|usage| usage.input.saturating_add(usage.output));
        self.used = counted.filter(|tokens| *tokens > 0).unwrap_or(self.used);
        if let Some(settling) = self.settle() {
            let _ = settling.await;
        }
    }

    fn settle(&mut self) -> Option<tokio::task::JoinHandle<()>> {
        let (store, hold, used) = (self.store.clone(), self.hold.take()?, clamped(self.used));
        Some(tokio::runtime::Handle::try_current().ok()?.spawn(async move {
            if let Err(problem) = store.settle_tokens(hold, used).await {
                tracing::warn!(%problem, "a member stays charged what was held for a request");
            }
        }))
    }
}

impl Drop for Tab {
    fn drop(&mut self) {
        self.settle();
    }
}

#[async_trait]
impl Model for Metered<Arc<dyn Model>> {
    async fn window(&self) -> u64 {
        self.inner.window().await
    }

    fn converse(&self, system: &str, tools: &[ToolSpec]) -> Box<dyn Conversation> {
        let of_tool =
            |tool: &ToolSpec| tokens::estimate(&tool.description) + tokens::estimate(&tool.parameters.to_string());
        let input = tokens::estimate(system) + tools.iter().map(of_tool).sum::<u64>();
        Box::new(Metered { input, ..self.meter.around(self.inner.converse(system, tools)) })
    }
}

#[async_trait]
impl Conversation for Metered<Box<dyn Conversation>> {
    fn push(&mut self, turn: Arc<Turn>, images: Vec<Image>) {
        self.input += tokens::of_turn(&turn);
        self.inner.push(turn, images);
    }

    async fn reply(
        &mut self,
        max_output: Option<u64>,
        on_progress: &mut (dyn for<'a> FnMut(Progress<'a>) + Send),
    ) -> Result<Completion, ModelError> {
        let held = max_output.unwrap_or(REPLY_TOKENS).min(REPLY_TOKENS);
        let mut tab = self.meter.open(self.input, held).await.map_err(ModelError::Failed)?;
        let mut count = |progress: Progress<'_>| {
            if let Progress::Delta { text, reasoning } = progress {
                tab.used += tokens::estimate(text) + tokens::estimate(reasoning);
            }
            on_progress(progress);
        };
        let outcome = self.inner.reply(max_output, &mut count).await;
        match &outcome {
            Ok(Completion { calls, .. }) => {
                tab.used += calls.iter().map(|call| tokens::estimate(&call.arguments)).sum::<u64>();
            }
            Err(ModelError::Failed(Problem::ReplyCut { .. })) => {}
            // Providers charge nothing for a request that they refuse.
            Err(_) if tab.used == self.input => tab.used = 0,
            Err(_) => {}
        }
        tab.close(outcome.as_ref().ok().map(|completion| &completion.spend)).await;
        outcome
    }
}

#[async_trait]
impl Painter for Metered<Arc<dyn Painter>> {
    async fn paint(&self, prompt: &str) -> Result<(Vec<u8>, Spend), Problem> {
        let mut tab = self.meter.open(PICTURE_TOKENS, 0).await?;
        let outcome = self.inner.paint(prompt).await;
        if outcome.is_err() {
            tab.used = 0;
        }
        tab.close(outcome.as_ref().ok().map(|(_, spend)| spend)).await;
        outcome
    }
}

fn clamped(tokens: u64) -> u32 {
    tokens.try_into().unwrap_or(u32::MAX)
}
