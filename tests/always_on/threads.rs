use super::{team, text_of, until_file};
use crate::support::*;

#[test]
fn a_follow_up_goes_straight_to_its_workers_and_the_router_gets_a_digest_and_the_results() {
    let (desk, outside) = team("");
    let model = Model::routing(
        |news| match text_of(news) {
            "start" => vec![job("Do one.", &["team/a", "team/ci"]), job("Do two.", &["team/a"])],
            result if news.contains("is done") => vec![reply("team/a", result)],
            _ => Vec::new(),
        },
        |request| {
            let name = if request.raw.contains("Do one.") { "one" } else { "two" };
            let heard: Vec<_> = request.news().iter().map(|news| text_of(news).to_owned()).collect();
            if request.step() == 0 {
                calls([until_file(name)])
            } else {
                says(&format!("{name} heard {}", heard.join(" and ")))
            }
        },
    );
    let served = desk.serve(&model, &[]);
    served.says("team/a", "start");
    ["one.waiting", "two.waiting"].iter().for_each(|file| desk.wait_for(file));
    model.router_hears("Started worker-2");
    served.says("team/a", "in euros");
    served.says("team/ci", "green");
    wait_until("both are posted", || desk.succeeds(&["rooms", "show", "worker-1"]).out.contains("green"));
    assert_eq!((desk.fates().as_str(), model.router_requests().len()), ("routed passed_through passed_through", 2));
    assert!(model.requests().iter().all(|request| request.is_router() != request.tools().contains(&"bash")));

    let desk = desk.file("one", "");
    outside.replies(1);
    let desk = desk.file("two", "");
    assert_eq!(outside.replies(2), ["one heard in euros and green", "two heard in euros"]);
    assert_eq!(outside.seen()[0].body["thread"], "a");
    assert_has(
        &model.router_hears("Digest").news()[0],
        "- to worker-1, worker-2 on team/a: t2 ana: \"in euros\"\n- to worker-1 on team/ci",
    );
    served.says("team/a", "thanks");
    assert_eq!(model.router_hears("> thanks").raw.matches("Digest").count(), 1);
    assert_eq!(desk.succeeds(&["rooms", "list", "--json"]).json(), json!([]));
}

#[test]
fn a_worker_waits_on_a_thread_hands_back_and_unsubscribes() {
    let (desk, _outside) = team("policy = 'explicit'");
    let model = Model::routing(
        |news| Vec::from_iter((text_of(news) == "start").then(|| job("Watch.", &[]))),
        |request| match (request.step(), request.news().first().map(|news| text_of(news))) {
            (0, _) => calls([
                ("follow_thread", json!({ "thread": "team/ci" })),
                ("follow_thread", json!({ "thread": "other/x" })),
            ]),
            (1, _) => says("Waiting for CI."),
            (_, Some("lunch?")) => calls([
                ("hand_back", json!({ "trigger": "t2", "why": "not mine" })),
                ("unsubscribe", json!({ "thread": "team/ci" })),
            ]),
            _ => passes(),
        },
    );
    let served = desk.serve(&model, &[]);
    served.post("team", json!({ "id": 1, "thread": "a", "sender": "ana", "text": "start", "addressed": true }));
    model.router_hears("Waiting for CI.");
    served.says("team/ci", "lunch?");
    assert_has(
        &model.router_hears("hands this back").last_text(),
        "worker-1 hands this back to you, saying \"not mine\"\nt2 on team/ci",
    );
    wait_until("it has left the thread", || {
        model.requests().iter().any(|request| request.raw.contains("now goes to the router"))
    });
    desk.wait_for_jobs("done");
    served.says("team/ci", "anyone?");
    assert_eq!(desk.fates(), "routed passed_through not_addressed");
    assert_eq!(desk.always(&["jobs"])[0]["answer"], "Waiting for CI.");
}

#[test]
fn recall_leads_from_a_message_to_its_thread_its_worker_and_that_one_s_other_thread_after_compaction() {
    let (desk, _outside) = team("");
    let model = Model::routing(
        |news| match text_of(news) {
            "start" => vec![job("Fix the build.", &["team/a", "team/pr"])],
            "trace" => {
                let rest = ("recall", json!({ "id": "t2", "start": 600 }));
                ["t3", "team/a", "worker-1", "team/pr"].map(recall).into_iter().chain([rest]).collect()
            }
            _ => Vec::new(),
        },
        |request| if request.step() == 0 { calls([until_file("go")]) } else { says("Fixed.") },
    );
    let served = desk.serve(&model, &["--context-window", "6000"]);
    served.says("team/a", "start");
    desk.wait_for("go.waiting");
    let long = format!("{} the very end", "مرحبا 世界 ".repeat(70));
    served.post("team", json!({ "id": "long", "thread": "pr", "sender": "omar", "text": long }));
    served.post("team", json!({ "id": "x", "thread": "a", "sender": "omar", "text": "any news?", "reply_to": "long" }));
    wait_until("both are posted", || desk.succeeds(&["rooms", "show", "worker-1"]).out.contains("any news?"));
    let desk = desk.file("go", "");
    desk.wait_for_jobs("done");
    let seen = model.requests().into_iter().rfind(|request| !request.is_router()).unwrap().news();
    assert!(seen[0].contains("[43 more characters: recall t2]") && !seen[0].contains("the very end"), "{seen:?}");
    for number in 0..30 {
        served.says("team/noise", &format!("noise {number} {}", "and so on ".repeat(50)));
        model.router_hears(&format!("> noise {number} "));
    }
    served.says("team/b", "trace");
    assert!(!model.router_hears("> trace").raw.contains("Fix the build."));
    let results = model.router_hears("the very end").results();
    let wanted = [
        format!(
            "It replies to t2: \"{}…\"\nBefore it: t1 ana: \"start\"\n> any news?",
            long.chars().take(50).collect::<String>()
        ),
        "t3 omar: \"any news?\"\nworker-1 is done".into(),
        "Its threads: team/a, team/pr.\n> Fixed.".into(),
        "t2 omar: ".into(),
        "世界  the very end".into(),
    ];
    results[results.len() - 5..].iter().zip(wanted).for_each(|(result, wanted)| assert_has(result, &wanted));
}

