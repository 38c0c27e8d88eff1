//! Chooses what to sum up when the window fills, and what to keep as it is.

mod summary;

use majlis_protocol::{Compaction, Problem};

use crate::context::{Context, Entry, Origin};
use crate::{Journal, Model, Turn};

const LONGEST_SUMMARY: u64 = 2000;
/// Below this, a summary would be as long as what it replaces.
const SMALLEST_GAIN: u64 = 100;

pub(crate) fn is_due(used: u64, window: u64) -> bool {
    used >= window / 5 * 4
}

pub(crate) struct Plan<'a> {
    to_summarize: Vec<&'a Entry>,
    summary_tokens: u64,
    /// The window, in estimated tokens.
    window: u64,
    compaction: Compaction,
}

impl<'a> Plan<'a> {
    /// Returns nothing if compacting would free too little to be worth a call. Once the provider has
    /// refused the request (`forced`), any gain is worth it.
    pub fn new(context: &'a Context, window: u64, forced: bool) -> Option<Self> {
        let window = context.meter.unscaled(window);
        let room = window.saturating_sub(context.meter.overhead());
        let least_gain = if forced { SMALLEST_GAIN } else { (window / 20).max(SMALLEST_GAIN) };
        cuts(context.entries(), room, forced).into_iter().find_map(|cut| {
            let (old, kept) = context.entries().split_at(cut);
            let (requests, mut to_summarize) = split_requests(old, room / 4);
            let skills = take_skills(&mut to_summarize, if forced { 0 } else { room / 8 });
            let gain = tokens(to_summarize.iter().copied().filter(|entry| entry.origin != Origin::Summary));
            let compaction = Compaction {
                summary: String::new(),
                requests: requests.iter().map(|entry| entry.turn.text().to_owned()).collect(),
                skills,
                keep_from: kept.iter().find(|e| e.origin == Origin::Step).map_or(context.last_seq + 1, |e| e.seq),
                heard: kept.iter().find(|e| e.origin != Origin::Step).map_or(context.last_seq, |e| e.seq - 1),
            };
            let summary_tokens = (tokens(to_summarize.iter().copied()) / 2).min(window / 10).min(LONGEST_SUMMARY);
            (gain >= least_gain).then_some(Self { to_summarize, summary_tokens, window, compaction })
        })
    }

    pub async fn carry_out(self, model: &dyn Model, journal: &dyn Journal) -> Result<Compaction, Problem> {
        let window = self.window.min(model.window().await);
        let summary = summary::write(model, journal, &self.to_summarize, self.summary_tokens, window).await?;
        Ok(Compaction { summary, ..self.compaction })
    }
}

/// Where the kept part could begin, best first: at a quarter of the room's worth of recent steps, at
/// the last step, or after it. A step is never split from its results.
fn cuts(entries: &[Entry], room: u64, forced: bool) -> Vec<usize> {
    let mut size = 0;
    let mut steps = Vec::new();
    for (index, entry) in entries.iter().enumerate().rev() {
        size += entry.tokens;
        if matches!(*entry.turn, Turn::Assistant { .. }) {
            steps.push((index, size));
        }
    }
    let recent = steps.iter().rfind(|(_, size)| *size <= room / 4);
    let last = steps.first().filter(|(_, size)| *size <= room / 2);
    let is_fresh = |entry: &&Entry| entry.seq > 0 && entry.origin == Origin::Request { this_run: true };
    let after_last = entries.len() - entries.iter().rev().take_while(is_fresh).count();
    let must_fold_all = forced || last.is_none();
    recent.into_iter().chain(last).map(|(index, _)| *index).chain(must_fold_all.then_some(after_last)).collect()
}

/// Parts the user's messages that stay word for word from all else. This run's always stay; then the
/// room's first and the latest ones, as far as `budget` goes.
fn split_requests(old: &[Entry], mut budget: u64) -> (Vec<&Entry>, Vec<&Entry>) {
    let mut stays: Vec<_> = old.iter().map(|entry| entry.origin == Origin::Request { this_run: true }).collect();
    let mut earlier = (0..old.len()).filter(|&index| old[index].origin == Origin::Request { this_run: false });
    for index in earlier.next().into_iter().chain(earlier.rev()) {
        if let Some(left) = budget.checked_sub(old[index].tokens) {
            (stays[index], budget) = (true, left);
        }
    }
    let mut stays = stays.into_iter();
    old.iter().partition(|_| stays.next() == Some(true))
}

/// The latest that `budget` has room for, in the order in which they were loaded.
fn take_skills(entries: &mut Vec<&Entry>, mut budget: u64) -> Vec<String> {
    let mut skills = Vec::new();
    for index in (0..entries.len()).rev() {
        if let Some(left) = budget.checked_sub(entries[index].tokens).filter(|_| entries[index].is_skill) {
            skills.insert(0, entries.remove(index).turn.text().to_owned());
            budget = left;
        }
    }
    skills
}

fn tokens<'a>(entries: impl Iterator<Item = &'a Entry>) -> u64 {
    entries.map(|entry| entry.tokens).sum()
}
