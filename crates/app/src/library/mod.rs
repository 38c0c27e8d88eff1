//! The user's folders and past conversations. No index is opened until it is first used.

mod embedders;
mod sources;
mod upkeep;

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use majlis_knowledge::{Hit, Index};
use majlis_protocol::*;
use majlis_workspace::{check_file, check_folder, paths};
use tokio::sync::Notify;
use tokio_util::sync::CancellationToken;

use crate::{App, blocking};
use embedders::Patience;
use sources::Source;
pub(crate) use upkeep::Progress;

const TROUBLES_LISTED: usize = 200;
const MOST_HITS: u32 = 1000;
/// A conversation counts for this much beside a file that matches as well.
const HEARSAY: f32 = 0.6;
const LONGEST_QUERY: usize = 4000;
const QUERY_PATIENCE: Duration = Duration::from_secs(10);

#[derive(Clone, Copy)]
pub(crate) enum Shelf {
    Library,
    Rooms,
    Memory,
}

#[derive(Default)]
pub(crate) struct Stacks {
    state: Mutex<State>,
    embedders: embedders::Loaded,
    /// Something has changed that the background work should look at.
    nudge: Notify,
}

#[derive(Default)]
struct State {
    indexes: [Option<Arc<Index>>; 3],
    work: Option<LibraryWork>,
    problem: Option<Problem>,
    /// Ends the work that is going.
    cancel: CancellationToken,
    /// Ends only its making of vectors, so that a changed file need not wait for that.
    give_way: CancellationToken,
    /// This process keeps the files current.
    is_attended: bool,
    /// The user asked for the next pass.
    insists: bool,
    /// A folder has been removed since the last one.
    purges: bool,
    files_seen: Option<Instant>,
    rooms_seen: Option<(i64, i64)>,
}

impl Stacks {
    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn cancel(&self) {
        std::mem::take(&mut self.state().cancel).cancel();
    }

    /// Has the background work begin again, with the settings as they are now.
    pub fn restart(&self) {
        self.cancel();
        let mut state = self.state();
        (state.insists, state.problem, state.files_seen) = (true, None, None);
        self.nudge.notify_one();
    }
}

pub(crate) fn index_failed(cause: impl std::fmt::Display) -> Problem {
    Problem::Index { detail: cause.to_string() }
}

impl App {
    pub(crate) fn index_folder(&self, shelf: Shelf) -> PathBuf {
        self.home.join("index/v1").join(["library", "rooms", "memory"][shelf as usize])
    }

