//! Whole folders: read without following links, and put in place all at once.

use std::fs;
use std::io::Read;
use std::path::{Component, Path, PathBuf};

use majlis_protocol::Problem;

/// Each file's path within its folder, and its bytes.
pub type Files = Vec<(PathBuf, Vec<u8>)>;

const MOST_FILES: usize = 5000;
const MOST_MB: u64 = 100;
const CLUTTER: [&str; 3] = [".git", "__pycache__", ".DS_Store"];

/// All that lies under `folder`, by name. A link is an error.
pub(crate) fn walk(folder: &Path, depth: usize) -> impl Iterator<Item = Result<walkdir::DirEntry, Problem>> {
    let entries = walkdir::WalkDir::new(folder).max_depth(depth).sort_by_file_name().into_iter();
    entries.filter_entry(|entry| !CLUTTER.iter().any(|name| entry.file_name() == *name)).map(move |entry| match entry {
        Ok(link) if link.depth() > 0 && link.path_is_symlink() => {
            Err(Problem::HoldsLink { path: link.path().display().to_string() })
        }
        other => other.map_err(|cause| Problem::file(folder, cause)),
    })
}

/// The first files of a skill beside its SKILL.md, without links and without what was installed for it.
pub fn file_names(folder: &Path, limit: usize) -> Vec<String> {
    let is_own = |entry: &walkdir::DirEntry| {
        let name = entry.file_name().to_string_lossy();
        entry.depth() == 0 || !(name.starts_with('.') || name == "node_modules" || CLUTTER.contains(&&*name))
    };
    let entries = walkdir::WalkDir::new(folder).sort_by_file_name().into_iter().filter_entry(is_own).flatten();
    let files = entries.filter(|entry| entry.file_type().is_file());
    let names = files.filter_map(|file| Some(file.path().strip_prefix(folder).ok()?.to_str()?.to_owned()));
    names.filter(|name| !name.eq_ignore_ascii_case(crate::skills::SKILL_FILE)).take(limit).collect()
}

pub(crate) fn read(folder: &Path) -> Result<Files, Problem> {
    let (mut files, mut left) = (Files::new(), MOST_MB << 20);
    for entry in walk(folder, usize::MAX) {
        let entry = entry?;
        if entry.file_type().is_file() {
            let bytes = head(entry.path(), left + 1).map_err(|cause| Problem::file(entry.path(), cause))?;
            left = left.checked_sub(bytes.len() as u64).filter(|_| files.len() < MOST_FILES).ok_or_else(|| {
                Problem::file(folder, format_args!("it is over the limit of {MOST_FILES} files or {MOST_MB} MB"))
            })?;
            files.push((entry.path().strip_prefix(folder).unwrap_or(entry.path()).to_owned(), bytes));
        }
    }
    Ok(files)
}

/// Leaves the whole old folder, or the whole new one. A file that was read from the `original` keeps its mode.
pub(crate) fn write(folder: &Path, files: &Files, original: Option<&Path>) -> Result<(), Problem> {
    let write = || {
        let stage = stage_beside(folder)?;
        for (name, bytes) in files {
            let path = stage.path().join("new").join(name);
            path.parent().map(fs::create_dir_all).transpose()?;
            write_file(&path, bytes)?;
            if let Some(metadata) = original.and_then(|original| fs::metadata(original.join(name)).ok()) {
                fs::set_permissions(path, metadata.permissions())?;
            }
        }
        swap(&stage.path().join("new"), folder)
    };
    write().map_err(|cause| Problem::file(folder, cause))
}

/// One that names its interpreter can be run.
pub(crate) fn write_file(path: &Path, bytes: &[u8]) -> std::io::Result<()> {
    let mut options = fs::File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, if bytes.starts_with(b"#!") { 0o755 } else { 0o644 });
    let mut file = options.write(true).create_new(true).open(path)?;
    std::io::Write::write_all(&mut file, bytes).and_then(|()| file.sync_all())
}

/// Its name begins with a dot, so nothing takes it for a skill.
pub(crate) fn stage_beside(folder: &Path) -> std::io::Result<tempfile::TempDir> {
    let parent = folder.parent().unwrap_or(folder);
    fs::create_dir_all(parent).and_then(|()| tempfile::tempdir_in(parent))
}

/// What was at `folder` is left beside `new`, to go with its stage.
pub(crate) fn swap(new: &Path, folder: &Path) -> std::io::Result<()> {
    let old = new.with_file_name("old");
    if folder.exists() {
        fs::rename(folder, &old)?;
    }
    fs::rename(new, folder).inspect_err(|_| drop(fs::rename(&old, folder)))
}

pub(crate) fn head(path: &Path, length: u64) -> std::io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    fs::File::open(path)?.take(length).read_to_end(&mut bytes).map(|_| bytes)
}

/// The start of a file, however it was saved.
pub(crate) fn text(path: &Path, length: u64) -> std::io::Result<String> {
    Ok(majlis_documents::text::decode(&head(path, length)?).into_owned())
}

/// A path that a stranger's file gives must stay in that file's folder.
pub(crate) fn is_inside(path: &str) -> bool {
    Path::new(path).components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir))
}
