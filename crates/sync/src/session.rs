//! One sync: fetch, note what has changed here, merge, and send. It can be cut off anywhere and begun again.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use async_trait::async_trait;
use majlis_protocol::*;
use majlis_store::{Store, now};

use crate::entry::{Entry, Name};
use crate::local::Local;
use crate::merge::{Merged, merge, twin};
use crate::{State, SyncKey, Target, decode, encode, files};

/// In the data folder.
pub const COPIES: &str = "replaced";
const CONFLICTS_KEPT: usize = 50;

/// What only the owner of the rooms can do.
#[async_trait]
pub trait Host: Sync {
    /// Ends a run that has died.
    async fn settle(&self, room: &RoomId) -> Result<(), Problem>;
    /// Deletes a room, once it has put a copy in this folder.
    async fn remove(&self, room: &RoomId, copies: &Path) -> Result<(), Problem>;
}

pub struct Session<'a> {
    pub(crate) home: &'a Path,
    pub(crate) store: &'a Store,
    pub(crate) host: &'a dyn Host,
    pub(crate) key: SyncKey,
    pub(crate) target: Target,
    pub(crate) state: State,
    /// Each thing as this computer last saw it.
    pub(crate) ledger: BTreeMap<Name, Entry>,
    pub(crate) copies: PathBuf,
    pub(crate) report: SyncReport,
}

impl<'a> Session<'a> {
    pub fn new(home: &'a Path, store: &'a Store, host: &'a dyn Host, key: SyncKey, state: State, label: &str) -> Self {
        let (target, copies) = (Target::new(&state.target, &key), home.join(COPIES).join(label));
        Self { home, store, host, key, target, state, ledger: BTreeMap::new(), copies, report: SyncReport::default() }
    }

    pub async fn run(mut self, options: SyncOptions) -> Result<SyncReport, Problem> {
        let outcome = self.exchange(options).await;
        if !self.report.awaits_consent {
            let is_conflict = |change: &&SyncChange| !matches!(change.fate, SyncFate::Replaced | SyncFate::Deleted);
            self.state.conflicts.splice(..0, self.report.changes.iter().filter(is_conflict).cloned());
            self.state.conflicts.truncate(CONFLICTS_KEPT);
            self.state.problem = outcome.clone().err();
            self.state.last_good = outcome.is_ok().then(now).or(self.state.last_good);
        }
        let saved = self.state.save(self.store).await;
        outcome.and(saved).map(|()| self.report)
    }

    async fn exchange(&mut self, options: SyncOptions) -> Result<(), Problem> {
        for text in self.store.sync_entries().await? {
            let entry: Entry = decode(&text)?;
            self.ledger.insert(entry.name.clone(), entry);
        }
        self.state.notice_a_copy(self.home, self.store).await?;
        let mut rereads = options.verifies || self.state.rereads;
        let (local, fetched) = loop {
            let mut fetched = self.fetch(rereads).await?;
            let mut local = self.read_local().await?;
            self.note_changes(&local).await?;
            let plan = self.plan(&mut local, std::mem::take(&mut fetched.entries));
            let changes = self.changes(&local, &plan);
            let takes_away = |change: &SyncChange| change.fate != SyncFate::Restored;
            self.report.awaits_consent = !options.may_replace && changes.iter().any(takes_away);
            self.report.changes.extend(changes);
            if self.report.awaits_consent {
                return Ok(());
            }
            self.carry_out(&mut local, plan).await?;
            if fetched.is_made_good {
                // That computer may take no part in these, and then has not sent them.
                self.unsend(|kind| matches!(kind, SyncKind::Setting | SyncKind::Key)).await?;
            }
            self.store.save_sync_packs(std::mem::take(&mut fetched.packs)).await?;
            self.report.received += fetched.received;
            if rereads || !self.state.rereads {
                break (local, fetched);
            }
            rereads = true;
        };
        self.state.rereads &= fetched.problem.is_some();
        (self.report.waiting, self.report.ignored) = (self.take_in_messages().await?, fetched.ignored);
        if fetched.lost.iter().any(|name| !self.state.spoilt.contains(name)) {
            self.unsend(|_| true).await?;
            self.store.unsend_rooms().await?;
            self.state.spoilt.extend(fetched.lost);
        }
        self.send(&local, fetched.is_target_empty).await?;
        fetched.problem.map_or(Ok(()), Err)
    }

    async fn unsend(&mut self, is_chosen: fn(SyncKind) -> bool) -> Result<(), Problem> {
        let mut names = Vec::new();
        for (name, entry) in self.ledger.iter_mut().filter(|((kind, _), _)| is_chosen(*kind)) {
            entry.is_unsent = true;
            names.push(name.clone());
        }
        self.save_entries(&names).await
    }

