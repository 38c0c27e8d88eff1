//! An HTML table, with each cell in the column where a browser puts it.

use super::Flow;
use super::hidden::Hidden;
use crate::markdown::{self, Blocks, WIDEST_SPAN, filled_width};
use crate::xml::Element;

pub fn to_markdown(table: &Element, hidden: &Hidden) -> String {
    let mut blocks = Blocks::default();
    for caption in table.all("caption").filter(|caption| !hidden.hides(caption)) {
        blocks.paragraph(&Flow::of(caption, hidden));
    }
    let rows = rows(table, hidden);
    // Mail and older pages use tables to arrange whole sections.
    let has_headings = table.below("th").next().is_some();
    let is_layout = table.attribute("role") == Some("presentation")
        || table.below("table").next().is_some()
        || (!has_headings && rows.iter().all(|row| filled_width(row) <= 1));
    let heads_its_own_columns = table.child("thead").is_some()
        || shown_rows(table, hidden).first().is_some_and(|row| row.all("th").count() > 1);
    if is_layout && !heads_its_own_columns {
        rows.iter().flatten().for_each(|cell| blocks.paragraph(cell));
    } else {
        blocks.paragraph(&markdown::table(&rows));
    }
    blocks.finish()
}

fn shown_rows<'a>(table: &'a Element, hidden: &Hidden) -> Vec<&'a Element> {
    let mut groups: Vec<_> = table.children().filter(|group| !hidden.hides(group)).collect();
    groups.sort_by_key(|group| group.name == "tfoot");
    let rows = groups.into_iter().flat_map(|group| std::iter::once(group).chain(group.all("tr")));
    rows.filter(|row| row.name == "tr" && !hidden.hides(row)).collect()
}

fn rows(table: &Element, hidden: &Hidden) -> Vec<Vec<String>> {
    let mut rows = Vec::new();
    // For each column, the first row that no cell from above reaches into.
    let mut free_from = Vec::<usize>::new();
    for (index, source) in shown_rows(table, hidden).into_iter().enumerate() {
        let (mut row, mut column) = (Vec::new(), 0);
        for cell in source.children().filter(|cell| matches!(cell.name.as_str(), "td" | "th") && !hidden.hides(cell)) {
            while free_from.get(column).is_some_and(|free| *free > index) {
                column += 1;
            }
            row.resize(column, String::new());
            row.push(Flow::of(cell, hidden));
            let end = (column + cell.number::<usize>("colspan").unwrap_or(1).min(WIDEST_SPAN))
                .min(WIDEST_SPAN)
                .max(column + 1);
            free_from.resize(free_from.len().max(end), 0);
            free_from[column..end].fill(index.saturating_add(cell.number("rowspan").unwrap_or(1)));
            column = end;
        }
        rows.push(row);
    }
    rows
}
