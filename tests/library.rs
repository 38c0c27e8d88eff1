//! Indexing folders, and finding things in them and in past conversations.

use std::io::Write;
use std::process::Stdio;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

use majlis_protocol::Place;
use majlis_protocol::api::Api;

use crate::support::*;

fn with_keywords(files: &[(&str, &str)]) -> Desk {
    let desk = files.iter().fold(Desk::new().config(KEYWORDS_ONLY), |desk, (name, text)| desk.file(name, text));
    desk.add_to_library();
    desk
}

#[test]
fn f35_chinese_words_and_latin_ones_among_them_are_found_by_keyword() {
    let desk = with_keywords(&[("a.txt", "下周三提交Q3预算报告"), ("b.txt", "第四季度的销售计划")]);
    for query in ["预算", "Q3", "ｑ３", "算"] {
        assert_eq!(desk.found(query), ["a.txt"], "{query}");
    }
}

#[test]
fn f36_arabic_is_found_however_it_is_spelt_and_shown_as_it_was_written() {
    let stored = "إِدَارَة المشـــاريع ٢٠٢٥";
    let desk = with_keywords(&[("a.txt", stored), ("b.txt", "خطة التسويق 2024")]);
    for query in ["ادارة", "المشاريع", "2025", "والمشاريع", "إداره"] {
        assert_eq!(desk.found(query)[0], "a.txt", "{query}");
    }
    assert_eq!(desk.majlis(&["library", "search", "--json", "2025"]).json()["hits"][0]["text"], stored);
}

#[test]
fn other_scripts_and_other_forms_of_a_word_are_found_and_a_query_is_never_syntax() {
    let files = [
        ("de.txt", "Die Kündigungsfristen gelten", "kundigungsfrist"),
        ("en.txt", "Invoices were paid", "title:(invoice AND \"pay"),
        ("hi.txt", "वार्षिक बजट की रिपोर्ट", "बजट"),
        ("ja.txt", "来年度の予算を提出する", "予算"),
        ("ko.txt", "보고서를 제출했습니다", "보고서"),
        ("ru.txt", "Условия договоров", "договор"),
        ("th.txt", "รายงานงบประมาณประจำปี", "งบประมาณ"),
    ];
    let desk = with_keywords(&files.map(|(name, text, _)| (name, text)));
    for (name, _, query) in files {
        assert_eq!(desk.found(query)[0], name);
    }
    assert!(desk.found("").is_empty() && desk.found("*").is_empty());
}

#[test]
fn f38_what_cannot_be_read_is_listed_and_never_counted_and_the_rest_is_indexed() {
    let desk = Desk::new()
        .config(KEYWORDS_ONLY)
        .file("part.pdf", pdf(&[Some("Apples"), None, Some("Barley")]))
        .file("scans.pdf", pdf(&[None, None]));
    let desk = desk
        .file("bad.docx", "PK\x03\x04 cut")
        .file("empty.txt", "")
        .file("~$open.docx", "x")
        .file(".hidden/a.txt", "barley");
    let library = desk.add_to_library();
    let line = |trouble: &Value| {
        format!("{} {}", trouble["path"].as_str().unwrap().rsplit('/').next().unwrap(), trouble["is_partial"])
    };
    let troubles: Vec<_> = library["troubles"].as_array().unwrap().iter().map(line).collect();
    assert_eq!(troubles, ["bad.docx false", "empty.txt false", "part.pdf true", "scans.pdf false"]);
    assert_eq!(
        (&library["folders"][0]["files"], desk.found("barley"), desk.found("picture")),
        (&json!(1), vec!["part.pdf".into()], vec![])
    );
    assert_has(&desk.majlis(&["library", "search", "barley"]).out, "part.pdf, page 3");
    for folder in ["/etc", desk.home.to_str().unwrap(), "nowhere", "/etc/passwd"] {
        assert_eq!(desk.majlis(&["library", "add", folder]).code, 1, "{folder}");
    }
}

const FARE: &[&[&str]] = &[&["apple", "fruit"], &["train", "travel"]];

fn texts_sent(server: &Server) -> usize {
    server.seen().iter().filter_map(|request| request.body["input"].as_array().map(Vec::len)).sum()
}

fn embedding(server: &Server, name: &str) -> String {
    role("[models.embedding]", &format!("{}/v1", server.url), name)
}

#[test]
fn changing_one_file_indexes_only_that_file() {
    let server = embedder(FARE, |_| false);
    let desk = (0..20)
        .fold(Desk::new(), |desk, n| desk.file(&format!("{n}.txt"), format!("Note {n}")))
        .file("a.txt", "An apple");
    let desk = desk.config(&embedding(&server, "small"));
    assert_eq!((desk.add_to_library()["read"].as_u64(), texts_sent(&server)), (Some(21), 21));
    let desk = desk.file("3.txt", "The night train");
    assert_eq!((desk.add_to_library()["read"].as_u64(), texts_sent(&server)), (Some(1), 22));
    assert_eq!((desk.found("fruit"), desk.found("travel")), (vec!["a.txt".into()], vec!["3.txt".into()]));
    std::fs::rename(desk.work.join("a.txt"), desk.work.join("b.txt")).unwrap();
    assert_eq!(desk.found("fruit"), ["b.txt"]);
    desk.majlis(&["library", "remove", "."]);
    assert_eq!(desk.majlis(&["library", "list", "--json"]).json()["passages"], 0);
}

