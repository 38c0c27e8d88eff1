use majlis_extract::{Place, Unreadable, extract, mark, render_page};

use crate::inputs::{Pdf, public_pdf};
use crate::{read, refusal};

#[track_caller]
fn check_line(drawn: &str, expected: &str) {
    assert_eq!(
        read("a.pdf", Pdf::default().page().text(50, 700, 12, drawn).bytes()),
        format!("[Page 1]\n\n{expected}\n")
    );
}

fn backwards(text: &str) -> String {
    text.chars().rev().collect()
}

#[test]
fn f37_shaped_glyphs_in_visual_order_become_ordinary_letters_in_reading_order() {
    let shaped = "\u{fe8d}\u{fedf}\u{fee4}\u{fef4}\u{feb0}\u{fe8d}\u{fee7}\u{fef4}\u{fe94} \u{fe8d}\u{fedf}\u{feb4}\u{fee8}\u{feee}\u{fef3}\u{fe94}";
    check_line(&format!("2026 {}", backwards(shaped)), "الميزانية السنوية 2026");
}

#[test]
fn f37_lam_alef_is_not_reversed_and_stretching_is_dropped() {
    check_line(&backwards("ا\u{fef7}مـــل س\u{fefc}م"), "الأمل سلام");
}

#[test]
fn f37_numbers_and_foreign_words_keep_their_own_order() {
    check_line(
        &format!(".(Office 365) {} 1,234.50 {} %12 {}", backwards("في"), backwards("من"), backwards("نسبة")),
        "نسبة 12% من 1,234.50 في (Office 365).",
    );
    check_line(
        &format!("The words {} mean annual budget", backwards("ميزانية سنوية")),
        "The words ميزانية سنوية mean annual budget",
    );
}

#[test]
fn radicals_and_ligatures_become_what_people_type() {
    check_line("\u{2f00}\u{2f08}\u{2ed3}\u{2ee2}\u{2ef0} \u{fb01}le", "一人长马龙 file");
}

#[test]
fn f38_scanned_pages_are_named_and_blank_ones_are_not() {
    let pdf = Pdf::default().page().text(50, 700, 12, "One").page().scan().page().page().scan().text(300, 20, 12, "4");
    let extracted = extract("a.pdf", &pdf.bytes()).unwrap();
    let picture = "[This page is a picture, and was not read.]";
    assert_eq!(
        extracted.markdown,
        format!("[Page 1]\n\nOne\n\n[Page 2]\n\n{picture}\n\n[Page 3]\n\n[Page 4]\n\n{picture}\n\n4\n")
    );
    assert_eq!((extracted.pages, extracted.unread_pages), (4, vec![2, 4]));
}

#[test]
fn f38_a_pdf_that_gives_no_text_says_so() {
    let scans = Pdf::default().page().scan().page().scan().bytes();
    assert_eq!(extract("a.pdf", &scans).unwrap().unread_pages, [1, 2]);
    assert_eq!(refusal("a.pdf", Pdf::default().page().bytes()), Unreadable::NoText);
}

#[test]
fn f38_a_scanned_page_can_be_shown() {
    let pdf = Pdf::default().page().page().scan().bytes();
    let shown = |page| image::load_from_memory(&render_page(&pdf, page, 80).unwrap()).unwrap().into_luma8();
    assert_eq!(shown(2).dimensions(), (60, 80));
    assert_eq!((shown(1)[(30, 40)].0, shown(2)[(30, 40)].0), ([255], [b'@']));
    assert_eq!(render_page(&pdf, 3, 80), Err(Unreadable::NoSuchPage { page: 3, pages: 2 }));
}

