//! A task that is due at set times.

use std::collections::VecDeque;

use async_trait::async_trait;
use croner::Cron;
use croner::parser::{CronParser, FixedTimeRule, Seconds, Year};
use jiff::civil::DateTime;
use jiff::tz::TimeZone;
use majlis_protocol::{SourceLink, Timestamp};

use crate::clock::{self, DAY, MINUTE};
use crate::cursor::Cursor;
use crate::{Channel, Failure, Flaw, Incoming, Inlet};

const USUAL_LATE_MINUTES: u32 = 12 * 60;
/// Older runs are only counted.
const MOST_MISSED: usize = 50;
/// Keeps a clock that was years wrong from costing minutes of counting.
const LONGEST_GAP: Timestamp = 400 * DAY;

pub struct Schedule {
    when: When,
    zone: TimeZone,
    task: String,
    late_minutes: i64,
    /// The settings that decide its times.
    rule: String,
}

enum When {
    Once(Timestamp),
    Repeating(Box<Cron>),
}

impl Schedule {
    pub fn new(link: &SourceLink) -> Result<Self, Failure> {
        let SourceLink::Schedule { when, zone, task, late_minutes, .. } = link else {
            return Err("this source is not a schedule".into());
        };
        if task.trim().is_empty() {
            return Err("the schedule has no task".into());
        }
        let name = if zone.trim().is_empty() { clock::system_zone() } else { zone.trim().to_owned() };
        let zone = TimeZone::get(&name).map_err(|_| format!("\"{name}\" is not a time zone, as Asia/Riyadh is"))?;
        Ok(Self {
            rule: format!("{when} {name}"),
            when: When::parse(when.trim(), &zone)?,
            zone,
            task: task.trim().to_owned(),
            late_minutes: late_minutes.unwrap_or(USUAL_LATE_MINUTES).into(),
        })
    }

    pub fn runs_after(&self, after: Timestamp) -> impl Iterator<Item = Timestamp> {
        std::iter::successors(self.next_run(after), |run| self.next_run(*run))
    }

    /// An event for each run after `after` and up to `now`, oldest first. Only the last can be without a flaw.
    pub fn due(&self, after: Timestamp, now: Timestamp) -> Vec<Incoming> {
        let (mut runs, mut unlisted) = (VecDeque::new(), 0);
        for run in self.runs_after(after.max(now - LONGEST_GAP)).take_while(|run| *run <= now) {
            runs.push_back(run);
            if runs.len() > MOST_MISSED + 1 {
                runs.pop_front();
                unlisted += 1;
            }
        }
        let mut events = Vec::from_iter(runs.iter().map(|run| self.event(*run, now, Some(run) == runs.back())));
        if let Some(oldest) = events.first_mut().filter(|_| unlisted > 0) {
            oldest.text += &format!(" So were {unlisted} before it.");
        }
        events
    }

    /// Where one that has never run begins, and what it has missed. Only a single run has a past, as nothing follows it.
    fn beginning(&self, now: Timestamp) -> (Timestamp, Option<Incoming>) {
        match self.when {
            // It may have been saved a moment before its time.
            When::Once(at) if at > now - MINUTE => (now - MINUTE, None),
            When::Once(at) => (now, Some(self.event(at, now, false))),
            When::Repeating(_) => (now, None),
        }
    }

    fn next_run(&self, after: Timestamp) -> Option<Timestamp> {
        match &self.when {
            When::Once(at) => (*at > after).then_some(*at),
            When::Repeating(cron) => {
                let whole_second = after - after.rem_euclid(clock::SECOND);
                let next = cron.find_next_occurrence(&clock::in_zone(whole_second, &self.zone), false).ok()?;
                Some(next.timestamp().as_millisecond())
            }
        }
    }

    pub(crate) fn event(&self, due: Timestamp, now: Timestamp, is_latest: bool) -> Incoming {
        let minutes_late = (now - due) / MINUTE;
        let is_missed = !is_latest || minutes_late > self.late_minutes;
        let remark = match minutes_late {
            _ if is_missed => " This run was missed.".into(),
            0 => String::new(),
            _ => format!(" This run is late: it is now {}.", clock::in_words(now, &self.zone)),
        };
        Incoming {
            id: clock::instant(due).to_string(),
            thread: "runs".into(),
            sender: "schedule".into(),
            text: format!("{}\n\nDue {}.{remark}", self.task, clock::in_words(due, &self.zone)),
            is_addressed: true,
            flaw: is_missed.then_some(Flaw::Missed),
            ..Incoming::default()
        }
    }
}

impl When {
    fn parse(when: &str, zone: &TimeZone) -> Result<Self, Failure> {
        let wrong = |why: &str| {
            format!(
                "\"{when}\" {why}: give five cron fields, such as `30 8 * * 1-5`, or a time such as `2027-03-01 09:00`"
            )
        };
        let read = |format| DateTime::strptime(format, when.replacen('T', " ", 1));
        if let Ok(local) = read("%Y-%m-%d %H:%M").or_else(|_| read("%Y-%m-%d %H:%M:%S")) {
            let at = zone.to_timestamp(local).map_err(|_| wrong("is out of range"))?;
            return Ok(Self::Once(at.as_millisecond()));
        }
        // With this rule, hours that are named run once a day through a clock change, and `*` keeps its pace.
        let parser = CronParser::builder().fixed_time_rule(FixedTimeRule::NoWildcard);
        let parser = parser.seconds(Seconds::Disallowed).year(Year::Disallowed).sloppy_ranges(true).build();
        let cron = parser.parse(when).map_err(|_| wrong("is not understood"))?;
        cron.find_next_occurrence(&clock::in_zone(clock::now(), zone), false).map_err(|_| wrong("never comes"))?;
        Ok(Self::Repeating(Box::new(cron)))
    }
}

#[async_trait]
impl Channel for Schedule {
    async fn listen(&self, inlet: &dyn Inlet) -> Result<(), Failure> {
        let cursor = Cursor::new(inlet, &self.rule);
        let (mut handled, missed) = cursor.place().await?.map_or_else(|| self.beginning(clock::now()), |at| (at, None));
        cursor.take(Vec::from_iter(missed), &handled).await?;
        loop {
            let now = clock::now();
            // A place far ahead was left by a wrong clock, and would silence the schedule until then.
            if handled > now + DAY {
                handled = now;
                cursor.take(Vec::new(), &handled).await?;
            }
            let events = self.due(handled, now);
            if !events.is_empty() {
                cursor.take(events, &now).await?;
            }
            handled = handled.max(now);
            match self.next_run(handled) {
                Some(run) => clock::doze_until(run).await,
                None => std::future::pending().await,
            }
        }
    }

    async fn test(&self) -> Result<String, Failure> {
        let next = self.next_run(clock::now()).ok_or("its time has passed")?;
        Ok(format!("It next runs on {}.", clock::in_words(next, &self.zone)))
    }
}
