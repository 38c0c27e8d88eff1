use std::process::Command;

use majlis_protocol::{Activity, Category, Event, StopReason};

use super::{hosting, next_request, on};
use crate::support::*;

fn laptop(call: Call) -> Call {
    on("laptop", call)
}

#[test]
fn an_agent_works_on_a_machine_within_what_its_owner_named_and_it_can_be_undone() {
    let (desk, machine) = (Desk::new().file("a.txt", "here"), Desk::new().file("a.txt", "there\n"));
    let (secret, shelf) =
        (machine.outside("private/key.txt", "s3cret"), machine.outside("shelf/b.txt", "on the shelf"));
    let _served = hosting(&desk, &Model::playing([]));
    let code = desk.invite(&["machine", "laptop"]);
    let inner = machine.outside("work/kept/c.txt", "").replace("/c.txt", "");
    assert_has(&machine.fails(&["daemon", "--folder", ".", "--read-only", &inner]), "cannot be kept read-only");
    machine.daemon(&["--code", &code]).end("TERM");
    let _daemon = machine.daemon(&["--code", &code, "--read-only", &shelf.replace("/b.txt", "")]);
    wait_until("it is there", || desk.succeeds(&["devices", "list"]).out.contains("shelf"));
    let steps = [
        (read("a.txt"), "here"),
        (laptop(write("a.txt", "unread")), "read"),
        (on("LAPTOP", read("a.txt")), "there"),
        (laptop(edit("a.txt", "there", "changed")), "Changed a.txt"),
        (laptop(bash("echo made > made.txt; cat a.txt")), "changed"),
        (laptop(read(&shelf)), "on the shelf"),
        (laptop(write(&shelf.replace("b.txt", "c.txt"), "no")), "Error"),
        (laptop(read(&secret)), "outside the workspace"),
        (laptop(bash(&format!("cat {secret}"))), "Exit code 1"),
        (laptop(online("true")), "owner does not allow"),
        (laptop(("bash", json!({ "command": "true", "unsandboxed": true }))), "owner does not allow"),
        (on("phone", read("a.txt")), "Use one of: laptop"),
        (laptop(background("echo later > late.txt; echo finished")), "Running as job-"),
    ];
    let model = Model::calling(steps.clone().map(|(call, _)| call));
    let outcome = desk.run_with(&model, &["--allow", "network", "Work there."]);
    outcome.assert_ends(0, "answered");
    model.last().results().iter().zip(steps).for_each(|(result, (_, wanted))| assert_has(result, wanted));
    assert!(model.last().raw.contains("finished") && !model.last().raw.contains("s3cret"));
    assert_has(&model.last().system(), &format!("- laptop: {:?}, ", machine.folder()));
    assert_has(&outcome.json()["outputs"].to_string(), "\"laptop:made.txt\"");

    desk.succeeds(&["undo", "--yes", "--file", "laptop:made.txt"]);
    assert_eq!((machine.has("made.txt"), machine.text("a.txt").as_str()), (false, "changed\n"));
    desk.succeeds(&["undo", "--yes"]);
    assert_eq!((machine.text("a.txt").as_str(), desk.text("a.txt").as_str()), ("there\n", "here"));
    assert!(!machine.home.join("majlis.db").exists());

    let strangers = Model::playing([]);
    desk.run_with(&strangers, &["--audience", "board", "Work there."]);
    assert!(!strangers.last().raw.contains("laptop"));
}

