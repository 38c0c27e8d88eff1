//! Opens the database and brings its schema up to date.

use std::path::Path;
use std::time::Duration;

use majlis_protocol::Problem;
use sqlx::migrate::{MigrateError, Migration, MigrationType, Migrator};
use sqlx::sqlite::{SqliteConnectOptions, SqlitePoolOptions, SqliteSynchronous};
use sqlx::{ConnectOptions, Connection, PgConnection, SqlSafeStr, SqliteConnection, SqlitePool};

use crate::FileLock;
use crate::files::failed;

pub(crate) const FILE: &str = "majlis.db";
const MIGRATIONS: [&str; 1] = [include_str!("../migrations/0001_rooms.sql")];
const BUSY_TIMEOUT: Duration = Duration::from_secs(30);
const LONGEST_QUEUE: Duration = Duration::from_secs(3600);

pub(crate) async fn open(home: &Path) -> Result<SqlitePool, Problem> {
    migrate(home, &MIGRATIONS).await
}

/// Opens the database at the schema that `migrations` end in. Newer data is left untouched. Older
/// data is copied first, and then migrated wholly or not at all.
pub async fn migrate(home: &Path, migrations: &[&'static str]) -> Result<SqlitePool, Problem> {
    let path = home.join(FILE);
    let failed = |cause: sqlx::Error| failed(&path, cause);
    let options = SqliteConnectOptions::new()
        .filename(&path)
        .create_if_missing(true)
        .synchronous(SqliteSynchronous::Normal)
        .busy_timeout(BUSY_TIMEOUT)
        .disable_statement_logging();
    // Two processes that start together must not both set up the database.
    let _lock = FileLock::wait(home, "schema")?;
    let pool = SqlitePoolOptions::new().max_connections(1).test_before_acquire(false).acquire_timeout(LONGEST_QUEUE);
    let pool = pool.idle_timeout(None).max_lifetime(None).connect_lazy_with(options);
    let mut connection = pool.acquire().await.map_err(failed)?;
    let version = version(&mut connection).await.map_err(failed)?;
    if version > migrations.len() as i64 {
        return Err(Problem::NewerData);
    }
    if version < migrations.len() as i64 {
        if version > 0 {
            let copy = home.join(format!("{FILE}.v{version}.backup"));
            // Left by an attempt that failed, and so older than the data.
            let _ = std::fs::remove_file(&copy);
            sqlx::query("VACUUM INTO $1")
                .bind(copy.to_string_lossy())
                .execute(&mut *connection)
                .await
                .map_err(failed)?;
        }
        apply(&mut connection, migrations).await.map_err(failed)?;
    }
    Ok(pool)
}

/// The migrator holds a lock, so servers that start together wait for the first. Copies are the operator's to make.
pub(crate) async fn migrate_team(connection: &mut PgConnection) -> Result<(), Problem> {
    match migrator(&MIGRATIONS).run_direct(None, connection, false).await {
        Err(MigrateError::VersionMissing(_)) => Err(Problem::NewerData),
        outcome => outcome.map_err(|cause| Problem::BadDatabase { detail: cause.to_string() }),
    }
}

async fn version(connection: &mut SqliteConnection) -> sqlx::Result<i64> {
    let tables = sqlx::query("SELECT 1 FROM sqlite_master WHERE name = '_sqlx_migrations'");
    if tables.fetch_optional(&mut *connection).await?.is_none() {
        return Ok(0);
    }
    sqlx::query_scalar("SELECT COALESCE(MAX(version), 0) FROM _sqlx_migrations").fetch_one(connection).await
}

fn migrator(migrations: &[&'static str]) -> Migrator {
    let migrations = (1..).zip(migrations).map(|(version, sql)| {
        Migration::new(version, format!("schema {version}").into(), MigrationType::Simple, sql.into_sql_str(), false)
    });
    Migrator::with_migrations(migrations.collect())
}

async fn apply(connection: &mut SqliteConnection, migrations: &[&'static str]) -> sqlx::Result<()> {
    sqlx::query("PRAGMA journal_mode = WAL").execute(&mut *connection).await?;
    let mut transaction = connection.begin().await?;
    migrator(migrations).run_direct(None, &mut *transaction, false).await?;
    transaction.commit().await
}
