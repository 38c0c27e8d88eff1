//! One version of anything that is not a message, with the clocks that tell a later version from a concurrent one.

use std::collections::BTreeMap;

use majlis_protocol::{SyncKind, Timestamp};
use serde::{Deserialize, Serialize};

pub(crate) type Name = (SyncKind, String);

/// How many times each device has changed one thing.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Clock(BTreeMap<String, u64>);

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Entry {
    pub name: Name,
    /// With none, it is a tombstone.
    pub value: Option<String>,
    pub clock: Clock,
    /// The clock at which the value was written. A later `clock` only insists that the thing stays.
    pub written: Clock,
    pub at: Timestamp,
    /// The text that a file's was made from, and when that was written.
    pub base: Option<(Clock, String)>,
    /// Only this computer's ledger sets it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_unsent: bool,
}

impl Clock {
    pub fn covers(&self, other: &Self) -> bool {
        other.0.iter().all(|(device, count)| self.0.get(device) >= Some(count))
    }

    pub fn join(&self, other: &Self) -> Self {
        let mut joined = self.clone();
        for (device, count) in &other.0 {
            let own = joined.0.entry(device.clone()).or_default();
            *own = (*own).max(*count);
        }
        joined
    }
}

impl Entry {
    pub fn unknown(name: Name) -> Self {
        let (value, clock, written, at, base, is_unsent) = Default::default();
        Self { name, value, clock, written, at, base, is_unsent }
    }

    /// Whether it makes `other` needless. Two copies of one data folder can give two values the same clock.
    pub fn follows(&self, other: &Self) -> bool {
        self.clock.covers(&other.clock) && (self.clock != other.clock || self.value == other.value)
    }

    /// Makes it win over a deletion that did not know of this.
    pub fn insist(&mut self, device: &str) {
        *self.clock.0.entry(device.into()).or_default() += 1;
        self.is_unsent = true;
    }

    pub fn write(&mut self, value: Option<String>, device: &str) {
        self.insist(device);
        let earlier = std::mem::replace(&mut self.value, value);
        let written = std::mem::replace(&mut self.written, self.clock.clone());
        let is_text = |text: &String| self.name.0 == SyncKind::File && crate::files::is_text(text);
        self.base = earlier.filter(|text| self.value.is_some() && is_text(text)).map(|text| (written, text));
        self.at = majlis_store::now().max(self.at + 1);
    }
}
