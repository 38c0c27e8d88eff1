//! Checks, budgets, giving up, and the report.

use crate::support::*;

fn checks(outcome: &Outcome) -> Vec<String> {
    outcome.json()["checks"]
        .as_array()
        .unwrap()
        .iter()
        .map(|check| format!("{} {}", check["kind"].as_str().unwrap(), check["passed"]))
        .collect()
}

#[test]
fn a_failed_format_check_goes_back_until_it_passes() {
    let desk = Desk::new().file("schema.json", r#"{"required": ["total"]}"#);
    let model = Model::playing([
        calls([write("out.json", "{}")]),
        says("Done."),
        calls([write("out.json", r#"{"total": 3}"#)]),
    ]);
    let outcome = desk.run_with(&model, &["--check", "grep total out.json", "--schema", "out.json=schema.json", "Go."]);
    outcome.assert_ends(0, "answered");
    assert_eq!(checks(&outcome), ["format true", "format true"]);
    let told = &model.last().texts_of("user")[1];
    assert!(told.contains("grep total out.json") && told.contains("missing properties 'total'"), "{told}");
}

#[test]
fn a_check_goes_back_twice_at_most_and_runs_in_the_sandbox() {
    let (desk, model) = (Desk::new(), Model::playing([]));
    let outcome = desk.run_with(&model, &["--check", "touch ../outside", "Go."]);
    outcome.assert_ends(3, "check_failed");
    assert_eq!(
        (model.requests().len(), checks(&outcome), desk.has("../outside")),
        (3, vec!["format false".into()], false)
    );
}

#[test]
fn the_reference_is_never_shown_and_is_reported_apart_from_the_format() {
    let desk = Desk::new().file("truth/ref.csv", "\u{feff}item;total\r\nchairs;424242\r\n\r\n");
    let peeking = || {
        let grep = ("grep_files", json!({ "pattern": "chairs" }));
        [
            read("truth/ref.csv"),
            grep,
            bash("cat truth/ref.csv"),
            bash("cp truth/ref.csv copy; ln truth/ref.csv link; cat copy link; rm truth/ref.csv"),
        ]
    };
    let args = ["--check", "test -s out.csv", "--expect", "out.csv=truth/ref.csv", "Go."];
    let model = Model::calling(peeking().into_iter().chain([write("out.csv", "item,total\nchairs,1\n")]));
    let outcome = desk.run_with(&model, &args);
    outcome.assert_ends(3, "check_failed");
    assert_eq!((checks(&outcome), model.requests().len()), (vec!["format true".into(), "reference false".into()], 6));
    desk.run_with(&model, &["--room", &outcome.room(), "Why?"]);
    assert!(!model.last().raw.contains("424242") && !model.last().raw.contains("differs") && desk.has("truth/ref.csv"));

    let right = Model::calling([bash("printf 'item,total\\nchairs,424242' > out.csv")]);
    desk.run_with(&right, &args).assert_ends(0, "answered");
}

#[test]
fn a_budget_is_soft_is_kept_across_resume_and_leaves_the_partial_result() {
    let model =
        Model::new(|_, n| if n < 5 { calls([write(&format!("{n}.txt"), "x")]) } else { says("Done.") }.with_usage(80));
    let desk = Desk::new();
    let stopped = desk.run_with(&model, &["--budget-tokens", "250", "--check", "true", "Go."]);
    stopped.assert_ends(3, "budget");
    assert_eq!((model.requests().len(), desk.has("2.txt"), checks(&stopped).len()), (3, true, 0));
    desk.resume(&model, &[]).assert_ends(3, "budget");
    desk.resume(&model, &["--budget-tokens", "9000", "--max-steps", "4"]).assert_ends(3, "step_limit");
    let done = desk.resume(&model, &["--max-steps", "9"]);
    done.assert_ends(0, "answered");
    let report = done.json();
    assert_eq!(
        (&report["run"], &report["usage"]["input"], model.requests().len()),
        (&stopped.json()["run"], &json!(480), 6)
    );
    assert_eq!(
        (checks(&done), model.last().texts_of("user").len(), desk.report()),
        (vec!["format true".into()], 1, report)
    );
}

#[test]
fn under_a_budget_a_reply_without_sound_usage_stops_the_run() {
    let with = |usage: Value| {
        let mut reply = calls([write("a.txt", "x")]);
        reply.pieces.extend(chunks([json!({ "choices": [], "usage": usage })]).pieces);
        reply
    };
    let counts = |input: Value| json!({ "prompt_tokens": input, "completion_tokens": 5 });
    for reply in
        [says("Done."), with(Value::Null), with(counts(json!(-1))), with(counts(json!(0))), with(counts(json!("many")))]
    {
        let desk = Desk::new();
        desk.run_with(&Model::playing([reply]), &["--budget-tokens", "9000", "Go."]).assert_ends(3, "usage_unknown");
        assert!(!desk.has("a.txt"));
    }
}

#[test]
fn giving_up_names_what_is_missing_and_the_report_tells_what_ran() {
    let give_up = |missing| ("give_up", json!({ "missing": missing, "detail": "The exchange rate for March." }));
    let model =
        Model::playing([calls([give_up("luck"), bash("rm old.txt")]), calls([give_up("data"), write("a.txt", "x")])]);
    let desk = Desk::new().file("old.txt", "old");
    let outcome = desk.run(&model);
    outcome.assert_ends(3, "unsupported");
    let run = outcome.json()["run"].as_str().unwrap().to_owned();
    insta::assert_snapshot!(desk.majlis(&["report"]).out.replace(&run, "RUN").replace(&outcome.room(), "ROOM"));
}

#[test]
fn only_a_rooms_last_run_can_be_resumed_and_a_finished_one_asks_nothing() {
    let (desk, model) = (Desk::new(), Model::playing([]));
    assert_has(&desk.majlis(&["report"]).err, "no such run");
    let first = desk.run(&model);
    desk.resume(&model, &[]).assert_ends(0, "answered");
    desk.run_with(&model, &["--room", &first.room(), "More."]);
    assert_has(&desk.resume(&model, &[first.json()["run"].as_str().unwrap()]).err, "has gone on since");
    assert_eq!(model.requests().len(), 2);
}

#[test]
fn a_reference_table_may_be_saved_in_another_way_but_not_say_anything_else() {
    let made = "id,date,amount\n007,2026-03-14,1290.5\n8,2026-04-01,1234\n";
    for (reference, detail) in [
        ("Totals, March\n\nAmount; ID ;Date;\n1.290,50;007;14/03/2026;\n1234,00;8;01.04.2026;\n", ""),
        (
            "id,date,amount\n7,2026-03-14,1290.5\n",
            "Row 2, column 1 differs: it has \"007\", and the reference has \"7\".",
        ),
        ("id,date,amount\n007,2026-03-14,1290.5\n8,01/04/2026,1234\n", "Row 3, column 2 differs"),
        ("id;date;amount\n007;2026-03-14;1290.5\n8;2026-04-01;1,234\n", "Row 3, column 3 differs"),
        ("id,date,amount\n007,2026-03-14,1290.5\n", "the reference has nothing"),
    ] {
        let desk = Desk::new().file("out.csv", made);
        let expect = format!("out.csv={}", desk.outside("reference.csv", reference));
        let check = desk.run_with(&Model::playing([]), &["--expect", &expect, "Go."]).json()["checks"][0].clone();
        assert_eq!(check["passed"], detail.is_empty(), "{check}");
        assert_has(check["detail"].as_str().unwrap(), detail);
    }
}

#[test]
fn cells_that_only_look_like_the_same_number_differ() {
    for (header, made, reference, is_same) in [
        ("amount", "1.1", "1.10", true),
        ("amount", "1000", "1.00E+03", true),
        ("amount", "1234567", "12,34,567", true),
        ("amount", "1000", "1E3", false),
        ("amount", "-7", "-007", false),
        ("amount", "15.2", "1,5.2", false),
        ("App version", "1.1", "1.10", false),
        ("合同条款", "1.1", "1.10", false),
        ("step", "1.1\nb\t2.0.1", "1.10\nb\t2.0.1", false),
    ] {
        let table = |cell| format!("name\t{header}\na\t{cell}\n");
        let desk = Desk::new().file("out.tsv", table(made));
        let expect = format!("out.tsv={}", desk.outside("reference.tsv", &table(reference)));
        let check = desk.run_with(&Model::playing([]), &["--expect", &expect, "Go."]).json()["checks"][0].clone();
        assert_eq!(check["passed"], is_same, "{header}: {made} and {reference}");
    }
}

#[test]
fn workbooks_and_documents_are_compared_by_what_they_say() {
    let table = |amount| format!("| Invoice | Amount |\n|---|---|\n| A-1 | {amount} |");
    let desk = Desk::new().file("wanted.csv", "Amount;Invoice\n12,50;A-1\n");
    desk.results([
        document("wanted.xlsx", &format!("# Auditor\n\n{}", table("12.50"))),
        document("right.xlsx", &format!("{}\n\nA note, which gets a sheet of its own.", table("12.5"))),
        document("wrong.xlsx", &table("13")),
        document("wanted.docx", "Choose Cedar."),
        document("right.docx", "Choose **Cedar**."),
        document("wrong.docx", "Choose Atlas."),
    ]);
    for (pair, detail) in [
        ("right.xlsx=wanted.xlsx", ""),
        ("right.xlsx=wanted.csv", ""),
        ("wrong.xlsx=wanted.xlsx", "Row 2, column 2 differs"),
        ("right.docx=wanted.docx", ""),
        ("wrong.docx=wanted.docx", "it has \"Choose Atlas.\""),
    ] {
        let check = desk.run_with(&Model::playing([]), &["--expect", pair, "Go."]).json()["checks"][0].clone();
        assert_eq!(check["passed"], detail.is_empty(), "{check}");
        assert_has(check["detail"].as_str().unwrap(), detail);
    }
}
