//! The machine's side. Whatever the host says, a call gets only what the machine's owner has allowed.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::Duration;

use async_trait::async_trait;
use base64::prelude::{BASE64_STANDARD, Engine};
use majlis_engine::{CallContext, Effect, Journal, Signal, ToolOutput};
use majlis_link::Call;
use majlis_protocol::*;
use tokio::sync::oneshot;
use tokio_util::sync::CancellationToken;

use super::{Reply, TOOLS, ToolErrand, Word};
use crate::{Desk, toolbox};

const MOST_TOKENS: u64 = 1_000_000;

/// What the owner lets the user be asked for, and the requests that are waiting.
pub struct Permits {
    ceiling: Vec<Category>,
    waiting: Mutex<HashMap<String, oneshot::Sender<bool>>>,
}

/// Stands in for the room, which is on the host.
struct Afar {
    call: Call,
    permits: Arc<Permits>,
    barred: OnceLock<Category>,
    /// A job's end must not overtake the word that it has begun.
    answered: CancellationToken,
}

impl Permits {
    pub fn new(ceiling: Vec<Category>) -> Self {
        Self { ceiling, waiting: Mutex::default() }
    }

    pub fn settle(&self, Reply { request, is_allowed }: Reply) {
        self.waiting().remove(&request).map(|asker| asker.send(is_allowed));
    }

    fn waiting(&self) -> MutexGuard<'_, HashMap<String, oneshot::Sender<bool>>> {
        self.waiting.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Returns once the tool, and any job that it began, has ended.
pub async fn perform(errand: ToolErrand, desk: &Arc<Desk>, permits: Arc<Permits>, call: Call) -> Result<(), Problem> {
    let ToolErrand { tool, arguments, budget, .. } = errand;
    let is_asked_for = |name: &str| name == tool && TOOLS.contains(&name);
    let tool = toolbox(desk, is_asked_for).into_iter().find(|tool| is_asked_for(&tool.name())).ok_or(call.unknown())?;
    let room = Arc::new(Afar { call, permits, barred: OnceLock::new(), answered: CancellationToken::new() });
    let cx = CallContext { budget: budget.min(MOST_TOKENS), ..CallContext::new(room.clone(), &room.call.cancelled) };
    let output = match tool.effect() {
        Effect::ReadOnly => cx.stop.run_until_cancelled(tool.call(arguments, &cx)).await.ok_or(Problem::Cancelled)?,
        _ => tool.call(arguments, &cx).await,
    };
    let ToolOutput { state, text, pictures, detail } = match (&output.detail, room.barred.get()) {
        (Some(Detail::Refused { .. }), Some(&category)) => {
            let words =
                format!("Not run: this machine's owner does not allow anything to {} there.", category.in_words());
            ToolOutput::new(OperationState::Denied, words).with(Detail::Refused { category, unanswered: false })
        }
        _ => output,
    };
    let told = room.call.part(&Word::Output { state, text, pictures, detail }).await;
    room.answered.cancel();
    cx.background.wait().await;
    told
}

#[async_trait]
impl Journal for Afar {
    async fn append(&self, body: Body) -> Result<(), Problem> {
        let Body::JobEnded(ended) = body else { return Ok(()) };
        self.answered.cancelled().await;
        self.call.part(&Word::JobEnded(ended)).await
    }

    /// A refusal counts as unanswered here, since the host is the one to remember it.
    async fn ask(&self, request: ConsentRequest, _: Duration, stop: &CancellationToken) -> Result<Response, Problem> {
        if request.leaves_sandbox || !self.permits.ceiling.contains(&request.category) {
            let _ = self.barred.set(request.category);
            return Ok(Decision::Unanswered.into());
        }
        let ((sender, answer), id) = (oneshot::channel(), request.id.clone());
        self.permits.waiting().insert(id.clone(), sender);
        let asked = self.call.part(&Word::Ask(request)).await;
        let is_allowed = asked.is_ok() && stop.run_until_cancelled(answer).await == Some(Ok(true));
        self.permits.waiting().remove(&id);
        Ok(if is_allowed { Decision::Once } else { Decision::Unanswered }.into())
    }

    async fn keep(&self, bytes: Vec<u8>) -> Result<BlobId, Problem> {
        let blob = BlobId::generate();
        self.call.part(&Word::Kept { blob: blob.clone(), base64: BASE64_STANDARD.encode(bytes) }).await.map(|()| blob)
    }

    async fn kept(&self, _: &BlobId) -> Result<Option<Vec<u8>>, Problem> {
        Ok(None)
    }

    async fn spend(&self, _: Spend) -> Result<(), Problem> {
        Ok(())
    }

    fn limit_reached(&self) -> Option<StopReason> {
        None
    }

    async fn claim_step(&self) -> Result<(), StopReason> {
        Err(StopReason::StepLimit)
    }

    fn may_speak(&self) -> bool {
        false
    }

    fn unread(&self) -> Vec<Arc<Message>> {
        Vec::new()
    }

    async fn arrival(&self) {
        std::future::pending().await
    }

    async fn user_words(&self) -> Result<Vec<String>, Problem> {
        Ok(Vec::new())
    }

    fn signal(&self, _: Signal<'_>) {}
}
