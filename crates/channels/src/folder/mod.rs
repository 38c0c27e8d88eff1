//! Changes in a folder. The system says when to look, and comparing two listings says what happened.

mod brake;

use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, UNIX_EPOCH};

use async_trait::async_trait;
use majlis_protocol::Timestamp;
use notify::{Config, EventKind, RecommendedWatcher, RecursiveMode, Watcher};
use tokio::sync::Notify;
use walkdir::WalkDir;

use crate::cursor::Cursor;
use crate::{Channel, Failure, Flaw, Incoming, Inlet, clock, text};
use brake::Brake;

const SETTLE: Duration = Duration::from_secs(2);
/// A file that never settles, such as a log, holds the others back for this many looks.
const MOST_LOOKS: usize = 10;
/// How long after it was made a change may be noticed.
const LAG: Timestamp = 5 * clock::SECOND;
const MOST_FILES: usize = 50_000;
const MOST_NAMED: usize = 50;
const UNFINISHED: [&str; 9] = [".crdownload", ".download", ".lck", ".lock", ".part", ".partial", ".swp", ".tmp", "~"];

/// Each file's size and time of change, by its path within the folder.
type Listing = BTreeMap<String, (u64, u64)>;

pub struct Folder {
    root: PathBuf,
}

impl Folder {
    pub fn new(path: &str) -> Result<Self, Failure> {
        let root = PathBuf::from(path);
        if root.is_absolute() { Ok(Self { root }) } else { Err(format!("\"{path}\" is not a folder's full path")) }
    }

    async fn off_thread<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Path) -> Result<T, Failure> + Send + 'static,
    ) -> Result<T, Failure> {
        let root = self.root.clone();
        let done = tokio::task::spawn_blocking(move || work(&root)).await.map_err(|cause| cause.to_string())?;
        done.map_err(|why| format!("{} cannot be watched: {why}", self.root.display()))
    }

    /// The folder with each file that is still changing left as it was `known`, and whether there is such a file.
    async fn settled(&self, known: &Listing) -> Result<(Listing, bool), Failure> {
        let (mut earlier, mut later) = (known.clone(), self.off_thread(list).await?);
        for _ in 0..MOST_LOOKS {
            if earlier == later {
                return Ok((later, false));
            }
            tokio::time::sleep(SETTLE).await;
            earlier = std::mem::replace(&mut later, self.off_thread(list).await?);
        }
        let settled = earlier.keys().chain(later.keys()).filter_map(|path| {
            let listing = if earlier.get(path) == later.get(path) { &later } else { known };
            Some((path.clone(), *listing.get(path)?))
        });
        Ok((settled.collect(), true))
    }
}

#[async_trait]
impl Channel for Folder {
    async fn listen(&self, inlet: &dyn Inlet) -> Result<(), Failure> {
        let cursor = Cursor::new(inlet, self.root.to_string_lossy());
        let present = self.off_thread(list).await?;
        let mut known = cursor.place().await?.unwrap_or(present);
        cursor.take(Vec::new(), &known).await?;
        // What is held back is `seen`, and not yet `known`.
        let (mut seen, mut brake) = (known.clone(), Brake::default());
        loop {
            let since = clock::now() - LAG;
            // A watch dies with its folder, which may since have been replaced, so each round has its own.
            let (_watcher, touched) = self.off_thread(watch).await?;
            let (listing, is_changing) = self.settled(&seen).await?;
            if listing != seen
                && let Some(hold) = brake.note(inlet.has_worked_in(&self.root, since).await?)
            {
                let (minutes, changes) = (hold.as_secs() / 60, changes(&known, &listing));
                let text = format!(
                    "Held back for up to {minutes} minutes, as workers seem to set each other going.\n{changes}"
                );
                cursor.take(vec![Incoming { flaw: Some(Flaw::Echo), ..event(text) }], &known).await?;
            }
            seen = listing;
            if !brake.is_holding() && seen != known {
                let doubt =
                    brake.suspects_a_worker().then_some("[A worker was at work here, and may have done this itself.]");
                let text = text::paragraphs(doubt.into_iter().chain([changes(&known, &seen).as_str()]));
                cursor.take(vec![event(text)], &seen).await?;
                known.clone_from(&seen);
            }
            if !is_changing {
                match brake.held_until {
                    Some(until) => drop(tokio::time::timeout_at(until, touched.notified()).await),
                    None => touched.notified().await,
                }
                tokio::time::sleep(SETTLE / 4).await;
            }
        }
    }

