//! The one door for paths. Nothing else turns a model's text into a place on disk.
#![expect(clippy::disallowed_methods, reason = "this is the door")]

use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{Component, Path, PathBuf};
use std::sync::OnceLock;

use cap_std::{ambient_authority, fs::Dir};
use majlis_protocol::{Confinement, Problem};
use same_file::Handle;
use tempfile::TempDir;

use crate::FileError;
use crate::lookalike::plain_name;
use crate::sandbox::Sandbox;
use crate::shell::Spare;

const SUGGESTIONS: usize = 3;
const SIMILAR_ENOUGH: f64 = 0.8;

pub struct Workspace {
    root: PathBuf,
    /// Majlis's own folder. Of it, only the room's attachments and logs may be read, and nothing written.
    pub(crate) data: PathBuf,
    room_files: PathBuf,
    /// Each with whether it may be written.
    grants: Vec<(PathBuf, bool)>,
    /// Commands may read each one's folder, and find its shims on their PATH.
    pub(crate) packages: Vec<(PathBuf, PathBuf)>,
    /// Files that no agent may see, under any name.
    pub(crate) hidden: Vec<(PathBuf, Handle)>,
    /// Made for the first command, and deleted with the workspace.
    temporary: OnceLock<(PathBuf, TempDir)>,
    pub(crate) sandbox: tokio::sync::OnceCell<Sandbox>,
    pub(crate) spare: Spare,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Access {
    /// It must exist.
    Read,
    Write,
}

/// A path that is known to lie in the workspace, with its links followed.
#[derive(Clone, Debug)]
pub struct Resolved {
    base: PathBuf,
    relative: PathBuf,
    /// Relative to the workspace, or absolute for one of the room's own files.
    pub shown: String,
    /// It was found under a name that only looks like the one asked for.
    pub respelled: bool,
}

impl Resolved {
    pub fn absolute(&self) -> PathBuf {
        self.base.join(&self.relative).components().collect()
    }

    /// Access goes through the base folder's handle, so a link that is swapped in later cannot lead out of it.
    pub(crate) fn within<T>(&self, act: impl FnOnce(&Dir, &Path) -> std::io::Result<T>) -> Result<T, FileError> {
        let relative = if self.relative.as_os_str().is_empty() { Path::new(".") } else { &self.relative };
        Dir::open_ambient_dir(&self.base, ambient_authority())
            .and_then(|base| act(&base, relative))
            .map_err(self.failed())
    }

    pub(crate) fn failed(&self) -> impl Fn(std::io::Error) -> FileError {
        |cause| FileError::Io { path: self.shown.clone(), cause }
    }
}

/// For a path that the user gave, not a model.
pub fn real_path(path: &Path) -> Result<PathBuf, Problem> {
    dunce::canonicalize(path).map_err(|cause| Problem::file(path, cause))
}

pub fn expand_home(path: &str) -> PathBuf {
    match (Path::new(path).strip_prefix("~"), std::env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => path.into(),
    }
}

impl Workspace {
    /// All paths must be real ones, as `check_folder` and `real_path` give.
    pub fn new(root: PathBuf, data: PathBuf, room_files: PathBuf, grants: Vec<(PathBuf, bool)>) -> Self {
        Self {
            root,
            data,
            room_files,
            grants,
            packages: Vec::new(),
            hidden: Vec::new(),
            temporary: OnceLock::new(),
            sandbox: Default::default(),
            spare: Spare::default(),
        }
    }

    pub fn with_packages(self, packages: Vec<(PathBuf, PathBuf)>) -> Self {
        Self { packages, ..self }
    }

    /// Nothing but the workspace itself can then be written.
    pub fn close_grants(&mut self) {
        self.grants.iter_mut().for_each(|(_, is_writable)| *is_writable = false);
    }

    /// A skill's folder may be a link to anywhere, so it is lent only if it holds nothing that is kept from agents.
    pub fn check_loan(&self, folder: &Path) -> Result<(), Problem> {
        let is_held = |place: &PathBuf| place.starts_with(folder);
        match crate::places::credentials().iter().chain([&self.data]).any(is_held) {
            true => Err(Problem::file(folder, "it holds keys or Majlis's own data, so it cannot be a skill's folder")),
            false => Ok(()),
        }
    }

    /// Keeps a file from the file tools and from commands.
    pub fn hide(&mut self, file: &Path) -> Result<(), Problem> {
        let file = real_path(file)?;
        // A repository holds copies of its own, and would take the blank that commands see for a change.
        let is_in_repository = file
            .ancestors()
            .take_while(|folder| self.base_of(folder).is_some())
            .any(|folder| folder.join(".git").exists());
        if self.base_of(&file).is_some() && (is_in_repository || *crate::confinement() != Confinement::Full) {
            return Err(Problem::ReferenceInReach { path: file.display().to_string() });
        }
        self.hidden.push((file.clone(), Handle::from_path(&file).map_err(|cause| Problem::file(file, cause))?));
        Ok(())
    }

    /// The workspace, then the writable grants.
    pub fn writable(&self) -> Vec<PathBuf> {
        let granted = self.grants.iter().filter(|(_, is_writable)| *is_writable).map(|(folder, _)| folder);
        std::iter::once(&self.root).chain(granted).cloned().collect()
    }

    pub fn grants(&self) -> &[(PathBuf, bool)] {
        &self.grants
    }

    /// What may be read, beside the workspace.
    pub(crate) fn readable(&self) -> impl Iterator<Item = &Path> {
        self.grants.iter().map(|(folder, _)| folder).chain([&self.room_files]).map(PathBuf::as_path)
    }

