//! What only one process may do at a time: run a room, serve the sources, take links.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, MutexGuard, PoisonError};
use std::time::Duration;

use majlis_protocol::{ALWAYS_ON, Problem, RoomId};

use crate::sql::{query, query_as};
use crate::team::Team;
use crate::{Database, FileLock, Store};

pub const SERVING: &str = "serving";
pub const LINK: &str = "link";
/// Whoever wants one of these may take it from the dead. A server's others are rooms that must first be adopted, and resumed.
const INHERITED: [&str; 2] = [SERVING, ALWAYS_ON];
const RETRY: Duration = Duration::from_secs(1);

/// Held until it is dropped or its process dies.
pub struct Lease {
    _lock: Option<FileLock>,
    _row: Option<LeasedRow>,
}

struct LeasedRow {
    team: Arc<Team>,
    process: String,
    name: String,
    /// Tells this holding from the next, so that a late release frees only itself.
    fence: i64,
}

impl Store {
    /// Nothing if it is held, by this process too.
    pub async fn lease(&self, name: &str) -> Result<Option<Lease>, Problem> {
        let Database::Team(team) = &self.database else {
            return Ok(FileLock::try_take(&self.home, name)?.map(|lock| Lease { _lock: Some(lock), _row: None }));
        };
        if !team.held().insert(name.into()) {
            return Ok(None);
        }
        let fence = team.last_fence.fetch_add(1, Relaxed) + 1;
        let row = LeasedRow { team: team.clone(), process: self.process.clone(), name: name.into(), fence };
        let take = query(
            "INSERT INTO leases VALUES ($1, $2, $3, $4) ON CONFLICT (name) DO UPDATE SET holder = $2, fence = $3, moves = $4
             WHERE leases.holder = $2 OR (leases.holder IS NULL AND leases.moves = 0)",
        );
        let moves = i32::from(team.is_server.load(Relaxed) && !INHERITED.contains(&name));
        let taken = take.bind(name).bind(&self.process).bind(fence).bind(moves).execute(self).await?;
        Ok((taken == 1).then(|| Lease { _lock: None, _row: Some(row) }))
    }

    /// A room whose process has died counts until it has been adopted.
    pub async fn is_leased(&self, name: &str) -> Result<bool, Problem> {
        if !self.is_team() {
            return Ok(FileLock::try_take(&self.home, name)?.is_none());
        }
        let find = query("SELECT 1 FROM leases WHERE name = $1 AND (holder IS NOT NULL OR moves = 1)").bind(name);
        Ok(find.fetch_optional(self).await?.is_some())
    }

    pub async fn awaits_adoption(&self, name: &str) -> Result<bool, Problem> {
        let find =
            query("SELECT 1 FROM leases WHERE name = $1 AND moves = 1 AND (holder IS NULL OR fence = 0)").bind(name);
        Ok(find.fetch_optional(self).await?.is_some())
    }

    /// The other process of a team that holds it.
    pub async fn other_holder(&self, name: &str) -> Result<Option<String>, Problem> {
        if !self.is_team() {
            return Ok(None);
        }
        let find = query_as("SELECT holder FROM leases WHERE name = $1 AND holder <> $2");
        find.bind(name).bind(&self.process).fetch_optional(self).await
    }

    /// Some of the rooms whose process has died. Only this one can now take their leases, and it must.
    pub async fn adopt_rooms(&self, limit: u32) -> Result<Vec<RoomId>, Problem> {
        let adopt = query_as(
            "WITH orphans AS (SELECT name FROM leases WHERE holder IS NULL AND moves = 1 LIMIT $2 FOR UPDATE SKIP LOCKED)
             UPDATE leases SET holder = $1, fence = 0 FROM orphans WHERE leases.name = orphans.name RETURNING leases.name",
        );
        let names = adopt.bind(&self.process).bind(limit).fetch_all(self).await?;
        Ok(names.into_iter().map(RoomId).collect())
    }
}

impl Team {
    fn held(&self) -> MutexGuard<'_, std::collections::HashSet<String>> {
        self.held.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for LeasedRow {
    fn drop(&mut self) {
        self.team.held().remove(&self.name);
        let (team, name, process, fence) = (self.team.clone(), self.name.clone(), self.process.clone(), self.fence);
        let release = async move {
            let delete = || query("DELETE FROM leases WHERE name = $1 AND holder = $2 AND fence = $3");
            while delete().bind(&name).bind(&process).bind(fence).execute(&team.pool).await.is_err() {
                tokio::time::sleep(RETRY).await;
            }
        };
        tokio::runtime::Handle::try_current().ok().map(|runtime| runtime.spawn(release));
    }
}
