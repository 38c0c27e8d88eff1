//! Reading and writing documents, through the tools and the command line.

use std::os::unix::fs::PermissionsExt;

use majlis_app::{App, Overrides};
use majlis_protocol::Preview;
use majlis_protocol::api::Api;

use crate::support::*;

const REPORT: &str =
    "# Offers\n\nالميزانية السنوية 2026\n\n预算报告\n\n| Item | Price |\n|---|---|\n| Chair | 120 |\n| =1+1 | 80 |\n";

#[test]
fn each_written_format_is_read_back_found_by_grep_and_undone() {
    let desk = Desk::new();
    let names = ["a.docx", "a.html", "a.pdf", "a.pptx", "a.xlsx"];
    let model = Model::playing([
        calls(names.map(|name| document(name, REPORT))),
        calls([("grep_files", json!({ "pattern": "chair" }))]),
    ]);
    desk.run(&model).assert_ends(0, "answered");
    let found = model.last().last_result();
    for name in names {
        assert_has(&found, name);
        let text = desk.majlis(&["read", name]).out;
        for part in ["الميزانية السنوية 2026", "预算报告", "Chair", "=1+1"] {
            assert_has(&text, part);
        }
    }
    assert_has(&found, "a.pdf:page 1: ");
    desk.majlis(&["undo", "--yes"]);
    assert!(names.iter().all(|name| !desk.has(name)));
}

#[test]
fn a_document_is_changed_in_place_only_once_it_has_been_read() {
    let desk = Desk::new();
    desk.results([document("a.docx", REPORT), document("a.xlsx", REPORT)]);
    let [guessed] = desk.results([("edit_cells", json!({ "path": "a.xlsx", "cells": "A1: 1" }))]);
    assert_has(&guessed, "Give `sheet`");
    let cells =
        || ("edit_cells", json!({ "path": "a.xlsx", "sheet": "offers", "cells": "H1: 7\nH2: =H1\nH3: `=H1*2`" }));
    let [unread, over, as_text, _, set, sheet, _, _, words] = desk.results([
        cells(),
        document("a.docx", "Nothing"),
        write("b.docx", "Words"),
        read("a.xlsx"),
        cells(),
        read("a.xlsx"),
        read("a.docx"),
        edit("a.docx", "Chair", "Table"),
        read("a.docx"),
    ]);
    ["H2 is text", "| 7 |"].into_iter().for_each(|part| assert_has(&set, part));
    assert_has(&unread, "have not read it");
    assert_has(&over, "have not read it");
    assert_has(&as_text, "write_document");
    ["| 7 |", "| =H1 |", "H1*2", "Chair"].into_iter().for_each(|part| assert_has(&sheet, part));
    assert_has(&words, "| Table | 120 |");
}

#[test]
fn a_chart_goes_into_a_document_and_a_picture_outside_the_folder_does_not() {
    let desk = Desk::new();
    let chart = (
        "draw_chart",
        json!({ "path": "out/c.png", "kind": "bar", "title": "Prices", "table": "| a | b |\n|-|-|\n| x | 1 |" }),
    );
    let outside = desk.outside("other/c.png", "x");
    let [_, _, refused] = desk.results([
        chart,
        document("out/a.html", "![Prices](c.png)"),
        document("b.html", &format!("![x]({outside})")),
    ]);
    assert_has(&desk.text("out/a.html"), "data:image/png;base64,");
    assert_has(&refused, "outside the workspace");
}

#[test]
fn a_table_is_shown_the_same_however_it_is_saved_and_a_page_is_not_replaced_unseen() {
    let desk = Desk::new()
        .file("a.csv", "name,total\nchairs,12\n")
        .file("b.csv", "name;total\r\n\r\nchairs;12\r\n")
        .file("c.html", "<script>x</script><p>Hi");
    assert_eq!(desk.majlis(&["read", "a.csv"]).out, desk.majlis(&["read", "b.csv"]).out);
    let raw = ("read_file", json!({ "path": "c.html", "raw": true }));
    let [table, _, _, unseen, source, _] = desk.results([
        read("b.csv"),
        edit("b.csv", "12", "13"),
        read("c.html"),
        write("c.html", "Bye"),
        raw,
        write("c.html", "Bye"),
    ]);
    assert_has(&table, "| chairs | 12 |");
    assert_has(&table, "begins: name;total");
    assert_has(&unseen, "only as Markdown");
    assert_has(&source, "<script>");
    assert_eq!((desk.text("b.csv").as_str(), desk.text("c.html").as_str()), ("name;total\r\n\r\nchairs;13\r\n", "Bye"));
}

