use majlis_protocol::{ALWAYS_ON, Fate, Member, MessageId, Problem, RoomId, Said, Timestamp};
use serde::{Deserialize, Serialize};
use sqlx::{Row, SqliteConnection};

use super::{decode, each, encode};
use crate::{Store, now};

const AGAIN: &str = "again";

/// A message on its way to a room, which will have this id there.
pub struct Parcel {
    pub id: MessageId,
    pub room: RoomId,
    pub cargo: Cargo,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cargo {
    /// It is put into words when it is posted.
    Trigger(u32),
    Said(Member, Box<Said>),
}

impl Store {
    /// With a `key`, sending it again does nothing.
    pub async fn send_parcel(&self, room: &RoomId, cargo: Cargo, key: Option<&str>) -> Result<(), Problem> {
        self.atomically(true, async |connection| {
            let is_new = match key {
                Some(key) => {
                    let claim = sqlx::query("INSERT INTO echoes VALUES ('', $1, '') ON CONFLICT DO NOTHING").bind(key);
                    claim.execute(&mut *connection).await?.rows_affected() == 1
                }
                None => true,
            };
            if is_new { insert(connection, room, &cargo, 0).await } else { Ok(()) }
        })
        .await
    }

    /// Oldest first: those for the router, or those for all other rooms.
    pub async fn parcels_due(&self, for_router: bool, limit: usize) -> Result<Vec<Parcel>, Problem> {
        let query = sqlx::query(match for_router {
            true => "SELECT * FROM parcels WHERE room = $1 AND due <= $2 ORDER BY id LIMIT $3",
            false => "SELECT * FROM parcels WHERE room > $1 AND due <= $2 ORDER BY id LIMIT $3",
        });
        let rows =
            query.bind(ALWAYS_ON).bind(now()).bind(limit as i64).fetch_all(&mut *self.connection.lock().await).await;
        each(rows, |row| {
            Ok(Parcel {
                id: MessageId(row.try_get("id")?),
                room: RoomId(row.try_get("room")?),
                cargo: decode(row, "body")?,
            })
        })
    }

    /// How many there are, and when the first that is being held comes due.
    pub async fn backlog(&self) -> Result<(u32, Option<Timestamp>), Problem> {
        let query = sqlx::query_as("SELECT COUNT(*), MIN(CASE WHEN due > $1 THEN due END) FROM parcels").bind(now());
        query.fetch_one(&mut *self.connection.lock().await).await.map_err(Problem::storage)
    }

    /// Those that were held for the end of the quiet hours are due at once.
    pub async fn release_parcels(&self) -> Result<(), Problem> {
        let query = sqlx::query("UPDATE parcels SET due = 0 WHERE due > 0");
        query.execute(&mut *self.connection.lock().await).await.map(drop).map_err(Problem::storage)
    }

    /// Sends the router a message once more, ahead of all that came after it.
    pub async fn send_again(&self, id: &MessageId, cargo: &Cargo) -> Result<(), Problem> {
        self.atomically(true, async |connection| {
            let query = sqlx::query("INSERT INTO parcels VALUES ($1, $2, 0, $3) ON CONFLICT DO NOTHING");
            query.bind(format!("{id}{AGAIN}")).bind(ALWAYS_ON).bind(encode(cargo)?).execute(connection).await.map(drop)
        })
        .await
    }

    /// Its trigger is logged as dropped.
    pub async fn drop_parcel(&self, id: &MessageId, trigger: u32, fate: Fate) -> Result<(), Problem> {
        self.atomically(false, async |connection| {
            let query = sqlx::query("UPDATE triggers SET fate = $2 WHERE number = $1").bind(trigger);
            query.bind(encode(&fate)?).execute(&mut *connection).await?;
            sqlx::query("DELETE FROM parcels WHERE id = $1").bind(&id.0).execute(connection).await.map(drop)
        })
        .await
    }

    pub async fn discard_parcel(&self, id: &MessageId) -> Result<(), Problem> {
        let query = sqlx::query("DELETE FROM parcels WHERE id = $1").bind(&id.0);
        query.execute(&mut *self.connection.lock().await).await.map(drop).map_err(Problem::storage)
    }
}

/// Whether `send_again` made it.
pub fn is_sent_again(id: &MessageId) -> bool {
    id.0.ends_with(AGAIN)
}

/// The triggers that wait for a job go to the router instead. With `all`, its other parcels are deleted.
pub(super) async fn recall(connection: &mut SqliteConnection, job: u32, all: bool) -> sqlx::Result<()> {
    let room = RoomId::of_job(job).0;
    let query = sqlx::query(r#"UPDATE parcels SET room = $2 WHERE room = $1 AND body LIKE '{"trigger"%'"#);
    query.bind(&room).bind(ALWAYS_ON).execute(&mut *connection).await?;
    sqlx::query("DELETE FROM parcels WHERE room = $1 AND $2").bind(&room).bind(all).execute(connection).await.map(drop)
}

pub(super) async fn insert(
    connection: &mut SqliteConnection,
    room: &RoomId,
    cargo: &Cargo,
    due: Timestamp,
) -> sqlx::Result<()> {
    let query = sqlx::query("INSERT INTO parcels VALUES ($1, $2, $3, $4)").bind(MessageId::generate().0).bind(&room.0);
    query.bind(due).bind(encode(cargo)?).execute(connection).await.map(drop)
}
