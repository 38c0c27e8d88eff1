//! Each kind of source, set up on the command line and run by `majlis serve`.

mod calendar;
mod email;
mod folder;
mod github;
mod schedule;
mod servers;
mod telegram;

use std::fs::File;
use std::process::Command;

use crate::support::*;

/// `settings` begins with its name.
fn add_source(desk: &Desk, settings: &str, secret: &str) {
    let mut adding = desk.command(&Vec::from_iter(["sources", "add"].into_iter().chain(settings.split(' '))));
    let added = Outcome::of(adding.stdin(File::open(desk.outside("typed", secret)).unwrap()));
    assert_eq!(added.code, 0, "{added:?}");
}

fn test_source(desk: &Desk, name: &str) -> String {
    desk.succeeds(&["sources", "test", name]).out
}

fn wait_for_status(desk: &Desk, part: &str) {
    wait_until(&format!("the status has {part}"), || desk.succeeds(&["always", "status"]).out.contains(part));
}

fn wait_for_connection(desk: &Desk) {
    wait_for_status(desk, " connected,");
}

fn wait_for_fates(desk: &Desk, fates: &str) {
    wait_until(&format!("the log has {fates}"), || desk.fates() == fates);
}

/// Its router gives each trigger this reply.
fn answering(text: &'static str) -> Model {
    let id_in = |news: &str| news.split(" on ").next().unwrap().split_whitespace().last().unwrap().to_owned();
    Model::routing(move |news| vec![reply(&id_in(news), text)], |_| passes())
}

/// In UTC.
fn from_now(seconds: i64, format: &str) -> String {
    let date = Command::new("date").args(["-u", "-d", &format!("{seconds} seconds"), &format!("+{format}")]).output();
    String::from_utf8(date.unwrap().stdout).unwrap().trim().to_owned()
}
