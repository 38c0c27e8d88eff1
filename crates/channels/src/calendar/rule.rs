//! Steps through a recurrence rule (RFC 5545, section 3.3.10) in local time.
//!
//! The libraries that do this link chrono-tz's tables, whose 66,000 pointers the loader would patch at every start.

use calcard::icalendar::{
    ICalendarDay, ICalendarFrequency as Frequency, ICalendarRecurrenceRule as Rule, ICalendarWeekday,
};
use jiff::ToSpan;
use jiff::civil::{Date, DateTime, Weekday};

/// From the start of a series: an hourly one for twenty years.
const MOST_PERIODS: i64 = 200_000;

/// The times after `start` and up to `to`. Those before `from` may be left out.
pub fn repeats(rule: &Rule, start: DateTime, from: DateTime, to: DateTime) -> Vec<DateTime> {
    let interval = i64::from(rule.interval.unwrap_or(1).max(1));
    let periods = (0..MOST_PERIODS).map(|step| step * interval);
    let periods = periods.map_while(|step| Some((period(rule, start, step)?, period(rule, start, step + 1)?)));
    let periods = periods.take_while(|(first, _)| *first <= to).filter(|(_, end)| rule.count.is_some() || *end > from);
    let times = periods.flat_map(|(first, end)| within(rule, start, first, end)).filter(|time| *time > start);
    // The start counts as the first.
    let count = rule.count.map_or(usize::MAX, |count| count.saturating_sub(1) as usize);
    times.take(count).filter(|time| (from..=to).contains(time)).collect()
}

/// Where the year, month, week, day, hour or minute begins that is `step` after that of `start`.
fn period(rule: &Rule, start: DateTime, step: i64) -> Option<DateTime> {
    let (day, span) = (start.date(), jiff::Span::new());
    let (first, span) = match rule.freq {
        Frequency::Yearly => (day.first_of_year().into(), span.try_years(step)),
        Frequency::Monthly => (day.first_of_month().into(), span.try_months(step)),
        Frequency::Weekly => {
            let days_in = day.weekday().since(rule.wkst.map_or(Weekday::Monday, weekday));
            (day.checked_sub(days_in.days()).ok()?.into(), span.try_weeks(step))
        }
        Frequency::Daily => (day.into(), span.try_days(step)),
        Frequency::Hourly => (day.at(start.hour(), 0, 0, 0), span.try_hours(step)),
        Frequency::Minutely => (day.at(start.hour(), start.minute(), 0, 0), span.try_minutes(step)),
        Frequency::Secondly => return None,
    };
    DateTime::checked_add(first, span.ok()?).ok()
}

/// The rule's times in one period, in order.
fn within(rule: &Rule, start: DateTime, first: DateTime, end: DateTime) -> Vec<DateTime> {
    let chosen = |listed: &[u8], usual: i8, bound: i8| {
        let is_chosen =
            |value: &i8| if listed.is_empty() { *value == usual } else { listed.contains(&value.cast_unsigned()) };
        Vec::from_iter((0..bound).filter(is_chosen))
    };
    let usual_hour = if matches!(rule.freq, Frequency::Hourly | Frequency::Minutely) { first } else { start }.hour();
    let usual_minute = if rule.freq == Frequency::Minutely { first } else { start }.minute();
    let (hours, minutes) = (chosen(&rule.byhour, usual_hour, 24), chosen(&rule.byminute, usual_minute, 60));
    let days = std::iter::successors(Some(first.date()), |day| day.tomorrow().ok());
    let mut times = Vec::new();
    for day in days.take_while(|day| *day <= end.date()).filter(|day| falls_on(rule, start.date(), *day)) {
        times.extend(
            hours.iter().flat_map(|hour| minutes.iter().map(move |minute| day.at(*hour, *minute, start.second(), 0))),
        );
    }
    times.retain(|time| (first..end).contains(time));
    let total = times.len() as i32;
    let placed = (1..).zip(times).filter(|(place, _)| allows(&rule.bysetpos, |wanted| is_nth(*wanted, *place, total)));
    placed.map(|(_, time)| time).collect()
}

fn falls_on(rule: &Rule, start: Date, day: Date) -> bool {
    let in_month = (i32::from(day.day()), i32::from(day.days_in_month()));
    let in_year = (i32::from(day.day_of_year()), i32::from(day.days_in_year()));
    let (place, total) = if rule.freq == Frequency::Yearly && rule.bymonth.is_empty() { in_year } else { in_month };
    let is_weekday = |wanted: &ICalendarDay| {
        let (week, weeks_left) = ((place + 6) / 7, (total - place) / 7);
        weekday(wanted.weekday) == day.weekday() && wanted.ordwk.is_none_or(|nth| is_nth(nth, week, week + weeks_left))
    };
    // What the rule leaves unsaid is as it was at the start.
    let names_days = !(rule.byday.is_empty() && rule.bymonthday.is_empty() && rule.byyearday.is_empty());
    let is_like_start = match rule.freq {
        Frequency::Yearly if rule.byweekno.is_empty() => {
            day.day() == start.day() && (day.month() == start.month() || !rule.bymonth.is_empty())
        }
        Frequency::Monthly => day.day() == start.day(),
        Frequency::Yearly | Frequency::Weekly => day.weekday() == start.weekday(),
        _ => true,
    };
    (names_days || is_like_start)
        && allows(&rule.bymonth, |month| month.month().cast_signed() == day.month())
        && allows(&rule.bymonthday, |nth| is_nth(*nth, in_month.0, in_month.1))
        && allows(&rule.byyearday, |nth| is_nth(*nth, in_year.0, in_year.1))
        && allows(&rule.byday, is_weekday)
        && allows(&rule.byweekno, |nth| {
            let week = day.iso_week_date();
            is_nth(*nth, week.week().into(), week.weeks_in_year().into())
        })
}

/// An empty list allows anything.
fn allows<T>(list: &[T], matches: impl Fn(&T) -> bool) -> bool {
    list.is_empty() || list.iter().any(matches)
}

/// A negative `nth` counts from the end.
fn is_nth(nth: impl Into<i32>, place: i32, total: i32) -> bool {
    [place, place - total - 1].contains(&nth.into())
}

pub fn weekday(day: ICalendarWeekday) -> Weekday {
    match day {
        ICalendarWeekday::Monday => Weekday::Monday,
        ICalendarWeekday::Tuesday => Weekday::Tuesday,
        ICalendarWeekday::Wednesday => Weekday::Wednesday,
        ICalendarWeekday::Thursday => Weekday::Thursday,
        ICalendarWeekday::Friday => Weekday::Friday,
        ICalendarWeekday::Saturday => Weekday::Saturday,
        ICalendarWeekday::Sunday => Weekday::Sunday,
    }
}
