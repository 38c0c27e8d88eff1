//! The wall clock.

use std::time::Duration;

use jiff::ZonedDateTime;
use jiff::tz::TimeZone;
use majlis_protocol::Timestamp;

pub const SECOND: Timestamp = 1000;
pub const MINUTE: Timestamp = 60 * SECOND;
pub const DAY: Timestamp = 24 * 60 * MINUTE;

pub fn now() -> Timestamp {
    jiff::Timestamp::now().as_millisecond()
}

/// Such as `Asia/Riyadh`. It is `UTC` on a system whose zone has no name.
pub fn system_zone() -> String {
    TimeZone::system().iana_name().unwrap_or("UTC").to_owned()
}

pub fn instant(at: Timestamp) -> jiff::Timestamp {
    jiff::Timestamp::from_millisecond(at).unwrap_or_default()
}

pub fn in_zone(at: Timestamp, zone: &TimeZone) -> ZonedDateTime {
    instant(at).to_zoned_datetime(zone.clone())
}

pub fn in_words(at: Timestamp, zone: &TimeZone) -> String {
    in_zone(at, zone).strftime("%a %Y-%m-%d %H:%M (%:Q)").to_string()
}

/// Returns at `at` or within a minute, since timers stand still while the computer sleeps.
pub async fn doze_until(at: Timestamp) {
    tokio::time::sleep(Duration::from_millis((at - now()).clamp(1, MINUTE).unsigned_abs())).await;
}
