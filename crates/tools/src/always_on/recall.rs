use std::sync::Arc;

use majlis_engine::{CallContext, Effect};
use majlis_protocol::Purpose;
use majlis_triggers::Reader;
use schemars::JsonSchema;
use serde::Deserialize;

use crate::Desk;
use crate::recall::{page_of, spilled};
use crate::typed::{Outcome, TypedTool};

/// Open any id, however old: a trigger (t12), a thread (team/general), a worker (worker-3), or a result that was cut.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Recall {
    id: String,
    #[serde(default)]
    start: u64,
}

impl TypedTool for Recall {
    const NAME: &'static str = "recall";
    const EFFECT: Effect = Effect::ReadOnly;

    async fn run(self, desk: &Arc<Desk>, cx: &CallContext) -> Outcome {
        let post = desk.post()?;
        let reader =
            if let Purpose::Job(_) = post.room.purpose() { Reader::Worker(&post.room) } else { Reader::Router };
        match post.on.recall(&self.id, reader).await? {
            Some(text) => page_of(&text, self.start, cx),
            None => page_of(&spilled(&self.id, cx).await?, self.start, cx),
        }
    }
}
