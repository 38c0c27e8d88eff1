//! The places that no agent may be given.

use std::path::{Path, PathBuf};

use majlis_protocol::{Forbidden, Problem};

use crate::paths::{expand_home, real_path};

/// Under the user's home: where keys, passwords and browser profiles are kept.
const CREDENTIALS: &str = ".ssh .gnupg .aws .azure .kube .docker .config .password-store .pki .mozilla .thunderbird .netrc \
    .git-credentials .npmrc .pypirc .pgpass .cargo/credentials.toml .cargo/credentials .local/share/keyrings .local/share/kwalletd \
    .var snap .codex .claude .cache/huggingface/token Library/Keychains Library/Cookies Library/Application?Support \
    Library/LaunchAgents AppData/Roaming";
const SYSTEM_CREDENTIALS: &str = "/etc/shadow /etc/shadow- /etc/gshadow /etc/gshadow- /etc/sudoers /etc/sudoers.d /etc/ssh \
    /etc/ssl/private /etc/pki/tls/private /etc/letsencrypt /etc/wireguard /etc/NetworkManager /etc/krb5.keytab /etc/security";
const SYSTEM: &str = "/bin /boot /dev /etc /lib /lib32 /lib64 /nix /proc /run/user /run/systemd /sbin /snap /sys /usr /var/cache \
    /var/lib /var/log /var/spool /Applications /Library /System /opt/homebrew C:\\Windows C:\\Program?Files";

pub(crate) fn listed(names: &'static str) -> impl Iterator<Item = PathBuf> {
    // A space in a name is written as a question mark.
    names.split(' ').map(|name| name.replace('?', " ").into())
}

pub(crate) fn home() -> PathBuf {
    let home = std::env::home_dir().unwrap_or_default();
    real_path(&home).unwrap_or(home)
}

/// Each both as named and as it really is, since people link their dot folders elsewhere.
pub(crate) fn credentials() -> Vec<PathBuf> {
    let home = home();
    let named = listed(CREDENTIALS).map(|name| home.join(name)).chain(listed(SYSTEM_CREDENTIALS));
    named.flat_map(|path| real_path(&path).ok().filter(|real| *real != path).into_iter().chain([path])).collect()
}

/// The real path of a folder that may be a workspace or be granted. `data` is Majlis's own folder, as a real path.
pub fn check_folder(path: &str, data: &Path) -> Result<PathBuf, Problem> {
    let missing = || Problem::FolderMissing { path: path.to_owned() };
    let folder = real_path(&expand_home(path)).ok().filter(|folder| folder.is_dir()).ok_or_else(missing)?;
    let Some(why) = forbidden(&folder, data) else { return Ok(folder) };
    let inside = std::fs::read_dir(&folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let is_ordinary = |path: &PathBuf| {
        folder == home() && !path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
    };
    let mut candidates = [home().join("Documents")].into_iter().chain(inside.filter(is_ordinary));
    let suggestion =
        candidates.find(|path| path.is_dir() && forbidden(path, data).is_none()).unwrap_or(home().join("Work"));
    Err(Problem::FolderNotAllowed {
        path: folder.display().to_string(),
        why,
        suggestion: suggestion.display().to_string(),
    })
}

/// The real path of a file that may be added to the library.
pub fn check_file(path: &Path, data: &Path) -> Result<PathBuf, Problem> {
    let file = real_path(path)?;
    forbidden(&file, data).map_or(Ok(file), |why| Err(Problem::file(path, format_args!("it lies in {why}"))))
}

/// Holding such a place is as bad as lying in one: the sandbox cannot take a subfolder out again.
fn forbidden(folder: &Path, data: &Path) -> Option<Forbidden> {
    let overlaps = |place: &Path| place.starts_with(folder) || folder.starts_with(place);
    if listed(SYSTEM).any(|place| overlaps(&place)) {
        Some(Forbidden::System)
    } else if overlaps(data) {
        Some(Forbidden::OwnData)
    } else {
        credentials().iter().any(|place| overlaps(place)).then_some(Forbidden::Credentials)
    }
}
