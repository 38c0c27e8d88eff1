use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use async_trait::async_trait;
use majlis_engine::Model;
use majlis_protocol::*;
use majlis_store::{Lease, RoomRecord, Store};

use crate::events::{Events, Mirror, Subscription};
use crate::ledger::Ledger;
use crate::run::Run;
use crate::tally::Tally;
use crate::title::ask_for_title;
use crate::{Agents, Crew, Host};

/// Another process may hold a room for a moment just to look at it.
const OWNING_ATTEMPTS: u32 = 8;
const OWNING_PAUSE: Duration = Duration::from_millis(25);

/// Knows what a run did to the files, whether it ended well or died.
#[async_trait]
pub trait Aftermath: Send + Sync {
    /// The first of the files that it changed, and how many there are.
    async fn close(&self, room: &RoomId, run: &RunId) -> (Vec<FileChange>, u32);
}

pub(crate) struct Services {
    pub store: Arc<Store>,
    pub events: Events,
    pub aftermath: Arc<dyn Aftermath>,
    pub agents: Arc<dyn Agents>,
}

impl Services {
    pub async fn ledger(&self, room: &RoomId) -> Result<Ledger, Problem> {
        Ok(Ledger::of(&self.store.ledger(room).await?))
    }

    pub async fn spend(&self, room: &RoomId, run: Option<&RunId>, spend: Spend) -> Result<(), Problem> {
        if spend == Spend::NONE {
            return Ok(());
        }
        let usage = spend.usage.unwrap_or(Usage::UNKNOWN);
        self.store.spend(room, run, &spend.model, usage).await?;
        self.events.emit(Event::Spent { room: room.clone(), usage });
        Ok(())
    }
}

pub struct Bus {
    pub(crate) services: Arc<Services>,
    runs: Mutex<HashMap<RoomId, Arc<Run>>>,
    /// One for each room that is changing hands, so that two sends cannot both start a run.
    turnstiles: Mutex<HashMap<RoomId, Arc<tokio::sync::Mutex<()>>>>,
}

impl Bus {
    pub fn new(store: Arc<Store>, aftermath: Arc<dyn Aftermath>, agents: Arc<dyn Agents>) -> Arc<Self> {
        let services = Arc::new(Services { store, events: Events::default(), aftermath, agents });
        Arc::new(Self { services, runs: Mutex::default(), turnstiles: Mutex::default() })
    }

    pub fn subscribe(&self) -> Subscription {
        self.services.events.subscribe(false)
    }

    /// Also gets the events of the other processes that are being mirrored.
    pub fn subscribe_to_team(&self) -> Subscription {
        self.services.events.subscribe(true)
    }

    /// For a `mirror` in another process. It begins with events that add up to what is running now.
    pub fn subscribe_with_state(&self) -> Subscription {
        self.services.events.subscribe_with_state()
    }

    /// Shows another process's rooms as running, until it is dropped.
    pub fn mirror(&self, process: &str) -> Mirror {
        Mirror::new(self.services.clone(), process)
    }

    /// Stores the message, which joins the room's run or starts one.
    pub async fn deliver(
        self: &Arc<Self>,
        room: &RoomId,
        id: MessageId,
        author: Member,
        said: Said,
        host: &impl Host,
    ) -> Result<Seq, Problem> {
        let _turn = self.turn(room).await;
        if let Some(run) = self.run_in(room) {
            if let Some(mut writer) = run.if_open().await {
                return run.post_said(&mut writer, id, &author, run.address(said)?).await;
            }
            run.ended.cancelled().await;
        }
        let (record, owner) = self.take(room).await?;
        let run = Run::open(self.services.clone(), room.clone(), RunId::generate(), owner, Tally::default()).await?;
        let mut writer = run.writer.lock().await;
        let addressed = run.address(said)?;
        let crew =
            host.crew(&record, &run.id, &addressed.said.terms.clone().unwrap_or_default(), writer.last_seq).await?;
        let unnamed = (!record.named).then(|| addressed.said.clone());
        let seq = run.post_said(&mut writer, id, &author, addressed).await?;
        if let Some(said) = unnamed {
            tokio::spawn(self.clone().name_room(run.clone(), crew.side_model(), said));
        }
        self.launch(record, run.clone(), crew);
        Ok(seq)
    }

