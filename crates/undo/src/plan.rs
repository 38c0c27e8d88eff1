//! Decides, path by path, what undoing or redoing a run does.

use std::collections::{HashMap, HashSet};
use std::ffi::OsStr;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use majlis_protocol::{Direction, Problem, RoomId, RunId, UndoAction, UndoItem, UndoPlan, UndoStatus};
use rayon::prelude::*;

use crate::history::{Blame, LOG};
use crate::restore::{move_file, restore};
use crate::state::{self, Digest, Entry, is_found, is_same};
use crate::{Archive, Change, History, holds, other_ends};

pub(crate) struct Step {
    pub path: PathBuf,
    pub from: Option<Entry>,
    pub to: Option<Entry>,
    pub status: UndoStatus,
    pub other_end: Option<PathBuf>,
}

impl Archive {
    pub fn plan(&self, room: &RoomId, run: &RunId, direction: Direction) -> Result<UndoPlan, Problem> {
        let history = self.history(room, run);
        Ok(UndoPlan { items: self.steps(&history, direction, None)?.iter().map(|step| item(step, &history)).collect() })
    }

    /// With `named`, only those paths and what lies under them are changed.
    pub fn carry_out(
        &self,
        room: &RoomId,
        run: &RunId,
        direction: Direction,
        named: Option<&[String]>,
    ) -> Result<UndoPlan, Problem> {
        let mut history = self.history(room, run);
        let steps = self.steps(&history, direction, named)?;
        let ready: Vec<_> = steps.iter().filter(|step| step.status == UndoStatus::Ready).collect();
        let wanted: HashSet<_> =
            ready.iter().filter_map(|step| step.to.as_ref()?.digest()).filter(|digest| !history.has(digest)).collect();
        let going = ready.iter().filter_map(|step| Some((*step.from.as_ref()?.digest()?, &step.path)));
        let (moving, going): (Vec<_>, Vec<_>) = going.partition(|(digest, _)| wanted.contains(digest));
        if !ready.is_empty() {
            // What is about to go is kept first, so that this too can be undone.
            let contents = going.into_iter().filter_map(|(digest, path)| Some((digest, File::open(path).ok()?)));
            history.add(&[], contents, Vec::new()).and_then(|()| history.sync()).map_err(Problem::storage)?;
        }
        let moved = move_back(&ready, &history);
        let set_aside = set_aside(&moving, &history.roots);
        let left = ready.iter().filter(|step| !moved.contains(step.path.as_os_str()));
        let targets: Vec<_> = left.map(|step| (&*step.path, step.to.as_ref())).collect();
        let failures = restore(&targets, &history.roots, &set_aside, |digest| history.reader(digest));
        for (aside, path) in moving
            .iter()
            .filter_map(|(digest, path)| Some((set_aside.get(digest).filter(|aside| aside.exists())?, path)))
        {
            // If it cannot go back either, it stays in view at the top of its folder.
            let _ = fs::create_dir_all(path.parent().unwrap_or(path)).and_then(|()| fs::rename(aside, path));
        }
        let outcome = |step: &Step| match (step.status, failures.get(&step.path)) {
            (UndoStatus::Ready, Some(cause)) => {
                UndoItem { status: UndoStatus::Failed, detail: Some(cause.to_string()), ..item(step, &history) }
            }
            (UndoStatus::Ready, None) => UndoItem { status: UndoStatus::Done, ..item(step, &history) },
            _ => item(step, &history),
        };
        Ok(UndoPlan { items: steps.iter().map(outcome).collect() })
    }

    fn steps(&self, history: &History, direction: Direction, named: Option<&[String]>) -> Result<Vec<Step>, Problem> {
        if history.is_pruned() {
            return Err(Problem::UndoPruned);
        }
        let plain = |name: &String| PathBuf::from(if name == "." { "" } else { name.trim_start_matches("./") });
        let named: Option<HashSet<_>> = named.map(|names| names.iter().map(plain).collect());
        let is_wanted = |path: &Path| {
            named
                .as_ref()
                .is_none_or(|named| Path::new(&history.show(path)).ancestors().any(|part| named.contains(part)))
        };
        let (rivals, changes) = (self.rivals(history), history.net());
        let ends = other_ends(changes.iter());
        let judge = |change: Change| {
            let is_sure = blame(&change, &rivals)? != Blame::Unsure || named.is_some();
            let Change { path, before, after, .. } = change;
            let (from, to) = if direction == Direction::Undo { (after, before) } else { (before, after) };
            let found = state::look(&path, &history.roots);
            let status = match (is_found(&path, found.as_ref(), to.as_ref()), is_sure) {
                (true, _) => UndoStatus::Already,
                _ if !is_found(&path, found.as_ref(), from.as_ref()) => UndoStatus::EditedSince,
                (_, false) => UndoStatus::Unsure,
                (_, true) => UndoStatus::Ready,
            };
            Some(Step { other_end: ends.get(&path).cloned(), path, from, to, status })
        };
        // A file with no copy comes back only from where it was moved to, even if it replaced another there.
        let digests = |change: &Change| {
            [&change.before, &change.after]
                .map(|entry| entry.as_ref().and_then(Entry::digest).copied())
                .into_iter()
                .flatten()
        };
        let uncopied: HashSet<_> = changes
            .iter()
            .filter_map(|change| change.before.as_ref()?.digest())
            .filter(|digest| !history.has(digest))
            .collect();
        let moved: HashSet<_> = changes
            .iter()
            .filter(|change| is_wanted(&change.path))
            .flat_map(digests)
            .filter(|digest| uncopied.contains(digest))
            .collect();
        let is_chosen = |change: &Change| {
            is_wanted(&change.path)
                || ends.get(&change.path).is_some_and(|end| is_wanted(end))
                || digests(change).any(|digest| moved.contains(&digest))
        };
        // A folder that must be made again for a chosen file gets back its own mode.
        let target =
            |change: &Change| if direction == Direction::Undo { &change.before } else { &change.after }.is_some();
        let coming = changes.iter().filter(|change| named.is_some() && target(change) && is_chosen(change));
        let above: HashSet<_> = coming.flat_map(|change| change.path.ancestors().skip(1)).map(Path::to_owned).collect();
        let is_needed =
            |change: &Change| above.contains(&change.path) && change.before.is_none() != change.after.is_none();
        let chosen = changes.into_par_iter().with_min_len(256).filter(|change| is_chosen(change) || is_needed(change));
        let mut steps: Vec<_> = chosen.filter_map(judge).collect();
        holds::spare_used_repositories(&mut steps, history);
        holds::spare_what_has_no_copy(&mut steps, history, named.is_some());
        holds::spare_folders_in_use(&mut steps);
        Ok(steps)
    }

