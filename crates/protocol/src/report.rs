use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Category, Check, FileChange, Member, OperationState, Problem, RoomId, RunId, Terms, Usage};

/// What a run leaves for a person. Built from the room's stream, not from the model's claims.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct RunReport {
    pub run: RunId,
    pub room: RoomId,
    pub reason: StopReason,
    /// The text of the last reply in the room itself. It is partial unless `reason` is `answered`.
    pub answer: String,
    pub operations: Vec<Operation>,
    /// The first 200 files that the run changed, by any means, each against how it was before the run.
    pub outputs: Vec<FileChange>,
    /// How many files it changed in all.
    pub files_changed: u32,
    /// Empty if the result was not checked. An answer alone is no acceptance.
    pub checks: Vec<Check>,
    /// What was asked for and not allowed.
    pub denied: Vec<Category>,
    /// With `max_steps` filled in.
    pub terms: Terms,
    /// The number of model replies, of all members.
    pub steps: u32,
    pub usage: Usage,
    pub problem: Option<Problem>,
    /// What must change to go on, in English.
    pub next: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum StopReason {
    Answered,
    CheckFailed,
    StepLimit,
    Budget,
    /// The provider did not say what a reply used, so the budget cannot be kept.
    UsageUnknown,
    Repeat,
    /// An operation was cut off. The run goes on once the user has settled it.
    Uncertain,
    /// The agent gave up, and `problem` says what it lacked.
    Unsupported,
    Cancelled,
    /// Majlis was closed or killed, or could not store the run.
    Interrupted,
    ModelError,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Operation {
    pub member: Member,
    pub call: String,
    pub tool: String,
    /// The start of its command, path or other main argument.
    pub subject: String,
    pub state: OperationState,
}
