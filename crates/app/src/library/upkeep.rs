//! Keeps the indexes current: in the background for a client that stays open, and else just before a search.

use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::{Duration, Instant};

use majlis_knowledge::{Update, Watcher};
use majlis_protocol::{Event, LibraryStage, LibraryWork, Problem, Settings};
use notify::event::{CreateKind, ModifyKind, RemoveKind};
use notify::{EventKind, RecursiveMode, Watcher as _};
use tokio_util::sync::CancellationToken;

use super::embedders::Patience;
use super::{Shelf, embedders, sources};
use crate::App;

const REPORT_EVERY: Duration = Duration::from_millis(200);
/// A program saves a file in several steps.
const SETTLE: Duration = Duration::from_millis(500);
/// How long a process that does not watch the files trusts its last look at them.
const TRUSTED_FOR: Duration = Duration::from_secs(60);
/// How long a search may spend on vectors for what it has just found changed.
const IN_PASSING: Duration = Duration::from_secs(2);

/// Tells subscribers how far one stage has got.
pub(crate) struct Progress {
    app: App,
    /// With none, it tells nobody.
    stage: Option<LibraryStage>,
    cancel: CancellationToken,
    deadline: Option<Instant>,
    reported: Mutex<Option<Instant>>,
}

impl Progress {
    pub fn quiet(app: &App, limit: Option<Duration>) -> Self {
        let deadline = limit.map(|limit| Instant::now() + limit);
        Self { app: app.clone(), stage: None, cancel: CancellationToken::new(), deadline, reported: Mutex::default() }
    }

    fn of(app: &App, stage: LibraryStage, cancel: &CancellationToken) -> Self {
        Self { stage: Some(stage), cancel: cancel.clone(), ..Self::quiet(app, None) }
    }
}

impl Watcher for Progress {
    fn progress(&self, done: u64, total: u64) {
        if let (Some(stage), Ok(mut reported)) = (self.stage, self.reported.try_lock())
            && reported.is_none_or(|at| at.elapsed() >= REPORT_EVERY)
        {
            *reported = Some(Instant::now());
            self.app.show_work(Some(LibraryWork { stage, done, total }));
        }
    }

    fn is_cancelled(&self) -> bool {
        self.cancel.is_cancelled() || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }
}

impl App {
    /// Reads what has changed, then makes the vectors that are missing. Returns how many files and conversations
    /// were read. A failure with the vectors is only recorded, since keywords work without them.
    pub async fn tend_library(&self, insists: bool) -> Result<u64, Problem> {
        let _alone = self.upkeep.lock().await;
        let (cancel, give_way) = {
            let mut state = self.stacks.state();
            state.give_way = state.cancel.child_token();
            (state.cancel.clone(), state.give_way.clone())
        };
        let work = async {
            let settings = self.settings.load()?;
            let mut read = 0;
            if !settings.library.folders.is_empty() || self.index_folder(Shelf::Library).exists() {
                read =
                    self.update_files(&settings, insists, Progress::of(self, LibraryStage::Reading, &cancel)).await?;
            }
            Ok((read, self.make_vectors(&settings, insists, &give_way).await.err()))
        };
        let outcome: Result<_, Problem> = work.await;
        self.stacks.state().problem = outcome.clone().map_or_else(Some, |(_, problem)| problem);
        self.show_work(None);
        outcome.map(|(read, _)| read)
    }

