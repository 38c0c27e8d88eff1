//! What becomes of a job whose run has ended, or was cut off.

use majlis_protocol::*;
use majlis_store::{Cargo, Conclusion, JobRecord, Stopper};

use super::Service;
use crate::AlwaysOn;

const ACCEPTED: &str = "The user has accepted this draft.";
/// Nobody has just asked for it, so the router would otherwise stay silent.
const SCHEDULED: &str = "It was scheduled, so pass this on: to its thread if it has one, and otherwise to the user.";

impl Service {
    /// Goes on with what the last process left: nothing that was under way is lost, and nothing uncertain is repeated.
    pub(super) async fn recover(&self) -> Result<(), Problem> {
        let running = self.on.bus.running_rooms();
        let router = RoomId::router();
        if !running.contains(&router)
            && !self.state().leads
            && let Some((_, report)) = self.last_report(&router).await?
            && matches!(report.reason, StopReason::Interrupted | StopReason::Cancelled | StopReason::ModelError)
            && let Err(problem) = self.rooms.resume(&report.run).await
        {
            self.state().router_fault = Some(problem);
        }
        for record in self.on.store.open_jobs().await?.into_iter().rev() {
            self.take_up(record).await?;
        }
        Ok(())
    }

    pub(super) async fn take_up(&self, record: JobRecord) -> Result<(), Problem> {
        let room = &record.job.id;
        let is_anothers = self.on.store.is_team()
            && (self.on.store.other_holder(&room.0).await?.is_some() || self.on.store.awaits_adoption(&room.0).await?);
        if is_anothers || self.on.bus.running_rooms().contains(room) {
            return Ok(());
        }
        match self.last_report(&record.job.id).await?.filter(|(seq, _)| *seq > record.concluded) {
            Some((_, report))
                if record.stopper.is_none()
                    && matches!(report.reason, StopReason::Interrupted | StopReason::Cancelled) =>
            {
                self.go_on(record, &report).await
            }
            Some((seq, report)) => self.conclude(seq, &report).await,
            None if record.job.state == JobState::Running => {
                self.on.store.put_job_back(record.number, JobState::Queued).await
            }
            None => Ok(()),
        }
    }

    /// The user can accept a draft or resume a job in another process, which may end before it has concluded.
    pub(super) async fn conclude_outside_runs(&self) -> Result<(), Problem> {
        for JobRecord { job, .. } in self.on.store.open_jobs().await? {
            let is_followed = self.state().running.contains_key(&job.id);
            if job.state != JobState::Queued
                && !is_followed
                && let Some(Message { seq, body: Body::Report(report), .. }) =
                    self.on.store.last_report(&job.id).await?
                && report.reason != StopReason::Interrupted
                && !self.on.bus.running_rooms().contains(&job.id)
            {
                self.conclude(seq, &report).await?;
            }
        }
        Ok(())
    }

    /// Nothing for a room that does not exist yet, or that another process is running.
    pub(super) async fn last_report(&self, room: &RoomId) -> Result<Option<(Seq, RunReport)>, Problem> {
        match self.on.bus.last_report(room).await {
            Err(Problem::RoomMissing { .. } | Problem::RoomBusy | Problem::StillRunning) => Ok(None),
            other => other,
        }
    }

    async fn go_on(&self, record: JobRecord, report: &RunReport) -> Result<(), Problem> {
        self.on.store.clear_stopper(record.number).await?;
        match self.rooms.resume(&report.run).await {
            Ok(()) | Err(Problem::StillRunning) => Ok(()),
            Err(problem @ Problem::BadDatabase { .. }) => Err(problem),
            Err(problem) => self.fail(record, problem).await,
        }
    }

    /// For a job that cannot even begin.
    pub(super) async fn fail(
        &self,
        JobRecord { number, job, is_scheduled, .. }: JobRecord,
        problem: Problem,
    ) -> Result<(), Problem> {
        let state = if job.is_draft { JobState::Dropped } else { JobState::Failed };
        let job = Job { state, next: Some(problem.to_string()), ..job };
        let (answer, next) = (job.answer.clone(), job.next.clone());
        let for_router =
            Vec::from_iter((!job.is_draft).then(|| AlwaysOn::outcome(job, is_scheduled.then_some(SCHEDULED))));
        self.on.store.conclude_job(number, &Conclusion { state, answer, next, report: None, for_router }).await?;
        self.on.changed();
        Ok(())
    }

