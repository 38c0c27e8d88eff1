use std::sync::Arc;

use majlis_engine::{CallContext, Effect};
use majlis_workspace::documents::Format;
use majlis_workspace::{FileError, Remake, Rewrite};
use schemars::JsonSchema;
use serde::Deserialize;

use crate::Desk;
use crate::typed::{Outcome, TypedTool};

/// Replace text in a text file or .docx that you have read. All else in it stays as it is.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct EditFile {
    path: String,
    /// Exact text, enough to fit one place only.
    old: String,
    new: String,
    /// Replace it everywhere.
    #[serde(default)]
    all: bool,
}

impl TypedTool for EditFile {
    const NAME: &'static str = "edit_file";
    const EFFECT: Effect = Effect::Changes;

    async fn run(self, desk: &Arc<Desk>, cx: &CallContext) -> Outcome {
        let Self { path, old, new, all } = self;
        if Format::of_name(&path) == Some(Format::Docx) {
            let note = if new.contains("**") || new.contains('\n') {
                " `new` went in as plain text, within one paragraph."
            } else {
                ""
            };
            let replace = move |docx: &[u8]| {
                let (bytes, places) =
                    majlis_typeset::replace_text(docx, &old, &new, all).map_err(FileError::refused)?;
                Ok((bytes, format!("Places replaced: {places}.{note}")))
            };
            return desk.remake(path, Remake::Part, replace).await;
        }
        desk.rewrite(path, Rewrite::Replace { old, new, all }, cx).await
    }
}
