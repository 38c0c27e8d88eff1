use std::io;
use std::path::PathBuf;

use majlis_protocol::Confinement;
use tokio::process::Command;

use super::{Leash, Reach};

pub(super) fn probe() -> Confinement {
    Confinement::None { detail: format!("Majlis has no sandbox for {}", std::env::consts::OS) }
}

pub(crate) enum Sandbox {}

impl Sandbox {
    pub fn new(_: Reach) -> io::Result<Self> {
        Err(io::ErrorKind::Unsupported.into())
    }

    pub fn wrapper(&self, _: Leash, _: &[PathBuf]) -> Vec<String> {
        match *self {}
    }

    pub fn confine(&self, _: &mut Command, _: Leash, _: &[PathBuf]) -> io::Result<()> {
        match *self {}
    }
}
