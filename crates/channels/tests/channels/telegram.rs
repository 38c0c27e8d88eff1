use std::sync::Arc;
use std::sync::atomic::Ordering::SeqCst;

use crate::servers::*;
use crate::support::*;

fn bot_with(telegram: &TelegramServer, token: &str) -> Arc<dyn Channel> {
    open(&SourceLink::Telegram { api_url: Some(telegram.server.url.clone()) }, &secret(token)).unwrap()
}

fn start() -> (TelegramServer, Arc<dyn Channel>, Arc<Tray>) {
    let telegram = TelegramServer::start();
    let bot = bot_with(&telegram, BOT_TOKEN);
    (telegram, bot, Tray::new())
}

fn with(mut message: Value, changes: Value) -> Value {
    message.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    message
}

fn in_thread(thread: &str, text: &str) -> Outgoing {
    reply(&Incoming { thread: thread.into(), reply_to: "7".into(), ..Incoming::default() }, text)
}

#[tokio::test]
async fn history_is_skipped_and_nothing_is_confirmed_before_it_is_stored() {
    let (telegram, bot, tray) = start();
    (1..4).for_each(|number| telegram.push("message", chat_message(42, number, "old")));
    let listening = tray.listen(&bot).await;
    tray.is_full.store(true, SeqCst);
    telegram.push("message", chat_message(42, 4, "hello"));
    assert_eq!(listening.failure().await, "the disk is full");

    tray.is_full.store(false, SeqCst);
    let _listening = tray.listen(&bot).await;
    let expected = Incoming {
        id: "42:4".into(),
        thread: "42".into(),
        sender: "owner".into(),
        alias: Some("42".into()),
        text: "hello".into(),
        is_addressed: true,
        reply_to: "4".into(),
        ..Incoming::default()
    };
    assert_eq!(tray.next().await, [expected]);
    eventually("it is confirmed", async || telegram.bot().unconfirmed.is_empty()).await;
}

#[tokio::test]
async fn a_lower_id_after_a_quiet_week_is_not_lost() {
    let (telegram, bot, tray) = start();
    telegram.bot().last_update = 500_000;
    let listening = tray.listen(&bot).await;
    telegram.push("message", chat_message(42, 1, "before"));
    tray.next::<1>().await;
    eventually("it is confirmed", async || telegram.bot().unconfirmed.is_empty()).await;
    drop(listening);

    telegram.bot().last_update = 17;
    telegram.push("message", chat_message(42, 2, "after"));
    let _listening = tray.listen(&bot).await;
    assert_eq!(tray.next::<1>().await[0].text, "after");
}

#[tokio::test]
async fn in_a_group_only_a_mention_a_command_or_a_reply_is_addressed() {
    let (telegram, bot, tray) = start();
    let _listening = tray.listen(&bot).await;
    let marked = |kind, offset, length| json!({ "entities": [{ "type": kind, "offset": offset, "length": length }] });
    let by_bot = with(chat_message(-5, 1, "earlier"), json!({ "from": { "id": 900 } }));
    let cases = [
        ("chatter", json!({}), false),
        ("😀 @Majlis_Bot hi", marked("mention", 3, 11), true),
        ("@majlis_bot2 hi", marked("mention", 0, 12), false),
        ("/status", marked("bot_command", 0, 7), true),
        ("/status@other_bot", marked("bot_command", 0, 17), false),
        ("thanks", json!({ "reply_to_message": by_bot }), true),
        ("broken", marked("mention", 900, 900), false),
    ];
    for (text, changes, is_addressed) in cases {
        telegram.push("message", with(chat_message(-5, 2, text), changes));
        let [event] = tray.next().await;
        assert_eq!(event.is_addressed, is_addressed, "{text}");
        assert_eq!(event.answers.as_deref(), (text == "thanks").then_some("-5:1"));
    }
}

#[tokio::test]
async fn captions_edits_topics_and_nameless_senders_are_read_and_nonsense_is_passed_over() {
    let (telegram, bot, tray) = start();
    let _listening = tray.listen(&bot).await;
    let message = |changes| with(chat_message(-5, 2, "words"), changes);
    let opening = with(chat_message(-5, 9, ""), json!({ "from": { "id": 900 }, "forum_topic_created": {} }));
    let link = json!({ "type": "text_link", "offset": 0, "length": 5, "url": "https://a.test" });
    telegram.push("message", json!({ "chat": "nonsense" }));
    telegram.push("message", message(json!({ "text": null, "new_chat_members": [] })));
    telegram.push("message", message(json!({ "text": null, "caption": "See", "document": { "file_name": "q3.pdf" } })));
    telegram.push("edited_message", message(json!({ "edit_date": 77, "entities": [link] })));
    telegram.push(
        "message",
        message(json!({ "is_topic_message": true, "message_thread_id": 9, "reply_to_message": opening })),
    );
    telegram.push("message", message(json!({ "from": { "id": 7, "first_name": "owner" } })));
    telegram.push("message", message(json!({ "sender_chat": { "id": -5, "title": "owner" } })));

    let [caption, edit, topic, nameless, anonymous] = tray.next().await;
    assert_eq!(caption.text, "See\n\n[Attached, not read: q3.pdf]");
    assert_eq!(
        (&*edit.id, &*edit.text, edit.answers.as_deref()),
        ("-5:2:77", "[Edited]\n\nwords\n\n[Link: https://a.test]", Some("-5:2"))
    );
    assert_eq!((&*topic.thread, topic.is_addressed, topic.answers), ("-5/9", false, None));
    assert_eq!((&*nameless.sender, &*anonymous.sender), ("7", "-5"));
}

