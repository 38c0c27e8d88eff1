//! What sync remembers, and the one way in which a room's stream is ever rewritten.

use majlis_documents::fold::fold;
use majlis_protocol::*;

use crate::sql::{Row, Transaction, Value, encode, query, query_as};
use crate::{Lease, RoomRecord, Store};

const ROWS_A_STATEMENT: usize = 50;

/// Messages that were written together and stay together.
#[derive(Clone)]
pub struct StretchRecord {
    /// Every computer orders a room's stretches by it.
    pub place: String,
    pub first: Seq,
    pub last: Seq,
    pub is_sent: bool,
}

impl Store {
    pub async fn all_rooms(&self) -> Result<Vec<RoomRecord>, Problem> {
        query("SELECT * FROM rooms ORDER BY id").fetch_all(self).await?.iter().map(crate::rooms::record).collect()
    }

    pub async fn blobs_of(&self, room: &RoomId) -> Result<Vec<BlobId>, Problem> {
        let ids = query_as("SELECT id FROM blobs WHERE room = $1 ORDER BY id").bind(&room.0).fetch_all(self).await?;
        Ok(ids.into_iter().map(BlobId).collect())
    }

    /// One that exists already stays as it is.
    pub async fn adopt_room(&self, id: &RoomId, workspace: &str, created: Timestamp) -> Result<(), Problem> {
        let insert = query("INSERT INTO rooms VALUES ($1, '', '', 0, $2, NULL, $3, $3, 1) ON CONFLICT DO NOTHING");
        insert.bind(&id.0).bind(workspace).bind(created).execute(self).await.map(drop)
    }

    pub async fn adopt_title(&self, id: &RoomId, title: &str, named: bool) -> Result<(), Problem> {
        let update = query("UPDATE rooms SET title = $2, search = $3, named = $4 WHERE id = $1");
        update.bind(&id.0).bind(title).bind(fold(title)).bind(i32::from(named)).execute(self).await.map(drop)
    }

    /// Says how many rooms worked there.
    pub async fn move_rooms(&self, from: &str, to: &str) -> Result<u64, Problem> {
        query("UPDATE rooms SET workspace = $2 WHERE workspace = $1 AND listed = 1")
            .bind(from)
            .bind(to)
            .execute(self)
            .await
    }

    pub async fn sync_state(&self) -> Result<Option<String>, Problem> {
        query_as("SELECT body FROM sync_entries WHERE name = ''").fetch_optional(self).await
    }

    pub async fn sync_entries(&self) -> Result<Vec<String>, Problem> {
        query_as("SELECT body FROM sync_entries WHERE name <> ''").fetch_all(self).await
    }

    /// The state has the empty name.
    pub async fn save_sync_entries(&self, entries: Vec<(String, String)>) -> Result<(), Problem> {
        let mut transaction = self.begin(false).await?;
        let rows = entries.into_iter().map(|(name, body)| Ok([name.into(), body.into()]));
        insert(&mut transaction, "sync_entries", "ON CONFLICT (name) DO UPDATE SET body = excluded.body", rows).await?;
        self.commit(transaction, false).await
    }

    /// With their sizes. One that has been made good has none.
    pub async fn sync_packs(&self) -> Result<Vec<(String, Option<i64>)>, Problem> {
        query_as("SELECT name, size FROM sync_packs").fetch_all(self).await
    }

    pub async fn save_sync_packs(&self, packs: Vec<(String, Option<i64>)>) -> Result<(), Problem> {
        let mut transaction = self.begin(false).await?;
        let rows = packs.into_iter().map(|(name, size)| Ok([name.into(), size.into()]));
        insert(&mut transaction, "sync_packs", "ON CONFLICT (name) DO UPDATE SET size = excluded.size", rows).await?;
        self.commit(transaction, false).await
    }

    pub async fn forget_sync(&self) -> Result<(), Problem> {
        let mut transaction = self.begin(false).await?;
        for table in ["sync_entries", "sync_packs", "sync_inbox"] {
            query(format!("DELETE FROM {table}")).execute(&mut transaction).await?;
        }
        self.commit(transaction, false).await?;
        // The stretches keep their places, so that the same messages are not taken for new ones after joining again.
        self.unsend_rooms().await
    }

    pub async fn unsend_rooms(&self) -> Result<(), Problem> {
        query("UPDATE stretches SET sent = 0").execute(self).await?;
        query("DELETE FROM sent_blobs").execute(self).await.map(drop)
    }

    pub async fn put_in_inbox(&self, room: &RoomId, id: &str, body: String) -> Result<(), Problem> {
        let insert = query("INSERT INTO sync_inbox VALUES ($1, $2, $3) ON CONFLICT DO NOTHING");
        insert.bind(&room.0).bind(id).bind(body).execute(self).await.map(drop)
    }

    pub async fn rooms_in_inbox(&self) -> Result<Vec<RoomId>, Problem> {
        Ok(query_as("SELECT DISTINCT room FROM sync_inbox").fetch_all(self).await?.into_iter().map(RoomId).collect())
    }

    pub async fn inbox(&self, room: &RoomId) -> Result<Vec<String>, Problem> {
        query_as("SELECT body FROM sync_inbox WHERE room = $1").bind(&room.0).fetch_all(self).await
    }

    pub async fn empty_inbox(&self, room: &RoomId) -> Result<(), Problem> {
        query("DELETE FROM sync_inbox WHERE room = $1").bind(&room.0).execute(self).await.map(drop)
    }

