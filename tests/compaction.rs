use std::sync::{Mutex, mpsc};

use majlis_protocol::api::Api;
use majlis_protocol::{Activity, Event, StopReason};

use crate::support::*;

const TASK: &str = "Reconcile  the ledgers — في دبي, 用欧元.\nKeep \"unmatched\" rows.";

fn with_parts(count: usize, line: &str, lines: usize) -> Desk {
    (0..count)
        .fold(Desk::new(), |desk, n| desk.file(&format!("part{n}.txt"), format!("mark-{n}\n{}", line.repeat(lines))))
}

fn read_part(n: usize, count: usize) -> Response {
    if n < count { calls([read(&format!("part{n}.txt"))]) } else { says("Done.") }
}

fn too_long() -> Response {
    refuses(400, "context_length_exceeded", "Your input exceeds the context window.")
}

#[test]
fn f02_a_run_carries_on_after_compaction_with_its_request_and_what_failed() {
    let desk = with_parts(14, "supplier invoice total\n", 120);
    let script = |request: &Request, n| {
        if n == 0 { calls([bash("echo wrong-tool >&2; exit 9")]) } else { read_part(n - 1, 14) }
            .with_usage(request.raw.len() / 4)
    };
    let summary =
        |request: &Request| says(if request.raw.contains("wrong-tool") { "Failed: wrong-tool" } else { "Nothing" });
    let model = Model::with_asides(script, summary);
    let outcome = desk.run_with(&model, &["--context-window", "10000", TASK]);
    outcome.assert_ends(0, "answered");

    let requests = model.requests();
    let after = requests.iter().position(|request| request.raw.contains("here are your notes")).unwrap();
    assert!(requests[after - 1].raw.len() / 4 > 6500, "it compacted early");
    assert!(requests.iter().all(|request| request.raw.len() / 4 < 8000 && request.texts_of("user")[0] == TASK));
    assert_has(&requests[after].texts_of("user")[1], "Failed: wrong-tool");
    assert_has(&requests[after].last_result(), &format!("mark-{}", after - 2));
    assert!(model.summaries().iter().all(|request| request.body["max_tokens"].as_u64().unwrap() <= 1000));
    assert!(requests.iter().all(|request| request.body.get("max_tokens").is_none()));

    let stored = desk.majlis(&["rooms", "show", "--json", &outcome.room()]).out;
    assert!((0..14).all(|n| stored.contains(&format!("mark-{n}\\n"))));
    desk.run_with(&model, &["--room", &outcome.room(), "Thanks."]).assert_ends(0, "answered");
    assert!(model.last().raw.starts_with(requests.last().unwrap().raw.strip_suffix("]}").unwrap()));
}

#[test]
fn f02_compactions_with_no_progress_pause_the_run_and_say_why() {
    let model = Model::new(|_, n| if n < 30 { read_part(n, 30) } else { too_long() });
    let outcome = with_parts(30, "supplier invoice total\n", 120).run(&model);
    outcome.assert_ends(1, "model_error");
    assert_has(outcome.json()["next"].as_str().unwrap(), "larger window");
    assert!((32..=34).contains(&model.requests().len()));
}

#[test]
fn a_compaction_that_would_free_nothing_spends_no_call() {
    let model = Model::new(|request, n| read_part(n, 2).with_usage(request.raw.len() / 4));
    with_parts(2, "short\n", 1)
        .run_with(&model, &["--context-window", "6000", &"A long brief. ".repeat(1200)])
        .assert_ends(0, "answered");
    assert!(model.summaries().is_empty());
}

fn shrink_the_window(aside: fn(&Request) -> Response) -> Model {
    let desk = with_parts(12, "supplier invoice total\n", 500);
    let room = desk.run_with(&Model::new(|_, n| read_part(n, 12)), &[TASK]).room();
    let model =
        Model::with_asides(|request, _| if request.raw.len() > 16_000 { too_long() } else { says("Done.") }, aside);
    desk.run_with(&model, &["--room", &room, "go on"]).assert_ends(0, "answered");
    let asked = model.last().texts_of("user");
    assert_eq!((asked[0].as_str(), asked.last().unwrap().as_str()), (TASK, "go on"));
    let stored = desk.majlis(&["rooms", "show", "--json", &room]).out;
    assert_eq!(stored.matches(&"supplier invoice total\\n".repeat(500)).count(), 12);
    model
}

