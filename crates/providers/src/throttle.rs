//! Finds how many requests at once a key is allowed, and holds the rest back.

use std::sync::{Mutex, MutexGuard, PoisonError};

use tokio::sync::Notify;

/// There is no limit until the provider pushes back. Then it is what the provider was still serving, and it
/// grows by one for each full round that passes.
#[derive(Default)]
pub(crate) struct Throttle {
    state: Mutex<State>,
    freed: Notify,
}

#[derive(Default)]
struct State {
    in_flight: usize,
    limit: Option<usize>,
    passed: usize,
}

/// One request in flight.
pub(crate) struct Lane<'a>(&'a Throttle);

impl Throttle {
    pub async fn enter(&self) -> Lane<'_> {
        loop {
            let freed = self.freed.notified();
            {
                let mut state = self.state();
                if state.limit.is_none_or(|limit| state.in_flight < limit) {
                    state.in_flight += 1;
                    return Lane(self);
                }
            }
            freed.await;
        }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Lane<'_> {
    pub fn passed(self) {
        let mut state = self.0.state();
        state.passed += 1;
        if state.limit == Some(state.passed) {
            (state.limit, state.passed) = (Some(state.passed + 1), 0);
        }
    }

    /// A lone request that is refused says nothing of how many may run at once.
    pub fn pushed_back(self) {
        let mut state = self.0.state();
        if state.in_flight > 1 {
            (state.limit, state.passed) = (Some(state.in_flight - 1), 0);
        }
    }
}

impl Drop for Lane<'_> {
    fn drop(&mut self) {
        self.0.state().in_flight -= 1;
        self.0.freed.notify_waiters();
    }
}
