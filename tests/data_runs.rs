use crate::support::*;

const BANK: &str = "Invoice,Amount\nA-1,\"1,200.50\"\nA-2,80\nA-3,15\nA-5,7\nA-5,7\n";
const LEDGER: &str =
    "Ledger, third quarter\r\n\r\ninvoice;amount;Note\r\nA-1;1.200,50;\r\n\r\nA-2;85;late\r\nA-4;40;a | b\r\n";
/// Worked out from the two tables, not from the script's output.
const RECONCILED: &str = "\
status,Invoice,Amount (left),amount (right),Note (right),differs,note,left_record,right_record
matched,A-1,1200.5,1200.5,,,,1,1
conflict,A-2,80,85,late,Amount,,2,2
only_left,A-3,15,,,,,3,
duplicate_key,A-5,7,,,,\"2 on the left, 0 on the right\",4,
duplicate_key,A-5,7,,,,\"2 on the left, 0 on the right\",5,
only_right,A-4,,40,a | b,,,,3
";

fn tables() -> Desk {
    let ledger: Vec<_> = [0xff, 0xfe].into_iter().chain(LEDGER.encode_utf16().flat_map(u16::to_le_bytes)).collect();
    Desk::new().file("bank.csv", BANK).file("ledger.csv", ledger)
}

fn reconciling() -> Value {
    json!({ "left": "bank.csv", "right": "ledger.csv", "key": "Invoice", "result": "out/result.csv" })
}

fn counter() -> Desk {
    Desk::new().skill("count", &skill_text("Counts"), "echo $1 >> runs.txt; test $1 != bad")
}

fn count(word: &str) -> Call {
    run_script("count", "go.sh", &[word])
}

#[test]
fn the_reconciling_skill_runs_as_a_data_run_against_a_reference() {
    let desk = tables();
    let expect = format!("out/result.csv={}", desk.outside("reference.csv", RECONCILED));
    let model = Model::calling([use_skill("reconcile-tables"), run_skill("reconcile-tables", reconciling())]);
    let outcome = desk.run_with(&model, &["--data", "--expect", &expect, "Reconcile the bank with the ledger."]);
    assert_eq!(
        (outcome.code, &outcome.json()["checks"][0]["passed"]),
        (0, &json!(true)),
        "{}",
        desk.text("out/result.csv")
    );
    assert_has(&model.last().results()[0], "- key (text): ");
}

#[test]
fn a_workbook_reaches_a_script_as_clean_rows_and_bad_arguments_are_named() {
    let text = "---\ndescription: Shows\nrun: go.sh\ninputs:\n  table: table\n  top: {type: number, optional: true}\noutputs:\n  copy: table\n---\nShow.";
    let desk = Desk::new().skill("show", text, "tee \"${2#--copy=}\" < \"${1#--table=}\"").file("own.csv", "a,b\n1,2");
    let book =
        "# Costs\n\n| Item | Sum |\n|---|---|\n| a, \\| b | 1 |\n\n# مبيعات\n\n| 名称 | Sum |\n|---|---|\n| 茶 | 2 |\n";
    let show = |table, copy| run_skill("show", json!({ "table": table, "copy": copy }));
    let [_, several, first, second, own, ending, missing, unknown, number] = desk.results([
        ("write_document", json!({ "path": "q#3.xlsx", "markdown": book })),
        show("q#3.xlsx", "a.csv"),
        show("q#3.xlsx#costs", "a.csv"),
        show("q#3.xlsx#مبيعات", "a.csv"),
        show("own.csv", "./own.csv"),
        show("own.csv", "a.xlsx"),
        run_skill("show", json!({ "table": "q#3.xlsx" })),
        run_skill("show", json!({ "tabel": "q#3.xlsx" })),
        run_skill("show", json!({ "table": "q#3.xlsx", "top": "ten", "copy": "a.csv" })),
    ]);
    assert_has(&several, "several sheets (Costs, مبيعات), so name one");
    assert_eq!([first, second], ["Item,Sum\n\"a, | b\",1\n", "名称,Sum\n茶,2\n"]);
    assert_has(&own, "would overwrite own.csv");
    assert_has(&ending, "`copy` must end in .csv");
    assert_has(&missing, "`copy` is missing");
    assert_has(&unknown, "it has no `tabel` (it has table, top, copy)");
    assert_has(&number, "`top` must be a number");
}

