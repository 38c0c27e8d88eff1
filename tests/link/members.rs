use std::process::Command;

use base64::prelude::{BASE64_STANDARD, Engine};
use majlis_link::Asked;
use majlis_protocol::api::Api;
use majlis_protocol::{Event, Problem};

use super::hosting;
use crate::support::*;

const KEYS: &str = "stand-in-first-QZXJ,stand-in-second-WVKY";

/// A server with the models in its settings.
fn serving(desk: &Desk, address: &str) -> Served {
    desk.succeeds(&["devices", "set", "--link", "on"]);
    let served = Served::start(&mut desk.command(&["serve", "--listen", address, "--workspace", &desk.folder()]));
    wait_until("it takes links", || desk.succeeds(&["devices", "list", "--json"]).json()["presence"] == "elsewhere");
    served
}

fn member_of(server: &Desk) -> Desk {
    let member = Desk::new();
    member.succeeds(&["team", "join", &server.invite(&["member", "ana"])]);
    member.succeeds(&["team", "use-model"]);
    member
}

fn status(member: &Desk) -> Value {
    member.majlis(&["team", "status", "--json"]).json()
}

/// The first call keeps the conversation, and the second is the request.
async fn begin_request(link: &Linked, text: &str) -> (Asked, Asked) {
    let tools = [json!({ "name": "note", "description": "Notes.", "parameters": { "type": "object" } })];
    let opening = json!({ "model": "team-main", "system": "", "tools": tools });
    let mut kept = link.peer.ask("model_converse", opening).await.unwrap();
    let id: u64 = kept.part().await.unwrap().unwrap();
    let turns = json!([[{ "User": { "text": text, "pictures": [] } }, []]]);
    let request = json!({ "conversation": id, "first": 0, "turns": turns });
    (kept, link.peer.ask("model_reply", request).await.unwrap())
}

/// The kind of its problem, or "ok".
async fn request(link: &Linked, text: &str) -> String {
    let (_kept, mut asked) = begin_request(link, text).await;
    while asked.part::<Value>().await.unwrap().is_some() {}
    let outcome = &asked.result::<Value>().unwrap()["outcome"];
    let kind = outcome["Err"].as_object().and_then(|error| error.values().next()?["kind"].as_str());
    kind.unwrap_or("ok").into()
}

async fn tokens_today(link: &Linked) -> u64 {
    link.call("model_standing", json!(null)).await["budget"]["tokens_today"].as_u64().unwrap()
}

#[test]
fn a_member_with_no_key_works_on_their_own_files_with_the_teams_models_and_then_leaves() {
    let mut png = std::io::Cursor::new(Vec::new());
    image::GrayImage::new(8, 8).write_to(&mut png, image::ImageFormat::Png).unwrap();
    let picture = json!({ "data": [{ "b64_json": BASE64_STANDARD.encode(png.into_inner()) }] });
    let painter = Server::start(move |_| Response::json(200, picture.clone()));
    let draw = ("generate_image", json!({ "prompt": "a falcon", "path": "falcon.png" }));
    let too_long = refuses(400, "context_length_exceeded", "This model's maximum context length is 100000 tokens");
    let long = write("long.md", &"supplier invoice total\n".repeat(2000));
    let steps = [calls([draw]), calls([read("falcon.png")]), calls([long]), calls([read("long.md")]), too_long];
    let (model, cheap) = (Model::playing(steps), Model::playing([]));
    let roles = [model.toml("[models.main]"), cheap.toml("[models.cheap]")].concat();
    let server = Desk::new().config(&(roles + &role("[models.picture]", &painter.url, "painter")));
    let _served = serving(&server, "127.0.0.1:0");
    assert_has(&Desk::new().fails(&["team", "status"]), "in no team");
    let member = member_of(&server);
    assert_eq!(status(&member)["offer"], json!({ "main": "scripted", "cheap": "scripted", "picture": "painter" }));

    member.majlis(&["run", "--json", "Draw, and look."]).assert_ends(0, "answered");
    assert_eq!((member.has("falcon.png"), server.has("falcon.png")), (true, false));
    assert_has(&model.requests()[2].raw, "data:image/png;base64,");
    assert_eq!((model.summaries().len(), cheap.summaries().is_empty()), (0, false));
    assert_has(&member.succeeds(&["team", "status"]).out, "tokens, with no limit");

    member.succeeds(&["team", "leave"]);
    assert_has(&member.fails(&["run", "Go."]), "No model is connected");
    assert_has(&member.fails(&["team", "rooms"]), "in no team");
}

