//! Searches names and contents in-process, on every core.

mod contents;
mod names;
mod opener;

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

use ignore::{DirEntry, WalkBuilder, WalkState};
use tokio_util::sync::CancellationToken;

use crate::Workspace;

/// The first matches by path, so that the same search gives the same result.
#[derive(Debug, Default)]
pub struct Found {
    pub by_path: BTreeMap<String, Vec<String>>,
    pub files_searched: u64,
    pub files_matched: u64,
    pub matches: u64,
    /// Files and folders that could not be read.
    pub unreadable: u64,
    /// Files that are not text.
    pub binary: u64,
    /// Pages that are pictures.
    pub scans: u64,
}

/// What a search made of one file.
enum Visit {
    Ignored,
    Unreadable,
    Binary,
    NoMatch,
    Matched { count: u64, lines: Vec<String> },
}

fn is_in_repository(path: &Path) -> bool {
    path.ancestors().any(|folder| folder.join(".git").exists())
}

impl Workspace {
    /// Visits each file under `from`, without following links. What a repository ignores is mostly
    /// noise, so it is searched only when all else gave nothing.
    fn search<V>(&self, from: &Path, limit: usize, cancel: &CancellationToken, visitor: impl Fn() -> V) -> Found
    where
        V: FnMut(&DirEntry) -> Visit + Send,
    {
        let in_repository = is_in_repository(from);
        let found = self.walk_files(from, in_repository, limit, cancel, &visitor);
        if in_repository && found.matches == 0 { self.walk_files(from, false, limit, cancel, &visitor) } else { found }
    }

    fn walk_files<V>(
        &self,
        from: &Path,
        skips_ignored: bool,
        limit: usize,
        cancel: &CancellationToken,
        visitor: impl Fn() -> V,
    ) -> Found
    where
        V: FnMut(&DirEntry) -> Visit + Send,
    {
        let (found, searched) = (Mutex::new(Found::default()), AtomicU64::new(0));
        let mut walker = WalkBuilder::new(from);
        walker.standard_filters(false).git_ignore(skips_ignored).parents(skips_ignored);
        walker.filter_entry(|entry| entry.file_name() != ".git").build_parallel().run(|| {
            let (mut visit, found, searched) = (visitor(), &found, &searched);
            Box::new(move |entry| {
                let outcome = match &entry {
                    Ok(entry) if entry.file_type().is_some_and(|kind| !kind.is_dir()) => visit(entry),
                    Ok(_) => Visit::Ignored,
                    Err(_) => Visit::Unreadable,
                };
                searched.fetch_add(matches!(outcome, Visit::NoMatch | Visit::Matched { .. }).into(), Relaxed);
                let found = || found.lock().unwrap_or_else(PoisonError::into_inner);
                match (outcome, entry) {
                    (Visit::Unreadable, _) => found().unreadable += 1,
                    (Visit::Binary, _) => found().binary += 1,
                    (Visit::Matched { count, lines }, Ok(entry)) => {
                        found().add(self.show(entry.path()), count, lines, limit)
                    }
                    _ => {}
                }
                if cancel.is_cancelled() { WalkState::Quit } else { WalkState::Continue }
            })
        });
        Found { files_searched: searched.into_inner(), ..found.into_inner().unwrap_or_else(PoisonError::into_inner) }
    }
}

impl Found {
    fn add(&mut self, path: String, count: u64, lines: Vec<String>, limit: usize) {
        self.files_matched += 1;
        self.matches += count;
        self.by_path.insert(path, lines);
        if self.by_path.len() > limit {
            self.by_path.pop_last();
        }
    }
}
