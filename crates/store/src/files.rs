//! Small files in the data folder: private, replaced whole, and locked between processes.

use std::fs::{self, File, TryLockError};
use std::io::{ErrorKind, Write};
use std::path::Path;

use majlis_protocol::Problem;

pub(crate) fn create_private_dir(path: &Path) -> Result<(), Problem> {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(path).map_err(|cause| failed(path, cause))
}

pub(crate) fn read_if_present(path: &Path) -> std::io::Result<Option<String>> {
    match fs::read_to_string(path) {
        Err(cause) if cause.kind() == ErrorKind::NotFound => Ok(None),
        other => other.map(Some),
    }
}

/// Leaves the whole old file or the whole new one, readable by its owner alone.
pub fn replace(path: &Path, contents: impl AsRef<[u8]>) -> Result<(), Problem> {
    let write = || {
        let mut file = tempfile::NamedTempFile::new_in(path.parent().unwrap_or(path))?;
        file.write_all(contents.as_ref())?;
        file.as_file().sync_all()?;
        file.persist(path).map(drop).map_err(|failure| failure.error)
    };
    write().map_err(|cause| failed(path, cause))
}

pub(crate) fn failed(path: &Path, cause: impl std::fmt::Display) -> Problem {
    Problem::storage(format_args!("{}: {cause}", path.display()))
}

/// Held until it is dropped or its process dies.
pub struct FileLock(File);

impl FileLock {
    pub fn wait(home: &Path, name: &str) -> Result<Self, Problem> {
        let file = Self::open(home, name)?;
        file.lock().map_err(Problem::storage)?;
        Ok(Self(file))
    }

    pub fn try_take(home: &Path, name: &str) -> Result<Option<Self>, Problem> {
        let file = Self::open(home, name)?;
        match file.try_lock() {
            Ok(()) => Ok(Some(Self(file))),
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(cause)) => Err(Problem::storage(cause)),
        }
    }

    pub(crate) fn remove(home: &Path, name: &str) {
        // An empty file left behind does no harm.
        let _ = fs::remove_file(home.join("locks").join(name));
    }

    fn open(home: &Path, name: &str) -> Result<File, Problem> {
        let folder = home.join("locks");
        create_private_dir(&folder)?;
        let path = folder.join(name);
        File::options().create(true).append(true).open(&path).map_err(|cause| failed(&path, cause))
    }
}

impl Drop for FileLock {
    fn drop(&mut self) {
        // Closing is not enough while a child that is being started shares the descriptor.
        let _ = self.0.unlock();
    }
}