#[test]
fn a_second_try_stops_the_run_before_another_request_even_if_the_first_failed() {
    for word in ["good", "bad"] {
        let respelt = ("run_skill", json!({ "args": [word], "script": "./go.sh", "name": "Count" }));
        let (desk, model) = (counter(), Model::calling([count(word), count("other"), respelt, count("never")]));
        let outcome = desk.run_with(&model, &["--data", "Count."]);
        outcome.assert_ends(3, "repeat");
        assert_has(outcome.json()["next"].as_str().unwrap(), "raise --max-repeats");
        assert_eq!((model.requests().len(), desk.text("runs.txt")), (3, format!("{word}\nother\n")));
    }
    let model = Model::calling([use_skill("count"), use_skill("count")]);
    counter().run_with(&model, &["--data", "Count."]).assert_ends(3, "repeat");
}

#[test]
fn the_count_covers_all_members_and_resumes_and_max_repeats_raises_it() {
    let desk = counter();
    let model = Model::new(|request, _| match (request.speaker().as_str(), request.step()) {
        ("commander", 0) | ("worker", _) => calls([count("a")]),
        _ => calls([worker("Count again.")]),
    });
    desk.run_with(&model, &["--data", "Count."]).assert_ends(3, "repeat");
    assert_eq!((model.speakers().as_str(), desk.text("runs.txt").as_str()), ("commander commander worker", "a\n"));
    let again = || Model::calling([count("a"), count("a")]);
    desk.resume(&again(), &[]).assert_ends(3, "repeat");
    desk.resume(&again(), &["--max-repeats", "2"]).assert_ends(3, "repeat");
    assert_eq!(desk.text("runs.txt"), "a\na\n");
    desk.run(&again()).assert_ends(0, "answered");

    let by_bash = || bash(&format!("bash {}/skills/count/go.sh b", desk.home.display()));
    desk.run_with(&Model::calling([use_skill("count"), by_bash(), by_bash()]), &["--data", "Count."])
        .assert_ends(3, "repeat");
}

/// Plans with the model's reply, and has it judge that the plan `fits`.
fn plan(desk: &Desk, reply: String, fits: bool) -> (Outcome, Model) {
    let model = Model::with_asides(
        |_, _| says(""),
        move |request| {
            let opinion = json!({ "fits": fits, "reasons": ["As I see it."] }).to_string();
            says(if request.raw.contains("You check a plan") { &opinion } else { &reply }).with_usage(500)
        },
    );
    (desk.majlis(&["plan", "--json", "--base-url", &model.url, "--model", "scripted", "Reconcile and sum up."]), model)
}

fn two_steps(second_reads: &str) -> String {
    let summing = json!({ "skill": "sheet-report", "arguments": { "table": second_reads, "summary": "summary.md" } });
    format!(
        "Here:\n```json\n{}\n```",
        json!({ "steps": [{ "skill": "reconcile-tables", "arguments": reconciling() }, summing] })
    )
}

#[test]
fn a_saved_plan_runs_with_no_model_and_can_be_undone() {
    let desk = tables();
    let (outcome, model) = plan(&desk, two_steps("out/result.csv"), true);
    assert_eq!((outcome.code, &outcome.json()["usage"]["input"]), (0, &json!(1000)), "{outcome:?}");
    assert_has(&model.posts()[0].last_text(), "- ledger.csv\n  invoice | amount | Note\n\nGoal");

    let expect = format!("out/result.csv={}", desk.outside("reference.csv", RECONCILED));
    let outcome = desk.majlis(&["run", "--json", "--plan", "plan.json", "--expect", &expect, "--budget-tokens", "1"]);
    outcome.assert_ends(0, "answered");
    assert_eq!((states(&outcome.json()).as_str(), model.posts().len()), ("done done", 2));
    assert_has(&desk.text("summary.md"), "conflict");
    let again = desk.majlis(&["run", "--json", "--plan", "plan.json", "--room", &outcome.room()]);
    assert_eq!(states(&again.json()), "done done");
    desk.succeeds(&["undo", "--yes", outcome.json()["run"].as_str().unwrap()]);
    assert!(!desk.has("out") && !desk.has("summary.md"));
}

