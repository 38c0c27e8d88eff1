use majlis_documents::fold::fold;
use majlis_protocol::{Body, ModelSettings, Problem, Purpose, RoomId, Said, Timestamp};

use crate::sql::{self, Row};
use crate::{FileLock, Lease, Store, now, search};

const ROOMS_A_PAGE: u32 = 100;

#[derive(Clone, Debug)]
pub struct RoomRecord {
    pub id: RoomId,
    pub title: String,
    /// The user or a model chose the title. Until then it is the start of the first message.
    pub named: bool,
    pub workspace: String,
    pub model: Option<ModelSettings>,
    pub created: Timestamp,
    pub updated: Timestamp,
}

impl Store {
    pub async fn create_room(&self, title: &str, workspace: &str) -> Result<RoomRecord, Problem> {
        let row = sql::query("INSERT INTO rooms VALUES ($1, $2, $3, 0, $4, NULL, $5, $5, 1) RETURNING *")
            .bind(RoomId::generate().0)
            .bind(title)
            .bind(fold(title))
            .bind(workspace)
            .bind(now())
            .fetch_one(self);
        record(&row.await?)
    }

    /// One that exists already stays as it is.
    pub async fn create_unlisted_room(&self, id: &RoomId, title: &str, workspace: &str) -> Result<(), Problem> {
        let query = sql::query("INSERT INTO rooms VALUES ($1, $2, '', 1, $3, NULL, $4, $4, 0) ON CONFLICT DO NOTHING");
        let query = query.bind(&id.0).bind(title).bind(workspace).bind(now());
        query.execute(self).await.map(drop)
    }

    pub async fn room(&self, id: &RoomId) -> Result<RoomRecord, Problem> {
        let query = sql::query("SELECT * FROM rooms WHERE id = $1").bind(&id.0);
        let row = query.fetch_optional(self).await?;
        record(&row.ok_or_else(|| Problem::RoomMissing { room: id.0.clone() })?)
    }

    /// Latest first, each with the passage that matched if its title did not.
    pub async fn rooms(&self, query: &str, skip: u32) -> Result<Vec<(RoomRecord, Option<String>)>, Problem> {
        let query = query.trim();
        let rows = sql::query(
            "SELECT * FROM (
                 SELECT rooms.*, CASE WHEN search LIKE $1 ESCAPE '\\' THEN '' ELSE (
                     SELECT body FROM messages
                     WHERE room = rooms.id AND kind IN ('said', 'reply') AND messages.search LIKE $1 ESCAPE '\\' LIMIT 1
                 ) END AS hit FROM rooms WHERE listed = 1
             ) AS found WHERE hit IS NOT NULL ORDER BY updated DESC LIMIT $2 OFFSET $3",
        )
        .bind(search::pattern(query))
        .bind(ROOMS_A_PAGE)
        .bind(skip)
        .fetch_all(self)
        .await;
        let hit = |row: Row| {
            let body = row.get("hit").ok().and_then(|body| serde_json::from_str::<Body>(body).ok());
            Ok((record(&row)?, body.as_ref().and_then(Body::prose).map(|text| search::excerpt(text, query))))
        };
        rows?.into_iter().map(hit).collect()
    }

    /// Differs whenever a run has begun or ended, or a room has been deleted.
    pub async fn rooms_version(&self) -> Result<(i64, i64), Problem> {
        let query = sql::query_as("SELECT COUNT(*), COALESCE(MAX(updated), 0) FROM rooms WHERE listed = 1");
        query.fetch_one(self).await
    }

    /// With `unless_named`, a title that someone has chosen stays.
    pub async fn rename_room(&self, id: &RoomId, title: &str, unless_named: bool) -> Result<RoomRecord, Problem> {
        sql::query("UPDATE rooms SET title = $2, search = $3, named = 1 WHERE id = $1 AND named * $4 = 0")
            .bind(&id.0)
            .bind(title)
            .bind(fold(title))
            .bind(i32::from(unless_named))
            .execute(self)
            .await?;
        self.room(id).await
    }

    pub async fn set_room_model(&self, id: &RoomId, model: Option<&ModelSettings>) -> Result<RoomRecord, Problem> {
        let model = model.map(serde_json::to_string).transpose().map_err(Problem::storage)?;
        let query = sql::query("UPDATE rooms SET model = $2 WHERE id = $1").bind(&id.0).bind(model);
        query.execute(self).await?;
        self.room(id).await
    }

    pub async fn delete_room(&self, id: &RoomId, _owner: Lease) -> Result<(), Problem> {
        let mut transaction = self.begin(false).await?;
        sql::query("DELETE FROM rooms WHERE id = $1").bind(&id.0).execute(&mut transaction).await?;
        sql::query("DELETE FROM drafts WHERE room = $1").bind(&id.0).execute(&mut transaction).await?;
        if let Purpose::Job(number) = id.purpose() {
            sql::query("UPDATE jobs SET concluded = 0 WHERE number = $1")
                .bind(number)
                .execute(&mut transaction)
                .await?;
        }
        self.commit(transaction, false).await?;
        FileLock::remove(&self.home, &id.0);
        Ok(())
    }

    pub async fn draft(&self, room: Option<&RoomId>) -> Result<Said, Problem> {
        let query = sql::query_as("SELECT body FROM drafts WHERE room = $1").bind(draft_key(room));
        let body: Option<String> = query.fetch_optional(self).await?;
        Ok(body.and_then(|body| serde_json::from_str(&body).ok()).unwrap_or_default())
    }

    pub async fn drafts(&self) -> Result<Vec<Said>, Problem> {
        let query = sql::query_as("SELECT body FROM drafts");
        let bodies: Vec<String> = query.fetch_all(self).await?;
        Ok(bodies.iter().filter_map(|body| serde_json::from_str(body).ok()).collect())
    }

    pub async fn save_draft(&self, room: Option<&RoomId>, draft: &Said) -> Result<(), Problem> {
        let query = if *draft == Said::default() {
            sql::query("DELETE FROM drafts WHERE room = $1").bind(draft_key(room))
        } else {
            sql::query("INSERT INTO drafts VALUES ($1, $2) ON CONFLICT (room) DO UPDATE SET body = $2")
                .bind(draft_key(room))
                .bind(serde_json::to_string(draft).map_err(Problem::storage)?)
        };
        query.execute(self).await.map(drop)
    }
}

fn draft_key(room: Option<&RoomId>) -> &str {
    room.map_or("", |room| &room.0)
}

pub(crate) fn record(row: &Row) -> Result<RoomRecord, Problem> {
    Ok(RoomRecord {
        id: RoomId(row.get("id")?),
        title: row.get("title")?,
        named: row.get::<i64>("named")? != 0,
        workspace: row.get("workspace")?,
        model: row.get::<Option<&str>>("model")?.and_then(|model| serde_json::from_str(model).ok()),
        created: row.get("created")?,
        updated: row.get("updated")?,
    })
}