    /// Sets to work those whom the run's messages have called.
    pub(crate) fn launch(self: &Arc<Self>, record: RoomRecord, run: Arc<Run>, crew: Arc<dyn Crew>) {
        self.services.events.begin(self.describe(record.clone()));
        lock(&self.runs).insert(record.id.clone(), run.clone());
        self.announce(RoomRecord { updated: majlis_store::now(), ..record });
        tokio::spawn(self.clone().drive(run, crew));
    }

    /// Says whether it did so. If the room is idle and work is unfinished it does not, since that takes a run.
    pub async fn take_floor(&self, room: &RoomId) -> Result<bool, Problem> {
        let _turn = self.turn(room).await;
        if let Some(run) = self.run_in(room) {
            if let Some(mut writer) = run.if_open().await {
                return run.return_floor(&mut writer, &Member::User, None).await.map(|()| true);
            }
            run.ended.cancelled().await;
        }
        let (_, owner) = self.take(room).await?;
        let Some(hand_off) = self.services.ledger(room).await?.hand_off().cloned() else { return Ok(true) };
        let run = Run::open(self.services.clone(), room.clone(), hand_off.run, owner, Tally::default()).await?;
        if !run.unfinished().await?.is_empty() {
            return Ok(false);
        }
        run.return_floor(&mut *run.writer.lock().await, &Member::User, None).await.map(|()| true)
    }

    /// In this process.
    pub fn running_rooms(&self) -> Vec<RoomId> {
        lock(&self.runs).keys().cloned().collect()
    }

    /// As `stop`, without waiting.
    pub fn interrupt(&self, room: &RoomId) {
        self.run_in(room).inspect(|run| run.stop.cancel());
    }

    pub fn stop_task(&self, room: &RoomId, task: &str) {
        let seats = self.run_in(room).map(|run| run.state().seats.values().cloned().collect::<Vec<_>>());
        seats.iter().flatten().filter(|seat| seat.task.as_deref() == Some(task)).for_each(|seat| seat.stop.cancel());
    }

    pub fn questions(&self) -> Vec<Question> {
        let mut questions: Vec<_> = lock(&self.runs).values().flat_map(|run| run.questions.waiting()).collect();
        questions.sort_by(|a, b| a.request.id.cmp(&b.request.id));
        questions
    }

    pub fn decide(&self, room: &RoomId, request: &str, response: Response) {
        self.run_in(room).inspect(|run| run.questions.answer(request, response));
    }

    /// Returns once the run has ended.
    pub async fn stop(&self, room: &RoomId) {
        let _turn = self.turn(room).await;
        self.stop_run(room).await;
    }

    pub async fn stop_all(&self) {
        let runs: Vec<_> = lock(&self.runs).values().cloned().collect();
        runs.iter().for_each(|run| run.stop.cancel());
        for run in runs {
            run.ended.cancelled().await;
        }
    }

    /// A run that died is first brought to a truthful end.
    pub async fn open(&self, room: &RoomId) -> Result<RoomView, Problem> {
        let record = self.services.store.room(room).await?;
        let mut running_elsewhere = false;
        let _turn = self.turn(room).await;
        if self.run_in(room).is_none() {
            match self.services.store.lease(&room.0).await? {
                // A full disk must not keep the room from being read.
                Some(owner) => drop(self.settle(room, owner).await),
                // A team's servers pass calls on to each other.
                None => running_elsewhere = !self.services.store.is_team(),
            }
        }
        let (live, cursor) = self.services.events.snapshot(room);
        let (page, draft) =
            (self.services.store.page(room, None, Seq::MAX).await?, self.services.store.draft(Some(room)).await?);
        let usage = self.services.store.used(room, None).await?;
        let Ledger(ledger) = self.services.ledger(room).await?;
        let room = Room { running: live.is_some(), ..self.describe(record) };
        Ok(RoomView { room, page, live, ledger, running_elsewhere, draft, usage, cursor })
    }

    pub async fn delete(&self, room: &RoomId) -> Result<(), Problem> {
        let _turn = self.turn(room).await;
        self.stop_run(room).await;
        self.services.store.delete_room(room, self.own(&self.services.store.room(room).await?).await?).await?;
        self.services.events.emit(Event::RoomDeleted { room: room.clone() });
        Ok(())
    }

