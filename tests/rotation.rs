use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

use majlis_protocol::api::Api;
use majlis_protocol::{Activity, Event, KeyState, StopReason};

use crate::support::*;

fn run_with_keys(desk: &Desk, model: &Model) -> Outcome {
    Outcome::of(desk.run_command(model, &["Do the task."]).env("MAJLIS_API_KEY", "key-one, key-two,key-three"))
}

fn keys_asked(model: &Model) -> Vec<String> {
    model.requests().iter().map(|request| request.key().trim_start_matches("key-").to_owned()).collect()
}

fn limited(seconds: &str) -> Response {
    refuses(429, "rate_limit_exceeded", "Slow down").header("Retry-After", seconds)
}

#[test]
fn fifty_steps_end_normally_on_the_third_key_and_try_each_bad_one_once() {
    let answer = |request: &Request| match (request.key(), request.results().len()) {
        ("key-one", _) => refuses(401, "invalid_api_key", "Incorrect API key provided"),
        ("key-two", _) => refuses(429, "insufficient_quota", "You exceeded your current quota"),
        (_, step @ ..49) if !request.tools().is_empty() => calls([write(&format!("{step}.txt"), "x")]),
        _ => says("Done."),
    };
    let (desk, model) = (Desk::new(), Model::with_asides(move |request, _| answer(request), answer));
    let outcome = run_with_keys(&desk, &model);
    outcome.assert_ends(0, "answered");
    let times = |key| model.posts().iter().filter(|request| request.key() == key).count();
    assert_eq!((outcome.json()["steps"].as_u64(), times("key-one"), times("key-two")), (Some(50), 1, 1));
    assert_eq!(model.last().texts_of("user"), ["Do the task."]);
    let shown = desk.majlis(&["rooms", "show", &outcome.room()]).out;
    assert_eq!((shown.matches("## You").count(), shown.matches("Moved to the key").count()), (1, 2));
}

#[test]
fn after_the_first_content_no_other_key_is_tried() {
    let limit = json!({ "error": { "message": "Slow down", "code": "rate_limit_exceeded" } });
    for content in [
        json!({ "content": "The" }),
        json!({ "tool_calls": [{ "index": 0, "id": "a", "function": { "name": "bash" } }] }),
    ] {
        let model = Model::playing([chunks([delta(content), limit.clone()])]);
        let outcome = run_with_keys(&Desk::new(), &model);
        outcome.assert_ends(1, "model_error");
        assert_eq!((keys_asked(&model), &outcome.json()["operations"]), (vec!["one".to_owned()], &json!([])));
    }
}

#[tokio::test]
async fn f13_keys_cool_or_are_flagged_and_with_none_free_the_run_waits_as_asked() {
    let on_third = AtomicUsize::new(0);
    let model = Model::new(move |request, _| match request.key() {
        "key-one" => limited("60"),
        "key-two" => refuses(401, "invalid_api_key", "No"),
        _ => [says("First."), limited("1"), says("Second."), limited("45")][on_third.fetch_add(1, SeqCst)].clone(),
    });
    let desk = Desk::new();
    let app = desk.app(&model).await;
    app.add_key(model.url.clone(), "key-one,key-two,key-three".into()).await.unwrap();
    let mut events = app.subscribe();
    let room = app.start_room(desk.folder(), said("Go."), None).await.unwrap().id;
    assert_eq!(next_report(&mut events).await.answer, "First.");
    let overview = app.overview().await.unwrap();
    let states: Vec<_> = overview.accounts[0].keys.iter().map(|key| key.state.clone()).collect();
    assert!(matches!(states[..], [KeyState::Cooling { seconds: 500..=600, .. }, KeyState::Refused, KeyState::Working]));
    assert!(!json!(overview).to_string().contains("key-"));

    let waiting = |event: &Event| match event {
        Event::Activity { activity: Activity::Retrying { seconds, .. }, .. } => Some(*seconds),
        _ => None,
    };
    app.send(room.clone(), said("More.")).await.unwrap();
    assert_eq!(until(&mut events, waiting).await, 1);
    assert_eq!(next_report(&mut events).await.answer, "Second.");
    app.send(room.clone(), said("Once more.")).await.unwrap();
    assert!(until(&mut events, waiting).await > 20);
    app.stop(room).await.unwrap();
    assert_eq!(next_report(&mut events).await.reason, StopReason::Cancelled);
    assert_eq!(keys_asked(&model), ["one", "two", "three", "three", "three", "three"]);
}

