//! Between Majlis and each command stands a keeper process. It adopts whatever the command leaves behind, however
//! that detached itself, and ends it all when the command exits or its line closes. The kernel closes the line when
//! Majlis dies, so even SIGKILL leaves nothing running.
//!
//! Keepers are forked by a nursery, which is Majlis's binary started again. Forking Majlis itself would take time
//! in proportion to its memory, and leave a copy of that memory in each keeper.

mod nursery;
mod post;
mod watch;

use std::fs::File;
use std::io::{self, PipeReader, Read, Write};
use std::net::Shutdown;
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::net::UnixStream as Socket;
use std::process::Stdio;
use std::sync::{Arc, Mutex, PoisonError, Weak};

use rustix::net::RecvFlags;
use tokio::io::AsyncReadExt;
use tokio::net::UnixStream;
use tokio::process::Child;

use super::Launch;
use crate::sandbox::Cell;
pub use nursery::serve_if_nursery;

const PIPE_SIZE: usize = 1 << 20;

/// A refusal leaves the usual size, which is only slower.
pub(super) fn widen(pipe: &PipeReader) {
    let _ = rustix::pipe::fcntl_setpipe_size(pipe, PIPE_SIZE);
}

/// A command, with all that it starts.
pub(super) struct Kept {
    line: UnixStream,
    ended: Option<Option<i32>>,
    _nursery: Arc<Nursery>,
}

/// The process for a workspace's next command, which enters the sandbox while the one before runs.
#[derive(Default)]
pub(crate) struct Spare(Mutex<Option<Waiting>>);

impl Kept {
    /// If it is dropped before it returns, the command has not begun.
    pub async fn start(launch: Launch, cell: Option<Arc<Cell>>, spare: Option<&Spare>) -> io::Result<Self> {
        let slot = || spare.map(|spare| spare.0.lock().unwrap_or_else(PoisonError::into_inner));
        let fits = |waiting: &mut Waiting| waiting.cell.as_ref().map(Arc::as_ptr) == cell.as_ref().map(Arc::as_ptr);
        let taken = slot().and_then(|mut slot| slot.take_if(fits));
        let waiting = if let Some(mut waiting) = taken
            && waiting.ready().await.is_ok()
        {
            waiting
        } else {
            let mut fresh = Waiting::order(cell.clone())?;
            fresh.ready().await?;
            fresh
        };
        let kept = waiting.launch(launch)?;
        if let Some(mut slot) = slot()
            && !slot.as_mut().is_some_and(fits)
        {
            *slot = Waiting::order(cell.clone()).ok();
        }
        Ok(kept)
    }

    /// Gives the exit code once nothing is left, or none if the keeper was killed. It may be dropped and called again.
    pub async fn wait(&mut self) -> Option<i32> {
        if self.ended.is_none() {
            self.ended = Some(self.line.read_u8().await.ok().map(i32::from));
        }
        self.ended.flatten()
    }

    pub fn end_all(&mut self) {
        let _ = rustix::net::shutdown(&self.line, rustix::net::Shutdown::Write);
    }
}

/// A keeper, and under it a process that has yet to be told what to become.
struct Waiting {
    kept: Kept,
    process: UnixStream,
    cell: Option<Arc<Cell>>,
}

impl Waiting {
    fn order(cell: Option<Arc<Cell>>) -> io::Result<Self> {
        let ((line, far_line), (process, far_process)) = (Socket::pair()?, Socket::pair()?);
        let (kind, parts) = cell.as_deref().map(Cell::parts).unzip();
        let files = [vec![far_line.as_fd(), far_process.as_fd()], parts.unwrap_or_default()].concat();
        let nursery = Nursery::send(kind.unwrap_or(nursery::UNCONFINED), &files)?;
        let ours = |socket: Socket| socket.set_nonblocking(true).and_then(|()| UnixStream::from_std(socket));
        Ok(Self { kept: Kept { line: ours(line)?, ended: None, _nursery: nursery }, process: ours(process)?, cell })
    }

    async fn ready(&mut self) -> io::Result<()> {
        outcome(self.process.read_u8().await?)?;
        // It says no more until it has its command, so anything to read now is its end.
        match rustix::net::recv(&self.process, &mut [0], RecvFlags::PEEK) {
            Err(rustix::io::Errno::AGAIN) => Ok(()),
            _ => Err(io::ErrorKind::BrokenPipe.into()),
        }
    }

    fn launch(self, Launch { command, input, output, errors, exits }: Launch) -> io::Result<Kept> {
        let order = postcard::to_stdvec(&nursery::Order::of(command.as_std())).map_err(io::Error::other)?;
        let input = input.map_or_else(|| File::open("/dev/null").map(OwnedFd::from), |pipe| Ok(pipe.into()))?;
        // The keeper is told first, so that no command runs without its mark in `exits`.
        post::send(&self.kept.line, 0, exits.as_ref().map(AsFd::as_fd).as_slice())?;
        let mut process = self.process.into_std()?;
        process.set_nonblocking(false)?;
        post::send(&process, 0, &[input.as_fd(), output.as_fd(), errors.as_fd()])?;
        process.write_all(&order).and_then(|()| process.shutdown(Shutdown::Write))?;
        // An exec that succeeds closes the socket.
        let mut failure = Vec::new();
        process.read_to_end(&mut failure)?;
        failure.into_iter().try_for_each(outcome).map(|()| self.kept)
    }
}

fn outcome(errno: u8) -> io::Result<()> {
    if errno == 0 { Ok(()) } else { Err(io::Error::from_raw_os_error(errno.into())) }
}

/// It exits after the last keeper that it made.
struct Nursery {
    orders: Socket,
    _process: Child,
}

impl Nursery {
    fn send(kind: u8, files: &[std::os::fd::BorrowedFd]) -> io::Result<Arc<Self>> {
        static CURRENT: Mutex<Weak<Nursery>> = Mutex::new(Weak::new());
        let mut current = CURRENT.lock().unwrap_or_else(PoisonError::into_inner);
        let send = |nursery: Arc<Self>| post::send(&nursery.orders, kind, files).map(|()| nursery);
        current
            .upgrade()
            .and_then(|nursery| send(nursery).ok())
            .map_or_else(|| send(Arc::new(Self::start()?)).inspect(|nursery| *current = Arc::downgrade(nursery)), Ok)
    }

    fn start() -> io::Result<Self> {
        let (orders, far_end) = Socket::pair()?;
        // This name still leads to the running binary after an upgrade has replaced its file.
        let program = super::HELPER.get().map_or("/proc/self/exe".as_ref(), |program| program.as_os_str());
        let libraries = Vec::from_iter(std::env::vars_os().filter(|(name, _)| name == "LD_LIBRARY_PATH"));
        let mut command = super::command(program, &[nursery::ROLE], "/".as_ref(), &libraries)?;
        command.arg0("majlis").process_group(0).stdin(OwnedFd::from(far_end));
        Ok(Self { orders, _process: command.stdout(Stdio::null()).stderr(Stdio::null()).spawn()? })
    }
}
