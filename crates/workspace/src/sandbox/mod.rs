//! Has the operating system confine a command and all its children. `docs/trust.md` says what that does and does not protect.

mod reach;
#[cfg_attr(target_os = "linux", path = "linux/mod.rs")]
#[cfg_attr(target_os = "macos", path = "seatbelt.rs")]
#[cfg_attr(not(any(target_os = "linux", target_os = "macos")), path = "none.rs")]
mod system;

use std::path::PathBuf;
use std::sync::OnceLock;

use majlis_protocol::Confinement;

pub(crate) use reach::Reach;
pub(crate) use system::{Cell, Sandbox};

/// What one command may do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Leash {
    /// It reads what agents may read, and writes only to the temporary folder.
    ReadOnly,
    Offline,
    Online,
    /// The user let it out of the sandbox.
    None,
}

/// What one member has beyond the rest: the skills that it has loaded.
#[derive(Default)]
pub struct Loan {
    /// To be read, and not written. Each has passed `check_loan`.
    pub folders: Vec<PathBuf>,
    /// These come first on the PATH.
    pub programs: Vec<PathBuf>,
}

/// Found out by trying, once.
pub fn confinement() -> &'static Confinement {
    static FOUND: OnceLock<Confinement> = OnceLock::new();
    FOUND.get_or_init(system::probe)
}
