//! Looks on from outside the rooms, on a timer of its own. Code checks that things are alive, and a model is asked only
//! whether a long job is getting anywhere. With nothing running and nothing wrong, it sleeps.

use std::collections::HashMap;
use std::convert::Infallible;
use std::time::Duration;

use majlis_engine::json_in;
use majlis_protocol::*;
use majlis_store::{JobRecord, Stopper};
use serde::Deserialize;
use tokio::time::Instant;

use super::{Service, pause};
use crate::jobs::arrival;

/// How often it tries to mend something by itself before it tells the user.
const OWN_TRIES: u32 = 2;
/// A source or a reply has its own retries, so these get longer.
const PATIENT_CHECKS: u32 = 4;
const DRAFT_DAYS: i64 = 14;

/// How many checks in a row have found each fault.
type Faults = HashMap<(NoticeKind, String), u32>;

#[derive(Deserialize)]
struct Opinion {
    verdict: Verdict,
    #[serde(default)]
    words: String,
}

#[derive(Deserialize, PartialEq)]
#[serde(rename_all = "snake_case")]
enum Verdict {
    Progressing,
    Nudge,
    Escalate,
}

/// What it has done about each room. Both are forgotten when the room's job ends.
#[derive(Default)]
struct Remedies {
    restarts: u32,
    nudges: u32,
}

impl Service {
    pub(super) async fn watch(&self) -> Infallible {
        let (mut faults, mut remedies, mut stirred) = (Faults::new(), HashMap::new(), self.on.stirred.subscribe());
        loop {
            tokio::time::sleep(Duration::from_secs(self.on.settings().always_on.check_seconds.max(1).into())).await;
            stirred.mark_unchanged();
            match self.inspect(&mut faults, &mut remedies).await {
                Ok(()) if faults.is_empty() && self.state().running.is_empty() => {
                    remedies.clear();
                    let _ = stirred.changed().await;
                }
                Ok(()) => {}
                Err(problem) => pause(problem).await,
            }
        }
    }

    pub(super) async fn nudge(&self, room: &RoomId, text: &str) -> Result<(), Problem> {
        let cargo = arrival(Member::System, format!("The watchdog says: {text}"), Arrival::Nudge { text: text.into() });
        self.on.store.send_parcel(room, cargo, None).await.map(|()| self.on.stir())
    }

    async fn inspect(&self, faults: &mut Faults, remedies: &mut HashMap<RoomId, Remedies>) -> Result<(), Problem> {
        if !self.state().leads {
            return self.inspect_rooms(remedies).await;
        }
        let mut found = Vec::new();
        for Source { settings, state, .. } in self.on.status().await?.sources {
            if let SourceState::Disconnected { detail, .. } = state {
                found.push((NoticeKind::SourceDown, settings.name, detail, PATIENT_CHECKS));
            }
        }
        // The outbox tells of a try that fails. This is for a reply that is not even tried.
        let untried = self.on.store.letters(None).await?.into_iter().filter(|letter| letter.detail.is_none());
        for Letter { id, thread, .. } in untried {
            found.push((
                NoticeKind::NotDelivered,
                thread,
                format!("The reply {id} has not left. Check its source."),
                PATIENT_CHECKS,
            ));
        }
        let router_fault = self.state().router_fault.clone();
        found.extend(
            router_fault.iter().map(|problem| (NoticeKind::RouterStuck, String::new(), problem.to_string(), OWN_TRIES)),
        );

        let earlier = std::mem::take(faults);
        for (kind, subject, detail, patience) in found {
            let count = earlier.get(&(kind, subject.clone())).map_or(1, |count| count + 1);
            if faults.insert((kind, subject.clone()), count).is_none() && count == patience {
                self.on.notify(kind, &subject, &detail).await?;
            }
        }
        for ((kind, subject), count) in earlier.into_iter().filter(|(fault, _)| !faults.contains_key(fault)) {
            if count >= OWN_TRIES && kind != NoticeKind::NotDelivered {
                self.on.notify(NoticeKind::Mended, &subject, "It is working again.").await?;
            }
        }
        if router_fault.is_some() {
            self.revive_router().await?;
        }
        self.drop_stale_drafts().await?;
        self.inspect_rooms(remedies).await
    }

