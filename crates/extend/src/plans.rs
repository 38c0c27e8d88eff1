//! Whether a plan is well formed, and its file.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use majlis_protocol::{Plan, PlanStep, PortKind, Problem};
use majlis_workspace::tables::sheet_of;
use majlis_workspace::{Access, FileError, Workspace};
use serde::{Deserialize, Serialize};

use crate::contract::{Argument, bind};
use crate::{SkillList, folders};

const VERSION: u32 = 1;
const MOST_STEPS: usize = 200;
const LARGEST_FILE: u64 = 4 << 20;

#[derive(Serialize, Deserialize)]
struct PlanFile {
    version: u32,
    #[serde(flatten)]
    plan: Plan,
}

/// All that is wrong with it. Whether it does what its goal says is another matter.
/// One that `is_new` may replace no file. One that is run again replaces what it made before.
pub fn faults(plan: &Plan, is_new: bool, skills: &SkillList, workspace: &Workspace) -> Vec<String> {
    if plan.steps.is_empty() || plan.steps.len() > MOST_STEPS {
        return vec![format!("it has {} steps, and must have from 1 to {MOST_STEPS}", plan.steps.len())];
    }
    let mut paths = Paths { workspace, is_new, made: HashMap::new(), read: Vec::new() };
    let check = |(index, step): (usize, &PlanStep)| {
        let faults = paths.follow(step, skills).unwrap_or_else(|fault| vec![fault]);
        faults.into_iter().map(move |fault| format!("step {} ({}): {fault}", index + 1, step.skill)).collect::<Vec<_>>()
    };
    plan.steps.iter().enumerate().flat_map(check).collect()
}

/// What the steps so far have done with files.
struct Paths<'a> {
    workspace: &'a Workspace,
    is_new: bool,
    made: HashMap<PathBuf, PortKind>,
    read: Vec<PathBuf>,
}

impl Paths<'_> {
    fn follow(&mut self, step: &PlanStep, skills: &SkillList) -> Result<Vec<String>, String> {
        let skill = skills.find(&step.skill).map_err(|_| "there is no such skill")?;
        let text = skill.read().map_err(|_| "the skill is broken")?;
        let contract = text.contract.ok_or("the skill declares no inputs and outputs")?;
        let arguments = bind(&contract, &step.arguments)?;
        let files = arguments.iter().filter(|argument| argument.port.kind.is_path());
        Ok(files.filter_map(|file| if file.is_output { self.write(file) } else { self.read(file) }.err()).collect())
    }

    fn read(&mut self, Argument { port, value, .. }: &Argument<'_>) -> Result<(), String> {
        let (name, wanted) = (&port.name, port.kind);
        let path = if wanted == PortKind::Table { sheet_of(value).0 } else { value };
        let place = |access| self.workspace.resolve(path, access).map(|file| file.absolute());
        let (file, kind) = match place(Access::Write).ok().and_then(|file| self.made.get_key_value(&file)) {
            Some((file, kind)) => (file.clone(), *kind),
            None => {
                let file = place(Access::Read).map_err(|error| match error {
                    FileError::Missing { .. } => {
                        format!("`{name}` is {path}, which is not there and no earlier step makes")
                    }
                    _ => format!("`{name}` is {path}, which is out of reach"),
                })?;
                let kind = if file.is_dir() { PortKind::Folder } else { PortKind::File };
                (file, kind)
            }
        };
        self.read.push(file);
        let fits = match (wanted, kind) {
            (PortKind::Table, PortKind::Document) => false,
            _ => (wanted == PortKind::Folder) == (kind == PortKind::Folder),
        };
        if fits {
            Ok(())
        } else {
            Err(format!("`{name}` must be a {}, and {path} is a {}", wanted.in_words(), kind.in_words()))
        }
    }

    fn write(&mut self, Argument { port, value, .. }: &Argument<'_>) -> Result<(), String> {
        let file = self.workspace.resolve(value, Access::Write).map(|file| file.absolute());
        let file = file.map_err(|_| format!("`{}` is {value}, which cannot be written", port.name))?;
        if self.is_new && file.is_file() {
            return Err(format!("`{}` would overwrite {value}, which is there already", port.name));
        }
        if self.read.contains(&file) || self.made.insert(file, port.kind).is_some() {
            return Err(format!("`{}` would overwrite {value}, which the plan reads or has made", port.name));
        }
        Ok(())
    }
}

pub fn read(path: &Path) -> Result<Plan, Problem> {
    let text = folders::text(path, LARGEST_FILE).map_err(|cause| Problem::file(path, cause))?;
    match serde_json::from_str::<PlanFile>(&text) {
        Ok(PlanFile { version: ..=VERSION, plan }) => Ok(plan),
        Ok(_) => Err(Problem::NewerData),
        Err(cause) => Err(Problem::BadPlan { detail: format!("{} is not a plan's file ({cause})", path.display()) }),
    }
}

/// It replaces an earlier plan, and no other file.
pub fn write(plan: Plan, path: &Path) -> Result<(), Problem> {
    if plan.steps.is_empty() {
        return Err(Problem::BadPlan { detail: "it has no steps".into() });
    } else if path.exists() && read(path).is_err() {
        return Err(Problem::file(path, "it exists and is not a plan, so choose another name"));
    }
    let text = serde_json::to_string_pretty(&PlanFile { version: VERSION, plan }).map_err(Problem::storage)?;
    majlis_store::replace_file(path, format!("{text}\n"))
}
