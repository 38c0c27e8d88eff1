//! Calls in both directions over one channel. A call may send parts before its answer.

use std::collections::HashMap;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

use async_trait::async_trait;
use majlis_protocol::Problem;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_json::value::RawValue;
use tokio::sync::{OwnedSemaphorePermit, Semaphore, mpsc};
use tokio_util::sync::CancellationToken;

use crate::channel::{Channel, Reader, Writer};
use crate::lock;
use crate::pace::Pace;
use crate::socket::PULSE;

const LARGEST_MESSAGE_MB: u64 = 64;
const LARGEST_MESSAGE: usize = (LARGEST_MESSAGE_MB as usize) << 20;
const QUEUED: usize = 64;
/// Of replies that have come and that their callers have not yet taken.
const MOST_UNREAD: usize = 4 * LARGEST_MESSAGE;

pub type Answer = Result<Box<RawValue>, Problem>;

pub fn answer(value: &impl Serialize) -> Answer {
    serde_json::value::to_raw_value(value).map_err(Problem::bad_call)
}

#[async_trait]
pub trait Handler: Send + Sync + 'static {
    /// It is never dropped halfway, so one that lasts must watch `call.cancelled`.
    async fn answer(&self, call: Call) -> Answer;

    /// How many calls it takes at once, and in a second.
    fn limits(&self) -> (usize, u32) {
        (256, 100)
    }
}

/// For an end that only asks.
pub struct NoCalls;

#[async_trait]
impl Handler for NoCalls {
    async fn answer(&self, call: Call) -> Answer {
        Err(call.unknown())
    }
}

pub struct Call {
    pub method: String,
    pub params: Value,
    /// The caller has given it up, or the link has ended.
    pub cancelled: CancellationToken,
    id: u64,
    peer: Peer,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Wire {
    Call(u64, String, Value),
    Part(u64, Box<RawValue>),
    Done(u64, Box<RawValue>),
    Failed(u64, Problem),
    Cancel(u64),
}

#[derive(Clone)]
pub struct Peer(Arc<Shared>);

struct Shared {
    outgoing: mpsc::Sender<Vec<u8>>,
    last_id: AtomicU64,
    waiting: Mutex<HashMap<u64, mpsc::UnboundedSender<(Wire, OwnedSemaphorePermit)>>>,
    answering: Mutex<HashMap<u64, CancellationToken>>,
    closed: CancellationToken,
}

/// A call that has been made. Dropping it gives the call up.
pub struct Asked {
    peer: Peer,
    id: u64,
    replies: mpsc::UnboundedReceiver<(Wire, OwnedSemaphorePermit)>,
    result: Option<Box<RawValue>>,
}

impl Peer {
    pub(crate) fn start(Channel { reader, writer, .. }: Channel, handler: Arc<dyn Handler>) -> Self {
        let (outgoing, queue) = mpsc::channel(QUEUED);
        let (waiting, answering, last_id, closed) = Default::default();
        let peer = Self(Arc::new(Shared { outgoing, last_id, waiting, answering, closed }));
        let own = peer.clone();
        tokio::spawn(async move {
            tokio::select! {
                _ = own.read(reader, handler) => {}
                _ = write(writer, queue) => {}
                () = own.closed() => {}
            }
            own.close();
            lock(&own.0.waiting).clear();
        });
        peer
    }

    pub fn close(&self) {
        self.0.closed.cancel();
    }

    pub fn is_closed(&self) -> bool {
        self.0.closed.is_cancelled()
    }

    pub async fn closed(&self) {
        self.0.closed.cancelled().await;
    }

    pub async fn call<T: DeserializeOwned>(&self, method: &str, params: impl Serialize) -> Result<T, Problem> {
        let mut asked = self.ask(method, params).await?;
        while asked.part::<serde::de::IgnoredAny>().await?.is_some() {}
        asked.result()
    }

    pub async fn ask(&self, method: &str, params: impl Serialize) -> Result<Asked, Problem> {
        let (id, (sender, replies)) = (self.0.last_id.fetch_add(1, Relaxed), mpsc::unbounded_channel());
        lock(&self.0.waiting).insert(id, sender);
        let asked = Asked { peer: self.clone(), id, replies, result: None };
        self.send(&Wire::Call(id, method.into(), serde_json::to_value(params).map_err(Problem::bad_call)?)).await?;
        Ok(asked)
    }

    /// Makes another's call here, and hands its parts back.
    pub async fn pass_on(&self, call: &Call) -> Answer {
        let mut asked = self.ask(&call.method, &call.params).await?;
        while let Some(part) = asked.part_unless::<Box<RawValue>>(&call.cancelled).await? {
            // With nobody to hear it, the call is cancelled, and its end is still waited for.
            let _ = call.part(&part).await;
        }
        asked.result()
    }

