use std::time::Duration;

use majlis_protocol::{DiffLine, FileChange, Hunk};
use similar::{ChangeTag, TextDiff};

/// Past this, the diff is still right but may be longer than it need be.
const PATIENCE: Duration = Duration::from_millis(500);
const CONTEXT_LINES: usize = 3;
const LINE_LENGTH: usize = 2000;

/// `before` is absent for a new file.
pub fn change(path: String, before: Option<&str>, after: &str) -> FileChange {
    let diff = TextDiff::configure().timeout(PATIENCE).diff_lines(before.unwrap_or_default(), after);
    let count = |tag| diff.iter_all_changes().filter(|change| change.tag() == tag).count() as u32;
    FileChange {
        path,
        created: before.is_none(),
        deleted: false,
        moved_from: None,
        added: count(ChangeTag::Insert),
        removed: count(ChangeTag::Delete),
    }
}

/// The first `limit` lines of the diff, and whether there were more.
pub fn hunks(before: &str, after: &str, limit: usize) -> (Vec<Hunk>, bool) {
    let diff = TextDiff::configure().timeout(PATIENCE).diff_lines(before, after);
    let number = |index: Option<usize>| index.map(|index| index as u32 + 1);
    let (mut hunks, mut left) = (Vec::new(), limit);
    for group in diff.grouped_ops(CONTEXT_LINES) {
        let mut changes = group.iter().flat_map(|op| diff.iter_changes(op));
        let lines: Vec<_> = (changes.by_ref().take(left))
            .map(|change| DiffLine {
                old: number(change.old_index()),
                new: number(change.new_index()),
                text: change.value().trim_end_matches(['\r', '\n']).chars().take(LINE_LENGTH).collect(),
            })
            .collect();
        left -= lines.len();
        hunks.extend((!lines.is_empty()).then_some(Hunk { lines }));
        if changes.next().is_some() {
            return (hunks, true);
        }
    }
    (hunks, false)
}

/// Each line begins with +, - or a space.
pub fn as_text(before: &str, after: &str, limit: usize) -> String {
    let (hunks, _) = hunks(before, after, limit);
    hunks.iter().flat_map(|hunk| &hunk.lines).map(ToString::to_string).collect::<Vec<_>>().join("\n")
}
