//! Writes what the target lacks, a pack at a time, so that memory stays small and a failure loses little.

use base64::prelude::{BASE64_STANDARD, Engine};
use majlis_protocol::*;
use serde_json::value::{RawValue, to_raw_value};

use crate::entry::Entry;
use crate::local::Local;
use crate::pack::{self, Pack};
use crate::rooms::{self, Bundle};
use crate::{Session, blocking};

const FULL: usize = 4 << 20;
const LARGEST_BLOB: u32 = 128 << 20;
const MESSAGES_A_BUNDLE: Seq = 500;

/// A pack that is being filled, and what is to be noted as sent with it.
#[derive(Default)]
struct Load {
    pack: Pack,
    bytes: usize,
    rooms: Vec<(RoomId, Seq)>,
    blobs: Vec<BlobId>,
}

impl Load {
    fn add(&mut self, room: &RoomId, bundle: serde_json::Result<Box<RawValue>>) -> Result<(), Problem> {
        let bundle = bundle.map_err(Problem::storage)?;
        self.bytes += bundle.get().len();
        self.pack.bundles.push((room.clone(), bundle));
        Ok(())
    }
}

impl Session<'_> {
    /// With `must_write` there is a pack even if it is empty, which shows a new computer that its phrase is right.
    pub(crate) async fn send(&mut self, local: &Local, must_write: bool) -> Result<(), Problem> {
        let mut load = Load::default();
        let unsent: Vec<_> = self.ledger.values().filter(|entry| entry.is_unsent).cloned().collect();
        for mut entry in unsent {
            if entry.name.0 == SyncKind::Key {
                if !self.takes_part(local, &entry.name) {
                    continue;
                }
                entry.value = entry.value.and(local.secrets.get(&entry.name).cloned());
            }
            load.bytes +=
                entry.value.iter().chain(entry.base.iter().map(|(_, text)| text)).map(String::len).sum::<usize>();
            load.pack.entries.push(Entry { is_unsent: false, ..entry });
            self.send_if_full(&mut load).await?;
        }
        for (room, id) in self.store.blobs_unsent(LARGEST_BLOB).await? {
            let Some(bytes) = self.store.kept(&id, Some(&room)).await? else { continue };
            let blobs = vec![(id.clone(), BASE64_STANDARD.encode(bytes))];
            load.add(&room, to_raw_value(&Bundle { blobs, ..Bundle::default() }))?;
            load.blobs.push(id);
            self.send_if_full(&mut load).await?;
        }
        for room in self.store.rooms_unsent().await? {
            let mut records = self.store.stretches(&room).await?;
            records.retain(|record| !record.is_sent);
            for some in records.chunk_by(|one, next| one.last / MESSAGES_A_BUNDLE == next.last / MESSAGES_A_BUNDLE) {
                let stretches = rooms::load(self.store, &room, some).await?;
                load.add(&room, to_raw_value(&Bundle { stretches, ..Bundle::default() }))?;
                load.rooms.extend(some.last().map(|record| (room.clone(), record.last)));
                self.send_if_full(&mut load).await?;
            }
        }
        if !self.state.spoilt.is_empty() {
            // A lost pack may have held these too.
            for room in self.store.rooms_in_inbox().await? {
                for text in self.store.inbox(&room).await? {
                    load.add(&room, RawValue::from_string(text))?;
                    self.send_if_full(&mut load).await?;
                }
            }
        }
        load.pack.makes_good = self.state.spoilt.clone();
        let Pack { entries, bundles, makes_good, .. } = &load.pack;
        let is_empty = entries.is_empty() && bundles.is_empty() && makes_good.is_empty();
        if is_empty && !(must_write && self.report.sent == 0) { Ok(()) } else { self.upload(load).await }
    }

    async fn send_if_full(&mut self, load: &mut Load) -> Result<(), Problem> {
        if load.bytes < FULL { Ok(()) } else { self.upload(std::mem::take(load)).await }
    }

    async fn upload(&mut self, Load { mut pack, rooms, blobs, .. }: Load) -> Result<(), Problem> {
        pack.device = self.state.device.clone();
        let (name, key) = (pack::new_name()?, self.key.clone());
        let (bytes, pack, name) = blocking(move || Ok((pack.seal(&key, &name)?, pack, name))).await?;
        let size = bytes.len() as i64;
        if let Err(problem) = self.target.write(&name, bytes).await {
            // Whatever is there under that name must not trouble the other computers for ever.
            self.state.spoilt.push(name);
            return Err(problem);
        }
        self.report.sent += 1;
        let names: Vec<_> = pack.entries.into_iter().map(|entry| entry.name).collect();
        for name in &names {
            self.ledger.entry(name.clone()).and_modify(|entry| entry.is_unsent = false);
        }
        self.save_entries(&names).await?;
        for (room, up_to) in rooms {
            self.store.note_stretches_sent(&room, up_to).await?;
        }
        for id in blobs {
            self.store.note_blob_sent(&id).await?;
        }
        self.state.spoilt.retain(|name| !pack.makes_good.contains(name));
        let packs = pack.makes_good.into_iter().map(|name| (name, None)).chain([(name, Some(size))]);
        self.store.save_sync_packs(packs.collect()).await
    }
}
