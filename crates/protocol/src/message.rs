use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::*;

/// One entry of a room's append-only stream.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Message {
    pub id: MessageId,
    pub room: RoomId,
    pub seq: Seq,
    pub run: RunId,
    /// Set by the bus. No text can change it.
    pub author: Member,
    /// The members whose slices hold it. The user may read everything.
    pub seen_by: Vec<Member>,
    /// The task among whose steps it is shown. With none, it is shown in the room itself.
    pub task: Option<TaskId>,
    pub at: Timestamp,
    pub body: Body,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Body {
    /// What the user wrote, or with an `arrival` what has come from outside the room.
    Said(Said),
    /// One reply of a model.
    Reply(Reply),
    /// A call with effects is about to start. With no result after it, the operation is pending.
    Started {
        call: String,
    },
    /// After a resume, a later result for the same call replaces an earlier one.
    Result(ToolResult),
    /// The user is asked for consent. With no `decided` after it, the request is waiting.
    Asked(ConsentRequest),
    Decided {
        request: String,
        category: Category,
        decision: Decision,
    },
    /// The answer was checked. With `goes_back`, the model is told what failed and tries again.
    Checked {
        checks: Vec<Check>,
        goes_back: bool,
    },
    /// A run that had a report goes on, and will get another.
    Resumed {
        terms: Terms,
    },
    /// The user took back this message's run, or some files of it. `paths` holds the first 50 of `count`,
    /// and `remaining` more could still go the same way.
    Undone {
        direction: Direction,
        paths: Vec<String>,
        count: u32,
        remaining: u32,
    },
    Assigned(Assignment),
    /// After a resume, a task that was cut goes on, and will get another outcome.
    Continued {
        task: TaskId,
    },
    Finished(Outcome),
    /// The commander has the floor again, by the will of the message's author.
    FloorReturned {
        /// What the commander is to pick up, in English.
        unfinished: Vec<String>,
    },
    /// A background command has ended.
    JobEnded(JobEnded),
    /// The next reply comes from another key or model.
    Switched(Switch),
    /// The model was told that it is repeating itself.
    Nudge,
    /// Older steps were summed up for the model. The stream itself keeps them.
    Compacted(Compaction),
    /// The model refused the pictures in these messages, so requests name them instead.
    PicturesRefused {
        messages: Vec<Seq>,
        names: Vec<String>,
    },
    /// The end of a run.
    Report(RunReport),
    /// Stands in for a stored message that can no longer be read.
    Damaged,
}

impl Body {
    /// What a person wrote or was told, as against the steps between.
    pub fn prose(&self) -> Option<&str> {
        match self {
            Self::Said(Said { text, .. }) | Self::Reply(Reply { text, .. }) => {
                Some(text.as_str()).filter(|text| !text.is_empty())
            }
            _ => None,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct Said {
    pub text: String,
    pub attachments: Vec<Attachment>,
    /// Whom it is for. Where a client leaves it out, the bus fills it in from the @ mentions, or else the floor.
    #[ts(as = "Option<Vec<Member>>", optional)]
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub to: Vec<Member>,
    /// For the run that this message starts. One that joins a run cannot change its terms.
    #[ts(optional)]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub terms: Option<Terms>,
    /// Present just when the message's author is not the user.
    #[ts(optional)]
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub arrival: Option<Box<Arrival>>,
}

impl Said {
    /// It addresses the commander and says nothing, which only takes the floor back.
    pub fn is_summons(&self) -> bool {
        let name = self.text.trim().strip_prefix(['@', '＠']);
        self.attachments.is_empty()
            && name.is_some_and(|name| name.eq_ignore_ascii_case(&Member::Commander.to_string()))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct Reply {
    pub text: String,
    pub reasoning: String,
    pub calls: Vec<ToolCall>,
    /// The last message that the request held. A later `said` to its author was still waiting, and belongs after this reply.
    pub heard: Seq,
    /// The model that wrote it, once it has finished.
    pub model: String,
    /// What the provider reported, if it did.
    pub usage: Option<Usage>,
    /// The reply ended early: by Stop, by a failure, or at the model's output limit.
    pub cut: bool,
    #[ts(optional)]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mark: Option<Mark>,
    #[ts(skip)]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub replay: Option<Replay>,
}

/// A reply in its provider's own form, kept because it holds signed reasoning that must go back unchanged.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Replay {
    /// The format, host and model that made it. No other is sent it.
    pub maker: String,
    pub data: serde_json::Value,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct JobEnded {
    pub job: String,
    pub command: String,
    /// Absent if it was stopped or ran out of time.
    pub exit_code: Option<i32>,
    /// What its operation counts as in the report.
    #[ts(skip)]
    pub state: OperationState,
    /// What the model reads.
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Compaction {
    pub summary: String,
    /// The user's words among what was summed up, kept as written.
    pub requests: Vec<String>,
    /// The instructions of the skills that were loaded among it, kept too.
    #[ts(skip)]
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub skills: Vec<String>,
    /// Replies and results before this one are in the summary.
    pub keep_from: Seq,
    /// Messages to the model up to this one are in the summary.
    pub heard: Seq,
}
