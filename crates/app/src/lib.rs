//! Wires the crates together behind [`majlis_protocol::api::Api`]. The window and the command line
//! are both thin clients of an [`App`].

mod agents;
mod always_on;
mod api;
mod attachments;
mod connectors;
mod crew;
mod doctor;
mod export;
mod files;
mod guests;
mod instructions;
mod keys;
mod learning;
mod library;
mod link;
mod log;
mod machines;
mod managed;
mod member;
mod memory;
mod models;
mod packages;
mod plans;
mod rooms;
mod routes;
mod sentences;
mod settings;
mod skills;
mod sync;
mod undo;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use majlis_extend::{Packages, SkillFiles};
use majlis_local::{Servers, Shelf};
use majlis_protocol::{Event, Grant, Problem, RoomId, Terms, WireFormat};
use majlis_providers::{Directory, KeyBoard};
use majlis_room::Bus;
use majlis_store::{Change, FileCache, OutsideChanges, SettingsFile, Store, Vault, blocking};
use majlis_triggers::{AlwaysOn, Serving};
use majlis_workspace::documents::Reader;

pub use files::read_whole;
pub use machines::{Offer, run_daemon};
pub use majlis_documents::text::decode;
pub use majlis_mcp as mcp;
pub use majlis_room::Subscription;
pub use majlis_sync::relay::Quotas;
pub use majlis_workspace::confinement;
pub use majlis_workspace::shell::{line as command_line, open_page};
pub use memory::origin_in_words;
pub use sentences::{Narrator, cost_in_words, ending_sentence, local_time, task_state_in_words};

/// Settings for this process alone, which win over `config.toml`.
#[derive(Clone, Default)]
pub struct Overrides {
    pub base_url: Option<String>,
    /// The keys for `base_url`, separated by commas.
    pub keys: Option<String>,
    pub api: Option<WireFormat>,
    pub model: Option<String>,
    pub context_window: Option<u64>,

    /// There is nobody to ask, so all that needs consent is denied.
    pub is_unattended: bool,
    /// Granted for this process alone.
    pub grants: Vec<Grant>,
    /// This client has no composer, so sending must not clear what is being typed in the window.
    pub leaves_drafts: bool,
    /// For the always-on room: where the jobs that the user asks for work, and what every job is held to.
    pub workspace: Option<String>,
    pub job_terms: Terms,
    /// A team's PostgreSQL database, in place of the one in the data folder.
    pub database: Option<String>,
    /// Where its other servers reach this one.
    pub advertise: Option<String>,
    /// Its ordinary rooms are begun from linked devices, on which the user can be asked.
    pub is_server: bool,
    /// The program that parses documents and relays for guests, for a host whose `main` does not call `serve_if_helper`.
    pub reader: Option<PathBuf>,
}

#[derive(Clone)]
pub struct App(Arc<Parts>);

impl std::ops::Deref for App {
    type Target = Parts;

    fn deref(&self) -> &Parts {
        &self.0
    }
}

pub struct Parts {
    home: PathBuf,
    overrides: Overrides,
    store: Arc<Store>,
    bus: Arc<Bus>,
    settings: SettingsFile,
    vault: Vault,
    board: KeyBoard,
    directory: Directory,
    shelf: Shelf,
    servers: Servers,
    undo: Arc<undo::Undo>,
    agents: Arc<agents::Agents>,
    connectors: connectors::Connectors,
    always_on: Arc<AlwaysOn>,
    links: Arc<link::Links>,
    line: Arc<member::Line>,
    skill_files: SkillFiles,
    packages: Packages,
    arrival: packages::Arrival,
    reader: Arc<Reader>,
    stacks: library::Stacks,
    upkeep: tokio::sync::Mutex<()>,
    reflecting: tokio::sync::Mutex<()>,
    learning_switched: tokio::sync::Notify,
    /// For blocking work that needs the store or the network.
    runtime: tokio::runtime::Handle,
}

pub use majlis_workspace::shell::use_nursery;

/// Call it first in `main`. Majlis starts itself again to run commands and to parse a document, and guests start it
/// to reach their bridge. In such a process this never returns.
pub fn serve_if_helper() {
    majlis_workspace::shell::serve_if_nursery();
    majlis_workspace::documents::serve_if_reader();
    majlis_acp::serve_if_relay();
}

/// `MAJLIS_HOME`, or else the platform's folder for application data.
pub fn data_folder() -> Result<PathBuf, Problem> {
    let chosen = std::env::var_os("MAJLIS_HOME").filter(|home| !home.is_empty()).map(PathBuf::from);
    let usual = || Some(dirs::data_local_dir()?.join("majlis"));
    chosen.or_else(usual).ok_or_else(|| Problem::storage("this account has no home folder, so set MAJLIS_HOME"))
}

