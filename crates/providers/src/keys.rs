//! What this process has learnt of each key. Nothing here is stored, so a restart forgives all.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use majlis_protocol::{KeyState, Problem};
use tokio::time::Instant;

use crate::Route;

const COOLING: Duration = Duration::from_secs(600);

/// A server that takes no key gets one with an empty secret.
#[derive(Clone, Default)]
pub struct Key {
    /// Unique among an address's keys, and no secret.
    pub id: String,
    pub secret: String,
}

#[derive(Clone)]
pub(crate) struct Trouble {
    pub problem: Problem,
    pub since: Instant,
    /// For a rate limit: when the provider said that it would take requests again.
    pub reopens: Option<Instant>,
}

/// By address, key id and model. Limits belong to one model, and all else to the model "". A key that last worked has no trouble.
type Records = HashMap<[String; 3], Option<Trouble>>;

/// Shared by all the runs of a process, so that one run's lesson spares the others.
#[derive(Clone, Default)]
pub struct KeyBoard(Arc<Mutex<Records>>);

impl KeyBoard {
    pub fn state(&self, base_url: &str, id: &str) -> KeyState {
        let records = self.records();
        let of_key = records.iter().filter(|([url, key, _], _)| url == base_url && key == id).map(|(_, record)| record);
        match of_key.max_by_key(|record| record.as_ref().map(|trouble| trouble.since)) {
            Some(None) => KeyState::Working,
            Some(Some(Trouble { problem: Problem::KeyRefused { .. }, .. })) => KeyState::Refused,
            Some(Some(Trouble { problem, since, .. })) if since.elapsed() < COOLING => KeyState::Cooling {
                seconds: COOLING.saturating_sub(since.elapsed()).as_secs() as u32,
                problem: problem.clone(),
            },
            _ => KeyState::Untried,
        }
    }

    /// Why the key is cooling for this model, if it still is.
    pub(crate) fn trouble(&self, route: &Route, key: &Key) -> Option<Trouble> {
        let records = self.records();
        let mut troubles = ["", &route.model.name]
            .into_iter()
            .filter_map(|model| records.get(&place(&route.base_url, &key.id, model))?.clone());
        troubles.find(|trouble| trouble.since.elapsed() < COOLING)
    }

    /// Records whether the provider took a key.
    pub fn note(&self, base_url: &str, id: &str, problem: Option<Problem>) {
        self.records().insert(
            place(base_url, id, ""),
            problem.map(|problem| Trouble { problem, since: Instant::now(), reopens: None }),
        );
    }

    /// A request that `began` before another's failure does not show that the trouble is over.
    pub(crate) fn worked(&self, route: &Route, key: &Key, began: Instant) {
        if self.trouble(route, key).is_none_or(|trouble| trouble.since <= began) {
            self.records().remove(&place(&route.base_url, &key.id, &route.model.name));
            self.note(&route.base_url, &key.id, None);
        }
    }

    pub(crate) fn limited(&self, route: &Route, key: &Key, problem: Problem, reopens_in: Option<Duration>) {
        let since = Instant::now();
        let trouble = Trouble { problem, since, reopens: reopens_in.and_then(|wait| since.checked_add(wait)) };
        self.records().insert(place(&route.base_url, &key.id, &route.model.name), Some(trouble));
    }

    fn records(&self) -> MutexGuard<'_, Records> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn place(base_url: &str, id: &str, model: &str) -> [String; 3] {
    [base_url, id, model].map(str::to_owned)
}
