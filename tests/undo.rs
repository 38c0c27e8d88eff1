use std::collections::BTreeMap;
use std::fs;
use std::os::unix::fs::{MetadataExt, symlink};
use std::path::{Path, PathBuf};

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::support::*;

/// Each path with its mode, and its bytes or where it links to.
fn tree(folder: &Path) -> BTreeMap<PathBuf, (u32, Vec<u8>)> {
    let mut found = BTreeMap::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let metadata = fs::symlink_metadata(&path).unwrap();
        let link = fs::read_link(&path).map(|target| target.into_os_string().into_encoded_bytes());
        if metadata.is_dir() {
            found.extend(tree(&path));
        }
        found.insert(path.clone(), (metadata.mode(), link.or_else(|_| fs::read(&path)).unwrap_or_default()));
    }
    found
}

fn size_of(folder: &Path) -> usize {
    tree(folder).values().map(|(_, bytes)| bytes.len()).sum()
}

fn path() -> impl Strategy<Value = String> {
    prop::collection::vec(prop::sample::select(vec!["a", "b", "ج د", "build"]), 1..4).prop_map(|names| names.join("/"))
}

fn step() -> impl Strategy<Value = Vec<Call>> {
    let commands = vec![
        "echo $RANDOM > P",
        "echo more >> P",
        "rm -rf P",
        "mkdir -p P",
        "mv P Q",
        "cp -a P Q",
        "ln -s Q P",
        "ln -f P Q",
        "chmod 750 P",
        "chmod -R a-w P",
        "rm -rf P; mkdir -p P/x; echo new > P/x/y",
        "rm -rf P; echo file > P",
        "mv P gone; mv Q P; mv gone Q",
        "touch -r P stamp; printf X | dd of=P conv=notrunc; touch -r stamp P; rm stamp",
        "printf bytes > P$'\\xff'",
    ];
    let command = (prop::sample::select(commands), path(), path(), any::<u16>());
    prop_oneof![
        4 => command.prop_map(|(text, p, q, n)| vec![bash(&format!("{} #{n}", text.replace(" P", &format!(" '{p}'")).replace("=P", &format!("='{p}'")).replace(" Q", &format!(" '{q}'"))))]),
        1 => (path(), "[a-z]{0,9}").prop_map(|(path, text)| vec![read(&path), write(&path, &text)]),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 60, rng_seed: RngSeed::Fixed(4), failure_persistence: None, max_shrink_iters: 60, ..ProptestConfig::default() })]

    #[test]
    fn any_changes_are_undone_and_redone_to_the_byte_mode_and_link(steps in prop::collection::vec(step(), 1..14)) {
        let desk = Desk::new().file("a/a", "one").file("a/b/a", "two").file("b", "three").file("build/a", [0, 159]).file(".gitignore", "build");
        fs::create_dir(desk.work.join("ج د")).unwrap();
        symlink("../b", desk.work.join("a/build")).unwrap();
        let before = tree(&desk.work);
        desk.run(&Model::playing(steps.into_iter().map(calls)));
        let after = tree(&desk.work);
        prop_assert_eq!(desk.majlis(&["undo"]).code, 0);
        prop_assert_eq!(&tree(&desk.work), &after);
        for (args, wanted) in [(&["undo", "--yes"][..], &before), (&["undo", "--yes", "--redo"], &after), (&["undo", "--yes"], &before)] {
            let outcome = desk.majlis(args);
            prop_assert_eq!(&tree(&desk.work), wanted, "{:?}", outcome);
        }
    }
}

#[test]
fn f27_one_undo_brings_back_a_folder_that_a_failed_move_let_be_deleted() {
    let desk = Desk::new()
        .file("inbox/only-copy.txt", "irreplaceable")
        .file("inbox/.git/HEAD", "nested")
        .file("notes.md", "old\n");
    let before = tree(&desk.work);
    let model = Model::calling([
        bash("mv inbox/* nowhere/\nrm -rf inbox"),
        read("notes.md"),
        write("notes.md", "new\n"),
        write("made/a.md", "a"),
    ]);
    let room = desk.run(&model).room();
    insta::assert_snapshot!(desk.majlis(&["undo"]).out);
    desk.majlis(&["undo", "--yes"]);
    assert_eq!(tree(&desk.work), before);
    desk.run_with(&model, &["--room", &room, "And now?"]).assert_ends(0, "answered");
    assert_has(&model.last().texts_of("user")[1], "The user undid your earlier changes");
}

