//! A run's accounts: they add the messages up to the report, and hold all its members to its limits.

use std::collections::{BTreeMap, HashMap, HashSet};

use majlis_engine::{Ending, tokens};
use majlis_protocol::*;

use crate::chatter::{Chatter, SUBSTANCE};
use crate::tools;
use crate::unanswered::Unanswered;

const SUBJECT_TOKENS: u64 = 60;

/// The operation that began a job or task, and how that ended. Either may be heard of first.
type Detached<End> = (Option<usize>, Option<End>);

#[derive(Default)]
pub(crate) struct Tally {
    terms: Option<Terms>,
    answer: String,
    lead: Option<Member>,
    trails: HashMap<Member, Trail>,
    /// Each with the task that it was a step of.
    operations: Vec<(Operation, Option<TaskId>)>,
    jobs: BTreeMap<String, Detached<(Member, JobEnded)>>,
    tasks: HashMap<TaskId, Detached<TaskState>>,
    checks: Vec<Check>,
    denied: Vec<Category>,
    steps: u32,
    /// The members whose request is on its way.
    claims: HashSet<Member>,
    tokens: u64,
    is_usage_unknown: bool,
    chatter: Chatter,
    /// The skill that a data run has refused to repeat.
    repeated: Option<String>,
    pub unanswered: Unanswered,
    /// Where the run was last resumed.
    pub resumed: Seq,
    /// The limit at which a worker has stopped since.
    pub limit_met: Option<StopReason>,
}

/// Where one member has got to.
#[derive(Default)]
pub(crate) struct Trail {
    pub task: Option<TaskId>,
    /// Its answers in that task. A late message or job gets one more, which does not replace the first.
    pub answers: Vec<String>,
    /// What it has said between steps since the last of them.
    pub aside: Option<String>,
    pub has_passed: bool,
    pub heard: Seq,
    /// The calls of its last reply, and where their operations begin.
    calls: Vec<ToolCall>,
    step_start: usize,
    has_given_work: bool,
}

impl Tally {
    pub fn having_used(usage: Usage) -> Self {
        Self { tokens: usage.input + usage.output, ..Self::default() }
    }

    pub fn note(&mut self, message: &Message) {
        let Message { author, task, body, seq, .. } = message;
        self.unanswered.note(message);
        if matches!(body, Body::Said(_) | Body::Resumed { .. }) {
            (self.terms, self.chatter) = (Some(self.terms_after(body)), Chatter::default());
        }
        match body {
            Body::Said(said) => said.to.iter().for_each(|member| self.call_to_room(member)),
            Body::Resumed { .. } => (self.resumed, self.limit_met, self.repeated) = (*seq, None, None),
            Body::Reply(reply) => self.note_reply(author, task, reply),
            Body::Result(result) => self.note_result(author, task, result),
            Body::Assigned(work) => {
                let giver = self.trails.entry(author.clone()).or_default();
                if task.is_none() && !std::mem::replace(&mut giver.has_given_work, true) {
                    self.chatter.note_round(author, work.manner);
                }
                if work.manner == Manner::HandOff {
                    return self.call_to_room(&work.member);
                }
                self.trails.insert(work.member.clone(), Trail { task: Some(work.task.clone()), ..Trail::default() });
            }
            Body::Finished(outcome) => {
                self.tasks.entry(outcome.task.clone()).or_default().1 = Some(outcome.state);
                if outcome.answer.len() >= SUBSTANCE {
                    self.chatter = Chatter::default();
                }
                if matches!(outcome.reason, StopReason::StepLimit | StopReason::Budget | StopReason::UsageUnknown) {
                    self.limit_met = Some(outcome.reason);
                }
                // Its giver is told what it left uncertain, and only one that was cut can go on.
                if outcome.state != TaskState::Cut {
                    self.trails.remove(author);
                }
            }
            Body::FloorReturned { .. } => self.call_to_room(&Member::Commander),
            Body::JobEnded(ended) => {
                let ended = JobEnded { text: String::new(), ..ended.clone() };
                self.jobs.entry(ended.job.clone()).or_default().1 = Some((author.clone(), ended.clone()));
            }
            Body::Checked { checks, .. } => self.checks.clone_from(checks),
            _ => {}
        }
    }

    pub fn trail(&self, member: &Member) -> Option<&Trail> {
        self.trails.get(member)
    }

    /// The members that have spoken, or were called to, in the room itself.
    pub fn speakers(&self) -> Vec<Member> {
        let in_room = self.trails.iter().filter(|(_, trail)| trail.task.is_none());
        let mut speakers: Vec<_> = in_room.map(|(member, _)| member.clone()).collect();
        speakers.sort_by_key(Member::to_string);
        speakers
    }