#[test]
fn forty_jobs_run_thirty_two_at_once_and_the_router_or_the_user_can_stop_and_steer_any() {
    let (desk, _outside) = team("");
    let model = Model::routing(
        |news| match text_of(news) {
            "start" => (0..40).map(|number| job(&format!("Job {number}."), &[])).collect(),
            "cancel" => vec![("stop_job", json!({ "job": "worker-1" })), ("stop_job", json!({ "job": "worker-40" }))],
            _ => Vec::new(),
        },
        |request| {
            if request.step() == 0 {
                calls([bash("until ls go; do sleep 0.3; done")])
            } else {
                says(&request.news().concat())
            }
        },
    );
    let served = desk.serve(&model, &[]);
    let count = |state| desk.always(&["jobs"]).iter().filter(|job| job["state"] == state).count();
    served.says("team/a", "start");
    wait_until("32 are running", || (count("running"), count("queued")) == (32, 8));
    served.says("team/b", "cancel");
    desk.always(&["stop", "worker-2"]);
    desk.always(&["say", "--to", "worker-3", "From the user."]);
    wait_until("three have stopped", || count("stopped") == 3);
    wait_until("it is posted", || desk.succeeds(&["rooms", "show", "worker-3"]).out.contains("From the user."));
    std::fs::write(desk.work.join("go"), "").unwrap();
    wait_until("the rest are done", || count("done") == 37);
    let last = model.router_hears("> From the user.");
    assert!(last.raw.contains("worker-2 was stopped") && !last.raw.contains("worker-1 was stopped"));
}

#[test]
fn a_schedule_that_is_asked_for_in_words_starts_a_fresh_worker_whose_result_goes_to_its_thread() {
    let (desk, outside) = team("");
    let model = Model::routing(
        |news| match text_of(news) {
            "every minute" => vec![(
                "schedule",
                json!({ "name": "brief", "when": "* * * * *", "zone": "Asia/Riyadh", "task": "Brief me." }),
            )],
            "All is well." if news.contains("Its threads: team/a.") => vec![reply("team/a", "All is well.")],
            "enough" => vec![("unschedule", json!({ "name": "team" })), ("unschedule", json!({ "name": "brief" }))],
            _ => Vec::new(),
        },
        |request| if request.step() == 0 { calls([write("brief.txt", "")]) } else { says("All is well.") },
    );
    let served = desk.serve(&model, &[]);
    served.says("team/a", "every minute");
    model.router_hears("Its next runs");
    wait_until("it has begun", || desk.succeeds(&["sources", "list"]).out.contains("schedule  connected"));
    std::thread::sleep(std::time::Duration::from_secs(60 - std::time::UNIX_EPOCH.elapsed().unwrap().as_secs() % 60));
    assert_eq!(outside.replies(1)[0], "All is well.");
    let first = model.requests().into_iter().find(|request| !request.is_router()).unwrap();
    assert!(first.messages().len() == 2 && first.raw.contains("Brief me.") && desk.has("brief.txt"));
    served.says("team/a", "enough");
    assert_has(&model.router_hears("Deleted.").raw, "no schedule named team");
    assert_eq!(desk.succeeds(&["sources", "list"]).out.lines().count(), 1);
}

#[test]
fn a_schedule_can_be_run_now_and_the_router_is_told_to_pass_its_result_on() {
    let (desk, _outside) = team("");
    desk.succeeds(&["sources", "add", "brief", "schedule", "--when", "0 0 29 2 *", "--task", "Brief me."]);
    let model = Model::routing(|_| Vec::new(), |_| says("All is well."));
    let _served = desk.serve(&model, &[]);
    desk.succeeds(&["sources", "run", "brief"]);
    assert_has(&model.router_hears("All is well.").raw, "It was scheduled, so pass this on");
    assert_has(&desk.fails(&["sources", "run", "team"]), "not a schedule");
}
