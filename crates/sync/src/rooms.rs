//! Gives rooms' new messages their places, and fits in those that have arrived.

use std::collections::BTreeMap;

use base64::prelude::{BASE64_STANDARD, Engine};
use majlis_protocol::*;
use majlis_store::{Store, StretchRecord};
use serde::{Deserialize, Serialize};

use crate::stretch::{self, Stretch};
use crate::{Session, decode};

/// Some of one room.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Bundle {
    pub stretches: Vec<Stretch>,
    /// Pictures and spilled text, in Base64.
    pub blobs: Vec<(BlobId, String)>,
}

impl Session<'_> {
    pub(crate) async fn place_new_messages(&self, room: &RoomId) -> Result<(), Problem> {
        let last = self.store.stretches(room).await?.pop();
        let messages = self.store.messages(room, last.as_ref().map_or(1, |last| last.last + 1), Seq::MAX).await?;
        self.store.add_stretches(room, &stretch::cut(last.map(|last| last.place), &messages)).await
    }

    /// Says how many rooms have to wait.
    pub(crate) async fn take_in_messages(&self) -> Result<u32, Problem> {
        let mut waiting = 0;
        for room in self.store.rooms_in_inbox().await? {
            let is_done = match self.ledger.get(&(SyncKind::Room, room.0.clone())) {
                Some(entry) if entry.value.is_none() => true,
                Some(_) if self.store.room(&room).await.is_ok() => fit_in(self.store, &room).await?,
                _ => false,
            };
            if is_done {
                self.store.empty_inbox(&room).await?;
            }
            waiting += u32::from(!is_done);
        }
        Ok(waiting)
    }
}

/// `records` follow each other in the room, though not always closely.
pub(crate) async fn load(store: &Store, room: &RoomId, records: &[StretchRecord]) -> Result<Vec<Stretch>, Problem> {
    let (Some(first), Some(last)) = (records.first(), records.last()) else { return Ok(Vec::new()) };
    let mut messages = store.messages(room, first.first, last.last + 1).await?.into_iter().peekable();
    let stretch = |record: &StretchRecord| {
        let up_to_its_end = std::iter::from_fn(|| messages.next_if(|message| message.seq <= record.last));
        Stretch {
            place: record.place.clone(),
            messages: up_to_its_end.filter(|message| message.seq >= record.first).collect(),
        }
    };
    Ok(records.iter().map(stretch).collect())
}

/// Says whether all that had arrived is now in the room.
async fn fit_in(store: &Store, room: &RoomId) -> Result<bool, Problem> {
    let Some(owner) = store.lease(&room.0).await? else { return Ok(false) };
    let known = store.stretches(room).await?;
    if store.last_seq(room).await? != known.last().map_or(0, |last| last.last) {
        return Ok(false);
    }
    let (mut tail, blobs) = (BTreeMap::<String, (Stretch, bool)>::new(), store.blobs_of(room).await?);
    let mut blobs: std::collections::HashSet<_> = blobs.into_iter().collect();
    for text in store.inbox(room).await? {
        let bundle: Bundle = decode(&text)?;
        for (id, bytes) in bundle.blobs {
            if blobs.insert(id.clone()) {
                store.keep(&id, Some(room), BASE64_STANDARD.decode(bytes).map_err(Problem::storage)?).await?;
            }
            store.note_blob_sent(&id).await?;
        }
        for mut stretch in bundle.stretches {
            // Of two that are alike, the one that was sent from further up waits for fewer packs.
            let is_better = |other: &Stretch| (other.rank(), stretch.first()) < (stretch.rank(), other.first());
            if tail.get(&stretch.place).is_none_or(|(other, _)| is_better(other)) {
                stretch.drop_grants();
                tail.insert(stretch.place.clone(), (stretch, true));
            }
        }
    }
    let rivals: Vec<_> = known.iter().filter(|record| tail.contains_key(&record.place)).cloned().collect();
    for ours in load(store, room, &rivals).await? {
        if tail.get(&ours.place).is_some_and(|(theirs, _)| theirs.rank() <= ours.rank()) {
            tail.remove(&ours.place);
        }
    }
    let Some(earliest) = tail.keys().next() else { return Ok(true) };
    let (staying, moving) = known.split_at(known.partition_point(|record| record.place < *earliest));
    for (stretch, record) in load(store, room, moving).await?.into_iter().zip(moving) {
        tail.entry(record.place.clone()).or_insert((stretch, record.is_sent));
    }
    let (mut next, mut is_whole) = (staying.last().map_or(1, |last| last.last + 1), true);
    let (mut records, mut messages) = (Vec::new(), Vec::new());
    for (place, (mut stretch, is_sent)) in tail {
        // More stood before it where it came from, so a pack is still on its way.
        let Some(by) = next.checked_sub(stretch.first()) else {
            if moving.iter().any(|record| record.place == place) {
                // Leaving it out would take away what is here.
                return Ok(false);
            }
            is_whole = false;
            continue;
        };
        stretch.displace(by)?;
        let last = stretch.messages.last().map_or(next, |message| message.seq);
        records.push(StretchRecord { place, first: next, last, is_sent });
        messages.append(&mut stretch.messages);
        next = last + 1;
    }
    store.rewrite(room, &records, &messages, &owner).await.map(|()| is_whole)
}
