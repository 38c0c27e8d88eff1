//! Linux: Landlock for files, seccomp for sockets, and a read-only view of all else for what
//! Landlock does not cover, such as `chmod`.
//!
//! All is prepared beforehand, since the probe runs `Cell::enter` in a fork of a threaded process, which may not allocate.
#![expect(unsafe_code)]

mod calls;
mod files;
mod mounts;

use std::io::{self, Read};
use std::os::fd::{AsFd, AsRawFd, BorrowedFd, OwnedFd};
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

use majlis_protocol::Confinement;
use seccompiler::BpfProgram;

use super::{Leash, Reach, confinement};
use mounts::View;

/// The first that can stop a file from being truncated.
const OLDEST_LANDLOCK: i64 = 3;
/// Root keeps only what it needs to work on files of other owners: chown, dac_override and fowner.
const KEPT_CAPABILITIES: u32 = 0b1011;

pub(crate) struct Sandbox {
    reach: Reach,
    made: Mutex<Made>,
}

#[derive(Default)]
struct Made {
    view: Option<View>,
    cells: Vec<(Rules, Arc<Cell>)>,
}

/// With the folders that are lent.
type Rules = (Leash, Vec<PathBuf>);

/// What confines one command.
pub(crate) struct Cell {
    /// Those of the view, if there is one.
    namespaces: Vec<OwnedFd>,
    ruleset: OwnedFd,
    is_online: bool,
    filter: BpfProgram,
}

impl Sandbox {
    pub fn new(reach: Reach) -> io::Result<Self> {
        Ok(Self { reach, made: Mutex::default() })
    }

    pub fn wrapper(&self, _: Leash, _: &[PathBuf]) -> Vec<String> {
        Vec::new()
    }

    pub fn cell(&self, leash: Leash, lent: &[PathBuf]) -> io::Result<Arc<Cell>> {
        let mut made = self.made.lock().unwrap_or_else(PoisonError::into_inner);
        let rules = (leash, lent.to_vec());
        if let Some((_, cell)) = made.cells.iter().find(|(known, _)| *known == rules) {
            return Ok(cell.clone());
        }
        let needs_view =
            *confinement() == Confinement::Full && (leash != Leash::ReadOnly || !self.reach.hidden.is_empty());
        if needs_view && made.view.is_none() {
            made.view = Some(View::new(&self.reach)?);
        }
        let cell = Arc::new(Cell::new(&self.reach, leash, lent, made.view.as_ref())?);
        made.cells.push((rules, cell.clone()));
        Ok(cell)
    }
}

impl Cell {
    fn new(reach: &Reach, leash: Leash, lent: &[PathBuf], view: Option<&View>) -> io::Result<Self> {
        let mut files = view.map_or(Ok(Vec::new()), View::namespaces)?;
        files.push(files::ruleset(reach, leash, lent).map_err(io::Error::other)?);
        Self::from_parts((leash == Leash::Online).into(), files)
    }

    /// Its kind and its files, from which another process can make it again.
    pub fn parts(&self) -> (u8, Vec<BorrowedFd<'_>>) {
        (self.is_online.into(), self.namespaces.iter().chain([&self.ruleset]).map(AsFd::as_fd).collect())
    }

    pub fn from_parts(kind: u8, mut files: Vec<OwnedFd>) -> io::Result<Self> {
        let (is_online, ruleset) = (kind == 1, files.pop().ok_or(io::ErrorKind::InvalidInput)?);
        let filter = calls::filter(is_online, files::guards_unix_sockets()).map_err(io::Error::other)?;
        Ok(Self { namespaces: files, ruleset, is_online, filter })
    }

    /// A view's root becomes the current folder.
    pub fn enter(&self) -> io::Result<()> {
        // SAFETY: the descriptors are open.
        self.namespaces.iter().try_for_each(|namespace| check(unsafe { libc::setns(namespace.as_raw_fd(), 0) }))?;
        // SAFETY: the arrays have the layout of version 3 of capset's header and data, and outlive the call.
        unsafe {
            let kept = if libc::geteuid() == 0 { KEPT_CAPABILITIES } else { 0 };
            let (header, sets) = ([0x2008_0522u32, 0], [kept, kept, 0, 0, 0, 0]);
            check(libc::syscall(libc::SYS_capset, header.as_ptr(), sets.as_ptr()))
                .or_else(|_| check(libc::syscall(libc::SYS_capset, header.as_ptr(), [0u32; 6].as_ptr())))?;
            check(libc::prctl(libc::PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0))?;
            check(libc::syscall(libc::SYS_landlock_restrict_self, self.ruleset.as_raw_fd(), 0))?;
        }
        seccompiler::apply_filter(&self.filter).map_err(|_| io::Error::last_os_error())
    }
}

pub(super) fn probe() -> Confinement {
    let none = |detail: String| Confinement::None { detail };
    match files::version() {
        ..1 => return none("its kernel has no Landlock, or has it switched off".into()),
        1..OLDEST_LANDLOCK => return none("its kernel's Landlock is too old".into()),
        _ => {}
    }
    let attempt = |with_view: bool| {
        let temporary = tempfile::tempdir()?;
        let reach = Reach {
            readable: Vec::new(),
            writable: Vec::new(),
            temporary: temporary.path().to_owned(),
            hidden: Vec::new(),
        };
        let view = with_view.then(|| View::new(&reach)).transpose()?;
        let cell = Cell::new(&reach, Leash::Offline, &[], view.as_ref())?;
        in_a_child(|| cell.enter(), |_| Ok(()))
    };
    match attempt(true).map_err(|cause| (cause, attempt(false))) {
        Ok(()) => Confinement::Full,
        Err((cause, Ok(()))) => Confinement::Partial { detail: format!("it allows no private mounts: {cause}") },
        Err((_, Err(cause))) => none(format!("it refuses to set up the sandbox: {cause}")),
    }
}

/// Has a child process `act`, which may only make system calls, and then calls `look` with its id while it still lives.
fn in_a_child<T>(
    act: impl FnOnce() -> io::Result<()>,
    look: impl FnOnce(libc::pid_t) -> io::Result<T>,
) -> io::Result<T> {
    let (mut reader, writer) = io::pipe()?;
    // SAFETY: the child only makes system calls, on a buffer that it owns. Its id is not reused until it is reaped.
    unsafe {
        let child = libc::fork();
        if child == 0 {
            libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL, 0, 0, 0);
            let error = act().err().map_or(0, |cause| cause.raw_os_error().unwrap_or(libc::EPERM)).to_ne_bytes();
            libc::write(writer.as_raw_fd(), error.as_ptr().cast(), error.len());
            libc::sleep(10);
            libc::_exit(0);
        }
        check(child)?;
        drop(writer);
        let mut error = [0; 4];
        let outcome = reader.read_exact(&mut error).and_then(|()| match i32::from_ne_bytes(error) {
            0 => look(child),
            error => Err(io::Error::from_raw_os_error(error)),
        });
        libc::kill(child, libc::SIGKILL);
        libc::waitpid(child, std::ptr::null_mut(), 0);
        outcome
    }
}

fn check(outcome: impl Into<i64>) -> io::Result<()> {
    if outcome.into() < 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}
