//! The nursery, the keepers that it forks, and their commands up to exec. Each has one thread, so it may go on as
//! usual after a fork.
#![expect(unsafe_code)]

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Write};
use std::mem::MaybeUninit;
use std::os::fd::{FromRawFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::process::Command;
use std::ptr::null_mut;

use rustix::process::Pid;
use serde::{Deserialize, Serialize};

use super::{post, watch};
use crate::sandbox::Cell;

pub(super) const ROLE: &str = "--nursery";
/// In place of a cell's kind.
pub(super) const UNCONFINED: u8 = u8::MAX;

#[derive(Serialize, Deserialize)]
pub(super) struct Order {
    program: OsString,
    args: Vec<OsString>,
    folder: OsString,
    variables: Vec<(OsString, OsString)>,
}

impl Order {
    pub fn of(command: &Command) -> Self {
        Self {
            program: command.get_program().into(),
            args: command.get_args().map(Into::into).collect(),
            folder: command.get_current_dir().map(Into::into).unwrap_or_default(),
            variables: command.get_envs().filter_map(|(name, value)| Some((name.into(), value?.into()))).collect(),
        }
    }
}

/// Call it first in `main`. In a process that was started as the nursery, it never returns.
pub fn serve_if_nursery() {
    if std::env::args_os().nth(1).is_none_or(|role| role != ROLE) {
        return;
    }
    // Otherwise it is listed as "exe".
    let _ = std::fs::write("/proc/self/comm", "majlis-keeper");
    let signals = all_signals();
    // SAFETY: the set is filled, and nothing here owns a descriptor yet.
    unsafe {
        // A file that Majlis was started with would reach through the sandbox.
        libc::syscall(libc::SYS_close_range, 3, libc::c_int::MAX, 0);
        libc::sigprocmask(libc::SIG_SETMASK, &signals, null_mut());
        // The kernel then reaps the keepers.
        libc::signal(libc::SIGCHLD, libc::SIG_IGN);
    }
    while let Some((kind, files)) = post::receive(io::stdin()) {
        // If the fork fails, Majlis sees the sockets close.
        if let Ok(None) = fork() {
            leave(keep(kind, files).is_ok());
        }
    }
    // Keepers that it left behind would pass to process 1, which in a container is Majlis, and stay there as zombies.
    let _ = rustix::process::wait(rustix::process::WaitOptions::empty());
    leave(true)
}

/// `files` are the keeper's line, the command's, and the parts of a cell.
fn keep(kind: u8, mut files: Vec<OwnedFd>) -> io::Result<()> {
    let cell = files.split_off(files.len().min(2));
    let [line, orders] = <[_; 2]>::try_from(files).map_err(|_| io::ErrorKind::InvalidInput)?.map(UnixStream::from);
    // SAFETY: neither takes a pointer. The nursery's socket gives way to /dev/null, so that it closes with the nursery.
    unsafe {
        libc::signal(libc::SIGCHLD, libc::SIG_DFL);
        libc::dup2(1, 0);
    }
    // With no terminal, a command cannot prompt, and Ctrl-C reaches Majlis alone.
    rustix::process::set_child_subreaper(Some(rustix::process::setsid()?))?;
    // SAFETY: the set is filled, and the new descriptor has no other owner.
    let signals = unsafe {
        match libc::signalfd(-1, &all_signals(), libc::SFD_NONBLOCK | libc::SFD_CLOEXEC) {
            -1 => return Err(io::Error::last_os_error()),
            fd => File::from_raw_fd(fd),
        }
    };
    let Some(command) = fork()? else {
        drop(line);
        let Err(cause) = become_command(&orders, kind, cell);
        let errno = cause.raw_os_error().and_then(|errno| u8::try_from(errno).ok()).filter(|errno| *errno != 0);
        leave((&orders).write_all(&[errno.unwrap_or(libc::EINVAL as u8)]).is_ok())
    };
    drop((orders, cell));
    let exits = post::receive(&line).and_then(|(_, mut files)| files.pop()).map(File::from);
    let mark = |mark: &[u8]| exits.iter().for_each(|mut exits| drop(exits.write_all(mark)));
    mark(b"+");
    let code = watch::until_none_is_left(command, &line, signals);
    mark(b".");
    drop(exits);
    (&line).write_all(&[code])
}

fn become_command(mut orders: &UnixStream, kind: u8, cell: Vec<OwnedFd>) -> io::Result<std::convert::Infallible> {
    rustix::process::setpgid(None, None)?;
    if kind != UNCONFINED {
        Cell::from_parts(kind, cell)?.enter()?;
    }
    orders.write_all(&[0])?;
    let streams = post::receive(orders).and_then(|(_, files)| <[_; 3]>::try_from(files).ok());
    let ([input, output, errors], mut order) = (streams.ok_or(io::ErrorKind::BrokenPipe)?, Vec::new());
    orders.read_to_end(&mut order)?;
    let Order { program, args, folder, variables } = postcard::from_bytes(&order).map_err(io::Error::other)?;
    #[expect(clippy::disallowed_methods, reason = "this is the door")]
    let mut command = Command::new(program);
    command.args(args).current_dir(folder).env_clear().envs(variables).stdin(input).stdout(output).stderr(errors);
    // SAFETY: the set is filled.
    unsafe { libc::sigprocmask(libc::SIG_UNBLOCK, &all_signals(), null_mut()) };
    Err(command.exec())
}

/// Gives the child's id in the parent, and nothing in the child.
fn fork() -> io::Result<Option<Pid>> {
    // SAFETY: this process has one thread.
    match unsafe { libc::fork() } {
        -1 => Err(io::Error::last_os_error()),
        child => Ok(Pid::from_raw(child)),
    }
}

fn all_signals() -> libc::sigset_t {
    let mut all = MaybeUninit::uninit();
    // SAFETY: it fills the set.
    unsafe {
        libc::sigfillset(all.as_mut_ptr());
        all.assume_init()
    }
}

/// Without the destructors of the libraries that the window links.
fn leave(is_well: bool) -> ! {
    // SAFETY: it takes no pointers.
    unsafe { libc::_exit((!is_well).into()) }
}
