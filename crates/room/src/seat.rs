//! A member at work: its inbox, and its journal.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use async_trait::async_trait;
use majlis_engine::{Agent, CallContext, Journal, Signal};
use majlis_protocol::*;
use tokio::sync::{Notify, OwnedSemaphorePermit};
use tokio_util::sync::CancellationToken;

use crate::bus::lock;
use crate::marks::{self, Veil};
use crate::run::{Run, Writer};
use crate::tasks::Giver;
use crate::{Crew, Part, tools};

pub(crate) struct Seat {
    pub run: Arc<Run>,
    pub member: Member,
    /// With none, it speaks in the room itself.
    pub task: Option<TaskId>,
    pub stop: CancellationToken,
    /// The first message that could come to the inbox. Earlier ones are in the store.
    first_seq: Seq,
    inbox: Mutex<Vec<Arc<Message>>>,
    arrival: Notify,
    place: Mutex<Option<OwnedSemaphorePermit>>,
    veil: Mutex<Veil>,
}

impl Seat {
    /// One that is not taken is still a journal, and gets no messages.
    pub fn new(
        run: &Arc<Run>,
        writer: &Writer,
        member: Member,
        task: Option<TaskId>,
        stop: &CancellationToken,
    ) -> Arc<Self> {
        Arc::new(Self {
            run: run.clone(),
            member,
            task,
            stop: stop.child_token(),
            first_seq: writer.last_seq + 1,
            inbox: Mutex::default(),
            arrival: Notify::new(),
            place: Mutex::default(),
            veil: Mutex::default(),
        })
    }

    /// From here until it leaves, the member's slice comes to its inbox.
    pub fn take(
        run: &Arc<Run>,
        writer: &Writer,
        member: Member,
        task: Option<TaskId>,
        stop: &CancellationToken,
    ) -> Arc<Self> {
        let seat = Self::new(run, writer, member, task, stop);
        run.state().seats.insert(seat.member.clone(), seat.clone());
        let live = Live {
            member: seat.member.clone(),
            task: seat.task.clone(),
            text: String::new(),
            reasoning: String::new(),
            activity: Activity::Thinking,
            heard: writer.last_seq,
            context: ContextUse::default(),
        };
        run.services.events.emit(Event::Seated { room: run.room.clone(), live });
        seat
    }

    /// A message that came too late for it calls it again.
    pub fn leave(&self, _: &Writer) {
        let mut state = self.run.state();
        state.seats.remove(&self.member);
        state.tally.release_step(&self.member);
        for message in self.unread() {
            self.run.call_if_meant(&mut state, &self.member, &message.body);
        }
        self.give_up_place();
        self.run.services.events.emit(Event::Left { room: self.run.room.clone(), member: self.member.clone() });
    }

    pub fn deliver(&self, message: Arc<Message>) {
        lock(&self.inbox).push(message);
        self.arrival.notify_one();
    }

    /// Builds the member's loop from its own slice, and from nothing else.
    pub async fn agent(self: &Arc<Self>, crew: Arc<dyn Crew>, part: Part, is_new: bool) -> Result<Agent, Problem> {
        let Run { services, room, id, .. } = &*self.run;
        let slice = if is_new { Vec::new() } else { services.store.slice(room, &self.member, self.first_seq).await? };
        let mut setup = crew.equip(&self.member, &part, &slice).await?;
        lock(&self.inbox).splice(..0, slice.into_iter().map(Arc::new));
        let (giver, cx) = (Arc::new(Giver { seat: self.clone(), crew, part }), self.context());
        setup.tools.extend(tools::of(&giver));
        giver.continue_background(&cx).await?;
        Ok(Agent::new(setup, self.member.clone(), id.clone(), cx))
    }

    pub fn context(self: &Arc<Self>) -> CallContext {
        CallContext::new(self.clone(), &self.stop)
    }

