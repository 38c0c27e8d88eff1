//! The board, and what a worker may do about its own threads.

use majlis_protocol::*;
use majlis_store::{Cargo, Conclusion, JobRecord, Stopper};

use crate::recall::trigger_number;
use crate::{AlwaysOn, Refusal, key_of, wording};

const FOLLOWING_DAYS: i64 = 14;

/// The end of a subscription that outlasts its job's run.
pub(crate) fn lasting() -> Timestamp {
    majlis_store::now() + FOLLOWING_DAYS * 86_400_000
}

pub(crate) fn shortened(mut job: Job) -> Job {
    job.answer.truncate(wording::start_of(&job.answer).len());
    job.task.truncate(wording::start_of(&job.task).len());
    job
}

/// A message that the user did not write.
pub(crate) fn arrival(author: Member, text: String, arrival: Arrival) -> Cargo {
    Cargo::Said(author, Said { text, arrival: Some(arrival.into()), ..Said::default() }.into())
}

impl AlwaysOn {
    /// With no `skip`, all that are open come first. Then the closed ones, latest first.
    pub async fn board(&self, skip: u32) -> Result<Vec<Job>, Problem> {
        let open = if skip == 0 { self.store.open_jobs().await? } else { Vec::new() };
        let asking: Vec<_> = self.bus.questions().into_iter().map(|question| question.room).collect();
        let show = |JobRecord { job, .. }| {
            shortened(Job { state: if asking.contains(&job.id) { JobState::NeedsYou } else { job.state }, ..job })
        };
        Ok(open.into_iter().chain(self.store.closed_jobs(skip).await?).map(show).collect())
    }

    pub async fn log(&self, source: Option<&str>, before: Option<u32>) -> Result<Vec<Trigger>, Problem> {
        Ok(self.store.triggers(source, before).await?.into_iter().map(wording::shortened).collect())
    }

    pub async fn job(&self, job: &RoomId) -> Result<JobRecord, Problem> {
        self.record_of(job).await
    }

    /// Ends one that is running or following a thread, puts aside one that needs the user, and turns a draft down.
    pub async fn stop_job(&self, job: &RoomId, by: Stopper) -> Result<(), Problem> {
        let JobRecord { number, job, .. } = self.record_of(job).await?;
        let state = match job.state {
            _ if job.is_draft => JobState::Dropped,
            ended @ (JobState::Done | JobState::Failed) => ended,
            _ => JobState::Stopped,
        };
        let end = Conclusion { state, answer: job.answer, next: None, report: None, for_router: Vec::new() };
        self.store.stop_job(number, by, &end).await?;
        self.changed();
        Ok(())
    }

    /// With `on`, it goes on following the thread after it has answered, and wakes when something comes.
    pub async fn follow(&self, job: &RoomId, thread: &str, on: bool) -> Result<String, Refusal> {
        let (JobRecord { number, job, .. }, thread) = (self.record_of(job).await?, self.thread_named(thread).await?);
        let source = self.source_of(&thread)?.name;
        if !job.threads.contains(&thread) && (!on || job.source.is_none_or(|own| own != source)) {
            return Err(format!("{thread} is not one of your threads.").into());
        }
        self.store.subscribe(number, &thread, Some(if on { lasting() } else { 0 }), None).await?;
        self.changed();
        Ok(if on {
            format!(
                "You follow {thread} for {FOLLOWING_DAYS} days. End your turn, and whatever comes there will wake you."
            )
        } else {
            format!("What comes on {thread} now goes to the router.")
        })
    }

    pub async fn hand_back(&self, job: &RoomId, id: &str, why: String) -> Result<(), Refusal> {
        let around = match trigger_number(id) {
            Some(number) => self.store.surroundings(number).await?.filter(|around| around.trigger.jobs.contains(job)),
            None => None,
        };
        let around = around.ok_or_else(|| format!("{id} is not a trigger that came to you."))?;
        let text = format!(
            "{job} hands this back to you, saying {}\n{}",
            wording::glimpse(&why),
            wording::event(&around, false)
        );
        let (author, key) =
            (Member::Source(around.trigger.source.clone()), key_of(&format!("back {}", around.trigger.number)));
        let cargo = arrival(
            author,
            text,
            Arrival::HandedBack { job: job.clone(), trigger: wording::shortened(around.trigger), why },
        );
        self.store.send_parcel(&RoomId::router(), cargo, Some(&key)).await?;
        self.changed();
        Ok(())
    }

    /// How a job ended, as a message for the router.
    pub(crate) fn outcome(job: Job, remark: Option<&str>) -> Cargo {
        let author = Member::Worker { task: job.id.0.clone(), agent: None };
        let text = wording::outcome(&job, wording::RESULT) + &remark.map_or(String::new(), |it| format!("\n{it}"));
        arrival(author, text, Arrival::Outcome { job: shortened(job) })
    }
}
