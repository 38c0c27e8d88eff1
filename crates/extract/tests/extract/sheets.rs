use majlis_extract::{Limit, Place, Unreadable, mark};

use crate::inputs::{compound_file, office, open_document};
use crate::{read, refusal};

const COSTS: &str = "[Sheet: Costs]\n\n| Row | A | B | C | D |\n| --- | --- | --- | --- | --- |\n\
                     | 1 | Date | Note | Share | Amount |\n| 2 | 2026-03-14 |  | 12% | $1,234.50 |\n";
const HEADINGS: [&str; 4] = ["Date", "Note", "Share", "Amount"];

/// Style 1 is a date, 2 a percentage, and 3 has `code`.
fn xlsx(settings: &str, code: &str, rows: &str) -> Vec<u8> {
    let styles = format!(
        "<styleSheet><numFmts><numFmt numFmtId='164' formatCode='{code}'/></numFmts>\
         <cellXfs><xf/><xf numFmtId='14'/><xf numFmtId='9'/><xf numFmtId='164'/></cellXfs></styleSheet>"
    );
    let strings = format!("<sst>{}</sst>", HEADINGS.map(|text| format!("<si><t>{text}</t></si>")).concat());
    let sheet = format!("<worksheet><sheetData>{rows}</sheetData></worksheet>");
    let parts = [
        ("styles", "styles.xml", &*styles),
        ("sharedStrings", "strings.xml", &strings),
        ("worksheet", "1.xml", &sheet),
    ];
    office("xl", &format!("<workbook>{settings}<sheets><sheet name='Costs' r:id='1.xml'/></sheets></workbook>"), &parts)
}

fn record(kind: u16, fields: &[u16], rest: &[u8]) -> Vec<u8> {
    let header = [kind, (fields.len() * 2 + rest.len()) as u16];
    header.iter().chain(fields).flat_map(|field| field.to_le_bytes()).chain(rest.iter().copied()).collect()
}

#[test]
fn f39_xlsx_cells_read_as_they_are_shown_in_both_date_systems() {
    for (settings, day) in [("", 46095), ("<workbookPr date1904='1'/>", 44633)] {
        let header = [0, 1, 2, 3].map(|index| format!("<c t='s'><v>{index}</v></c>")).concat();
        let cells =
            format!("<c r='A2' s='1'><v>{day}</v></c><c r='C2' s='2'><v>0.12</v></c><c r='D2' s='3'><v>1234.5</v></c>");
        let rows = format!("<row>{header}</row><row r='2'>{cells}</row>");
        assert_eq!(read("a.xlsx", xlsx(settings, "\"$\"#,##0.00", &rows)), COSTS);
    }
}

#[test]
fn f39_xls_cells_read_as_they_are_shown() {
    let (begin, end) = (record(0x809, &[0x600], &[]), record(0x0a, &[], &[]));
    let mut book = [begin.clone(), record(0x22, &[1], &[]), record(0x41e, &[164, 9], b"\0$#,##0.00")].concat();
    book.extend([0, 14, 9, 164].into_iter().flat_map(|format| record(0xe0, &[0, format], &[])));
    // The last string goes on in a second record, and in wide characters there.
    book.extend(record(0xfc, &[4, 0, 4, 0], b"\x04\0\0Date\x04\0\0Note\x05\0\0Share\x06\0\0Amo"));
    book.extend(record(0x3c, &[], b"\x01u\0n\0t\0"));
    let tab = |start| record(0x85, &[start, 0, 0], b"\x05\0Costs");
    book.extend([tab((book.len() + tab(0).len() + end.len()) as u16), end.clone(), begin].concat());
    book.extend((0..4).flat_map(|column| record(0xfd, &[0, column, 0, column, 0], &[])));
    book.extend(record(0x27e, &[1, 0, 1], &(44633_u32 << 2 | 2).to_le_bytes()));
    book.extend(record(0x27e, &[1, 2, 2], &(12_u32 << 2 | 3).to_le_bytes()));
    book.extend([record(0x203, &[1, 3, 3], &1234.5_f64.to_le_bytes()), end].concat());
    assert_eq!(read("a.xls", compound_file("Workbook", &book)), COSTS);
}

