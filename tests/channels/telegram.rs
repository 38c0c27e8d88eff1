use super::servers::*;
use super::*;

fn start() -> (Desk, TelegramServer) {
    let (desk, telegram) = (Desk::new(), TelegramServer::start());
    let settings = format!("chat telegram --api-url {} --allow 42", telegram.server.url);
    add_source(&desk, &settings, BOT_TOKEN);
    assert_has(&test_source(&desk, "chat"), "@majlis_bot");
    (desk, telegram)
}

/// Waits for that many, and until none is left to send.
fn sent(desk: &Desk, telegram: &TelegramServer, count: usize) -> Vec<Value> {
    wait_until("the replies are sent", || telegram.bot().sent.len() >= count && desk.always(&["outbox"]).is_empty());
    telegram.bot().sent.iter().map(|sent| json!([sent["chat_id"], sent["text"]])).collect()
}

#[test]
fn f49_a_message_gets_one_escaped_reply_though_it_comes_again_after_a_restart() {
    let ((desk, telegram), model) = (start(), answering("**1 < 2** & <u>so on</u>"));
    let served = desk.serve(&model, &[]);
    wait_for_connection(&desk);
    telegram.push("message", chat_message(42, 1, "Which is less?"));
    sent(&desk, &telegram, 1);
    served.end("KILL");

    telegram.push("message", chat_message(42, 1, "Which is less?"));
    telegram.push("message", chat_message(43, 1, "Which is less?"));
    let _served = desk.serve(&model, &[]);
    let escaped = "<b>1 &lt; 2</b> &amp; &lt;u&gt;so on&lt;/u&gt;";
    assert_eq!(sent(&desk, &telegram, 2), [json!([42, escaped]), json!([43, escaped])]);
    assert_eq!(desk.fates(), "routed routed");
    assert!(model.posts().iter().all(|request| !request.raw.contains(BOT_TOKEN)));
}

/// That silence counts as a failure is tested beside each source, where the clock can be moved.
#[test]
fn f53_the_status_shows_a_lost_connection_and_what_waited_is_handled_once_it_is_back() {
    let ((desk, telegram), model) = (start(), answering("Here."));
    let _served = desk.serve(&model, &[]);
    wait_for_connection(&desk);
    let outage = ("getUpdates", Some(Response::new(502, "text/html", "Bad Gateway")));
    telegram.bot().faults.extend(vec![outage; 100]);
    wait_for_status(&desk, "disconnected (Telegram answered 502");

    telegram.push("message", chat_message(42, 1, "Anyone?"));
    telegram.bot().faults.clear();
    assert_eq!(sent(&desk, &telegram, 1), [json!([42, "Here."])]);
    wait_for_connection(&desk);
}
