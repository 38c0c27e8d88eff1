use std::fs;
use std::os::unix::fs::symlink;

use crate::support::*;

fn body(result: &str) -> &str {
    result.split_once('\n').unwrap().1
}

fn number_after(text: &str, lead: &str) -> Option<u64> {
    text.split_once(lead)?.1.split('.').next()?.parse().ok()
}

#[test]
fn a_range_is_counted_in_characters() {
    let range = |start, end| ("read_file", json!({ "path": "a.txt", "start": start, "end": end }));
    let results = Desk::new().file("a.txt", "ab预算مرحبا🙂z").file("empty", "").results([
        range(2, 9),
        range(9, 99),
        range(50, 60),
        read("empty"),
    ]);
    insta::assert_snapshot!(results.join("\n"), @r"
    [Characters 2 to 9 of 11. For more, call again with start 9.]
    预算مرحبا
    [Characters 9 to 11 of 11: the end.]
    🙂z
    Error: there are only 11 characters. Give a start below that.
    [All 0 characters.]
    ");
}

#[test]
fn no_path_leads_out_of_the_workspace() {
    let desk = Desk::new();
    let outside = desk.root.path().join("outside");
    fs::create_dir(&outside).unwrap();
    fs::write(outside.join("secret.txt"), "stand-in secret").unwrap();
    symlink(&outside, desk.work.join("door")).unwrap();
    symlink(outside.join("new.txt"), desk.work.join("dangling")).unwrap();
    let results = desk.results([
        read("../outside/secret.txt"),
        read(outside.join("secret.txt").to_str().unwrap()),
        read("door/secret.txt"),
        read("door/secert.txt"),
        read("~/data/majlis.db"),
        ("stat_file", json!({ "path": "door" })),
        ("grep_files", json!({ "pattern": "stand-in", "path": "door" })),
        write("door/deep/new.txt", "x"),
        write("missing/../../outside/new.txt", "x"),
        write("dangling", "x"),
    ]);
    assert!(
        results.iter().all(|result| result.contains("outside the workspace") || result.contains("leads nowhere")),
        "{results:#?}"
    );
    let [grep, search] = desk
        .results([("grep_files", json!({ "pattern": "stand-in" })), ("search_files", json!({ "pattern": "secret" }))]);
    assert!(grep.contains("No match") && search.contains("No match"));
    assert_eq!(fs::read_dir(outside).unwrap().count(), 1);
}

#[test]
fn what_is_not_a_text_file_is_named_as_such() {
    let desk = Desk::new().file("book.xlsx", b"PK\x03\x04\0\0").file("docs/a.txt", "a\nb");
    let stat = |path| ("stat_file", json!({ "path": path }));
    let [_, binary, folder, pipe, listing, file] = desk.results([
        bash("mkfifo pipe"),
        read("book.xlsx"),
        read("docs"),
        read("pipe"),
        stat("."),
        stat("docs/a.txt"),
    ]);
    assert_has(&binary, "book.xlsx cannot be read: it is damaged");
    assert_has(&pipe, "not plain text");
    assert_has(&folder, "is a folder");
    assert_eq!(listing, ".: a folder of 3 entries\ndocs/\nbook.xlsx (6 bytes)\npipe (0 bytes)");
    assert_has(&file, "docs/a.txt: text in UTF-8, 3 characters in 2 lines, 3 bytes, changed 20");
}

#[test]
fn an_attachment_can_be_read_by_its_room_alone_and_never_written() {
    let desk = Desk::new();
    let source = desk.root.path().join("terms.txt");
    fs::write(&source, "net 30").unwrap();
    let path_in =
        |request: &Request| request.texts_of("user")[0].rsplit_once(": ").unwrap().1.trim_end_matches(']').to_owned();
    let model = Model::new(move |request, n| {
        if n == 0 { calls([read(&path_in(request)), write(&path_in(request), "x")]) } else { says("Done.") }
    });
    desk.run_with(&model, &["--attach", source.to_str().unwrap(), "Read this."]).assert_ends(0, "answered");
    let [read_result, write_result] = model.last().results().try_into().unwrap();
    assert_eq!(body(&read_result), "net 30");
    assert_has(&write_result, "can only be read");
    assert_has(&desk.results([read(&path_in(&model.last()))])[0], "outside the workspace");
}

#[test]
fn f17_a_look_alike_name_is_opened_if_it_is_the_only_one() {
    let desk = Desk::new()
        .file("Shot at 9.41\u{202f}AM.txt", "narrow")
        .file("Omar’s notes/\u{627}\u{654}حمد.txt", "decomposed")
        .file("it's.txt", "exact")
        .file("it’s.txt", "curly")
        .file("a\u{a0}b.txt", "")
        .file("a\u{202f}b.txt", "");
    let [narrow, nested, exact, several] =
        desk.results([read("Shot at 9.41 AM.txt"), read("Omar's notes/أحمد.txt"), read("it's.txt"), read("a b.txt")]);
    assert_eq!([body(&narrow), body(&nested), body(&exact)], ["narrow", "decomposed", "exact"]);
    assert_has(&narrow, "real name is Shot at 9.41\u{202f}AM.txt");
    assert_has(&several, r#"several names look like a b.txt: "a\u{a0}b.txt", "a\u{202f}b.txt""#);
}

#[test]
fn f18_a_200_mb_line_is_read_a_page_at_a_time_in_little_memory() {
    let desk = Desk::new().file("export.json", "0123456789".repeat(20_000_000));
    let late = ("read_file", json!({ "path": "export.json", "start": 199_999_995 }));
    let model = Model::playing([calls([read("export.json")]), calls([late]), chunks([]).then_hang()]);
    let child = desk.run_command(&model, &["Read it."]).spawn().unwrap();
    // Its output is not being read, and must not fill the pipe.
    wait_until("both pages are read", || model.requests().len() == 3);
    assert!(peak_mib(&child) < 30);
    signal(&child, "INT");
    Outcome::of_child(child);
    let [first, last] = model.last().results().try_into().unwrap();
    assert_has(&first, "of 200000000. For more, call again with start");
    assert!(first.len() < 100_000);
    assert_eq!(body(&last), "56789");
}

#[test]
fn f19_every_cut_falls_between_characters() {
    for (shift, unit) in (0..4).flat_map(|shift| ["季度报告", "تقرير ", "🙂👨‍👩‍👧"].map(|unit| (shift, unit)))
    {
        let text = format!("{}{}", "x".repeat(shift), unit.repeat(700));
        let desk =
            Desk::new().file("a.txt", &text).file("big.txt", format!("{}{}", "x".repeat(shift), unit.repeat(110_000)));
        let model = Model::new(|request, n| {
            match (n, request.results().last().and_then(|last| number_after(last, "again with start "))) {
                (0, _) => calls([
                    bash("cat big.txt"),
                    ("grep_files", json!({ "pattern": ".$", "path": "a.txt" })),
                    read("a.txt"),
                ]),
                (_, Some(start)) => calls([("read_file", json!({ "path": "a.txt", "start": start }))]),
                _ => says("Done."),
            }
        });
        let outcome = desk.run_with(&model, &["--context-window", "16000", &text[..text.floor_char_boundary(900)]]);
        outcome.assert_ends(0, "answered");
        let pages: String =
            model.requests()[1..].iter().map(|request| body(&request.last_result()).to_owned()).collect();
        assert_eq!(pages, text);
        let shown = [
            desk.majlis(&["rooms", "list", unit]).out,
            desk.majlis(&["rooms", "show", &outcome.room()]).out,
            outcome.out,
        ];
        assert!(shown.iter().all(|text| text.contains(unit.trim()) || text.contains("Short notes")));
        assert!(shown.iter().all(|text| !text.contains('\u{fffd}')));
    }
}

#[test]
fn long_output_is_spilled_and_can_be_recalled() {
    let model = Model::new(|request, n| match n {
        0 => calls([bash("seq 1 50000")]),
        1 => {
            let result = request.last_result();
            calls([(
                "recall",
                json!({ "id": result.split('"').nth(1).unwrap(), "start": number_after(&result, "and start ") }),
            )])
        }
        _ => says("Done."),
    });
    Desk::new().run(&model).assert_ends(0, "answered");
    let [spilled, recalled] = model.last().results().try_into().unwrap();
    assert!(spilled.starts_with("1\n2\n") && spilled.ends_with("\n50000\n") && spilled.len() < 30_000);
    let whole: String = (1..=50_000).map(|n| format!("{n}\n")).collect();
    assert!(whole.starts_with(&format!("{}{}", spilled.split_once("\n[").unwrap().0, body(&recalled))));
}
