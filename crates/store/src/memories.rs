use majlis_protocol::{Member, Memory, Problem, RoomId, RunId, Timestamp};

use crate::Store;
use crate::sql::{self, Row, encode};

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
        let query = sql::query(
            "SELECT * FROM memories WHERE audience = $1 AND owner IN ('null', $2) AND withheld = 0
             AND ($3 IS NULL OR (run <> $3 AND at <= $4)) ORDER BY at DESC, id DESC",
        );
        let query = query.bind(audience(&scope.audience)).bind(encode(&scope.owner)?);
        let query = query.bind(before.map(|(run, _)| &run.0)).bind(before.map(|(_, at)| at));
        decode(query.fetch_all(self).await)
    }

    /// For the user, who may see everything. Latest first.
    pub async fn all_memories(&self) -> Result<Vec<Memory>, Problem> {
        let query = sql::query("SELECT * FROM memories ORDER BY at DESC, id DESC");
        decode(query.fetch_all(self).await)
    }

    /// Adds the entry or rewrites it, and deletes the one that it `replaces` unless it is withheld.
    pub async fn save_memory(
        &self,
        memory: &Memory,
        run: Option<&RunId>,
        replaces: Option<&str>,
    ) -> Result<(), Problem> {
        let query = sql::query(
            "INSERT INTO memories VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)
             ON CONFLICT (id) DO UPDATE SET text = $4, author = $5, at = $6, run = $8, withheld = $9",
        );
        let query =
            query.bind(&memory.id).bind(audience(&memory.audience)).bind(encode(&memory.owner)?).bind(&memory.text);
        let query = query.bind(encode(&memory.author)?).bind(memory.at).bind(memory.room.as_ref().map(|room| &room.0));
        let query = query.bind(run.map_or("", |run| &run.0)).bind(i32::from(memory.is_withheld)).bind(replaces);
        let mut transaction = self.begin(false).await?;
        query.execute(&mut transaction).await?;
        sql::query(DELETE_REPLACED).execute(&mut transaction).await?;
        self.commit(transaction, false).await
    }

    pub async fn delete_memory(&self, id: &str) -> Result<(), Problem> {
        let query = sql::query("DELETE FROM memories WHERE id = $1").bind(id);
        query.execute(self).await.map(drop)
    }
}

/// A name of any kind, even an empty one, differs from the private memory's.
fn audience(audience: &Option<String>) -> String {
    audience.as_ref().map(|name| format!("@{name}")).unwrap_or_default()
}

/// An entry that cannot be read is left out.
fn decode(rows: Result<Vec<Row>, Problem>) -> Result<Vec<Memory>, Problem> {
    let memory = |row: &Row| {
        let text = |column| row.get::<&str>(column).ok();
        Some(Memory {
            id: text("id")?.into(),
            owner: serde_json::from_str(text("owner")?).ok()?,
            text: text("text")?.into(),
            author: serde_json::from_str(text("author")?).ok()?,
            at: row.get("at").ok()?,
            room: row.get::<Option<String>>("room").ok()?.map(RoomId),
            audience: text("audience")?.strip_prefix('@').map(str::to_owned),
            is_withheld: row.get::<i64>("withheld").ok()? != 0,
        })
    };
    Ok(rows?.iter().filter_map(memory).collect())
}
