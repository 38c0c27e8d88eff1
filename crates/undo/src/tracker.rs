//! Follows a run, and puts each change down to the operation during which it happened.

use std::collections::{HashMap, HashSet};
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use majlis_protocol::{Direction, RoomId, RunId};
use tokio_util::sync::CancellationToken;

use crate::history::{self, Blame};
use crate::snapshot::{Difference, Doing, Snapshot};
use crate::watch::Watch;
use crate::{Archive, Change, Entry, History, hooks, platform, restore::restore, state};

pub(crate) const LIVE: &str = "live";
/// Each command's keeper holds this open, and marks in it that it has begun and that it has ended. Only Linux has keepers.
const EXITS: &str = "exits";

const GLIMPSE: u64 = 4096;
/// A snapshot is begun only of so many paths for each MB that undo may keep.
const PATHS_A_MB: u64 = 250;

pub struct Tracker {
    archive: Archive,
    roots: Vec<PathBuf>,
    history: History,
    /// Begun at the first effect. It holds only the paths that file tools wrote until there is a `watch`.
    snapshot: Option<Snapshot>,
    watch: Option<Watch>,
    doing: Doing,
    /// How many of the history's changes have been looked over for what git would run.
    reviewed: usize,
    /// The snapshot holds the user's work that is not yet safe from a power cut.
    needs_sync: bool,
    /// The text of each command that is running in the background.
    jobs: Vec<String>,
}

impl Archive {
    /// `roots` are the workspace, then the writable grants. Nothing is stored until something is about to change.
    pub fn track(&self, room: &RoomId, run: &RunId, roots: Vec<PathBuf>) -> Tracker {
        let history = self.history(room, run);
        let doing = Doing { roots: roots.iter().map(Into::into).collect(), ..Doing::default() };
        Tracker {
            archive: self.clone(),
            roots,
            reviewed: history.changes.len(),
            history,
            snapshot: None,
            watch: None,
            doing,
            needs_sync: false,
            jobs: Vec::new(),
        }
    }

    /// Finds out what the operation that was cut off had changed, if the run died.
    pub fn recover(&self, room: &RoomId, run: &RunId) -> io::Result<()> {
        let live = self.run_folder(room, run).join(LIVE);
        if !live.exists() {
            return Ok(());
        }
        let (snapshot, doing) = Snapshot::open(&live, self.limit / 2)?;
        let mut tracker = Tracker {
            snapshot: Some(snapshot),
            doing: doing.clone(),
            ..self.track(room, run, doing.roots.iter().map(Into::into).collect())
        };
        let never = CancellationToken::new();
        let written = tracker.look_at(&doing.writing.iter().map(Into::into).collect::<Vec<_>>(), false, &never)?;
        tracker.record(tracker.unlogged(written), Blame::Known)?;
        if doing.commands_running > 0 {
            // The lock comes free when the last keeper has ended all that its command started.
            let read = |exits: File| {
                exits.lock()?;
                Ok((io::read_to_string(&exits)?, exits.metadata()?))
            };
            // A command that was counted may never have begun, so the keepers' own marks are what must pair up.
            let all_ended = |marks: &str| marks.matches('+').count() == marks.matches('.').count();
            let exits = File::open(live.join(EXITS)).and_then(read).ok();
            let ended = (exits.filter(|(marks, _)| cfg!(target_os = "linux") && all_ended(marks)))
                .map(|(_, metadata)| platform::changed(&metadata));
            tracker.watch = Some(Watch::new());
            let mut differences = tracker.look_at(&tracker.roots.clone(), true, &never)?;
            // What was touched after that is the user's. With no such moment known, there is no telling.
            differences.retain(|difference| ended.is_none_or(|ended| touched(difference) <= Some(ended)));
            tracker
                .record(tracker.unlogged(differences), if ended.is_some() { Blame::Likely } else { Blame::Unsure })?;
        }
        tracker.withdraw_hooks()?;
        tracker.finish()
    }
}

