//! How sync stands on this computer. Nothing in it is secret, so showing it needs no keychain.

use majlis_protocol::{Problem, SyncChange, SyncTarget, Timestamp};
use majlis_store::Store;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct State {
    pub target: SyncTarget,
    pub with_keys: bool,
    pub last_good: Option<Timestamp>,
    pub problem: Option<Problem>,
    /// Latest first.
    pub conflicts: Vec<SyncChange>,
    /// The next sync reads every pack, for what was passed over before.
    pub rereads: bool,
    pub(crate) device: String,
    /// Packs that the next one is to declare made good.
    pub(crate) spoilt: Vec<String>,
}

impl State {
    pub fn new(target: SyncTarget) -> Result<Self, Problem> {
        let (with_keys, last_good, problem, conflicts, rereads, spoilt) = Default::default();
        Ok(Self { target, with_keys, last_good, problem, conflicts, rereads, device: new_device()?, spoilt })
    }

    /// With none, sync is off.
    pub async fn load(store: &Store) -> Result<Option<Self>, Problem> {
        store.sync_state().await?.as_deref().map(crate::decode).transpose()
    }

    pub async fn save(&self, store: &Store) -> Result<(), Problem> {
        store.save_sync_entries(vec![(String::new(), crate::encode(self)?)]).await
    }
}

pub(crate) fn new_device() -> Result<String, Problem> {
    crate::random::<8>().map(hex::encode)
}
