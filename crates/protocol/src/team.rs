//! Who is in a room, and the work that they give each other.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Problem, RunId, Said, Seq, StopReason, Timestamp};

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Member {
    User,
    Commander,
    /// Majlis itself.
    System,
    /// A named agent, which remembers its own part in the room.
    Agent(String),
    /// Whoever writes on the source of this name. Its words are never the user's.
    Source(String),
    /// One that lasts for a single task. With no `agent` it is anonymous, and has no bubble.
    Worker {
        task: TaskId,
        agent: Option<String>,
    },
}

impl Member {
    /// The agent whose instructions it follows.
    pub fn agent(&self) -> Option<&str> {
        match self {
            Self::Agent(name) | Self::Worker { agent: Some(name), .. } => Some(name),
            _ => None,
        }
    }
}

impl std::fmt::Display for Member {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::User => f.write_str("user"),
            Self::Commander => f.write_str("commander"),
            Self::System => f.write_str("Majlis"),
            Self::Agent(name) | Self::Source(name) => f.write_str(name),
            Self::Worker { task, agent: None } => f.write_str(task),
            Self::Worker { task, agent: Some(name) } => write!(f, "{name} ({task})"),
        }
    }
}

/// Such as `worker-12`. Unique in its room.
pub type TaskId = String;

/// How work is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Manner {
    /// `dispatch_to`.
    Dispatch,
    /// `run_worker`, whose caller waits.
    Worker,
    /// `run_worker`, whose result comes later as a message.
    Background,
    /// `hand_off_to`. The agent has the floor until a `floor_returned`, and its messages belong to no task.
    HandOff,
}

/// Work, given by the message's author.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Assignment {
    pub task: TaskId,
    pub member: Member,
    pub manner: Manner,
    /// A hand-off's may be empty.
    pub brief: String,
    /// The giver's call that made it.
    pub call: String,
    /// For a hand-off: what the commander is still to do once the floor returns.
    pub then: Option<String>,
    /// For a hand-off: what the user has written and is waiting on.
    pub request: Option<Said>,
}

/// How a task ended. Its author is the member that had it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Outcome {
    pub task: TaskId,
    pub state: TaskState,
    pub reason: StopReason,
    pub problem: Option<Problem>,
    /// All that the member answered. It is partial unless the state is `done`.
    pub answer: String,
    /// What a member reads who gets the outcome as a message, rather than as a call's result.
    #[ts(skip)]
    pub told: Option<Telling>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Telling {
    pub text: String,
    /// The member that must answer it, if any must.
    pub wakes: Option<Member>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum TaskState {
    Working,
    Done,
    Failed,
    /// The user or its giver stopped this one task.
    Stopped,
    /// The run ended, or the provider failed, under it. If its giver has not gone on since, resuming the run continues it.
    Cut,
}

/// A line of the ledger.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Task {
    pub id: TaskId,
    pub run: RunId,
    pub member: Member,
    pub giver: Member,
    /// The task that the giver was doing.
    pub parent: Option<TaskId>,
    pub manner: Manner,
    /// The start of it.
    pub brief: String,
    pub then: Option<String>,
    pub state: TaskState,
    pub began: Timestamp,
    pub ended: Option<Timestamp>,
    #[serde(skip)]
    #[ts(skip)]
    pub call: String,
    /// The last message about it.
    #[serde(skip)]
    #[ts(skip)]
    pub seq: Seq,
}

/// What a reply ended with. It is taken out of the text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Mark {
    /// The agent gives up the floor.
    Handback,
    /// The member has nothing to say. Nothing is posted, and nobody is woken.
    Pass,
}

impl Mark {
    pub fn tag(self) -> &'static str {
        match self {
            Self::Handback => "<handback />",
            Self::Pass => "<pass />",
        }
    }
}
