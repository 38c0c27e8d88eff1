//! Data folders that were copied, or restored from a backup.

use super::*;

/// The folder itself stays, as when a backup is restored into it.
fn copy_data(from: &Desk, to: &Desk) {
    files_in(&to.home).iter().for_each(|file| fs::remove_file(file).unwrap());
    for file in files_in(&from.home) {
        let copy = to.home.join(file.strip_prefix(&from.home).unwrap());
        fs::create_dir_all(copy.parent().unwrap()).unwrap();
        fs::copy(file, copy).unwrap();
    }
}

#[test]
fn f58_a_backup_that_was_made_during_a_run_gets_the_rest_of_it_and_what_followed() {
    let ([one], restored) = (computers(), Desk::new());
    let room = one.chat("Begin.");
    let wait = calls([bash("touch began; until test -e go; do sleep 0.05; done")]);
    let model = Model::playing([wait, says("It went through.")]);
    let running = one.run_command(&model, &["--room", &room, "Pay."]).spawn().unwrap();
    one.wait_for("began");
    copy_data(&one, &restored);
    fs::write(one.work.join("go"), "").unwrap();
    Outcome::of_child(running).assert_ends(0, "answered");
    one.run_with(&Model::playing([]), &["--room", &room, "From the original."]);
    restored.run_with(&Model::playing([]), &["--room", &room, "From the copy."]);
    in_turn([&restored, &one, &restored]);

    let (new, phrase) = (Desk::new(), one.succeeds(&["sync", "phrase"]).out);
    new.succeeds(&["sync", "join", &phrase, "--folder", &one.cloud()]);
    let shown = [&one, &restored, &new].map(|desk| desk.succeeds(&["rooms", "show", &room, "--json"]).out);
    ["It went through.", "From the original.", "From the copy."].iter().for_each(|text| assert_has(&shown[0], text));
    assert_eq!([&shown[1], &shown[2]], [&shown[0]; 2]);
    assert_eq!([&one, &restored, &new].map(|desk| desk.sync()["waiting"].clone()), [0; 3]);
}

#[test]
fn f58_a_copy_that_syncs_before_the_drive_has_caught_up_loses_no_edit() {
    for is_restored_in_place in [false, true] {
        let ([one], other) = (computers(), Desk::new());
        let edit = |desk: &Desk, text| {
            desk.authors("agents/clerk.md", text);
            desk.sync();
        };
        edit(&one, "March");
        copy_data(&one, &other);
        let before = files_in(one.cloud());
        edit(&one, "April");
        let late = files_in(one.cloud()).into_iter().find(|file| !before.contains(file)).unwrap();
        let held = one.root.path().join("held");
        fs::rename(&late, &held).unwrap();
        let copy = if is_restored_in_place { &one } else { &other };
        if is_restored_in_place {
            copy_data(&other, &one);
        } else {
            edit(copy, "May");
        }
        edit(copy, "June");
        fs::rename(&held, &late).unwrap();
        in_turn([copy, &one]);
        for agents in [copy, &one].map(|desk| all_of(desk.home.join("agents"))) {
            assert!(agents.contains("April") && agents.contains("June"), "{agents}");
        }
    }
}
