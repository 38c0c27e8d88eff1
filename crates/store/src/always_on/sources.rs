use std::collections::HashMap;

use majlis_protocol::{MessageId, Notice, Problem, SourceState};

use super::each;
use crate::sql::{self, encode};
use crate::{Store, today};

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
            sql::query("SELECT *, CASE WHEN day = $1 THEN tokens ELSE 0 END AS today FROM sources").bind(today());
        let found = each(query.fetch_all(self).await, |row| {
            let tokens_today = row.get::<i64>("today")?.unsigned_abs();
            Ok((
                row.get("name")?,
                SourceRecord { cursor: row.get("cursor")?, state: row.decode("state")?, tokens_today },
            ))
        });
        Ok(found?.into_iter().collect())
    }

    pub async fn set_source_state(&self, name: &str, state: &SourceState) -> Result<(), Problem> {
        self.atomically(false, async |transaction| {
            let query = sql::query("INSERT INTO sources (name, state, tokens) VALUES ($1, $2, 0) ON CONFLICT (name) DO UPDATE SET state = $2");
            query.bind(name).bind(encode(state)?).execute(transaction).await.map(drop)
        })
        .await
    }

    /// It starts afresh, from the present.
    pub async fn forget_cursor(&self, name: &str) -> Result<(), Problem> {
        let query = sql::query("UPDATE sources SET cursor = NULL, state = NULL WHERE name = $1").bind(name);
        query.execute(self).await.map(drop)
    }

    /// Returns what it has used today.
    pub async fn charge_source(&self, name: &str, tokens: u32) -> Result<u64, Problem> {
        let query = sql::query_as(
            "INSERT INTO sources (name, day, tokens) VALUES ($1, $2, $3) ON CONFLICT (name) DO UPDATE
             SET tokens = $3 + CASE WHEN sources.day = $2 THEN sources.tokens ELSE 0 END, day = $2 RETURNING tokens",
        );
        let totals: Result<Vec<i64>, Problem> = query.bind(name).bind(today()).bind(tokens).fetch_all(self).await;
        Ok(totals?.iter().sum::<i64>().unsigned_abs())
    }

    pub async fn add_notice(&self, notice: &Notice) -> Result<(), Problem> {
        self.atomically(false, async |transaction| {
            let query =
                sql::query("INSERT INTO notices VALUES ($1, $2)").bind(MessageId::generate().0).bind(encode(notice)?);
            query.execute(&mut *transaction).await?;
            let prune = sql::query(
                "DELETE FROM notices WHERE id <= (SELECT id FROM notices ORDER BY id DESC LIMIT 1 OFFSET $1)",
            );
            prune.bind(NOTICES_KEPT).execute(transaction).await.map(drop)
        })
        .await
    }

    /// Latest first.
    pub async fn notices(&self) -> Result<Vec<Notice>, Problem> {
        let query = sql::query("SELECT body FROM notices ORDER BY id DESC");
        each(query.fetch_all(self).await, |row| row.decode("body"))
    }
}
