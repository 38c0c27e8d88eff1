//! Paired devices, and the codes that are waiting to pair one.

use majlis_protocol::{Device, DeviceKind, Grant, Problem, RoomId, RunId, Timestamp};

use crate::sql::{Row, encode, query, query_as};
use crate::{Store, now, today};

pub struct DeviceRecord {
    pub device: Device,
    /// The process that it is connected to.
    pub through: Option<String>,
}

impl Store {
    /// It takes the place of any earlier one for that name. Only a digest of its token is stored.
    pub async fn invite(&self, digest: &str, kind: DeviceKind, name: &str, expires: Timestamp) -> Result<(), Problem> {
        self.atomically(true, async |transaction| {
            let forget = query("DELETE FROM invitations WHERE expires < $1 OR name = $2").bind(now()).bind(name);
            forget.execute(&mut *transaction).await?;
            let insert = query("INSERT INTO invitations VALUES ($1, $2, $3, $4)").bind(digest).bind(name);
            insert.bind(encode(&kind)?).bind(expires).execute(transaction).await.map(drop)
        })
        .await
    }

    /// Uses an invitation up, and says whether there was one.
    pub async fn pair(&self, digest: &str, key: &str) -> Result<bool, Problem> {
        self.atomically(true, async |transaction| {
            let insert = query(
                "INSERT INTO devices (id, name, kind, paired, tokens) SELECT $2, name, kind, $3, 0 FROM invitations
                 WHERE digest = $1 AND expires >= $3 ON CONFLICT DO NOTHING",
            );
            let is_paired = insert.bind(digest).bind(key).bind(now()).execute(&mut *transaction).await? == 1;
            query("DELETE FROM invitations WHERE digest = $1").bind(digest).execute(transaction).await?;
            Ok(is_paired)
        })
        .await
    }

    /// By name.
    pub async fn devices(&self) -> Result<Vec<DeviceRecord>, Problem> {
        let find = query("SELECT *, CASE WHEN day >= $1 THEN tokens ELSE 0 END AS today FROM devices ORDER BY name");
        let rows = find.bind(today()).fetch_all(self).await?;
        let can_be_reached = !rows.is_empty() && (self.is_team() || self.is_leased(crate::LINK).await?);
        rows.iter().map(|row| record(row, can_be_reached)).collect()
    }

    pub async fn device(&self, key: &str) -> Result<Option<Device>, Problem> {
        let find = query("SELECT *, CASE WHEN day >= $1 THEN tokens ELSE 0 END AS today FROM devices WHERE id = $2");
        let row = find.bind(today()).bind(key).fetch_optional(self).await?;
        row.map(|row| Ok(record(&row, true)?.device)).transpose()
    }

    /// Its code goes too, if it has not been used. Says whether there was either.
    pub async fn revoke(&self, name: &str) -> Result<bool, Problem> {
        self.atomically(true, async |transaction| {
            let codes = query("DELETE FROM invitations WHERE name = $1").bind(name).execute(&mut *transaction).await?;
            Ok(codes + query("DELETE FROM devices WHERE name = $1").bind(name).execute(transaction).await? > 0)
        })
        .await
    }

    /// `folders` are a machine's.
    pub async fn note_arrival(&self, key: &str, folders: &[Grant]) -> Result<(), Problem> {
        let update = query("UPDATE devices SET through = $2, seen = $3, folders = $4 WHERE id = $1").bind(key);
        update
            .bind(&self.process)
            .bind(now())
            .bind(encode(&folders)?)
            .execute(self)
            .await
            .map(|_| self.tell_colleagues())
    }

    pub async fn note_departure(&self, key: &str) -> Result<(), Problem> {
        let update = query("UPDATE devices SET through = NULL, seen = $3 WHERE id = $1 AND through = $2").bind(key);
        update.bind(&self.process).bind(now()).execute(self).await.map(|_| self.tell_colleagues())
    }

    /// Says whether there is such a device.
    pub async fn set_device_budget(&self, name: &str, daily_tokens: Option<u64>) -> Result<bool, Problem> {
        let tokens = daily_tokens.map(|tokens| i64::try_from(tokens).unwrap_or(i64::MAX));
        let update = query("UPDATE devices SET daily_tokens = $2 WHERE name = $1").bind(name).bind(tokens);
        Ok(update.execute(self).await? == 1)
    }

    /// The run is about to work on that machine.
    pub async fn note_visit(&self, room: &RoomId, run: &RunId, machine: &str) -> Result<(), Problem> {
        let insert = query("INSERT INTO visits VALUES ($1, $2, $3) ON CONFLICT DO NOTHING");
        insert.bind(&room.0).bind(&run.0).bind(machine).execute(self).await.map(drop)
    }

    /// The machines on which a room, or one of its runs, may have changed something.
    pub async fn visited(&self, room: &RoomId, run: Option<&RunId>) -> Result<Vec<String>, Problem> {
        let find =
            query_as("SELECT DISTINCT machine FROM visits WHERE room = $1 AND ($2 IS NULL OR run = $2) ORDER BY 1");
        find.bind(&room.0).bind(run.map(|run| &run.0)).fetch_all(self).await
    }
}

fn record(row: &Row, can_be_reached: bool) -> Result<DeviceRecord, Problem> {
    let through = row.get::<Option<String>>("through")?.filter(|_| can_be_reached);
    let device = Device {
        id: row.get("id")?,
        name: row.get("name")?,
        kind: row.decode("kind")?,
        paired: row.get("paired")?,
        seen: row.get("seen")?,
        is_online: through.is_some(),
        folders: row.decode::<Option<_>>("folders")?.unwrap_or_default(),
        daily_tokens: row.get::<Option<i64>>("daily_tokens")?.map(i64::unsigned_abs),
        tokens_today: row.get::<i64>("today")?.unsigned_abs(),
    };
    Ok(DeviceRecord { device, through })
}