#[test]
fn f38_a_scanned_page_goes_to_a_model_that_can_see_and_is_named_to_one_that_cannot() {
    let desk = Desk::new().file("a.pdf", pdf(&[Some("First words"), None, Some("Last words")]));
    let sees = Model::calling([read("a.pdf")]);
    desk.run(&sees).assert_ends(0, "answered");
    assert_has(&sees.last().raw, "data:image/");
    let blind = Model::new(|request, _| match request.step() {
        0 => calls([read("a.pdf"), ("grep_files", json!({ "pattern": "words" }))]),
        _ if request.raw.contains("data:image/") => refuses(400, "invalid", "no pictures"),
        _ => says("Done."),
    });
    desk.run(&blind).assert_ends(0, "answered");
    ["page 2 is a scan", "Last words", "is left out", "scanned pages: 1"]
        .into_iter()
        .for_each(|part| assert_has(&blind.last().raw, part));
    assert_has(&desk.majlis(&["read", "a.pdf"]).err, "page 2 is a scan");
}

#[test]
fn a_file_that_cannot_be_read_says_why() {
    let whole = pdf(&[Some("Words")]);
    let desk = Desk::new()
        .file("empty.docx", "")
        .file("cut.pdf", &whole[..60])
        .file("really.txt", &whole)
        .file("old.doc", b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0\0\0\0");
    let mut cases = vec![
        ("empty.docx".into(), "it is empty"),
        ("cut.pdf".into(), "damaged"),
        ("old.doc".into(), "cannot be read"),
        ("none.pdf".into(), "No such file"),
    ];
    cases.extend(shared_data("pdf/password.pdf").map(|path| (path.display().to_string(), "password")));
    for (name, why) in cases {
        let outcome = desk.majlis(&["read", &name]);
        assert_eq!(outcome.code, 1, "{name}");
        assert_has(&outcome.err, why);
    }
    assert_has(&desk.majlis(&["read", "really.txt"]).out, "Words");
}

/// An app whose parser is this script, which is given the real one.
async fn with_parser(desk: &Desk, model: &Model, script: &str) -> App {
    let parser = desk.outside("parser", &format!("#!/bin/sh\nreal={}\n{script}", env!("CARGO_BIN_EXE_majlis")));
    std::fs::set_permissions(&parser, PermissionsExt::from_mode(0o755)).unwrap();
    let overrides = Overrides {
        base_url: Some(model.url.clone()),
        model: Some("scripted".into()),
        reader: Some(parser.into()),
        ..Overrides::default()
    };
    App::open(&desk.home, overrides).await.unwrap()
}

#[tokio::test]
async fn paging_and_previewing_parse_once() {
    let desk = Desk::new().file("a.pdf", pdf(&[Some("First words"), Some("Last words")]));
    let model = Model::calling([read("a.pdf"), ("read_file", json!({ "path": "a.pdf", "start": 12 }))]);
    let app = with_parser(&desk, &model, &format!("echo >> {}/parses; exec $real \"$@\"", desk.folder())).await;
    let mut events = app.subscribe();
    let room = app.start_room(desk.folder(), said("Read."), None).await.unwrap().id;
    next_report(&mut events).await;
    assert_has(&model.last().last_result(), "[Goes on in page 1]");
    assert_eq!(app.preview_file(room.clone(), "a.pdf".into()).await.unwrap().content, Preview::Pdf { pages: 2 });
    assert_eq!(desk.text("parses"), "\n");
    assert!(app.pdf_page(Some(room), "a.pdf".into(), 2, 200).await.unwrap().starts_with("data:image/jpeg"));
    assert!(app.pdf_page(None, format!("{}/a.pdf", desk.folder()), 2, 200).await.is_err());
}

#[tokio::test]
async fn a_parser_that_crashes_fails_its_call_and_one_that_hangs_ends_with_stop() {
    let desk = Desk::new().file("crash.pdf", "1").file("hang.pdf", "2");
    let model = Model::calling([read("crash.pdf"), read("hang.pdf")]);
    let script = format!("cd {}; [ $2 = hang.pdf ] && exec sleep 300; kill -ABRT $$", desk.folder());
    let app = with_parser(&desk, &model, &script).await;
    let room = app.start_room(desk.folder(), said("Read."), None).await.unwrap().id;
    eventually("it hangs", async || desk.processes("sleep") == 1).await;
    assert_has(&model.last().last_result(), "it is damaged");
    app.stop(room).await.unwrap();
    eventually("it is gone", async || desk.processes("sleep") == 0).await;
}
