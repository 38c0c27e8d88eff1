use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Problem, RoomId, Source, Timestamp};

/// The id of the router's room.
pub const ALWAYS_ON: &str = "always-on";
/// The id of the room in which the user talks to the watchdog.
pub const WATCHDOG: &str = "watchdog";
/// A job's id, which is also its room's, is this and a number.
pub const JOB_PREFIX: &str = "worker-";

/// What a room is for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Purpose {
    Ordinary,
    Router,
    Watchdog,
    Job(u32),
}

impl RoomId {
    pub fn router() -> Self {
        Self(ALWAYS_ON.into())
    }

    pub fn of_job(number: u32) -> Self {
        Self(format!("{JOB_PREFIX}{number}"))
    }

    pub fn purpose(&self) -> Purpose {
        match self.0.as_str() {
            ALWAYS_ON => Purpose::Router,
            WATCHDOG => Purpose::Watchdog,
            id => id
                .strip_prefix(JOB_PREFIX)
                .and_then(|number| number.parse().ok())
                .map_or(Purpose::Ordinary, Purpose::Job),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct AlwaysOnSettings {
    /// Whether the window runs it. `majlis serve` does either way.
    pub on: bool,
    /// In plain language: what the router is to do, and what to leave alone.
    pub policy: String,
    /// Workers may prepare drafts that nobody asked for.
    pub speculation: bool,
    pub cheap_router: bool,
    /// Such as `22:00-07:00`, in local time. Triggers that are not addressed wait, and no notification is shown.
    pub quiet_hours: Option<String>,
    /// Where the window takes webhooks, such as `127.0.0.1:8787`.
    pub listen: Option<String>,
    /// For each source that sets none of its own.
    pub daily_tokens: u64,
    /// For each draft.
    pub draft_tokens: u64,
    /// How often the watchdog looks, while anything is running or wrong.
    pub check_seconds: u32,
    /// A model that has sent nothing for this long has stalled.
    pub stall_seconds: u32,
    /// A job's progress is judged this often.
    pub long_job_seconds: u32,
}

impl Default for AlwaysOnSettings {
    fn default() -> Self {
        Self {
            on: false,
            policy: String::new(),
            speculation: false,
            cheap_router: false,
            quiet_hours: None,
            listen: None,
            daily_tokens: 10_000_000,
            draft_tokens: 300_000,
            check_seconds: 30,
            stall_seconds: 420,
            long_job_seconds: 600,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct AlwaysOnStatus {
    pub presence: Presence,
    /// Why it takes no webhooks.
    pub problem: Option<Problem>,
    pub has_hook_token: bool,
    pub sources: Vec<Source>,
    pub secrets: Vec<BoundSecret>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Presence {
    Off,
    Here,
    /// Another Majlis process is running it.
    Elsewhere,
}

/// A secret that workers can have sent to one host, and never see.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct BoundSecret {
    pub name: String,
    /// With its port, unless that is the usual one.
    pub host: String,
    /// How it is sent, with `{}` in its place, such as `Authorization: Bearer {}`.
    pub header: String,
}

/// An outside event.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Trigger {
    /// It is shown as `t` and this.
    pub number: u32,
    pub source: String,
    /// `SOURCE/THREAD`.
    pub thread: String,
    pub sender: String,
    /// In a list or a message, its start.
    pub text: String,
    pub is_addressed: bool,
    pub at: Timestamp,
    pub fate: Fate,
    /// The workers that it went straight to, or that it started.
    pub jobs: Vec<RoomId>,
}

/// All but the first three were dropped by code, and cost no tokens.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Fate {
    Routed,
    PassedThrough,
    Scheduled,
    SourceIgnored,
    SenderNotAllowed,
    NotAddressed,
    Unauthenticated,
    Automatic,
    /// It was Majlis's own reply, or a change that its own job made in a watched folder.
    Echo,
    OverBudget,
    Missed,
}

impl Fate {
    pub fn counts(self) -> bool {
        matches!(self, Self::Routed | Self::PassedThrough | Self::Scheduled)
    }

    pub fn in_words(self) -> &'static str {
        match self {
            Self::Routed => "went to the router",
            Self::PassedThrough => "went straight to its workers",
            Self::Scheduled => "started a worker",
            Self::SourceIgnored => "dropped, as its source is ignored",
            Self::SenderNotAllowed => "dropped, as its sender is not on the list",
            Self::NotAddressed => "dropped, as it was not addressed to the assistant",
            Self::Unauthenticated => "dropped, as nothing proves who sent it",
            Self::Automatic => "dropped, as it is automatic or list mail",
            Self::Echo => "passed over, as it is the assistant's own doing",
            Self::OverBudget => "dropped, as its source has used up the day's budget",
            Self::Missed => "missed, as Majlis was not running at its time",
        }
    }
}

/// Why a `said` that the user did not write is in a room. Its text is what the model reads.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Arrival {
    Trigger {
        trigger: Trigger,
    },
    /// What a job is to do, or more word from the router.
    Brief {
        text: String,
    },
    /// A job has ended, or needs the user.
    Outcome {
        job: Job,
    },
    /// A worker gives a trigger back to the router.
    HandedBack {
        job: RoomId,
        trigger: Trigger,
        why: String,
    },
    /// From the watchdog, in English.
    Nudge {
        text: String,
    },
}

/// One worker's work. It has a room of its own, under its id.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Job {
    pub id: RoomId,
    pub task: String,
    /// Whose folder, grants and budget it has. With none, the user asked for it.
    pub source: Option<String>,
    /// All that it follows or has followed, the one that it is for first.
    pub threads: Vec<String>,
    pub state: JobState,
    /// It works on a private copy, and has no outside effects.
    pub is_draft: bool,
    pub began: Timestamp,
    pub ended: Option<Timestamp>,
    /// Its last answer. In a list or a message, the start.
    pub answer: String,
    /// What must change for it to go on, in English.
    pub next: Option<String>,
    /// The reply that carries its result has been tried, and has not arrived.
    pub is_undelivered: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum JobState {
    Queued,
    Running,
    /// It waits for consent, or has stopped at something that only the user can settle.
    NeedsYou,
    /// A draft that waits to be accepted.
    Offered,
    Done,
    Failed,
    Stopped,
    /// A draft that was of no use, or was turned down. It is not listed.
    Dropped,
}

impl JobState {
    /// To follow a job's id.
    pub fn in_words(self) -> &'static str {
        match self {
            Self::Queued => "is waiting for its turn",
            Self::Running => "is running",
            Self::NeedsYou => "needs the user",
            Self::Offered => "is offered to the user",
            Self::Done => "is done",
            Self::Failed => "failed",
            Self::Stopped => "was stopped",
            Self::Dropped => "was dropped",
        }
    }
}

/// A reply in the outbox.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Letter {
    pub id: String,
    pub thread: String,
    pub text: String,
    pub at: Timestamp,
    pub state: LetterState,
    pub tries: u32,
    /// Why the last try failed, in English.
    pub detail: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum LetterState {
    Waiting,
    Sent,
    /// It is kept, and tried again when the user asks.
    GivenUp,
    Discarded,
}

/// Something that the user should hear of, even with the window closed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Notice {
    pub kind: NoticeKind,
    /// A job's id, a source's name or a thread. Empty for the router.
    pub subject: String,
    /// The router's or a worker's own words, or else a cause in English.
    pub detail: String,
    pub at: Timestamp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum NoticeKind {
    /// The router has something to tell.
    Said,
    NeedsYou,
    Offered,
    NotDelivered,
    OverBudget,
    SourceDown,
    RouterStuck,
    JobStuck,
    /// Its subject is the target.
    SyncFailed,
    /// The watchdog nudged or restarted something by itself. It is listed, and not announced.
    Mended,
}
