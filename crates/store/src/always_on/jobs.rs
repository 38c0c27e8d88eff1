use majlis_protocol::{Job, JobState, MessageId, Problem, RoomId, Seq, Timestamp};
use serde::{Deserialize, Serialize};
use sqlx::sqlite::SqliteRow;
use sqlx::{AssertSqlSafe, Row, SqliteConnection};

use super::parcels::{self, Cargo};
use super::{decode, encode};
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
        self.atomically(true, async |connection| start(connection, job).await).await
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
        let query = sqlx::query_as(
            "SELECT job, until IS NULL OR until > $2 FROM subscriptions WHERE thread = $1 ORDER BY job DESC LIMIT $3",
        );
        query
            .bind(thread)
            .bind(now())
            .bind(JOBS_A_PAGE)
            .fetch_all(&mut *self.connection.lock().await)
            .await
            .map_err(Problem::storage)
    }

    pub async fn set_job_state(&self, number: u32, state: JobState) -> Result<(), Problem> {
        self.atomically(false, async |connection| {
            let ended = (!matches!(state, JobState::Queued | JobState::Running)).then(now);
            let query = sqlx::query("UPDATE jobs SET state = $2, ended = $3 WHERE number = $1");
            query.bind(number).bind(encode(&state)?).bind(ended).execute(connection).await.map(drop)
        })
        .await
    }

    /// Marks it as running, unless it is already, or has been stopped since this parcel was sent. Says whether it did.
    pub async fn begin_job(&self, number: u32, parcel: &MessageId) -> Result<bool, Problem> {
        self.atomically(false, async |connection| {
            let query = sqlx::query(
                r#"UPDATE jobs SET state = '"running"', ended = NULL
                   WHERE number = $1 AND state <> '"running"' AND EXISTS (SELECT 1 FROM parcels WHERE id = $2)"#,
            );
            Ok(query.bind(number).bind(&parcel.0).execute(connection).await?.rows_affected() == 1)
        })
        .await
    }

    /// Stops a job in one step, whatever it is doing. A running one gets the stopper, and any other comes to `end`,
    /// unless the budget or the watchdog meant only its run.
    pub async fn stop_job(&self, number: u32, by: Stopper, end: &Conclusion) -> Result<(), Problem> {
        self.atomically(false, async |connection| {
            let query = sqlx::query(r#"UPDATE jobs SET stopper = $2 WHERE number = $1 AND state = '"running"'"#);
            let is_running =
                query.bind(number).bind(encode(&by)?).execute(&mut *connection).await?.rows_affected() == 1;
            match by {
                Stopper::Budget | Stopper::Watchdog => Ok(()),
                _ if is_running => parcels::recall(connection, number, true).await,
                _ => conclude(connection, number, end).await.map(drop),
            }
        })
        .await
    }

    pub async fn clear_stopper(&self, number: u32) -> Result<(), Problem> {
        let query = sqlx::query("UPDATE jobs SET stopper = NULL WHERE number = $1").bind(number);
        query.execute(&mut *self.connection.lock().await).await.map(drop).map_err(Problem::storage)
    }

    /// Its room works in the real folder from now on.
    pub async fn adopt_draft(&self, number: u32, folder: &str) -> Result<(), Problem> {
        self.atomically(false, async |connection| {
            sqlx::query("UPDATE jobs SET draft = 0 WHERE number = $1").bind(number).execute(&mut *connection).await?;
            let query = sqlx::query("UPDATE rooms SET workspace = $2 WHERE id = $1").bind(RoomId::of_job(number).0);
            query.bind(folder).execute(connection).await.map(drop)
        })
        .await
    }

    /// Records how a run ended, ends the subscriptions that lasted for it, and tells the router, all at once. It does
    /// nothing for a report that has been acted on, and says so.
    pub async fn conclude_job(&self, number: u32, end: &Conclusion) -> Result<bool, Problem> {
        self.atomically(false, async |connection| conclude(connection, number, end).await).await
    }

    /// With no `until`, for as long as the job's run lasts.
    pub async fn subscribe(
        &self,
        number: u32,
        thread: &str,
        until: Option<Timestamp>,
        reply_to: Option<&str>,
    ) -> Result<(), Problem> {
        self.atomically(false, async |connection| subscribe(connection, number, thread, until, reply_to).await).await
    }

    async fn jobs_where(&self, condition: &str, value: u32) -> Result<Vec<JobRecord>, Problem> {
        let find = async {
            let (connection, mut records) = (&mut *self.connection.lock().await, Vec::new());
            let query = sqlx::query(AssertSqlSafe(format!("{SELECT} WHERE {condition}"))).bind(value);
            for row in query.fetch_all(&mut *connection).await? {
                let threads =
                    sqlx::query_scalar("SELECT thread FROM subscriptions WHERE job = $1 ORDER BY since, thread");
                records.push(record(
                    &row,
                    threads.bind(row.try_get::<u32, _>("number")?).fetch_all(&mut *connection).await?,
                )?);
            }
            Ok(records)
        };
        find.await.map_err(|cause: sqlx::Error| Problem::storage(cause))
    }
}

