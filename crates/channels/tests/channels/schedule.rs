use crate::support::*;

const MINUTE: Timestamp = 60_000;

fn link(when: &str, zone: &str, late_minutes: Option<u32>) -> SourceLink {
    let (when, zone, task) = (when.into(), zone.into(), "Write the briefing.".into());
    SourceLink::Schedule { when, zone, task, thread: None, late_minutes, asked_in: None }
}

fn local(at: Timestamp, zone: &str) -> String {
    jiff::Timestamp::from_millisecond(at).unwrap().in_tz(zone).unwrap().strftime("%m-%d %H:%M %z").to_string()
}

/// The local times at which it fires, when the clock is looked at every half minute.
fn fired(when: &str, zone: &str, from: &str, hours: i64) -> Vec<String> {
    let schedule = Schedule::new(&link(when, zone, None)).unwrap();
    let looks = (1..=hours * 120).map(|look| at(from) + look * MINUTE / 2 + 7);
    let events = looks.flat_map(|now| schedule.due(now - MINUTE / 2, now));
    events.inspect(|event| assert_eq!(event.flaw, None)).map(|event| local(at(&event.id), zone)).collect()
}

#[test]
fn f51_half_past_two_comes_once_a_day_through_both_clock_changes() {
    let spring = fired("30 2 * * *", "Europe/Berlin", "2027-03-26T12:00Z", 72);
    assert_eq!(spring, ["03-27 02:30 +0100", "03-28 03:00 +0200", "03-29 02:30 +0200"]);
    let autumn = fired("30 2 * * *", "Europe/Berlin", "2027-10-29T12:00Z", 72);
    assert_eq!(autumn, ["10-30 02:30 +0200", "10-31 02:30 +0200", "11-01 02:30 +0100"]);

    for zone in ["Asia/Shanghai", "Asia/Riyadh", "Europe/Berlin"] {
        let runs = next_runs(&link("30 2 * * *", zone, None), at("2026-12-31T12:00Z"), 365);
        let mut days = Vec::from_iter(runs.iter().map(|run| local(*run, zone)[..5].to_owned()));
        days.dedup();
        assert_eq!((days.len(), days[0].as_str(), days[364].as_str()), (365, "01-01", "12-31"), "{zone}");
        let off_time = runs.iter().filter(|run| !local(**run, zone).contains("02:30")).count();
        assert_eq!(off_time, usize::from(zone == "Europe/Berlin"));
    }
}

#[test]
fn f51_an_hourly_job_keeps_its_pace_and_named_hours_come_once() {
    let spring = fired("30 * * * *", "Europe/Berlin", "2027-03-28T00:00Z", 2);
    assert_eq!(spring, ["03-28 01:30 +0100", "03-28 03:30 +0200"]);
    let autumn = fired("30 * * * *", "Europe/Berlin", "2027-10-31T00:00Z", 3);
    assert_eq!(autumn, ["10-31 02:30 +0200", "10-31 02:30 +0100", "10-31 03:30 +0100"]);
    let twice_daily = fired("30 2,14 * * *", "Europe/Berlin", "2027-10-31T00:00Z", 20);
    assert_eq!(twice_daily, ["10-31 02:30 +0200", "10-31 14:30 +0100"]);
    assert_eq!(fired("2027-10-31 02:30", "Europe/Berlin", "2027-10-31T00:00Z", 3), ["10-31 02:30 +0200"]);
    assert_eq!(fired("2027-03-28 02:30", "Europe/Berlin", "2027-03-28T00:00Z", 3), ["03-28 03:30 +0200"]);
}

#[test]
fn f52_after_a_sleep_one_run_is_late_and_the_others_are_missed() {
    let (asleep, awake) = (at("2027-02-01T00:30+03"), at("2027-02-01T08:20+03"));
    let due = |when, late_minutes| Schedule::new(&link(when, "Asia/Riyadh", late_minutes)).unwrap().due(asleep, awake);

    let hourly = due("0 * * * *", None);
    assert_eq!(Vec::from_iter(hourly.iter().map(|event| event.flaw)), [&[Some(Flaw::Missed); 7][..], &[None]].concat());
    assert_eq!((hourly[7].id.as_str(), hourly[7].thread.as_str()), ("2027-02-01T05:00:00Z", "runs"));
    assert_eq!(
        hourly[7].text,
        "Write the briefing.\n\nDue Mon 2027-02-01 08:00 (Asia/Riyadh). \
         This run is late: it is now Mon 2027-02-01 08:20 (Asia/Riyadh)."
    );
    assert_eq!(due("0 7 * * *", Some(80))[0].flaw, None);
    assert_eq!(due("0 7 * * *", Some(79))[0].flaw, Some(Flaw::Missed));

    let minutely = due("* * * * *", Some(0));
    assert_eq!((minutely.len(), minutely[50].flaw), (51, None));
    assert_has(&minutely[0].text, "This run was missed. So were 419 before it.");
}

#[tokio::test]
async fn f52_downtime_is_caught_up_but_a_new_or_changed_schedule_has_no_past() {
    let open = |when| open(&link(when, "UTC", None), &SourceSecrets::default()).unwrap();
    let (tray, half_past_eight) = (Tray::new(), open("2020-01-01 08:30"));
    drop(tray.listen(&half_past_eight).await);
    // A single run that could never take place is at least on record.
    assert_eq!(tray.next::<1>().await[0].flaw, Some(Flaw::Missed));

    let (rule, _): (String, i64) = serde_json::from_str(&tray.cursor().await.unwrap().unwrap()).unwrap();
    let long_ago = Some(json!([rule.replace("2020-01-01 08:30", "0 0 * * *"), at("2020-01-01T00:00Z")]).to_string());
    *tray.cursor.lock().unwrap() = long_ago.clone();
    drop(tray.listen(&open("0 0 1 1 *")).await);
    let [] = tray.next().await;

    *tray.cursor.lock().unwrap() = long_ago;
    drop(tray.listen(&open("0 0 * * *")).await);
    tray.next::<51>().await;
    drop(tray.listen(&open("0 0 * * *")).await);
    let [] = tray.next().await;
}

#[test]
fn a_wrong_schedule_is_refused_with_the_cure() {
    let failure = |when, zone| Schedule::new(&link(when, zone, None)).err().unwrap();
    for when in ["", "every day", "* * * * * *", "61 * * * *", "2027-02-30 09:00"] {
        assert_has(&failure(when, "UTC"), "give five cron fields");
    }
    assert_has(&failure("0 0 30 2 *", "UTC"), "never comes");
    assert_has(&failure("0 9 * * *", "Mars/Olympus"), "is not a time zone");
    assert!(Schedule::new(&link("0 9 * * mon-fri", &system_zone(), None)).is_ok());
}