impl Tracker {
    pub fn has_snapshot(&self) -> bool {
        self.watch.is_some()
    }

    /// Brings the snapshot up to date, and names the user's files of which it holds no copy.
    pub fn prepare(&mut self, cancel: &CancellationToken) -> io::Result<Vec<String>> {
        if self.watch.is_none() {
            let earlier = self.cache();
            self.snapshot()?.inherit(&earlier);
            self.snapshot()?.most_paths = (self.archive.limit >> 20) * PATHS_A_MB;
            self.watch = Some(Watch::new());
            // A half-taken snapshot would fill the disk for nothing, and make old files look new.
            self.look_at(&self.roots.clone(), true, cancel).inspect_err(|_| self.discard_snapshot())?;
            // What a command has made must be recorded, however much it is.
            self.snapshot()?.most_paths = u64::MAX;
            self.needs_sync = true;
        }
        self.catch_up()?;
        let uncopied = self.snapshot()?.uncopied.clone();
        if uncopied.is_empty() {
            return Ok(Vec::new());
        }
        // What the run itself wrote needs no copy. A file of the user's that it only moved does.
        let changes = self.history.net();
        let lost: HashSet<_> = changes
            .iter()
            .filter_map(|change| change.before.as_ref()?.digest())
            .filter(|digest| !self.history.has(digest))
            .collect();
        let is_own = |change: &&Change| {
            change
                .before
                .iter()
                .chain(&change.after)
                .all(|entry| entry.digest().is_none_or(|digest| !lost.contains(digest)))
                && state::is_at(&change.path, change.after.as_ref(), &self.roots)
                && !(change.before.as_ref().is_some_and(Entry::is_folder))
        };
        let own: HashSet<_> = changes.iter().filter(is_own).map(|change| &change.path).collect();
        Ok(uncopied.iter().filter(|path| !own.contains(path)).map(|path| self.show(path)).collect())
    }

    /// Call `prepare` first. The file is for the command's keeper to hold.
    pub fn command_begins(&mut self) -> io::Result<File> {
        self.catch_up()?;
        let exits = File::options().create(true).append(true).open(self.history.folder.join(LIVE).join(EXITS))?;
        exits.lock_shared()?;
        self.doing.commands_running += 1;
        self.save().inspect_err(|_| self.doing.commands_running -= 1).map(|()| exits)
    }

    pub fn command_detached(&mut self, script: &str) -> io::Result<()> {
        let caught_up = self.catch_up();
        self.jobs.push(script.to_owned());
        caught_up
    }

    /// `job` is its text, if it was detached.
    pub fn command_ended(&mut self, job: Option<&str>) -> io::Result<()> {
        let caught_up = self.catch_up();
        self.jobs.extract_if(.., |script| Some(script.as_str()) == job).next();
        self.doing.commands_running = self.doing.commands_running.saturating_sub(1);
        caught_up.and_then(|()| self.save())
    }

    /// A file tool's write needs a copy of that one file, not of the whole folder.
    pub fn around_write<T>(&mut self, path: &Path, write: impl FnOnce() -> T) -> io::Result<T> {
        let paths: Vec<_> = path
            .ancestors()
            .take_while(|part| self.roots.iter().any(|root| part.starts_with(root)))
            .map(Path::to_owned)
            .collect();
        if paths.is_empty() {
            return Ok(write());
        }
        // However full the snapshot is, this one is copied.
        self.snapshot()?.room += fs::metadata(path).map_or(0, |metadata| metadata.len());
        self.around(&paths, |_| write())
    }

    /// Puts back what has been changed of git's hooks and settings since the last call, and returns it.
    pub fn withdraw_hooks(&mut self) -> io::Result<Vec<Change>> {
        let changes = history::net(&self.history.changes[self.reviewed..]);
        let changes = hooks::run_later(changes, &self.roots, |digest| self.snapshot.as_ref()?.content(digest));
        self.set(&changes, Direction::Undo).map(|()| changes)
    }

