use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Usage, Values};

/// Skills to run one after another, with no model.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Plan {
    pub goal: String,
    pub steps: Vec<PlanStep>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct PlanStep {
    pub skill: String,
    /// A value for each of its declared inputs, and a path for each of its outputs.
    #[serde(default)]
    pub arguments: Values,
}

/// What came of asking for a plan. With no steps, neither check is made.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct PlanDraft {
    pub plan: Plan,
    /// What the goal needs and no skill or file gives.
    pub missing: Option<String>,
    /// Checked by code: the skills exist, and each input is given, of the right kind, and there by its step.
    pub well_formed: Option<Judgement>,
    /// Judged by the model, in a request of its own. Absent too if that failed.
    pub fits_goal: Option<Judgement>,
    pub usage: Usage,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Judgement {
    pub passed: bool,
    pub reasons: Vec<String>,
}
