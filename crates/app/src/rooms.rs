//! Starting, sending to and deleting rooms.

use std::path::Path;

use majlis_protocol::{Member, Message, MessageId, ModelSettings, Problem, Room, RoomId, Said, Seq, Terms};
use majlis_room::title_from;
use majlis_store::RoomRecord;
use majlis_workspace::check_folder;

use crate::App;
use crate::always_on::Role;

const LONGEST_MESSAGE_MB: u64 = 4;

impl App {
    pub fn is_same_folder(&self, path: &str, workspace: &str) -> bool {
        check_folder(path, &self.home).is_ok_and(|folder| folder.as_os_str() == workspace)
    }

    pub(crate) async fn start(
        &self,
        workspace: &str,
        said: Said,
        model: Option<ModelSettings>,
    ) -> Result<Room, Problem> {
        let record = self.create_room(&check_folder(workspace, &self.home)?, &said, model).await?;
        self.unless_it_fails(record.clone(), self.post(&record.id, said, None)).await
    }

    pub(crate) async fn create_room(
        &self,
        workspace: &Path,
        said: &Said,
        model: Option<ModelSettings>,
    ) -> Result<RoomRecord, Problem> {
        let names = said.attachments.iter().map(|attachment| attachment.name.as_str());
        let title = std::iter::once(said.text.as_str()).chain(names).map(title_from).find(|title| !title.is_empty());
        let record = self.store.create_room(&title.unwrap_or_default(), &self.as_recorded(workspace)).await?;
        if model.is_some() { self.store.set_room_model(&record.id, model.as_ref()).await } else { Ok(record) }
    }

    /// A room whose first message cannot be sent is deleted again.
    pub(crate) async fn unless_it_fails(
        &self,
        record: RoomRecord,
        sending: impl Future<Output = Result<(), Problem>>,
    ) -> Result<Room, Problem> {
        if let Err(problem) = sending.await {
            // The draft still holds what was typed. The first problem is the one to tell.
            let _ = self.delete(&record.id).await;
            return Err(problem);
        }
        Ok(self.bus.describe(record))
    }

    /// Sends a message, and clears the draft that it was typed in.
    pub(crate) async fn post(&self, room: &RoomId, said: Said, draft: Option<&RoomId>) -> Result<(), Problem> {
        self.say(room, &said).await?;
        // The message is stored, so nothing that follows may report it as unsent.
        if let Err(problem) = self.tidy_after(&said, draft).await {
            tracing::warn!(%problem, "a sent draft could not be cleared");
        }
        Ok(())
    }

    pub(crate) async fn say(&self, room: &RoomId, said: &Said) -> Result<(), Problem> {
        if said.text.trim().is_empty() && said.attachments.is_empty() {
            return Err(Problem::EmptyMessage);
        }
        if said.text.len() as u64 > LONGEST_MESSAGE_MB << 20 {
            return Err(Problem::TooLarge { what: "The message".into(), limit_mb: LONGEST_MESSAGE_MB });
        }
        let attachments = self.bring_into(room, &said.attachments).await?;
        self.deliver(room, Said { attachments, ..said.clone() }).await
    }

    /// Unfinished work takes a run, and a run begins with the user's word.
    pub(crate) async fn return_floor(&self, room: &RoomId) -> Result<(), Problem> {
        if self.bus.take_floor(room).await? {
            return Ok(());
        }
        self.deliver(room, Said { text: format!("@{}", Member::Commander), ..Said::default() }).await
    }

    /// All of a room, every task's steps included.
    pub async fn stream(&self, room: &RoomId) -> Result<Vec<Message>, Problem> {
        self.bus.open(room).await?;
        self.store.messages(room, 0, Seq::MAX).await
    }

    /// A room's history goes into each of its requests, so it cannot change its audience.
    pub(crate) async fn audience_of(&self, room: &RoomId, terms: Option<&Terms>) -> Result<Option<String>, Problem> {
        let asked = terms.and_then(|terms| terms.audience.clone());
        match self.store.audience(room).await? {
            Some(settled) if asked.is_some() && asked != settled => {
                Err(Problem::file("that room", "it was begun for another audience; start a new room"))
            }
            settled => Ok(settled.unwrap_or(asked)),
        }
    }

    async fn deliver(&self, room: &RoomId, said: Said) -> Result<(), Problem> {
        self.ensure_room(room, false).await?;
        let said = self.settled(room, Said { arrival: None, ..said }).await?;
        self.bus.deliver(room, MessageId::generate(), Member::User, said, self).await.map(drop)
    }

    /// With the terms of the run that it may start, and with whom it is for where that is not for its text to say.
    pub(crate) async fn settled(&self, room: &RoomId, said: Said) -> Result<Said, Problem> {
        let role = self.role_of(room).await?;
        let mut terms = Terms { max_steps: Some(self.always_on.settings().limits.steps), ..Terms::default() };
        if let Role::Job(..) = role {
            terms.amend(&self.overrides.job_terms);
        }
        terms.amend(&said.terms.clone().unwrap_or_default());
        terms.audience = match role.audience() {
            None => self.audience_of(room, said.terms.as_ref()).await?,
            audience => audience,
        };
        // Only the commander plays a plan, whoever has the floor and whatever its goal mentions.
        let only = (terms.plan.is_some() || terms.applies_draft).then_some(Member::Commander).or(role.lead());
        Ok(Said { terms: Some(terms), to: only.map_or(said.to, |member| vec![member]), ..said })
    }

    pub(crate) async fn delete(&self, room: &RoomId) -> Result<(), Problem> {
        self.bus.delete(room).await?;
        self.undo.archive().forget(room);
        if let Err(problem) = self.forget_deleted_rooms().await {
            tracing::warn!(%problem, "a deleted room could not be taken out of the index");
        }
        let files = self.room_files(room);
        if files.exists() {
            std::fs::remove_dir_all(&files).map_err(|cause| Problem::file(files, cause))
        } else {
            Ok(())
        }
    }

    async fn tidy_after(&self, said: &Said, draft: Option<&RoomId>) -> Result<(), Problem> {
        if !self.overrides.leaves_drafts {
            self.store.save_draft(draft, &Said::default()).await?;
        }
        self.unstage(&said.attachments).await
    }
}
