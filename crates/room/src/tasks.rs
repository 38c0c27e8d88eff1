//! Giving work to another member, and seeing it through to an outcome.

use std::pin::Pin;
use std::sync::Arc;

use majlis_engine::{CallContext, Ending, Job, ToolOutput, spill};
use majlis_protocol::*;
use tokio_util::sync::CancellationToken;

use crate::drive::contain;
use crate::run::{Run, Writer};
use crate::seat::Seat;
use crate::{Crew, Part, outcome, slices};

/// A worker this far below the room's own members does its task itself.
pub(crate) const DEEPEST: u32 = 3;
const MOST_TASKS: usize = 500;

/// A member, as one who may give work.
pub(crate) struct Giver {
    pub seat: Arc<Seat>,
    pub crew: Arc<dyn Crew>,
    pub part: Part,
}

/// A task that is on the bus, and the seat of the member who has it.
struct Given {
    task: Task,
    seat: Arc<Seat>,
    part: Part,
    /// Its slice holds nothing but this task.
    is_new: bool,
}

/// What the giver's model is to be told of why no work was given.
pub(crate) type Refusal = Box<dyn std::error::Error + Send + Sync>;

impl Giver {
    pub async fn give(
        &self,
        manner: Manner,
        agent: Option<&str>,
        brief: String,
        cx: &CallContext,
    ) -> Result<ToolOutput, Refusal> {
        let run = &self.seat.run;
        if self.part.depth >= DEEPEST {
            return Err(format!(
                "workers may go only {DEEPEST} levels deep, and you are at that limit. Do it yourself."
            )
            .into());
        } else if brief.trim().is_empty() {
            return Err("`task` is empty. Say what is to be done, with all that is needed to do it.".into());
        }
        let part = self.part.below(agent.map(|name| run.services.agents.find(name)).transpose()?);
        let mut writer = run.writer.lock().await;
        let earlier = run.state().ledger.given_by(&run.id, &self.seat.member, &cx.call).cloned();
        let given = match earlier.filter(|task| can_continue(run, task)) {
            Some(task) => self.reopen(&mut writer, task, part, cx).await?,
            None => self.assign(&mut writer, manner, part, brief, cx).await?,
        };
        drop(writer);
        if manner == Manner::Background {
            let output = outcome::started(&given.task);
            self.in_background(given, cx);
            return Ok(output);
        }
        self.seat.give_up_place();
        let task = given.task.clone();
        let ended = carry_out(given, self.crew.clone(), cx.clone()).await?;
        Ok(outcome::as_result(&task, &ended, &run.state().tally))
    }

    /// After a resume, sets going again the background tasks that were cut, if the member has not yet been told so.
    pub async fn continue_background(&self, cx: &CallContext) -> Result<(), Problem> {
        let (run, member) = (&self.seat.run, &self.seat.member);
        let mut writer = run.writer.lock().await;
        let unheard: Vec<_> = {
            let state = run.state();
            let heard = state.tally.trail(member).map_or(0, |trail| trail.heard);
            let own = state.ledger.of_run(&run.id).filter(|task| task.giver == *member && task.seq > heard);
            own.filter(|task| {
                task.manner == Manner::Background && task.parent == self.seat.task && task.seq < state.tally.resumed
            })
            .cloned()
            .collect()
        };
        for task in unheard.into_iter().filter(|task| can_continue(run, task)) {
            // If its agent is gone, the outcome that says that it was cut still holds.
            if let Ok(agent) = task.member.agent().map(|name| run.services.agents.find(name)).transpose() {
                self.in_background(self.reopen(&mut writer, task, self.part.below(agent), cx).await?, cx);
            }
        }
        Ok(())
    }

    async fn assign(
        &self,
        writer: &mut Writer,
        manner: Manner,
        part: Part,
        brief: String,
        cx: &CallContext,
    ) -> Result<Given, Refusal> {
        let (run, id) = (&self.seat.run, self.seat.run.state().ledger.next_id());
        if run.state().ledger.of_run(&run.id).count() >= MOST_TASKS {
            return Err(
                format!("this run has had {MOST_TASKS} tasks, which is the limit. Do the rest yourself.").into()
            );
        }
        let agent = part.agent.as_ref().map(|agent| agent.name.clone());
        // An agent that is busy lends its instructions to a worker, so that dispatches never wait for each other.
        let itself = agent.clone().filter(|_| manner == Manner::Dispatch).map(Member::Agent).filter(|itself| {
            let state = run.state();
            state.is_free(itself) && state.ledger.floor() != *itself
        });
        let is_new = itself.is_none();
        let member = itself.unwrap_or(Member::Worker { task: id.clone(), agent });
        let call = cx.call.clone();
        let work =
            Assignment { task: id.clone(), member: member.clone(), manner, brief, call, then: None, request: None };
        let (task, seat) = seat_for(run, writer, member, &id, cx, &self.seat.member, Body::Assigned(work)).await?;
        Ok(Given { task, seat, part, is_new })
    }

