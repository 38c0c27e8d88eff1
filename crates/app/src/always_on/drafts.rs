//! A draft's private copy of a folder, and what accepting it changes in the real one.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use majlis_protocol::{JobState, Member, MessageId, Problem, RoomId, Said, Terms};
use majlis_workspace::Stamp;
use serde::{Deserialize, Serialize};

use crate::{App, blocking};

const VERSION: u32 = 1;
const MANIFEST: &str = "manifest.json";
const MOST_FILES: usize = 20_000;
const MOST_MB: u64 = 500;

/// What the real folder held when it was copied.
#[derive(Serialize, Deserialize)]
struct Manifest {
    version: u32,
    folder: PathBuf,
    stamps: BTreeMap<String, String>,
}

/// Each path, with the file that is to take its place, or none to delete it.
type Changes = Vec<(String, Option<PathBuf>)>;

impl App {
    pub(super) async fn copy_for_draft(&self, job: &RoomId, folder: PathBuf) -> Result<PathBuf, Problem> {
        let place = self.drafts().join(&job.0);
        blocking(move || {
            let copy = place.join("copy");
            let _ = fs::remove_dir_all(&place);
            fs::create_dir_all(&copy).map_err(|cause| Problem::file(&copy, cause))?;
            for path in files_in(&folder)? {
                let to = copy.join(&path);
                let copied =
                    to.parent().map(fs::create_dir_all).transpose().and_then(|_| fs::copy(folder.join(&path), to));
                copied.map_err(|cause| Problem::file(folder.join(path), cause))?;
            }
            let manifest = serde_json::to_string(&Manifest { version: VERSION, stamps: stamps(&copy)?, folder });
            majlis_store::replace_file(&place.join(MANIFEST), &manifest.map_err(Problem::storage)?).map(|()| copy)
        })
        .await
    }

    /// A run of its own makes the changes, so that they can be undone.
    pub(crate) async fn accept(&self, job: &RoomId) -> Result<(), Problem> {
        let record = self.always_on.job(job).await?;
        if record.job.state != JobState::Offered {
            return Err(Problem::file(&job.0, "it is not a draft that is on offer"));
        }
        let (Manifest { folder, stamps, .. }, changes) = self.changes_of(job).await?;
        let differs = |path: &&String| stamp(&folder.join(path)).ok().as_ref() != stamps.get(*path);
        let paths: Vec<_> = changes.iter().map(|(path, _)| path).filter(differs).cloned().collect();
        if !paths.is_empty() {
            return Err(Problem::DraftOutdated { paths });
        }
        self.store.adopt_draft(record.number, &folder.to_string_lossy()).await?;
        let terms = Terms { applies_draft: true, ..Terms::default() };
        let said = Said { text: "Apply the draft.".into(), terms: Some(terms), ..Said::default() };
        self.bus.deliver(job, MessageId::generate(), Member::User, self.settled(job, said).await?, self).await.map(drop)
    }

    pub(crate) async fn accepted_changes(&self, job: &RoomId) -> Result<Changes, Problem> {
        Ok(self.changes_of(job).await?.1)
    }

    pub(crate) async fn remove_stale_copies(&self) -> Result<(), Problem> {
        let (open, drafts) = (self.store.open_jobs().await?, self.drafts());
        blocking(move || {
            let mut copies = fs::read_dir(drafts).into_iter().flatten().flatten();
            let is_needed = |copy: &fs::DirEntry| open.iter().any(|record| copy.file_name() == *record.job.id.0);
            copies
                .try_for_each(|copy| if is_needed(&copy) { Ok(()) } else { fs::remove_dir_all(copy.path()) })
                .map_err(Problem::storage)
        })
        .await
    }

    async fn changes_of(&self, job: &RoomId) -> Result<(Manifest, Changes), Problem> {
        let place = self.drafts().join(&job.0);
        blocking(move || {
            let json = fs::read(place.join(MANIFEST)).map_err(|cause| Problem::file(&place, cause))?;
            let manifest: Manifest = serde_json::from_slice(&json).map_err(Problem::storage)?;
            let (copy, before) = (place.join("copy"), &manifest.stamps);
            let now = stamps(&copy)?;
            let written = now.iter().filter(|(path, stamp)| before.get(*path) != Some(stamp));
            let deleted = before.keys().filter(|path| !now.contains_key(*path)).map(|path| (path.clone(), None));
            let changes = deleted.chain(written.map(|(path, _)| (path.clone(), Some(copy.join(path))))).collect();
            Ok((manifest, changes))
        })
        .await
    }

    fn drafts(&self) -> PathBuf {
        self.own_folders().join(".drafts")
    }
}

/// A repository's own records are left out, since half of them would be worse than none.
fn stamps(folder: &Path) -> Result<BTreeMap<String, String>, Problem> {
    let paths = files_in(folder)?.into_iter().filter(|path| !Path::new(path).iter().any(|part| part == ".git"));
    paths.map(|path| stamp(&folder.join(&path)).map(|stamp| (path, stamp))).collect()
}

fn stamp(file: &Path) -> Result<String, Problem> {
    let stamp = || Ok(format!("{} {:?}", Stamp::of_bytes(&fs::read(file)?).0, mode(&fs::metadata(file)?)));
    stamp().map_err(|cause: std::io::Error| Problem::file(file, cause))
}

#[cfg(unix)]
fn mode(metadata: &fs::Metadata) -> u32 {
    std::os::unix::fs::MetadataExt::mode(metadata)
}

#[cfg(not(unix))]
fn mode(metadata: &fs::Metadata) -> bool {
    metadata.permissions().readonly()
}

/// Links are neither copied nor applied, so none can lead out of the copy.
fn files_in(folder: &Path) -> Result<Vec<String>, Problem> {
    let (mut paths, mut bytes) = (Vec::new(), 0);
    for entry in ignore::WalkBuilder::new(folder).standard_filters(false).build() {
        let entry = entry.map_err(|cause| Problem::file(folder, cause))?;
        if entry.file_type().is_some_and(|kind| kind.is_file()) {
            bytes += entry.metadata().map_or(0, |metadata| metadata.len());
            paths.extend(entry.path().strip_prefix(folder).ok().and_then(Path::to_str).map(str::to_owned));
        }
        if paths.len() > MOST_FILES || bytes > MOST_MB << 20 {
            return Err(Problem::file(
                folder,
                format_args!("a draft copies at most {MOST_FILES} files and {MOST_MB} MB"),
            ));
        }
    }
    Ok(paths)
}
