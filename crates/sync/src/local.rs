//! This computer's data as named values: reading all of it, and changing one.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use majlis_protocol::*;
use majlis_store::{LessonRecord, SettingsFile, Vault};

use crate::entry::Name;
use crate::{Session, blocking, decode, encode, files, settings};

/// The vault's names for the keys of models and of search. Its other secrets belong to what stays on this computer.
const KEYS: [&str; 2] = ["model ", "search "];
const LONGEST_NAME: usize = 60;

#[derive(Default)]
pub(crate) struct Local {
    pub values: BTreeMap<Name, String>,
    /// Keys, which the ledger must not hold. Each one's name is made from it, and its value is empty.
    pub secrets: BTreeMap<Name, String>,
    settings: BTreeSet<String>,
    withheld: BTreeSet<String>,
}

impl Session<'_> {
    pub(crate) async fn read_local(&self) -> Result<Local, Problem> {
        let (home, key, with_keys) = (self.home.to_owned(), self.key.clone(), self.state.with_keys);
        let mut local = blocking(move || read_files(&home, with_keys.then_some(&key))).await?;
        let mut add = |kind, name: &str, value| local.values.insert((kind, name.into()), value);
        for room in self.store.all_rooms().await?.iter().filter(|room| room.id.purpose() == Purpose::Ordinary) {
            // Where it works is each computer's own affair once it is there.
            let known = self.ledger.get(&(SyncKind::Room, room.id.0.clone())).and_then(|entry| entry.value.clone());
            add(SyncKind::Room, &room.id.0, known.unwrap_or(encode(&(&room.workspace, room.created))?));
            if !room.title.is_empty() {
                add(SyncKind::Title, &room.id.0, encode(&(&room.title, room.named))?);
            }
        }
        for LessonRecord { id, agent, skill, text, reason, at, is_reverted } in self.store.lessons(None).await? {
            add(SyncKind::Lesson, &id, encode(&(agent, skill, text, reason, at, is_reverted))?);
        }
        for memory in self.store.all_memories().await? {
            if memory.is_withheld {
                local.withheld.insert(memory.id);
            } else {
                add(SyncKind::Memory, &memory.id, encode(&memory)?);
            }
        }
        Ok(local)
    }

    /// Whether it takes part here. What does not is neither sent, nor changed, nor taken for deleted.
    pub(crate) fn takes_part(&self, local: &Local, (kind, name): &Name) -> bool {
        match kind {
            // An id becomes the name of a lock, and of a folder.
            SyncKind::Room | SyncKind::Title => {
                name.len() >= 32 && name.chars().all(|c| c.is_ascii_hexdigit() || c == '-')
            }
            SyncKind::Setting => local.settings.contains(name),
            SyncKind::Memory => !local.withheld.contains(name),
            SyncKind::Lesson => true,
            SyncKind::File => files::is_syncable(self.home, name),
            SyncKind::Key => self.state.with_keys && KEYS.iter().any(|start| name.starts_with(start)),
        }
    }

    pub(crate) async fn put(&self, local: &Local, full: &Name, value: Option<&str>) -> Result<(), Problem> {
        let (store, (kind, name), room) = (self.store, full, RoomId(full.1.clone()));
        match (kind, value) {
            (SyncKind::Room, Some(value)) => {
                let (workspace, created): (String, _) = decode(value)?;
                store.adopt_room(&room, &workspace, created).await
            }
            (SyncKind::Room, None) => self.host.remove(&room, &self.copies).await,
            (SyncKind::Title, Some(value)) => {
                let (title, named): (String, _) = decode(value)?;
                store.adopt_title(&room, &title, named).await
            }
            (SyncKind::Lesson, Some(value)) => {
                let (agent, skill, text, reason, at, is_reverted) = decode(value)?;
                store.save_lesson(&LessonRecord { id: name.clone(), agent, skill, text, reason, at, is_reverted }).await
            }
            (SyncKind::Title | SyncKind::Lesson, None) => Ok(()),
            (SyncKind::Memory, Some(value)) => store.save_memory(&decode(value)?, None, None).await,
            (SyncKind::Memory, None) => store.delete_memory(name).await,
            (SyncKind::File, value) => {
                // It may have been edited a moment ago, or be another's whose name differs only in case.
                let path = self.home.join(name);
                if let Some(unseen) = files::read(&path).ok().filter(|now| Some(now) != local.values.get(full)) {
                    self.keep_copy(full, &unseen)?;
                }
                value.map_or_else(|| files::remove(self.home, name), |value| files::write(&path, value))
            }
            (SyncKind::Setting, value) => {
                let mut outcome = Ok(());
                SettingsFile::new(self.home)
                    .update(|all| outcome = settings::with(all, name, value).map(|new| *all = new))?;
                outcome
            }
            (SyncKind::Key, value) => {
                let secret = local.secrets.get(full).cloned().unwrap_or_default();
                let (vault, account, is_kept) = (Vault::new(self.home), account(name).to_owned(), value.is_some());
                blocking(move || match is_kept {
                    true => vault.add(&account, &secret, false).map(drop),
                    false => {
                        let others = vault.get(&account)?.into_iter().filter(|other| other.text != secret);
                        vault.keep(&account, &others.map(|other| other.id).collect::<Vec<_>>())
                    }
                })
                .await
            }
        }
    }

    /// A room's copy is the host's to make, and a key is never written in the clear.
    pub(crate) fn keep_copy(&self, (kind, name): &Name, value: &str) -> Result<(), Problem> {
        let file = match kind {
            SyncKind::Room | SyncKind::Key => return Ok(()),
            SyncKind::File => return files::write(&self.copies.join(name), value),
            _ => format!("{kind:?}-{name}-{}.json", &blake3::hash(value.as_bytes()).to_hex()[..6]).to_lowercase(),
        };
        files::write(&self.copies.join(file.replace(['/', '\\'], "-")), &format!("text\n\n{value}\n"))
    }

    /// What a person knows it by.
    pub(crate) fn label(&self, (kind, name): &Name, value: Option<&str>) -> String {
        let title =
            || decode::<(String, bool)>(self.ledger.get(&(SyncKind::Title, name.clone()))?.value.as_ref()?).ok();
        match kind {
            SyncKind::Room | SyncKind::Title => title().map(|(title, _)| title),
            SyncKind::Memory => {
                let memory = value.and_then(|value| decode::<Memory>(value).ok());
                memory.map(|memory| memory.text.chars().take(LONGEST_NAME).collect())
            }
            SyncKind::Lesson => {
                value.and_then(|value| decode::<serde_json::Value>(value).ok()?[0].as_str().map(Into::into))
            }
            SyncKind::Key => Some(account(name).into()),
            SyncKind::Setting | SyncKind::File => None,
        }
        .unwrap_or(name.clone())
    }
}

fn account(key_name: &str) -> &str {
    key_name.rsplit_once('#').map_or(key_name, |(account, _)| account)
}

fn read_files(home: &Path, key: Option<&crate::SyncKey>) -> Result<Local, Problem> {
    let mut local = Local::default();
    for (name, value) in settings::fields(&SettingsFile::new(home).load()?)? {
        local.settings.insert(name.into());
        local.values.extend(value.map(|value| ((SyncKind::Setting, name.into()), value)));
    }
    for path in files::authored(home)?.into_iter().filter(|path| files::is_syncable(home, path)) {
        let value = files::read(&home.join(&path))?;
        local.values.insert((SyncKind::File, path), value);
    }
    let (vault, Some(key)) = (Vault::new(home), key) else { return Ok(local) };
    for account in vault.index().into_keys().filter(|name| KEYS.iter().any(|start| name.starts_with(start))) {
        for secret in vault.get(&account)? {
            let name = (SyncKind::Key, format!("{account}#{}", key.name_for(&format!("key {}", secret.text))));
            local.values.insert(name.clone(), String::new());
            local.secrets.insert(name, secret.text);
        }
    }
    Ok(local)
}
