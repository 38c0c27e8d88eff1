use majlis_protocol::{Fate, Problem, RoomId, Timestamp, Trigger};

use super::parcels::{self, Cargo};
use super::{NewJob, each, jobs};
use crate::sql::{self, Row, Transaction, encode};
use crate::{Store, now};

const TRIGGERS_A_PAGE: u32 = 100;
/// Of one that was dropped, only this many characters are kept, for the log.
const DROPPED_TEXT: usize = 200;

/// What a source hands in at once.
pub struct Intake {
    pub source: String,
    pub triggers: Vec<NewTrigger>,
    pub cursor: Option<String>,
}

pub struct NewTrigger {
    pub event: String,
    pub answers: Option<String>,
    pub thread: String,
    pub sender: String,
    pub text: String,
    pub is_addressed: bool,
    pub reply_to: String,
    /// Unless it is an echo, or a worker follows its thread and it is only `NotAddressed`.
    pub fate: Fate,
    /// The router does not get it before this.
    pub due: Timestamp,
    /// What a schedule starts.
    pub job: Option<NewJob>,
}

/// A trigger among those of its thread that counted.
pub struct Surroundings {
    pub trigger: Trigger,
    pub before: Option<Trigger>,
    pub after: Option<Trigger>,
    /// With no number, it is a reply of Majlis's.
    pub answers: Option<(Option<u32>, String)>,
}

impl Store {
    /// Once it returns they survive a power cut. One whose id has been seen is passed over.
    pub async fn take_in(&self, intakes: &[Intake]) -> Result<(), Problem> {
        self.atomically(true, async |transaction| {
            let last = sql::query_as("SELECT COALESCE(MAX(number), 0) FROM triggers");
            let mut number: u32 = last.fetch_one(&mut *transaction).await?;
            for Intake { source, triggers, cursor } in intakes {
                for trigger in triggers {
                    number += u32::from(take(transaction, source, trigger, number + 1).await?);
                }
                if let Some(cursor) = cursor {
                    let query = "INSERT INTO sources (name, cursor, tokens) VALUES ($1, $2, 0) ON CONFLICT (name) DO UPDATE SET cursor = $2";
                    sql::query(query).bind(source).bind(cursor).execute(&mut *transaction).await?;
                }
            }
            Ok(())
        })
        .await
    }

    /// Latest first, of one source or of all.
    pub async fn triggers(&self, source: Option<&str>, before: Option<u32>) -> Result<Vec<Trigger>, Problem> {
        let query = sql::query(
            "SELECT * FROM triggers WHERE number < $1 AND ($2 IS NULL OR source = $2) ORDER BY number DESC LIMIT $3",
        );
        let query = query.bind(before.unwrap_or(u32::MAX)).bind(source).bind(TRIGGERS_A_PAGE);
        each(query.fetch_all(self).await, trigger)
    }

    /// The last that counted, oldest first.
    pub async fn thread(&self, thread: &str, limit: u32) -> Result<Vec<Trigger>, Problem> {
        let query = sql::query(
            "SELECT * FROM triggers WHERE thread = $1 AND reply_to IS NOT NULL ORDER BY number DESC LIMIT $2",
        );
        let found = each(query.bind(thread).bind(limit).fetch_all(self).await, trigger)?;
        Ok(found.into_iter().rev().collect())
    }

    /// Nothing for one that was dropped.
    pub async fn surroundings(&self, number: u32) -> Result<Option<Surroundings>, Problem> {
        let own = sql::query("SELECT * FROM triggers WHERE number = $1 AND reply_to IS NOT NULL").bind(number);
        let Some(row) = own.fetch_optional(self).await? else { return Ok(None) };
        let (own, mut neighbours) = (trigger(&row)?, Vec::new());
        for query in [
            "SELECT * FROM triggers WHERE thread = $1 AND reply_to IS NOT NULL AND number > $2 ORDER BY number LIMIT 1",
            "SELECT * FROM triggers WHERE thread = $1 AND reply_to IS NOT NULL AND number < $2 ORDER BY number DESC LIMIT 1",
        ] {
            let row = sql::query(query).bind(&own.thread).bind(number).fetch_optional(self).await?;
            neighbours.push(row.as_ref().map(trigger).transpose()?);
        }
        let answered = sql::query_as(
                "SELECT number, text FROM triggers WHERE source = $1 AND event = $2 AND reply_to IS NOT NULL UNION ALL
                 SELECT NULL, text FROM echoes JOIN outbox ON outbox.id = letter WHERE echoes.source = $1 AND event = $2",
            );
        let answers = match row.get::<Option<&str>>("answers")? {
            Some(event) => answered.bind(&own.source).bind(event).fetch_optional(self).await?,
            None => None,
        };
        Ok(Some(Surroundings {
            trigger: own,
            before: neighbours.pop().flatten(),
            after: neighbours.pop().flatten(),
            answers,
        }))
    }

