use std::sync::{Arc, Mutex};

use crate::support::*;

/// Each entry's lines are parted by spaces, and `_` stands for a space.
fn ics(entries: &[&str]) -> String {
    let entries = String::from_iter(entries.iter().map(|lines| format!("BEGIN:VEVENT {lines} END:VEVENT ")));
    let words = format!("BEGIN:VCALENDAR VERSION:2.0 X-WR-TIMEZONE:Asia/Riyadh {entries}END:VCALENDAR");
    String::from_iter(words.split_whitespace().map(|line| line.replace('_', " ") + "\r\n"))
}

/// The titles and UTC times of March and April 2027.
fn spring(entries: &[&str]) -> Vec<String> {
    spring_of(&ics(entries))
}

fn spring_of(ics: &str) -> Vec<String> {
    let found = occurrences(ics, at("2027-03-01T00:00Z"), at("2027-05-01T00:00Z")).unwrap();
    let line = |Occurrence { start, text, .. }: &Occurrence| {
        let start = jiff::Timestamp::from_millisecond(*start).unwrap();
        format!("{} {}", text.lines().next().unwrap(), start.strftime("%m-%d %H:%M"))
    };
    found.iter().map(line).collect()
}

fn calendar(server: &Server) -> Arc<dyn Channel> {
    let address = format!("{}/private-key/basic.ics", server.url);
    open(&SourceLink::Calendar { minutes_before: Some(60) }, &secret(&address)).unwrap()
}

fn meeting(name: &str, minutes_from_now: i64) -> String {
    let start = jiff::Timestamp::from_second(jiff::Timestamp::now().as_second() + minutes_from_now * 60).unwrap();
    format!("UID:{name} SUMMARY:{name} LOCATION:Room_4 DTSTART:{}", start.strftime("%Y%m%dT%H%M%SZ"))
}

#[test]
fn a_series_keeps_its_local_time_and_its_exceptions() {
    let found = spring(&[
        "UID:a SUMMARY:Weekly SEQUENCE:0 DTSTART;TZID=Europe/Berlin:20150105T090000 \
         RRULE:FREQ=WEEKLY;BYDAY=MO;UNTIL=20270405T070000Z EXDATE;TZID=Europe/Berlin:20270308T090000",
        "UID:a SUMMARY:Moved SEQUENCE:3 RECURRENCE-ID:20270315T080000Z DTSTART:20270316T100000Z",
        "UID:a STATUS:CANCELLED RECURRENCE-ID;TZID=Europe/Berlin:20270329T090000 DTSTART:20270329T070000Z",
        "UID:b SUMMARY:Beside DTSTART:20270315T080000Z RRULE:FREQ=DAILY;COUNT=1 RDATE:20270420T080000Z",
        "UID:c SUMMARY:Cancelled STATUS:CANCELLED DTSTART:20270310T080000Z RRULE:FREQ=DAILY",
    ]);
    let expected = "Weekly 03-01 08:00, Beside 03-15 08:00, Moved 03-16 10:00, Weekly 03-22 08:00, \
                    Weekly 04-05 07:00, Beside 04-20 08:00";
    assert_eq!(found.join(", "), expected);
}

#[test]
fn rules_repeat_as_another_implementation_says() {
    for line in include_str!("rules.txt").lines().skip(1) {
        let (case, expected) = line.split_once(" =>").unwrap();
        let (day, rule) = case.split_once(' ').unwrap();
        let found = spring(&[&format!("UID:a SUMMARY:x DTSTART:{day}T090000Z RRULE:FREQ={rule}")]);
        assert_eq!(found.join(",").replace('x', ""), expected, "{case}");
    }
}

#[test]
fn a_change_can_hold_for_all_later_meetings() {
    let found = spring(&[
        "UID:a SUMMARY:Early DTSTART:20270301T080000Z RRULE:FREQ=DAILY;COUNT=3",
        "UID:a SUMMARY:Late RECURRENCE-ID;RANGE=THISANDFUTURE:20270302T080000Z DTSTART:20270302T150000Z",
    ]);
    assert_eq!(found, ["Early 03-01 08:00", "Late 03-02 15:00", "Late 03-03 15:00"]);
}

#[test]
fn outlooks_zones_dates_and_broken_entries_are_understood() {
    let found = spring(&[
        "UID:a SUMMARY:Broken DTSTART:soon RRULE:FREQ=SOMETIMES",
        "UID:b SUMMARY:Never DTSTART:20200101T000000Z RRULE:FREQ=YEARLY;BYMONTH=2;BYMONTHDAY=30",
        "UID:c SUMMARY:Outlook DTSTART;TZID=\"W._Europe_Standard_Time\":20270129T090000 RRULE:FREQ=MONTHLY;BYDAY=-1FR",
        "UID:d SUMMARY:India DTSTART;TZID=India_Standard_Time:20270302T090000",
        "UID:e SUMMARY:Birthday DTSTART;VALUE=DATE:19900310 RRULE:FREQ=YEARLY",
        "UID:f SUMMARY:Floating DTSTART:20270311T090000",
    ]);
    let expected =
        "India 03-02 03:30, Birthday 03-09 21:00, Floating 03-11 06:00, Outlook 03-26 08:00, Outlook 04-30 07:00";
    assert_eq!(found.join(", "), expected);
}

