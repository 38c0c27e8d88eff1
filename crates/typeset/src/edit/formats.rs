//! The number formats of an existing workbook.

use std::collections::HashMap;

use super::xml::{Element, Xml};
use crate::{office::escape, xlsx::FIRST_CUSTOM_FORMAT};

pub const GENERAL: usize = 0;
pub const TEXT: usize = 49;

pub struct Formats<'a> {
    xml: &'a Xml,
    styles: Vec<Element<'a>>,
    /// Copies of a style with another format.
    added: Vec<(usize, String)>,
}

impl<'a> Formats<'a> {
    pub fn new(xml: &'a Xml) -> Formats<'a> {
        Formats { xml, styles: xml.root().items("cellXfs").collect(), added: Vec::new() }
    }

    /// The id of a style's number format.
    pub fn of(&self, style: usize) -> Option<usize> {
        let id = self.styles.get(style)?.number("numFmtId").unwrap_or(GENERAL);
        // LibreOffice gives the built-in formats ids of its own.
        let custom = self.xml.root().items("numFmts").find(|format| format.number("numFmtId") == Some(id));
        Some(match custom.and_then(|format| format.attribute("formatCode")).as_deref() {
            Some("General") => GENERAL,
            Some("@") => TEXT,
            _ => id,
        })
    }

    /// A style like `style` in all but its number format.
    pub fn with_format(&mut self, style: usize, code: String) -> usize {
        let wanted = (style, code);
        let index = self.added.iter().position(|added| *added == wanted).unwrap_or_else(|| {
            self.added.push(wanted);
            self.added.len() - 1
        });
        self.styles.len() + index
    }

    /// The styles part, if it has to change.
    pub fn changed(&self) -> Option<String> {
        let root = self.xml.root();
        let list = root.child("cellXfs").filter(|_| !self.added.is_empty())?;
        let prefix = root.prefix();
        let known = root.items("numFmts").filter_map(|it| Some((it.attribute("formatCode")?, it.number("numFmtId")?)));
        let mut ids: HashMap<String, usize> = known.collect();
        let in_use = root.descendants().filter_map(|element| element.number::<u16>("numFmtId"));
        let mut next = in_use.map(|id| usize::from(id) + 1).fold(FIRST_CUSTOM_FORMAT, usize::max);
        let mut formats: Vec<String> = root.items("numFmts").map(|format| format.rewritten(&[], "")).collect();
        let mut styles = list.inner().to_owned();
        for (style, code) in &self.added {
            let id = ids.entry(code.clone()).or_insert_with(|| {
                formats.push(format!(r#"<{prefix}numFmt numFmtId="{next}" formatCode="{}"/>"#, escape(code)));
                next += 1;
                next - 1
            });
            let base = self.styles[*style];
            styles +=
                &base.rewritten(&[("numFmtId", Some(&id.to_string())), ("applyNumberFormat", Some("1"))], base.inner());
        }
        let first = root.children().next()?.range().start;
        let count = (self.styles.len() + self.added.len()).to_string();
        Some(self.xml.spliced(vec![
            (
                root.child("numFmts").map_or(first..first, Element::range),
                format!(r#"<{prefix}numFmts count="{}">{}</{prefix}numFmts>"#, formats.len(), formats.concat()),
            ),
            (list.range(), list.rewritten(&[("count", Some(&count))], &styles)),
        ]))
    }
}