    /// Who spoke last in the room itself, and so answers for the result.
    pub fn lead(&self) -> Member {
        self.lead.clone().unwrap_or(Member::Commander)
    }

    pub fn agents_that_worked(&self) -> impl Iterator<Item = Member> {
        let members = self.operations.iter().map(|(operation, _)| operation.member.clone());
        members.filter(|member| matches!(member, Member::Agent(_)))
    }

    pub fn operations_in(&self, task: &str) -> Vec<&Operation> {
        let steps = self.operations.iter().filter(|(_, of)| of.as_deref() == Some(task));
        steps.map(|(operation, _)| operation).collect()
    }

    /// A prompt is never empty, so a count of none is no count.
    pub fn note_usage(&mut self, usage: Option<Usage>) {
        match usage.filter(|usage| usage.input > 0) {
            Some(usage) => self.tokens = self.tokens.saturating_add(usage.input).saturating_add(usage.output),
            None => self.is_usage_unknown = true,
        }
    }

    /// Only the message that starts a run, and a resume, set its terms.
    pub fn terms_after(&self, body: &Body) -> Terms {
        let mut terms = self.terms.clone();
        match body {
            Body::Said(said) if terms.is_none() => terms = said.terms.clone(),
            Body::Resumed { terms: newer } => terms.get_or_insert_default().amend(newer),
            _ => {}
        }
        terms.unwrap_or_default()
    }

    pub fn limit_reached(&self, member: &Member) -> Option<StopReason> {
        let terms = self.terms.as_ref()?;
        let steps = self.steps + (self.claims.len() - usize::from(self.claims.contains(member))) as u32;
        match terms.budget_tokens {
            _ if self.repeated.is_some() => Some(StopReason::Repeat),
            Some(_) if self.is_usage_unknown => Some(StopReason::UsageUnknown),
            Some(budget) if self.tokens >= budget => Some(StopReason::Budget),
            _ if terms.max_steps.is_some_and(|most| steps >= most) => Some(StopReason::StepLimit),
            _ => (self.chatter.culprit() == Some(member)).then_some(StopReason::Repeat),
        }
    }

    pub fn claim_step(&mut self, member: &Member) -> Result<(), StopReason> {
        self.limit_reached(member).map_or(Ok(()), Err)?;
        self.claims.insert(member.clone());
        Ok(())
    }

    pub fn release_step(&mut self, member: &Member) {
        self.claims.remove(member);
    }

    /// The calls that were cut off, and whose they are.
    pub fn uncertain(&self) -> Vec<(Member, ToolCall)> {
        let call_of = |(index, (operation, _)): (usize, &(Operation, _))| {
            let trail = self.trails.get(&operation.member).filter(|trail| trail.step_start <= index)?;
            let call = trail.calls.iter().find(|call| call.id == operation.call)?;
            (operation.state == OperationState::Uncertain).then(|| (operation.member.clone(), call.clone()))
        };
        self.operations.iter().enumerate().filter_map(call_of).collect()
    }

    pub fn uncertain_jobs(&self) -> Vec<(Member, JobEnded)> {
        let ends = self.jobs.values().filter_map(|(_, ended)| ended.clone());
        ends.filter(|(member, ended)| ended.state == OperationState::Uncertain && self.trails.contains_key(member))
            .collect()
    }

    pub fn is_uncertain(&self) -> bool {
        !self.uncertain().is_empty() || !self.uncertain_jobs().is_empty()
    }

    fn call_to_room(&mut self, member: &Member) {
        self.trails.entry(member.clone()).or_default();
    }

    fn note_reply(&mut self, author: &Member, task: &Option<TaskId>, reply: &Reply) {
        self.steps += 1;
        self.claims.remove(author);
        self.checks.clear();
        let Trail { mut answers, mut aside, .. } =
            self.trails.remove(author).filter(|trail| trail.task == *task).unwrap_or_default();
        match Some(reply.text.clone()).filter(|text| task.is_some() && !text.trim().is_empty()) {
            Some(text) if reply.calls.is_empty() => {
                answers.push(text);
                aside = None;
            }
            text => aside = text.or(aside),
        }
        let trail = Trail {
            task: task.clone(),
            answers,
            aside,
            has_passed: reply.mark == Some(Mark::Pass),
            heard: reply.heard,
            calls: reply.calls.clone(),
            step_start: self.operations.len(),
            has_given_work: false,
        };
        if task.is_none() && !trail.has_passed {
            self.answer.clone_from(&reply.text);
            self.lead = Some(author.clone());
        }
        self.trails.insert(author.clone(), trail);
    }