#[test]
fn f03_a_history_larger_than_the_window_is_summed_up_in_pieces_that_fit() {
    let model =
        shrink_the_window(|request| if request.raw.len() > 16_000 { too_long() } else { says("Read some parts.") });
    assert!(model.summaries().iter().filter(|request| request.raw.len() <= 16_000).count() > 1);
    assert_has(&model.last().raw, "Read some parts.");
}

#[test]
fn f03_with_no_summary_to_be_had_old_tool_output_is_dropped() {
    assert_has(&shrink_the_window(|_| too_long()).last().raw, "output dropped");
}

#[test]
fn f03_a_message_too_long_for_the_model_does_not_ruin_its_room() {
    let (desk, model) =
        (Desk::new(), Model::new(|request, _| if request.raw.len() > 30_000 { too_long() } else { says("Fine.") }));
    let refused = desk.run_with(&model, &[&"A very long paste. ".repeat(4000)]);
    refused.assert_ends(1, "model_error");
    desk.run_with(&model, &["--room", &refused.room(), "Never mind that."]).assert_ends(0, "answered");
}

#[test]
fn f04_chinese_and_arabic_are_compacted_before_they_overflow() {
    for line in ["第三季度的预算报告已经提交给董事会审议。\n", "قُدِّم تقرير الميزانية السنوية إلى مجلس الإدارة.\n"]
    {
        // Three times what four bytes a token would give, for all but the English.
        let count =
            |request: &Request| request.raw.bytes().map(|byte| if byte.is_ascii() { 1 } else { 3 }).sum::<usize>() / 4;
        let model = Model::new(move |request, n| read_part(n, 25).with_usage(count(request)));
        with_parts(25, line, 150).run_with(&model, &["--context-window", "32000", line]).assert_ends(0, "answered");
        assert!(!model.summaries().is_empty());
        assert!(model.requests().iter().chain(&model.summaries()).all(|request| count(request) < 32_000));
    }
}

#[tokio::test]
async fn f05_a_message_during_compaction_waits_for_it_and_arrives_once() {
    let (release, released) = mpsc::channel();
    let released = Mutex::new(released);
    let summary = move |request: &Request| {
        if request.raw.contains("Log:") {
            let _ = released.lock().unwrap().recv();
        }
        says("Notes on the parts.")
    };
    let model = Model::with_asides(|_, n| if n == 6 { too_long() } else { read_part(n, 6) }, summary);
    let desk = with_parts(6, "supplier invoice total\n", 200);
    let (app, mut events, room) = desk.begin(&model, TASK).await;
    until(&mut events, |event| matches!(event, Event::Activity { activity: Activity::Compacting, .. }).then_some(()))
        .await;
    app.send(room, said("use euros instead")).await.unwrap();
    release.send(()).unwrap();
    drop(release);
    assert_eq!(next_report(&mut events).await.reason, StopReason::Answered);
    let asked = model.requests()[7].texts_of("user");
    assert_eq!((asked.len(), asked[2].as_str()), (3, "use euros instead"));
    assert_has(&asked[1], "Notes on the parts.");
}

#[test]
fn files_read_in_one_step_are_all_shown_before_any_is_summed_up() {
    let model = Model::playing([calls((0..8).map(|n| read(&format!("part{n}.txt"))))]);
    with_parts(8, "supplier invoice total\n", 700)
        .run_with(&model, &["--context-window", "32000", TASK])
        .assert_ends(0, "answered");
    assert!(model.summaries().is_empty() && (0..8).all(|n| model.last().raw.contains(&format!("mark-{n}"))));
}