    /// Tells subscribers of something that is no room's message.
    pub fn tell(&self, event: Event) {
        self.services.events.emit(event);
    }

    pub fn describe(&self, RoomRecord { id, title, workspace, updated, model, .. }: RoomRecord) -> Room {
        Room { running: self.services.events.is_running_anywhere(&id), id, title, workspace, updated, model }
    }

    async fn drive(self: Arc<Self>, run: Arc<Run>, crew: Arc<dyn Crew>) {
        let _ended = run.ended.clone().drop_guard();
        run.drive(crew).await;
        if let Ok(record) = self.services.store.room(&run.room).await {
            self.announce(record);
        }
        lock(&self.runs).remove(&run.room);
    }

    async fn name_room(self: Arc<Self>, run: Arc<Run>, model: Arc<dyn Model>, said: Said) -> Option<Room> {
        run.ended.run_until_cancelled(run.replied.cancelled()).await;
        if !run.replied.is_cancelled() || run.stop.is_cancelled() {
            return None;
        }
        let (title, spend) = ask_for_title(&*model, &said).await?;
        self.services.spend(&run.room, None, spend).await.ok().filter(|()| !title.is_empty())?;
        Some(self.announce(self.services.store.rename_room(&run.room, &title, true).await.ok()?))
    }

    /// Becomes the owner of a room that this process is not running.
    pub(crate) async fn take(&self, room: &RoomId) -> Result<(RoomRecord, Lease), Problem> {
        if let Some(run) = self.run_in(room) {
            if self.services.events.is_running(room) {
                return Err(Problem::StillRunning);
            }
            run.ended.cancelled().await;
        }
        let record = self.services.store.room(room).await?;
        let owner = self.settle(room, self.own(&record).await?).await?;
        Ok((record, owner))
    }

    async fn settle(&self, room: &RoomId, owner: Lease) -> Result<Lease, Problem> {
        let Some(id) = self.services.store.unreported(room).await? else { return Ok(owner) };
        let (tally, messages) = self.so_far(room, &id).await?;
        let run = Run::open(self.services.clone(), room.clone(), id, owner, tally).await?;
        run.tie_loose_ends(&messages).await?;
        run.close(StopReason::Interrupted.into()).await?.ok_or(Problem::RoomBusy)
    }

    /// The tally of a run, and the room's messages from its first on.
    pub(crate) async fn so_far(&self, room: &RoomId, run: &RunId) -> Result<(Tally, Vec<Message>), Problem> {
        let (.., first) = self.services.store.find_run(Some(run)).await?;
        let messages = self.services.store.messages(room, first, Seq::MAX).await?;
        let mut tally = Tally::having_used(self.services.store.used(room, Some(run)).await?);
        messages.iter().filter(|message| message.run == *run).for_each(|message| tally.note(message));
        Ok((tally, messages))
    }

    async fn own(&self, room: &RoomRecord) -> Result<Lease, Problem> {
        for _ in 0..OWNING_ATTEMPTS {
            if let Some(owner) = self.services.store.lease(&room.id.0).await? {
                return Ok(owner);
            }
            tokio::time::sleep(OWNING_PAUSE).await;
        }
        Err(Problem::RoomBusy)
    }

    async fn stop_run(&self, room: &RoomId) {
        if let Some(run) = self.run_in(room) {
            run.stop.cancel();
            run.ended.cancelled().await;
        }
    }

    pub(crate) async fn turn(&self, room: &RoomId) -> tokio::sync::OwnedMutexGuard<()> {
        let turnstile = {
            let mut turnstiles = lock(&self.turnstiles);
            turnstiles.retain(|_, turnstile| Arc::strong_count(turnstile) > 1);
            turnstiles.entry(room.clone()).or_default().clone()
        };
        turnstile.lock_owned().await
    }

    fn run_in(&self, room: &RoomId) -> Option<Arc<Run>> {
        lock(&self.runs).get(room).cloned()
    }

    pub fn announce(&self, record: RoomRecord) -> Room {
        let room = self.describe(record);
        // Whoever mirrors this process must not take the room for one of its own.
        let is_elsewhere = room.running && !self.services.events.is_running(&room.id);
        self.services.events.emit(if is_elsewhere { Event::Refresh } else { Event::Room { room: room.clone() } });
        room
    }
}

pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
