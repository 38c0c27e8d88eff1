//! Which zone a time in an iCalendar file is in.

use std::collections::HashMap;

use calcard::common::PartialDateTime;
use calcard::common::timezone::Tz;
use calcard::icalendar::timezone::TzResolver;
use calcard::icalendar::{
    ICalendar, ICalendarComponent as Entry, ICalendarComponentType as Kind, ICalendarEntry as Line,
    ICalendarProperty as Property, ICalendarValue as Value,
};
use jiff::tz::{Offset, TimeZone};

use super::ics::{time_of, words};
use super::rule;

pub struct Zones<'a> {
    named: TzResolver<&'a str>,
    /// By the file's own rules. Outlook has nothing else for its "Customized Time Zone".
    defined: HashMap<&'a str, TimeZone>,
    /// For dates, and times without a zone.
    pub home: TimeZone,
}

impl<'a> Zones<'a> {
    pub fn of(calendar: &'a ICalendar) -> Self {
        let own = calendar.components.first().map(|root| words(root, &Property::Other("X-WR-TIMEZONE".into())));
        let home = own.and_then(|name| TimeZone::get(name).ok()).unwrap_or_else(TimeZone::system);
        let defined =
            calendar.timezones().filter_map(|zone| Some((words(zone, &Property::Tzid), define(calendar, zone)?)));
        Self { named: calendar.build_tz_resolver(), defined: defined.collect(), home }
    }

    /// Nothing for a date, or a time that names no zone that is known.
    pub fn stated(&self, line: &Line, time: &PartialDateTime) -> Option<TimeZone> {
        offset_of(time).or_else(|| {
            let id = line.tz_id().filter(|_| time.hour.is_some())?;
            let defined = self.defined.get(id).cloned();
            match self.named.resolve(id) {
                // calcard guesses these from a name such as "(UTC+05:30) …", in whole hours and with no summer time.
                Some(Tz::Tz(zone)) if zone.name().starts_with("Etc/") && defined.is_some() => defined,
                Some(Tz::Tz(zone)) => TimeZone::get(zone.name()).ok(),
                Some(Tz::Fixed(offset)) => fixed(offset.local_minus_utc()),
                _ => defined,
            }
        })
    }
}

pub fn offset_of(time: &PartialDateTime) -> Option<TimeZone> {
    fixed(time.to_date_time()?.offset?.local_minus_utc())
}

fn fixed(seconds: i32) -> Option<TimeZone> {
    Offset::from_seconds(seconds).ok().map(TimeZone::fixed)
}

/// Its latest rules, by way of the notation of POSIX, whose offsets count westward.
fn define(calendar: &ICalendar, zone: &Entry) -> Option<TimeZone> {
    let latest = |kind: Kind| {
        let seasons = zone.component_ids.iter().filter_map(|id| calendar.components.get(*id as usize));
        seasons.filter(|season| season.component_type == kind).max_by_key(|season| time_of(season, &Property::Dtstart))
    };
    let offset = |season| {
        let offset = time_of(season, &Property::Tzoffsetto)?;
        Some(format!(
            "{}{}:{:02}",
            if offset.tz_minus { "" } else { "-" },
            offset.tz_hour?,
            offset.tz_minute.unwrap_or(0)
        ))
    };
    let winter = latest(Kind::Standard)?;
    let summer = latest(Kind::Daylight)
        .and_then(|summer| Some(format!("DST{},{},{}", offset(summer)?, onset(summer)?, onset(winter)?)));
    TimeZone::posix(&format!("STD{}{}", offset(winter)?, summer.unwrap_or_default())).ok()
}

/// Such as `M3.5.0/2:00`, for the last Sunday of March. Nothing for a rule that has ended.
fn onset(season: &Entry) -> Option<String> {
    let Value::RecurrenceRule(yearly) = season.property(&Property::Rrule)?.values.first()? else { return None };
    let (day, time) = (yearly.byday.first().filter(|_| yearly.until.is_none())?, time_of(season, &Property::Dtstart)?);
    let nth = day.ordwk.or(yearly.bysetpos.first().and_then(|nth| i16::try_from(*nth).ok()))?;
    let (month, week) = (yearly.bymonth.first()?.month(), if nth == -1 { 5 } else { nth });
    Some(format!(
        "M{month}.{week}.{}/{}:{:02}",
        rule::weekday(day.weekday).to_sunday_zero_offset(),
        time.hour?,
        time.minute?
    ))
}
