//! One connector in this process, for as long as its settings stay the same: started on need, and again if it dies.

use std::sync::{Arc, Mutex, Weak};
use std::time::{Duration, Instant};

use futures_util::FutureExt;
use majlis_protocol::{ConnectorState, ConnectorTransport, Problem};
use majlis_workspace::shell::ErrorLog;
use tokio::task::JoinHandle;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use crate::fault::Fault;
use crate::hub::Shared;
use crate::link::{Dialling, Link};
use crate::registry::Entry;
use crate::sealed::Sealed;
use crate::secrets::Secrets;
use crate::tokens::Account;
use crate::{CallError, Listing, bad, blocking, head, lock, written};

/// Lists this old are read again after a call, for a server that does not tell of changes.
const LISTS_LAST: Duration = Duration::from_secs(300);
/// Before a server that failed is started again merely for its lists.
const REST: Duration = Duration::from_secs(300);
/// For a process whose output has closed to say how it ended.
const ENDING_LIMIT: Duration = Duration::from_secs(3);
/// Word of a change that comes this soon after the lists were read may be an echo of the reading.
const ECHO: Duration = Duration::from_secs(1);
const SHORTEST_PAUSE: Duration = Duration::from_millis(50);
const LONGEST_REFUSAL: usize = 2000;

pub(crate) struct Server {
    pub entry: Entry,
    pub account: Arc<Account>,
    pub secrets: Secrets,
    pub stop: CancellationToken,
    pub tasks: TaskTracker,
    pub signing_in: Mutex<SigningIn>,
    shared: Arc<Shared>,
    starting: tokio::sync::Mutex<()>,
    listed: tokio::sync::Mutex<Option<Instant>>,
    status: Mutex<Status>,
}

#[derive(Default)]
pub(crate) struct SigningIn {
    pub task: Option<JoinHandle<Result<(), Problem>>>,
    pub given_up: Option<CancellationToken>,
}

#[derive(Default)]
struct Status {
    link: Option<Arc<Link>>,
    failure: Option<(Problem, Instant)>,
    log: ErrorLog,
}

impl Server {
    pub fn new(entry: Entry, shared: Arc<Shared>) -> Arc<Self> {
        let (secrets, tasks) = (Secrets::default(), TaskTracker::new());
        tasks.close();
        let sealed = Sealed::account(&shared.vault, &entry.key);
        Arc::new(Self {
            account: Account::new(sealed, shared.registry.home.clone(), &entry.key, secrets.clone(), tasks.clone()),
            entry,
            secrets,
            stop: CancellationToken::new(),
            tasks,
            shared,
            signing_in: Mutex::default(),
            starting: Default::default(),
            listed: Default::default(),
            status: Mutex::default(),
        })
    }

    pub fn state(&self) -> ConnectorState {
        match &*lock(&self.status) {
            Status { failure: Some((problem, _)), .. } => ConnectorState::Failed { problem: problem.clone() },
            Status { link: Some(link), .. } if link.is_open() => ConnectorState::Running,
            _ => ConnectorState::Idle,
        }
    }

    pub fn log(&self) -> String {
        self.secrets.blank(&lock(&self.status).log.text())
    }

    /// Whether it is neither starting nor has failed lately.
    pub fn is_worth_trying(&self) -> bool {
        self.starting.try_lock().is_ok()
            && lock(&self.status).failure.as_ref().is_none_or(|(_, at)| at.elapsed() > REST)
    }

    pub async fn transport(&self) -> Result<ConnectorTransport, Problem> {
        let sealed = Sealed::transport(&self.shared.vault, &self.entry.key);
        let transport = blocking(move || sealed.get()).await?;
        let transport = transport.ok_or_else(|| bad("they are no longer in the vault: enter them again"))?;
        self.secrets.learn(&transport);
        Ok(transport)
    }

    /// The open link, or else a new one, whose lists have been read.
    pub async fn link(self: &Arc<Self>) -> Result<Arc<Link>, Problem> {
        self.link_by(|| Listing::cached(&self.shared.cache, &self.entry.key).is_some_and(|listing| listing.is_legacy))
            .await
    }

    /// As `link`, for a server that may have changed its generation since it was last met.
    pub async fn probe(self: &Arc<Self>) -> Result<Arc<Link>, Problem> {
        self.link_by(|| false).await
    }

    async fn link_by(self: &Arc<Self>, is_legacy: impl FnOnce() -> bool) -> Result<Arc<Link>, Problem> {
        let _starting = self.starting.lock().await;
        if let Some(link) = lock(&self.status).link.clone().filter(|link| link.is_open()) {
            return Ok(link);
        }
        let outcome = match self.tasks.track_future(self.start(is_legacy())).await {
            Ok(link) => Ok(link),
            Err(fault) => Err(self.problem(fault).await),
        };
        tracing::info!(connector = self.entry.id, has_started = outcome.is_ok(), "a connector was started");
        self.set(outcome.as_ref().ok().cloned(), outcome.as_ref().err());
        if let Ok(link) = &outcome {
            tokio::spawn(watch(Arc::downgrade(self), link.clone()));
        }
        outcome
    }

    async fn start(&self, is_legacy: bool) -> Result<Arc<Link>, Fault> {
        let Self { entry, account, secrets, stop, tasks, shared, .. } = self;
        let (transport, on_log) = (&self.transport().await?, &|log| lock(&self.status).log = log);
        let link = Dialling { id: &entry.id, transport, account, secrets, on_log, stop, tasks }.dial(is_legacy).await?;
        link.subscribe().await;
        *self.listed.lock().await = None;
        if let Err(fault) = self.refresh_lists(&link).await {
            return Err(self.explained(fault, &link).await);
        }
        if !entry.is_local {
            shared.registry.amend(&entry.key, |entry| entry.needs_sign_in = false).await?;
        }
        Ok(Arc::new(link))
    }

