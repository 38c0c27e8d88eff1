//! Brings a run that died to a truthful end.

use std::collections::HashMap;
use std::sync::Arc;

use majlis_engine::{result_of, spill, unfinished_result};
use majlis_protocol::*;

use crate::run::Run;
use crate::seat::Seat;
use crate::{outcome, tasks, tools};

/// What one member had going.
#[derive(Default)]
struct Threads<'a> {
    calls: &'a [ToolCall],
    /// The calls with no result, and whether each had started.
    open: Vec<(&'a ToolCall, bool)>,
    asked: Vec<&'a ConsentRequest>,
    jobs: Vec<(&'a String, &'a ToolCall)>,
    is_damaged: bool,
}

impl Run {
    /// Posts what the run still owes: a truthful result for each open call, and an end for each job and task.
    pub async fn tie_loose_ends(self: &Arc<Self>, messages: &[Message]) -> Result<(), Problem> {
        let writer = &mut *self.writer.lock().await;
        let cx = Seat::new(self, writer, Member::System, None, &self.stop).context();
        let (mut outcomes, mut giving) = (HashMap::new(), Vec::new());
        for message in messages {
            if self.state().ledger.hand_off().is_some() {
                self.follow_floor(writer, message).await?;
            }
            if let Body::Finished(outcome) = &message.body {
                outcomes.insert(outcome.task.clone(), outcome.clone());
            }
        }
        for (member, mut threads) in threads(messages) {
            let calls = threads.open.extract_if(.., |(call, _)| tools::gives_work(&call.tool));
            giving.extend(calls.map(|(call, _)| (member, call)));
            for (author, body) in threads.owed(member, messages) {
                self.post(writer, author, body).await?;
            }
        }
        let is_open = |task: &&Task| task.state == TaskState::Working && task.manner != Manner::HandOff;
        let open: Vec<_> = self.state().ledger.of_run(&self.id).rev().filter(is_open).cloned().collect();
        for task in open {
            let ended = tasks::finish(self, writer, &task, StopReason::Interrupted.into(), false, &cx).await?;
            outcomes.insert(task.id, ended);
        }
        // The ledger knows whether such a call took effect, so none of them is uncertain.
        for (member, call) in giving {
            let task = self.state().ledger.given_by(&self.id, member, &call.id).cloned();
            let output = task.and_then(|task| match task.manner {
                Manner::Background | Manner::HandOff => Some(outcome::started(&task)),
                _ => Some(outcome::as_result(&task, outcomes.get(&task.id)?, &self.state().tally)),
            });
            let result = output.map_or_else(|| unfinished_result(call, false), |output| result_of(call, output));
            let (text, spilled) = spill(result.text, &cx).await?;
            self.post(writer, member, Body::Result(ToolResult { text, spilled, ..result })).await?;
        }
        Ok(())
    }
}

fn threads(messages: &[Message]) -> Vec<(&Member, Threads<'_>)> {
    let (mut all, mut places) = (Vec::<(&Member, Threads)>::new(), HashMap::new());
    for Message { author, body, .. } in messages {
        let place = *places.entry(author).or_insert_with(|| {
            all.push((author, Threads::default()));
            all.len() - 1
        });
        let threads = &mut all[place].1;
        match body {
            Body::Reply(reply) => {
                (threads.calls, threads.is_damaged) = (&reply.calls, false);
                threads.open = reply.calls.iter().map(|call| (call, false)).collect();
            }
            // After a resume, a call that has had a result may be started again.
            Body::Started { call } => threads.reopen(call, true),
            Body::Assigned(work) => threads.reopen(&work.call, false),
            Body::Continued { task } => {
                let given = messages.iter().find_map(|message| match &message.body {
                    Body::Assigned(work) if work.task == *task && work.manner != Manner::Background => {
                        Some((*places.get(&message.author)?, &work.call))
                    }
                    _ => None,
                });
                given.into_iter().for_each(|(giver, call)| all[giver].1.reopen(call, false));
            }
            Body::Asked(request) => threads.asked.push(request),
            Body::Decided { request, .. } => {
                all.iter_mut().for_each(|(_, threads)| threads.asked.retain(|asked| asked.id != *request));
            }
            Body::Result(result) => {
                let call = threads.open.extract_if(.., |(open, _)| open.id == result.call).next();
                if let (Some(Detail::Job { job }), Some((call, _))) = (&result.detail, call) {
                    threads.jobs.push((job, call));
                }
            }
            // It may have been the record of anybody's start.
            Body::Damaged => all.iter_mut().for_each(|(_, threads)| threads.is_damaged = true),
            _ => {}
        }
    }
    all
}

impl Threads<'_> {
    fn reopen(&mut self, id: &str, has_started: bool) {
        self.open.retain(|(call, _)| call.id != id);
        self.open.splice(..0, self.calls.iter().filter(|call| call.id == id).map(|call| (call, has_started)));
    }

    fn owed<'a>(&self, member: &'a Member, messages: &[Message]) -> Vec<(&'a Member, Body)> {
        // A call that was still waiting for consent had done nothing.
        let was_asking = self.asked.iter().any(|request| request.category != Category::RunsLater);
        let results = self.open.iter().map(|(call, started)| {
            (member, Body::Result(unfinished_result(call, (*started && !was_asking) || self.is_damaged)))
        });
        let lapsed = self.asked.iter().map(|ConsentRequest { id, category, .. }| {
            (
                &Member::System,
                Body::Decided { request: id.clone(), category: *category, decision: Decision::Unanswered },
            )
        });
        let has_ended = |job: &str| {
            messages.iter().any(|message| matches!(&message.body, Body::JobEnded(ended) if ended.job == job))
        };
        let ends = self.jobs.iter().filter(|(job, _)| !has_ended(job)).map(|(job, call)| {
            let ended = JobEnded {
                job: (*job).clone(),
                command: call.argument("command").unwrap_or_default(),
                exit_code: None,
                state: OperationState::Uncertain,
                text: format!("{job} was cut off when Majlis closed. It may have had effects."),
            };
            (member, Body::JobEnded(ended))
        });
        // The results come first, so that a second crash here still finds the request waiting.
        results.chain(lapsed).chain(ends).collect()
    }
}
