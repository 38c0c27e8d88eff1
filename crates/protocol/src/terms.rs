use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Category, Plan};

/// What a run may spend and do, and what its result is held to.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct Terms {
    /// Model requests, over the whole run and its resumes. When absent, that of the settings.
    pub max_steps: Option<u32>,
    /// Input and output tokens. It is soft: the request that crosses it is finished, and no more is made.
    pub budget_tokens: Option<u64>,
    pub checks: Vec<CheckSpec>,
    /// Granted for the run beforehand. Only those that have a name for `--allow` can be.
    pub allow: Vec<Category>,
    /// Names the other people who will read the answer. The room then has their memory in place of the private one,
    /// and no library. Its first message settles this.
    #[ts(optional)]
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub audience: Option<String>,
    /// Makes it a data run: a skill may be used this many times with the same arguments, and one more try stops the run.
    #[ts(optional)]
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub max_repeats: Option<u32>,
    /// Its steps are run in place of asking a model.
    #[ts(optional)]
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub plan: Option<Plan>,
    /// The run only applies the draft of the job whose room it is in.
    #[ts(as = "Option<bool>", optional)]
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub applies_draft: bool,
    /// The key of the team's member whose budget the run counts against. Only a server sets it.
    #[ts(skip)]
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub payer: Option<String>,
}

impl Terms {
    /// Takes over whatever `newer` sets.
    pub fn amend(&mut self, newer: &Self) {
        self.max_steps = newer.max_steps.or(self.max_steps);
        self.budget_tokens = newer.budget_tokens.or(self.budget_tokens);
        self.max_repeats = newer.max_repeats.or(self.max_repeats);
        self.plan = newer.plan.clone().or(self.plan.take());
        self.applies_draft |= newer.applies_draft;
        self.payer = newer.payer.clone().or(self.payer.take());
        if !newer.checks.is_empty() {
            self.checks.clone_from(&newer.checks);
        }
        self.allow.extend(&newer.allow);
    }
}

/// `output` is relative to the workspace. `schema` and `reference` are absolute, or relative to it too.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum CheckSpec {
    /// A format check. It runs in the sandbox, and exit code 0 passes.
    Command { command: String },
    /// A format check: the output is JSON that fits a JSON Schema.
    Schema { output: String, schema: String },
    /// The output says the same as a file that no agent can read.
    Reference { output: String, reference: String },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Check {
    pub kind: CheckKind,
    /// The command, or the output's path.
    pub name: String,
    pub passed: bool,
    /// Why it failed, in English. A model is never shown that of a reference.
    pub detail: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum CheckKind {
    Format,
    Reference,
}

/// The user's word on an operation that was cut off.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Settlement {
    Done,
    Retry,
}

/// What an agent lacked when it gave up.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS, thiserror::Error)]
#[serde(rename_all = "snake_case")]
pub enum Missing {
    #[error("A rule")]
    Rule,
    #[error("Data")]
    Data,
    #[error("A skill")]
    Skill,
    #[error("A permission")]
    Permission,
}
