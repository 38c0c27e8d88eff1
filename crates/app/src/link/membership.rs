//! This computer as another's device.

use std::path::Path;
use std::sync::Arc;

use majlis_link::{Credential, Handler, PairingCode, Peer, dial};
use majlis_protocol::{DeviceKind, Problem, Welcome};
use majlis_store::Vault;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::blocking;

const VERSION: u32 = 1;

/// The version is last, since the vault shows a secret's end.
#[derive(Serialize, Deserialize)]
struct Sealed<T> {
    value: T,
    version: u32,
}

/// It has at most one host of each kind.
pub(crate) struct Membership {
    vault: Vault,
    kind: DeviceKind,
}

impl Membership {
    pub fn new(home: &Path, kind: DeviceKind) -> Self {
        Self { vault: Vault::new(home), kind }
    }

    /// It replaces any earlier host only once the new one has let it in.
    pub async fn join(&self, code: &str, handler: Arc<dyn Handler>) -> Result<(Peer, Welcome), Problem> {
        let code = PairingCode::parse(code)?;
        let credential = code.credential()?;
        let (peer, welcome) = match dial(&credential, Some(&code.token), handler.clone()).await {
            // A service is started with the same code each time.
            Err(Problem::PairingCodeSpent) => {
                let earlier =
                    unseal::<Credential>(&self.vault, self.name()).await?.filter(|earlier| earlier.host == code.host);
                return dial(&earlier.ok_or(Problem::PairingCodeSpent)?, None, handler).await;
            }
            linked => linked?,
        };
        let kept = match welcome.kind == Some(self.kind) {
            true => seal(&self.vault, self.name(), Some(credential)).await,
            false => Err(Problem::WrongPairingCode),
        };
        kept.inspect_err(|_| peer.close()).map(|()| (peer, welcome))
    }

    pub async fn dial(&self, handler: Arc<dyn Handler>) -> Result<(Peer, Welcome), Problem> {
        let credential: Credential = unseal(&self.vault, self.name()).await?.ok_or(Problem::NotPaired)?;
        dial(&credential, None, handler).await
    }

    /// It changes with the credential, and needs no keychain. With none, there is no host.
    pub fn stamp(&self) -> Option<String> {
        self.vault.index().remove(&self.name())?.pop().map(|(id, _)| id)
    }

    pub async fn forget(&self) -> Result<(), Problem> {
        seal(&self.vault, self.name(), None::<Credential>).await
    }

    fn name(&self) -> String {
        format!("link {:?}", self.kind).to_lowercase()
    }
}

pub(crate) async fn seal(vault: &Vault, name: String, value: Option<impl Serialize>) -> Result<(), Problem> {
    let text = value.map(|value| serde_json::to_string(&Sealed { value, version: VERSION })).transpose();
    let (vault, text) = (vault.clone(), text.map_err(Problem::storage)?);
    blocking(move || vault.set(&name, text.as_deref())).await
}

pub(crate) async fn unseal<T: DeserializeOwned>(vault: &Vault, name: String) -> Result<Option<T>, Problem> {
    let vault = vault.clone();
    let Some(secret) = blocking(move || vault.get(&name)).await?.pop() else { return Ok(None) };
    match serde_json::from_str(&secret.text) {
        Ok(Sealed { value, version: ..=VERSION }) => Ok(Some(value)),
        _ => Err(Problem::NewerData),
    }
}
