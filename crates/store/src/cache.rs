use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::files;

/// What can be fetched again, so failing to keep it is no error. The folder's name is the format's version.
pub struct FileCache(PathBuf);

impl FileCache {
    pub fn new(home: &Path) -> Self {
        Self(home.join("cache/v1"))
    }

    /// The text, and its age.
    pub fn get(&self, name: &str) -> Option<(String, Duration)> {
        let path = self.0.join(name);
        let age = fs::metadata(&path).ok()?.modified().ok()?.elapsed().unwrap_or(Duration::MAX);
        Some((fs::read_to_string(path).ok()?, age))
    }

    pub fn forget(&self, name: &str) {
        let _ = fs::remove_file(self.0.join(name));
    }

    pub fn put(&self, name: &str, text: &str) {
        let _ = files::create_private_dir(&self.0).and_then(|()| files::replace(&self.0.join(name), text));
    }
}
