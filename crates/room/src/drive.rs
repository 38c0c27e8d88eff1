//! Seats whoever is called, and ends the run once all are idle and its result is checked.

use std::sync::Arc;

use majlis_engine::{Checker, Ending, Journal, Signal};
use majlis_protocol::*;
use tokio::task::JoinSet;

use crate::run::Run;
use crate::seat::Seat;
use crate::{Crew, Part};

/// How often a failed format check goes back to the model.
const MOST_MENDS: u32 = 2;

impl Run {
    pub async fn drive(self: &Arc<Self>, crew: Arc<dyn Crew>) {
        let (mut turns, mut failures) = (JoinSet::new(), Vec::<(Member, Ending)>::new());
        let (checker, mut verdict, mut mends_left) = (crew.checker(), None, MOST_MENDS);
        loop {
            // With the writer held, no message can slip in between this look and the report.
            let mut writer = self.writer.lock().await;
            let called = std::mem::take(&mut self.state().called);
            for member in called.into_iter().filter(|_| !self.stop.is_cancelled()) {
                failures.retain(|(failed, _)| *failed != member);
                verdict = None;
                turns.spawn(speak(Seat::take(self, &writer, member, None, &self.stop), crew.clone()));
            }
            if !turns.is_empty() {
                drop(writer);
                tokio::select! {
                    Some(Ok(turn)) = turns.join_next() => {
                        failures.extend(Some(turn).filter(|(_, ending)| ending.reason != StopReason::Answered));
                    }
                    () = self.call.notified() => {}
                }
                continue;
            }
            let stopped = self.stop.is_cancelled().then(|| StopReason::Cancelled.into());
            let ending = stopped
                .or_else(|| failures.first().map(|(_, ending)| ending.clone()))
                .or(self.state().tally.limit_met.map(Into::into))
                .or(verdict.take());
            if let (None, Some(checker)) = (&ending, &checker) {
                let lead = self.state().tally.lead();
                let seat = Seat::take(self, &writer, lead, None, &self.stop);
                drop(writer);
                verdict =
                    check(&seat, &**checker, &mut mends_left).await.unwrap_or_else(|problem| Some(broken(problem)));
                seat.leave(&*self.writer.lock().await);
                continue;
            }
            if let Err(problem) = self.report(&mut writer, ending.unwrap_or(StopReason::Answered.into())).await {
                self.services.events.emit(Event::RunFailed { room: self.room.clone(), problem });
            }
            return;
        }
    }
}

/// A member's turn in the room itself.
async fn speak(seat: Arc<Seat>, crew: Arc<dyn Crew>) -> (Member, Ending) {
    let speaker = seat.clone();
    let work = async move {
        let part = speaker.member.agent().map(|name| speaker.run.services.agents.find(name)).transpose()?;
        Ok(speaker.agent(crew, part.map(Part::of).unwrap_or_default(), false).await?.work().await)
    };
    let mut ending = contain(work).await;
    seat.stop.cancel();
    let (run, mut writer) = (&seat.run, seat.run.writer.lock().await);
    // Every later message would fail in the same way.
    if let Some(problem @ (Problem::ModelMissing { .. } | Problem::NoTools { .. })) = &ending.problem
        && run.state().ledger.hand_off().is_some_and(|task| task.member == seat.member)
    {
        let left =
            format!("{} could not answer the user. Tell them why, and answer in its place: {problem}", seat.member);
        ending = run
            .return_floor(&mut writer, &Member::System, Some(left))
            .await
            .map_or_else(broken, |()| StopReason::Answered.into());
    }
    seat.leave(&writer);
    drop(writer);
    (seat.member.clone(), ending)
}

/// Runs a member's work as a task of its own, so that even a panic leaves an ending.
pub(crate) async fn contain(work: impl Future<Output = Result<Ending, Problem>> + Send + 'static) -> Ending {
    match tokio::spawn(work).await {
        Ok(Ok(ending)) => ending,
        Ok(Err(problem)) => Ending::model_error(problem),
        Err(panic) => broken(Problem::BadCall { detail: panic.to_string() }),
    }
}

fn broken(problem: Problem) -> Ending {
    Ending { reason: StopReason::Interrupted, problem: Some(problem) }
}

/// Returns nothing if the result goes back to be mended, or the run was stopped.
async fn check(seat: &Arc<Seat>, checker: &dyn Checker, mends_left: &mut u32) -> Result<Option<Ending>, Problem> {
    seat.signal(Signal::Activity(Activity::Checking));
    let cx = seat.context();
    let mut checks = checker.formats(&cx).await;
    cx.background.wait().await;
    if cx.stop.is_cancelled() {
        return Ok(None);
    }
    let goes_back = checks.iter().any(|check| !check.passed) && *mends_left > 0 && seat.limit_reached().is_none();
    if goes_back {
        *mends_left -= 1;
    } else {
        checks.extend(checker.references().await);
    }
    let reason = if checks.iter().all(|check| check.passed) { StopReason::Answered } else { StopReason::CheckFailed };
    seat.run.append(&Member::System, Body::Checked { checks, goes_back }).await?;
    Ok((!goes_back).then(|| reason.into()))
}
