//! Between Majlis and each command stands a keeper process. It adopts whatever the command leaves
//! behind, however that detached itself, and ends it all when the command exits or the lifeline
//! closes. The kernel closes the lifeline when Majlis dies, so even SIGKILL leaves nothing running.
//!
//! The keeper is a fork of a threaded process that never calls exec, so it must not allocate or lock.
#![expect(unsafe_code)]

use std::fs::File;
use std::io::{self, PipeReader, PipeWriter};
use std::mem::MaybeUninit;
use std::os::fd::{AsRawFd, RawFd};
use std::ptr::null_mut;
use std::time::{Duration, Instant};

use libc::{c_int, pid_t};
use tokio::net::unix::pipe::Receiver;
use tokio::process::{Child, Command};

/// Between the polite signal and the one that cannot be ignored.
const GRACE: Duration = Duration::from_millis(500);
/// A process that is stuck in the kernel dies when it comes out, and is not waited for.
const GIVE_UP: Duration = Duration::from_secs(3);
const PIPE_SIZE: c_int = 1 << 20;

pub(super) type Output = Receiver;

pub(super) fn output(reader: PipeReader) -> io::Result<Output> {
    // SAFETY: the descriptor is open. A refusal leaves the usual size, which is only slower.
    unsafe { libc::fcntl(reader.as_raw_fd(), libc::F_SETPIPE_SZ, PIPE_SIZE) };
    Receiver::from_owned_fd(reader.into())
}

pub(super) struct Keeper {
    lifeline: Option<PipeWriter>,
}

impl Keeper {
    /// The child that the command spawns will be the keeper. It exits with the command's status once nothing is left.
    pub fn attach(command: &mut Command, exits: Option<File>) -> io::Result<Self> {
        let (far_end, lifeline) = io::pipe()?;
        // SAFETY: `split` only makes system calls.
        unsafe { command.pre_exec(move || split(far_end.as_raw_fd(), exits.as_ref().map(AsRawFd::as_raw_fd))) };
        Ok(Self { lifeline: Some(lifeline) })
    }

    pub fn follow(&mut self, _keeper: &Child) {}

    pub fn end_all(&mut self, _keeper: &mut Child) {
        self.lifeline = None;
    }
}

/// Returns in the process that becomes the command, and never in the keeper.
fn split(lifeline: RawFd, exits: Option<RawFd>) -> io::Result<()> {
    let (mut all, mut before) = (MaybeUninit::uninit(), MaybeUninit::uninit());
    // SAFETY: each signal set is filled before it is read, and this process has one thread.
    unsafe {
        libc::sigfillset(all.as_mut_ptr());
        libc::sigprocmask(libc::SIG_SETMASK, all.as_ptr(), before.as_mut_ptr());
        // With no terminal, a command cannot prompt, and Ctrl-C reaches Majlis alone.
        libc::setsid();
        libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0);
        libc::write(exits.unwrap_or(-1), c"+".as_ptr().cast(), 1);
        match libc::fork() {
            -1 => Err(io::Error::last_os_error()),
            0 => {
                libc::setpgid(0, 0);
                libc::sigprocmask(libc::SIG_SETMASK, before.as_ptr(), null_mut());
                Ok(())
            }
            command => {
                libc::dup2(lifeline, 0);
                libc::dup2(exits.unwrap_or(lifeline), 1);
                if libc::syscall(libc::SYS_close_range, 2, c_int::MAX, 0) != 0 {
                    for fd in 2..libc::sysconf(libc::_SC_OPEN_MAX) as c_int {
                        libc::close(fd);
                    }
                }
                let code =
                    Watch { command, signals: libc::signalfd(-1, all.as_ptr(), libc::SFD_NONBLOCK), code: None }.run();
                libc::write(1, c".".as_ptr().cast(), exits.is_some().into());
                libc::_exit(code)
            }
        }
    }
}

struct Watch {
    command: pid_t,
    signals: RawFd,
    code: Option<c_int>,
}

impl Watch {
    fn run(mut self) -> c_int {
        while self.reap() && self.code.is_none() && !self.sleep(true, -1) {}
        let began = Instant::now();
        if self.reap() {
            self.signal_all(libc::SIGTERM);
        }
        while self.reap() && began.elapsed() < GIVE_UP {
            // Each death hands us that process's children, so this works its way down the tree.
            if began.elapsed() >= GRACE {
                self.signal_all(libc::SIGKILL);
            }
            self.sleep(false, 20);
        }
        self.code.unwrap_or(128 + libc::SIGKILL)
    }

    /// Collects the children that have ended, and says whether any are left.
    fn reap(&mut self) -> bool {
        loop {
            let mut status = 0;
            // SAFETY: `status` outlives the call.
            match unsafe { libc::waitpid(-1, &mut status, libc::WNOHANG) } {
                -1 => return false,
                0 => return true,
                pid if pid != self.command => {}
                _ if libc::WIFEXITED(status) => self.code = Some(libc::WEXITSTATUS(status)),
                _ => self.code = Some(128 + libc::WTERMSIG(status)),
            }
        }
    }

    /// Waits for a child to end. Says whether the lifeline closed instead.
    fn sleep(&self, watch_lifeline: bool, millis: c_int) -> bool {
        let mut watched = [self.signals, if watch_lifeline { 0 } else { -1 }].map(|fd| libc::pollfd {
            fd,
            events: libc::POLLIN,
            revents: 0,
        });
        let mut signals = [0u8; 1024];
        // SAFETY: both arrays outlive the calls, which are given their lengths.
        unsafe {
            libc::poll(watched.as_mut_ptr(), 2, millis);
            libc::read(self.signals, signals.as_mut_ptr().cast(), signals.len());
        }
        watched[1].revents != 0
    }

    fn signal_all(&self, signal: c_int) {
        let mut list = [0u8; 4096];
        // SAFETY: the path ends in NUL, and `list` outlives the read. A child's id is not reused until we reap it.
        unsafe {
            libc::killpg(self.command, signal);
            let file = libc::open(c"/proc/thread-self/children".as_ptr(), libc::O_RDONLY);
            let length = libc::read(file, list.as_mut_ptr().cast(), list.len()).max(0) as usize;
            libc::close(file);
            // Each id ends in a space, so one that the buffer cut short is left for the next round.
            let ids = list[..length].split_inclusive(|byte| *byte == b' ').filter_map(|id| id.strip_suffix(b" "));
            for child in ids.filter_map(|id| std::str::from_utf8(id).ok()?.parse().ok()) {
                libc::kill(child, signal);
            }
        }
    }
}
