use std::sync::Arc;

use majlis_engine::{CallContext, Effect, ToolOutput};
use majlis_workspace::documents::Format;
use majlis_workspace::{Access, Content, FileError, Resolved};
use schemars::JsonSchema;
use serde::Deserialize;

use crate::Desk;
use crate::typed::{Outcome, TypedTool};

const MOST_ENTRIES: usize = 200;

/// List a folder ("." is the workspace), or give a file's size and date.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct StatFile {
    path: String,
}

impl TypedTool for StatFile {
    const NAME: &'static str = "stat_file";
    const EFFECT: Effect = Effect::ReadOnly;

    async fn run(self, desk: &Arc<Desk>, _: &CallContext) -> Outcome {
        Ok(ToolOutput::done(desk.with_path(self.path, Access::Read, |_, path| describe(path)).await?.1))
    }
}

fn describe(path: &Resolved) -> Result<String, FileError> {
    let stat = path.stat()?;
    if stat.is_folder {
        return list(path);
    }
    let kind = match path.read(0, 0) {
        Ok(Content::Text(page)) => {
            format!("text in {}, {} characters in {} lines", page.format, page.total, page.lines)
        }
        Ok(Content::Picture(_)) => "a picture".into(),
        Err(FileError::NotText(_) | FileError::TooLarge { .. }) => {
            Format::of_name(&path.shown).map_or("not plain text".into(), |format| format.to_string())
        }
        Err(error) => return Err(error),
    };
    let modified = stat.modified.and_then(|time| jiff::ZonedDateTime::try_from(time).ok());
    let modified = modified.map(|time| format!(", changed {}", time.strftime("%Y-%m-%d %H:%M"))).unwrap_or_default();
    Ok(format!("{}: {kind}, {} bytes{modified}", path.shown, stat.bytes))
}

fn list(folder: &Resolved) -> Result<String, FileError> {
    let listing = folder.list(MOST_ENTRIES)?;
    let mut text = format!("{}: a folder of {} entries", folder.shown, listing.entries.len() as u64 + listing.omitted);
    for entry in &listing.entries {
        text += &if entry.is_folder {
            format!("\n{}/", entry.name)
        } else {
            format!("\n{} ({} bytes)", entry.name, entry.bytes)
        };
    }
    if listing.omitted > 0 {
        text += &format!("\n[{} more. Find them with search_files.]", listing.omitted);
    }
    Ok(text)
}
