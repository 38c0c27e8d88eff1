use majlis_app::ending_sentence;
use majlis_protocol::{FileChange, Member, OperationState, RunReport, StopReason, one_line};
use serde::Serialize;

use crate::output::Output;

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum Tagged<'a> {
    RunReport(&'a RunReport),
}

pub fn show(report: &RunReport, output: Output) {
    output.result(&Tagged::RunReport(report), |_| lines(report));
}

fn lines(report: &RunReport) -> Vec<String> {
    let state = |state: OperationState| format!("{state:?}").to_lowercase();
    let whose = |member: &Member| if *member == Member::Commander { String::new() } else { format!("{member}: ") };
    let operations = (report.operations.iter())
        .map(|op| format!("{:11}{}{} {}", state(op.state), whose(&op.member), op.tool, one_line(&op.subject)));
    let more = report.files_changed as usize - report.outputs.len();
    let outputs = report.outputs.iter().map(change_line).chain((more > 0).then(|| format!("and {more} more")));
    let checks = report.checks.iter().map(|check| {
        format!(
            "{:11}{:?}: {} {}",
            if check.passed { "passed" } else { "failed" },
            check.kind,
            check.name,
            one_line(&check.detail)
        )
    });
    let answer =
        if report.reason == StopReason::Answered { "Answer" } else { "Last reply, which is no accepted answer" };
    let sections: [(&str, Vec<_>); 4] = [
        ("Steps", operations.collect()),
        ("Files", outputs.collect()),
        ("Checks", checks.collect()),
        (answer, report.answer.lines().map(str::to_owned).collect()),
    ];
    let mut lines = vec![format!("Run {}", report.run), ending_sentence(report)];
    for (heading, items) in sections.into_iter().filter(|(_, items)| !items.is_empty()) {
        lines.push(format!("\n{heading}"));
        lines.extend(items.iter().map(|item| format!("  {item}").trim_end().to_owned()));
    }
    lines.push(String::new());
    lines.into_iter().chain(commands_for(report)).collect()
}

pub fn change_line(change: &FileChange) -> String {
    match change {
        FileChange { path, deleted: true, .. } => format!("{path} (deleted)"),
        FileChange { path, moved_from: Some(from), .. } => format!("{path} (moved from {from})"),
        FileChange { path, created: true, .. } => format!("{path} (new)"),
        FileChange { path, added, removed, .. } => format!("{path} (+{added} -{removed})"),
    }
}

/// The commands that help next.
pub fn commands_for(report: &RunReport) -> Vec<String> {
    let is_uncertain = report.operations.iter().any(|operation| operation.state == OperationState::Uncertain);
    let granted = report
        .denied
        .iter()
        .find_map(|category| category.grant_name())
        .map(|name| format!(" --allow {name}"))
        .unwrap_or_default();
    let go_on = match report.reason {
        _ if is_uncertain && report.reason != StopReason::Answered => "resume --uncertain done|retry".into(),
        StopReason::StepLimit => "resume --max-steps N".into(),
        StopReason::Budget => "resume --budget-tokens N".into(),
        StopReason::Repeat | StopReason::Unsupported
            if report.terms.plan.is_some()
                || matches!(report.problem, Some(majlis_protocol::Problem::SkillRepeated { .. })) =>
        {
            format!("resume --max-repeats {}", report.terms.max_repeats.unwrap_or(1) + 1)
        }
        StopReason::Cancelled | StopReason::Interrupted | StopReason::ModelError => "resume".into(),
        _ => format!("run --room {}{granted} \"…\"", report.room),
    };
    let undo = (report.files_changed > 0).then(|| format!("To undo:  majlis undo {}", report.run));
    [format!("To go on: majlis {go_on}")].into_iter().chain(undo).collect()
}
