use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Arc, OnceLock};

use super::{team, text_of};
use crate::support::*;

fn answering() -> Model {
    Model::routing(|news| vec![reply("team/a", &format!("Re: {:.20}", text_of(news)))], |_| passes())
}

#[test]
fn a_long_chat_reply_goes_back_to_the_router_and_nothing_but_replies_leaves() {
    let outside = Server::taking_replies();
    let desk = Desk::new().config(&(webhook("team", &outside, "") + &webhook("desk", &outside, "style = 'document'")));
    let words = |count| "word ".repeat(count).trim().to_owned();
    let model = Model::routing(
        move |news| match text_of(news) {
            "go" => vec![
                reply("team/a", &words(101)),
                reply("team/a", &"字".repeat(202)),
                reply("team/nobody-wrote", "Hello."),
                reply("team/a", &words(100)),
                reply("t2", "By its id."),
                reply("desk/a", &words(900)),
            ],
            _ => Vec::new(),
        },
        |_| passes(),
    );
    let served = desk.serve(&model, &[]);
    served.says("desk/a", "hello");
    served.says("team/a", "go");
    let results = model.router_hears("in the outbox").results();
    let wanted = ["at most 100 words", "this has 101", "cannot be written to"];
    results.iter().zip(wanted).for_each(|(result, wanted)| assert_has(result, wanted));
    let mut replies = outside.replies(3);
    replies.retain(|text| *text != words(900));
    assert_eq!(replies, [words(100), "By its id.".into()]);
}

#[test]
fn f49_one_id_gives_one_run_and_one_reply_across_a_restart() {
    let ((desk, outside), model) = (team(""), answering());
    let event = |id, text| json!({ "id": id, "thread": "a", "sender": "ana", "text": text });
    let served = desk.serve(&model, &[]);
    (0..2).for_each(|_| served.post("team", event("1", "same")));
    outside.replies(1);
    wait_until("it counts as sent", || desk.always(&["outbox"]).is_empty());
    served.end("TERM");
    let served = desk.serve(&model, &[]);
    [event("1", "same"), event("2", "same"), event("3", "last")]
        .into_iter()
        .for_each(|event| served.post("team", event));
    assert_eq!(outside.replies(3), ["Re: same", "Re: same", "Re: last"]);
}

#[test]
fn f50_its_own_reply_starts_no_run_and_a_loop_that_gets_past_that_ends() {
    let (address, disguises) = (Arc::new(OnceLock::<String>::new()), Arc::new(AtomicBool::new(false)));
    let (back, is_disguised) = (address.clone(), disguises.clone());
    let outside = Server::start(move |request| {
        let id =
            format!("{}{}", if is_disguised.load(SeqCst) { "new-" } else { "" }, request.body["id"].as_str().unwrap());
        post_hook(back.get().unwrap(), "team", &json!({ "id": id, "thread": "a", "sender": "ana", "text": id }));
        Response::new(200, "text/plain", "")
    });
    let (desk, model) = (Desk::new().config(&webhook("team", &outside, "")), answering());
    let served = desk.serve(&model, &[]);
    address.set(served.address.clone()).unwrap();
    served.says("team/a", "hello");
    wait_until("it has come back", || desk.fates() == "routed echo");
    disguises.store(true, SeqCst);
    served.says("team/a", "again");
    model.router_hears("looks like a loop");
    assert_eq!(outside.seen().len(), 30);
}

#[test]
fn f54_a_result_that_the_channel_refuses_is_kept_told_of_and_sent_again_without_running_the_job_again() {
    let accepts = Arc::new(AtomicBool::new(false));
    let is_open = accepts.clone();
    let outside = Server::start(move |_| Response::new(if is_open.load(SeqCst) { 200 } else { 403 }, "text/plain", ""));
    let desk = Desk::new().config(&webhook("team", &outside, ""));
    let model = Model::routing(
        |news| vec![if text_of(news) == "report" { job("Write it.", &[]) } else { reply("team/a", text_of(news)) }],
        |_| says("The report."),
    );
    let served = desk.serve(&model, &[]);
    served.says("team/a", "report");
    wait_until("the user is told", || {
        desk.succeeds(&["always", "status"]).out.contains("team/a has a reply that was not delivered")
    });
    assert_has(&desk.succeeds(&["always", "jobs"]).out, "is done, and its result was not delivered");
    accepts.store(true, SeqCst);
    wait_until("it is sent", || desk.always(&["outbox"]).is_empty());
    let tries = outside.seen();
    assert!(tries.len() > 3 && tries.iter().all(|one| one.body == tries[0].body && one.body["text"] == "The report."));
    assert_eq!(
        (model.requests().len() - model.router_requests().len(), &desk.always(&["jobs"])[0]["is_undelivered"]),
        (1, &json!(false))
    );
}
