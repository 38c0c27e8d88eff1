use std::sync::Arc;

use majlis_engine::{CallContext, Effect};
use majlis_workspace::Access;
use schemars::JsonSchema;
use serde::Deserialize;

use crate::typed::{Outcome, TypedTool};
use crate::{Desk, paging};

const MOST_LINES: usize = 200;
const FEWEST_LINES_A_FILE: usize = 3;

/// Find lines in text files and documents.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct GrepFiles {
    /// A regular expression. Case matters only if it has a capital letter.
    pattern: String,
    #[serde(default)]
    path: String,
    /// Such as *.csv.
    glob: Option<String>,
}

impl TypedTool for GrepFiles {
    const NAME: &'static str = "grep_files";
    const EFFECT: Effect = Effect::ReadOnly;

    async fn run(self, desk: &Arc<Desk>, cx: &CallContext) -> Outcome {
        let (Self { pattern, path, glob }, stop) = (self, cx.stop.clone());
        let (_, found) = desk
            .with_path(path, Access::Read, move |desk, from| {
                desk.workspace.search_contents(&pattern, from, glob.as_deref(), MOST_LINES, &desk.reader, &stop)
            })
            .await?;
        // When not all fit, one file's many matches must not hide the other files.
        let share = match found.matches as usize {
            ..=MOST_LINES => MOST_LINES,
            _ => (MOST_LINES / found.by_path.len()).max(FEWEST_LINES_A_FILE),
        };
        let lines = found
            .by_path
            .iter()
            .flat_map(|(path, lines)| lines.iter().take(share).map(move |line| format!("{path}:{line}")));
        Ok(paging::search_result(&found, lines.take(MOST_LINES), cx))
    }
}
