//! What a keeper does while its command runs, and after.

use std::fs::File;
use std::io::Read;
use std::os::unix::net::UnixStream;
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec};
use rustix::process::{Pid, Signal, WaitOptions};

/// Between the polite signal and the one that cannot be ignored.
const GRACE: Duration = Duration::from_millis(500);
/// A process that is stuck in the kernel dies when it comes out, and is not waited for.
const GIVE_UP: Duration = Duration::from_secs(3);
const LOOK_EVERY: Timespec = Timespec { tv_sec: 0, tv_nsec: 20_000_000 };

struct Watch {
    command: Pid,
    signals: File,
    code: Option<i32>,
}

/// Waits for the command to exit or the line to close, ends all that is left, and gives the command's exit code.
pub(super) fn until_none_is_left(command: Pid, line: &UnixStream, signals: File) -> u8 {
    let mut watch = Watch { command, signals, code: None };
    while watch.reap() && watch.code.is_none() && !watch.sleep(Some(line), None) {}
    let began = Instant::now();
    if watch.reap() {
        watch.signal_all(Signal::TERM);
    }
    while watch.reap() && began.elapsed() < GIVE_UP {
        // Each death hands us that process's children, so this works its way down the tree.
        if began.elapsed() >= GRACE {
            watch.signal_all(Signal::KILL);
        }
        watch.sleep(None, Some(&LOOK_EVERY));
    }
    watch.code.unwrap_or(128 + Signal::KILL.as_raw()) as u8
}

impl Watch {
    /// Collects the children that have ended, and says whether any are left.
    fn reap(&mut self) -> bool {
        loop {
            match rustix::process::wait(WaitOptions::NOHANG) {
                Err(_) => return false,
                Ok(None) => return true,
                Ok(Some((child, status))) if child == self.command => {
                    self.code = status.exit_status().or(status.terminating_signal().map(|signal| 128 + signal));
                }
                Ok(Some(_)) => {}
            }
        }
    }

    /// Waits for a child to end. Says whether the line closed instead.
    fn sleep(&self, line: Option<&UnixStream>, limit: Option<&Timespec>) -> bool {
        let mut watched = vec![PollFd::new(&self.signals, PollFlags::IN)];
        watched.extend(line.map(|line| PollFd::new(line, PollFlags::IN)));
        let _ = rustix::event::poll(&mut watched, limit);
        let _ = (&self.signals).read(&mut [0; 1024]);
        watched.get(1).is_some_and(|line| !line.revents().is_empty())
    }

    fn signal_all(&self, signal: Signal) {
        let _ = rustix::process::kill_process_group(self.command, signal);
        // A child's id is not reused until we reap it.
        let children = std::fs::read_to_string("/proc/thread-self/children").unwrap_or_default();
        for child in children.split_whitespace().filter_map(|id| Pid::from_raw(id.parse().ok()?)) {
            let _ = rustix::process::kill_process(child, signal);
        }
    }
}
