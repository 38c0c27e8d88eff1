//! Joins a device to a host that has no address of its own. It passes frames on, and can read none.
//!
//! A host waits at `/host`. For each device that comes to `/link/ID` it is sent a ticket, and meets it at `/meet/TICKET`.

use std::collections::HashMap;
use std::convert::Infallible;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use axum::extract::ws::WebSocketUpgrade;
use axum::extract::{Path, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::Response;
use axum::routing::get;
use majlis_protocol::Problem;
use tokio::sync::{OwnedSemaphorePermit, Semaphore, mpsc, oneshot};
use url::Url;

use crate::pace::Pace;
use crate::socket::{self, Frames, OPENING, Outlet, PULSE, Socket, below};
use crate::{Identity, lock, random_token};

const MOST_CONNECTIONS: usize = 4096;
const ARRIVALS_A_SECOND: u32 = 20;
const RETRY: Duration = Duration::from_secs(2);

type Refusal = (StatusCode, &'static str);

struct Relay {
    /// Each of a team's servers waits under the same id.
    hosts: Mutex<HashMap<String, Vec<Waiting>>>,
    tickets: Mutex<HashMap<String, oneshot::Sender<Socket>>>,
    places: Arc<Semaphore>,
}

struct Waiting {
    tickets: mpsc::UnboundedSender<String>,
    pace: Pace,
}

pub fn routes() -> axum::Router {
    let (hosts, tickets) = Default::default();
    let relay = Relay { hosts, tickets, places: Semaphore::new(MOST_CONNECTIONS).into() };
    let routes = axum::Router::new().route("/health", get(async || "ok\n")).route("/host", get(wait));
    routes.route("/link/{id}", get(arrive)).route("/meet/{ticket}", get(meet)).with_state(Arc::new(relay))
}

/// What devices dial.
pub fn address_at(relay: &Url, host: &Identity) -> Url {
    below(relay, &format!("link/{}", id_of(&password(relay, host))))
}

/// Each relay is shown another, so that none can take the host's place at another.
fn password(relay: &Url, host: &Identity) -> String {
    hex::encode(blake3::derive_key("majlis relay 1", format!("{} {relay}", host.private).as_bytes()))
}

fn id_of(password: &str) -> String {
    blake3::hash(password.as_bytes()).to_hex()[..24].to_owned()
}

/// The host's side. `arrive` is given where to meet each device.
pub(crate) async fn attach(
    relay: &Url,
    host: &Identity,
    arrive: impl Fn(Url),
    tell: impl Fn(Option<Problem>),
) -> Infallible {
    loop {
        match Socket::connect(&below(relay, "host"), Some(&password(relay, host))).await {
            Ok(Socket { mut frames, mut outlet }) => {
                tell(None);
                while let Some(ticket) = socket::next(&mut frames).await {
                    if !ticket.is_empty() {
                        arrive(below(relay, &format!("meet/{}", hex::encode(ticket))));
                    } else if socket::send(&mut outlet, ticket).await.is_none() {
                        break;
                    }
                }
            }
            Err(problem) => tell(Some(problem)),
        }
        tokio::time::sleep(RETRY).await;
    }
}

impl Relay {
    fn place(&self) -> Result<OwnedSemaphorePermit, Refusal> {
        self.places.clone().try_acquire_owned().map_err(|_| (StatusCode::TOO_MANY_REQUESTS, "the relay is full"))
    }

    fn call_host(&self, id: &str, ticket: &str) -> Result<(), Refusal> {
        let (mut hosts, absent) = (lock(&self.hosts), (StatusCode::NOT_FOUND, "that Majlis is not at the relay"));
        let waiting = hosts.get_mut(id).ok_or(absent)?;
        waiting.rotate_left(1);
        let Waiting { tickets, pace } = waiting.first_mut().ok_or(absent)?;
        if !pace.admits() {
            return Err((StatusCode::TOO_MANY_REQUESTS, "too many devices are connecting"));
        }
        tickets.send(ticket.into()).map_err(|_| absent)
    }
}

async fn wait(
    State(relay): State<Arc<Relay>>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Result<Response, Refusal> {
    let password = headers.get(header::AUTHORIZATION).and_then(|value| value.to_str().ok()?.strip_prefix("Bearer "));
    let (id, place) = (id_of(password.ok_or((StatusCode::UNAUTHORIZED, "a host needs a password"))?), relay.place()?);
    Ok(Socket::accept(upgrade, async move |Socket { mut frames, mut outlet }| {
        let (sender, mut tickets) = mpsc::unbounded_channel();
        let waiting = Waiting { tickets: sender.clone(), pace: Pace::new(ARRIVALS_A_SECOND) };
        lock(&relay.hosts).entry(id.clone()).or_default().push(waiting);
        let call = async {
            let mut pulse = tokio::time::interval(PULSE);
            loop {
                let frame = tokio::select! {
                    ticket = tickets.recv() => ticket.and_then(|ticket| hex::decode(ticket).ok()).unwrap_or_default(),
                    // An empty frame asks for a sign of life.
                    _ = pulse.tick() => Vec::new(),
                };
                if socket::send(&mut outlet, frame).await.is_none() {
                    break;
                }
            }
        };
        tokio::select! {
            () = call => {}
            () = async { while socket::next(&mut frames).await.is_some() {} } => {}
        }
        let mut hosts = lock(&relay.hosts);
        let others = hosts.remove(&id).into_iter().flatten().filter(|other| !other.tickets.same_channel(&sender));
        hosts.extend(Some((id, others.collect::<Vec<_>>())).filter(|(_, others)| !others.is_empty()));
        drop(place);
    }))
}

async fn arrive(
    State(relay): State<Arc<Relay>>,
    Path(id): Path<String>,
    upgrade: WebSocketUpgrade,
) -> Result<Response, Refusal> {
    let (place, (sender, met)) = (relay.place()?, oneshot::channel());
    let ticket = random_token().map_err(|_| (StatusCode::INTERNAL_SERVER_ERROR, "no ticket could be made"))?;
    {
        let mut tickets = lock(&relay.tickets);
        tickets.retain(|_, device| !device.is_closed());
        relay.call_host(&id, &ticket)?;
        tickets.insert(ticket, sender);
    }
    Ok(Socket::accept(upgrade, async move |device| {
        if let Ok(Ok(host)) = tokio::time::timeout(OPENING, met).await {
            tokio::select! {
                _ = pass(device.frames, host.outlet) => {}
                _ = pass(host.frames, device.outlet) => {}
            }
        }
        drop(place);
    }))
}

async fn meet(
    State(relay): State<Arc<Relay>>,
    Path(ticket): Path<String>,
    upgrade: WebSocketUpgrade,
) -> Result<Response, Refusal> {
    let device = lock(&relay.tickets).remove(&ticket).ok_or((StatusCode::NOT_FOUND, "no device has that ticket"))?;
    Ok(Socket::accept(upgrade, async move |host| drop(device.send(host))))
}

async fn pass(mut frames: Frames, mut outlet: Outlet) -> Option<()> {
    loop {
        socket::send(&mut outlet, socket::next(&mut frames).await?).await?;
    }
}
