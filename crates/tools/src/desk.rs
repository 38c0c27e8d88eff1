use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use majlis_engine::{CallContext, ToolOutput};
use majlis_protocol::{BLANKED, Body, Category, Detail, Direction, Message, ToolResult};
use majlis_undo::Tracker;
use majlis_workspace::{Access, FileError, Remake, Resolved, Rewrite, Seen, Stamp, Written};

use crate::gate::Need;
use crate::typed::{Outcome, ToolError};
use crate::{Knowledge, Office, Skillset};

const HOOKS_SHOWN: usize = 20;

/// One member's place in the office. It alone knows what that member has read, so one member's read never
/// lets another overwrite a file.
pub struct Desk {
    office: Arc<Office>,
    pub(crate) knowledge: Knowledge,
    pub(crate) skills: Skillset,
    files: Mutex<Files>,
}

#[derive(Default)]
struct Files {
    /// Each file's content when the member last read or wrote it.
    seen: HashMap<String, Seen>,
}

impl std::ops::Deref for Desk {
    type Target = Office;

    fn deref(&self) -> &Office {
        &self.office
    }
}

impl Desk {
    /// What the member read earlier in its `slice` still counts as read.
    pub fn new(office: Arc<Office>, knowledge: Knowledge, skills: Skillset, slice: &[Message]) -> Arc<Self> {
        let mut files = Files::default();
        for message in slice {
            if let Body::Result(ToolResult { detail: Some(detail), .. }) = &message.body {
                files.note(detail);
            }
        }
        office.links.note_all(slice);
        skills.reopen(slice, &office.workspace);
        Arc::new(Self { office, knowledge, skills, files: Mutex::new(files) })
    }

    pub(crate) fn redact(&self, text: String) -> String {
        self.skills.redact(self.office.redact(text))
    }

    pub(crate) fn has_seen(&self, file: &Resolved) -> bool {
        self.files().seen.contains_key(&file.shown)
    }

