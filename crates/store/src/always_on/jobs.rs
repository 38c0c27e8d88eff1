use std::collections::HashMap;

use majlis_protocol::{Job, JobState, MessageId, Problem, RoomId, Seq, Timestamp};
use serde::{Deserialize, Serialize};

use super::parcels::{self, Cargo};
use crate::sql::{self, Row, Transaction, encode};
use crate::{Store, now};

const JOBS_A_PAGE: u32 = 50;
const SELECT: &str = r#"SELECT jobs.*, EXISTS (
    SELECT 1 FROM outbox WHERE job = number AND detail IS NOT NULL AND outbox.state <> '"sent"'
) AS undelivered FROM jobs"#;
const OPEN: &str = r#"('"queued"', '"running"', '"needs_you"', '"offered"')"#;

pub struct NewJob {
    pub cause: String,
    pub source: Option<String>,
    pub task: String,
    pub agent: Option<String>,
    pub is_draft: bool,
    pub is_scheduled: bool,
    /// The thread that it is for, whether or not it follows that.
    pub thread: Option<String>,
    pub subscribe: Vec<String>,
    pub brief: Cargo,
}

#[derive(Clone)]
pub struct JobRecord {
    pub number: u32,
    pub job: Job,
    pub agent: Option<String>,
    pub is_scheduled: bool,
    /// The last of its room's reports that has been acted on.
    pub concluded: Seq,
    pub stopper: Option<Stopper>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stopper {
    User,
    Router,
    Budget,
    /// To go on at once.
    Watchdog,
}

pub struct Conclusion {
    pub state: JobState,
    pub answer: String,
    pub next: Option<String>,
    /// With none, no run of it has ended. The messages that wait for it go too.
    pub report: Option<Seq>,
    pub for_router: Vec<Cargo>,
}

impl Store {
    /// For a cause that has started one already, it gives that.
    pub async fn start_job(&self, job: &NewJob) -> Result<RoomId, Problem> {
        self.atomically(true, async |transaction| start(transaction, job).await).await
    }

    pub async fn job(&self, number: u32) -> Result<JobRecord, Problem> {
        let found = self.jobs_where("number = $1", number).await?.pop();
        found.ok_or_else(|| Problem::RoomMissing { room: RoomId::of_job(number).0 })
    }

    /// Latest first.
    pub async fn open_jobs(&self) -> Result<Vec<JobRecord>, Problem> {
        self.jobs_where(&format!("jobs.state IN {OPEN} AND number > $1 ORDER BY number DESC"), 0).await
    }