    /// Those who speak in the room itself never queue.
    pub async fn wait_for_place(&self) {
        if self.task.is_none() || lock(&self.place).is_some() {
            return;
        }
        let mut place = self.run.places.clone().try_acquire_owned().ok();
        if place.is_none() {
            self.signal(Signal::Activity(Activity::Queued));
            place = self.run.places.clone().acquire_owned().await.ok();
            self.signal(Signal::Activity(Activity::Thinking));
        }
        *lock(&self.place) = place;
    }

    pub fn give_up_place(&self) {
        lock(&self.place).take();
    }

    fn show(&self, text: String, reasoning: &str) {
        if !text.is_empty() || !reasoning.is_empty() {
            let (room, member) = (self.run.room.clone(), self.member.clone());
            self.run.services.events.emit(Event::Delta { room, member, text, reasoning: reasoning.to_owned() });
        }
    }
}

#[async_trait]
impl Journal for Seat {
    async fn append(&self, mut body: Body) -> Result<(), Problem> {
        if let Body::Reply(reply) = &mut body {
            let held = lock(&self.veil).lift();
            if !marks::take(reply) {
                self.show(held, "");
            }
        }
        self.run.append(&self.member, body).await
    }

    async fn spend(&self, spend: Spend) -> Result<(), Problem> {
        if spend != Spend::NONE {
            self.run.state().tally.note_usage(spend.usage);
        }
        self.run.services.spend(&self.run.room, Some(&self.run.id), spend).await
    }

    fn limit_reached(&self) -> Option<StopReason> {
        self.run.state().tally.limit_reached(&self.member)
    }

    async fn claim_step(&self) -> Result<(), StopReason> {
        self.wait_for_place().await;
        self.run.state().tally.claim_step(&self.member)
    }

    fn may_speak(&self) -> bool {
        self.member != Member::Commander || self.run.state().ledger.hand_off().is_none()
    }

    async fn ask(
        &self,
        request: ConsentRequest,
        patience: Duration,
        stop: &CancellationToken,
    ) -> Result<Response, Problem> {
        let (id, category) = (request.id.clone(), request.category);
        let question = Question { room: self.run.room.clone(), asker: self.member.clone(), request: request.clone() };
        let mut waiting = self.run.questions.open(question);
        self.append(Body::Asked(request)).await?;
        let answer = stop.run_until_cancelled(tokio::time::timeout(patience, waiting.answer())).await;
        let response = answer.and_then(Result::ok).flatten().unwrap_or(Decision::Unanswered.into());
        drop(waiting);
        let decision = response.decision;
        self.run.append(&Member::System, Body::Decided { request: id, category, decision }).await.map(|()| response)
    }

    fn unread(&self) -> Vec<Arc<Message>> {
        std::mem::take(&mut lock(&self.inbox))
    }

    fn is_spoken_to(&self) -> bool {
        lock(&self.inbox).iter().any(|message| matches!(message.body, Body::Said(_)))
    }

    async fn arrival(&self) {
        self.arrival.notified().await;
    }

    async fn user_words(&self) -> Result<Vec<String>, Problem> {
        let said = self.run.services.store.said(&self.run.room).await?;
        Ok(said.iter().filter_map(|message| message.body.prose()).map(str::to_owned).collect())
    }

    async fn keep(&self, bytes: Vec<u8>) -> Result<BlobId, Problem> {
        let id = BlobId::generate();
        self.run.services.store.keep(&id, Some(&self.run.room), bytes).await.map(|()| id)
    }

    async fn kept(&self, blob: &BlobId) -> Result<Option<Vec<u8>>, Problem> {
        self.run.services.store.kept(blob, Some(&self.run.room)).await
    }

    fn signal(&self, signal: Signal<'_>) {
        let (room, member) = (|| self.run.room.clone(), || self.member.clone());
        self.run.services.events.emit(match signal {
            Signal::Delta { text, reasoning } => return self.show(lock(&self.veil).pass(text), reasoning),
            Signal::Activity(activity) => {
                if activity == Activity::WaitingForJobs {
                    self.give_up_place();
                }
                Event::Activity { room: room(), member: member(), activity }
            }
            Signal::Step { heard, context } => Event::Step { room: room(), member: member(), heard, context },
        });
    }
}
