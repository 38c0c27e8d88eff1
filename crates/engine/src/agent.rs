use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::Arc;

use majlis_protocol::{Activity, Body, ContextUse, Member, Outcome, Problem, Reply, RunId, StopReason, ToolCall};

use crate::batch::Toolbox;
use crate::compaction::{self, Plan};
use crate::context::{Context, Dateline};
use crate::repeats::{Repeats, Verdict};
use crate::{
    CallContext, Completion, Conversation, Image, Model, ModelError, Progress, Signal, Tool, ToolSource, tokens,
};

/// Compactions in a row with no new step between them, after which the run pauses.
const MOST_IDLE_COMPACTIONS: u32 = 3;
const RESULT_TOKENS: std::ops::RangeInclusive<u64> = 400..=16_000;

/// What an agent is made of.
pub struct Setup {
    pub model: Arc<dyn Model>,
    /// For titles and summaries.
    pub side_model: Arc<dyn Model>,
    pub system: String,
    pub tools: Vec<Arc<dyn Tool>>,
    /// These come after the others. A change in them begins a new prefix.
    pub changing_tools: Option<Arc<dyn ToolSource>>,
    pub dateline: Dateline,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Ending {
    pub reason: StopReason,
    pub problem: Option<Problem>,
}

impl From<StopReason> for Ending {
    fn from(reason: StopReason) -> Self {
        Self { reason, problem: None }
    }
}

impl Ending {
    pub fn model_error(problem: Problem) -> Self {
        Self { reason: StopReason::ModelError, problem: Some(problem) }
    }
}

/// `Err` is a journal that could not be written, after which nothing more may happen.
type Flow = Result<ControlFlow<Ending>, Problem>;

/// One member's loop. It reads its slice of the room from its journal's unread messages, and works if one calls it.
pub struct Agent {
    model: Arc<dyn Model>,
    side_model: Arc<dyn Model>,
    system: String,
    toolbox: Toolbox,
    cx: CallContext,
    context: Context,
    /// The conversation, the prefix that it was opened for, and how many entries it holds.
    wire: Option<(Box<dyn Conversation>, u32, usize)>,
    window: u64,
    /// What refusals have shown the window to be at most.
    ceiling: u64,
    repeats: Repeats,
    /// The provider refused the last request as too long.
    overflowed: bool,
    /// Compactions since the last new step, and the count of distinct steps at the last of them.
    idle_compactions: (u32, usize),
    answered: bool,
    /// It has been given something to do, rather than only told of something.
    was_asked: bool,
    /// Pictures that are being left out on trial.
    suspicions: Vec<Body>,
}

impl Agent {
    pub fn new(setup: Setup, member: Member, run: RunId, cx: CallContext) -> Self {
        let toolbox = Toolbox::new(setup.tools, setup.changing_tools);
        let overhead = tokens::estimate(&setup.system) + toolbox.tokens();
        Self {
            model: setup.model,
            side_model: setup.side_model,
            system: setup.system,
            toolbox,
            cx,
            context: Context::new(member, run, setup.dateline, overhead),
            wire: None,
            window: 0,
            ceiling: u64::MAX,
            repeats: Repeats::default(),
            overflowed: false,
            idle_compactions: (0, 0),
            answered: true,
            was_asked: false,
            suspicions: Vec::new(),
        }
    }

    /// Works until the model has answered and its background work has ended, or something stops it.
    /// After an answer it may be called again, for a message that came just too late.
    pub async fn work(&mut self) -> Ending {
        let ending = loop {
            match self.advance().await {
                Ok(Continue(())) => {}
                Ok(Break(ending)) if self.outlast_workers(ending.reason).await => {}
                Ok(Break(ending)) => break ending,
                Err(problem) => break Ending { reason: StopReason::Interrupted, problem: Some(problem) },
            }
        };
        if ending.reason != StopReason::Answered {
            self.cx.stop.cancel();
            self.cx.background.wait().await;
        }
        ending
    }

    /// Whether a message has come that the model must answer.
    pub fn is_called(&mut self) -> bool {
        for message in self.cx.journal.unread() {
            self.context.apply(&message);
            match &message.body {
                Body::Said(said) if said.arrival.is_some() => self.repeats.forgive(),
                Body::JobEnded(job) => self.repeats.observe_job(&job.job, &job.text),
                Body::Finished(Outcome { task, told: Some(told), .. }) => self.repeats.observe_job(task, &told.text),
                _ => {}
            }
        }
        self.context.is_called() && self.cx.journal.may_speak()
    }

