use std::collections::HashSet;

use majlis_protocol::api::Api;

use super::*;

const NOTE: &str = "---\ndescription: Files things.\n---\nBe brief.\n\nSign as Ana.\n";

#[tokio::test]
async fn f58_both_chats_and_both_versions_of_a_note_survive_and_what_is_replaced_is_named_and_kept() {
    let ([one, two], model) = (computers(), Model::playing([]));
    let apps = [one.app(&model).await, two.app(&model).await];
    apps[0].save_memory(None, "The year ends in March.".into()).await.unwrap();
    one.authors("agents/clerk.md", NOTE);
    in_turn([&one, &two]);
    let note = apps[1].memories(String::new()).await.unwrap().remove(0).memory.id;
    for (desk, app, word) in [(&one, &apps[0], "April"), (&two, &apps[1], "June")] {
        desk.chat(&format!("Plan {word}."));
        app.save_memory(Some(note.clone()), format!("The year ends in {word}.")).await.unwrap();
        desk.authors("agents/clerk.md", &NOTE.replace("brief", word));
    }
    one.sync();
    let asked = two.succeeds(&["sync", "--ask"]);
    assert_has(&asked.err, "file \"agents/clerk.md\": changed on two computers");
    assert_eq!((two.room_count(), files_in(two.home.join("agents")).len()), (1, 1));

    in_turn([&two, &one]);
    for desk in [&one, &two] {
        let (notes, agents) = (desk.succeeds(&["memory", "list"]).out, all_of(desk.home.join("agents")));
        assert!(["April", "June"].iter().all(|word| notes.contains(word) && agents.contains(word)), "{notes}{agents}");
        assert_eq!(desk.room_count(), 2);
        assert_has(&desk.succeeds(&["agents", "list"]).out, "clerk-conflict-");
    }
    assert_eq!(two.sync_status()["conflicts"].as_array().unwrap().len(), 2);
    assert_has(&all_of(one.home.join("replaced")), "Be April.");
    assert_eq!([&one, &two].map(|desk| desk.sync()["sent"].clone()), [0, 0]);
}

#[test]
fn f58_a_deleted_room_is_named_first_and_kept_and_one_that_went_on_elsewhere_comes_back() {
    let [one, two] = computers();
    let (idle, busy) = (one.chat("The idle room."), one.chat("The busy room."));
    in_turn([&one, &two]);
    two.run_with(&Model::playing([]), &["--room", &busy, "Still needed."]);
    [idle, busy.clone()].iter().for_each(|room| drop(one.succeeds(&["rooms", "delete", room])));
    one.sync();
    assert_has(&two.succeeds(&["sync"]).err, "deleted, as on another computer");
    one.sync();
    assert_eq!([&one, &two].map(Desk::room_count), [1, 1]);
    let shown = one.succeeds(&["rooms", "show", &busy]).out;
    assert!(shown.contains("The busy room.") && shown.contains("Still needed."), "{shown}");
    assert_has(&all_of(two.home.join("replaced")), "The idle room.");
}

#[test]
fn edits_to_different_lines_and_fields_merge_and_what_belongs_to_one_computer_stays_there() {
    let [one, two] = computers();
    one.authors("agents/clerk.md", NOTE);
    in_turn([&one, &two]);
    one.authors("agents/clerk.md", &NOTE.replace("brief", "thorough"));
    two.authors("agents/clerk.md", &NOTE.replace("Ana", "Omar"));
    let own = "[web]\nallowed = true\n[[grants]]\npath = \"/srv\"\nwritable = true\n[models.main]\nbase_url = \"local\"\nname = \"a.gguf\"";
    one.authors("config.toml", &format!("[appearance]\ntheme = \"dark\"\n{own}\n"));
    two.authors("config.toml", "[appearance]\nlanguage = \"ar\"\n");
    in_turn([&one, &two, &one]);
    for desk in [&one, &two] {
        assert_eq!(
            all_of(desk.home.join("agents")),
            format!("clerk.md\n{}\n", NOTE.replace("brief", "thorough").replace("Ana", "Omar"))
        );
        let settings = fs::read_to_string(desk.home.join("config.toml")).unwrap();
        assert!(settings.contains("\"dark\"") && settings.contains("\"ar\""), "{settings}");
        assert_eq!(["allowed", "/srv", "gguf"].map(|word| settings.contains(word)), [desk.home == one.home; 3]);
    }
}

