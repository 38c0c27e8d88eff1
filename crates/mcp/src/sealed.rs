//! One JSON value in the vault. Its calls block.

use majlis_protocol::Problem;
use majlis_store::Vault;
use serde::Serialize;
use serde::de::DeserializeOwned;

/// The vault keeps a secret's last characters in the clear.
const PADDING: &str = "    ";

#[derive(Clone)]
pub(crate) struct Sealed {
    vault: Vault,
    name: String,
}

impl Sealed {
    pub fn transport(vault: &Vault, key: &str) -> Self {
        Self { vault: vault.clone(), name: format!("connector:{key}") }
    }

    pub fn account(vault: &Vault, key: &str) -> Self {
        Self { vault: vault.clone(), name: format!("connector-account:{key}") }
    }

    pub fn get<T: DeserializeOwned>(&self) -> Result<Option<T>, Problem> {
        Ok(self.vault.get(&self.name)?.first().and_then(|secret| serde_json::from_str(&secret.text).ok()))
    }

    pub fn put(&self, value: &impl Serialize) -> Result<(), Problem> {
        let text = serde_json::to_string(value).map_err(Problem::storage)? + PADDING;
        self.vault.keep(&self.name, &[self.vault.add(&self.name, &text, true)?])
    }

    pub fn forget(&self) -> Result<(), Problem> {
        self.vault.keep(&self.name, &[])
    }
}
