use std::process::{Command, Stdio};

use majlis_protocol::api::Api;
use majlis_protocol::{Category, Decision, StopReason};

use crate::consent::decide;
use crate::support::*;

const GUEST: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/fixtures/guest.py");
const OPENCODE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../node_modules/.bin/opencode");
const KEY: &str = "stand-in-key-0123456789";

fn with_guest() -> Desk {
    let desk = Desk::new().skill("stamp", &skill_text("Stamps a file"), "echo \"stamped $1\" | tee stamp.txt");
    desk.outside("user/.agents/skills/private/SKILL.md", &skill_text("The commander's own"));
    let log = desk.outside("prompts.jsonl", "");
    let invited = desk.succeeds(&[
        "agents",
        "invite",
        "Coder",
        "--env",
        &format!("GUEST_KEY={KEY}"),
        "--",
        "python3",
        GUEST,
        &log,
    ]);
    assert_has(&invited.err, "outside the sandbox");
    desk
}

fn prompts(desk: &Desk) -> Vec<Value> {
    let log = std::fs::read_to_string(desk.root.path().join("prompts.jsonl")).unwrap();
    log.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn tools_run(report: &Value) -> String {
    let operation = |operation: &Value| format!("{} {}", operation["tool"], operation["state"]).replace('"', "");
    report["operations"].as_array().unwrap().iter().map(operation).collect::<Vec<_>>().join(", ")
}

#[test]
fn opencode_is_dispatched_and_calls_a_skill_through_the_bridge_whose_credential_then_fails() {
    let desk = with_guest();
    let its_model = Model::new(|request, _| match request.results().len() {
        0 => calls([("majlis_list_skills", json!({}))]),
        1 => calls([("majlis_run_skill", run_script("stamp", "go.sh", &["by OpenCode"]).1)]),
        2 => calls([("bash", json!({ "command": "echo own > own.txt", "description": "Write" }))]),
        _ => says(&format!("It said: {}", request.results()[1])),
    });
    let models = json!({ "scripted": { "limit": { "context": 200_000, "output": 8000 } } });
    let provider =
        json!({ "npm": "@ai-sdk/openai-compatible", "options": { "baseURL": its_model.url }, "models": models });
    let config = json!({ "provider": { "local": provider }, "model": "local/scripted", "autoupdate": false, "share": "disabled" });
    let config = format!("OPENCODE_CONFIG_CONTENT={config}");
    let offline =
        ["OPENCODE_DISABLE_MODELS_FETCH=1", "OPENCODE_DISABLE_DEFAULT_PLUGINS=1", "npm_config_offline=true", &config];
    // What Majlis says to it is copied aside, for the credential.
    let heard = desk.outside("heard.jsonl", "");
    let command = ["--", "sh", "-c", "tee \"$1\" | \"$0\" acp", OPENCODE, &heard];
    desk.succeeds(
        &[&["agents", "invite", "OpenCode"][..], &offline.map(|variable| ["--env", variable]).concat(), &command]
            .concat(),
    );

    let model = Model::calling([dispatch("opencode", "Stamp it.")]);
    let outcome = desk.run(&model);
    outcome.assert_ends(0, "answered");
    assert_has(&model.last().last_result(), "It said: stamped by OpenCode");
    assert_eq!(
        tools_run(&outcome.json()),
        "start_guest done, list_skills done, run_skill done, guest_step done, dispatch_to done"
    );
    assert_has(&its_model.last().results()[0], "- stamp: Stamps a file");
    assert!(!its_model.last().results()[0].contains("private"));
    desk.succeeds(&["undo", "--yes"]);
    assert_eq!(
        (outcome.json()["files_changed"].as_u64(), desk.has("own.txt"), desk.has("stamp.txt")),
        (Some(2), false, false)
    );

    let heard = std::fs::read_to_string(heard).unwrap();
    let opening: Value =
        serde_json::from_str(heard.lines().find(|line| line.contains("session/new")).unwrap()).unwrap();
    let bridge = &opening["params"]["mcpServers"][0];
    let variables = bridge["env"]
        .as_array()
        .unwrap()
        .iter()
        .map(|pair| ["name", "value"].map(|key| pair[key].as_str().unwrap()).into());
    let mut relay = Command::new(bridge["command"].as_str().unwrap());
    relay
        .arg(bridge["args"][0].as_str().unwrap())
        .envs::<_, &str, &str>(variables)
        .stdin(Stdio::null())
        .stderr(Stdio::piped());
    let after = Outcome::of(&mut relay);
    assert_eq!((after.code, after.err.contains("credential was refused")), (1, true));

    let stale = json!({ bridge["env"][1]["name"].as_str().unwrap(): bridge["env"][1]["value"] });
    let script = json!([["call", "list_skills", {}, stale], ["call", "use_skill", { "name": "stamp" }]]);
    let answer = desk.run_with(&model, &["--agent", "coder", &script.to_string()]);
    assert_eq!(tools_run(&answer.json()), "start_guest done, use_skill done");
    assert_has(&answer.out, "refused");
}

#[tokio::test]
async fn a_guest_asks_through_the_one_dialog_and_its_changes_can_be_undone() {
    let desk = with_guest().file("notes.txt", "mine");
    let script = json!([["write", "notes.txt", "theirs"], ["write", "more.txt", "no"], ["say", "Finished."]]);
    let (asked, report) =
        decide(&desk, &Model::playing([]), &format!("@Coder\n{script}"), &[Decision::ThisRun, Decision::Deny]).await;
    let asked: Vec<_> = asked.iter().map(|asked| (asked.category, asked.subject.as_str(), asked.can_last)).collect();
    assert_eq!(asked, ["Write notes.txt", "Write more.txt"].map(|subject| (Category::GuestStep, subject, false)));
    assert_eq!((report.answer.as_str(), states(&json!(report)).as_str()), ("Finished.", "done done denied"));
    assert_eq!((desk.text("notes.txt").as_str(), desk.has("more.txt")), ("theirs", false));
    desk.succeeds(&["undo", "--yes"]);
    assert_eq!(desk.text("notes.txt"), "mine");
}

#[test]
fn the_bridge_serves_skills_connectors_and_the_library_and_no_other_tool() {
    let desk = with_guest();
    let paper = desk.outside("papers/lease.txt", "The notice period is ninety days.");
    desk.succeeds(&["library", "meaning", "off"]);
    desk.succeeds(&["library", "add", &paper]);
    let server = OPENCODE.replace("opencode", "mcp-server-everything");
    desk.succeeds(&["mcp", "add", "all", "--", node().to_str().unwrap(), &server, "stdio"]);
    let script = json!([
        ["tools"],
        ["call", "search_library", { "query": "notice" }],
        ["call", "use_skill", { "name": "private" }],
        ["call", "bash", { "command": "touch ran" }],
        ["call", "run_worker", { "task": "Go." }],
        ["call", "custom_all__echo", { "message": "marco" }],
    ]);
    let run = |allow: &[&str]| {
        desk.run_with(&Model::playing([]), &[allow, &["--agent", "coder", &script.to_string()]].concat())
    };
    let (denied, allowed) = (run(&[]), run(&["--allow", "connectors"]));
    let steps = "start_guest done, search_library done, use_skill failed, custom_all__echo";
    assert_eq!(
        [&denied, &allowed].map(|run| tools_run(&run.json())),
        [format!("{steps} denied"), format!("{steps} done")]
    );
    for part in [
        "recall use_skill run_skill search_library list_skills custom_all__echo",
        "ninety days",
        "There is no tool bash",
        "Echo: marco",
    ] {
        assert_has(&allowed.out, part);
    }
    assert!(!desk.has("ran"));
}

#[tokio::test]
async fn a_guest_hears_what_is_said_meanwhile_and_is_told_its_earlier_turns() {
    let (desk, model) = (with_guest(), Model::playing([]));
    let app = desk.app(&model).await;
    let mut events = app.subscribe();
    let to_guest = |script: Value| said(&format!("@Coder\n{script}"));
    let room =
        app.start_room(desk.folder(), to_guest(json!([["wait_for", "go"], ["say", "First."]])), None).await.unwrap().id;
    eventually("it waits", async || desk.has("waiting")).await;
    app.send(room.clone(), to_guest(json!([["say", "Second."]]))).await.unwrap();
    let desk = desk.file("go", "");
    assert_eq!(next_report(&mut events).await.answer, "Second.");
    app.send(room, to_guest(json!([["say", "Third."]]))).await.unwrap();
    assert_eq!(next_report(&mut events).await.reason, StopReason::Answered);
    let prompts = prompts(&desk);
    assert_has(prompts[2]["prompt"].as_str().unwrap(), "[You said: First.]");
    assert_ne!(prompts[0]["bridge"]["env"], prompts[2]["bridge"]["env"]);
}

#[test]
fn stop_and_a_kill_end_a_guest_and_leave_its_step_uncertain() {
    for name in ["INT", "KILL"] {
        let (desk, model) = (with_guest(), Model::playing([]));
        let mut child = desk.run_command(&model, &["--agent", "coder", r#"[["hang", "begun"]]"#]).spawn().unwrap();
        let mut lines =
            std::io::BufRead::lines(std::io::BufReader::new(child.stdout.as_mut().unwrap())).map(Result::unwrap);
        lines.by_ref().filter(|line| line.contains(r#""kind":"started""#)).nth(1).unwrap();
        desk.wait_for("begun");
        signal(&child, name);
        Outcome::of_child(child);
        wait_until("it has ended", || desk.processes("sleep") + desk.processes("python3") == 0);
        assert_eq!(tools_run(&desk.report()), "start_guest done, guest_step uncertain");
        desk.succeeds(&["undo", "--yes"]);
        assert!(!desk.has("begun"));
    }
}

#[test]
fn a_guest_that_fails_or_may_not_take_part_says_why_and_its_key_stays_secret() {
    let desk = with_guest();
    let invite = |name, command: &[&str]| desk.fails(&[&["agents", "invite", name, "--"], command].concat());
    assert_has(&invite("other", &["no-such-agent"]), "The program no-such-agent was not found");
    assert_has(&invite("other", &["sh", "-c", "echo unknown option >&2; exit 2"]), "it printed: unknown option");
    assert_has(&invite("Tutor", &["true"]), "an agent named Tutor already");

    let model = Model::calling([dispatch("coder", r#"[["crash"]]"#)]);
    let outcome = desk.run(&model);
    assert_has(&model.last().last_result(), "it ended with exit code 1; it printed: no model for the key [key]");
    let stored = Command::new("grep").args(["-r", KEY]).arg(&desk.home).output().unwrap();
    assert!(stored.stdout.is_empty() && !outcome.out.contains(KEY));

    let through_reader = Model::new(|request, _| match (request.speaker().as_str(), request.step()) {
        ("researcher", 0) => calls([("run_worker", json!({ "agent": "coder", "task": "[[]]" }))]),
        _ => says("Done."),
    });
    desk.run_with(&through_reader, &["--agent", "researcher", "Go."]);
    assert_has(&through_reader.last().last_result(), "the agent that gave it work does not");
    let expect = format!("a.txt={}", desk.outside("reference.txt", ""));
    assert_has(
        &desk.run_with(&model, &["--agent", "coder", "--expect", &expect, "Go."]).out,
        "could read the reference",
    );
    assert_eq!(prompts(&desk).len(), 1);
    desk.succeeds(&["agents", "delete", "coder"]);
    assert_has(&desk.fails(&["agents", "show", "coder"]), "no agent named coder");
}

#[test]
fn a_guest_s_like_steps_are_no_loop_an_unfinished_one_is_not_done_and_a_streamed_key_is_blanked() {
    let outcome =
        with_guest().run_with(&Model::playing([]), &["--agent", "coder", r#"[["edit_often"], ["spell_key"]]"#]);
    outcome.assert_ends(0, "answered");
    assert_eq!(
        (states(&outcome.json()), &outcome.json()["answer"]),
        ("done ".repeat(8) + "uncertain", &json!("[key] is it."))
    );
}
