//! The text within a paragraph of a Word document.

use super::{Note, Reader};
use crate::xml::Element;
use crate::{Result, drawing, markdown};

/// A paragraph as far as it has been read.
#[derive(Default)]
pub struct Line {
    text: String,
    /// Text boxes, charts and diagrams, which follow the paragraph that they are anchored in.
    boxes: Vec<String>,
    fields: Vec<Field>,
}

/// A field that has begun and not ended. Its instruction comes first, and then the result that Word shows.
#[derive(Default)]
struct Field {
    instruction: String,
    result_start: Option<usize>,
}

impl Line {
    pub fn take(&mut self) -> (String, Vec<String>) {
        let Self { text, boxes, .. } = std::mem::take(self);
        (text.replace("~~~~", ""), boxes)
    }

    fn dress_from(&mut self, start: usize, dress: impl FnOnce(&str) -> String) {
        if let Some(text) = self.text.get(start..).map(dress) {
            self.text.replace_range(start.., &text);
        }
    }

    fn field_sign(&mut self, sign: &Element) {
        match (sign.attribute("fldCharType"), self.fields.last_mut()) {
            (Some("begin"), _) => {
                if let Some(checkbox) = sign.at(&["ffData", "checkBox"]) {
                    let state = checkbox.child("checked").or_else(|| checkbox.child("default"));
                    self.text.push(if state.is_some_and(is_on) { '☒' } else { '☐' });
                }
                self.fields.push(Field::default());
            }
            (Some("separate"), Some(field)) => field.result_start = Some(self.text.len()),
            (Some("end"), _) => {
                if let Some(Field { instruction, result_start: Some(start) }) = self.fields.pop() {
                    self.dress_from(start, |text| markdown::link(text, field_address(&instruction)));
                }
            }
            _ => {}
        }
    }
}

impl Reader<'_> {
    pub(super) fn inline(&mut self, parent: &Element, line: &mut Line) -> Result<()> {
        for element in parent.children() {
            let start = line.text.len();
            match element.name.as_str() {
                "t" => line.text += &element.text(),
                "tab" | "ptab" => line.text.push('\t'),
                "br" | "cr" => line.text.push('\n'),
                "noBreakHyphen" => line.text.push('-'),
                "sym" => line.text.extend(symbol(element)),
                "del" | "moveFrom" | "pPr" | "rPr" | "sdtPr" | "rt" => {}
                "r" => self.run(element, line)?,
                "hyperlink" | "fldSimple" => {
                    self.inline(element, line)?;
                    let address = self.relations.target(element, "id");
                    let address =
                        address.unwrap_or_else(|| field_address(element.attribute("instr").unwrap_or_default()));
                    line.dress_from(start, |text| markdown::link(text, address));
                }
                "fldChar" => line.field_sign(element),
                "instrText" => {
                    line.fields.iter_mut().rev().take(1).for_each(|field| field.instruction += &element.text())
                }
                "footnoteReference" => line.text += &self.cite(Note::Footnote, element),
                "endnoteReference" => line.text += &self.cite(Note::Endnote, element),
                "commentReference" => line.text += &self.cite(Note::Comment, element),
                "AlternateContent" => element.children().take(1).try_for_each(|choice| self.inline(choice, line))?,
                "txbxContent" => line.boxes.push(self.blocks(element)?),
                "docPr" => line.text += &markdown::picture(element.attribute("descr").unwrap_or_default()),
                // One with no description may be a scanned page.
                "pic" if !line.text.ends_with(']') => line.text += "[Picture]",
                "graphicData" => {
                    line.boxes.push(drawing::graphic(element, self.archive, &self.relations)?);
                    self.inline(element, line)?;
                }
                name => {
                    self.inline(element, line)?;
                    if let Some((before, after)) = equation_signs(name, element).filter(|_| line.text.len() > start) {
                        line.dress_from(start, |text| format!("{before}{text}{after}"));
                    }
                }
            }
        }
        Ok(())
    }

    fn run(&mut self, run: &Element, line: &mut Line) -> Result<()> {
        let has = |name| run.at(&["rPr", name]).is_some_and(is_on);
        if has("vanish") && run.child("commentReference").is_none() {
            return Ok(());
        }
        let start = line.text.len();
        self.inline(run, line)?;
        if run.child("rPr").and_then(|style| style.setting("vertAlign")) == Some("superscript") {
            line.dress_from(start, markdown::raised);
        }
        if has("strike") || has("dstrike") {
            line.dress_from(start, markdown::struck);
        }
        Ok(())
    }
}

/// What keeps the parts of an equation apart when it is written on one line.
fn equation_signs<'a>(name: &str, element: &'a Element) -> Option<(&'a str, &'a str)> {
    let bracket = |name| element.child("dPr").and_then(|brackets| brackets.setting(name));
    Some(match name {
        "num" => ("(", ")/"),
        "den" => ("(", ")"),
        "sup" => ("^(", ")"),
        "sub" => ("_(", ")"),
        "rad" => ("√(", ")"),
        "nary" => (element.child("naryPr").and_then(|operator| operator.setting("chr")).unwrap_or("∫"), ""),
        "d" => (bracket("begChr").unwrap_or("("), bracket("endChr").unwrap_or(")")),
        _ => return None,
    })
}

/// The address in `HYPERLINK "address"`. With a switch before it, it is a place in the same document.
fn field_address(instruction: &str) -> &str {
    let quoted = instruction.trim().strip_prefix("HYPERLINK").and_then(|rest| rest.trim().strip_prefix('"'));
    quoted.and_then(|rest| rest.split('"').next()).unwrap_or_default()
}

/// Of the symbol fonts' private codes, the ticks and boxes of forms are the ones that carry meaning.
fn symbol(element: &Element) -> Option<char> {
    match (element.attribute("font")?, u32::from_str_radix(element.attribute("char")?, 16).ok()?) {
        ("Wingdings", 0xf0fc) => Some('✓'),
        ("Wingdings", 0xf0fb) => Some('✗'),
        ("Wingdings", 0xf0fe) | ("Wingdings 2", 0xf052) => Some('☑'),
        ("Wingdings", 0xf0fd) => Some('☒'),
        ("Wingdings", 0xf0a8 | 0xf06f) | ("Wingdings 2", 0xf0a3) => Some('☐'),
        (_, code) => char::from_u32(code).filter(|_| (0x100..0xe000).contains(&code)),
    }
}

fn is_on(switch: &Element) -> bool {
    !matches!(switch.attribute("val"), Some("0" | "false" | "off"))
}