    pub async fn jobs_to_stop(&self) -> Result<Vec<JobRecord>, Problem> {
        self.jobs_where(r#"jobs.state = '"running"' AND stopper <> 'null' AND number > $1"#, 0).await
    }

    /// Latest first, without drafts that were dropped.
    pub async fn closed_jobs(&self, skip: u32) -> Result<Vec<JobRecord>, Problem> {
        let closed = format!(r#"jobs.state NOT IN {OPEN} AND jobs.state <> '"dropped"'"#);
        self.jobs_where(&format!("{closed} ORDER BY number DESC LIMIT {JOBS_A_PAGE} OFFSET $1"), skip).await
    }

    /// Each that follows a thread or has done so, latest first, with whether it still does.
    pub async fn jobs_of(&self, thread: &str) -> Result<Vec<(u32, bool)>, Problem> {
        let query = sql::query_as(
            "SELECT job, until IS NULL OR until > $2 FROM subscriptions WHERE thread = $1 ORDER BY job DESC LIMIT $3",
        );
        query.bind(thread).bind(now()).bind(JOBS_A_PAGE).fetch_all(self).await
    }

    /// For a run that the user has begun in its room.
    pub async fn note_job_running(&self, number: u32) -> Result<(), Problem> {
        let query = sql::query(r#"UPDATE jobs SET state = '"running"', ended = NULL WHERE number = $1"#).bind(number);
        query.execute(self).await.map(drop)
    }

    /// Marks it as running, unless it is already, or has been stopped since this parcel was sent. Says whether it did.
    pub async fn begin_job(&self, number: u32, parcel: &MessageId) -> Result<bool, Problem> {
        self.atomically(false, async |transaction| {
            let query = sql::query(
                r#"UPDATE jobs SET state = '"running"', ended = NULL
                   WHERE number = $1 AND state <> '"running"' AND EXISTS (SELECT 1 FROM parcels WHERE id = $2)"#,
            );
            Ok(query.bind(number).bind(&parcel.0).execute(transaction).await? == 1)
        })
        .await
    }

    /// For one that was marked as running, and did not get to run. If it has been stopped meanwhile, it is so now.
    pub async fn put_job_back(&self, number: u32, state: JobState) -> Result<(), Problem> {
        self.atomically(false, async |transaction| {
            let query = sql::query(
                r#"UPDATE jobs SET stopper = NULL, state = CASE WHEN stopper NOT IN ('"user"', '"router"') OR stopper IS NULL
                   THEN $2 WHEN draft = 1 THEN '"dropped"' ELSE '"stopped"' END WHERE number = $1 AND state = '"running"'"#,
            );
            query.bind(number).bind(encode(&state)?).execute(&mut *transaction).await?;
            let query = sql::query(r#"UPDATE jobs SET ended = $2 WHERE number = $1 AND state <> '"queued"' AND ended IS NULL"#);
            query.bind(number).bind(now()).execute(transaction).await.map(drop)
        })
        .await
    }

    /// Stops a job in one step, whatever it is doing. A running one gets the stopper, and any other comes to `end`,
    /// unless the budget or the watchdog meant only its run.
    pub async fn stop_job(&self, number: u32, by: Stopper, end: &Conclusion) -> Result<(), Problem> {
        self.atomically(false, async |transaction| {
            let query = sql::query(r#"UPDATE jobs SET stopper = $2 WHERE number = $1 AND state = '"running"'"#);
            let is_running = query.bind(number).bind(encode(&by)?).execute(&mut *transaction).await? == 1;
            match by {
                Stopper::Budget | Stopper::Watchdog => Ok(()),
                _ if is_running => parcels::recall(transaction, number, true).await,
                _ => conclude(transaction, number, end).await.map(drop),
            }
        })
        .await
    }

    pub async fn clear_stopper(&self, number: u32) -> Result<(), Problem> {
        let query = sql::query("UPDATE jobs SET stopper = NULL WHERE number = $1").bind(number);
        query.execute(self).await.map(drop)
    }

    /// Its room works in the real folder from now on.
    pub async fn adopt_draft(&self, number: u32, folder: &str) -> Result<(), Problem> {
        self.atomically(false, async |transaction| {
            sql::query("UPDATE jobs SET draft = 0 WHERE number = $1").bind(number).execute(&mut *transaction).await?;
            let query = sql::query("UPDATE rooms SET workspace = $2 WHERE id = $1").bind(RoomId::of_job(number).0);
            query.bind(folder).execute(transaction).await.map(drop)
        })
        .await
    }

    /// Records how a run ended, ends the subscriptions that lasted for it, and tells the router, all at once. It does
    /// nothing for a report that has been acted on, and says so.
    pub async fn conclude_job(&self, number: u32, end: &Conclusion) -> Result<bool, Problem> {
        self.atomically(false, async |transaction| conclude(transaction, number, end).await).await
    }

    /// With no `until`, for as long as the job's run lasts.
    pub async fn subscribe(
        &self,
        number: u32,
        thread: &str,
        until: Option<Timestamp>,
        reply_to: Option<&str>,
    ) -> Result<(), Problem> {
        self.atomically(false, async |transaction| subscribe(transaction, number, thread, until, reply_to).await).await
    }

    async fn jobs_where(&self, condition: &str, value: u32) -> Result<Vec<JobRecord>, Problem> {
        let rows = sql::query(format!("{SELECT} WHERE {condition}")).bind(value).fetch_all(self).await?;
        let mut threads = HashMap::<u32, Vec<String>>::new();
        if !rows.is_empty() {
            let theirs = format!("job IN (SELECT number FROM jobs WHERE {condition}) ORDER BY since, thread");
            let find = sql::query_as::<(u32, String)>(format!("SELECT job, thread FROM subscriptions WHERE {theirs}"));
            for (job, thread) in find.bind(value).fetch_all(self).await? {
                threads.entry(job).or_default().push(thread);
            }
        }
        rows.iter().map(|row| record(row, threads.remove(&row.get::<u32>("number")?).unwrap_or_default())).collect()
    }
}

pub(super) async fn start(transaction: &mut Transaction, job: &NewJob) -> Result<RoomId, Problem> {
    let earlier = sql::query_as("SELECT number FROM jobs WHERE cause = $1").bind(&job.cause);
    if let Some(number) = earlier.fetch_optional(&mut *transaction).await? {
        return Ok(RoomId::of_job(number));
    }
    let number: u32 =
        sql::query_as("SELECT COALESCE(MAX(number), 0) + 1 FROM jobs").fetch_one(&mut *transaction).await?;
    sql::query("INSERT INTO jobs VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, NULL, '', NULL, 0, NULL)")
        .bind(number)
        .bind(&job.cause)
        .bind(&job.source)
        .bind(&job.task)
        .bind(&job.agent)
        .bind(i32::from(job.is_draft))
        .bind(i32::from(job.is_scheduled))
        .bind(encode(&JobState::Queued)?)
        .bind(now())
        .execute(&mut *transaction)
        .await?;
    if let Some(thread) = &job.thread {
        let query = sql::query("INSERT INTO subscriptions VALUES ($1, $2, 0, 0, NULL)");
        query.bind(thread).bind(number).execute(&mut *transaction).await?;
    }
    for thread in &job.subscribe {
        subscribe(transaction, number, thread, None, None).await?;
    }
    let room = RoomId::of_job(number);
    parcels::insert(transaction, &room, &job.brief, 0).await.map(|()| room)
}

async fn conclude(transaction: &mut Transaction, number: u32, end: &Conclusion) -> Result<bool, Problem> {
    let query = sql::query(
        "UPDATE jobs SET state = $2, ended = $3, answer = $4, next = $5, concluded = COALESCE($6, concluded), stopper = NULL
         WHERE number = $1 AND ($6 IS NULL OR concluded < $6)",
    );
    let query = query.bind(number).bind(encode(&end.state)?).bind(now()).bind(&end.answer).bind(&end.next);
    if query.bind(end.report).execute(&mut *transaction).await? == 0 {
        return Ok(false);
    }
    let may_go_on = end.state == JobState::Done && end.report.is_some();
    let query =
        sql::query("UPDATE subscriptions SET until = $2 WHERE job = $1 AND (until IS NULL OR (until > $2 AND NOT $3))");
    query.bind(number).bind(now()).bind(may_go_on).execute(&mut *transaction).await?;
    for cargo in &end.for_router {
        parcels::insert(transaction, &RoomId::router(), cargo, 0).await?;
    }
    if !may_go_on {
        parcels::recall(transaction, number, end.report.is_none()).await?;
    }
    Ok(true)
}

pub(super) async fn following(transaction: &mut Transaction, thread: &str) -> Result<Vec<RoomId>, Problem> {
    let query =
        sql::query_as("SELECT job FROM subscriptions WHERE thread = $1 AND (until IS NULL OR until > $2) ORDER BY job");
    Ok(query.bind(thread).bind(now()).fetch_all(transaction).await?.into_iter().map(RoomId::of_job).collect())
}

async fn subscribe(
    transaction: &mut Transaction,
    number: u32,
    thread: &str,
    until: Option<Timestamp>,
    reply_to: Option<&str>,
) -> Result<(), Problem> {
    let query = sql::query(
        "INSERT INTO subscriptions VALUES ($1, $2, $3, $4, $5) ON CONFLICT (thread, job) DO UPDATE SET until = $4",
    );
    query.bind(thread).bind(number).bind(now()).bind(until).bind(reply_to).execute(transaction).await.map(drop)
}

fn record(row: &Row, threads: Vec<String>) -> Result<JobRecord, Problem> {
    let number = row.get("number")?;
    let job = Job {
        id: RoomId::of_job(number),
        task: row.get("task")?,
        source: row.get("source")?,
        threads,
        state: row.decode("state")?,
        is_draft: row.get::<i64>("draft")? != 0,
        began: row.get("began")?,
        ended: row.get("ended")?,
        answer: row.get("answer")?,
        next: row.get("next")?,
        is_undelivered: row.get("undelivered")?,
    };
    Ok(JobRecord {
        number,
        job,
        agent: row.get("agent")?,
        is_scheduled: row.get::<i64>("scheduled")? != 0,
        concluded: row.get("concluded")?,
        stopper: row.decode("stopper")?,
    })
}
