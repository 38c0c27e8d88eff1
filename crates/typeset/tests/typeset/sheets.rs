use majlis_typeset::Format;

use crate::support::{assert_has, between, parts, try_write, written};

/// What the first cell under `header` holds: a value, a formula, or text in quotes.
fn stored(header: &str, cells: &str) -> String {
    let sheet = &parts(&written(Format::Xlsx, &format!("|{header}|\n|-|\n|{cells}|")))["xl/worksheets/sheet1.xml"];
    match between(sheet, r#"<c r="A2""#, "</c>") {
        cell if cell.contains("<f>") => format!("={}", between(cell, "<f>", "</f>")),
        cell if cell.contains("<v>") => between(cell, "<v>", "</v>").to_owned(),
        cell => format!("'{}'", between(cell, "preserve\">", "</t>")),
    }
}

#[test]
fn values_are_values() {
    for (cell, value) in [
        ("-1,234.50", "-1234.5"),
        ("12.3%", "0.123"),
        ("-$5", "-5"),
        ("(1,200)", "-1200"),
        ("90 SAR", "90"),
        ("١٢٫٥", "12.5"),
        ("2026-03-14", "46095"),
        ("2024-02-29 12:00", "45351.5"),
        ("`=sum(B1:B2)`", "=SUM(B1:B2)"),
        ("`=IFS(B1,\"ifs(\")`", "=_xlfn.IFS(B1,&quot;ifs(&quot;)"),
    ] {
        assert_eq!(stored("Value", cell), value);
    }
}

#[test]
fn whatever_is_in_doubt_stays_text() {
    let cells = [
        "007",
        "+971501234567",
        "1234567890123456",
        "1,23",
        "1.234,5",
        "03/04/2026",
        "2026-02-30",
        "1e5",
        "=1+1",
        "@x",
        "-x",
    ];
    for cell in cells {
        assert_eq!(stored("Value", cell), format!("'{cell}'"));
    }
    assert_eq!(stored("Id", "123|\n|045"), "'123'");
    assert_eq!(stored("手机", "13812345678"), "'13812345678'");
    assert_eq!(stored("Mobile", "1,200"), "1200");
    assert_eq!(stored("Value", "see `=A1`"), "'see =A1'");
}

#[test]
fn sheets_are_named_after_headings_and_prose_is_kept() {
    let table = "\n\n|البند|\n|-|\n|1|\n\n";
    let file = try_write(Format::Xlsx, &format!("## Q1/Q2: costs{table}Mind the gap.{table}")).unwrap();
    assert_eq!(file.notes, [r#"Sheets: "Q1 Q2 costs" (A1:A2), "Q1 Q2 costs (2)" (A1:A2), "Notes" (the prose)."#]);
    let parts = parts(&file.bytes);
    for wanted in [r#"rightToLeft="1""#, r#"state="frozen""#, r#"<autoFilter ref="A1:A2"/>"#] {
        assert_has(&parts["xl/worksheets/sheet1.xml"], wanted);
    }
    assert_has(&parts["xl/worksheets/sheet3.xml"], "Mind the gap.");
}

#[test]
fn a_broken_formula_is_refused_by_its_address() {
    let error = try_write(Format::Xlsx, "# Costs\n\n|a|\n|-|\n|`=SUM(A1`|").unwrap_err();
    assert_eq!(error.to_string(), "Costs!A2 cannot be set: its formula lacks a )");
}