#[test]
fn headings_paragraphs_and_tables_are_recognised() {
    let mut pdf = Pdf::default().page().text(50, 750, 20, "Results");
    pdf = pdf.text(50, 720, 10, "Sales grew in each of the regions in which we com-");
    pdf = pdf.text(50, 708, 10, "pete, and the costs of reaching them stayed nearly").text(50, 696, 10, "flat.");
    for (y, [region, note, sales]) in
        [(650, ["Region", "Note", "Sales"]), (636, ["North", "", "10"]), (622, ["South", "new", "20"])]
    {
        pdf = pdf.text(50, y, 10, region).text(150, y, 10, note).text(250, y, 10, sales);
    }
    assert_eq!(
        read("a.pdf", pdf.bytes()),
        "[Page 1]\n\n# Results\n\n\
         Sales grew in each of the regions in which we compete, and the costs of reaching them stayed nearly flat.\n\n\
         | Region | Note | Sales |\n| --- | --- | --- |\n| North |  | 10 |\n| South | new | 20 |\n"
    );
}

#[test]
fn a_ruled_table_keeps_wrapped_and_merged_cells() {
    let rules = "50 600 300 100 re 50 680 m 350 680 l 50 630 m 350 630 l 150 630 m 150 700 l 250 600 m 250 700 l S";
    let mut pdf = Pdf::default().page().text(50, 720, 10, "Before").draw(rules);
    pdf = pdf.text(55, 686, 10, "Item").text(155, 686, 10, "Note").text(255, 686, 10, "Cost").text(55, 654, 10, "Rent");
    pdf = pdf.text(155, 660, 10, "paid at the start").text(155, 648, 10, "of a month").text(255, 654, 10, "30");
    pdf = pdf.text(125, 610, 10, "Grand total").text(255, 610, 10, "30").text(50, 580, 10, "After");
    assert_eq!(
        read("a.pdf", pdf.bytes()),
        "[Page 1]\n\nBefore\n\n| Item | Note | Cost |\n| --- | --- | --- |\n\
         | Rent | paid at the start of a month | 30 |\n| Grand total |  | 30 |\n\nAfter\n"
    );
}

#[test]
fn columns_that_are_drawn_across_the_page_are_read_down_it() {
    let line = |side: &str, number| format!("this is line {number} of the {side} column");
    let draw = |pdf: Pdf, row: u32| {
        pdf.text(50, 700 - 12 * row, 10, &line("west", row)).text(300, 700 - 12 * row, 10, &line("east", row))
    };
    let column = |side| (0..5).map(|row| line(side, row)).collect::<Vec<_>>().join(" ");
    let pdf = (0..5).fold(Pdf::default().page(), draw);
    assert_eq!(read("a.pdf", pdf.bytes()), format!("[Page 1]\n\n{}\n\n{}\n", column("west"), column("east")));
}

#[test]
fn pages_stay_in_order_and_their_text_cannot_pass_for_a_mark() {
    let pdf = (0..40).fold(Pdf::default(), |pdf, page| pdf.page().text(50, 700, 12, &format!("[Page {page}]")));
    let markdown = read("a.pdf", pdf.bytes());
    assert_eq!(markdown.lines().filter_map(mark).collect::<Vec<_>>(), (1..=40).map(Place::Page).collect::<Vec<_>>());
    assert!(markdown.ends_with("[Page 40]\n\n\\[Page 39]\n"));
}

#[test]
fn public_pdfs_are_read_or_refused() {
    let names = ["two-columns.pdf", "arabic.pdf", "picture-only.pdf", "password.pdf"];
    let [Some(columns), Some(arabic), Some(picture), Some(locked)] = names.map(public_pdf) else { return };
    let columns = read("a.pdf", columns);
    assert!(
        columns.contains("Lorem ipsum dolor sit amet, consectetuer adipiscing elit. Ut purus elit, vestibulum ut,")
    );
    assert!(columns.contains("| Austria | 8.9 | 83,879 | Vienna | German |"));
    assert!(read("a.pdf", arabic).contains("حَبيبي"));
    assert_eq!(extract("a.pdf", &picture).unwrap().unread_pages, [1]);
    assert_eq!(refusal("a.pdf", locked), Unreadable::Password);
}