#[test]
fn f40_a_new_model_takes_over_only_when_its_vectors_are_complete_and_a_cut_rebuild_resumes() {
    let old = embedder(FARE, |_| false);
    let left = Arc::new(AtomicUsize::new(2));
    let allowed = left.clone();
    let new = embedder(&[&["x"], &["y"], &["apple", "orchard"]], move |_| {
        allowed.fetch_update(SeqCst, SeqCst, |n| n.checked_sub(1)).is_err()
    });
    let desk = (0..39)
        .fold(Desk::new(), |desk, n| desk.file(&format!("{n}.txt"), format!("Note {n}")))
        .file("a.txt", "An apple");
    let desk = desk.config(&embedding(&old, "small"));
    desk.add_to_library();
    let desk = desk.config(&(embedding(&new, "large") + &role("[models.cheap]", &format!("{}/v1", old.url), "x")));
    let cut = desk.add_to_library();
    assert_eq!((&cut["embedded"], &cut["problem"]["kind"]), (&json!(16), &json!("embedding")));
    assert_eq!(
        [desk.found("fruit"), desk.found("apple"), desk.found("orchard")],
        [vec!["a.txt"], vec!["a.txt"], vec![]]
    );
    let (desk, asked) = (desk.config(&embedding(&new, "large")), old.seen().len());
    desk.add_to_library();
    assert_eq!((desk.found("apple"), old.seen().len()), (vec!["a.txt".into()], asked));
    left.store(1000, SeqCst);
    let sent = texts_sent(&new);
    assert_eq!((desk.add_to_library()["embedded"].as_u64(), texts_sent(&new) - sent), (Some(40), 24));
    assert_eq!([desk.found("fruit"), desk.found("orchard")], [vec![], vec!["a.txt"]]);
    left.store(0, SeqCst);
    assert_eq!(desk.found("apple"), ["a.txt"]);
}

#[test]
fn keywords_work_when_the_model_cannot_be_downloaded() {
    let (desk, hub) = (Desk::new().file("a.txt", "An apple"), Server::start(|_| Response::new(404, "text/plain", "")));
    let added = Outcome::of(desk.command(&["library", "add", "a.txt"]).env("HF_ENDPOINT", &hub.url));
    assert_has(&added.err, "could not be downloaded");
    assert_eq!((added.code, desk.found("apples")), (0, vec!["a.txt".into()]));
}

#[tokio::test]
async fn an_open_app_keeps_the_library_current_and_a_citation_opens_its_passage() {
    let desk = Desk::new().config(KEYWORDS_ONLY);
    let model = Model::calling([("search_library", json!({ "query": "barley" }))]);
    let app = desk.app(&model).await;
    let attending = app.clone();
    tokio::spawn(async move { attending.attend().await });
    app.add_to_library(desk.folder()).await.unwrap();
    for (name, files) in [("a.pdf", 1), ("new/b.pdf", 2)] {
        std::fs::create_dir_all(desk.work.join("new")).unwrap();
        std::fs::write(desk.work.join(name), pdf(&[Some("Apples"), Some("Barley")])).unwrap();
        eventually("it is indexed", async || app.library().await.unwrap().folders[0].files == files).await;
    }
    let mut events = app.subscribe();
    app.start_room(desk.folder(), said("Look."), None).await.unwrap();
    next_report(&mut events).await;
    let result = model.last().last_result();
    assert_has(&result, "[a.pdf, page 2](cite:");
    let passage =
        app.cited_passage(result.split("cite:").nth(1).unwrap().split(')').next().unwrap().into()).await.unwrap();
    assert_eq!((passage.text.as_str(), passage.place), ("Barley", Some(Place::Page { number: 2 })));
    assert!(app.pdf_page(None, passage.path, 2, 100).await.is_ok());
    app.shut_down().await;
}

#[test]
fn past_conversations_are_found_by_the_user_and_the_commander_until_they_are_deleted() {
    let desk = with_keywords(&[("a.txt", "Nothing much")]);
    let room = desk.run_with(&Model::playing([says("The zebra costs 40.")]), &["Price it."]).room();
    assert_eq!(
        desk.majlis(&["library", "search", "--json", "zebras"]).json()["hits"][0]["path"],
        format!("room:{room}")
    );
    for (agent, finds) in [("commander", true), ("analyst", false)] {
        let model = Model::calling([("search_library", json!({ "query": "zebra" }))]);
        desk.run_with(&model, &["--agent", agent, "Look."]);
        assert_eq!(model.last().last_result().contains("costs 40"), finds);
    }
    desk.majlis(&["rooms", "delete", &room]);
    let files = std::fs::read_dir(desk.home.join("index/v1/rooms/words")).unwrap().flatten();
    assert!(
        files
            .map(|file| std::fs::read(file.path()).unwrap())
            .all(|bytes| !bytes.windows(4).any(|four| four == b"ebra"))
    );
}