    async fn advance(&mut self) -> Flow {
        let Some(window) = self.cx.stop.run_until_cancelled(self.model.window()).await else {
            return Ok(Break(StopReason::Cancelled.into()));
        };
        self.window = window.min(self.ceiling);
        // Looked at before the messages, since a job posts its result and only then ends.
        let jobs_ended = self.cx.background.is_empty();
        let is_called = self.is_called();
        if std::mem::take(&mut self.context.is_resuming) {
            (self.answered, self.was_asked) = (self.context.ends_in_answer(), true);
            return self.run_calls(&self.context.unrun_calls()).await;
        }
        if (self.answered || self.context.has_handed_off) && !is_called {
            return Ok(if jobs_ended { Break(StopReason::Answered.into()) } else { self.await_jobs().await });
        }
        let claim = self.cx.stop.run_until_cancelled(self.cx.journal.claim_step()).await;
        if let Err(reason) = claim.unwrap_or(Err(StopReason::Cancelled)) {
            return Ok(Break(reason.into()));
        }
        self.answered = false;
        if self.toolbox.refresh() {
            self.wire = None;
            self.context.meter.change_overhead(tokens::estimate(&self.system) + self.toolbox.tokens());
        }
        self.hear_all();
        if self.overflowed || compaction::is_due(self.context.meter.used(), self.window) {
            let flow = self.compact().await?;
            if flow.is_break() || self.cx.journal.limit_reached().is_some() {
                return Ok(flow);
            }
            self.hear_all();
        }
        self.step().await
    }

    fn hear_all(&mut self) {
        self.is_called();
        if self.context.hear(self.context.last_seq) {
            self.was_asked = true;
            self.repeats.forgive();
        }
    }

    /// A limit stops background workers by itself, and one member's failed request is no reason to cut them off.
    /// Says whether the member has been called meanwhile, and is to try its model again.
    async fn outlast_workers(&mut self, reason: StopReason) -> bool {
        while matches!(reason, StopReason::StepLimit | StopReason::Budget | StopReason::ModelError)
            && let Some(worker) = self.cx.jobs.running().into_values().find(|job| job.is_worker)
        {
            self.cx.journal.signal(Signal::Activity(Activity::WaitingForJobs));
            worker.ended.run_until_cancelled(self.cx.journal.arrival()).await;
            if reason == StopReason::ModelError && self.is_called() {
                return true;
            }
        }
        false
    }

    async fn await_jobs(&self) -> ControlFlow<Ending> {
        self.cx.journal.signal(Signal::Activity(Activity::WaitingForJobs));
        tokio::select! {
            () = self.cx.journal.arrival() => {}
            () = self.cx.background.wait() => {}
            () = self.cx.stop.cancelled() => {}
        }
        Continue(())
    }

    async fn compact(&mut self) -> Flow {
        let forced = std::mem::take(&mut self.overflowed);
        let too_small = Break(Ending::model_error(Problem::WindowTooSmall { window: self.window }));
        let Some(plan) = Plan::new(&self.context, self.window, forced) else {
            return Ok(if forced { too_small } else { Continue(()) });
        };
        let (count, distinct) = self.idle_compactions;
        let count = if distinct == self.repeats.distinct() { count + 1 } else { 1 };
        if count > MOST_IDLE_COMPACTIONS {
            return Ok(too_small);
        }
        self.idle_compactions = (count, self.repeats.distinct());
        self.cx.journal.signal(Signal::Activity(Activity::Compacting));
        let Some(compaction) =
            self.cx.stop.run_until_cancelled(plan.carry_out(&*self.side_model, &*self.cx.journal)).await
        else {
            return Ok(Break(StopReason::Cancelled.into()));
        };
        self.cx.journal.append(Body::Compacted(compaction?)).await?;
        Ok(Continue(()))
    }

    async fn step(&mut self) -> Flow {
        let mut reply = Reply { heard: self.context.last_seq, ..Reply::default() };
        let context = ContextUse { used: self.context.meter.used(), window: self.window };
        self.cx.journal.signal(Signal::Step { heard: reply.heard, context });
        let ending = match self.request(&mut reply).await? {
            Some(Ok(completion)) => return self.act(reply, completion).await,
            Some(Err(ModelError::Overflow { limit })) if reply.text.is_empty() => {
                self.ceiling = self.ceiling.min(limit.unwrap_or(u64::MAX)).min(context.used / 10 * 9);
                self.overflowed = true;
                return Ok(Continue(()));
            }
            Some(Err(ModelError::Overflow { .. })) => {
                Ending::model_error(Problem::WindowTooSmall { window: self.window })
            }
            Some(Err(ModelError::Rejected(_))) if self.withhold_pictures() => return Ok(Continue(())),
            Some(Err(ModelError::Rejected(problem) | ModelError::Failed(problem))) => Ending::model_error(problem),
            None => StopReason::Cancelled.into(),
        };
        if !reply.text.is_empty() || !reply.reasoning.is_empty() {
            self.cx.journal.append(Body::Reply(Reply { cut: true, ..reply })).await?;
        }
        Ok(Break(ending))
    }

