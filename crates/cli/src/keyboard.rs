//! What the user does at the terminal during a run.

use std::io::{IsTerminal, stdin};

use tokio::sync::mpsc::{UnboundedReceiver, unbounded_channel};

/// Whether someone can type an answer.
pub fn is_attended() -> bool {
    stdin().is_terminal() && is_in_foreground()
}

pub fn typed_lines() -> UnboundedReceiver<String> {
    let (sender, receiver) = unbounded_channel();
    if is_attended() {
        std::thread::spawn(move || stdin().lines().map_while(Result::ok).try_for_each(|line| sender.send(line)));
    }
    receiver
}

/// With nobody to ask, the answer is no.
pub async fn confirm(question: &str) -> bool {
    if !is_attended() {
        return false;
    }
    crate::output::progress(&format!("{question} [y/N]"), console::Style::new().bold());
    let line = tokio::task::spawn_blocking(|| stdin().lines().next()?.ok()).await;
    line.ok().flatten().is_some_and(|line| matches!(line.trim().to_lowercase().as_str(), "y" | "yes"))
}

/// A background job that reads its terminal is suspended.
fn is_in_foreground() -> bool {
    #[cfg(unix)]
    return rustix::termios::tcgetpgrp(stdin()).is_ok_and(|group| group == rustix::process::getpgrp());
    #[cfg(not(unix))]
    true
}

/// Ctrl-C, and the system's requests to end.
pub struct Signals(UnboundedReceiver<()>);

impl Signals {
    pub fn listen() -> std::io::Result<Self> {
        #[cfg(unix)]
        let sources = {
            use tokio::signal::unix::{SignalKind, signal};
            [signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?]
        };
        #[cfg(windows)]
        let sources = [tokio::signal::windows::ctrl_c()?];
        let (sender, receiver) = unbounded_channel();
        for mut source in sources {
            let sender = sender.clone();
            tokio::spawn(async move { while source.recv().await.is_some() && sender.send(()).is_ok() {} });
        }
        Ok(Self(receiver))
    }

    pub async fn next(&mut self) {
        self.0.recv().await;
    }
}
