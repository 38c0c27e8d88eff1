//! This process's place among those that share a PostgreSQL database.

use std::collections::HashSet;
use std::sync::atomic::{AtomicBool, AtomicI64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use majlis_protocol::Problem;
use sqlx::postgres::{PgConnectOptions, PgPoolOptions};
use sqlx::{ConnectOptions, PgPool};
use tokio::sync::Notify;
use tokio_util::sync::CancellationToken;

use crate::sql::{query, query_as};
use crate::{Database, Store, database};

const CONNECTIONS: u32 = 12;
const BEAT: Duration = Duration::from_secs(1);
/// A process that has missed its beats for this long is dead, by the database's clock.
const LIFE_MS: i64 = 5000;
const LATE: Duration = Duration::from_millis(2500);
/// After an outage everybody's life has lapsed, and the others need this long to renew theirs.
const STEADY: Duration = Duration::from_secs(3);
const NOW: &str = "CAST(EXTRACT(EPOCH FROM clock_timestamp()) * 1000 AS BIGINT)";
const NEWS_APART: Duration = Duration::from_millis(20);
/// Follows the id in the news of a process whose events nobody else gets.
pub(crate) const UNTOLD: &str = " untold";

pub(crate) struct Team {
    pub pool: PgPool,
    /// The leases that this process is using.
    pub held: Mutex<HashSet<String>>,
    pub last_fence: AtomicI64,
    pub is_server: AtomicBool,
    process: String,
    /// The first and the last of its beats since one was late.
    beats: Mutex<(Instant, Instant)>,
    news: Notify,
    deposed: CancellationToken,
}

/// A process that takes links.
pub struct Colleague {
    pub id: String,
    pub address: String,
}

impl Team {
    pub async fn join(url: &str, process: &str) -> Result<Arc<Self>, Problem> {
        let refused = |cause: sqlx::Error| Problem::BadDatabase { detail: cause.to_string() };
        if !["postgres://", "postgresql://"].iter().any(|scheme| url.starts_with(scheme)) {
            return Err(Problem::BadDatabase { detail: "its address must begin with postgres://".into() });
        }
        let options = url.parse::<PgConnectOptions>().map_err(refused)?.disable_statement_logging();
        // A process that has frozen must not keep its locks.
        let options = options.options([("idle_in_transaction_session_timeout", LIFE_MS)]);
        database::migrate_team(&mut options.connect().await.map_err(refused)?).await?;
        let pool = |size| PgPoolOptions::new().max_connections(size);
        // No crowd of rooms can keep it waiting.
        let pulse = pool(1).acquire_timeout(LATE).connect_lazy_with(options.clone());
        let enter = query(format!("INSERT INTO processes VALUES ($1, NULL, {NOW} + {LIFE_MS})"));
        enter.bind(process).execute(&pulse).await?;
        let team = Arc::new(Self {
            pool: pool(CONNECTIONS).connect_lazy_with(options),
            held: Mutex::default(),
            last_fence: AtomicI64::new(0),
            is_server: AtomicBool::new(false),
            process: process.into(),
            beats: Mutex::new((Instant::now(), Instant::now())),
            news: Notify::new(),
            deposed: CancellationToken::new(),
        });
        tokio::spawn(team.clone().beat(pulse));
        tokio::spawn(team.clone().spread_news());
        Ok(team)
    }

    async fn beat(self: Arc<Self>, pulse: PgPool) {
        loop {
            tokio::time::sleep(BEAT).await;
            let renew = query(format!("UPDATE processes SET until = {NOW} + {LIFE_MS} WHERE id = $1"));
            match renew.bind(&self.process).execute(&pulse).await {
                Ok(0) => return self.deposed.cancel(),
                Ok(_) => {
                    let (mut beats, now) = (self.beats.lock().unwrap_or_else(PoisonError::into_inner), Instant::now());
                    *beats = (if now - beats.1 > LATE { now } else { beats.0 }, now);
                }
                Err(_) => {}
            }
        }
    }

    fn is_steady(&self) -> bool {
        let (first, last) = *self.beats.lock().unwrap_or_else(PoisonError::into_inner);
        first.elapsed() >= STEADY && last.elapsed() <= LATE
    }

    async fn spread_news(self: Arc<Self>) {
        while self.deposed.run_until_cancelled(self.news.notified()).await.is_some() {
            // A listener that has lost its connection looks for itself.
            let _ = self.send_news(!self.is_server.load(Relaxed)).await;
            tokio::time::sleep(NEWS_APART).await;
        }
    }

    pub async fn send_news(&self, is_untold: bool) -> Result<u64, Problem> {
        let news = format!("{}{}", self.process, if is_untold { UNTOLD } else { "" });
        query("SELECT pg_notify('majlis', $1)").bind(news).execute(&self.pool).await
    }
}

impl Store {
    pub fn is_team(&self) -> bool {
        matches!(self.database, Database::Team(_))
    }

    /// From here on its rooms move to another server if it dies. Any other process's wait to be resumed.
    pub fn become_server(&self) {
        if let Database::Team(team) = &self.database {
            team.is_server.store(true, Relaxed);
        }
    }

    pub fn process(&self) -> &str {
        &self.process
    }

    /// Ends once the others have taken this process for dead. From then on it can write to no room.
    pub async fn deposed(&self) {
        match &self.database {
            Database::Team(team) => team.deposed.cancelled().await,
            Database::Own(_) => std::future::pending().await,
        }
    }

    /// Says where this process takes links. With SQLite one process does, and it holds the lease `LINK`.
    pub async fn announce(&self, address: &str) -> Result<(), Problem> {
        self.atomically(false, async |transaction| {
            if !self.is_team() {
                query("DELETE FROM processes").execute(&mut *transaction).await?;
                query("INSERT INTO processes VALUES ($1, NULL, 0)")
                    .bind(&self.process)
                    .execute(&mut *transaction)
                    .await?;
            }
            let update = query("UPDATE processes SET address = $2 WHERE id = $1");
            update.bind(&self.process).bind(address).execute(transaction).await.map(drop)
        })
        .await
    }

    /// All that take links, this one too, oldest first.
    pub async fn colleagues(&self) -> Result<Vec<Colleague>, Problem> {
        if !self.is_team() && !self.is_leased(crate::LINK).await? {
            return Ok(Vec::new());
        }
        let found = query_as("SELECT id, address FROM processes WHERE address IS NOT NULL ORDER BY id").fetch_all(self);
        Ok(found.await?.into_iter().map(|(id, address)| Colleague { id, address }).collect())
    }

    /// Frees the leases of processes that have died.
    pub async fn bury_the_dead(&self) -> Result<(), Problem> {
        if !matches!(&self.database, Database::Team(team) if team.is_steady()) {
            return Ok(());
        }
        let is_alive = format!("EXISTS (SELECT 1 FROM processes WHERE id = $1 AND until > {NOW})");
        let bury = query(format!("DELETE FROM processes WHERE until < {NOW} AND {is_alive}")).bind(&self.process);
        if bury.execute(self).await? > 0 {
            self.tell_colleagues();
        }
        Ok(())
    }

    /// Call it last. The rooms that are still running go on in another process at once.
    pub async fn leave(&self) -> Result<(), Problem> {
        let Database::Team(team) = &self.database else { return Ok(()) };
        let ended = "COALESCE((SELECT kind FROM messages WHERE room = name ORDER BY seq DESC LIMIT 1), 'report') IN ('report', 'undone')";
        query(format!("DELETE FROM leases WHERE holder = $1 AND {ended}")).bind(&self.process).execute(self).await?;
        query("DELETE FROM processes WHERE id = $1").bind(&self.process).execute(self).await?;
        team.send_news(true).await.map(drop)
    }

    /// With SQLite they watch its file.
    pub(crate) fn tell_colleagues(&self) {
        if let Database::Team(team) = &self.database {
            team.news.notify_one();
        }
    }
}
