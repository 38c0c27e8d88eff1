use std::collections::BTreeSet;

use majlis_protocol::{Event, StopReason};

use super::{next_request, on};
use crate::support::*;

/// Servers with a data folder each. Only the first is given the settings.
struct Team {
    servers: Vec<Served>,
    desks: Vec<Desk>,
    database: Postgres,
}

impl Team {
    fn start(count: usize, first: Desk, model: &Model) -> Self {
        let (database, mut desks) = (Postgres::start(), vec![first]);
        desks.resize_with(count, Desk::new);
        let serve =
            |desk: &Desk| desk.serve_with(model, &["--database", &database.url], &[("MAJLIS_VAULT_KEY", TOKEN)]);
        let servers = desks.iter().map(serve).collect();
        wait_until("all take links", || database.ask("SELECT COUNT(address) FROM processes") == count.to_string());
        Self { servers, desks, database }
    }

    fn majlis(&self, args: &[&str]) -> Outcome {
        let mut command = self.desks[0].command(args);
        let outcome = Outcome::of(command.env("MAJLIS_DATABASE", &self.database.url).env("MAJLIS_VAULT_KEY", TOKEN));
        assert_eq!(outcome.code, 0, "{}", outcome.err);
        outcome
    }

    /// One person, connected to each server.
    async fn member(&self) -> Vec<Linked> {
        let (joined, mut all) = (Linked::join(&self.majlis(&["pair", "member", "ana"]).out).await.unwrap(), Vec::new());
        for server in &self.servers {
            all.push(joined.again(Some(server)).await.unwrap());
        }
        all
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_member_on_one_server_follows_steers_and_answers_a_room_on_another_that_works_through_a_daemon_on_a_third() {
    let online = on("laptop", ("bash", json!({ "command": "echo once >> count", "network": true })));
    let (model, machine) = (Model::playing([calls([online]), says("Done.")]), Desk::new());
    let team = Team::start(3, Desk::new(), &model);
    let _daemon = machine.daemon(&["--allow", "network", "--code", &team.majlis(&["pair", "machine", "laptop"]).out]);
    let ana = team.member().await;
    let mut events = ana[2].events().await;
    for _ in 0..2 {
        until(&mut events, |event| matches!(event, Event::Refresh).then_some(())).await;
    }
    let room = ana[1].start_room("Go.").await;
    let request = next_request(&mut events).await;
    assert_eq!(ana[2].call("questions", json!({})).await[0]["request"]["id"], request.id);
    assert_eq!(ana[2].call("open_room", json!({ "room": room })).await["live"][0]["activity"]["kind"], "working");
    ana[2].call("send", json!({ "room": room, "said": said("In euros.") })).await;
    ana[0].call("decide", json!({ "room": room, "request": request.id, "decision": "once" })).await;
    let report = next_report(&mut events).await;
    assert_eq!((report.reason, model.last().raw.contains("In euros.")), (StopReason::Answered, true));
    assert_eq!(machine.text("count"), "once\n");
    eventually("it is undone", async || {
        ana[2].tries("undo", json!({ "run": report.run, "direction": "undo" })).await.is_ok()
    })
    .await;
    assert!(!machine.has("count"));

    team.majlis(&["devices", "revoke", "ana"]);
    eventually("every link is cut", async || ana.iter().all(|link| link.peer.is_closed())).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn with_three_servers_and_two_hundred_rooms_killing_one_loses_no_message_and_repeats_no_operation() {
    let (desk, killed) = (Desk::new(), Latch::default());
    let (shared, waits) = (desk.folder(), killed.clone());
    let model = Model::new(move |request, _| {
        let name =
            request.texts_of("user")[0].split_whitespace().find(|word| word.starts_with("room-")).unwrap().to_owned();
        match request.step() {
            0 if name.ends_with("00") => calls([bash(&format!("echo {name} >> log; sleep 600"))]),
            0 => calls([write(&name, "")]),
            _ => (waits.wait_for(1), says(&format!("{name} is done"))).1,
        }
    });
    let team = Team::start(3, desk.config(&format!("workspace = '{shared}'")), &model);
    let (ana, mut rooms) = (team.member().await, Vec::new());
    for number in 0..200 {
        rooms.push(ana[number % 3].start_room(&format!("Do room-{number:03} now.")).await);
    }
    wait_until("all are under way", || model.requests().len() == 398 && team.desks[0].processes("sleep") == 2);
    let Team { mut servers, desks, database } = team;
    servers.remove(0).end("KILL");
    // It is passed on once the room has moved.
    ana[1].call("send", json!({ "room": rooms[3], "said": said("Sent while it was moving.") })).await;
    wait_until("its rooms go on", || {
        database.ask("SELECT COUNT(*) FROM messages WHERE body LIKE '%\"resumed\"%'") == "67"
    });
    killed.add();
    ana[2].call("stop", json!({ "room": rooms[100] })).await;
    wait_until("all have ended", || database.ask("SELECT COUNT(*) FROM leases") == "1");

    let last_reasons = "SELECT body::json->>'reason', COUNT(*) FROM messages
        WHERE seq = (SELECT MAX(seq) FROM messages AS own WHERE own.room = messages.room) GROUP BY 1 ORDER BY 1";
    assert_eq!(database.ask(last_reasons), "answered|198\ncancelled|1\nuncertain|1");
    assert_eq!(database.ask("SELECT COUNT(*) FROM messages WHERE body::json->>'kind' = 'started'"), "200");
    assert_eq!(database.ask("SELECT COUNT(*) FROM messages WHERE kind = 'said'"), "201");
    assert_eq!((desks[0].text("log").lines().count(), std::fs::read_dir(&desks[0].work).unwrap().count()), (2, 199));
    assert!(model.requests().iter().any(|request| request.raw.contains("Sent while it was moving.")));
}

/// The router starts a job for each `job N` and passes its result on. The jobs wait for the latch.
fn answering_jobs(waits: Latch) -> Model {
    Model::routing(
        |news| match news.lines().rev().find_map(|line| line.strip_prefix("> ")?.split_once(' ')) {
            Some(("job", number)) => {
                vec![("run_worker", json!({ "task": format!("Say done {number}"), "for": format!("team/{number}") }))]
            }
            Some((_, number)) => vec![reply(&format!("team/{number}"), number)],
            None => Vec::new(),
        },
        move |request| {
            waits.wait_for(1);
            says(request.texts_of("user")[0].lines().find_map(|line| line.strip_prefix("Say ")).unwrap())
        },
    )
}

#[test]
fn the_servers_and_their_jobs_outlast_a_restart_of_the_database() {
    let (outside, is_back) = (Server::taking_replies(), Latch::default());
    let model = answering_jobs(is_back.clone());
    let mut team = Team::start(3, Desk::new().config(&webhook("team", &outside, "")), &model);
    (0..12).for_each(|number| team.servers[number % 3].says(&format!("team/{number}"), &format!("job {number}")));
    wait_until("all have begun", || model.requests().iter().filter(|request| !request.is_router()).count() == 12);
    team.database.go_away_for_a_while();
    is_back.add();
    (12..15).for_each(|number| team.servers[number % 3].says(&format!("team/{number}"), &format!("job {number}")));
    assert_eq!(BTreeSet::from_iter(outside.replies(15)).len(), 15);
    assert_eq!(team.database.ask("SELECT COUNT(address) FROM processes"), "3");
}

#[test]
fn webhooks_go_to_any_server_and_when_the_one_that_leads_freezes_another_leads_and_it_cannot_write() {
    let (outside, frozen) = (Server::taking_replies(), Latch::default());
    let model = answering_jobs(frozen.clone());
    let mut team = Team::start(3, Desk::new().config(&webhook("team", &outside, "")), &model);
    let post = |server: &Served, number| server.says(&format!("team/{number}"), &format!("job {number}"));
    (0..30).for_each(|number| [0, 1].iter().for_each(|again| post(&team.servers[(number + again) % 3], number)));
    wait_until("all have begun", || model.requests().iter().filter(|request| !request.is_router()).count() == 30);
    signal(&team.servers[0].child, "STOP");
    frozen.add();
    (30..40).for_each(|number| post(&team.servers[1], number));
    outside.replies(40);
    let written = || team.database.ask("SELECT COUNT(*) FROM messages WHERE room <> 'always-on'");
    let before = written();
    signal(&team.servers[0].child, "CONT");
    assert_eq!(team.servers[0].child.wait().unwrap().code(), Some(1));
    let replies = outside.replies(40);
    assert_eq!((replies.len(), BTreeSet::from_iter(replies).len(), written()), (40, 40, before));
}

#[test]
fn settings_agents_and_keys_are_shared_through_the_database() {
    let team = Team::start(2, Desk::new(), &Model::playing([]));
    let there = |path: &str| std::fs::read_to_string(team.desks[1].home.join(path)).unwrap_or_default();
    team.desks[0].outside("user/data/agents/clerk.md", "---\ndescription: Files things.\n---\nFile it.");
    team.majlis(&["always", "set", "--policy", "Answer Omar."]);
    let mut adding = team.desks[0].command(&["always", "token", "--database", &team.database.url]);
    let typed = std::fs::File::open(team.desks[0].outside("typed", "a-token-that-is-long-enough")).unwrap();
    assert_eq!(Outcome::of(adding.env("MAJLIS_VAULT_KEY", TOKEN).stdin(typed)).code, 0);
    wait_until("they have come", || {
        there("config.toml").contains("Answer Omar.") && there("vault.json").contains("hook token")
    });
    assert_has(&there("agents/clerk.md"), "File it.");
    assert_eq!(
        team.database.ask("SELECT COUNT(*) FROM shared_files WHERE encode(bytes, 'escape') LIKE '%long-enough%'"),
        "0"
    );
    assert_eq!(team.database.ask("SELECT COUNT(*) FROM facts WHERE value LIKE '%private%'"), "0");
    std::fs::remove_file(team.desks[0].home.join("config.toml")).unwrap();
    assert_has(&team.majlis(&["always", "status"]).out, "Answer Omar.");
    team.majlis(&["agents", "delete", "clerk"]);
    wait_until("it has gone", || there("agents/clerk.md").is_empty());
    assert_has(&Desk::new().fails(&["rooms", "list", "--database", "mysql://here"]), "must begin with postgres://");
}