    /// Makes the paths of `changes` hold what they did before, or after.
    pub fn set(&mut self, changes: &[Change], direction: Direction) -> io::Result<()> {
        if !changes.is_empty() {
            let side = |change: &Change| {
                if direction == Direction::Undo { change.before.clone() } else { change.after.clone() }
            };
            let (paths, entries): (Vec<_>, Vec<_>) =
                changes.iter().map(|change| (change.path.clone(), side(change))).unzip();
            let targets: Vec<_> = paths.iter().map(PathBuf::as_path).zip(entries.iter().map(Option::as_ref)).collect();
            let failures = self.around(&paths, |tracker| {
                restore(&targets, &tracker.roots, &Default::default(), |digest| {
                    tracker.snapshot.as_ref()?.content(digest)
                })
            })?;
            failures.into_values().next().map_or(Ok(()), Err)?;
        }
        self.reviewed = self.history.changes.len();
        Ok(())
    }

    /// The start of what a change left in a file, or where its link leads.
    pub fn glimpse(&self, change: &Change) -> String {
        let mut bytes = Vec::new();
        match change.after.as_ref().map(|after| &after.state) {
            Some(state::State::Link { target }) => return format!("-> {}", target.display()),
            Some(state::State::File { digest, size, .. }) => {
                let _ = self
                    .snapshot
                    .as_ref()
                    .and_then(|snapshot| snapshot.content(digest))
                    .map(|content| content.take(GLIMPSE).read_to_end(&mut bytes));
                bytes.extend(if *size > GLIMPSE { "\n…" } else { "" }.as_bytes());
            }
            _ => {}
        }
        String::from_utf8_lossy(&bytes).into_owned()
    }

    pub fn show(&self, path: &Path) -> String {
        history::show(&self.roots, path)
    }

    /// Ends the run's tracking. Its snapshot becomes the start of the next one of these folders.
    pub fn finish(&mut self) -> io::Result<()> {
        if self.snapshot.is_none() {
            return Ok(());
        }
        self.history.sync()?;
        if self.watch.is_some() {
            self.needs_sync = true;
            self.save()?;
            let cache = self.cache();
            let _ = fs::remove_dir_all(&cache);
            // Another run may have got there first, and its snapshot serves as well.
            let _ = fs::create_dir_all(self.archive.folder.join("folders"))
                .and_then(|()| fs::rename(self.history.folder.join(LIVE), cache));
        }
        self.discard_snapshot();
        self.archive.prune(&self.history.folder);
        Ok(())
    }

    /// Majlis may have died after logging a change and before noting it in the snapshot. Logged twice,
    /// it would look as if someone else had changed the path between.
    fn unlogged(&self, mut differences: Vec<Difference>) -> Vec<Difference> {
        let latest = self.history.changes.iter().filter(|change| change.during.0 == self.doing.since);
        let logged: HashMap<_, _> = latest.map(|change| (&change.path, &change.after)).collect();
        differences.retain_mut(|difference| {
            if let Some(after) = logged.get(&difference.path) {
                difference.before.clone_from(after);
            }
            !state::is_same(difference.before.as_ref(), difference.after.as_ref())
        });
        differences
    }

    fn discard_snapshot(&mut self) {
        (self.snapshot, self.watch) = (None, None);
        let _ = fs::remove_dir_all(self.history.folder.join(LIVE));
        // It goes only if it is empty.
        let _ = fs::remove_dir(&self.history.folder);
    }

    fn around<T>(&mut self, paths: &[PathBuf], act: impl FnOnce(&Self) -> T) -> io::Result<T> {
        let never = CancellationToken::new();
        self.catch_up()?;
        self.needs_sync |= !self.look_at(paths, false, &never)?.is_empty();
        self.doing.writing = paths.iter().map(Into::into).collect();
        self.save()?;
        let outcome = act(self);
        self.doing.writing.clear();
        let differences = self.look_at(paths, false, &never)?;
        self.record(differences, Blame::Known)?;
        self.save().map(|()| outcome)
    }

