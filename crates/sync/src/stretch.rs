//! A run up to its report, or what was stored between runs. A room is the union of its stretches, in the order of
//! their places, so runs are never interleaved and the last one always has its report.

use majlis_protocol::*;
use majlis_store::StretchRecord;
use serde::{Deserialize, Serialize};
use serde_json::Value;

const TIME_DIGITS: usize = 15;
const TASK: &str = "worker-";

#[derive(Serialize, Deserialize)]
pub(crate) struct Stretch {
    /// `RUN/PART`, each a time that never goes back, and an id. A resume shares its run's `RUN`, and so stays beside it.
    pub place: String,
    /// Numbered as where it was sent from.
    pub messages: Vec<Message>,
}

/// Cuts the messages that follow `previous` into stretches. A run that has no report yet is left for later.
pub(crate) fn cut(mut previous: Option<String>, mut messages: &[Message]) -> Vec<StretchRecord> {
    let is_between_runs = |message: &Message| match &message.body {
        Body::Undone { .. } | Body::FloorReturned { .. } | Body::Compacted(_) | Body::Damaged => true,
        body => matches!(body, Body::Assigned(Assignment { manner: Manner::HandOff, .. })),
    };
    let mut stretches = Vec::new();
    while let Some(first) = messages.first() {
        let report = || messages.iter().position(|message| matches!(message.body, Body::Report(_)));
        let Some(end) = is_between_runs(first).then_some(0).or_else(report) else { break };
        let after = |earlier: &str| {
            let time = earlier.get(..TIME_DIGITS).and_then(|time| time.parse::<i64>().ok());
            format!("{:0TIME_DIGITS$}{}", first.at.max(time.map_or(0, |time| time + 1)), first.id)
        };
        let place = match previous.as_deref().and_then(|place| place.split_once('/')) {
            Some((run, part)) if !matches!(first.body, Body::Said(_)) => format!("{run}/{}", after(part)),
            earlier => format!("{}/", after(earlier.map_or("", |(run, _)| run))),
        };
        previous = Some(place.clone());
        stretches.push(StretchRecord { place, first: first.seq, last: messages[end].seq, is_sent: false });
        messages = &messages[end + 1..];
    }
    stretches
}

impl Stretch {
    pub fn first(&self) -> Seq {
        self.messages.first().map_or(0, |message| message.seq)
    }

    /// A data folder that was copied during a run ends that run itself, so one place can have two stretches. The greater
    /// counts. Length comes first, since what follows either is numbered from its end and can only move up.
    pub fn rank(&self) -> (usize, bool, Option<&str>) {
        let last = self.messages.last();
        let was_cut = matches!(last.map(|message| &message.body), Some(Body::Report(report))
            if matches!(report.reason, StopReason::Interrupted | StopReason::Uncertain));
        (self.messages.len(), !was_cut, last.map(|message| message.id.0.as_str()))
    }

    /// What `--allow` granted on another computer must not hold for a resume on this one.
    pub fn drop_grants(&mut self) {
        for message in &mut self.messages {
            match &mut message.body {
                Body::Said(Said { terms: Some(terms), .. }) | Body::Resumed { terms } => terms.allow.clear(),
                Body::Report(report) => report.terms.allow.clear(),
                _ => {}
            }
        }
    }

    /// Makes way for `by` messages that it never saw. Doing so in two steps gives the same as in one, so every computer
    /// ends with the same bytes.
    pub fn displace(&mut self, by: Seq) -> Result<(), Problem> {
        let first = self.first();
        for message in self.messages.iter_mut().filter(|_| by > 0) {
            message.seq += by;
            match &mut message.body {
                // Signed reasoning is bound to all that came before it.
                Body::Reply(reply) => (reply.heard, reply.replay) = (reply.heard + by, None),
                // Its summary knows nothing of those messages, and would hide them. The next one covers both.
                Body::Compacted(compaction) => {
                    (compaction.keep_from, compaction.heard, message.seen_by) = (1, 0, Vec::new())
                }
                Body::PicturesRefused { messages, .. } => {
                    *messages = messages.iter().filter(|seq| **seq >= first).map(|seq| seq + by).collect();
                }
                _ => {}
            }
            let mut json = serde_json::to_value(&*message).map_err(Problem::storage)?;
            if rename_tasks(&mut json, message.run.0.get(message.run.0.len().saturating_sub(4)..).unwrap_or_default()) {
                *message = serde_json::from_value(json).map_err(Problem::storage)?;
            }
        }
        Ok(())
    }
}

/// Both computers counted their tasks on from the same number. Says whether it found one.
fn rename_tasks(json: &mut Value, tag: &str) -> bool {
    let mut has_renamed = false;
    match json {
        Value::Array(values) => values.iter_mut().for_each(|value| has_renamed |= rename_tasks(value, tag)),
        Value::Object(fields) => {
            for (field, value) in fields {
                match value.as_str().and_then(|task| task.strip_prefix(TASK)?.parse::<u32>().ok()) {
                    Some(number) if field == "task" => {
                        (*value, has_renamed) = (format!("{TASK}{tag}-{number}").into(), true)
                    }
                    _ => has_renamed |= rename_tasks(value, tag),
                }
            }
        }
        _ => {}
    }
    has_renamed
}
