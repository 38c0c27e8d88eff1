//! Follows the rooms' events: keeps the budgets, and the signs of life.

use std::convert::Infallible;

use majlis_protocol::*;
use majlis_room::Subscription;
use majlis_store::{JobRecord, Lease, Stopper};
use tokio::sync::oneshot;
use tokio::time::{Instant, MissedTickBehavior};

use super::intake::budget_of;
use super::{PAUSE, Service, Signs, pause};

fn every(period: std::time::Duration) -> tokio::time::Interval {
    let mut interval = tokio::time::interval(period);
    interval.set_missed_tick_behavior(MissedTickBehavior::Delay);
    interval
}

impl Service {
    /// What was cut off goes on before anything new is posted, or it could not be resumed.
    pub(super) async fn follow(
        &self,
        mut events: Subscription,
        mut owner: Option<Lease>,
        recovered: oneshot::Sender<()>,
    ) -> Infallible {
        let (mut recovered, mut must_recover, mut bids) = (Some(recovered), owner.is_some(), every(PAUSE / 2));
        loop {
            if std::mem::take(&mut must_recover) {
                while let Err(problem) = self.recover().await {
                    pause(problem).await;
                }
                self.state().leads = true;
                self.on.stir();
            }
            recovered.take().map(|recovered| recovered.send(()));
            tokio::select! {
                Some(Envelope { event, .. }) = events.recv() => {
                    while let Err(problem) = self.note(&event).await {
                        pause(problem).await;
                    }
                }
                _ = bids.tick(), if owner.is_none() => {
                    owner = self.on.try_to_own().await.ok().flatten();
                    must_recover = owner.is_some();
                }
                () = self.on.leavings.notified() => must_recover = owner.is_some(),
            }
        }
    }

    /// For a job that the user has resumed in a process that does not serve.
    pub(super) async fn accompany(&self, mut events: Subscription) {
        let mut checks = every(PAUSE);
        loop {
            let is_busy = !self.state().running.is_empty();
            let outcome = tokio::select! {
                envelope = events.recv() => match envelope {
                    Some(Envelope { event, .. }) if !self.on.is_served_here() => self.note(&event).await,
                    Some(_) => Ok(()),
                    None => return,
                },
                _ = checks.tick(), if is_busy => self.carry_out_stops().await,
            };
            if let Err(problem) = outcome {
                pause(problem).await;
            }
        }
    }

    async fn note(&self, event: &Event) -> Result<(), Problem> {
        let room = match event {
            Event::Message { message } => &message.room,
            Event::Room { room } => &room.id,
            Event::Step { room, .. }
            | Event::Delta { room, .. }
            | Event::Activity { room, .. }
            | Event::Spent { room, .. } => room,
            Event::RunFailed { room, .. } => room,
            Event::Refresh => return self.conclude_outside_runs().await,
            _ => return Ok(()),
        };
        let purpose = room.purpose();
        if matches!(purpose, Purpose::Ordinary | Purpose::Watchdog) {
            return Ok(());
        }
        self.note_sign(room, event);
        match (event, purpose) {
            (Event::Room { room: Room { running: true, .. } }, Purpose::Job(number))
                if self.on.bus.running_rooms().contains(room) =>
            {
                self.on.store.note_job_running(number).await.map(|()| self.on.changed())
            }
            (Event::Spent { usage, .. }, _) => self.charge(room, usage).await,
            (Event::RunFailed { problem: Problem::BadDatabase { .. }, .. }, Purpose::Job(number)) => {
                self.on.bus.stop(room).await;
                self.take_up(self.on.store.job(number).await?).await
            }
            (Event::RunFailed { problem, .. }, Purpose::Router) => {
                let mut state = self.state();
                (state.router_fault, state.is_sifting) = (Some(problem.clone()), false);
                Ok(())
            }
            (Event::RunFailed { problem, .. }, Purpose::Job(number)) => {
                self.fail(self.on.store.job(number).await?, problem.clone()).await
            }
            (Event::Message { message }, _) => match (&message.body, purpose) {
                (Body::Report(report), Purpose::Router) => self.router_ended(report).await,
                // It may have gone on since.
                (Body::Report(RunReport { reason: StopReason::Interrupted, .. }), Purpose::Job(number)) => {
                    self.take_up(self.on.store.job(number).await?).await
                }
                (Body::Report(report), _) => self.conclude(message.seq, report).await,
                (Body::Asked(request), _) => {
                    self.on.notify(NoticeKind::NeedsYou, &room.0, &request.subject).await.map(|()| self.on.changed())
                }
                (Body::Decided { .. }, _) => {
                    self.on.changed();
                    Ok(())
                }
                (Body::Reply(Reply { text, calls, .. }), Purpose::Router)
                    if calls.is_empty() && !text.trim().is_empty() =>
                {
                    self.on.notify(NoticeKind::Said, "", text).await
                }
                _ => Ok(()),
            },
            _ => Ok(()),
        }
    }

