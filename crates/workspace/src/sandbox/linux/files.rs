use std::os::fd::OwnedFd;
use std::path::PathBuf;

use landlock::{ABI, Access, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, Scope, path_beneath_rules};

use super::mounts::SHARED_MEMORY;
use super::{Leash, Reach};

/// An older kernel enforces as much of it as it knows.
const NEWEST: ABI = ABI::V9;
const DEVICES: [&str; 5] = ["/dev/null", "/dev/zero", "/dev/full", "/dev/random", "/dev/urandom"];

/// Negative without Landlock.
pub(super) fn version() -> i64 {
    // SAFETY: with this flag the call reads no memory.
    unsafe { libc::syscall(libc::SYS_landlock_create_ruleset, 0, 0, 1) }
}

/// Whether Landlock keeps a command from sockets outside, such as Docker's or the desktop's.
pub(super) fn guards_unix_sockets() -> bool {
    version() >= NEWEST as i64
}

pub(super) fn ruleset(
    reach: &Reach,
    leash: Leash,
    lent: &[PathBuf],
) -> Result<OwnedFd, Box<dyn std::error::Error + Send + Sync>> {
    let read = AccessFs::from_read(NEWEST);
    let write = AccessFs::from_all(NEWEST) & !(AccessFs::MakeBlock | AccessFs::MakeChar | AccessFs::IoctlDev);
    let ruleset =
        (Ruleset::default().handle_access(AccessFs::from_all(NEWEST))?.scope(Scope::from_all(NEWEST))?.create()?)
            .add_rules(path_beneath_rules(reach.readable.iter().chain(lent), read))?
            .add_rules(path_beneath_rules(["/etc"], AccessFs::ReadDir))?
            .add_rules(path_beneath_rules(DEVICES, read | AccessFs::WriteFile | AccessFs::Truncate))?
            .add_rules(path_beneath_rules([&reach.temporary, &reach.temporary.join(SHARED_MEMORY)], write))?
            .add_rules(path_beneath_rules(&reach.writable, if leash == Leash::ReadOnly { read } else { write }))?;
    Ok(Option::from(ruleset).ok_or("the kernel has no Landlock")?)
}
