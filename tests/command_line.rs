use std::io::Write;
use std::process::Stdio;

use crate::support::*;

#[test]
fn a_task_reads_as_text_and_a_line_for_each_step() {
    let desk = Desk::new().file("offer.txt", "Price: 100\n");
    let model = Model::playing([
        calls([read("offer.txt"), read("ofer.txt"), ("grep_files", json!({ "pattern": "price" }))]),
        calls([edit("offer.txt", "100", "90"), bash("exit 2")]),
        says("The price is now 90.\u{1b}[2J"),
    ]);
    let outcome = desk.majlis(&["run", "--base-url", &model.url, "--model", "scripted", "Lower the price."]);
    assert_eq!((outcome.code, outcome.out.as_str()), (0, "The price is now 90.[2J\n"));
    insta::assert_snapshot!(outcome.err.replace(&desk.only_room(), "ROOM").replace(desk.report()["run"].as_str().unwrap(), "RUN"), @r#"
      Read offer.txt
      Could not read ofer.txt: ofer.txt does not exist. Did you mean: offer.txt?
      Searched for price: 1 found in 1 file
      Edited offer.txt (+1 -1)
      Ran exit 2 (exit code 2)
    Answered after 3 steps. Changed offer.txt. Not checked.
    To go on: majlis run --room ROOM "…"
    To undo:  majlis undo RUN
    "#);
}

#[test]
fn json_is_one_event_a_line_and_ends_in_the_report() {
    let model = Model::playing([calls([write("a.md", "one\n")]).with_usage(100), says("Written.").with_usage(150)]);
    let outcome = Desk::new().run(&model);
    assert!(outcome.out.lines().all(|line| serde_json::from_str::<Value>(line).unwrap()["type"].is_string()));
    let report = outcome.json();
    let expected = json!({
        "type": "run_report", "run": report["run"], "room": report["room"], "reason": "answered", "answer": "Written.",
        "operations": [{ "member": "commander", "call": report["operations"][0]["call"], "tool": "write_file", "subject": "a.md", "state": "done" }],
        "outputs": [{ "path": "a.md", "created": true, "deleted": false, "added": 1, "removed": 0 }], "files_changed": 1,
        "checks": [], "denied": [], "terms": { "max_steps": 1000, "budget_tokens": null, "checks": [], "allow": [] }, "steps": 2,
        "usage": { "input": 250, "output": 40, "cache_read": 0, "cache_write": 0, "cost": null }, "problem": null, "next": null,
    });
    assert_eq!(report, expected);
}

#[test]
fn the_first_request_is_what_the_snapshot_shows() {
    let desk = Desk::new().config("[web]\nallowed = true\nsearch = { service = 'brave' }");
    let model = Model::playing([]);
    desk.run(&model);
    let request = model.last();
    assert!(request.raw.len() < 10 * 1024, "{}", request.raw.len());
    let text = serde_json::to_string_pretty(&request.body).unwrap().replace(&desk.folder(), "WORKSPACE");
    let (before, after) = text.split_once("began on ").unwrap();
    insta::assert_snapshot!(format!("{before}began on DATE.{}", after.split_once('.').unwrap().1));
}

#[test]
fn each_request_begins_with_the_one_before_across_runs() {
    let desk = Desk::new().file("a.txt", "text");
    let model = Model::playing([calls([read("a.txt"), bash("echo hi")]), says("First."), calls([write("b.txt", "b")])]);
    let room = desk.run(&model).room();
    desk.run_with(&model, &["--room", &room, "Again."]).assert_ends(0, "answered");
    let requests = model.requests();
    assert_eq!(requests.len(), 4);
    assert!(requests.windows(2).all(|pair| pair[1].raw.starts_with(pair[0].raw.strip_suffix("]}").unwrap())));
}

#[test]
fn bad_calls_go_back_to_the_model_with_the_cure() {
    let results = Desk::new().results([
        ("open_file", json!({})),
        ("read_file", json!("{\"path\": oops}")),
        ("read_file", json!({ "file": "a.txt" })),
        ("edit_file", json!({ "path": "a.txt", "old": 3, "new": "4" })),
        ("bash", json!("[1]")),
    ]);
    insta::assert_snapshot!(results.join("\n"));
}

#[test]
fn a_missing_model_folder_or_room_gets_one_sentence_and_leaves_nothing_behind() {
    let (desk, model) = (Desk::new(), Model::playing([]));
    let user = desk.root.path().join("user").display().to_string();
    for (outcome, cure) in [
        (desk.majlis(&["run", "Hello"]), "pass --base-url and --model"),
        (desk.run_with(&model, &["--workspace", "nowhere", "Hello"]), "The folder nowhere does not exist"),
        (desk.run_with(&model, &["--workspace", &user, "Hello"]), "lies in, Majlis's own data"),
        (desk.run_with(&model, &["--room", "../x", "Hello"]), "There is no room ../x"),
        (desk.run_with(&model, &["--attach", "none.pdf", "Hello"]), "Could not use none.pdf"),
        (desk.run_with(&model, &[" "]), "The message is empty"),
        (desk.majlis(&["run", "--base-url", "localhost:1", "--model", "m", "Hello"]), "is not a web address"),
    ] {
        assert_eq!((outcome.code, outcome.err.lines().count()), (1, 1), "{outcome:?}");
        assert_has(&outcome.err, cure);
    }
    assert_eq!(desk.majlis(&["run"]).code, 2);
    assert_eq!(desk.majlis(&["rooms", "list", "--json"]).json(), json!([]));
}

#[test]
fn the_task_can_come_from_standard_input() {
    let (desk, model) = (Desk::new(), Model::playing([]));
    let mut child = desk.run_command(&model, &["-"]).stdin(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all("لخّص العروض".as_bytes()).unwrap();
    Outcome::of_child(child).assert_ends(0, "answered");
    assert_eq!(model.last().texts_of("user"), ["لخّص العروض"]);
}

#[test]
fn a_title_that_never_comes_does_not_hold_up_the_exit() {
    let model = Model::with_asides(|_, _| says("Hello."), |_| chunks([]).then_hang());
    Desk::new().run(&model).assert_ends(0, "answered");
}
