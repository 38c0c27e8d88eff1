//! Several routes and keys behind one model. `docs/models.md` has the table of what each failure leads to.

mod choice;
mod delegated;

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use async_trait::async_trait;
use majlis_engine::{Completion, Conversation, Image, Model, ModelError, Progress, ToolSpec, Turn};
use majlis_protocol::{ModelFacts, Problem, Switch, key_end};
use tokio::time::Instant;

use crate::exchange::{Exchange, OnProgress};
use crate::failure::{Class, Failure};
use crate::keys::Trouble;
use crate::transcript::{History, Transcript};
use crate::wire::Target;
use crate::{KeyBoard, Route};
use choice::{Chooser, Seat};

const FIRST_BACKOFF: Duration = Duration::from_millis(250);
const LONGEST_BACKOFF: Duration = Duration::from_secs(60);
/// For a rate limit that names no wait. It doubles with each one in a row.
const FIRST_RATE_WAIT: Duration = Duration::from_secs(1);

#[derive(Clone)]
pub struct RotatingModel(Arc<Shared>);

struct Shared {
    /// The main route, then the fallbacks. Never empty.
    routes: Vec<Arc<Route>>,
    board: KeyBoard,
    /// What answered last. It is kept while it works, since caches and signed reasoning belong to one account.
    seat: Mutex<Option<Seat>>,
    is_patient: bool,
}

impl RotatingModel {
    pub fn new(main: Arc<Route>, fallbacks: impl IntoIterator<Item = Arc<Route>>, board: KeyBoard) -> Self {
        let routes = std::iter::once(main).chain(fallbacks).collect();
        Self(Arc::new(Shared { routes, board, seat: Mutex::default(), is_patient: true }))
    }

    /// The same routes, for another member or side calls, whose failures must not move this one to another model unannounced.
    pub fn sibling(&self) -> Self {
        Self::new(self.0.routes[0].clone(), self.0.routes[1..].to_vec(), self.0.board.clone())
    }

    /// For a test that someone is watching: it neither retries nor waits.
    pub fn trial(route: Arc<Route>, board: KeyBoard) -> Self {
        Self(Arc::new(Shared { routes: vec![route], board, seat: Mutex::default(), is_patient: false }))
    }
}

impl Shared {
    fn seat(&self) -> std::sync::MutexGuard<'_, Option<Seat>> {
        self.seat.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[async_trait]
impl Model for RotatingModel {
    async fn window(&self) -> u64 {
        let route = self.0.seat().unwrap_or_default().route;
        self.0.routes[route].window().await
    }

    fn converse(&self, system: &str, tools: &[ToolSpec]) -> Box<dyn Conversation> {
        let history =
            History { system: system.to_owned(), tools: tools.to_vec(), turns: Vec::new(), unsigned_before: 0 };
        Box::new(Dialogue {
            shared: self.0.clone(),
            history,
            transcript: None,
            delegated: None,
            lessons: Lessons::default(),
            has_worked: false,
        })
    }
}

struct Dialogue {
    shared: Arc<Shared>,
    history: History,
    /// The history as the route at this index takes it.
    transcript: Option<(usize, Transcript)>,
    delegated: Option<delegated::Delegated>,
    lessons: Lessons,
    /// An address that has answered is worth waiting longer for than one that may be mistyped.
    has_worked: bool,
}

/// What the present route's refusals have taught.
#[derive(Default)]
struct Lessons {
    cap: Option<u64>,
    hides_reasoning: bool,
    alternates: bool,
    wants_reasoning_back: bool,
}

/// What to do about a failure that came before any content.
enum Remedy {
    Again(Duration),
    /// The key is cooling now, or the route is given up.
    MoveOn,
    Report(ModelError),
}

#[async_trait]
impl Conversation for Dialogue {
    fn push(&mut self, turn: Arc<Turn>, images: Vec<Image>) {
        self.history.turns.push((turn, images));
    }

