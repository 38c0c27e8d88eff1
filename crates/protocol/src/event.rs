use std::sync::Arc;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Live, Member, Message, Room, RoomId, Seq, Switch, Task, Usage};

/// An event with its place in this process's event stream.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct Envelope {
    /// Rises with each event. A `RoomView` already reflects those up to its own `cursor`.
    pub cursor: u64,
    pub event: Event,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
    /// A message was stored. A `reply` replaces its author's streamed text, and a `report` ends the run.
    Message {
        message: Arc<Message>,
    },
    /// A member began to work, or to wait for its turn.
    Seated {
        room: RoomId,
        live: Live,
    },
    /// A member has no more to do.
    Left {
        room: RoomId,
        member: Member,
    },
    /// A line of the ledger is new, or has changed. The floor is with the member of a `hand_off` that is `working`.
    Task {
        room: RoomId,
        task: Task,
    },
    /// More of the reply that is being written. Never stored.
    Delta {
        room: RoomId,
        member: Member,
        text: String,
        reasoning: String,
    },
    Activity {
        room: RoomId,
        member: Member,
        activity: Activity,
    },
    /// A request went out that holds the messages up to `heard`.
    Step {
        room: RoomId,
        member: Member,
        heard: Seq,
        context: ContextUse,
    },
    /// A room was made or renamed, or began or ended a run.
    Room {
        room: Room,
    },
    RoomDeleted {
        room: RoomId,
    },
    /// A run ended but its report could not be stored.
    RunFailed {
        room: RoomId,
        problem: crate::Problem,
    },
    /// A model request in the room used this much. Add it to the room's `usage`.
    Spent {
        room: RoomId,
        usage: Usage,
    },
    /// A local model's download has got this far. Once `done` reaches `total`, it is being checked.
    Download {
        id: String,
        done: u64,
        total: u64,
    },
    /// With no `work`, the library has come to rest: load it again.
    Library {
        work: Option<crate::LibraryWork>,
    },
    /// A connector started, stopped, failed or changed its tools: load them again.
    Connectors,
    /// The always-on room's jobs, triggers, outbox or sources have changed. It can come many times a second.
    AlwaysOn,
    /// Unless it `is_silent`, show it as a system notification.
    Notice {
        notice: crate::Notice,
        is_silent: bool,
    },
    /// A device has come or gone, or the link has: load them again.
    Devices,
    /// Another process changed the store: load again what is on show.
    Refresh,
}

/// What a member is doing.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Activity {
    /// Waiting for the model, or receiving its reply.
    #[default]
    Thinking,
    /// Running the last reply's calls.
    Working,
    /// A connector says how far it has got with a call.
    Progress {
        message: String,
        done: f64,
        total: Option<f64>,
    },
    Compacting,
    /// Copying the folder, so that a command can be undone.
    Saving,
    Checking,
    /// The model failed, and is tried again after this many seconds.
    Retrying {
        seconds: u32,
        cause: crate::Problem,
    },
    /// Another key or model is being asked. A `switched` message follows.
    Switching {
        switch: Switch,
    },
    /// A model on this computer is being loaded.
    Loading,
    /// It has answered, and its background commands or workers are still running.
    WaitingForJobs,
    /// As many workers are running as may, and this one waits for its turn.
    Queued,
    /// Its call is for a machine that is offline.
    WaitingForMachine {
        name: String,
    },
}

/// How full the model's window is, in tokens.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct ContextUse {
    pub used: u64,
    pub window: u64,
}
