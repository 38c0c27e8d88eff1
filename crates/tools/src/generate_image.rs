use std::sync::Arc;

use majlis_documents::picture;
use majlis_engine::{CallContext, Effect, ToolOutput};
use majlis_protocol::{Detail, FileChange};
use majlis_workspace::Access;
use schemars::JsonSchema;
use serde::Deserialize;

use crate::typed::{Outcome, TypedTool};
use crate::{Desk, read_file};

/// Have a picture made from a description, and save it as a new file. Not for charts of real figures.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct GenerateImage {
    prompt: String,
    /// Ending in .png or .jpg.
    path: String,
}

impl TypedTool for GenerateImage {
    const NAME: &'static str = "generate_image";
    const EFFECT: Effect = Effect::Changes;

    async fn run(self, desk: &Arc<Desk>, cx: &CallContext) -> Outcome {
        let painter = desk.painter.as_ref().ok_or("no picture model is set.")?;
        // All that can be checked is, before anything is paid for.
        if !picture::is_picture_name(&self.path) {
            return Err("`path` must end in .png or .jpg.".into());
        }
        let (file, ()) = desk.with_path(self.path, Access::Write, |_, file| file.must_be_new()).await?;
        let (bytes, spend) = cx
            .stop
            .run_until_cancelled(painter.paint(&self.prompt))
            .await
            .ok_or("interrupted. Nothing was saved.")??;
        cx.journal.spend(spend).await?;
        let name = file.shown.clone();
        let bytes = tokio::task::spawn_blocking(move || picture::convert(bytes, &name)).await??;
        let (file, bytes) = desk
            .with_path(file.shown, Access::Write, |desk, file| {
                desk.undoably(file, || file.create(&bytes)).map(|()| bytes)
            })
            .await?;
        let shown = read_file::show_picture(&file.shown, bytes, cx).await?;
        let text = format!("Created {}. {}", file.shown, shown.text);
        let change = FileChange { path: file.shown, created: true, ..FileChange::default() };
        Ok(ToolOutput { text, ..shown }.with(Detail::Changed { change, stamp: String::new() }))
    }
}
