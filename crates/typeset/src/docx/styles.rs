//! The styles of a Word document. The reader can change its whole look through them.

use super::{TABLE_SIZE, numbering::INDENT};
use crate::{
    model::Language,
    office::when,
    theme::{
        ACCENT, ARABIC_FONT, CHINESE_FONT, CODE_FONT, Color, HEADING_SIZES, INK, LATIN_FONT, LINK, MUTED, PAPER, RULE,
        TINT, TITLE_SIZE,
    },
};

const BOLD: &str = "<w:b/><w:bCs/>";
const CENTERED: &str = r#"<w:jc w:val="center"/>"#;

pub fn size(points: f32) -> String {
    format!(r#"<w:sz w:val="{0}"/><w:szCs w:val="{0}"/>"#, (points * 2.0).round())
}

fn look(color: Color, points: f32) -> String {
    format!(r#"<w:color w:val="{color}"/>{}"#, size(points))
}

/// In twentieths of a point, with the line in 240ths of single spacing.
fn spacing(before: u32, after: u32, line: u32) -> String {
    format!(r#"<w:spacing w:before="{before}" w:after="{after}" w:line="{line}" w:lineRule="auto"/>"#)
}

fn border(side: &str, eighths: u32, distance: u32, color: Color) -> String {
    format!(r#"<w:{side} w:val="single" w:sz="{eighths}" w:space="{distance}" w:color="{color}"/>"#)
}

fn shading(color: Color) -> String {
    format!(r#"<w:shd w:val="clear" w:color="auto" w:fill="{color}"/>"#)
}

fn paragraph(id: &str, name: &str, layout: &str, letters: &str) -> String {
    let next = when(layout.contains("outlineLvl"), r#"<w:next w:val="BodyText"/>"#);
    format!(
        r#"<w:style w:type="paragraph" w:styleId="{id}"><w:name w:val="{name}"/><w:basedOn w:val="Normal"/>{next}<w:qFormat/><w:pPr>{layout}</w:pPr><w:rPr>{letters}</w:rPr></w:style>"#
    )
}

fn character(id: &str, name: &str, letters: &str) -> String {
    format!(
        r#"<w:style w:type="character" w:styleId="{id}"><w:name w:val="{name}"/><w:rPr>{letters}</w:rPr></w:style>"#
    )
}

pub fn styles(language: Language) -> String {
    let line = if language == Language::Arabic { 300 } else { 271 };
    let code_font = format!(r#"<w:rFonts w:ascii="{CODE_FONT}" w:hAnsi="{CODE_FONT}"/>"#);
    let code_box = ["top", "left", "bottom", "right"].map(|side| border(side, 4, 6, TINT)).concat();
    let thin = r#"w:line="120" w:lineRule="exact""#;
    let defaults = format!(
        r#"<w:docDefaults><w:rPrDefault><w:rPr><w:rFonts w:ascii="{LATIN_FONT}" w:hAnsi="{LATIN_FONT}" w:eastAsia="{CHINESE_FONT}" w:cs="{ARABIC_FONT}"/>{}<w:lang w:val="en-US" w:eastAsia="zh-CN" w:bidi="ar-SA"/></w:rPr></w:rPrDefault><w:pPrDefault/></w:docDefaults><w:style w:type="paragraph" w:default="1" w:styleId="Normal"><w:name w:val="Normal"/><w:qFormat/><w:pPr><w:widowControl/></w:pPr></w:style>"#,
        look(INK, 11.0)
    );
    let headings = HEADING_SIZES.iter().zip(1..).map(|(&points, level)| {
        let around = spacing(points as u32 * 22, 110, 240);
        let layout = format!(r#"<w:keepNext/><w:keepLines/>{around}<w:outlineLvl w:val="{}"/>"#, level - 1);
        let letters = BOLD.to_owned() + &look(if level > 4 { MUTED } else { ACCENT }, points);
        paragraph(&format!("Heading{level}"), &format!("heading {level}"), &layout, &letters)
    });
    let title = format!(
        r#"<w:keepNext/><w:pBdr>{}</w:pBdr>{}<w:outlineLvl w:val="0"/>"#,
        border("bottom", 10, 6, ACCENT),
        spacing(0, 280, 240)
    );
    let quote = format!(
        r#"<w:pBdr>{}</w:pBdr>{}<w:ind w:left="{INDENT}"/>"#,
        border("left", 18, 10, RULE),
        spacing(160, 160, line)
    );
    let code = format!(
        r#"<w:pBdr>{code_box}</w:pBdr>{}{}<w:ind w:left="130" w:right="130"/>"#,
        shading(TINT),
        spacing(200, 240, 250)
    );
    let rule = format!(r#"<w:pBdr>{}</w:pBdr><w:spacing w:after="240" {thin}/>"#, border("bottom", 6, 1, RULE));
    let table = format!(
        r#"<w:style w:type="table" w:customStyle="1" w:styleId="ReportTable"><w:name w:val="Report Table"/><w:tblPr><w:tblStyleRowBandSize w:val="1"/><w:tblBorders>{}{}</w:tblBorders></w:tblPr><w:tblStylePr w:type="firstRow"><w:tcPr>{}</w:tcPr></w:tblStylePr><w:tblStylePr w:type="band2Horz"><w:tcPr>{}</w:tcPr></w:tblStylePr></w:style>"#,
        border("bottom", 4, 0, RULE),
        border("insideH", 4, 0, RULE),
        shading(ACCENT),
        shading(TINT)
    );
    let cell = spacing(70, 70, 240);
    [
        defaults,
        paragraph("BodyText", "Body Text", &spacing(140, 140, line), ""),
        paragraph("Title", "Title", &title, &(BOLD.to_owned() + &look(ACCENT, TITLE_SIZE))),
        headings.collect(),
        paragraph("ListParagraph", "List Paragraph", &spacing(0, 70, line), ""),
        paragraph("Quote", "Quote", &quote, &look(MUTED, 11.0)),
        paragraph("Code", "Source Code", &code, &(code_font.clone() + &size(9.0))),
        paragraph("Rule", "Rule", &rule, ""),
        paragraph("Figure", "Figure", &(spacing(200, 80, 240) + CENTERED), ""),
        paragraph("Caption", "caption", &(spacing(0, 240, 240) + CENTERED), &look(MUTED, 9.5)),
        paragraph("TableText", "Table Text", &cell, &size(TABLE_SIZE)),
        paragraph(
            "TableHeading",
            "Table Heading",
            &format!("<w:keepNext/>{cell}"),
            &(BOLD.to_owned() + &look(PAPER, TABLE_SIZE)),
        ),
        paragraph("AfterTable", "After Table", &format!("<w:spacing {thin}/>"), ""),
        paragraph("FootnoteText", "footnote text", &spacing(0, 40, 240), &look(MUTED, 9.0)),
        paragraph("Footer", "footer", CENTERED, &look(MUTED, 9.0)),
        character("FootnoteReference", "footnote reference", r#"<w:vertAlign w:val="superscript"/>"#),
        character("Hyperlink", "Hyperlink", &format!(r#"<w:color w:val="{LINK}"/><w:u w:val="single"/>"#)),
        character("InlineCode", "Inline Code", &code_font),
        table,
    ]
    .concat()
}