    async fn test(&self) -> Result<String, Failure> {
        let count = self.off_thread(|root| watch(root).and_then(|_| list(root))).await?.len();
        Ok(format!("The folder can be watched, and holds {}.", text::counted(count, "file")))
    }
}

fn watch(root: &Path) -> Result<(RecommendedWatcher, Arc<Notify>), Failure> {
    let touched = Arc::new(Notify::new());
    let (notify, folder) = (touched.clone(), root.to_owned());
    let is_ignored = move |path: &PathBuf| path.strip_prefix(&folder).is_ok_and(|path| path.iter().any(is_clutter));
    let handler = move |event: notify::Result<notify::Event>| {
        let is_noise = event.is_ok_and(|event| {
            matches!(event.kind, EventKind::Access(_)) || !event.paths.is_empty() && event.paths.iter().all(&is_ignored)
        });
        if !is_noise {
            notify.notify_one();
        }
    };
    let config = Config::default().with_follow_symlinks(false);
    let mut watcher = RecommendedWatcher::new(handler, config).map_err(|cause| cause.to_string())?;
    watcher.watch(root, RecursiveMode::Recursive).map_err(|cause| cause.to_string())?;
    Ok((watcher, touched))
}

fn list(root: &Path) -> Result<Listing, Failure> {
    // A drive that is unplugged must not read as every file removed.
    root.read_dir().map_err(|cause| cause.to_string())?;
    let entries = WalkDir::new(root).min_depth(1).into_iter().filter_entry(|entry| !is_clutter(entry.file_name()));
    let files = entries.flatten().filter(|entry| entry.file_type().is_file()).filter_map(|entry| {
        let (path, facts) = (entry.path().strip_prefix(root).ok()?, entry.metadata().ok()?);
        let changed = facts.modified().ok()?.duration_since(UNIX_EPOCH).unwrap_or_default();
        Some((path.to_string_lossy().into_owned(), (facts.len(), changed.as_micros() as u64)))
    });
    let listing: Listing = files.take(MOST_FILES + 1).collect();
    if listing.len() > MOST_FILES {
        return Err(format!("it holds more than {MOST_FILES} files, so choose a folder within it"));
    }
    Ok(listing)
}

fn is_clutter(name: &OsStr) -> bool {
    let name = name.to_string_lossy().to_lowercase();
    name.starts_with('.')
        || name.starts_with("~$")
        || UNFINISHED.iter().any(|ending| name.ends_with(ending))
        || matches!(name.as_str(), "thumbs.db" | "desktop.ini")
}

fn changes(before: &Listing, after: &Listing) -> String {
    let written = after.iter().filter_map(|(path, stamp)| match before.get(path) {
        None => Some(("Added", path)),
        Some(known) => (known != stamp).then_some(("Changed", path)),
    });
    let removed = before.keys().filter(|path| !after.contains_key(*path)).map(|path| ("Removed", path));
    let mut changes = written.chain(removed).map(|(verb, path)| format!("{verb}: {}", text::one_line(path)));
    let mut lines = Vec::from_iter(changes.by_ref().take(MOST_NAMED));
    lines.extend(Some(changes.count()).filter(|rest| *rest > 0).map(|rest| format!("and {rest} more")));
    lines.join("\n")
}

fn event(text: String) -> Incoming {
    Incoming {
        // It is stored together with the listing, so it is never delivered again.
        id: clock::now().to_string(),
        thread: "files".into(),
        sender: "folder".into(),
        text,
        is_addressed: true,
        ..Incoming::default()
    }
}
