use std::path::Path;
use std::sync::Arc;

use majlis_documents::text;
use majlis_engine::{CallContext, Effect, ToolOutput};
use majlis_protocol::{Category, OperationState};
use majlis_triggers::PullRequest;
use majlis_workspace::{Access, FileError};
use schemars::JsonSchema;
use serde::Deserialize;

use crate::Desk;
use crate::gate::Need;
use crate::typed::{Outcome, TypedTool};

const MOST_FILES: usize = 100;
const LARGEST_FILE: u64 = 5 << 20;

/// Open a pull request on GitHub, if the user agrees. You then follow its thread, where its reviews and CI results come.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct OpenPullRequest {
    /// As owner/name.
    repository: String,
    title: String,
    body: String,
    /// The repository's root, if that is not the workspace.
    folder: Option<String>,
    /// The paths to change, from that root. Each gets its content here, and one that is not here is deleted.
    files: Vec<String>,
}

impl TypedTool for OpenPullRequest {
    const NAME: &'static str = "open_pull_request";
    const EFFECT: Effect = Effect::Changes;

    async fn run(self, desk: &Arc<Desk>, cx: &CallContext) -> Outcome {
        let (post, Self { repository, title, body, folder, files: paths }) = (desk.post()?, self);
        let source = post.on.github_for(&post.room, Some(&repository)).await?;
        let source = source.ok_or_else(|| format!("{repository} is not among your source's repositories."))?;
        if paths.is_empty() || paths.len() > MOST_FILES {
            return Err(format!("give from 1 to {MOST_FILES} `files`.").into());
        }
        let (mut files, mut content) = (Vec::new(), format!("{body}\n"));
        for path in &paths {
            let path = path.trim_start_matches("./");
            if path.split('/').any(|part| ["", ".", "..", ".git"].contains(&part)) {
                return Err(format!("{path} is not a path within the repository.").into());
            }
            let place = Path::new(folder.as_deref().unwrap_or(".")).join(path).display().to_string();
            let bytes = match desk.with_path(place, Access::Read, |_, file| file.bytes(LARGEST_FILE)).await {
                Ok((_, bytes)) => Some(bytes),
                Err(error) if matches!(error.downcast_ref(), Some(FileError::Missing { .. })) => None,
                Err(error) => return Err(error),
            };
            content += &format!("\n# {path}\n{}\n", bytes.as_deref().map_or("(deleted)".into(), text::decode));
            files.push((path.to_owned(), bytes));
        }
        if desk.redact(format!("{title}{content}")) != format!("{title}{content}") {
            return Err("it holds one of the user's keys. Take that out.".into());
        }
        let subject = format!("{repository}: {title}");
        desk.gate.permit(Need { paths, content, ..Need::new(Category::PullRequest, &subject) }, cx).await?;
        let request = PullRequest { repository, title, body, files };
        Ok(
            match cx
                .stop
                .run_until_cancelled(post.on.open_pull_request(&post.room, &source, &request))
                .await
                .transpose()?
            {
                Some((thread, page)) => ToolOutput::done(format!("Opened {page}. You follow its thread, {thread}.")),
                None => ToolOutput::new(OperationState::Uncertain, "Interrupted: it may have been opened."),
            },
        )
    }
}
