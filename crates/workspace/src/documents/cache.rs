//! Extracted text, by the hash of the bytes that gave it. It can be made again, so failing to keep it is no error.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use majlis_extract::{Extracted, Format};

const LARGEST_CACHE: u64 = 512 << 20;
/// The folder is added up once for each this many bytes that are put in it.
const PRUNE_EVERY: u64 = 64 << 20;

pub(super) struct Cache {
    folder: PathBuf,
    until_pruning: AtomicU64,
}

impl Cache {
    pub fn new(data: &Path) -> Self {
        Self { folder: data.join("cache/v1/text"), until_pruning: 0.into() }
    }

    /// A new version of Majlis may read the same bytes better.
    pub fn key(name: &str, bytes: &[u8]) -> String {
        let format = Format::of_name(name).map(|format| format!("{format:?}")).unwrap_or_default();
        format!("{}-{:032x}-{format}", env!("CARGO_PKG_VERSION"), xxhash_rust::xxh3::xxh3_128(bytes))
    }

    pub fn get(&self, key: &str) -> Option<Extracted> {
        postcard::from_bytes(&fs::read(self.folder.join(key)).ok()?).ok()
    }

    pub fn put(&self, key: &str, bytes: &[u8]) {
        let write = || {
            let mut builder = fs::DirBuilder::new();
            #[cfg(unix)]
            std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
            builder.recursive(true).create(&self.folder)?;
            let mut file = tempfile::NamedTempFile::new_in(&self.folder)?;
            file.write_all(bytes)?;
            file.persist(self.folder.join(key)).map_err(|failure| failure.error)
        };
        let take = |left: u64| left.checked_sub(bytes.len() as u64);
        if self.until_pruning.fetch_update(Relaxed, Relaxed, take).is_err() {
            self.until_pruning.store(PRUNE_EVERY, Relaxed);
            self.prune();
        }
        let _ = write();
    }

    pub fn clear(&self) {
        let _ = fs::remove_dir_all(&self.folder);
    }

    /// The oldest go first.
    fn prune(&self) {
        let entries = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let mut files: Vec<_> = entries.filter_map(|entry| Some((entry.metadata().ok()?, entry.path()))).collect();
        files.sort_by_key(|(metadata, _)| std::cmp::Reverse(metadata.modified().ok()));
        let mut kept = 0;
        for (metadata, path) in files {
            kept += metadata.len();
            if kept > LARGEST_CACHE {
                let _ = fs::remove_file(path);
            }
        }
    }
}