    /// Whatever differs from the ledger has been changed here.
    async fn note_changes(&mut self, local: &Local) -> Result<(), Problem> {
        let (mut changed, gone_on) = (Vec::new(), self.store.rooms_gone_on().await?);
        for name in self.ledger.keys().chain(local.values.keys()).cloned().collect::<BTreeSet<_>>() {
            let value = local.values.get(&name);
            // A title is not deleted with its room, which may come back.
            let is_same = value == self.ledger.get(&name).and_then(|entry| entry.value.as_ref())
                || (name.0 == SyncKind::Title && value.is_none());
            if !is_same && self.takes_part(local, &name) {
                let entry = self.ledger.entry(name.clone()).or_insert_with(|| Entry::unknown(name.clone()));
                entry.write(value.cloned(), &self.state.device);
                changed.push(name);
            }
        }
        // An edit to a part keeps the whole from being deleted elsewhere.
        let mut wholes: BTreeSet<Name> = gone_on.iter().map(|room| (SyncKind::Room, room.0.clone())).collect();
        for (kind, name) in changed.iter().filter(|name| local.values.contains_key(name)) {
            match (kind, files::skill_of(name)) {
                (SyncKind::Title, _) => wholes.extend([(SyncKind::Room, name.clone())]),
                (SyncKind::File, Some(skill)) => {
                    let from_it = local.values.range((*kind, skill.to_owned())..).map(|(name, _)| name);
                    wholes.extend(from_it.take_while(|(_, path)| path.starts_with(skill)).cloned());
                }
                _ => {}
            }
        }
        for name in wholes {
            if let Some(entry) = self.ledger.get_mut(&name).filter(|entry| entry.value.is_some()) {
                entry.insist(&self.state.device);
                changed.push(name);
            }
        }
        self.save_entries(&changed).await?;
        for room in &gone_on {
            if self.store.unreported(room).await?.is_some() {
                self.host.settle(room).await?;
            }
            self.place_new_messages(room).await?;
        }
        Ok(())
    }

    fn plan(&self, local: &mut Local, arrived: BTreeMap<Name, Vec<Entry>>) -> Vec<Merged> {
        let mut plan = Vec::new();
        for (name, versions) in arrived {
            if !self.takes_part(local, &name) {
                continue;
            }
            let mut ours = self.ledger.get(&name).cloned().unwrap_or_else(|| Entry::unknown(name.clone()));
            for mut theirs in versions {
                if let (SyncKind::Key, Some(secret)) = (name.0, &mut theirs.value) {
                    local.secrets.insert(name.clone(), std::mem::take(secret));
                }
                if !ours.follows(&theirs) {
                    let merged = merge(&ours, theirs, &self.state.device);
                    ours = merged.entry.clone();
                    plan.push(merged);
                }
            }
        }
        plan
    }

    fn changes(&self, local: &Local, plan: &[Merged]) -> Vec<SyncChange> {
        let of_one = |steps: &[Merged]| {
            let Entry { name, value, .. } = &steps.last()?.entry;
            let here = local.values.get(name);
            let is_news = here.is_some() && here != value.as_ref() && (name.0 != SyncKind::Room || value.is_none());
            let plain = is_news.then_some(if value.is_some() { SyncFate::Replaced } else { SyncFate::Deleted });
            let fate = steps.iter().find_map(|step| step.conflict).or(plain)?;
            let label = self.label(name, here.or(value.as_ref()).map(String::as_str));
            Some(SyncChange { kind: name.0, name: label, fate, at: now() })
        };
        plan.chunk_by(|one, next| one.entry.name == next.entry.name).filter_map(of_one).collect()
    }

    /// The data changes before the ledger does. After a cut between the two, both sides have made the same change.
    async fn carry_out(&mut self, local: &mut Local, plan: Vec<Merged>) -> Result<(), Problem> {
        let (mut outcomes, mut twins) = (BTreeMap::new(), Vec::new());
        for Merged { entry, loser, .. } in plan {
            if let Some(loser) = loser {
                match twin(&entry.name, &loser) {
                    Some(twin) => twins.push(twin),
                    None => self.keep_copy(&entry.name, &loser)?,
                }
            }
            outcomes.insert(entry.name.clone(), entry);
        }
        for (name, value) in twins {
            if !outcomes.contains_key(&name) && !local.values.contains_key(&name) {
                let mut entry = self.ledger.get(&name).cloned().unwrap_or_else(|| Entry::unknown(name.clone()));
                entry.write(Some(value), &self.state.device);
                self.apply(local, entry).await?;
            }
        }
        for entry in outcomes.into_values() {
            self.apply(local, entry).await?;
        }
        Ok(())
    }

    async fn apply(&mut self, local: &mut Local, mut entry: Entry) -> Result<(), Problem> {
        let (name, before) = (entry.name.clone(), local.values.get(&entry.name).cloned());
        let (is_room, room) = (name.0 == SyncKind::Room, RoomId(name.1.clone()));
        if is_room && before.is_some() && entry.value.is_none() && self.store.is_leased(&room.0).await? {
            // A run has begun in it since the changes were noted.
            entry.write(before.clone(), &self.state.device);
        }
        let is_back = is_room && before.is_none() && entry.value.is_some() && self.ledger.contains_key(&name);
        if is_back {
            // Its messages were thrown away here, and the packs still hold them.
            self.state.rereads = true;
            self.state.save(self.store).await?;
        }
        if before != entry.value {
            before.iter().try_for_each(|before| self.keep_copy(&name, before))?;
            self.put(local, &name, entry.value.as_deref()).await?;
            match entry.value.clone() {
                Some(value) => local.values.insert(name.clone(), value),
                None => local.values.remove(&name),
            };
        }
        let title = (SyncKind::Title, room.0);
        if let Some(known) = self.ledger.get(&title).filter(|_| is_room && before.is_none()) {
            self.put(local, &title, known.value.as_deref()).await?;
        }
        self.ledger.insert(name.clone(), entry);
        self.save_entries(&[name]).await
    }

    pub(crate) async fn save_entries(&self, names: &[Name]) -> Result<(), Problem> {
        let entries = BTreeSet::from_iter(names).into_iter().filter_map(|name| self.ledger.get(name));
        let rows =
            entries.map(|entry| Ok((encode(&entry.name)?, encode(entry)?))).collect::<Result<Vec<_>, Problem>>()?;
        if rows.is_empty() { Ok(()) } else { self.store.save_sync_entries(rows).await }
    }
}
