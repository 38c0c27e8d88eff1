use std::path::Path;
use std::sync::Arc;

use majlis_documents::picture;
use majlis_engine::{CallContext, Effect};
use majlis_typeset::Format;
use majlis_workspace::{Access, FileError, Remake};
use schemars::JsonSchema;
use serde::Deserialize;

use crate::Desk;
use crate::typed::{Outcome, TypedTool};

/// Set Markdown, with tables and local pictures, as .docx, .pdf, .html, .pptx (a slide for each top heading) or
/// .xlsx (a sheet for each table; only `=A1*2` in backticks is a formula).
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct WriteDocument {
    path: String,
    markdown: String,
}

impl TypedTool for WriteDocument {
    const NAME: &'static str = "write_document";
    const EFFECT: Effect = Effect::Changes;

    async fn run(self, desk: &Arc<Desk>, _: &CallContext) -> Outcome {
        let Self { path, markdown } = self;
        let format = Format::of_name(&path).ok_or("`path` must end in .docx, .pdf, .xlsx, .pptx or .html.")?;
        let (file, written) = desk
            .with_path(path, Access::Write, move |desk, file| {
                // Tools take paths from the workspace, and Markdown takes them from the document.
                let beside = |source: &str| {
                    Path::new(&file.shown).with_file_name("").join(source).to_string_lossy().into_owned()
                };
                let load = |source: &str| {
                    let resolve = |path: &str| desk.workspace.resolve(path, Access::Read);
                    let found = resolve(source).or_else(|missing| resolve(&beside(source)).map_err(|_| missing));
                    found.and_then(|file| file.bytes(picture::LARGEST_FILE)).map_err(|cause| cause.to_string())
                };
                majlis_typeset::write(format, &markdown, &load).map_err(FileError::refused)
            })
            .await?;
        desk.remake(file.shown, Remake::Whole, move |_| Ok((written.bytes, written.notes.join(" ")))).await
    }
}