#[tokio::test(flavor = "multi_thread")]
async fn work_waits_for_a_machine_across_a_restart_and_the_user_is_asked_for_what_its_owner_allows() {
    let (desk, machine) = (Desk::new(), Desk::new());
    let command = laptop(online("echo once >> count"));
    let model =
        Model::new(move |request, _| if request.step() == 0 { calls([command.clone()]) } else { says("Done.") });
    let relay = desk.relay();
    desk.succeeds(&["devices", "set", "--relay", &relay.address]);
    let served = hosting(&desk, &model);
    let phone = Linked::join(&desk.invite(&["phone", "phone"])).await.unwrap();
    machine.daemon(&["--code", &desk.invite(&["machine", "laptop"])]).end("TERM");
    wait_until("it has gone", || desk.succeeds(&["devices", "list"]).out.contains("machine   last seen"));
    let mut events = phone.events().await;
    let room = phone.start_room("Go.").await;
    until(&mut events, |event| {
        matches!(event, Event::Activity { activity: Activity::WaitingForMachine { .. }, .. }).then_some(())
    })
    .await;
    served.end("KILL");

    let _served = hosting(&desk, &model);
    eventually("it is at the relay", async || phone.again(None).await.is_ok()).await;
    let phone = phone.again(None).await.unwrap();
    let report = phone.call("report", json!({})).await;
    assert_eq!(report["reason"], "interrupted");
    let mut events = phone.events().await;
    phone.call("resume", json!({ "run": report["run"], "terms": { "checks": [], "allow": [] } })).await;
    let mut daemon = machine.daemon(&["--allow", "network"]);
    let request = next_request(&mut events).await;
    assert_eq!((request.category, request.party.as_deref()), (Category::Network, Some("laptop")));
    phone.call("decide", json!({ "room": room, "request": request.id, "decision": "once" })).await;
    assert_eq!(next_report(&mut events).await.reason, StopReason::Answered);
    assert_eq!(phone.call("changed_files", json!({ "room": room })).await[0]["path"], "laptop:count");
    assert_eq!(
        phone.call("preview_file", json!({ "room": room, "path": "laptop:count" })).await["content"]["text"],
        "once\n"
    );
    assert_eq!(model.requests().len(), 2);

    desk.succeeds(&["devices", "revoke", "laptop"]);
    assert_eq!(daemon.child.wait().unwrap().code(), Some(1));
}

/// It runs itself again in a network of its own, in which it may make devices.
#[test]
fn a_daemon_in_its_own_network_goes_offline_in_a_command_returns_and_the_task_finishes() {
    let shell =
        |script: &str| assert!(Command::new("sh").args(["-ec", script]).status().unwrap().success(), "{script}");
    if std::env::var_os("MAJLIS_TEST_IS_ISOLATED").is_none() {
        let mut again = Command::new("unshare");
        again.args(["--user", "--map-root-user", "--net"]).arg(std::env::current_exe().unwrap());
        again.args(["--exact", std::thread::current().name().unwrap()]).env("MAJLIS_TEST_IS_ISOLATED", "1");
        let said =
            String::from_utf8(again.env("PATH", "/usr/sbin:/usr/bin:/sbin:/bin").output().unwrap().stdout).unwrap();
        return assert_has(&said, " 1 passed");
    }
    let (desk, machine) = (Desk::new().config("[link]\nlisten = '10.9.0.1:8788'"), Desk::new());
    let network = Served::start(
        Command::new("unshare")
            .args(["--net", "sh", "-c", "echo up; exec sleep 600"])
            .stdout(std::process::Stdio::piped()),
    );
    let (process, inside) = (network.child.id(), format!("nsenter --target {} --net", network.child.id()));
    shell(&format!(
        "ip link set lo up; ip link add near type veth peer name far netns {process}
         ip address add 10.9.0.1/24 dev near; ip link set near up
         {inside} ip address add 10.9.0.2/24 dev far; {inside} ip link set far up"
    ));
    let code = desk.invite(&["machine", "laptop"]);
    let daemon = machine.command(&["daemon", "--folder", &machine.folder(), "--code", &code]);
    let mut there = Command::new("nsenter");
    there.args(inside.split(' ').skip(1)).arg(daemon.get_program()).args(daemon.get_args()).env_clear();
    there.envs(daemon.get_envs().filter_map(|(name, value)| Some((name, value?)))).stdout(std::process::Stdio::piped());
    let model = Model::calling([
        laptop(bash("echo begun >> log.txt; sleep 600")),
        laptop(read("log.txt")),
        laptop(bash("echo finished >> log.txt")),
    ]);
    // A daemon pairs only with a host that is running.
    let idle = Latch::default();
    let waits = idle.clone();
    let pairing = Model::new(move |_, _| (waits.wait_for(1), says("Paired.")).1);
    let first = desk.run_command(&pairing, &["Wait."]).spawn().unwrap();
    wait_until("it listens", || std::net::TcpStream::connect("10.9.0.1:8788").is_ok());
    let _daemon = Served::start(&mut there);
    idle.add();
    Outcome::of_child(first);

    let run = desk.run_command(&model, &["Go."]).spawn().unwrap();
    machine.wait_for("log.txt");
    shell("ip link set near down");
    wait_until("the agent has been told", || model.requests().len() == 2);
    wait_until("the command has been ended", || machine.processes("sleep") == 0);
    assert_has(&model.last().last_result(), "It may have had effects");
    shell("ip link set near up");
    let outcome = Outcome::of_child(run);
    outcome.assert_ends(0, "answered");
    assert_eq!(
        (states(&outcome.json()).as_str(), machine.text("log.txt").as_str()),
        ("uncertain done done", "begun\nfinished\n")
    );
}
