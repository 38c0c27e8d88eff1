//! When the entries of an iCalendar file take place.
//!
//! calcard parses the file and names its zones, and jiff does all the reckoning.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use calcard::common::PartialDateTime;
use calcard::icalendar::{
    ICalendar, ICalendarComponent as Entry, ICalendarComponentType, ICalendarParameterName, ICalendarPeriod,
    ICalendarProperty as Property, ICalendarStatus, ICalendarValue as Value,
};
use jiff::civil::DateTime;
use jiff::tz::TimeZone;
use majlis_protocol::Timestamp;

use super::rule;
use super::zones::{Zones, offset_of};
use crate::clock::{self, DAY, SECOND};
use crate::{Failure, text};

/// How far a change to "this and all later" meetings can have moved them.
const FARTHEST_SHIFT: Timestamp = 31 * DAY;

#[derive(Clone, Debug, PartialEq)]
pub struct Occurrence {
    pub uid: String,
    /// Midnight, for one that lasts all day.
    pub start: Timestamp,
    pub is_all_day: bool,
    pub text: String,
}

/// Those that start from `from` and before `to`, in order. An entry that cannot be understood is left out.
pub fn occurrences(ics: &str, from: Timestamp, to: Timestamp) -> Result<Vec<Occurrence>, Failure> {
    let calendar = ICalendar::parse(ics.trim_start());
    let calendar = calendar.map_err(|_| "the address gives no calendar: use the one in iCal or ICS format")?;
    let zones = Zones::of(&calendar);
    let mut series = BTreeMap::<_, Vec<_>>::new();
    for entry in calendar.components.iter().filter(|entry| entry.component_type == ICalendarComponentType::VEvent) {
        series.entry(entry.uid().unwrap_or(words(entry, &Property::Summary))).or_default().push(entry);
    }
    let (near, mut found) = (from - FARTHEST_SHIFT..to + FARTHEST_SHIFT, Vec::new());
    for (uid, entries) in series {
        let wanted = meetings(&entries, &zones, &near)
            .into_iter()
            .filter(|(start, entry)| (from..to).contains(start) && entry.status() != Some(&ICalendarStatus::Cancelled));
        found.extend(wanted.map(|(start, entry)| describe(uid, start, entry, &zones.home)));
    }
    found.sort_by_key(|occurrence| occurrence.start);
    Ok(found)
}

/// Each start of one series, at least those `near`, with the entry that describes it.
fn meetings<'a>(entries: &[&'a Entry], zones: &Zones, near: &Range<Timestamp>) -> BTreeMap<Timestamp, &'a Entry> {
    let series = entries.iter().find(|entry| !entry.is_recurrence_override()).and_then(|entry| start_of(entry, zones));
    let cited = |entry: &Entry, property| times(entry, &property, zones, series.as_ref());
    let changes: BTreeMap<_, _> =
        entries.iter().filter_map(|entry| Some((cited(entry, Property::RecurrenceId).pop()?, *entry))).collect();
    let begins = |entry: &Entry| times(entry, &Property::Dtstart, zones, None).pop();
    let moved_to = |(was, entry): (&Timestamp, &&'a Entry)| (begins(entry).unwrap_or(*was), *entry);
    let mut meetings = BTreeMap::new();
    for entry in entries.iter().filter(|entry| !entry.is_recurrence_override()) {
        let excluded = BTreeSet::from_iter(cited(entry, Property::Exdate));
        let starts = begins(entry)
            .into_iter()
            .chain(cited(entry, Property::Rdate))
            .chain(repeats(entry, zones, near).unwrap_or_default());
        for start in starts.filter(|start| !excluded.contains(start) && !changes.contains_key(start)) {
            match changes.range(..start).rfind(|(_, change)| holds_for_later_ones(change)) {
                Some(change) => meetings.insert(start + moved_to(change).0 - change.0, *change.1),
                None => meetings.insert(start, *entry),
            };
        }
    }
    meetings.extend(changes.iter().map(moved_to));
    meetings
}

