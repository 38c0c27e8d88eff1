//! A worksheet as it is being filled.

use super::{
    SPREADSHEET,
    address::{Address, Region},
    styles::{Look, Role},
};
use crate::{
    columns::estimate,
    model::{Align, Style, Text},
    office::{RELATIONSHIPS, Relations, when},
};

/// Excel takes no more in a sheet.
const MOST_LINKS: usize = 65_530;
pub const LINE_HEIGHT: f32 = 15.0;
pub const TALLEST_ROW: f32 = 409.0;

#[derive(Default)]
pub struct Sheet {
    pub rtl: bool,
    /// In digits.
    pub widths: Vec<f32>,
    /// Where the table lies, if the sheet is one.
    pub table: Option<Region>,
    pub has_formulas: bool,
    pub drawing: Option<String>,
    pub relations: Relations,
    pub rows: String,
    pub links: Vec<String>,
}

/// About how many lines text takes in a column. Excel does not fit rows to their text on opening.
pub fn lines(text: &str, width: f32) -> f32 {
    text.lines().map(|line| (estimate(line) / (width - 3.0)).ceil().max(1.0)).sum::<f32>().max(1.0)
}

/// Emphasis is kept where it covers the whole cell.
pub fn look(text: &Text, role: Role, align: Align) -> Look {
    let all = |has: fn(&Style) -> bool| !text.spans.is_empty() && text.spans.iter().all(|span| has(&span.style));
    Look {
        role,
        bold: all(|style| style.bold),
        italic: all(|style| style.italic),
        strike: all(|style| style.strike),
        link: sole_link(text).is_some(),
        side: match align {
            Align::Left => "left",
            Align::Center => "center",
            Align::Right => "right",
        },
        rtl: text.rtl,
        is_quoted: text.spans.first().is_some_and(|span| span.text.starts_with(['=', '+', '-', '@'])),
        ..Look::default()
    }
}

fn web_link(style: &Style) -> Option<&str> {
    style.link.as_deref().filter(|address| !address.starts_with('#'))
}

fn sole_link(text: &Text) -> Option<&str> {
    let address = web_link(&text.spans.first()?.style)?;
    text.spans.iter().all(|span| web_link(&span.style) == Some(address)).then_some(address)
}

/// The text of a cell. Only a whole cell can be a link, so other links show their addresses.
pub fn shown(text: &Text) -> String {
    let is_link = sole_link(text).is_some();
    let mut shown = String::new();
    for spans in text.spans.chunk_by(|one, next| one.style.link == next.style.link) {
        for span in spans {
            shown += &if span.style.footnote.is_some() { format!("[{}]", span.text) } else { span.text.clone() };
        }
        if let Some(address) = web_link(&spans[0].style).filter(|it| !is_link && !it.ends_with(&spans[0].text)) {
            shown += &format!(" ({address})");
        }
    }
    shown
}

impl Sheet {
    pub fn add_row(&mut self, number: u32, height: f32, cells: &str) {
        self.rows +=
            &format!(r#"<row r="{number}" ht="{:.0}" customHeight="1">{cells}</row>"#, height.min(TALLEST_ROW));
    }

    pub fn link(&mut self, at: Address, text: &Text) {
        if let Some(address) = sole_link(text).filter(|_| self.links.len() < MOST_LINKS) {
            self.links.push(format!(r#"<hyperlink ref="{at}" r:id="{}"/>"#, self.relations.id("hyperlink", address)));
        }
    }

    pub fn xml(&self, is_selected: bool) -> String {
        let column =
            |(index, width)| format!(r#"<col min="{index}" max="{index}" width="{width:.1}" customWidth="1"/>"#);
        let columns: String = (1..).zip(&self.widths).map(column).collect();
        let frozen = r#"<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/>"#;
        let [dimension, filter] = ["dimension", "autoFilter"]
            .map(|tag| self.table.map(|it| format!(r#"<{tag} ref="{it}"/>"#)).unwrap_or_default());
        format!(
            r#"<worksheet xmlns="{SPREADSHEET}" xmlns:r="{RELATIONSHIPS}"><sheetPr><pageSetUpPr fitToPage="1"/></sheetPr>{dimension}<sheetViews><sheetView{}{}{} workbookViewId="0">{}</sheetView></sheetViews><cols>{columns}</cols><sheetData>{}</sheetData>{filter}{}<pageMargins left="0.6" right="0.6" top="0.7" bottom="0.7" header="0.3" footer="0.3"/><pageSetup paperSize="9" fitToHeight="0" orientation="{}"/><headerFooter><oddFooter>&amp;C&amp;P</oddFooter></headerFooter>{}</worksheet>"#,
            when(self.table.is_none(), r#" showGridLines="0""#),
            when(self.rtl, r#" rightToLeft="1""#),
            when(is_selected, r#" tabSelected="1""#),
            when(self.table.is_some(), frozen),
            self.rows,
            when(!self.links.is_empty(), &format!("<hyperlinks>{}</hyperlinks>", self.links.concat())),
            if self.widths.iter().sum::<f32>() > 110.0 { "landscape" } else { "portrait" },
            self.drawing.as_ref().map(|id| format!(r#"<drawing r:id="{id}"/>"#)).unwrap_or_default()
        )
    }
}
