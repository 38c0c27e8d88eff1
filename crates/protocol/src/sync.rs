use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Problem, Timestamp};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum SyncTarget {
    /// One that a cloud drive copies.
    Folder { path: String },
    /// A `majlis relay --store`.
    Relay { url: String },
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
pub struct SyncStatus {
    /// With none, sync is off.
    pub target: Option<SyncTarget>,
    /// Whether this computer sends and takes the keys of models and of search.
    pub with_keys: bool,
    /// When all that it had was last known to be at the target.
    pub last_good: Option<Timestamp>,
    /// Why the last try failed.
    pub problem: Option<Problem>,
    /// Latest first.
    pub conflicts: Vec<SyncChange>,
    /// The folder that keeps what sync has replaced or deleted, once there is one.
    pub copies: Option<String>,
    /// The folders that rooms work in, and that are not on this computer.
    pub missing_folders: Vec<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct SyncOptions {
    /// Without it, a sync that would replace or delete anything here only says what.
    pub may_replace: bool,
    /// Reads every file at the target again, and makes good those that are damaged.
    pub verifies: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
pub struct SyncReport {
    /// It did nothing, and `changes` is what it would do.
    pub awaits_consent: bool,
    /// In files.
    pub sent: u32,
    pub received: u32,
    /// What was here and has been replaced or deleted, and the conflicts.
    pub changes: Vec<SyncChange>,
    /// Rooms with messages to come, once their run has ended or an earlier file has arrived.
    pub waiting: u32,
    /// Files at the target that Majlis did not name, such as a cloud drive's conflict copies.
    pub ignored: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct SyncChange {
    pub kind: SyncKind,
    /// A title, a path, a setting's name, or the start of an entry.
    pub name: String,
    pub fate: SyncFate,
    pub at: Timestamp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum SyncKind {
    Room,
    Title,
    Setting,
    Memory,
    Lesson,
    /// Of an agent or a custom skill.
    File,
    Key,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum SyncFate {
    Replaced,
    Deleted,
    /// Two computers changed it, and the two versions now stand side by side.
    BothKept,
    /// Two computers changed it, and the earlier version is among the copies.
    LaterKept,
    /// One computer deleted it while another changed it, so it stays.
    Restored,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum SyncDamage {
    CutShort,
    Altered,
}

impl std::fmt::Display for SyncDamage {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(if *self == Self::CutShort { "is cut short or half copied" } else { "has been altered" })
    }
}

impl std::fmt::Display for SyncTarget {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let (Self::Folder { path: place } | Self::Relay { url: place }) = self;
        f.write_str(place)
    }
}