#[tokio::test]
async fn the_only_key_gets_another_chance_when_the_user_asks_again() {
    let (desk, model) = (Desk::new(), Model::playing([refuses(402, "billing_error", "Top up")]));
    let (app, mut events, room) = desk.begin(&model, "Go.").await;
    assert_has(&next_report(&mut events).await.next.unwrap(), "top it up");
    app.send(room, said("Topped up.")).await.unwrap();
    assert_eq!(next_report(&mut events).await.reason, StopReason::Answered);
}

#[test]
fn a_busy_provider_is_retried_on_one_key_and_then_left_for_the_fallback() {
    let busy = Model::new(|_, _| refuses(503, "server_error", "Overloaded").header("Retry-After", "0"));
    let spare = Model::calling([bash("true")]);
    let desk = Desk::new().config(&format!(
        "{}{}",
        busy.toml("[models.main]"),
        role("[[models.fallbacks]]", &spare.url, "spare")
    ));
    Outcome::of(desk.command(&["key", "add", "--base-url", &busy.url]).env("MAJLIS_API_KEY", "key-one,key-two"));
    let outcome = desk.majlis(&["run", "Go."]);
    assert_eq!((outcome.code, outcome.err.matches("Moved to spare.").count()), (0, 1), "{outcome:?}");
    assert_eq!((keys_asked(&busy), keys_asked(&spare)), (vec!["one".to_owned(); 6], vec![String::new(); 2]));
}

#[test]
fn a_bad_request_or_a_policy_refusal_is_reported_at_once() {
    for code in ["invalid_request_error", "content_filter"] {
        let model = Model::new(move |_, _| refuses(400, code, "No"));
        run_with_keys(&Desk::new(), &model).assert_ends(1, "model_error");
        assert_eq!(keys_asked(&model), ["one"]);
    }
}

#[test]
fn f08_a_slow_reply_that_keeps_coming_is_left_alone() {
    let pieces =
        (0..12).map(|_| chunks([delta(json!({ "content": "a" }))]).pieces.concat()).chain(says("").pieces).collect();
    let model = Model::playing([Response { pieces, pause: std::time::Duration::from_millis(250), ..says("") }]);
    assert_eq!(Desk::new().config("[limits]\nsilence_seconds = 2").run(&model).json()["answer"], "a".repeat(12));
}

/// Works through `steps` steps in one format, each of them signed, and returns the history of each request.
fn histories(desk: &Desk, server: &Server, format: &str, args: &[&str]) -> Vec<Vec<Value>> {
    let before = server.seen().len();
    desk.majlis(&[&["run", "--json", "--api", format, "--base-url", &server.url, "--model", "m"], args].concat());
    let requests: Vec<_> =
        server.seen().split_off(before).into_iter().filter(|request| request.body["tools"].is_array()).collect();
    let split = |request: &Request| {
        let mut body = request.body.clone();
        let history =
            ["messages", "input", "contents"].into_iter().find_map(|name| body.as_object_mut()?.remove(name)).unwrap();
        [vec![body], history.as_array().unwrap().clone()].concat()
    };
    requests.iter().map(split).collect()
}

