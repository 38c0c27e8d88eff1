//! Keys in the vault. Each is stored for one address, so changing an address never sends it elsewhere.

use std::collections::BTreeMap;

use majlis_protocol::{Account, KeyInfo, KeySource, Models, Problem};
use majlis_providers::{Endpoint, Key, key_from_environment};
use majlis_store::Secret;

use crate::{App, blocking};

const MODEL_KEYS: &str = "model ";

pub(crate) fn canonical(base_url: &str) -> String {
    Endpoint::new(base_url, None).map_or_else(|_| base_url.to_owned(), |endpoint| endpoint.base_url())
}

fn vault_name(base_url: &str) -> String {
    format!("{MODEL_KEYS}{}", canonical(base_url))
}

/// Keys that are not stored, separated by commas.
pub(crate) fn typed(keys: &str) -> Vec<Key> {
    let keys = keys.split(',').map(str::trim).filter(|key| !key.is_empty()).enumerate();
    keys.map(|(index, key)| Key { id: format!("typed-{index}"), secret: key.to_owned() }).collect()
}

impl App {
    pub(crate) fn accounts(&self, models: &Models) -> Vec<Account> {
        let stored = self
            .vault
            .index()
            .into_iter()
            .filter_map(|(name, keys)| Some((name.strip_prefix(MODEL_KEYS)?.to_owned(), keys)));
        let remote = models.all().filter(|model| model.has_address());
        let by_address: BTreeMap<_, _> =
            remote.map(|model| (canonical(&model.base_url), Vec::new())).chain(stored).collect();
        let account = |(base_url, keys): (String, Vec<(String, String)>)| Account {
            name: Endpoint::new(&base_url, None).map_or_else(|_| base_url.clone(), |endpoint| endpoint.name()),
            keys: keys
                .into_iter()
                .map(|(id, end)| KeyInfo { state: self.board.state(&base_url, &id), id, end })
                .collect(),
            base_url,
        };
        by_address.into_iter().map(account).collect()
    }

    pub(crate) async fn stored_keys(&self, base_url: &str) -> Result<Vec<Key>, Problem> {
        Ok(self
            .secrets(vault_name(base_url))
            .await?
            .into_iter()
            .map(|Secret { id, text }| Key { id, secret: text })
            .collect())
    }

    pub(crate) async fn keys_from(&self, source: &KeySource, base_url: &str) -> Result<Vec<Key>, Problem> {
        Ok(match source {
            KeySource::None => Vec::new(),
            KeySource::Stored => self.stored_keys(base_url).await?,
            KeySource::Typed { key } => typed(key),
            KeySource::Environment => typed(&key_from_environment(base_url).unwrap_or_default()),
        })
    }

    /// Returns their ids.
    pub(crate) async fn store_keys(
        &self,
        base_url: &str,
        mut keys: Vec<Key>,
        are_first: bool,
    ) -> Result<Vec<String>, Problem> {
        let (vault, name) = (self.vault.clone(), vault_name(&Endpoint::new(base_url, None)?.base_url()));
        if are_first {
            keys.reverse();
        }
        blocking(move || keys.iter().map(|key| vault.add(&name, &key.secret, are_first)).collect()).await
    }

    pub(crate) async fn keep_only(&self, base_url: &str, ids: Vec<String>) -> Result<(), Problem> {
        let (vault, name) = (self.vault.clone(), vault_name(base_url));
        blocking(move || vault.keep(&name, &ids)).await
    }

    pub(crate) async fn secrets(&self, name: String) -> Result<Vec<Secret>, Problem> {
        let vault = self.vault.clone();
        blocking(move || vault.get(&name)).await
    }

    /// Makes this the name's one secret.
    pub(crate) async fn set_secret(&self, name: String, secret: Option<String>) -> Result<(), Problem> {
        let vault = self.vault.clone();
        blocking(move || vault.set(&name, secret.as_deref())).await
    }
}
