//! Reads just enough of a formula to store it, move it and see what it depends on.

use super::address::{Address, COLUMNS, ROWS, Region, column_letters, column_number, row_number};

/// Functions added since 2007, which Excel knows in a file only with a prefix.
const NEWER_FUNCTIONS: &str = "CEILING.MATH CHOOSECOLS CHOOSEROWS CONCAT COVARIANCE.P COVARIANCE.S DAYS DROP \
    FLOOR.MATH FORECAST.LINEAR FORMULATEXT HSTACK IFNA IFS ISFORMULA ISOWEEKNUM MAXIFS MINIFS MODE.SNGL NORM.DIST \
    NORM.INV NORM.S.DIST NORM.S.INV NUMBERVALUE PERCENTILE.EXC PERCENTILE.INC QUARTILE.EXC QUARTILE.INC RANK.AVG RANK.EQ \
    RRI SEQUENCE SORTBY STDEV.P STDEV.S SWITCH TAKE TEXTAFTER TEXTBEFORE TEXTJOIN TEXTSPLIT TOCOL TOROW UNICHAR UNICODE \
    UNIQUE VAR.P VAR.S VSTACK XLOOKUP XMATCH XOR";
const LONGEST: usize = 8192;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Function,
    /// With its `!`.
    Sheet,
    Reference,
    /// A defined name or a part of a table.
    Name,
    Unclosed,
    Other,
}

fn is_word(character: char) -> bool {
    character.is_alphanumeric() || "_.$\\".contains(character)
}

pub fn tokens(formula: &str) -> impl Iterator<Item = (Kind, &str)> {
    let mut rest = formula;
    std::iter::from_fn(move || {
        let (kind, length) = token(rest, rest.chars().next()?);
        let (token, after) = rest.split_at(length);
        rest = after;
        Some((kind, token))
    })
}

fn token(rest: &str, first: char) -> (Kind, usize) {
    let word_at = |start: usize| rest[start..].find(|it| !is_word(it)).map_or(rest.len(), |length| start + length);
    match first {
        '"' | '\'' => {
            let mut end = 0;
            // A doubled quote stands for itself.
            while rest[end..].starts_with(first) {
                let Some(length) = rest[end + 1..].find(first) else { return (Kind::Unclosed, rest.len()) };
                end += length + 2;
            }
            if rest[end..].starts_with('!') { (Kind::Sheet, end + 1) } else { (Kind::Other, end) }
        }
        '[' => {
            let mut depth = 0;
            let end = rest.bytes().position(|byte| {
                depth += i32::from(byte == b'[') - i32::from(byte == b']');
                depth == 0
            });
            end.map_or((Kind::Unclosed, rest.len()), |end| (Kind::Name, end + 1))
        }
        '#' => (
            Kind::Other,
            rest[1..]
                .find(|it: char| !it.is_ascii_alphanumeric() && !"/!?".contains(it))
                .map_or(rest.len(), |end| end + 1),
        ),
        _ if is_word(first) => {
            let end = word_at(0);
            let range_end = if rest[end..].starts_with(':') { word_at(end + 1) } else { end };
            let word = &rest[..end];
            match rest[end..].chars().next() {
                Some('(') => (Kind::Function, end),
                _ if rest[range_end..].starts_with('!') => (Kind::Sheet, range_end + 1),
                _ if region(&rest[..range_end]).is_some() => (Kind::Reference, range_end),
                _ if region(word).is_some() => (Kind::Reference, end),
                _ if first.is_ascii_digit() || first == '.' || matches!(word, "TRUE" | "FALSE") => (Kind::Other, end),
                _ => (Kind::Name, end),
            }
        }
        _ => (Kind::Other, first.len_utf8()),
    }
}

/// The cells of `B7`, `A1:C9`, `A:C` or `2:5`.
pub fn region(reference: &str) -> Option<Region> {
    Region::parse(reference).or_else(|| {
        let reference = reference.replace('$', "");
        let (from, to) = reference.split_once(':')?;
        let ((top, bottom), (left, right)) = match row_number(from).zip(row_number(to)) {
            Some(rows) => (rows, (1, COLUMNS)),
            None => ((1, ROWS), column_number(from).zip(column_number(to))?),
        };
        Some(Region::of(Address { row: top, column: left }).including(Address { row: bottom, column: right }))
    })
}

/// The formula as a file holds it, or why Excel would call that file damaged.
pub fn stored(formula: &str) -> Result<String, &'static str> {
    let formula = formula.trim();
    let formula = formula.strip_prefix('=').unwrap_or(formula).trim();
    if formula.is_empty() || formula.chars().count() > LONGEST {
        return Err("a formula must have from 1 to 8,192 characters");
    }
    let mut stored = String::new();
    let (mut depth, mut is_in_array) = (0, false);
    for (kind, token) in tokens(formula) {
        match (kind, token) {
            (Kind::Unclosed, _) => return Err("its formula has a quote or bracket that is not closed"),
            (_, "(") => depth += 1,
            (_, ")") if depth == 0 => return Err("its formula has a ) too many"),
            (_, ")") => depth -= 1,
            (_, "{" | "}") => is_in_array = token == "{",
            (_, ";") if is_in_array => {}
            (_, ";" | "，" | "،" | "؛" | "（" | "）") => {
                return Err("write its formula with plain commas and brackets");
            }
            _ => {}
        }
        if kind == Kind::Function && !token.starts_with('_') {
            let name = token.to_uppercase();
            stored += match name.as_str() {
                "FILTER" | "SORT" => "_xlfn._xlws.",
                _ if NEWER_FUNCTIONS.split(' ').any(|newer| newer == name) => "_xlfn.",
                _ => "",
            };
            stored += &name;
        } else {
            stored += token;
        }
    }
    match depth {
        0 if stored.ends_with(['+', '-', '*', '/', '^', '&', '=', '<', '>', ',', ':']) => {
            Err("its formula is not finished")
        }
        0 => Ok(stored),
        _ => Err("its formula lacks a )"),
    }
}

/// The formula of the cell `from` as it reads when filled into the cell `to`.
pub fn moved(formula: &str, from: Address, to: Address) -> String {
    let corner = |corner: &str| {
        let letters_end = corner.rfind(|character: char| character.is_ascii_alphabetic()).map_or(0, |last| last + 1);
        let (letters, digits) = corner.split_at(letters_end);
        let column =
            column_number(letters).map(|column| column_letters((column + to.column).saturating_sub(from.column)));
        let row = row_number(digits).map(|row| (row + to.row).saturating_sub(from.row).to_string());
        // A part fixed with $ does not parse, and so stays.
        [column.as_deref().unwrap_or(letters), row.as_deref().unwrap_or(digits)].concat()
    };
    let token = |(kind, token): (Kind, &str)| match kind {
        Kind::Reference => {
            let moved = token.split(':').map(corner).collect::<Vec<_>>().join(":");
            if region(&moved).is_some() { moved } else { "#REF!".to_owned() }
        }
        _ => token.to_owned(),
    };
    tokens(formula).map(token).collect()
}
