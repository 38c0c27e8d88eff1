use std::path::PathBuf;
use std::process::ExitCode;

use clap::Args;
use majlis_app::{App, cost_in_words};
use majlis_protocol::api::Api;
use majlis_protocol::{Judgement, PlanDraft, Problem};
use serde::Serialize;

use crate::follow::STOPPED_SHORT;
use crate::output::Output;
use crate::run::Setting;

/// Have the model plan a job that can then run without it.
///
/// Its steps are skills that declare their inputs and outputs.
/// The model is shown the names of the files, the headers of tables, and the first row of any that the goal names.
/// It is saved if it is well formed. `majlis run --plan FILE` then runs it, with no model.
#[derive(Args)]
pub struct Plan {
    /// What the plan is to achieve.
    goal: String,
    /// Where to save it. An earlier plan there is replaced.
    #[arg(long, short, alias = "output", value_name = "FILE", default_value = "plan.json")]
    out: PathBuf,
    #[command(flatten)]
    pub setting: Setting,
}

#[derive(Serialize)]
struct Outcome {
    #[serde(flatten)]
    draft: PlanDraft,
    saved: Option<String>,
}

impl Plan {
    pub async fn perform(self, app: &App, output: Output) -> Result<ExitCode, Problem> {
        let path = absolute(&self.out)?;
        let draft = app.draft_plan(self.setting.workspace.unwrap_or(".".into()), self.goal).await?;
        let [is_well_formed, fits] =
            [&draft.well_formed, &draft.fits_goal].map(|check| check.as_ref().is_some_and(|check| check.passed));
        let saving = if is_well_formed { app.save_plan(draft.plan.clone(), path.clone()).await } else { Ok(()) };
        // One that could not be saved has been paid for, so it is shown all the same.
        output.result(&Outcome { draft, saved: Some(path).filter(|_| is_well_formed && saving.is_ok()) }, lines);
        saving.map(|()| if is_well_formed && fits { ExitCode::SUCCESS } else { ExitCode::from(STOPPED_SHORT) })
    }
}

pub fn absolute(path: &std::path::Path) -> Result<String, Problem> {
    std::path::absolute(path).map(|path| path.display().to_string()).map_err(|cause| Problem::file(path, cause))
}

fn lines(
    Outcome { draft: PlanDraft { plan, missing, well_formed, fits_goal, usage }, saved }: &Outcome,
) -> Vec<String> {
    let mut lines = Vec::new();
    for (index, step) in plan.steps.iter().enumerate() {
        lines.push(format!("{}. {}", index + 1, step.skill));
        let value = |value: &serde_json::Value| value.as_str().map_or(value.to_string(), str::to_owned);
        lines.extend(step.arguments.0.iter().map(|(name, given)| format!("     {name}: {}", value(given))));
    }
    lines.extend(missing.iter().map(|missing| format!("Missing: {missing}")));
    for (label, check) in [("Well formed", well_formed), ("Fits the goal, in the model's judgement", fits_goal)] {
        if let Some(Judgement { passed, reasons }) = check {
            lines.push(format!("{label}: {}", if *passed { "yes" } else { "no" }));
            lines.extend(reasons.iter().map(|reason| format!("  - {reason}")));
        }
    }
    lines.extend(
        (!plan.steps.is_empty() && fits_goal.is_none()).then(|| "Whether it fits the goal could not be judged.".into()),
    );
    lines.push(format!("Used {} tokens, cost {}.", usage.input + usage.output, cost_in_words(usage.cost)));
    lines.push(
        saved
            .as_ref()
            .map_or("No plan was saved.".into(), |path| format!("Saved. To run it: majlis run --plan {path}")),
    );
    lines
}
