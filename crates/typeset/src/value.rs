//! Reads numbers and dates as people write them. Whatever could mean two things stays text.

const CURRENCIES: [&str; 38] = [
    "US$",
    "HK$",
    "$",
    "€",
    "£",
    "¥",
    "￥",
    "₹",
    "₩",
    "₺",
    "₽",
    "USD",
    "EUR",
    "GBP",
    "CNY",
    "RMB",
    "JPY",
    "INR",
    "CHF",
    "CAD",
    "AUD",
    "HKD",
    "SGD",
    "AED",
    "SAR",
    "QAR",
    "KWD",
    "BHD",
    "OMR",
    "EGP",
    "JOD",
    "元",
    "ر.س",
    "د.إ",
    "ج.م",
    "ريال",
    "درهم",
    "دولار",
];
/// A sheet keeps no more, and would round the rest away.
const MOST_DIGITS: usize = 15;

pub struct Value {
    /// For a date, days since 30 December 1899.
    pub number: f64,
    pub kind: Kind,
    /// The number format that shows it as it was written.
    pub format: String,
}

#[derive(Clone, PartialEq)]
pub enum Kind {
    Plain,
    Percentage,
    Money { before: String, after: String },
    Date,
}

pub fn parse(text: &str) -> Option<Value> {
    let western = with_western_digits(text.trim());
    let mut value = date(&western).or_else(|| number(&western))?;
    if text.contains(|character| matches!(character, '٠'..='٩')) && value.kind != Kind::Date {
        let code = if value.format == "General" { "0" } else { &value.format };
        value.format = code.split(';').map(|section| format!("[$-2000401]{section}")).collect::<Vec<_>>().join(";");
    }
    Some(value)
}

/// Whether a cell should line up with numbers, even if it is not exactly one: `1.2M`, `+5`, `3 pts`.
pub fn looks_numeric(text: &str) -> bool {
    if let Some(value) = parse(text) {
        return value.kind != Kind::Date;
    }
    let western = with_western_digits(text);
    let figure = western.trim_start_matches(['+', '-', '~', '≈', '<', '>', '$', '€', '£', '¥']);
    let figure = figure.trim_end_matches(|character: char| !character.is_ascii_digit());
    let is_short = western.chars().count() - figure.chars().count() <= 5 && figure.len() < 10;
    text.starts_with('=') || matches!(text, "-" | "–" | "—") || (is_short && number(figure).is_some())
}

/// Whether a cell shows that the digits in its column are not to be read as numbers: 007, or 1.234,56.
pub fn casts_doubt(text: &str) -> bool {
    let western = with_western_digits(text);
    let is_figure = western.starts_with(|first: char| first.is_ascii_digit())
        && western.ends_with(|last: char| last.is_ascii_digit())
        && western.bytes().all(|byte| byte.is_ascii_digit() || b".,".contains(&byte));
    is_figure && number(&western).is_none()
}

fn with_western_digits(text: &str) -> String {
    let shifted = |digit: char, zero: char| char::from_digit(digit as u32 - zero as u32, 10);
    let western = text.chars().filter_map(|character| match character {
        '٠'..='٩' => shifted(character, '٠'),
        '۰'..='۹' => shifted(character, '۰'),
        '٫' => Some('.'),
        '٬' => Some(','),
        '٪' | '％' => Some('%'),
        '−' => Some('-'),
        '\u{A0}' => Some(' '),
        '\u{200E}' | '\u{200F}' | '\u{61C}' => None,
        _ => Some(character),
    });
    western.collect()
}

fn digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