    /// Streams a reply's text into `reply`. Returns nothing if it was stopped.
    async fn request(&mut self, reply: &mut Reply) -> Result<Option<Result<Completion, ModelError>>, Problem> {
        let CallContext { journal, stop, .. } = &self.cx;
        let prefix = self.context.prefix;
        self.wire.take_if(|(_, opened_for, _)| *opened_for != prefix);
        let (conversation, _, sent) =
            self.wire.get_or_insert_with(|| (self.model.converse(&self.system, &self.toolbox.specs), prefix, 0));
        for entry in &self.context.entries()[*sent..] {
            let mut images = Vec::new();
            for picture in entry.turn.pictures() {
                images.extend(
                    journal.kept(&picture.blob).await?.map(|bytes| Image { mime: picture.mime.clone(), bytes }),
                );
            }
            conversation.push(entry.turn.clone(), images);
            *sent += 1;
        }
        let mut switches = Vec::new();
        let mut on_progress = |progress: Progress<'_>| {
            journal.signal(match progress {
                Progress::Delta { text, reasoning } => {
                    reply.text += text;
                    reply.reasoning += reasoning;
                    Signal::Delta { text, reasoning }
                }
                Progress::Asking => {
                    reply.reasoning.clear();
                    Signal::Activity(Activity::Thinking)
                }
                Progress::Waiting { seconds, cause } => Signal::Activity(Activity::Retrying { seconds, cause }),
                Progress::Loading => Signal::Activity(Activity::Loading),
                Progress::Switched(switch) => {
                    reply.reasoning.clear();
                    switches.push(switch.clone());
                    Signal::Activity(Activity::Switching { switch })
                }
            });
        };
        let outcome = stop.run_until_cancelled(conversation.reply(None, &mut on_progress)).await;
        for switch in switches {
            journal.append(Body::Switched(switch)).await?;
        }
        Ok(outcome)
    }

    async fn act(&mut self, reply: Reply, Completion { mut calls, spend, replay, truncated }: Completion) -> Flow {
        for refused in std::mem::take(&mut self.suspicions) {
            self.cx.journal.append(refused).await?;
        }
        self.context.make_ids_unique(&mut calls);
        let is_blank = reply.text.trim().is_empty();
        let (model, usage) = (spend.model.clone(), spend.usage);
        self.cx.journal.spend(spend).await?;
        self.cx
            .journal
            .append(Body::Reply(Reply { calls: calls.clone(), model, usage, replay, cut: truncated, ..reply }))
            .await?;
        if self.cx.journal.limit_reached() == Some(StopReason::UsageUnknown) {
            // Each call gets its result, which is that it never started.
            self.cx.stop.cancel();
            return self.run_calls(&calls).await.map(|_| Break(StopReason::UsageUnknown.into()));
        }
        if calls.is_empty() {
            self.answered = true;
            let detail = "it reached the model's output limit".into();
            return Ok(match (truncated, is_blank) {
                (true, _) => Break(Ending::model_error(Problem::ReplyCut { detail })),
                // Saying nothing after finished work is an answer of sorts; doing nothing at all is not.
                (_, true) if self.was_asked && self.repeats.distinct() == 0 => {
                    Break(Ending::model_error(Problem::EmptyReply))
                }
                _ => Continue(()),
            });
        }
        self.run_calls(&calls).await
    }

    async fn run_calls(&mut self, calls: &[ToolCall]) -> Flow {
        if calls.is_empty() {
            return Ok(Continue(()));
        }
        self.cx.journal.signal(Signal::Activity(Activity::Working));
        // A step's results must fit together, or they would be summed up before the model had seen them.
        self.cx.budget = (self.context.meter.unscaled(self.window) / (3 * calls.len() as u64).max(8))
            .clamp(*RESULT_TOKENS.start(), *RESULT_TOKENS.end());
        let (signature, gave_up) = self.toolbox.run(calls, &self.cx).await?;
        if gave_up.is_some() {
            return Ok(Break(Ending { reason: StopReason::Unsupported, problem: gave_up }));
        }
        match self.repeats.observe(signature) {
            Verdict::Fine => {}
            Verdict::Nudge => self.cx.journal.append(Body::Nudge).await?,
            Verdict::Stuck => return Ok(Break(StopReason::Repeat.into())),
        }
        Ok(Continue(()))
    }

    /// One refused picture would otherwise fail every later request of the room. It is only put on
    /// record if the request then passes, since the refusal may have had another cause.
    fn withhold_pictures(&mut self) -> bool {
        let suspects = self.context.suspect_pictures();
        let names =
            suspects.iter().flat_map(|entry| entry.turn.pictures()).map(|picture| picture.name.clone()).collect();
        let messages: Vec<_> = suspects.iter().map(|entry| entry.seq).collect();
        if messages.is_empty() {
            return false;
        }
        self.context.withhold_pictures(&messages);
        self.suspicions.push(Body::PicturesRefused { messages, names });
        true
    }
}
