use majlis_typeset::{Error, Format, replace_text};

use crate::support::{assert_has, changed_parts, parts, without_tags, written, zipped};

const BODY: &str = "word/document.xml";

fn replaced(markdown: &str, old: &str, new: &str) -> String {
    parts(&replace_text(&written(Format::Docx, markdown), old, new, true).unwrap().0)[BODY].clone()
}

#[test]
fn text_is_found_across_runs() {
    for (markdown, old, new, result) in [
        ("Pay **thir**ty *days* now", "thirty days", "a <week>", "Pay a &lt;week&gt; now"),
        ("**a**b a**b**", "ab", "", " "),
        ("**one** two", "two", "just two", "one just two"),
        ("**one** two", "one", "one more", "one more two"),
        ("R&D&nbsp;cost", "R&D cost", "R&D fee", "R&amp;D\u{A0}fee"),
        ("خلال **30** يوماً", "30 يوماً", "أسبوع", "خلال أسبوع"),
    ] {
        assert_eq!(without_tags(&replaced(markdown, old, new)), format!("\n{result}"));
    }
}

#[test]
fn words_that_stay_keep_their_formatting() {
    let body = replaced("Total: **100** due", "Total: 100 due", "Total: 250 due");
    assert_has(&body, r#"<w:b/><w:bCs/></w:rPr><w:t xml:space="preserve">250</w:t>"#);
}

#[test]
fn tables_footers_and_footnotes_are_searched_and_the_rest_is_left_alone() {
    let mut parts = parts(&written(Format::Docx, "|a|\n|-|\n|draft[^n]|\n\n[^n]: A draft."));
    parts.entry("word/footer1.xml".to_owned()).and_modify(|xml| *xml = xml.replace(">1<", ">draft<"));
    let file = zipped(&parts);
    let (edited, count) = replace_text(&file, "draft", "final", true).unwrap();
    assert_eq!(count, 3);
    assert_eq!(changed_parts(&file, &edited), [BODY, "word/footer1.xml", "word/footnotes.xml"]);
    assert_eq!(replace_text(&file, "draft", "final", false), Err(Error::SeveralMatches(3)));
    assert_eq!(replace_text(&file, "memo", "", true), Err(Error::TextNotFound("memo".to_owned())));
    assert_eq!(replace_text(&file, "", "x", true), Err(Error::NothingToFind));
}