#[test]
fn a_hidden_reference_is_not_found_through_the_library() {
    let desk = with_keywords(&[("wanted.txt", "The answer is 4711")]);
    let model = Model::calling([("search_library", json!({ "query": "answer" }))]);
    desk.run_with(&model, &["--expect", "out.txt=wanted.txt", "Go."]);
    assert!(!model.last().raw.contains("4711"));
}

#[test]
fn the_real_model_finds_an_english_passage_for_a_question_in_any_of_the_three_languages() {
    let Ok(embedder) = std::env::var("MAJLIS_TEST_EMBEDDER") else {
        return eprintln!("Skipped: MAJLIS_TEST_EMBEDDER is not set");
    };
    let desk = Desk::new().file("lease.txt", "The tenant may end the lease with three months' notice.");
    let desk = desk
        .file("food.txt", "Lunch is served in the canteen from noon.")
        .file("trip.txt", "Flights must be booked in economy class.");
    std::os::unix::fs::symlink(embedder, desk.home.join("embedder")).unwrap();
    assert_eq!(desk.add_to_library()["embedded"], 3);
    let mut search = desk.command(&["library", "search", "--json"]).stdin(Stdio::piped()).spawn().unwrap();
    search
        .stdin
        .take()
        .unwrap()
        .write_all("Where can I eat?\nكيف أنهي عقد الإيجار؟\n坐飞机可以订商务舱吗\n".as_bytes())
        .unwrap();
    let firsts: Vec<_> = Outcome::of_child(search)
        .out
        .lines()
        .map(|line| serde_json::from_str::<Value>(line).unwrap()["hits"][0]["title"].clone())
        .collect();
    assert_eq!(firsts, ["food.txt", "lease.txt", "trip.txt"]);
}

#[test]
fn conversations_do_not_crowd_out_a_document_and_failed_or_shared_ones_are_not_found() {
    let desk = with_keywords(&[("contract.txt", "The notice period is ninety days.")]);
    for _ in 0..4 {
        desk.run_with(&Model::playing([says("The notice period is thirty days.")]), &["What is the notice period?"]);
    }
    assert_eq!(desk.found("notice period")[0], "contract.txt");
    desk.run_with(&Model::playing([says("Wombats.")]), &["--check", "false", "Go."]);
    desk.run_with(&Model::playing([]), &["--audience", "team", "Wombats?"]);
    assert!(desk.found("wombats").is_empty());
}

#[test]
fn one_refused_passage_holds_up_no_other_and_a_sheets_later_rows_keep_their_headings() {
    let server = embedder(FARE, |body| body["input"].to_string().contains("refused"));
    let desk =
        (0..20).fold(Desk::new(), |desk, n| desk.file(&format!("{n}.txt"), if n == 0 { "refused" } else { "Note" }));
    let desk = desk.config(&embedding(&server, "small"));
    assert_eq!(desk.add_to_library()["embedded"], 19);
    let rows: String = (0..100).map(|n| format!("| dept{n} | {n} | 2*3*4 |\n")).collect();
    desk.results([document("a.xlsx", &format!("| Annual report | | |\n|-|-|-|\n| Name | Budget | Size |\n{rows}"))]);
    let hit = desk.majlis(&["library", "search", "--json", "dept90"]).json()["hits"][0]["text"].to_string();
    ["| Name | Budget | Size |", "| dept90 | 90 | 2*3*4 |"].into_iter().for_each(|part| assert_has(&hit, part));
}

#[tokio::test]
async fn an_open_app_follows_a_rebuild_by_another_process() {
    let server = embedder(FARE, |_| false);
    let desk = Desk::new().file("a.txt", "An apple").file("b.txt", "A train").config(&embedding(&server, "small"));
    desk.add_to_library();
    let app = desk.app(&Model::playing([])).await;
    assert_eq!(app.search_library("fruit".into(), 1).await.unwrap()[0].title, "a.txt");
    let desk = desk.file("a.txt", "The train").file("b.txt", "The apple");
    desk.majlis(&["library", "update", "--rebuild"]);
    assert_eq!(app.search_library("fruit".into(), 1).await.unwrap()[0].title, "b.txt");
}

#[test]
fn an_agent_reads_on_from_a_passage_by_its_link_but_not_once_its_file_has_gone() {
    let chapters =
        ["Apples", "Barley", "Cumin"].map(|name| format!("# {name}\n\n{}\n\n", "Words and more. ".repeat(40)));
    let desk = with_keywords(&[("book.md", &chapters.concat()), ("other.md", "Dates")]);
    let cite = desk.majlis(&["library", "search", "--json", "barley"]).json()["hits"][0]["cite"].clone();
    let read_on = || ("search_library", json!({ "query": format!("[book.md](cite:{})", cite.as_str().unwrap()) }));
    let [text] = desk.results([read_on()]);
    assert_eq!(["Apples", "Barley", "Cumin", "Dates"].map(|word| text.contains(word)), [false, true, true, false]);
    std::fs::remove_file(desk.work.join("book.md")).unwrap();
    assert_has(&desk.results([read_on()])[0], "No passage");
}
