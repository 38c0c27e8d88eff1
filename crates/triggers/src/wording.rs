//! The one form in which triggers, threads and jobs reach a model: an id, a summary, and a glimpse of what is around.

use jiff::tz::TimeZone;
use majlis_protocol::{Job, Timestamp, Trigger, first_characters};
use majlis_store::Surroundings;

const GLIMPSE: usize = 50;
const SUMMARY: usize = 600;
pub(crate) const RESULT: usize = 3000;
pub(crate) const DIGESTED: u32 = 20;

pub fn local_time(at: Timestamp, format: &str) -> String {
    let instant = jiff::Timestamp::from_millisecond(at).unwrap_or_default();
    instant.to_zoned_datetime(TimeZone::system()).strftime(format).to_string()
}

pub(crate) fn start_of(text: &str) -> &str {
    first_characters(text, SUMMARY)
}

/// On one line, and in quotation marks that nothing in it can close.
pub(crate) fn glimpse(text: &str) -> String {
    let start = first_characters(text, GLIMPSE);
    format!(
        "\"{}{}\"",
        start.replace(is_line_break, " ").replace('"', "'"),
        if start.len() < text.len() { "…" } else { "" }
    )
}

/// Each line is marked, so that none can pass for a heading or for another sender's.
pub(crate) fn quoted(text: &str, characters: usize, id: &str) -> String {
    let shown = first_characters(text, characters);
    let lines: Vec<_> = shown.replace("\r\n", "\n").split(is_line_break).map(|line| format!("> {line}")).collect();
    match text[shown.len()..].chars().count() {
        0 => lines.join("\n"),
        more => format!("{}\n[{more} more characters: recall {id}]", lines.join("\n")),
    }
}

pub(crate) fn is_line_break(sign: char) -> bool {
    matches!(sign, '\n' | '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

pub(crate) fn line_of(Trigger { number, sender, text, .. }: &Trigger) -> String {
    format!("t{number} {sender}: {}", glimpse(text))
}

pub(crate) fn event(Surroundings { trigger, before, after, answers }: &Surroundings, is_whole: bool) -> String {
    let Trigger { number, thread, sender, text, is_addressed, at, .. } = trigger;
    let (id, addressed) = (format!("t{number}"), if *is_addressed { ", addressed to you" } else { "" });
    let heading = format!("{id} on {thread}, from {sender}{addressed}, {}", local_time(*at, "%a %Y-%m-%d %H:%M"));
    let answers = answers.as_ref().map(|(number, text)| {
        format!(
            "It replies to {}: {}",
            number.map_or("the assistant".into(), |number| format!("t{number}")),
            glimpse(text)
        )
    });
    let neighbours = [("Before it", before), ("After it", after)];
    let neighbours =
        neighbours.iter().filter_map(|(place, other)| Some(format!("{place}: {}", line_of(other.as_ref()?))));
    let text = quoted(text, if is_whole { usize::MAX } else { SUMMARY }, &id);
    [heading].into_iter().chain(answers).chain(neighbours).chain([text]).collect::<Vec<_>>().join("\n")
}

pub(crate) fn digest(latest: &[Trigger], total: u32) -> String {
    let earlier = total as usize - latest.len();
    let line = |trigger: &Trigger| {
        let jobs: Vec<_> = trigger.jobs.iter().map(|job| job.0.as_str()).collect();
        format!("- to {} on {}: {}", jobs.join(", "), trigger.thread, line_of(trigger))
    };
    let more = (earlier > 0).then(|| format!("- and {earlier} earlier ones"));
    let heading = "Digest of what went straight to workers. It needs no action:".to_owned();
    [heading].into_iter().chain(more).chain(latest.iter().map(line)).collect::<Vec<_>>().join("\n")
}

pub(crate) fn job_line(Job { id, task, source, threads, state, is_draft, .. }: &Job) -> String {
    let threads = if threads.is_empty() { String::new() } else { format!(" Its threads: {}.", threads.join(", ")) };
    let (draft, whose) = (if *is_draft { ", a draft," } else { "" }, source.as_deref().unwrap_or("the user"));
    format!("{id}{draft} {}. It works for {whose} on {}.{threads}", state.in_words(), glimpse(task))
}

pub(crate) fn outcome(job: &Job, characters: usize) -> String {
    let answer = (!job.answer.is_empty()).then(|| quoted(&job.answer, characters, &job.id.0));
    [job_line(job)].into_iter().chain(job.next.clone()).chain(answer).collect::<Vec<_>>().join("\n")
}

/// For a list or a message, which need not carry all that it says.
pub(crate) fn shortened(mut trigger: Trigger) -> Trigger {
    trigger.text.truncate(start_of(&trigger.text).len());
    trigger
}
