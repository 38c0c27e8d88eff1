//! Each kind of source, in its own wire format. It knows nothing of rooms or the database.

mod calendar;
mod channel;
mod clock;
mod cursor;
mod email;
mod folder;
mod github;
mod http;
mod schedule;
mod telegram;
mod text;
mod webhook;

use std::sync::Arc;

use majlis_protocol::{SourceLink, SourceSecrets, Timestamp};

pub use calendar::{Occurrence, occurrences};
pub use channel::*;
pub use clock::system_zone;
pub use schedule::Schedule;

/// Checks the settings, and connects to nothing.
pub fn open(link: &SourceLink, secrets: &SourceSecrets) -> Result<Arc<dyn Channel>, Failure> {
    open_with_dns(link, secrets, std::env::var("MAJLIS_DNS").ok().as_deref())
}

/// As `open`. The keys that mail is signed with are asked of `dns`, an IP address and a port, if one is given.
pub fn open_with_dns(
    link: &SourceLink,
    secrets: &SourceSecrets,
    dns: Option<&str>,
) -> Result<Arc<dyn Channel>, Failure> {
    let secret = |what: &str| text::given(&secrets.secret).ok_or(format!("the source needs its secret: {what}"));
    Ok(match link {
        SourceLink::Webhook { reply_url } => Arc::new(webhook::Webhook::new(reply_url.as_deref())?),
        SourceLink::Schedule { .. } => Arc::new(Schedule::new(link)?),
        SourceLink::Folder { path } => Arc::new(folder::Folder::new(path)?),
        SourceLink::Calendar { minutes_before } => {
            Arc::new(calendar::Calendar::new(secret("the calendar's ICS address")?, *minutes_before)?)
        }
        SourceLink::Telegram { api_url } => {
            Arc::new(telegram::Telegram::new(text::given(api_url), secret("the bot's token")?)?)
        }
        SourceLink::Email { address, user, imap, smtp } => {
            let account = email::Account::new(address, text::given(user), secret("the mailbox's password")?)?;
            Arc::new(email::Email::new(account, imap, smtp, dns)?)
        }
        SourceLink::Github { repositories, webhook, api_url } => {
            let signing = text::given(&secrets.signing).ok_or("the source needs its webhook's signing secret");
            let signing = webhook.then_some(signing).transpose()?;
            Arc::new(github::Github::new(text::given(api_url), secret("a GitHub token")?, repositories, signing)?)
        }
    })
}

/// The event of a run that the user asks for, outside the timetable.
pub fn extra_run(link: &SourceLink, now: Timestamp) -> Result<Incoming, Failure> {
    Ok(Schedule::new(link)?.event(now, now, true))
}

/// A schedule's next runs. Nothing for any other source.
pub fn next_runs(link: &SourceLink, after: Timestamp, count: usize) -> Vec<Timestamp> {
    Schedule::new(link).map(|schedule| schedule.runs_after(after).take(count).collect()).unwrap_or_default()
}
