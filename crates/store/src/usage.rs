//! The ledger of model requests.

use jiff::{ToSpan, ZonedDateTime};
use majlis_protocol::{Problem, RoomId, RunId, Usage, UsageReport, UsageRow};

use crate::Store;
use crate::sql::{self, Row};

const LONGEST_PERIOD: u32 = 3660;
const MOST_ROWS: usize = 100;
/// No real count comes near this, and sums of it cannot overflow.
const MOST_TOKENS: u64 = u32::MAX as u64;

/// One unknown cost makes the sum unknown.
const SUMS: &str = "CAST(COALESCE(SUM(input), 0) AS BIGINT) AS input, CAST(COALESCE(SUM(output), 0) AS BIGINT) AS output,
    CAST(COALESCE(SUM(cache_read), 0) AS BIGINT) AS cache_read, CAST(COALESCE(SUM(cache_write), 0) AS BIGINT) AS cache_write,
    CASE WHEN COUNT(cost) = COUNT(*) THEN COALESCE(SUM(cost), 0.0) END AS cost";

impl Store {
    /// A title belongs to no run.
    pub async fn spend(&self, room: &RoomId, run: Option<&RunId>, model: &str, usage: Usage) -> Result<(), Problem> {
        let mut query = sql::query("INSERT INTO usage VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)")
            .bind(crate::today())
            .bind(&room.0)
            .bind(run.map_or("", |run| &run.0))
            .bind(model);
        for tokens in [usage.input, usage.output, usage.cache_read, usage.cache_write] {
            query = query.bind(tokens.min(MOST_TOKENS) as i64);
        }
        query.bind(usage.cost).execute(self).await.map(drop)
    }

    /// All that a room, or one of its runs, has used.
    pub async fn used(&self, room: &RoomId, run: Option<&RunId>) -> Result<Usage, Problem> {
        let sql = format!("SELECT {SUMS} FROM usage WHERE room = $1 AND ($2 IS NULL OR run = $2)");
        let query = sql::query(sql).bind(&room.0).bind(run.map(|run| &run.0));
        query.fetch_one(self).await.and_then(|row| sums(&row))
    }

    pub async fn usage(&self, days: u32, room: Option<&RoomId>) -> Result<UsageReport, Problem> {
        let dates = ZonedDateTime::now().date().series((-1).day()).take(days.clamp(1, LONGEST_PERIOD) as usize);
        let dates: Vec<_> = dates.map(|date| date.to_string()).collect();
        let since = dates.last().map_or("", String::as_str);
        let used = self.usage_by("day", "day", since, room).await?;
        let day = |date: &String| {
            let unused = || UsageRow { key: date.clone(), label: date.clone(), usage: Usage::default() };
            used.iter().find(|row| row.key == *date).cloned().unwrap_or_else(unused)
        };
        let mut total = Usage::default();
        used.iter().for_each(|row| total += row.usage);
        let top = |mut rows: Vec<UsageRow>| {
            rows.truncate(MOST_ROWS);
            rows
        };
        Ok(UsageReport {
            total,
            days: dates.iter().rev().map(day).collect(),
            models: top(self.usage_by("usage.model", "usage.model", since, room).await?),
            rooms: top(self.usage_by("room", "title", since, room).await?),
            runs: top(self
                .usage_by("run", "title", since, room)
                .await?
                .into_iter()
                .filter(|row| !row.key.is_empty())
                .collect()),
        })
    }

    async fn usage_by(
        &self,
        key: &'static str,
        label: &'static str,
        since: &str,
        room: Option<&RoomId>,
    ) -> Result<Vec<UsageRow>, Problem> {
        let sql = format!(
            "SELECT {key} AS key, COALESCE(MAX({label}), '') AS label, {SUMS} FROM usage LEFT JOIN rooms ON rooms.id = usage.room
             WHERE day >= $1 AND ($2 IS NULL OR room = $2) GROUP BY {key} ORDER BY SUM(input + output) DESC"
        );
        let query = sql::query(sql).bind(since).bind(room.map(|room| &room.0));
        let rows = query.fetch_all(self).await;
        let row = |row: &Row| Ok(UsageRow { key: row.get("key")?, label: row.get("label")?, usage: sums(row)? });
        rows?.iter().map(row).collect()
    }
}

fn sums(row: &Row) -> Result<Usage, Problem> {
    let tokens = |column| row.get::<i64>(column).map(i64::unsigned_abs);
    Ok(Usage {
        input: tokens("input")?,
        output: tokens("output")?,
        cache_read: tokens("cache_read")?,
        cache_write: tokens("cache_write")?,
        cost: row.get("cost")?,
    })
}