    fn note_sign(&self, room: &RoomId, event: &Event) {
        let (now, state) = (Instant::now(), &mut *self.state());
        match event {
            Event::Room { room: Room { running: true, .. } } => {
                state.running.entry(room.clone()).or_insert(Signs {
                    last: now,
                    is_thinking: false,
                    context: 0,
                    tokens: 0,
                    judged: now,
                });
                self.on.stir();
            }
            Event::Message { message } if matches!(message.body, Body::Report(_)) => drop(state.running.remove(room)),
            Event::RunFailed { .. } => drop(state.running.remove(room)),
            Event::Step { heard, .. } if room.purpose() == Purpose::Router => {
                let count = state.unheard.iter().take_while(|(seq, _)| seq <= heard).count();
                if count > 0 {
                    state.payers = state.unheard.drain(..count).filter_map(|(_, payer)| payer).collect();
                }
                state.heard = *heard;
                self.on.stir();
            }
            _ => {}
        }
        if let Some(signs) = state.running.get_mut(room) {
            match event {
                Event::Step { context, .. } => {
                    (signs.last, signs.is_thinking, signs.context) = (now, true, context.used)
                }
                Event::Activity { activity, .. } => {
                    (signs.last, signs.is_thinking) = (now, *activity == Activity::Thinking)
                }
                Event::Delta { .. } => signs.last = now,
                _ => {}
            }
        }
    }

    /// A request of the router's is shared among the triggers that it answered.
    async fn charge(&self, room: &RoomId, usage: &Usage) -> Result<(), Problem> {
        let (tokens, so_far, mut payers) = {
            let state = &mut *self.state();
            let Some(signs) = state.running.get_mut(room) else { return Ok(()) };
            let tokens = if usage.input > 0 { usage.input.saturating_add(usage.output) } else { signs.context };
            signs.tokens = signs.tokens.saturating_add(tokens);
            (tokens, signs.tokens, state.payers.clone())
        };
        if let Purpose::Job(number) = room.purpose() {
            let job = self.on.store.job(number).await?.job;
            if job.is_draft && so_far >= self.on.settings().always_on.draft_tokens {
                self.on.stop_job(room, Stopper::Budget).await?;
            }
            payers = Vec::from_iter(job.source);
        }
        payers.sort();
        for of_source in payers.chunk_by(|a, b| a == b) {
            self.charge_source(&of_source[0], tokens / payers.len() as u64 * of_source.len() as u64).await?;
        }
        Ok(())
    }

    pub(super) async fn charge_source(&self, name: &str, tokens: u64) -> Result<(), Problem> {
        let tokens = u32::try_from(tokens).unwrap_or(u32::MAX);
        let (used, budget) = (self.on.store.charge_source(name, tokens).await?, budget_of(name, &self.on.settings()));
        if used < budget {
            return Ok(());
        } else if used - u64::from(tokens) < budget {
            self.on
                .notify(NoticeKind::OverBudget, name, &format!("It has used {used} of its {budget} tokens for today."))
                .await?;
        }
        for JobRecord { job, .. } in self.on.store.open_jobs().await? {
            if job.source.as_deref() == Some(name) && job.state == JobState::Running {
                self.on.stop_job(&job.id, Stopper::Budget).await?;
            }
        }
        Ok(())
    }

    async fn router_ended(&self, report: &RunReport) -> Result<(), Problem> {
        let has_failed = matches!(report.reason, StopReason::ModelError | StopReason::Interrupted);
        {
            let mut state = self.state();
            state.router_fault = report.problem.clone().filter(|_| has_failed);
            state.payers.clear();
            state.is_sifting = false;
            if report.reason != StopReason::Answered {
                // The next request holds them, and must not be kept from being made.
                state.unheard.pop_back();
            }
        }
        self.on.changed();
        match report.reason {
            StopReason::ModelError => self.sift(report).await,
            StopReason::StepLimit => self.nudge(&RoomId::router(), "Go on with whatever you have not answered.").await,
            StopReason::Repeat => {
                self.on.notify(NoticeKind::RouterStuck, "", "It kept making the same calls, and was stopped.").await
            }
            _ => Ok(()),
        }
    }
}
