use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use encoding_rs::{GBK, WINDOWS_1256};

use crate::support::*;

/// A grandchild in a session of its own, which ignores the polite signal.
const STUBBORN: &str = "echo so far; (setsid sh -c 'trap \"\" TERM HUP; touch began; sleep 300' &) ; sleep 300";

#[test]
fn output_and_exit_code_reach_the_model() {
    let results = Desk::new().results([
        bash("echo out; echo err >&2; echo more"),
        bash("true"),
        bash("printf no; exit 3"),
        bash("cat"),
    ]);
    assert_eq!(
        results,
        ["out\nerr\nmore\n", "[Exit code 0, with no output.]", "no\n[Exit code 3.]", "[Exit code 0, with no output.]"]
    );
}

#[test]
fn a_command_that_the_system_cannot_take_is_refused_with_the_cause() {
    let [nul, long] = Desk::new().results([bash("echo a\0b"), bash(&format!("echo {}", "a".repeat(300_000)))]);
    assert_has(&nul, "NUL character");
    assert_has(&long, "too long");
}

#[test]
fn each_command_begins_with_three_open_files_and_takes_signals() {
    // The fourth is the folder that `ls` reads.
    let look = || bash("touch a; ls /proc/self/fd | xargs; grep -h '^SigBlk' /proc/self/status; yes | head -n 1");
    let [first, _, later] = Desk::new().results([look(), bash("touch b"), look()]);
    assert_eq!([first, later], ["0 1 2 3\nSigBlk:\t0000000000000000\ny\n"; 2]);
}

#[test]
fn commands_go_on_when_the_processes_that_start_them_have_been_killed() {
    let children = |id: u32| -> Vec<u32> {
        let listed = fs::read_to_string(format!("/proc/{id}/task/{id}/children")).unwrap_or_default();
        listed.split_whitespace().map(|child| child.parse().unwrap()).collect()
    };
    let model = Model::new(move |request, step| match step {
        0 => calls([bash("touch a; cut -d ' ' -f 4 /proc/$PPID/stat")]),
        1 => {
            let nursery = request.last_result().trim().parse().unwrap();
            let waiting = || children(nursery).into_iter().flat_map(children).next();
            wait_until("the next command's process is there", || waiting().is_some());
            let waiting = waiting().unwrap();
            for process in [waiting, nursery] {
                signal_id(process, "KILL");
                wait_until("it has ended", || {
                    fs::read_dir(format!("/proc/{process}/fd")).map_or(0, Iterator::count) == 0
                });
            }
            calls([bash("touch b ../outside")])
        }
        _ => says("Done."),
    });
    let desk = Desk::new();
    desk.run(&model);
    assert_eq!((desk.has("b"), desk.has("../outside")), (true, false));
}

#[test]
fn f22_a_child_that_holds_the_pipe_open_does_not_hold_up_the_call() {
    let desk = Desk::new();
    assert_eq!(desk.results([bash("sleep 300 & setsid sleep 300 & echo ready")]), ["ready\n"]);
    assert_eq!(desk.processes("sleep"), 0);
}

#[test]
fn f23_a_time_limit_ends_all_that_the_command_started_and_nothing_else() {
    let desk = Desk::new().config("[limits]\ncommand_seconds = 2");
    let mut bystander = Command::new("sleep").arg("60").current_dir(&desk.work).spawn().unwrap();
    let [result] = desk.results([bash(STUBBORN)]);
    assert!(result.starts_with("so far\n") && result.contains("time limit of 2 s"), "{result}");
    assert_eq!(desk.processes("sleep"), 1);
    assert!(bystander.try_wait().unwrap().is_none());
    bystander.kill().unwrap();
    bystander.wait().unwrap();
}

#[test]
fn f23_so_do_stop_quitting_and_a_kill() {
    for (name, call) in
        ["INT", "TERM", "KILL"].into_iter().flat_map(|name| [(name, bash(STUBBORN)), (name, background(STUBBORN))])
    {
        let (desk, model) = (Desk::new(), Model::calling([call]));
        let child = desk.run_command(&model, &["Go."]).spawn().unwrap();
        desk.wait_for("began");
        signal(&child, name);
        let outcome = Outcome::of_child(child);
        if name != "KILL" {
            outcome.assert_ends(3, "cancelled");
            assert_has(&outcome.out, "so far\\n");
        }
        wait_until("its processes are gone", || desk.processes("sleep") + desk.processes("majlis") == 0);
    }
}

#[test]
fn f24_endless_output_is_bounded_in_memory_and_on_disk() {
    let desk = Desk::new();
    let model = Model::playing([
        calls([bash("echo first; yes")]),
        calls([background("yes")]),
        says("Waiting."),
        chunks([]).then_hang(),
    ]);
    let child = desk.run_command(&model, &["Go."]).stdout(std::process::Stdio::null()).spawn().unwrap();
    wait_until("the job has ended", || model.requests().len() == 4);
    assert!(peak_mib(&child) < 30);
    signal(&child, "INT");
    Outcome::of_child(child);
    let request = model.last();
    for text in [&request.results()[0], &request.texts_of("user")[1]] {
        assert!(
            text.len() < 30_000 && text.contains("characters left out") && text.contains("Ended after printing 2 GB")
        );
    }
    assert!(request.results()[0].starts_with("first\ny\n"));
    assert!(fs::metadata(request.last_result().rsplit_once(" in ").unwrap().1).unwrap().len() < 2 << 20);
}