#[test]
fn a_room_that_two_computers_went_on_with_gives_a_valid_request_and_has_one_last_run() {
    let [one, two] = computers();
    let one = one.file("a.txt", "Sound.");
    let room = one.chat("Begin.");
    in_turn([&one, &two]);
    // As some servers do, it gives every call the same id.
    let same_id = |name: &str, arguments: Value| {
        let call =
            json!({ "index": 0, "id": "call_0", "function": { "name": name, "arguments": arguments.to_string() } });
        chunks([delta(json!({ "tool_calls": [call] })), finish("tool_calls")])
    };
    let work = |desk: &Desk, text| {
        let model = Model::playing([same_id("run_worker", json!({ "task": text })), says("Found."), says("Done.")]);
        desk.run_with(&model, &["--room", &room, text]).assert_ends(0, "answered");
    };
    work(&one, "From one.");
    let stopped = one.run_with(&Model::calling([read("a.txt")]), &["--room", &room, "--max-steps", "1", "Read."]);
    stopped.assert_ends(3, "step_limit");
    work(&two, "From two.");
    in_turn([&one, &two, &one]);
    let [ours, theirs] = [&one, &two].map(|desk| desk.succeeds(&["rooms", "show", &room, "--json"]).out);
    assert_eq!((&ours, ours.contains("interrupted")), (&theirs, false));
    let tasks = two.succeeds(&["rooms", "tasks", &room, "--json"]).json();
    assert_ne!(tasks["tasks"][0]["id"], tasks["tasks"][1]["id"]);
    assert_has(&two.resume(&Model::playing([]), &[stopped.json()["run"].as_str().unwrap()]).err, "cannot be resumed");

    let model = Model::playing([says("All is here.")]);
    two.run_with(&model, &["--room", &room, "Sum up."]).assert_ends(0, "answered");
    let request = model.last();
    let said: Vec<_> = request.texts_of("user").iter().map(|text| text.lines().next().unwrap().to_owned()).collect();
    assert_eq!(said, ["Begin.", "From one.", "Read.", "From two.", "Sum up."]);
    let ids: HashSet<_> = request.messages().iter().filter_map(|message| message["tool_call_id"].as_str()).collect();
    assert_eq!((ids.len(), request.results().iter().filter(|text| text.contains("Found.")).count()), (3, 2));
}

#[test]
fn what_was_allowed_for_a_run_is_not_allowed_when_another_computer_resumes_it() {
    let [one, two] = computers();
    let online = |command| calls([("bash", json!({ "command": command, "network": true }))]);
    let first = Model::playing([online("touch first")]);
    one.run_with(&first, &["--allow", "network", "--max-steps", "1", "Go."]).assert_ends(3, "step_limit");
    in_turn([&one, &two]);
    let model = Model::playing([online("touch second"), says("Done.")]);
    two.resume(&model, &["--max-steps", "9"]);
    assert_eq!((model.requests().is_empty(), one.has("first"), one.has("second")), (false, true, false));
}

#[test]
fn a_running_room_is_left_to_its_owner_and_catches_up_afterwards() {
    let [one, two] = computers();
    let room = one.chat("Begin.");
    in_turn([&one, &two]);
    two.run_with(&Model::playing([]), &["--room", &room, "From two."]);
    let model = Model::calling([bash("touch began; until test -e go; do sleep 0.05; done")]);
    let running = one.run_command(&model, &["--room", &room, "From one."]).spawn().unwrap();
    one.wait_for("began");
    two.sync();
    let waiting = one.sync()["waiting"].clone();
    fs::write(one.work.join("go"), "").unwrap();
    Outcome::of_child(running).assert_ends(0, "answered");
    assert_eq!([waiting, one.sync()["waiting"].clone(), two.sync()["waiting"].clone()], [1, 0, 0]);
    let [ours, theirs] = [&one, &two].map(|desk| desk.succeeds(&["rooms", "show", &room, "--json"]).out);
    assert!(ours == theirs && ours.contains("From one.") && ours.contains("From two."));
}

#[test]
fn a_run_that_both_resumed_and_summed_up_hides_nothing_of_the_other() {
    let [one, two] = computers();
    let one = (0..14).fold(one, |desk, n| desk.file(&format!("{n}.txt"), "supplier invoice total\n".repeat(120)));
    let room = one.run_with(&Model::calling([read("0.txt")]), &["--max-steps", "1", "Begin."]).room();
    in_turn([&one, &two]);
    one.resume(&Model::playing([says("The first way.")]), &["--max-steps", "50"]).assert_ends(0, "answered");
    let script = |request: &Request, n| {
        if n < 14 { calls([read(&format!("{n}.txt"))]) } else { says("The second way.") }
            .with_usage(request.raw.len() / 4)
    };
    let long = Model::with_asides(script, |_| says("Notes."));
    two.resume(&long, &["--max-steps", "50", "--context-window", "10000"]).assert_ends(0, "answered");
    assert!(!long.summaries().is_empty());
    in_turn([&one, &two, &one]);
    assert_eq!((one.report(), &one.report()["answer"]), (two.report(), &json!("The second way.")));

    let model = Model::playing([says("Both.")]);
    two.run_with(&model, &["--room", &room, "--context-window", "200000", "Compare."]).assert_ends(0, "answered");
    let answers = model.last().texts_of("assistant").concat();
    assert_eq!(answers, "The first way.The second way.");
}
