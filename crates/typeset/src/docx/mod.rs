//! Word documents. Word refuses properties that are out of the schema's order, so each list here follows it.

mod numbering;
mod styles;

use std::collections::HashMap;

use numbering::{INDENT, Numbering};

use crate::{
    Error, Written, columns,
    direction::{self, is_chinese},
    model::{Align, Block, Document, Figure, List, Style, Table, Text, visit},
    office::{DRAWING, Package, RELATIONSHIPS, Relations, emu, escape, picture_path, when},
    theme::{MARGIN, PAPER, RULE},
};

const WORD: &str = "http://schemas.openxmlformats.org/wordprocessingml/2006/main";
const TABLE_SIZE: f32 = 10.0;
/// Indents stop here, in twentieths of a point, so that deeply nested text still has room.
const DEEPEST_INDENT: i32 = 5400;

fn twips(points: f32) -> i32 {
    (points * 20.0).round() as i32
}

fn part(root: &str, content: &str) -> String {
    format!(
        r#"<w:{root} xmlns:w="{WORD}" xmlns:r="{RELATIONSHIPS}" xmlns:a="{DRAWING}" xmlns:wp="http://schemas.openxmlformats.org/drawingml/2006/wordprocessingDrawing" xmlns:pic="http://schemas.openxmlformats.org/drawingml/2006/picture">{content}</w:{root}>"#
    )
}

