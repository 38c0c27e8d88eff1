use std::sync::Arc;

use async_trait::async_trait;
use majlis_protocol::{Check, Detail, OperationState, Picture};
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use crate::{Jobs, Journal, ToolSpec};

/// For a result that comes before any step has sized them to the window.
const FIRST_BUDGET: u64 = 4000;

#[async_trait]
pub trait Tool: Send + Sync {
    fn spec(&self) -> ToolSpec;

    /// For one that can give it without the cost of its whole `spec`.
    fn name(&self) -> String {
        self.spec().name
    }

    fn effect(&self) -> Effect;

    /// One that is not is left out of requests, but can be called all the same.
    fn is_offered(&self) -> bool {
        true
    }

    /// On Stop a read-only call is dropped. Any other is awaited, so it must watch `cx.stop`.
    async fn call(&self, arguments: serde_json::Value, cx: &CallContext) -> ToolOutput;
}

/// Tools that may change while a member works.
pub trait ToolSource: Send + Sync {
    /// Differs once `tools` would give others.
    fn version(&self) -> u64;

    fn tools(&self) -> Vec<Arc<dyn Tool>>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// May run beside its neighbours, and again after a crash.
    ReadOnly,
    /// Runs alone, and is journalled before it starts.
    Changes,
    /// Runs alone, and has its effect only once however often it is made, so a resume may make it again unasked.
    Once,
    /// Gives work to another member, whose own calls are journalled. Runs beside neighbours that do the same.
    Delegates,
}

#[derive(Clone)]
pub struct CallContext {
    pub journal: Arc<dyn Journal>,
    /// Fires on Stop, and when the member's work ends for any other reason.
    pub stop: CancellationToken,
    /// Work that outlives its call. The member's work lasts until all of it has ended.
    pub background: TaskTracker,
    /// The part of that which can be stopped by its id.
    pub jobs: Jobs,
    /// The tokens that a result may take. A longer one is spilled.
    pub budget: u64,
    /// Held while the user is asked, so that two calls of one member never ask the same thing.
    pub asking: Arc<tokio::sync::Mutex<()>>,
    /// The id of the call that is running.
    pub call: String,
}

impl CallContext {
    pub fn new(journal: Arc<dyn Journal>, stop: &CancellationToken) -> Self {
        let background = TaskTracker::new();
        background.close();
        let (stop, jobs) = (stop.child_token(), Jobs::default());
        Self { journal, stop, background, jobs, budget: FIRST_BUDGET, asking: Arc::default(), call: String::new() }
    }
}

#[derive(Clone, Debug)]
pub struct ToolOutput {
    pub state: OperationState,
    pub text: String,
    pub pictures: Vec<Picture>,
    pub detail: Option<Detail>,
}

impl ToolOutput {
    pub fn new(state: OperationState, text: impl Into<String>) -> Self {
        Self { state, text: text.into(), pictures: Vec::new(), detail: None }
    }

    pub fn done(text: impl Into<String>) -> Self {
        Self::new(OperationState::Done, text)
    }

    /// `cause` should say what to do instead.
    pub fn failed(cause: impl std::fmt::Display) -> Self {
        Self::new(OperationState::Failed, format!("Error: {cause}"))
    }

    pub fn with(self, detail: Detail) -> Self {
        Self { detail: Some(detail), ..self }
    }
}

/// Holds an answer to what the user asked of it.
#[async_trait]
pub trait Checker: Send + Sync {
    /// Those that fail go back to the model.
    async fn formats(&self, cx: &CallContext) -> Vec<Check>;

    /// Compared once, at the end, so that the model learns nothing from them.
    async fn references(&self) -> Vec<Check>;
}
