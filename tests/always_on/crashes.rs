use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use proptest::prelude::{
    RngExt,
    prop::test_runner::{RngAlgorithm, TestRng},
};

use super::{team, text_of, until_file};
use crate::support::*;

#[test]
fn killed_at_random_points_it_loses_no_acknowledged_trigger_and_each_reply_keeps_its_id() {
    let mut random = TestRng::deterministic_rng(RngAlgorithm::ChaCha);
    let outside = Server::start(|_| {
        std::thread::sleep(Duration::from_millis(10));
        Response::new(200, "text/plain", "")
    });
    let desk = Desk::new().config(&webhook("team", &outside, ""));
    let model = Model::routing(
        |news| match text_of(news).split_once(' ') {
            Some(("job", number)) => {
                vec![("run_worker", json!({ "task": format!("Say done {number}"), "for": format!("team/{number}") }))]
            }
            Some((_, number)) => vec![reply(&format!("team/{number}"), number)],
            None => Vec::new(),
        },
        |request| says(request.texts_of("user")[0].lines().find_map(|line| line.strip_prefix("Say ")).unwrap()),
    );
    let (mut acknowledged, mut next) = (BTreeSet::new(), 0);
    for _ in 0..25 {
        let served = desk.serve(&model, &[]);
        let (process, lasts) = (served.child.id(), random.random_range(0..250));
        let killer = std::thread::spawn(move || {
            std::thread::sleep(Duration::from_millis(lasts));
            signal_id(process, "KILL");
        });
        while !killer.is_finished() {
            next += 1;
            let event = json!({ "id": next, "thread": next, "sender": "ana", "text": format!("{} {next}", if next % 3 == 0 { "job" } else { "say" }) });
            acknowledged.extend((post_hook(&served.address, "team", &event) == Some(202)).then(|| next.to_string()));
            std::thread::sleep(Duration::from_millis(25));
        }
    }
    let _served = desk.serve(&model, &[]);
    let ids_by_text = || {
        let mut ids = BTreeMap::<_, BTreeSet<_>>::new();
        for request in outside.seen() {
            ids.entry(request.body["text"].as_str().unwrap().to_owned())
                .or_default()
                .insert(request.body["id"].to_string());
        }
        ids
    };
    wait_until("all are answered", || acknowledged.is_subset(&ids_by_text().into_keys().collect()));
    assert!(acknowledged.len() > 25, "{}", acknowledged.len());
    assert_eq!(ids_by_text().into_iter().filter(|(_, ids)| ids.len() > 1).collect::<Vec<_>>(), []);
}

#[test]
fn after_a_restart_a_job_goes_on_unless_a_step_of_it_is_uncertain() {
    for name in ["TERM", "KILL"] {
        let ((desk, _outside), restarted) = (team(""), Latch::default());
        let waits = restarted.clone();
        let model = Model::routing(
            |news| if text_of(news) == "start" { vec![job("Think.", &[]), job("Act.", &[])] } else { Vec::new() },
            move |request| {
                if request.raw.contains("Act.") {
                    return calls([until_file("never")]);
                }
                waits.wait_for(1);
                says("Thought.")
            },
        );
        let served = desk.serve(&model, &[]);
        served.says("team/a", "start");
        desk.wait_for("never.waiting");
        served.end(name);
        restarted.add();
        let _served = desk.serve(&model, &[]);
        desk.wait_for_jobs("done needs_you");
        model.router_hears("> Thought.");
        assert_has(&model.router_hears("worker-2 needs the user").raw, "may have had effects");
        assert_eq!(
            model.requests().iter().filter(|request| !request.is_router() && request.raw.contains("Act.")).count(),
            1
        );
    }
}