    pub(crate) fn temporary(&self) -> std::io::Result<&Path> {
        if let Some((path, _)) = self.temporary.get() {
            return Ok(path);
        }
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        let folder = builder.prefix("majlis-").tempdir()?;
        let path = dunce::canonicalize(folder.path())?;
        Ok(&self.temporary.get_or_init(|| (path, folder)).0)
    }

    pub fn is_hidden(&self, path: &Path) -> bool {
        !self.hidden.is_empty()
            && path.is_file()
            && Handle::from_path(path).is_ok_and(|file| self.hidden.iter().any(|(_, hidden)| *hidden == file))
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    pub fn room_files(&self) -> &Path {
        &self.room_files
    }

    /// As `resolve`, for a member who may also read the `lent` folders.
    pub fn resolve_with(&self, path: &str, access: Access, lent: &[PathBuf]) -> Result<Resolved, FileError> {
        match self.resolve(path, access) {
            Err(FileError::Outside(_)) if !lent.is_empty() => {
                let grants = lent
                    .iter()
                    .chain(self.packages.iter().map(|(folder, _)| folder))
                    .map(|folder| (folder.clone(), false))
                    .collect();
                let found = Self::new(self.root.clone(), self.data.clone(), self.room_files.clone(), grants)
                    .resolve(path, access)?;
                if self.is_hidden(&found.absolute()) { Err(FileError::Hidden(path.to_owned())) } else { Ok(found) }
            }
            found => found,
        }
    }

    pub fn resolve(&self, path: &str, access: Access) -> Result<Resolved, FileError> {
        let asked = match Path::new(path).strip_prefix("$TMPDIR") {
            Ok(rest) => self.temporary().map_err(FileError::refused)?.join(rest),
            Err(_) => self.root.join(expand_home(path)),
        };
        let (real, respelled) = match dunce::canonicalize(&asked) {
            Ok(real) => (real, false),
            Err(_) => self.walk(&asked, path, access)?,
        };
        let (base, is_writable) = self.base_of(&real).ok_or_else(|| FileError::Outside(path.to_owned()))?;
        if access == Access::Write && !is_writable {
            return Err(FileError::NotWritable(path.to_owned()));
        }
        if self.is_hidden(&real) {
            return Err(FileError::Hidden(path.to_owned()));
        }
        let relative = real.strip_prefix(base).unwrap_or(&real).to_owned();
        Ok(Resolved { base: base.to_owned(), relative, shown: self.show(&real), respelled })
    }

    pub(crate) fn show(&self, real: &Path) -> String {
        match real.strip_prefix(&self.root) {
            Ok(relative) if relative.as_os_str().is_empty() => ".".into(),
            Ok(relative) => relative.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/"),
            Err(_) => real.to_string_lossy().into_owned(),
        }
    }

    /// The folder that a path may be reached through, and whether it may be written.
    fn base_of(&self, real: &Path) -> Option<(&Path, bool)> {
        let own =
            std::iter::once(&self.root).chain(self.temporary.get().map(|(path, _)| path)).map(|folder| (folder, true));
        let bases = own
            .chain(self.grants.iter().map(|(folder, is_writable)| (folder, *is_writable)))
            .chain([(&self.room_files, false)]);
        let (base, is_writable) =
            bases.filter(|(base, _)| real.starts_with(base)).min_by_key(|(_, is_writable)| !is_writable)?;
        Some((base, is_writable))
    }

    /// Follows a path that does not exist as written, one name at a time.
    fn walk(&self, asked: &Path, path: &str, access: Access) -> Result<(PathBuf, bool), FileError> {
        let (mut real, mut respelled) = (PathBuf::new(), false);
        for component in asked.components() {
            match component {
                Component::ParentDir => drop(real.pop()),
                Component::Normal(name) if fs::symlink_metadata(real.join(name)).is_err() => {
                    let twin = self.lookalike(&real, name, path, access)?;
                    respelled |= twin.is_some();
                    real.push(twin.as_deref().unwrap_or(name));
                }
                other => real.push(other),
            }
            if real.is_symlink() {
                let broken =
                    |_| FileError::BadArgument(format!("{path} is a link that leads nowhere. Use another path."));
                real = dunce::canonicalize(&real).map_err(broken)?;
            }
        }
        Ok((real, respelled))
    }

    /// The one name in `folder` that looks like the missing `name`.
    fn lookalike(
        &self,
        folder: &Path,
        name: &OsStr,
        path: &str,
        access: Access,
    ) -> Result<Option<OsString>, FileError> {
        if self.base_of(folder).is_none() {
            return Err(FileError::Outside(path.to_owned()));
        }
        let wanted = plain_name(&name.to_string_lossy());
        let names = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.file_name());
        let (mut twins, others): (Vec<_>, Vec<_>) =
            names.partition(|name| plain_name(&name.to_string_lossy()) == wanted);
        let show = |name: &OsString| self.show(&folder.join(name));
        if twins.len() > 1 {
            twins.sort();
            let names = twins.iter().map(|name| format!("{:?}", show(name))).collect();
            return Err(FileError::Ambiguous { path: path.to_owned(), names });
        }
        if twins.is_empty() && access == Access::Read {
            let wanted = wanted.to_lowercase();
            let likeness = |name: &OsString| strsim::jaro_winkler(&wanted, &name.to_string_lossy().to_lowercase());
            let mut close: Vec<_> =
                others.iter().map(|name| (likeness(name), name)).filter(|(l, _)| *l >= SIMILAR_ENOUGH).collect();
            close.sort_by(|a, b| b.0.total_cmp(&a.0).then(a.1.cmp(b.1)));
            let similar = close.iter().take(SUGGESTIONS).map(|(_, name)| show(name)).collect();
            return Err(FileError::Missing { path: path.to_owned(), similar });
        }
        Ok(twins.pop())
    }
}
