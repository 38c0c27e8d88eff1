//! `connectors.json`: all that is known of the connectors and is not secret.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use majlis_protocol::{Member, Problem};
use majlis_store::{FileLock, replace_file};
use serde::{Deserialize, Serialize};

use crate::blocking;

const VERSION: u32 = 1;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Entry {
    pub id: String,
    pub name: String,
    /// Names its transport and tokens in the vault, and its cached lists. Another transport gets another key.
    pub key: String,
    /// Rises with each change after which a server that is running, in any process, must end.
    pub edition: u32,
    pub is_local: bool,
    pub place: String,
    pub is_on: bool,
    pub is_signed_in: bool,
    pub needs_sign_in: bool,
    pub always: Vec<Member>,
}

#[derive(Serialize, Deserialize)]
struct Contents<T> {
    version: u32,
    #[serde(default)]
    connectors: T,
}

#[derive(Clone)]
pub(crate) struct Registry {
    pub home: PathBuf,
}

impl Registry {
    pub fn new(home: &Path) -> Self {
        Self { home: home.to_owned() }
    }

    pub fn read(&self) -> Result<Vec<Entry>, Problem> {
        let text = match std::fs::read_to_string(self.path()) {
            Err(cause) if cause.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
            other => other.map_err(|cause| Problem::file(self.path(), cause))?,
        };
        let damaged = |cause| Problem::file(self.path(), format!("{cause}: mend it, or delete it and add them again"));
        match serde_json::from_str::<Contents<serde_json::Value>>(&text).map_err(damaged)? {
            Contents { version, .. } if version > VERSION => Err(Problem::NewerData),
            Contents { connectors, .. } => serde_json::from_value(connectors).map_err(damaged),
        }
    }

    /// No other process changes it meanwhile. `change` may block.
    pub async fn change<T: Send + 'static>(
        &self,
        change: impl FnOnce(&mut Vec<Entry>) -> Result<T, Problem> + Send + 'static,
    ) -> Result<T, Problem> {
        let registry = self.clone();
        blocking(move || {
            let _lock = FileLock::wait(&registry.home, "connectors")?;
            let before = registry.read()?;
            let mut connectors = before.clone();
            let outcome = change(&mut connectors)?;
            if connectors != before {
                let text = serde_json::to_string_pretty(&Contents { version: VERSION, connectors });
                replace_file(&registry.path(), &text.map_err(Problem::storage)?)?;
            }
            Ok(outcome)
        })
        .await
    }

    /// Changes the entry with this key, if it is still there.
    pub async fn amend(&self, key: &str, change: impl FnOnce(&mut Entry) + Send + 'static) -> Result<(), Problem> {
        let key = key.to_owned();
        self.change(move |entries| {
            if let Some(entry) = entries.iter_mut().find(|entry| entry.key == key) {
                change(entry);
            }
            Ok(())
        })
        .await
    }

    fn path(&self) -> PathBuf {
        self.home.join("connectors.json")
    }
}

pub(crate) fn position(entries: &[Entry], id: &str) -> Result<usize, Problem> {
    entries.iter().position(|entry| entry.id == id).ok_or_else(|| Problem::UnknownConnector { name: id.to_owned() })
}
