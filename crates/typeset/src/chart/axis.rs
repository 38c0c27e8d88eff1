//! Round ticks for a range of values, and the spelling of numbers.

use crate::value::Kind;

pub struct Axis {
    low: f64,
    step: f64,
    steps: usize,
}

impl Axis {
    /// An axis that need not begin at zero still does so when that is near.
    pub fn over(values: impl Iterator<Item = f64>, from_zero: bool) -> Axis {
        let (mut low, mut high) =
            values.fold((f64::MAX, f64::MIN), |(low, high), value| (low.min(value), high.max(value)));
        if from_zero || low < high * 0.4 || high - low <= high.abs() * 1e-9 {
            (low, high) = (low.min(0.0), high.max(0.0));
        }
        if high - low < 1e-100 {
            high = low + 1.0;
        }
        let rough = (high - low) / 6.0;
        let power = 10_f64.powf(rough.log10().floor());
        let step = [1.0, 2.0, 5.0].into_iter().find(|factor| factor * power >= rough).unwrap_or(10.0) * power;
        let (first, last) = ((low / step + 1e-9).floor(), (high / step - 1e-9).ceil());
        Axis { low: first * step, step, steps: ((last - first) as usize).max(1) }
    }

    /// From 0 at the first tick to 1 at the last.
    pub fn share(&self, value: f64) -> f32 {
        ((value - self.low) / (self.step * self.steps as f64)) as f32
    }

    pub fn ticks(&self, unit: &Kind) -> Vec<(f64, String)> {
        let values: Vec<f64> =
            (0..=self.steps).map(|index| ((self.low / self.step).round() + index as f64) * self.step).collect();
        let largest = values.iter().fold(0.0, |largest, value| value.abs().max(largest));
        let (divisor, suffix) = magnitude(largest);
        let decimals = (-(self.step / divisor).log10() - 1e-9).ceil().max(0.0) as usize;
        // Years are not written 2,026.
        let are_years = self.low >= 1800.0 && largest <= 2200.0;
        let label = |value: f64| match value {
            0.0 => with_unit(value, "0", unit),
            _ if are_years => with_unit(value, &format!("{value:.decimals$}"), unit),
            _ => with_unit(value, &(figure(value / divisor, decimals) + suffix), unit),
        };
        values.into_iter().map(|value| (value, label(value))).collect()
    }
}

fn magnitude(value: f64) -> (f64, &'static str) {
    let names = [(1e15, ""), (1e12, "T"), (1e9, "B"), (1e6, "M")];
    names.into_iter().find(|(size, _)| value.abs() >= *size).filter(|(_, name)| !name.is_empty()).unwrap_or((1.0, ""))
}

/// A value as it is written beside its bar.
pub fn spelt(value: f64, unit: &Kind) -> String {
    let (divisor, suffix) = magnitude(value);
    let scaled = value / divisor;
    let decimals = if value == 0.0 { 0 } else { (3.0 - scaled.abs().log10().floor()).clamp(0.0, 12.0) as usize };
    let figure = figure(scaled, decimals);
    let is_fraction = figure.contains('.') && !figure.contains('e');
    let short = if is_fraction { figure.trim_end_matches('0').trim_end_matches('.') } else { &figure };
    with_unit(value, &format!("{short}{suffix}"), unit)
}

/// Without its sign.
fn figure(value: f64, decimals: usize) -> String {
    let value = value.abs();
    if value >= 1e15 || decimals > 10 {
        return format!("{value:.1e}");
    }
    let mut figure = format!("{value:.decimals$}");
    let whole = figure.find('.').unwrap_or(figure.len());
    (1..whole).rev().skip(2).step_by(3).for_each(|at| figure.insert(at, ','));
    figure
}

fn with_unit(value: f64, figure: &str, unit: &Kind) -> String {
    let sign = if value < 0.0 { "−" } else { "" };
    match unit {
        Kind::Percentage => format!("{sign}{figure}%"),
        Kind::Money { before, after } => format!("{sign}{before}{figure}{after}"),
        Kind::Plain | Kind::Date => format!("{sign}{figure}"),
    }
}
