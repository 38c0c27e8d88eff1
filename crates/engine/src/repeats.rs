use std::collections::{HashSet, VecDeque};
use std::hash::{Hash, Hasher};

use majlis_protocol::{Detail, ToolCall};
use xxhash_rust::xxh3::{Xxh3Default, xxh3_64};

use crate::ToolOutput;

const NUDGE_AT: usize = 3;
pub(crate) const STOP_AT: usize = 5;
const LONGEST_CYCLE: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Fine,
    Nudge,
    Stuck,
}

/// Finds steps, or short cycles of steps, that come round again with the same outcome.
#[derive(Default)]
pub(crate) struct Repeats {
    /// Latest first.
    recent: VecDeque<u64>,
    seen: HashSet<u64>,
    nudged: bool,
}

impl Repeats {
    pub fn observe(&mut self, step: u64) -> Verdict {
        self.seen.insert(step);
        self.recent.push_front(step);
        self.recent.truncate(LONGEST_CYCLE * STOP_AT);
        let rounds = (1..=LONGEST_CYCLE).map(|period| self.rounds_of(period)).max().unwrap_or(1);
        let was_nudged = std::mem::replace(&mut self.nudged, rounds >= NUDGE_AT);
        match rounds {
            STOP_AT.. => Verdict::Stuck,
            NUDGE_AT.. if !was_nudged => Verdict::Nudge,
            _ => Verdict::Fine,
        }
    }

    /// After the user has spoken, doing the same again may be what they asked for.
    pub fn forgive(&mut self) {
        self.recent.clear();
    }

    /// A call that became a job shows its progress only when the job ends.
    pub fn observe_job(&mut self, id: &str, text: &str) {
        // One that ended before this member's first step is history.
        if self.distinct() > 0 && self.seen.insert(xxh3_64(text.replace(id, "").as_bytes())) {
            self.forgive();
        }
    }

    /// How many different steps there have been, which is the measure of progress.
    pub fn distinct(&self) -> usize {
        self.seen.len()
    }

    fn rounds_of(&self, period: usize) -> usize {
        let echoes = self.recent.iter().zip(self.recent.iter().skip(period)).take_while(|(a, b)| a == b).count();
        echoes / period + 1
    }
}

/// The tool, its arguments whatever their spelling, and its output, so that paging and polling that
/// make progress are no repeats.
pub(crate) fn signature(call: &ToolCall, output: &ToolOutput) -> u64 {
    let mut hasher = Xxh3Default::new();
    call.tool.hash(&mut hasher);
    match serde_json::from_str::<serde_json::Value>(&call.arguments) {
        Ok(arguments) => arguments.hash(&mut hasher),
        Err(_) => call.arguments.hash(&mut hasher),
    }
    // An id is new each time, and says nothing of progress.
    match &output.detail {
        Some(Detail::Job { .. }) => {}
        Some(Detail::Task { task, .. }) => output.text.replace(task, "").hash(&mut hasher),
        _ => output.text.hash(&mut hasher),
    }
    hasher.finish()
}