    async fn reopen(&self, writer: &mut Writer, task: Task, part: Part, cx: &CallContext) -> Result<Given, Problem> {
        let (Task { id, member, .. }, run) = (task, &self.seat.run);
        let body = Body::Continued { task: id.clone() };
        let (task, seat) = seat_for(run, writer, member.clone(), &id, cx, &member, body).await?;
        Ok(Given { task, seat, part, is_new: false })
    }

    fn in_background(&self, given: Given, cx: &CallContext) {
        let job = Job { stop: given.seat.stop.clone(), ended: CancellationToken::new(), is_worker: true };
        cx.jobs.add(&given.task.id, job.clone());
        let work = carry_out(given, self.crew.clone(), cx.clone());
        cx.background.spawn(async move {
            let _ends = job.ended.drop_guard();
            work.await
        });
    }
}

/// It has nothing to do with the task, and may be over by the time of a resume.
fn is_outage(problem: &Problem) -> bool {
    use Problem::{KeyRefused, ModelBusy, NoBalance, QuotaSpent, RateLimited, Unreachable};
    matches!(
        problem,
        KeyRefused { .. }
            | NoBalance { .. }
            | QuotaSpent { .. }
            | RateLimited { .. }
            | Unreachable { .. }
            | ModelBusy { .. }
    )
}

/// Its member has done nothing else since it was cut.
fn can_continue(run: &Run, task: &Task) -> bool {
    let state = run.state();
    let last_task = state.tally.trail(&task.member).and_then(|trail| trail.task.as_ref());
    task.state == TaskState::Cut && last_task == Some(&task.id) && state.is_free(&task.member)
}

/// Seats the member first, so that the message that sets it to work comes to its inbox.
async fn seat_for(
    run: &Arc<Run>,
    writer: &mut Writer,
    member: Member,
    id: &TaskId,
    cx: &CallContext,
    author: &Member,
    body: Body,
) -> Result<(Task, Arc<Seat>), Problem> {
    let seat = Seat::take(run, writer, member, Some(id.clone()), &cx.stop);
    run.post(writer, author, body).await.inspect_err(|_| seat.leave(writer))?;
    let task = run.state().ledger.find(id).cloned();
    Ok((task.ok_or(Problem::RunMissing)?, seat))
}

/// Boxed, since a worker's own workers come through here too. `cx` is the giver's.
fn carry_out(
    Given { task, seat, part, is_new }: Given,
    crew: Arc<dyn Crew>,
    cx: CallContext,
) -> Pin<Box<dyn Future<Output = Result<Outcome, Problem>> + Send>> {
    Box::pin(async move {
        let (worker, run) = (seat.clone(), &seat.run);
        let (parking, mut parked) = tokio::sync::oneshot::channel();
        // Before it is a task of its own, so that those given in one reply queue in their order.
        let has_place = seat.stop.run_until_cancelled(seat.wait_for_place()).await.is_some();
        let ending = contain(async move {
            if !has_place {
                return Ok(StopReason::Cancelled.into());
            }
            let mut agent = worker.agent(crew, part, is_new).await?;
            loop {
                let ending = agent.work().await;
                // The user's word must reach it or find it gone, so the writer stays held until the outcome is posted.
                let writer = worker.run.writer.clone().lock_owned().await;
                if ending.reason != StopReason::Answered || !agent.is_called() {
                    let _ = parking.send(writer);
                    return Ok(ending);
                }
            }
        })
        .await;
        let mut writer = match parked.try_recv() {
            Ok(writer) => writer,
            Err(_) => run.writer.clone().lock_owned().await,
        };
        let was_stopped = seat.stop.is_cancelled() && !cx.stop.is_cancelled();
        seat.stop.cancel();
        let posted = finish(run, &mut writer, &task, ending, was_stopped, &cx).await;
        seat.leave(&writer);
        posted
    })
}

/// Stores how a task ended.
pub(crate) async fn finish(
    run: &Run,
    writer: &mut Writer,
    task: &Task,
    Ending { reason, problem }: Ending,
    was_stopped: bool,
    cx: &CallContext,
) -> Result<Outcome, Problem> {
    let state = match reason {
        StopReason::Answered => TaskState::Done,
        _ if was_stopped => TaskState::Stopped,
        _ if problem.as_ref().is_some_and(is_outage) => TaskState::Cut,
        StopReason::ModelError | StopReason::Unsupported | StopReason::Repeat => TaskState::Failed,
        _ => TaskState::Cut,
    };
    let (answer, has_passed) = run.state().tally.trail(&task.member).map_or_else(Default::default, |trail| {
        let aside = trail.aside.clone().filter(|_| state != TaskState::Done);
        (trail.answers.iter().cloned().chain(aside).collect::<Vec<_>>().join("\n\n"), trail.has_passed)
    });
    let mut ended = Outcome { task: task.id.clone(), state, reason, problem, answer, told: None };
    if !slices::told_of(task).is_empty() {
        let text = outcome::in_words(task, &ended, &run.state().tally);
        let (text, _) = spill(text, cx).await?;
        let is_silent = has_passed && ended.answer.is_empty();
        let wakes = Some(task.giver.clone()).filter(|_| task.manner == Manner::Background && !is_silent);
        ended.told = Some(Telling { text, wakes });
    }
    run.post(writer, &task.member, Body::Finished(ended.clone())).await.map(|()| ended)
}
