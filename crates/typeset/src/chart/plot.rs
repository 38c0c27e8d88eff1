//! Charts with axes.

use super::{
    ChartKind, LABEL,
    axis::{Axis, spelt},
    canvas::{Area, Canvas, Label, Point},
    data::{self, Data},
};
use crate::{
    Error,
    columns::estimate,
    model::Align,
    text::Look,
    theme::{Color, INK, MUTED, RULE, SERIES},
    value::Kind,
};

const TICK: Look = Look::new(12.0, MUTED);
const VALUE: Look = Look::new(12.0, INK);
/// About the room under upright bars, in digits.
const DIGITS_ACROSS: f32 = 92.0;

/// Whether the labels would not all fit side by side.
fn are_crowded(data: &Data) -> bool {
    let room = DIGITS_ACROSS / data.labels.len() as f32 - 0.8;
    data.labels.iter().any(|label| estimate(label) > 1.7 * room || label.split(' ').any(|word| estimate(word) > room))
}

/// Crowded names need a row each, while a long run of dates can do without some.
pub fn needs_lying_bars(data: &Data) -> bool {
    let is_period = |label: &String| estimate(label) < 11.0 && label.starts_with(char::is_numeric);
    are_crowded(data) && !(data.labels.len() > 12 && data.labels.iter().all(is_period))
}

pub fn height_for_lying_bars(data: &Data, kind: ChartKind) -> Result<f32, Error> {
    let abreast = if kind == ChartKind::Bar { data.series.len() } else { 1 };
    Error::at_most(120, data.labels.len() * abreast, "bars", "show the largest, or use a line chart")?;
    Ok(130.0 + data.labels.len() as f32 * (10.0 + 14.0 * abreast as f32))
}

struct Bar {
    row: usize,
    /// Where it lies across its row, from 0 to 1.
    across: (f32, f32),
    from: f64,
    to: f64,
    color: Color,
}

/// `slot` is the room that each row has.
fn bars(data: &Data, kind: ChartKind, slot: f32) -> Vec<Bar> {
    let abreast = if kind == ChartKind::Bar { data.series.len() as f32 } else { 1.0 };
    let thickness = (0.72 / abreast).min(72.0 / slot);
    let mut bars = Vec::new();
    for row in 0..data.labels.len() {
        // Gains are stacked above zero and losses below.
        let mut ends = [0.0, 0.0];
        for (index, (series, color)) in data.series.iter().zip(SERIES).enumerate() {
            let Some(value) = series.values[row] else { continue };
            let end = &mut ends[usize::from(value < 0.0)];
            let (place, from) = if kind == ChartKind::Bar { (index as f32, 0.0) } else { (0.0, *end) };
            *end += value;
            let start = 0.5 + (place - abreast / 2.0) * thickness;
            bars.push(Bar {
                row,
                across: (start + 0.03 * thickness, start + 0.97 * thickness),
                from,
                to: from + value,
                color,
            });
        }
    }
    bars
}

fn values(data: &Data) -> impl Iterator<Item = f64> {
    data.series.iter().flat_map(|series| series.values.iter().flatten().copied())
}

fn value_axis(data: &Data, kind: ChartKind) -> Axis {
    match kind {
        // The margin leaves room for the value at the end of the longest bar.
        ChartKind::Bar => Axis::over(values(data).map(|value| value * 1.08), true),
        ChartKind::StackedBar => Axis::over(bars(data, kind, 1.0).iter().map(|bar| bar.to), true),
        _ => Axis::over(values(data), false),
    }
}

fn tick_labels(canvas: &mut Canvas, axis: &Axis, unit: &Kind) -> Vec<(f64, Label)> {
    axis.ticks(unit).iter().map(|(value, words)| (*value, canvas.one_line(words, TICK))).collect()
}

fn widest<'a>(labels: impl IntoIterator<Item = &'a Label>) -> f32 {
    labels.into_iter().map(|label| label.width).fold(0.0, f32::max)
}

fn grid_color(value: f64) -> Color {
    if value == 0.0 { MUTED } else { RULE }
}

