use std::sync::Arc;

use majlis_engine::{CallContext, Effect};
use schemars::JsonSchema;
use serde::Deserialize;

use crate::typed::{Outcome, TypedTool};
use crate::{Desk, paging};

const MOST_FILES: usize = 500;

/// Find files by name, in all subfolders.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SearchFiles {
    /// Part of a name, or a glob such as reports/**/*.md, in any case.
    pattern: String,
}

impl TypedTool for SearchFiles {
    const NAME: &'static str = "search_files";
    const EFFECT: Effect = Effect::ReadOnly;

    async fn run(self, desk: &Arc<Desk>, cx: &CallContext) -> Outcome {
        let (desk, stop) = (desk.clone(), cx.stop.clone());
        let found = tokio::task::spawn_blocking(move || desk.workspace.search_names(&self.pattern, MOST_FILES, &stop))
            .await??;
        Ok(paging::search_result(&found, found.by_path.keys().cloned(), cx))
    }
}
