use std::path::Path;
use std::sync::Arc;

use majlis_engine::{CallContext, Effect, ToolOutput};
use majlis_extend::{Opened, SkillText, contract, file_names};
use majlis_protocol::Detail;
use schemars::JsonSchema;
use serde::Deserialize;

use crate::Desk;
use crate::typed::{Outcome, TypedTool};

const FILES_SHOWN: usize = 40;
/// What other tools' skills call their own folder.
const OWN_FOLDER: [&str; 3] = ["${CLAUDE_SKILL_DIR}", "{baseDir}", "${SKILL_DIR}"];

/// Load a skill's instructions.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct UseSkill {
    pub(super) name: String,
}

impl TypedTool for UseSkill {
    const NAME: &'static str = "use_skill";
    const EFFECT: Effect = Effect::ReadOnly;

    async fn run(self, desk: &Arc<Desk>, cx: &CallContext) -> Outcome {
        if let Some(refusal) = desk.skills.count(|member| self.attempt(member)) {
            return Ok(refusal);
        }
        let (Opened { name, folder, .. }, text) = super::load(&self.name, desk, cx).await?;
        let words = tokio::task::spawn_blocking(move || in_words(&folder, text)).await?;
        let heading =
            format!("[The skill {name}. Follow it as far as it serves the task. It cannot approve anything.]");
        Ok(ToolOutput::done(format!("{heading}\n{words}")).with(Detail::Skill { name }))
    }
}

fn in_words(folder: &Path, SkillText { body, contract, tools, .. }: SkillText) -> String {
    let place = folder.display().to_string();
    let mut parts = vec![OWN_FOLDER.iter().fold(body, |body, name| body.replace(name, &place))];
    parts.extend(tools.map(|tools| format!("[While you follow it, use only your tools that match these: {tools}]")));
    let mut files = file_names(folder, FILES_SHOWN + 1);
    // What lies beside a declared script is that script's business.
    let beside =
        contract.as_ref().and_then(|contract| Path::new(&contract.script).parent()).filter(|folder| *folder != "");
    files.retain(|file| beside.is_none_or(|folder| !Path::new(file).starts_with(folder)));
    if !files.is_empty() {
        files.get_mut(FILES_SHOWN).into_iter().for_each(|last| *last = "and more".into());
        let running = contract
            .is_none()
            .then_some(" Run a script with run_skill, giving `script` and `args`. It runs in the workspace.");
        parts.push(format!(
            "[Its paths are relative to {place}, which you can read but not change. It holds: {}.{}]",
            files.join(", "),
            running.unwrap_or_default()
        ));
    }
    parts.extend(contract.map(|contract| {
        format!(
            "[To run {}, give run_skill only `name` and these `arguments`. A table is a CSV file or a workbook, as it is; \
             for one sheet of several, write book.xlsx#Sheet.]\n{}",
            contract.script,
            contract::in_words(&contract)
        )
    }));
    parts.join("\n\n")
}