/// Draws values up the left side with their lines, and returns the room that is left.
fn grid(canvas: &mut Canvas, axis: &Axis, unit: &Kind, area: Area) -> Area {
    let ticks = tick_labels(canvas, axis, unit);
    let plot = Area { left: area.left + widest(ticks.iter().map(|tick| &tick.1)) + 10.0, ..area };
    for (value, label) in &ticks {
        let y = plot.bottom - axis.share(*value) * plot.height();
        canvas.rectangle((plot.left, y), (plot.right, y + 0.5), grid_color(*value));
        canvas.write(label, plot.left - 10.0, Align::Right, y);
    }
    plot
}

/// Names what the rows are under the plot, and returns the room above.
fn caption(canvas: &mut Canvas, subject: &str, area: Area) -> Area {
    let label = canvas.label(subject, TICK, area.width(), 1);
    canvas.write(&label, (area.left + area.right) / 2.0, Align::Center, area.bottom - 6.0);
    Area { bottom: area.bottom - if subject.is_empty() { 0.0 } else { 20.0 }, ..area }
}

/// Bars that stand, or lines.
pub fn upright(canvas: &mut Canvas, data: &Data, kind: ChartKind, area: Area) {
    let axis = value_axis(data, kind);
    let area = caption(canvas, &data.subject, area);
    let ticks = tick_labels(canvas, &axis, &data.unit);
    let slot = (area.width() - widest(ticks.iter().map(|tick| &tick.1)) - 10.0) / data.labels.len() as f32;
    // When labels are crowded, only every so many are written.
    let needed = data.labels.iter().map(|label| estimate(label)).fold(0.0, f32::max).min(14.0) * 7.6 + 12.0;
    let every = if are_crowded(data) { (needed / slot).ceil() as usize } else { 1 };
    let room = slot * every as f32 - 4.0;
    let labels: Vec<Label> = data.labels.iter().step_by(every).map(|it| canvas.label(it, LABEL, room, 3)).collect();
    let below = labels.iter().map(|label| label.height).fold(0.0, f32::max) + 8.0;
    let plot = grid(canvas, &axis, &data.unit, Area { bottom: area.bottom - below, ..area });
    let at = |row: usize, across: f32, value: f64| -> Point {
        (plot.left + (row as f32 + across) * slot, plot.bottom - axis.share(value) * plot.height())
    };
    for (label, row) in labels.iter().zip((0..).step_by(every)) {
        let x = at(row, 0.5, 0.0).0.min(area.right + 20.0 - label.width / 2.0).max(label.width / 2.0 + 6.0);
        canvas.write(label, x, Align::Center, plot.bottom + 8.0 + label.height / 2.0);
    }

    if kind == ChartKind::Line {
        for (series, color) in data.series.iter().zip(SERIES) {
            let points: Vec<_> =
                series.values.iter().zip(0..).map(|(value, row)| Some(at(row, 0.5, (*value)?))).collect();
            // An empty cell is a gap in the line, not a zero.
            for stretch in points.split(Option::is_none) {
                let stretch: Vec<Point> = stretch.iter().flatten().copied().collect();
                canvas.stroke(&stretch, if slot > 4.0 { 2.5 } else { 1.5 }, color);
                if slot > 20.0 || stretch.len() == 1 {
                    stretch.iter().for_each(|&point| canvas.dot(point, 3.8, color));
                }
            }
        }
        return;
    }
    let bars = bars(data, kind, slot);
    for bar in &bars {
        canvas.rectangle(at(bar.row, bar.across.0, bar.from), at(bar.row, bar.across.1, bar.to), bar.color);
    }
    if kind == ChartKind::Bar && bars.len() <= 40 {
        let amounts: Vec<Label> = bars.iter().map(|bar| canvas.one_line(&spelt(bar.to, &data.unit), VALUE)).collect();
        let thickness = bars.first().map_or(0.0, |bar| bar.across.1 - bar.across.0);
        if widest(&amounts) < slot * if data.series.len() == 1 { 0.95 } else { thickness * 1.05 } {
            for (bar, amount) in bars.iter().zip(&amounts) {
                let (x, y) = at(bar.row, (bar.across.0 + bar.across.1) / 2.0, bar.to);
                canvas.write(amount, x, Align::Center, y + if bar.to < 0.0 { 11.0 } else { -10.0 });
            }
        }
    }
}

