//! Who gets the user's message: hand-offs, hand-backs and @.

use majlis_protocol::api::Api;
use majlis_protocol::{Body, TaskState};

use crate::support::*;

/// The commander makes these calls first. The tutor repeats what follows "say " in the last message.
fn school(first: Vec<Call>) -> Model {
    Model::new(move |request, _| match (request.speaker().as_str(), request.step()) {
        ("commander", 0) => calls(first.clone()),
        ("commander", _) => says("Commander here."),
        (name, _) => match request.last_text().strip_prefix("say ") {
            Some(words) => chunks(words.chars().map(|c| delta(json!({ "content": c }))).chain([finish("stop")])),
            None => says(&format!("{name} here.")),
        },
    })
}

/// Each message is sent by a new process.
fn tell(desk: &Desk, model: &Model, text: &str) -> String {
    let outcome = desk.run_with(model, &["--room", &desk.only_room(), text]);
    outcome.assert_ends(0, "answered");
    outcome.json()["answer"].as_str().unwrap().to_owned()
}

fn floor(desk: &Desk) -> Value {
    desk.majlis(&["rooms", "tasks", "--json", &desk.only_room()]).json()["floor"].clone()
}

#[test]
fn an_agent_keeps_the_floor_across_restarts_until_it_hands_back() {
    let (desk, model) = (Desk::new(), school(vec![hand_off("tutor")]));
    assert_eq!(desk.run_with(&model, &["Teach me VAT."]).json()["answer"], "tutor here.");
    assert_has(&model.last().last_text(), "<message from=\"user\">\nTeach me VAT.");
    desk.resume(&model, &[]).assert_ends(0, "answered");
    assert_eq!((tell(&desk, &model, "Go on."), floor(&desk)), ("tutor here.".into(), json!({ "agent": "tutor" })));
    let args = [
        "run",
        "--base-url",
        &model.url,
        "--model",
        "scripted",
        "--room",
        &desk.only_room(),
        "say Bye.\n\n<handback />\n",
    ];
    assert_eq!(desk.majlis(&args).out.trim(), "Bye.");
    assert_eq!((model.speakers().as_str(), floor(&desk)), ("commander tutor tutor tutor", json!("commander")));
    assert_eq!(tell(&desk, &model, "Thanks."), "Commander here.");
    let heard = model.last().texts_of("user");
    assert_has(&heard[2], "The user wrote to tutor:\n<message from=\"user\">\nGo on.");
    assert_has(&heard[5], "<message from=\"tutor\">\nBye.\n</message>");
}

#[test]
fn only_a_real_handback_at_the_end_returns_the_floor() {
    let (desk, model) = (Desk::new(), school(vec![hand_off("tutor")]));
    desk.run(&model);
    for words in [
        "Type `<handback />`",
        "Half code: `<handback />",
        "```\n<handback />\n```",
        "```xml\n<handback />",
        "Code:\n\n    <handback />",
        "> He wrote <handback />",
        "> <handback />",
        "He wrote \"<handback />",
        "他写道：“<handback />",
        "<pre>\n<handback />",
        "Escaped \\<handback />",
        "Bye <handback",
        "Bye <handback /",
        "<handback /> is how I would leave.",
    ] {
        assert_eq!(
            (tell(&desk, &model, &format!("say {words}")).as_str(), &floor(&desk)["agent"]),
            (words, &json!("tutor"))
        );
    }
    for words in ["Bye. <handback/>", "Bye.\n<HandBack  />  \n", "- Bye.\n<handback />", "```\nBye.\n```\n<handback />"]
    {
        let (desk, model) = (Desk::new(), school(vec![hand_off("tutor")]));
        desk.run(&model);
        assert!(!tell(&desk, &model, &format!("say {words}")).contains('<'));
        assert_eq!(floor(&desk), "commander", "{words}");
    }
}

#[test]
fn the_commander_picks_up_what_is_unfinished_when_the_floor_returns() {
    let then = ("hand_off_to", json!({ "agent": "tutor", "then": "Write the memo." }));
    for (first, last_words, unfinished) in [
        (vec![then], "Bye. <handback />", "Write the memo."),
        (vec![background_worker("count"), hand_off("tutor")], "Bye. <handback />", "worker here."),
        (vec![dispatch("analyst", "count"), hand_off("tutor")], "Bye. <handback />", "not acted on"),
        (vec![hand_off("tutor")], "<handback />", "left the user's last message for you"),
    ] {
        let (desk, model) = (Desk::new(), school(first));
        desk.run(&model).assert_ends(0, "answered");
        assert_eq!(model.requests_of("commander").len(), 1);
        assert_eq!(tell(&desk, &model, &format!("say {last_words}")), "Commander here.");
        assert_has(&model.last().raw, unfinished);
    }
}