    async fn drop_stale_drafts(&self) -> Result<(), Problem> {
        let before = majlis_store::now() - DRAFT_DAYS * 86_400_000;
        for JobRecord { job, .. } in self.on.store.open_jobs().await? {
            if job.state == JobState::Offered && job.ended.is_some_and(|ended| ended < before) {
                self.on.stop_job(&job.id, Stopper::User).await?;
                self.rooms.sweep_copies().await;
            }
        }
        Ok(())
    }

    async fn revive_router(&self) -> Result<(), Problem> {
        let unfinished =
            self.last_report(&RoomId::router()).await?.filter(|(_, report)| report.reason != StopReason::Answered);
        self.state().router_fault = None;
        if let Some((_, report)) = unfinished
            && let Err(problem) = self.rooms.resume(&report.run).await
        {
            self.state().router_fault = Some(problem).filter(|problem| *problem != Problem::StillRunning);
        }
        self.on.stir();
        Ok(())
    }

    async fn inspect_rooms(&self, remedies: &mut HashMap<RoomId, Remedies>) -> Result<(), Problem> {
        let settings = self.on.settings().always_on.clone();
        let [stall, long] =
            [settings.stall_seconds, settings.long_job_seconds].map(|seconds| Duration::from_secs(seconds.into()));
        let asking: Vec<_> = self.on.bus.questions().into_iter().map(|question| question.room).collect();
        let (mut stalled, mut long_running) = (Vec::new(), Vec::new());
        for (room, signs) in self.state().running.iter_mut().filter(|(room, _)| !asking.contains(room)) {
            if signs.is_thinking && signs.last.elapsed() >= stall {
                signs.last = Instant::now();
                stalled.push(room.clone());
            } else if signs.judged.elapsed() >= long && room.purpose() != Purpose::Router {
                signs.judged = Instant::now();
                long_running.push(room.clone());
            }
        }
        for room in stalled {
            self.restart(&room, &mut remedies.entry(room.clone()).or_default().restarts).await?;
        }
        for room in long_running {
            self.judge(&room, &mut remedies.entry(room.clone()).or_default().nudges).await?;
        }
        Ok(())
    }

    /// It was waiting for its model, so no step is cut off.
    async fn restart(&self, room: &RoomId, restarts: &mut u32) -> Result<(), Problem> {
        *restarts += 1;
        let (subject, stuck) = match room.purpose() {
            Purpose::Router => {
                self.on.bus.stop(room).await;
                self.revive_router().await?;
                ("", NoticeKind::RouterStuck)
            }
            _ => {
                self.on.stop_job(room, Stopper::Watchdog).await?;
                (room.0.as_str(), NoticeKind::JobStuck)
            }
        };
        let kind = if *restarts == OWN_TRIES + 1 { stuck } else { NoticeKind::Mended };
        self.on.notify(kind, subject, &format!("Its model had stalled, so it was restarted ({restarts} so far).")).await
    }

    async fn judge(&self, room: &RoomId, nudges: &mut u32) -> Result<(), Problem> {
        let job = self.on.record_of(room).await?.job;
        if job.is_draft {
            return Ok(());
        }
        let question = format!(
            "It is {}.\n{}",
            crate::local_time(majlis_store::now(), "%a %Y-%m-%d %H:%M"),
            self.on.recall_job(&job).await?
        );
        // If the model fails, so will the job, which says so itself.
        let Ok((answer, usage)) = self.rooms.judge(include_str!("../prompts/progress.md"), &question).await else {
            return Ok(());
        };
        if let Some((source, usage)) = job.source.zip(usage) {
            self.charge_source(&source, usage.input.saturating_add(usage.output)).await?;
        }
        let Some(Opinion { verdict, words }) =
            json_in::<Opinion>(&answer).filter(|opinion| opinion.verdict != Verdict::Progressing)
        else {
            *nudges = 0;
            return Ok(());
        };
        *nudges += 1;
        if !self.on.bus.running_rooms().contains(room) {
            Ok(())
        } else if verdict == Verdict::Nudge && *nudges <= OWN_TRIES {
            self.nudge(room, &words).await?;
            self.on.notify(NoticeKind::Mended, &room.0, &format!("Nudged: {words}")).await
        } else {
            self.on.notify(NoticeKind::JobStuck, &room.0, &words).await
        }
    }
}
