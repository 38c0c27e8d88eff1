//! The variables that a command gets.

use std::env;
use std::ffi::OsString;
use std::io::IsTerminal;
use std::path::{Path, PathBuf};
use std::time::Duration;

use tokio::sync::OnceCell;
use tokio_util::sync::CancellationToken;

use super::Running;

const LOGIN_LIMIT: Duration = Duration::from_secs(3);
const UTF8_LOCALE: &str = if cfg!(target_os = "macos") { "en_US.UTF-8" } else { "C.UTF-8" };

/// A secret can have any name, so only known variables are passed on.
const PASSED: &str = "HOME USER LOGNAME SHELL TZ TMPDIR SYSTEMROOT USERPROFILE TEMP TMP PATHEXT \
    SSL_CERT_FILE SSL_CERT_DIR CURL_CA_BUNDLE REQUESTS_CA_BUNDLE NODE_EXTRA_CA_CERTS HTTP_PROXY HTTPS_PROXY NO_PROXY \
    VIRTUAL_ENV CONDA_PREFIX PYENV_ROOT NVM_DIR JAVA_HOME CARGO_HOME RUSTUP_HOME GOPATH GOROOT";

/// For programs outside the sandbox, which may open a browser, or find their settings or the keychain.
const DESKTOP: &str = "XDG_CONFIG_HOME XDG_DATA_HOME XDG_CACHE_HOME XDG_STATE_HOME XDG_RUNTIME_DIR DISPLAY WAYLAND_DISPLAY \
    XAUTHORITY DBUS_SESSION_BUS_ADDRESS SSH_AUTH_SOCK DOCKER_HOST APPDATA LOCALAPPDATA PROGRAMFILES";

const SET: [(&str, &str); 8] = [
    ("LANG", UTF8_LOCALE),
    ("LC_ALL", UTF8_LOCALE),
    ("PYTHONUTF8", "1"),
    ("PYTHONUNBUFFERED", "1"),
    ("TERM", "dumb"),
    ("NO_COLOR", "1"),
    ("PAGER", "cat"),
    ("GIT_TERMINAL_PROMPT", "0"),
];

pub(super) async fn for_commands() -> &'static [(OsString, OsString)] {
    static VARIABLES: OnceCell<Vec<(OsString, OsString)>> = OnceCell::const_new();
    let build = async || {
        let path = ("PATH".into(), env::join_paths(search_path().await).unwrap_or_default());
        let passed = env::vars_os().filter(|(name, value)| {
            let name = name.to_string_lossy().to_uppercase();
            let has_password = name.ends_with("_PROXY") && value.to_string_lossy().contains('@');
            PASSED.split(' ').any(|known| known == name) && !has_password
        });
        passed.chain(SET.map(|(name, value)| (name.into(), value.into()))).chain([path]).collect()
    };
    VARIABLES.get_or_init(build).await
}

pub(super) fn of_desktop() -> impl Iterator<Item = (&'static str, OsString)> {
    DESKTOP.split(' ').filter_map(|name| Some((name, env::var_os(name)?)))
}

/// Where programs are looked for: as in the user's terminal, even when Majlis was started from its icon.
pub async fn search_path() -> &'static [PathBuf] {
    static FOLDERS: OnceCell<Vec<PathBuf>> = OnceCell::const_new();
    let build = async || {
        let login = if std::io::stdin().is_terminal() { Vec::new() } else { login_path().await.unwrap_or_default() };
        let own: Vec<_> =
            env::split_paths(&env::var_os("PATH").unwrap_or_default()).filter(|f| !login.contains(f)).collect();
        let mut seen = std::collections::HashSet::new();
        own.into_iter().chain(login).filter(|folder| seen.insert(folder.clone())).collect()
    };
    FOLDERS.get_or_init(build).await
}

async fn login_path() -> Option<Vec<PathBuf>> {
    const MARK: &str = "majlis-path";
    let shell = env::var_os("SHELL").unwrap_or("/bin/sh".into());
    // A profile may print anything, before and after.
    let script = format!("echo; echo {MARK}; printenv PATH");
    let variables: Vec<_> = env::vars_os().collect();
    let command = super::command(&shell, &["-i", "-l", "-c", &script], Path::new("/"), &variables).ok()?;
    let mut running = Running::start(command, LOGIN_LIMIT, None, None, None).await.ok()?;
    running.wait(&CancellationToken::new()).await;
    let output = running.output();
    Some(env::split_paths(output.lines().skip_while(|line| *line != MARK).nth(1)?).collect())
}
