use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Direction {
    Undo,
    /// Undoes an undo.
    Redo,
}

/// What going in one direction would do to each path that a run changed, or has just done.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct UndoPlan {
    /// By path.
    pub items: Vec<UndoItem>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct UndoItem {
    /// Relative to the workspace, or absolute in a granted folder.
    pub path: String,
    pub is_folder: bool,
    pub action: UndoAction,
    pub status: UndoStatus,
    /// For each half of a move, the path of the other. Naming either names both.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub other_end: Option<String>,
    /// Why it `failed`.
    pub detail: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum UndoAction {
    /// It is there, and would be deleted.
    Remove,
    /// It is gone, and would come back.
    Restore,
    /// It would get its other content or mode back.
    Revert,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum UndoStatus {
    Ready,
    /// It may not be the run's doing, or may be the only copy of something, so it is changed only if it is named.
    Unsure,
    /// It has just been changed.
    Done,
    /// It is that way already.
    Already,
    /// Someone changed it afterwards, so it is left alone.
    EditedSince,
    /// It was too large to copy.
    NotKept,
    Failed,
}
