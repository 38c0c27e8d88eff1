//! A three-way merge of lines.

use std::ops::Range;
use std::time::{Duration, Instant};

use similar::{Algorithm, DiffTag};

const PATIENCE: Duration = Duration::from_secs(2);

/// Nothing if the two changed the same lines, or lines side by side.
pub(crate) fn merge(base: &str, ours: &str, theirs: &str) -> Option<String> {
    let [base, ours, theirs] = [base, ours, theirs].map(|text| text.split_inclusive('\n').collect::<Vec<_>>());
    let mut edits = [edits(&base, &ours), edits(&base, &theirs)].concat();
    edits.sort_by_key(|(lines, _)| (lines.start, lines.end));
    edits.dedup();
    if edits.windows(2).any(|pair| pair[0].0.end >= pair[1].0.start) {
        return None;
    }
    let (mut merged, mut done) = (String::new(), 0);
    for (lines, text) in edits {
        merged = merged + &base[done..lines.start].concat() + &text;
        done = lines.end;
    }
    Some(merged + &base[done..].concat())
}

fn edits(base: &[&str], side: &[&str]) -> Vec<(Range<usize>, String)> {
    let steps = similar::capture_diff_slices_deadline(Algorithm::Myers, base, side, Some(Instant::now() + PATIENCE));
    let changes = steps.iter().filter(|step| step.tag() != DiffTag::Equal);
    changes.map(|step| (step.old_range(), side[step.new_range()].concat())).collect()
}
