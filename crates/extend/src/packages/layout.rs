//! One version of a package on disk.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use majlis_protocol::Problem;
use majlis_workspace::shell;

use super::scan::Program;
use crate::{folders, launcher};

pub(super) struct Layout(pub PathBuf);

impl Layout {
    /// The clone, which stays as it was fetched.
    pub fn source(&self) -> PathBuf {
        self.0.join("source")
    }

    /// A copy of it, in which its dependencies are installed.
    pub fn built(&self) -> PathBuf {
        self.0.join("built")
    }

    pub fn shims(&self) -> PathBuf {
        self.0.join("bin")
    }

    pub fn runs_from(&self) -> PathBuf {
        Some(self.built()).filter(|built| built.exists()).unwrap_or(self.source())
    }

    /// The folders of its dependencies' programs.
    pub fn own_programs(&self) -> Vec<PathBuf> {
        [".venv/bin", "node_modules/.bin"].map(|folder| self.built().join(folder)).into()
    }

    /// With its history, from which some builds take their version.
    pub fn copy_to_build(&self) -> Result<(), Problem> {
        let source = self.source();
        let copy = |entry: walkdir::DirEntry| {
            let to = self.built().join(entry.path().strip_prefix(&source).unwrap_or(entry.path()));
            if entry.file_type().is_dir() { fs::create_dir(to) } else { fs::copy(entry.path(), to).map(drop) }
        };
        let copied = walkdir::WalkDir::new(&source).into_iter().try_for_each(|entry| copy(entry?));
        copied.map_err(|cause| Problem::file(self.built(), cause))
    }

    pub fn write_shims(&self, programs: &BTreeMap<String, Program>) -> Result<(), Problem> {
        let root = self.runs_from();
        let search_path =
            |folders: Vec<PathBuf>| shell::line([std::env::join_paths(folders).unwrap_or_default().to_string_lossy()]);
        let shim = |name: &str, program: &Program| {
            let start = match program {
                Program::Script(path) => format!("exec {}", shell::line(launcher(&root.join(path)))),
                Program::Python { module, function } => {
                    // The working folder is the user's, and a file there must not stand in for a module.
                    let code = format!(
                        "import sys; sys.path = [folder for folder in sys.path if folder]; sys.argv[0] = '{name}'; \
                         import {module} as module; sys.exit(module.{function}())"
                    );
                    let modules = search_path(vec![root.join("src"), root.clone()]);
                    format!("PYTHONPATH={modules} exec {}", shell::line(["python3", "-c", &code]))
                }
            };
            format!("#!/bin/sh\nPATH={}:\"$PATH\"\n{start} \"$@\"\n", search_path(self.own_programs()))
        };
        let write = |folder: &Path| {
            fs::create_dir(folder)?;
            programs
                .iter()
                .try_for_each(|(name, program)| folders::write_file(&folder.join(name), shim(name, program).as_bytes()))
        };
        write(&self.shims()).map_err(|cause| Problem::file(self.shims(), cause))
    }
}
