//! A skill that has been found, and not yet read.

use std::path::{Path, PathBuf};

use majlis_protocol::{Problem, Skill, Tier};

use super::header::{LARGEST_FILE, SkillText};
use super::{SKILL_FILE, bundled};
use crate::folders;

#[derive(Clone)]
pub struct Entry<T = Tier> {
    pub name: String,
    pub tier: T,
    pub(crate) place: Place,
}

#[derive(Clone)]
pub(crate) enum Place {
    /// With the folder that it is unpacked under when it is first used.
    Bundled(PathBuf),
    Folder(PathBuf),
    Package {
        package: String,
        /// In the clone, which nothing has changed.
        source: PathBuf,
        /// Beside its dependencies.
        runs_from: PathBuf,
        programs: Vec<PathBuf>,
    },
}

/// What a member needs in order to use a skill's files.
#[derive(Clone, PartialEq)]
pub struct Opened {
    pub name: String,
    /// A real path.
    pub folder: PathBuf,
    /// Folders that come first on its scripts' PATH.
    pub programs: Vec<PathBuf>,
    /// The values in its `.env` files.
    pub secrets: Vec<String>,
}

impl<T> Entry<T> {
    pub fn is_named(&self, name: &str) -> bool {
        self.name.to_lowercase() == name.trim().to_lowercase()
    }

    /// Its SKILL.md.
    pub fn path(&self) -> Option<PathBuf> {
        match &self.place {
            Place::Bundled(_) => None,
            Place::Folder(folder) | Place::Package { source: folder, .. } => skill_file(folder),
        }
    }

    pub fn text(&self) -> Result<String, Problem> {
        self.source().map_err(|detail| Problem::BrokenSkill { name: self.name.clone(), detail })
    }

    pub fn read(&self) -> Result<SkillText, Problem> {
        self.parse().map_err(|detail| Problem::BrokenSkill { name: self.name.clone(), detail })
    }

    pub fn open(&self) -> Result<Opened, Problem> {
        let (folder, programs) = match &self.place {
            Place::Bundled(cache) => (bundled::unpack(&self.name, cache)?, Vec::new()),
            Place::Folder(folder) => (folder.clone(), Vec::new()),
            Place::Package { runs_from, programs, source, .. } => {
                // What installed the dependencies could have left a link here, to have its target lent.
                let is_as_named = majlis_workspace::paths::real_path(runs_from).is_ok_and(|real| real == *runs_from);
                (if is_as_named { runs_from } else { source }.clone(), programs.clone())
            }
        };
        Ok(Opened {
            name: self.name.clone(),
            secrets: secrets_in(&folder),
            folder: majlis_workspace::paths::real_path(&folder)?,
            programs,
        })
    }

    fn parse(&self) -> Result<SkillText, String> {
        SkillText::parse(&self.source()?)
    }

    fn source(&self) -> Result<String, String> {
        match (&self.place, self.path()) {
            (Place::Bundled(_), _) => Ok(bundled::text(&self.name).into()),
            // Enough to be over the limit as text in any encoding.
            (_, Some(path)) => {
                folders::text(&path, 4 * LARGEST_FILE).map_err(|cause| format!("it cannot be read ({cause})"))
            }
            (_, None) => Err(format!("its {SKILL_FILE} is gone")),
        }
    }
}

impl Entry {
    pub(crate) fn describe(&self, is_on: bool, shadowed_by: Option<Tier>) -> Skill {
        let skill = Skill {
            name: self.name.clone(),
            tier: self.tier,
            description: String::new(),
            path: self.path().map(|path| path.display().to_string()),
            package: if let Place::Package { package, .. } = &self.place { Some(package.clone()) } else { None },
            is_on,
            shadowed_by,
            broken: None,
            contract: None,
            tools: None,
            is_manual: false,
        };
        match self.parse() {
            Ok(SkillText { description, contract, tools, is_manual, .. }) => {
                Skill { description, contract, tools, is_manual, ..skill }
            }
            Err(why) => Skill { broken: Some(why), ..skill },
        }
    }
}

fn secrets_in(folder: &Path) -> Vec<String> {
    let files = [".env", ".env.local", "scripts/.env"]
        .iter()
        .filter_map(|name| folders::text(&folder.join(name), LARGEST_FILE).ok());
    let value = |line: &str| Some(line.split_once('=')?.1.trim().trim_matches(['"', '\'']).to_owned());
    files.flat_map(|text| text.lines().filter_map(value).collect::<Vec<_>>()).collect()
}

pub(crate) fn skill_file(folder: &Path) -> Option<PathBuf> {
    [SKILL_FILE, "skill.md", "Skill.md"].iter().map(|name| folder.join(name)).find(|path| path.is_file())
}
