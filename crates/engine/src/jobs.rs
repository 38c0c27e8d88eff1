//! The commands and workers that one member has running in the background.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio_util::sync::CancellationToken;

#[derive(Clone)]
pub struct Job {
    pub stop: CancellationToken,
    pub ended: CancellationToken,
    /// Otherwise it is a command.
    pub is_worker: bool,
}

#[derive(Clone, Default)]
pub struct Jobs(Arc<Mutex<BTreeMap<String, Job>>>);

impl Jobs {
    pub fn add(&self, id: &str, job: Job) {
        self.state().insert(id.to_owned(), job);
    }

    pub fn running(&self) -> BTreeMap<String, Job> {
        let mut state = self.state();
        state.retain(|_, job| !job.ended.is_cancelled());
        state.clone()
    }

    fn state(&self) -> MutexGuard<'_, BTreeMap<String, Job>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
