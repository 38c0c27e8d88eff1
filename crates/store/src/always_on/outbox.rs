use majlis_protocol::{Letter, LetterState, Problem, Timestamp};

use super::each;
use crate::sql::{self, Row, Transaction, encode};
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
        let query = sql::query_as(
            "SELECT COALESCE(
                 (SELECT reply_to FROM triggers WHERE thread = $1 AND reply_to IS NOT NULL ORDER BY number DESC LIMIT 1),
                 (SELECT MAX(reply_to) FROM subscriptions WHERE thread = $1)
             )",
        );
        query.bind(thread).fetch_one(self).await
    }

    /// It counts as carrying the result of the thread's latest job that has ended and has no reply yet. One whose id is
    /// there already is passed over.
    pub async fn post_letter(
        &self,
        NewLetter { id, source, thread, reply_to, text }: NewLetter<'_>,
    ) -> Result<(), Problem> {
        self.atomically(true, async |transaction| {
            let query = sql::query(
                "INSERT INTO outbox VALUES ($1, $2, $3, $4, (
                     SELECT MAX(number) FROM subscriptions JOIN jobs ON number = job WHERE thread = $3 AND ended IS NOT NULL
                     AND NOT EXISTS (SELECT 1 FROM outbox WHERE outbox.job = number AND at >= ended)
                 ), $5, (SELECT MAX(at) FROM (SELECT at + 1 AS at FROM outbox WHERE thread = $3 AND at >= $6 UNION SELECT $6) AS times),
                 $7, 0, 0, NULL) ON CONFLICT DO NOTHING",
            );
            let query = query.bind(id).bind(source).bind(thread).bind(reply_to).bind(text).bind(now());
            query.bind(encode(&LetterState::Waiting)?).execute(&mut *transaction).await?;
            note_echo(transaction, source, id, id).await
        })
        .await
    }

    /// The first of each of a source's threads, since a thread's replies keep their order.
    pub async fn next_letters(&self, source: &str) -> Result<Vec<Pending>, Problem> {
        let query = sql::query(
            r#"SELECT * FROM outbox WHERE state = '"waiting"' AND source = $1 AND NOT EXISTS (
                   SELECT 1 FROM outbox AS earlier WHERE earlier.thread = outbox.thread AND earlier.at < outbox.at AND earlier.state = outbox.state
               ) ORDER BY due, at LIMIT $2"#,
        );
        let rows = query.bind(source).bind(LETTERS_LISTED).fetch_all(self).await;
        each(rows, |row| Ok(Pending { letter: letter(row)?, reply_to: row.get("reply_to")?, due: row.get("due")? }))
    }

    /// Latest first. With no thread, those of all threads that have not been sent.
    pub async fn letters(&self, thread: Option<&str>) -> Result<Vec<Letter>, Problem> {
        let query = sql::query(match thread {
            Some(_) => "SELECT * FROM outbox WHERE thread = $1 ORDER BY at DESC LIMIT $2",
            None => {
                r#"SELECT * FROM outbox WHERE $1 IS NULL AND state IN ('"waiting"', '"given_up"') ORDER BY at DESC LIMIT $2"#
            }
        });
        each(query.bind(thread).bind(LETTERS_LISTED).fetch_all(self).await, letter)
    }

    /// Stores its state, tries and detail. `echoes` are the ids that it was sent under.
    pub async fn update_letter(&self, letter: &Letter, due: Timestamp, echoes: &[String]) -> Result<(), Problem> {
        self.atomically(false, async |transaction| {
            let query = sql::query_as(
                "UPDATE outbox SET state = $2, tries = $3, detail = $4, due = $5 WHERE id = $1 RETURNING source",
            );
            let query =
                query.bind(&letter.id).bind(encode(&letter.state)?).bind(letter.tries).bind(&letter.detail).bind(due);
            let sources: Vec<String> = query.fetch_all(&mut *transaction).await?;
            let source = sources.concat();
            for event in echoes {
                note_echo(transaction, &source, event, &letter.id).await?;
            }
            Ok(())
        })
        .await
    }
}

async fn note_echo(transaction: &mut Transaction, source: &str, event: &str, letter: &str) -> Result<(), Problem> {
    let query = sql::query("INSERT INTO echoes VALUES ($1, $2, $3) ON CONFLICT DO NOTHING");
    query.bind(source).bind(event).bind(letter).execute(transaction).await.map(drop)
}

fn letter(row: &Row) -> Result<Letter, Problem> {
    Ok(Letter {
        id: row.get("id")?,
        thread: row.get("thread")?,
        text: row.get("text")?,
        at: row.get("at")?,
        state: row.decode("state")?,
        tries: row.get("tries")?,
        detail: row.get("detail")?,
    })
}
