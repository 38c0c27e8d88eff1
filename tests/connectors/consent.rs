use majlis_protocol::Category;
use majlis_protocol::Decision::{Always, Deny, Once, ThisRun};

use super::Choice::Decide;
use super::*;

#[test]
fn with_nobody_to_ask_a_call_is_denied_whatever_its_hints_and_starts_nothing() {
    let desk = Desk::new();
    desk.add_fixture("shop", &[]);
    let [result] = desk.results([bare("custom_shop__echo")]);
    assert_has(&result, "--allow connectors");
    assert_eq!((states(&desk.report()), desk.noted("starts").len()), ("denied".into(), 1));
}

#[tokio::test]
async fn each_pair_of_agent_and_connector_is_asked_about_apart() {
    let desk = Desk::new();
    desk.outside("user/data/agents/clerk.md", "---\ndescription: Files things.\n---\nYou are the clerk.");
    let model = Model::playing([
        calls([("custom_shop__echo", json!({ "order": 7 })), bare("custom_shop__echo"), bare("custom_shop__fail")]),
        calls([bare("custom_bank__echo"), bare("custom_bank__fail")]),
        calls([("dispatch_to", json!({ "agent": "clerk", "task": "Look it up." }))]),
        calls([bare("custom_shop__echo")]),
    ]);
    let app = desk.app(&model).await;
    desk.save_fixture(&app, "shop").await;
    desk.save_fixture(&app, "bank").await;
    let (asked, _) = attend(&app, &desk, [Once, ThisRun, Deny, Once].map(Decide)).await;
    let pairs: Vec<_> = asked.iter().map(|(asker, it)| format!("{asker} {}", it.party.as_ref().unwrap())).collect();
    assert_eq!(pairs, ["commander shop", "commander shop", "commander bank", "clerk shop"]);
    let first = &asked[0].1;
    assert_eq!(
        (first.category, &*first.subject, &*first.content),
        (Category::Connectors, "echo", "{\n  \"order\": 7\n}")
    );
    assert_eq!(desk.noted("calls"), ["echo", "echo", "fail", "echo"]);
}

#[tokio::test]
async fn always_lasts_until_it_is_taken_back_or_the_transport_changes() {
    let desk = Desk::new();
    let model =
        Model::new(
            |request, _| if request.results().is_empty() { calls([bare("custom_shop__echo")]) } else { says("Done.") },
        );
    let app = desk.app(&model).await;
    let id = desk.save_fixture(&app, "shop").await.id;
    let asks = async || attend(&app, &desk, [Decide(Always)]).await.0.len();
    assert_eq!([asks().await, asks().await], [1, 0]);
    assert_eq!(app.connectors().await.unwrap()[0].always, [Member::Commander]);
    assert_eq!(states(&desk.run(&model).json()), "done");

    assert_eq!(desk.mcp(&["revoke", "shop", "commander"]).json()["always"], json!([]));
    assert_eq!(asks().await, 1);

    app.save_connector(app.connector_form(id.clone()).await.unwrap(), Some(id.clone())).await.unwrap();
    assert_eq!(asks().await, 0);
    app.save_connector(desk.local_form("shop", format!("python3 {FIXTURE} --new")), Some(id)).await.unwrap();
    assert_eq!(asks().await, 1);
}

#[test]
fn the_terminal_offers_always_and_fills_in_a_form_field_by_field() {
    let desk = Desk::new();
    desk.add_fixture("shop", &[]);
    let model = Model::calling([bare("custom_shop__ask")]);
    let talk = [
        ("[a]lways", "a"),
        ("Where to?", "y"),
        ("Type it.", "Muscat"),
        ("at least 1, or nothing for 2.", "1.5"),
        ("at least 1, or nothing for 2.", ""),
        ("2. double", "2"),
    ];
    // Python lends the terminal: it types each answer once its prompt has appeared.
    let typist = "import json, os, pty, sys\n\
        child, terminal = pty.fork()\n\
        if not child: os.execv(sys.argv[2], sys.argv[2:])\n\
        for prompt, answer in json.loads(sys.argv[1]) + [['Answered', '']]:\n\
        \x20   seen = b''\n\
        \x20   while prompt.encode() not in seen: seen += os.read(terminal, 1)\n\
        \x20   os.write(terminal, answer.encode() + b'\\n')\n\
        os.waitpid(child, 0)";
    let run = desk.command(&["run", "--base-url", &model.url, "--model", "scripted", "Book it."]);
    let mut command = Command::new("timeout");
    command.args(["60", "python3", "-c", typist, &json!(talk).to_string()]).arg(run.get_program()).args(run.get_args());
    command.env_clear().envs(run.get_envs().map(|(name, value)| (name, value.unwrap()))).current_dir(&desk.work);
    assert!(command.status().unwrap().success());
    assert_has(&model.last().last_result(), r#"{"city": "Muscat", "nights": 2, "room": "double"}"#);
    assert_eq!(desk.mcp(&["list"]).json()[0]["always"], json!(["commander"]));
}
