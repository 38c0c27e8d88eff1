//! How sync stands on this computer. Nothing in it is secret, so showing it needs no keychain.

use std::path::Path;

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
    /// Tells the data folder that `device` stands for from a copy of it.
    #[serde(default)]
    folder: String,
    /// Packs that the next one is to declare made good.
    pub(crate) spoilt: Vec<String>,
}

impl State {
    pub fn new(target: SyncTarget) -> Result<Self, Problem> {
        let (with_keys, last_good, problem, conflicts, rereads, folder, spoilt) = Default::default();
        Ok(Self { target, with_keys, last_good, problem, conflicts, rereads, device: new_device()?, folder, spoilt })
    }

    /// With none, sync is off.
    pub async fn load(store: &Store) -> Result<Option<Self>, Problem> {
        store.sync_state().await?.as_deref().map(crate::decode).transpose()
    }

    pub async fn save(&self, store: &Store) -> Result<(), Problem> {
        store.save_sync_entries(vec![(String::new(), crate::encode(self)?)]).await
    }

    /// A copy must not count its changes under the original's name, or one's edit would pass for a sequel to the other's.
    pub(crate) async fn notice_a_copy(&mut self, home: &Path, store: &Store) -> Result<(), Problem> {
        let found = home.metadata().map_err(|cause| Problem::file(home, cause))?;
        let folder = format!("{} {:?}", home.display(), found.created().ok());
        #[cfg(unix)]
        let folder = format!("{folder} {}", std::os::unix::fs::MetadataExt::ino(&found));
        if folder == self.folder {
            return Ok(());
        }
        self.folder = folder;
        self.become_another(store).await
    }

    /// It is saved at once, since the sign that it was needed may be gone after a crash.
    pub(crate) async fn become_another(&mut self, store: &Store) -> Result<(), Problem> {
        self.device = new_device()?;
        self.save(store).await
    }
}

fn new_device() -> Result<String, Problem> {
    crate::random::<8>().map(hex::encode)
}
