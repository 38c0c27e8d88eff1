use std::collections::HashMap;

use jiff::ZonedDateTime;
use majlis_protocol::{MessageId, Notice, Problem, SourceState};
use sqlx::Row;

use super::{decode, each, encode};
use crate::Store;

const NOTICES_KEPT: u32 = 200;

#[derive(Default)]
pub struct SourceRecord {
    pub cursor: Option<String>,
    pub state: Option<SourceState>,
    pub tokens_today: u64,
}

impl Store {
    pub async fn sources(&self) -> Result<HashMap<String, SourceRecord>, Problem> {
        let query =
            sqlx::query("SELECT *, CASE WHEN day = $1 THEN tokens ELSE 0 END AS today FROM sources").bind(today());
        let found = each(query.fetch_all(&mut *self.connection.lock().await).await, |row| {
            let tokens_today = row.try_get::<i64, _>("today")?.unsigned_abs();
            Ok((
                row.try_get("name")?,
                SourceRecord { cursor: row.try_get("cursor")?, state: decode(row, "state")?, tokens_today },
            ))
        });
        Ok(found?.into_iter().collect())
    }

    pub async fn set_source_state(&self, name: &str, state: &SourceState) -> Result<(), Problem> {
        self.atomically(false, async |connection| {
            let query = sqlx::query("INSERT INTO sources (name, state, tokens) VALUES ($1, $2, 0) ON CONFLICT (name) DO UPDATE SET state = $2");
            query.bind(name).bind(encode(state)?).execute(connection).await.map(drop)
        })
        .await
    }

    /// It starts afresh, from the present.
    pub async fn forget_cursor(&self, name: &str) -> Result<(), Problem> {
        let query = sqlx::query("UPDATE sources SET cursor = NULL, state = NULL WHERE name = $1").bind(name);
        query.execute(&mut *self.connection.lock().await).await.map(drop).map_err(Problem::storage)
    }

    /// Returns what it has used today.
    pub async fn charge_source(&self, name: &str, tokens: u32) -> Result<u64, Problem> {
        let query = sqlx::query_scalar(
            "INSERT INTO sources (name, day, tokens) VALUES ($1, $2, $3) ON CONFLICT (name) DO UPDATE
             SET tokens = $3 + CASE WHEN sources.day = $2 THEN sources.tokens ELSE 0 END, day = $2 RETURNING tokens",
        );
        let totals: sqlx::Result<Vec<i64>> =
            query.bind(name).bind(today()).bind(tokens).fetch_all(&mut *self.connection.lock().await).await;
        Ok(totals.map_err(Problem::storage)?.iter().sum::<i64>().unsigned_abs())
    }

    pub async fn add_notice(&self, notice: &Notice) -> Result<(), Problem> {
        self.atomically(false, async |connection| {
            let query =
                sqlx::query("INSERT INTO notices VALUES ($1, $2)").bind(MessageId::generate().0).bind(encode(notice)?);
            query.execute(&mut *connection).await?;
            let prune = sqlx::query(
                "DELETE FROM notices WHERE id <= (SELECT id FROM notices ORDER BY id DESC LIMIT 1 OFFSET $1)",
            );
            prune.bind(NOTICES_KEPT).execute(connection).await.map(drop)
        })
        .await
    }

    /// Latest first.
    pub async fn notices(&self) -> Result<Vec<Notice>, Problem> {
        let query = sqlx::query("SELECT body FROM notices ORDER BY id DESC");
        each(query.fetch_all(&mut *self.connection.lock().await).await, |row| decode(row, "body"))
    }
}

fn today() -> String {
    ZonedDateTime::now().date().to_string()
}
