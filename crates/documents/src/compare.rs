//! Whether two texts say the same, however each was saved. What could be read in two ways counts as different.

use unicode_normalization::UnicodeNormalization;

use crate::table;

/// A double holds this many digits exactly. A longer number is an id, and is compared as text.
const EXACT_DIGITS: usize = 15;
/// How the names of columns of labels end.
const LABEL_WORDS: [&str; 14] = [
    "id",
    "code",
    "sku",
    "ref",
    "version",
    "release",
    "revision",
    "section",
    "clause",
    "article",
    "الرمز",
    "الإصدار",
    "البند",
    "المادة",
];
const LABEL_ENDINGS: [&str; 5] = ["版本", "版本号", "编号", "代码", "条款"];

/// The first difference, in words.
pub fn lines(made: &str, wanted: &str) -> Option<String> {
    let [made, wanted] =
        [made, wanted].map(|text| text.trim_end().lines().map(|line| line.nfc().collect()).collect::<Vec<String>>());
    let at = (0..made.len().max(wanted.len())).find(|index| made.get(*index) != wanted.get(*index))?;
    Some(differs(&format!("Line {}", at + 1), made.get(at), wanted.get(at)))
}

/// As `lines`, for delimited text. A title above the header, empty rows, the header's case and the
/// order of the columns do not count, nor how a number or date is spelt.
pub fn tables(made: &str, wanted: &str) -> Option<String> {
    let [made, wanted] = [made, wanted].map(rows);
    let [our_header, header] = [&made, &wanted]
        .map(|rows| rows.first().into_iter().flatten().map(|name| name.to_lowercase()).collect::<Vec<_>>());
    let width = made.iter().chain(&wanted).map(Vec::len).max().unwrap_or(0);
    let mut columns: Vec<_> =
        header.iter().filter_map(|name| our_header.iter().position(|ours| ours == name)).collect();
    let has_same_header = columns.len() == width && (0..width).all(|column| columns.contains(&column));
    if !has_same_header {
        columns = (0..width).collect();
    }
    let are_labels: Vec<_> = (0..width).map(|column| holds_labels(&wanted, column)).collect();
    let mut cells = (usize::from(has_same_header)..made.len().max(wanted.len()))
        .flat_map(|row| (0..width).map(move |column| (row, column)));
    cells.find_map(|(row, column)| {
        let (ours, theirs) = (
            made.get(row).and_then(|cells| cells.get(columns[column])),
            wanted.get(row).and_then(|cells| cells.get(column)),
        );
        let [a, b] = [ours, theirs].map(|cell| cell.map_or("", String::as_str));
        let is_same = a == b
            || number(a).is_some_and(|a| !are_labels[column] && Some(a) == number(b))
            || date(a).is_some_and(|a| Some(a) == date(b));
        (!is_same).then(|| differs(&format!("Row {}, column {}", row + 1, column + 1), ours, theirs))
    })
}

fn differs(place: &str, made: Option<&String>, wanted: Option<&String>) -> String {
    let [made, wanted] = [made, wanted].map(|text| text.map_or("nothing".into(), |text| format!("{text:?}")));
    format!("{place} differs: it has {made}, and the reference has {wanted}.")
}

fn rows(text: &str) -> Vec<Vec<String>> {
    let tidy = |row: Vec<String>| {
        let mut cells: Vec<String> = row.iter().map(|cell| cell.trim().nfc().collect()).collect();
        cells.truncate(cells.iter().rposition(|cell| !cell.is_empty())? + 1);
        Some(cells)
    };
    let mut rows: Vec<_> = table::rows(text, usize::MAX).into_iter().filter_map(tidy).collect();
    rows.drain(..rows.iter().position(|row| row.len() > 1).unwrap_or(0));
    rows
}

/// Whether a column holds labels that only look like numbers, such as versions, where 1.10 is not 1.1.
fn holds_labels(rows: &[Vec<String>], column: usize) -> bool {
    let mut cells = rows.iter().filter_map(|row| row.get(column));
    let name = rows.first().and_then(|header| header.get(column)).map(|name| name.to_lowercase()).unwrap_or_default();
    let is_named_so = name
        .split(|c: char| !c.is_alphanumeric())
        .next_back()
        .is_some_and(|word| LABEL_WORDS.contains(&word) || LABEL_ENDINGS.iter().any(|ending| word.ends_with(ending)));
    let is_version = |cell: &String| {
        let is_dotted = cell.matches('.').count() > 1 && cell.chars().all(|c| c.is_ascii_digit() || c == '.');
        is_dotted && number(cell).is_none() && date(cell).is_none()
    };
    is_named_so || cells.any(is_version)
}

/// "1,234" is a thousand in one country and about one in another, so it is no number here. Nor is "1E3",
/// which is as likely a code as what a spreadsheet writes as "1E+03".
fn number(cell: &str) -> Option<f64> {
    let plain = match (cell.rfind(','), cell.rfind('.')) {
        (Some(comma), Some(point)) if comma < point => ungrouped(&cell[..point], ',')? + &cell[point..],
        (Some(comma), Some(_)) => ungrouped(&cell[..comma], '.')? + "." + &cell[comma + 1..],
        (Some(_), None) if cell.matches(',').count() > 1 => ungrouped(cell, ',')?,
        (Some(comma), None) if cell.len() - comma != 4 => cell.replace(',', "."),
        _ => cell.to_owned(),
    };
    let is_code = matches!(plain.trim_start_matches(['+', '-']).as_bytes(), [b'0', b'0'..=b'9', ..])
        || plain.bytes().filter(u8::is_ascii_digit).count() > EXACT_DIGITS
        || plain.split_once(['e', 'E']).is_some_and(|(_, power)| !power.starts_with(['+', '-']));
    plain.parse().ok().filter(|value: &f64| value.is_finite() && !is_code)
}

/// Groups have three digits, or two as in India, and the last has three.
fn ungrouped(whole: &str, separator: char) -> Option<String> {
    let groups: Vec<_> = whole.trim_start_matches(['+', '-']).split(separator).map(str::len).collect();
    let is_sound = matches!(&groups[..], [1..=3, middle @ .., 3] if middle.iter().all(|size| (2..=3).contains(size)));
    is_sound.then(|| whole.replace(separator, ""))
}

/// Year, month and day. With slashes and the year last, only where one of the others is over 12.
fn date(cell: &str) -> Option<[u32; 3]> {
    let parts: Vec<u32> = cell.split(['-', '/', '.']).map(|part| part.parse().ok()).collect::<Option<_>>()?;
    match parts[..] {
        [year @ 1000..=9999, month @ 1..=12, day @ 1..=31] => Some([year, month, day]),
        [day @ 1..=31, month @ 1..=12, year @ 1000..=9999] if day > 12 || day == month || cell.contains('.') => {
            Some([year, month, day])
        }
        [month @ 1..=12, day @ 13..=31, year @ 1000..=9999] => Some([year, month, day]),
        _ => None,
    }
}
