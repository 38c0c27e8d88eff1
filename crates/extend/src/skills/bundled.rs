//! The skills inside the binary. One is written to disk only when it is used.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use include_dir::{Dir, include_dir};
use majlis_protocol::Problem;

use super::SKILL_FILE;
use crate::folders::{self, Files};

static MARKET: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/../../skills/market");
/// Its files go into the scripts of each skill that has any.
const SHARED: &str = "_shared";
const SCRIPTS: &str = "scripts";

pub(crate) fn names() -> impl Iterator<Item = &'static str> {
    MARKET.dirs().filter_map(|folder| folder.path().to_str()).filter(|name| *name != SHARED)
}

pub(crate) fn file(path: &str) -> &'static str {
    MARKET.get_file(path).and_then(|file| file.contents_utf8()).unwrap_or_default()
}

pub(crate) fn text(name: &str) -> &'static str {
    file(&format!("{name}/{SKILL_FILE}"))
}

pub(super) fn unpack(name: &str, cache: &Path) -> Result<PathBuf, Problem> {
    let mut files = Files::new();
    MARKET.get_dir(name).inspect(|folder| collect(folder, Path::new(""), &mut files));
    if files.iter().any(|(path, _)| path.starts_with(SCRIPTS)) {
        MARKET.get_dir(SHARED).inspect(|folder| collect(folder, Path::new(SCRIPTS), &mut files));
    }
    let mut hasher = DefaultHasher::new();
    files.hash(&mut hasher);
    let folder = cache.join(format!("{:016x}", hasher.finish())).join(name);
    if !folder.exists() {
        // Another process may have got there first.
        folders::write(&folder, &files, None).or_else(|problem| if folder.exists() { Ok(()) } else { Err(problem) })?;
    }
    Ok(folder)
}

fn collect(folder: &Dir<'_>, to: &Path, files: &mut Files) {
    let name = |path: &Path| to.join(path.file_name().unwrap_or_default());
    files.extend(folder.files().map(|file| (name(file.path()), file.contents().to_vec())));
    folder.dirs().for_each(|inner| collect(inner, &name(inner.path()), files));
}
