//! Shows a run as it happens.

use std::collections::HashSet;

use console::Style;
use majlis_app::{Narrator, ending_sentence};
use majlis_protocol::{Activity, Body, Event, Member, Message, OperationState, RunReport, StopReason, TaskState};

use crate::output::{self, Output};

pub struct Transcript {
    output: Output,
    narrator: Narrator,
    is_mid_line: bool,
    /// Messages that were sent, and have not yet come by as events.
    unseen: u32,
    /// Those who speak in the room itself. What the others write is a step of their task.
    in_room: HashSet<Member>,
    speaker: Member,
    streaming: Option<Member>,
    held_back: HashSet<Member>,
    finished: Vec<(Member, String)>,
    /// The room is on the team's server, and its replies come whole.
    is_of_team: bool,
}

impl Transcript {
    /// The task, or the resume, counts as sent.
    pub fn new(output: Output) -> Self {
        Self {
            output,
            narrator: Narrator::default(),
            is_mid_line: false,
            unseen: 1,
            in_room: HashSet::new(),
            speaker: Member::Commander,
            streaming: None,
            held_back: HashSet::new(),
            finished: Vec::new(),
            is_of_team: false,
        }
    }

    pub fn of_team(output: Output) -> Self {
        Self { is_of_team: true, ..Self::new(output) }
    }

    pub fn expect_message(&mut self) {
        self.unseen += 1;
    }

    pub fn expects_more(&self) -> bool {
        self.unseen > 0
    }

    pub fn show(&mut self, event: &Event) {
        let body = if let Event::Message { message } = event { Some(&message.body) } else { None };
        if let Some(Body::Said(_) | Body::Resumed { .. }) = body {
            self.unseen = self.unseen.saturating_sub(1);
        }
        match (body, event) {
            (Some(Body::Report(report)), _) => self.report(report),
            _ if self.output.json => output::json_line(event),
            (_, Event::Message { message }) => self.message(message),
            (_, Event::Seated { live, .. }) => {
                self.in_room.retain(|member| *member != live.member);
                self.in_room.extend(live.task.is_none().then(|| live.member.clone()));
            }
            (_, Event::Delta { member, text, .. }) if !text.is_empty() && self.in_room.contains(member) => {
                // Of two that speak at once, the second is shown when it has finished.
                if self.streaming.is_none() && !self.held_back.contains(member) {
                    self.streaming = Some(member.clone());
                }
                match &self.streaming {
                    Some(speaker) if speaker == member => self.say(member, text),
                    _ => drop(self.held_back.insert(member.clone())),
                }
            }
            (_, Event::Activity { activity: Activity::Retrying { seconds, cause }, .. }) => {
                self.line(&format!("  Trying again in {seconds} s. {cause}"), Style::new().yellow());
            }
            (_, Event::Activity { activity: Activity::WaitingForMachine { name }, .. }) => {
                self.line(&format!("  Waiting for {name}, which is offline…"), Style::new().dim());
            }
            (_, Event::Activity { activity: Activity::Checking, .. }) => self.line("  Checking…", Style::new().dim()),
            (_, Event::Activity { activity: Activity::Loading, .. }) => {
                self.line("  Loading the model…", Style::new().dim())
            }
            (_, Event::Activity { activity: Activity::Compacting, .. }) => {
                self.line("  Summing up…", Style::new().dim())
            }
            (_, Event::Activity { activity, .. }) => {
                progress_line(activity).iter().for_each(|line| self.line(line, Style::new().dim()));
            }
            _ => {}
        }
    }

    fn say(&mut self, member: &Member, text: &str) {
        if self.speaker != *member {
            self.speaker = member.clone();
            self.line(&format!("{member}:"), Style::new().bold());
        }
        output::text(text);
        self.is_mid_line = !text.ends_with('\n');
    }

    fn message(&mut self, message: &Message) {
        let Message { author, body, .. } = message;
        if let (Body::Reply(reply), None) = (body, &message.task) {
            if self.held_back.remove(author) || (self.is_of_team && !reply.text.is_empty()) {
                self.finished.push((author.clone(), reply.text.clone()));
            }
            self.streaming.take_if(|speaker| speaker == author);
            if self.streaming.is_none() {
                self.end_line();
                for (member, text) in std::mem::take(&mut self.finished) {
                    self.say(&member, &text);
                    self.end_line();
                }
            }
        }
        if let Some(sentence) = self.narrator.sentence(message) {
            let went_wrong = matches!(body, Body::Result(result) if result.state != OperationState::Done)
                || matches!(body, Body::Finished(outcome) if outcome.state != TaskState::Done);
            self.line(&format!("  {sentence}"), if went_wrong { Style::new().yellow() } else { Style::new().dim() });
        }
    }

    fn report(&mut self, report: &RunReport) {
        let is_answered = report.reason == StopReason::Answered;
        if self.output.json {
            crate::report::show(report, self.output);
            if is_answered {
                return;
            }
        }
        self.line(&ending_sentence(report), if is_answered { Style::new().green() } else { Style::new().yellow() });
        let hints = match self.is_of_team {
            true => vec![format!("To go on: majlis team say --room {} \"…\"", report.room)],
            false => crate::report::commands_for(report),
        };
        self.line(&hints.join("\n"), Style::new().dim());
    }

    pub fn line(&mut self, line: &str, style: Style) {
        self.end_line();
        output::progress(line, style);
    }

    fn end_line(&mut self) {
        if std::mem::take(&mut self.is_mid_line) {
            output::text("\n");
        }
    }
}

/// How far a connector has got.
pub fn progress_line(activity: &Activity) -> Option<String> {
    let Activity::Progress { message, done, total } = activity else { return None };
    let count = total.map_or(done.to_string(), |total| format!("{done} of {total}"));
    Some(if message.is_empty() { format!("  {count}") } else { format!("  {message} ({count})") })
}