#[test]
fn signed_reasoning_goes_back_through_the_servers_fallback() {
    let broke = Server::start(|_| refuses(402, "insufficient_balance", "Insufficient Balance"));
    let signing = Server::start(|_| recorded("anthropic", "work"));
    let spare = role("[[models.fallbacks]]", &signing.url, "signer") + "api = 'anthropic'\n";
    let server = Desk::new().config(&(role("[models.main]", &broke.url, "broke") + &spare));
    let _served = serving(&server, "127.0.0.1:0");
    let outcome = member_of(&server).majlis(&["run", "--json", "--max-steps", "2", "Go."]);
    outcome.assert_ends(3, "step_limit");
    assert_has(&outcome.out, r#""model":"signer""#);
    let steps = signing.seen().into_iter().filter(|request| request.body["tools"].is_array());
    assert_eq!(steps.map(|request| request.raw.contains("SIGNED")).collect::<Vec<_>>(), [false, true]);
}

#[test]
fn no_end_of_a_key_reaches_a_member_from_the_model_or_from_the_servers_rooms() {
    let model = Model::new(|request, _| match request.key() {
        key if key.ends_with("QZXJ") || request.raw.contains("Refuse") => refuses(401, "invalid_api_key", "Bad key"),
        _ if request.raw.contains("Quote") => refuses(400, "bad", "The key sk-***WVKY may not do that"),
        _ => says("Done."),
    });
    let server = Desk::new();
    server.succeeds(&["devices", "set", "--link", "on"]);
    let _served = server.serve_with(&model, &["--workspace", &server.folder()], &[("MAJLIS_API_KEY", KEYS)]);
    wait_until("it takes links", || server.succeeds(&["devices", "list", "--json"]).json()["presence"] == "elsewhere");
    let member = member_of(&server);
    for (task, said) in [("Go.", "Done."), ("Quote it.", "The key [key] may not"), ("Refuse.", "team_key_refused")] {
        for command in [&["run"][..], &["team", "say"]] {
            let Outcome { out, err, .. } = member.majlis(&[command, &["--json", task]].concat());
            assert_has(&out, said);
            assert!(["QZXJ", "WVKY"].iter().all(|end| !out.contains(end) && !err.contains(end)), "{out}{err}");
        }
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_request_is_charged_whether_it_is_counted_uncounted_cut_or_given_up_and_a_phone_can_make_none() {
    let model = Model::new(|request, _| match request.texts_of("user")[0].as_str() {
        "counted" => says("Done.").with_usage(1000),
        "refused" => refuses(400, "bad", "No"),
        "cut" => chunks([delta(json!({ "content": "Half" }))]),
        "given up" => chunks([delta(json!({ "content": "Half" }))]).then_hang(),
        _ => says("Done."),
    });
    let server = Desk::new();
    let _served = hosting(&server, &model);
    let ana = Linked::join(&server.invite(&["member", "ana"])).await.unwrap();
    assert_eq!([request(&ana, "counted").await, request(&ana, "refused").await], ["ok", "request_refused"]);
    let mut before = tokens_today(&ana).await;
    assert_eq!(before, 1020);
    for (text, outcome) in [("uncounted", "ok"), ("cut", "reply_cut")] {
        assert_eq!(request(&ana, text).await, outcome);
        let now = tokens_today(&ana).await;
        assert!((1..100).contains(&(now - before)), "{text}: from {before} to {now}");
        before = now;
    }
    let (_kept, mut asked) = begin_request(&ana, "given up").await;
    assert_eq!(asked.part().await, Ok(Some(json!({ "delta": ["Half", ""] }))));
    assert!(tokens_today(&ana).await > before + 4096);
    drop(asked);
    eventually("the hold is settled", async || (1..100).contains(&(tokens_today(&ana).await - before))).await;

    let phone = Linked::join(&server.invite(&["phone", "pocket"])).await.unwrap();
    for method in ["model_standing", "model_window", "model_converse", "model_reply", "model_paint"] {
        assert!(matches!(phone.tries(method, json!({})).await, Err(Problem::BadCall { .. })), "{method}");
    }
    let mut charged = json!(said("Go."));
    charged["terms"] = json!({ "checks": [], "allow": [], "payer": ana.credential.own.public });
    assert_eq!(phone.tries("start_room", json!({ "workspace": "", "said": charged })).await, Err(Problem::OnlyAtHost));
}

#[tokio::test(flavor = "multi_thread")]
async fn requests_made_at_once_on_two_servers_share_one_budget() {
    let (database, all_asked) = (Postgres::start(), Latch::default());
    let waits = all_asked.clone();
    let model = Model::new(move |_, _| (waits.wait_for(1), says("Done.").with_usage(5000)).1);
    let desks = [Desk::new().config("[managed_model]\ndaily_tokens = 10000"), Desk::new()];
    let serve = |desk: &Desk| desk.serve_with(&model, &["--database", &database.url], &[("MAJLIS_VAULT_KEY", TOKEN)]);
    let servers = desks.each_ref().map(serve);
    wait_until("both take links", || database.ask("SELECT COUNT(address) FROM processes") == "2");
    let mut pair = desks[0].command(&["pair", "member", "ana", "--database", &database.url]);
    let joined = Linked::join(&Outcome::of(pair.env("MAJLIS_VAULT_KEY", TOKEN)).out).await.unwrap();
    let mut requests = tokio::task::JoinSet::new();
    for server in servers.iter().cycle().take(8) {
        let link = joined.again(Some(server)).await.unwrap();
        requests.spawn(async move { request(&link, "Go.").await });
    }
    for _ in 0..5 {
        assert_eq!(requests.join_next().await.unwrap().unwrap(), "budget_spent");
    }
    all_asked.add();
    assert_eq!(requests.join_all().await, ["ok"; 3]);
    assert_eq!((model.requests().len(), database.ask("SELECT tokens FROM devices")), (3, "15060".into()));
}

#[test]
fn past_the_budget_no_request_is_made_here_or_in_the_servers_rooms_but_a_members_own_fallback_takes_over() {
    let (model, own) = (Model::new(|_, _| says("Done.").with_usage(60_000)), Model::playing([says("On my own.")]));
    let server = Desk::new().config("[managed_model]\ndaily_tokens = 50000");
    let _served = hosting(&server, &model);
    let member = member_of(&server);
    assert_eq!(member.succeeds(&["team", "say", "Go."]).out, "Done.\n");
    for command in [&["run", "Go."][..], &["team", "say", "Go."]] {
        assert_has(&member.fails(command), "budget of 50000 tokens a day");
    }
    assert_eq!(model.requests().len(), 1);

    server.succeeds(&["devices", "budget", "ana", "100000"]);
    assert_eq!(member.succeeds(&["run", "Go."]).out, "Done.\n");
    assert_has(&member.succeeds(&["team", "status"]).out, "of 100000 tokens");
    member.succeeds(&["model", "set", "--role", "fallback", "--base-url", &own.url, "--model", "scripted"]);
    assert_eq!((member.succeeds(&["run", "Go."]).out, model.requests().len()), ("On my own.\n".into(), 2));
}

#[test]
fn say_denies_with_no_terminal_asks_on_one_and_goes_on_in_a_room() {
    let online = || calls([("bash", json!({ "command": "echo once >> count", "network": true }))]);
    let (model, server) = (Model::playing([online(), says("Not allowed."), online(), says("Counted.")]), Desk::new());
    let _served = hosting(&server, &model);
    let member = member_of(&server);
    assert_eq!(member.succeeds(&["team", "say", "Count."]).out, "Not allowed.\n");
    assert!(!server.has("count"));

    let rooms = member.succeeds(&["team", "rooms", "--json"]).json();
    let room = rooms[0]["room"]["id"].as_str().unwrap();
    let say = member.command(&[]);
    let line = format!("'{}' team say --room {room} Again.", say.get_program().display());
    let log = member.outside("terminal", "");
    let mut terminal = Command::new("script");
    terminal.args(["-qefc", &line, &log]).env_clear();
    terminal.envs(say.get_envs().filter_map(|(name, value)| Some((name, value?))));
    let mut child = terminal.stdin(std::process::Stdio::piped()).stdout(std::process::Stdio::null()).spawn().unwrap();
    let shown = || std::fs::read_to_string(&log).unwrap();
    wait_until("it asks", || shown().contains("[d]eny?"));
    std::io::Write::write_all(child.stdin.as_mut().unwrap(), b"once\n").unwrap();
    wait_until("it has answered", || shown().contains("Counted."));
    assert_eq!((child.wait().unwrap().code(), server.text("count")), (Some(0), "once\n".into()));
    assert!(!shown().contains("Not allowed."));
    assert_has(&member.fails(&["team", "say", "--room", "none", "Go."]), "There is no room none");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_run_and_the_events_go_on_when_the_server_starts_again_and_end_when_the_member_is_revoked() {
    let model = Model::calling([bash("touch began; until [ -e go ]; do sleep 0.05; done; echo waited")]);
    let server = Desk::new().config(&model.toml("[models.main]"));
    let served = serving(&server, "127.0.0.1:0");
    let member = member_of(&server);
    let (app, (batches, mut arrived)) = (member.app(&model).await, tokio::sync::mpsc::unbounded_channel());
    let following = app.clone();
    let following = tokio::spawn(async move { following.follow_team(|batch| drop(batches.send(batch))).await });
    let mut connects = async || {
        while !matches!(&arrived.recv().await.unwrap()[..], [one] if one.cursor == 0 && matches!(one.event, Event::Refresh))
        {
        }
    };
    connects().await;
    let run = member.command(&["run", "--json", "Wait."]).spawn().unwrap();
    member.wait_for("began");
    let address = served.address.clone();
    served.end("KILL");
    assert_eq!((&status(&member)["name"], &status(&member)["problem"]["kind"]), (&json!("ana"), &json!("unreachable")));

    let _served = serving(&server, &address);
    let member = member.file("go", "");
    Outcome::of_child(run).assert_ends(0, "answered");
    assert_eq!((model.last().texts_of("user").len(), model.last().last_result().contains("waited")), (1, true));
    connects().await;
    assert_eq!(app.call_team("list_rooms", json!({ "query": "", "skip": 0 })).await.unwrap().get(), "[]");

    server.succeeds(&["devices", "revoke", "ana"]);
    assert_eq!(following.await.unwrap(), Err(Problem::NotPaired));
    assert_eq!(app.team().await.unwrap().unwrap().problem, Some(Problem::NotPaired));
    assert_has(&member.fails(&["run", "Go."]), "has been revoked");
}
