use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::*;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Room {
    pub id: RoomId,
    pub title: String,
    /// The absolute path of the folder that it works in.
    pub workspace: String,
    pub updated: Timestamp,
    /// The model that it uses in place of the main one.
    pub model: Option<ModelSettings>,
    /// It is running in this process.
    pub running: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct RoomHit {
    pub room: Room,
    /// The matching passage, when a search matched a message rather than the title.
    pub excerpt: Option<String>,
}

/// All that a client needs to show a room and then follow its events.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct RoomView {
    pub room: Room,
    pub page: MessagePage,
    /// Present while the room runs in this process: the members at work, in the order in which they began.
    pub live: Option<Vec<Live>>,
    /// The latest tasks, oldest first. The floor is with the member of a `hand_off` that is `working`, or else the commander.
    pub ledger: Vec<Task>,
    /// Another process is running it, so it can be read but not written to.
    pub running_elsewhere: bool,
    pub draft: Said,
    /// All that the room has used.
    pub usage: Usage,
    pub cursor: u64,
}

/// Messages of the room itself or of one task, in order, so their `seq` has gaps. A page starts at a reply.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct MessagePage {
    pub messages: Vec<Message>,
    pub has_earlier: bool,
}

/// The part of a member's work that is not stored.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct Live {
    pub member: Member,
    /// With none, it speaks in the room itself.
    pub task: Option<TaskId>,
    pub text: String,
    pub reasoning: String,
    pub activity: Activity,
    /// A `said` to it after this one is still waiting for the next step.
    pub heard: Seq,
    pub context: ContextUse,
}
