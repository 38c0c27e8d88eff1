//! The loops that move things along. One process at a time leads them. Each sleeps until it is stirred.

mod courier;
mod endings;
mod follower;
mod hooks;
mod intake;
mod listener;
mod outbox;
mod sifting;
mod watchdog;

use std::collections::{HashMap, VecDeque};
use std::convert::Infallible;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use majlis_channels::Channel;
use majlis_protocol::*;
use majlis_store::{Lease, SERVING};
use tokio::net::TcpListener;
use tokio::sync::mpsc;
use tokio::time::Instant;

use crate::{AlwaysOn, Rooms, lock};

/// After the store has failed, or another process has been in the way.
const PAUSE: Duration = Duration::from_secs(1);

/// How `majlis serve` differs from the window, which goes by the settings.
pub struct Serving {
    pub listener: Option<TcpListener>,
    pub token: Option<String>,
    /// In a team it may have none yet, and runs jobs meanwhile.
    pub owner: Option<Lease>,
    /// Served beside the webhooks.
    pub routes: axum::Router,
}

struct Service {
    on: Arc<AlwaysOn>,
    rooms: Arc<dyn Rooms>,
    intake: mpsc::Sender<intake::Handed>,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    /// This process has the sources, the outbox and the router. A team's others only take webhooks and run jobs.
    leads: bool,
    /// The sources whose settings can be used.
    channels: HashMap<String, (SourceSettings, Arc<dyn Channel>)>,
    token: Option<String>,
    /// What the router has been sent and no request has held yet, each with the source that pays for it.
    unheard: VecDeque<(Seq, Option<String>)>,
    /// The last message that a request of the router's has held, and who pays for that request.
    heard: Seq,
    payers: Vec<String>,
    /// Why the router cannot work.
    router_fault: Option<Problem>,
    /// It is being given one message alone, to see whether the model refuses that.
    is_sifting: bool,
    running: HashMap<RoomId, Signs>,
    /// Parcels that wait, as last counted.
    backlog: u32,
}

/// What is known of a room while it runs.
struct Signs {
    last: Instant,
    is_thinking: bool,
    /// The size of its last request, for a provider that reports none.
    context: u64,
    tokens: u64,
    judged: Instant,
}

impl AlwaysOn {
    /// Nothing if another process is serving.
    pub async fn try_to_own(&self) -> Result<Option<Lease>, Problem> {
        self.store.lease(SERVING).await
    }

    /// For the window: serves whenever the settings say so, and no other process does.
    pub async fn attend(self: &Arc<Self>, rooms: Arc<dyn Rooms>) -> Infallible {
        let mut stirred = self.stirred.subscribe();
        loop {
            let settings = self.settings().always_on.clone();
            match if settings.on { Some(self.try_to_own().await.ok().flatten()) } else { None } {
                None => drop(stirred.changed().await),
                Some(None) => drop(tokio::time::timeout(5 * PAUSE, stirred.changed()).await),
                Some(Some(owner)) => {
                    let bound = match settings.listen.as_deref().filter(|address| !address.trim().is_empty()) {
                        Some(address) => Self::listen(address).await.map(Some),
                        None => Ok(None),
                    };
                    lock(&self.presence).1 = bound.as_ref().err().cloned();
                    let (listener, routes) = (bound.unwrap_or_default(), axum::Router::new());
                    let serving = Serving { listener, token: None, owner: Some(owner), routes };
                    let is_same = |now: &AlwaysOnSettings| now.on && now.listen == settings.listen;
                    tokio::select! {
                        never = self.serve(rooms.clone(), serving) => match never {},
                        () = async { while is_same(&self.settings().always_on) && stirred.changed().await.is_ok() {} } => {}
                    }
                    *lock(&self.presence) = (Presence::Off, None);
                    // They go on from where they were when it is next turned on.
                    for room in self.bus.running_rooms().iter().filter(|room| room.purpose() != Purpose::Ordinary) {
                        if !self.settings().always_on.on {
                            self.bus.stop(room).await;
                        }
                    }
                    self.changed();
                }
            }
        }
    }

