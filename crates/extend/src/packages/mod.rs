//! Git repositories whose skills and programs agents can use. The registry lies outside the clones, and alone says which
//! folders count, so one write installs, updates or removes a package.

mod changes;
mod layout;
mod offer;
mod scan;

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use majlis_protocol::{Package, Problem};
use majlis_store::FileLock;
use serde::{Deserialize, Serialize};

use crate::skills::{Entry, Place, SharedTier};
use layout::Layout;
pub use offer::Offer;

const VERSION: u32 = 1;
const CLAIM: &str = "claim";

#[derive(Clone)]
pub struct Packages {
    home: PathBuf,
    folder: PathBuf,
}

#[derive(Serialize, Deserialize)]
struct Registry {
    version: u32,
    packages: Vec<Record>,
}

#[derive(Serialize, Deserialize)]
struct Record {
    package: Package,
    folder: String,
    /// Each skill's folder in the clone.
    skills: BTreeMap<String, PathBuf>,
}

impl Packages {
    pub fn new(home: &Path) -> Self {
        Self { home: home.to_owned(), folder: home.join("packages") }
    }

    pub fn list(&self) -> Result<Vec<Package>, Problem> {
        Ok(self.read()?.into_iter().map(|record| record.package).collect())
    }

    /// Of each that is on: its folder, and the folder of its shims.
    pub fn programs(&self) -> Vec<(PathBuf, PathBuf)> {
        self.enabled().map(|record| self.layout(&record)).map(|layout| (layout.0.clone(), layout.shims())).collect()
    }

    pub fn switch(&self, name: &str, is_on: bool) -> Result<(), Problem> {
        self.change(|records| position(records, name).map(|place| records[place].package.is_on = is_on))
    }

    pub fn remove(&self, name: &str) -> Result<(), Problem> {
        self.change(|records| position(records, name).map(|place| drop(records.remove(place))))
    }

    pub(crate) fn skills(&self) -> Vec<Entry<SharedTier>> {
        let mut entries = Vec::new();
        for record in self.enabled() {
            let layout = self.layout(&record);
            let (source, runs_from) = (layout.source(), layout.runs_from());
            entries.extend(record.skills.into_iter().map(|(name, folder)| Entry {
                name,
                tier: SharedTier::Package,
                place: Place::Package {
                    package: record.package.name.clone(),
                    source: source.join(&folder),
                    runs_from: runs_from.join(&folder),
                    programs: layout.own_programs(),
                },
            }));
        }
        entries.sort_by(|a, b| a.name.cmp(&b.name));
        entries
    }

    /// A registry that cannot be read is no reason to refuse a run. `list` says what is wrong with it.
    fn enabled(&self) -> impl Iterator<Item = Record> {
        self.read().unwrap_or_default().into_iter().filter(|record| record.package.is_on)
    }

    fn layout(&self, record: &Record) -> Layout {
        Layout(self.folder.join(&record.folder))
    }

    fn named(&self, name: &str) -> Result<Record, Problem> {
        let mut records = self.read()?;
        position(&records, name).map(|place| records.remove(place))
    }

    fn register(&self, record: Record, is_update: bool) -> Result<(), Problem> {
        self.change(|records| {
            match (position(records, &record.package.name), is_update) {
                (Ok(place), true) => records[place] = record,
                (Ok(_), false) => return Err(Problem::PackageExists { name: record.package.name }),
                (Err(removed), true) => return Err(removed),
                (Err(_), false) => records.push(record),
            }
            records.sort_by(|a, b| a.package.name.cmp(&b.package.name));
            Ok(())
        })
    }

    /// A folder for a new version. It is never moved, since what pip installs names its own path.
    fn stage(&self, name: &str) -> Result<(tempfile::TempDir, File), Problem> {
        let _lock = FileLock::wait(&self.home, "packages")?;
        self.sweep(&self.read()?);
        let stage = || {
            fs::create_dir_all(&self.folder)?;
            let folder = tempfile::TempDir::with_prefix_in(format!("{name}-"), &self.folder)?;
            let claim = File::create(folder.path().join(CLAIM))?;
            claim.lock().map(|()| (folder, claim))
        };
        stage().map_err(|cause| Problem::file(&self.folder, cause))
    }

    fn change(&self, change: impl FnOnce(&mut Vec<Record>) -> Result<(), Problem>) -> Result<(), Problem> {
        let _lock = FileLock::wait(&self.home, "packages")?;
        let mut registry = Registry { version: VERSION, packages: self.read()? };
        change(&mut registry.packages)?;
        majlis_store::replace_file(&self.path(), &serde_json::to_string_pretty(&registry).map_err(Problem::storage)?)?;
        self.sweep(&registry.packages);
        Ok(())
    }

    /// Deletes old versions, and what a crash left.
    fn sweep(&self, records: &[Record]) {
        for entry in fs::read_dir(&self.folder).into_iter().flatten().flatten() {
            let is_free = || File::open(entry.path().join(CLAIM)).is_ok_and(|claim| claim.try_lock().is_ok());
            if records.iter().all(|record| entry.file_name() != *record.folder) && is_free() {
                let _ = fs::remove_dir_all(entry.path());
            }
        }
    }

    fn read(&self) -> Result<Vec<Record>, Problem> {
        let text = match fs::read_to_string(self.path()) {
            Err(cause) if cause.kind() == std::io::ErrorKind::NotFound => return Ok(Vec::new()),
            other => other.map_err(|cause| Problem::file(self.path(), cause))?,
        };
        let damaged = |cause| Problem::file(self.path(), cause);
        let json: serde_json::Value = serde_json::from_str(&text).map_err(damaged)?;
        if json["version"].as_u64() > Some(VERSION.into()) {
            return Err(Problem::NewerData);
        }
        Ok(serde_json::from_value::<Registry>(json).map_err(damaged)?.packages)
    }

    fn path(&self) -> PathBuf {
        self.folder.join("registry.json")
    }
}

fn position(records: &[Record], name: &str) -> Result<usize, Problem> {
    let place = records.iter().position(|record| record.package.name.to_lowercase() == name.to_lowercase());
    place.ok_or_else(|| Problem::UnknownPackage { name: name.into() })
}
