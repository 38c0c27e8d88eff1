//! A program that the user chose and that Majlis talks to: a connector, or another agent. No sandbox holds it.

use std::collections::VecDeque;
use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use majlis_protocol::Problem;
use tokio::io::AsyncReadExt;
use tokio::process::{ChildStderr, ChildStdin, ChildStdout};
use tokio_util::task::AbortOnDropHandle;

use super::keeper::Kept;
use super::{LAST_OUTPUT, Launch, end_of, environment, search_path};
use crate::paths::expand_home;

const LOG_BYTES: usize = 4096;
/// For a program to leave by itself once its input has closed.
const POLITE_WAIT: Duration = Duration::from_millis(500);

/// It ends with all that it started when this is dropped, and when Majlis dies.
pub struct Attached {
    kept: Kept,
    log: ErrorLog,
    draining: AbortOnDropHandle<()>,
}

/// The end of what a program wrote to its standard error.
#[derive(Clone, Default)]
pub struct ErrorLog(Arc<Mutex<VecDeque<u8>>>);

/// Splits a line as a shell would, but expands only a leading `~`.
pub fn words(line: &str) -> Result<Vec<String>, Problem> {
    let bad = |detail: &str| Problem::BadCommand { detail: detail.into() };
    let line = if cfg!(windows) { line.replace('\\', "\\\\") } else { line.to_owned() };
    let words = shell_words::split(&line).map_err(|_| bad("a quotation mark is not closed"))?;
    let expand = |word: String| if word.starts_with('~') { expand_home(&word).display().to_string() } else { word };
    Some(words.into_iter().map(expand).collect::<Vec<_>>()).filter(|words| !words.is_empty()).ok_or(bad("it is empty"))
}

/// The line that `words` reads back as these.
pub fn line<S: AsRef<str>>(words: impl IntoIterator<Item = S>) -> String {
    // People are shown it, and the library would quote every `--option=value`.
    let is_option =
        |word: &str| word.starts_with('-') && word.chars().all(|c| c.is_alphanumeric() || "-=_./".contains(c));
    let quote = |word: &str| if is_option(word) { word.to_owned() } else { shell_words::quote(word).into_owned() };
    words.into_iter().map(|word| quote(word.as_ref())).collect::<Vec<_>>().join(" ")
}

/// It gets a command's environment, the desktop's, and `variables`. `exits` is as in `start`.
pub async fn attach(
    line: &str,
    variables: &[(String, String)],
    folder: &Path,
    exits: Option<File>,
) -> Result<(Attached, ChildStdout, ChildStdin), Problem> {
    let words = words(line)?;
    let args: Vec<_> = words[1..].iter().map(String::as_str).collect();
    if !folder.is_dir() {
        return Err(Problem::FolderMissing { path: folder.display().to_string() });
    }
    let own_path = variables.iter().find(|(name, _)| name == "PATH").map(|(_, path)| std::env::split_paths(path));
    let folders = own_path.map_or(search_path().await.to_vec(), Iterator::collect);
    let program = locate(&words[0], folder, &folders)?;
    let mut command = super::command(program.as_os_str(), &args, folder, environment::for_commands().await)
        .map_err(|cause| Problem::file(&program, cause))?;
    command.envs(environment::of_desktop()).envs(variables.iter().cloned());
    let start = async {
        let ((input, to_input), (from_output, output), (from_errors, errors)) = (io::pipe()?, io::pipe()?, io::pipe()?);
        let kept = Kept::start(Launch { command, input: Some(input), output, errors, exits }, None, None).await?;
        let log = ErrorLog::default();
        let draining = log.clone().drain(ChildStderr::from_std(end_of(from_errors))?);
        let attached = Attached { kept, log, draining: AbortOnDropHandle::new(tokio::spawn(draining)) };
        io::Result::Ok((attached, ChildStdout::from_std(end_of(from_output))?, ChildStdin::from_std(end_of(to_input))?))
    };
    start.await.map_err(|cause| Problem::file(&program, cause))
}

fn locate(program: &str, folder: &Path, search: &[PathBuf]) -> Result<PathBuf, Problem> {
    which::which_in(program, std::env::join_paths(search).ok(), folder).map_err(|_| {
        let searched = if program.contains(std::path::is_separator) { &[folder.to_owned()] } else { search };
        let searched = searched.iter().map(|folder| folder.display().to_string()).collect();
        Problem::ProgramMissing { program: program.to_owned(), searched }
    })
}

impl Attached {
    pub fn log(&self) -> ErrorLog {
        self.log.clone()
    }

    /// Close its input first.
    pub async fn end(mut self) -> Option<i32> {
        let _ = tokio::time::timeout(POLITE_WAIT, self.kept.wait()).await;
        self.kept.end_all();
        self.wait().await
    }

    /// Returns its exit code once nothing of it is left, and its log is whole.
    pub async fn wait(mut self) -> Option<i32> {
        let code = self.kept.wait().await;
        let _ = tokio::time::timeout(LAST_OUTPUT, self.draining).await;
        code
    }
}

impl ErrorLog {
    pub fn text(&self) -> String {
        let mut kept = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        String::from_utf8_lossy(kept.make_contiguous()).trim_start_matches('\u{fffd}').trim().to_owned()
    }

    async fn drain(self, mut pipe: ChildStderr) {
        let mut buffer = [0; LOG_BYTES];
        while let Ok(length @ 1..) = pipe.read(&mut buffer).await {
            let mut kept = self.0.lock().unwrap_or_else(PoisonError::into_inner);
            kept.extend(&buffer[..length]);
            let excess = kept.len().saturating_sub(LOG_BYTES);
            kept.drain(..excess);
        }
    }
}
