//! Asking for a plan, and checking it twice: by code that it is well formed, and by the model that it fits the goal.

mod player;

use std::path::Path;

use majlis_engine::{Model, ask, json_in, tokens};
use majlis_extend::{SkillList, contract, plans};
use majlis_protocol::{Judgement, Plan, PlanDraft, PlanStep, Problem, RoomId, Usage};
use majlis_workspace::documents::{Format, Reader};
use majlis_workspace::{Access, Workspace};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use tokio_util::sync::CancellationToken;

use crate::{App, blocking};
pub(crate) use player::{Player, Script};

const GOAL_TOKENS: u64 = 4000;
const SKILLS_TOKENS: u64 = 20_000;
/// With room for a model that thinks first.
const REPLY_TOKENS: u64 = 8000;
const FILES_SHOWN: usize = 200;
const TABLES_SHOWN: usize = 12;
const LARGEST_GLIMPSED: u64 = 20 << 20;
const GLIMPSE_TOKENS: u64 = 200;

#[derive(Deserialize)]
struct Proposal {
    steps: Vec<PlanStep>,
    #[serde(default)]
    missing: serde_json::Value,
}

#[derive(Deserialize)]
struct Opinion {
    fits: bool,
    #[serde(default)]
    reasons: Vec<String>,
}

impl App {
    pub(crate) async fn plan_for(&self, folder: &str, goal: &str) -> Result<PlanDraft, Problem> {
        let goal = Some(goal.trim().to_owned()).filter(|goal| !goal.is_empty()).ok_or(Problem::EmptyMessage)?;
        let settings = self.settings.load()?;
        let model = self.cast(&settings, None).await?.main;
        let (workspace, app) =
            (self.workspace_at(folder, self.room_files(&RoomId::generate()), &settings)?, self.clone());
        let named = goal.to_lowercase();
        let (skills, workspace, known) = blocking(move || {
            let skills = app.skill_files.usable(&settings.skills).for_commander();
            let known = format!("Skills:\n{}\n\nFiles:\n{}", declared(&skills), files(&workspace, &app.reader, &named));
            Ok((skills, workspace, known))
        })
        .await?;
        let question = format!("{known}\n\nGoal:\n{}", tokens::head(&goal, GOAL_TOKENS));
        let mut usage = Usage::default();
        let proposal = self.consult(&model, include_str!("../prompts/plan.md"), &question, &mut usage).await?;
        let mut draft = PlanDraft {
            plan: Plan { goal, steps: Vec::new() },
            missing: None,
            well_formed: None,
            fits_goal: None,
            usage,
        };
        match proposal {
            Err(why) => draft.well_formed = Some(Judgement { passed: false, reasons: vec![why] }),
            Ok(Proposal { steps, missing }) => {
                (draft.plan.steps, draft.missing) =
                    (steps, Some(contract::as_text(&missing)).filter(|words| !words.is_empty()));
                if draft.plan.steps.is_empty() {
                    draft.missing.get_or_insert("The model found no skill for this goal, and did not say more.".into());
                    return Ok(draft);
                }
                let reasons = plans::faults(&draft.plan, true, &skills, &workspace);
                draft.well_formed = Some(Judgement { passed: reasons.is_empty(), reasons });
                let question = format!("{question}\n\nPlan:\n{}", serde_json::json!(draft.plan.steps));
                let opinion =
                    self.consult(&model, include_str!("../prompts/judge_plan.md"), &question, &mut usage).await;
                // The plan has been paid for, so it is kept even if it could not be judged.
                draft.fits_goal = opinion
                    .ok()
                    .and_then(Result::ok)
                    .map(|Opinion { fits, reasons }| Judgement { passed: fits, reasons });
            }
        }
        Ok(PlanDraft { usage, ..draft })
    }

    /// Whatever the reply, its tokens are entered. The inner error says why it could not be read.
    async fn consult<T: DeserializeOwned>(
        &self,
        model: &dyn Model,
        system: &str,
        question: &str,
        usage: &mut Usage,
    ) -> Result<Result<T, String>, Problem> {
        let (answer, spend) = ask(model, system, question, REPLY_TOKENS).await?;
        *usage += spend.usage.unwrap_or(Usage::UNKNOWN);
        self.spend_aside(spend).await?;
        Ok(json_in(&answer).ok_or_else(|| "the model's reply is not the JSON that was asked for".into()))
    }
}

/// A plan that the user gives is held to the same check as one that a model makes.
pub(crate) fn check(plan: &Plan, skills: &SkillList, workspace: &Workspace) -> Result<(), Problem> {
    let faults = plans::faults(plan, false, skills, workspace);
    if faults.is_empty() { Ok(()) } else { Err(Problem::BadPlan { detail: faults.join("; ") }) }
}

fn declared(skills: &SkillList) -> String {
    let texts = skills.entries().iter().filter_map(|entry| {
        let text = entry.read().ok().filter(|text| !text.is_manual)?;
        Some(format!("{}: {}\n{}", entry.name, text.description, contract::in_words(&text.contract?)))
    });
    tokens::head(&texts.collect::<Vec<_>>().join("\n\n"), SKILLS_TOKENS).to_owned()
}

/// The nearest first, each table with its header, since a plan must name columns.
fn files(workspace: &Workspace, reader: &Reader, goal: &str) -> String {
    let (mut lines, mut folders, mut tables) = (Vec::new(), std::collections::VecDeque::from([".".to_owned()]), 0);
    while let Some(folder) = folders.pop_front().filter(|_| lines.len() < FILES_SHOWN) {
        let listing =
            workspace.resolve(&folder, Access::Read).and_then(|folder| folder.list(FILES_SHOWN - lines.len()));
        for entry in
            listing.into_iter().flat_map(|listing| listing.entries).filter(|entry| !entry.name.starts_with('.'))
        {
            let is_table =
                matches!(Format::of_name(&entry.name), Some(Format::Csv | Format::Xlsx | Format::Xls | Format::Ods));
            lines.push(format!("- {}{}", entry.path, if entry.is_folder { "/" } else { "" }));
            if entry.is_folder {
                folders.push_back(entry.path);
            } else if is_table && entry.bytes <= LARGEST_GLIMPSED && tables < TABLES_SHOWN {
                tables += 1;
                lines.extend(glimpse(workspace, reader, Path::new(&entry.path), goal));
            }
        }
    }
    lines.join("\n")
}

/// A table's contents are sent only if the goal names it.
fn glimpse(workspace: &Workspace, reader: &Reader, path: &Path, goal: &str) -> Option<String> {
    let rows = if goal.contains(&path.file_name()?.to_str()?.to_lowercase()) { 2 } else { 1 };
    let file = workspace.resolve(path.to_str()?, Access::Read).ok()?;
    let tables = file.tables(reader, &CancellationToken::new()).ok()?;
    let start = |table: &majlis_workspace::tables::Table| {
        let rows: Vec<_> = table.rows.iter().take(rows).map(|row| row.join(" | ")).collect();
        let sheet = table.sheet.as_ref().map(|sheet| format!("#{sheet}: ")).unwrap_or_default();
        format!("  {sheet}{}", tokens::head(&rows.join("\n  "), GLIMPSE_TOKENS))
    };
    Some(tables.iter().filter(|table| !table.is_hidden).take(TABLES_SHOWN).map(start).collect::<Vec<_>>().join("\n"))
}
