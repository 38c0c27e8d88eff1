//! Charts and diagrams, which Word and PowerPoint store alike.

use std::collections::BTreeMap;

use crate::Result;
use crate::archive::{Archive, Relations};
use crate::markdown::{self, Blocks, one_line};
use crate::sheet::number::NumberStyle;
use crate::xml::Element;

/// The text of the chart or diagram that a `graphicData` element refers to.
pub fn graphic(data: &Element, archive: &Archive, relations: &Relations) -> Result<String> {
    if let Some(reference) = data.child("chart") {
        return Ok(chart(&archive.optional_xml(relations.target(reference, "id"))?));
    }
    let diagram = archive.optional_xml(data.child("relIds").and_then(|ids| relations.target(ids, "dm")))?;
    let mut blocks = Blocks::default();
    diagram.below("pt").for_each(|point| blocks.item(0, "-", &plain_text(point)));
    Ok(blocks.finish())
}

pub fn plain_text(element: &Element) -> String {
    let paragraphs = element.below("p").map(|paragraph| paragraph.below("t").map(Element::text).collect::<String>());
    paragraphs.collect::<Vec<_>>().join("\n")
}

fn chart(space: &Element) -> String {
    let title = space.at(&["chart", "title"]).map(plain_text).filter(|title| !title.trim().is_empty());
    let mut header = vec!["Category".to_owned()];
    // Series of a scatter chart each have their own x values, so a row is known by its label as well as its place.
    let mut rows = BTreeMap::<(usize, String), Vec<String>>::new();
    for series in space.below("ser").take(markdown::WIDEST_SPAN) {
        let name = series.child("tx").and_then(|name| name.below("v").next());
        header.push(name.map_or_else(|| format!("Series {}", header.len()), Element::text));
        let labels = points(series.child("cat").or_else(|| series.child("xVal")));
        for (index, value) in points(series.child("val").or_else(|| series.child("yVal"))) {
            let label = labels.get(&index).cloned().unwrap_or_else(|| index.saturating_add(1).to_string());
            let row = rows.entry((index, label.clone())).or_insert_with(|| vec![label]);
            row.resize(header.len() - 1, String::new());
            row.push(value);
        }
    }
    let caption = title.map_or_else(|| "Chart:".to_owned(), |title| format!("Chart: {}", one_line(&title)));
    if rows.is_empty() {
        return caption;
    }
    let rows: Vec<_> = std::iter::once(header).chain(rows.into_values()).collect();
    format!("{caption}\n\n{}", markdown::table(&rows))
}

fn points(data: Option<&Element>) -> BTreeMap<usize, String> {
    let Some(data) = data else { return BTreeMap::new() };
    let style = data.below("formatCode").next().map(|code| NumberStyle::new(&code.text(), false));
    let mut points = BTreeMap::<usize, String>::new();
    for point in data.below("pt") {
        let text = point.child("v").map(Element::text).unwrap_or_default();
        let shown = style.as_ref().zip(text.parse().ok()).map_or(text, |(style, number)| style.show(number));
        // Categories with several levels give a point once for each, innermost first.
        let label = points.entry(point.number("idx").unwrap_or(0)).or_default();
        *label = if label.is_empty() { shown } else { format!("{shown} / {label}") };
    }
    points
}
