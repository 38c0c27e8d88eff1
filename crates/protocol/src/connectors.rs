use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Member, Problem};

/// An MCP server. Nothing here is secret.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Connector {
    /// What its tools' names begin with: `custom_NAME` for the user's own, or the id in the catalogue.
    pub id: String,
    /// As the user or the catalogue gave it.
    pub name: String,
    pub is_local: bool,
    /// Its program's name, or its host.
    pub place: String,
    pub is_on: bool,
    pub state: ConnectorState,
    /// As it last listed them.
    pub tools: Vec<ConnectorTool>,
    pub prompts: Vec<ConnectorPrompt>,
    pub has_resources: bool,
    pub is_signed_in: bool,
    /// Those who may call it without asking.
    pub always: Vec<Member>,
    /// The last lines that a local one wrote to its standard error.
    pub log: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum ConnectorState {
    /// It starts when it is first needed.
    Idle,
    Running,
    NeedsSignIn,
    Failed {
        problem: Problem,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct ConnectorTool {
    /// The server's own name for it.
    pub name: String,
    pub description: String,
    /// Why models are not offered it, in English, to follow "because".
    pub left_out: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct ConnectorPrompt {
    pub name: String,
    pub description: String,
    pub arguments: Vec<crate::FormField>,
}

/// Submitting it is the consent to start that program, or to reach that address.
#[derive(Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct ConnectorForm {
    pub name: String,
    pub transport: ConnectorTransport,
}

#[derive(Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum ConnectorTransport {
    /// It runs outside the sandbox and undo.
    Local {
        /// One line, split into words as a shell would. No shell runs it.
        command: String,
        variables: Vec<NamedSecret>,
        folder: Option<String>,
    },
    Remote {
        url: String,
        headers: Vec<NamedSecret>,
        /// For a service that does not let Majlis register by itself.
        client_id: Option<String>,
        /// As a `NamedSecret`'s value. Empty for none.
        client_secret: Option<String>,
    },
}

/// An environment variable, or a header.
#[derive(Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct NamedSecret {
    pub name: String,
    /// Absent in a form that is read back. In one that is saved, absent keeps what is stored.
    pub value: Option<String>,
}

impl NamedSecret {
    /// Drops the rows that were left blank, and gives those with no value the one that is `kept`. The error follows "because".
    pub fn fill(secrets: &mut Vec<Self>, kept: &[Self]) -> Result<(), String> {
        secrets.retain(|secret| !secret.name.trim().is_empty());
        for Self { name, value } in secrets {
            *name = name.trim().to_owned();
            if name.contains(['=', '\0']) {
                return Err(format!("\"{name}\" cannot be a name"));
            }
            let stored = || kept.iter().find(|secret| secret.name == *name)?.value.clone();
            *value = Some(value.take().or_else(stored).ok_or_else(|| format!("{name} needs its value"))?);
        }
        Ok(())
    }
}

/// A well-known connector. Saved under this name and transport, it has no `custom_` prefix.
#[derive(Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct KnownConnector {
    pub title: String,
    pub description: String,
    /// A secret with an empty value is for the user to fill in.
    pub form: ConnectorForm,
}
