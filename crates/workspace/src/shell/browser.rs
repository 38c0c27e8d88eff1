//! The user's browser, which is theirs and so outlives Majlis.

use std::io;
use std::process::{Command, Stdio};

const OPENER: &str = if cfg!(target_os = "macos") {
    "open"
} else if cfg!(windows) {
    "rundll32 url.dll,FileProtocolHandler"
} else {
    "xdg-open"
};

/// Opens a web address with `BROWSER`, or else as the system does.
pub fn open_page(url: &str) -> io::Result<()> {
    if !url.starts_with("https://") && !url.starts_with("http://") {
        return Err(io::ErrorKind::InvalidInput.into());
    }
    let chosen = std::env::var("BROWSER").ok().filter(|browser| !browser.trim().is_empty());
    let mut words = super::words(chosen.as_deref().unwrap_or(OPENER)).map_err(io::Error::other)?;
    words.retain(|word| word != "%s");
    let (program, args) = words.split_first().ok_or(io::ErrorKind::InvalidInput)?;
    #[expect(clippy::disallowed_methods, reason = "this is the door")]
    let mut command = Command::new(program);
    command.args(args).arg(url).env_remove("MAJLIS_API_KEY");
    let mut browser = command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
    std::thread::spawn(move || browser.wait());
    Ok(())
}
