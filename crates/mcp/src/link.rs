//! One connection to a server. This is the only place where one is started.

use std::sync::Arc;
use std::time::Duration;

use majlis_protocol::ConnectorTransport;
use majlis_workspace::paths::expand_home;
use majlis_workspace::shell::{self, Attached, ErrorLog};
use rmcp::model::{ProtocolVersion, ServerCapabilities, SubscriptionFilter};
use rmcp::service::{ClientLifecycleMode, ClientServiceExt, RunningService};
use rmcp::transport::IntoTransport;
use rmcp::{Peer, RoleClient};
use tokio::sync::watch;
use tokio_util::sync::{CancellationToken, DropGuard};
use tokio_util::task::TaskTracker;

use crate::fault::Fault;
use crate::handler::Handler;
use crate::http::Http;
use crate::secrets::Secrets;
use crate::tokens::Account;
use crate::transport::pairs;

/// A first start may download the server.
const START_LIMIT: Duration = Duration::from_secs(90);
/// For a remote server to hear that its session is over.
const CLOSE_LIMIT: Duration = Duration::from_secs(2);
const SUBSCRIBE_LIMIT: Duration = Duration::from_secs(2);
const LAST_LINES: usize = 5;
const LONGEST_LAST_LINE: usize = 300;

type Service = RunningService<RoleClient, Arc<Handler>>;

/// What a link is made from.
pub(crate) struct Dialling<'a> {
    pub id: &'a str,
    pub transport: &'a ConnectorTransport,
    pub account: &'a Arc<Account>,
    pub secrets: &'a Secrets,
    /// Is given a local server's log as soon as there is one.
    pub on_log: &'a (dyn Fn(ErrorLog) + Sync),
    pub stop: &'a CancellationToken,
    /// Holds a task until nothing of the server is left.
    pub tasks: &'a TaskTracker,
}

/// The server ends when this is dropped.
pub(crate) struct Link {
    pub id: String,
    pub peer: Peer<RoleClient>,
    pub handler: Arc<Handler>,
    pub secrets: Secrets,
    /// How it ended, once it has.
    pub ending: watch::Receiver<Option<String>>,
    /// Cancelled when Majlis ends it.
    pub closing: CancellationToken,
    _guard: DropGuard,
}

