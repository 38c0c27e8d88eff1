//! Makes the always-on room's rooms, and gives its service what it needs of models and folders.

mod drafts;
mod role;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use async_trait::async_trait;
use majlis_engine::ask;
use majlis_protocol::*;
use majlis_room::title_from;
use majlis_triggers::{AlwaysOn, Rooms, Serving};
use majlis_workspace::check_folder;
use majlis_workspace::paths::{expand_home, real_path};

use crate::App;
pub(crate) use role::Role;

pub(crate) const OWN_FOLDER: &str = "folders/";
/// With room for a model that thinks first.
const VERDICT_TOKENS: u64 = 2000;

impl App {
    /// Returns its address, and the work of serving, which ends only if it fails.
    pub async fn serve(
        &self,
        address: &str,
        token: Option<String>,
    ) -> Result<(String, impl Future<Output = Result<(), Problem>>), Problem> {
        self.cast(&self.settings.load()?, None).await?;
        if self.store.is_team() {
            self.links.identity().await?;
            self.store.become_server();
        }
        let owner = self.always_on.try_to_own().await?;
        if owner.is_none() && !self.store.is_team() {
            return Err(Problem::ServedElsewhere);
        }
        let listener = AlwaysOn::listen(address).await?;
        let bound = listener.local_addr().map_err(Problem::storage)?.to_string();
        Ok((bound, self.keep_up(Some(Serving { listener: Some(listener), token, owner, routes: self.link_routes() }))))
    }

    pub(crate) async fn attend_always_on(&self, serving: Option<Serving>) -> std::convert::Infallible {
        match serving {
            Some(serving) => self.always_on.serve(Arc::new(self.clone()), serving).await,
            None => self.always_on.attend(Arc::new(self.clone())).await,
        }
    }

    /// The folders that Majlis makes for sources and drafts. Only these, of all its data, can be a workspace.
    pub(crate) fn own_folders(&self) -> PathBuf {
        self.home.join("folders")
    }

    /// A slip while `config.toml` is being edited must not fail a job, so the last good settings stand meanwhile.
    pub(crate) fn standing_settings(&self) -> Result<Settings, Problem> {
        let last = Settings::clone(&self.always_on.settings());
        if last == Settings::default() { self.settings.load() } else { Ok(last) }
    }

    pub(crate) fn users_folder(&self, settings: &Settings) -> Option<String> {
        let chosen = self.overrides.workspace.as_ref().or(settings.workspace.as_ref())?;
        Some(check_folder(chosen, &self.home).map_or(chosen.clone(), |folder| folder.display().to_string()))
    }

    /// Where a source's workers work, or with none the user's.
    pub(crate) fn folder_for(&self, source: Option<&str>) -> Result<PathBuf, Problem> {
        let chosen = match source {
            Some(name) => self.always_on.source(name)?.workspace,
            None => self.users_folder(&self.standing_settings()?),
        };
        match chosen.filter(|path| !path.trim().is_empty()) {
            Some(path) => check_folder(&path, &self.home),
            None => self.own_folder(source.unwrap_or(ALWAYS_ON)),
        }
    }

    pub(crate) fn own_folder(&self, name: &str) -> Result<PathBuf, Problem> {
        let folder = self.own_folders().join(name);
        std::fs::create_dir_all(&folder).map_err(|cause| Problem::file(&folder, cause)).map(|()| folder)
    }

    /// A team's room may move, and then has the next server's own folder of that name.
    pub(crate) fn as_recorded(&self, folder: &Path) -> String {
        match folder.strip_prefix(self.own_folders()) {
            Ok(name) if self.store.is_team() => format!("{OWN_FOLDER}{}", name.display()),
            _ => folder.to_string_lossy().into_owned(),
        }
    }

    /// The router's and the watchdog's are made when they are first opened, and a job's when it begins.
    pub(crate) async fn ensure_room(&self, room: &RoomId, with_job: bool) -> Result<(), Problem> {
        let (title, folder) = match room.purpose() {
            Purpose::Ordinary => return Ok(()),
            _ if self.store.room(room).await.is_ok() => return Ok(()),
            Purpose::Router => ("Always on".into(), self.own_folder(ALWAYS_ON)?),
            Purpose::Watchdog => ("Watchdog".into(), self.own_folder(ALWAYS_ON)?),
            Purpose::Job(_) if !with_job => return Ok(()),
            Purpose::Job(_) => {
                let job = self.always_on.job(room).await?.job;
                let folder = self.folder_for(job.source.as_deref())?;
                (title_from(&job.task), if job.is_draft { self.copy_for_draft(room, folder).await? } else { folder })
            }
        };
        self.store.create_unlisted_room(room, &title, &self.as_recorded(&folder)).await
    }

    pub(crate) async fn save_checked_source(
        &self,
        source: SourceSettings,
        secrets: SourceSecrets,
        replaces: Option<String>,
    ) -> Result<(), Problem> {
        let watched = if let SourceLink::Folder { path } = &source.link { Some(path) } else { None };
        for folder in source.workspace.iter().chain(watched).filter(|path| !path.trim().is_empty()) {
            check_folder(folder, &self.home)?;
        }
        self.always_on.save_source(source, secrets, replaces.as_deref()).await
    }
}

#[async_trait]
impl Rooms for App {
    async fn post(&self, room: &RoomId, id: MessageId, author: Member, said: Said) -> Result<Seq, Problem> {
        self.ensure_room(room, true).await?;
        self.bus.deliver(room, id, author, self.settled(room, said).await?, self).await
    }

    async fn resume(&self, run: &RunId) -> Result<(), Problem> {
        self.bus.resume(run, Terms::default(), None, self).await
    }

    async fn judge(&self, system: &str, question: &str) -> Result<(String, Option<Usage>), Problem> {
        let model = self.cast(&self.standing_settings()?, None).await?.side;
        let (answer, spend) = ask(&model, system, question, VERDICT_TOKENS).await?;
        let usage = spend.usage;
        self.spend_aside(spend).await.map(|()| (answer, usage))
    }

    async fn has_worked_in(&self, folder: &Path, since: Timestamp) -> Result<bool, Problem> {
        let folder = real_path(folder)?;
        let overlaps = |other: &str| {
            real_path(&expand_home(other)).is_ok_and(|other| folder.starts_with(&other) || other.starts_with(&folder))
        };
        let is_granted = self.always_on.settings().grants.iter().any(|grant| grant.writable && overlaps(&grant.path));
        for job in self.always_on.board(0).await? {
            // One that has not begun has no room.
            if job.ended.is_none_or(|ended| ended >= since)
                && let Ok(room) = self.store.room(&job.id).await
                && (overlaps(&room.workspace) || is_granted && job.source.is_none())
            {
                return Ok(true);
            }
        }
        Ok(false)
    }

    async fn sweep_copies(&self) {
        if let Err(problem) = self.remove_stale_copies().await {
            tracing::warn!(%problem, "a draft's copy could not be removed");
        }
    }
}
