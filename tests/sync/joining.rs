use majlis_protocol::api::Api;

use super::*;

const KEY: &str = "sk-stand-in-0123456789-4f2a";
const PROVIDER: &str = "https://models.example/v1";

#[test]
fn a_phrase_restores_a_new_computer_through_a_relay_that_holds_only_ciphertext() {
    let (old, new) = (Desk::new().file("long.txt", "ledger line\n".repeat(20_000)), Desk::new());
    let relay =
        Served::start(&mut old.command(&["relay", "--listen", "127.0.0.1:0", "--store", &old.cloud(), "--quota", "2"]));
    let room = old.run_with(&Model::calling([bash("cat long.txt")]), &["Close the quarter."]).room();
    old.authors("skills/tidy/SKILL.md", "---\ndescription: Tidies.\n---\nTidy up.\n");
    let phrase = old.set_up_sync(&["--relay", &relay.address]);
    let stored = all_of(old.cloud());
    assert!(["quarter", "ledger", "tidy", &room].iter().all(|word| !stored.contains(word)));

    let join = |phrase: &str| new.majlis(&["sync", "join", phrase, "--relay", &format!("ws://{}/", relay.address)]);
    assert_has(&join("these are not the words").err, "not a recovery phrase");
    assert_has(&join(&format!("{}about", "abandon ".repeat(11))).err, "holds nothing for that phrase");
    assert_eq!(join(&format!("1. {}", phrase.to_uppercase().replace(' ', ",\n"))).code, 0);
    let [ours, theirs] = [&old, &new].map(|desk| PathBuf::from(desk.succeeds(&["export", "out"]).out.trim()));
    assert_eq!(
        all_of(ours.join("rooms")).matches("ledger line\n").count(),
        all_of(theirs.join("rooms")).matches("ledger line\n").count()
    );
    assert!(all_of(theirs.join("rooms")).contains("/kept/") && all_of(theirs.join("skills")).contains("Tidy up."));

    fs::remove_dir_all(&old.work).unwrap();
    let model = Model::playing([says("Open again.")]);
    assert_has(&new.run_with(&model, &["--room", &room, "Go on."]).err, "majlis sync folder");
    assert_eq!(new.sync_status()["missing_folders"], json!([old.folder()]));
    new.succeeds(&["sync", "folder", &old.folder(), &new.folder()]);
    new.run_with(&model, &["--room", &room, "Go on."]).assert_ends(0, "answered");

    new.authors("skills/tidy/big.txt", &"x".repeat(2 << 20));
    assert_has(&new.majlis(&["sync"]).err, "the quota of 2 MB is used up");
    assert_eq!(http(&relay.address, "GET /store", "", "").unwrap().0, 401);
}

#[test]
fn a_pairing_code_hands_the_key_over_once_and_the_computer_is_forgotten() {
    let (old, new, late) = (Desk::new(), Desk::new(), Desk::new());
    assert_has(&old.majlis(&["pair", "computer", "laptop"]).err, "Sync is off");
    old.chat("The quarter is closed.");
    let phrase = old.set_up_sync(&["--folder", &old.cloud()]);
    let _served = crate::link::hosting(&old, &Model::playing([]));
    let code = old.invite(&["computer", "laptop"]);
    new.succeeds(&["sync", "join", &code]);
    assert_eq!((new.room_count(), new.succeeds(&["sync", "phrase"]).out.trim()), (1, phrase.as_str()));
    assert_eq!(old.succeeds(&["devices", "list"]).out, "");
    assert_has(&late.majlis(&["sync", "join", &code]).err, "has been used");

    new.succeeds(&["sync", "off"]);
    assert_has(&new.majlis(&["sync"]).err, "Sync is off");
    new.succeeds(&["sync", "join", &phrase, "--folder", &old.cloud()]);
    assert_eq!(
        new.succeeds(&["rooms", "show", &new.only_room()]).out,
        old.succeeds(&["rooms", "show", &old.only_room()]).out
    );
}

#[tokio::test]
async fn keys_travel_only_between_computers_that_opt_in_and_are_never_exported() {
    let ([one, two], model) = (computers(), Model::playing([]));
    let (ours, theirs) = (one.app(&model).await, two.app(&model).await);
    let keys_there =
        async || theirs.overview().await.unwrap().accounts.iter().map(|account| account.keys.len()).sum::<usize>();
    ours.add_key(PROVIDER.into(), KEY.into()).await.unwrap();
    assert_eq!(one.sync()["sent"], 0);
    one.succeeds(&["sync", "keys", "on"]);
    in_turn([&one, &two]);
    assert_eq!(keys_there().await, 0);
    two.succeeds(&["sync", "keys", "on"]);
    assert_eq!((two.sync()["sent"].clone(), keys_there().await), (json!(0), 1));

    two.chat("The quarter is closed.");
    let export = all_of(two.succeeds(&["export", "out"]).out.trim());
    ["export.json", "settings.json", "memory.md", "room.md", "messages.jsonl", "The quarter"]
        .iter()
        .for_each(|part| assert_has(&export, part));
    assert!(!export.contains(two.succeeds(&["sync", "phrase"]).out.trim()));
    assert_has(&two.majlis(&["export", &format!("{}/../user/data/out", two.cloud())]).err, "own data");
    ours.keep_keys(PROVIDER.into(), Vec::new()).await.unwrap();
    in_turn([&one, &two]);
    assert_eq!(keys_there().await, 0);
    assert!([export, all_of(&one.home), all_of(&two.home), all_of(one.cloud())].iter().all(|all| !all.contains(KEY)));
}

#[test]
fn a_team_server_does_not_sync() {
    let (desk, postgres) = (Desk::new(), Postgres::start());
    for step in [&["sync"][..], &["sync", "setup", "--folder", &desk.cloud()]] {
        assert_has(&desk.majlis(&[&["--database", &postgres.url], step].concat()).err, "does not sync");
    }
}
