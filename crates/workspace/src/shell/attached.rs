//! A program that the user chose and that Majlis talks to: a connector, or another agent. No sandbox holds it.

use std::collections::VecDeque;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use majlis_protocol::Problem;
use tokio::io::AsyncReadExt;
use tokio::process::{Child, ChildStderr, ChildStdin, ChildStdout};
use tokio_util::task::AbortOnDropHandle;

use super::keeper::Keeper;
use super::{LAST_OUTPUT, environment, search_path};
use crate::paths::expand_home;

const LOG_BYTES: usize = 4096;
/// For a program to leave by itself once its input has closed.
const POLITE_WAIT: Duration = Duration::from_millis(500);

/// It ends with all that it started when this is dropped, and when Majlis dies.
pub struct Attached {
    child: Child,
    keeper: Keeper,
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
    let mut command = super::command(program.as_os_str(), &args, folder, environment::for_commands().await);
    command.envs(environment::of_desktop()).envs(variables.iter().cloned());
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let failed = |cause| Problem::file(&program, cause);
    let mut keeper = Keeper::attach(&mut command, exits).map_err(failed)?;
    let mut child = command.spawn().map_err(failed)?;
    keeper.follow(&child);
    let pipes = child.stdout.take().zip(child.stdin.take()).zip(child.stderr.take());
    let ((output, input), errors) = pipes.ok_or_else(|| failed(std::io::ErrorKind::BrokenPipe.into()))?;
    let log = ErrorLog::default();
    let draining = AbortOnDropHandle::new(tokio::spawn(log.clone().drain(errors)));
    Ok((Attached { child, keeper, log, draining }, output, input))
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
        let _ = tokio::time::timeout(POLITE_WAIT, self.child.wait()).await;
        self.keeper.end_all(&mut self.child);
        self.wait().await
    }

    /// Returns its exit code once nothing of it is left, and its log is whole.
    pub async fn wait(mut self) -> Option<i32> {
        let status = self.child.wait().await;
        let _ = tokio::time::timeout(LAST_OUTPUT, self.draining).await;
        status.ok()?.code()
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