#[test]
fn f39_ods_cells_read_as_they_are_shown() {
    let header = HEADINGS.map(|text| format!("<table-cell><p>{text}</p></table-cell>")).concat();
    let table = format!(
        "<table name='Costs'><table-row>{header}</table-row><table-row><table-cell date-value='2026-03-14'/><table-cell/>\
         <table-cell value-type='percentage' value='0.12'/><table-cell value='1234.5'><p>$1,234.50</p></table-cell></table-row>\
         <table-row number-rows-repeated='1048574'><table-cell number-columns-repeated='16384'/></table-row></table>"
    );
    assert_eq!(read("a.ods", open_document("spreadsheet", "", &table)), COSTS);
}

#[test]
fn f39_number_formats_keep_the_value() {
    for (code, value, shown) in [
        ("General", "0.30000000000000004", "0.3"),
        ("0.00", "1.005", "1.01"),
        ("0.000000000000", "0.333333333333", "0.333333333333"),
        ("[&gt;=1000]#,##0;0.0", "-5", "-5.0"),
        ("[DBNum2][$-804]General", "12", "12"),
        ("#,##0.00\\ [$€-407]", "-5.5", "-5.50 €"),
        ("yyyy\"年\"m\"月\"d\"日\"", "46095", "2026年3月14日"),
        ("dd/mm/yyyy hh:mm:ss", "46095.999999", "15/03/2026 00:00:00"),
        ("[h]:mm", "1.5", "36:00"),
        ("yyyy-mm-dd", "1e12", "1000000000000"),
    ] {
        let markdown = read("a.xlsx", xlsx("", code, &format!("<row><c s='3'><v>{value}</v></c></row>")));
        assert_eq!(markdown.lines().last().unwrap(), format!("| 1 | {shown} |"), "{code}");
    }
}

#[test]
fn a_far_cell_costs_one_row_and_a_formula_without_a_result_shows_itself() {
    let rows = "<row><c><f>SUM(B1:B9)</f><v/></c></row><row r='1048576' hidden='1'><c r='XFD1048576'><f>1+1</f><v>2</v></c></row>";
    assert_eq!(
        read("a.xlsx", xlsx("", "", rows)),
        "[Sheet: Costs]\n\n| Row | A | XFD |\n| --- | --- | --- |\n| 1 | =SUM(B1:B9) |  |\n| 1048576 (hidden) |  | 2 |\n"
    );
}

#[test]
fn a_hidden_sheet_says_so_and_scattered_cells_are_listed() {
    let row = |n| {
        format!("<table-row><table-cell number-columns-repeated='{n}'/><table-cell><p>x</p></table-cell></table-row>")
    };
    let table = format!("<table name='a] (hidden)' style-name='s'>{}</table>", (1..200).map(row).collect::<String>());
    let markdown = read(
        "a.ods",
        open_document("spreadsheet", "<style name='s'><table-properties display='false'/></style>", &table),
    );
    assert!(markdown.starts_with("[Sheet: a] (hidden)] (hidden)\n\n- B1: x\n- C2: x\n"));
    assert_eq!(markdown.lines().find_map(mark), Some(Place::Sheet("a] (hidden)".to_owned())));
}

#[test]
fn a_cell_that_is_repeated_without_end_is_refused() {
    let table = "<table><table-row number-rows-repeated='1048576'>\
                 <table-cell number-columns-repeated='16384'><p>x</p></table-cell></table-row></table>";
    assert_eq!(refusal("a.ods", open_document("spreadsheet", "", table)), Unreadable::TooLarge(Limit::Text));
}
