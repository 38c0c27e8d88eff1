//! Stop, steering, repeats and limits.

use majlis_protocol::api::Api;
use majlis_protocol::{Activity, Body, Event, StopReason};

use crate::support::*;

fn three_calls_cut_by(signal_name: &str) -> (Desk, Outcome) {
    let desk = Desk::new();
    let model = Model::playing([calls([
        write("one.txt", "1"),
        bash("echo so far; touch began; sleep 300"),
        write("three.txt", "3"),
    ])]);
    let child = desk.run_command(&model, &["Do three things."]).spawn().unwrap();
    desk.wait_for("began");
    signal(&child, signal_name);
    let first = Outcome::of_child(child);
    desk.run_with(&model, &["--room", &desk.only_room(), "go on"]).assert_ends(0, "answered");
    let request = model.last();
    let [one, two, three] = request.results().try_into().unwrap();
    assert_has(&one, "Created one.txt");
    assert_has(&two, "Interrupted");
    assert_has(&two, "may have had effects");
    assert_has(&three, "never started");
    assert_eq!(request.texts_of("user"), ["Do three things.", "go on"]);
    assert!(!desk.has("three.txt"));
    (desk, first)
}

#[test]
fn f01_stop_during_the_second_of_three_calls_leaves_three_true_results() {
    let (_, stopped) = three_calls_cut_by("INT");
    stopped.assert_ends(3, "cancelled");
    assert_has(&stopped.out, "so far");
    let states: Vec<_> =
        stopped.json()["operations"].as_array().unwrap().iter().map(|op| op["state"].clone()).collect();
    assert_eq!(states, ["done", "uncertain", "failed"]);
}

#[test]
fn f01_so_does_a_kill() {
    let (desk, _) = three_calls_cut_by("KILL");
    assert_has(&desk.majlis(&["rooms", "show", &desk.only_room()]).out, "Cut off after 1 step");
}

#[tokio::test]
async fn stop_in_mid_stream_keeps_the_partial_text_as_cut() {
    let (desk, model) =
        (Desk::new(), Model::playing([chunks([delta(json!({ "content": "The total is" }))]).then_hang()]));
    let (app, mut events, room) = desk.begin(&model, "Add it up.").await;
    until(&mut events, |event| matches!(event, Event::Delta { .. }).then_some(())).await;
    assert_eq!(app.open_room(room.clone()).await.unwrap().live.unwrap()[0].text, "The total is");
    app.stop(room.clone()).await.unwrap();
    assert_eq!(next_report(&mut events).await.reason, StopReason::Cancelled);
    app.send(room, said("go on")).await.unwrap();
    assert_eq!(next_report(&mut events).await.reason, StopReason::Answered);
    assert_eq!(model.last().texts_of("assistant"), ["The total is\n[This reply was cut off here.]"]);
}

#[tokio::test]
async fn f05_a_message_during_a_tool_call_is_stored_at_once_and_joins_after_its_result() {
    let (desk, model) = (Desk::new(), Model::calling([bash("until [ -e go ]; do sleep 0.02; done"), bash("true")]));
    let (app, mut events, room) = desk.begin(&model, "Price it.").await;
    until_body(&mut events, |body| matches!(body, Body::Started { .. }).then_some(())).await;
    app.send(room.clone(), said("use euros instead")).await.unwrap();
    app.send(room.clone(), said("and round up")).await.unwrap();
    let view = app.open_room(room).await.unwrap();
    let stored = view.page.messages.last().unwrap();
    assert_eq!(stored.body.prose(), Some("and round up"));
    assert!(stored.seq > view.live.unwrap()[0].heard);
    let _desk = desk.file("go", "");
    assert_eq!(next_report(&mut events).await.reason, StopReason::Answered);
    let request = model.last();
    let roles: Vec<_> = request.messages().iter().map(|message| message["role"].as_str().unwrap()).collect();
    assert_eq!(roles, ["system", "user", "assistant", "tool", "user", "user", "assistant", "tool"]);
    assert_eq!(request.texts_of("user"), ["Price it.", "use euros instead", "and round up"]);
}

