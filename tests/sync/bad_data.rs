use super::*;

/// The pack that holds a new chat.
fn send_chat(desk: &Desk) -> PathBuf {
    let before = files_in(desk.cloud());
    desk.chat("The quarter is closed.");
    desk.sync();
    files_in(desk.cloud()).into_iter().find(|file| !before.contains(file)).unwrap()
}

#[test]
fn a_file_that_is_cut_half_copied_altered_or_newer_changes_nothing_and_says_why() {
    let [one, two] = computers();
    let (pack, last_good) = (send_chat(&one), two.sync_status()["last_good"].clone());
    let whole = fs::read(&pack).unwrap();
    let (half, flipped) =
        (&whole[..whole.len() / 2], |at: usize| [&whole[..at], &[!whole[at]], &whole[at + 1..]].concat());
    let cases = [
        (Vec::new(), "cut short"),
        (half.to_vec(), "cut short"),
        ([half, &vec![0; whole.len() - half.len()]].concat(), "half copied"),
        (flipped(100), "altered"),
        ([&whole[..], b"more"].concat(), "altered"),
        (flipped(6), "newer Majlis"),
    ];
    for (bytes, why) in cases {
        fs::write(&pack, bytes).unwrap();
        let outcome = two.majlis(&["sync"]);
        assert_has(&outcome.err, why);
        assert_eq!((outcome.code, two.room_count(), &two.sync_status()["last_good"]), (1, 0, &last_good));
    }
    fs::write(&pack, &whole).unwrap();
    fs::write(format!("{} (conflicted copy)", pack.display()), half).unwrap();
    assert_has(&two.succeeds(&["sync"]).out, "conflict copy");
    assert_eq!((two.room_count(), &two.sync_status()["problem"]), (1, &Value::Null));
}

#[test]
fn f59_what_the_target_has_emptied_altered_or_lost_is_sent_again() {
    let [one, two] = computers();
    fs::write(send_chat(&one), "").unwrap();
    in_turn([&one, &two]);
    assert_eq!(two.room_count(), 1);

    let pack = send_chat(&one);
    fs::write(&pack, vec![7; fs::read(&pack).unwrap().len()]).unwrap();
    assert_eq!(two.majlis(&["sync"]).code, 1);
    one.succeeds(&["sync", "--verify"]);
    two.sync();
    assert_eq!(two.room_count(), 2);

    // The second takes no part in the main model, so it cannot send that again.
    one.authors("config.toml", &role("[models.main]", "https://models.example/v1", "hosted"));
    two.authors("config.toml", &role("[models.main]", "local", "a.gguf"));
    in_turn([&one, &two]);
    files_in(one.cloud()).iter().for_each(|file| fs::remove_file(file).unwrap());
    in_turn([&two, &one]);
    let (new, phrase) = (Desk::new(), two.succeeds(&["sync", "phrase"]).out);
    new.succeeds(&["sync", "join", &phrase, "--folder", &one.cloud()]);
    assert_eq!(new.room_count(), 2);
    assert_has(&fs::read_to_string(new.home.join("config.toml")).unwrap(), "hosted");
}

#[test]
fn f59_an_upload_that_is_not_kept_does_not_count_and_raises_a_notice() {
    let [desk] = computers();
    let last_good = desk.sync_status()["last_good"].clone();
    desk.chat("The quarter is closed.");
    let away = desk.root.path().join("unplugged");
    fs::rename(desk.cloud(), &away).unwrap();
    assert_has(&desk.majlis(&["sync"]).err, "Could not sync with");
    assert_eq!((desk.sync_status()["last_good"].clone(), last_good.is_number()), (last_good, true));
    assert_has(&desk.succeeds(&["sync", "status"]).out, "The last try failed");

    let forgetful =
        Server::start(|request| Response::json(200, if request.path == "/store" { json!({}) } else { json!("") }));
    desk.succeeds(&["sync", "setup", "--relay", &forgetful.url]);
    assert_has(&desk.majlis(&["sync"]).err, "did not keep it whole");
    assert_has(&desk.succeeds(&["sync", "status"]).out, "Last good sync: never");
    let notices = desk.succeeds(&["always", "status", "--json"]).json()["notices"].clone();
    let kinds: Vec<_> = notices.as_array().unwrap().iter().map(|notice| notice["kind"].clone()).collect();
    assert_eq!(kinds, ["sync_failed", "sync_failed"]);

    desk.succeeds(&["sync", "setup", "--folder", away.to_str().unwrap()]);
    assert_eq!((desk.sync()["sent"].clone(), desk.sync_status()["last_good"].is_number()), (json!(1), true));
}
