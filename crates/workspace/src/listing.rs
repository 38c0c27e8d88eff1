use std::collections::BTreeMap;
use std::path::Path;
use std::time::SystemTime;

use majlis_protocol::{FolderEntry, FolderKind, FolderListing};

use crate::{FileError, Resolved};

const FEWEST_MIXED: usize = 30;
const FILES_TO_JUDGE_BY: usize = 500;

pub struct Stat {
    pub is_folder: bool,
    pub bytes: u64,
    pub modified: Option<SystemTime>,
}

impl Resolved {
    pub fn stat(&self) -> Result<Stat, FileError> {
        let metadata = self.within(|base, path| base.metadata(path))?;
        Ok(Stat {
            is_folder: metadata.is_dir(),
            bytes: metadata.len(),
            modified: metadata.modified().ok().map(|t| t.into_std()),
        })
    }

    pub fn list(&self, limit: usize) -> Result<FolderListing, FileError> {
        let mut found: Vec<_> = self.within(|base, path| base.read_dir(path)?.collect::<std::io::Result<_>>())?;
        let is_folder = |entry: &cap_std::fs::DirEntry| entry.file_type().is_ok_and(|kind| kind.is_dir());
        found.sort_by_cached_key(|entry| (!is_folder(entry), entry.file_name().to_string_lossy().to_lowercase()));
        let entries = found.iter().take(limit).map(|entry| {
            let name = entry.file_name().to_string_lossy().into_owned();
            let path = if self.shown == "." { name.clone() } else { format!("{}/{name}", self.shown) };
            FolderEntry {
                name,
                path,
                is_folder: is_folder(entry),
                bytes: entry.metadata().map_or(0, |metadata| metadata.len()),
            }
        });
        Ok(FolderListing { entries: entries.collect(), omitted: found.len().saturating_sub(limit) as u64 })
    }
}

/// What most of a folder's files are.
pub fn folder_kind(folder: &Path) -> FolderKind {
    let mut counts = BTreeMap::<FolderKind, usize>::new();
    let entries = ignore::WalkBuilder::new(folder).max_depth(Some(3)).build().flatten().take(FILES_TO_JUDGE_BY);
    for entry in entries.filter(|entry| entry.file_type().is_some_and(|kind| kind.is_file())) {
        let kind = match entry.path().extension().unwrap_or_default().to_string_lossy().to_lowercase().as_str() {
            "csv" | "tsv" | "xlsx" | "xls" | "ods" => FolderKind::Tables,
            "png" | "jpg" | "jpeg" | "gif" | "webp" | "heic" => FolderKind::Pictures,
            "py" | "js" | "ts" | "tsx" | "rs" | "go" | "java" | "c" | "cpp" | "cs" | "rb" | "php" | "sh" => {
                FolderKind::Code
            }
            _ => FolderKind::Documents,
        };
        *counts.entry(kind).or_default() += 1;
    }
    let total: usize = counts.values().sum();
    match counts.into_iter().max_by_key(|(_, count)| *count) {
        Some((kind, count)) if kind != FolderKind::Code && total >= FEWEST_MIXED && count * 2 < total => {
            FolderKind::Mixed
        }
        commonest => commonest.map_or(FolderKind::Empty, |(kind, _)| kind),
    }
}
