//! What a paragraph's style makes of it: a heading, a list item, or both.

use std::collections::HashMap;

use crate::xml::Element;

/// Styles can be based on each other in a circle.
const LONGEST_CHAIN: usize = 16;
const BODY_TEXT_LEVEL: usize = 9;

pub struct Styles<'a>(HashMap<&'a str, &'a Element>);

#[derive(Default)]
pub struct Style {
    pub heading: Option<usize>,
    pub list: Option<u32>,
    pub depth: usize,
}

impl<'a> Styles<'a> {
    pub fn new(part: &'a Element) -> Self {
        Self(part.all("style").filter_map(|style| Some((style.attribute("styleId")?, style))).collect())
    }

    pub fn of_paragraph(&self, paragraph: &Element) -> Style {
        let id = paragraph.child("pPr").and_then(|properties| properties.setting("pStyle"));
        let by_id = |id: Option<&str>| self.0.get(id?).copied();
        let styles = std::iter::successors(by_id(id), |style| by_id(style.setting("basedOn"))).take(LONGEST_CHAIN);
        let chain: Vec<_> = std::iter::once(paragraph).chain(styles).collect();
        let outline_level = |source: &&Element| {
            let stated = source.at(&["pPr", "outlineLvl"]).and_then(|level| level.number("val"));
            stated.or_else(|| level_in_name(source.setting("name")?))
        };
        let level = chain.iter().find_map(outline_level).or_else(|| level_in_name(id?));
        let list_setting = |name| chain.iter().find_map(|source| source.at(&["pPr", "numPr", name]));
        Style {
            heading: level.filter(|level| *level < BODY_TEXT_LEVEL).map(|level| level + 1),
            list: list_setting("numId").and_then(|list| list.number("val")),
            depth: list_setting("ilvl").and_then(|depth| depth.number("val")).unwrap_or(0),
        }
    }
}

/// The names of built-in styles are English in every language of Word, though their ids are not.
fn level_in_name(name: &str) -> Option<usize> {
    match name.to_ascii_lowercase().as_str() {
        "title" => Some(0),
        name => name.strip_prefix("heading")?.trim().parse::<usize>().ok()?.checked_sub(1),
    }
}
