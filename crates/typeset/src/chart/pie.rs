use std::f32::consts::TAU;

use super::{
    LABEL,
    axis::spelt,
    canvas::{Area, Canvas, Point},
    data::Data,
};
use crate::{
    Error,
    model::Align,
    text::Look,
    theme::{INK, MUTED, PAPER, SERIES},
    value::Kind,
};

/// Returns a note if the percentages shown are not those that were given.
pub fn draw(canvas: &mut Canvas, data: &Data, area: Area) -> Result<Option<String>, Error> {
    let [series] = &data.series[..] else { return Err(Error::NotForPie("more than one column of numbers")) };
    Error::at_most(SERIES.len(), data.labels.len(), "slices", "group the small ones, or use a bar chart")?;
    let values: Vec<f64> = series.values.iter().map(|value| value.unwrap_or(0.0)).collect();
    let total: f64 = values.iter().sum();
    if values.iter().any(|&value| value < 0.0) {
        return Err(Error::NotForPie("negative values"));
    } else if total == 0.0 {
        return Err(Error::NotForPie("values that are all zero"));
    }

    let radius = (area.height() / 2.0 - 10.0).min(175.0);
    let center = (canvas.mirrored(area.left + radius + 10.0), area.top + area.height() / 2.0);
    let rim =
        |turns: f32| -> Point { (center.0 + radius * (turns * TAU).sin(), center.1 - radius * (turns * TAU).cos()) };
    let row = (area.height() / values.len() as f32).min(40.0);
    let mut edges = vec![0.0];
    for (index, (&value, color)) in values.iter().zip(SERIES).enumerate() {
        let (start, share) = (edges[index], (value / total) as f32);
        let arc = (0..=180_u8).map(|step| rim(start + share * f32::from(step) / 180.0));
        if share > 0.0 {
            canvas.polygon(&arc.chain([center]).collect::<Vec<_>>(), color);
        }
        edges.push(start + share);

        let middle = center.1 + (index as f32 + 0.5 - values.len() as f32 / 2.0) * row;
        let end = Align::start(!canvas.rtl);
        let percentage = canvas.one_line(&format!("{:.1}%", share * 100.0), Look::bold(LABEL.size, INK));
        canvas.write(&percentage, canvas.mirrored(area.right), end, middle);
        let amount = if data.unit == Kind::Percentage { String::new() } else { spelt(value, &data.unit) };
        let amount = canvas.one_line(&amount, Look::new(LABEL.size, MUTED));
        canvas.write(&amount, canvas.mirrored(area.right - 58.0), end, middle);
        let left = area.left + 2.0 * radius + 45.0;
        let name = canvas.label(
            &data.labels[index],
            LABEL,
            area.right - 88.0 - amount.width - left,
            if row < 36.0 { 1 } else { 2 },
        );
        canvas.key(&name, color, left, middle);
    }
    if values.iter().filter(|&&value| value > 0.0).count() > 1 {
        edges.iter().for_each(|&edge| canvas.stroke(&[center, rim(edge)], 2.0, PAPER));
    }
    let is_rescaled = data.unit == Kind::Percentage && (total - 100.0).abs() > 0.5;
    Ok(is_rescaled.then(|| format!("The percentages add up to {total:.1}, so the pie shows each as a share of that.")))
}
