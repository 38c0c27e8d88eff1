//! Who sees which skills. An agent's list can only be made from [`SharedSkills`], whose tiers have no global one.

use std::collections::HashSet;

use majlis_protocol::{Problem, Tier};

use super::Entry;

#[derive(Clone, Copy)]
pub enum SharedTier {
    Custom,
    Market,
    Package,
}

#[derive(Clone, Copy)]
pub struct GlobalTier;

impl From<SharedTier> for Tier {
    fn from(tier: SharedTier) -> Self {
        match tier {
            SharedTier::Custom => Self::Custom,
            SharedTier::Market => Self::Market,
            SharedTier::Package => Self::Package,
        }
    }
}

impl From<GlobalTier> for Tier {
    fn from(_: GlobalTier) -> Self {
        Self::Global
    }
}

/// Those of all tiers, in their order.
pub struct Skills {
    pub shared: SharedSkills,
    pub(super) global: Vec<Entry<GlobalTier>>,
}

pub struct SharedSkills(pub(super) Vec<Entry<SharedTier>>);

/// What one member sees: of each name, the skill of the earliest tier.
#[derive(Default)]
pub struct SkillList(Vec<Entry>);

impl Skills {
    pub fn for_commander(&self) -> SkillList {
        SkillList::of(self.all())
    }

    pub(super) fn all(&self) -> impl Iterator<Item = Entry> {
        self.shared.0.iter().map(widen).chain(self.global.iter().map(widen))
    }
}

impl SharedSkills {
    /// With no `names`, all of them.
    pub fn for_agent(&self, names: Option<&[String]>) -> SkillList {
        let is_listed = |entry: &&Entry<_>| names.is_none_or(|names| names.iter().any(|name| entry.is_named(name)));
        SkillList::of(self.0.iter().filter(is_listed).map(widen))
    }
}

impl SkillList {
    fn of(entries: impl Iterator<Item = Entry>) -> Self {
        let mut names = HashSet::new();
        Self(entries.filter(|entry| names.insert(entry.name.to_lowercase())).collect())
    }

    pub fn entries(&self) -> &[Entry] {
        &self.0
    }

    /// By its folder's name, or else by the one in its header, which its own text may use.
    pub fn find(&self, name: &str) -> Result<&Entry, Problem> {
        let is_alias = |entry: &&Entry| entry.read().is_ok_and(|text| text.name.as_deref() == Some(name));
        let found = self.0.iter().find(|entry| entry.is_named(name)).or_else(|| self.0.iter().find(is_alias));
        found.ok_or_else(|| Problem::UnknownSkill { name: name.into() })
    }
}

fn widen<T: Copy + Into<Tier>>(Entry { name, tier, place }: &Entry<T>) -> Entry {
    Entry { name: name.clone(), tier: (*tier).into(), place: place.clone() }
}