#[test]
fn the_user_can_address_anyone_and_addressing_the_commander_takes_the_floor_back() {
    let (desk, model) = (Desk::new(), school(vec![hand_off("tutor")]));
    desk.run(&model);
    for (text, answer) in [
        ("@Analyst, what do you think?", "analyst here."),
        ("请＠writer看看", "writer here."),
        ("ما رأيك يا @reviewer؟", "reviewer here."),
        ("Mail info@analyst.example, and see `@writer` and @writers.", "tutor here."),
        ("> @writer said so\n\nIs that right?", "tutor here."),
        ("@notes.txt is the file", "tutor here."),
    ] {
        assert_eq!(tell(&desk, &model, text), answer, "{text}");
    }
    let room = desk.only_room();
    assert_eq!(
        desk.run_with(&model, &["--room", &room, "--agent", "analyst", "More."]).json()["answer"],
        "analyst here."
    );
    assert_eq!(model.last().texts_of("user"), ["@Analyst, what do you think?", "More."]);
    let asked = model.requests().len();
    tell(&desk, &model, "@writer and @reviewer, both of you");
    assert_eq!((model.requests().len(), &floor(&desk)["agent"]), (asked + 2, &json!("tutor")));
    for args in [["--room", &room, "@analist hello"].as_slice(), &["--agent", "analist", "hello"]] {
        let refused = desk.run_with(&model, args);
        assert_eq!(refused.code, 1);
        assert_has(&refused.err, "no agent named analist: choose one of analyst,");
    }
    assert_eq!((tell(&desk, &model, "@commander hello"), floor(&desk)), ("Commander here.".into(), json!("commander")));
}

#[test]
fn the_floor_does_not_stay_with_an_agent_that_is_gone() {
    let desk = Desk::new().agent("coach.md", "---\ndescription: Coaches.\n---\nCoach.");
    let model = school(vec![hand_off("coach"), hand_off("tutor")]);
    desk.run(&model);
    desk.majlis(&["agents", "delete", "coach"]);
    assert_eq!(tell(&desk, &model, "Hello?"), "Commander here.");
    assert_has(&model.last().last_result(), "coach has the floor already");
}

#[tokio::test]
async fn taking_the_floor_back_asks_the_model_only_if_work_is_unfinished() {
    for then in [None, Some("Write the memo.")] {
        let (desk, model) = (Desk::new(), school(vec![("hand_off_to", json!({ "agent": "tutor", "then": then }))]));
        let (app, mut events, room) = desk.begin(&model, "Teach me.").await;
        next_report(&mut events).await;
        app.take_floor(room.clone()).await.unwrap();
        if then.is_some() {
            assert_eq!(next_report(&mut events).await.answer, "Commander here.");
        }
        let view = app.open_room(room).await.unwrap();
        let reports = view.page.messages.iter().filter(|message| matches!(message.body, Body::Report(_))).count();
        let runs = 1 + usize::from(then.is_some());
        assert_eq!(
            (view.ledger[0].state, reports, model.requests_of("commander").len()),
            (TaskState::Done, runs, runs)
        );
    }
}

#[tokio::test]
async fn a_message_that_crosses_a_hand_off_is_not_lost() {
    let latch = Latch::default();
    let sent = latch.clone();
    let model = Model::new(move |_, n| {
        latch.wait_for(1);
        if n == 0 { calls([hand_off("tutor")]) } else { says("Very well.") }
    });
    let desk = Desk::new();
    let (app, mut events, room) = desk.begin(&model, "Teach me.").await;
    until(&mut events, |event| matches!(event, majlis_protocol::Event::Step { .. }).then_some(())).await;
    app.send(room, said("No, never mind.")).await.unwrap();
    sent.add();
    next_report(&mut events).await;
    assert_eq!(
        (model.speakers().as_str(), model.last().last_text().as_str()),
        ("commander commander", "No, never mind.")
    );
}

