//! Finds the skills of all four tiers, and keeps the custom ones. Finding reads no SKILL.md, so many cost little.

pub(crate) mod bundled;
mod entry;
mod header;
mod sight;

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use majlis_protocol::{Problem, Skill, SkillSettings, Tier};
use majlis_workspace::paths::{expand_home, real_path};

use crate::Packages;
use crate::folders::{self, Files};
pub use entry::{Entry, Opened};
pub(crate) use entry::{Place, skill_file};
pub use header::SkillText;
pub(crate) use header::is_good_name;
use sight::GlobalTier;
pub(crate) use sight::SharedTier;
pub use sight::{SharedSkills, SkillList, Skills};

pub(crate) const SKILL_FILE: &str = "SKILL.md";
/// Under the user's home. Each has a folder named `skills`.
const OTHER_TOOLS: &str = ".agents .claude .codex .cursor .gemini .copilot .config/opencode .config/goose .config/agents .openclaw .hermes .qwen";
/// Some tools sort their skills into folders by subject.
const DEEPEST: u32 = 2;

#[derive(Clone)]
pub struct SkillFiles {
    custom: PathBuf,
    pub(crate) market: PathBuf,
    cache: PathBuf,
    packages: Packages,
}

impl SkillFiles {
    pub fn new(home: &Path) -> Self {
        Self {
            custom: home.join("skills"),
            market: home.join("market/skills"),
            cache: home.join("cache/v1/skills"),
            packages: Packages::new(home),
        }
    }

    /// Those that are on.
    pub fn usable(&self, settings: &SkillSettings) -> Skills {
        let mut skills = self.find(settings.global);
        skills.shared.0.retain(|entry| is_on(entry, settings));
        skills.global.retain(|entry| is_on(entry, settings));
        skills
    }

    pub fn list(&self, settings: &SkillSettings) -> Vec<Skill> {
        let mut first_of_name = HashMap::new();
        let describe = |entry: Entry| {
            let shadowed_by = first_of_name.get(&entry.name.to_lowercase()).copied();
            first_of_name.entry(entry.name.to_lowercase()).or_insert(entry.tier);
            entry.describe(is_on(&entry, settings), shadowed_by)
        };
        self.find(settings.global).all().map(describe).collect()
    }

    /// With no tier, the one that is used.
    pub fn named(&self, name: &str, tier: Option<Tier>) -> Result<Entry, Problem> {
        let is_wanted = |entry: &Entry| entry.is_named(name) && tier.is_none_or(|tier| tier == entry.tier);
        self.find(true).all().find(is_wanted).ok_or_else(|| Problem::UnknownSkill { name: name.into() })
    }

    pub fn save_text(&self, name: &str, text: &str, is_new: bool) -> Result<(), Problem> {
        match self.named(name, Some(Tier::Custom)).ok().and_then(|entry| entry.path()).filter(|_| !is_new) {
            Some(path) => {
                SkillText::parse(text).map_err(|detail| Problem::BrokenSkill { name: name.into(), detail })?;
                majlis_store::replace_file(&real_path(&path)?, text)
            }
            None => self.add(name, &vec![(SKILL_FILE.into(), text.into())]),
        }
    }

    /// Returns its name.
    pub fn import(&self, path: &str) -> Result<String, Problem> {
        let path = real_path(&expand_home(path.trim()))?;
        let folder = if path.is_file() { path.parent().unwrap_or(&path) } else { &path };
        let file = skill_file(folder).ok_or_else(|| Problem::file(folder, format_args!("it holds no {SKILL_FILE}")))?;
        let name = own_name(&file).unwrap_or_else(|| folder.file_name().unwrap_or_default().to_string_lossy().into());
        let files = folders::read(folder)?;
        self.check_new(&name, &files)?;
        folders::write(&self.custom.join(&name), &files, Some(folder)).map(|()| name)
    }

    /// Whether these files can become a custom skill of this name.
    pub fn check_new(&self, name: &str, files: &Files) -> Result<(), Problem> {
        let broken = |detail| Problem::BrokenSkill { name: name.into(), detail };
        if !is_good_name(name) {
            return Err(Problem::BadSkillName { name: name.into() });
        } else if self.named(name, Some(Tier::Custom)).is_ok() || self.custom.join(name).exists() {
            return Err(Problem::SkillExists { name: name.into() });
        }
        let (_, text) = (files.iter().find(|(path, _)| path.as_os_str().eq_ignore_ascii_case(SKILL_FILE)))
            .ok_or_else(|| broken(format!("it has no {SKILL_FILE}")))?;
        SkillText::parse(&majlis_documents::text::decode(text)).map(drop).map_err(broken)
    }

    pub fn add(&self, name: &str, files: &Files) -> Result<(), Problem> {
        self.check_new(name, files).and_then(|()| folders::write(&self.custom.join(name), files, None))
    }

    pub fn delete(&self, name: &str, tier: Tier) -> Result<(), Problem> {
        match self.named(name, Some(tier))?.place {
            // Of a linked folder, this removes only the link.
            Place::Folder(folder) if tier != Tier::Global => {
                std::fs::remove_dir_all(&folder).map_err(|cause| Problem::file(folder, cause))
            }
            _ => Err(Problem::file(name, "it is not Majlis's to delete, so switch it off instead")),
        }
    }

    fn find(&self, with_global: bool) -> Skills {
        let mut market = entries(&self.market, SharedTier::Market);
        let bundled: Vec<_> = bundled::names().filter(|name| market.iter().all(|own| !own.is_named(name))).collect();
        market.extend(bundled.into_iter().map(|name| Entry {
            name: name.into(),
            tier: SharedTier::Market,
            place: Place::Bundled(self.cache.clone()),
        }));
        market.sort_by(|a, b| a.name.cmp(&b.name));
        let shared = [entries(&self.custom, SharedTier::Custom), market, self.packages.skills()].concat();
        Skills { shared: SharedSkills(shared), global: if with_global { global_entries() } else { Vec::new() } }
    }
}

/// The name in its header, if that can be a folder's.
pub(crate) fn own_name(file: &Path) -> Option<String> {
    SkillText::parse(&folders::text(file, header::LARGEST_FILE).ok()?).ok()?.name.filter(|name| is_good_name(name))
}

fn is_on<T>(entry: &Entry<T>, settings: &SkillSettings) -> bool {
    !settings.off.iter().any(|name| entry.is_named(name))
}

/// Installers put one skill into many tools' folders, so each name counts once.
fn global_entries() -> Vec<Entry<GlobalTier>> {
    let Some(home) = std::env::home_dir() else { return Vec::new() };
    let mut names = HashSet::new();
    let all = OTHER_TOOLS.split(' ').flat_map(|tool| entries(&home.join(tool).join("skills"), GlobalTier));
    all.filter(|entry| names.insert(entry.name.to_lowercase())).collect()
}

fn entries<T: Copy>(folder: &Path, tier: T) -> Vec<Entry<T>> {
    let mut found = Vec::new();
    collect(folder, tier, DEEPEST, &mut found);
    found.sort_by(|a, b| a.name.cmp(&b.name));
    found
}

fn collect<T: Copy>(folder: &Path, tier: T, depth: u32, found: &mut Vec<Entry<T>>) {
    for child in std::fs::read_dir(folder).into_iter().flatten().flatten() {
        let (name, path) = (child.file_name().to_string_lossy().into_owned(), child.path());
        if name.starts_with('.') {
            continue;
        } else if skill_file(&path).is_some() {
            found.push(Entry { name, tier, place: Place::Folder(path) });
        } else if depth > 1 {
            collect(&path, tier, depth - 1, found);
        }
    }
}
