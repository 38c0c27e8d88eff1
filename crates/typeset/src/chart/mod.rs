//! Draws a table as a chart.

mod axis;
mod canvas;
mod data;
mod pie;
mod plot;

use canvas::{Area, Canvas, SIZE};

use crate::{
    Error, Written,
    direction::Tally,
    markdown::printable,
    model::Align,
    text::Look,
    theme::{INK, SERIES},
};

const MARGIN: f32 = 26.0;
const LABEL: Look = Look::new(13.0, INK);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChartKind {
    Bar,
    StackedBar,
    Line,
    Pie,
    /// The first column holds numbers too.
    Scatter,
}

/// A PNG from a Markdown table or CSV that has labels in its first column and a series in each other.
pub fn chart(kind: ChartKind, title: &str, table: &str) -> Result<Written, Error> {
    let data = data::read(table)?;
    Error::at_most(SERIES.len(), data.series.len(), "series", "draw several charts")?;
    let names: Vec<&str> = data.series.iter().map(|series| series.name.as_str()).collect();
    let rtl =
        Tally::of(title).direction(false).or_else(|| Tally::of(&names.join(" ")).direction(false)).unwrap_or(false);
    let lies_down = matches!(kind, ChartKind::Bar | ChartKind::StackedBar) && plot::needs_lying_bars(&data);
    let height = if lies_down { plot::height_for_lying_bars(&data, kind)?.max(SIZE.1) } else { SIZE.1 };
    let mut canvas = Canvas::new(height, rtl)?;
    let mut area = Area { left: MARGIN, top: MARGIN - 6.0, right: SIZE.0 - MARGIN, bottom: height - MARGIN + 6.0 };

    if !title.trim().is_empty() {
        let title = canvas.label(printable(title).trim(), Look::bold(20.0, INK), area.width(), 2);
        canvas.write(
            &title,
            if rtl { area.right } else { area.left },
            Align::start(rtl),
            area.top + title.height / 2.0,
        );
        area.top += title.height + 6.0;
    }
    let mut notes = Vec::new();
    if kind == ChartKind::Pie {
        notes.extend(pie::draw(&mut canvas, &data, area)?);
    } else {
        let is_named_by_title = matches!(names[..], [name] if title.to_lowercase().contains(&name.to_lowercase()));
        area.top = if is_named_by_title { area.top } else { legend(&mut canvas, &names, area) } + 14.0;
        match kind {
            ChartKind::Scatter => plot::scatter(&mut canvas, &data, area)?,
            _ if lies_down => plot::lying_bars(&mut canvas, &data, kind, area),
            _ => plot::upright(&mut canvas, &data, kind, area),
        }
    }
    let mut written = canvas.finish()?;
    written.notes.extend(notes);
    Ok(written)
}

/// Returns where it ends.
fn legend(canvas: &mut Canvas, names: &[&str], area: Area) -> f32 {
    const ROW: f32 = 21.0;
    let (mut along, mut top) = (0.0, area.top);
    for (name, color) in names.iter().zip(SERIES).filter(|(name, _)| !name.is_empty()) {
        let label = canvas.label(name, LABEL, if names.len() > 3 { 330.0 } else { area.width() - 20.0 }, 1);
        if along > 0.0 && along + 17.0 + label.width > area.width() {
            (along, top) = (0.0, top + ROW);
        }
        canvas.key(&label, color, area.left + along, top + ROW / 2.0);
        along += label.width + 37.0;
    }
    top + ROW
}
