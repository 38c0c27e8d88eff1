//! The one link to the team's server, which is dialled when it is first needed.

use std::path::Path;
use std::sync::Arc;

use majlis_link::{NoCalls, Peer};
use majlis_protocol::{DeviceKind, Problem};
use majlis_store::Vault;
use serde::Serialize;
use serde::de::DeserializeOwned;
use tokio::sync::Mutex;

use crate::link::{Membership, seal, unseal};

/// The member's name and the address, to show while the server cannot be reached.
const CARD: &str = "team card";

pub(crate) struct Line {
    membership: Membership,
    vault: Vault,
    open: Mutex<Option<Open>>,
}

struct Open {
    peer: Peer,
    /// Another process may leave, or join another team, which changes this.
    stamp: Option<String>,
}

impl Drop for Open {
    fn drop(&mut self) {
        self.peer.close();
    }
}

impl Line {
    pub fn new(home: &Path) -> Self {
        Self { membership: Membership::new(home, DeviceKind::Member), vault: Vault::new(home), open: Mutex::default() }
    }

    pub async fn peer(&self) -> Result<Peer, Problem> {
        let mut open = self.open.lock().await;
        let stamp = self.membership.stamp();
        open.take_if(|open| open.peer.is_closed() || open.stamp != stamp);
        match (&*open, &stamp) {
            (Some(open), _) => Ok(open.peer.clone()),
            (None, None) => Err(Problem::NoTeam),
            (None, Some(_)) => {
                let (peer, _) = self.membership.dial(Arc::new(NoCalls)).await?;
                Ok(open.insert(Open { peer, stamp }).peer.clone())
            }
        }
    }

    pub async fn call<T: DeserializeOwned>(&self, method: &str, params: impl Serialize) -> Result<T, Problem> {
        self.peer().await?.call(method, params).await
    }

    pub async fn card(&self) -> Result<Option<(String, String)>, Problem> {
        match self.membership.stamp() {
            Some(_) => Ok(Some(unseal(&self.vault, CARD.into()).await?.unwrap_or_default())),
            None => Ok(None),
        }
    }

    pub async fn join(&self, code: &str) -> Result<(), Problem> {
        let address = majlis_link::PairingCode::parse(code)?.address.to_string();
        let (peer, welcome) = self.membership.join(code, Arc::new(NoCalls)).await?;
        *self.open.lock().await = Some(Open { peer, stamp: self.membership.stamp() });
        seal(&self.vault, CARD.into(), Some((welcome.name, address))).await
    }

    pub async fn leave(&self) -> Result<(), Problem> {
        self.membership.stamp().ok_or(Problem::NoTeam)?;
        self.membership.forget().await?;
        self.open.lock().await.take();
        seal(&self.vault, CARD.into(), None::<()>).await
    }
}
