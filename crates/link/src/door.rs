//! How a link begins. Until a device is admitted, it can send one short greeting and nothing else.

use std::convert::Infallible;
use std::sync::{Arc, Mutex};

use async_trait::async_trait;
use axum::extract::ws::WebSocketUpgrade;
use axum::http::StatusCode;
use axum::response::IntoResponse;
use majlis_protocol::{Problem, Welcome};
use serde::{Deserialize, Serialize};
use tokio::sync::Semaphore;
use url::Url;

use crate::channel::Channel;
use crate::pace::Pace;
use crate::socket::{OPENING, Socket, below};
use crate::{Credential, Handler, Identity, Peer, address_of, lock, relay};

const LARGEST_GREETING: usize = 1024;
const STRANGERS_AT_ONCE: usize = 128;
const ARRIVALS_A_SECOND: u32 = 50;

#[derive(Serialize, Deserialize)]
struct Hello {
    /// The pairing code's, the first time.
    token: Option<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Verdict {
    Welcome(Welcome),
    Refused(Problem),
}

#[async_trait]
pub trait Doorkeeper: Send + Sync + 'static {
    /// The device has proved that `key` is its own.
    async fn admit(&self, key: &str, token: Option<&str>) -> Result<(Welcome, Arc<dyn Handler>), Problem>;

    /// The link ends when this returns.
    async fn attend(&self, key: &str, welcome: Welcome, peer: &Peer);
}

#[derive(Clone)]
pub struct Host {
    identity: Identity,
    keeper: Arc<dyn Doorkeeper>,
    strangers: Arc<Semaphore>,
    pace: Arc<Mutex<Pace>>,
}

impl Host {
    pub fn new(identity: Identity, keeper: Arc<dyn Doorkeeper>) -> Self {
        let (strangers, pace) = (Semaphore::new(STRANGERS_AT_ONCE), Mutex::new(Pace::new(ARRIVALS_A_SECOND)));
        Self { identity, keeper, strangers: strangers.into(), pace: pace.into() }
    }

    /// What devices dial, for a host whose `routes` are served at `server`.
    pub fn direct_address(server: &Url) -> Url {
        below(server, "link")
    }

    /// `host` gives nothing while the link is off.
    pub fn routes(host: impl Fn() -> Option<Self> + Clone + Send + Sync + 'static) -> axum::Router {
        let arrive = move |upgrade: WebSocketUpgrade| async move {
            match host() {
                Some(host) if host.has_room() => {
                    Socket::accept(upgrade, |socket| async move { host.receive(socket).await })
                }
                Some(_) => (StatusCode::TOO_MANY_REQUESTS, "too many devices are connecting").into_response(),
                None => (StatusCode::NOT_FOUND, "its link is off").into_response(),
            }
        };
        axum::Router::new().route("/link", axum::routing::get(arrive))
    }

    /// Takes devices through a relay. `tell` hears of each failure, and of nothing when it is attached.
    pub async fn wait_at(&self, relay: &Url, tell: impl Fn(Option<Problem>)) -> Infallible {
        let arrive = |address: Url| {
            let host = self.clone();
            if host.has_room() {
                tokio::spawn(async move {
                    if let Ok(socket) = Socket::connect(&address, None).await {
                        host.receive(socket).await;
                    }
                });
            }
        };
        relay::attach(relay, &self.identity, arrive, tell).await
    }

    fn has_room(&self) -> bool {
        self.strangers.available_permits() > 0 && lock(&self.pace).admits()
    }

    async fn receive(&self, socket: Socket) {
        let greet = async {
            let _stranger = self.strangers.try_acquire().ok()?;
            let mut channel = Channel::respond(socket, &self.identity).await?;
            let hello: Hello = serde_json::from_slice(&channel.reader.read(LARGEST_GREETING).await?).ok()?;
            Some((channel, hello))
        };
        let Ok(Some((mut channel, hello))) = tokio::time::timeout(OPENING, greet).await else { return };
        let key = channel.other.clone();
        let admitted = self.keeper.admit(&key, hello.token.as_deref()).await;
        let verdict = match &admitted {
            Ok((welcome, _)) => Verdict::Welcome(welcome.clone()),
            Err(problem) => Verdict::Refused(problem.clone()),
        };
        let was_told = channel.writer.write(&serde_json::to_vec(&verdict).unwrap_or_default()).await;
        if let (Ok((welcome, handler)), Some(())) = (admitted, was_told) {
            let peer = Peer::start(channel, handler);
            self.keeper.attend(&key, welcome, &peer).await;
            peer.close();
        }
    }
}

/// The link lasts until it is closed or lost.
pub async fn dial(
    credential: &Credential,
    token: Option<&str>,
    handler: Arc<dyn Handler>,
) -> Result<(Peer, Welcome), Problem> {
    let address = address_of(&credential.address)?;
    let socket = Socket::connect(&address, None).await?;
    let greet = async {
        let mut channel = Channel::initiate(socket, &credential.own, &credential.host).await?;
        channel.writer.write(&serde_json::to_vec(&Hello { token: token.map(str::to_owned) }).ok()?).await?;
        let verdict: Verdict = serde_json::from_slice(&channel.reader.read(LARGEST_GREETING).await?).ok()?;
        Some((channel, verdict))
    };
    match greet.await {
        Some((channel, Verdict::Welcome(welcome))) => Ok((Peer::start(channel, handler), welcome)),
        Some((_, Verdict::Refused(problem))) => Err(problem),
        None => Err(Problem::Unreachable {
            host: majlis_net::host_of(&address).into(),
            detail: "it did not prove that it is the Majlis that gave the code".into(),
        }),
    }
}
