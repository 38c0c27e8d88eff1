//! Numbers as Excel shows them.

use std::collections::HashMap;

use ssfmt::{DateSystem, FormatOptions, NumberFormat};

use crate::Cells;
use crate::markdown::one_line;

/// The first day after the year 9999. Excel fills a cell with `#` from there on, and before its first day.
const END_OF_DATES: f64 = 2_958_466.0;
const SECONDS_IN_A_DAY: f64 = 86_400.0;
/// The library gives wrong digits for numbers from this size on, and for more than ten decimals.
const TOO_MANY_DIGITS: f64 = 1e15;
const TOO_MANY_DECIMALS: &str = ".00000000000";

pub struct NumberStyle {
    format: Option<NumberFormat>,
    options: FormatOptions,
    time_steps_in_a_day: f64,
    is_share: bool,
    is_duration: bool,
}

impl NumberStyle {
    pub fn new(code: &str, from_1904: bool) -> Self {
        let code = without_region(code);
        let date_system = if from_1904 { DateSystem::Date1904 } else { DateSystem::Date1900 };
        let is_general = code == "@" || code.eq_ignore_ascii_case("general") || code.contains(TOO_MANY_DECIMALS);
        Self {
            format: if is_general || code.is_empty() { None } else { NumberFormat::parse(&code).ok() },
            options: FormatOptions { date_system, ..FormatOptions::default() },
            time_steps_in_a_day: SECONDS_IN_A_DAY * if code.contains("s.0") { 1000.0 } else { 1.0 },
            is_duration: ["[h", "[mm]", "[s"].iter().any(|elapsed| code.contains(elapsed)),
            is_share: code.split('"').step_by(2).any(|unquoted| unquoted.replace("\\%", "").contains('%')),
        }
    }

    pub fn show(&self, number: f64) -> String {
        self.formatted(number).unwrap_or_else(|| general(number))
    }

    /// With all its digits, and with what its format says of it: that it is a date, a share, money or a padded code.
    fn stored(&self, number: f64) -> String {
        let shown = self.show(number);
        if self.format.as_ref().is_some_and(NumberFormat::is_date_format) {
            let code = match (number < 1.0 || self.is_duration, number.fract() == 0.0) {
                (true, _) => "[hh]:mm:ss",
                (_, true) => "yyyy-mm-dd",
                (_, false) => "yyyy-mm-dd hh:mm:ss",
            };
            return Self::new(code, self.options.date_system == DateSystem::Date1904).show(number);
        }
        stored(number, self.is_share, &shown)
    }

    fn formatted(&self, number: f64) -> Option<String> {
        let format = self.format.as_ref().filter(|_| number.abs() < TOO_MANY_DIGITS)?;
        let number = if format.is_date_format() {
            // A moment that rounds to midnight belongs to the next day.
            let rounded = (number * self.time_steps_in_a_day).round() / self.time_steps_in_a_day;
            Some(rounded).filter(|day| (0.0..END_OF_DATES).contains(day))?
        } else if number.fract() == 0.0 {
            number
        } else {
            // 1.005 is stored as a hair less, and Excel still rounds it up.
            number * (1.0 + 2.0 * f64::EPSILON)
        };
        let shown = one_line(&format.try_format(number, &self.options).ok()?);
        let lost_its_sign = number < 0.0 && format.has_condition() && !shown.contains(['-', '(']);
        Some(if lost_its_sign { format!("-{shown}") } else { shown })
    }
}

/// Leaves out what asks for another calendar or other digits, as the library would print it or lose the number.
fn without_region(code: &str) -> String {
    let is_regional = |tag: &str| tag.starts_with("[$-") || tag.starts_with("[DBNum") || tag.starts_with("[NatNum");
    let pieces = code.split_inclusive(']').map(|piece| match piece.rfind('[') {
        Some(start) if is_regional(&piece[start..]) => &piece[..start],
        _ => piece,
    });
    pieces.collect::<String>().trim_start_matches("B1").trim_start_matches("B2").to_owned()
}

/// A workbook's number formats, by the index that its cells give.
#[derive(Default)]
pub struct NumberStyles {
    format_ids: Vec<u32>,
    by_format_id: HashMap<u32, NumberStyle>,
    pub cells: Cells,
}

impl NumberStyles {
    pub fn new(format_ids: Vec<u32>, codes: &HashMap<u32, String>, from_1904: bool) -> Self {
        let mut by_format_id = HashMap::new();
        for id in &format_ids {
            let code = codes.get(id).map_or_else(|| built_in(*id), String::as_str);
            by_format_id.entry(*id).or_insert_with(|| NumberStyle::new(code, from_1904));
        }
        Self { format_ids, by_format_id, cells: Cells::Shown }
    }

    pub fn show(&self, number: f64, style: usize) -> String {
        let style = self.format_ids.get(style).and_then(|id| self.by_format_id.get(id));
        match (style, self.cells) {
            (Some(style), Cells::Shown) => style.show(number),
            (Some(style), Cells::Stored) => style.stored(number),
            (None, Cells::Shown) => general(number),
            (None, Cells::Stored) => stored(number, false, ""),
        }
    }
}

/// Formats that follow the reader's region are given a form that cannot be misread in any.
fn built_in(id: u32) -> &'static str {
    match id {
        14 | 27..=31 | 36 | 50..=54 | 57 | 58 => "yyyy-mm-dd",
        22 => "yyyy-mm-dd hh:mm",
        32 | 34 | 55 => "h:mm",
        33 | 35 | 56 => "h:mm:ss",
        5 | 6 | 41 | 42 => "#,##0;(#,##0)",
        7 | 8 | 43 | 44 => "#,##0.00;(#,##0.00)",
        47 => "mm:ss.0",
        _ => ssfmt::format_code_from_id(id).unwrap_or_default(),
    }
}

pub fn stored(number: f64, is_share: bool, shown: &str) -> String {
    let digits: String = shown.chars().filter(|c| !"- ".contains(*c)).collect();
    if digits.starts_with('0') && number >= 0.0 && digits.parse::<u64>().is_ok_and(|code| code as f64 == number) {
        return shown.to_owned();
    }
    let mut text = general(if is_share { number * 100.0 } else { number });
    // Where a point groups thousands, 1.234 is another number.
    if text.rsplit_once('.').is_some_and(|(_, decimals)| decimals.len() == 3) {
        text.push('0');
    }
    text.extend(is_share.then_some('%').or(shown.chars().find(|sign| "$€£¥₹₩".contains(*sign))));
    text
}

/// Excel keeps 15 digits, which hides the noise of binary fractions.
pub fn general(number: f64) -> String {
    let shortest = number.to_string();
    if shortest.len() <= 15 {
        return shortest;
    }
    let rounded = if number.fract() == 0.0 { number } else { format!("{number:.14e}").parse().unwrap_or(number) };
    if (1e-9..1e21).contains(&rounded.abs()) { rounded.to_string() } else { format!("{rounded:E}") }
}