    pub(super) async fn conclude(&self, seq: Seq, report: &RunReport) -> Result<(), Problem> {
        let record = self.on.record_of(&report.room).await?;
        let JobRecord { number, job, concluded, stopper, .. } = record.clone();
        if seq <= concluded {
            return Ok(());
        }
        let mut talk = self.on.store.talk(&report.room, &report.run).await?;
        talk.retain(|message| message.seq > concluded && message.seq < seq);
        let (mut answer, mut next) = (answers_in(&talk).unwrap_or(report.answer.clone()), report.next.clone());
        let state = match (report.reason, stopper) {
            (StopReason::Cancelled, Some(Stopper::Watchdog)) => return self.go_on(record, report).await,
            (_, None) if matches!(report.problem, Some(Problem::BadDatabase { .. })) => {
                return self.go_on(record, report).await;
            }
            (StopReason::Answered, _) if job.is_draft && !answer.trim().is_empty() => JobState::Offered,
            _ if job.is_draft => JobState::Dropped,
            (StopReason::Answered, _) => JobState::Done,
            (StopReason::Cancelled, Some(Stopper::Budget)) => {
                next = Some(
                    "Its source has used up the day's budget. Raise that, or wait for tomorrow, and resume it.".into(),
                );
                JobState::NeedsYou
            }
            (StopReason::Cancelled, _) => JobState::Stopped,
            (StopReason::Unsupported | StopReason::Repeat | StopReason::CheckFailed, _) => JobState::Failed,
            _ => JobState::NeedsYou,
        };
        // One that passed has nothing to tell, though whoever asked for it must hear once that it has ended.
        let has_passed = state == JobState::Done && answer.is_empty() && (concluded > 0 || record.is_scheduled);
        if has_passed {
            answer = job.answer.clone();
        }
        let is_known = state != JobState::Done && matches!(stopper, Some(Stopper::Router | Stopper::Budget));
        let job = Job { state, answer: answer.clone(), next: next.clone(), ended: Some(majlis_store::now()), ..job };
        let remark = match state {
            JobState::Done if report.terms.applies_draft => Some(ACCEPTED),
            _ => record.is_scheduled.then_some(SCHEDULED),
        };
        let outcome = (!job.is_draft && !has_passed && !is_known).then(|| AlwaysOn::outcome(job.clone(), remark));
        let returned = unanswered(&talk).filter_map(|(_, said)| match said.arrival.as_deref() {
            Some(Arrival::Trigger { trigger }) if state != JobState::Done => Some(Cargo::Trigger(trigger.number)),
            _ => None,
        });
        let for_router = outcome.into_iter().chain(returned).collect();
        if !self
            .on
            .store
            .conclude_job(number, &Conclusion { state, answer, next, report: Some(seq), for_router })
            .await?
        {
            return Ok(());
        }
        self.on.changed();
        match state {
            JobState::Offered => self.on.notify(NoticeKind::Offered, &job.id.0, &job.answer).await,
            JobState::NeedsYou => {
                self.on.notify(NoticeKind::NeedsYou, &job.id.0, job.next.as_deref().unwrap_or_default()).await
            }
            _ if job.is_draft || report.terms.applies_draft => {
                self.rooms.sweep_copies().await;
                Ok(())
            }
            _ => Ok(()),
        }
    }
}

/// A follow-up that comes during a worker's last request makes it answer twice, and the first answer is the result.
fn answers_in(talk: &[Message]) -> Option<String> {
    let answers = talk.iter().filter_map(|message| match &message.body {
        Body::Reply(Reply { text, calls, cut: false, .. }) if calls.is_empty() && !text.trim().is_empty() => {
            Some(text.trim())
        }
        _ => None,
    });
    Some(answers.collect::<Vec<_>>()).filter(|answers| answers.len() > 1).map(|answers| answers.join("\n\n"))
}

/// What has been said that no whole reply, and no summary, has taken in.
pub(super) fn unanswered(messages: &[Message]) -> impl Iterator<Item = (&Message, &Said)> {
    let heard = messages.iter().filter_map(|message| match &message.body {
        Body::Reply(Reply { heard, cut: false, .. }) | Body::Compacted(Compaction { heard, .. }) => Some(*heard),
        _ => None,
    });
    let heard = heard.max().unwrap_or(0);
    messages.iter().filter_map(move |message| match &message.body {
        Body::Said(said) if message.seq > heard => Some((message, said)),
        _ => None,
    })
}
