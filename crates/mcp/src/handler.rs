//! What a server sends unasked: progress, questions, and word that its lists have changed.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, Mutex, OnceLock, Weak};

use rmcp::model::{
    ClientConfig, ElicitRequestParams, ElicitResult, ErrorData, Implementation, ProgressNotificationParam,
    ProtocolVersion, RequestId,
};
use rmcp::service::{InboundStreamOrigin, NotificationContext, RequestContext};
use rmcp::{ClientHandler, RoleClient};
use serde_json::{Value, json};
use tokio::sync::{Notify, broadcast, mpsc, oneshot};

use crate::{inquiry, lock};

#[derive(Default)]
pub(crate) struct Handler {
    /// The requests that are under way, oldest first.
    open: Mutex<Vec<Weak<OpenRequest>>>,
    is_stale: AtomicBool,
    pub turned_stale: Notify,
}

/// A question's parameters, and the way back for its result.
pub(crate) type Question = (Value, oneshot::Sender<Value>);

pub(crate) struct OpenRequest {
    pub id: OnceLock<RequestId>,
    /// Of any request, since this one's token is known only once it has been sent.
    pub progress: broadcast::Sender<ProgressNotificationParam>,
    questions: mpsc::UnboundedSender<Question>,
    /// How many of its questions have no answer yet.
    asked: AtomicUsize,
}

impl Handler {
    /// It is open until it is dropped.
    pub fn open(&self) -> (Arc<OpenRequest>, mpsc::UnboundedReceiver<Question>) {
        let (questions, receiver) = mpsc::unbounded_channel();
        let progress = broadcast::Sender::new(64);
        let request = Arc::new(OpenRequest { id: OnceLock::new(), progress, questions, asked: AtomicUsize::new(0) });
        let mut open = lock(&self.open);
        open.retain(|request| request.strong_count() > 0);
        open.push(Arc::downgrade(&request));
        (request, receiver)
    }

    pub fn mark_stale(&self) {
        self.is_stale.store(true, SeqCst);
        self.turned_stale.notify_one();
    }

    pub fn take_stale(&self) -> bool {
        self.is_stale.swap(false, SeqCst)
    }

    fn requests(&self) -> impl DoubleEndedIterator<Item = Arc<OpenRequest>> + use<> {
        let open: Vec<_> = lock(&self.open).iter().filter_map(Weak::upgrade).collect();
        open.into_iter().filter(|request| !request.questions.is_closed())
    }

    /// Over HTTP, the stream says which call a question belongs to. An older local server has no way to say, so it
    /// goes to the latest call that is not waiting for an answer already.
    fn cause(&self, origin: Option<&InboundStreamOrigin>) -> Option<Arc<OpenRequest>> {
        let named = match origin {
            Some(InboundStreamOrigin::OutboundRequest(id)) => self.requests().find(|it| it.id.get() == Some(id)),
            _ => None,
        };
        named.or_else(|| self.requests().rev().min_by_key(|request| request.asked.load(SeqCst)))
    }
}

impl ClientHandler for Handler {
    fn get_info(&self) -> ClientConfig {
        let capabilities = serde_json::from_value(json!({ "elicitation": { "form": {}, "url": {} } }));
        let majlis = Implementation::new("Majlis", env!("CARGO_PKG_VERSION"));
        let mut info = ClientConfig::new(capabilities.unwrap_or_default(), majlis);
        info.protocol_version = ProtocolVersion::LATEST_WITH_INITIALIZE;
        info
    }

    async fn create_elicitation(
        &self,
        params: ElicitRequestParams,
        context: RequestContext<RoleClient>,
    ) -> Result<ElicitResult, ErrorData> {
        let (sender, receiver) = oneshot::channel();
        let request = self.cause(context.extensions.get());
        if let Some(request) = &request {
            request.asked.fetch_add(1, SeqCst);
            let _ = request.questions.send((json!(params), sender));
        } else {
            drop(sender);
        }
        let answer = context.ct.run_until_cancelled(receiver).await.and_then(Result::ok);
        if let Some(request) = request {
            request.asked.fetch_sub(1, SeqCst);
        }
        serde_json::from_value(answer.unwrap_or_else(inquiry::declined))
            .map_err(|cause| ErrorData::internal_error(cause.to_string(), None))
    }

    async fn on_progress(&self, params: ProgressNotificationParam, _: NotificationContext<RoleClient>) {
        self.requests().for_each(|request| drop(request.progress.send(params.clone())));
    }

    async fn on_tool_list_changed(&self, _: NotificationContext<RoleClient>) {
        self.mark_stale();
    }

    async fn on_prompt_list_changed(&self, _: NotificationContext<RoleClient>) {
        self.mark_stale();
    }
}
