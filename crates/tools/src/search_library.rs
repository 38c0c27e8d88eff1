use std::sync::Arc;

use majlis_engine::{CallContext, Effect, ToolOutput};
use majlis_protocol::Passage;
use schemars::JsonSchema;
use serde::Deserialize;

use crate::typed::{Outcome, TypedTool};
use crate::{Desk, paging};

const HITS: u32 = 8;

/// Search the user's library of documents and earlier conversations, by words and by meaning, in any language. When you use a passage,
/// cite it by copying its link. Other tools cannot open a file outside the workspace: to read on from a passage, give its link as the query.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SearchLibrary {
    query: String,
}

impl TypedTool for SearchLibrary {
    const NAME: &'static str = "search_library";
    const EFFECT: Effect = Effect::ReadOnly;

    async fn run(self, desk: &Arc<Desk>, cx: &CallContext) -> Outcome {
        let library = desk.knowledge.library.as_ref().ok_or("there is no library.")?;
        let mut hits = library.search(self.query, HITS).await?;
        hits.retain(|hit| !desk.workspace.is_hidden(hit.path.as_ref()));
        if hits.is_empty() {
            return Ok(ToolOutput::done("[No passage matches. Try other words, or the documents' own language.]"));
        }
        let all: Vec<_> = hits.iter().map(in_words).collect();
        Ok(ToolOutput::done(paging::fit(&all.join("\n\n"), cx)))
    }
}

fn in_words(Passage { path, room, title, place, text, cite }: &Passage) -> String {
    let label = place.as_ref().map_or(title.clone(), |place| format!("{title}, {place}"));
    let label: String =
        label.chars().flat_map(|c| "\\[]*`<".contains(c).then_some('\\').into_iter().chain([c])).collect();
    let source = if room.is_some() { "an earlier conversation" } else { path };
    format!("[{label}](cite:{cite}) in {source}:\n{text}")
}
