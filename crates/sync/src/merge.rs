//! What becomes of one thing when another computer's version of it arrives.

use majlis_protocol::{Memory, SyncFate, SyncKind};

use crate::entry::{Entry, Name};
use crate::{decode, encode, files, lines};

pub(crate) struct Merged {
    pub entry: Entry,
    pub conflict: Option<SyncFate>,
    /// The side that did not win.
    pub loser: Option<String>,
}

/// `ours` does not follow `theirs`.
pub(crate) fn merge(ours: &Entry, theirs: Entry, device: &str) -> Merged {
    let plain = |entry| Merged { entry, conflict: None, loser: None };
    let clock = ours.clock.join(&theirs.clock);
    if theirs.follows(ours) {
        return plain(theirs);
    } else if ours.value == theirs.value {
        return plain(Entry { clock, ..ours.clone() });
    }
    // The outcome is a version of its own, so that computers that met the sides in other orders still agree.
    let (mut merged, text) = concurrent(ours.clone(), theirs);
    merged.entry.clock = clock;
    match text {
        Some(text) => merged.entry.write(Some(text), device),
        None => merged.entry.insist(device),
    }
    merged
}

/// With the text that holds both sides' changes, if there is one.
fn concurrent(ours: Entry, theirs: Entry) -> (Merged, Option<String>) {
    let mut sides = [ours, theirs];
    sides.sort_by_key(|side| (side.value.is_some(), is_chosen(side), side.at, side.value.clone()));
    let [earlier, later] = sides;
    let won = |entry, conflict, loser| Merged { entry, conflict, loser };
    let (Some(one), Some(other)) = (&earlier.value, &later.value) else {
        return (won(later, Some(SyncFate::Restored), None), None);
    };
    match (later.clock.covers(&earlier.written), earlier.clock.covers(&later.written)) {
        (true, false) => return (won(later, None, None), None),
        (false, true) => return (won(earlier, None, None), None),
        _ => {}
    }
    let mut bases: Vec<_> = [&earlier.base, &later.base].into_iter().flatten().collect();
    bases.retain(|(clock, _)| earlier.clock.covers(clock) && later.clock.covers(clock));
    let base = bases.into_iter().reduce(|one, other| if other.0.covers(&one.0) { other } else { one });
    let are_text = files::is_text(one) && files::is_text(other);
    if let Some(text) = base.filter(|_| are_text).and_then(|(_, base)| lines::merge(base, one, other)) {
        return (won(later, None, None), Some(text));
    }
    let text_of = |value| decode::<Memory>(value).map(|memory| memory.text);
    let fate = match later.name.0 {
        SyncKind::File => Some(SyncFate::BothKept),
        SyncKind::Memory if text_of(one) != text_of(other) => Some(SyncFate::BothKept),
        SyncKind::Setting => Some(SyncFate::LaterKept),
        SyncKind::Title if is_chosen(&earlier) => Some(SyncFate::LaterKept),
        _ => None,
    };
    (won(later, fate, earlier.value.filter(|_| fate.is_some())), None)
}

/// A title that someone chose beats the start of the first message.
fn is_chosen(entry: &Entry) -> bool {
    entry.name.0 == SyncKind::Title
        && matches!(entry.value.as_deref().map(decode::<(String, bool)>), Some(Ok((_, true))))
}

/// Where the losing side goes on living. Every computer that meets the conflict picks the same name.
pub(crate) fn twin((kind, name): &Name, loser: &str) -> Option<(Name, String)> {
    let tag = blake3::hash(format!("{name} {loser}").as_bytes()).to_hex();
    match kind {
        SyncKind::File => Some(((*kind, files::beside(name, &tag[..6])), loser.into())),
        SyncKind::Memory => {
            let memory = Memory { id: tag[..32].into(), ..decode(loser).ok()? };
            Some(((*kind, memory.id.clone()), encode(&memory).ok()?))
        }
        _ => None,
    }
}
