//! Makes paths hold given entries again.

use std::collections::{BTreeMap, HashMap};
use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::{Duration, UNIX_EPOCH};

use crate::platform;
use crate::state::{self, Digest, Entry, State};

const OWNER_MAY_WRITE: u32 = 0o700;

/// `targets` is sorted by path. `set_aside` holds files to move into place, of which there is no copy.
/// Returns the paths that could not be changed, and why.
pub(crate) fn restore<R: Read>(
    targets: &[(&Path, Option<&Entry>)],
    roots: &[PathBuf],
    set_aside: &HashMap<Digest, PathBuf>,
    content: impl Fn(&Digest) -> Option<R>,
) -> BTreeMap<PathBuf, io::Error> {
    let mut failures = BTreeMap::new();
    let mut attempt =
        |path: &Path, outcome: io::Result<()>| failures.extend(outcome.err().map(|cause| (path.to_owned(), cause)));
    // A folder that was made read-only is opened up, and gets its mode last.
    let mut modes = BTreeMap::new();
    for folder in targets
        .iter()
        .filter_map(|(path, _)| path.parent())
        .filter(|folder| roots.iter().any(|root| folder.starts_with(root)))
    {
        let mode =
            state::look(folder, roots).filter(|metadata| metadata.is_dir()).map(|metadata| platform::mode(&metadata));
        if let Some(mode) = mode.filter(|mode| mode & OWNER_MAY_WRITE != OWNER_MAY_WRITE) {
            modes.extend(platform::set_mode(folder, mode | OWNER_MAY_WRITE).ok().map(|()| (folder, mode)));
        }
    }
    for (path, target) in targets.iter().rev() {
        match state::look(path, roots).map(|metadata| metadata.is_dir()) {
            Some(true) if !target.is_some_and(Entry::is_folder) => {
                attempt(path, fs::remove_dir(path).map(|()| _ = modes.remove(path)))
            }
            Some(false) if target.is_none_or(|entry| entry.digest().is_none()) => attempt(path, fs::remove_file(path)),
            _ => {}
        }
    }
    let mut first_names = HashMap::new();
    for (path, entry) in targets.iter().filter_map(|(path, entry)| Some((*path, (*entry)?))) {
        let made = make_parents(path, roots).and_then(|()| match &entry.state {
            State::Folder { mode } => {
                if !state::look(path, roots).is_some_and(|metadata| metadata.is_dir()) {
                    fs::create_dir(path)?;
                }
                modes.insert(path, *mode);
                Ok(())
            }
            State::File { mode, digest, .. } if set_aside.contains_key(digest) => {
                fs::rename(&set_aside[digest], path).and_then(|()| platform::set_mode(path, *mode))
            }
            State::File { mode, size, digest } => {
                // Names of one file become names of one file again.
                if let Some(first) = entry
                    .shared
                    .map(|inode| *first_names.entry((inode, digest, mode)).or_insert(path))
                    .filter(|first| *first != path)
                {
                    let _ = fs::remove_file(path);
                    return fs::hard_link(first, path);
                }
                write(path, content(digest).ok_or(io::ErrorKind::NotFound)?, *size, *mode, entry.modified)
            }
            State::Link { target } => platform::symlink(target, path),
            State::Special => Err(io::ErrorKind::Unsupported.into()),
        });
        attempt(path, made);
    }
    modes.into_iter().rev().for_each(|(folder, mode)| attempt(folder, platform::set_mode(folder, mode)));
    failures
}

/// Moves a file to where nothing is, which keeps all about it that a copy would lose.
pub(crate) fn move_file(from: &Path, to: &Path, roots: &[PathBuf]) -> io::Result<()> {
    make_parents(to, roots)?;
    if to.symlink_metadata().is_ok() { Err(io::ErrorKind::AlreadyExists.into()) } else { fs::rename(from, to) }
}

/// Never through a link, which could lead out of the roots.
fn make_parents(path: &Path, roots: &[PathBuf]) -> io::Result<()> {
    if state::is_behind_link(path, roots) {
        return Err(io::Error::other("a folder on the way to it is now a link"));
    }
    fs::create_dir_all(path.parent().unwrap_or(path))
}

fn write(path: &Path, mut content: impl Read, size: u64, mode: u32, modified: i64) -> io::Result<()> {
    let mut file = tempfile::NamedTempFile::new_in(path.parent().unwrap_or(path))?;
    if io::copy(&mut content, file.as_file_mut())? != size {
        return Err(io::Error::other("its copy is damaged"));
    }
    file.as_file().set_modified(UNIX_EPOCH + Duration::from_nanos(modified.unsigned_abs()))?;
    platform::set_mode(file.path(), mode)?;
    file.persist(path).map(drop).map_err(|failure| failure.error)
}