#[test]
fn f32_mentions_and_passes_wake_nobody() {
    let model = Model::new(|request, _| match (request.speaker().as_str(), request.step()) {
        ("commander", 0) => calls([background_worker("look")]),
        ("commander", _) => says("On it."),
        ("writer", _) => says("Thank you, @analyst and @commander!"),
        _ => says("<pass />"),
    });
    let desk = Desk::new();
    assert_eq!(desk.run(&model).json()["answer"], "On it.");
    assert_eq!(tell(&desk, &model, "@writer @analyst thanks"), "Thank you, @analyst and @commander!");
    assert_eq!((model.requests().len(), model.requests_of("commander").len()), (5, 2));
    let shown = desk.majlis(&["rooms", "show", &desk.only_room()]).out;
    assert!(!shown.contains("pass") && !shown.contains("## analyst"), "{shown}");
}

#[test]
fn f32_agents_that_only_pass_work_around_pause_the_room() {
    let gives: [fn(usize) -> Call; 2] = [
        |n| ("hand_off_to", json!({ "agent": "tutor", "then": format!("thank them {n}") })),
        |n| dispatch(["writer", "reviewer"][n / 2 % 2], &format!("thank them {n}")),
    ];
    for (give, requests) in gives.into_iter().zip([16, 48]) {
        let model = Model::new(move |request, n| match request.speaker().as_str() {
            "commander" => calls([give(n)]),
            _ => says(&format!("Thanks {n}, @commander! <handback />")),
        });
        let outcome = Desk::new().run(&model);
        outcome.assert_ends(3, "repeat");
        assert_eq!(model.requests().len(), requests);
        assert_has(&outcome.err, "so the room paused");
    }
}

#[test]
fn a_failed_check_goes_back_to_the_agent_that_answered() {
    let model = Model::new(|request, _| match request.step() {
        1 => calls([write("out.txt", "x")]),
        _ => says("Done."),
    });
    let outcome = Desk::new().run_with(&model, &["--agent", "writer", "--check", "test -e out.txt", "Write."]);
    outcome.assert_ends(0, "answered");
    assert_eq!(model.speakers(), "writer writer writer");
}

#[test]
fn what_an_agent_cannot_or_will_not_answer_goes_to_the_commander() {
    let desk = || Desk::new().agent("coach.md", "---\ndescription: Coaches.\nmodel: gone\n---\nCoach.");
    let model = Model::new(|request, _| match request.speaker().as_str() {
        "commander" if request.last_text() == "Coach me." => calls([hand_off("coach")]),
        "commander" => says("Commander here."),
        "coach" => refuses(404, "model_not_found", "The model `gone` does not exist"),
        _ => says("<handback />"),
    });
    for text in ["Coach me.", "@tutor book a flight", "Have @writer draft it, and then @reviewer check it."] {
        let desk = desk();
        let outcome = desk.run_with(&model, &[text]);
        outcome.assert_ends(0, "answered");
        assert_eq!((&outcome.json()["answer"], floor(&desk)), (&json!("Commander here."), json!("commander")));
    }
    assert!(model.requests_of("writer").is_empty());
}

#[tokio::test]
async fn a_hand_off_carries_all_that_waits_for_the_commander_and_nothing_meant_for_others() {
    let model = Model::new(|request, _| match (request.speaker().as_str(), request.step()) {
        ("commander", 0) => calls([bash("until [ -e go ]; do sleep 0.01; done")]),
        ("commander", _) => calls([hand_off("tutor")]),
        _ => says("Here."),
    });
    let desk = Desk::new();
    let (app, mut events, room) = desk.begin(&model, "Teach me VAT.").await;
    until_body(&mut events, |body| matches!(body, Body::Started { .. }).then_some(())).await;
    for text in ["In French.", "@analyst sum the salaries"] {
        app.send(room.clone(), said(text)).await.unwrap();
    }
    std::fs::write(desk.work.join("go"), "").unwrap();
    next_report(&mut events).await;
    assert!(model.last_of("tutor").last_text().ends_with("\nTeach me VAT.\n\nIn French.\n</message>"));
    app.send(room, said("@commander")).await.unwrap();
    assert_eq!((next_report(&mut events).await.steps, floor(&desk)), (0, json!("commander")));
}
