use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Where a skill comes from. Of two with one name, that of the earlier tier is used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Tier {
    Custom,
    Market,
    Package,
    /// In the folders that other agent tools keep. Only the commander sees it.
    Global,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Skill {
    /// Its folder's name.
    pub name: String,
    pub tier: Tier,
    /// Empty if it is broken.
    pub description: String,
    /// Its SKILL.md. Absent for one that comes with Majlis.
    pub path: Option<String>,
    pub package: Option<String>,
    pub is_on: bool,
    /// The tier of the namesake that is used in its place.
    pub shadowed_by: Option<Tier>,
    /// Why it cannot be used, in English, to follow "because".
    pub broken: Option<String>,
    /// With it, the skill can be a step of a plan.
    pub contract: Option<Contract>,
    /// Its `allowed-tools`. The model is told of them, and they grant nothing.
    pub tools: Option<String>,
    /// Its `disable-model-invocation`: it is used only when the user names it.
    pub is_manual: bool,
}

/// What a skill's script takes and makes.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Contract {
    /// Relative to the skill's folder.
    pub script: String,
    pub inputs: Vec<Port>,
    pub outputs: Vec<Port>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Port {
    pub name: String,
    pub kind: PortKind,
    pub description: String,
    pub is_optional: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum PortKind {
    /// CSV or a sheet, however it was saved. The script gets it as clean CSV.
    Table,
    /// Whatever `read_file` reads. The script gets it as Markdown.
    Document,
    File,
    Folder,
    Text,
    Number,
}

impl PortKind {
    pub fn is_path(self) -> bool {
        !matches!(self, Self::Text | Self::Number)
    }

    /// As a header spells it.
    pub fn in_words(self) -> String {
        format!("{self:?}").to_lowercase()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct SkillSettings {
    /// Whether the skills in other agent tools' folders are used.
    pub global: bool,
    /// The git address of a market, beside the one that comes with Majlis.
    pub market: Option<String>,
    /// The names that are switched off, in every tier.
    pub off: Vec<String>,
}

impl Default for SkillSettings {
    fn default() -> Self {
        Self { global: true, market: None, off: Vec::new() }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct MarketSkill {
    pub name: String,
    pub description: String,
    pub version: String,
    /// It comes with Majlis, and is updated with it.
    pub is_bundled: bool,
    /// The version that is installed. If it differs, installing again updates it.
    pub installed: Option<String>,
}
