//! A source's place in what it reads, kept as JSON.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::{Failure, Incoming, Inlet};

pub struct Cursor<'a> {
    inlet: &'a dyn Inlet,
    /// What is being read. A place in anything else, as before a change of settings, counts as none.
    subject: String,
}

impl<'a> Cursor<'a> {
    pub fn new(inlet: &'a dyn Inlet, subject: impl Into<String>) -> Self {
        Self { inlet, subject: subject.into() }
    }

    pub async fn place<T: DeserializeOwned>(&self) -> Result<Option<T>, Failure> {
        let stored = self.inlet.cursor().await?.and_then(|json| serde_json::from_str::<(String, T)>(&json).ok());
        Ok(stored.filter(|(subject, _)| *subject == self.subject).map(|(_, place)| place))
    }

    pub async fn take<T: Serialize + Sync>(&self, events: Vec<Incoming>, place: &T) -> Result<(), Failure> {
        let json = serde_json::to_string(&(&self.subject, place)).map_err(|cause| cause.to_string())?;
        self.inlet.take(events, Some(json)).await
    }
}
