//! The three ways to give work. Their doc comments are what the model reads.

use std::marker::PhantomData;
use std::sync::Arc;

use async_trait::async_trait;
use majlis_engine::{CallContext, Effect, Tool, ToolOutput, ToolSpec, read_arguments};
use majlis_protocol::Manner;
use schemars::JsonSchema;
use serde::{Deserialize, de::DeserializeOwned};

use crate::tasks::{DEEPEST, Giver, Refusal};

pub const RUN_WORKER: &str = RunWorker::NAME;

/// Have an agent do a task in view of the user, and get its result. Those in one reply run at once.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct DispatchTo {
    agent: String,
    /// It does not see this conversation, so give the goal, paths, language and what to return.
    task: String,
}

/// Have a worker with an empty context do a subtask. Those in one reply run at once.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct RunWorker {
    /// All that it needs to know.
    task: String,
    /// An agent whose instructions it follows.
    agent: Option<String>,
    /// False returns at once. The result comes as a message.
    wait: Option<bool>,
}

/// Give an agent the floor: it answers the user's last message and their next ones directly, until it hands
/// back. This ends your turn.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct HandOffTo {
    agent: String,
    /// What it should know beyond that message.
    #[serde(default)]
    task: String,
    /// Anything left for you to do once it hands back.
    then: Option<String>,
}

trait Giving: DeserializeOwned + JsonSchema + Send + 'static {
    const NAME: &'static str;
    const EFFECT: Effect = Effect::Delegates;

    fn give(self, giver: &Giver, cx: &CallContext) -> impl Future<Output = Result<ToolOutput, Refusal>> + Send;
}

impl Giving for DispatchTo {
    const NAME: &'static str = "dispatch_to";

    async fn give(self, giver: &Giver, cx: &CallContext) -> Result<ToolOutput, Refusal> {
        giver.give(Manner::Dispatch, Some(&self.agent), self.task, cx).await
    }
}

impl Giving for RunWorker {
    const NAME: &'static str = "run_worker";

    async fn give(self, giver: &Giver, cx: &CallContext) -> Result<ToolOutput, Refusal> {
        let manner = if self.wait == Some(false) { Manner::Background } else { Manner::Worker };
        giver.give(manner, self.agent.as_deref().filter(|name| !name.trim().is_empty()), self.task, cx).await
    }
}

impl Giving for HandOffTo {
    const NAME: &'static str = "hand_off_to";
    /// It waits for the calls before it.
    const EFFECT: Effect = Effect::Changes;

    async fn give(self, giver: &Giver, cx: &CallContext) -> Result<ToolOutput, Refusal> {
        giver.hand_off(&self.agent, self.task, self.then.filter(|then| !then.trim().is_empty()), cx).await
    }
}

pub(crate) fn gives_work(tool: &str) -> bool {
    [DispatchTo::NAME, RunWorker::NAME, HandOffTo::NAME].contains(&tool)
}

pub(crate) fn of(giver: &Arc<Giver>) -> Vec<Arc<dyn Tool>> {
    let mut tools = if giver.part.is_commander() {
        vec![offer::<DispatchTo>(giver), offer::<RunWorker>(giver), offer::<HandOffTo>(giver)]
    } else {
        Vec::from_iter(giver.part.may_use(RUN_WORKER).then(|| offer::<RunWorker>(giver)))
    };
    tools.retain(|tool| giver.crew.may_give_work(&tool.name()));
    tools
}

fn offer<T: Giving>(giver: &Arc<Giver>) -> Arc<dyn Tool> {
    Arc::new(Offered::<T>(giver.clone(), PhantomData))
}

struct Offered<T>(Arc<Giver>, PhantomData<fn() -> T>);

#[async_trait]
impl<T: Giving> Tool for Offered<T> {
    fn spec(&self) -> ToolSpec {
        ToolSpec::of::<T>(T::NAME)
    }

    fn name(&self) -> String {
        T::NAME.into()
    }

    fn effect(&self) -> Effect {
        T::EFFECT
    }

    fn is_offered(&self) -> bool {
        self.0.part.depth < DEEPEST
    }

    async fn call(&self, arguments: serde_json::Value, cx: &CallContext) -> ToolOutput {
        match read_arguments::<T>(T::NAME, arguments) {
            Ok(call) => call.give(&self.0, cx).await.unwrap_or_else(ToolOutput::failed),
            Err(advice) => *advice,
        }
    }
}
