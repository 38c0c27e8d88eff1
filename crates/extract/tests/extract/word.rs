use crate::inputs::{docx, open_document};
use crate::read;

fn run(text: &str) -> String {
    format!("<w:r><w:t>{text}</w:t></w:r>")
}

fn paragraph(properties: &str, text: &str) -> String {
    format!("<w:p><w:pPr>{properties}</w:pPr>{}</w:p>", run(text))
}

#[test]
fn headings_and_clauses_have_the_numbers_that_word_shows() {
    let styles = "<styles><style styleId='a1'><name val='heading 2'/></style><style styleId='own'><basedOn val='a1'/></style></styles>";
    let numbering = "<numbering><abstractNum abstractNumId='0'>\
        <lvl ilvl='0'><start val='1'/><numFmt val='decimal'/><lvlText val='%1.'/></lvl>\
        <lvl ilvl='1'><start val='1'/><numFmt val='lowerLetter'/><lvlText val='%1(%2)'/></lvl></abstractNum>\
        <num numId='1'><abstractNumId val='0'/></num></numbering>";
    let item = |depth| paragraph(&format!("<numPr><ilvl val='{depth}'/><numId val='1'/></numPr>"), "x");
    let body = paragraph("<pStyle val='own'/>", "Terms &amp; more") + &[0, 1, 1, 0, 1].map(item).concat();
    assert_eq!(
        read("a.docx", docx(&body, &[("styles", "s.xml", styles), ("numbering", "n.xml", numbering)])),
        "## Terms & more\n\n1. x\n    1(a) x\n    1(b) x\n2. x\n    2(a) x\n"
    );
}

#[test]
fn tracked_changes_read_as_accepted_and_hidden_text_is_left_out() {
    let body = format!(
        "{}<p><del><r><delText>ten</delText></r></del><ins>{}</ins><moveFrom>{}</moveFrom><r><rPr><vanish/></rPr><t>no</t></r></p>",
        paragraph("<rPr><del/></rPr>", "Pay in "),
        run("30 days"),
        run("no")
    );
    assert_eq!(read("a.docx", docx(&body, &[])), "Pay in 30 days\n");
}

#[test]
fn cells_after_a_merged_cell_keep_their_column() {
    let cell = |span, text| format!("<tc><tcPr><gridSpan val='{span}'/></tcPr>{}</tc>", paragraph("", text));
    let table = format!(
        "<tbl><tr>{}{}</tr><tr><trPr><gridBefore val='1'/></trPr>{}{}</tr></tbl>",
        cell(2, "a"),
        cell(1, "b"),
        cell(1, "c|d"),
        cell(1, "e")
    );
    assert_eq!(read("a.docx", docx(&table, &[])), "| a |  | b |\n| --- | --- | --- |\n|  | c\\|d | e |\n");
}

#[test]
fn links_notes_comments_and_margins_are_read() {
    let body = format!(
        "<p><hyperlink r:id='https://example.com'>{}</hyperlink><r><footnoteReference id='7'/><commentReference id='0'/></r></p>\
         <sectPr><headerReference r:id='h.xml'/><footerReference r:id='h.xml'/></sectPr>",
        run("Site")
    );
    let text = paragraph("", "Text");
    let parts = [
        ("hyperlink", "https://example.com", ""),
        ("footnotes", "f.xml", &format!("<footnotes><footnote id='7'>{text}</footnote></footnotes>")),
        ("comments", "c.xml", &format!("<comments><comment id='0' author='Mona'>{text}</comment></comments>")),
        ("header", "h.xml", &format!("<hdr>{text}</hdr>")),
    ];
    assert_eq!(
        read("a.docx", docx(&body, &parts)),
        "Header: Text\n\n[Site](https://example.com)[^1][^c1]\n\n[^1]: Text\n\n[^c1]: Comment by Mona: Text\n\nFooter: Text\n"
    );
}

#[test]
fn open_document_text_keeps_its_structure() {
    let styles = "<list-style name='L'><level level='1' num-format='1' num-suffix='.'/></list-style>";
    let body = "<tracked-changes><deletion><p>no</p></deletion></tracked-changes><h outline-level='2'>Plan</h>\
        <p>A<s/>b<note><note-citation>1</note-citation><note-body><p>Why</p></note-body></note></p>\
        <list style-name='L'><list-item><p>One</p><list><list-item><p>In</p></list-item></list></list-item><list-item><p>Two</p></list-item></list>\
        <table><table-row><table-cell><p>a</p></table-cell><covered-table-cell/><table-cell><p>b</p></table-cell></table-row></table>";
    assert_eq!(
        read("a.odt", open_document("text", styles, body)),
        "## Plan\n\nA b[^1]\n\n1. One\n    - In\n2. Two\n\n| a |  | b |\n| --- | --- | --- |\n\n[^1]: Why\n"
    );
}
