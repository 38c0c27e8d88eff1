//! Remembers what a run changed in its folders, and takes it back. Every call blocks.
//!
//! On disk, under a folder named for the format's version:
//!
//! - `rooms/ROOM/RUN/log` lists the run's changes, and `kept` holds the contents that they replaced.
//! - `rooms/ROOM/RUN/live/` is the snapshot while the run lasts. One that is still there is a run that died.
//! - `folders/HASH/` is the last snapshot of some folders, from which the next copies only what has changed.

mod history;
mod holds;
mod hooks;
mod moves;
mod pack;
mod plan;
mod platform;
mod prune;
mod records;
mod restore;
mod snapshot;
mod state;
mod tracker;
#[cfg_attr(target_os = "linux", path = "watch_linux.rs")]
#[cfg_attr(not(target_os = "linux"), path = "watch_portable.rs")]
mod watch;

use std::path::{Path, PathBuf};

use majlis_protocol::{RoomId, RunId};

pub use history::{Change, History};
pub use moves::other_ends;
pub use snapshot::TOO_MANY;
pub use state::Entry;
pub use tracker::Tracker;

#[derive(Clone)]
pub struct Archive {
    folder: PathBuf,
    limit: u64,
}

impl Archive {
    pub fn new(folder: &Path, limit_mb: u32) -> Self {
        Self { folder: folder.join("v1"), limit: u64::from(limit_mb) << 20 }
    }

    /// The runs of a room that changed something, oldest first.
    pub fn runs(&self, room: &RoomId) -> Vec<RunId> {
        let names =
            children(&self.room_folder(room)).into_iter().filter_map(|run| Some(run.file_name()?.to_str()?.to_owned()));
        names.map(RunId).collect()
    }

    pub fn forget(&self, room: &RoomId) {
        // What cannot be deleted now is pruned later.
        let _ = std::fs::remove_dir_all(self.room_folder(room));
    }

    fn room_folder(&self, room: &RoomId) -> PathBuf {
        self.folder.join("rooms").join(&room.0)
    }

    fn run_folder(&self, room: &RoomId, run: &RunId) -> PathBuf {
        self.room_folder(room).join(&run.0)
    }

    fn run_folders(&self) -> Vec<PathBuf> {
        children(&self.folder.join("rooms")).iter().flat_map(|room| children(room)).collect()
    }
}

fn children(folder: &Path) -> Vec<PathBuf> {
    let mut children: Vec<_> =
        std::fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).collect();
    children.sort();
    children
}
