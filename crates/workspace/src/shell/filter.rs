//! Runs a program of Majlis's own from bytes to bytes, so that its crash or hang is not Majlis's.

use std::io::{self, Read, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::{Duration, Instant};

use tokio_util::sync::CancellationToken;

const LOOK_EVERY: Duration = Duration::from_millis(50);

/// Blocks. Returns nothing if the program crashed.
pub(crate) fn filter(
    program: &Path,
    args: &[&str],
    input: &[u8],
    limit: Duration,
    cancel: &CancellationToken,
) -> io::Result<Option<Vec<u8>>> {
    #[expect(clippy::disallowed_methods, reason = "this is the door")]
    let mut command = Command::new(program);
    command.args(args).env_remove("MAJLIS_API_KEY").stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut child = command.spawn()?;
    let (mut to, mut from) = child.stdin.take().zip(child.stdout.take()).ok_or(io::ErrorKind::BrokenPipe)?;
    let (deadline, (sender, receiver)) = (Instant::now() + limit, channel());
    std::thread::scope(|scope| {
        scope.spawn(move || {
            // One that has died shows that by its status.
            let _ = to.write_all(input);
            drop(to);
            let mut output = Vec::new();
            sender.send(from.read_to_end(&mut output).map(|_| output))
        });
        let ended = loop {
            match receiver.recv_timeout(LOOK_EVERY) {
                Ok(output) => return Ok(Some(output?).filter(|_| child.wait().is_ok_and(|status| status.success()))),
                Err(RecvTimeoutError::Timeout) if Instant::now() >= deadline => break io::ErrorKind::TimedOut,
                Err(RecvTimeoutError::Timeout) if !cancel.is_cancelled() => {}
                Err(_) => break io::ErrorKind::Interrupted,
            }
        };
        child.kill().and_then(|()| child.wait())?;
        Err(ended.into())
    })
}
