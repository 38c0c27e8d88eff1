//! A run in plain English, for the terminal and for exports. The window has its own words.

use std::collections::HashMap;

use majlis_protocol::*;
use majlis_room::title_from;
pub use majlis_triggers::local_time;

/// Follows a room's messages, and puts each step into words.
#[derive(Default)]
pub struct Narrator(HashMap<Member, Vec<ToolCall>>);

impl Narrator {
    /// Returns nothing for a message that is not a step. One within a task begins with its author.
    pub fn sentence(&mut self, message: &Message) -> Option<String> {
        let sentence = self.plain_sentence(message)?;
        let is_step = message.task.is_some() && !matches!(message.body, Body::Finished(_) | Body::Continued { .. });
        Some(if is_step { format!("{}: {sentence}", message.author) } else { sentence })
    }

    fn plain_sentence(&mut self, Message { author, body, .. }: &Message) -> Option<String> {
        Some(match body {
            Body::Reply(reply) => {
                self.0.insert(author.clone(), reply.calls.clone());
                return None;
            }
            Body::Result(ToolResult { detail: Some(Detail::Task { .. } | Detail::HandedOff), .. }) => return None,
            Body::Result(result) => {
                step_sentence(self.0.get(author)?.iter().find(|call| call.id == result.call)?, result)
            }
            Body::Assigned(Assignment { manner: Manner::HandOff, member, .. }) => {
                format!("Handed the floor to {member}")
            }
            Body::Assigned(Assignment { member, brief, .. }) => format!("Gave {member} a task: {}", headline(brief)),
            Body::Continued { .. } => format!("{author} goes on"),
            Body::Finished(Outcome { problem: Some(problem), .. }) => format!("{author} did not finish. {problem}"),
            Body::Finished(Outcome { state, .. }) => format!("{author} {}", task_state_in_words(*state)),
            Body::FloorReturned { .. } => "The commander has the floor again".into(),
            Body::JobEnded(JobEnded { job, exit_code: Some(code), .. }) => format!("{job} ended with exit code {code}"),
            Body::JobEnded(JobEnded { job, .. }) => format!("{job} was stopped"),
            Body::Switched(Switch { cause, key_end: Some(end), .. }) => {
                format!("Moved to the key ending in {end}. {cause}")
            }
            Body::Switched(Switch { cause, model, .. }) => format!("Moved to {model}. {cause}"),
            Body::Nudge => "Told the model that it is repeating itself".into(),
            Body::Compacted(_) => "Summed up earlier steps to make room".into(),
            Body::PicturesRefused { names, .. } => format!("Left out {}, which the model refused", names.join(", ")),
            Body::Damaged => "A stored message is damaged here, and cannot be shown".into(),
            Body::Decided { category, decision, .. } => {
                let verdict = match decision {
                    Decision::Once => "Allowed once",
                    Decision::ThisRun => "Allowed for this run",
                    Decision::Always => "Allowed from now on",
                    Decision::Deny => "Denied",
                    Decision::Unanswered => "Nobody answered",
                };
                format!("{verdict}: {}", category.in_words())
            }
            Body::Checked { checks, goes_back: true } => format!("Sent back: {}", checks_in_words(checks)),
            Body::Resumed { .. } => "Resumed".into(),
            Body::Undone { direction: Direction::Undo, count: paths, .. } => {
                format!("Undid the changes to {}", count((*paths).into(), "path"))
            }
            Body::Undone { count: paths, .. } => format!("Redid the changes to {}", count((*paths).into(), "path")),
            Body::Said(_) | Body::Started { .. } | Body::Asked(_) | Body::Checked { .. } | Body::Report(_) => {
                return None;
            }
        })
    }
}

