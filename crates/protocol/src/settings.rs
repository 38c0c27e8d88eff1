use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::*;

/// The contents of `config.toml`. Nothing here is secret.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct Settings {
    /// The folder that a new room starts in.
    pub workspace: Option<String>,
    pub appearance: Appearance,
    pub models: Models,
    pub web: WebSettings,
    pub grants: Vec<Grant>,
    pub limits: Limits,
    pub library: LibrarySettings,
    pub memory: MemorySettings,
    pub skills: SkillSettings,
    pub guests: Vec<Guest>,
    pub always_on: AlwaysOnSettings,
    pub source: Vec<SourceSettings>,
    pub secret: Vec<BoundSecret>,
    pub link: LinkSettings,
    #[ts(skip)]
    #[serde(skip_serializing_if = "ManagedModelSettings::is_unset")]
    pub managed_model: ManagedModelSettings,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct Appearance {
    pub language: Language,
    pub theme: Theme,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Language {
    #[default]
    System,
    En,
    Ar,
    Zh,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct WebSettings {
    /// Agents may read and search the web. A command still asks before it uses the network.
    pub allowed: bool,
    pub search: Option<SearchSettings>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct SearchSettings {
    pub service: SearchService,
    /// The service's address. SearXNG needs one; the others have their own.
    pub url: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum SearchService {
    Brave,
    Tavily,
    Searxng,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct Limits {
    /// Model requests in one run.
    pub steps: u32,
    /// A command that takes longer is ended.
    pub command_seconds: u32,
    /// A command that takes longer goes on in the background.
    pub foreground_seconds: u32,
    /// A model that sends nothing for this long counts as failed.
    pub silence_seconds: u32,
    /// A request for consent that waits this long counts as unanswered.
    pub consent_seconds: u32,
    /// The most that undo keeps on disk. The oldest copies go first, and one folder may take half.
    pub undo_mb: u32,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            steps: 1000,
            command_seconds: 1800,
            foreground_seconds: 30,
            silence_seconds: 300,
            consent_seconds: 900,
            undo_mb: 4096,
        }
    }
}

/// What a client shows before any room is open.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Overview {
    pub version: String,
    /// Who is asking. Any but a local client is shown few of the settings, and can change none.
    pub client: api::Client,
    /// The data folder.
    pub home: String,
    /// The user's home folder, for shortening paths to `~`.
    pub user_home: Option<String>,
    pub settings: Settings,
    /// Set while `config.toml` cannot be read. Nothing is saved over it until the user restores it.
    pub settings_problem: Option<Problem>,
    /// Whether there is a last good copy to restore.
    pub settings_backup: bool,
    pub confinement: Confinement,
    pub accounts: Vec<Account>,
    /// The last characters of the stored key. A key itself never leaves the vault.
    pub search_key_end: Option<String>,
    /// Where the vault's own key is, once a key has been stored.
    pub vault: Option<VaultKeeper>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum VaultKeeper {
    Keychain,
    /// A file that only the user can read, because the system has no keychain.
    File,
    /// `MAJLIS_VAULT_KEY`, which a team's servers share.
    Environment,
}

/// Where a key comes from.
#[derive(Clone, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum KeySource {
    None,
    /// Those in the vault that were stored for the same address.
    Stored,
    Typed {
        key: String,
    },
    /// The variable that a `Provider` names, for that provider's address alone.
    Environment,
}

/// Stands where a file or a command's output held a key.
pub const BLANKED: &str = "[key]";

/// As much of a key as may be shown: its last four characters, or less of a short one.
pub fn key_end(key: &str) -> String {
    let length = key.chars().count();
    key.chars().skip(length - length.div_ceil(3).min(4)).collect()
}
