//! Finds how many requests at once a key is allowed, and holds the rest back.

use std::sync::{Mutex, MutexGuard, PoisonError};

use tokio::sync::Notify;

/// There is no limit until the provider pushes back. Then it falls, and grows again, ever faster, with each full
/// round that passes.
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
    growth: usize,
    narrowings: u64,
}

/// One request in flight.
pub(crate) struct Lane<'a> {
    throttle: &'a Throttle,
    /// How many there had been when it set out.
    narrowings: u64,
}

impl Throttle {
    pub async fn enter(&self) -> Lane<'_> {
        loop {
            let freed = self.freed.notified();
            {
                let mut state = self.state();
                if state.limit.is_none_or(|limit| state.in_flight < limit) {
                    state.in_flight += 1;
                    return Lane { throttle: self, narrowings: state.narrowings };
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
        let mut state = self.throttle.state();
        state.passed += 1;
        if state.limit == Some(state.passed) {
            state.growth = state.growth.saturating_mul(2).max(1);
            (state.limit, state.passed) = (Some(state.passed.saturating_add(state.growth)), 0);
        }
    }

    /// A rate limit refuses at once, so those still in flight are what the provider will serve.
    pub fn limited(self) {
        self.throttle.state().narrow(|in_flight| in_flight - 1);
    }

    /// A server's hiccup fails all that are in flight, and counts once.
    pub fn overloaded(self) {
        let mut state = self.throttle.state();
        if state.narrowings == self.narrowings {
            state.narrow(|in_flight| in_flight / 2);
        }
    }
}

impl State {
    /// A lone request that is refused says nothing of how many may run at once.
    fn narrow(&mut self, limit: impl Fn(usize) -> usize) {
        if self.in_flight > 1 {
            (self.limit, self.passed, self.growth) = (Some(limit(self.in_flight)), 0, 0);
            self.narrowings += 1;
        }
    }
}

impl Drop for Lane<'_> {
    fn drop(&mut self) {
        self.throttle.state().in_flight -= 1;
        self.throttle.freed.notify_waiters();
    }
}
