//! Posts parcels to their rooms, and stops the jobs that have been asked to stop.

use std::collections::HashSet;
use std::convert::Infallible;
use std::time::Duration;

use majlis_protocol::*;
use majlis_store::{Cargo, JobRecord, Parcel, is_sent_again};

use super::{PAUSE, Service, pause, until};
use crate::{filters, wording};

/// The most new messages that one request of the router's holds.
const BATCH: usize = 64;
const MOST_RUNNING: usize = 32;
const MOST_RUNNING_ON_A_SERVER: usize = 256;
const PARCELS_AT_ONCE: usize = 2000;
const UNTIL_ANOTHER_DAY: Duration = Duration::from_secs(60);

fn may_pass(problem: &Problem) -> bool {
    matches!(problem, Problem::RoomBusy | Problem::BadDatabase { .. })
}

impl Service {
    pub(super) async fn carry(&self) -> Infallible {
        self.whenever_stirred(|| async {
            let waits = [self.carry_to_jobs().await?, self.carry_to_router().await?];
            let (backlog, next_due) = self.on.store.backlog().await?;
            self.state().backlog = backlog;
            if next_due.is_some() && filters::quiet_until(&self.on.settings().always_on).is_none() {
                return self.on.store.release_parcels().await.map(|()| Some(Duration::ZERO));
            }
            // Counting a long backlog for each trigger would slow their intake.
            tokio::time::sleep(Duration::from_micros(u64::from(backlog).min(100_000))).await;
            Ok(waits.into_iter().chain([next_due.map(until)]).flatten().min())
        })
        .await
    }

    /// Says when to try again, if nothing else would stir it.
    async fn carry_to_router(&self) -> Result<Option<Duration>, Problem> {
        let (room_for, must_wait) = {
            let state = self.state();
            (
                BATCH.saturating_sub(state.unheard.len()),
                !state.leads || state.router_fault.is_some() || state.is_sifting,
            )
        };
        // Each message would only fail again, so they wait for the watchdog to get the router going.
        if room_for == 0 || must_wait {
            return Ok(None);
        }
        let parcels = self.on.store.parcels_due(true, room_for).await?;
        let over_budget = if parcels.is_empty() { Vec::new() } else { self.on.over_budget().await? };
        for Parcel { id, room, cargo } in parcels {
            let Some((author, mut said)) = self.unpack(&id, cargo).await? else { continue };
            let payer = match said.arrival.as_deref() {
                Some(Arrival::Trigger { trigger }) if over_budget.contains(&trigger.source) => {
                    self.on.store.drop_parcel(&id, trigger.number, Fate::OverBudget).await?;
                    self.on.changed();
                    continue;
                }
                Some(Arrival::Trigger { trigger } | Arrival::HandedBack { trigger, .. }) => {
                    Some(trigger.source.clone())
                }
                Some(Arrival::Outcome { job }) => job.source.clone(),
                _ => None,
            };
            let comes_alone = is_sent_again(&id);
            let takes_digest = author != Member::User && !comes_alone;
            let (passed, total) =
                if takes_digest { self.on.store.undigested(wording::DIGESTED).await? } else { Default::default() };
            if total > 0 {
                said.text = format!("{}\n\n{}", wording::digest(&passed, total), said.text);
            }
            self.state().is_sifting = comes_alone;
            match self.rooms.post(&room, id, author, said).await {
                Ok(seq) => self.note_posted(seq, payer),
                Err(problem) => {
                    self.state().is_sifting = false;
                    if may_pass(&problem) {
                        return Ok(Some(PAUSE));
                    }
                    self.state().router_fault = Some(problem);
                    self.on.changed();
                    break;
                }
            }
            if let Some(last) = passed.last() {
                self.on.store.mark_digested(last.number).await?;
            }
            if comes_alone {
                break;
            }
        }
        Ok(None)
    }

    fn note_posted(&self, seq: Seq, payer: Option<String>) {
        let mut state = self.state();
        if seq > state.heard { state.unheard.push_back((seq, payer)) } else { state.payers.extend(payer) }
    }

    pub(super) async fn carry_out_stops(&self) -> Result<(), Problem> {
        self.on.store.jobs_to_stop().await?.iter().for_each(|record| self.on.bus.interrupt(&record.job.id));
        Ok(())
    }

    async fn carry_to_jobs(&self) -> Result<Option<Duration>, Problem> {
        self.carry_out_stops().await?;
        let parcels = self.on.store.parcels_due(false, PARCELS_AT_ONCE).await?;
        let over_budget = if parcels.is_empty() { Vec::new() } else { self.on.over_budget().await? };
        let most_running = if self.on.store.is_team() { MOST_RUNNING_ON_A_SERVER } else { MOST_RUNNING };
        let (mut passed_over, mut wait) = (HashSet::new(), None);
        for Parcel { id, room, cargo } in parcels {
            if passed_over.contains(&room) {
                continue;
            }
            let record =
                if let Purpose::Job(number) = room.purpose() { Some(self.on.store.job(number).await?) } else { None };
            let running = self.on.bus.running_rooms();
            let begins = !running.contains(&room);
            let is_full =
                running.iter().filter(|room| matches!(room.purpose(), Purpose::Job(_))).count() >= most_running;
            let may_go = match &record {
                Some(JobRecord { stopper: Some(_), .. }) => false,
                Some(record) if record.job.source.as_ref().is_some_and(|source| over_budget.contains(source)) => {
                    wait = wait.or(Some(UNTIL_ANOTHER_DAY));
                    false
                }
                // It also waits while its last run has ended, and how it did is still to be acted on.
                Some(JobRecord { job: Job { state: JobState::Running, .. }, .. }) if begins => false,
                Some(record) if begins => !is_full && self.on.store.begin_job(record.number, &id).await?,
                Some(_) => true,
                None => self.state().leads,
            };
            if !may_go {
                passed_over.insert(room);
                continue;
            }
            let posted = match self.unpack(&id, cargo).await {
                Ok(Some((author, said))) => self.rooms.post(&room, id.clone(), author, said).await,
                // The job has been marked as running, and must not stay so.
                Ok(None) | Err(_) => Err(Problem::RoomBusy),
            };
            let Err(problem) = posted else { continue };
            passed_over.insert(room.clone());
            match record {
                _ if may_pass(&problem) => {
                    wait = Some(PAUSE);
                    if let Some(JobRecord { number, job, .. }) = record.filter(|_| begins) {
                        while let Err(problem) = self.on.store.put_job_back(number, job.state).await {
                            pause(problem).await;
                        }
                        self.on.bus.tell(Event::AlwaysOn);
                    }
                }
                Some(record) => self.fail(record, problem).await?,
                None => {
                    self.on.store.discard_parcel(&id).await?;
                    self.on.notify(NoticeKind::JobStuck, &room.0, &problem.to_string()).await?;
                }
            }
        }
        Ok(wait)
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