#[tokio::test(flavor = "multi_thread")]
async fn f05_messages_that_race_the_end_of_a_turn_each_arrive_once_in_order() {
    let (desk, model) = (Desk::new(), Model::playing([]));
    let app = desk.app(&model).await;
    let texts: Vec<_> = (0..60).map(|n| format!("message {n}")).collect();
    let room = app.start_room(desk.folder(), said(&texts[0]), None).await.unwrap().id;
    for (n, text) in texts.iter().enumerate().skip(1) {
        std::thread::sleep(std::time::Duration::from_micros(n as u64 * 170));
        app.send(room.clone(), said(text)).await.unwrap();
    }
    let mut events = app.subscribe();
    if app.open_room(room).await.unwrap().live.is_some() {
        next_report(&mut events).await;
    }
    assert_eq!(model.last().texts_of("user"), texts);
}

#[tokio::test]
async fn a_message_wakes_a_commander_that_waits_for_a_job() {
    let (desk, model) =
        (Desk::new(), Model::playing([calls([background("sleep 300")]), says("Waiting."), says("Still waiting.")]));
    let (app, mut events, room) = desk.begin(&model, "Start it.").await;
    until(&mut events, |event| {
        matches!(event, Event::Activity { activity: Activity::WaitingForJobs, .. }).then_some(())
    })
    .await;
    app.send(room, said("How is it going?")).await.unwrap();
    until_body(&mut events, |body| (body.prose() == Some("Still waiting.")).then_some(())).await;
    app.shut_down().await;
    assert_eq!(next_report(&mut events).await.reason, StopReason::Cancelled);
    assert_eq!(desk.processes("sleep"), 0);
}

#[test]
fn f06_the_third_repeat_gets_a_nudge_and_the_fifth_stops_the_run() {
    let spellings = ["{\"path\":\"a.txt\",\"start\":0}", "{ \"start\": 0, \"path\": \"a.txt\" }"];
    let model = Model::new(move |_, n| calls([("read_file", json!(spellings[n % 2]))]));
    Desk::new().file("a.txt", "same").run(&model).assert_ends(3, "repeat");
    let nudged: Vec<_> =
        model.requests().iter().map(|request| request.raw.matches("repeating yourself").count()).collect();
    assert_eq!(nudged, [0, 0, 0, 1, 1]);
}

#[test]
fn f06_a_short_cycle_counts_and_progress_does_not() {
    let cycle = Model::new(|_, n| calls([read(["a", "b"][n % 2])]));
    Desk::new().run(&cycle).assert_ends(3, "repeat");
    assert_eq!(cycle.requests().len(), 10);

    let polling = Model::calling(vec![bash("echo x >> log; wc -l < log"); 12]);
    Desk::new().run(&polling).assert_ends(0, "answered");
    let retrying = Model::calling((0..8).flat_map(|n| [write(&format!("try{n}"), ""), bash("false")]));
    Desk::new().run(&retrying).assert_ends(0, "answered");
    assert!(!polling.last().raw.contains("repeating") && !retrying.last().raw.contains("repeating"));
}

#[test]
fn the_step_limit_stops_a_run_and_says_how_to_go_on() {
    let model = Model::new(|_, n| calls([write(&format!("{n}.txt"), "x")]));
    let outcome = Desk::new().run_with(&model, &["--max-steps", "3", "Go."]);
    outcome.assert_ends(3, "step_limit");
    assert_eq!((model.requests().len(), outcome.json()["outputs"].as_array().unwrap().len()), (3, 3));
    assert_has(outcome.json()["next"].as_str().unwrap(), "raise the step limit");
}

#[test]
fn f06_jobs_that_make_progress_are_no_repeats_and_one_reply_cannot_repeat_without_end() {
    let count = |request: &Request| request.texts_of("user").len() - 1;
    let model = Model::new(move |request, _| {
        match request.messages().last().unwrap()["role"] == "user" && count(request) < 8 {
            true => calls([background("sleep 0.1; echo x >> log; wc -l < log")]),
            false => says("Waiting."),
        }
    });
    Desk::new().run(&model).assert_ends(0, "answered");

    let desk = Desk::new();
    desk.run(&Model::playing([calls(vec![bash("echo x >> log"); 30])]));
    assert_eq!(desk.text("log").lines().count(), 4);
}