    /// Resolves a path and works on it, off the async threads.
    pub(crate) async fn with_path<T: Send + 'static>(
        self: &Arc<Self>,
        path: String,
        access: Access,
        work: impl FnOnce(&Self, &Resolved) -> Result<T, FileError> + Send + 'static,
    ) -> Result<(Resolved, T), ToolError> {
        let desk = self.clone();
        let resolve_and_work = move || {
            let resolved = desk.workspace.resolve_with(&path, access, &desk.skills.loan("").folders)?;
            work(&desk, &resolved).map(|outcome| (resolved, outcome))
        };
        Ok(tokio::task::spawn_blocking(resolve_and_work).await??)
    }

    /// Remembers the content that a result shows the member.
    pub(crate) fn noted(&self, output: ToolOutput) -> ToolOutput {
        output.detail.iter().for_each(|detail| self.files().note(detail));
        output
    }

    /// It has been shown the whole of a file that is not text.
    pub(crate) fn saw(&self, path: &str, stamp: Stamp) {
        self.files().seen.insert(path.to_owned(), Seen { stamp, unread_from: None });
    }

    pub(crate) async fn rewrite(self: &Arc<Self>, path: String, rewrite: Rewrite, cx: &CallContext) -> Outcome {
        let is_edit = matches!(rewrite, Rewrite::Replace { .. });
        let (file, written) = self
            .with_path(path, Access::Write, move |desk, file| {
                if is_edit {
                    desk.workspace.resolve(&file.shown, Access::Read)?;
                }
                if matches!(&rewrite, Rewrite::Whole(text) if text.contains(BLANKED))
                    && file.whole_text().is_ok_and(|old| desk.redact(old.clone()) != old)
                {
                    return Err(FileError::BadArgument(format!(
                        "{BLANKED} stands for a key in this file, which would be lost. Use edit_file on the rest."
                    )));
                }
                let known = desk.files().seen.get(&file.shown).cloned();
                desk.undoably(file, || file.rewrite(rewrite, known.as_ref()))
            })
            .await?;
        if !self.review_hooks(&file.shown, cx).await?.is_empty() {
            return Err(format!(
                "{} was put back, because git would run it outside the sandbox and the user did not agree.",
                file.shown
            )
            .into());
        }
        let change = written.change;
        let text = match (change.created, written.places) {
            (true, _) => format!("Created {} ({} lines).", change.path, change.added),
            (_, 1) => format!("Changed {} (+{} -{} lines).", change.path, change.added, change.removed),
            (_, places) => {
                format!("Changed {} in {places} places (+{} -{} lines).", change.path, change.added, change.removed)
            }
        };
        Ok(self.noted(ToolOutput::done(text).with(Detail::Changed { change, stamp: written.stamp.0 })))
    }

    /// Writes a document or a picture. `make` is given the old bytes, and gives the new ones and what to tell the model.
    pub(crate) async fn remake(
        self: &Arc<Self>,
        path: String,
        extent: Remake,
        make: impl FnOnce(&[u8]) -> Result<(Vec<u8>, String), FileError> + Send + 'static,
    ) -> Outcome {
        let write = move |desk: &Self, file: &Resolved| {
            let known = desk.files().seen.get(&file.shown).cloned();
            desk.undoably(file, || file.remake(extent, known.as_ref(), make))
        };
        let (_, (Written { change, stamp, .. }, notes)) = self.with_path(path, Access::Write, write).await?;
        let did = match (change.created, extent) {
            (true, _) => "Created",
            (_, Remake::Whole) => "Replaced all of",
            (_, Remake::Part) => "Changed",
        };
        let text = format!("{did} {}. {notes}", change.path);
        Ok(self.noted(ToolOutput::done(text.trim_end()).with(Detail::Changed { change, stamp: stamp.0 })))
    }

    /// Writes one file so that it can be undone.
    pub(crate) fn undoably<T>(
        &self,
        file: &Resolved,
        write: impl FnOnce() -> Result<T, FileError>,
    ) -> Result<T, FileError> {
        let written = self.tracker.lock().unwrap_or_else(PoisonError::into_inner).around_write(&file.absolute(), write);
        written.map_err(|cause| {
            FileError::BadArgument(format!(
                "no copy of {} could be kept for undo ({cause}). Tell the user.",
                file.shown
            ))
        })?
    }

    pub(crate) async fn tracking<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Tracker) -> std::io::Result<T> + Send + 'static,
    ) -> std::io::Result<T> {
        let tracker = self.tracker.clone();
        tokio::task::spawn_blocking(move || work(&mut tracker.lock().unwrap_or_else(PoisonError::into_inner))).await?
    }

    /// Puts back any change to what git would run later, and makes it again only if the user agrees.
    /// Returns the paths that stay put back.
    pub(crate) async fn review_hooks(&self, subject: &str, cx: &CallContext) -> Result<Vec<String>, ToolError> {
        let withdraw = |tracker: &mut Tracker| {
            let changes = tracker.withdraw_hooks()?;
            let paths: Vec<_> = changes.iter().map(|change| tracker.show(&change.path)).collect();
            let files = paths
                .iter()
                .zip(&changes)
                .take(HOOKS_SHOWN)
                .map(|(path, change)| format!("# {path}\n{}", tracker.glimpse(change)));
            Ok((files.collect::<Vec<_>>().join("\n"), paths, changes))
        };
        let (content, paths, changes) = self.tracking(withdraw).await?;
        let need =
            Need { paths: paths.clone(), content: self.redact(content), ..Need::new(Category::RunsLater, subject) };
        if changes.is_empty() || self.gate.permit(need, cx).await.is_err() {
            return Ok(paths);
        }
        self.tracking(move |tracker| tracker.set(&changes, Direction::Redo)).await?;
        Ok(Vec::new())
    }

    fn files(&self) -> MutexGuard<'_, Files> {
        self.files.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Files {
    fn note(&mut self, detail: &Detail) {
        match detail {
            Detail::Read { path, start, end, total, stamp, .. } => {
                let stamp = Stamp(stamp.clone());
                let before =
                    self.seen.get(path).filter(|seen| seen.stamp == stamp).map_or(Some(0), |seen| seen.unread_from);
                let unread_from =
                    before.map(|from| if *start <= from { from.max(*end) } else { from }).filter(|from| from < total);
                self.seen.insert(path.clone(), Seen { stamp, unread_from });
            }
            Detail::Changed { change, stamp, .. } => {
                // An edit moves the text, so what was left unread is no longer where it was.
                let unread_from = self
                    .seen
                    .get(&change.path)
                    .filter(|_| !change.created)
                    .and_then(|seen| seen.unread_from.and(Some(0)));
                self.seen.insert(change.path.clone(), Seen { stamp: Stamp(stamp.clone()), unread_from });
            }
            _ => {}
        }
    }
}
