//! One statement for both databases. sqlx's own `Any` decodes whole rows at once, so that one damaged value would hide
//! every message beside it.

use std::borrow::Cow;
use std::marker::PhantomData;
use std::pin::Pin;

use majlis_protocol::Problem;
use sqlx::{AssertSqlSafe, PgConnection, PgPool, Postgres, Sqlite, SqliteConnection, SqlitePool};

use crate::row::FromRow;
pub use crate::row::Row;
use crate::{Database, Store};

pub struct Query<T>(Statement, PhantomData<fn() -> T>);

struct Statement {
    sql: Cow<'static, str>,
    values: Vec<Value>,
}

pub enum Value {
    Flag(bool),
    Integer(Option<i64>),
    Real(Option<f64>),
    Text(Option<String>),
    Bytes(Vec<u8>),
}

/// Dropping it rolls it back.
pub enum Transaction {
    Sqlite(sqlx::Transaction<'static, Sqlite>),
    Postgres(sqlx::Transaction<'static, Postgres>),
}

/// Where a statement runs: by itself, or in a transaction.
pub enum On<'a> {
    Sqlite(&'a SqlitePool),
    Postgres(&'a PgPool),
    InSqlite(&'a mut SqliteConnection),
    InPostgres(&'a mut PgConnection),
}

type Work<'a, T> = Pin<Box<dyn Future<Output = Result<T, Problem>> + Send + 'a>>;

pub fn query(sql: impl Into<Cow<'static, str>>) -> Query<Row> {
    query_as(sql)
}

/// For a tuple, or one value.
pub fn query_as<T>(sql: impl Into<Cow<'static, str>>) -> Query<T> {
    Query(Statement { sql: sql.into(), values: Vec::new() }, PhantomData)
}

impl<T: FromRow> Query<T> {
    pub fn bind(mut self, value: impl Into<Value>) -> Self {
        self.0.values.push(value.into());
        self
    }

    /// Returns how many rows it changed.
    pub async fn execute<'a>(self, on: impl Into<On<'a>>) -> Result<u64, Problem> {
        self.0.changes(on.into()).await
    }

    pub async fn fetch_all<'a>(self, on: impl Into<On<'a>>) -> Result<Vec<T>, Problem> {
        self.0.rows(on.into()).await?.into_iter().map(T::from_row).collect()
    }

    pub async fn fetch_optional<'a>(self, on: impl Into<On<'a>>) -> Result<Option<T>, Problem> {
        Ok(self.fetch_all(on).await?.into_iter().next())
    }

    pub async fn fetch_one<'a>(self, on: impl Into<On<'a>>) -> Result<T, Problem> {
        self.fetch_optional(on).await?.ok_or_else(|| Problem::storage("a row is missing"))
    }
}

/// The two drivers' queries are different types with the same methods.
macro_rules! run {
    ($statement:ident.$method:ident($on:ident), $sqlite:expr, $postgres:expr) => {
        match $on {
            On::Sqlite(pool) => run!($statement, "\0").$method(pool).await.map($sqlite).map_err(Problem::storage),
            On::InSqlite(open) => run!($statement, "\0").$method(open).await.map($sqlite).map_err(Problem::storage),
            // PostgreSQL's text cannot hold a NUL. In JSON it is escaped, and so survives.
            On::Postgres(pool) => run!($statement, "\u{fffd}").$method(pool).await.map($postgres).map_err(outage),
            On::InPostgres(open) => run!($statement, "\u{fffd}").$method(open).await.map($postgres).map_err(outage),
        }
    };
    ($statement:ident, $nul:literal) => {{
        let mut query = sqlx::query(AssertSqlSafe($statement.sql));
        for value in $statement.values {
            query = match value {
                Value::Flag(flag) => query.bind(flag),
                Value::Integer(integer) => query.bind(integer),
                Value::Real(real) => query.bind(real),
                Value::Text(Some(text)) if text.contains('\0') => query.bind(text.replace('\0', $nul)),
                Value::Text(text) => query.bind(text),
                Value::Bytes(bytes) => query.bind(bytes),
            };
        }
        query
    }};
}

/// Tells a database that is away, and worth waiting for, from one that has refused a statement.
fn outage(cause: sqlx::Error) -> Problem {
    let code = cause.as_database_error().map(|error| error.code().unwrap_or_default());
    match code.is_none_or(|code| ["08", "25P03", "57"].iter().any(|class| code.starts_with(class))) {
        true => Problem::BadDatabase { detail: cause.to_string() },
        false => Problem::storage(cause),
    }
}

impl Statement {
    fn changes(self, on: On<'_>) -> Work<'_, u64> {
        Box::pin(async move { run!(self.execute(on), |done| done.rows_affected(), |done| done.rows_affected()) })
    }

    fn rows(self, on: On<'_>) -> Work<'_, Vec<Row>> {
        let sqlite = |rows: Vec<_>| rows.into_iter().map(Row::Sqlite).collect();
        let postgres = |rows: Vec<_>| rows.into_iter().map(Row::Postgres).collect();
        Box::pin(async move { run!(self.fetch_all(on), sqlite, postgres) })
    }
}

impl Store {
    /// One commit, with no other such on any connection in between. With `must_sync` it also survives a power cut.
    /// A process that its team has taken for dead can make none.
    pub(crate) async fn atomically<T>(
        &self,
        must_sync: bool,
        work: impl AsyncFnOnce(&mut Transaction) -> Result<T, Problem>,
    ) -> Result<T, Problem> {
        let mut transaction = self.begin(must_sync).await?;
        if self.is_team() {
            let enter = "SELECT 1 FROM pg_advisory_xact_lock(hashtext(current_schema())), processes WHERE id = $1";
            query(enter).bind(&self.process).fetch_optional(&mut transaction).await?.ok_or(Problem::Deposed)?;
        }
        let outcome = work(&mut transaction).await?;
        self.commit(transaction, must_sync).await.map(|()| outcome)
    }

    /// PostgreSQL syncs every commit, and shares one sync among those that come together.
    pub(crate) async fn begin(&self, must_sync: bool) -> Result<Transaction, Problem> {
        let begin = if must_sync { "PRAGMA synchronous = FULL; BEGIN IMMEDIATE" } else { "BEGIN IMMEDIATE" };
        match &self.database {
            Database::Own(pool) => pool.begin_with(begin).await.map(Transaction::Sqlite).map_err(Problem::storage),
            Database::Team(team) => team.pool.begin().await.map(Transaction::Postgres).map_err(outage),
        }
    }

    pub(crate) async fn commit(&self, transaction: Transaction, was_synced: bool) -> Result<(), Problem> {
        match transaction {
            Transaction::Sqlite(transaction) => transaction.commit().await.map_err(Problem::storage)?,
            Transaction::Postgres(transaction) => transaction.commit().await.map_err(outage)?,
        }
        if was_synced && !self.is_team() {
            query("PRAGMA synchronous = NORMAL").execute(self).await?;
        }
        self.tell_colleagues();
        Ok(())
    }
}

impl<'a> From<&'a Store> for On<'a> {
    fn from(store: &'a Store) -> Self {
        match &store.database {
            Database::Own(pool) => Self::Sqlite(pool),
            Database::Team(team) => Self::Postgres(&team.pool),
        }
    }
}

impl<'a> From<&'a PgPool> for On<'a> {
    fn from(pool: &'a PgPool) -> Self {
        Self::Postgres(pool)
    }
}

impl<'a> From<&'a mut Transaction> for On<'a> {
    fn from(transaction: &'a mut Transaction) -> Self {
        match transaction {
            Transaction::Sqlite(transaction) => Self::InSqlite(transaction),
            Transaction::Postgres(transaction) => Self::InPostgres(transaction),
        }
    }
}

macro_rules! values {
    ($($kind:ident: $($type:ty),+;)*) => {$($(
        impl From<$type> for Value {
            fn from(value: $type) -> Self {
                Self::$kind(Some(value.into()))
            }
        }

        impl From<Option<$type>> for Value {
            fn from(value: Option<$type>) -> Self {
                Self::$kind(value.map(Into::into))
            }
        }
    )+)*};
}

values! {
    Integer: i32, u32, i64;
    Real: f64;
    Text: String, &String, &str;
}

impl From<&Option<String>> for Value {
    fn from(value: &Option<String>) -> Self {
        Self::Text(value.clone())
    }
}

impl From<bool> for Value {
    fn from(value: bool) -> Self {
        Self::Flag(value)
    }
}

impl From<Vec<u8>> for Value {
    fn from(value: Vec<u8>) -> Self {
        Self::Bytes(value)
    }
}

/// As JSON.
pub fn encode(value: &impl serde::Serialize) -> Result<String, Problem> {
    serde_json::to_string(value).map_err(Problem::storage)
}
