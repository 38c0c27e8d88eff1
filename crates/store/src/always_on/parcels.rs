use majlis_protocol::{ALWAYS_ON, Fate, Member, MessageId, Problem, RoomId, Said, Timestamp};
use serde::{Deserialize, Serialize};

use super::each;
use crate::sql::{self, Transaction, encode};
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
        self.atomically(true, async |transaction| {
            let is_new = match key {
                Some(key) => {
                    let claim = sql::query("INSERT INTO echoes VALUES ('', $1, '') ON CONFLICT DO NOTHING").bind(key);
                    claim.execute(&mut *transaction).await? == 1
                }
                None => true,
            };
            if is_new { insert(transaction, room, &cargo, 0).await } else { Ok(()) }
        })
        .await
    }

    /// Oldest first: those for the router, or those for all other rooms.
    pub async fn parcels_due(&self, for_router: bool, limit: usize) -> Result<Vec<Parcel>, Problem> {
        let query = sql::query(match for_router {
            true => "SELECT * FROM parcels WHERE room = $1 AND due <= $2 ORDER BY id LIMIT $3",
            false => "SELECT * FROM parcels WHERE room > $1 AND due <= $2 ORDER BY id LIMIT $3",
        });
        let rows = query.bind(ALWAYS_ON).bind(now()).bind(limit as i64).fetch_all(self).await;
        each(rows, |row| {
            Ok(Parcel { id: MessageId(row.get("id")?), room: RoomId(row.get("room")?), cargo: row.decode("body")? })
        })
    }

    /// How many there are, and when the first that is being held comes due.
    pub async fn backlog(&self) -> Result<(u32, Option<Timestamp>), Problem> {
        let query = sql::query_as("SELECT COUNT(*), MIN(CASE WHEN due > $1 THEN due END) FROM parcels").bind(now());
        query.fetch_one(self).await
    }

    /// Those that were held for the end of the quiet hours are due at once.
    pub async fn release_parcels(&self) -> Result<(), Problem> {
        let query = sql::query("UPDATE parcels SET due = 0 WHERE due > 0");
        query.execute(self).await.map(drop)
    }

    /// Sends the router a message once more, ahead of all that came after it.
    pub async fn send_again(&self, id: &MessageId, cargo: &Cargo) -> Result<(), Problem> {
        self.atomically(true, async |transaction| {
            let query = sql::query("INSERT INTO parcels VALUES ($1, $2, 0, $3) ON CONFLICT DO NOTHING");
            query.bind(format!("{id}{AGAIN}")).bind(ALWAYS_ON).bind(encode(cargo)?).execute(transaction).await.map(drop)
        })
        .await
    }

    /// Its trigger is logged as dropped.
    pub async fn drop_parcel(&self, id: &MessageId, trigger: u32, fate: Fate) -> Result<(), Problem> {
        self.atomically(false, async |transaction| {
            let query = sql::query("UPDATE triggers SET fate = $2 WHERE number = $1").bind(trigger);
            query.bind(encode(&fate)?).execute(&mut *transaction).await?;
            sql::query("DELETE FROM parcels WHERE id = $1").bind(&id.0).execute(transaction).await.map(drop)
        })
        .await
    }

    pub async fn discard_parcel(&self, id: &MessageId) -> Result<(), Problem> {
        let query = sql::query("DELETE FROM parcels WHERE id = $1").bind(&id.0);
        query.execute(self).await.map(drop)
    }
}

/// Whether `send_again` made it.
pub fn is_sent_again(id: &MessageId) -> bool {
    id.0.ends_with(AGAIN)
}

/// The triggers that wait for a job go to the router instead. With `all`, its other parcels are deleted.
pub(super) async fn recall(transaction: &mut Transaction, job: u32, all: bool) -> Result<(), Problem> {
    let room = RoomId::of_job(job).0;
    let query = sql::query(r#"UPDATE parcels SET room = $2 WHERE room = $1 AND body LIKE '{"trigger"%'"#);
    query.bind(&room).bind(ALWAYS_ON).execute(&mut *transaction).await?;
    sql::query("DELETE FROM parcels WHERE room = $1 AND $2").bind(&room).bind(all).execute(transaction).await.map(drop)
}

pub(super) async fn insert(
    transaction: &mut Transaction,
    room: &RoomId,
    cargo: &Cargo,
    due: Timestamp,
) -> Result<(), Problem> {
    let query = sql::query("INSERT INTO parcels VALUES ($1, $2, $3, $4)").bind(MessageId::generate().0).bind(&room.0);
    query.bind(due).bind(encode(cargo)?).execute(transaction).await.map(drop)
}
