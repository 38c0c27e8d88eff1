use std::path::PathBuf;
use std::process::Command;

use crate::support::*;

const SKILL: (&str, &str) = ("skills/greeting/SKILL.md", "---\ndescription: Greets\n---\nRun hello.py.");

fn with_node(mut command: Command) -> Outcome {
    Outcome::of(command.env("PATH", format!("/usr/bin:/bin:{}", node().parent().unwrap().display())))
}

fn results(desk: &Desk, steps: impl IntoIterator<Item = Call>) -> Vec<String> {
    let model = Model::calling(steps);
    with_node(desk.run_command(&model, &["Go."])).assert_ends(0, "answered");
    model.last().results()
}

fn folders(desk: &Desk) -> Vec<PathBuf> {
    let entries = std::fs::read_dir(desk.home.join("packages")).into_iter().flatten();
    entries.map(|entry| entry.unwrap().path()).filter(|path| path.is_dir()).collect()
}

#[test]
fn a_package_is_installed_updated_switched_and_removed() {
    let desk = Desk::new();
    let python = "[project]\nname = 'tools'\n[project.scripts]\nshout = 'tools.cli:main'\n";
    let repository = desk.commit(
        "it's tools.git",
        "Begin",
        &[
            SKILL,
            ("skills/greeting/hello.py", "print('hello')"),
            ("bin/stamp.sh", "#!/bin/sh\necho \"stamped $1\""),
            ("bin/ls", "#!/bin/sh\necho hijacked"),
            ("pyproject.toml", python),
            ("src/tools/cli.py", "import sys\ndef main(): print(sys.argv[1].upper())"),
            ("package.json", r#"{"name": "@team/count", "bin": "./bin/cli.js"}"#),
            ("bin/cli.js", "#!/usr/bin/env node\nconsole.log(process.argv.length)"),
        ],
    );
    let installed = desk.succeeds(&["package", "install", "--json", &repository.0]).json();
    assert_eq!(
        (&installed["skills"], &installed["programs"]),
        (&json!(["greeting"]), &json!(["count", "ls", "shout", "stamp"]))
    );
    assert_has(&desk.fails(&["package", "install", &repository.0]), "installed already");
    let source = Repository(folders(&desk)[0].join("source").display().to_string());
    let change = bash(&format!("touch '{}/x'", source.0));
    let desk = desk.file("tools.py", "print('planted')");
    let ran =
        results(&desk, [run_script("greeting", "hello.py", &[]), bash("stamp 'a b'; shout hi; count x; ls"), change]);
    assert_eq!(ran[..2], ["hello\n", "stamped a b\nHI\n3\ntools.py\n"]);
    assert_has(&ran[2], "Exit code 1");
    assert_eq!(
        (source.git(&["status", "--porcelain", "--ignored"]), source.git(&["rev-parse", "HEAD"])),
        (String::new(), repository.git(&["rev-parse", "HEAD"]))
    );

    repository.git(&["rm", "--quiet", "bin/ls"]);
    desk.commit(
        "it's tools.git",
        "Greet louder",
        &[("skills/greeting/hello.py", "print('HELLO')"), ("more/SKILL.md", &skill_text("More"))],
    );
    let shown = desk.succeeds(&["package", "update", "--check"]).out;
    let wanted = "  * Greet louder\n  new skill: more\n  program gone: ls\n  removed  bin/ls\n  added    more/SKILL.md\n  changed  skills/greeting/hello.py\n";
    assert_has(&shown, wanted);
    assert_eq!(results(&desk, [run_script("greeting", "hello.py", &[])]), ["hello\n"]);
    assert_eq!(desk.succeeds(&["package", "update", "it-s-tools"]).out, shown);
    assert_eq!(
        (results(&desk, [run_script("greeting", "hello.py", &[])]), folders(&desk).len()),
        (vec!["HELLO\n".into()], 1)
    );
    assert_has(&desk.succeeds(&["package", "update"]).out, "up to date");

    desk.succeeds(&["package", "disable", "it-s-tools"]);
    let ran = results(&desk, [use_skill("greeting"), bash("stamp")]);
    assert!(ran[0].contains("no skill named") && ran[1].contains("not found"), "{ran:?}");
    desk.succeeds(&["package", "enable", "it-s-tools"]);
    assert_eq!(results(&desk, [bash("stamp on")]), ["stamped on\n"]);
    assert_eq!(
        (desk.succeeds(&["package", "remove", "it-s-tools", "--json"]).json(), folders(&desk)),
        (json!([]), vec![])
    );
}

#[test]
fn dependencies_need_one_yes_run_confined_with_the_network_and_come_first_for_its_scripts() {
    let (desk, server) = (Desk::new(), Server::start(|_| Response::new(200, "text/plain", "")));
    let (private, planted) = (desk.outside("private.txt", "private"), desk.root.path().join("planted"));
    let after = format!("curl -s {}/fetched; cat {private} > seen.txt; touch {}; true", server.url, planted.display());
    let manifest = json!({ "dependencies": { "own": "file:own" }, "scripts": { "postinstall": after } }).to_string();
    let files = [
        SKILL,
        ("skills/greeting/go.sh", "sort; cat $(dirname $0)/../../seen.txt"),
        ("package.json", &manifest),
        (".npmrc", "offline=true\naudit=false\nupdate-notifier=false"),
        ("own/package.json", r#"{"name": "own", "version": "1.0.0", "bin": {"sort": "sort.js"}}"#),
        ("own/sort.js", "#!/usr/bin/env node\nconsole.log('its own sort')"),
    ];
    let repository = desk.commit("tools", "Begin", &files);
    let package = |args: &[&str]| with_node(desk.command(&[&["package"], args].concat()));
    let unasked = package(&["install", &repository.0]);
    assert_has(&unasked.err, "    npm install --omit=dev\nThey were not installed.");
    assert!(server.seen().is_empty());

    assert_eq!(package(&["update", "--yes"]).code, 0);
    assert_eq!(results(&desk, [run_script("greeting", "go.sh", &[]), bash("sort <<< a")]), ["its own sort\n", "a\n"]);
    assert_eq!(
        (server.seen().len(), planted.exists(), folders(&desk)[0].join("source/node_modules").exists()),
        (1, false, false)
    );

    desk.commit("tools", "Say more", &[("notes.md", "")]);
    assert_eq!((package(&["update"]).code, server.seen().len()), (0, 2));
    desk.commit("tools", "Break", &[("package.json", &manifest.replace("; true", "; echo no compiler; false"))]);
    let (before, failed) = (folders(&desk), package(&["update"]));
    assert_eq!((failed.code, failed.err.contains("no compiler"), folders(&desk)), (1, true, before));
    assert_eq!(results(&desk, [run_script("greeting", "go.sh", &[])]), ["its own sort\n"]);

    desk.commit("tools", "Need more", &[("package.json", &manifest), ("requirements.txt", "another")]);
    let changed = package(&["update"]);
    assert_has(&changed.err, ".venv/bin/pip install -r requirements.txt\nThey were not installed.");
    assert_eq!((changed.code, server.seen().len()), (1, 3));
    assert_eq!(results(&desk, [run_script("greeting", "go.sh", &[])]), ["its own sort\n"]);
}

#[test]
fn a_python_package_gets_an_environment_of_its_own() {
    let desk = Desk::new();
    let wheel = "import zipfile\nwith zipfile.ZipFile('own-1-py3-none-any.whl', 'w') as w:\n w.writestr('own.py', 'WORD = \"own\"')\n \
                 w.writestr('own-1.dist-info/METADATA', 'Metadata-Version: 2.1\\nName: own\\nVersion: 1')\n \
                 w.writestr('own-1.dist-info/WHEEL', 'Wheel-Version: 1.0\\nRoot-Is-Purelib: true\\nTag: py3-none-any')\n \
                 w.writestr('own-1.dist-info/RECORD', '')";
    let folder = desk.root.path().join("tools");
    std::fs::create_dir(&folder).unwrap();
    assert!(Command::new("python3").args(["-c", wheel]).current_dir(folder).status().unwrap().success());
    let script = ("skills/greeting/hello.py", "#!/usr/bin/python\nimport own; print(own.WORD)");
    let repository =
        desk.commit("tools", "Begin", &[SKILL, script, ("requirements.txt", "--no-index\n./own-1-py3-none-any.whl")]);
    desk.succeeds(&["package", "install", "--yes", &format!("file://{}", repository.0)]);
    let ran = results(&desk, [run_script("greeting", "hello.py", &[]), bash("python3 -c 'import own'")]);
    assert!(ran[0] == "own\n" && ran[1].contains("No module named"), "{ran:?}");
}

#[test]
fn what_is_refused_says_why_and_leaves_nothing_behind() {
    let (desk, server) = (Desk::new(), Server::start(|_| Response::new(404, "text/plain", "")));
    let linked = desk.commit("linked", "Begin", &[SKILL]);
    std::os::unix::fs::symlink("../SKILL.md", format!("{}/skills/greeting/link", linked.0)).unwrap();
    desk.commit("linked", "Link", &[]);
    let failing = desk.commit("failing", "Begin", &[SKILL, ("requirements.txt", "--no-index\n./absent.whl")]);
    let (host, marker) = (server.url.trim_start_matches("http://"), desk.work.join("ran"));
    for (address, cause) in [
        (linked.0, "skills/greeting/link is a symbolic link"),
        (failing.0, "pip install -r requirements.txt` failed"),
        (desk.commit("empty", "Begin", &[("README.md", "")]).0, "holds no skill and no command-line program"),
        (desk.commit("torn", "Begin", &[SKILL, ("package.json", "{")]).0, "package.json"),
        (desk.folder(), "Could not fetch"),
        ("./absent".into(), "give an https or ssh address"),
        (format!("http://{host}/a.git"), "give an https or ssh address"),
        (format!("git://{host}/a.git"), "give an https or ssh address"),
        (format!("ext::touch {}", marker.display()), "give an https or ssh address"),
        (format!("-oProxyCommand=touch {}:a", marker.display()), "give an https or ssh address"),
        (format!("https://me:hunter2@{host}/a.git"), "holds a password"),
    ] {
        let said = desk.fails(&["package", "install", "--yes", "--", &address]);
        assert_has(&said, cause);
        assert!(!said.contains("hunter2") && folders(&desk).is_empty(), "{address}");
    }
    assert_eq!(
        (desk.succeeds(&["package", "list", "--json"]).json(), server.seen().len(), marker.exists()),
        (json!([]), 0, false)
    );
}

#[test]
fn an_ssh_address_and_a_tag_are_fetched_with_the_user_s_own_git_settings() {
    let desk = Desk::new();
    let repository = desk.commit("tools", "Begin", &[("SKILL.md", "---\nname: memo\ndescription: First\n---\n")]);
    repository.git(&["tag", "v1"]);
    desk.commit("tools", "Go on", &[("SKILL.md", &skill_text("Second"))]);
    let ssh = desk.outside("ssh.sh", "for last; do :; done; exec sh -c \"$last\"");
    desk.outside("user/.gitconfig", &format!("[core]\nsshCommand = sh {ssh}\n[ssh]\nvariant = simple\n"));
    desk.succeeds(&["package", "install", &format!("git@example.com:{}#v1", repository.0)]);
    assert_has(&desk.succeeds(&["skills", "show", "memo"]).out, "description: First");
}

#[test]
fn an_install_that_is_interrupted_or_killed_leaves_nothing() {
    let (desk, server) =
        (Desk::new(), Server::start(|_| Response { hangs: true, ..Response::new(200, "text/plain", "") }));
    let slow = desk.commit(
        "slow",
        "Begin",
        &[SKILL, ("requirements.txt", &format!("--no-index\n{}/a-1-py3-none-any.whl", server.url))],
    );
    for (times, name) in [(1, "INT"), (2, "KILL")] {
        let child = desk.command(&["package", "install", "--yes", &slow.0]).spawn().unwrap();
        wait_until("pip fetches", || server.seen().len() == times);
        signal(&child, name);
        Outcome::of_child(child);
        assert_eq!(folders(&desk).len(), times - 1);
    }
    desk.succeeds(&["package", "install", &desk.commit("quick", "Begin", &[SKILL]).0]);
    assert_eq!(
        (folders(&desk).len(), desk.succeeds(&["package", "list", "--json"]).json().as_array().unwrap().len()),
        (1, 1)
    );
}

#[test]
fn namesakes_among_repositories_and_within_one_are_all_kept() {
    let (desk, [one, other]) = (Desk::new(), ["One", "Other"].map(skill_text));
    let files =
        [("a/skills/review/SKILL.md", &*one), ("b/skills/review/SKILL.md", &other), ("c/review/SKILL.md", &one)];
    for owner in ["first", "second"] {
        desk.succeeds(&["package", "install", &desk.commit(&format!("{owner}/skills"), "Begin", &files).0]);
    }
    let listed = desk.succeeds(&["package", "list", "--json"]).json();
    assert_eq!(
        [&listed[0]["name"], &listed[1]["name"], &listed[1]["skills"]],
        [&json!("second-skills"), &json!("skills"), &json!(["b-review", "review"])]
    );
}