    /// What changed while no command ran is the user's, and only brings the snapshot up to date.
    fn catch_up(&mut self) -> io::Result<()> {
        let (Some(watch), Some(snapshot)) = (&self.watch, &self.snapshot) else { return Ok(()) };
        // A write through one name of a hard link is reported under that name alone.
        let touched = watch.touched().filter(|paths| !paths.iter().any(|path| snapshot.has_other_names(path)));
        let mut paths = touched.unwrap_or_else(|| self.roots.clone());
        paths.sort();
        paths.dedup_by(|later, earlier| later.starts_with(earlier));
        let differences = self.look_at(&paths, true, &CancellationToken::new())?;
        if self.doing.commands_running as usize > self.jobs.len() {
            return self.record(differences, Blame::Likely);
        }
        if self.doing.commands_running > 0 {
            // The user goes on working while a job runs, so a change is the job's only if it names the path or a folder above it.
            let is_named = |difference: &Difference| {
                let shown = self.show(&difference.path);
                shown.split('/').any(|name| !name.is_empty() && self.jobs.iter().any(|script| mentions(script, name)))
            };
            let (named, others) = differences.into_iter().partition(is_named);
            return self.record(named, Blame::Likely).and_then(|()| self.record(others, Blame::Unsure));
        }
        self.needs_sync |= !differences.is_empty();
        Ok(())
    }

    fn look_at(&mut self, paths: &[PathBuf], deeply: bool, cancel: &CancellationToken) -> io::Result<Vec<Difference>> {
        self.snapshot()?;
        let watch = self.watch.as_ref().filter(|_| deeply);
        self.snapshot.as_mut().map_or(Ok(Vec::new()), |snapshot| snapshot.refresh(paths, &self.roots, watch, cancel))
    }

    fn record(&mut self, differences: Vec<Difference>, blame: Blame) -> io::Result<()> {
        let Some(snapshot) = self.snapshot.as_ref().filter(|_| !differences.is_empty()) else { return Ok(()) };
        let digests: Vec<_> =
            differences.iter().filter_map(|difference| difference.before.as_ref()?.digest().copied()).collect();
        let contents = digests.into_iter().filter_map(|digest| Some((digest, snapshot.content(&digest)?)));
        let during = (self.doing.since, state::now());
        let changes = differences.into_iter().map(|Difference { path, before, after }| Change {
            path,
            before,
            after,
            during,
            blame,
        });
        self.history.add(&self.roots, contents, changes.collect())
    }

    fn save(&mut self) -> io::Result<()> {
        self.doing.since = state::now();
        let (doing, durably) = (self.doing.clone(), std::mem::take(&mut self.needs_sync));
        self.snapshot()?.save(&doing, durably)
    }

    fn snapshot(&mut self) -> io::Result<&mut Snapshot> {
        match &mut self.snapshot {
            Some(snapshot) => Ok(snapshot),
            untaken => {
                let (mut snapshot, _) = Snapshot::open(&self.history.folder.join(LIVE), 0)?;
                snapshot.room = self.archive.limit.min(platform::free_bytes(&self.archive.folder)) / 2;
                Ok(untaken.insert(snapshot))
            }
        }
    }

    fn cache(&self) -> PathBuf {
        self.archive.folder.join("folders").join(&blake3::hash(format!("{:?}", self.roots).as_bytes()).to_hex()[..32])
    }
}

/// When a path last changed. A folder's time also moves with its contents, and a deleted file has
/// none, but putting either back overwrites nothing.
fn touched(difference: &Difference) -> Option<i64> {
    fs::symlink_metadata(&difference.path)
        .ok()
        .filter(|metadata| !metadata.is_dir())
        .map(|metadata| platform::changed(&metadata))
}

fn mentions(script: &str, name: &str) -> bool {
    let is_part_of_name = |c: char| c.is_alphanumeric() || "._-".contains(c);
    script.match_indices(name).any(|(at, _)| {
        !script[..at].ends_with(is_part_of_name) && !script[at + name.len()..].starts_with(is_part_of_name)
    })
}