    async fn send(&self, wire: &Wire) -> Result<(), Problem> {
        let message = serde_json::to_vec(wire).map_err(Problem::bad_call)?;
        if message.len() > LARGEST_MESSAGE {
            return Err(Problem::TooLargeForLink { limit_mb: LARGEST_MESSAGE_MB });
        }
        let sent = self.0.closed.run_until_cancelled(self.0.outgoing.send(message)).await;
        sent.and_then(Result::ok).ok_or(Problem::LinkLost)
    }

    async fn read(&self, mut reader: Reader, handler: Arc<dyn Handler>) -> Option<()> {
        let (at_once, a_second) = handler.limits();
        let (mut pace, unread) = (Pace::new(a_second), Arc::new(Semaphore::new(MOST_UNREAD)));
        loop {
            let message = reader.read(LARGEST_MESSAGE).await?;
            match serde_json::from_slice(&message).ok()? {
                Wire::Call(id, ..) if !pace.admits() || lock(&self.0.answering).len() >= at_once => {
                    self.send(&Wire::Failed(id, Problem::TooManyCalls)).await.ok()?;
                }
                Wire::Call(id, method, params) => {
                    let cancelled = self.0.closed.child_token();
                    lock(&self.0.answering).insert(id, cancelled.clone()).is_none().then_some(())?;
                    tokio::spawn(Call { method, params, cancelled, id, peer: self.clone() }.settle(handler.clone()));
                }
                Wire::Cancel(id) => drop(lock(&self.0.answering).get(&id).inspect(|call| call.cancel())),
                reply @ (Wire::Part(id, _) | Wire::Done(id, _) | Wire::Failed(id, _)) => {
                    let room = unread.clone().try_acquire_many_owned(message.len() as u32).ok()?;
                    lock(&self.0.waiting).get(&id).map(|asker| asker.send((reply, room)));
                }
            }
        }
    }
}

async fn write(mut writer: Writer, mut queue: mpsc::Receiver<Vec<u8>>) -> Option<()> {
    let mut pulse = tokio::time::interval_at(tokio::time::Instant::now() + PULSE, PULSE);
    loop {
        tokio::select! {
            message = queue.recv() => writer.write(&message?).await?,
            _ = pulse.tick() => writer.pulse().await?,
        }
    }
}

impl Call {
    pub fn read<T: DeserializeOwned>(&self) -> Result<T, Problem> {
        T::deserialize(&self.params).map_err(Problem::bad_call)
    }

    /// It waits while the link is busy.
    pub async fn part(&self, part: &impl Serialize) -> Result<(), Problem> {
        self.peer.send(&Wire::Part(self.id, answer(part)?)).await
    }

    pub fn unknown(&self) -> Problem {
        Problem::bad_call(format_args!("this client has no method {}", self.method))
    }

    async fn settle(self, handler: Arc<dyn Handler>) {
        let (id, peer) = (self.id, self.peer.clone());
        let sent = match handler.answer(self).await {
            Ok(result) => peer.send(&Wire::Done(id, result)).await,
            Err(problem) => Err(problem),
        };
        if let Err(problem) = sent {
            let _ = peer.send(&Wire::Failed(id, problem)).await;
        }
        lock(&peer.0.answering).remove(&id);
    }
}

impl Asked {
    /// Nothing once the answer has come.
    pub async fn part<T: DeserializeOwned>(&mut self) -> Result<Option<T>, Problem> {
        match self.replies.recv().await.map(|(reply, _)| reply) {
            Some(Wire::Part(_, part)) => serde_json::from_str(part.get()).map(Some).map_err(Problem::bad_call),
            Some(Wire::Done(_, result)) => {
                self.result = Some(result);
                Ok(None)
            }
            Some(Wire::Failed(_, problem)) => Err(problem),
            _ => Err(Problem::LinkLost),
        }
    }

    /// As `part`, but on `stop` the other end is asked to finish, and still has the last word.
    pub async fn part_unless<T: DeserializeOwned>(&mut self, stop: &CancellationToken) -> Result<Option<T>, Problem> {
        match stop.run_until_cancelled(self.part()).await {
            Some(part) => part,
            None => {
                self.peer.send(&Wire::Cancel(self.id)).await?;
                self.part().await
            }
        }
    }

    pub fn result<T: DeserializeOwned>(&self) -> Result<T, Problem> {
        serde_json::from_str(self.result.as_ref().ok_or(Problem::LinkLost)?.get()).map_err(Problem::bad_call)
    }
}

impl Drop for Asked {
    fn drop(&mut self) {
        lock(&self.peer.0.waiting).remove(&self.id);
        if self.result.is_none()
            && let Ok(runtime) = tokio::runtime::Handle::try_current()
        {
            let (peer, id) = (self.peer.clone(), self.id);
            runtime.spawn(async move { peer.send(&Wire::Cancel(id)).await });
        }
    }
}
