//! Everything durable: rooms and their messages in SQLite or PostgreSQL, settings in `config.toml`, keys in the vault.

mod always_on;
mod blobs;
mod budgets;
mod cache;
mod database;
mod devices;
mod files;
mod leases;
mod lessons;
mod memories;
mod messages;
mod rooms;
mod row;
mod search;
mod settings;
mod shared_files;
mod sql;
mod sync;
mod team;
mod usage;
mod vault;
mod watch;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use majlis_protocol::{BlobId, Problem};

pub use always_on::*;
pub use budgets::Hold;
pub use cache::FileCache;
pub use database::migrate;
pub use devices::DeviceRecord;
pub use files::{FileLock, replace as replace_file};
pub use leases::{LINK, Lease, SERVING};
pub use lessons::LessonRecord;
pub use memories::Scope;
pub use rooms::RoomRecord;
pub use settings::SettingsFile;
pub use sync::StretchRecord;
pub use team::Colleague;
pub use vault::{Secret, Vault};
pub use watch::{Change, OutsideChanges};

/// A data folder and its database. Several processes may have it open at once.
pub struct Store {
    home: PathBuf,
    database: Database,
    /// This one's id among them.
    process: String,
    sharing: tokio::sync::Mutex<()>,
}

enum Database {
    /// Of one connection, since SQLite takes one writer at a time.
    Own(sqlx::SqlitePool),
    Team(Arc<team::Team>),
}

impl Store {
    /// `team` is the address of a PostgreSQL database. With none, the database is in the folder.
    pub async fn open(home: &Path, team: Option<&str>) -> Result<Self, Problem> {
        files::create_private_dir(home)?;
        let process = BlobId::generate().0;
        let database = match team {
            Some(url) => Database::Team(team::Team::join(url, &process).await?),
            None => Database::Own(database::open(home).await?),
        };
        let store = Self { home: home.to_owned(), database, process, sharing: Default::default() };
        store.share_files().await.map(|()| store)
    }

    /// Whether the folder can be written, and the database is sound.
    pub async fn check(&self) -> Result<(), Problem> {
        tempfile::tempfile_in(&self.home)
            .and_then(|mut file| std::io::Write::write_all(&mut file, &[0; 4096]))
            .map_err(Problem::storage)?;
        let check = if self.is_team() { "SELECT 'ok'" } else { "PRAGMA quick_check(1)" };
        let verdict: String = sql::query_as(check).fetch_one(self).await?;
        if verdict == "ok" { Ok(()) } else { Err(Problem::DatabaseDamaged { detail: verdict }) }
    }
}

/// Keeps disk and keychain work off the async threads.
pub async fn blocking<T: Send + 'static>(
    work: impl FnOnce() -> Result<T, Problem> + Send + 'static,
) -> Result<T, Problem> {
    tokio::task::spawn_blocking(work).await.map_err(Problem::storage)?
}

pub fn now() -> majlis_protocol::Timestamp {
    std::time::UNIX_EPOCH.elapsed().map_or(0, |elapsed| elapsed.as_millis() as i64)
}

/// The local date.
fn today() -> String {
    jiff::ZonedDateTime::now().date().to_string()
}