#[test]
fn f27_where_no_copy_can_be_kept_the_user_is_asked_before_a_command_that_may_write() {
    let desk = Desk::new().config("[limits]\nundo_mb = 2").file("video.bin", vec![7; 3 << 20]).file("a.txt", "a");
    let steps = || Model::calling([bash("ls | wc -l"), write("b.txt", "b"), bash("rm video.bin a.txt")]);
    assert_eq!((states(&desk.run(&steps()).json()), desk.has("video.bin")), ("done done denied".into(), true));
    desk.run_with(&steps(), &["--allow", "delete", "Go."]);
    assert_has(&desk.majlis(&["undo", "--yes"]).out, "video.bin (there is no copy of it)");
    assert!(desk.has("a.txt"));
}

#[test]
fn a_folder_with_more_files_than_undo_can_follow_is_refused_with_the_cause() {
    let desk = (0..300).fold(Desk::new().config("[limits]\nundo_mb = 1"), |desk, n| desk.file(&format!("a/{n}"), ""));
    let model = Model::calling([write("b.txt", "b"), bash("touch c.txt")]);
    let outcome = desk.run_with(&model, &["--allow", "delete", "Go."]);
    assert_eq!((states(&outcome.json()), desk.has("c.txt")), ("done failed".into(), false));
    assert_has(&model.requests()[2].raw, "more than the 250 files that undo can follow");
    desk.majlis(&["undo", "--yes"]);
    assert!(!desk.has("b.txt"));
}

#[test]
fn a_moved_file_comes_back_as_the_same_file() {
    use std::os::unix::fs::MetadataExt;
    let desk = Desk::new().file("a/one.txt", "same").file("a/two.txt", "same").file("b/three.txt", "3");
    let inodes =
        || ["a/one.txt", "a/two.txt", "b/three.txt"].map(|path| desk.work.join(path).metadata().unwrap().ino());
    let before = inodes();
    // Held open, their numbers cannot be given to copies.
    let _held = ["a/one.txt", "a/two.txt", "b/three.txt"].map(|path| fs::File::open(desk.work.join(path)).unwrap());
    desk.run(&Model::calling([bash("mkdir old && mv a old && mv b/three.txt 3.txt")]));
    desk.majlis(&["undo", "--yes"]);
    assert_eq!((inodes(), desk.has("old"), desk.has("3.txt")), (before, false, false));
    desk.majlis(&["undo", "--yes", "--redo"]);
    assert_eq!((desk.text("old/a/two.txt"), desk.text("3.txt"), desk.has("a")), ("same".into(), "3".into(), false));
}

#[test]
fn undoing_moves_keeps_hard_links_private_folders_and_unrelated_empty_files() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt};
    let desk = Desk::new().file("h1", "linked").file("private/f", "f").file("old/empty", "");
    let about = |path: &str| desk.work.join(path).metadata().unwrap();
    fs::hard_link(desk.work.join("h1"), desk.work.join("h2")).unwrap();
    fs::set_permissions(desk.work.join("private"), fs::Permissions::from_mode(0o700)).unwrap();
    let steps = ["mv h1 h3", "rm h2", "mv private c", "rm old/empty; mkdir new; touch -d 2020-01-01 new/empty"];
    desk.run_with(&Model::calling(steps.map(bash)), &["--allow", "delete", "Go."]);
    desk.majlis(&["undo", "--yes", "--file", "c/f", "--file", "old/empty"]);
    assert_eq!((about("private").mode() & 0o777, desk.has("old/empty"), desk.has("new/empty")), (0o700, true, true));
    desk.majlis(&["undo", "--yes"]);
    assert_eq!(about("h1").ino(), about("h2").ino());
}

#[test]
fn the_users_edits_are_spared_whether_made_during_the_run_or_after() {
    let desk = Desk::new().file("shared.txt", "0").file("theirs.txt", "0").file("later.txt", "0").file("ours.txt", "0");
    let work = desk.work.clone();
    let model = Model::new(move |_, n| match n {
        0 => calls([bash("for f in shared later ours; do printf 1 >> $f.txt; done; mkdir new")]),
        1 => {
            ["shared.txt", "theirs.txt"].iter().for_each(|name| fs::write(work.join(name), "user").unwrap());
            calls([bash("printf 2 >> shared.txt")])
        }
        _ => says("Done."),
    });
    desk.run(&model);
    let desk = desk.file("later.txt", "user").file("new/mine.txt", "user");
    assert_eq!(desk.majlis(&["undo", "--yes", "--file", "ours.txt"]).out, "revert   ours.txt\n");
    assert_eq!(desk.text("shared.txt"), "user2");
    assert_has(&desk.majlis(&["undo", "--yes"]).out, "later.txt (it was changed afterwards)");
    assert_eq!(
        ["shared.txt", "theirs.txt", "later.txt", "new/mine.txt", "ours.txt"].map(|name| desk.text(name)),
        ["user", "user", "user", "user", "0"]
    );
}