    async fn reply(
        &mut self,
        max_output: Option<u64>,
        on_progress: &mut (dyn for<'a> FnMut(Progress<'a>) + Send),
    ) -> Result<Completion, ModelError> {
        let shared = self.shared.clone();
        let mut chooser = Chooser::new(&shared.routes, &shared.board, shared.is_patient);
        let mut previous = *shared.seat();
        let mut last: Option<(Problem, ModelError)> = None;
        while let Some(choice) = chooser.next(previous) {
            let (seat, route) = (choice.seat, &shared.routes[choice.seat.route]);
            let left = previous.unwrap_or_default();
            let cause = last.as_ref().map(|(problem, _)| problem.clone()).or_else(|| chooser.trouble(left));
            if let Some((reopens, cause)) = choice.wait {
                wait(reopens.saturating_duration_since(Instant::now()), cause, on_progress).await;
            }
            // A run that begins on a spare key says nothing. One that begins on another model does.
            if let Some(cause) = cause.filter(|_| seat.route != left.route || (seat != left && previous.is_some())) {
                let key_end = (seat.route == left.route).then(|| key_end(&route.keys[seat.key].secret));
                on_progress(Progress::Switched(Switch { cause, model: route.model.name.clone(), key_end }));
            }
            previous = Some(seat);
            *shared.seat() = previous;
            // Some servers drop what does not fit without a word, so a smaller fallback is not left to find out.
            if seat.route != left.route
                && let window = route.window().await
                && self.history.tokens() > window / 10 * 9
            {
                return Err(ModelError::Overflow { limit: Some(window) });
            }
            match self.ask(seat, max_output, &mut chooser, on_progress).await? {
                Ok(completion) => return Ok(completion),
                Err(ended) => last = Some(ended),
            }
        }
        Err(last.map_or_else(
            || ModelError::Failed(chooser.trouble(Seat::default()).unwrap_or(Problem::NoModel)),
            |(_, error)| error,
        ))
    }
}

impl Dialogue {
    /// Asks one seat, as often as its failures deserve. The inner error is a reason to try another
    /// seat, with what to report if there is none.
    async fn ask(
        &mut self,
        seat: Seat,
        max_output: Option<u64>,
        chooser: &mut Chooser<'_>,
        on_progress: &mut OnProgress<'_>,
    ) -> Result<Result<Completion, (Problem, ModelError)>, ModelError> {
        let route = self.shared.routes[seat.route].clone();
        if let Some(delegate) = &route.delegate {
            return self.ask_delegate((seat.route, &**delegate), max_output, chooser, on_progress).await;
        }
        let key = &route.keys[seat.key];
        if let Some(launcher) = route.launcher.as_ref().filter(|launcher| !launcher.is_ready()) {
            on_progress(Progress::Loading);
            if let Err(problem) = launcher.launch().await {
                chooser.give_up(seat.route);
                return Ok(Err((problem.clone(), ModelError::Failed(problem))));
            }
            on_progress(Progress::Asking);
        }
        let mut attempt = 0;
        loop {
            let body = self.body(seat.route, &route, max_output).await;
            let queued = Instant::now();
            let lane = route.throttles[seat.key].enter().await;
            // Another request may have been told to wait while this one stood in line.
            if let Some(Trouble { reopens: Some(reopens), since, problem }) = self.shared.board.trouble(&route, key)
                && since > queued
            {
                wait(reopens.saturating_duration_since(Instant::now()), problem, on_progress).await;
            }
            let (began, mut exchange) = (Instant::now(), Exchange::new(&route, on_progress));
            let failure = match exchange.run(key, body).await {
                Ok(completion) => {
                    lane.passed();
                    self.shared.board.worked(&route, key, began);
                    self.has_worked = true;
                    return Ok(Ok(completion));
                }
                Err(failure) => failure,
            };
            match failure.class {
                Class::Rate => lane.limited(),
                Class::Busy => lane.overloaded(),
                _ => drop(lane),
            }
            tracing::warn!(class = ?failure.class, attempt, "a model request failed");
            let problem = failure.problem(&route.endpoint, &route.model.name, &key.secret);
            if exchange.has_content {
                let cut = Problem::ReplyCut { detail: failure.safe_detail(&key.secret) };
                return Err(ModelError::Failed(if failure.class == Class::Policy { problem } else { cut }));
            }
            match self.remedy(&failure, &problem, seat, attempt, chooser) {
                Remedy::Again(pause) => wait(pause, problem, on_progress).await,
                Remedy::Report(error) => return Err(error),
                // If no other key takes a request of this size, a smaller one may still pass.
                Remedy::MoveOn if failure.class == Class::Oversize => {
                    return Ok(Err((problem, ModelError::Overflow { limit: failure.limit })));
                }
                Remedy::MoveOn => return Ok(Err((problem.clone(), ModelError::Failed(problem)))),
            }
            attempt += 1;
        }
    }

