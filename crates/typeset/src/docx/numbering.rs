//! The definitions behind lists, so that Word goes on numbering when the reader adds an item.

use std::collections::HashMap;

use crate::{
    model::{bullet, checkbox},
    theme::ACCENT,
};

pub const LEVELS: usize = 9;
/// For each level, in twentieths of a point.
pub const INDENT: i32 = 400;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Marker {
    Bullet,
    Number,
    Task(bool),
}

#[derive(Default)]
pub struct Numbering {
    /// By marker and the indent of the first level.
    definitions: HashMap<(Marker, i32), usize>,
    /// The one instance that all lists of an unnumbered definition share.
    shared: HashMap<usize, usize>,
    definitions_xml: String,
    instances: Vec<String>,
}

impl Numbering {
    pub fn list(&mut self, start: Option<u64>, level: usize, indent: i32) -> usize {
        let Some(start) = start else { return self.unnumbered(Marker::Bullet, level, indent) };
        let definition = self.definition(Marker::Number, level, indent);
        let restart = format!(r#"<w:lvlOverride w:ilvl="{level}"><w:startOverride w:val="{start}"/></w:lvlOverride>"#);
        self.instance(definition, &restart)
    }

    pub fn task(&mut self, checked: bool, level: usize, indent: i32) -> usize {
        self.unnumbered(Marker::Task(checked), level, indent)
    }

    pub fn xml(&self) -> String {
        self.definitions_xml.clone() + &self.instances.concat()
    }

    fn unnumbered(&mut self, marker: Marker, level: usize, indent: i32) -> usize {
        let definition = self.definition(marker, level, indent);
        let id = self.shared.get(&definition).copied().unwrap_or_else(|| self.instance(definition, ""));
        self.shared.insert(definition, id);
        id
    }

    fn instance(&mut self, definition: usize, overrides: &str) -> usize {
        let id = self.instances.len() + 1;
        self.instances
            .push(format!(r#"<w:num w:numId="{id}"><w:abstractNumId w:val="{definition}"/>{overrides}</w:num>"#));
        id
    }

    fn definition(&mut self, marker: Marker, level: usize, indent: i32) -> usize {
        let first_indent = indent - level as i32 * INDENT;
        let next = self.definitions.len();
        let id = *self.definitions.entry((marker, first_indent)).or_insert(next);
        if id == next {
            let levels: String = (0..LEVELS).map(|level| level_xml(marker, level, first_indent)).collect();
            self.definitions_xml += &format!(
                r#"<w:abstractNum w:abstractNumId="{id}"><w:multiLevelType w:val="multilevel"/>{levels}</w:abstractNum>"#
            );
        }
        id
    }
}

fn level_xml(marker: Marker, level: usize, first_indent: i32) -> String {
    let (format, text, font) = match marker {
        Marker::Number => ("decimal", format!("%{}.", level + 1), ""),
        Marker::Bullet => ("bullet", bullet(level).to_owned(), ""),
        Marker::Task(checked) => (
            "bullet",
            checkbox(checked).to_owned(),
            r#"<w:rFonts w:ascii="Segoe UI Symbol" w:hAnsi="Segoe UI Symbol" w:cs="Segoe UI Symbol"/>"#,
        ),
    };
    format!(
        r#"<w:lvl w:ilvl="{level}"><w:start w:val="1"/><w:numFmt w:val="{format}"/><w:lvlText w:val="{text}"/><w:lvlJc w:val="left"/><w:pPr><w:ind w:left="{}" w:hanging="360"/></w:pPr><w:rPr>{font}<w:color w:val="{ACCENT}"/></w:rPr></w:lvl>"#,
        first_indent + level as i32 * INDENT
    )
}