impl App {
    pub async fn open(home: &Path, overrides: Overrides) -> Result<Self, Problem> {
        let store = Arc::new(Store::open(home, overrides.database.as_deref()).await?);
        let home = majlis_workspace::paths::real_path(home)?;
        log::start(&home);
        let (settings, vault) = (SettingsFile::new(&home), Vault::new(&home));
        let (undo, agents) =
            (Arc::new(undo::Undo::new(&home, home.join("undo"))), Arc::new(agents::Agents::new(&home)));
        let links = Arc::new(link::Links::new(&home, store.clone()));
        let bus = Bus::new(store.clone(), Arc::new(undo::Everywhere(undo.clone(), links.clone())), agents.clone());
        Ok(Self(Arc::new(Parts {
            always_on: Arc::new(AlwaysOn::new(&home, store.clone(), bus.clone())),
            connectors: connectors::Connectors::new(&home, vault.clone(), bus.clone()),
            bus,
            links,
            line: Arc::new(member::Line::new(&home)),
            agents,
            skill_files: SkillFiles::new(&home),
            packages: Packages::new(&home),
            arrival: Default::default(),
            reader: Reader::new(&home, overrides.reader.clone()),
            stacks: Default::default(),
            upkeep: Default::default(),
            reflecting: Default::default(),
            learning_switched: Default::default(),
            runtime: tokio::runtime::Handle::current(),
            undo,
            board: KeyBoard::default(),
            directory: Directory(Arc::new(routes::FactsCache(FileCache::new(&home)))),
            shelf: Shelf::new(home.join("models")),
            servers: Servers::default(),
            settings,
            vault,
            store,
            overrides,
            home,
        })))
    }

    pub fn subscribe(&self) -> Subscription {
        self.bus.subscribe()
    }

    /// For a client that stays open: clears out what drafts left behind, then keeps the library current, lets agents
    /// reflect, runs the always-on room if that is on, and passes on the changes that other processes make. Returns only if that fails.
    pub async fn attend(&self) -> Result<(), Problem> {
        self.keep_up(None).await
    }

    async fn keep_up(&self, serving: Option<Serving>) -> Result<(), Problem> {
        let served =
            serving.as_ref().and_then(|serving| Some(serving.listener.as_ref()?.local_addr().ok()?.to_string()));
        let pass_on = async {
            let mut changes = OutsideChanges::watch(self.store.clone()).await?;
            self.discard_abandoned_attachments().await?;
            let (mut settings, mut secrets) = (self.settings.load().unwrap_or_default(), self.vault.index());
            loop {
                let change = changes.next().await?;
                if change != Change::Told
                    && let Err(problem) = self.store.share_files().await
                {
                    tracing::warn!(%problem, "the team's settings could not be shared");
                }
                self.links.stir();
                if change == Change::Told {
                    self.always_on.stir();
                    continue;
                }
                let has_new_data = change == Change::Untold;
                self.connectors.follow();
                let before = (settings.always_on.clone(), settings.source.clone());
                let has_new_settings = self.follow_settings(&mut settings);
                // Its own writes show here too, and must not stir it for ever.
                if has_new_data
                    || before != (settings.always_on.clone(), settings.source.clone())
                    || self.vault.index() != secrets
                {
                    secrets = self.vault.index();
                    self.always_on.stir();
                }
                if has_new_settings || has_new_data {
                    self.bus.tell(Event::Refresh);
                }
            }
        };
        tokio::select! {
            failed = pass_on => failed,
            () = self.store.deposed() => Err(Problem::Deposed),
            never = self.attend_link(served.as_deref()) => match never {},
            never = self.attend_team() => match never {},
            never = self.attend_always_on(serving) => match never {},
            () = self.attend_library() => Ok(()),
            () = self.attend_learning() => Ok(()),
        }
    }

    /// Call it last. It passes on to a team what this process has changed.
    pub async fn leave(&self) -> Result<(), Problem> {
        self.store.share_files().await.and(self.store.leave().await)
    }

    /// Stops every run, and waits for their reports. A team's server leaves its runs for the others to go on with.
    pub async fn shut_down(&self) {
        self.always_on.close();
        if self.overrides.is_server
            && let Err(problem) = self.store.leave().await
        {
            tracing::warn!(%problem, "the other servers could not be told");
        }
        self.bus.stop_all().await;
        self.connectors.shut_down().await;
        self.arrival.clear();
        self.stacks.cancel();
    }

    /// Where a room's attachments and job logs are.
    fn room_files(&self, room: &RoomId) -> PathBuf {
        self.home.join("rooms").join(&room.0)
    }
}

/// Returns its address, and the work of relaying. With a `store` it also keeps what computers sync.
pub async fn relay(
    address: &str,
    store: Option<(&Path, Quotas)>,
) -> Result<(String, impl Future<Output = std::convert::Infallible> + use<>), Problem> {
    let listener = AlwaysOn::listen(address).await?;
    let bound = listener.local_addr().map_err(Problem::storage)?.to_string();
    let store = store.map(|(folder, quotas)| majlis_sync::relay::routes(folder, quotas)).transpose()?;
    Ok((bound, majlis_link::serve(listener, majlis_link::relay::routes().merge(store.unwrap_or_default()))))
}

fn lock<T>(mutex: &std::sync::Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
}