impl Dialling<'_> {
    /// Some older servers exit, or answer nonsense, when they are probed for the newer protocol. So if the likelier
    /// way fails, the other is tried on a fresh connection.
    pub async fn dial(&self, is_legacy: bool) -> Result<Link, Fault> {
        match self.attempt(is_legacy).await {
            Err(Fault::Lost(_) | Fault::Refused(_)) => self.attempt(!is_legacy).await,
            outcome => outcome,
        }
    }

    async fn attempt(&self, is_legacy: bool) -> Result<Link, Fault> {
        if self.stop.is_cancelled() {
            return Err(Fault::Stopped);
        }
        let (greeted, process) = match self.transport {
            ConnectorTransport::Local { command, variables, folder } => {
                let variables: Vec<_> = pairs(variables).map(|(name, value)| (name.into(), value.into())).collect();
                let folder = expand_home(folder.as_deref().unwrap_or("~"));
                let (process, output, input) = shell::attach(command, &variables, &folder, None).await?;
                (self.on_log)(process.log());
                (self.greet((output, input), is_legacy).await, Some(process))
            }
            ConnectorTransport::Remote { url, headers, .. } => {
                let http = Http::new(url, headers, self.account.clone())?;
                match self.greet(http.transport(), is_legacy).await {
                    Err(Fault::Undelivered(_) | Fault::Refused(_)) if http.is_of_2024().await => {
                        let advice = "it uses the SSE transport of 2024, which Majlis does not speak; \
                            its Streamable HTTP address often ends in /mcp";
                        (Err(Fault::Undelivered(advice.into())), None)
                    }
                    greeted => (greeted, None),
                }
            }
        };
        match (greeted, process) {
            (Ok(service), process) => Ok(self.keep(service, process)),
            (Err(Fault::Lost(_)), Some(process)) => Err(Fault::Lost(end(process, self.secrets).await)),
            (Err(fault), Some(process)) => {
                process.end().await;
                Err(fault)
            }
            (Err(fault), None) => Err(fault),
        }
    }

    async fn greet<E, A>(
        &self,
        transport: impl IntoTransport<RoleClient, E, A>,
        is_legacy: bool,
    ) -> Result<Service, Fault>
    where
        E: std::error::Error + Send + Sync + 'static,
    {
        let lifecycle = match is_legacy {
            true => ClientLifecycleMode::Initialize,
            false => ClientLifecycleMode::Auto {
                preferred_versions: vec![ProtocolVersion::V_2026_07_28],
                legacy_version: None,
            },
        };
        let greeting = Arc::new(Handler::default()).serve_with_lifecycle(transport, lifecycle);
        let greeted = self.stop.run_until_cancelled(tokio::time::timeout(START_LIMIT, greeting)).await;
        Ok(greeted.ok_or(Fault::Stopped)?.map_err(|_| Fault::Silent(START_LIMIT.as_secs()))??)
    }

    fn keep(&self, service: Service, process: Option<Attached>) -> Link {
        let (peer, handler) = (service.peer().clone(), service.service().clone());
        let ((ended, ending), closing) = (watch::channel(None), self.stop.child_token());
        let (stop, secrets) = (closing.clone(), self.secrets.clone());
        self.tasks.spawn(async move {
            let (close, mut serving) = (service.cancellation_token(), Box::pin(service.waiting()));
            if stop.run_until_cancelled(&mut serving).await.is_none() {
                close.cancel();
                let _ = tokio::time::timeout(CLOSE_LIMIT, serving).await;
            }
            ended.send_replace(Some(match process {
                Some(process) => end(process, &secrets).await,
                None => "the connection closed".into(),
            }));
        });
        let _guard = closing.clone().drop_guard();
        Link { id: self.id.into(), peer, handler, secrets: self.secrets.clone(), ending, closing, _guard }
    }
}

/// Says how it ended, with its last words.
async fn end(process: Attached, secrets: &Secrets) -> String {
    let log = process.log();
    let ending = process.end().await.map_or("it was ended".into(), |code| format!("it exited with code {code}"));
    let log = secrets.blank(&log.text());
    let mut lines: Vec<_> = log.lines().rev().take(LAST_LINES).map(|it| crate::head(it, LONGEST_LAST_LINE)).collect();
    lines.reverse();
    if lines.is_empty() { ending } else { format!("{ending}, after writing: {}", lines.join("\n")) }
}

impl Link {
    pub fn capabilities(&self) -> ServerCapabilities {
        self.peer.peer_info().map(|info| info.capabilities.clone()).unwrap_or_default()
    }

    pub fn is_legacy(&self) -> bool {
        self.peer.peer_info().is_none_or(|info| info.protocol_version.has_initialize())
    }

    pub fn is_open(&self) -> bool {
        !self.peer.is_transport_closed() && !self.closing.is_cancelled()
    }

    /// A server of 2026 tells of changed lists only while it is asked to. Returns once it has agreed.
    pub async fn subscribe(&self) {
        let (offers, mut filter) = (self.capabilities(), SubscriptionFilter::default());
        filter.tools_list_changed = offers.tools.and_then(|tools| tools.list_changed).filter(|is_told| *is_told);
        filter.prompts_list_changed =
            offers.prompts.and_then(|prompts| prompts.list_changed).filter(|is_told| *is_told);
        if self.is_legacy() || filter == SubscriptionFilter::default() {
            return;
        }
        if let Ok(Ok(mut changes)) = tokio::time::timeout(SUBSCRIBE_LIMIT, self.peer.listen(filter)).await {
            let handler = self.handler.clone();
            tokio::spawn(self.closing.clone().run_until_cancelled_owned(async move {
                while let Ok(Some(_)) = changes.next().await {
                    handler.mark_stale();
                }
            }));
        }
    }
}