    /// Works on an index, off the async threads.
    pub(crate) async fn with_index<T: Send + 'static>(
        &self,
        shelf: Shelf,
        work: impl FnOnce(&App, &Index) -> Result<T, majlis_knowledge::Failure> + Send + 'static,
    ) -> Result<T, Problem> {
        let app = self.clone();
        blocking(move || {
            app.stacks.state().indexes[shelf as usize].take_if(|index| index.is_discarded());
            let index = match &mut app.stacks.state().indexes[shelf as usize] {
                Some(index) => index.clone(),
                unopened => {
                    unopened.insert(Index::open(&app.index_folder(shelf)).map_err(index_failed)?.into()).clone()
                }
            };
            work(&app, &index).map_err(index_failed)
        })
        .await
    }

    pub(crate) fn add_folder(&self, path: &str) -> Result<(), Problem> {
        let real = self.check_root(path)?;
        self.settings.update(|Settings { library, .. }| {
            if library.folders.iter().all(|folder| paths::expand_home(folder) != real) {
                library.folders.push(real.display().to_string());
            }
        })?;
        self.stacks.restart();
        Ok(())
    }

    pub(crate) fn remove_folder(&self, path: &str) -> Result<(), Problem> {
        let named = paths::expand_home(path);
        let real = paths::real_path(&named).or_else(|_| std::path::absolute(&named)).unwrap_or(named.clone());
        let is_it = |folder: &String| [&real, &named].contains(&&paths::expand_home(folder));
        if !self.settings.load()?.library.folders.iter().any(is_it) {
            return Err(Problem::file(path, "it is not one of the library's folders"));
        }
        self.settings.update(|settings| settings.library.folders.retain(|folder| !is_it(folder)))?;
        self.reader.forget();
        self.stacks.state().purges = true;
        self.stacks.restart();
        Ok(())
    }

    /// Everything in an index can be made again.
    pub(crate) async fn discard_indexes(&self) -> Result<(), Problem> {
        let _idle = self.pause_upkeep().await;
        self.reader.forget();
        let mut state = self.stacks.state();
        (state.indexes, state.rooms_seen) = Default::default();
        let folders = [Shelf::Library, Shelf::Rooms, Shelf::Memory].map(|shelf| self.index_folder(shelf));
        folders
            .iter()
            .filter(|folder| folder.exists())
            .try_for_each(|folder| Index::discard(folder).map_err(index_failed))
    }

    pub(crate) async fn describe_library(&self) -> Result<Library, Problem> {
        let settings = self.settings.load()?;
        let (roots, model) = (self.roots(&settings), embedders::name(settings.models.embedding.as_ref()));
        let mut library = Library::default();
        let (mut files, mut records) = (vec![0; roots.len()], Vec::new());
        if self.index_folder(Shelf::Library).exists() {
            let survey =
                move |_: &App, index: &Index| Ok((index.records()?.into_values().collect(), index.embedded(&model)?));
            match self.with_index(Shelf::Library, survey).await {
                Ok(found) => (records, (library.embedded, library.passages)) = found,
                Err(problem) => library.problem = Some(problem),
            }
        }
        for record in records {
            let Some(root) = roots.iter().rposition(|(root, _)| Path::new(&record.source).starts_with(root)) else {
                continue;
            };
            files[root] += u64::from(record.passages > 0);
            let is_partial = record.passages > 0;
            library.troubles.extend(record.problem.map(|detail| LibraryTrouble {
                path: record.source,
                detail,
                is_partial,
            }));
        }
        library.troubles.sort_by(|a, b| a.path.cmp(&b.path));
        library.trouble_count = library.troubles.len() as u64;
        library.troubles.truncate(TROUBLES_LISTED);
        let folder = |((root, is_there), files): ((PathBuf, bool), u64)| LibraryFolder {
            path: root.display().to_string(),
            is_missing: !is_there,
            files,
        };
        let state = self.stacks.state();
        let folders = roots.into_iter().zip(files).map(folder).collect();
        Ok(Library { folders, work: state.work, problem: library.problem.or(state.problem.clone()), ..library })
    }

    /// `conversations` says which rooms may be among the hits. They have an index of their own, since a question that
    /// has been asked often would otherwise crowd out the document that answers it.
    pub(crate) async fn find(
        &self,
        query: String,
        limit: u32,
        conversations: Option<impl Fn(&RoomId) -> bool + Send + 'static>,
    ) -> Result<Vec<Passage>, Problem> {
        let (settings, mut hits, cite) = (self.settings.load()?, Vec::new(), cite_in(&query));
        let conversations = conversations.filter(|_| cite.is_none());
        if !settings.library.folders.is_empty() {
            self.catch_up_files(&settings).await?;
            let roots = self.roots(&settings);
            let is_there = move |hit: &Hit| {
                let path = Path::new(&hit.source);
                roots.iter().any(|(root, _)| path.starts_with(root)) && path.exists()
            };
            hits = match cite {
                Some(cite) => {
                    let onward = self.with_index(Shelf::Library, move |_, index| index.onward(&cite, limit as usize));
                    onward.await?.into_iter().filter(is_there).collect()
                }
                None => self.search_shelf(Shelf::Library, &settings, query.clone(), limit, is_there).await?,
            };
        }
        if let Some(is_wanted) = conversations
            && self.catch_up_rooms(&settings).await?
        {
            let most = limit.div_ceil(3).max(limit.saturating_sub(hits.len() as u32));
            let is_wanted =
                move |hit: &Hit| matches!(Source::of(&hit.source), Source::Run(room, _) if is_wanted(&room));
            let found = self.search_shelf(Shelf::Rooms, &settings, query, most, is_wanted).await?;
            hits.extend(found.into_iter().map(|hit| Hit { score: hit.score * HEARSAY, ..hit }));
            hits.sort_by(|a, b| b.score.total_cmp(&a.score));
        }
        let mut passages = Vec::new();
        for hit in hits.into_iter().take(limit as usize) {
            passages.extend(self.passage(hit).await);
        }
        Ok(passages)
    }

    /// If the query cannot be embedded, keywords alone decide.
    pub(crate) async fn search_shelf(
        &self,
        shelf: Shelf,
        settings: &Settings,
        mut query: String,
        limit: u32,
        is_wanted: impl Fn(&Hit) -> bool + Send + 'static,
    ) -> Result<Vec<Hit>, Problem> {
        query.truncate(query.floor_char_boundary(LONGEST_QUERY));
        let (settings, limit) = (settings.clone(), limit.min(MOST_HITS) as usize);
        self.with_index(shelf, move |app, index| {
            let patience = Patience { cancel: CancellationToken::new(), limit: Some(QUERY_PATIENCE) };
            let embedder = index
                .model()
                .filter(|_| settings.library.by_meaning)
                .map(|name| app.embedder(&name, &settings, patience));
            let hybrid = embedder.map(|embedder| index.search(&query, limit, Some(&*embedder?), &is_wanted));
            if let Some(Err(cause)) = &hybrid {
                app.stacks.state().problem = Some(Problem::Embedding { detail: cause.to_string() });
            }
            hybrid.and_then(Result::ok).map_or_else(|| index.search(&query, limit, None, &is_wanted), Ok)
        })
        .await
    }

    /// What has kept search by meaning from working, in this process.
    pub fn library_problem(&self) -> Option<Problem> {
        self.stacks.state().problem.clone()
    }

    pub(crate) async fn cited(&self, cite: String) -> Result<Passage, Problem> {
        for shelf in [Shelf::Library, Shelf::Rooms] {
            let cite = cite.clone();
            if let Some(hit) = self.with_index(shelf, move |_, index| index.cited(&cite)).await? {
                return self.passage(hit).await.ok_or(Problem::PassageMissing);
            }
        }
        Err(Problem::PassageMissing)
    }

    /// The folder through which one of the library's files may be opened.
    pub(crate) fn library_folder_of(&self, path: &str) -> Result<PathBuf, Problem> {
        let real = paths::real_path(path.as_ref()).map_err(|_| Problem::PassageMissing)?;
        let is_in =
            self.roots(&self.settings.load()?).iter().any(|(root, is_there)| *is_there && real.starts_with(root));
        real.parent().filter(|_| is_in).map(Path::to_owned).ok_or(Problem::PassageMissing)
    }

    /// Each folder or file, and whether it is there and may be read.
    fn roots(&self, settings: &Settings) -> Vec<(PathBuf, bool)> {
        let root = |folder: &String| match self.check_root(folder) {
            Ok(real) => (real, true),
            Err(_) => (paths::expand_home(folder), false),
        };
        settings.library.folders.iter().map(root).collect()
    }

    fn check_root(&self, path: &str) -> Result<PathBuf, Problem> {
        let named = paths::expand_home(path);
        if named.is_file() { check_file(&named, &self.home) } else { check_folder(path, &self.home) }
    }

    /// Nothing, if its room has been deleted.
    async fn passage(&self, Hit { source, place, text, cite, .. }: Hit) -> Option<Passage> {
        let (path, room, title) = match Source::of(&source) {
            Source::Run(room, _) => {
                (format!("room:{room}"), Some(room.clone()), self.store.room(&room).await.ok()?.title)
            }
            Source::File(path) => (source.clone(), None, path.file_name()?.to_string_lossy().into_owned()),
        };
        Some(Passage { path, room, title, place: serde_json::from_str(&place).ok().flatten(), text, cite })
    }
}

/// The id in a passage's link, with or without the link's words.
fn cite_in(query: &str) -> Option<String> {
    let (_, id) = query.trim().trim_end_matches(')').rsplit_once("cite:")?;
    (id.contains('-') && id.chars().all(|c| c.is_ascii_hexdigit() || c == '-')).then(|| id.to_owned())
}

/// The library as one member of a run may search it.
pub(crate) struct Reference {
    pub app: App,
    /// Only the commander finds conversations, and never the room that it is in, which is not all in its slice.
    pub outside: Option<RoomId>,
}

#[async_trait::async_trait]
impl majlis_tools::Library for Reference {
    async fn search(&self, query: String, limit: u32) -> Result<Vec<Passage>, Problem> {
        self.app.find(query, limit, self.outside.clone().map(|own| move |room: &RoomId| *room != own)).await
    }
}
