//! Everything durable: rooms and their messages in SQL, settings in `config.toml`, keys in the vault.

mod always_on;
mod blobs;
mod cache;
mod database;
mod files;
mod lessons;
mod memories;
mod messages;
mod rooms;
mod search;
mod settings;
mod usage;
mod vault;
mod watch;

use std::path::{Path, PathBuf};

use majlis_protocol::Problem;
use sqlx::SqliteConnection;
use tokio::sync::Mutex;

pub use always_on::*;
pub use cache::FileCache;
pub use database::migrate;
pub use files::{FileLock, replace as replace_file};
pub use lessons::LessonRecord;
pub use memories::Scope;
pub use rooms::RoomRecord;
pub use settings::SettingsFile;
pub use vault::{Secret, Vault};
pub use watch::OutsideChanges;

/// The database in a data folder. Several processes may have it open at once.
pub struct Store {
    home: PathBuf,
    /// SQLite takes one writer at a time, and a pool would add a round trip to every statement.
    connection: Mutex<SqliteConnection>,
}

impl Store {
    pub async fn open(home: &Path) -> Result<Self, Problem> {
        files::create_private_dir(home)?;
        let connection = database::open(home).await?;
        Ok(Self { home: home.to_owned(), connection: Mutex::new(connection) })
    }

    /// Whether the folder can be written, and the database is sound.
    pub async fn check(&self) -> Result<(), Problem> {
        tempfile::tempfile_in(&self.home)
            .and_then(|mut file| std::io::Write::write_all(&mut file, &[0; 4096]))
            .map_err(Problem::storage)?;
        let query = sqlx::query_scalar("PRAGMA quick_check(1)");
        let verdict: String = query.fetch_one(&mut *self.connection.lock().await).await.map_err(Problem::storage)?;
        if verdict == "ok" { Ok(()) } else { Err(Problem::DatabaseDamaged { detail: verdict }) }
    }
}

pub fn now() -> majlis_protocol::Timestamp {
    std::time::UNIX_EPOCH.elapsed().map_or(0, |elapsed| elapsed.as_millis() as i64)
}
