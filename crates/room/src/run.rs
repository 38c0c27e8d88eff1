//! One run: the room's only writer while it lasts.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard};

use majlis_engine::Ending;
use majlis_protocol::*;
use majlis_store::Lease;
use tokio::sync::{Notify, Semaphore};
use tokio_util::sync::CancellationToken;

use crate::bus::{Services, lock};
use crate::ledger::Ledger;
use crate::questions::Questions;
use crate::seat::Seat;
use crate::slices;
use crate::tally::Tally;

const MOST_WORKERS_AT_ONCE: usize = 32;

pub(crate) struct Run {
    pub id: RunId,
    pub room: RoomId,
    pub stop: CancellationToken,
    pub replied: CancellationToken,
    /// Fires once the room is free again.
    pub ended: CancellationToken,
    pub questions: Questions,
    pub services: Arc<Services>,
    /// A worker holds one while it works, and not while it waits for workers of its own.
    pub places: Arc<Semaphore>,
    /// While it is held, no message is posted and nobody takes or leaves a seat.
    pub writer: Arc<tokio::sync::Mutex<Writer>>,
    /// Somebody was added to `called`.
    pub call: Notify,
    state: Mutex<State>,
}

pub(crate) struct State {
    pub tally: Tally,
    pub ledger: Ledger,
    pub seats: HashMap<Member, Arc<Seat>>,
    /// Those who have a message to look at, and no seat yet.
    pub called: Vec<Member>,
}

pub(crate) struct Writer {
    pub last_seq: Seq,
    /// Absent once the run has ended.
    pub owner: Option<Lease>,
}

impl Run {
    /// `tally` is of the run so far.
    pub async fn open(
        services: Arc<Services>,
        room: RoomId,
        id: RunId,
        owner: Lease,
        tally: Tally,
    ) -> Result<Arc<Self>, Problem> {
        let writer = Writer { last_seq: services.store.last_seq(&room).await?, owner: Some(owner) };
        let ledger = if writer.last_seq == 0 { Ledger::default() } else { services.ledger(&room).await? };
        Ok(Arc::new(Self {
            id,
            room,
            stop: CancellationToken::new(),
            replied: CancellationToken::new(),
            ended: CancellationToken::new(),
            questions: Questions::default(),
            services,
            places: Semaphore::new(MOST_WORKERS_AT_ONCE).into(),
            writer: Arc::new(writer.into()),
            call: Notify::new(),
            state: Mutex::new(State { tally, ledger, seats: HashMap::new(), called: Vec::new() }),
        }))
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        lock(&self.state)
    }

    /// The writer, unless the run is past taking a message from the user.
    pub async fn if_open(&self) -> Option<tokio::sync::MutexGuard<'_, Writer>> {
        Some(self.writer.lock().await).filter(|writer| writer.owner.is_some() && !self.stop.is_cancelled())
    }

    pub async fn append(&self, author: &Member, body: Body) -> Result<(), Problem> {
        self.post(&mut *self.writer.lock().await, author, body).await
    }

    /// Posts a message, and returns the floor if that is what it means.
    pub async fn post(&self, writer: &mut Writer, author: &Member, body: Body) -> Result<(), Problem> {
        let message = self.write(writer, author, body).await?;
        self.follow_floor(writer, &message).await
    }

    /// Ends a run that has no member at work, and hands the room back.
    pub async fn close(&self, ending: Ending) -> Result<Option<Lease>, Problem> {
        self.report(&mut *self.writer.lock().await, ending).await
    }

    pub async fn report(&self, writer: &mut Writer, ending: Ending) -> Result<Option<Lease>, Problem> {
        let owner = writer.owner.take();
        let outputs = self.services.aftermath.close(&self.room, &self.id).await;
        let usage = self.services.store.used(&self.room, Some(&self.id)).await?;
        let tally = std::mem::take(&mut self.state().tally);
        let report = tally.report(self.room.clone(), self.id.clone(), usage, outputs, ending);
        tracing::info!(run = %self.id, reason = ?report.reason, steps = report.steps, "a run ended");
        self.write(writer, &Member::System, Body::Report(report)).await.map(|_| owner)
    }

    pub async fn write(&self, writer: &mut Writer, author: &Member, body: Body) -> Result<Arc<Message>, Problem> {
        self.write_as(MessageId::generate(), writer, author, body).await
    }

    pub async fn write_as(
        &self,
        id: MessageId,
        writer: &mut Writer,
        author: &Member,
        body: Body,
    ) -> Result<Arc<Message>, Problem> {
        let (seen_by, task) = {
            let state = self.state();
            (state.seen_by(author, &body), state.shown_in(author, &body))
        };
        let message = Arc::new(Message {
            id,
            room: self.room.clone(),
            seq: writer.last_seq + 1,
            run: self.id.clone(),
            author: author.clone(),
            seen_by,
            task,
            at: majlis_store::now(),
            body,
        });
        self.services.store.append(&message).await?;
        writer.last_seq = message.seq;
        if matches!(message.body, Body::Reply(_)) {
            self.replied.cancel();
        }
        let mut state = self.state();
        state.tally.note(&message);
        self.services.events.emit(Event::Message { message: message.clone() });
        if let Some(task) = state.ledger.note(&message) {
            self.services.events.emit(Event::Task { room: self.room.clone(), task: task.clone() });
        }
        for member in &message.seen_by {
            match state.seats.get(member) {
                Some(seat) => seat.deliver(message.clone()),
                None => self.call_if_meant(&mut state, member, &message.body),
            }
        }
        drop(state);
        Ok(message)
    }

    pub fn call_if_meant(&self, state: &mut State, member: &Member, body: &Body) {
        if slices::calls(body, member) && !state.called.contains(member) {
            state.called.push(member.clone());
            self.call.notify_one();
        }
    }
}

impl State {
    pub fn is_free(&self, member: &Member) -> bool {
        !self.seats.contains_key(member) && !self.called.contains(member)
    }
}
