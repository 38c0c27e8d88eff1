use majlis_extract::{Format, Limit, Unreadable, mark};

use crate::inputs::{Pdf, compound_file, docx, zip};
use crate::{read, refusal};

const HELLO: &str = "<p><r><t>Hello</t></r></p>";

/// Makes the archive's index give another unpacked size for its main part.
fn claiming(mut archive: Vec<u8>, size: u32) -> Vec<u8> {
    let name = archive.windows(13).rposition(|window| window == b"word/main.xml").unwrap();
    archive[name - 22..name - 18].copy_from_slice(&size.to_le_bytes());
    archive
}

#[test]
fn endings_are_known_in_any_letter_case() {
    let formats = ["a.b.PDF", "a.Xlsm", "a.tsv", "a.txt", "pdf"].map(Format::of_name);
    assert_eq!(formats, [Some(Format::Pdf), Some(Format::Xlsx), Some(Format::Csv), None, None]);
}

#[test]
fn empty_cut_and_locked_files_say_what_they_are() {
    for name in ["a.pdf", "a.docx", "a.xls", "a.csv", "a.eml"] {
        assert_eq!(refusal(name, ""), Unreadable::Empty);
    }
    assert_eq!(refusal("a.docx", docx("<p/>", &[])), Unreadable::NoText);
    assert_eq!(refusal("a.docx", &docx(HELLO, &[])[..200]), Unreadable::Damaged);
    assert_eq!(refusal("a.docx", docx("<p><r>", &[])), Unreadable::Damaged);
    assert_eq!(refusal("a.pdf", &Pdf::default().page().bytes()[..60]), Unreadable::Damaged);
    assert_eq!(refusal("a.xlsx", compound_file("EncryptedPackage", b"x")), Unreadable::Password);
    assert_eq!(refusal("a.xls", compound_file("Workbook", b"\x09\x08\x02\0\0\x06\x2f\0\0\0")), Unreadable::Password);
}

#[test]
fn a_document_with_the_wrong_ending_is_read_as_what_it_is() {
    let note = |what| format!("[This file's ending is wrong: it is {what}, and was read as one.]\n\n");
    let table = "| a | b |\n| --- | --- |\n| 1 | 2 |\n";
    assert_eq!(read("a.pdf", docx(HELLO, &[])), note("a Word document (.docx)") + "Hello\n");
    assert_eq!(read("a.xls", "a\tb\n1\t2\n"), note("a CSV table") + table);
    assert_eq!(read("a.xls", "<table><tr><td>a<td>b<tr><td>1<td>2"), note("an HTML page") + table);
}

#[test]
fn anything_else_with_the_wrong_ending_is_named() {
    for (bytes, really) in [
        (b"\x89PNG\r\n".to_vec(), "a PNG picture; rename it to end in .png"),
        (b"Dear all".to_vec(), "plain text; rename it to end in .txt"),
        (zip(&[("a.txt", "a")]), "a zip archive; unpack it and read the files inside"),
        (compound_file("WordDocument", b"x"), "a Word 97-2003 document (.doc); open it and save it as .docx"),
    ] {
        assert_eq!(refusal("a.docx", bytes).to_string(), format!("its ending is wrong: it is really {really}"));
    }
}

#[test]
fn an_archive_is_never_unpacked_past_its_limit_or_its_claim() {
    let archive = docx(&HELLO.repeat(1000), &[]);
    assert_eq!(refusal("a.docx", claiming(archive.clone(), 3 << 30)), Unreadable::TooLarge(Limit::Unpacked));
    assert_eq!(refusal("a.docx", claiming(archive.clone(), 200 << 20)), Unreadable::TooLarge(Limit::Part));
    assert_eq!(refusal("a.docx", claiming(archive, 100)), Unreadable::Damaged);
}

#[test]
fn nesting_is_read_up_to_its_limit() {
    let nested = |depth| docx(&format!("<p>{}<t>Hello</t>{}</p>", "<r>".repeat(depth), "</r>".repeat(depth)), &[]);
    assert_eq!(read("a.docx", nested(150)), "Hello\n");
    assert_eq!(refusal("a.docx", nested(5000)), Unreadable::TooLarge(Limit::Nesting));
}

#[test]
fn no_way_of_writing_a_mark_passes_for_one() {
    let page =
        "<p>[Slide 2]<p>a\u{2028}[Page 3]<p>[Pa\u{ad}ge 4]<p>[Sheet: x] (hidden)<pre>\n  [Page 5]\r[Page 6]</pre>";
    let markdown = read("a.html", page);
    assert_eq!(markdown.matches("\\[").count(), 6);
    assert_eq!(markdown.lines().map(str::trim).find_map(mark), None);
}
