use majlis_protocol::{Member, Memory, Problem, RoomId, RunId, Timestamp};
use sqlx::{Connection, Row, sqlite::SqliteRow};

use crate::Store;

pub(crate) const DELETE_REPLACED: &str =
    "DELETE FROM memories WHERE id IN (SELECT replaces FROM memories WHERE withheld = 0)";

/// Whose memory a member reads. Every query for a model goes through one, so no prompt has to be discreet.
#[derive(Clone)]
pub struct Scope {
    /// With none, the private memory.
    pub audience: Option<String>,
    /// Whose notes, beside the profile.
    pub owner: Option<Member>,
}

impl Store {
    /// Latest first. With a run, only what was there `before` it, and is not its own.
    pub async fn memories_in(
        &self,
        scope: &Scope,
        before: Option<(&RunId, Timestamp)>,
    ) -> Result<Vec<Memory>, Problem> {
        let query = sqlx::query(
            "SELECT * FROM memories WHERE audience = $1 AND owner IN ('null', $2) AND withheld = 0
             AND ($3 IS NULL OR (run <> $3 AND at <= $4)) ORDER BY at DESC, id DESC",
        );
        let query = query.bind(audience(&scope.audience)).bind(json(&scope.owner)?);
        let query = query.bind(before.map(|(run, _)| &run.0)).bind(before.map(|(_, at)| at));
        decode(query.fetch_all(&mut *self.connection.lock().await).await)
    }

    /// For the user, who may see everything. Latest first.
    pub async fn all_memories(&self) -> Result<Vec<Memory>, Problem> {
        let query = sqlx::query("SELECT * FROM memories ORDER BY at DESC, id DESC");
        decode(query.fetch_all(&mut *self.connection.lock().await).await)
    }

    /// Adds the entry or rewrites it, and deletes the one that it `replaces` unless it is withheld.
    pub async fn save_memory(
        &self,
        memory: &Memory,
        run: Option<&RunId>,
        replaces: Option<&str>,
    ) -> Result<(), Problem> {
        let query = sqlx::query(
            "INSERT INTO memories VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)
             ON CONFLICT (id) DO UPDATE SET text = $4, author = $5, at = $6, run = $8, withheld = $9",
        );
        let query =
            query.bind(&memory.id).bind(audience(&memory.audience)).bind(json(&memory.owner)?).bind(&memory.text);
        let query = query.bind(json(&memory.author)?).bind(memory.at).bind(memory.room.as_ref().map(|room| &room.0));
        let query = query.bind(run.map_or("", |run| &run.0)).bind(i32::from(memory.is_withheld)).bind(replaces);
        let save = async {
            let mut connection = self.connection.lock().await;
            let mut transaction = connection.begin().await?;
            query.execute(&mut *transaction).await?;
            sqlx::query(DELETE_REPLACED).execute(&mut *transaction).await?;
            transaction.commit().await
        };
        save.await.map_err(Problem::storage)
    }

    pub async fn delete_memory(&self, id: &str) -> Result<(), Problem> {
        let query = sqlx::query("DELETE FROM memories WHERE id = $1").bind(id);
        query.execute(&mut *self.connection.lock().await).await.map(drop).map_err(Problem::storage)
    }
}

/// A name of any kind, even an empty one, differs from the private memory's.
fn audience(audience: &Option<String>) -> String {
    audience.as_ref().map(|name| format!("@{name}")).unwrap_or_default()
}

fn json(value: &impl serde::Serialize) -> Result<String, Problem> {
    serde_json::to_string(value).map_err(Problem::storage)
}

/// An entry that cannot be read is left out.
fn decode(rows: sqlx::Result<Vec<SqliteRow>>) -> Result<Vec<Memory>, Problem> {
    let memory = |row: &SqliteRow| {
        let text = |column| row.try_get::<&str, _>(column).ok();
        Some(Memory {
            id: text("id")?.into(),
            owner: serde_json::from_str(text("owner")?).ok()?,
            text: text("text")?.into(),
            author: serde_json::from_str(text("author")?).ok()?,
            at: row.try_get("at").ok()?,
            room: row.try_get::<Option<String>, _>("room").ok()?.map(RoomId),
            audience: text("audience")?.strip_prefix('@').map(str::to_owned),
            is_withheld: row.try_get::<i32, _>("withheld").ok()? != 0,
        })
    };
    Ok(rows.map_err(Problem::storage)?.iter().filter_map(memory).collect())
}
