//! Opens many files, mostly a folder's at a time.

use std::ffi::OsString;
use std::fs::File;
use std::io;
use std::path::Path;

use cap_std::ambient_authority;
use cap_std::fs::{Dir, OpenOptions};

/// It keeps the last folder open, since walking a file's whole path takes a fifth of the time of searching it.
#[derive(Default)]
pub(super) struct Opener(Option<Folder>);

struct Folder {
    path: OsString,
    handle: Dir,
    /// Leaving the time of last access alone saves a write for each file, but only a file's owner may.
    is_quiet: bool,
}

impl Opener {
    pub fn open(&mut self, path: &Path) -> io::Result<File> {
        let (above, name) = path.parent().zip(path.file_name()).ok_or(io::ErrorKind::InvalidInput)?;
        let folder = match &mut self.0 {
            Some(folder) if folder.path == above.as_os_str() => folder,
            last => {
                let handle = Dir::open_ambient_dir(above, ambient_authority())?;
                last.insert(Folder { path: above.into(), handle, is_quiet: cfg!(target_os = "linux") })
            }
        };
        if folder.is_quiet {
            let mut options = OpenOptions::new();
            #[cfg(target_os = "linux")]
            cap_std::fs::OpenOptionsExt::custom_flags(&mut options, libc::O_NOATIME);
            match folder.handle.open_with(name, options.read(true)) {
                Ok(file) => return Ok(file.into_std()),
                Err(_) => folder.is_quiet = false,
            }
        }
        folder.handle.open(name).map(cap_std::fs::File::into_std)
    }
}
