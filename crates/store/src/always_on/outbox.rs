use majlis_protocol::{Letter, LetterState, Problem, Timestamp};
use sqlx::sqlite::SqliteRow;
use sqlx::{Row, SqliteConnection};

use super::{decode, each, encode};
use crate::{Store, now};

const LETTERS_LISTED: u32 = 200;

pub struct NewLetter<'a> {
    pub id: &'a str,
    pub source: &'a str,
    pub thread: &'a str,
    pub reply_to: &'a str,
    pub text: &'a str,
}

/// One that is waiting to be sent.
pub struct Pending {
    pub letter: Letter,
    pub reply_to: String,
    pub due: Timestamp,
}

impl Store {
    /// What a reply to a thread needs. Nothing if no trigger on it has counted, and no job has opened it.
    pub async fn reply_to(&self, thread: &str) -> Result<Option<String>, Problem> {
        let query = sqlx::query_scalar(
            "SELECT COALESCE(
                 (SELECT reply_to FROM triggers WHERE thread = $1 AND reply_to IS NOT NULL ORDER BY number DESC LIMIT 1),
                 (SELECT MAX(reply_to) FROM subscriptions WHERE thread = $1)
             )",
        );
        query.bind(thread).fetch_one(&mut *self.connection.lock().await).await.map_err(Problem::storage)
    }

    /// It counts as carrying the result of the thread's latest job that has ended and has no reply yet. One whose id is
    /// there already is passed over.
    pub async fn post_letter(
        &self,
        NewLetter { id, source, thread, reply_to, text }: NewLetter<'_>,
    ) -> Result<(), Problem> {
        self.atomically(true, async |connection| {
            let query = sqlx::query(
                "INSERT INTO outbox VALUES ($1, $2, $3, $4, (
                     SELECT MAX(number) FROM subscriptions JOIN jobs ON number = job WHERE thread = $3 AND ended IS NOT NULL
                     AND NOT EXISTS (SELECT 1 FROM outbox WHERE outbox.job = number AND at >= ended)
                 ), $5, (SELECT MAX(at) FROM (SELECT at + 1 AS at FROM outbox WHERE thread = $3 AND at >= $6 UNION SELECT $6) AS times),
                 $7, 0, 0, NULL) ON CONFLICT DO NOTHING",
            );
            let query = query.bind(id).bind(source).bind(thread).bind(reply_to).bind(text).bind(now());
            query.bind(encode(&LetterState::Waiting)?).execute(&mut *connection).await?;
            note_echo(connection, source, id, id).await
        })
        .await
    }

    /// The first of each of a source's threads, since a thread's replies keep their order.
    pub async fn next_letters(&self, source: &str) -> Result<Vec<Pending>, Problem> {
        let query = sqlx::query(
            r#"SELECT * FROM outbox WHERE state = '"waiting"' AND source = $1 AND NOT EXISTS (
                   SELECT 1 FROM outbox AS earlier WHERE earlier.thread = outbox.thread AND earlier.at < outbox.at AND earlier.state = outbox.state
               ) ORDER BY due, at LIMIT $2"#,
        );
        let rows = query.bind(source).bind(LETTERS_LISTED).fetch_all(&mut *self.connection.lock().await).await;
        each(rows, |row| {
            Ok(Pending { letter: letter(row)?, reply_to: row.try_get("reply_to")?, due: row.try_get("due")? })
        })
    }

    /// Latest first. With no thread, those of all threads that have not been sent.
    pub async fn letters(&self, thread: Option<&str>) -> Result<Vec<Letter>, Problem> {
        let query = sqlx::query(match thread {
            Some(_) => "SELECT * FROM outbox WHERE thread = $1 ORDER BY at DESC LIMIT $2",
            None => {
                r#"SELECT * FROM outbox WHERE $1 IS NULL AND state IN ('"waiting"', '"given_up"') ORDER BY at DESC LIMIT $2"#
            }
        });
        each(query.bind(thread).bind(LETTERS_LISTED).fetch_all(&mut *self.connection.lock().await).await, letter)
    }

    /// Stores its state, tries and detail. `echoes` are the ids that it was sent under.
    pub async fn update_letter(&self, letter: &Letter, due: Timestamp, echoes: &[String]) -> Result<(), Problem> {
        self.atomically(false, async |connection| {
            let query = sqlx::query_scalar(
                "UPDATE outbox SET state = $2, tries = $3, detail = $4, due = $5 WHERE id = $1 RETURNING source",
            );
            let query =
                query.bind(&letter.id).bind(encode(&letter.state)?).bind(letter.tries).bind(&letter.detail).bind(due);
            let sources: Vec<String> = query.fetch_all(&mut *connection).await?;
            let source = sources.concat();
            for event in echoes {
                note_echo(connection, &source, event, &letter.id).await?;
            }
            Ok(())
        })
        .await
    }
}

async fn note_echo(connection: &mut SqliteConnection, source: &str, event: &str, letter: &str) -> sqlx::Result<()> {
    let query = sqlx::query("INSERT INTO echoes VALUES ($1, $2, $3) ON CONFLICT DO NOTHING");
    query.bind(source).bind(event).bind(letter).execute(connection).await.map(drop)
}

fn letter(row: &SqliteRow) -> sqlx::Result<Letter> {
    Ok(Letter {
        id: row.try_get("id")?,
        thread: row.try_get("thread")?,
        text: row.try_get("text")?,
        at: row.try_get("at")?,
        state: decode(row, "state")?,
        tries: row.try_get("tries")?,
        detail: row.try_get("detail")?,
    })
}
