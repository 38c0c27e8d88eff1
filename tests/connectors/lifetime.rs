use majlis_protocol::{ConnectorState, Terms};

use super::*;

#[test]
fn a_server_starts_and_the_vault_opens_only_when_a_tool_is_called() {
    let desk = Desk::new();
    desk.add_fixture("shop", &[]);
    let model = Model::calling(["custom_shop__echo", "custom_shop__fail"].map(bare));
    desk.run_with(&model, &ALLOWED).assert_ends(0, "answered");
    assert_eq!(model.last().results(), ["echo got {}", "Error: no such order"]);
    assert_eq!((desk.noted("starts").len(), desk.processes("python3")), (2, 0));

    let mut files = std::fs::read_dir(&desk.home).unwrap().map(|file| file.unwrap().path());
    let master_key = files.find(|path| path.extension().is_some_and(|ending| ending == "key"));
    std::fs::remove_file(master_key.unwrap()).unwrap();
    let model = Model::playing([]);
    desk.run_with(&model, &ALLOWED).assert_ends(0, "answered");
    assert_eq!((connector_tools(&model.last()).len(), desk.noted("starts").len()), (9, 2));
}

#[test]
fn one_with_no_cached_list_is_started_for_it_and_one_that_fails_is_passed_over() {
    let desk = Desk::new();
    desk.add_fixture("shop", &[]);
    let broken = desk.mcp(&["add", "broken", "--", "sh", "-c", "echo no such module >&2; exit 3"]);
    assert_has(broken.json()["state"]["problem"]["detail"].as_str().unwrap(), "code 3, after writing: no such module");
    std::fs::remove_dir_all(desk.home.join("cache")).unwrap();
    let model = Model::playing([]);
    desk.run(&model).assert_ends(0, "answered");
    assert_eq!(connector_tools(&model.last()).len(), 9);
}

#[test]
fn f44_a_greeting_and_a_flood_of_logs_do_no_harm() {
    for flags in [&["--noisy"][..], &["--noisy", "--new"]] {
        let desk = Desk::new();
        desk.add_fixture("shop", flags);
        assert_eq!(desk.mcp(&["call", "shop", "echo"]).json()["text"], "echo got {}");
        let log = desk.mcp(&["test", "shop"]).json()["log"].as_str().unwrap().to_owned();
        assert!(log.ends_with("ready at last") && log.len() < 10_000, "{log}");
    }
}

#[test]
fn an_old_server_that_exits_when_probed_works_and_is_not_probed_again() {
    let desk = Desk::new();
    desk.add_fixture("shop", &["--brittle"]);
    assert_eq!(desk.mcp(&["call", "shop", "echo"]).code, 0);
    assert_eq!(desk.noted("starts").len(), 3);
}

#[tokio::test]
async fn f45_one_process_serves_every_room_and_ends_with_its_children() {
    let desk = Desk::new().file("wrapper.sh", format!("sleep 600 &\npython3 {FIXTURE} \"$@\"\n"));
    let model =
        Model::new(
            |request, _| if request.results().is_empty() { calls([bare("custom_shop__echo")]) } else { says("Done.") },
        );
    let app = desk.app(&model).await;
    let alive = || [desk.processes("python3"), desk.processes("sleep")];
    let id = app.save_connector(desk.local_form("shop", "sh wrapper.sh".into()), None).await.unwrap().id;
    for _ in 0..20 {
        let (_, report) = attend(&app, &desk, [Choice::Decide(Decision::Always)]).await;
        app.delete_room(report.room).await.unwrap();
    }
    assert_eq!((desk.noted("calls").len(), desk.noted("starts").len(), alive()), (20, 1, [1, 1]));

    app.save_connector(desk.local_form("shop", "sh wrapper.sh --new".into()), Some(id)).await.unwrap();
    assert_eq!((desk.noted("starts").len(), alive()), (2, [1, 1]));
    app.shut_down().await;
    assert_eq!(alive(), [0, 0]);
}

#[tokio::test]
async fn an_open_window_ends_a_server_that_the_command_line_switches_off() {
    let desk = Desk::new();
    let app = desk.app(&Model::playing([])).await;
    let attending = app.clone();
    tokio::spawn(async move { attending.attend().await });
    desk.save_fixture(&app, "shop").await;
    desk.mcp(&["disable", "shop"]);
    eventually("it has ended", async || desk.processes("python3") == 0).await;
}

#[test]
fn a_call_that_the_server_dies_in_is_uncertain_and_the_next_starts_it_again() {
    let desk = Desk::new();
    desk.add_fixture("shop", &[]);
    let model = Model::calling(["custom_shop__die", "custom_shop__echo"].map(bare));
    assert_eq!(states(&desk.run_with(&model, &ALLOWED).json()), "uncertain done");
    assert_has(&model.last().results()[0], "code 7, after writing: out of memory");
    assert_eq!(desk.noted("calls"), ["die", "echo"]);
}

#[test]
fn a_lost_stream_is_uncertain_and_a_server_that_is_gone_has_simply_failed() {
    for flags in &KINDS[2..] {
        let desk = Desk::new();
        let _server = desk.add_fixture("shop", flags);
        let model = Model::calling(["custom_shop__die", "custom_shop__echo"].map(bare));
        assert_eq!(states(&desk.run_with(&model, &ALLOWED).json()), "uncertain failed", "{:?}", model.last().results());
        assert_eq!(desk.noted("calls"), ["die"]);
    }
}

#[tokio::test]
async fn a_death_between_calls_is_reported() {
    let desk = Desk::new();
    let app = desk.app(&Model::playing([])).await;
    assert_eq!(desk.save_fixture(&app, "shop").await.state, ConnectorState::Running);
    let mut events = app.subscribe();
    signal_id(desk.noted("starts")[0].parse().unwrap(), "KILL");
    until(&mut events, |event| matches!(event, Event::Connectors).then_some(())).await;
    assert!(matches!(app.connectors().await.unwrap()[0].state, ConnectorState::Failed { .. }));
}

#[tokio::test]
async fn stop_tells_the_server_and_leaves_the_call_uncertain() {
    let desk = Desk::new();
    let app = desk.app(&Model::calling([bare("custom_shop__hang")])).await;
    desk.save_fixture(&app, "shop").await;
    let mut events = app.subscribe();
    let terms = Some(Terms { allow: vec![majlis_protocol::Category::Connectors], ..Terms::default() });
    let room = app.start_room(desk.folder(), majlis_protocol::Said { terms, ..said("Go.") }, None).await.unwrap().id;
    eventually("it is called", async || desk.has("calls")).await;
    app.stop(room).await.unwrap();
    assert_eq!(states(&json!(next_report(&mut events).await)), "uncertain");
    eventually("it is told", async || desk.noted("notices").contains(&"notifications/cancelled".into())).await;
    assert_eq!(desk.noted("calls"), ["hang"]);
}

#[test]
fn progress_is_shown_and_puts_off_the_time_limit() {
    let desk = Desk::new().config("[limits]\ncommand_seconds = 2");
    desk.add_fixture("shop", &["--new"]);
    let model = Model::calling([("custom_shop__count", json!({ "pause": 0.5 })), bare("custom_shop__hang")]);
    let outcome = desk.majlis(&[&["run", "--base-url", &model.url, "--model", "scripted"], &ALLOWED[..]].concat());
    assert_has(&outcome.err, "  Counting (6 of 6)\n  Used count of shop\n");
    assert_eq!(states(&desk.report()), "done uncertain");
    assert_has(&model.last().last_result(), "did not answer within 2 s");
}
