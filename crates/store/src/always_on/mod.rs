//! The always-on room's tables. Whatever must happen once is one commit.

mod jobs;
mod outbox;
mod parcels;
mod sources;
mod triggers;

use majlis_protocol::Problem;
use serde::Serialize;
use serde::de::DeserializeOwned;
use sqlx::sqlite::SqliteRow;
use sqlx::{Connection, Row, SqliteConnection};

use crate::Store;
pub use jobs::{Conclusion, JobRecord, NewJob, Stopper};
pub use outbox::{NewLetter, Pending};
pub use parcels::{Cargo, Parcel, is_sent_again};
pub use sources::SourceRecord;
pub use triggers::{Intake, NewTrigger, Surroundings};

impl Store {
    /// With `must_sync` it also survives a power cut.
    async fn atomically<T>(
        &self,
        must_sync: bool,
        work: impl AsyncFnOnce(&mut SqliteConnection) -> sqlx::Result<T>,
    ) -> Result<T, Problem> {
        let connection = &mut *self.connection.lock().await;
        if must_sync {
            sqlx::query("PRAGMA synchronous = FULL").execute(&mut *connection).await.map_err(Problem::storage)?;
        }
        let outcome = async {
            // It reads before it writes, and another process must not come between.
            let mut transaction = connection.begin_with("BEGIN IMMEDIATE").await?;
            let outcome = work(&mut transaction).await?;
            transaction.commit().await.map(|()| outcome)
        };
        let outcome = outcome.await;
        if must_sync {
            sqlx::query("PRAGMA synchronous = NORMAL").execute(connection).await.map_err(Problem::storage)?;
        }
        outcome.map_err(Problem::storage)
    }
}

fn encode(value: &impl Serialize) -> sqlx::Result<String> {
    serde_json::to_string(value).map_err(|cause| sqlx::Error::Encode(cause.into()))
}

fn decode<T: DeserializeOwned>(row: &SqliteRow, column: &str) -> sqlx::Result<T> {
    serde_json::from_str(row.try_get::<Option<&str>, _>(column)?.unwrap_or("null"))
        .map_err(|cause| sqlx::Error::Decode(cause.into()))
}

fn each<T>(
    rows: sqlx::Result<Vec<SqliteRow>>,
    read: impl Fn(&SqliteRow) -> sqlx::Result<T>,
) -> Result<Vec<T>, Problem> {
    rows.and_then(|rows| rows.iter().map(read).collect()).map_err(Problem::storage)
}
