//! What code decides, before any model is asked.

use jiff::civil::Time;
use jiff::{ToSpan, ZonedDateTime};
use majlis_channels::{Flaw, Incoming};
use majlis_protocol::{AlwaysOnSettings, Fate, Problem, SourceLink, SourcePolicy, SourceSettings, Timestamp};

pub(crate) fn fate(source: &SourceSettings, event: &Incoming, is_over_budget: bool) -> Fate {
    let has_senders = source.link.has_senders();
    match event.flaw {
        _ if source.policy == SourcePolicy::Ignore => Fate::SourceIgnored,
        Some(Flaw::Unauthenticated) => Fate::Unauthenticated,
        Some(Flaw::Automatic) => Fate::Automatic,
        Some(Flaw::Echo) => Fate::Echo,
        Some(Flaw::Missed) => Fate::Missed,
        None if has_senders && !source.allow.iter().any(|entry| admits(entry, event)) => Fate::SenderNotAllowed,
        None if is_over_budget => Fate::OverBudget,
        None if matches!(source.link, SourceLink::Schedule { .. }) => Fate::Scheduled,
        None if has_senders && source.policy == SourcePolicy::Explicit && !event.is_addressed => Fate::NotAddressed,
        None => Fate::Routed,
    }
}

/// Only ASCII's letter case is folded, since other folding makes look-alikes equal.
fn admits(entry: &str, event: &Incoming) -> bool {
    let entry = entry.trim();
    let is_named = |sender: &String| match (entry.strip_prefix('@'), sender.rsplit_once('@')) {
        (Some(domain), Some((user, own))) if !user.is_empty() => own.eq_ignore_ascii_case(domain),
        // People write a user name with its @, and a domain has a dot.
        (Some(name), None) => !name.contains('.') && sender.eq_ignore_ascii_case(name),
        _ => sender.eq_ignore_ascii_case(entry),
    };
    entry == "*" || event.alias.iter().chain([&event.sender]).any(is_named)
}

pub(crate) fn quiet_hours(settings: &AlwaysOnSettings) -> Result<Option<(Time, Time)>, Problem> {
    let Some(text) = settings.quiet_hours.as_deref().filter(|text| !text.trim().is_empty()) else { return Ok(None) };
    let time = |text: &str| Time::strptime("%H:%M", text.trim()).ok();
    let hours = text.split_once(['-', '–']).and_then(|(from, to)| time(from).zip(time(to)));
    hours.map(Some).ok_or_else(|| Problem::BadQuietHours { text: text.into() })
}

/// When the quiet hours end, if they have begun.
pub(crate) fn quiet_until(settings: &AlwaysOnSettings) -> Option<Timestamp> {
    let (from, to) = quiet_hours(settings).ok()??;
    let now = ZonedDateTime::now();
    let is_quiet = if from <= to { (from..to).contains(&now.time()) } else { !(to..from).contains(&now.time()) };
    let day = now.date().checked_add(i32::from(now.time() >= to).days()).ok().filter(|_| is_quiet)?;
    Some(day.to_datetime(to).to_zoned_datetime(now.time_zone().clone()).ok()?.timestamp().as_millisecond())
}
