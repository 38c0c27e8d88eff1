use majlis_typeset::{Error, Format};

use crate::support::{FORMATS, assert_has, between, parts, try_write, without_tags, written};

fn html(markdown: &str) -> String {
    between(&String::from_utf8(written(Format::Html, markdown)).unwrap(), "<body>", "</body>").to_owned()
}

fn slides(markdown: &str) -> Vec<String> {
    let parts = parts(&written(Format::Pptx, markdown));
    (1..).map_while(|number| parts.get(&format!("ppt/slides/slide{number}.xml")).cloned()).collect()
}

#[test]
fn a_name_gives_its_format() {
    let formats = ["a.b.DOCX", "page.htm", "pdf", "notes.md"].map(Format::of_name);
    assert_eq!(formats, [Some(Format::Docx), Some(Format::Html), None, None]);
}

#[test]
fn what_cannot_be_set_is_refused_with_its_cause() {
    let missing = Error::Picture { path: "gone.png".to_owned(), cause: "there is no such file".to_owned() };
    for format in FORMATS {
        let error = |markdown: &str| try_write(format, markdown).unwrap_err();
        assert_eq!(error(" \n"), Error::NothingToWrite);
        assert_eq!(error(&(">".repeat(20_000) + "x")), Error::TooDeep);
        assert_eq!(error(&("- ".repeat(5_000) + "x")), Error::TooDeep);
        assert_eq!(error("![](gone.png)"), missing);
        assert_eq!(error("|a|b|\n|-|-|\n|1|2|3|"), Error::LongRow("|1|2|3|".to_owned()));
    }
}

#[test]
fn any_mixture_of_markdown_gives_well_formed_files() {
    let pieces = [
        "# ",
        "\n",
        "\n\n",
        "- ",
        "1. ",
        "> ",
        "**",
        "`",
        "```",
        "|a|b|\n|-|-|\n",
        "|",
        "[^n]",
        "\n[^n]: ",
        "مرحبًا ",
        "你好",
        "<&\">",
        "\u{1}",
        "&#11;",
        "\t",
        "---",
        "[x] ",
        "[l](#a)",
        "[l](http://a/é)",
        "![c](my%20dot.png)",
        "<br>",
        "-5",
        "\u{202E}",
    ];
    let mut state = 1_usize;
    let mut piece = |_| {
        state = (state * 75 + 74) % 65_537;
        pieces[state % pieces.len()]
    };
    for _ in 0..12 {
        let markdown = "Start\n\n".to_owned() + &(0..150).map(&mut piece).collect::<String>();
        for format in FORMATS {
            match try_write(format, &markdown) {
                Ok(file) if file.bytes.starts_with(b"PK") => assert_well_formed(&file.bytes),
                Ok(file) => assert!(file.bytes.starts_with(b"%PDF") || file.bytes.starts_with(b"<!DOCTYPE")),
                Err(error) => assert!(matches!(error, Error::LongRow(_)), "{error} for {markdown:?}"),
            }
        }
    }
}

fn assert_well_formed(archive: &[u8]) {
    for (_, xml) in parts(archive).iter().filter(|(path, _)| !path.contains("media")) {
        assert!(!xml.contains(|character: char| character.is_control() && !character.is_ascii_whitespace()));
        let mut reader = quick_xml::Reader::from_str(xml);
        while reader.read_event().unwrap() != quick_xml::events::Event::Eof {}
    }
}