    /// What other runs noted since this one began, by path.
    fn rivals(&self, history: &History) -> HashMap<PathBuf, Vec<Change>> {
        let began = history.changes.first().map_or(i64::MAX, |change| change.during.0);
        let is_recent = |run: &PathBuf| {
            fs::metadata(run.join(LOG)).and_then(|log| log.modified()).is_ok_and(|time| state::nanos(time) >= began)
        };
        let mut rivals = HashMap::<_, Vec<_>>::new();
        for run in self.run_folders().into_iter().filter(|run| *run != history.folder).filter(is_recent) {
            History::open(run)
                .changes
                .into_iter()
                .for_each(|change| rivals.entry(change.path.clone()).or_default().push(change));
        }
        rivals
    }
}

/// Renames the files that were only moved, and gives both ends of each. Those that are left come from their copies.
fn move_back<'a>(ready: &[&'a Step], history: &History) -> HashSet<&'a OsStr> {
    let leaving = ready.iter().filter(|step| step.to.is_none());
    let leaving: HashMap<_, _> =
        leaving.filter_map(|step| Some((step.path.as_os_str(), step.from.as_ref()?))).collect();
    let rename = |step: &&'a Step| {
        let (wanted, (&from, found)) =
            (step.to.as_ref()?, leaving.get_key_value(step.other_end.as_ref()?.as_os_str())?);
        // Hard links are joined again by `restore`, which must see all their names.
        let is_same_file =
            (&found.state, found.modified, found.shared, wanted.shared) == (&wanted.state, wanted.modified, None, None);
        let is_moved = is_same_file
            && history.has(wanted.digest()?)
            && move_file(from.as_ref(), &step.path, &history.roots).is_ok();
        is_moved.then_some([from, step.path.as_os_str()])
    };
    ready.iter().filter_map(rename).flatten().collect()
}

/// Takes files out of the way, so that their folders can go before their new ones are made.
fn set_aside(files: &[(Digest, &PathBuf)], roots: &[PathBuf]) -> HashMap<Digest, PathBuf> {
    let moved = files.iter().enumerate().filter_map(|(index, (digest, path))| {
        let mut name = std::ffi::OsString::from(format!("moving-{}-{index}-", state::now()));
        name.push(path.file_name()?);
        let aside = roots.iter().find(|root| path.starts_with(root))?.join(name);
        fs::rename(path, &aside).ok().map(|()| (*digest, aside))
    });
    moved.collect()
}

/// Two runs that work in one folder at one time both see each other's changes. Nothing if it is surely the other's.
fn blame(change: &Change, rivals: &HashMap<PathBuf, Vec<Change>>) -> Option<Blame> {
    let claims = |rival: &&Change| {
        rival.during.0 <= change.during.1
            && change.during.0 <= rival.during.1
            && is_same(rival.after.as_ref(), change.after.as_ref())
    };
    match (change.blame, rivals.get(&change.path).into_iter().flatten().filter(claims).map(|rival| rival.blame).min()) {
        (own @ Blame::Known, _) | (own, None) => Some(own),
        (_, Some(Blame::Known)) => None,
        _ => Some(Blame::Unsure),
    }
}

fn item(Step { path, from, to, status, other_end }: &Step, history: &History) -> UndoItem {
    let action = match (from, to) {
        (_, None) => UndoAction::Remove,
        (None, _) => UndoAction::Restore,
        _ => UndoAction::Revert,
    };
    let is_folder = to.as_ref().or(from.as_ref()).is_some_and(Entry::is_folder);
    let other_end = other_end.as_ref().map(|end| history.show(end));
    UndoItem { path: history.show(path), is_folder, action, status: *status, other_end, detail: None }
}
