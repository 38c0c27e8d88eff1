//! The connectors of one data folder, with one server for each however many use it.

use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering::SeqCst};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use futures_util::future::join_all;
use majlis_protocol::{Connector, ConnectorState, ConnectorTool, Problem};
use majlis_store::{FileCache, Vault};
use tokio_util::task::TaskTracker;

use crate::listing::Objection;
use crate::registry::{Entry, Registry, position};
use crate::server::Server;
use crate::{ListedTool, Listing, Target, lock};

/// How long a run waits for lists that are not cached. Later ones reach it as a change.
const LISTS_LIMIT: Duration = Duration::from_secs(10);

pub struct Hub {
    pub(crate) shared: Arc<Shared>,
    servers: Mutex<Vec<Arc<Server>>>,
    /// Servers on their way out.
    ending: TaskTracker,
    /// The registry as it was last read.
    known: Mutex<Option<Vec<Entry>>>,
}

pub(crate) struct Shared {
    pub registry: Registry,
    pub vault: Vault,
    pub cache: FileCache,
    pub objection: Objection,
    pub tell: Box<dyn Fn() + Send + Sync>,
    version: AtomicU64,
}

impl Shared {
    pub fn offers_changed(&self) {
        self.version.fetch_add(1, SeqCst);
        (self.tell)();
    }
}

/// A connector that is on, and what it last listed.
pub struct Offer {
    pub target: Target,
    pub listing: Listing,
}

impl Hub {
    /// It reads nothing yet. `objection` says why no model can be given a schema, and `tell` is called whenever `list`
    /// would give something new.
    pub fn new(home: &Path, vault: Vault, objection: Objection, tell: impl Fn() + Send + Sync + 'static) -> Self {
        let (registry, cache, ending) = (Registry::new(home), FileCache::new(home), TaskTracker::new());
        ending.close();
        let shared = Shared { registry, vault, cache, objection, tell: Box::new(tell), version: AtomicU64::new(0) };
        Self { shared: Arc::new(shared), servers: Mutex::default(), ending, known: Mutex::default() }
    }

    /// Differs once `offers` would give others.
    pub fn version(&self) -> u64 {
        self.shared.version.load(SeqCst)
    }

    /// It starts nothing, and does not open the vault.
    pub fn offers(&self) -> Result<Vec<Offer>, Problem> {
        let offer = |entry: Entry| Some(Offer { listing: self.listing(&entry)?, target: Target::of(&entry) });
        Ok(self.entries()?.into_iter().filter(|entry| entry.is_on).filter_map(offer).collect())
    }

    /// Starts those that are on and that have never been listed.
    pub async fn fetch_missing_lists(&self) -> Result<(), Problem> {
        let entries = self.entries()?;
        let unlisted = entries
            .iter()
            .filter(|it| it.is_on && !it.needs_sign_in && !Listing::is_cached(&self.shared.cache, &it.key));
        let servers =
            unlisted.filter_map(|entry| self.server(&entry.id).ok()).filter(|server| server.is_worth_trying());
        let starts: Vec<_> = servers.map(|server| tokio::spawn(async move { server.link().await.is_ok() })).collect();
        if !starts.is_empty() {
            let _ = tokio::time::timeout(LISTS_LIMIT, join_all(starts)).await;
        }
        Ok(())
    }

    pub fn list(&self) -> Result<Vec<Connector>, Problem> {
        Ok(self.entries()?.into_iter().map(|entry| self.describe(entry)).collect())
    }

    pub fn connector(&self, id: &str) -> Result<Connector, Problem> {
        Ok(self.describe(self.entry(id)?))
    }

    /// With their schemas.
    pub fn tools(&self, id: &str) -> Result<Vec<ListedTool>, Problem> {
        Ok(self.listing(&self.entry(id)?).unwrap_or_default().tools)
    }

    /// Takes in what another process has changed.
    pub fn follow(&self) {
        let _ = self.entries();
    }

    /// Returns once no server is left.
    pub async fn shut_down(&self) {
        self.end_servers(&mut lock(&self.servers), |_| true);
        self.ending.wait().await;
    }

    /// Ends the servers whose settings have changed, and waits until they have gone.
    pub(crate) async fn settle(&self) -> Result<(), Problem> {
        self.entries()?;
        self.ending.wait().await;
        Ok(())
    }

    pub(crate) fn entry(&self, id: &str) -> Result<Entry, Problem> {
        let mut entries = self.entries()?;
        Ok(entries.swap_remove(position(&entries, id)?))
    }

    /// It has not been started, unless it was in use already.
    pub(crate) fn server(&self, id: &str) -> Result<Arc<Server>, Problem> {
        let mut servers = lock(&self.servers);
        let mut entries = self.read(&mut servers)?;
        let entry = entries.swap_remove(position(&entries, id)?);
        let known = servers.iter().find(|server| server.entry.key == entry.key).cloned();
        Ok(known.unwrap_or_else(|| servers.push_mut(Server::new(entry, self.shared.clone())).clone()))
    }

    pub(crate) fn entries(&self) -> Result<Vec<Entry>, Problem> {
        self.read(&mut lock(&self.servers))
    }

    /// Under the servers' lock, so that an older reading never ends a newer server.
    fn read(&self, servers: &mut Vec<Arc<Server>>) -> Result<Vec<Entry>, Problem> {
        let entries = self.shared.registry.read()?;
        self.end_servers(servers, |old| !entries.iter().any(|new| (&new.key, new.edition) == (&old.key, old.edition)));
        if lock(&self.known).replace(entries.clone()).is_some_and(|known| known != entries) {
            self.shared.offers_changed();
        }
        Ok(entries)
    }

    fn end_servers(&self, servers: &mut Vec<Arc<Server>>, is_outdated: impl Fn(&Entry) -> bool) {
        for server in servers.extract_if(.., |server| is_outdated(&server.entry)) {
            server.stop.cancel();
            self.ending.spawn(async move { server.tasks.wait().await });
        }
    }

    fn listing(&self, entry: &Entry) -> Option<Listing> {
        Listing::cached(&self.shared.cache, &entry.key)
    }

    fn describe(&self, entry: Entry) -> Connector {
        let Listing { tools, prompts, has_resources, .. } = self.listing(&entry).unwrap_or_default();
        let Entry { id, name, key, is_local, place, is_on, is_signed_in, needs_sign_in, always, .. } = entry;
        let server = lock(&self.servers).iter().find(|server| server.entry.key == key).cloned();
        let state = match server.as_ref().map_or(ConnectorState::Idle, |server| server.state()) {
            ConnectorState::Idle | ConnectorState::Running if needs_sign_in => ConnectorState::NeedsSignIn,
            state => state,
        };
        let tool = |ListedTool { name, description, left_out, .. }| ConnectorTool { name, description, left_out };
        let (tools, log) = (tools.into_iter().map(tool).collect(), server.map(|it| it.log()).unwrap_or_default());
        Connector { id, name, is_local, place, is_on, state, tools, prompts, has_resources, is_signed_in, always, log }
    }
}
