//! Setting sync up, running it, and saying how it stands.

mod export;
mod handover;

use std::collections::BTreeSet;
use std::path::Path;

use majlis_protocol::*;
use majlis_store::{FileLock, now};
use majlis_sync::{COPIES, Session, State, SyncKey, Target};
use majlis_workspace::check_folder;
use majlis_workspace::paths::{expand_home, real_path};

use crate::link::{seal, unseal};
use crate::{App, local_time};
pub(crate) use handover::Handover;

const KEY: &str = "sync key";

impl App {
    pub(crate) async fn describe_sync(&self) -> Result<SyncStatus, Problem> {
        self.refuse_on_a_team()?;
        let Some(State { target, with_keys, last_good, problem, conflicts, .. }) = State::load(&self.store).await?
        else {
            return Ok(SyncStatus::default());
        };
        let rooms = self.store.all_rooms().await?.into_iter().filter(|room| room.id.purpose() == Purpose::Ordinary);
        let folders: BTreeSet<_> = rooms.map(|room| room.workspace).collect();
        let missing_folders = folders.into_iter().filter(|folder| !Path::new(folder).is_dir()).collect();
        let copies =
            Some(self.home.join(COPIES)).filter(|folder| folder.exists()).map(|folder| folder.display().to_string());
        Ok(SyncStatus { target: Some(target), with_keys, last_good, problem, conflicts, copies, missing_folders })
    }

    /// If sync is on, only the target changes. The next sync puts there whatever it lacks.
    pub(crate) async fn begin_sync(&self, target: SyncTarget) -> Result<(), Problem> {
        let (_only, target) = (self.only_sync()?, self.checked(target)?);
        let state = State::load(&self.store).await?;
        let key = if state.is_some() { self.sync_key().await? } else { SyncKey::generate()? };
        Target::new(&target, &key).is_in_use().await?;
        let Some(mut state) = state else { return self.keep_sync(&key, target).await };
        if state.target != target {
            (state.target, state.last_good, state.problem) = (target, None, None);
        }
        state.save(&self.store).await
    }

    pub(crate) async fn enter_sync(&self, secret: &str, target: Option<SyncTarget>) -> Result<(), Problem> {
        let (_only, target) = (self.only_sync()?, target.map(|target| self.checked(target)).transpose()?);
        if State::load(&self.store).await?.is_some() {
            return Err(Problem::SyncIsOn);
        }
        if secret.contains('#') {
            // The code is spent now, so the key is kept even if the folder is elsewhere on this computer.
            let (key, theirs) = handover::ask(secret).await?;
            return self.keep_sync(&key, target.unwrap_or(theirs)).await;
        }
        let (key, target) = (SyncKey::from_phrase(secret)?, target.ok_or(Problem::SyncTargetNeeded)?);
        match Target::new(&target, &key).is_in_use().await? {
            true => self.keep_sync(&key, target).await,
            false => Err(Problem::NothingToJoin { target: target.to_string() }),
        }
    }

    pub(crate) async fn run_sync(&self, options: SyncOptions) -> Result<SyncReport, Problem> {
        let (_only, state) = (self.only_sync()?, self.sync_state().await?);
        let (label, target) = (local_time(now(), "%Y-%m-%d %H.%M.%S%.3f"), state.target.to_string());
        let outcome = match self.sync_key().await {
            Ok(key) => Session::new(&self.home, &self.store, self, key, state, &label).run(options).await,
            Err(problem) => Err(problem),
        };
        self.bus.tell(Event::Refresh);
        if let Err(problem) = &outcome {
            let notice =
                Notice { kind: NoticeKind::SyncFailed, subject: target, detail: problem.to_string(), at: now() };
            if let Err(problem) = self.store.add_notice(&notice).await {
                tracing::warn!(%problem, "a notice could not be stored");
            }
            self.bus.tell(Event::Notice { notice, is_silent: false });
        }
        outcome
    }

    pub(crate) async fn switch_sync_keys(&self, on: bool) -> Result<(), Problem> {
        let (_only, mut state) = (self.only_sync()?, self.sync_state().await?);
        state.rereads |= on && !state.with_keys;
        state.with_keys = on;
        state.save(&self.store).await
    }

    pub(crate) async fn end_sync(&self) -> Result<(), Problem> {
        let _only = self.only_sync()?;
        self.store.forget_sync().await?;
        seal(&self.vault, KEY.into(), None::<String>).await
    }

    pub(crate) async fn relocate_rooms(&self, from: &str, to: &str) -> Result<(), Problem> {
        let to = check_folder(to.trim(), &self.home)?.display().to_string();
        if self.store.move_rooms(from, &to).await? == 0 {
            return Err(Problem::file(from, "no room works in it"));
        }
        self.bus.tell(Event::Refresh);
        Ok(())
    }

    /// Gives a room that came from another computer the cure that fits.
    pub(crate) async fn for_a_synced_room(&self, problem: Problem) -> Problem {
        match problem {
            Problem::FolderMissing { path } if self.sync_state().await.is_ok() => Problem::FolderElsewhere { path },
            other => other,
        }
    }

    pub(crate) async fn sync_key(&self) -> Result<SyncKey, Problem> {
        self.sync_state().await?;
        let lost = || Problem::VaultLocked { detail: "the sync key is gone; turn sync off, and join again".into() };
        SyncKey::from_phrase(&unseal::<String>(&self.vault, KEY.into()).await?.ok_or_else(lost)?)
    }

    pub(crate) async fn sync_state(&self) -> Result<State, Problem> {
        self.refuse_on_a_team()?;
        State::load(&self.store).await?.ok_or(Problem::SyncIsOff)
    }

    async fn keep_sync(&self, key: &SyncKey, target: SyncTarget) -> Result<(), Problem> {
        seal(&self.vault, KEY.into(), Some(key.phrase())).await?;
        State::new(target)?.save(&self.store).await
    }

    fn only_sync(&self) -> Result<FileLock, Problem> {
        self.refuse_on_a_team()?;
        FileLock::try_take(&self.home, "sync")?.ok_or(Problem::SyncBusy)
    }

    fn refuse_on_a_team(&self) -> Result<(), Problem> {
        if self.store.is_team() { Err(Problem::SyncOnTeam) } else { Ok(()) }
    }

    fn checked(&self, target: SyncTarget) -> Result<SyncTarget, Problem> {
        match target {
            SyncTarget::Folder { path } => match real_path(&expand_home(path.trim())).ok().filter(|path| path.is_dir())
            {
                None => Err(Problem::FolderMissing { path }),
                Some(folder) if folder.starts_with(&self.home) => {
                    Err(Problem::file(path, "it is in Majlis's own data"))
                }
                Some(folder) => Ok(SyncTarget::Folder { path: folder.display().to_string() }),
            },
            SyncTarget::Relay { url } => {
                let url = majlis_link::address_of(&url)?.as_str().replacen("ws", "http", 1);
                Ok(SyncTarget::Relay { url: url.trim_end_matches('/').into() })
            }
        }
    }
}

#[async_trait::async_trait]
impl majlis_sync::Host for App {
    async fn settle(&self, room: &RoomId) -> Result<(), Problem> {
        self.bus.open(room).await.map(drop)
    }

    async fn remove(&self, room: &RoomId, copies: &Path) -> Result<(), Problem> {
        self.export_room_to(&self.store.room(room).await?, copies).await?;
        self.delete(room).await
    }
}
