//! Tells a file that was moved from one that was deleted and another that was made.

use std::collections::HashMap;
use std::path::PathBuf;

use crate::state::State;
use crate::{Change, Entry};

/// For each end of a move, the other end.
pub fn other_ends<'a>(changes: impl Iterator<Item = &'a Change> + Clone) -> HashMap<PathBuf, PathBuf> {
    let mut ends = HashMap::new();
    // Equal contents alone would pair every empty file with another. A move keeps the name, the time or both.
    for (by_name, by_time) in [(true, true), (true, false), (false, true)] {
        let key = |change: &'a Change, entry: &'a Option<Entry>| {
            let entry =
                entry.as_ref().filter(|entry| by_time || !matches!(entry.state, State::File { size: 0, .. }))?;
            Some((entry.digest()?, change.path.file_name().filter(|_| by_name), by_time.then_some(entry.modified)))
        };
        let mut gone = HashMap::<_, Vec<_>>::new();
        for change in changes.clone().filter(|change| change.after.is_none() && !ends.contains_key(&change.path)) {
            if let Some(key) = key(change, &change.before) {
                gone.entry(key).or_default().push(&change.path);
            }
        }
        for change in changes.clone().filter(|change| change.before.is_none()) {
            if !ends.contains_key(&change.path)
                && let Some(from) = key(change, &change.after).and_then(|key| gone.get_mut(&key)?.pop())
            {
                ends.extend([(from.clone(), change.path.clone()), (change.path.clone(), from.clone())]);
            }
        }
    }
    ends
}