#[tokio::test]
async fn a_flood_limit_is_waited_out_and_a_second_reader_or_a_wrong_token_is_explained() {
    let (telegram, bot, tray) = start();
    telegram.bot().faults.extend([
        ("getUpdates", Some(bot_error(429, "Too Many Requests", json!({ "retry_after": 1 })))),
        ("getUpdates", Some(bot_error(409, "Conflict: terminated by other getUpdates request", Value::Null))),
    ]);
    assert_has(&tray.listen(&bot).await.failure().await, "another program or a webhook reads this bot");
    assert_eq!(tray.takes(), 0);
    assert_eq!(bot.test().await.unwrap(), "The bot is @majlis_bot.");
    let failure = bot_with(&telegram, "900:wrong").test().await.unwrap_err();
    assert_eq!(failure, "Telegram answered 401 (Unauthorized): check the bot's token");
}

#[tokio::test]
async fn f53_a_poll_that_goes_silent_fails_and_what_waited_comes_afterwards() {
    let (telegram, bot, tray) = start();
    let listening = tray.listen(&bot).await;
    telegram.bot().faults.push_back(("getUpdates", Some(Response::new(200, "application/json", "").then_hang())));
    eventually("the poll hangs", async || telegram.bot().faults.is_empty()).await;
    telegram.push("message", chat_message(42, 1, "anyone?"));
    let failure = listening.failure_within_the_hour().await;
    assert!(failure.contains("could not reach") && !failure.contains(BOT_TOKEN), "{failure}");

    let _listening = tray.listen(&bot).await;
    assert_eq!(tray.next::<1>().await[0].text, "anyone?");
}

#[tokio::test]
async fn a_reply_is_escaped_html_in_its_topic_without_previews() {
    let (telegram, bot, _) = start();
    let text = "# Done\n**1 < 2** & <u>raw</u> [ok](https://a.test/?a&b=\"c\") [no](tg://user?id=1)\n\n\
                1. one\n   - `x<y`\n2. two\n\n| a | b |\n|---|---|\n| 1 | 2 |\n\n```\n<code>\n```";
    assert_eq!(bot.send(&in_thread("-5/9", text)).await.unwrap(), ["-5:1001"]);
    let expected = json!({
        "chat_id": -5,
        "message_thread_id": 9,
        "reply_parameters": { "message_id": 7, "allow_sending_without_reply": true },
        "link_preview_options": { "is_disabled": true },
        "parse_mode": "HTML",
        "text": "<b>Done</b>\n\n<b>1 &lt; 2</b> &amp; &lt;u&gt;raw&lt;/u&gt; \
                 <a href=\"https://a.test/?a&amp;b=&quot;c&quot;\">ok</a> no\n\n\
                 1. one\n  • <code>x&lt;y</code>\n2. two\n\na | b\n1 | 2\n\n<pre>&lt;code&gt;</pre>",
    });
    assert_eq!(telegram.bot().sent, [expected]);
}

#[tokio::test]
async fn a_long_reply_is_split_and_a_retry_goes_on_where_it_stopped() {
    let (telegram, bot, _) = start();
    let long = in_thread("42", &format!("{}\n\n```\n{}```\nend", "😀".repeat(3000), "a < b\n".repeat(1000)));
    let limit = bot_error(429, "Too Many Requests", json!({ "retry_after": 30 }));
    telegram.bot().faults.extend([("sendMessage", None), ("sendMessage", Some(limit))]);
    assert!(matches!(bot.send(&long).await, Err(Unsent::Later(_, Some(wait))) if wait.as_secs() == 30));

    let ids = bot.send(&long).await.unwrap();
    let sent = Vec::from_iter(telegram.bot().sent.iter().map(|sent| sent["text"].as_str().unwrap().to_owned()));
    assert_eq!(ids.len(), sent.len());
    assert_eq!((sent.concat().matches('😀').count(), sent.concat().matches("a &lt; b").count()), (3000, 1000));
    assert!(sent.last().is_some_and(|last| last.starts_with("<pre>a") && last.ends_with("</pre>\n\nend")));
}

#[tokio::test]
async fn a_reply_follows_a_moved_group_falls_back_to_plain_text_and_can_be_refused() {
    let (telegram, bot, _) = start();
    let faults = [
        bot_error(400, "Bad Request: group chat was upgraded", json!({ "migrate_to_chat_id": -1005 })),
        bot_error(400, "Bad Request: can't parse entities", Value::Null),
    ];
    telegram.bot().faults.extend(faults.map(|fault| ("sendMessage", Some(fault))));
    assert_eq!(bot.send(&in_thread("-5", "**hi**")).await.unwrap(), ["-1005:1001"]);
    let expected = json!({ "chat_id": -1005, "text": "**hi**", "link_preview_options": { "is_disabled": true } });
    assert_eq!(telegram.bot().sent, [expected]);

    telegram.bot().faults.push_back(("sendMessage", Some(bot_error(403, "Forbidden: bot was blocked", Value::Null))));
    assert!(matches!(bot.send(&in_thread("42", "hi")).await, Err(Unsent::Refused(why)) if why.contains("blocked")));
}
