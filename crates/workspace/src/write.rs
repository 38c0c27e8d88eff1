//! Replaces a file whole or not at all, keeping its encoding, line ends and mode.

use std::io::Write;
use std::path::Path;
use std::sync::{Mutex, PoisonError};

use cap_tempfile::TempFile;
use majlis_documents::text;
use majlis_protocol::FileChange;

use crate::documents::LARGEST_DOCUMENT;
use crate::{FileError, Resolved, Stamp, diff, edit};

const LARGEST_FILE: u64 = 32 << 20;

/// Keeps another agent's write from slipping in between the check for staleness and the write.
static WRITING: Mutex<()> = Mutex::new(());

pub enum Rewrite {
    Whole(String),
    Replace { old: String, new: String, all: bool },
}

/// How much of a document or picture is made anew.
#[derive(Clone, Copy, PartialEq)]
pub enum Remake {
    Whole,
    Part,
}

/// What a writer has been shown of a file.
#[derive(Clone)]
pub struct Seen {
    pub stamp: Stamp,
    /// The first character that it has not read. Replacing the whole file would lose that unseen.
    pub unread_from: Option<u64>,
}

pub struct Written {
    pub change: FileChange,
    pub stamp: Stamp,

    /// How many places were replaced.
    pub places: usize,
}

impl Resolved {
    /// The text of a file that is small enough to be rewritten.
    pub fn whole_text(&self) -> Result<String, FileError> {
        Ok(text::decode(&self.bytes(LARGEST_FILE)?).into_owned())
    }

    /// `known` is the content that the writer last saw. A file that exists must still have it.
    pub fn rewrite(&self, rewrite: Rewrite, known: Option<&Seen>) -> Result<Written, FileError> {
        let _writing = WRITING.lock().unwrap_or_else(PoisonError::into_inner);
        let path = || self.shown.clone();
        let before = self.absolute().exists().then(|| self.bytes(LARGEST_FILE)).transpose()?;
        let bytes = before.as_deref().unwrap_or_default();
        let format = text::format_of(bytes).map_err(self.failed())?;
        let old_text = format.decode(bytes);
        match (&before, known) {
            (Some(_), _) if text::is_binary(&old_text) => return Err(FileError::NotText(path())),
            (Some(_), None) => return Err(FileError::Unread(path())),
            (Some(_), Some(known)) if known.stamp == Stamp::of_text(&old_text).rendered() => {
                if matches!(rewrite, Rewrite::Whole(_)) {
                    return Err(FileError::OnlyRendered(path()));
                }
            }
            (Some(_), Some(known)) if known.stamp != Stamp::of_text(&old_text) => return Err(FileError::Stale(path())),
            (Some(_), Some(Seen { unread_from: Some(start), .. })) if matches!(rewrite, Rewrite::Whole(_)) => {
                return Err(FileError::PartlyRead { path: path(), start: *start });
            }
            _ => {}
        }
        let lossy = || FileError::Lossy { path: path(), encoding: format };
        let (new_text, places) = match rewrite {
            Rewrite::Whole(text) => (edit::with_line_ends_of(&old_text, text), 1),
            // What lies outside the edit must come back byte for byte.
            Rewrite::Replace { .. } if format.encode(&old_text).as_deref() != Some(bytes) => return Err(lossy()),
            Rewrite::Replace { old, new, all } => edit::replace(&old_text, &old, &new, all)?,
        };
        let new_bytes = format.encode(&new_text).ok_or_else(lossy)?;
        self.replace_with(&new_bytes)?;
        let change = diff::change(path(), before.is_some().then_some(&old_text), &new_text);
        // The stamp is of what a read would give, and the guess at the encoding may differ now.
        let as_read = text::format_of(&new_bytes[..]).map_err(self.failed())?.decode(&new_bytes);
        Ok(Written { change, stamp: Stamp::of_text(&as_read), places })
    }

