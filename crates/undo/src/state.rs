//! What is at a path.

use std::ffi::OsString;
use std::fs::{self, File, Metadata};
use std::path::Path;
use std::time::{SystemTime, UNIX_EPOCH};

use serde::{Deserialize, Serialize};

use crate::platform;

/// A write in the same tick of the file system's clock as our look would leave the times unchanged.
const FINE_TICK: i64 = 20_000_000;
const COARSE_TICK: i64 = 2_000_000_000;

pub(crate) type Digest = [u8; 32];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum State {
    Folder {
        mode: u32,
    },
    File {
        mode: u32,
        size: u64,
        digest: Digest,
    },
    Link {
        target: OsString,
    },
    /// A pipe, socket or device. One that a run made is removed, and none is made again.
    Special,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Entry {
    pub(crate) state: State,
    pub(crate) modified: i64,
    /// While this is the same, the file is. Absent if it changed too lately to tell.
    changed: Option<i64>,
    /// The inode, if the file has other names too.
    pub(crate) shared: Option<u64>,
}

impl Entry {
    /// `digest` is absent for a file that was not read, which is then known by its outline.
    pub(crate) fn new(path: &Path, metadata: &Metadata, digest: Option<Digest>, looked_at: i64) -> Self {
        let (mode, changed) = (platform::mode(metadata), platform::changed(metadata));
        let state = match metadata.file_type() {
            kind if kind.is_dir() => State::Folder { mode },
            kind if kind.is_file() => {
                State::File { mode, size: metadata.len(), digest: digest.unwrap_or_else(|| outline(metadata)) }
            }
            _ => fs::read_link(path).map_or(State::Special, |target| State::Link { target: target.into() }),
        };
        let tick = if changed % 1_000_000 == 0 { COARSE_TICK } else { FINE_TICK };
        let changed = (changed < looked_at - tick).then_some(changed);
        Self {
            state,
            modified: metadata.modified().map_or(0, nanos),
            changed,
            shared: platform::has_other_names(metadata).then(|| platform::inode(metadata)),
        }
    }

    pub fn is_folder(&self) -> bool {
        matches!(self.state, State::Folder { .. })
    }

    pub(crate) fn digest(&self) -> Option<&Digest> {
        if let State::File { digest, .. } = &self.state { Some(digest) } else { None }
    }

    pub(crate) fn is_surely_unchanged(&self, metadata: &Metadata) -> bool {
        matches!(self.state, State::File { size, .. } if metadata.is_file() && size == metadata.len())
            && self.changed == Some(platform::changed(metadata))
            && self.modified == metadata.modified().map_or(0, nanos)
    }
}

pub(crate) fn is_same(a: Option<&Entry>, b: Option<&Entry>) -> bool {
    a.map(|entry| &entry.state) == b.map(|entry| &entry.state)
}

/// Whether the path holds this now. `roots` are real paths.
pub(crate) fn is_at(path: &Path, entry: Option<&Entry>, roots: &[impl AsRef<Path>]) -> bool {
    is_found(path, look(path, roots).as_ref(), entry)
}

/// As `is_at`, with what `look` has found there.
pub(crate) fn is_found(path: &Path, found: Option<&Metadata>, entry: Option<&Entry>) -> bool {
    let (Some(metadata), Some(entry)) = (found, entry) else { return entry.is_none() && found.is_none() };
    let with = |digest| Entry::new(path, metadata, digest, 0).state == entry.state;
    let hashed = || Some(*blake3::Hasher::new().update_reader(File::open(path).ok()?).ok()?.finalize().as_bytes());
    entry.is_surely_unchanged(metadata)
        || with(None)
        || (entry.digest().is_some() && with(entry.digest().copied()) && with(hashed()))
}

/// What is at a path, without following any link on the way from its root.
pub(crate) fn look(path: &Path, roots: &[impl AsRef<Path>]) -> Option<Metadata> {
    fs::symlink_metadata(path).ok().filter(|_| !is_behind_link(path, roots))
}

pub(crate) fn is_behind_link(path: &Path, roots: &[impl AsRef<Path>]) -> bool {
    let inside = roots.iter().filter_map(|root| path.strip_prefix(root).ok());
    let depth = inside.map(|rest| rest.components().count()).max().unwrap_or(0);
    path.ancestors().skip(1).take(depth).any(Path::is_symlink)
}

/// Stands for the content of a file that was not read. It stays the same when the file is moved.
pub(crate) fn outline(metadata: &Metadata) -> Digest {
    let facts = (platform::inode(metadata), metadata.len(), metadata.modified().map_or(0, nanos));
    *blake3::hash(format!("{facts:?}").as_bytes()).as_bytes()
}

pub(crate) fn nanos(time: SystemTime) -> i64 {
    time.duration_since(UNIX_EPOCH).map_or(0, |since| since.as_nanos() as i64)
}

pub(crate) fn now() -> i64 {
    nanos(SystemTime::now())
}