#[test]
fn html_keeps_markup_and_scripts_as_text() {
    let page =
        html("<script>go()</script>\n\n[click](javascript:go) ![far](https://example.com/a.png) ![near](my%20dot.png)");
    assert_has(&page, "&lt;script&gt;go()&lt;/script&gt;");
    assert_has(&page, r#"click (javascript:go) <a href="https://example.com/a.png">far</a>"#);
    assert_has(&page, r#"<img alt="near" src="data:image/png;base64,"#);
}

#[test]
fn each_block_runs_the_way_of_its_own_prose() {
    let page = html(
        "Excel هو الأداة المعتمدة\n\nThe word مجلس means a council.\n\n- أولاً\n\n|البند|الرمز|\n|-|-|\n|Some long name|-5|",
    );
    for wanted in [r#""rtl">Excel"#, r#""ltr">The word"#, r#"<ul dir="rtl">"#, r#"<table dir="rtl">"#, r#""ltr">-5"#] {
        assert_has(&page, wanted);
    }
}

#[test]
fn chinese_is_bold_without_spaces_and_short_lines_stay_apart() {
    assert_has(&html("**注意：**正文"), "<strong>注意：</strong>正文");
    assert_has(&html("Regards,\nFinance"), "Regards,<br>Finance");
    assert_has(
        &html(&"a line that an editor wrapped when it reached the edge of the window\n".repeat(2)),
        "window a line",
    );
}

#[test]
fn word_gets_styles_numbering_and_direction() {
    let parts = parts(&written(Format::Docx, "# Plan\n\n## Steps\n\n3. Go[^n]\n\nنص **عربي** مع Excel\n\n[^n]: Soon."));
    let body = &parts["word/document.xml"];
    for style in body.split("Style w:val=\"").skip(1) {
        assert_has(&parts["word/styles.xml"], &format!("w:styleId=\"{}\"", style.split('"').next().unwrap()));
    }
    assert_has(body, r#"<w:b/><w:bCs/><w:rtl/></w:rPr><w:t xml:space="preserve">عربي"#);
    assert_has(body, r#"<w:r><w:t xml:space="preserve">Excel"#);
    assert_has(&parts["word/numbering.xml"], r#"<w:startOverride w:val="3"/>"#);
    assert_has(&parts["word/footnotes.xml"], "Soon.");
    assert_has(&parts["docProps/core.xml"], "<dc:title>Plan</dc:title>");
}

#[test]
fn a_pdf_reports_its_pages_and_the_characters_that_no_font_has() {
    assert_eq!(try_write(Format::Pdf, "Café Ελλάδα Москва مرحبا 你好 ✅ → ≥").unwrap().notes, ["1 page, A4."]);
    assert_has(&try_write(Format::Pdf, "a \u{10FFFD}").unwrap().notes[1], "U+10FFFD");
    let wide = format!("{}|\n{}|\n", "|Department".repeat(14), "|-".repeat(14));
    assert_eq!(try_write(Format::Pdf, &wide).unwrap().notes, ["1 page, A4 landscape."]);
}

#[test]
fn slides_start_at_headings_and_rules() {
    let texts: Vec<_> = slides("# Deck\n\nSub\n\n## One\n\n- a\n\n### Inner\n\n---\n\nb\n\n---\n\n## Two")
        .iter()
        .map(|it| without_tags(it))
        .collect();
    assert_eq!(texts, ["\nDeckSub", "\nOneaInner2", "\nb3", "\nTwo4"]);
}

#[test]
fn what_overflows_a_slide_goes_on_to_the_next() {
    let items: String = (1..=30).map(|number| format!("1. item{number}.\n")).collect();
    let rows: String = (1..=30).map(|number| format!("|row{number}.|\n")).collect();
    let slides = slides(&format!("## List\n\n{items}\n## Table\n\n|Head|\n|-|\n{rows}|{}|", "tall ".repeat(900)));
    let all = slides.concat();
    assert!((1..=30).all(|it| all.contains(&format!("item{it}.")) && all.contains(&format!("row{it}."))));
    assert_eq!(all.matches("tall").count(), 900);
    assert_has(&slides[1], "List (2/");
    assert_has(&slides[1], &format!("startAt=\"{}\"", slides[0].matches("item").count() + 1));
    assert!(slides.iter().filter(|slide| slide.contains("<a:tbl>")).all(|slide| slide.contains(">Head<")));
}
