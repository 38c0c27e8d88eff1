use majlis_typeset::{Cell, Error, Format, set_cells};

use crate::support::{assert_has, between, changed_parts, parts, written, zipped};

const FIRST: &str = "xl/worksheets/sheet1.xml";
const SECOND: &str = "xl/worksheets/sheet2.xml";

/// With stored results, a shared formula and a calculation chain, as Excel saves them.
pub fn workbook() -> Vec<u8> {
    let mut parts = parts(&written(Format::Xlsx, "# Data\n\n|a|\n|-|\n|1|\n\n# Sum up\n\n|a|\n|-|\n|1|"));
    let sheet = |content| {
        format!(r#"<worksheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main">{content}</worksheet>"#)
    };
    let data = r#"<dimension ref="A1:C4"/><sheetData><row r="1"><c r="A1" s="2"><v>1</v></c><c r="C1"><f t="shared" si="0" ref="C1:C2">A1*10+$A$4</f><v>10</v></c></row><row><c><v>2</v></c><c r="C2"><f t="shared" si="0"/><v>20</v></c></row><row r="4"/></sheetData><mergeCells><mergeCell ref="E8:F8"/></mergeCells>"#;
    let sums = r#"<sheetData><row r="1"><c r="A1"><f>SUM(Data!C:C)</f><v>30</v></c><c r="B1"><f>Data!A1</f><v>1</v></c></row></sheetData>"#;
    parts.extend(
        [(FIRST, sheet(data)), (SECOND, sheet(sums)), ("xl/calcChain.xml", "<calcChain/>".to_owned())]
            .map(|(path, xml)| (path.to_owned(), xml)),
    );
    let chain = r#"<Relationship Id="c" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/calcChain" Target="calcChain.xml"/></Rel"#;
    parts.entry("xl/_rels/workbook.xml.rels".to_owned()).and_modify(|xml| *xml = xml.replace("</Rel", chain));
    parts
        .entry("xl/workbook.xml".to_owned())
        .and_modify(|xml| *xml = xml.replace(r#"<calcPr fullCalcOnLoad="1"/>"#, ""));
    zipped(&parts)
}

fn set(cells: &[(&str, Cell)]) -> Result<Vec<u8>, Error> {
    let cells: Vec<_> = cells.iter().map(|(address, cell)| (address.to_string(), cell.clone())).collect();
    set_cells(&workbook(), None, &cells).map(|written| written.bytes)
}

#[test]
fn new_cells_go_in_order_and_nothing_else_changes() {
    let typed = Cell::Typed("=1".to_owned());
    let edited =
        set(&[("D5", Cell::Bool(true)), ("B4", Cell::Number(4.0)), ("b1", typed), ("B3", Cell::Empty)]).unwrap();
    assert_eq!(changed_parts(&workbook(), &edited), [FIRST]);
    let sheet = &parts(&edited)[FIRST];
    let places: Vec<_> = sheet.split(" r=\"").skip(1).map(|rest| rest.split('"').next().unwrap()).collect();
    assert_eq!(places, ["1", "A1", "B1", "C1", "C2", "3", "B3", "4", "B4", "5", "D5"]);
    assert_has(sheet, r#"preserve">=1</t>"#);
    assert_has(sheet, r#"<dimension ref="A1:D5"/>"#);
}

#[test]
fn only_results_that_depend_on_a_change_are_dropped() {
    let parts = parts(&set(&[("A2", Cell::Number(7.0))]).unwrap());
    assert_has(&parts[FIRST], r#"A1*10+$A$4</f><v>10</v>"#);
    assert_has(&parts[FIRST], r#"<c r="C2"><f t="shared" si="0"/></c>"#);
    assert_has(&parts[SECOND], r#"<f>SUM(Data!C:C)</f></c><c r="B1"><f>Data!A1</f><v>1</v>"#);
    assert_has(&parts["xl/workbook.xml"], r#"</definedNames><calcPr fullCalcOnLoad="1"/>"#);
}

#[test]
fn a_shared_formula_outlives_the_cell_that_held_it() {
    let parts = parts(&set(&[("C1", Cell::Empty)]).unwrap());
    assert_has(&parts[FIRST], r#"<c r="C2"><f>A2*10+$A$4</f><v>20</v></c>"#);
    assert!(parts.iter().all(|(path, xml)| !path.contains("calcChain") && !xml.contains("calcChain")));
}

#[test]
fn a_cell_keeps_its_style_and_gains_a_format_only_if_it_needs_one() {
    assert_has(
        &parts(&set(&[("A1", Cell::Typed("1,500".to_owned()))]).unwrap())[FIRST],
        r#"<c r="A1" s="2"><v>1500</v>"#,
    );
    let parts = parts(&set(&[("B2", Cell::Typed("12%".to_owned()))]).unwrap());
    assert_has(&parts[FIRST], r#"<c r="B2" s="3"><v>0.12</v>"#);
    assert_eq!(
        between(&parts["xl/styles.xml"], "<numFmts", "</numFmts>"),
        r#" count="1"><numFmt numFmtId="164" formatCode="0%"/>"#
    );
}

#[test]
fn mistakes_say_what_would_work() {
    let error = |file: &[u8], sheet| set_cells(file, sheet, &[]).unwrap_err();
    assert_eq!(
        error(&workbook(), Some("Sales")).to_string(),
        r#"there is no sheet "Sales"; use one of ["Data", "Sum up"]"#
    );
    assert_eq!(set(&[("A0", Cell::Empty)]), Err(Error::BadAddress("A0".to_owned())));
    assert_has(&set(&[("F8", Cell::Bool(true))]).unwrap_err().to_string(), "set E8 instead");
    assert_has(&set(&[("A1", Cell::Number(f64::NAN))]).unwrap_err().to_string(), "finite");
    assert_eq!(error(&[0xD0, 0xCF, 0x11, 0xE0], None), Error::Locked("XLSX"));
    assert!(matches!(error(&workbook()[..500], None), Error::Damaged { .. }));
    assert_has(&error(&written(Format::Docx, "a"), None).to_string(), "it holds a document");
}

#[test]
fn an_archive_that_unpacks_past_the_limit_is_refused() {
    let mut file = workbook();
    let entry = file.windows(4).position(|bytes| bytes == b"PK\x01\x02").unwrap();
    file[entry + 24..entry + 28].copy_from_slice(&(1_u32 << 30).to_le_bytes());
    assert_eq!(set_cells(&file, None, &[]).unwrap_err(), Error::TooLarge);
}
