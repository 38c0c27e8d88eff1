//! PowerPoint presentations, in the order in which the slides are shown.

use std::collections::HashMap;

use crate::archive::{Archive, Relations};
use crate::markdown::{self, Blocks, Output};
use crate::xml::Element;
use crate::{Place, Result, drawing};

pub fn read(bytes: &[u8], out: &mut Output) -> Result<()> {
    let archive = Archive::open(bytes)?;
    let main = archive.main_part()?;
    let (presentation, parts) = (archive.xml(&main)?, archive.relations(&main)?);
    let people = archive.optional_xml(parts.first("authors").or_else(|| parts.first("commentAuthors")))?;
    let authors: HashMap<_, _> =
        people.children().filter_map(|person| person.attribute("id").zip(person.attribute("name"))).collect();
    let slides = presentation.all("sldIdLst").flat_map(Element::children).filter_map(|slide| parts.target(slide, "id"));
    for (path, number) in slides.zip(1..) {
        let content = archive.xml(path)?;
        let mut slide = Slide { archive: &archive, relations: archive.relations(path)?, blocks: Blocks::default() };
        if let Some(shapes) = content.at(&["cSld", "spTree"]) {
            slide.shapes(shapes)?;
        }
        slide.notes()?;
        slide.comments(&authors)?;
        out.mark(Place::Slide(number), matches!(content.attribute("show"), Some("0" | "false")));
        out.text(&slide.blocks.finish())?;
    }
    Ok(())
}

struct Slide<'a> {
    archive: &'a Archive<'a>,
    relations: Relations,
    blocks: Blocks,
}

impl Slide<'_> {
    fn shapes(&mut self, group: &Element) -> Result<()> {
        let mut shapes: Vec<_> = group.children().collect();
        shapes.sort_by_key(|shape| !is_title(shape));
        for shape in shapes {
            let properties = shape.children().next().and_then(|properties| properties.child("cNvPr"));
            if properties.is_some_and(|properties| properties.is_set("hidden")) {
                continue;
            }
            match shape.name.as_str() {
                "sp" => self.text_box(shape),
                "grpSp" => self.shapes(shape)?,
                "AlternateContent" => shape.children().take(1).try_for_each(|choice| self.shapes(choice))?,
                "graphicFrame" => shape.below("graphicData").try_for_each(|data| self.graphic(data))?,
                "pic" => {
                    let description = properties.and_then(|properties| properties.attribute("descr"));
                    self.blocks.paragraph(&markdown::picture(description.unwrap_or_default()));
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn text_box(&mut self, shape: &Element) {
        let Some(body) = shape.child("txBody") else { return };
        match placeholder(shape) {
            _ if is_title(shape) => self.blocks.heading(1, &self.lines(body)),
            Some("sldNum") => {}
            Some("ftr") => self.blocks.aside("Footer", &self.lines(body)),
            kind => self.paragraphs(body, matches!(kind, Some("body" | "obj"))),
        }
    }

    fn paragraphs(&mut self, body: &Element, has_bullets: bool) {
        let mut counts = [0_u32; 9];
        for paragraph in body.all("p") {
            let text = self.runs(paragraph);
            let setting = |name| paragraph.at(&["pPr", name]);
            let depth = paragraph.child("pPr").and_then(|style| style.number("lvl")).unwrap_or(0_usize).min(8);
            if text.trim().is_empty() {
                continue;
            }
            if let Some(numbering) = setting("buAutoNum") {
                let number = counts[depth].saturating_add(numbering.number("startAt").unwrap_or(1));
                self.blocks.item(depth, &format!("{number}."), &text);
                counts[depth] += 1;
                counts[depth + 1..].fill(0);
                continue;
            }
            counts[depth..].fill(0);
            if setting("buChar").is_some() || (has_bullets && setting("buNone").is_none()) {
                self.blocks.item(depth, "-", &text);
            } else {
                self.blocks.paragraph(&text);
            }
        }
    }

    fn lines(&self, body: &Element) -> String {
        body.below("p").map(|paragraph| self.runs(paragraph)).collect::<Vec<_>>().join("\n")
    }

    fn runs(&self, paragraph: &Element) -> String {
        let text = |run: &Element| {
            let text: String = run.below("t").map(Element::text).collect();
            let address = run.at(&["rPr", "hlinkClick"]).and_then(|link| self.relations.target(link, "id"));
            let is_raised = run.child("rPr").and_then(|style| style.number::<i32>("baseline")) > Some(0);
            match address.filter(|address| address.contains(':')) {
                _ if run.name == "br" => "\n".to_owned(),
                Some(address) => markdown::link(&text, address),
                None if is_raised => markdown::raised(&text),
                None => text,
            }
        };
        paragraph.children().map(text).collect()
    }

    fn graphic(&mut self, data: &Element) -> Result<()> {
        let text = match data.child("tbl") {
            Some(table) => {
                let is_covered = |cell: &Element| cell.is_set("hMerge") || cell.is_set("vMerge");
                let cell = |cell| if is_covered(cell) { String::new() } else { self.lines(cell) };
                markdown::table(&table.all("tr").map(|row| row.all("tc").map(cell).collect()).collect::<Vec<_>>())
            }
            None => drawing::graphic(data, self.archive, &self.relations)?,
        };
        self.blocks.paragraph(&text);
        Ok(())
    }

    fn notes(&mut self) -> Result<()> {
        let page = self.archive.optional_xml(self.relations.first("notesSlide"))?;
        for shape in page.below("sp").filter(|shape| placeholder(shape) == Some("body")) {
            self.blocks.aside("Speaker notes", &drawing::plain_text(shape));
        }
        Ok(())
    }

    fn comments(&mut self, authors: &HashMap<&str, &str>) -> Result<()> {
        let comments = self.archive.optional_xml(self.relations.first("comments"))?;
        for comment in comments.all("cm").flat_map(|comment| std::iter::once(comment).chain(comment.below("reply"))) {
            let author = comment.attribute("authorId").and_then(|id| authors.get(id).copied());
            let text =
                comment.child("txBody").map(drawing::plain_text).or_else(|| comment.child("text").map(Element::text));
            self.blocks.aside(&markdown::comment_label(author), &text.unwrap_or_default());
        }
        Ok(())
    }
}

fn placeholder(shape: &Element) -> Option<&str> {
    Some(shape.at(&["nvSpPr", "nvPr", "ph"])?.attribute("type").unwrap_or("obj"))
}

fn is_title(shape: &Element) -> bool {
    matches!(placeholder(shape), Some("title" | "ctrTitle"))
}
