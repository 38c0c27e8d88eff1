use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use majlis_protocol::Problem;
use notify::{EventKind, RecommendedWatcher, RecursiveMode, Watcher};
use sqlx::postgres::PgListener;
use tokio::sync::Notify;
use tokio_util::task::AbortOnDropHandle;

use crate::sql::query_as;
use crate::team::UNTOLD;
use crate::{Database, Store};

/// A file changes before its commit is visible, and a busy run commits many times a second.
const SETTLE: Duration = Duration::from_millis(300);

/// Tells when another process has written to the database or the data folder, without polling.
pub struct OutsideChanges {
    store: Arc<Store>,
    signs: Arc<Signs>,
    version: i64,
    _watcher: RecommendedWatcher,
    _listener: Option<AbortOnDropHandle<()>>,
}

#[derive(Default)]
struct Signs {
    touched: Notify,
    news: Notify,
    is_untold: AtomicBool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Change {
    /// Such as the settings.
    Files,
    /// Another of a team's servers has written, and has told of it in events.
    Told,
    /// A process whose events do not come here has written.
    Untold,
}

impl OutsideChanges {
    pub async fn watch(store: Arc<Store>) -> Result<Self, Problem> {
        let signs = Arc::new(Signs::default());
        let told = signs.clone();
        let mut watcher = notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
            if !event.is_ok_and(|event| matches!(event.kind, EventKind::Access(_))) {
                told.touched.notify_one();
            }
        })
        .map_err(Problem::storage)?;
        watcher.watch(&store.home, RecursiveMode::NonRecursive).map_err(Problem::storage)?;
        let mut listening = None;
        if let Database::Team(team) = &store.database {
            let mut listener = PgListener::connect_with(&team.pool).await.map_err(Problem::storage)?;
            listener.listen("majlis").await.map_err(Problem::storage)?;
            listening = Some(AbortOnDropHandle::new(tokio::spawn(listen(listener, store.clone(), signs.clone()))));
        }
        Ok(Self { version: data_version(&store).await?, store, signs, _watcher: watcher, _listener: listening })
    }

    pub async fn next(&mut self) -> Result<Change, Problem> {
        tokio::select! {
            biased;
            () = self.signs.touched.notified() => tokio::time::sleep(SETTLE).await,
            () = self.signs.news.notified() => {
                return Ok(if self.signs.is_untold.swap(false, Relaxed) { Change::Untold } else { Change::Told });
            }
        }
        let version = data_version(&self.store).await?;
        Ok(if std::mem::replace(&mut self.version, version) == version { Change::Files } else { Change::Untold })
    }
}

async fn listen(mut listener: PgListener, store: Arc<Store>, signs: Arc<Signs>) {
    loop {
        match listener.try_recv().await {
            Ok(Some(news)) if news.payload().starts_with(store.process()) => continue,
            Ok(Some(news)) => drop(signs.is_untold.fetch_or(news.payload().ends_with(UNTOLD), Relaxed)),
            // News may have been missed while the connection was lost.
            Ok(None) | Err(_) => {
                tokio::time::sleep(SETTLE).await;
                signs.is_untold.store(true, Relaxed);
            }
        }
        signs.news.notify_one();
    }
}

/// SQLite changes this for the commits of other connections only.
async fn data_version(store: &Store) -> Result<i64, Problem> {
    if store.is_team() { Ok(0) } else { query_as("PRAGMA data_version").fetch_one(store).await }
}
