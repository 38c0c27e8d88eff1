//! This process's event stream, and the live state that it adds up to.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use majlis_protocol::{Activity, Body, Envelope, Event, Live, Member, Room, RoomId};
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};

use crate::bus::Services;

/// Every event from the moment of subscribing. None is ever dropped.
pub type Subscription = UnboundedReceiver<Envelope>;

#[derive(Default)]
pub(crate) struct Events(Mutex<State>);

#[derive(Default)]
struct State {
    cursor: u64,
    /// Each with whether it wants other processes' events too.
    subscribers: Vec<(UnboundedSender<Envelope>, bool)>,
    here: Running,
    elsewhere: HashMap<String, Running>,
}

/// One process's rooms.
#[derive(Default)]
struct Running(HashMap<RoomId, (Room, Vec<Live>)>);

/// Another process's events, on their way to this one's clients.
pub struct Mirror {
    services: Arc<Services>,
    process: String,
}

impl Mirror {
    pub(crate) fn new(services: Arc<Services>, process: &str) -> Self {
        services.events.state().elsewhere.insert(process.into(), Running::default());
        Self { services, process: process.into() }
    }

    pub fn show(&self, event: Event) {
        let mut state = self.services.events.state();
        let running = state.elsewhere.entry(self.process.clone()).or_default();
        if let Event::Room { room: room @ Room { running: true, .. } } = &event {
            running.0.entry(room.id.clone()).or_insert_with(|| (room.clone(), Vec::new()));
        }
        running.apply(&event);
        state.send(event, false);
    }
}

impl Drop for Mirror {
    fn drop(&mut self) {
        let mut state = self.services.events.state();
        state.elsewhere.remove(&self.process);
        state.send(Event::Refresh, false);
    }
}

impl Events {
    pub fn subscribe(&self, wants_all: bool) -> Subscription {
        let (sender, receiver) = unbounded_channel();
        self.state().subscribers.push((sender, wants_all));
        receiver
    }

    pub fn subscribe_with_state(&self) -> Subscription {
        let ((sender, receiver), mut state) = (unbounded_channel(), self.state());
        let so_far = state.here.0.values().flat_map(|(room, members)| {
            let seated = members.iter().map(|live| Event::Seated { room: room.id.clone(), live: live.clone() });
            [Event::Room { room: room.clone() }].into_iter().chain(seated)
        });
        so_far.chain([Event::Refresh]).for_each(|event| drop(sender.send(Envelope { cursor: state.cursor, event })));
        state.subscribers.push((sender, false));
        receiver
    }

    pub fn emit(&self, event: Event) {
        let mut state = self.state();
        state.here.apply(&event);
        state.send(event, true);
    }

    /// A room's live state, and the last event that it reflects.
    pub fn snapshot(&self, room: &RoomId) -> (Option<Vec<Live>>, u64) {
        let state = self.state();
        (state.find(room).cloned(), state.cursor)
    }

    pub fn is_running(&self, room: &RoomId) -> bool {
        self.state().here.0.contains_key(room)
    }

    pub fn is_running_anywhere(&self, room: &RoomId) -> bool {
        self.state().find(room).is_some()
    }

    /// From here until its report, the room counts as running.
    pub fn begin(&self, room: Room) {
        self.state().here.0.insert(room.id.clone(), (Room { running: true, ..room }, Vec::new()));
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl State {
    fn send(&mut self, event: Event, is_own: bool) {
        self.cursor += 1;
        let envelope = Envelope { cursor: self.cursor, event };
        self.subscribers
            .retain(|(subscriber, wants_all)| !(is_own || *wants_all) || subscriber.send(envelope.clone()).is_ok());
    }

    fn find(&self, room: &RoomId) -> Option<&Vec<Live>> {
        [&self.here].into_iter().chain(self.elsewhere.values()).find_map(|running| Some(&running.0.get(room)?.1))
    }
}

impl Running {
    fn apply(&mut self, event: &Event) -> Option<()> {
        match event {
            Event::Seated { room, live } => self.0.get_mut(room)?.1.push(live.clone()),
            Event::Left { room, member } => self.0.get_mut(room)?.1.retain(|live| live.member != *member),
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
                Body::Report(_) => drop(self.0.remove(&message.room)),
                _ => {}
            },
            Event::RunFailed { room, .. } => drop(self.0.remove(room)),
            Event::Room { room } if room.running => self.0.get_mut(&room.id)?.0 = room.clone(),
            Event::Room { .. }
            | Event::Devices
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
        self.0.get_mut(room)?.1.iter_mut().find(|live| live.member == *member)
    }
}
