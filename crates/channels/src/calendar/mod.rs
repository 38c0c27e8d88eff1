//! A reminder before each entry of a published calendar.

mod ics;
mod rule;
mod zones;

use std::collections::BTreeSet;

use async_trait::async_trait;
use majlis_net::NetError;
use majlis_protocol::Timestamp;
use tokio::sync::Mutex;
use url::Url;

use crate::clock::{self, DAY, MINUTE};
use crate::cursor::Cursor;
use crate::{Channel, Failure, Incoming, Inlet, http, text};

pub use ics::{Occurrence, occurrences};

const USUAL_MINUTES_BEFORE: u32 = 15;
const REFRESH: Timestamp = 5 * MINUTE;
/// How long after its start a meeting is still worth a reminder.
const GRACE: Timestamp = 5 * MINUTE;
const LARGEST_MIB: usize = 32;

pub struct Calendar {
    url: Url,
    notice: Timestamp,
    /// It outlives a connection, so that reminders go on while the server is away.
    upcoming: Mutex<Vec<Occurrence>>,
}

impl Calendar {
    pub fn new(address: &str, minutes_before: Option<u32>) -> Result<Self, Failure> {
        let address = match address.trim().split_once("://") {
            Some(("webcal" | "webcals", rest)) => format!("https://{rest}"),
            _ => address.to_owned(),
        };
        Ok(Self {
            url: http::confidential_url(&address, "the calendar's address")?,
            notice: Timestamp::from(minutes_before.unwrap_or(USUAL_MINUTES_BEFORE)) * MINUTE,
            upcoming: Mutex::default(),
        })
    }

    async fn fetch(&self, from: Timestamp, to: Timestamp) -> Result<Vec<Occurrence>, Failure> {
        let host = majlis_net::host_of(&self.url);
        let is_named = |url: &Url| url.origin() == self.url.origin();
        let page =
            majlis_net::fetch(self.url.as_str(), LARGEST_MIB << 20, &is_named).await.map_err(|cause| match cause {
                NetError::BadUrl(_) | NetError::Private(_) => {
                    format!("{host} redirects to where Majlis does not follow")
                }
                NetError::Status(status) => format!("{host} answered {status}: check the calendar's address"),
                cause => text::without_secret(&http::unreachable(&self.url, &cause), self.url.as_str()),
            })?;
        if !page.whole {
            return Err(format!("the calendar is larger than {LARGEST_MIB} MiB"));
        }
        let read = move || occurrences(&majlis_documents::text::decode(&unfolded(&page.body)), from, to);
        tokio::task::spawn_blocking(read).await.map_err(|_| "the calendar cannot be read")?
    }

    /// Those whose reminder is due, and still of use.
    async fn current(&self, now: Timestamp) -> Vec<Occurrence> {
        let is_current = |occurrence: &&Occurrence| {
            let grace = if occurrence.is_all_day { DAY } else { GRACE };
            (occurrence.start - self.notice..occurrence.start + grace).contains(&now)
        };
        self.upcoming.lock().await.iter().filter(is_current).cloned().collect()
    }
}

#[async_trait]
impl Channel for Calendar {
    async fn listen(&self, inlet: &dyn Inlet) -> Result<(), Failure> {
        let cursor = Cursor::new(inlet, text::digest(self.url.as_str(), 16));
        let mut told: Option<BTreeSet<String>> = cursor.place().await?;
        let mut fetched_at = 0;
        loop {
            let now = clock::now();
            let is_stale = (now - fetched_at).abs() >= REFRESH;
            let mut failure = None;
            if is_stale {
                match self.fetch(now - DAY, now + self.notice + DAY).await {
                    Ok(upcoming) => (*self.upcoming.lock().await, fetched_at) = (upcoming, now),
                    Err(why) => failure = Some(why),
                }
            }
            let current = self.current(now).await;
            let is_news = |occurrence: &&Occurrence| match &told {
                Some(told) => !told.contains(&id_of(occurrence)),
                None => occurrence.start >= now,
            };
            let events = Vec::from_iter(current.iter().filter(is_news).map(event));
            if !events.is_empty() || is_stale && failure.is_none() {
                cursor.take(events, told.insert(current.iter().map(id_of).collect())).await?;
            }
            failure.map_or(Ok(()), Err)?;
            let upcoming = self.upcoming.lock().await;
            let next = upcoming.iter().map(|occurrence| occurrence.start - self.notice).find(|due| *due > now);
            drop(upcoming);
            clock::doze_until(next.unwrap_or(now + REFRESH)).await;
        }
    }

    async fn test(&self) -> Result<String, Failure> {
        let count = self.fetch(clock::now(), clock::now() + 7 * DAY).await?.len();
        Ok(format!("The calendar has {} in the next seven days.", text::counted(count, "event")))
    }
}

/// Lines are folded by bytes, often within a character, so they are joined before they are decoded.
fn unfolded(ics: &[u8]) -> Vec<u8> {
    let mut joined = Vec::with_capacity(ics.len());
    for &byte in ics {
        if matches!(byte, b' ' | b'\t') && joined.pop_if(|last| *last == b'\n').is_some() {
            joined.pop_if(|last| *last == b'\r');
        } else {
            joined.push(byte);
        }
    }
    joined
}

/// A meeting that is moved gets another reminder.
fn id_of(occurrence: &Occurrence) -> String {
    format!("{}-{}", text::digest(&occurrence.uid, 16), clock::instant(occurrence.start))
}

fn event(occurrence: &Occurrence) -> Incoming {
    Incoming {
        id: id_of(occurrence),
        thread: text::digest(&occurrence.uid, 8),
        sender: "calendar".into(),
        text: occurrence.text.clone(),
        is_addressed: true,
        ..Incoming::default()
    }
}
