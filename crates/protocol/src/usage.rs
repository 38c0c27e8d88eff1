use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Price;

/// Tokens as the provider counted them, and what they cost.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Usage {
    /// All of the prompt, cached or not.
    pub input: u64,
    /// Reasoning included.
    pub output: u64,
    pub cache_read: u64,
    pub cache_write: u64,
    /// In US dollars. Absent if the price or the count of any part is unknown.
    pub cost: Option<f64>,
}

impl Default for Usage {
    fn default() -> Self {
        Self { cost: Some(0.0), ..Self::UNKNOWN }
    }
}

impl Usage {
    /// For a request whose provider reported nothing.
    pub const UNKNOWN: Self = Self { input: 0, output: 0, cache_read: 0, cache_write: 0, cost: None };

    pub fn cost_at(&self, price: Price) -> f64 {
        let fresh = self.input.saturating_sub(self.cache_read).saturating_sub(self.cache_write);
        let parts = [
            (fresh, None),
            (self.cache_read, price.cache_read),
            (self.cache_write, price.cache_write),
            (self.output, Some(price.output)),
        ];
        parts.iter().map(|(tokens, each)| *tokens as f64 * each.unwrap_or(price.input)).sum::<f64>() / 1e6
    }
}

impl std::ops::AddAssign for Usage {
    fn add_assign(&mut self, other: Self) {
        self.input = self.input.saturating_add(other.input);
        self.output = self.output.saturating_add(other.output);
        self.cache_read = self.cache_read.saturating_add(other.cache_read);
        self.cache_write = self.cache_write.saturating_add(other.cache_write);
        self.cost = self.cost.zip(other.cost).map(|(a, b)| a + b);
    }
}

/// What one request used, and of which model.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Spend {
    pub model: String,
    /// Absent if the provider reported nothing.
    pub usage: Option<Usage>,
}

impl Spend {
    /// For a reply that no model made.
    pub const NONE: Self = Self { model: String::new(), usage: None };
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct UsageReport {
    pub total: Usage,
    /// Oldest first, with the days on which nothing was used. `key` is the local date, as `2027-01-31`.
    pub days: Vec<UsageRow>,
    /// These three are by tokens, most first, up to 100. A deleted room has an empty label.
    pub models: Vec<UsageRow>,
    pub rooms: Vec<UsageRow>,
    /// The label is the room's title.
    pub runs: Vec<UsageRow>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct UsageRow {
    pub key: String,
    pub label: String,
    pub usage: Usage,
}