fn working_server(format: &'static str) -> Server {
    let count = AtomicUsize::new(0);
    Server::start(move |_| {
        let reply = recorded(format, "work");
        let text =
            String::from_utf8(reply.pieces.concat()).unwrap().replace("عرض", &count.fetch_add(1, SeqCst).to_string());
        Response { pieces: vec![text.into()], ..reply }
    })
}

#[test]
fn in_a_hundred_steps_each_request_begins_with_the_one_before() {
    for (format, _) in FORMATS {
        let requests = histories(
            &Desk::new(),
            &working_server(format),
            format,
            &["--max-steps", "100", "--context-window", "900000", "Go."],
        );
        assert_eq!(requests.len(), 100, "{format}");
        assert!(
            requests.windows(2).all(|pair| pair[1].len() > pair[0].len() && pair[1].starts_with(&pair[0])),
            "{format}"
        );
    }
}

#[test]
fn f14_signed_reasoning_goes_back_to_its_maker_alone() {
    let desk = Desk::new();
    let room = desk.run(&Model::playing([])).room();
    let servers = ["anthropic", "responses", "gemini", "chat"].map(|format| (format, working_server(format)));
    for round in 0..2 {
        for (format, server) in &servers {
            let sent = json!(histories(&desk, server, format, &["--room", &room, "--max-steps", "1", "Go on."])[0])
                .to_string();
            assert_eq!(sent.matches("SIGNED").count(), if *format == "chat" { 0 } else { round }, "{format}: {sent}");
        }
    }
}

#[test]
fn f14_reasoning_that_is_refused_is_left_out_and_a_cap_that_is_too_high_is_lowered() {
    let server = Server::start(|request| match request {
        _ if request.body["max_tokens"].as_u64() > Some(8192) => {
            refuses(400, "", "max_tokens: 32000 > 8192, which is the maximum allowed")
        }
        _ if request.raw.contains("SIGNED") => {
            refuses(400, "", "The thinking block is bound to a different conversation")
        }
        _ => recorded("anthropic", "work"),
    });
    let outcome = Desk::new().majlis(&[
        "run",
        "--json",
        "--api",
        "anthropic",
        "--base-url",
        &server.url,
        "--model",
        "m",
        "--max-steps",
        "2",
        "Go.",
    ]);
    outcome.assert_ends(3, "step_limit");
}

#[test]
fn a_limit_on_one_model_a_retired_fallback_and_a_smaller_window_do_not_end_the_run() {
    let model = Model::new(|request, _| match (request.body["model"].as_str().unwrap(), request.results().len()) {
        ("scripted", step @ ..6) => calls([bash(&format!("seq {step} 1500"))]),
        ("scripted", _) => limited("300"),
        ("retired", _) => refuses(404, "model_not_found", "Gone"),
        _ => says("Done."),
    });
    let fallbacks = ["retired", "small"].map(|name| role("[[models.fallbacks]]", &model.url, name)).concat();
    let desk = Desk::new().config(&format!("{}{fallbacks}context_window = 8000", model.toml("[models.main]")));
    desk.majlis(&["run", "--json", "Go."]).assert_ends(0, "answered");
    assert!(
        model
            .requests()
            .iter()
            .filter(|request| request.body["model"] == "small")
            .all(|request| request.raw.len() < 16_000)
    );
}

#[test]
fn f08_signs_of_life_extend_the_wait_but_not_for_ever() {
    let beats = |count, end: Response| {
        let pieces = std::iter::repeat_n(b": keep-alive\n\n".to_vec(), count).chain(end.pieces).collect::<Vec<_>>();
        let pieces = [chunks([delta(json!({ "content": "a" }))]).pieces, pieces].concat();
        Model::playing([Response { pieces, pause: std::time::Duration::from_millis(100), ..says("") }])
    };
    let desk = Desk::new().config("[limits]\nsilence_seconds = 1");
    desk.run(&beats(15, says("b"))).assert_ends(0, "answered");
    desk.run(&beats(600, says("b"))).assert_ends(1, "model_error");
}
