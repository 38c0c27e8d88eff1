use std::sync::Arc;

use majlis_engine::{CallContext, Effect, ToolOutput};
use schemars::JsonSchema;
use serde::Deserialize;

use crate::Desk;
use crate::typed::{Outcome, TypedTool};

/// End a background job or worker.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct StopJob {
    job: String,
}

impl TypedTool for StopJob {
    const NAME: &'static str = "stop_job";
    const EFFECT: Effect = Effect::Changes;

    async fn run(self, _: &Arc<Desk>, cx: &CallContext) -> Outcome {
        let running = cx.jobs.running();
        let Some(job) = running.get(&self.job) else {
            let others =
                if running.is_empty() { "none".into() } else { running.into_keys().collect::<Vec<_>>().join(", ") };
            return Err(format!("{} is not running. Running jobs: {others}.", self.job).into());
        };
        job.stop.cancel();
        job.ended.cancelled().await;
        Ok(ToolOutput::done(format!("Stopped {}. Its output follows as a message.", self.job)))
    }
}
