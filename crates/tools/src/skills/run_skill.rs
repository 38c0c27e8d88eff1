use std::path::{Path, PathBuf};
use std::sync::{Arc, PoisonError};
use std::time::SystemTime;

use majlis_engine::{CallContext, Effect, ToolOutput};
use majlis_extend::contract::{Argument, bind};
use majlis_extend::launcher;
use majlis_protocol::{Contract, OperationState, PortKind, Values};
use majlis_workspace::tables::sheet_of;
use majlis_workspace::{Access, FileError, Resolved, shell};
use schemars::JsonSchema;
use serde::Deserialize;
use tempfile::TempDir;

use crate::Desk;
use crate::commands::{Command, Wishes};
use crate::typed::{Outcome, ToolError, TypedTool};

/// Run a skill's script.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct RunSkill {
    pub(super) name: String,
    #[serde(default)]
    #[schemars(with = "serde_json::Map<String, serde_json::Value>")]
    pub(super) arguments: Values,
    pub(super) script: Option<String>,
    #[serde(default)]
    pub(super) args: Vec<String>,
    #[serde(default)]
    network: bool,
}

impl TypedTool for RunSkill {
    const NAME: &'static str = "run_skill";
    const EFFECT: Effect = Effect::Changes;

    async fn run(self, desk: &Arc<Desk>, cx: &CallContext) -> Outcome {
        if let Some(refusal) = desk.skills.count(|_| self.attempt(desk.workspace.root())) {
            return Ok(refusal);
        }
        let (skill, text) = super::load(&self.name, desk, cx).await?;
        let asked = self.script.filter(|script| !script.trim().is_empty()).map(|script| skill.folder.join(script));
        let declared =
            text.contract.filter(|contract| asked.iter().all(|asked| *asked == skill.folder.join(&contract.script)));
        let mut call = Call::default();
        let script = match (declared, asked) {
            (Some(contract), _) if self.args.is_empty() => {
                call = Call::prepare(&contract, &self.arguments, desk, cx).await?;
                skill.folder.join(contract.script)
            }
            (None, Some(script)) if self.arguments.0.is_empty() => script,
            (Some(_), _) => return Err("this script takes `arguments`, not `args`. See use_skill.".into()),
            (None, _) => return Err("give `script`, a file of the skill, and any `args` as a list.".into()),
        };
        let (script, ()) = desk.with_path(script.display().to_string(), Access::Read, |_, _| Ok(())).await?;
        if !script.absolute().starts_with(&skill.folder) {
            return Err(format!("{} is not a file of this skill. Run it with bash.", script.shown).into());
        }
        let line = shell::line(launcher(&script.absolute()).into_iter().chain(call.words).chain(self.args));
        let line = call
            .folders
            .iter()
            .fold(line, |line, folder| format!("{} && {line}", shell::line(["mkdir", "-p", folder])));
        let mut command =
            Command::start(&line, Wishes { network: self.network, ..Wishes::default() }, desk, cx).await?;
        let exit = command.wait(&cx.stop).await;
        let output = command.conclude(exit, desk, cx).await;
        let (made, unmade): (Vec<_>, Vec<_>) = call.outputs.into_iter().partition(|(file, before)| {
            file.absolute().is_dir() || version(file).is_some_and(|now| Some(now) != *before)
        });
        desk.skills
            .made
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .extend(made.iter().map(|(file, _)| file.absolute()));
        Ok(match unmade.first().filter(|_| output.state == OperationState::Done) {
            // What reads it next would take an earlier one for the result.
            Some((file, _)) => {
                ToolOutput::failed(format!("the script ended without writing {}.\n{}", file.shown, output.text))
            }
            None => output,
        })
    }
}

/// A declared script's arguments, ready for it.
#[derive(Default)]
struct Call {
    words: Vec<String>,
    /// Those of the outputs that do not exist yet.
    folders: Vec<String>,
    /// Each with what was there before.
    outputs: Vec<(Resolved, Option<Version>)>,
    /// The clean copies of its inputs.
    _copies: Vec<TempDir>,
}

impl Call {
    async fn prepare(
        contract: &Contract,
        values: &Values,
        desk: &Arc<Desk>,
        cx: &CallContext,
    ) -> Result<Self, ToolError> {
        let arguments = bind(contract, values).map_err(|fault| format!("{fault}. Nothing ran."))?;
        let (mut call, mut taken) = (Self::default(), Vec::<PathBuf>::new());
        for Argument { port, is_output, value } in arguments {
            let value = if is_output {
                let (file, ()) = desk.with_path(value, Access::Write, |_, _| Ok(())).await?;
                if taken.contains(&file.absolute()) {
                    return Err(
                        format!("`{}` would overwrite {}. Give it a path of its own.", port.name, file.shown).into()
                    );
                }
                let is_own = desk.skills.made.lock().unwrap_or_else(PoisonError::into_inner).contains(&file.absolute());
                if file.absolute().is_file() && !(is_own || desk.has_seen(&file) || desk.skills.replaces_outputs) {
                    return Err(FileError::Unread(file.shown).into());
                }
                taken.push(file.absolute());
                call.outputs.push((file.clone(), version(&file)));
                let folder = file.absolute().parent().filter(|folder| !folder.exists()).map(Path::to_owned);
                call.folders.extend(folder.map(|folder| folder.display().to_string()));
                file.shown
            } else if port.kind.is_path() {
                let (file, copy) = input(port.kind, &value, desk, cx).await?;
                taken.push(file.absolute());
                let (path, folder) = copy.unzip();
                call._copies.extend(folder);
                path.map_or(file.shown, |path| path.display().to_string())
            } else {
                value
            };
            call.words.push(format!("--{}={value}", port.name));
        }
        Ok(call)
    }
}

type Version = (u64, Option<SystemTime>);

fn version(file: &Resolved) -> Option<Version> {
    file.stat().ok().map(|stat| (stat.bytes, stat.modified))
}

async fn input(
    kind: PortKind,
    value: &str,
    desk: &Arc<Desk>,
    cx: &CallContext,
) -> Result<(Resolved, Option<(PathBuf, TempDir)>), ToolError> {
    let (path, sheet) = if kind == PortKind::Table { sheet_of(value) } else { (value, None) };
    let (sheet, stop) = (sheet.map(str::to_owned), cx.stop.clone());
    let copy = move |desk: &Desk, file: &Resolved| {
        let (bytes, ending) = match kind {
            PortKind::Table => (file.as_csv(sheet.as_deref(), &desk.reader, &stop)?, "csv"),
            PortKind::Document => (file.as_markdown(&desk.reader, &stop)?, "md"),
            _ if file.stat()?.is_folder == (kind == PortKind::Folder) => return Ok(None),
            _ => return Err(FileError::BadArgument(format!("{} is not a {}.", file.shown, kind.in_words()))),
        };
        desk.workspace.hand_over(&file.absolute().with_extension(ending), &bytes).map(Some).map_err(FileError::refused)
    };
    desk.with_path(path.to_owned(), Access::Read, copy).await
}
