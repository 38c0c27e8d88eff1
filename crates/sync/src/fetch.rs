//! Reads the packs that are new at the target. Nothing that the user sees changes here.

use std::collections::{BTreeMap, BTreeSet};

use majlis_protocol::Problem;

use crate::entry::{Entry, Name};
use crate::pack::{self, Pack};
use crate::{Session, blocking};

#[derive(Default)]
pub(crate) struct Fetched {
    /// Of each thing, the versions that no other has followed.
    pub entries: BTreeMap<Name, Vec<Entry>>,
    /// To be noted once all that they hold is safe.
    pub packs: Vec<(String, Option<i64>)>,
    pub received: u32,
    /// Packs that were once good, and whose contents this computer can therefore send again.
    pub lost: Vec<String>,
    /// Another computer has made good a pack that this one knew.
    pub is_made_good: bool,
    /// Why some other could not be read.
    pub problem: Option<Problem>,
    pub ignored: Vec<String>,
    pub is_target_empty: bool,
}

impl Session<'_> {
    pub(crate) async fn fetch(&mut self, rereads: bool) -> Result<Fetched, Problem> {
        let (listing, known) = (self.target.list().await?, BTreeMap::from_iter(self.store.sync_packs().await?));
        let (names, ignored): (Vec<_>, Vec<_>) = listing.keys().cloned().partition(|name| pack::is_name(name));
        let mut fetched = Fetched { ignored, is_target_empty: names.is_empty(), ..Fetched::default() };
        let (mut made_good, mut unread) = (BTreeSet::new(), BTreeMap::new());
        for name in names {
            let size = listing[&name] as i64;
            match known.get(&name) {
                Some(Some(noted)) if *noted == size && !rereads => continue,
                Some(None) => continue,
                _ => {}
            }
            let pack = match self.read_pack(&name).await {
                Ok(pack) => pack,
                Err(problem) => {
                    unread.insert(name, problem);
                    continue;
                }
            };
            if !known.contains_key(&name) {
                fetched.received += 1;
                // This data folder was copied or restored, and its count of changes is not the only one.
                if pack.device == self.state.device {
                    self.state.become_another(self.store).await?;
                }
            }
            for (index, (room, bundle)) in pack.bundles.iter().enumerate() {
                self.store.put_in_inbox(room, &format!("{name} {index}"), bundle.get().into()).await?;
            }
            pack.entries.into_iter().for_each(|entry| fetched.add(entry));
            made_good.extend(pack.makes_good);
            fetched.packs.push((name, Some(size)));
        }
        unread.retain(|name, _| !made_good.contains(name) && !self.state.spoilt.contains(name));
        for (name, _) in known.iter().filter(|(name, size)| size.is_some() && !made_good.contains(*name)) {
            let is_damaged = matches!(unread.get(name), Some(Problem::SyncDamaged { .. }));
            if is_damaged || !listing.contains_key(name) {
                unread.remove(name);
                fetched.lost.push(name.clone());
            }
        }
        // One that is sound after all is still noted with its size, and so is watched over.
        for (name, _) in &fetched.packs {
            made_good.remove(name);
        }
        fetched.is_made_good = made_good.iter().any(|name| matches!(known.get(name), Some(Some(_))));
        fetched.packs.extend(made_good.into_iter().map(|name| (name, None)));
        Ok(Fetched { problem: unread.into_values().next(), ..fetched })
    }

    async fn read_pack(&self, name: &str) -> Result<Pack, Problem> {
        let (bytes, key, name) = (self.target.read(name).await?, self.key.clone(), name.to_owned());
        blocking(move || Pack::open(&bytes, &key, &name)).await
    }
}

impl Fetched {
    fn add(&mut self, entry: Entry) {
        let versions = self.entries.entry(entry.name.clone()).or_default();
        if !versions.iter().any(|other| other.follows(&entry)) {
            versions.retain(|other| !entry.follows(other));
            versions.push(entry);
        }
    }
}
