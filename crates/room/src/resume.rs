//! What can be done with a run that has ended: read its report, go on with it, or take it back.

use std::sync::Arc;

use majlis_engine::unfinished_result;
use majlis_protocol::*;

use crate::run::Run;
use crate::{Bus, Host};

impl Bus {
    /// With no id, the latest run's.
    pub async fn report(&self, run: Option<&RunId>) -> Result<RunReport, Problem> {
        let store = &self.services.store;
        let (run, room, _) = store.find_run(run).await?;
        if store.unreported(&room).await?.as_ref() == Some(&run) {
            let _turn = self.turn(&room).await;
            self.take(&room).await?;
        }
        let reports = store.reports(&room).await?.into_iter().filter(|message| message.run == run);
        let report =
            reports.rev().find_map(|message| if let Body::Report(report) = message.body { Some(report) } else { None });
        report.ok_or(Problem::RunMissing)
    }

    /// With its place in the room. A run that died is first brought to a truthful end.
    pub async fn last_report(&self, room: &RoomId) -> Result<Option<(Seq, RunReport)>, Problem> {
        let _turn = self.turn(room).await;
        let _owner = self.take(room).await?;
        Ok(match self.services.store.last_report(room).await? {
            Some(Message { seq, body: Body::Report(report), .. }) => Some((seq, report)),
            _ => None,
        })
    }

    /// An uncertain operation is never repeated, or passed over, without the user's `settlement`.
    pub async fn resume(
        self: &Arc<Self>,
        id: &RunId,
        terms: Terms,
        settlement: Option<Settlement>,
        host: &impl Host,
    ) -> Result<(), Problem> {
        let (_, room, _) = self.services.store.find_run(Some(id)).await?;
        let _turn = self.turn(&room).await;
        let (record, owner) = self.take(&room).await?;
        let (tally, messages) = self.so_far(&room, id).await?;
        if messages.iter().any(|message| message.run != *id && matches!(message.body, Body::Said(_))) {
            return Err(Problem::RunSuperseded);
        }
        let resumed = Body::Resumed { terms };
        let (terms, is_uncertain) = (tally.terms_after(&resumed), tally.is_uncertain());
        let (calls, jobs) = (tally.uncertain(), tally.uncertain_jobs());
        let run = Run::open(self.services.clone(), room, id.clone(), owner, tally).await?;
        if is_uncertain && settlement.is_none() {
            run.append(&Member::User, resumed).await?;
            return run.close(StopReason::Uncertain.into()).await.map(drop);
        }
        let crew = host.crew(&record, id, &terms, messages.last().map_or(0, |message| message.seq)).await?;
        if let Some(settlement) = settlement {
            for (member, call) in calls {
                run.append(&member, Body::Result(settled(&call, settlement))).await?;
            }
            for (member, job) in jobs {
                run.append(&member, Body::JobEnded(settled_job(&job, settlement))).await?;
            }
        }
        run.append(&Member::User, resumed).await?;
        self.launch(record, run, crew);
        Ok(())
    }

    /// Empties an idle commander's context, and leaves it these notes. The stream keeps everything.
    pub async fn start_afresh(&self, room: &RoomId, run: &RunId, summary: String) -> Result<(), Problem> {
        let _turn = self.turn(room).await;
        let (_, owner) = self.take(room).await?;
        let run = Run::open(self.services.clone(), room.clone(), run.clone(), owner, Default::default()).await?;
        let heard = run.writer.lock().await.last_seq;
        let notes = Compaction { summary, requests: Vec::new(), skills: Vec::new(), keep_from: heard + 1, heard };
        run.append(&Member::Commander, Body::Compacted(notes)).await
    }

    /// Does something to a run's files while nothing runs in its room, and posts what that gives.
    pub async fn while_idle<T>(
        &self,
        room: &RoomId,
        run: &RunId,
        work: impl Future<Output = Result<(T, Option<Body>), Problem>>,
    ) -> Result<T, Problem> {
        let _turn = self.turn(room).await;
        let (_, owner) = self.take(room).await?;
        let (outcome, body) = work.await?;
        if let Some(body) = body {
            let (tally, _) = self.so_far(room, run).await?;
            let run = Run::open(self.services.clone(), room.clone(), run.clone(), owner, tally).await?;
            run.append(&Member::User, body).await?;
        }
        Ok(outcome)
    }
}

fn settled(call: &ToolCall, settlement: Settlement) -> ToolResult {
    let never_started = unfinished_result(call, false);
    let text =
        "It was cut off, and the user has looked and says that it did its work. Its output is lost. Do not repeat it."
            .into();
    match settlement {
        Settlement::Retry => never_started,
        Settlement::Done => ToolResult { state: OperationState::Done, text, detail: None, ..never_started },
    }
}

/// The model has gone on since it began the job, so it is the one to start it again.
fn settled_job(job: &JobEnded, settlement: Settlement) -> JobEnded {
    let (state, word) = match settlement {
        Settlement::Done => (OperationState::Done, "says that it did its work. Do not repeat it"),
        Settlement::Retry => (OperationState::Failed, "asks you to run it again"),
    };
    JobEnded { state, text: format!("The user has looked at what {} left, and {word}.", job.job), ..job.clone() }
}
