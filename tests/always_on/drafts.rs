use std::os::unix::fs::MetadataExt;

use super::{team, text_of};
use crate::support::*;

fn drafting(outside: &Server) -> Model {
    let reach_out = bash(&format!("curl {}", outside.url));
    Model::routing(
        |news| match text_of(news) {
            "I mended the total." => vec![reply("team/a", "It is mended.")],
            task => vec![("run_worker", json!({ "task": task, "speculative": true, "subscribe": ["team/a"] }))],
        },
        move |request| match (request.texts_of("user")[0].lines().nth(1).unwrap(), request.step()) {
            (_, 0) => calls([
                bash("echo 12 > total.txt; rm old.txt; mkdir new; echo x > new/a.txt; chmod 750 new/a.txt"),
                reach_out.clone(),
            ]),
            ("useless", _) => passes(),
            ("endless", step) => calls([bash(&format!("echo {step}"))]).with_usage(200_000),
            _ => says("I mended the total."),
        },
    )
}

#[test]
fn a_draft_has_no_effect_until_it_is_accepted_and_one_of_no_use_is_dropped_in_silence() {
    let (desk, outside) = team("[always_on]\nspeculation = true");
    let (desk, model) =
        (desk.file("total.txt", "11\n").file("old.txt", "old").file("other.txt", "a"), drafting(&outside));
    let served = desk.serve(&model, &["--allow", "network"]);
    ["useless", "endless", "useful", "useful too", "turned down"].iter().for_each(|text| served.says("team/a", text));
    desk.wait_for_jobs("offered offered offered");
    assert_eq!((desk.text("total.txt").as_str(), desk.has("new"), outside.seen().len()), ("11\n", false, 0));
    assert!(model.router_requests().iter().all(|request| !request.raw.contains("mended")));
    assert_eq!(desk.succeeds(&["always", "status"]).out.matches("offers a draft").count(), 3);

    let desk = desk.file("other.txt", "the user's later work");
    let accepted = desk.succeeds(&["always", "accept", "worker-3", "--json"]).json();
    assert_eq!(
        [desk.text("total.txt"), desk.text("new/a.txt"), desk.text("other.txt")],
        ["12\n", "x\n", "the user's later work"]
    );
    assert_eq!((desk.has("old.txt"), outside.replies(1)), (false, vec!["It is mended.".into()]));
    assert_eq!(std::fs::metadata(desk.work.join("new/a.txt")).unwrap().mode() & 0o777, 0o750);
    assert_has(&desk.fails(&["always", "accept", "worker-4"]), "total.txt changed after it was begun");
    desk.succeeds(&["undo", "--yes", accepted["run"].as_str().unwrap()]);
    assert_eq!((desk.text("total.txt").as_str(), desk.has("old.txt"), desk.has("new")), ("11\n", true, false));
    ["worker-4", "worker-5"].iter().for_each(|job| drop(desk.always(&["stop", job])));
    assert_eq!(std::fs::read_dir(desk.home.join("folders/.drafts")).unwrap().count(), 0);
}

#[test]
fn there_are_no_drafts_unless_the_user_has_turned_them_on() {
    let (desk, outside) = team("");
    let model = drafting(&outside);
    let served = desk.serve(&model, &[]);
    served.says("team/a", "useful");
    model.router_hears("has not turned speculation on");
    assert!(desk.always(&["jobs"]).is_empty());
}
