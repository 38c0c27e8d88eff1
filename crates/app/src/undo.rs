//! What runs changed, and taking it back.

use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError, Weak};

use async_trait::async_trait;
use majlis_documents::text;
use majlis_protocol::{
    Body, Direction, FileChange, Hunk, Problem, RoomId, RunId, UndoAction, UndoItem, UndoPlan, UndoStatus, on_machine,
};
use majlis_room::Aftermath;
use majlis_store::SettingsFile;
use majlis_undo::{Archive, Change, Entry, History, Tracker, other_ends};
use majlis_workspace::diff;

use crate::files::DIFF_LINES;
use crate::link::Links;
use crate::machines::Work;
use crate::{App, blocking};

const FILES_LISTED: usize = 200;
const PATHS_TOLD: usize = 50;
/// Lines are counted only in files up to this size, and a diff is shown up to the other.
const LARGEST_COUNTED: u64 = 1 << 20;
const LARGEST_DIFFED: u64 = 32 << 20;

pub(crate) struct Undo {
    folder: PathBuf,
    settings: SettingsFile,
    /// The runs of this process. Any other that has not been closed has died.
    live: Mutex<HashMap<RunId, Weak<Mutex<Tracker>>>>,
}

impl Undo {
    pub fn new(home: &Path, folder: PathBuf) -> Self {
        Self { folder, settings: SettingsFile::new(home), live: Mutex::default() }
    }

    /// While the settings cannot be read, nothing is pruned.
    pub fn archive(&self) -> Archive {
        Archive::new(&self.folder, self.settings.load().map_or(u32::MAX, |settings| settings.limits.undo_mb))
    }

    pub fn track(&self, room: &RoomId, run: &RunId, roots: Vec<PathBuf>) -> Arc<Mutex<Tracker>> {
        let tracker = Arc::new(Mutex::new(self.archive().track(room, run, roots)));
        self.live.lock().unwrap_or_else(PoisonError::into_inner).insert(run.clone(), Arc::downgrade(&tracker));
        tracker
    }

    pub async fn changed_in(&self, room: &RoomId) -> Result<Vec<FileChange>, Problem> {
        self.with_first_changes(room, |firsts| {
            let differing = firsts.into_values().filter(|(history, change)| !history.is_undone(change));
            join_moves(differing.collect()).iter().take(FILES_LISTED).map(summary).collect()
        })
        .await
    }

    /// A file's text before the room first changed it: empty if the room made it, absent if it never changed it.
    pub async fn original(&self, room: &RoomId, path: String) -> Result<Option<String>, Problem> {
        self.with_first_changes(room, move |mut firsts| {
            let own = firsts.remove(&path)?;
            let wanted = own.1.path.clone();
            let gone = firsts.into_values().filter(|(_, change)| change.after.is_none());
            let Listed { history, change, .. } =
                join_moves(gone.chain([own]).collect()).into_iter().find(|listed| listed.change.path == wanted)?;
            text_kept(history, change.before.as_ref(), LARGEST_DIFFED)
        })
        .await
    }

