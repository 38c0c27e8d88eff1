use super::*;

#[test]
fn f51_a_schedule_that_is_asked_for_in_words_has_the_users_zone_fires_and_reports_where_it_was_asked() {
    let outside = Server::taking_replies();
    let desk = Desk::new().config(&webhook("team", &outside, ""));
    let model = Model::routing(
        |news| {
            let soon = json!({ "name": "figures", "when": from_now(2, "%F %T"), "task": "Sum up the figures." });
            vec![if news.contains("All is well.") { reply("team/a", "All is well.") } else { ("schedule", soon) }]
        },
        |request| says(if request.raw.contains("Sum up the figures.") { "All is well." } else { "No task." }),
    );
    let served = desk.serve(&model, &[]);
    served.says("team/a", "Send me the figures in a moment.");
    assert_eq!(outside.replies(1), ["All is well."]);
    assert_has(&model.router_hears("All is well.").news()[0], "Its threads: team/a.");
    assert_eq!(desk.fates(), "routed scheduled");
    assert_eq!(desk.succeeds(&["sources", "list", "--json"]).json()[1]["settings"]["zone"], "UTC");
}

#[tokio::test]
async fn f52_after_eight_hours_away_one_run_is_late_and_the_missed_ones_are_in_the_log() {
    let (desk, model) = (Desk::new(), Model::routing(|_| Vec::new(), |_| says("Checked.")));
    // Half an hour from now, so that no run falls within the test.
    let hourly = from_now(30 * 60, "%M * * * *");
    desk.succeeds(&["sources", "add", "hourly", "schedule", "--when", &hourly, "--zone", "UTC", "--task", "Check."]);
    let served = desk.serve(&model, &[]);
    wait_for_connection(&desk);
    served.end("TERM");
    desk.sql("UPDATE sources SET cursor = json_set(cursor, '$[1]', (cursor ->> 1) - 8 * 3600000)").await;

    let _served = desk.serve(&model, &[]);
    desk.wait_for_jobs("done");
    assert_eq!(desk.fates(), "missed ".repeat(7) + "scheduled");
    assert_has(&model.requests()[0].raw, "This run is late");
    assert_has(&desk.succeeds(&["always", "log", "hourly"]).out, "missed, as Majlis was not running");
}
