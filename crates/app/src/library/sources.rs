//! What is in the library, and its text.

use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use majlis_knowledge::{Document, Section};
use majlis_protocol::{Body, Message, Place, Problem, RoomId, RunId};
use majlis_workspace::documents::{Format, sections, unread_in_words};
use majlis_workspace::{Content, FileError, Reading};
use tokio_util::sync::CancellationToken;

use crate::files::open_alone;
use crate::{App, local_time};

const PLAIN_ENDINGS: [&str; 8] = ["txt", "text", "md", "markdown", "rst", "adoc", "org", "tex"];
/// These cannot be read, and the user is to hear so rather than miss them in a search.
const UNREAD_ENDINGS: [&str; 8] = ["doc", "ppt", "rtf", "odp", "msg", "pages", "numbers", "wps"];
const MOST_CHARACTERS: u64 = 64 << 20;

pub(super) enum Source<'a> {
    File(&'a Path),
    Run(RoomId, RunId),
}

impl<'a> Source<'a> {
    pub fn of(name: &'a str) -> Self {
        match name.strip_prefix("room:").and_then(|ids| ids.split_once('/')) {
            Some((room, run)) => Self::Run(RoomId(room.into()), RunId(run.into())),
            None => Self::File(name.as_ref()),
        }
    }
}

pub(super) fn is_wanted(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let ending = path.extension().unwrap_or_default().to_ascii_lowercase();
    // Office keeps a file of this name beside each one that is open.
    !name.starts_with("~$")
        && (Format::of_name(&name).is_some()
            || PLAIN_ENDINGS.iter().chain(&UNREAD_ENDINGS).any(|known| ending == *known))
}

/// Each with a version that changes when it does. Hidden files, links and what a repository ignores are left out.
pub(super) fn files_under(roots: &[PathBuf]) -> Vec<(String, String)> {
    let walk = |root| ignore::WalkBuilder::new(root).parents(false).ignore(false).git_global(false).build().flatten();
    let file = |entry: ignore::DirEntry| {
        let is_file = entry.file_type()?.is_file() && (entry.depth() == 0 || is_wanted(entry.path()));
        let metadata = is_file.then(|| entry.metadata().ok())??;
        let modified = metadata.modified().ok()?.duration_since(UNIX_EPOCH).unwrap_or_default();
        Some((entry.path().to_string_lossy().into_owned(), format!("{}-{}", metadata.len(), modified.as_nanos())))
    };
    roots.iter().flat_map(walk).filter_map(file).collect()
}

impl App {
    pub(super) async fn runs_to_index(&self) -> Result<Vec<(String, String)>, Problem> {
        let runs = self.store.ended_runs().await?.into_iter();
        Ok(runs.map(|(room, run, seq)| (format!("room:{room}/{run}"), seq.to_string())).collect())
    }

    /// Blocks.
    pub(super) fn document(&self, name: &str) -> Document {
        let read = match Source::of(name) {
            Source::File(path) => self.file_text(path),
            Source::Run(room, run) => {
                self.runtime.block_on(self.talk_text(&room, &run)).map_err(|problem| problem.to_string())
            }
        };
        read.unwrap_or_else(|why| Document { problem: Some(why), ..Document::default() })
    }

    /// Strangers' words, and answers that failed their checks, are nothing to go by later.
    async fn talk_text(&self, room: &RoomId, run: &RunId) -> Result<Document, Problem> {
        if self.store.audience(room).await?.flatten().is_some() {
            return Ok(Document::default());
        }
        let talk = self.store.talk(room, run).await?;
        let has_failed = matches!(talk.last().map(|last| &last.body), Some(Body::Report(report)) if report.checks.iter().any(|check| !check.passed));
        let signed = |Message { author, at, body, .. }: &Message| match body {
            Body::Reply(reply) if has_failed || !reply.calls.is_empty() => None,
            _ => Some(format!("*{author}, {}:* {}", local_time(*at, "%Y-%m-%d"), body.prose()?)),
        };
        let text = talk.iter().filter_map(signed).collect::<Vec<_>>().join("\n\n");
        Ok(Document { sections: vec![Section { place: String::new(), text }], ..Document::default() })
    }

    fn file_text(&self, path: &Path) -> Result<Document, String> {
        if !path.exists() {
            return Err("it has been moved, or its name is in an old encoding; rename it".into());
        }
        // A file that is being read is finished, or it would be recorded as unreadable.
        let never = CancellationToken::new();
        let reading =
            open_alone(path, &self.home).and_then(|file| file.read_any(&self.reader, 0, MOST_CHARACTERS, &never));
        let (sections, problem) = match reading {
            Ok(Reading::Document(document)) => {
                let section = |(place, text): (_, &str)| Section {
                    place: serde_json::to_string(&place).unwrap_or_default(),
                    text: text.into(),
                };
                // The first line of a page that was not read only says so.
                let read = sections(&document.text.markdown).into_iter().map(|(place, text)| match place {
                    Some(Place::Page { number }) if document.text.unread_pages.contains(&number) => {
                        (place, text.split_once('\n').map_or("", |(_, rest)| rest))
                    }
                    _ => (place, text),
                });
                (read.map(section).collect(), unread_in_words(&document.text))
            }
            Ok(Reading::Plain(Content::Text(page))) if page.text.starts_with("{\\rtf") => {
                return Err("it is Rich Text, which cannot be read; save it as DOCX".into());
            }
            Ok(Reading::Plain(Content::Text(page))) => {
                let cut = (page.total > MOST_CHARACTERS)
                    .then(|| format!("only its first {MOST_CHARACTERS} characters were read"));
                (vec![Section { place: String::new(), text: page.text }], cut)
            }
            Ok(Reading::Plain(Content::Picture(_))) => return Err("it is a picture".into()),
            Err(FileError::Unreadable { why, .. }) => return Err(why),
            Err(FileError::TooLarge { limit_mb, .. }) => return Err(format!("it is over the limit of {limit_mb} MB")),
            Err(FileError::Io { cause, .. }) => return Err(cause.to_string()),
            Err(other) => return Err(other.to_string()),
        };
        let has_text = sections.iter().any(|section: &Section| section.text.contains(char::is_alphanumeric));
        let problem = problem.or((!has_text).then(|| "it is empty".into()));
        Ok(Document { title: path.file_stem().unwrap_or_default().to_string_lossy().into_owned(), sections, problem })
    }
}