    /// Ends the work that is going, and keeps more from beginning. What is done is kept.
    pub async fn pause_upkeep(&self) -> tokio::sync::MutexGuard<'_, ()> {
        self.stacks.cancel();
        self.upkeep.lock().await
    }

    /// Never returns. With an empty library it watches nothing and opens nothing.
    pub(crate) async fn attend_library(&self) {
        self.stacks.state().is_attended = true;
        let (mut watched, mut _watcher) = (Vec::new(), None);
        loop {
            let roots = self.present_roots(&self.settings.load().unwrap_or_default());
            if roots != watched {
                let (app, to_watch) = (self.clone(), roots.clone());
                let watcher = tokio::task::spawn_blocking(move || app.watch(&to_watch)).await;
                (watched, _watcher) = (roots, watcher.ok().flatten());
            }
            let insists = std::mem::take(&mut self.stacks.state().insists);
            // The problem is kept for `library` to show.
            let _ = self.tend_library(insists).await;
            self.stacks.nudge.notified().await;
            if !self.stacks.state().insists {
                tokio::time::sleep(SETTLE).await;
            }
        }
    }

    /// Acts on a change of the settings, whoever made it, and says whether there was one.
    pub(crate) fn follow_settings(&self, known: &mut Settings) -> bool {
        let Ok(now) = self.settings.load() else { return false };
        if (&now.library, &now.models.embedding) != (&known.library, &known.models.embedding) {
            self.stacks.restart();
        }
        self.learning_switched.notify_one();
        let before = std::mem::replace(known, now);
        (&before.library, before.memory) != (&known.library, known.memory)
    }

    /// Leaves nothing of deleted rooms in the index.
    pub(crate) async fn forget_deleted_rooms(&self) -> Result<(), Problem> {
        if self.index_folder(Shelf::Rooms).exists() { self.update_rooms().await.map(drop) } else { Ok(()) }
    }

    pub(super) async fn catch_up_files(&self, settings: &Settings) -> Result<(), Problem> {
        let is_stale = {
            let state = self.stacks.state();
            !state.is_attended && state.files_seen.is_none_or(|at| at.elapsed() >= TRUSTED_FOR)
        };
        if is_stale && self.update_files(settings, false, Progress::quiet(self, None)).await? > 0 {
            self.embed_in_passing(Shelf::Library, settings).await;
        }
        Ok(())
    }

    /// Says whether there are any.
    pub(super) async fn catch_up_rooms(&self, settings: &Settings) -> Result<bool, Problem> {
        let rooms @ (count, _) = self.store.rooms_version().await?;
        if count > 0 && self.stacks.state().rooms_seen != Some(rooms) {
            if self.update_rooms().await? > 0 {
                self.embed_in_passing(Shelf::Rooms, settings).await;
                self.stacks.nudge.notify_one();
            }
            self.stacks.state().rooms_seen = Some(rooms);
        }
        Ok(count > 0)
    }

    /// With a model that is at hand, and for a moment at most.
    pub(crate) async fn embed_in_passing(&self, shelf: Shelf, settings: &Settings) {
        if settings.library.by_meaning && (settings.models.embedding.is_some() || self.has_local_embedder()) {
            // The search that follows meets the same problem, and records it.
            let _ = self.embed(shelf, settings, false, Progress::quiet(self, Some(IN_PASSING))).await;
        }
    }

    async fn update_files(&self, settings: &Settings, insists: bool, progress: Progress) -> Result<u64, Problem> {
        let (roots, present) = (self.roots(settings), self.present_roots(settings));
        let purges = std::mem::take(&mut self.stacks.state().purges);
        let update = self.with_index(Shelf::Library, move |app, index| {
            // What is on a drive that has been unplugged is kept.
            let covers =
                |path: &str| roots.iter().all(|(root, is_there)| *is_there || !Path::new(path).starts_with(root));
            let (sources, read) = (sources::files_under(&present), |name: &str| app.document(name));
            index.update(Update { sources, covers: &covers, read: &read, insists, purges }, &progress)
        });
        update.await.inspect(|_| self.stacks.state().files_seen = Some(Instant::now()))
    }

    async fn update_rooms(&self) -> Result<u64, Problem> {
        let sources = self.runs_to_index().await?;
        self.with_index(Shelf::Rooms, move |app, index| {
            let update =
                Update { sources, covers: &|_| true, read: &|name| app.document(name), insists: true, purges: true };
            index.update(update, &Progress::quiet(app, None))
        })
        .await
    }

    async fn make_vectors(&self, settings: &Settings, waits: bool, cancel: &CancellationToken) -> Result<(), Problem> {
        let has_library = !settings.library.folders.is_empty();
        let has_memory = settings.memory.remembers && self.index_folder(Shelf::Memory).exists();
        let has_rooms = has_library && self.index_folder(Shelf::Rooms).exists();
        if !settings.library.by_meaning || !(has_library || has_memory) {
            return Ok(());
        }
        if settings.models.embedding.is_none() {
            let progress = Progress::of(self, LibraryStage::Downloading, cancel);
            let download = majlis_local::download_embedder(&self.home, |done, total| progress.progress(done, total));
            let Some(downloaded) = cancel.run_until_cancelled(download).await else { return Ok(()) };
            downloaded?;
        }
        for (shelf, _) in [(Shelf::Memory, has_memory), (Shelf::Library, has_library), (Shelf::Rooms, has_rooms)]
            .into_iter()
            .filter(|(_, has)| *has)
        {
            self.embed(shelf, settings, waits, Progress::of(self, LibraryStage::Embedding, cancel)).await?;
        }
        Ok(())
    }

    async fn embed(&self, shelf: Shelf, settings: &Settings, waits: bool, progress: Progress) -> Result<(), Problem> {
        let settings = settings.clone();
        let embed = self.with_index(shelf, move |app, index| {
            let name = embedders::name(settings.models.embedding.as_ref());
            let patience = Patience { cancel: progress.cancel.clone(), limit: progress.deadline.map(|_| IN_PASSING) };
            let outcome = index.embed(&name, &|| app.embedder(&name, &settings, patience.clone()), waits, &progress);
            let outcome = outcome.or_else(|cause| if progress.is_cancelled() { Ok(()) } else { Err(cause) });
            Ok(outcome.map_err(|cause| Problem::Embedding { detail: cause.to_string() }))
        });
        embed.await?
    }

    fn present_roots(&self, settings: &Settings) -> Vec<PathBuf> {
        self.roots(settings).into_iter().filter_map(|(root, is_there)| is_there.then_some(root)).collect()
    }

    /// Where the system has no watches left, each search looks at the files instead.
    fn watch(&self, roots: &[PathBuf]) -> Option<notify::RecommendedWatcher> {
        let (app, named) = (self.clone(), roots.to_vec());
        let on_event = move |event: notify::Result<notify::Event>| {
            let matters = |event: notify::Event| match event.kind {
                EventKind::Access(_) => false,
                EventKind::Create(CreateKind::File)
                | EventKind::Remove(RemoveKind::File)
                | EventKind::Modify(ModifyKind::Data(_) | ModifyKind::Metadata(_)) => {
                    event.paths.iter().any(|path| sources::is_wanted(path) || named.contains(path))
                }
                _ => true,
            };
            if event.map_or(true, matters) {
                app.stacks.state().give_way.cancel();
                app.stacks.nudge.notify_one();
            }
        };
        let watcher = notify::recommended_watcher(on_event).and_then(|mut watcher| {
            for root in roots {
                // A file is saved by putting another in its place, so it is its folder that must be watched.
                match root.parent().filter(|_| root.is_file()) {
                    Some(folder) => watcher.watch(folder, RecursiveMode::NonRecursive)?,
                    None => watcher.watch(root, RecursiveMode::Recursive)?,
                }
            }
            Ok(watcher)
        });
        self.stacks.state().is_attended = watcher.is_ok();
        watcher.ok()
    }

    fn show_work(&self, work: Option<LibraryWork>) {
        self.stacks.state().work = work;
        self.bus.tell(Event::Library { work });
    }
}
