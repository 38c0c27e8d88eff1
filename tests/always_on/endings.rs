use super::{team, text_of, until_file};
use crate::support::*;

#[test]
fn a_message_that_the_model_refuses_is_set_aside_and_the_rest_are_answered() {
    let ((desk, outside), posted) = (team(""), Latch::default());
    let waits = posted.clone();
    let model = Model::new(move |request, _| {
        waits.wait_for(1);
        match request.news() {
            _ if request.raw.contains("> poison") => refuses(400, "content_policy_violation", "Not that"),
            news if !news.iter().any(|news| news.contains("> ")) => passes(),
            news => calls(news.iter().filter(|news| news.contains("> ")).map(|news| reply("team/a", text_of(news)))),
        }
    });
    let served = desk.serve(&model, &[]);
    ["one", "poison", "two", "three"].iter().for_each(|text| served.says("team/a", text));
    posted.add();
    assert_eq!(outside.replies(3), ["one", "two", "three"]);
    assert_has(&desk.succeeds(&["always", "status"]).out, "It set t2 on team/a aside");
}

#[test]
fn a_result_survives_a_follow_up_that_comes_during_the_last_request() {
    let ((desk, _outside), asked, told) = (team(""), Latch::default(), Latch::default());
    let (asking, waits) = (asked.clone(), told.clone());
    let model = Model::routing(
        |news| Vec::from_iter((text_of(news) == "go").then(|| job("Count.", &["team/a"]))),
        move |request| {
            asking.add();
            waits.wait_for(1);
            says(["It is 42.", "You are welcome."][request.step()])
        },
    );
    let served = desk.serve(&model, &[]);
    served.says("team/a", "go");
    asked.wait_for(1);
    served.says("team/a", "thanks");
    wait_until("it is posted", || desk.succeeds(&["rooms", "show", "worker-1"]).out.contains("thanks"));
    told.add();
    assert_has(&model.router_hears("worker-1 is done").last_text(), "> It is 42.\n> \n> You are welcome.");
}

#[test]
fn a_job_that_is_stopped_as_it_begins_stays_stopped_and_later_word_still_reaches_it() {
    let (desk, _outside) = team("");
    let stop = |number| ("stop_job", json!({ "job": format!("worker-{number}") }));
    let model = Model::routing(
        move |news| match text_of(news) {
            "start" => (1..=10).flat_map(|number| [job(&format!("Job {number}."), &[]), stop(number)]).collect(),
            "again" => vec![job("Job 11.", &[])],
            "instead" => vec![stop(11), ("tell_worker", json!({ "job": "worker-11", "text": "Do B." }))],
            _ => Vec::new(),
        },
        |request| match request.raw.contains("Do B.") {
            true => says("Did B."),
            false => calls([until_file(if request.raw.contains("Job 11.") { "last" } else { "never" })]),
        },
    );
    let served = desk.serve(&model, &[]);
    served.says("team/a", "start");
    desk.wait_for_jobs(&["stopped"; 10].join(" "));
    served.says("team/a", "again");
    desk.wait_for("last.waiting");
    served.says("team/a", "instead");
    model.router_hears("> Did B.");
}

#[test]
fn a_trigger_that_its_worker_never_answers_goes_to_the_router() {
    let (desk, _outside) = team("");
    let model = Model::routing(
        |news| Vec::from_iter((text_of(news) == "go").then(|| job("Work.", &["team/a"]))),
        |request| if request.step() == 0 { calls([until_file("go")]) } else { refuses(400, "bad", "No") },
    );
    let served = desk.serve(&model, &[]);
    served.says("team/a", "go");
    desk.wait_for("go.waiting");
    served.says("team/a", "the server is on fire");
    let _desk = desk.file("go", "");
    model.router_hears("> the server is on fire");
}

#[test]
fn twenty_jobs_in_one_chat_are_each_acknowledged_and_answered() {
    let (desk, outside) = team("");
    let model = Model::routing(
        |news| match text_of(news).split_once(' ') {
            Some(("job", number)) => {
                vec![job(&format!("Say {number}"), &[]), reply("team/a", &format!("On {number}."))]
            }
            _ => vec![reply("team/a", text_of(news))],
        },
        |request| says(request.texts_of("user")[0].lines().find_map(|line| line.strip_prefix("Say ")).unwrap()),
    );
    let served = desk.serve(&model, &[]);
    (0..20).for_each(|number| served.says("team/a", &format!("job {number}")));
    assert_eq!(outside.replies(40).iter().filter(|text| text.parse::<u32>().is_ok()).count(), 20);
}

#[test]
fn a_job_that_is_resumed_in_another_process_is_charged_and_can_be_stopped() {
    let (desk, _outside) = team("");
    let model = Model::routing(
        |news| Vec::from_iter((text_of(news) == "go").then(|| job("Work.", &[]))),
        |request| calls([if request.step() == 0 { bash("true") } else { until_file("never") }]).with_usage(50_000),
    );
    let served = desk.serve(&model, &["--max-steps", "1"]);
    served.says("team/a", "go");
    desk.wait_for_jobs("needs_you");
    let messages = desk.succeeds(&["rooms", "show", "worker-1", "--json"]).out;
    let run = messages.split("\"run\":\"").nth(1).unwrap().split('"').next().unwrap();
    let resume = ["resume", run, "--max-steps", "9", "--base-url", &model.url, "--model", "scripted"];
    let mut resumed = desk.command(&resume).spawn().unwrap();
    desk.wait_for("never.waiting");
    desk.wait_for_jobs("running");
    let used = || desk.succeeds(&["sources", "list", "--json"]).json().to_string();
    wait_until("it is charged", || used().contains("\"tokens_today\":1"));
    desk.always(&["stop", "worker-1"]);
    assert_eq!(resumed.wait().unwrap().code(), Some(3));
    model.router_hears("worker-1 was stopped");
}