    fn note_result(&mut self, author: &Member, task: &Option<TaskId>, result: &ToolResult) {
        let trail = self.trails.entry(author.clone()).or_default();
        let subject = trail.calls.iter().find(|call| call.id == result.call).and_then(ToolCall::subject);
        let operation = Operation {
            member: author.clone(),
            call: result.call.clone(),
            tool: result.tool.clone(),
            subject: tokens::head(&subject.unwrap_or_default(), SUBJECT_TOKENS).to_owned(),
            state: result.state,
        };
        let is_earlier = |index: &usize| {
            let (earlier, _) = &self.operations[*index];
            earlier.call == result.call && earlier.member == *author
        };
        let index = (trail.step_start..self.operations.len()).find(is_earlier).unwrap_or(self.operations.len());
        self.operations.splice(index..self.operations.len().min(index + 1), [(operation, task.clone())]);
        match &result.detail {
            Some(Detail::Job { job }) => self.jobs.entry(job.clone()).or_default().0 = Some(index),
            Some(Detail::Task { task, .. }) => self.tasks.entry(task.clone()).or_default().0 = Some(index),
            Some(Detail::Repeated { skill }) => self.repeated = Some(skill.clone()),
            Some(Detail::Refused { category, .. }) if !self.denied.contains(category) => self.denied.push(*category),
            _ => {}
        }
        if !tools::gives_work(&result.tool) {
            self.chatter = Chatter::default();
        }
    }

    pub fn report(
        self,
        room: RoomId,
        run: RunId,
        usage: Usage,
        changed: (Vec<FileChange>, u32),
        mut ending: Ending,
    ) -> RunReport {
        if ending.reason == StopReason::Repeat && self.chatter.culprit().is_some() {
            ending.problem = Some(Problem::Chatter { rounds: self.chatter.rounds });
        }
        if let (StopReason::Repeat | StopReason::Answered, Some(skill)) = (ending.reason, self.repeated.clone()) {
            let allowed = self.terms.as_ref().and_then(|terms| terms.max_repeats).unwrap_or(1);
            ending = Ending { reason: StopReason::Repeat, problem: Some(Problem::SkillRepeated { skill, allowed }) };
        }
        let is_uncertain = self.is_uncertain();
        let reason = if ending.reason == StopReason::Interrupted && is_uncertain {
            StopReason::Uncertain
        } else {
            ending.reason
        };
        let advice = match reason {
            StopReason::Answered | StopReason::ModelError | StopReason::Unsupported => None,
            _ if is_uncertain => Some(
                "A step was cut off and may have had effects: look at what changed, then mark it done or retry it.",
            ),
            StopReason::CheckFailed => {
                Some("The result does not pass its checks: say what to change, or undo the run.")
            }
            StopReason::StepLimit => Some("To go on, raise the step limit."),
            StopReason::Budget => {
                Some("To go on, raise the budget. It is soft, so the last request may have gone over it.")
            }
            StopReason::UsageUnknown => {
                Some("The budget cannot be kept: use a model that reports its usage, or send the task without one.")
            }
            StopReason::Repeat => Some("The same steps kept giving the same results: say what to try instead."),
            StopReason::Cancelled | StopReason::Interrupted | StopReason::Uncertain => {
                Some("Resume it, or send a message.")
            }
        };
        let Self { terms, answer, operations, jobs, tasks, checks, denied, steps, .. } = self;
        let mut operations: Vec<_> = operations.into_iter().map(|(operation, _)| operation).collect();
        // A call that returned at once counts as what became of its work.
        let of_jobs = jobs.into_values().map(|(index, ended)| (index, ended.map(|(_, ended)| ended.state)));
        let of_task = |state| if state == TaskState::Done { OperationState::Done } else { OperationState::Failed };
        for (index, state) in of_jobs.chain(tasks.into_values().map(|(index, state)| (index, state.map(of_task)))) {
            index.into_iter().for_each(|index| operations[index].state = state.unwrap_or(OperationState::Pending));
        }
        let next = ending.problem.as_ref().map(ToString::to_string).or(advice.map(str::to_owned));
        let (terms, (outputs, files_changed), problem) = (terms.unwrap_or_default(), changed, ending.problem);
        RunReport {
            run,
            room,
            reason,
            answer,
            operations,
            outputs,
            files_changed,
            checks,
            denied,
            terms,
            steps,
            usage,
            problem,
            next,
        }
    }
}