    /// The last of those that went straight to workers since the router last heard of any, oldest first, and how many
    /// there are in all.
    pub async fn undigested(&self, limit: u32) -> Result<(Vec<Trigger>, u32), Problem> {
        let query = sql::query(
            "SELECT *, (SELECT COUNT(*) FROM triggers WHERE undigested = 1) AS total FROM triggers
             WHERE undigested = 1 ORDER BY number DESC LIMIT $1",
        );
        let rows = query.bind(limit).fetch_all(self).await;
        let found = each(rows, |row| Ok((trigger(row)?, row.get("total")?)))?;
        let total = found.first().map_or(0, |(_, total)| *total);
        Ok((found.into_iter().rev().map(|(trigger, _)| trigger).collect(), total))
    }

    pub async fn mark_digested(&self, last: u32) -> Result<(), Problem> {
        let query = sql::query("UPDATE triggers SET undigested = 0 WHERE undigested = 1 AND number <= $1").bind(last);
        query.execute(self).await.map(drop)
    }
}

/// Says whether it is new.
async fn take(transaction: &mut Transaction, source: &str, new: &NewTrigger, number: u32) -> Result<bool, Problem> {
    let known = sql::query_as(
        "SELECT EXISTS (SELECT 1 FROM triggers WHERE source = $1 AND event = $2),
                EXISTS (SELECT 1 FROM echoes WHERE source = $1 AND event = $2)",
    );
    let (was_seen, is_echo): (bool, bool) = known.bind(source).bind(&new.event).fetch_one(&mut *transaction).await?;
    if was_seen {
        return Ok(false);
    }
    let (fate, jobs) = match (new.fate, &new.job) {
        _ if is_echo => (Fate::Echo, Vec::new()),
        (Fate::Scheduled, Some(job)) => (Fate::Scheduled, vec![jobs::start(transaction, job).await?]),
        (Fate::Routed | Fate::NotAddressed, _) => match jobs::following(transaction, &new.thread).await? {
            jobs if jobs.is_empty() => (new.fate, jobs),
            jobs => (Fate::PassedThrough, jobs),
        },
        (dropped, _) => (dropped, Vec::new()),
    };
    let kept = if fate.counts() { None } else { new.text.char_indices().nth(DROPPED_TEXT) };
    sql::query("INSERT INTO triggers VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13)")
        .bind(number)
        .bind(source)
        .bind(&new.event)
        .bind(&new.answers)
        .bind(&new.thread)
        .bind(&new.sender)
        .bind(kept.map_or(new.text.as_str(), |(end, _)| &new.text[..end]))
        .bind(i32::from(new.is_addressed))
        .bind(now())
        .bind(encode(&fate)?)
        .bind(encode(&jobs)?)
        .bind(fate.counts().then_some(&new.reply_to))
        .bind(i32::from(fate == Fate::PassedThrough))
        .execute(&mut *transaction)
        .await?;
    match fate {
        Fate::Routed => parcels::insert(transaction, &RoomId::router(), &Cargo::Trigger(number), new.due).await?,
        Fate::PassedThrough => {
            for job in &jobs {
                parcels::insert(transaction, job, &Cargo::Trigger(number), 0).await?;
            }
        }
        _ => {}
    }
    Ok(true)
}

fn trigger(row: &Row) -> Result<Trigger, Problem> {
    Ok(Trigger {
        number: row.get("number")?,
        source: row.get("source")?,
        thread: row.get("thread")?,
        sender: row.get("sender")?,
        text: row.get("text")?,
        is_addressed: row.get::<i64>("addressed")? != 0,
        at: row.get("at")?,
        fate: row.decode("fate")?,
        jobs: row.decode("jobs")?,
    })
}