#[test]
fn a_failed_step_ends_a_plan_and_a_resume_goes_on_from_it() {
    let text = "---\ndescription: Counts\nrun: go.sh\ninputs: {word: text}\n---\nCount.";
    let steps = ["one", "two", "three"].map(|word| json!({ "skill": "count", "arguments": { "word": word } }));
    let desk = Desk::new()
        .skill(
            "count",
            text,
            "if [ $1 = --word=two -a ! -e ready ]; then echo Not ready.; exit 1; fi; echo ${1#*=} >> runs.txt",
        )
        .file("p.json", json!({ "version": 1, "goal": "Count, @tutor.", "steps": steps }).to_string());
    let outcome = desk.majlis(&["run", "--json", "--plan", "p.json"]);
    outcome.assert_ends(3, "unsupported");
    assert_has(
        outcome.json()["next"].as_str().unwrap(),
        "step 2 (count) could not work with what it was given. Not ready.",
    );
    let desk = desk.file("ready", "");
    desk.majlis(&["resume", "--json"]).assert_ends(3, "repeat");
    desk.majlis(&["resume", "--json", "--max-repeats", "2"]).assert_ends(0, "answered");
    assert_eq!(desk.text("runs.txt"), "one\ntwo\nthree\n");
}

#[test]
fn being_well_formed_and_fitting_the_goal_are_reported_apart() {
    let checks = |outcome: &Outcome| {
        (outcome.code, outcome.json()["well_formed"]["passed"].clone(), outcome.json()["fits_goal"]["passed"].clone())
    };
    let desk = tables();
    let (outcome, _) = plan(&desk, two_steps("elsewhere.csv"), true);
    assert_eq!((checks(&outcome), desk.has("plan.json")), ((3, json!(false), json!(true)), false));
    assert_has(
        &outcome.out,
        "step 2 (sheet-report): `table` is elsewhere.csv, which is not there and no earlier step makes",
    );
    let (outcome, _) = plan(&desk, two_steps("bank.csv"), false);
    assert_eq!((checks(&outcome), desk.has("plan.json")), ((3, json!(true), json!(false)), true));

    std::fs::remove_file(desk.work.join("ledger.csv")).unwrap();
    assert_has(&desk.fails(&["run", "--plan", "plan.json"]), "step 1 (reconcile-tables): `right` is ledger.csv");
    let desk = tables().file("plan.json", "The user's own notes.");
    assert_has(&plan(&desk, two_steps("bank.csv"), true).0.err, "it exists and is not a plan");
    assert_eq!(desk.text("plan.json"), "The user's own notes.");
}

#[test]
fn an_empty_plan_saves_no_file_says_what_is_missing_and_its_tokens_count() {
    let desk = tables();
    let (outcome, model) =
        plan(&desk, json!({ "steps": [], "missing": "A skill that converts currencies." }).to_string(), true);
    let draft = outcome.json();
    assert_eq!((outcome.code, desk.has("plan.json"), model.posts().len()), (3, false, 1));
    assert_eq!((&draft["missing"], &draft["saved"]), (&json!("A skill that converts currencies."), &Value::Null));
    assert_has(&desk.succeeds(&["usage", "--json"]).out, "\"input\":500,\"output\":20");
    assert_has(&plan(&desk, "I cannot say.".into(), true).0.out, "not the JSON that was asked for");
    assert_has(&desk.succeeds(&["usage", "--json"]).out, "\"input\":1000,\"output\":40");
}