    fn remedy(
        &mut self,
        failure: &Failure,
        problem: &Problem,
        seat: Seat,
        attempt: u32,
        chooser: &mut Chooser,
    ) -> Remedy {
        let route = &self.shared.routes[seat.route];
        let (board, key) = (&self.shared.board, &route.keys[seat.key]);
        let is_alone = self.shared.routes.len() == 1;
        let retries = match failure.class {
            _ if !self.shared.is_patient => 0,
            _ if self.has_worked && is_alone => 8,
            Class::Network => 3,
            _ => 5,
        };
        let backoff = failure.wait.unwrap_or(FIRST_BACKOFF.saturating_mul(1 << attempt.min(16)));
        let lower_cap = failure.limit.filter(|limit| self.lessons.cap.is_none_or(|cap| *limit < cap));
        match failure.class {
            Class::Key | Class::Balance => board.note(&route.base_url, &key.id, Some(problem.clone())),
            Class::Quota => board.limited(route, key, problem.clone(), None),
            Class::Rate => {
                let unasked = (FIRST_RATE_WAIT * (1 << chooser.waits)).min(LONGEST_BACKOFF);
                board.limited(
                    route,
                    key,
                    problem.clone(),
                    Some(failure.wait.map_or(unasked, |asked| asked.max(unasked / 8))),
                );
            }
            Class::Oversize => chooser.pass_over(seat),
            Class::Network | Class::Busy
                if attempt < retries && backoff <= if is_alone { 10 * LONGEST_BACKOFF } else { LONGEST_BACKOFF } =>
            {
                return Remedy::Again(backoff);
            }
            Class::Network | Class::Busy | Class::Certificate => chooser.give_up(seat.route),
            // A mistake in the model that the user chose is for them to see. One in a stand-in must not block the next.
            Class::NoTools | Class::Missing | Class::Address if seat.route > 0 || self.history.tools.is_empty() => {
                chooser.give_up(seat.route)
            }
            Class::Cap if lower_cap.is_some() => {
                self.lessons.cap = lower_cap;
                return Remedy::Again(Duration::ZERO);
            }
            Class::Signature if self.history.unsigned_before < self.history.turns.len() => {
                (self.history.unsigned_before, self.transcript) = (self.history.turns.len(), None);
                return Remedy::Again(Duration::ZERO);
            }
            Class::NoSummaries if !self.lessons.hides_reasoning => {
                (self.lessons.hides_reasoning, self.transcript) = (true, None);
                return Remedy::Again(Duration::ZERO);
            }
            Class::ReasoningMissing if !self.lessons.wants_reasoning_back => {
                (self.lessons.wants_reasoning_back, self.transcript) = (true, None);
                return Remedy::Again(Duration::ZERO);
            }
            Class::Alternation if !self.lessons.alternates => {
                (self.lessons.alternates, self.transcript) = (true, None);
                return Remedy::Again(Duration::ZERO);
            }
            Class::Overflow => return Remedy::Report(ModelError::Overflow { limit: failure.limit }),
            Class::Request | Class::Policy => return Remedy::Report(ModelError::Rejected(problem.clone())),
            Class::Cap
            | Class::Signature
            | Class::NoSummaries
            | Class::Alternation
            | Class::ReasoningMissing
            | Class::NoTools
            | Class::Missing
            | Class::Address => {
                return Remedy::Report(ModelError::Failed(problem.clone()));
            }
        }
        Remedy::MoveOn
    }

    async fn body(&mut self, index: usize, route: &Route, max_output: Option<u64>) -> Vec<bytes::Bytes> {
        if self.transcript.take_if(|(encoded_for, _)| *encoded_for != index).is_some() {
            self.lessons = Lessons::default();
        }
        let transcript = match &mut self.transcript {
            Some((_, transcript)) => transcript,
            unset => {
                let facts = route.needed_facts().await.cloned().unwrap_or_default();
                let reasons = facts.reasons.filter(|_| !self.lessons.hides_reasoning);
                let facts = ModelFacts {
                    context_window: route.model.context_window.or(facts.context_window),
                    reasons,
                    ..facts
                };
                let mut quirks = route.endpoint.preset.quirks.clone();
                quirks.alternates |= self.lessons.alternates;
                quirks.wants_reasoning_back |= self.lessons.wants_reasoning_back;
                let target = Target { model: route.model.name.clone(), quirks, facts };
                &mut unset.insert((index, Transcript::new(route, target, &self.history))).1
            }
        };
        transcript.body(&self.history, max_output.into_iter().chain(self.lessons.cap).min())
    }
}

async fn wait(pause: Duration, cause: Problem, on_progress: &mut OnProgress<'_>) {
    if !pause.is_zero() {
        on_progress(Progress::Waiting { seconds: pause.as_secs_f32().ceil() as u32, cause });
        tokio::time::sleep(pause).await;
    }
    on_progress(Progress::Asking);
}
