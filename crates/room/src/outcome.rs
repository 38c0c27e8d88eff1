//! The words in which a giver's model learns what became of its task.

use majlis_engine::{ToolOutput, signed};
use majlis_protocol::*;

use crate::tally::Tally;

const STEPS_TOLD: usize = 30;

/// The result of a call that does not wait.
pub(crate) fn started(Task { id, member, manner, .. }: &Task) -> ToolOutput {
    if *manner == Manner::HandOff {
        return ToolOutput::done(format!("{member} has the floor, and answers the user.")).with(Detail::HandedOff);
    }
    let text = format!("Started {id}. Its result will come as a message: go on, or end your turn to wait for it.");
    ToolOutput::done(text).with(Detail::Task { task: id.clone(), is_cut: false })
}

pub(crate) fn as_result(task: &Task, outcome: &Outcome, tally: &Tally) -> ToolOutput {
    let state = if outcome.state == TaskState::Done { OperationState::Done } else { OperationState::Failed };
    ToolOutput::new(state, in_words(task, outcome, tally))
        .with(Detail::Task { task: task.id.clone(), is_cut: outcome.state == TaskState::Cut })
}

pub(crate) fn in_words(Task { id, member, .. }: &Task, outcome: &Outcome, tally: &Tally) -> String {
    let words = Some(signed(member, &outcome.answer)).filter(|_| !outcome.answer.is_empty());
    let cause = match (outcome.state, outcome.reason, &outcome.problem) {
        (TaskState::Done, ..) if words.is_some() => return format!("{member} is done.\n{}", words.unwrap_or_default()),
        (TaskState::Done, ..) => "is done, and said nothing.".into(),
        (TaskState::Stopped, ..) => "was stopped before it had finished.".into(),
        (_, StopReason::Unsupported, Some(problem)) => format!("gave up.\n{}", signed(member, &problem.to_string())),
        (_, _, Some(problem)) => format!("failed. {problem}"),
        (_, StopReason::Repeat, _) => "failed: it kept repeating the same steps.".into(),
        (_, StopReason::StepLimit, _) => "did not finish: the run reached its step limit.".into(),
        (_, StopReason::Budget | StopReason::UsageUnknown, _) => "did not finish: the run reached its budget.".into(),
        _ => "did not finish: it was interrupted.".into(),
    };
    let steps = tally.operations_in(id);
    let mut text = format!("{member} {cause}");
    if !steps.is_empty() {
        let step = |step: &&Operation| {
            let subject = one_line(&step.subject);
            format!("{}: {} {subject}", format!("{:?}", step.state).to_lowercase(), step.tool)
        };
        let last: Vec<_> = steps[steps.len().saturating_sub(STEPS_TOLD)..].iter().map(step).collect();
        let heading = format!("The last {} of its {} steps, whose effects stay:", last.len(), steps.len());
        text += &format!("\n{heading}\n{}", signed(member, &last.join("\n")));
    }
    text + &words.map(|words| format!("\nIts last words:\n{words}")).unwrap_or_default()
}
