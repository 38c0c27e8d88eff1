//! The record of one run's changes, and the contents that they replaced.

use std::collections::HashMap;
use std::ffi::{OsStr, OsString};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use majlis_protocol::{RoomId, RunId};
use serde::{Deserialize, Serialize};

use crate::Archive;
use crate::pack::{PackWriter, Span};
use crate::records::{self, Appender, any_path};
use crate::state::{Digest, Entry, is_same};

pub(crate) const LOG: &str = "log";
pub(crate) const KEPT: &str = "kept";

#[derive(Serialize, Deserialize)]
enum Record {
    Roots(Vec<OsString>),
    Kept(Digest, Span),
    Change(Box<Change>),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Change {
    #[serde(with = "any_path")]
    pub path: PathBuf,
    pub before: Option<Entry>,
    pub after: Option<Entry>,
    /// When the operation began and ended.
    pub(crate) during: (i64, i64),
    pub(crate) blame: Blame,
}

/// How surely a change is the run's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Blame {
    /// A file tool made it.
    Known,
    /// It happened while a command ran.
    Likely,
    Unsure,
}

pub struct History {
    pub(crate) folder: PathBuf,
    /// The workspace, then the writable grants.
    pub(crate) roots: Vec<PathBuf>,
    pub(crate) changes: Vec<Change>,
    kept: HashMap<Digest, Span>,
    length: u64,
    /// Opened at the first change, so that a run which only reads leaves nothing.
    writers: Option<(Appender, PackWriter)>,
}

impl Archive {
    pub fn history(&self, room: &RoomId, run: &RunId) -> History {
        History::open(self.run_folder(room, run))
    }
}

impl History {
    pub(crate) fn open(folder: PathBuf) -> Self {
        let (records, length) = records::read(&folder.join(LOG));
        let mut history =
            Self { folder, roots: Vec::new(), changes: Vec::new(), kept: HashMap::new(), length, writers: None };
        records.into_iter().for_each(|record| history.apply(record));
        history
    }

    /// One change for each path that ended up different. Where someone else changed a path between
    /// two of the run's changes, it goes back only as far as their version.
    pub fn net(&self) -> Vec<Change> {
        net(&self.changes)
    }

    /// A file's content, if it is kept and no larger than `limit`.
    pub fn content(&self, entry: &Entry, limit: u64) -> Option<Vec<u8>> {
        self.kept.get(entry.digest()?).filter(|span| span.length <= limit)?;
        let mut bytes = Vec::new();
        self.reader(entry.digest()?)?.read_to_end(&mut bytes).ok().map(|_| bytes)
    }

    pub fn show(&self, path: &Path) -> String {
        show(&self.roots, path)
    }

    /// Whether the path is again as it was before the change.
    pub fn is_undone(&self, change: &Change) -> bool {
        crate::state::is_at(&change.path, change.before.as_ref(), &self.roots)
    }

    pub fn is_pruned(&self) -> bool {
        !self.kept.is_empty() && !self.folder.join(KEPT).exists()
    }

    pub(crate) fn has(&self, digest: &Digest) -> bool {
        self.kept.contains_key(digest)
    }

    pub(crate) fn reader(&self, digest: &Digest) -> Option<impl Read + use<>> {
        self.kept.get(digest)?.read(&self.folder.join(KEPT)).ok()
    }

    /// Keeps the contents first, so that no record names what is not there.
    pub(crate) fn add<R: Read>(
        &mut self,
        roots: &[PathBuf],
        contents: impl IntoIterator<Item = (Digest, R)>,
        changes: Vec<Change>,
    ) -> io::Result<()> {
        let (log, pack) = match &mut self.writers {
            Some(writers) => writers,
            unopened => unopened.insert((
                Appender::open(&self.folder.join(LOG), self.length)?,
                PackWriter::open(&self.folder.join(KEPT))?,
            )),
        };
        let mut records = Vec::new();
        if roots.iter().any(|root| !self.roots.contains(root)) {
            records.push(Record::Roots(roots.iter().map(Into::into).collect()));
        }
        let mut added = std::collections::HashSet::new();
        for (digest, content) in
            contents.into_iter().filter(|(digest, _)| !self.kept.contains_key(digest) && added.insert(*digest))
        {
            records.push(Record::Kept(digest, pack.add_from(content)?.0));
        }
        records.extend(changes.into_iter().map(|change| Record::Change(Box::new(change))));
        pack.flush()?;
        log.append(&records)?;
        records.into_iter().for_each(|record| self.apply(record));
        Ok(())
    }

    pub(crate) fn sync(&mut self) -> io::Result<()> {
        self.writers.iter_mut().try_for_each(|(log, pack)| pack.sync().and_then(|()| log.sync()))
    }

    fn apply(&mut self, record: Record) {
        match record {
            Record::Roots(roots) => {
                let new: Vec<_> =
                    roots.into_iter().map(PathBuf::from).filter(|root| !self.roots.contains(root)).collect();
                self.roots.extend(new);
            }
            Record::Kept(digest, span) => drop(self.kept.insert(digest, span)),
            Record::Change(change) => self.changes.push(*change),
        }
    }
}

pub(crate) fn net(changes: &[Change]) -> Vec<Change> {
    let mut by_path = HashMap::<&OsStr, (&Change, &Change, Blame)>::with_capacity(changes.len());
    for change in changes {
        let so_far = by_path.get_mut(change.path.as_os_str());
        match so_far.filter(|(_, last, _)| is_same(last.after.as_ref(), change.before.as_ref())) {
            Some((_, last, blame)) => (*last, *blame) = (change, change.blame.max(*blame)),
            None => drop(by_path.insert(change.path.as_os_str(), (change, change, change.blame))),
        }
    }
    let differs = |(first, last, _): &(&Change, &Change, _)| !is_same(first.before.as_ref(), last.after.as_ref());
    let mut spans: Vec<_> = by_path.into_values().filter(differs).collect();
    // This is the order of paths, in bytes, which compare several times faster than components.
    let separated = |byte: &u8| if std::path::is_separator(char::from(*byte)) { 0 } else { *byte };
    spans.sort_by_cached_key(|(first, ..)| {
        Vec::from_iter(first.path.as_os_str().as_encoded_bytes().iter().map(separated))
    });
    let join = |(first, last, blame): (&Change, &Change, Blame)| Change {
        path: first.path.clone(),
        before: first.before.clone(),
        after: last.after.clone(),
        during: (first.during.0, last.during.1),
        blame,
    };
    spans.into_iter().map(join).collect()
}

/// Relative to the workspace, or absolute in a granted folder.
pub(crate) fn show(roots: &[PathBuf], path: &Path) -> String {
    match roots.first().and_then(|root| path.strip_prefix(root).ok()) {
        Some(relative) if relative.as_os_str().is_empty() => ".".into(),
        Some(relative) => relative.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/"),
        None => path.to_string_lossy().into_owned(),
    }
}