pub(super) async fn start(connection: &mut SqliteConnection, job: &NewJob) -> sqlx::Result<RoomId> {
    let earlier = sqlx::query_scalar("SELECT number FROM jobs WHERE cause = $1").bind(&job.cause);
    if let Some(number) = earlier.fetch_optional(&mut *connection).await? {
        return Ok(RoomId::of_job(number));
    }
    let number: u32 =
        sqlx::query_scalar("SELECT COALESCE(MAX(number), 0) + 1 FROM jobs").fetch_one(&mut *connection).await?;
    sqlx::query("INSERT INTO jobs VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, NULL, '', NULL, 0, NULL)")
        .bind(number)
        .bind(&job.cause)
        .bind(&job.source)
        .bind(&job.task)
        .bind(&job.agent)
        .bind(i32::from(job.is_draft))
        .bind(i32::from(job.is_scheduled))
        .bind(encode(&JobState::Queued)?)
        .bind(now())
        .execute(&mut *connection)
        .await?;
    if let Some(thread) = &job.thread {
        let query = sqlx::query("INSERT INTO subscriptions VALUES ($1, $2, 0, 0, NULL)");
        query.bind(thread).bind(number).execute(&mut *connection).await?;
    }
    for thread in &job.subscribe {
        subscribe(connection, number, thread, None, None).await?;
    }
    let room = RoomId::of_job(number);
    parcels::insert(connection, &room, &job.brief, 0).await.map(|()| room)
}

async fn conclude(connection: &mut SqliteConnection, number: u32, end: &Conclusion) -> sqlx::Result<bool> {
    let query = sqlx::query(
        "UPDATE jobs SET state = $2, ended = $3, answer = $4, next = $5, concluded = COALESCE($6, concluded), stopper = NULL
         WHERE number = $1 AND ($6 IS NULL OR concluded < $6)",
    );
    let query = query.bind(number).bind(encode(&end.state)?).bind(now()).bind(&end.answer).bind(&end.next);
    if query.bind(end.report).execute(&mut *connection).await?.rows_affected() == 0 {
        return Ok(false);
    }
    let may_go_on = end.state == JobState::Done && end.report.is_some();
    let query = sqlx::query(
        "UPDATE subscriptions SET until = $2 WHERE job = $1 AND (until IS NULL OR (until > $2 AND NOT $3))",
    );
    query.bind(number).bind(now()).bind(may_go_on).execute(&mut *connection).await?;
    for cargo in &end.for_router {
        parcels::insert(connection, &RoomId::router(), cargo, 0).await?;
    }
    if !may_go_on {
        parcels::recall(connection, number, end.report.is_none()).await?;
    }
    Ok(true)
}

pub(super) async fn following(connection: &mut SqliteConnection, thread: &str) -> sqlx::Result<Vec<RoomId>> {
    let query = sqlx::query_scalar(
        "SELECT job FROM subscriptions WHERE thread = $1 AND (until IS NULL OR until > $2) ORDER BY job",
    );
    Ok(query.bind(thread).bind(now()).fetch_all(connection).await?.into_iter().map(RoomId::of_job).collect())
}

async fn subscribe(
    connection: &mut SqliteConnection,
    number: u32,
    thread: &str,
    until: Option<Timestamp>,
    reply_to: Option<&str>,
) -> sqlx::Result<()> {
    let query = sqlx::query(
        "INSERT INTO subscriptions VALUES ($1, $2, $3, $4, $5) ON CONFLICT (thread, job) DO UPDATE SET until = $4",
    );
    query.bind(thread).bind(number).bind(now()).bind(until).bind(reply_to).execute(connection).await.map(drop)
}

fn record(row: &SqliteRow, threads: Vec<String>) -> sqlx::Result<JobRecord> {
    let number = row.try_get("number")?;
    let job = Job {
        id: RoomId::of_job(number),
        task: row.try_get("task")?,
        source: row.try_get("source")?,
        threads,
        state: decode(row, "state")?,
        is_draft: row.try_get::<i32, _>("draft")? != 0,
        began: row.try_get("began")?,
        ended: row.try_get("ended")?,
        answer: row.try_get("answer")?,
        next: row.try_get("next")?,
        is_undelivered: row.try_get("undelivered")?,
    };
    Ok(JobRecord {
        number,
        job,
        agent: row.try_get("agent")?,
        is_scheduled: row.try_get::<i32, _>("scheduled")? != 0,
        concluded: row.try_get("concluded")?,
        stopper: decode(row, "stopper")?,
    })
}
