//! A copy of some folders as they were when last looked at. It is on disk, so that it outlives a crash.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::ffi::OsString;
use std::fs::{self, Metadata};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use tokio_util::sync::CancellationToken;

use crate::pack::{PackWriter, Span};
use crate::platform;
use crate::records::{self, Appender};
use crate::state::{self, Digest, Entry};
use crate::watch::Watch;

/// The kind of the error for folders that hold too many files.
pub const TOO_MANY: io::ErrorKind = io::ErrorKind::OutOfMemory;
const MANIFEST: &str = "manifest";
/// A larger file is streamed.
const READ_WHOLE: u64 = 4 << 20;
/// Fewer files are not worth waking other threads for.
const PARALLEL_FROM: usize = 32;
/// A pack with less than this still in use is not carried into the next snapshot, which keeps their number low.
const WORTH_CARRYING: u64 = 1 << 20;

#[derive(Serialize, Deserialize)]
enum Note {
    Copy(Digest, i64, Span),
    Set(OsString, Option<Entry>),
    Doing(Doing),
}

/// What is under way, for the case that Majlis dies during it.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Doing {
    pub roots: Vec<OsString>,
    pub since: i64,
    /// The paths that a file tool is writing.
    pub writing: Vec<OsString>,
    pub commands_running: u32,
}

/// One path, as it was and as it is.
pub(crate) struct Difference {
    pub path: PathBuf,
    pub before: Option<Entry>,
    pub after: Option<Entry>,
}

pub(crate) struct Snapshot {
    folder: PathBuf,
    /// Keyed by the path's bytes, which compare several times faster than its components.
    entries: BTreeMap<OsString, Entry>,
    /// Files of which there is no copy, and folders that could not be looked into.
    pub uncopied: BTreeSet<PathBuf>,
    copies: Mutex<Copies>,
    manifest: Appender,
    unwritten: Vec<Note>,
    /// How many more bytes may be copied.
    pub room: u64,
    /// How many paths one look may find. Each takes memory.
    pub most_paths: u64,
}

struct Copies {
    /// By content: the pack, named for when it was begun, and the place in it.
    index: HashMap<Digest, (i64, Span)>,
    pack: i64,
    writer: PackWriter,
    unwritten: Vec<Note>,
}

impl Snapshot {
    /// Opens what is in the folder, if anything.
    pub fn open(folder: &Path, room: u64) -> io::Result<(Self, Doing)> {
        let (entries, index, doing, length) = load(folder);
        let (manifest, pack) = (Appender::open(&folder.join(MANIFEST), length)?, state::now());
        let writer = PackWriter::open(&folder.join(pack.to_string()))?;
        let copies = Mutex::new(Copies { index, pack, writer, unwritten: Vec::new() });
        Ok((
            Self {
                folder: folder.to_owned(),
                entries,
                uncopied: BTreeSet::new(),
                copies,
                manifest,
                unwritten: Vec::new(),
                room,
                most_paths: u64::MAX,
            },
            doing,
        ))
    }

    /// Takes over from an earlier snapshot the packs that are still mostly in use, by linking to them.
    pub fn inherit(&mut self, earlier: &Path) {
        let (entries, index, ..) = load(earlier);
        let digests: HashSet<_> = entries.values().filter_map(Entry::digest).collect();
        let in_use: Vec<_> = index.iter().filter(|(digest, _)| digests.contains(digest)).collect();
        let mut packs = HashMap::<i64, u64>::new();
        in_use.iter().for_each(|(_, (pack, span))| *packs.entry(*pack).or_default() += span.length);
        packs.retain(|pack, used| {
            let (from, to) = (earlier.join(pack.to_string()), self.folder.join(pack.to_string()));
            let size = fs::metadata(&from).map_or(u64::MAX, |metadata| metadata.len());
            let is_carried =
                *used >= WORTH_CARRYING.max(size / 2) && size <= self.room && fs::hard_link(from, to).is_ok();
            self.room -= if is_carried { size } else { 0 };
            is_carried
        });
        let copies = self.copies.get_mut().unwrap_or_else(PoisonError::into_inner);
        for (digest, &(pack, span)) in in_use.into_iter().filter(|(_, (pack, _))| packs.contains_key(pack)) {
            copies.index.insert(*digest, (pack, span));
            copies.unwritten.push(Note::Copy(*digest, pack, span));
        }
        for (path, entry) in
            entries.into_iter().filter(|(_, entry)| entry.digest().is_some_and(|d| copies.index.contains_key(d)))
        {
            self.unwritten.push(Note::Set(path.clone(), Some(entry.clone())));
            self.entries.insert(path, entry);
        }
    }

