use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// What an agent's Markdown file says.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct AgentProfile {
    /// The file's name, without `.md`.
    pub name: String,
    /// What it is good for. The commander chooses by this.
    pub description: String,
    /// `cheap`, the name of a connected model, or another name at the main model's address. When absent, the room's.
    pub model: Option<String>,
    /// When absent, all.
    pub tools: Option<Vec<String>>,
    /// The only skills that it sees. A global skill's name finds nothing here.
    pub skills: Vec<String>,
    pub instructions: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct AgentFile {
    pub name: String,
    pub origin: AgentOrigin,
    /// Absent for a bundled one, or a guest.
    pub path: Option<String>,
    /// The whole file.
    pub text: String,
    /// Absent if it is broken.
    pub profile: Option<AgentProfile>,
    /// Why it cannot be used, in English.
    pub broken: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum AgentOrigin {
    Bundled,
    /// The user's version of a bundled one. Deleting it brings that back.
    Edited,
    Custom,
    /// Another program's agent. It has no file, and its profile only a name and a description.
    Guest,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Roster {
    /// By name.
    pub agents: Vec<AgentFile>,
    /// Those that a profile's `tools` can choose from.
    pub tools: Vec<String>,
    /// Those that its `skills` can choose from.
    pub skills: Vec<String>,
}
