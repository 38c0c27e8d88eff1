//! A mailbox: read over IMAP, and answered over SMTP.

mod body;
mod dkim;
mod imap;
mod letter;
mod reply;
mod server;

use std::collections::BTreeMap;
use std::net::SocketAddr;

use async_trait::async_trait;
use lettre::Address;
use majlis_protocol::Timestamp;
use serde::{Deserialize, Serialize};

use crate::clock::{self, DAY, SECOND};
use crate::cursor::Cursor;
use crate::{Channel, Failure, Incoming, Inlet, Outgoing, Unsent, text};
use dkim::{Verdict, Verifier};
use imap::Inbox;
use letter::Letter;
use server::Server;

const SHORTEST_RETRY: Timestamp = 5 * SECOND;
/// For this long, a mail that cannot be fetched or judged is tried again.
const PATIENCE: Timestamp = DAY;

pub struct Account {
    address: Address,
    user: String,
    password: String,
}

pub struct Email {
    account: Account,
    imap: Server,
    smtp: Server,
    dns: Option<SocketAddr>,
}

#[derive(Serialize, Deserialize)]
struct Place {
    validity: u32,
    next_uid: u32,
    /// All that had arrived by then is handled, or in `waiting`.
    checked: Timestamp,
    waiting: BTreeMap<u32, Waiting>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
struct Waiting {
    since: Timestamp,
    /// Zero until it has been tried.
    retry_at: Timestamp,
}

impl Account {
    pub fn new(address: &str, user: Option<&str>, password: &str) -> Result<Self, Failure> {
        Ok(Self {
            address: address.trim().parse().map_err(|_| format!("\"{address}\" is not an e-mail address"))?,
            user: user.unwrap_or(address).trim().to_owned(),
            password: password.to_owned(),
        })
    }
}

impl Email {
    pub fn new(account: Account, imap: &str, smtp: &str, dns: Option<&str>) -> Result<Self, Failure> {
        let dns = dns.map(str::parse).transpose().map_err(|_| "MAJLIS_DNS must be an IP address and a port")?;
        Ok(Self { account, imap: Server::parse(imap, 993)?, smtp: Server::parse(smtp, 587)?, dns })
    }

    /// Handles what is due, new mail first, and returns when the rest is.
    async fn work_off(
        &self,
        inbox: &mut Inbox,
        verifier: &Verifier,
        cursor: &Cursor<'_>,
        place: &mut Place,
    ) -> Result<Option<Timestamp>, Failure> {
        while let Some((uid, Waiting { since, retry_at })) = place.first_due() {
            let age = clock::now() - since;
            let fetched = inbox.fetch(uid).await;
            let event = match &fetched {
                Ok(Some(raw)) => self.judge(raw, verifier, age > PATIENCE).await,
                _ => None,
            };
            if event.is_some() || age > PATIENCE {
                place.waiting.remove(&uid);
            } else {
                place.waiting.insert(uid, Waiting { since, retry_at: clock::now() + SHORTEST_RETRY.max(age / 2) });
            }
            // Also after a failure, so that a mail which breaks the connection does not come first next time.
            cursor.take(Vec::from_iter(event), place).await?;
            fetched?;
            if retry_at != 0 {
                // Retries are slow, so new mail is looked for between them.
                break;
            }
        }
        Ok(place.waiting.values().map(|waiting| waiting.retry_at).min())
    }

    /// Nothing, if it cannot be judged yet.
    async fn judge(&self, raw: &imap::Raw, verifier: &Verifier, is_last_try: bool) -> Option<Incoming> {
        let letter = Letter::parse(&raw.bytes, raw.is_whole);
        let verdict = match letter.author().filter(|_| letter.is_whole && !letter.is_automatic()) {
            Some(author) => verifier.verify(&raw.bytes, &author).await,
            None => Verdict::Unproven,
        };
        // What goes no further than the log is not worth reading.
        let (signed, body) = match verdict {
            Verdict::Signed(headers) => (Some(headers), body::read(&raw.bytes)),
            Verdict::KeyUnavailable if !is_last_try => return None,
            _ => (None, if letter.is_whole { "" } else { "[This mail is too large to be read.]" }.into()),
        };
        Some(letter.event(self.account.address.as_ref(), signed.as_deref(), &body))
    }
}

impl Place {
    fn first_due(&self) -> Option<(u32, Waiting)> {
        let first = self.waiting.iter().min_by_key(|(_, waiting)| waiting.retry_at);
        first.filter(|(_, waiting)| waiting.retry_at <= clock::now()).map(|(uid, waiting)| (*uid, *waiting))
    }

    async fn catch_up(&mut self, inbox: &mut Inbox) -> Result<(), Failure> {
        let now = clock::now();
        // When the mailbox has been numbered anew, only the time of arrival tells what is new.
        let mut earliest = 0;
        if self.validity != inbox.validity {
            let oldest_waiting = std::mem::take(&mut self.waiting).into_values().map(|waiting| waiting.since).min();
            earliest = oldest_waiting.map_or(self.checked, |since| since - PATIENCE) - SECOND;
            (self.validity, self.next_uid) = (inbox.validity, 1);
        }
        for (uid, arrived) in inbox.list(self.next_uid).await? {
            self.next_uid = self.next_uid.max(uid.saturating_add(1));
            if arrived >= earliest {
                self.waiting.insert(uid, Waiting { since: now, retry_at: 0 });
            }
        }
        self.checked = now;
        Ok(())
    }
}

#[async_trait]
impl Channel for Email {
    async fn listen(&self, inlet: &dyn Inlet) -> Result<(), Failure> {
        let cursor = Cursor::new(inlet, format!("{} {}", self.account.user, self.imap.host));
        let verifier = Verifier::new(self.dns)?;
        let mut inbox = Inbox::open(&self.imap, &self.account).await?;
        let mut place = match cursor.place().await? {
            Some(place) => place,
            None => {
                let next_uid = inbox.next_uid().await?;
                Place { validity: inbox.validity, next_uid, checked: clock::now(), waiting: BTreeMap::new() }
            }
        };
        loop {
            place.catch_up(&mut inbox).await?;
            cursor.take(Vec::new(), &place).await?;
            let next_retry = self.work_off(&mut inbox, &verifier, &cursor, &mut place).await?;
            inbox = inbox.wait(next_retry).await?;
        }
    }

    async fn test(&self) -> Result<String, Failure> {
        let count = Inbox::open(&self.imap, &self.account).await?.count;
        reply::test(&self.smtp, &self.account).await?;
        Ok(format!("Both servers take the password, and the inbox holds {}.", text::counted(count, "message")))
    }

    async fn send(&self, outgoing: &Outgoing) -> Result<Vec<String>, Unsent> {
        reply::send(&self.smtp, &self.account, outgoing).await
    }
}