    pub fn has_other_names(&self, path: &Path) -> bool {
        self.entries.get(path.as_os_str()).is_some_and(|entry| entry.shared.is_some())
            || fs::symlink_metadata(path).is_ok_and(|metadata| platform::has_other_names(&metadata))
    }

    /// Looks at these paths again, and with a `watch` at all under them too. Says what differs.
    pub fn refresh(
        &mut self,
        paths: &[PathBuf],
        roots: &[PathBuf],
        watch: Option<&Watch>,
        cancel: &CancellationToken,
    ) -> io::Result<Vec<Difference>> {
        let (looked_at, mut found, mut gone) = (state::now(), Vec::new(), HashSet::new());
        let scan = Scan { watch, cancel, most: self.most_paths, seen: AtomicU64::new(0) };
        for path in paths {
            gone.extend(self.entries.contains_key(path.as_os_str()).then(|| path.clone().into_os_string()));
            if watch.is_some() {
                let start = path.join("").into_os_string();
                let under = self.entries.range(start.clone()..).map(|(known, _)| known);
                gone.extend(
                    under.take_while(|known| known.as_encoded_bytes().starts_with(start.as_encoded_bytes())).cloned(),
                );
            }
            found.extend(
                state::look(path, roots).into_iter().flat_map(|metadata| scan.all_under(path.clone(), metadata)),
            );
        }
        if scan.is_over() {
            return Err(io::Error::new(TOO_MANY, format!("more than the {} files that undo can follow", scan.most)));
        }
        found.retain(|(path, metadata)| {
            if !gone.is_empty() {
                gone.remove(path.as_os_str());
            }
            !self.entries.get(path.as_os_str()).is_some_and(|entry| entry.is_surely_unchanged(metadata))
        });
        // Where not all fits, the small files are the many.
        if found.iter().map(|(_, metadata)| metadata.len()).fold(0, u64::saturating_add) > self.room {
            found.sort_by_key(|(_, metadata)| metadata.len());
        }
        let mut room = self.room;
        let outlines: HashSet<_> =
            self.uncopied.iter().filter_map(|path| self.entries.get(path.as_os_str())?.digest().copied()).collect();
        let was_closed: HashSet<_> = self
            .uncopied
            .iter()
            .filter(|path| self.entries.get(path.as_os_str()).is_some_and(Entry::is_folder))
            .cloned()
            .collect();
        let mut fits = |metadata: &Metadata| {
            // One that was not copied keeps its outline, by which a move of it is recognised.
            let was_uncopied = !outlines.is_empty() && outlines.contains(&state::outline(metadata));
            metadata.is_file() && !was_uncopied && room.checked_sub(metadata.len()).map(|left| room = left).is_some()
        };
        let work: Vec<_> = found.into_iter().map(|(path, metadata)| (fits(&metadata), path, metadata)).collect();
        let take = |(fits, path, metadata): (bool, PathBuf, Metadata)| {
            let copied = if fits && !cancel.is_cancelled() { self.copy(&path, &metadata)? } else { None };
            let entry = Entry::new(&path, &metadata, copied.map(|(digest, _)| digest), looked_at);
            io::Result::Ok((path, Some(entry), copied.map(|(_, added)| added)))
        };
        let taken: io::Result<Vec<_>> = if work.len() < PARALLEL_FROM {
            work.into_iter().map(take).collect()
        } else {
            work.into_par_iter().map(take).collect()
        };
        if cancel.is_cancelled() {
            return Err(io::ErrorKind::Interrupted.into());
        }
        let mut differences = Vec::new();
        for (path, after, added) in taken?.into_iter().chain(gone.into_iter().map(|path| (path.into(), None, None))) {
            self.room = self.room.saturating_sub(added.unwrap_or(0));
            differences.extend(self.set(path, after, added.is_some()));
        }
        // What comes to light in a folder that was closed is not new.
        differences.retain(|difference| {
            difference.before.is_some() || !difference.path.ancestors().any(|above| was_closed.contains(above))
        });
        self.copies().writer.flush()?;
        Ok(differences)
    }

    pub fn content(&self, digest: &Digest) -> Option<impl Read + use<>> {
        let (pack, span) = *self.copies().index.get(digest)?;
        span.read(&self.folder.join(pack.to_string())).ok()
    }

    /// Writes down what has been seen. With `durably`, it also survives a power cut.
    pub fn save(&mut self, doing: &Doing, durably: bool) -> io::Result<()> {
        let copies = self.copies.get_mut().unwrap_or_else(PoisonError::into_inner);
        let mut notes = std::mem::take(&mut copies.unwritten);
        notes.extend(self.unwritten.drain(..).chain([Note::Doing(doing.clone())]));
        if durably {
            copies.writer.sync()?;
        }
        self.manifest.append(&notes)?;
        if durably { self.manifest.sync() } else { Ok(()) }
    }

