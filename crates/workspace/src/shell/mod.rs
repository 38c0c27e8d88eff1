//! The one door for commands.

mod attached;
mod browser;
mod capture;
mod environment;
mod filter;
mod intent;
#[cfg_attr(target_os = "linux", path = "keeper_linux/mod.rs")]
#[cfg_attr(not(target_os = "linux"), path = "keeper_portable.rs")]
mod keeper;
mod log;

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, PipeReader, PipeWriter};
#[cfg(unix)]
use std::os::fd::OwnedFd as OwnedEnd;
#[cfg(windows)]
use std::os::windows::io::OwnedHandle as OwnedEnd;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use tokio::io::AsyncReadExt;
use tokio::process::{ChildStdout, Command};
use tokio::time::Instant;
use tokio_util::sync::CancellationToken;

use crate::sandbox::{Cell, Reach, Sandbox};
use crate::{Leash, Loan, Workspace};
pub use attached::{Attached, ErrorLog, attach, line, words};
pub use browser::open_page;
use capture::Capture;
pub use environment::search_path;
pub(crate) use filter::filter;
pub use intent::Intent;
use keeper::Kept;
pub(crate) use keeper::Spare;
pub use keeper::serve_if_nursery;

/// A command that has printed this much is in a loop.
pub const MOST_OUTPUT: u64 = 2 << 30;
const NO_LIMIT: Duration = Duration::from_secs(365 * 24 * 3600);
const READ_SIZE: usize = 256 * 1024;
/// For a pipe that something beyond our reach still holds.
const LAST_OUTPUT: Duration = Duration::from_millis(200);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    Code(i32),
    Stopped,
    TimedOut,
    Flooded,
}

/// A command and all that it starts. They end when it exits, when this is dropped, and when Majlis dies.
pub struct Running {
    kept: Kept,
    /// Standard output and error, in the order written. Absent once it has closed.
    pipe: Option<ChildStdout>,
    buffer: Vec<u8>,
    capture: Capture,
    deadline: Instant,
    ended_by: Option<Exit>,
}

struct Launch {
    command: Command,
    input: Option<PipeReader>,
    output: PipeWriter,
    errors: PipeWriter,
    exits: Option<File>,
}

static HELPER: OnceLock<PathBuf> = OnceLock::new();

/// For a host whose own `main` does not call `serve_if_nursery`: names a program that does.
pub fn use_nursery(program: &Path) {
    HELPER.get_or_init(|| program.to_owned());
}

/// Programs keep their caches under the home folder, which a command cannot write to.
const CACHE_VARIABLES: [&str; 3] = ["XDG_CACHE_HOME", "npm_config_cache", "MPLCONFIGDIR"];

/// Runs a command with bash in the workspace, with no input and an environment without secrets.
/// `exits` gets a "+" as it begins, is held open until all that it started has ended, and then gets a ".".
pub async fn start(
    script: &str,
    workspace: &Workspace,
    leash: Leash,
    loan: &Loan,
    limit: Duration,
    exits: Option<File>,
) -> io::Result<Running> {
    let sandbox = match leash {
        Leash::None => None,
        _ => Some(
            workspace
                .sandbox
                .get_or_try_init(|| async { Sandbox::new(Reach::of(workspace, search_path().await)?) })
                .await?,
        ),
    };
    let wrapper = sandbox.map(|sandbox| sandbox.wrapper(leash, &loan.folders)).unwrap_or_default();
    let words: Vec<_> = wrapper.iter().map(String::as_str).chain(["bash", "-c", script]).collect();
    let mut command = command(words[0].as_ref(), &words[1..], workspace.root(), environment::for_commands().await)?;
    let temporary = workspace.temporary()?;
    command.env("TMPDIR", temporary).envs(CACHE_VARIABLES.map(|name| (name, temporary.join(".cache"))));
    if !loan.programs.is_empty() || !workspace.packages.is_empty() {
        // Shims come last, so that no package stands in for a program of the system's.
        let shims = workspace.packages.iter().map(|(_, shims)| shims);
        let folders = loan.programs.iter().chain(search_path().await).chain(shims);
        command.env("PATH", std::env::join_paths(folders).map_err(io::Error::other)?);
    }
    let cell = sandbox.map(|sandbox| sandbox.cell(leash, &loan.folders)).transpose()?;
    Running::start(command, limit, exits, cell, Some(&workspace.spare)).await
}

