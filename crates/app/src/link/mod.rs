//! Who is connected to this process, and how it reaches the others that share its data.

mod door;
mod hosting;
mod membership;
mod pairing;
mod remote;
mod team;

use std::collections::HashMap;
use std::sync::atomic::AtomicUsize;
use std::sync::{Arc, Mutex};

use majlis_link::{Credential, Host, Identity, NoCalls, Peer, address_of, dial};
use majlis_protocol::{DeviceKind, Problem, Welcome};
use majlis_store::{FileLock, Store, Vault};
use tokio::sync::{Notify, OnceCell};

use crate::{blocking, lock};
pub(crate) use membership::{Membership, seal, unseal};

/// What a host asks of a machine that has connected.
pub(crate) const FOLDERS: &str = "folders";
const IDENTITY: &str = "link identity";

pub(crate) struct Links {
    pub store: Arc<Store>,
    home: std::path::PathBuf,
    pub opened: std::time::Instant,
    identity: OnceCell<Identity>,
    /// Present while this process takes links.
    host: Mutex<Option<Host>>,
    problem: Mutex<Option<Problem>>,
    connected: Mutex<Vec<Connected>>,
    colleagues: Mutex<HashMap<String, Arc<tokio::sync::Mutex<Option<Peer>>>>>,
    /// How many clients are following events.
    followers: AtomicUsize,
    followed: Notify,
    /// The settings or the devices have changed.
    stirred: Notify,
}

struct Connected {
    key: String,
    welcome: Welcome,
    peer: Peer,
}

impl Links {
    pub fn new(home: &std::path::Path, store: Arc<Store>) -> Self {
        let (identity, host, problem, connected, colleagues, followers, followed, stirred) = Default::default();
        Self {
            store,
            home: home.to_owned(),
            opened: std::time::Instant::now(),
            identity,
            host,
            problem,
            connected,
            colleagues,
            followers,
            followed,
            stirred,
        }
    }

    /// A team's is in its database, so that each of its servers can stand for all.
    pub async fn identity(&self) -> Result<&Identity, Problem> {
        let load = async || {
            if self.store.is_team() {
                let offered = serde_json::to_string(&Identity::generate()?).map_err(Problem::storage)?;
                return serde_json::from_str(&self.store.team_secret(IDENTITY, &offered).await?)
                    .map_err(Problem::storage);
            }
            let (vault, home) = (Vault::new(&self.home), self.home.clone());
            let _only = blocking(move || FileLock::wait(&home, "identity")).await?;
            if let Some(identity) = unseal(&vault, IDENTITY.into()).await? {
                return Ok(identity);
            }
            let identity = Identity::generate()?;
            seal(&vault, IDENTITY.into(), Some(&identity)).await.map(|()| identity)
        };
        self.identity.get_or_try_init(load).await
    }

    pub fn machine_here(&self, name: &str) -> Option<Peer> {
        let is_it = |one: &&Connected| one.welcome.kind == Some(DeviceKind::Machine) && one.welcome.name == name;
        lock(&self.connected).iter().rfind(is_it).map(|one| one.peer.clone()).filter(|peer| !peer.is_closed())
    }

    /// Processes know each other by the key that they share.
    pub async fn colleague(&self, id: &str) -> Result<Peer, Problem> {
        let slot = lock(&self.colleagues).entry(id.into()).or_default().clone();
        let mut slot = slot.lock().await;
        if let Some(peer) = slot.as_ref().filter(|peer| !peer.is_closed()) {
            return Ok(peer.clone());
        }
        let found = self.store.colleagues().await?.into_iter().find(|colleague| colleague.id == id);
        let address = Host::direct_address(&address_of(&found.ok_or(Problem::RoomBusy)?.address)?).to_string();
        let own = self.identity().await?.clone();
        let (peer, _) = dial(&Credential { address, host: own.public.clone(), own }, None, Arc::new(NoCalls)).await?;
        Ok(slot.insert(peer).clone())
    }
}
