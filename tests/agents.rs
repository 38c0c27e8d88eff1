//! Agents' files.

use majlis_protocol::api::Api;
use majlis_protocol::{AgentProfile, Problem};

use crate::support::*;

fn listed(desk: &Desk, name: &str) -> Value {
    let agents = desk.majlis(&["agents", "list", "--json"]).json();
    agents.as_array().unwrap().iter().find(|agent| agent["name"] == name).cloned().unwrap_or_default()
}

#[test]
fn an_agent_has_its_own_model_tools_and_instructions_and_its_workers_get_no_more() {
    let file =
        "---\ndescription: Reads {rules}.\nmodel: small\ntools: [read_file, run_worker]\n---\nRead {name} slowly.";
    let model = Model::new(|request, _| match (request.speaker().as_str(), request.step()) {
        ("commander", 0) => calls([dispatch("clerk", "x")]),
        ("clerk", 0) => calls([worker("x"), ("run_worker", json!({ "agent": "writer", "task": "x" }))]),
        (_, 0) => calls([write("out.txt", "x")]),
        _ => says("Done."),
    });
    let desk = Desk::new().agent("clerk.md", file);
    desk.run(&model).assert_ends(0, "answered");
    assert_has(&model.last().texts_of("system")[0], "- clerk: Reads {rules}.");
    assert_has(&model.last_of("clerk").texts_of("system")[0], "Read {name} slowly.");
    for (speaker, name) in [("clerk", "small"), ("worker", "small"), ("writer", "scripted")] {
        let request = model.last_of(speaker);
        assert_eq!(request.tools(), ["read_file", "stop_job", "recall", "give_up", "run_worker"]);
        assert_eq!(request.body["model"], name);
    }
    assert!(!desk.has("out.txt"));
}

#[test]
fn a_file_as_people_save_it_loads() {
    let clean = "---\ndescription: \"محاضر: 会议\"\ntools: [read_file, bash]\n---\nOne.\nTwo.\n";
    let utf16: Vec<u8> = "\u{feff}".encode_utf16().chain(clean.encode_utf16()).flat_map(u16::to_le_bytes).collect();
    let wanted = listed(&Desk::new().agent("محرر.md", clean), "محرر")["profile"].clone();
    assert_eq!(wanted["tools"], json!(["read_file", "bash"]));
    for variant in [
        format!("\u{feff}{}", clean.replace('\n', "\r\n")).into_bytes(),
        utf16,
        clean.replace('"', "").into_bytes(),
        clean.replace("[read_file, bash]", "Read_File, bash").into_bytes(),
        clean.replace("[read_file, bash]", "\n  - read_file\n  - bash\ncolour: red").into_bytes(),
        format!("\n{}", clean.replace("description", "Description").replace("---", "--- ")).into_bytes(),
    ] {
        assert_eq!(listed(&Desk::new().agent("محرر.MD", &variant), "محرر")["profile"], wanted, "{variant:?}");
    }
}

#[test]
fn a_broken_file_is_listed_with_its_reason_and_is_never_used() {
    let big = format!("---\ndescription: x\n---\n{}", "x".repeat(300_000));
    for (name, text, reason) in [
        ("writer", "Just words.", "three dashes"),
        ("a", "", "three dashes"),
        ("a", "---\ndescription: x\n", "not closed"),
        ("a", "---\n---\nWords.", "no `description`"),
        ("a", "---\ndescription: x\ntools: [read_file\n---\n", "not valid YAML"),
        ("a", "---\ndescription: x\ntools: [read_files]\n---\n", "no tool \"read_files\""),
        ("a", "---\ndescription: x\ntools: {bash: false}\n---\n", "not a list"),
        ("a", &big, "over the limit"),
        ("User", "---\ndescription: x\n---\n", "its name is taken"),
    ] {
        let desk = Desk::new().agent(&format!("{name}.md"), text);
        assert_has(listed(&desk, name)["broken"].as_str().unwrap(), reason);
        assert_has(&desk.majlis(&["agents", "list"]).out, "broken");
        let [result] = desk.results([dispatch(name, "x")]);
        assert_has(&result, reason);
    }
}

#[test]
fn a_sentence_becomes_an_agent_that_can_be_spoken_to() {
    let draft = "Here it is:\n```markdown\n---\nname: writer\ndescription: Checks: leases\ntools: [read_file, telepathy]\n---\n\nFind the notice period.\n```";
    let model = Model::with_asides(|_, _| says("Three months."), move |_| says(draft));
    let desk = Desk::new().config(&model.toml("[models.main]"));
    let saved = desk.majlis(&["agents", "draft", "--json", "Checks leases"]).json()["profile"].clone();
    let wanted = json!({ "name": "writer-2", "description": "Checks: leases", "model": null, "tools": ["read_file"], "skills": [], "instructions": "Find the notice period." });
    assert_eq!(saved, wanted);
    assert_eq!(desk.majlis(&["run", "@writer-2 look"]).out.trim(), "Three months.");
    assert_eq!(model.speakers(), "writer-2");
}

#[tokio::test]
async fn saving_keeps_other_fields_and_never_overwrites_another_agent() {
    let desk = Desk::new().agent("clerk.md", "---\ndescription: x\ncolour: red\nskills: [filing]\n---\nFile.");
    let app = desk.app(&Model::playing([])).await;
    let clerk = app.agents().await.unwrap().agents.remove(1).profile.unwrap();
    let named = |name: &str| AgentProfile { name: name.into(), description: "a: b\n---\n# c".into(), ..clerk.clone() };
    for (name, replaces) in [("Writer", Some("clerk")), ("clerk", None)] {
        let refused = app.save_agent(named(name), replaces.map(Into::into)).await;
        assert_eq!(refused, Err(Problem::AgentExists { name: name.into() }));
    }
    assert!(matches!(app.save_agent(named("../up"), None).await, Err(Problem::BadAgentName { .. })));
    assert!(matches!(app.save_agent_text("clerk".into(), "x".into()).await, Err(Problem::BrokenAgent { .. })));
    let file = app.save_agent(named("archivist"), Some("clerk".into())).await.unwrap().agents.remove(1);
    assert_eq!((file.profile, file.text.contains("colour: red")), (Some(named("archivist")), true));
    assert!(listed(&desk, "clerk").is_null());
    app.save_agent(named("tutor"), Some("tutor".into())).await.unwrap();
    assert_eq!(listed(&desk, "tutor")["origin"], "edited");
    app.delete_agent("tutor".into()).await.unwrap();
    assert_eq!(listed(&desk, "tutor")["origin"], "bundled");
}
