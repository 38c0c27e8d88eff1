//! This process's event stream, and the live state that it adds up to.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use majlis_protocol::{Activity, Body, Envelope, Event, Live, Member, RoomId};
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};

/// Every event from the moment of subscribing. None is ever dropped.
pub type Subscription = UnboundedReceiver<Envelope>;

#[derive(Default)]
pub(crate) struct Events(Mutex<State>);

#[derive(Default)]
struct State {
    cursor: u64,
    subscribers: Vec<UnboundedSender<Envelope>>,
    live: HashMap<RoomId, Vec<Live>>,
}

impl Events {
    pub fn subscribe(&self) -> Subscription {
        let (sender, receiver) = unbounded_channel();
        self.state().subscribers.push(sender);
        receiver
    }

    pub fn emit(&self, event: Event) {
        let mut state = self.state();
        state.apply(&event);
        state.cursor += 1;
        let envelope = Envelope { cursor: state.cursor, event };
        state.subscribers.retain(|subscriber| subscriber.send(envelope.clone()).is_ok());
    }

    /// A room's live state, and the last event that it reflects.
    pub fn snapshot(&self, room: &RoomId) -> (Option<Vec<Live>>, u64) {
        let state = self.state();
        (state.live.get(room).cloned(), state.cursor)
    }

    pub fn is_running(&self, room: &RoomId) -> bool {
        self.state().live.contains_key(room)
    }

    /// From here until its report, the room counts as running.
    pub fn begin(&self, room: &RoomId) {
        self.state().live.insert(room.clone(), Vec::new());
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl State {
    fn apply(&mut self, event: &Event) -> Option<()> {
        match event {
            Event::Seated { room, live } => self.live.get_mut(room)?.push(live.clone()),
            Event::Left { room, member } => self.live.get_mut(room)?.retain(|live| live.member != *member),
            Event::Delta { room, member, text, reasoning } => {
                let live = self.live_of(room, member)?;
                live.text += text;
                live.reasoning += reasoning;
            }
            Event::Activity { room, member, activity } => self.live_of(room, member)?.activity = activity.clone(),
            Event::Step { room, member, heard, context } => {
                let live = self.live_of(room, member)?;
                (live.heard, live.context, live.activity) = (*heard, *context, Activity::Thinking);
                (live.text, live.reasoning) = Default::default();
            }
            Event::Message { message } => match message.body {
                Body::Reply(_) => {
                    let live = self.live_of(&message.room, &message.author)?;
                    (live.text, live.reasoning) = Default::default();
                }
                Body::Report(_) => drop(self.live.remove(&message.room)),
                _ => {}
            },
            Event::RunFailed { room, .. } => drop(self.live.remove(room)),
            Event::Room { .. }
            | Event::Task { .. }
            | Event::Spent { .. }
            | Event::Library { .. }
            | Event::Download { .. }
            | Event::RoomDeleted { .. }
            | Event::Connectors
            | Event::AlwaysOn
            | Event::Notice { .. }
            | Event::Refresh => {}
        }
        Some(())
    }

    fn live_of(&mut self, room: &RoomId, member: &Member) -> Option<&mut Live> {
        self.live.get_mut(room)?.iter_mut().find(|live| live.member == *member)
    }
}
