//! Other programs read what was written.

use std::{fs, path::Path, process::Command};

use majlis_typeset::{Cell, Format, replace_text, set_cells};

use crate::support::{assert_has, written};

const REPORT: &str = "# Review\n\nOpening[^n]\n\n## الملخص\n\n- الميزانية السنوية\n\n## 预算报告\n\n![Caption](my%20dot.png)\n\n\
    |Item|Cost|Share|Day|\n|-|-|-|-|\n|=1+1|$1,200.50|12.5%|2026-03-14|\n|007|`=B2*2`|||\n\n[^n]: Footnote";

/// None if the program is not installed.
#[allow(clippy::disallowed_methods, reason = "these programs are the test's, not the product's")]
fn run(program: &str, arguments: &[&str], folder: &Path) -> Option<String> {
    let Ok(output) = Command::new(program).args(arguments).current_dir(folder).output() else {
        println!("skipped: {program} is not installed");
        return None;
    };
    assert!(output.status.success(), "{output:?}");
    Some(String::from_utf8(output.stdout).unwrap())
}

#[test]
fn libreoffice_opens_each_format() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let edited = set_cells(&crate::cells::workbook(), None, &[("A2".to_owned(), Cell::Number(77.0))]).unwrap().bytes;
    let files = [
        ("text.docx", replace_text(&written(Format::Docx, REPORT), "Item", "Article", false).unwrap().0),
        ("page.html", written(Format::Html, REPORT)),
        ("deck.pptx", written(Format::Pptx, REPORT)),
        ("book.xlsx", written(Format::Xlsx, REPORT)),
        ("edited.xlsx", edited),
    ];
    files.iter().for_each(|(name, bytes)| fs::write(folder.join(name), bytes).unwrap());
    let profile = format!(
        "-env:UserInstallation=file:///{}/profile",
        folder.display().to_string().trim_start_matches('/').replace('\\', "/")
    );
    for (module, target, names) in
        [("--writer", "fodt", &files[..2]), ("--impress", "fodp", &files[2..3]), ("--calc", "fods", &files[3..])]
    {
        let mut arguments = vec![profile.as_str(), "--headless", module, "--convert-to", target];
        arguments.extend(names.iter().map(|(name, _)| name));
        if run("soffice", &arguments, folder).is_none() {
            return;
        }
    }
    let read = |name: &str| fs::read_to_string(folder.join(name)).unwrap();
    for text in ["text.fodt", "page.fodt", "deck.fodp", "book.fods"].map(read) {
        for wanted in [
            "Review",
            "الميزانية السنوية",
            "预算报告",
            "Caption",
            "$1,200.50",
            "12.5%",
            "=1+1",
            "007",
            "Footnote",
            "<draw:image",
        ] {
            assert_has(&text, wanted);
        }
    }
    assert_has(&read("text.fodt"), "Article");
    assert_has(&read("book.fods"), "$2,401.00");
    assert_has(&read("book.fods"), r#"office:date-value="2026-03-14""#);
    assert_has(&read("edited.fods"), r#"office:value="780""#);
}

fn pdf_pages(markdown: &str) -> Option<Vec<String>> {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.pdf"), written(Format::Pdf, markdown)).unwrap();
    let text = run("pdftotext", &["-layout", "-enc", "UTF-8", "a.pdf", "-"], folder.path())?;
    Some(text.split_terminator('\u{C}').map(str::to_owned).collect())
}

#[test]
fn text_is_copied_back_out_of_a_pdf() {
    let lines = ["The office's final figures", "الميزانية السنوية للإدارة خلال الأسبوع", "عبد الله", "下周三提交预算报告"];
    let Some(pages) = pdf_pages(&lines.join("\n\n")) else { return };
    lines.iter().for_each(|line| assert_has(&pages[0], line));
}

#[test]
fn pages_repeat_table_headers_and_lose_nothing() {
    let table = format!("|Head|\n|-|\n{}|{}|", "|row|\n".repeat(60), "tall ".repeat(2_000));
    let Some(pages) = pdf_pages(&format!("{table}\n\nEnd[^n]\n\n[^n]: {}", "note ".repeat(3_000))) else { return };
    assert!(
        pages.iter().filter(|page| page.contains("row") || page.contains("tall")).all(|page| page.contains("Head"))
    );
    assert_eq!(["row", "tall", "note"].map(|word| pages.concat().matches(word).count()), [60, 2_000, 3_000]);
}

#[test]
fn no_page_ends_with_a_heading() {
    let sections: String =
        (0..60).map(|it| format!("## Heading\n\n{}\n\n", "word ".repeat(5 + it * 37 % 90))).collect();
    let Some(pages) = pdf_pages(&sections) else { return };
    assert!(pages.len() > 4 && pages.iter().all(|page| page.split_whitespace().nth_back(1) == Some("word")));
}