fn step_sentence(call: &ToolCall, result: &ToolResult) -> String {
    let (doing, did) = match call.tool.as_str() {
        "read_file" | "web_fetch" => ("read", "Read"),
        "write_file" | "write_document" => ("write", "Wrote"),
        "search_library" => ("search the library for", "Searched the library for"),
        "search_memory" => ("search the memory for", "Searched the memory for"),
        "remember" => ("remember", "Remembered"),
        "edit_file" | "edit_cells" => ("edit", "Edited"),
        "stat_file" => ("look at", "Looked at"),
        "search_files" => ("look for files named", "Looked for files named"),
        "grep_files" => ("search for", "Searched for"),
        "bash" => ("run", "Ran"),
        "stop_job" => ("stop", "Stopped"),
        "recall" => ("read more of a long result", "Read more of a long result"),
        "generate_image" | "draw_chart" => ("draw", "Drew"),
        "web_search" => ("search the web for", "Searched the web for"),
        "search_connectors" => ("search the connectors for", "Searched the connectors for"),
        "use_skill" => ("load the skill", "Loaded the skill"),
        "run_skill" => ("run the skill", "Ran the skill"),
        "search_skills" | "list_skills" => ("look for skills", "Looked for skills"),
        "save_skill" => ("save the skill", "Saved the skill"),
        "start_guest" => ("start", "Started"),
        "guest_step" => ("take the step", "Took the step"),
        "reply" => ("reply", "Replied"),
        "tell_worker" => ("pass word to", "Passed word to"),
        "schedule" => ("schedule", "Scheduled"),
        "request_with_secret" => ("send a request with a secret to", "Sent a request with a secret to"),
        "open_pull_request" => ("open the pull request", "Opened the pull request"),
        "give_up" => ("give up", "Gave up"),
        "dispatch_to" | "run_worker" => ("give the task", "Gave the task"),
        "hand_off_to" => ("hand off", "Handed off"),
        _ => ("use", "Used"),
    };
    let subject = match &result.detail {
        Some(Detail::Connector { connector, tool }) => Some(format!("{tool} of {connector}")),
        _ if did == "Used" => Some(call.tool.clone()),
        _ => call.subject(),
    };
    let subject = subject.map(|subject| format!(" {}", headline(&subject))).unwrap_or_default();
    match (&result.detail, result.state) {
        (Some(Detail::NeverStarted), _) => format!("Did not {doing}{subject}"),
        (Some(Detail::Repeated { .. }), _) => format!("Did not {doing}{subject} again with the same arguments"),
        (Some(Detail::Refused { category, .. }), _) => {
            format!("Did not {doing}{subject}: it needs consent to {}", category.in_words())
        }
        (_, OperationState::Uncertain) => format!("{did}{subject} (cut off, and may have had effects)"),
        (Some(Detail::Read { pages: Some((first, last)), .. }), _) if first < last => {
            format!("{did}{subject}, pages {first} to {last}")
        }
        (Some(Detail::Read { start, end, total, .. }), _) if end - start < *total => {
            format!("{did}{subject}, characters {start} to {end} of {total}")
        }
        (Some(Detail::Changed { change, .. }), _) if change.added + change.removed > 0 => {
            format!("{did}{subject} (+{} -{})", change.added, change.removed)
        }
        (Some(Detail::Searched { files, matches }), _) => {
            format!("{did}{subject}: {matches} found in {}", count(*files, "file"))
        }
        (Some(Detail::Job { job }), _) => format!("Started{subject} in the background as {job}"),
        (Some(Detail::Ran { exit_code: Some(code) }), _) if *code != 0 => format!("{did}{subject} (exit code {code})"),
        (Some(Detail::Ran { exit_code: None }), _) => format!("{did}{subject} (ended at a limit)"),
        (_, OperationState::Done) => format!("{did}{subject}"),
        _ => format!("Could not {doing}{subject}: {}", title_from(result.text.trim_start_matches("Error: "))),
    }
}

/// To follow a member's name.
pub fn task_state_in_words(state: TaskState) -> &'static str {
    match state {
        TaskState::Working => "is working",
        TaskState::Done => "is done",
        TaskState::Failed => "failed",
        TaskState::Stopped => "was stopped",
        TaskState::Cut => "was cut off",
    }
}

pub fn ending_sentence(report: &RunReport) -> String {
    let ending = match report.reason {
        StopReason::Answered => "Answered",
        StopReason::CheckFailed => "Failed its checks",
        StopReason::Budget => "Reached the budget",
        StopReason::UsageUnknown => "Stopped, since the model reported no usage,",
        StopReason::Uncertain => "Cut off",
        StopReason::Unsupported => "Gave up",
        StopReason::StepLimit => "Reached the step limit",
        StopReason::Repeat if matches!(report.problem, Some(Problem::SkillRepeated { .. })) => "Refused a repeat",
        StopReason::Repeat if report.problem.is_some() => "Paused",
        StopReason::Repeat => "Stuck",
        StopReason::Cancelled => "Stopped",
        StopReason::Interrupted => "Interrupted",
        StopReason::ModelError => "The model failed",
    };
    let paths: Vec<_> = report.outputs.iter().take(3).map(|output| output.path.as_str()).collect();
    let wrote = match report.files_changed as usize - paths.len() {
        _ if paths.is_empty() => String::new(),
        0 => format!(" Changed {}.", paths.join(", ")),
        more => format!(" Changed {} and {more} more.", paths.join(", ")),
    };
    let checked = if report.checks.is_empty() { "Not checked".into() } else { checks_in_words(&report.checks) };
    let next = report.next.as_ref().map(|next| format!(" {next}")).unwrap_or_default();
    let used = match report.usage.input + report.usage.output {
        0 => String::new(),
        tokens => format!(" ({tokens} tokens, cost {})", cost_in_words(report.usage.cost)),
    };
    format!("{ending} after {}{used}.{wrote} {checked}.{next}", count(report.steps.into(), "step"))
}

fn checks_in_words(checks: &[Check]) -> String {
    let tally = |(kind, name)| {
        let of_kind: Vec<_> = checks.iter().filter(|check| check.kind == kind).collect();
        (!of_kind.is_empty()).then(|| {
            format!(
                "{} of {} passed",
                of_kind.iter().filter(|check| check.passed).count(),
                count(of_kind.len() as u64, name)
            )
        })
    };
    [(CheckKind::Format, "format check"), (CheckKind::Reference, "reference check")]
        .into_iter()
        .filter_map(tally)
        .collect::<Vec<_>>()
        .join(", ")
}

pub fn cost_in_words(cost: Option<f64>) -> String {
    match cost {
        None => "unknown".into(),
        Some(dollars) if dollars > 0.0 && dollars < 0.01 => "<$0.01".into(),
        Some(dollars) => format!("${dollars:.2}"),
    }
}

fn headline(text: &str) -> String {
    title_from(&text.split_whitespace().take(100).collect::<Vec<_>>().join(" "))
}

fn count(number: u64, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