#[test]
fn another_rooms_work_in_the_same_folder_is_spared() {
    let (desk, slow) =
        (Desk::new(), Model::calling([bash("touch began; until [ -e by-command ]; do sleep 0.02; done; touch own")]));
    let child = desk.run_command(&slow, &["Go."]).spawn().unwrap();
    desk.wait_for("began");
    desk.run(&Model::calling([
        write("by-tool", ""),
        bash("touch by-command; until [ -e own ]; do sleep 0.02; done; rm own"),
    ]));
    let run = Outcome::of_child(child).json()["run"].as_str().unwrap().to_owned();
    assert_has(&desk.majlis(&["undo", "--yes", &run]).out, "by-command (it may not be the run's doing");
    assert_eq!(["began", "by-tool", "by-command"].map(|name| desk.has(name)), [false, true, true]);
}

#[test]
fn more_changes_than_the_watch_can_queue_are_all_undone() {
    let desk = Desk::new().file("a.txt", "a");
    desk.results([bash("seq 12000 | xargs touch; rm a.txt")]);
    assert_eq!(desk.report()["files_changed"], 12_001);
    desk.majlis(&["undo", "--yes"]);
    assert_eq!(tree(&desk.work).len(), 1);
}

#[test]
fn a_run_that_only_reads_takes_no_snapshot_and_old_copies_are_pruned_to_the_limit() {
    let desk = Desk::new().config("[limits]\nundo_mb = 5").file("a.bin", "a");
    desk.results([read("a.bin"), bash("cat a.bin | wc -c 2>/dev/null")]);
    assert!(!desk.home.join("undo").exists());
    let runs: Vec<_> = (0..8)
        .map(|_| desk.run(&Model::calling([bash("head -c 1200000 /dev/urandom > a.bin")])).json()["run"].clone())
        .collect();
    assert!(size_of(&desk.home.join("undo")) <= 5 << 20);
    assert_has(&desk.majlis(&["undo", runs[1].as_str().unwrap()]).err, "pruned");
    assert_eq!(desk.majlis(&["undo", "--yes"]).out, "revert   a.bin\n");
}

#[test]
fn a_snapshot_that_builds_on_the_last_one_sees_what_changed_between() {
    let desk = Desk::new().file("big.bin", vec![1; 2 << 20]).file("note.txt", "first").file("gone.txt", "x");
    desk.results([bash("sleep 0.1; touch one")]);
    fs::remove_file(desk.work.join("gone.txt")).unwrap();
    let desk = desk.file("note.txt", "later");
    let before = tree(&desk.work);
    desk.results([bash("rm *")]);
    desk.majlis(&["undo", "--yes"]);
    assert_eq!(tree(&desk.work), before);
}

#[test]
fn a_repository_that_the_user_has_used_since_is_left_whole() {
    let git = "git -c user.name=T -c user.email=t@example.com";
    let user = |desk: &Desk, script: &str| {
        std::process::Command::new("sh").args(["-c", script]).current_dir(&desk.work).status().unwrap().success()
    };
    for (since, commits) in
        [("true", "1"), ("git branch mine", "2"), (&format!("{git} commit -q --allow-empty -m Mine"), "3")]
    {
        let desk = Desk::new();
        assert!(user(&desk, &format!("git init -q && {git} commit -q --allow-empty -m First")));
        desk.results([bash(&format!("echo b > b; git add b; {git} commit -qm Agent"))]);
        std::thread::sleep(std::time::Duration::from_millis(30));
        assert!(user(&desk, since));
        desk.majlis(&["undo", "--yes"]);
        assert!(
            !desk.has("b")
                && user(&desk, &format!("git fsck --no-progress && test $(git rev-list --count --all) = {commits}")),
            "{since}"
        );
    }
}

