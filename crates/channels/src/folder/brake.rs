//! Stops a worker that writes into a watched folder from setting itself going for ever.
//!
//! The system does not say who wrote a file, and a person may add one while a worker runs. So nothing is dropped: changes
//! that keep coming during work are held back, each time for four times as long.

use std::time::Duration;

use tokio::time::Instant;

const FREE_ROUNDS: u32 = 2;
const FIRST_HOLD: Duration = Duration::from_secs(15 * 60);
/// Keeps the wait within what a clock can hold.
const MOST_GROWTHS: u32 = 6;

#[derive(Default)]
pub struct Brake {
    /// The events in a row that came of changes during work.
    rounds: u32,
    pub held_until: Option<Instant>,
}

impl Brake {
    /// Takes note of a change. If that begins a hold, it returns its length.
    pub fn note(&mut self, is_during_work: bool) -> Option<Duration> {
        if !is_during_work {
            *self = Self::default();
            return None;
        } else if self.held_until.is_some() {
            return None;
        }
        self.rounds += 1;
        let hold = FIRST_HOLD * 4u32.pow(self.rounds.checked_sub(FREE_ROUNDS + 1)?.min(MOST_GROWTHS));
        self.held_until = Some(Instant::now() + hold);
        Some(hold)
    }

    pub fn is_holding(&mut self) -> bool {
        self.held_until.take_if(|until| *until <= Instant::now());
        self.held_until.is_some()
    }

    pub fn suspects_a_worker(&self) -> bool {
        self.rounds > 0
    }
}