fn holds_for_later_ones(change: &Entry) -> bool {
    change.property(&Property::RecurrenceId).is_some_and(|line| line.has_parameter(&ICalendarParameterName::Range))
}

fn repeats(entry: &Entry, zones: &Zones, near: &Range<Timestamp>) -> Option<Vec<Timestamp>> {
    let Value::RecurrenceRule(rule) = entry.property(&Property::Rrule)?.values.first()? else { return None };
    let (start, zone) = start_of(entry, zones)?;
    let end = match &rule.until {
        Some(until) if until.hour.is_none() => at(until, &zone)? + DAY - SECOND,
        Some(until) => at(until, &offset_of(until).unwrap_or(zone.clone()))?,
        None => near.end,
    };
    let [from, to] = [near.start, end.min(near.end)].map(|at| zone.to_datetime(clock::instant(at)));
    let times = rule::repeats(rule, local(start)?, from, to).into_iter();
    Some(times.filter_map(|time| Some(zone.to_timestamp(time).ok()?.as_millisecond())).collect())
}

fn describe(uid: &str, start: Timestamp, entry: &Entry, home: &TimeZone) -> Occurrence {
    let is_all_day = time_of(entry, &Property::Dtstart).is_some_and(|time| time.hour.is_none());
    let mut head = text::one_line(words(entry, &Property::Summary));
    head += &if is_all_day {
        clock::in_zone(start, home).strftime("\nAll day on %a %Y-%m-%d").to_string()
    } else {
        format!("\nStarts {}", clock::in_words(start, home))
    };
    match words(entry, &Property::Location) {
        "" => {}
        place => head += &format!("\nPlace: {}", text::one_line(place)),
    }
    let text = text::paragraphs([&head, words(entry, &Property::Description)]);
    Occurrence { uid: uid.to_owned(), start, is_all_day, text }
}

pub fn words<'a>(entry: &'a Entry, property: &Property) -> &'a str {
    entry.property(property).and_then(|line| line.values.first()?.as_text()).unwrap_or_default()
}

pub fn time_of<'a>(entry: &'a Entry, property: &Property) -> Option<&'a PartialDateTime> {
    entry.property(property)?.values.first()?.as_partial_date_time()
}

type Start<'a> = (&'a PartialDateTime, TimeZone);

fn start_of<'a>(entry: &'a Entry, zones: &Zones) -> Option<Start<'a>> {
    let (line, time) = (entry.property(&Property::Dtstart)?, time_of(entry, &Property::Dtstart)?);
    Some((time, zones.stated(line, time).unwrap_or_else(|| zones.home.clone())))
}

/// Exceptions are often not written as their `series` is: as a date for a time, or as midnight somewhere for a date.
fn times(entry: &Entry, property: &Property, zones: &Zones, series: Option<&Start>) -> Vec<Timestamp> {
    let values = entry.properties(property).flat_map(|line| line.values.iter().map(move |value| (line, value)));
    let times = values.filter_map(|(line, value)| {
        let time = match value {
            Value::Period(ICalendarPeriod::Range { start, .. } | ICalendarPeriod::Duration { start, .. }) => start,
            value => value.as_partial_date_time()?,
        };
        match series {
            Some((start, zone)) if start.hour.is_none() || time.hour.is_none() => {
                at(&PartialDateTime { year: time.year, month: time.month, day: time.day, ..(*start).clone() }, zone)
            }
            _ => at(time, zones.stated(line, time).as_ref().unwrap_or(series.map_or(&zones.home, |(_, zone)| zone))),
        }
    });
    times.collect()
}

fn at(time: &PartialDateTime, zone: &TimeZone) -> Option<Timestamp> {
    Some(zone.to_timestamp(local(time)?).ok()?.as_millisecond())
}

fn local(time: &PartialDateTime) -> Option<DateTime> {
    let [month, day, hour, minute, second] =
        [time.month, time.day, time.hour, time.minute, time.second].map(|part| part.unwrap_or(0).cast_signed());
    DateTime::new(time.year?.cast_signed(), month, day, hour, minute, second, 0).ok()
}
