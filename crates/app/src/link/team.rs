//! Several servers on one database. It settles who runs which room, and they pass calls and events to each other directly.

use std::collections::HashMap;
use std::convert::Infallible;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use async_trait::async_trait;
use futures_util::future::join_all;
use majlis_link::{Answer, Call, Handler, answer};
use majlis_protocol::api::Client;
use majlis_protocol::*;
use majlis_store::SERVING;
use serde_json::{Value, json};
use tokio::time::Instant;
use tokio_util::task::AbortOnDropHandle;

use super::remote::{SUBSCRIBE, stream};
use crate::machines::{self, Errand};
use crate::{App, lock};

const CALL: &str = "call";
/// These need the room's run, or its lease.
const BOUND_TO_A_ROOM: [&str; 7] = ["send", "stop", "stop_task", "take_floor", "decide", "fill_in", "delete_room"];
/// Long enough for a room whose server has died to move.
const PATIENCE: Duration = Duration::from_secs(12);
const PAUSE: Duration = Duration::from_millis(200);
const ROUND: Duration = Duration::from_millis(500);
/// Few enough that the servers share a dead one's rooms.
const ADOPTED_AT_ONCE: u32 = 16;

pub(super) struct Colleague(pub App);

#[async_trait]
impl Handler for Colleague {
    async fn answer(&self, call: Call) -> Answer {
        match call.method.as_str() {
            SUBSCRIBE => stream(self.0.bus.subscribe_with_state(), &call).await,
            CALL => {
                let (client, method, params): (Client, String, Value) = call.read()?;
                self.0.answer_remote(client, &method, params).await
            }
            machines::METHOD => {
                let name = call.read::<Errand>()?.machine;
                self.0.links.machine_here(&name).ok_or(Problem::MachineOffline { name })?.pass_on(&call).await
            }
            _ => Err(call.unknown()),
        }
    }

    fn limits(&self) -> (usize, u32) {
        (usize::MAX, u32::MAX)
    }
}

impl App {
    pub fn is_team(&self) -> bool {
        self.store.is_team()
    }

    /// In whichever server has what the call needs.
    pub(super) async fn answer_anywhere(&self, client: Client, method: &str, params: Value) -> Answer {
        let (call, began) = (json!([client, method, &params]), Instant::now());
        if method == "questions" && self.store.is_team() {
            return answer(&self.all_questions(&call).await?);
        }
        let room = params["room"].as_str().filter(|_| self.store.is_team() && BOUND_TO_A_ROOM.contains(&method));
        let Some(room) = room.map(|room| RoomId(room.into())) else {
            return self.answer_remote(client, method, params).await;
        };
        let lease = if room.purpose() == Purpose::Router { SERVING } else { &room.0 };
        loop {
            let outcome = match self.store.other_holder(lease).await? {
                Some(holder) => match self.links.colleague(&holder).await {
                    Ok(peer) => peer.call(CALL, &call).await,
                    Err(_) => Err(Problem::RoomBusy),
                },
                None if self.store.awaits_adoption(lease).await? => Err(Problem::RoomBusy),
                None => self.answer_remote(client, method, params.clone()).await,
            };
            if !matches!(outcome, Err(Problem::RoomBusy)) || began.elapsed() > PATIENCE {
                return outcome;
            }
            tokio::time::sleep(PAUSE).await;
        }
    }

    async fn all_questions(&self, call: &Value) -> Result<Vec<Question>, Problem> {
        let ask = async |id: String| self.links.colleague(&id).await?.call::<Vec<Question>>(CALL, call).await;
        let mut all = self.bus.questions();
        all.extend(join_all(self.other_servers().await?.into_iter().map(ask)).await.into_iter().flatten().flatten());
        all.sort_by(|a, b| a.request.id.cmp(&b.request.id));
        Ok(all)
    }

    async fn other_servers(&self) -> Result<Vec<String>, Problem> {
        let ids = self.store.colleagues().await?.into_iter().map(|colleague| colleague.id);
        Ok(ids.filter(|id| id != self.store.process()).collect())
    }

    /// Takes over the rooms of servers that die, and follows the others' events while a client here needs them.
    pub(crate) async fn attend_team(&self) -> Infallible {
        if !self.store.is_team() {
            return std::future::pending().await;
        }
        let (mut followed, mut known) = (HashMap::new(), Vec::new());
        loop {
            if let Err(problem) = self.look_round(&mut followed, &mut known).await {
                tracing::warn!(%problem, "the other servers could not be looked at");
            }
            let _ = tokio::time::timeout(ROUND, self.links.followed.notified()).await;
        }
    }

    async fn look_round(
        &self,
        followed: &mut HashMap<String, AbortOnDropHandle<()>>,
        known: &mut Vec<String>,
    ) -> Result<(), Problem> {
        self.store.bury_the_dead().await?;
        let others = self.other_servers().await?;
        for gone in std::mem::replace(known, others.clone()).iter().filter(|id| !others.contains(id)) {
            let slot = lock(&self.links.colleagues).remove(gone);
            slot.and_then(|slot| slot.try_lock().ok()?.take()).inspect(|peer| peer.close());
            self.always_on.look_for_leavings();
        }
        let wanted = if self.links.followers.load(Relaxed) > 0 { others } else { Vec::new() };
        followed.retain(|id, task| wanted.contains(id) && !task.is_finished());
        for id in wanted {
            let follow = || AbortOnDropHandle::new(tokio::spawn(self.clone().follow_colleague(id.clone())));
            followed.entry(id.clone()).or_insert_with(follow);
        }
        loop {
            let rooms = self.store.adopt_rooms(ADOPTED_AT_ONCE).await?;
            if rooms.is_empty() {
                return Ok(());
            }
            join_all(rooms.iter().map(|room| self.adopt(room))).await;
        }
    }

    /// A run with an uncertain step ends there, and waits for the user.
    async fn adopt(&self, room: &RoomId) {
        let resume = async {
            let Some(run) = self.store.unreported(room).await? else { return Ok(()) };
            self.bus.resume(&run, Terms::default(), None, self).await
        };
        if let Err(problem) = resume.await {
            tracing::warn!(%problem, %room, "a room that has moved here could not go on");
        }
        // Unless its run now holds the lease, this frees it.
        let _ = self.store.lease(&room.0).await;
    }

    async fn follow_colleague(self, id: String) {
        let follow = async {
            let mut asked = self.links.colleague(&id).await?.ask(SUBSCRIBE, ()).await?;
            let mirror = self.bus.mirror(&id);
            while let Some(batch) = asked.part::<Vec<Envelope>>().await? {
                batch.into_iter().for_each(|envelope| mirror.show(envelope.event));
            }
            Ok::<_, Problem>(())
        };
        if let Err(problem) = follow.await {
            tracing::info!(%problem, "another server's events have ended");
        }
    }
}
