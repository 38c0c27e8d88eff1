//! What agents remember, and what they have learnt.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Hunk, Member, Problem, RoomId, Timestamp};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct MemorySettings {
    /// Agents keep notes, and a profile of the user.
    pub remembers: bool,
    /// Named agents reflect on their work now and then, and write themselves skills.
    pub learns: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Memory {
    pub id: String,
    /// The commander or agent whose note it is. With none, it is part of the user's profile, which all read.
    pub owner: Option<Member>,
    /// At most 500 characters.
    pub text: String,
    /// Who wrote it as it stands.
    pub author: Member,
    pub at: Timestamp,
    /// Where it was first written. The room may have been deleted since.
    pub room: Option<RoomId>,
    /// With none it is private. Otherwise only runs for this audience see it.
    pub audience: Option<String>,
    /// Its run has not passed its checks, so no agent sees it. Saving it clears this.
    pub is_withheld: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct MemoryEntry {
    pub memory: Memory,
    /// Absent if the room is gone.
    pub room_title: Option<String>,
    /// It is among the latest, which fit in the prompt. The others are found by search.
    pub is_in_prompt: bool,
}

/// One change that an agent made to itself.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Lesson {
    pub id: String,
    pub agent: String,
    /// The name of a private skill. With none, the change is to its competence profile.
    pub skill: Option<String>,
    /// In the agent's own words.
    pub reason: String,
    pub at: Timestamp,
    pub diff: Vec<Hunk>,
    pub is_reverted: bool,
    /// It is what the agent now goes by.
    pub is_current: bool,
}

/// How one agent's turn to reflect went.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Reflection {
    pub agent: String,
    /// The sum of its signals since it last reflected.
    pub score: u32,
    /// It was due, and the model was asked.
    pub was_asked: bool,
    pub changes: u32,
    pub problem: Option<Problem>,
}
