//! Outside Linux: a command's process group ends with it. A child that leaves the group, or
//! outlives a killed Majlis, is not reached.

use std::io::{self, PipeReader};
use std::process::Stdio;
use std::sync::Arc;

use tokio::process::Child;

use super::Launch;
use crate::sandbox::Cell;

pub fn serve_if_nursery() {}

pub(super) fn widen(_: &PipeReader) {}

pub(super) struct Kept {
    child: Child,
    group: Option<u32>,
}

#[derive(Default)]
pub(crate) struct Spare(());

impl Kept {
    pub async fn start(launch: Launch, _: Option<Arc<Cell>>, _: Option<&Spare>) -> io::Result<Self> {
        let Launch { mut command, input, output, errors, exits: _exits } = launch;
        #[cfg(unix)]
        command.process_group(0);
        command.stdin(input.map_or_else(Stdio::null, Stdio::from)).stdout(output).stderr(errors);
        let child = command.kill_on_drop(true).spawn()?;
        Ok(Self { group: child.id(), child })
    }

    pub async fn wait(&mut self) -> Option<i32> {
        self.child.wait().await.ok()?.code()
    }

    #[cfg_attr(unix, expect(unsafe_code))]
    pub fn end_all(&mut self) {
        if let Some(_group) = self.group.take() {
            #[cfg(unix)]
            // SAFETY: it takes no pointers.
            let _ = unsafe { libc::killpg(_group as libc::pid_t, libc::SIGKILL) };
            let _ = self.child.start_kill();
        }
    }
}

impl Drop for Kept {
    fn drop(&mut self) {
        self.end_all();
    }
}