    /// Returns once the cached lists are as new as the server has said.
    pub async fn refresh_lists(&self, link: &Link) -> Result<(), Fault> {
        let mut listed = self.listed.lock().await;
        if link.handler.take_stale() || listed.is_none_or(|at| at.elapsed() > LISTS_LAST) {
            *listed = None;
            let listing = Listing::fetch(link, self.shared.objection).await?;
            let (shared, key) = (self.shared.clone(), self.entry.key.clone());
            if blocking(move || Ok(listing.keep(&shared.cache, &key))).await? {
                self.shared.offers_changed();
            }
            *listed = Some(Instant::now());
        }
        Ok(())
    }

    /// What a failed request means for its caller.
    pub async fn failure(&self, fault: Fault, link: &Arc<Link>) -> CallError {
        let fault = self.explained(fault, link).await;
        let (is_cut, is_stopped) =
            (matches!(fault, Fault::Lost(_) | Fault::Silent(_)), matches!(fault, Fault::Stopped));
        let is_broken = matches!(fault, Fault::Lost(_) | Fault::Undelivered(_));
        // A remote server may have restarted and forgotten the session, so the next call begins another.
        let may_be_forgotten = matches!(&fault, Fault::Refused(error) if error.code.0 == -32000);
        let is_mistake = fault.is_mistake();
        let problem = self.problem(fault).await;
        let is_current = lock(&self.status).link.as_ref().is_some_and(|current| Arc::ptr_eq(current, link));
        if is_current && (is_broken && !link.is_open() || !self.entry.is_local && (is_broken || may_be_forgotten)) {
            self.set(None, is_broken.then_some(&problem));
        }
        match problem {
            _ if is_stopped => CallError::Stopped { was_sent: true },
            problem if is_cut => CallError::Cut(problem),
            Problem::ConnectorFailed { detail, .. } if is_mistake => CallError::Mistaken(detail),
            problem => CallError::Failed(problem),
        }
    }

    /// A local server's exit says more than its closed pipe does.
    async fn explained(&self, fault: Fault, link: &Link) -> Fault {
        let Fault::Lost(detail) = &fault else { return fault };
        if self.stop.is_cancelled() {
            return Fault::Lost("its settings changed, or Majlis is closing".into());
        } else if !self.entry.is_local {
            return fault;
        }
        let mut ending = link.ending.clone();
        let ended = tokio::time::timeout(ENDING_LIMIT, ending.wait_for(Option::is_some)).await;
        Fault::Lost(ended.ok().and_then(|ended| ended.ok()?.clone()).unwrap_or_else(|| detail.clone()))
    }

    async fn problem(&self, fault: Fault) -> Problem {
        let name = self.entry.name.clone();
        let detail = match fault {
            Fault::SignIn(challenge) => {
                return self.note_challenge(challenge).await.err().unwrap_or(Problem::SignInNeeded { name });
            }
            Fault::Settings(problem) => return problem,
            Fault::Undelivered(detail) | Fault::Lost(detail) => detail,
            Fault::Refused(error) => match error.data.filter(|data| !data.is_null()) {
                Some(data) => format!("{}: {}", error.message, written(&data)),
                None => error.message.into(),
            },
            Fault::Silent(seconds) => format!("it did not answer within {seconds} s"),
            Fault::Stopped => "it was stopped".into(),
        };
        Problem::ConnectorFailed { name, detail: head(&self.secrets.blank(&detail), LONGEST_REFUSAL).into() }
    }

    async fn note_challenge(&self, challenge: String) -> Result<(), Problem> {
        let is_signed_in = self.account.change(async |record| record.challenge = challenge).await?.tokens.is_some();
        let amend = move |entry: &mut Entry| (entry.is_signed_in, entry.needs_sign_in) = (is_signed_in, true);
        self.shared.registry.amend(&self.entry.key, amend).await?;
        (self.shared.tell)();
        Ok(())
    }

    fn set(&self, link: Option<Arc<Link>>, failure: Option<&Problem>) {
        let failure = failure.filter(|problem| !matches!(problem, Problem::SignInNeeded { .. }));
        let mut status = lock(&self.status);
        (status.link, status.failure) = (link, failure.map(|problem| (problem.clone(), Instant::now())));
        drop(status);
        (self.shared.tell)();
    }
}

/// Keeps the lists current and reports the server's death, while keeping neither it nor its link alive.
async fn watch(server: Weak<Server>, link: Arc<Link>) -> Option<()> {
    let (handler, mut ending, closing) = (link.handler.clone(), link.ending.clone(), link.closing.clone());
    let link = Arc::downgrade(&{ link });
    let mut pause = Duration::ZERO;
    loop {
        let since = Instant::now();
        tokio::select! {
            () = tokio::time::sleep(pause).then(|()| handler.turned_stale.notified()) => {}
            _ = ending.wait_for(Option::is_some) => break,
        }
        // Some servers tell of a change whenever they are asked for their lists.
        let is_echo = since.elapsed() < pause + ECHO;
        pause = if is_echo { (pause * 2).clamp(SHORTEST_PAUSE, LISTS_LAST) } else { Duration::ZERO };
        // The old lists stand until the next call, which tries again.
        let _ = server.upgrade()?.refresh_lists(&*link.upgrade()?).await;
    }
    if !closing.is_cancelled() {
        server.upgrade()?.failure(Fault::Lost("the connection closed".into()), &link.upgrade()?).await;
    }
    Some(())
}
