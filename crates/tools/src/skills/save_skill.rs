use std::path::PathBuf;
use std::sync::Arc;

use majlis_documents::text;
use majlis_engine::{CallContext, Effect, ToolOutput};
use majlis_extend::{Files, file_names};
use majlis_protocol::Category;
use majlis_workspace::{Access, FileError, Resolved};
use schemars::JsonSchema;
use serde::Deserialize;

use crate::Desk;
use crate::gate::Need;
use crate::typed::{Outcome, TypedTool};

/// The user is shown all of it.
const MOST_FILES: usize = 20;
const MOST_BYTES: usize = 100_000;

/// If no skill fits, write a short script and check its output. If the job will recur, offer it with this.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SaveSkill {
    /// $TMPDIR/its-name, holding the script and a SKILL.md with a YAML `description`.
    path: String,
}

impl TypedTool for SaveSkill {
    const NAME: &'static str = "save_skill";
    const EFFECT: Effect = Effect::Changes;

    async fn run(self, desk: &Arc<Desk>, cx: &CallContext) -> Outcome {
        let custom = desk.skills.files.clone().ok_or("only the commander can save a skill.")?;
        // These very bytes are shown and saved, whatever happens to the folder meanwhile.
        let (folder, files) = desk.with_path(self.path, Access::Read, read).await?;
        let name = folder.absolute().file_name().unwrap_or_default().to_string_lossy().into_owned();
        custom.check_new(&name, &files)?;
        let content: String =
            files.iter().map(|(path, bytes)| format!("# {}\n{}\n", path.display(), text::decode(bytes))).collect();
        if desk.redact(content.clone()) != content {
            return Err("it holds one of the user's keys. Take that out.".into());
        }
        let paths = files.iter().map(|(path, _)| path.display().to_string()).collect();
        desk.gate
            .permit(Need { paths, content, scope: name.clone(), ..Need::new(Category::SaveSkill, &name) }, cx)
            .await?;
        let saved = format!("Saved as the custom skill {name}. It can be used from the user's next message on.");
        tokio::task::spawn_blocking(move || custom.add(&name, &files)).await??;
        Ok(ToolOutput::done(saved))
    }
}

fn read(desk: &Desk, folder: &Resolved) -> Result<Files, FileError> {
    let refused = |why: &str| Err(FileError::BadArgument(format!("{} {why}.", folder.shown)));
    if !folder.stat()?.is_folder {
        return refused("is not a folder. Give the folder that holds the SKILL.md");
    }
    let skill_file = Some("SKILL.md".to_owned()).filter(|name| folder.absolute().join(name).exists());
    let mut files = Files::new();
    for name in skill_file.into_iter().chain(file_names(&folder.absolute(), MOST_FILES)) {
        let file = desk.workspace.resolve(&folder.absolute().join(&name).to_string_lossy(), Access::Read)?;
        files.push((PathBuf::from(name), file.bytes(1 << 20)?));
    }
    if files.len() > MOST_FILES || files.iter().map(|(_, bytes)| bytes.len()).sum::<usize>() > MOST_BYTES {
        refused(&format!("is over the limit of {MOST_FILES} files or {} KB. Leave the data out", MOST_BYTES / 1000))
    } else if files.iter().any(|(_, bytes)| text::is_binary(&text::decode(bytes))) {
        refused("holds a file that is not text, which the user could not review")
    } else {
        Ok(files)
    }
}