    /// The rooms that have messages after their last stretch.
    pub async fn rooms_gone_on(&self) -> Result<Vec<RoomId>, Problem> {
        let find = query_as(
            "SELECT id FROM rooms WHERE listed = 1 AND (SELECT MAX(seq) FROM messages WHERE room = rooms.id)
             > (SELECT COALESCE(MAX(last_seq), 0) FROM stretches WHERE room = rooms.id)",
        );
        Ok(find.fetch_all(self).await?.into_iter().map(RoomId).collect())
    }

    pub async fn rooms_unsent(&self) -> Result<Vec<RoomId>, Problem> {
        let ids = query_as("SELECT DISTINCT room FROM stretches WHERE sent = 0").fetch_all(self).await?;
        Ok(ids.into_iter().map(RoomId).collect())
    }

    pub async fn stretches(&self, room: &RoomId) -> Result<Vec<StretchRecord>, Problem> {
        let rows = query("SELECT * FROM stretches WHERE room = $1 ORDER BY last_seq").bind(&room.0);
        let record = |row: &Row| {
            let is_sent = row.get::<i64>("sent")? != 0;
            Ok(StretchRecord {
                place: row.get("place")?,
                first: row.get("first_seq")?,
                last: row.get("last_seq")?,
                is_sent,
            })
        };
        rows.fetch_all(self).await?.iter().map(record).collect()
    }

    pub async fn add_stretches(&self, room: &RoomId, stretches: &[StretchRecord]) -> Result<(), Problem> {
        let mut transaction = self.begin(false).await?;
        insert_stretches(&mut transaction, room, stretches).await?;
        self.commit(transaction, false).await
    }

    pub async fn note_stretches_sent(&self, room: &RoomId, up_to: Seq) -> Result<(), Problem> {
        let update = query("UPDATE stretches SET sent = 1 WHERE room = $1 AND sent = 0 AND last_seq <= $2");
        update.bind(&room.0).bind(up_to).execute(self).await.map(drop)
    }

    pub async fn blobs_unsent(&self, largest: u32) -> Result<Vec<(RoomId, BlobId)>, Problem> {
        let find = query_as(
            "SELECT room, blobs.id FROM blobs JOIN rooms ON rooms.id = room
             WHERE listed = 1 AND blobs.id NOT IN (SELECT id FROM sent_blobs) AND length(bytes) <= $1",
        );
        let rows: Vec<(String, String)> = find.bind(largest).fetch_all(self).await?;
        Ok(rows.into_iter().map(|(room, id)| (RoomId(room), BlobId(id))).collect())
    }

    pub async fn note_blob_sent(&self, id: &BlobId) -> Result<(), Problem> {
        let note = query("INSERT INTO sent_blobs SELECT id FROM blobs WHERE id = $1 ON CONFLICT DO NOTHING");
        note.bind(&id.0).execute(self).await.map(drop)
    }

    /// Replaces the end of a room, from the first of these stretches on.
    pub async fn rewrite(
        &self,
        room: &RoomId,
        stretches: &[StretchRecord],
        messages: &[Message],
        _owner: &Lease,
    ) -> Result<(), Problem> {
        let Some(from) = stretches.first().map(|stretch| stretch.first) else { return Ok(()) };
        let mut transaction = self.begin(false).await?;
        for sql in [
            "DELETE FROM messages WHERE room = $1 AND seq >= $2",
            "DELETE FROM stretches WHERE room = $1 AND last_seq >= $2",
        ] {
            query(sql).bind(&room.0).bind(from).execute(&mut transaction).await?;
        }
        insert_stretches(&mut transaction, room, stretches).await?;
        insert(&mut transaction, "messages", "", messages.iter().map(message_row)).await?;
        let reports = messages.iter().filter(|message| matches!(message.body, Body::Report(_)));
        let touch = query("UPDATE rooms SET updated = $2 WHERE id = $1 AND updated < $2").bind(&room.0);
        touch.bind(reports.map(|report| report.at).max()).execute(&mut transaction).await?;
        self.commit(transaction, false).await
    }
}

fn message_row(message: &Message) -> Result<[Value; 11], Problem> {
    Ok([
        (&message.room.0).into(),
        message.seq.into(),
        (&message.id.0).into(),
        (&message.run.0).into(),
        encode(&message.author)?.into(),
        encode(&message.seen_by)?.into(),
        message.task.as_deref().unwrap_or_default().into(),
        message.at.into(),
        crate::messages::kind(&message.body).into(),
        message.body.prose().map(fold).into(),
        encode(&message.body)?.into(),
    ])
}

async fn insert_stretches(on: &mut Transaction, room: &RoomId, stretches: &[StretchRecord]) -> Result<(), Problem> {
    let mut rows = Vec::new();
    for StretchRecord { place, first, last, is_sent } in stretches {
        rows.push(Ok([(&room.0).into(), place.into(), (*first).into(), (*last).into(), i32::from(*is_sent).into()]));
    }
    insert(on, "stretches", "", rows.into_iter()).await
}

/// Many rows to a statement, since each statement is a round trip to the database's thread.
async fn insert<const COLUMNS: usize>(
    on: &mut Transaction,
    table: &str,
    ending: &str,
    mut rows: impl ExactSizeIterator<Item = Result<[Value; COLUMNS], Problem>>,
) -> Result<(), Problem> {
    while let count @ 1.. = rows.len().min(ROWS_A_STATEMENT) {
        let places =
            |row| (1..=COLUMNS).map(|column| format!("${}", row * COLUMNS + column)).collect::<Vec<_>>().join(",");
        let values = (0..count).map(places).collect::<Vec<_>>().join("),(");
        let mut statement = query(format!("INSERT INTO {table} VALUES ({values}) {ending}"));
        for row in rows.by_ref().take(count) {
            statement = row?.into_iter().fold(statement, |statement, value| statement.bind(value));
        }
        statement.execute(&mut *on).await?;
    }
    Ok(())
}