    /// As `rewrite`, for bytes. `make` is given the old ones, which are none for a new file.
    pub fn remake<T>(
        &self,
        extent: Remake,
        known: Option<&Seen>,
        make: impl FnOnce(&[u8]) -> Result<(Vec<u8>, T), FileError>,
    ) -> Result<(Written, T), FileError> {
        let _writing = WRITING.lock().unwrap_or_else(PoisonError::into_inner);
        let (path, before) =
            (self.shown.clone(), self.absolute().exists().then(|| self.bytes(LARGEST_DOCUMENT)).transpose()?);
        // A web page was read as text, whatever its encoding.
        let is_current = |stamp: &Stamp, bytes: &[u8]| {
            *stamp == Stamp::of_bytes(bytes) || {
                let as_text = Stamp::of_text(&text::decode(bytes));
                *stamp == as_text || *stamp == as_text.rendered()
            }
        };
        match (&before, known) {
            (None, _) if extent == Remake::Part => return Err(FileError::Missing { path, similar: Vec::new() }),
            (Some(_), None) => return Err(FileError::Unread(path)),
            (Some(bytes), Some(known)) if !is_current(&known.stamp, bytes) => return Err(FileError::Stale(path)),
            (Some(_), Some(Seen { unread_from: Some(start), .. })) if extent == Remake::Whole => {
                return Err(FileError::PartlyRead { path, start: *start });
            }
            _ => {}
        }
        let (bytes, outcome) = make(before.as_deref().unwrap_or_default())?;
        self.replace_with(&bytes)?;
        let change = FileChange { path, created: before.is_none(), ..FileChange::default() };
        Ok((Written { change, stamp: Stamp::of_bytes(&bytes), places: 1 }, outcome))
    }

    /// Makes a file that must not exist yet.
    pub fn create(&self, bytes: &[u8]) -> Result<(), FileError> {
        let _writing = WRITING.lock().unwrap_or_else(PoisonError::into_inner);
        self.must_be_new().and_then(|()| self.replace_with(bytes))
    }

    /// Makes it hold these bytes with these permissions whatever it held, or with none deletes it.
    pub fn set(&self, content: Option<(Vec<u8>, std::fs::Permissions)>) -> Result<(), FileError> {
        let _writing = WRITING.lock().unwrap_or_else(PoisonError::into_inner);
        match content {
            Some((bytes, permissions)) => {
                self.replace_with(&bytes)?;
                self.within(|base, path| base.open(path)?.into_std().set_permissions(permissions.clone()))
            }
            None if self.absolute().exists() => self.within(|base, path| base.remove_file(path)),
            None => Ok(()),
        }
    }

    pub fn must_be_new(&self) -> Result<(), FileError> {
        if self.absolute().exists() { Err(FileError::Exists(self.shown.clone())) } else { Ok(()) }
    }

    fn replace_with(&self, bytes: &[u8]) -> Result<(), FileError> {
        let old = self.within(|base, path| base.open(path)?.into_std().metadata()).ok();
        if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
            return Err(FileError::ReadOnly(self.shown.clone()));
        }
        self.within(|base, path| {
            let parent = Path::new(".").join(path.parent().unwrap_or(path));
            base.create_dir_all(&parent)?;
            let folder = base.open_dir(parent)?;
            let mut file = TempFile::new(&folder)?;
            if let Some(old) = old {
                #[cfg(unix)]
                {
                    use std::os::unix::fs::{MetadataExt, fchown};
                    // Only root may give a file away. For anyone else it is theirs already, or becomes so.
                    let _ = fchown(file.as_file(), Some(old.uid()), Some(old.gid()));
                }
                file.as_file().set_permissions(cap_std::fs::Permissions::from_std(old.permissions()))?;
            }
            file.write_all(bytes)?;
            file.as_file().sync_all()?;
            file.replace(path.file_name().unwrap_or_default())
        })
    }
}
