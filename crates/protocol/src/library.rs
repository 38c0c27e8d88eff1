use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Place, Problem, RoomId};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct LibrarySettings {
    /// Absolute paths of folders, or of single files.
    pub folders: Vec<String>,
    /// Search by meaning too. With no embedding model connected, that downloads one to run on this computer.
    pub by_meaning: bool,
}

impl Default for LibrarySettings {
    fn default() -> Self {
        Self { folders: Vec::new(), by_meaning: true }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
pub struct Library {
    pub folders: Vec<LibraryFolder>,
    /// The first 200 files that were not read, or not wholly.
    pub troubles: Vec<LibraryTrouble>,
    pub trouble_count: u64,
    pub passages: u64,
    /// How many of them the chosen model has given vectors.
    pub embedded: u64,
    /// What this process is doing. `library` events keep it current.
    pub work: Option<LibraryWork>,
    /// Why the last work stopped short. Keyword search works without vectors.
    pub problem: Option<Problem>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct LibraryFolder {
    pub path: String,
    /// Its index is kept, in case it comes back.
    pub is_missing: bool,
    /// Those that gave text.
    pub files: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct LibraryTrouble {
    pub path: String,
    /// In English.
    pub detail: String,
    /// The rest of the file can be found.
    pub is_partial: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct LibraryWork {
    pub stage: LibraryStage,
    pub done: u64,
    pub total: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum LibraryStage {
    /// Counted in files.
    Reading,
    /// The embedding model, counted in bytes.
    Downloading,
    /// Counted in passages.
    Embedding,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Passage {
    /// Absolute, or `room:` and the id for a conversation.
    pub path: String,
    pub room: Option<RoomId>,
    /// The file's name, or the room's title.
    pub title: String,
    pub place: Option<Place>,
    /// Markdown.
    pub text: String,
    /// An answer cites it with a link to `cite:` and this.
    pub cite: String,
}
