use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use majlis_protocol::Confinement;

use super::{Leash, Reach};

pub(super) fn probe() -> Confinement {
    Confinement::None { detail: format!("Majlis has no sandbox for {}", std::env::consts::OS) }
}

pub(crate) enum Sandbox {}

pub(crate) enum Cell {}

impl Sandbox {
    pub fn new(_: Reach) -> io::Result<Self> {
        Err(io::ErrorKind::Unsupported.into())
    }

    pub fn wrapper(&self, _: Leash, _: &[PathBuf]) -> Vec<String> {
        match *self {}
    }

    pub fn cell(&self, _: Leash, _: &[PathBuf]) -> io::Result<Arc<Cell>> {
        match *self {}
    }
}