#[test]
fn a_file_too_large_to_copy_is_moved_back_and_its_only_copy_is_never_removed() {
    let desk = Desk::new().config("[limits]\nundo_mb = 2").file("video.bin", vec![7; 3 << 20]);
    let before = tree(&desk.work);
    desk.run_with(&Model::calling([bash("mkdir v; mv video.bin v/clip.bin")]), &["--allow", "delete", "Go."]);
    for args in [&["undo", "--yes"][..], &["undo", "--yes", "--redo"], &["undo", "--yes"]] {
        assert_has(&desk.majlis(args).err, "Changed 3");
    }
    assert_eq!(tree(&desk.work), before);
    desk.majlis(&["undo", "--yes", "--redo"]);
    desk.majlis(&["undo", "--yes", "--file", "v"]);
    assert_eq!(tree(&desk.work), before);
    desk.run_with(&Model::calling([bash("gzip video.bin")]), &["--allow", "delete", "Go."]);
    desk.majlis(&["undo", "--yes"]);
    assert!(desk.has("video.bin.gz"));
}

#[test]
fn what_changes_while_a_job_runs_is_undone_unasked_only_if_the_job_names_it() {
    let desk = Desk::new().file("thesis", "mine");
    let work = desk.work.clone();
    let model = Model::new(move |_, n| {
        if n == 1 {
            fs::write(work.join("thesis"), "edited").unwrap();
        }
        if n == 0 {
            calls([background("until grep -q edited *; do sleep 0.02; done; mkdir out; touch out/a")])
        } else {
            says("Done.")
        }
    });
    desk.run(&model);
    desk.majlis(&["undo", "--yes"]);
    assert_eq!((desk.text("thesis"), desk.has("out")), ("edited".into(), false));
}

#[test]
fn hard_links_come_back_as_one_file() {
    let desk = Desk::new().file("a", "old");
    fs::hard_link(desk.work.join("a"), desk.work.join("b")).unwrap();
    desk.results([bash("echo new >> a")]);
    desk.majlis(&["undo", "--yes"]);
    assert_eq!((desk.text("b"), fs::metadata(desk.work.join("a")).unwrap().nlink()), ("old".into(), 2));
}

#[tokio::test]
async fn the_preview_of_a_file_shows_what_this_run_alone_would_change() {
    use majlis_protocol::{Direction, RunId, api::Api};
    let (desk, model) = (
        Desk::new().file("a.txt", ""),
        Model::playing([calls([bash("echo one >> a.txt")]), says("1"), calls([bash("echo two >> a.txt")])]),
    );
    let second = desk.run_with(&model, &["--room", &desk.run(&model).room(), "More."]);
    let (app, run) = (desk.app(&model).await, RunId(second.json()["run"].as_str().unwrap().into()));
    for (direction, last) in [(Direction::Undo, (Some(2), None)), (Direction::Redo, (None, Some(2)))] {
        let hunks = app.undo_diff(run.clone(), direction, "a.txt".into()).await.unwrap();
        assert_eq!(
            hunks[0].lines.iter().map(|line| (line.old, line.new)).collect::<Vec<_>>(),
            [(Some(1), Some(1)), last]
        );
        app.undo(run.clone(), direction, None).await.unwrap();
    }
}

#[test]
fn a_move_is_one_change_and_naming_either_end_undoes_both() {
    let desk = Desk::new().file("a.txt", "same").file("b.txt", "same").file("c.txt", "other").file("empty", "");
    let before = tree(&desk.work);
    let tidy = bash("mkdir sorted && mv a.txt b.txt sorted && mv c.txt d.txt && rm empty && touch -d 2020-01-01 blank");
    let outcome = desk.run(&Model::calling([tidy]));
    let (report, room) = (outcome.json(), outcome.room());
    assert_eq!(report["files_changed"], 5);
    assert_eq!(
        Vec::from_iter(desk.succeeds(&["rooms", "diff", &room]).out.lines()),
        [
            "blank (new)",
            "d.txt (moved from c.txt)",
            "empty (deleted)",
            "sorted/a.txt (moved from a.txt)",
            "sorted/b.txt (moved from b.txt)"
        ]
    );
    desk.succeeds(&["undo", "--yes", "--file", "sorted/b.txt", "--file", "c.txt"]);
    assert_eq!(
        ["a.txt", "b.txt", "sorted/b.txt", "c.txt", "d.txt"].map(|path| desk.has(path)),
        [false, true, false, true, false]
    );
    desk.succeeds(&["undo", "--yes"]);
    assert_eq!(tree(&desk.work), before);
}