    async fn with_first_changes<T: Send + 'static>(
        &self,
        room: &RoomId,
        work: impl FnOnce(BTreeMap<String, (&History, Change)>) -> T + Send + 'static,
    ) -> Result<T, Problem> {
        let (archive, room) = (self.archive(), room.clone());
        blocking(move || {
            let histories: Vec<_> = archive.runs(&room).iter().map(|run| archive.history(&room, run)).collect();
            let changes = histories
                .iter()
                .rev()
                .flat_map(|history| files(history).map(move |change| (history.show(&change.path), (history, change))));
            Ok(work(changes.collect()))
        })
        .await
    }

    /// The first of the files that a run changed, and how many there are.
    pub async fn close(&self, room: &RoomId, run: &RunId) -> (Vec<FileChange>, u32) {
        let tracker =
            self.live.lock().unwrap_or_else(PoisonError::into_inner).remove(run).and_then(|tracker| tracker.upgrade());
        let (archive, room, run) = (self.archive(), room.clone(), run.clone());
        let close = move || {
            let closed = match tracker {
                Some(tracker) => tracker.lock().unwrap_or_else(PoisonError::into_inner).finish(),
                None => archive.recover(&room, &run),
            };
            if let Err(cause) = closed {
                tracing::warn!(%cause, "a run's changes could not all be recorded");
            }
            let history = archive.history(&room, &run);
            let changes = join_moves(files(&history).map(|change| (&history, change)).collect());
            Ok((changes.iter().take(FILES_LISTED).map(summary).collect(), changes.len() as u32))
        };
        blocking(close).await.unwrap_or_default()
    }

    /// Refuses if the room has worked in a folder that is not, or is no longer, among these.
    pub async fn check_within(&self, room: &RoomId, folders: Vec<PathBuf>) -> Result<(), Problem> {
        let (archive, room) = (self.archive(), room.clone());
        blocking(move || {
            let mut changes = archive.runs(&room).into_iter().flat_map(|run| archive.history(&room, &run).net());
            let outside = changes.any(|change| !folders.iter().any(|folder| change.path.starts_with(folder)));
            if outside { Err(Problem::file("that room's changes", "their folder is no longer lent")) } else { Ok(()) }
        })
        .await
    }

    pub async fn plan(&self, room: RoomId, run: RunId, direction: Direction) -> Result<UndoPlan, Problem> {
        let archive = self.archive();
        blocking(move || archive.plan(&room, &run, direction)).await
    }

    pub async fn diff(
        &self,
        room: RoomId,
        run: RunId,
        direction: Direction,
        path: String,
    ) -> Result<Vec<Hunk>, Problem> {
        let archive = self.archive();
        let diff = move || {
            let history = archive.history(&room, &run);
            let change = files(&history).find(|change| history.show(&change.path) == path)?;
            let target = if direction == Direction::Undo { &change.before } else { &change.after };
            let (now, then) =
                (text_now(&change.path, LARGEST_DIFFED)?, text_kept(&history, target.as_ref(), LARGEST_DIFFED)?);
            Some(diff::hunks(&now, &then, DIFF_LINES).0)
        };
        blocking(move || Ok(diff().unwrap_or_default())).await
    }

    pub async fn carry_out(
        &self,
        room: RoomId,
        run: RunId,
        direction: Direction,
        paths: Option<Vec<String>>,
    ) -> Result<UndoPlan, Problem> {
        let archive = self.archive();
        blocking(move || archive.carry_out(&room, &run, direction, paths.as_deref())).await
    }
}

/// This computer's undo, and the paired machines'.
pub(crate) struct Everywhere(pub Arc<Undo>, pub Arc<Links>);

#[async_trait]
impl Aftermath for Everywhere {
    async fn close(&self, room: &RoomId, run: &RunId) -> (Vec<FileChange>, u32) {
        let ((mut changes, count), (afar, more)) =
            tokio::join!(self.0.close(room, run), self.1.changes_afar(room, Some(run)));
        changes.extend(afar);
        changes.truncate(FILES_LISTED);
        (changes, count.saturating_add(more))
    }
}

impl App {
    pub(crate) async fn plan_undo(&self, run: RunId, direction: Direction) -> Result<UndoPlan, Problem> {
        // The report brings a run that died to its end, which is when its last changes are found.
        self.plan_everywhere(&self.bus.report(Some(&run)).await?.room, &run, direction).await
    }

    async fn plan_everywhere(&self, room: &RoomId, run: &RunId, direction: Direction) -> Result<UndoPlan, Problem> {
        let mut plan = self.undo.plan(room.clone(), run.clone(), direction).await?;
        plan.items.extend(self.links.undo_afar(room, run, |_| Work::UndoPlan(run.clone(), direction)).await?);
        Ok(plan)
    }

    pub(crate) async fn diff_undo(&self, run: RunId, direction: Direction, path: String) -> Result<Vec<Hunk>, Problem> {
        let (_, room, _) = self.store.find_run(Some(&run)).await?;
        match self.links.locate(&path).await? {
            Some((machine, path)) => self.links.on(&machine, &room, Work::UndoDiff(run, direction, path)).await,
            None => self.undo.diff(room, run, direction, path).await,
        }
    }