#[test]
fn a_slow_command_becomes_a_job_whose_log_can_be_read_and_whose_result_comes_as_a_message() {
    let desk = Desk::new().config("[limits]\nforeground_seconds = 1");
    let model = Model::new(|request, n| match n {
        0 => calls([bash("echo early; until [ -e go ]; do sleep 0.02; done; echo late")]),
        1 => calls([read(request.last_result().rsplit_once(" in ").unwrap().1), write("go", "")]),
        _ => says("Noted."),
    });
    desk.run(&model).assert_ends(0, "answered");
    let request = model.last();
    assert_has(&request.results()[0], "Still running, now as job-1");
    assert!(request.results()[1].ends_with("]\nearly\n"));
    assert_eq!(
        request.texts_of("user")[1],
        "[From Majlis, not the user] job-1 has ended. What follows is its output.\nearly\nlate\n"
    );
}

#[test]
fn stop_job_ends_a_job_and_names_the_real_ones() {
    let desk = Desk::new();
    let stop = |job| ("stop_job", json!({ "job": job }));
    let [_, wrong, stopped] = desk.results([background("sleep 300"), stop("job-9"), stop("job-1")]);
    assert_has(&wrong, "Running jobs: job-1");
    assert_has(&stopped, "Stopped job-1");
    assert_eq!(desk.processes("sleep"), 0);
}

#[test]
fn f25_programs_on_the_login_path_are_found_and_a_missing_one_is_named() {
    let desk = Desk::new();
    let (user, tool) = (desk.root.path().join("user"), desk.root.path().join("user/bin/tidy"));
    fs::create_dir(user.join("bin")).unwrap();
    fs::write(&tool, "#!/bin/sh\necho tidied").unwrap();
    fs::set_permissions(&tool, fs::Permissions::from_mode(0o755)).unwrap();
    fs::write(user.join(".profile"), "echo Welcome; echo read >> ~/reads; PATH=$HOME/bin:$PATH").unwrap();
    let [found, missing] = desk.results([bash("tidy"), bash("no-such-program")]);
    assert_eq!(found, "tidied\n");
    assert_has(&missing, "no-such-program: command not found");
    assert_has(&missing, &format!("Searched: {}/bin, ", user.display()));
    assert_eq!(fs::read_to_string(user.join("reads")).unwrap(), "read\n");

    fs::write(user.join(".profile"), "sleep 300").unwrap();
    assert_eq!(desk.results([bash("echo still works")]), ["still works\n"]);
}

#[test]
fn f26_output_in_the_systems_code_page_reads_right_and_children_are_asked_for_utf8() {
    for (locale, encoding, text) in [("zh_CN.GBK", GBK, "季度报告\n"), ("ar_SA.CP1256", WINDOWS_1256, "تقرير\n")]
    {
        let desk = Desk::new().file("legacy", encoding.encode(text).0);
        let model = Model::calling([bash("cat legacy"), bash(&format!("locale charmap; printf '{text}' | wc -m"))]);
        Outcome::of(desk.run_command(&model, &["Go."]).env("LANG", locale)).assert_ends(0, "answered");
        assert_eq!(model.last().results(), [text.to_owned(), format!("UTF-8\n{}\n", text.chars().count())]);
    }
}

#[test]
fn a_command_gets_no_secret_from_the_environment() {
    let model = Model::calling([bash("env")]);
    let secrets = [
        ("MAJLIS_API_KEY", "stand-in-one"),
        ("DATABASE_URL", "stand-in-two"),
        ("HTTPS_PROXY", "http://a:stand-in@127.0.0.1:9"),
    ];
    Outcome::of(Desk::new().run_command(&model, &["Go."]).envs(secrets)).assert_ends(0, "answered");
    let printed = model.last().last_result();
    assert!(printed.contains("PATH=") && !printed.contains("stand-in") && !printed.contains("[key]"), "{printed}");
}

#[test]
fn a_jobs_log_on_disk_holds_no_key_even_one_that_is_printed_in_two_parts() {
    let desk = Desk::new().file("env.txt", "sk-test-0123456789abcdef");
    let model = Model::calling([background("head -c 9 env.txt; sleep 0.2; tail -c +10 env.txt; printf ' sk-te'")]);
    let outcome = Outcome::of(desk.run_command(&model, &["Go."]).env("MAJLIS_API_KEY", desk.text("env.txt")));
    let log = std::fs::read_dir(desk.home.join("rooms").join(outcome.room())).unwrap().next().unwrap().unwrap();
    assert_eq!(std::fs::read_to_string(log.path()).unwrap(), "[key] sk-te");
}