    fn set(&mut self, path: PathBuf, after: Option<Entry>, is_copied: bool) -> Option<Difference> {
        if !is_copied
            && after.as_ref().is_some_and(|entry| entry.digest().is_some() || (entry.is_folder() && is_closed(&path)))
        {
            self.uncopied.insert(path.clone());
        } else {
            self.uncopied.remove(&path);
        }
        let before = match &after {
            Some(entry) => self.entries.insert(path.clone().into(), entry.clone()),
            None => self.entries.remove(path.as_os_str()),
        };
        let differs = !state::is_same(before.as_ref(), after.as_ref());
        if differs || is_copied {
            self.unwritten.push(Note::Set(path.clone().into(), after.clone()));
        }
        differs.then_some(Difference { path, before, after })
    }

    /// The file's digest, and how many bytes that added. Nothing if it cannot be read.
    fn copy(&self, path: &Path, metadata: &Metadata) -> io::Result<Option<(Digest, u64)>> {
        let size = metadata.len();
        let Ok(mut file) = platform::open_quietly(path, metadata).map(|file| file.take(size)) else { return Ok(None) };
        let (mut copies, span, digest);
        if size > READ_WHOLE {
            let known = *blake3::Hasher::new().update_reader(&mut file)?.finalize().as_bytes();
            copies = self.copies();
            if copies.index.contains_key(&known) {
                return Ok(Some((known, 0)));
            }
            file = platform::open_quietly(path, metadata)?.take(size);
            (span, digest) = copies.writer.add_from(file)?;
        } else {
            let mut bytes = vec![0; size as usize];
            let Ok(()) = file.read_exact(&mut bytes) else { return Ok(None) };
            digest = *blake3::hash(&bytes).as_bytes();
            copies = self.copies();
            if copies.index.contains_key(&digest) {
                return Ok(Some((digest, 0)));
            }
            span = copies.writer.add(&bytes)?;
        }
        let pack = copies.pack;
        copies.index.insert(digest, (pack, span));
        copies.unwritten.push(Note::Copy(digest, pack, span));
        Ok(Some((digest, span.length)))
    }

    fn copies(&self) -> std::sync::MutexGuard<'_, Copies> {
        self.copies.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

type Loaded = (BTreeMap<OsString, Entry>, HashMap<Digest, (i64, Span)>, Doing, u64);

fn load(folder: &Path) -> Loaded {
    let (notes, length) = records::read(&folder.join(MANIFEST));
    let (mut entries, mut index, mut doing) = (BTreeMap::new(), HashMap::new(), Doing::default());
    for note in notes {
        match note {
            Note::Copy(digest, pack, span) => drop(index.insert(digest, (pack, span))),
            Note::Set(path, Some(entry)) => drop(entries.insert(path, entry)),
            Note::Set(path, None) => drop(entries.remove(&path)),
            Note::Doing(latest) => doing = latest,
        }
    }
    (entries, index, doing, length)
}

struct Scan<'a> {
    watch: Option<&'a Watch>,
    cancel: &'a CancellationToken,
    most: u64,
    seen: AtomicU64,
}

impl Scan<'_> {
    fn is_over(&self) -> bool {
        self.seen.load(Relaxed) > self.most
    }

    fn all_under(&self, path: PathBuf, metadata: Metadata) -> Vec<(PathBuf, Metadata)> {
        let Some(watch) = self.watch.filter(|_| metadata.is_dir() && !self.cancel.is_cancelled() && !self.is_over())
        else {
            return vec![(path, metadata)];
        };
        watch.add(&path);
        let children = fs::read_dir(&path).into_iter().flatten().flatten();
        let children = children.filter_map(|child| Some((child.path(), child.metadata().ok()?)));
        let (folders, mut found): (Vec<_>, Vec<_>) = children.partition(|(_, metadata)| metadata.is_dir());
        self.seen.fetch_add((folders.len() + found.len()) as u64, Relaxed);
        found.par_extend(folders.into_par_iter().flat_map_iter(|(path, metadata)| self.all_under(path, metadata)));
        found.push((path, metadata));
        found
    }
}

/// Whether it is a folder that we cannot look into, but that a command could open up.
fn is_closed(folder: &Path) -> bool {
    let is_open = || {
        fs::read_dir(folder).is_ok_and(|mut entries| {
            entries.next().is_none_or(|entry| entry.and_then(|entry| entry.metadata()).is_ok())
        })
    };
    fs::symlink_metadata(folder)
        .is_ok_and(|metadata| platform::is_ours(&metadata) && platform::mode(&metadata) & 0o500 != 0o500 && !is_open())
}
