//! The always-on room. Its state is all in the database, so any process can act on it through [`AlwaysOn`], and the
//! one that [serves](AlwaysOn::serve) it moves things along. Each job is a room of its own on the one bus.

mod askers;
mod filters;
mod jobs;
mod recall;
mod replies;
mod router;
mod secrets;
mod service;
mod sources;
mod wording;

use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use async_trait::async_trait;
use majlis_protocol::*;
use majlis_room::Bus;
use majlis_store::{JobRecord, SettingsFile, Store, Vault};
use tokio::sync::watch;
use tokio_util::sync::CancellationToken;

pub use majlis_channels::PullRequest;
pub use majlis_store::Stopper;
pub use recall::Reader;
pub use router::{Errand, Timetable};
pub use service::Serving;
pub use wording::local_time;

/// What a model is told of why something was not done.
pub type Refusal = Box<dyn std::error::Error + Send + Sync>;

pub struct AlwaysOn {
    store: Arc<Store>,
    bus: Arc<Bus>,
    vault: Vault,
    file: SettingsFile,
    /// For while the file is being edited, and cannot be read.
    last_settings: Mutex<Arc<Settings>>,
    /// Something has been stored that the service may have to act on.
    stirred: watch::Sender<()>,
    presence: Mutex<(Presence, Option<Problem>)>,
    closing: CancellationToken,
    companion: std::sync::Once,
    leavings: tokio::sync::Notify,
}

/// What the service needs of the app, which knows models and folders.
#[async_trait]
pub trait Rooms: Send + Sync {
    /// Makes the room if need be, and posts the message under this id. It joins the room's run or starts one.
    async fn post(&self, room: &RoomId, id: MessageId, author: Member, said: Said) -> Result<Seq, Problem>;

    async fn resume(&self, run: &RunId) -> Result<(), Problem>;

    /// One question to the cheap model, with the tokens that it took.
    async fn judge(&self, system: &str, question: &str) -> Result<(String, Option<Usage>), Problem>;

    /// Removes the private copies of the drafts that are no longer open.
    async fn sweep_copies(&self);

    /// Whether a job that may write in the folder has been running at any time from `since` on.
    async fn has_worked_in(&self, folder: &Path, since: Timestamp) -> Result<bool, Problem>;
}

impl AlwaysOn {
    pub fn new(home: &Path, store: Arc<Store>, bus: Arc<Bus>) -> Self {
        Self {
            store,
            bus,
            vault: Vault::new(home),
            file: SettingsFile::new(home),
            last_settings: Mutex::default(),
            stirred: watch::Sender::new(()),
            closing: CancellationToken::new(),
            companion: std::sync::Once::new(),
            leavings: tokio::sync::Notify::new(),
            presence: Mutex::new((Presence::Off, None)),
        }
    }

    /// Call it when the settings or the database have changed.
    pub fn stir(&self) {
        self.stirred.send_replace(());
    }

    pub fn settings(&self) -> Arc<Settings> {
        let mut last = lock(&self.last_settings);
        if let Ok(settings) = self.file.load() {
            *last = settings.into();
        }
        last.clone()
    }

    /// Refuses a change that leaves them unusable.
    pub fn change_settings(&self, change: impl Fn(&mut Settings)) -> Result<(), Problem> {
        let mut changed = self.file.load()?;
        change(&mut changed);
        filters::quiet_hours(&changed.always_on)?;
        self.file.update(change).map(|()| self.changed())
    }

    /// Leaves the user's message for the router or a job, whichever process is serving.
    pub async fn tell(&self, room: &RoomId, text: String) -> Result<(), Problem> {
        match room.purpose() {
            _ if text.trim().is_empty() => return Err(Problem::EmptyMessage),
            Purpose::Job(number) => drop(self.store.job(number).await?),
            Purpose::Router | Purpose::Watchdog => {}
            Purpose::Ordinary => return Err(Problem::RoomMissing { room: room.0.clone() }),
        }
        let cargo = majlis_store::Cargo::Said(Member::User, Said { text, ..Said::default() }.into());
        self.store.send_parcel(room, cargo, None).await.map(|()| self.changed())
    }

    async fn record_of(&self, job: &RoomId) -> Result<JobRecord, Problem> {
        match RoomId(job.0.trim().to_lowercase()).purpose() {
            Purpose::Job(number) => self.store.job(number).await,
            _ => Err(Problem::RoomMissing { room: job.0.clone() }),
        }
    }

    async fn notify(&self, kind: NoticeKind, subject: &str, detail: &str) -> Result<(), Problem> {
        let notice =
            Notice { kind, subject: subject.into(), detail: wording::start_of(detail).into(), at: majlis_store::now() };
        self.store.add_notice(&notice).await?;
        let is_silent = kind == NoticeKind::Mended || filters::quiet_until(&self.settings().always_on).is_some();
        self.bus.tell(Event::Notice { notice, is_silent });
        Ok(())
    }

    fn changed(&self) {
        self.stir();
        self.bus.tell(Event::AlwaysOn);
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The same for a call that a resume makes again, and for no other.
fn key_of(call: &str) -> String {
    blake3::hash(call.as_bytes()).to_hex()[..32].to_owned()
}