/// Bars that grow from their labels, and so from the right in Arabic.
pub fn lying_bars(canvas: &mut Canvas, data: &Data, kind: ChartKind, area: Area) {
    let axis = value_axis(data, kind);
    let slot = (area.height() - 22.0) / data.labels.len() as f32;
    let most_lines = ((slot / 18.0) as usize).clamp(1, 3);
    let labels: Vec<Label> = data.labels.iter().map(|label| canvas.label(label, LABEL, 270.0, most_lines)).collect();
    let bars = bars(data, kind, slot * 1.8);
    let shown = bars.iter().filter(|_| kind == ChartKind::Bar);
    let amounts: Vec<Label> = shown.map(|bar| canvas.one_line(&spelt(bar.to, &data.unit), VALUE)).collect();
    let overhang = (widest(&amounts) - 16.0).max(10.0);
    let labels_end = area.left + widest(&labels);
    let left = labels_end + 12.0 + if values(data).any(|value| value < 0.0) { overhang } else { 0.0 };
    let rtl = canvas.rtl;
    let (start, end) = (canvas.mirrored(left), canvas.mirrored(area.right - overhang));
    let x = |value: f64| start + axis.share(value) * (end - start);
    let y = |row: usize, across: f32| area.top + (row as f32 + across) * slot;

    let ticks = tick_labels(canvas, &axis, &data.unit);
    let is_crowded = (widest(ticks.iter().map(|tick| &tick.1)) + 8.0) * (ticks.len() - 1) as f32 > (end - start).abs();
    for (index, (value, label)) in ticks.iter().enumerate() {
        canvas.rectangle((x(*value), area.top), (x(*value) + 0.5, area.bottom - 22.0), grid_color(*value));
        if !is_crowded || index.is_multiple_of(2) {
            canvas.write(label, x(*value), Align::Center, area.bottom - 8.0);
        }
    }
    for (row, label) in labels.iter().enumerate() {
        canvas.write(label, canvas.mirrored(labels_end), Align::start(!rtl), y(row, 0.5));
    }
    for bar in &bars {
        canvas.rectangle((x(bar.from), y(bar.row, bar.across.0)), (x(bar.to), y(bar.row, bar.across.1)), bar.color);
    }
    for (bar, amount) in bars.iter().zip(&amounts) {
        let points_left = (bar.to < 0.0) != rtl;
        let (x, middle) =
            (x(bar.to) + if points_left { -5.0 } else { 5.0 }, y(bar.row, (bar.across.0 + bar.across.1) / 2.0));
        canvas.write(amount, x, Align::start(points_left), middle);
    }
}

pub fn scatter(canvas: &mut Canvas, data: &Data, area: Area) -> Result<(), Error> {
    let places = data.labels.iter().map(|label| data::number(label, label, &data.subject));
    let places: Vec<(f64, Kind)> = places.collect::<Result<_, _>>()?;
    let (across, up) = (Axis::over(places.iter().map(|place| place.0), false), value_axis(data, ChartKind::Scatter));
    let area = caption(canvas, &data.subject, area);
    let plot = grid(canvas, &up, &data.unit, Area { bottom: area.bottom - 24.0, right: area.right - 14.0, ..area });
    let x = |value: f64| plot.left + across.share(value) * plot.width();
    for (value, label) in tick_labels(canvas, &across, &places[0].1) {
        canvas.rectangle((x(value), plot.top), (x(value) + 0.5, plot.bottom), grid_color(value));
        canvas.write(&label, x(value), Align::Center, plot.bottom + 16.0);
    }
    for (series, color) in data.series.iter().zip(SERIES) {
        for (place, value) in places.iter().zip(&series.values).filter_map(|(place, value)| Some((place.0, (*value)?)))
        {
            canvas.dot(
                (x(place), plot.bottom - up.share(value) * plot.height()),
                if places.len() > 200 { 2.2 } else { 4.5 },
                color,
            );
        }
    }
    Ok(())
}
