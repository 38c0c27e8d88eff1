//! Agents' and custom skills' files. A value's first line says how the rest is encoded, and whether the file can be run.

use std::fs;
use std::path::{Component, Path};

use base64::prelude::{BASE64_STANDARD, Engine};
use majlis_protocol::Problem;

const FOLDERS: [&str; 2] = ["agents", "skills"];
/// Programs make these again, for the computer that they run on.
const MADE_HERE: [&str; 2] = ["__pycache__", "node_modules"];
const LARGEST: u64 = 8 << 20;
/// With the mark of a conflict, it is still short enough for an agent's name.
const LONGEST_STEM: usize = 24;

/// The paths of the user's agents and skills below the data folder, links among them.
pub fn authored(home: &Path) -> Result<Vec<String>, Problem> {
    let mut paths = Vec::new();
    for folder in FOLDERS.map(|folder| home.join(folder)).iter().filter(|folder| folder.symlink_metadata().is_ok()) {
        let walk = walkdir::WalkDir::new(folder).min_depth(1).into_iter();
        for entry in walk.filter_entry(|entry| entry.file_name().to_str().is_some_and(is_authored)) {
            let entry = entry.map_err(|cause| Problem::file(folder, cause))?;
            let parts = entry.path().strip_prefix(home).into_iter().flatten().filter_map(|part| part.to_str());
            paths.extend((!entry.file_type().is_dir()).then(|| parts.collect::<Vec<_>>().join("/")));
        }
    }
    Ok(paths)
}

fn is_authored(name: &str) -> bool {
    !name.starts_with('.') && !MADE_HERE.contains(&name)
}

/// Whether sync may read and write it: not through a link, and nowhere but in those folders.
pub(crate) fn is_syncable(home: &Path, path: &str) -> bool {
    let parts: Vec<_> = path.split('/').collect();
    let is_plain = |part: &&str| {
        is_authored(part) && Path::new(part).components().map(|part| matches!(part, Component::Normal(_))).eq([true])
    };
    let is_fit = |depth| match home.join(parts[..depth].join("/")).symlink_metadata() {
        Ok(found) if depth == parts.len() => found.is_file() && found.len() <= LARGEST,
        Ok(found) => found.is_dir(),
        Err(cause) => cause.kind() == std::io::ErrorKind::NotFound,
    };
    parts.len() > 1 && FOLDERS.contains(&parts[0]) && parts.iter().all(is_plain) && (2..=parts.len()).all(is_fit)
}

pub(crate) fn read(path: &Path) -> Result<String, Problem> {
    let bytes = fs::read(path).map_err(|cause| Problem::file(path, cause))?;
    let mode = if is_program(path) { " program" } else { "" };
    Ok(match String::from_utf8(bytes) {
        // The empty line keeps an edit of the file's first line apart from this one.
        Ok(text) => format!("text{mode}\n\n{text}"),
        Err(other) => format!("base64{mode}\n\n{}", BASE64_STANDARD.encode(other.as_bytes())),
    })
}

pub(crate) fn is_text(value: &str) -> bool {
    value.starts_with("text")
}

pub(crate) fn write(path: &Path, value: &str) -> Result<(), Problem> {
    let (head, body) = value.split_once("\n\n").ok_or(Problem::NewerData)?;
    let bytes = if is_text(head) { body.into() } else { BASE64_STANDARD.decode(body).map_err(Problem::storage)? };
    fs::create_dir_all(path.parent().unwrap_or(path)).map_err(|cause| Problem::file(path, cause))?;
    majlis_store::replace_file(path, bytes)?;
    #[cfg(unix)]
    if head.ends_with("program") {
        let mode = std::os::unix::fs::PermissionsExt::from_mode(0o700);
        fs::set_permissions(path, mode).map_err(|cause| Problem::file(path, cause))?;
    }
    Ok(())
}

/// A skill's folder goes with its last file.
pub(crate) fn remove(home: &Path, path: &str) -> Result<(), Problem> {
    fs::remove_file(home.join(path)).map_err(|cause| Problem::file(path, cause))?;
    let mut folders = Path::new(path).ancestors().skip(1).filter(|folder| folder.components().count() > 1);
    folders.all(|folder| fs::remove_dir(home.join(folder)).is_ok());
    Ok(())
}

/// The start that the paths of one skill's files share.
pub(crate) fn skill_of(path: &str) -> Option<&str> {
    let (name, _) = path.strip_prefix("skills/")?.split_once('/')?;
    path.get(.."skills/".len() + name.len() + 1)
}

pub(crate) fn beside(path: &str, tag: &str) -> String {
    let (folder, file) = path.rsplit_once('/').unwrap_or_default();
    let (stem, ending) = file.split_at(file.rfind('.').unwrap_or(file.len()));
    format!("{folder}/{}-conflict-{tag}{ending}", stem.chars().take(LONGEST_STEM).collect::<String>())
}

#[cfg(unix)]
fn is_program(path: &Path) -> bool {
    path.metadata().is_ok_and(|file| std::os::unix::fs::MetadataExt::mode(&file) & 0o100 != 0)
}

/// With no mode to go by, this keeps a script from losing its own on the other computers.
#[cfg(not(unix))]
fn is_program(path: &Path) -> bool {
    fs::read(path).is_ok_and(|bytes| bytes.starts_with(b"#!"))
}