fn number(text: &str) -> Option<Value> {
    let bracketed = text.strip_prefix('(').and_then(|rest| rest.strip_suffix(')'));
    let text = bracketed.unwrap_or(text);
    let (before, rest) = text.split_at(text.find(|character: char| character.is_ascii_digit())?);
    let (figure, after) = rest.split_at(rest.rfind(|character: char| character.is_ascii_digit())? + 1);
    let (sign, before) = match (before.strip_prefix(['-', '+']), before.strip_suffix('-')) {
        (Some(unit), _) => (&before[..1], unit),
        (None, Some(unit)) if !unit.ends_with(|last: char| last.is_alphabetic()) => ("-", unit),
        _ => ("", before),
    };
    let kind = match (before.trim(), after.trim()) {
        ("", "") => Kind::Plain,
        ("", "%") => Kind::Percentage,
        (unit, "") | ("", unit) if CURRENCIES.contains(&unit) => {
            Kind::Money { before: before.to_owned(), after: after.to_owned() }
        }
        _ => return None,
    };

    let (whole, fraction) = figure.split_once('.').unwrap_or((figure, ""));
    let groups: Vec<&str> = whole.split(',').collect();
    let is_grouped = groups.len() > 1;
    let whole = groups.concat();
    let is_well_formed = digits(&whole)
        && (fraction.is_empty() || digits(fraction))
        && (!is_grouped || (groups[0].len() <= 3 && groups[1..].iter().all(|group| group.len() == 3)))
        && (whole == "0" || !whole.starts_with('0'))
        && format!("{whole}{fraction}").trim_start_matches('0').len() <= MOST_DIGITS
        && fraction.len() <= 30;
    // +971 is a dialling code and (3) a reference.
    let is_bare = kind == Kind::Plain && !is_grouped && fraction.is_empty();
    if !is_well_formed || (is_bare && (sign == "+" || bracketed.is_some())) || (bracketed.is_some() && !sign.is_empty())
    {
        return None;
    }

    let minus = if sign == "-" || bracketed.is_some() { "-" } else { "" };
    let exponent = if kind == Kind::Percentage { -2 } else { 0 };
    let number = format!("{minus}{whole}.{fraction}0e{exponent}").parse().ok()?;
    let decimals = if fraction.is_empty() { String::new() } else { format!(".{}", "0".repeat(fraction.len())) };
    let pattern = format!("{}{decimals}", if is_grouped { "#,##0" } else { "0" });
    let pattern = match &kind {
        Kind::Percentage => format!("{pattern}%"),
        Kind::Money { before, after } if after.is_empty() => format!("\"{before}\"#,##0{decimals}"),
        Kind::Money { after, .. } => format!("#,##0{decimals}\"{after}\""),
        // General would show a longer one with an exponent.
        _ if is_bare && whole.len() <= 10 => "General".to_owned(),
        _ => pattern,
    };
    let format = match sign {
        "+" => format!("+{pattern};-{pattern}"),
        _ if bracketed.is_some() => format!("{pattern};({pattern})"),
        _ => pattern,
    };
    Some(Value { number, kind, format })
}

fn date(text: &str) -> Option<Value> {
    let fields = |text: &str, separator: char, widths: &[usize]| -> Option<Vec<u32>> {
        let is_laid_out = text.split(separator).map(str::len).eq(widths.iter().copied());
        is_laid_out
            .then(|| text.split(separator).map(|field| field.parse().ok().filter(|_| digits(field))).collect())?
    };
    let (day, time) = text.split_once([' ', 'T']).unwrap_or((text, ""));
    let [year, month, day] = fields(day, '-', &[4, 2, 2])?[..] else { return None };
    let is_leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    let lengths = [31, 28 + u32::from(is_leap), 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
    let month = (month as usize).checked_sub(1)?;
    // Spreadsheets disagree about the days before March 1900.
    if !(1..=*lengths.get(month)?).contains(&day) || (year, month) < (1900, 2) {
        return None;
    }
    let days_before = |year: u32| (year - 1) * 365 + (year - 1) / 4 - (year - 1) / 100 + (year - 1) / 400;
    let days = days_before(year) - days_before(1900) + lengths[..month].iter().sum::<u32>() + day + 1;
    let (seconds, format) = match fields(time, ':', &[2, 2]).or_else(|| fields(time, ':', &[2, 2, 2])).as_deref() {
        _ if time.is_empty() => (0, "yyyy\\-mm\\-dd"),
        Some(&[hour @ 0..24, minute @ 0..60]) => (hour * 3600 + minute * 60, "yyyy\\-mm\\-dd\\ hh:mm"),
        Some(&[hour @ 0..24, minute @ 0..60, second @ 0..60]) => {
            (hour * 3600 + minute * 60 + second, "yyyy\\-mm\\-dd\\ hh:mm:ss")
        }
        _ => return None,
    };
    Some(Value { number: f64::from(days) + f64::from(seconds) / 86_400.0, kind: Kind::Date, format: format.to_owned() })
}
