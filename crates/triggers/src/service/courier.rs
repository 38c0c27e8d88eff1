//! Posts parcels to their rooms, and stops the jobs that have been asked to stop.

use std::collections::HashSet;
use std::convert::Infallible;
use std::time::Duration;

use majlis_protocol::*;
use majlis_store::{Cargo, Conclusion, JobRecord, Parcel};

use super::{PAUSE, Service, until};
use crate::{AlwaysOn, wording};

/// The most new messages that one request of the router's holds.
const BATCH: usize = 64;
const MOST_RUNNING: usize = 32;
const PARCELS_AT_ONCE: usize = 2000;

impl Service {
    pub(super) async fn carry(&self) -> Infallible {
        self.whenever_stirred(|| async {
            let is_hindered = self.carry_to_jobs().await? | self.carry_to_router().await?;
            let (backlog, next_due) = self.on.store.backlog().await?;
            self.state().backlog = backlog;
            // Counting a long backlog for each trigger would slow their intake.
            tokio::time::sleep(Duration::from_micros(u64::from(backlog).min(100_000))).await;
            Ok(if is_hindered { Some(PAUSE) } else { next_due.map(until) })
        })
        .await
    }

    /// Says whether something must be tried again.
    async fn carry_to_router(&self) -> Result<bool, Problem> {
        let (room_for, is_at_fault) = {
            let state = self.state();
            (BATCH.saturating_sub(state.unheard.len()), state.router_fault.is_some())
        };
        // Each message would only fail again, so they wait for the watchdog to get the router going.
        if room_for == 0 || is_at_fault {
            return Ok(false);
        }
        for Parcel { id, room, cargo } in self.on.store.parcels_due(true, room_for).await? {
            let Some((author, mut said)) = self.unpack(&id, cargo).await? else { continue };
            let passed = if author == Member::User { Vec::new() } else { self.on.store.undigested().await? };
            if !passed.is_empty() {
                said.text = format!("{}\n\n{}", wording::digest(&passed), said.text);
            }
            let payer = match said.arrival.as_deref() {
                Some(Arrival::Trigger { trigger } | Arrival::HandedBack { trigger, .. }) => {
                    Some(trigger.source.clone())
                }
                Some(Arrival::Outcome { job }) => job.source.clone(),
                _ => None,
            };
            match self.rooms.post(&room, id, author, said).await {
                Ok(seq) => self.note_posted(seq, payer),
                Err(Problem::RoomBusy) => return Ok(true),
                Err(problem) => {
                    self.state().router_fault = Some(problem);
                    self.on.changed();
                    return Ok(false);
                }
            }
            if let Some(last) = passed.last() {
                self.on.store.mark_digested(last.number).await?;
            }
        }
        Ok(false)
    }

    fn note_posted(&self, seq: Seq, payer: Option<String>) {
        let mut state = self.state();
        if seq > state.heard { state.unheard.push_back((seq, payer)) } else { state.payers.extend(payer) }
    }

    async fn carry_to_jobs(&self) -> Result<bool, Problem> {
        for record in self.on.store.jobs_to_stop().await? {
            if self.on.bus.running_rooms().contains(&record.job.id) {
                self.on.bus.interrupt(&record.job.id);
            }
        }
        let (mut passed_over, mut is_hindered) = (HashSet::new(), false);
        for Parcel { id, room, cargo } in self.on.store.parcels_due(false, PARCELS_AT_ONCE).await? {
            let record =
                if let Purpose::Job(number) = room.purpose() { Some(self.on.store.job(number).await?) } else { None };
            let running = self.on.bus.running_rooms();
            let must_wait = match &record {
                Some(JobRecord { stopper: Some(_), .. }) => true,
                // Its last run has ended, and how it did is still to be acted on.
                Some(JobRecord { job: Job { state: JobState::Running, .. }, .. }) => !running.contains(&room),
                Some(_) => {
                    !running.contains(&room)
                        && running.iter().filter(|room| matches!(room.purpose(), Purpose::Job(_))).count()
                            >= MOST_RUNNING
                }
                None => false,
            };
            if must_wait || passed_over.contains(&room) {
                passed_over.insert(room);
                continue;
            }
            let Some((author, said)) = self.unpack(&id, cargo).await? else { continue };
            match (self.rooms.post(&room, id.clone(), author, said).await, record) {
                (Ok(_), _) => {}
                (Err(Problem::RoomBusy), _) => is_hindered = passed_over.insert(room),
                (Err(problem), Some(record)) => {
                    passed_over.insert(room);
                    self.fail(record, problem).await?;
                }
                (Err(problem), None) => {
                    self.on.store.discard_parcel(&id).await?;
                    self.on.notify(NoticeKind::JobStuck, &room.0, &problem.to_string()).await?;
                }
            }
        }
        Ok(is_hindered)
    }

    /// For a job that cannot even begin.
    pub(super) async fn fail(
        &self,
        JobRecord { number, job, concluded, .. }: JobRecord,
        problem: Problem,
    ) -> Result<(), Problem> {
        let state = if job.is_draft { JobState::Dropped } else { JobState::Failed };
        let job = Job { state, next: Some(problem.to_string()), ..job };
        let (answer, next) = (job.answer.clone(), job.next.clone());
        let for_router = (!job.is_draft).then(|| AlwaysOn::outcome(job));
        self.on.store.conclude_job(number, &Conclusion { state, answer, next, report: concluded, for_router }).await?;
        self.on.changed();
        Ok(())
    }

    async fn unpack(&self, id: &MessageId, cargo: Cargo) -> Result<Option<(Member, Said)>, Problem> {
        let around = match cargo {
            Cargo::Said(author, said) => return Ok(Some((author, *said))),
            Cargo::Trigger(number) => self.on.store.surroundings(number).await?,
        };
        let Some(mut around) = around else { return self.on.store.discard_parcel(id).await.map(|()| None) };
        // That one is about to come in its own right.
        around.after = None;
        let (author, text) = (Member::Source(around.trigger.source.clone()), wording::event(&around, false));
        let arrival = Some(Arrival::Trigger { trigger: wording::shortened(around.trigger) }.into());
        Ok(Some((author, Said { text, arrival, ..Said::default() })))
    }
}