pub fn write(document: &Document) -> Result<Written, Error> {
    let page = columns::page_for(document)?;
    let mut bookmarks = HashMap::new();
    visit(&document.blocks, &mut |block| {
        if let Block::Heading { anchor, .. } = block {
            let next = bookmarks.len();
            bookmarks.entry(anchor.as_str()).or_insert(next);
        }
    });
    let mut writer = Writer {
        document,
        room: (page.0 - 2.0 * MARGIN, page.1 - 2.0 * MARGIN),
        xml: String::new(),
        relations: Relations::default(),
        numbering: Numbering::default(),
        bookmarks,
        footnotes_seen: 0,
        last_id: 0,
        is_title_next: document.has_title(),
    };
    writer.blocks(&document.blocks, Place::default());
    let (body, mut relations) = (std::mem::take(&mut writer.xml), std::mem::take(&mut writer.relations));
    writer.footnotes();

    let footer = r#"<w:p><w:pPr><w:pStyle w:val="Footer"/></w:pPr><w:fldSimple w:instr=" PAGE "><w:r><w:t>1</w:t></w:r></w:fldSimple></w:p>"#;
    let settings = r#"<w:characterSpacingControl w:val="compressPunctuation"/><w:footnotePr><w:footnote w:id="-1"/><w:footnote w:id="0"/></w:footnotePr><w:compat><w:compatSetting w:name="compatibilityMode" w:uri="http://schemas.microsoft.com/office/word" w:val="15"/></w:compat>"#;
    let mut package = Package::default();
    for (kind, root, content, own) in [
        ("styles", "styles", styles::styles(document.language), Relations::default()),
        ("numbering", "numbering", writer.numbering.xml(), Relations::default()),
        ("settings", "settings", settings.to_owned(), Relations::default()),
        ("footnotes", "footnotes", writer.xml, writer.relations),
        ("footer", "ftr", footer.to_owned(), Relations::default()),
    ] {
        let name = if kind == "footer" { "footer1.xml".to_owned() } else { format!("{kind}.xml") };
        relations.id(kind, &name);
        package.add(&format!("word/{name}"), &format!("wordprocessingml.{kind}"), &part(root, &content), own);
    }
    let margin = twips(MARGIN);
    let body = format!(
        r#"<w:body>{body}<w:sectPr><w:footerReference w:type="default" r:id="{}"/><w:pgSz w:w="{}" w:h="{}"{}/><w:pgMar w:top="{margin}" w:right="{margin}" w:bottom="{margin}" w:left="{margin}" w:header="620" w:footer="620" w:gutter="0"/>{}</w:sectPr></w:body>"#,
        relations.id("footer", "footer1.xml"),
        twips(page.0),
        twips(page.1),
        when(page.0 > page.1, r#" w:orient="landscape""#),
        when(document.rtl(), "<w:bidi/>"),
    );
    package.add("word/document.xml", "wordprocessingml.document.main", &part("document", &body), relations);
    Ok(Written { bytes: package.finish(document, "word", "document.xml")?, notes: Vec::new() })
}

/// What surrounds a block.
#[derive(Clone, Copy, Default)]
struct Place {
    indent: i32,
    list_depth: usize,
    is_quoted: bool,
}

impl Place {
    fn indented(self) -> Place {
        Place { indent: (self.indent + INDENT).min(DEEPEST_INDENT), ..self }
    }

    fn indent_xml(self) -> String {
        if self.indent == 0 { String::new() } else { format!(r#"<w:ind w:left="{}"/>"#, self.indent) }
    }
}

fn bidi(rtl: bool) -> &'static str {
    // Said either way, since a right-to-left section would otherwise decide.
    if rtl { "<w:bidi/>" } else { r#"<w:bidi w:val="0"/>"# }
}

/// What a table asks of the runs in a cell.
#[derive(Clone, Copy, Default)]
struct Overrides {
    is_header: bool,
    size: Option<f32>,
}

struct Writer<'a> {
    document: &'a Document,
    room: (f32, f32),
    xml: String,
    relations: Relations,
    numbering: Numbering,
    bookmarks: HashMap<&'a str, usize>,
    footnotes_seen: usize,
    last_id: usize,
    is_title_next: bool,
}

impl Writer<'_> {
    fn id(&mut self) -> usize {
        self.last_id += 1;
        self.last_id
    }

    fn paragraph(&mut self, style: &str, properties: &str, content: &str) {
        self.xml += &format!(r#"<w:p><w:pPr><w:pStyle w:val="{style}"/>{properties}</w:pPr>{content}</w:p>"#);
    }

    fn bookmarked(&mut self, name: &str, content: &str) -> String {
        let id = self.id();
        format!(r#"<w:bookmarkStart w:id="{id}" w:name="{name}"/>{content}<w:bookmarkEnd w:id="{id}"/>"#)
    }

    fn blocks(&mut self, blocks: &[Block], place: Place) {
        for (index, block) in blocks.iter().enumerate() {
            match block {
                Block::Heading { level, text, anchor } => {
                    let is_title = std::mem::take(&mut self.is_title_next);
                    let style = if is_title { "Title".to_owned() } else { format!("Heading{level}") };
                    let runs = self.runs(text, Overrides::default());
                    let content = self.bookmarked(&format!("_Heading{}", self.bookmarks[anchor.as_str()]), &runs);
                    self.paragraph(&style, &[bidi(text.rtl), &place.indent_xml()].concat(), &content);
                }
                Block::Paragraph(text) => self.body_text(text, "", place),
                Block::List(list) => self.list(list, place),
                Block::Quote { blocks, .. } => self.blocks(blocks, Place { is_quoted: true, ..place.indented() }),
                Block::Code(code) => {
                    let runs = self.runs(&Text::new(code, false), Overrides::default());
                    self.paragraph("Code", &[bidi(false), &place.indent_xml()].concat(), &runs);
                }
                Block::Rule => self.paragraph("Rule", "", ""),
                Block::Table(table) => {
                    self.table(table, place);
                    // A table has no space of its own below it, and Word joins two that touch.
                    if !matches!(blocks.get(index + 1), Some(Block::Heading { .. })) {
                        self.paragraph("AfterTable", "", "");
                    }
                }
                Block::Figure(figure) => self.figure(figure, place),
            }
        }
    }

    fn body_text(&mut self, text: &Text, numbering: &str, place: Place) {
        let style = match place {
            Place { list_depth: 1.., .. } => "ListParagraph",
            Place { is_quoted: true, .. } => "Quote",
            _ => "BodyText",
        };
        // Borders, unlike indents, do not change sides with the direction.
        let bar = format!(
            r#"<w:pBdr><w:left w:val="nil"/><w:right w:val="single" w:sz="18" w:space="10" w:color="{RULE}"/></w:pBdr>"#
        );
        let bar = when(style == "Quote" && text.rtl, &bar);
        let indent = if numbering.is_empty() { place.indent_xml() } else { String::new() };
        let runs = self.runs(text, Overrides::default());
        self.paragraph(style, &[numbering, bar, bidi(text.rtl), &indent].concat(), &runs);
    }

    fn list(&mut self, list: &List, outer: Place) {
        let place = Place { list_depth: outer.list_depth + 1, ..outer.indented() };
        let level = outer.list_depth.min(numbering::LEVELS - 1);
        let own = self.numbering.list(list.start, level, place.indent);
        for item in &list.items {
            let id = item.checked.map_or(own, |checked| self.numbering.task(checked, level, place.indent));
            if let [Block::Paragraph(text), rest @ ..] = &item.blocks[..] {
                let numbering = format!(r#"<w:numPr><w:ilvl w:val="{level}"/><w:numId w:val="{id}"/></w:numPr>"#);
                self.body_text(text, &numbering, place);
                self.blocks(rest, place);
            }
        }
    }

    fn table(&mut self, table: &Table, place: Place) {
        let width = self.room.0 - place.indent as f32 / 20.0;
        let fit = columns::fit(table, width, TABLE_SIZE, columns::estimated_extent);
        let grid: String = fit.widths.iter().map(|&width| format!(r#"<w:gridCol w:w="{}"/>"#, twips(width))).collect();
        self.xml += &format!(
            r#"<w:tbl><w:tblPr><w:tblStyle w:val="ReportTable"/>{}<w:tblW w:w="{}" w:type="dxa"/><w:tblInd w:w="{}" w:type="dxa"/><w:tblLayout w:type="fixed"/><w:tblCellMar><w:left w:w="{padding}" w:type="dxa"/><w:right w:w="{padding}" w:type="dxa"/></w:tblCellMar><w:tblLook w:val="0420" w:firstRow="1" w:lastRow="0" w:firstColumn="0" w:lastColumn="0" w:noHBand="0" w:noVBand="1"/></w:tblPr><w:tblGrid>{grid}</w:tblGrid>"#,
            when(table.rtl, "<w:bidiVisual/>"),
            twips(width),
            place.indent,
            padding = twips(columns::PADDING * fit.size),
        );
        for (index, row) in table.rows.iter().enumerate() {
            let overrides = Overrides { is_header: index == 0, size: (fit.size < TABLE_SIZE).then_some(fit.size) };
            // Word cuts off a row that may not be split and is taller than the page.
            let is_short = row.iter().zip(&fit.widths).all(|(cell, width)| {
                let plain = cell.plain();
                plain.lines().count() as f32 + columns::estimate(&plain) * 0.55 * fit.size / width < 10.0
            });
            let repeats = when(index == 0 && is_short, "<w:tblHeader/>");
            self.xml += &format!("<w:tr><w:trPr>{}{repeats}</w:trPr>", when(is_short, "<w:cantSplit/>"));
            for (column, cell) in row.iter().enumerate() {
                // In a right-to-left paragraph, Word's left is the page's right.
                let side = match table.align(column) {
                    Align::Center => "center",
                    align if align == Align::start(cell.rtl) => "left",
                    _ => "right",
                };
                self.xml +=
                    &format!(r#"<w:tc><w:tcPr><w:tcW w:w="{}" w:type="dxa"/></w:tcPr>"#, twips(fit.widths[column]));
                let runs = self.runs(cell, overrides);
                let style = if index == 0 { "TableHeading" } else { "TableText" };
                self.paragraph(style, &format!(r#"{}<w:jc w:val="{side}"/>"#, bidi(cell.rtl)), &runs);
                self.xml += "</w:tc>";
            }
            self.xml += "</w:tr>";
        }
        self.xml += "</w:tbl>";
    }

    fn figure(&mut self, figure: &Figure, place: Place) {
        let room = self.room.0 - place.indent as f32 / 20.0;
        let (width, height) = self.document.pictures[figure.picture].fitted(room, self.room.1 * 0.72);
        let size = format!(r#"cx="{}" cy="{}""#, emu(width), emu(height));
        let name = format!(r#"id="{0}" name="Picture {0}" descr="{1}""#, self.id(), escape(&figure.caption.words()));
        let file = self.relations.id("image", &picture_path(self.document, figure.picture));
        let drawing = format!(
            r#"<w:r><w:drawing><wp:inline><wp:extent {size}/><wp:docPr {name}/><wp:cNvGraphicFramePr><a:graphicFrameLocks noChangeAspect="1"/></wp:cNvGraphicFramePr><a:graphic><a:graphicData uri="http://schemas.openxmlformats.org/drawingml/2006/picture"><pic:pic><pic:nvPicPr><pic:cNvPr {name}/><pic:cNvPicPr/></pic:nvPicPr><pic:blipFill><a:blip r:embed="{file}"/><a:stretch><a:fillRect/></a:stretch></pic:blipFill><pic:spPr><a:xfrm><a:off x="0" y="0"/><a:ext {size}/></a:xfrm><a:prstGeom prst="rect"><a:avLst/></a:prstGeom></pic:spPr></pic:pic></a:graphicData></a:graphic></wp:inline></w:drawing></w:r>"#
        );
        let has_caption = !figure.caption.is_blank();
        let layout = [bidi(figure.caption.rtl), &place.indent_xml()].concat();
        self.paragraph("Figure", &[when(has_caption, "<w:keepNext/>"), &layout].concat(), &drawing);
        if has_caption {
            let runs = self.runs(&figure.caption, Overrides::default());
            self.paragraph("Caption", &layout, &runs);
        }
    }

    fn footnotes(&mut self) {
        for (id, kind) in [(-1, "separator"), (0, "continuationSeparator")] {
            self.xml += &format!(
                r#"<w:footnote w:type="{kind}" w:id="{id}"><w:p><w:pPr>{}</w:pPr><w:r><w:{kind}/></w:r></w:p></w:footnote>"#,
                bidi(self.document.rtl())
            );
        }
        for (id, note) in (1..).zip(&self.document.footnotes) {
            self.xml += &format!(r#"<w:footnote w:id="{id}">"#);
            let runs = self.runs(&note.after(" "), Overrides::default());
            self.paragraph("FootnoteText", bidi(note.rtl), &(raised("<w:footnoteRef/>") + &runs));
            self.xml += "</w:footnote>";
        }
    }

    fn runs(&mut self, text: &Text, overrides: Overrides) -> String {
        let mut xml = String::new();
        for (words, style, rtl) in direction::runs(text) {
            if let Some(index) = style.footnote {
                xml += &self.mention(index + 1);
                continue;
            }
            let target = style.link.as_deref().and_then(|address| match address.strip_prefix('#') {
                Some(anchor) => Some(format!(r#"w:anchor="_Heading{}""#, self.bookmarks.get(anchor)?)),
                None => Some(format!(r#"r:id="{}""#, self.relations.id("hyperlink", address))),
            });
            xml += &match target {
                Some(target) => format!("<w:hyperlink {target}>{}</w:hyperlink>", run(words, style, rtl, overrides)),
                None => run(words, style, rtl, overrides),
            };
        }
        xml
    }

    /// A footnote belongs to its first mention. Later ones are cross-references to that.
    fn mention(&mut self, number: usize) -> String {
        if number <= self.footnotes_seen {
            let shown = raised(&format!("<w:t>{number}</w:t>"));
            return format!(r#"<w:fldSimple w:instr=" NOTEREF _Note{number} \f \h ">{shown}</w:fldSimple>"#);
        }
        self.footnotes_seen = number;
        self.bookmarked(&format!("_Note{number}"), &raised(&format!(r#"<w:footnoteReference w:id="{number}"/>"#)))
    }
}

fn raised(content: &str) -> String {
    format!(r#"<w:r><w:rPr><w:rStyle w:val="FootnoteReference"/></w:rPr>{content}</w:r>"#)
}

fn run(words: &str, style: &Style, rtl: bool, overrides: Overrides) -> String {
    let size = overrides.size.map(styles::size).unwrap_or_default();
    let on_dark = format!(r#"<w:color w:val="{PAPER}"/>"#);
    let properties = [
        match style {
            Style { link: Some(_), .. } => r#"<w:rStyle w:val="Hyperlink"/>"#,
            Style { code: true, .. } => r#"<w:rStyle w:val="InlineCode"/>"#,
            _ => "",
        },
        // Gives quotation marks and dashes their Chinese forms.
        when(words.contains(is_chinese), r#"<w:rFonts w:hint="eastAsia"/>"#),
        when(style.bold, "<w:b/><w:bCs/>"),
        when(style.italic, "<w:i/><w:iCs/>"),
        when(style.strike, "<w:strike/>"),
        when(overrides.is_header && style.link.is_some(), &on_dark),
        &size,
        when(rtl, "<w:rtl/>"),
    ]
    .concat();
    let properties = if properties.is_empty() { properties } else { format!("<w:rPr>{properties}</w:rPr>") };
    format!("<w:r>{properties}{}</w:r>", run_content("w:", words))
}

/// Text with its breaks and tabs as the elements that Word wants. `prefix` is that of Word's namespace.
pub fn run_content(prefix: &str, text: &str) -> String {
    let mut xml = String::new();
    for part in text.split_inclusive(['\n', '\t']) {
        let words = part.trim_end_matches(['\n', '\t']);
        if !words.is_empty() {
            xml += &format!(r#"<{prefix}t xml:space="preserve">{}</{prefix}t>"#, escape(words));
        }
        if words.len() < part.len() {
            xml += &format!("<{prefix}{}/>", if part.ends_with('\n') { "br" } else { "tab" });
        }
    }
    xml
}