/// Starts a program that Majlis itself needs, with `secrets` added to a command's environment.
pub async fn serve(program: &Path, args: &[&str], secrets: &[(&str, &str)]) -> io::Result<Running> {
    let mut variables = environment::for_commands().await.to_vec();
    variables.extend(secrets.iter().map(|(name, value)| (name.into(), value.into())));
    let command = command(program.as_os_str(), args, program.parent().unwrap_or(program), &variables)?;
    Running::start(command, NO_LIMIT, None, None, None).await
}

/// Looks for a program as the user's terminal would.
pub async fn find_program(name: &str) -> Option<PathBuf> {
    let file = format!("{name}{}", std::env::consts::EXE_SUFFIX);
    search_path().await.iter().map(|folder| folder.join(&file)).find(|path| path.is_absolute() && path.is_file())
}

fn command(program: &OsStr, args: &[&str], folder: &Path, variables: &[(OsString, OsString)]) -> io::Result<Command> {
    // `Command` would put other text in its place, and object only when it is spawned from here.
    if args.iter().any(|arg| arg.contains('\0')) {
        return Err(io::Error::new(io::ErrorKind::InvalidInput, "the command holds a NUL character"));
    }
    #[expect(clippy::disallowed_methods, reason = "this is the door")]
    let mut command = Command::new(program);
    command.args(args).current_dir(folder).env_clear().envs(variables.iter().map(|(name, value)| (name, value)));
    Ok(command)
}

/// As the type that tokio can wait on, on every system.
fn end_of<Pipe: From<OwnedEnd>>(pipe: impl Into<OwnedEnd>) -> Pipe {
    pipe.into().into()
}

impl Running {
    async fn start(
        command: Command,
        limit: Duration,
        exits: Option<File>,
        cell: Option<Arc<Cell>>,
        spare: Option<&Spare>,
    ) -> io::Result<Self> {
        let (reader, errors) = io::pipe()?;
        keeper::widen(&reader);
        let launch = Launch { command, input: None, output: errors.try_clone()?, errors, exits };
        Ok(Self {
            pipe: Some(ChildStdout::from_std(end_of(reader))?),
            kept: Kept::start(launch, cell, spare).await?,
            buffer: Vec::with_capacity(READ_SIZE),
            capture: Capture::default(),
            deadline: Instant::now() + limit,
            ended_by: None,
        })
    }

    /// Returns once nothing that the command started is left. It may be dropped and called again.
    pub async fn wait(&mut self, stop: &CancellationToken) -> Exit {
        let code = loop {
            let is_going = self.ended_by.is_none();
            let ending = tokio::select! {
                code = self.kept.wait() => break code,
                () = read(&mut self.pipe, &mut self.buffer, &mut self.capture), if self.pipe.is_some() => {
                    (is_going && self.capture.total() > MOST_OUTPUT).then_some(Exit::Flooded)
                }
                () = stop.cancelled(), if is_going => Some(Exit::Stopped),
                () = tokio::time::sleep_until(self.deadline), if is_going => Some(Exit::TimedOut),
            };
            if ending.is_some() {
                self.ended_by = ending;
                self.kept.end_all();
            }
        };
        self.kept.end_all();
        let drain = async {
            while self.pipe.is_some() {
                read(&mut self.pipe, &mut self.buffer, &mut self.capture).await;
            }
        };
        let _ = tokio::time::timeout(LAST_OUTPUT, drain).await;
        self.ended_by.unwrap_or(Exit::Code(code.unwrap_or(-1)))
    }

    /// From now on the output also goes to a file, whose size has a ceiling.
    pub fn log_to(&mut self, path: &Path, secrets: &[String]) -> io::Result<()> {
        self.capture.log_to(log::Log::create(path, secrets)?)
    }

    /// The output so far. Of a very long one, the start and the end.
    pub fn output(&self) -> String {
        self.capture.text()
    }
}

async fn read(pipe: &mut Option<ChildStdout>, buffer: &mut Vec<u8>, capture: &mut Capture) {
    let Some(open) = pipe else { return };
    buffer.clear();
    match open.read_buf(buffer).await {
        Ok(1..) => capture.push(buffer),
        _ => *pipe = None,
    }
}
