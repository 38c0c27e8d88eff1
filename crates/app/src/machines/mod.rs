//! The user's other machines, as the host sees them.

mod daemon;

use async_trait::async_trait;
use majlis_link::{Asked, Peer};
use majlis_protocol::*;
use majlis_tools::{Machines, Reply, ToolErrand};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::link::Links;
pub use daemon::{Offer, run_daemon};

pub(crate) const METHOD: &str = "machine";
/// A daemon needs this long to find a host that has just started.
const TIME_TO_DIAL: std::time::Duration = std::time::Duration::from_secs(4);

/// A process that is not the machine's own passes it on as it is.
#[derive(Serialize, Deserialize)]
pub(crate) struct Errand {
    pub machine: String,
    room: RoomId,
    work: Work,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Work {
    Tool(RunId, ToolErrand),
    Reply(Reply),
    Close(RunId),
    ChangedFiles,
    Preview(String),
    PdfPage { path: String, page: u32, pixels: u32 },
    UndoPlan(RunId, Direction),
    UndoDiff(RunId, Direction, String),
    Undo(RunId, Direction, Option<Vec<String>>),
}

pub(crate) struct Fleet {
    pub links: std::sync::Arc<Links>,
    pub machines: Vec<Device>,
    pub room: RoomId,
    pub run: RunId,
}

impl Links {
    pub(crate) async fn machines(&self) -> Result<Vec<Device>, Problem> {
        let devices = self.store.devices().await?.into_iter().map(|record| record.device);
        Ok(devices.filter(|device| device.kind == DeviceKind::Machine).collect())
    }

    /// The machine itself, or the process that it is connected to.
    async fn way_to(&self, machine: &str) -> Result<Peer, Problem> {
        if let Some(peer) = self.machine_here(machine) {
            return Ok(peer);
        }
        let record = self.store.devices().await?.into_iter().find(|record| record.device.name == machine);
        let through = record.ok_or_else(|| Problem::UnknownDevice { name: machine.into() })?.through;
        let offline = || Problem::MachineOffline { name: machine.into() };
        let through = through.filter(|process| process != self.store.process()).ok_or_else(offline)?;
        self.colleague(&through).await.map_err(|_| offline())
    }

    pub(crate) async fn on<T: DeserializeOwned>(&self, machine: &str, room: &RoomId, work: Work) -> Result<T, Problem> {
        while self.opened.elapsed() < TIME_TO_DIAL
            && matches!(self.way_to(machine).await, Err(Problem::MachineOffline { .. }))
        {
            tokio::time::sleep(TIME_TO_DIAL / 40).await;
        }
        self.way_to(machine).await?.call(METHOD, Errand { machine: machine.into(), room: room.clone(), work }).await
    }

    /// The machine that a shown path is on, and the path there.
    pub(crate) async fn locate(&self, shown: &str) -> Result<Option<(String, String)>, Problem> {
        let Some((name, path)) = shown.split_once(':') else { return Ok(None) };
        Ok(self.machines().await?.iter().any(|machine| machine.name == name).then(|| (name.into(), path.into())))
    }

    /// What a run, or else a whole room, has changed on the machines that can be reached, and how many files that is.
    pub(crate) async fn changes_afar(&self, room: &RoomId, closing: Option<&RunId>) -> (Vec<FileChange>, u32) {
        let (mut all, mut total) = (Vec::new(), 0u32);
        for machine in self.store.visited(room, closing).await.unwrap_or_default() {
            let work = closing.cloned().map_or(Work::ChangedFiles, Work::Close);
            let (changes, count): (Vec<FileChange>, u32) = self.on(&machine, room, work).await.unwrap_or_default();
            all.extend(changes.into_iter().map(|change| FileChange {
                path: on_machine(&machine, &change.path),
                moved_from: change.moved_from.map(|from| on_machine(&machine, &from)),
                ..change
            }));
            total = total.saturating_add(count);
        }
        (all, total)
    }

    /// A machine that cannot be reached is an item that has failed.
    pub(crate) async fn undo_afar(
        &self,
        room: &RoomId,
        run: &RunId,
        work: impl Fn(&str) -> Work,
    ) -> Result<Vec<UndoItem>, Problem> {
        let mut all = Vec::new();
        for machine in self.store.visited(room, Some(run)).await? {
            let items = self.on(&machine, room, work(&machine)).await.map_or_else(
                |problem| {
                    let (action, status, detail) = (UndoAction::Revert, UndoStatus::Failed, Some(problem.to_string()));
                    vec![UndoItem { path: String::new(), is_folder: true, action, status, other_end: None, detail }]
                },
                |plan: UndoPlan| plan.items,
            );
            all.extend(items.into_iter().map(|item| UndoItem {
                path: on_machine(&machine, &item.path),
                other_end: item.other_end.map(|end| on_machine(&machine, &end)),
                ..item
            }));
        }
        Ok(all)
    }
}

impl Fleet {
    /// For a system prompt, so it says nothing that changes as machines come and go.
    pub fn in_words(&self) -> String {
        let folder =
            |Grant { path, writable }: &Grant| format!("{path:?}{}", if *writable { "" } else { " (read only)" });
        let line = |machine: &Device| {
            format!("- {}: {}\n", machine.name, machine.folders.iter().map(folder).collect::<Vec<_>>().join(", "))
        };
        format!("\n{}{}", include_str!("../prompts/machines.md"), self.machines.iter().map(line).collect::<String>())
    }
}

#[async_trait]
impl Machines for Fleet {
    fn names(&self) -> Vec<String> {
        self.machines.iter().map(|machine| machine.name.clone()).collect()
    }

    async fn is_online(&self, machine: &str) -> Result<bool, Problem> {
        match self.links.way_to(machine).await {
            Err(Problem::MachineOffline { .. }) => Ok(false),
            way => way.map(|_| true),
        }
    }

    async fn send(&self, machine: &str, errand: ToolErrand) -> Result<Asked, Problem> {
        self.links.store.note_visit(&self.room, &self.run, machine).await?;
        let errand =
            Errand { machine: machine.into(), room: self.room.clone(), work: Work::Tool(self.run.clone(), errand) };
        self.links.way_to(machine).await?.ask(METHOD, errand).await
    }

    async fn reply(&self, machine: &str, reply: Reply) -> Result<(), Problem> {
        self.links.on(machine, &self.room, Work::Reply(reply)).await
    }
}
