//! Collects the looks that a workbook's cells use.

use std::{collections::HashMap, hash::Hash};

use super::SPREADSHEET;
use crate::{
    office::{escape, when},
    theme::{ACCENT, ARABIC_FONT, CODE_FONT, INK, LATIN_FONT, LINK, PAPER, RULE},
};

/// Lower ids are built in.
pub const FIRST_CUSTOM_FORMAT: usize = 164;

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum Role {
    #[default]
    Prose,
    Heading,
    TableHeader,
    TableCell,
}

#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Look {
    pub role: Role,
    pub bold: bool,
    pub italic: bool,
    pub strike: bool,
    pub code: bool,
    pub link: bool,
    /// Empty for General.
    pub format: String,
    /// `left`, `center` or `right`.
    pub side: &'static str,
    pub indent: usize,
    pub rtl: bool,
    pub wraps: bool,
    /// Keeps text from turning into a formula when the reader edits it.
    pub is_quoted: bool,
}

/// Numbers things in the order in which they are first seen.
struct Register<T>(HashMap<T, usize>);

impl<T: Eq + Hash> Register<T> {
    fn id(&mut self, item: T) -> usize {
        let next = self.0.len();
        *self.0.entry(item).or_insert(next)
    }

    fn in_order(&self) -> Vec<&T> {
        let mut items: Vec<&T> = self.0.keys().collect();
        items.sort_by_key(|item| self.0[*item]);
        items
    }
}

pub struct Styles {
    known: HashMap<Look, usize>,
    fonts: Register<String>,
    formats: Register<String>,
    cells: String,
}

impl Styles {
    pub fn new() -> Styles {
        let (fonts, formats) = (Register(HashMap::new()), Register(HashMap::new()));
        let mut styles = Styles { known: HashMap::new(), fonts, formats, cells: String::new() };
        styles.id(Look { side: "general", ..Look::default() });
        styles
    }

    pub fn id(&mut self, look: Look) -> usize {
        if let Some(&id) = self.known.get(&look) {
            return id;
        }
        let (size, color) = match look.role {
            Role::Heading => (14, ACCENT),
            Role::TableHeader => (11, PAPER),
            _ => (11, if look.link { LINK } else { INK }),
        };
        let font = self.fonts.id(format!(
            r#"<font>{}{}{}{}<sz val="{size}"/><color rgb="FF{color}"/><name val="{}"/></font>"#,
            when(look.bold || matches!(look.role, Role::Heading | Role::TableHeader), "<b/>"),
            when(look.italic, "<i/>"),
            when(look.strike, "<strike/>"),
            when(look.link, "<u/>"),
            if look.code {
                CODE_FONT
            } else if look.rtl {
                ARABIC_FONT
            } else {
                LATIN_FONT
            }
        ));
        let format = match look.format.as_str() {
            "" | "General" => 0,
            "@" => 49,
            code => FIRST_CUSTOM_FORMAT + self.formats.id(code.to_owned()),
        };
        self.cells += &format!(
            r#"<xf numFmtId="{format}" fontId="{font}" fillId="{}" borderId="{}" xfId="0"{} applyNumberFormat="1" applyFont="1" applyFill="1" applyBorder="1" applyAlignment="1"><alignment horizontal="{}" vertical="center" wrapText="{}" indent="{}" readingOrder="{}"/></xf>"#,
            if look.role == Role::TableHeader { 2 } else { 0 },
            u8::from(look.role == Role::TableCell),
            when(look.is_quoted, r#" quotePrefix="1""#),
            look.side,
            u8::from(look.wraps),
            look.indent,
            if look.side == "general" { 0 } else { 1 + u8::from(look.rtl) }
        );
        let id = self.known.len();
        self.known.insert(look, id);
        id
    }

    pub fn xml(&self) -> String {
        let format =
            |(id, code): (usize, &String)| format!(r#"<numFmt numFmtId="{id}" formatCode="{}"/>"#, escape(code));
        let formats: Vec<String> = (FIRST_CUSTOM_FORMAT..).zip(self.formats.in_order()).map(format).collect();
        let fonts: String = self.fonts.in_order().into_iter().map(String::as_str).collect();
        format!(
            r#"<styleSheet xmlns="{SPREADSHEET}">{}<fonts count="{}">{fonts}</fonts><fills count="3"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill><fill><patternFill patternType="solid"><fgColor rgb="FF{ACCENT}"/></patternFill></fill></fills><borders count="2"><border/><border><left/><right/><top/><bottom style="thin"><color rgb="FF{RULE}"/></bottom><diagonal/></border></borders><cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs><cellXfs count="{}">{}</cellXfs><cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>"#,
            when(!formats.is_empty(), &format!(r#"<numFmts count="{}">{}</numFmts>"#, formats.len(), formats.concat())),
            self.fonts.0.len(),
            self.known.len(),
            self.cells
        )
    }
}
