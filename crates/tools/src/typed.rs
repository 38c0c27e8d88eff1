//! The one adapter between JSON and typed tools.

use std::marker::PhantomData;
use std::sync::Arc;

use async_trait::async_trait;
use majlis_engine::{CallContext, Effect, Tool, ToolOutput, ToolSpec, read_arguments};
use schemars::JsonSchema;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::Desk;
use crate::gate::Refusal;

/// Its text goes back to the model, so it should say what to do instead.
pub(crate) type ToolError = Box<dyn std::error::Error + Send + Sync>;
pub(crate) type Outcome = Result<ToolOutput, ToolError>;

pub(crate) trait TypedTool: DeserializeOwned + JsonSchema + Send + 'static {
    const NAME: &'static str;
    const EFFECT: Effect;

    fn run(self, desk: &Arc<Desk>, cx: &CallContext) -> impl Future<Output = Outcome> + Send;
}

/// A tool's name, and the way to put it on a desk.
pub(crate) type Entry = (&'static str, fn(&Arc<Desk>) -> Arc<dyn Tool>);

pub(crate) const fn entry<T: TypedTool>() -> Entry {
    (T::NAME, |desk| Arc::new(Offered::<T> { desk: desk.clone(), tool: PhantomData }))
}

struct Offered<T> {
    desk: Arc<Desk>,
    tool: PhantomData<fn() -> T>,
}

#[async_trait]
impl<T: TypedTool> Tool for Offered<T> {
    fn spec(&self) -> ToolSpec {
        ToolSpec::of::<T>(T::NAME)
    }

    fn name(&self) -> String {
        T::NAME.into()
    }

    fn effect(&self) -> Effect {
        T::EFFECT
    }

    async fn call(&self, arguments: Value, cx: &CallContext) -> ToolOutput {
        match read_arguments::<T>(T::NAME, arguments) {
            Ok(tool) => {
                let output = tool.run(&self.desk, cx).await.unwrap_or_else(failure);
                ToolOutput { text: self.desk.redact(output.text), ..output }
            }
            Err(advice) => *advice,
        }
    }
}

pub(crate) fn failure(error: ToolError) -> ToolOutput {
    error.downcast::<Refusal>().map_or_else(ToolOutput::failed, |refusal| refusal.into_output())
}
