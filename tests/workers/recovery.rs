//! Workers that a kill, a stop or an outage cut off.

use super::*;

/// One worker has finished and the other is in the middle of a command when Majlis is killed.
fn killed_among_workers(give: fn(&str) -> Call) -> (Desk, Model) {
    let model =
        commanding(vec![give("slow"), give("quick")], |request| match (request.brief().as_str(), request.step()) {
            ("quick", _) => says("QUICK RESULT"),
            (_, 0) => calls([bash("echo x >> count; [ -e began ] || { touch began; sleep 300; }")]),
            _ => says("SLOW RESULT"),
        });
    let desk = Desk::new();
    let mut child = desk.run_command(&model, &["Go."]).spawn().unwrap();
    desk.wait_for("began");
    wait_until("one is done", || desk.majlis(&["rooms", "tasks", &desk.only_room()]).out.contains("is done"));
    child.kill().unwrap();
    child.wait().unwrap();
    (desk, model)
}

#[test]
fn f29_after_a_kill_a_resume_continues_the_cut_worker_and_each_outcome_comes_once() {
    for give in [worker, background_worker] {
        let (desk, model) = killed_among_workers(give);
        let asked = model.requests().len();
        desk.resume(&model, &[]).assert_ends(3, "uncertain");
        assert_eq!(model.requests().len(), asked);
        desk.resume(&model, &["--uncertain", "retry"]).assert_ends(0, "answered");
        let last = model.last_of("commander").raw;
        assert_eq!(["QUICK RESULT", "SLOW RESULT", "did not finish"].map(|text| last.matches(text).count()), [1, 1, 0]);
        assert_eq!((desk.text("count").as_str(), model.requests_of("worker").len()), ("x\nx\n", 3));
    }
}

#[test]
fn f29_after_a_kill_a_new_message_finds_each_outcome_once() {
    for give in [worker, background_worker] {
        let (desk, model) = killed_among_workers(give);
        desk.run_with(&model, &["--room", &desk.only_room(), "Well?"]).assert_ends(0, "answered");
        let last = model.last_of("commander").raw;
        assert_eq!(
            ["QUICK RESULT", "did not finish", "uncertain: bash"].map(|text| last.matches(text).count()),
            [1, 1, 1]
        );
        assert_eq!(desk.text("count"), "x\n");
    }
}

#[test]
fn a_resume_does_not_run_what_the_user_has_called_off_since() {
    let model = Model::new(|request, n| match (request.speaker().as_str(), n) {
        ("commander", 0) => calls([worker("wait"), write("after.txt", "x")]),
        ("commander", 2) => refuses(400, "invalid", "not now"),
        ("commander", _) => says("Very well."),
        _ => calls([bash("touch began; sleep 300")]),
    });
    let desk = Desk::new();
    let child = desk.run_command(&model, &["Go."]).spawn().unwrap();
    desk.wait_for("began");
    signal(&child, "INT");
    let room = Outcome::of_child(child).room();
    desk.run_with(&model, &["--room", &room, "No, do none of that."]).assert_ends(1, "model_error");
    desk.resume(&model, &[]).assert_ends(0, "answered");
    assert_eq!((model.requests_of("worker").len(), desk.has("after.txt")), (1, false));
}

#[test]
fn f29_a_kill_during_a_resume_does_not_run_a_finished_worker_again() {
    let first = vec![bash("[ -e one ] || { touch one; sleep 300; }"), worker("slow"), worker("quick")];
    let model = commanding(first, |request| match (request.brief().as_str(), request.step()) {
        ("slow", 0) => calls([bash("[ -e two ] || { touch two; sleep 300; }")]),
        _ => says(&"A long result. ".repeat(3000)),
    });
    let desk = Desk::new();
    for (mut command, mark) in
        [(desk.run_command(&model, &["Go."]), "one"), (desk.resume_command(&model, &["--uncertain", "done"]), "two")]
    {
        let mut child = command.stdout(std::process::Stdio::null()).spawn().unwrap();
        desk.wait_for(mark);
        wait_until("one is done", || {
            mark == "one" || desk.majlis(&["rooms", "tasks", &desk.only_room()]).out.contains("is done")
        });
        child.kill().unwrap();
        child.wait().unwrap();
    }
    desk.resume(&model, &["--uncertain", "done"]).assert_ends(0, "answered");
    assert_eq!(model.requests().iter().filter(|request| request.brief() == "quick").count(), 1);
    assert_has(&model.last().last_result(), "call recall with id");
}

#[test]
fn after_an_outage_a_resume_continues_the_workers() {
    let (desk, has_credit) = (Desk::new(), Arc::new(AtomicUsize::new(0)));
    let credit = has_credit.clone();
    let model = Model::new(move |request, _| match (request.speaker().as_str(), request.step()) {
        ("commander", 0) => calls([worker("x")]),
        (_, 0) => calls([write("half.txt", "x")]),
        _ if credit.load(SeqCst) == 0 => refuses(402, "insufficient_balance", "Insufficient Balance"),
        _ => says("Finished."),
    });
    desk.run(&model).assert_ends(1, "model_error");
    has_credit.store(1, SeqCst);
    desk.resume(&model, &[]).assert_ends(0, "answered");
    assert_has(&model.last().last_result(), "worker-1 is done");
}
