use std::sync::Arc;
use std::time::Duration;

use async_trait::async_trait;
use majlis_protocol::{
    Activity, BlobId, Body, ConsentRequest, ContextUse, Message, Problem, Response, Seq, Spend, StopReason,
};
use tokio_util::sync::CancellationToken;

/// One member's view of its room.
#[async_trait]
pub trait Journal: Send + Sync {
    /// Returns once the message is stored.
    async fn append(&self, body: Body) -> Result<(), Problem>;

    /// Enters a model request in the ledger. Every request that ends goes through here, side calls too.
    async fn spend(&self, spend: Spend) -> Result<(), Problem>;

    /// The limit, shared by all members of the run, that allows no further model request.
    fn limit_reached(&self) -> Option<StopReason>;

    /// Waits for the member's turn and claims a step, so that members who ask at once cannot pass a limit together.
    async fn claim_step(&self) -> Result<(), StopReason>;

    /// While it may not, no message wakes it.
    fn may_speak(&self) -> bool;

    /// Puts a request to the user, and waits for the answer, for `patience` to run out, or for `stop`.
    async fn ask(
        &self,
        request: ConsentRequest,
        patience: Duration,
        stop: &CancellationToken,
    ) -> Result<Response, Problem>;

    /// The messages of its slice stored since the last call, in order, the member's own among them.
    fn unread(&self) -> Vec<Arc<Message>>;

    /// Whether something has been said to the member that it has not read.
    fn is_spoken_to(&self) -> bool {
        false
    }

    /// Waits until there may be something unread.
    async fn arrival(&self);

    /// All that the user has written in the room. Only this can stand for their consent.
    async fn user_words(&self) -> Result<Vec<String>, Problem>;

    async fn keep(&self, bytes: Vec<u8>) -> Result<BlobId, Problem>;

    async fn kept(&self, blob: &BlobId) -> Result<Option<Vec<u8>>, Problem>;

    /// Tells those who watch of something that is not stored.
    fn signal(&self, signal: Signal<'_>);
}

#[derive(Clone, Debug)]
pub enum Signal<'a> {
    Delta { text: &'a str, reasoning: &'a str },
    Activity(Activity),
    Step { heard: Seq, context: ContextUse },
}
