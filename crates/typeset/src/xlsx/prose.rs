//! The sheet that keeps a document's prose and pictures, one paragraph to a row.

use super::{
    address::Address,
    cell::{self, Content},
    quoted,
    sheet::{self, LINE_HEIGHT, Sheet, TALLEST_ROW},
    styles::{Look, Role, Styles},
};
use crate::{
    Error,
    model::{Align, Block, Document, Figure, Text},
    office::{DRAWING, Package, RELATIONSHIPS, Relations, emu, escape, picture_path, when},
    text::{self, Fonts},
    theme::INK,
};

/// In digits, and in points.
const WIDTH: (f32, f32) = (74.0, 400.0);

/// `tabs` names the sheets of the document's tables, in order.
pub fn sheet(document: &Document, tabs: &[&str], styles: &mut Styles, package: &mut Package) -> Result<Sheet, Error> {
    let mut writer = Writer {
        document,
        tabs: tabs.iter(),
        styles,
        fonts: Fonts::new(),
        sheet: Sheet { rtl: document.rtl(), widths: vec![WIDTH.0], ..Sheet::default() },
        row: 0,
        anchors: String::new(),
        pictures: Relations::default(),
    };
    writer.blocks(&document.blocks, 0)?;
    for (number, note) in (1..).zip(&document.footnotes) {
        writer.paragraph(&note.after(&format!("[{number}] ")), Role::Prose, 0)?;
    }
    if !writer.anchors.is_empty() {
        let drawing = format!(
            r#"<xdr:wsDr xmlns:xdr="http://schemas.openxmlformats.org/drawingml/2006/spreadsheetDrawing" xmlns:a="{DRAWING}" xmlns:r="{RELATIONSHIPS}">{}</xdr:wsDr>"#,
            writer.anchors
        );
        package.add("xl/drawings/drawing1.xml", "drawing", &drawing, writer.pictures);
        writer.sheet.drawing = Some(writer.sheet.relations.id("drawing", "../drawings/drawing1.xml"));
    }
    Ok(writer.sheet)
}

struct Writer<'a> {
    document: &'a Document,
    tabs: std::slice::Iter<'a, &'a str>,
    styles: &'a mut Styles,
    fonts: Fonts,
    sheet: Sheet,
    /// The last one used.
    row: u32,
    anchors: String,
    pictures: Relations,
}

impl Writer<'_> {
    fn blocks(&mut self, blocks: &[Block], depth: usize) -> Result<(), Error> {
        for block in blocks {
            match block {
                Block::Heading { text, .. } => self.paragraph(text, Role::Heading, depth)?,
                Block::Paragraph(text) => self.paragraph(text, Role::Prose, depth)?,
                Block::Quote { blocks, .. } => self.blocks(blocks, depth + 1)?,
                Block::Code(code) => self.paragraph(&Text::code(code), Role::Prose, depth)?,
                Block::Rule => self.row += 1,
                Block::Figure(figure) => self.figure(figure)?,
                Block::Table(_) => self.link_to_table()?,
                Block::List(list) => {
                    for (index, item) in list.items.iter().enumerate() {
                        if let [Block::Paragraph(text), rest @ ..] = &item.blocks[..] {
                            // The mark of direction keeps the marker on the right.
                            let marker = format!("{}{} ", when(list.rtl, "\u{200F}"), list.marker(index, depth));
                            self.paragraph(&text.after(&marker), Role::Prose, depth + 1)?;
                            self.blocks(rest, depth + 1)?;
                        }
                    }
                }
            }
        }
        Ok(())
    }

    fn put(&mut self, words: &str, look: Look, height: f32) -> Result<Address, Error> {
        self.row += 1;
        let at = Address { row: self.row, column: 1 };
        let xml = cell::xml("", at, self.styles.id(look), &Content::Text(words.to_owned()))?;
        self.sheet.add_row(self.row, height, &xml);
        Ok(at)
    }

    fn paragraph(&mut self, text: &Text, role: Role, depth: usize) -> Result<(), Error> {
        let code = text.spans.iter().all(|span| span.style.code);
        let look = Look { wraps: true, indent: depth, code, ..sheet::look(text, role, Align::start(text.rtl)) };
        let (size, line_height, around) =
            if role == Role::Heading { (14.0, 20.0, 14.0) } else { (11.0, LINE_HEIGHT + 1.0, 5.0) };
        let words = sheet::shown(text);
        let measured = if code { Text::code(&words) } else { Text::new(&words, text.rtl) };
        let lines = self.fonts.lines(&measured, text::Look::new(size, INK), WIDTH.1 - 10.0 * depth as f32);
        // A row can be only so tall, so a longer paragraph goes on in the next.
        for lines in lines.chunks(((TALLEST_ROW - around) / line_height) as usize) {
            let part = &words[lines[0].text.start..lines[lines.len() - 1].text.end];
            let at = self.put(part, look.clone(), lines.len() as f32 * line_height + around)?;
            self.sheet.link(at, text);
        }
        Ok(())
    }

    fn link_to_table(&mut self) -> Result<(), Error> {
        if let Some(name) = self.tabs.next() {
            let label = Text::new(name, self.document.rtl());
            let look = Look { link: true, ..sheet::look(&label, Role::Prose, Align::start(label.rtl)) };
            let at = self.put(name, look, LINE_HEIGHT + 5.0)?;
            self.sheet.links.push(format!(r#"<hyperlink ref="{at}" location="{}!A1"/>"#, escape(&quoted(name))));
        }
        Ok(())
    }

    fn figure(&mut self, figure: &Figure) -> Result<(), Error> {
        let (width, height) = self.document.pictures[figure.picture].fitted(WIDTH.1 - 10.0, TALLEST_ROW - 10.0);
        let size = format!(r#"cx="{}" cy="{}""#, emu(width), emu(height));
        self.anchors += &format!(
            r#"<xdr:oneCellAnchor><xdr:from><xdr:col>0</xdr:col><xdr:colOff>0</xdr:colOff><xdr:row>{}</xdr:row><xdr:rowOff>0</xdr:rowOff></xdr:from><xdr:ext {size}/><xdr:pic><xdr:nvPicPr><xdr:cNvPr id="{id}" name="Picture {id}" descr="{}"/><xdr:cNvPicPr/></xdr:nvPicPr><xdr:blipFill><a:blip r:embed="{}"/><a:stretch><a:fillRect/></a:stretch></xdr:blipFill><xdr:spPr><a:xfrm><a:off x="0" y="0"/><a:ext {size}/></a:xfrm><a:prstGeom prst="rect"><a:avLst/></a:prstGeom></xdr:spPr></xdr:pic><xdr:clientData/></xdr:oneCellAnchor>"#,
            self.row,
            escape(&figure.caption.words()),
            self.pictures.id("image", &format!("../{}", picture_path(self.document, figure.picture))),
            id = self.row + 2,
        );
        self.row += 1;
        self.sheet.add_row(self.row, height + 6.0, "");
        if figure.caption.is_blank() { Ok(()) } else { self.paragraph(&figure.caption, Role::Prose, 0) }
    }
}
