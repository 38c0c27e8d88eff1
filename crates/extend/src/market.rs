//! An index of skills: the bundled one, and one in a git repository.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use majlis_protocol::{MarketSkill, Problem, SkillSettings};
use serde::{Deserialize, Serialize};

use crate::git::Address;
use crate::skills::{bundled, is_good_name, skill_file};
use crate::{SkillFiles, SkillText, folders};

const INDEX: &str = "market.json";
/// In an installed skill's folder, so that the two change together.
const RECEIPT: &str = ".market.json";
const VERSION: u32 = 1;
const LARGEST_INDEX: u64 = 8 << 20;

#[derive(Deserialize)]
struct Index {
    version: u32,
    skills: Vec<Listing>,
}

#[derive(Deserialize)]
struct Listing {
    name: String,
    version: String,
    /// Its folder in the repository. When absent, its name.
    path: Option<String>,
}

#[derive(Serialize, Deserialize)]
struct Receipt {
    version: u32,
    market: Option<String>,
    release: String,
}

#[derive(Clone)]
pub struct Market {
    installed: PathBuf,
    clone: PathBuf,
}

impl Market {
    pub fn new(skills: &SkillFiles) -> Self {
        Self { installed: skills.market.clone(), clone: skills.market.with_file_name("source") }
    }

    /// Keeps the earlier copy unless this is a market. Returns the address as it is to be stored.
    pub async fn fetch(&self, typed: &str) -> Result<String, Problem> {
        let (address, failed) = (Address::typed(typed)?, |cause| Problem::file(&self.clone, cause));
        let stage = folders::stage_beside(&self.clone).map_err(failed)?;
        let clone = stage.path().join("new");
        address.clone_to(&clone).await?;
        listings_in(&clone)?;
        folders::swap(&clone, &self.clone).map_err(failed).map(|()| address.to_string())
    }

    pub fn is_fetched(&self) -> bool {
        self.clone.exists()
    }

    /// What was installed from it stays.
    pub fn forget(&self) {
        let _ = fs::remove_dir_all(&self.clone);
    }

    /// By name. One at the git address stands in place of a bundled one of that name.
    pub fn list(&self, settings: &SkillSettings) -> Result<Vec<MarketSkill>, Problem> {
        let describe =
            |text: &str| SkillText::parse(text).map_or_else(|why| format!("Broken: {why}"), |text| text.description);
        let mut skills = BTreeMap::new();
        for Listing { name, version, .. } in parse(bundled::file(INDEX))? {
            let installed = (!settings.off.contains(&name)).then(|| version.clone());
            let description = describe(bundled::text(&name));
            skills.insert(name.clone(), MarketSkill { name, description, version, is_bundled: true, installed });
        }
        for (Listing { name, version, .. }, file) in self.fetched(settings)? {
            let description = describe(&folders::text(&file, LARGEST_INDEX).unwrap_or_default());
            let receipt = fs::read(self.installed.join(&name).join(RECEIPT)).ok();
            let receipt = receipt.and_then(|json| serde_json::from_slice::<Receipt>(&json).ok());
            // Another market's skill of this name is no earlier version of it.
            let installed = receipt.filter(|receipt| receipt.market == settings.market).map(|receipt| receipt.release);
            skills.insert(name.clone(), MarketSkill { name, description, version, is_bundled: false, installed });
        }
        Ok(skills.into_values().collect())
    }

    /// A bundled one needs no installing.
    pub fn install(&self, name: &str, settings: &SkillSettings) -> Result<(), Problem> {
        let Some((listing, file)) = self.fetched(settings)?.into_iter().find(|(listing, _)| listing.name == name)
        else {
            let is_bundled = bundled::names().any(|bundled| bundled == name);
            return if is_bundled { Ok(()) } else { Err(Problem::UnknownSkill { name: name.into() }) };
        };
        let text = folders::text(&file, LARGEST_INDEX).map_err(|cause| Problem::file(&file, cause))?;
        SkillText::parse(&text).map_err(|detail| Problem::BrokenSkill { name: name.into(), detail })?;
        let mut files = folders::read(file.parent().unwrap_or(&file))?;
        files.retain(|(path, _)| path != Path::new(RECEIPT));
        let receipt = serde_json::to_vec(&Receipt {
            version: VERSION,
            market: settings.market.clone(),
            release: listing.version,
        });
        files.push((RECEIPT.into(), receipt.map_err(Problem::storage)?));
        folders::write(&self.installed.join(name), &files, file.parent())
    }

    fn fetched(&self, settings: &SkillSettings) -> Result<Vec<(Listing, PathBuf)>, Problem> {
        if settings.market.is_some() && self.is_fetched() { listings_in(&self.clone) } else { Ok(Vec::new()) }
    }
}

/// Each with its SKILL.md. An index can name nothing outside its own repository.
fn listings_in(clone: &Path) -> Result<Vec<(Listing, PathBuf)>, Problem> {
    let text = folders::text(&clone.join(INDEX), LARGEST_INDEX).map_err(|_| bad(format!("it has no {INDEX}")))?;
    let locate = |listing: Listing| {
        let path = listing.path.as_ref().unwrap_or(&listing.name);
        let file = Some(path).filter(|path| folders::is_inside(path)).and_then(|path| skill_file(&clone.join(path)));
        let file = file.ok_or_else(|| bad(format!("{path} is not the folder of a skill in its repository")))?;
        match is_good_name(&listing.name) {
            true => Ok((listing, file)),
            false => Err(bad(format!("\"{}\" cannot be a skill's name", listing.name))),
        }
    };
    parse(&text)?.into_iter().map(locate).collect()
}

fn parse(text: &str) -> Result<Vec<Listing>, Problem> {
    let index: Index =
        serde_json::from_str(text).map_err(|cause| bad(format!("its {INDEX} is not valid ({cause})")))?;
    if index.version > VERSION { Err(bad("it is for a newer Majlis".into())) } else { Ok(index.skills) }
}

fn bad(detail: String) -> Problem {
    Problem::BadMarket { detail }
}
