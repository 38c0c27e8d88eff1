//! How deep workers go, how many run, and what they may spend.

use super::*;

fn breeding() -> Model {
    Model::new(|request, _| {
        let children = (0..3).map(|n| worker(&format!("{}{n}", request.brief())));
        if request.step() == 0 { calls(children) } else { says("Done.") }.with_usage(100)
    })
}

#[test]
fn f30_depth_is_limited_with_a_clear_refusal_and_the_cost_of_all_is_counted() {
    let model = breeding();
    let outcome = Desk::new().run(&model);
    outcome.assert_ends(0, "answered");
    assert_eq!((model.requests().len(), outcome.json()["usage"]["input"].as_u64()), (80, Some(8000)));
    assert!(outcome.out.matches(r#""type":"spent""#).count() >= 80);
    let deepest = model.requests().into_iter().rfind(|request| request.brief() == "222").unwrap();
    assert!(!deepest.tools().contains(&"run_worker"));
    assert_has(&deepest.last_result(), "only 3 levels deep");
}

#[test]
fn f30_the_step_limit_and_budget_hold_for_the_whole_tree_and_raising_them_loses_no_work() {
    let (desk, model) = (Desk::new(), breeding());
    desk.run_with(&model, &["--max-steps", "20", "Go."]).assert_ends(3, "step_limit");
    assert_eq!(model.requests().len(), 20);
    desk.resume(&model, &["--max-steps", "200", "--budget-tokens", "3000"]).assert_ends(3, "budget");
    assert!(model.requests().len() < 80);
    desk.resume(&model, &["--budget-tokens", "900000"]).assert_ends(0, "answered");
    assert_eq!(model.requests().len(), 80);
    assert!(!model.last().raw.contains("did not finish"));
}

#[test]
fn f30_the_number_of_tasks_is_limited_and_no_more_than_32_run_at_once() {
    let (at_once, most, latch) = (AtomicUsize::new(0), Arc::new(AtomicUsize::new(0)), Latch::default());
    let seen = most.clone();
    let model = commanding(vec![worker("the same"); 502], move |_| {
        seen.fetch_max(at_once.fetch_add(1, SeqCst) + 1, SeqCst);
        latch.meet(32);
        at_once.fetch_sub(1, SeqCst);
        says("Fine.")
    });
    let outcome = Desk::new().run(&model);
    outcome.assert_ends(0, "answered");
    assert_eq!((model.requests_of("worker").len(), most.load(SeqCst)), (500, 32));
    assert_has(&outcome.out, r#""kind":"queued""#);
    assert_has(&model.last().last_result(), "has had 500 tasks");
}

#[test]
fn workers_that_wait_for_their_own_leave_their_places_to_them() {
    for give in [worker, background_worker] {
        let model =
            commanding(vec![worker("parent"); 40], move |request| match (request.brief().as_str(), request.step()) {
                ("parent", 0) => calls([give("child")]),
                _ => says("Fine."),
            });
        Desk::new().run(&model).assert_ends(0, "answered");
        assert_eq!(model.last().raw.matches("is done.").count(), 40);
    }
}

#[test]
fn fewer_run_at_once_when_the_provider_pushes_back() {
    let (serving, refused) = (AtomicUsize::new(0), Arc::new(AtomicUsize::new(0)));
    let count = refused.clone();
    let model = commanding(vec![worker("one"); 32], move |_| {
        if serving.fetch_update(SeqCst, SeqCst, |now| (now < 4).then_some(now + 1)).is_err() {
            count.fetch_add(1, SeqCst);
            return refuses(429, "rate_limit_exceeded", "Too many concurrent requests");
        }
        std::thread::sleep(Duration::from_millis(150));
        serving.fetch_sub(1, SeqCst);
        says("Fine.")
    });
    Desk::new().run(&model).assert_ends(0, "answered");
    assert_eq!(model.last().raw.matches("is done.").count(), 32);
    // Had all tried again together, seven waves would have made 112 refusals.
    assert!((1..70).contains(&refused.load(SeqCst)), "{refused:?}");
}

#[test]
fn a_limit_lets_requests_on_their_way_finish_and_is_reported_after_a_hand_off() {
    for mut first in [Vec::new(), vec![hand_off("tutor")]] {
        first.extend(vec![background_worker("loop"); 5]);
        let model = commanding(first, |request| match request.speaker().as_str() {
            "tutor" => says("Hello."),
            _ => Response { pause: Duration::from_millis(100), ..calls([read(&request.step().to_string())]) },
        });
        let outcome = Desk::new().run_with(&model, &["--max-steps", "9", "Go."]);
        outcome.assert_ends(3, "step_limit");
        assert_eq!((model.requests().len(), outcome.json()["steps"].as_u64()), (9, Some(9)));
    }
}
