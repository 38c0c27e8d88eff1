use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};

use encoding_rs::{GB18030, WINDOWS_1256};

use crate::support::*;

fn edited(before: impl AsRef<[u8]>, old: &str, new: &str) -> (Vec<u8>, String) {
    let desk = Desk::new().file("a.txt", before);
    let [_, result] = desk.results([read("a.txt"), edit("a.txt", old, new)]);
    (desk.bytes("a.txt"), result)
}

#[test]
fn f15_new_lines_take_the_ends_of_those_they_replace() {
    for (before, after) in [
        ("top\r\none\r\ntwo\r\nend\r\n", "top\r\n1\r\n2\r\n3\r\nend\r\n"),
        ("top\none\r\ntwo\nend\r\n", "top\n1\r\n2\n3\nend\r\n"),
        ("top\r\none\ntwo\r\nend", "top\r\n1\n2\r\n3\r\nend"),
    ] {
        assert_eq!(String::from_utf8(edited(before, "one\ntwo", "1\n2\n3").0).unwrap(), after);
    }
}

#[test]
fn f16_a_file_keeps_its_encoding_and_mark() {
    let (chinese, arabic) = (
        "供应商,季度预算\r\n北京办公用品公司,1200\r\n𠮷野商店,35\r\n",
        "المورد,الميزانية\r\nشركة الرياض للتجارة,1200\r\n",
    );
    type Save = fn(&str) -> Vec<u8>;
    let cases: [(&str, Save); 5] = [
        (chinese, |text| GB18030.encode(text).0.into()),
        (arabic, |text| WINDOWS_1256.encode(text).0.into()),
        (arabic, |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()),
        (chinese, |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect()),
        (chinese, |text| format!("\u{feff}{text}").into()),
    ];
    for (text, save) in cases {
        let desk = Desk::new().file("a.csv", save(text));
        let word = text.split(',').next().unwrap();
        let raw = ("read_file", json!({ "path": "a.csv", "raw": true }));
        let [seen, table, found, _] = desk.results([
            raw,
            read("a.csv"),
            ("grep_files", json!({ "pattern": word })),
            edit("a.csv", "1200", "1350"),
        ]);
        assert_has(&seen, "[Saved as ");
        assert_has(&table, &format!("| {word} |"));
        assert_eq!(seen.split_once('\n').unwrap().1, text);
        assert_has(&found, &format!("a.csv:1: {word}"));
        assert_eq!(desk.bytes("a.csv"), save(&text.replace("1200", "1350")));
        desk.results([read("a.csv"), write("a.csv", &text.replace('\r', ""))]);
        assert_eq!(desk.bytes("a.csv"), save(text));
    }
}

#[test]
fn f16_an_edit_that_would_lose_text_is_refused() {
    let arabic = WINDOWS_1256.encode("المورد,الميزانية\nشركة الرياض للتجارة,1200\n").0.into_owned();
    for (before, new) in [(arabic, "一千"), (b"\xef\xbb\xbfbroken \xff 1200".to_vec(), "1350")] {
        let (after, result) = edited(&before, "1200", new);
        assert_has(&result, "cannot hold this text without loss");
        assert_eq!(after, before);
    }
}

#[test]
fn f20_an_exact_match_wins_and_a_single_near_one_changes_that_span_alone() {
    let text = "He said “pay in 30 days”，then left。\nShe said “no”，twice。\nShe said ‟no”。\n";
    let (after, _) = edited(text, "said \"pay in 30 days\",then", "said \"pay now\",then");
    assert_eq!(after, text.replace("“pay in 30 days”，", "\"pay now\",").as_bytes());
    assert_eq!(edited("it’s and it's", "it's", "it is").0, "it’s and it is".as_bytes());

    let twice = "“no” once\n“no” twice\n";
    for (text, old, shown) in
        [(twice, "\"no\"", "line 2: “no” twice"), (text, "He said pay in 60 days", "line 1: He said “pay")]
    {
        let (after, result) = edited(text, old, "x");
        assert_eq!(after, text.as_bytes());
        assert_has(&result, shown);
    }
}

#[test]
fn several_matches_change_only_with_all() {
    let desk = Desk::new().file("a.txt", "USD 1\nUSD 2\n");
    let all = ("edit_file", json!({ "path": "a.txt", "old": "USD", "new": "EUR", "all": true }));
    let [_, refused, done] = desk.results([read("a.txt"), edit("a.txt", "USD", "EUR"), all]);
    assert_has(&refused, "fits 2 places");
    assert_has(&done, "in 2 places");
    assert_eq!(desk.text("a.txt"), "EUR 1\nEUR 2\n");
}