    /// Call it before a job runs. If this process is not the one that serves, the job is still held to its budget.
    pub fn accompany(self: &Arc<Self>, rooms: Arc<dyn Rooms>) {
        if !self.is_served_here() {
            self.companion.call_once(|| {
                let ((intake, _), events) = (mpsc::channel(1), self.bus.subscribe());
                let service = Service { on: self.clone(), rooms, intake, state: Mutex::default() };
                tokio::spawn(async move { service.accompany(events).await });
            });
        }
    }

    /// Call it when another process has died, since it may have left a job between two steps.
    pub fn look_for_leavings(&self) {
        self.leavings.notify_one();
    }

    fn is_served_here(&self) -> bool {
        lock(&self.presence).0 == Presence::Here
    }

    pub async fn listen(address: &str) -> Result<TcpListener, Problem> {
        let bound = TcpListener::bind(address.trim()).await;
        bound.map_err(|cause| Problem::CannotListen { address: address.into(), detail: cause.to_string() })
    }

    /// Call it before stopping the rooms, so that their jobs count as interrupted and go on at the next start.
    pub fn close(&self) {
        self.closing.cancel();
    }

    pub async fn serve(self: &Arc<Self>, rooms: Arc<dyn Rooms>, serving: Serving) -> Infallible {
        tokio::select! {
            biased;
            () = self.closing.cancelled() => {}
            never = self.run(rooms, serving) => match never {},
        }
        std::future::pending().await
    }

    async fn run(
        self: &Arc<Self>,
        rooms: Arc<dyn Rooms>,
        Serving { listener, token, owner, routes }: Serving,
    ) -> Infallible {
        let ((intake, handed), events) = (mpsc::channel(intake::WAITING), self.bus.subscribe());
        let service = Arc::new(Service { on: self.clone(), rooms, intake, state: Mutex::default() });
        lock(&self.presence).0 = Presence::Here;
        let (opened, is_open) = tokio::sync::oneshot::channel();
        let hooks = async {
            let _ = is_open.await;
            self.changed();
            service.take_hooks(listener, routes).await
        };
        let (recovered, has_recovered) = tokio::sync::oneshot::channel();
        let carry = async {
            let _ = has_recovered.await;
            service.carry().await
        };
        tokio::select! {
            never = service.take_in(handed) => never,
            never = service.keep_sources(token, opened) => never,
            never = hooks => never,
            never = carry => never,
            never = service.follow(events, owner, recovered) => never,
            never = service.watch() => never,
        }
    }
}

impl Service {
    fn state(&self) -> MutexGuard<'_, State> {
        lock(&self.state)
    }

    /// Does `work` at once, and again whenever something stirs or the wait that it gave is over.
    async fn whenever_stirred<Work: Future<Output = Result<Option<Duration>, Problem>>>(
        &self,
        mut work: impl FnMut() -> Work,
    ) -> Infallible {
        let mut stirred = self.on.stirred.subscribe();
        loop {
            stirred.mark_unchanged();
            match work().await {
                Ok(Some(wait)) => drop(tokio::time::timeout(wait, stirred.changed()).await),
                Ok(None) => drop(stirred.changed().await),
                Err(problem) => pause(problem).await,
            }
        }
    }
}

async fn pause(problem: Problem) {
    tracing::warn!(%problem, "the always-on room waits to try again");
    tokio::time::sleep(PAUSE).await;
}

/// Timers stand still while the computer sleeps, so a time on the clock is never waited for long.
fn until(due: Timestamp) -> Duration {
    Duration::from_millis((due - majlis_store::now()).clamp(0, 60_000).unsigned_abs())
}

/// Doubles from half a second up to `most`.
fn growing(failures: u32, most: Duration) -> Duration {
    (Duration::from_millis(250) * 2u32.pow(failures.min(16))).min(most)
}