#[test]
fn a_zone_that_only_the_file_defines_keeps_its_summer_time() {
    let zone = "BEGIN:VTIMEZONE TZID:NAME \
        BEGIN:STANDARD DTSTART:16010101T020000 TZOFFSETTO:-0330 RRULE:FREQ=YEARLY;BYDAY=1SU;BYMONTH=11 END:STANDARD \
        BEGIN:DAYLIGHT DTSTART:16010101T020000 TZOFFSETTO:-0230 RRULE:FREQ=YEARLY;BYDAY=2SU;BYMONTH=3 END:DAYLIGHT \
        END:VTIMEZONE BEGIN:VEVENT";
    let entry = ics(&["UID:a SUMMARY:Call DTSTART;TZID=\"NAME\":20270313T090000 RRULE:FREQ=DAILY;COUNT=2"]);
    let file = entry.replace("BEGIN:VEVENT", &zone.replace(' ', "\r\n"));
    for name in ["Customized Time Zone", "(UTC-03:30) Terre-Neuve"] {
        assert_eq!(spring_of(&file.replace("NAME", name)), ["Call 03-13 12:30", "Call 03-14 11:30"], "{name}");
    }
}

#[test]
fn an_exception_holds_though_it_is_not_written_as_its_series_is() {
    let found = spring(&[
        "UID:a SUMMARY:Timed DTSTART;TZID=Europe/Berlin:20270301T090000 RRULE:FREQ=DAILY;COUNT=3 \
         EXDATE;VALUE=DATE:20270301 EXDATE:20270302T090000",
        "UID:b SUMMARY:Day DTSTART;VALUE=DATE:20270310 RRULE:FREQ=WEEKLY;COUNT=2",
        "UID:b SUMMARY:Moved RECURRENCE-ID;TZID=W._Europe_Standard_Time:20270317T000000 DTSTART;VALUE=DATE:20270319",
    ]);
    assert_eq!(found, ["Timed 03-03 08:00", "Day 03-09 21:00", "Moved 03-18 21:00"]);
}

#[tokio::test]
async fn a_line_may_be_folded_within_a_character() {
    let file = ics(&[&meeting("اجتماع", 30)]);
    let (start, rest) = file.as_bytes().split_at(file.rfind('ج').unwrap() + 1);
    let folded = Response::new(200, "text/calendar", [start, b"\r\n ", rest].concat());
    let tray = Tray::new();
    let _listening = tray.listen(&calendar(&Server::start(move |_| folded.clone()))).await;
    assert_has(&tray.next::<1>().await[0].text, "اجتماع\nStarts");
}

#[tokio::test]
async fn each_meeting_is_told_of_once_and_only_when_it_is_near() {
    let entries = Arc::new(Mutex::new(vec![meeting("Begun", -1), meeting("Near", 50), meeting("Far", 600)]));
    let served = entries.clone();
    let server = Server::start(move |_| {
        let entries = served.lock().unwrap();
        Response::new(200, "text/calendar", ics(&Vec::from_iter(entries.iter().map(String::as_str))))
    });
    let tray = Tray::new();
    drop(tray.listen(&calendar(&server)).await);
    let [near] = tray.next().await;
    assert!(near.text.starts_with("Near\nStarts ") && near.text.ends_with("(Asia/Riyadh)\nPlace: Room 4"), "{near:?}");

    entries.lock().unwrap().push(meeting("Added", 40));
    drop(tray.listen(&calendar(&server)).await);
    assert_has(&tray.next::<1>().await[0].text, "Added");
    assert_eq!(calendar(&server).test().await.unwrap(), "The calendar has 3 events in the next seven days.");
}

#[tokio::test]
async fn no_failure_shows_the_address() {
    let answers = [
        (Response::new(404, "text/plain", ""), "check the calendar's address"),
        (Response::new(200, "text/html", "<html>Sign in</html>"), "gives no calendar"),
        (Response::new(302, "text/plain", "").header("Location", "ftp://localhost/private-key"), "redirects"),
    ];
    for (answer, cure) in answers {
        let failure = calendar(&Server::start(move |_| answer.clone())).test().await.unwrap_err();
        assert!(failure.contains(cure) && !failure.contains("private-key"), "{failure}");
    }
    let open = |address| open(&SourceLink::Calendar { minutes_before: None }, &secret(address)).err();
    assert_eq!(open("webcal://calendar.test/private-key"), None);
    assert!(!open("http://calendar.test/private-key").unwrap().contains("private-key"));
}

#[tokio::test]
async fn f53_a_calendar_that_goes_silent_is_a_failure() {
    let server = Server::start(|_| Response::new(200, "text/calendar", "BEGIN:VCALENDAR").then_hang());
    let calendar = calendar(&server);
    let listening = tokio::spawn(async move { calendar.listen(&Tray::default()).await });
    eventually("it asks", async || !server.seen().is_empty()).await;
    skip(3600).await;
    let failure = listening.await.unwrap().unwrap_err();
    assert!(failure.contains("could not reach") && !failure.contains("private-key"), "{failure}");
}