#[test]
fn f21_a_write_from_an_old_copy_is_stale() {
    let desk = Desk::new().file("plan.md", "Plan\n");
    let plan = desk.work.join("plan.md");
    let model = Model::new(move |_, n| match n {
        0 => calls([write("plan.md", "Blind\n"), edit("plan.md", "Plan", "Blind"), read("plan.md")]),
        1 => {
            fs::write(&plan, "Plan\n\nThe user's paragraph.\n").unwrap();
            calls([write("plan.md", "Plan, revised\n"), edit("plan.md", "Plan", "Old")])
        }
        2 => calls([read("plan.md"), edit("plan.md", "Plan", "Plan B"), edit("plan.md", "Plan B", "Plan C")]),
        _ => says("Done."),
    });
    desk.run(&model).assert_ends(0, "answered");
    let results = model.last().results();
    results[..2].iter().for_each(|result| assert_has(result, "you have not read it"));
    results[3..5].iter().for_each(|result| assert_has(result, "stale: plan.md has changed since you read it"));
    assert_eq!(desk.text("plan.md"), "Plan C\n\nThe user's paragraph.\n");
}

#[test]
fn a_read_in_an_earlier_run_still_counts() {
    let (desk, model) = (
        Desk::new().file("a.txt", "old"),
        Model::playing([calls([read("a.txt")]), says("Read."), calls([write("a.txt", "new")])]),
    );
    desk.run_with(&model, &["--room", &desk.run(&model).room(), "Change it."]);
    assert_eq!(desk.text("a.txt"), "new");
}

#[test]
fn a_write_keeps_the_mode_and_links_and_leaves_nothing_else() {
    let desk = Desk::new().file("run.sh", "old").file("locked.txt", "old");
    let mode = |name| fs::metadata(desk.work.join(name)).unwrap().permissions().mode() & 0o777;
    for (name, mode) in [("run.sh", 0o750), ("locked.txt", 0o444)] {
        fs::set_permissions(desk.work.join(name), fs::Permissions::from_mode(mode)).unwrap();
    }
    symlink("run.sh", desk.work.join("link")).unwrap();
    let [.., locked, missing] = desk.results([
        read("link"),
        write("link", "new"),
        write("new/deep/b.txt", "b"),
        read("locked.txt"),
        write("locked.txt", "new"),
        edit("run.s", "a", "b"),
    ]);
    assert_eq!((desk.text("run.sh"), mode("run.sh"), desk.text("new/deep/b.txt")), ("new".into(), 0o750, "b".into()));
    assert!(desk.work.join("link").is_symlink());
    assert_has(&locked, "marked read-only");
    assert_has(&missing, "Did you mean: run.sh?");
    assert_eq!(fs::read_dir(&desk.work).unwrap().count(), 4);
}

#[test]
fn f21_a_file_is_replaced_whole_only_once_all_of_it_was_read() {
    let desk = Desk::new().file("plan.md", "Plan\n\nThe user's paragraph.\n");
    let part = |start, end| ("read_file", json!({ "path": "plan.md", "start": start, "end": end }));
    let [_, refused, _, _, _, written] = desk.results([
        part(0, 6),
        write("plan.md", "Short"),
        edit("plan.md", "Plan", "Plan B"),
        part(0, 9),
        part(9, 99),
        write("plan.md", "New"),
    ]);
    assert_has(&refused, "first read on from start 6");
    assert_has(&written, "Changed plan.md");
}

#[test]
fn f16_a_stray_byte_does_not_turn_utf8_into_another_encoding() {
    let desk = Desk::new().file("zh.txt", ["季度报告\n".repeat(20_000).as_bytes(), b"Z\xfcrich\n"].concat());
    let [end, found, _, edit] = desk.results([
        bash("head -n 1 zh.txt | tail -c 12"),
        ("grep_files", json!({ "pattern": "季度报告" })),
        read("zh.txt"),
        edit("zh.txt", "rich", "rik"),
    ]);
    assert!(end.ends_with("度报告\n"), "{end}");
    assert_has(&found, "of 20000 matches");
    assert_has(&edit, "without loss");
}
