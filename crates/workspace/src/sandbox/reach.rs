//! Which paths a command may read and write, whatever enforces it.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use crate::Workspace;
use crate::paths::{expand_home, real_path};
use crate::places::{self, listed};

const SYSTEM: &str = "/bin /sbin /lib /lib32 /lib64 /usr /opt /etc /nix /snap /proc /sys /run/systemd/resolve /run/current-system \
    /var/cache/fontconfig /var/lib/texmf /var/lib/dpkg /var/lib/ghostscript /var/lib/libreoffice /var/spool/libreoffice \
    /System /Library /Applications /private/var/db /private/var/select";
/// Under the user's home: toolchains and fonts.
const TOOLS: &str = ".pyenv .nvm .rustup .rbenv .asdf .volta .bun .deno .sdkman .fonts .pandoc .TinyTeX .local/lib .local/pipx \
    .local/share/uv/python .local/share/uv/tools .local/share/pipx .local/share/mise .local/share/fnm .local/share/pnpm \
    .local/share/fonts .local/share/pandoc .cargo/registry .cargo/git go/pkg/mod .m2/repository";
/// Some lie among credentials, but git does not run if it cannot read them.
const GIT_SETTINGS: &str = ".gitconfig .config/git/config .config/git/ignore .config/git/attributes";
/// What a program in `PREFIX/bin` needs of `PREFIX`.
const BESIDE_PROGRAMS: &str = "bin lib lib64 libexec include share ssl etc/fonts fonts conda-meta pyvenv.cfg";

#[cfg_attr(windows, expect(dead_code, reason = "nothing enforces it there"))]
pub(crate) struct Reach {
    pub readable: Vec<PathBuf>,
    /// The workspace and the writable grants.
    pub writable: Vec<PathBuf>,
    pub temporary: PathBuf,
    /// Files inside the others that must not be seen.
    pub hidden: Vec<PathBuf>,
}

impl Reach {
    pub fn of(workspace: &Workspace, search_path: &[PathBuf]) -> std::io::Result<Self> {
        let home = places::home();
        let wanted =
            listed(SYSTEM).chain(listed(TOOLS).map(|name| home.join(name))).chain(programs(search_path, &home));
        let wanted: BTreeSet<_> =
            wanted.filter_map(|path| real_path(&path).ok()).filter(|path| !home.starts_with(path)).collect();
        let mut secret = places::credentials();
        secret.push(workspace.data.clone());
        let mut readable: Vec<_> = listed(GIT_SETTINGS).flat_map(|name| with_includes(home.join(name))).collect();
        for path in wanted.iter().filter(|path| !path.ancestors().skip(1).any(|above| wanted.contains(above))) {
            without(path, &secret, &mut readable);
        }
        // Attachments may come at any step.
        fs::create_dir_all(workspace.room_files())?;
        readable.extend(workspace.readable().map(Path::to_owned));
        readable.extend(workspace.packages.iter().map(|(folder, _)| folder.clone()));
        let hidden = workspace.hidden.iter().map(|(path, _)| path.clone()).collect();
        Ok(Self { readable, writable: workspace.writable(), temporary: workspace.temporary()?.to_owned(), hidden })
    }
}

/// A file of git's settings, and those that it includes.
fn with_includes(file: PathBuf) -> Vec<PathBuf> {
    let text = fs::read_to_string(&file).unwrap_or_default();
    let paths = text.lines().filter_map(|line| line.split_once('=')).filter(|(key, _)| key.trim() == "path");
    let included = paths.map(|(_, path)| file.with_file_name("").join(expand_home(path.trim().trim_matches('"'))));
    included.filter(|path| path.is_file()).chain([file.clone()]).collect()
}

/// The folders of the user's own programs, and of those that they link to, with their libraries.
fn programs(search_path: &[PathBuf], home: &Path) -> Vec<PathBuf> {
    let is_own = |folder: &&PathBuf| folder.is_absolute() && !listed(SYSTEM).any(|system| folder.starts_with(system));
    let mut folders: BTreeSet<_> = search_path.iter().filter(is_own).cloned().collect();
    let entries = folders.iter().flat_map(|folder| fs::read_dir(folder).into_iter().flatten().flatten());
    let targets: Vec<_> = entries
        .filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_symlink()))
        .filter_map(|link| real_path(&link.path()).ok())
        .collect();
    folders.extend(
        targets
            .iter()
            .filter_map(|target| target.parent())
            .filter(|folder| folder.ends_with("bin"))
            .map(Path::to_owned),
    );
    let prefixes = folders.iter().filter(|folder| folder.ends_with("bin")).filter_map(|folder| folder.parent());
    // These two hold the user's own things under such names as `share`.
    let prefixes = prefixes.filter(|prefix| *prefix != home && *prefix != home.join(".local"));
    let beside: Vec<_> =
        prefixes.flat_map(|prefix| listed(BESIDE_PROGRAMS).map(move |name| prefix.join(name))).collect();
    folders.into_iter().chain(targets).chain(beside).collect()
}

/// Adds a path, or where it holds a secret, all in it but that.
fn without(path: &Path, secret: &[PathBuf], readable: &mut Vec<PathBuf>) {
    if secret.iter().any(|place| path.starts_with(place)) {
        return;
    }
    if !secret.iter().any(|place| place.starts_with(path) && place.exists()) {
        return readable.push(path.to_owned());
    }
    for entry in fs::read_dir(path).into_iter().flatten().flatten() {
        // A link is judged by where it leads, when it is followed.
        if entry.file_type().is_ok_and(|kind| !kind.is_symlink()) {
            without(&entry.path(), secret, readable);
        }
    }
}