    pub(crate) async fn carry_out_undo(
        &self,
        run: RunId,
        direction: Direction,
        paths: Option<Vec<String>>,
    ) -> Result<UndoPlan, Problem> {
        let (_, room, _) = self.store.find_run(Some(&run)).await?;
        let prefixes: Vec<_> =
            self.store.visited(&room, Some(&run)).await?.iter().map(|name| on_machine(name, "")).collect();
        let is_here = |path: &&String| !prefixes.iter().any(|prefix| path.starts_with(prefix));
        let there = |machine: &str| {
            let (paths, prefix) = (paths.as_ref()?.iter(), on_machine(machine, ""));
            Some(
                paths
                    .filter_map(|path| path.strip_prefix(&prefix).or((path == ".").then_some(".")))
                    .map(str::to_owned)
                    .collect(),
            )
        };
        let is_partial = paths.is_some();
        let work = async {
            let here = paths.as_ref().map(|paths| paths.iter().filter(is_here).cloned().collect());
            let mut plan = self.undo.carry_out(room.clone(), run.clone(), direction, here).await?;
            plan.items.extend(
                self.links.undo_afar(&room, &run, |name| Work::Undo(run.clone(), direction, there(name))).await?,
            );
            // A move counts once, under the path that the file now has.
            let is_vacated = |item: &UndoItem| item.action == UndoAction::Remove && item.other_end.is_some();
            let done: Vec<_> =
                plan.items.iter().filter(|item| item.status == UndoStatus::Done && !is_vacated(item)).collect();
            let paths = done.iter().take(PATHS_TOLD).map(|item| item.path.clone()).collect();
            // A plan for some paths says nothing of the others.
            let others = if is_partial { Some(self.plan_everywhere(&room, &run, direction).await?) } else { None };
            let is_left =
                |item: &&UndoItem| matches!(item.status, UndoStatus::Ready | UndoStatus::Unsure | UndoStatus::Failed);
            let remaining = others.as_ref().unwrap_or(&plan).items.iter().filter(is_left).count() as u32;
            let told =
                (!done.is_empty()).then_some(Body::Undone { direction, paths, count: done.len() as u32, remaining });
            Ok((plan, told))
        };
        self.bus.while_idle(&room, &run, work).await
    }
}

fn files(history: &History) -> impl Iterator<Item = Change> + use<> {
    history.net().into_iter().filter(|change| change.before.iter().chain(&change.after).any(|entry| !entry.is_folder()))
}

/// A change as the user thinks of it. `history` keeps what the file held before.
struct Listed<'a> {
    history: &'a History,
    change: Change,
    moved_from: Option<String>,
}

/// The two ends of a move become one change, at the new path.
fn join_moves(changes: Vec<(&History, Change)>) -> Vec<Listed<'_>> {
    let ends = other_ends(changes.iter().map(|(_, change)| change));
    let (left, others): (Vec<_>, Vec<_>) =
        changes.into_iter().partition(|(_, change)| change.after.is_none() && ends.contains_key(&change.path));
    let mut left: HashMap<_, _> = left.into_iter().map(|(history, gone)| (gone.path, (history, gone.before))).collect();
    let listed = others.into_iter().map(|(history, mut change)| {
        match ends.get(&change.path).and_then(|from| left.remove_entry(from)) {
            Some((from, (history, before))) => {
                change.before = before;
                Listed { history, change, moved_from: Some(history.show(&from)) }
            }
            None => Listed { history, change, moved_from: None },
        }
    });
    listed.collect()
}

/// From how the file was to how it is now.
fn summary(Listed { history, change, moved_from }: &Listed) -> FileChange {
    let texts =
        text_kept(history, change.before.as_ref(), LARGEST_COUNTED).zip(text_now(&change.path, LARGEST_COUNTED));
    let (before, after) = texts.unwrap_or_default();
    FileChange {
        created: change.before.is_none(),
        moved_from: moved_from.clone(),
        deleted: change.path.symlink_metadata().is_err(),
        ..diff::change(history.show(&change.path), Some(&before), &after)
    }
}

/// Empty where there is no file, and absent where it is not text or is over the limit.
fn text_kept(history: &History, entry: Option<&Entry>, limit: u64) -> Option<String> {
    entry.map_or(Some(String::new()), |entry| as_text(&history.content(entry, limit)?))
}

fn text_now(path: &Path, limit: u64) -> Option<String> {
    let Ok(metadata) = path.symlink_metadata() else { return Some(String::new()) };
    (metadata.is_file() && metadata.len() <= limit).then(|| as_text(&std::fs::read(path).ok()?))?
}

fn as_text(bytes: &[u8]) -> Option<String> {
    Some(text::decode(bytes).into_owned()).filter(|text| !text::is_binary(text))
}
