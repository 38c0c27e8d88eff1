use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::NamedSecret;

/// Another program's agent, which speaks ACP. It runs outside the sandbox, and submitting this is the consent to that.
#[derive(Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct GuestForm {
    pub name: String,
    /// What it is good for. The commander chooses by this.
    pub description: String,
    /// One line, split into words as a shell would. No shell runs it.
    pub command: String,
    pub variables: Vec<NamedSecret>,
}

/// What `config.toml` holds of one. Its command and variables are in the vault.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Guest {
    pub name: String,
    pub description: String,
}

impl Guest {
    pub fn is_named(&self, name: &str) -> bool {
        self.name.to_lowercase() == name.to_lowercase()
    }
}
