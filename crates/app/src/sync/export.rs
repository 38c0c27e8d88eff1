//! Everything in open formats. Nothing is read from the vault, so no secret can be among it.

use std::fs;
use std::path::Path;

use majlis_protocol::api::Api;
use majlis_protocol::*;
use majlis_store::RoomRecord;
use majlis_workspace::paths::{expand_home, real_path};
use serde::Serialize;
use serde_json::json;

use crate::{App, blocking};

const VERSION: u32 = 1;
const LONGEST_TITLE: usize = 40;
const USAGE_DAYS: u32 = 3660;
const PICTURES: [(&[u8], &str); 4] = [(b"\x89PNG", "png"), (b"\xff\xd8", "jpg"), (b"GIF8", "gif"), (b"RIFF", "webp")];

impl App {
    pub(crate) async fn export_all(&self, folder: &str) -> Result<String, Problem> {
        let folder = std::path::absolute(expand_home(folder.trim())).map_err(|cause| Problem::file(folder, cause))?;
        let is_used = fs::read_dir(&folder).is_ok_and(|mut entries| entries.next().is_some());
        let date = crate::local_time(majlis_store::now(), "%Y-%m-%d %H.%M.%S%.3f");
        let folder = if is_used { folder.join(format!("Majlis {date}")) } else { folder };
        if folder.ancestors().find_map(|above| real_path(above).ok()).is_some_and(|real| real.starts_with(&self.home)) {
            return Err(Problem::file(folder, "it is in Majlis's own data"));
        }
        write_json(&folder.join("settings.json"), &self.settings.load()?)?;
        for room in self.store.all_rooms().await? {
            self.export_room_to(&room, &folder.join("rooms")).await?;
        }
        write_json(&folder.join("memory.json"), &self.store.all_memories().await?)?;
        self.export_memory(folder.join("memory.md").display().to_string()).await?;
        let lessons = self.store.lessons(None).await?.into_iter().map(|lesson| {
            json!({ "agent": lesson.agent, "skill": lesson.skill, "text": lesson.text, "reason": lesson.reason,
                    "at": lesson.at, "is_reverted": lesson.is_reverted })
        });
        write_json(&folder.join("lessons.json"), &lessons.collect::<Vec<_>>())?;
        write_json(&folder.join("usage.json"), &self.usage(USAGE_DAYS, None).await?)?;
        write_json(&folder.join("packages.json"), &self.packages().await?)?;
        write_json(&folder.join("drafts.json"), &self.store.drafts().await?)?;
        let mut triggers = Vec::<Trigger>::new();
        while let page @ [_, ..] = self.triggers(None, triggers.last().map(|last| last.number)).await?.as_slice() {
            triggers.extend_from_slice(page);
        }
        write_json(&folder.join("triggers.json"), &triggers)?;
        for path in majlis_sync::authored(&self.home)? {
            copy(&self.home.join(&path), &folder.join(&path))?;
        }
        // Last, so that an export that was cut off can be told from a whole one.
        write_json(&folder.join("export.json"), &json!({ "version": VERSION, "at": majlis_store::now() }))?;
        Ok(folder.display().to_string())
    }

    pub(super) async fn export_room_to(&self, room: &RoomRecord, rooms: &Path) -> Result<(), Problem> {
        let RoomRecord { id, title, workspace, created, updated, .. } = room;
        let name: String = title.chars().filter(|c| c.is_alphanumeric() || *c == ' ').take(LONGEST_TITLE).collect();
        let folder = rooms.join(format!("{name} {id}").trim());
        write(&folder.join("room.md"), self.markdown(id).await?.as_bytes())?;
        let about = json!({ "id": id, "title": title, "workspace": workspace, "created": created, "updated": updated });
        write_json(&folder.join("room.json"), &about)?;
        let mut lines = Vec::new();
        for message in self.store.messages(id, 0, Seq::MAX).await? {
            serde_json::to_writer(&mut lines, &message).map_err(Problem::storage)?;
            lines.push(b'\n');
        }
        write(&folder.join("messages.jsonl"), &lines)?;
        for blob in self.store.blobs_of(id).await? {
            let bytes = self.kept(&blob).await?;
            let ending =
                PICTURES.iter().find(|(start, _)| bytes.starts_with(start)).map_or("txt", |(_, ending)| ending);
            write(&folder.join("kept").join(format!("{blob}.{ending}")), &bytes)?;
        }
        let files = self.room_files(id);
        blocking(move || {
            let found = ignore::WalkBuilder::new(&files).standard_filters(false).build().flatten();
            found.into_iter().try_for_each(|file| match file.path().strip_prefix(&files) {
                Ok(path) => copy(file.path(), &folder.join("files").join(path)),
                Err(_) => Ok(()),
            })
        })
        .await
    }
}

/// A link is passed over, since it could lead to a secret.
fn copy(from: &Path, to: &Path) -> Result<(), Problem> {
    if !from.symlink_metadata().is_ok_and(|found| found.is_file()) {
        return Ok(());
    }
    fs::create_dir_all(to.parent().unwrap_or(to))
        .and_then(|()| fs::copy(from, to))
        .map(drop)
        .map_err(|cause| Problem::file(to, cause))
}

fn write_json(path: &Path, value: &impl Serialize) -> Result<(), Problem> {
    write(path, &serde_json::to_vec_pretty(value).map_err(Problem::storage)?)
}

fn write(path: &Path, bytes: &[u8]) -> Result<(), Problem> {
    fs::create_dir_all(path.parent().unwrap_or(path))
        .and_then(|()| fs::write(path, bytes))
        .map_err(|cause| Problem::file(path, cause))
}
