use std::sync::Arc;
use std::time::Duration;

use majlis_protocol::Problem;
use notify::{EventKind, RecommendedWatcher, RecursiveMode, Watcher};
use tokio::sync::Notify;

use crate::Store;

/// A file changes before its commit is visible, and a busy run commits many times a second.
const SETTLE: Duration = Duration::from_millis(300);

/// Tells when another process has written to the database, without polling.
pub struct OutsideChanges {
    store: Arc<Store>,
    touched: Arc<Notify>,
    version: i64,
    _watcher: RecommendedWatcher,
}

impl OutsideChanges {
    pub async fn watch(store: Arc<Store>) -> Result<Self, Problem> {
        let touched = Arc::new(Notify::new());
        let notify = touched.clone();
        let mut watcher = notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
            if !event.is_ok_and(|event| matches!(event.kind, EventKind::Access(_))) {
                notify.notify_one();
            }
        })
        .map_err(Problem::storage)?;
        watcher.watch(&store.home, RecursiveMode::NonRecursive).map_err(Problem::storage)?;
        Ok(Self { version: data_version(&store).await?, store, touched, _watcher: watcher })
    }

    /// Waits until something in the data folder, such as the settings, has changed. Says whether another process has
    /// written to the database.
    pub async fn next(&mut self) -> Result<bool, Problem> {
        self.touched.notified().await;
        tokio::time::sleep(SETTLE).await;
        let version = data_version(&self.store).await?;
        Ok(std::mem::replace(&mut self.version, version) != version)
    }
}

/// SQLite changes this for the commits of other connections only.
async fn data_version(store: &Store) -> Result<i64, Problem> {
    let query = sqlx::query_scalar("PRAGMA data_version");
    query.fetch_one(&mut *store.connection.lock().await).await.map_err(Problem::storage)
}