#[test]
fn a_script_gets_a_workbook_s_stored_values_and_not_what_its_formats_show() {
    let make = r#"python3 - <<'END'
import zipfile
codes = ['#,##0', '0.00;[Red]0.00', 'mmm-yy', '0%', '00000', '[$€-407]#,##0', 'General']
values = [1234.4, -50, 46105, 0.125, 42, 9.5, 1.234]
for name, last in [('book', ''), ('uncomputed', '<c><f>5+5</f></c>')]:
    with zipfile.ZipFile(name + '.xlsx', 'w') as book:
        part = lambda kind, path: f'<Relationship Id="{kind}" Type="x/{kind}" Target="{path}"/>'
        book.writestr('[Content_Types].xml', '<Types/>')
        book.writestr('_rels/.rels', f'<Relationships>{part("officeDocument", "xl/workbook.xml")}</Relationships>')
        book.writestr('xl/_rels/workbook.xml.rels', f'<Relationships>{part("worksheet", "s.xml")}{part("styles", "f.xml")}</Relationships>')
        book.writestr('xl/workbook.xml', '<workbook xmlns:r="r"><sheets><sheet name="A" r:id="worksheet"/></sheets></workbook>')
        formats = ''.join(f'<numFmt numFmtId="{200 + n}" formatCode="{code}"/>' for n, code in enumerate(codes))
        styles = ''.join(f'<xf numFmtId="{200 + n}"/>' for n in range(7))
        book.writestr('xl/f.xml', f'<styleSheet><numFmts>{formats}</numFmts><cellXfs>{styles}</cellXfs></styleSheet>')
        cells = ''.join(f'<c s="{n}"><v>{value}</v></c>' for n, value in enumerate(values))
        book.writestr('xl/s.xml', f'<worksheet><sheetData><row>{cells}{last}</row></sheetData></worksheet>')
END"#;
    let text = "---\ndescription: Shows\nrun: go.sh\ninputs: {table: table}\n---\n";
    let desk = Desk::new()
        .skill("show", text, "cat ${1#*=}")
        .file("bank.csv", "Account,12345\nPeriod,March\n\nA,B,C\n1,2,3\n4,5,6");
    let show = |table| run_skill("show", json!({ "table": table }));
    let [_, stored, uncomputed, titled] =
        desk.results([bash(make), show("book.xlsx"), show("uncomputed.xlsx"), show("bank.csv")]);
    assert_eq!([stored, titled], ["1234.4,-50,2026-03-24,12.5%,00042,9.5€,1.2340\n", "A,B,C\n1,2,3\n4,5,6\n"]);
    assert_has(&uncomputed, "never worked out");
}

#[test]
fn an_output_replaces_no_unread_file_and_one_that_was_not_written_fails_its_step() {
    let text = "---\ndescription: Makes\nrun: go.sh\ninputs: {word: text}\noutputs: {out: file}\n---\n";
    let desk = Desk::new().skill("make", text, "[ $1 = --word=none ] || echo $1 > ${2#*=}").file("notes.txt", "mine");
    let make = |word, out| run_skill("make", json!({ "word": word, "out": out }));
    let model =
        Model::calling([make("a", "notes.txt"), make("a", "new.txt"), make("bc", "new.txt"), make("none", "new.txt")]);
    assert_eq!(
        (states(&desk.run(&model).json()).as_str(), desk.text("notes.txt").as_str()),
        ("failed done done failed", "mine")
    );
    assert_has(&model.last().last_result(), "without writing new.txt");
    let desk = tables().file("summary.md", "mine");
    assert_has(&plan(&desk, two_steps("bank.csv"), true).0.out, "would overwrite summary.md, which is there already");
}

#[test]
fn a_total_that_was_never_worked_out_does_not_keep_a_script_from_the_rows_above_it() {
    let text = "---\ndescription: Shows\nrun: go.sh\ninputs: {table: table}\n---\n";
    let book =
        |path, formula| document(path, &format!("| Item | Cost |\n|---|---|\n| a | 2 |\n| Total | `{formula}` |"));
    let show = |table| run_skill("show", json!({ "table": table }));
    let [_, _, total, other] = Desk::new().skill("show", text, "cat ${1#*=}").results([
        book("total.xlsx", "=SUM(B2:B2)"),
        book("other.xlsx", "=SUM(B2:B2)*2"),
        show("total.xlsx"),
        show("other.xlsx"),
    ]);
    assert_eq!(total, "Item,Cost\na,2\nTotal,\n");
    assert_has(&other, "never worked out");
}
