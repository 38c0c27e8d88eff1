//! What an update would change.

use std::path::Path;

use git2::Repository;
use majlis_protocol::{Package, PackageChanges, PathChange};

use crate::git::{self, COMMITS_KEPT};

const FILES_SHOWN: usize = 200;

/// An installed clone that has been damaged counts as empty, so that an update mends it.
pub(super) fn between(before: &Package, old: &Path, new: &Path) -> Result<PackageChanges, git2::Error> {
    let repository = Repository::open(new)?;
    let old = Repository::open(old).and_then(|old| git::files(&old)).unwrap_or_default();
    let new = git::files(&repository)?;
    let removed = old.keys().filter(|path| !new.contains_key(*path)).map(|path| (path.clone(), PathChange::Removed));
    let others = new
        .iter()
        .filter(|(path, file)| old.get(*path) != Some(file))
        .map(|(path, _)| (path.clone(), if old.contains_key(path) { PathChange::Changed } else { PathChange::Added }));
    let mut files: Vec<_> = others.chain(removed).collect();
    files.sort_by(|a, b| a.0.cmp(&b.0));
    let count = files.len() as u32;
    files.truncate(FILES_SHOWN);

    let history = std::iter::successors(Some(repository.head()?.peel_to_commit()?), |commit| commit.parent(0).ok());
    let commits = history.take_while(|commit| commit.id().to_string() != before.commit).take(COMMITS_KEPT);
    let commits =
        commits.map(|commit| String::from_utf8_lossy(commit.summary_bytes().unwrap_or_default()).into_owned());
    Ok(PackageChanges { before: before.clone(), commits: commits.collect(), files, count })
}
