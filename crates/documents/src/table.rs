use std::collections::HashMap;

/// A later one wins a tie, since commas also occur in prose and in numbers.
const SEPARATORS: [u8; 4] = *b",|;\t";
const ROWS_TO_JUDGE_BY: usize = 50;

/// The first rows of delimited text, split by the separator that makes the most rows equally wide.
pub fn rows(text: &str, limit: usize) -> Vec<Vec<String>> {
    let regularity = |separator: &u8| {
        let mut rows_by_width = HashMap::<usize, usize>::new();
        for row in parse(text, *separator).take(ROWS_TO_JUDGE_BY).filter(|row| row.len() > 1) {
            *rows_by_width.entry(row.len()).or_default() += 1;
        }
        rows_by_width.into_iter().map(|(width, rows)| (rows, width)).max()
    };
    let separator = SEPARATORS.into_iter().max_by_key(regularity).unwrap_or(b',');
    split(text, separator, limit)
}

/// The first rows of a text whose separator is known.
pub fn split(text: &str, separator: u8, limit: usize) -> Vec<Vec<String>> {
    parse(text, separator).take(limit).map(|row| row.iter().map(str::to_owned).collect()).collect()
}

fn parse(text: &str, separator: u8) -> impl Iterator<Item = csv::StringRecord> {
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(separator).has_headers(false).flexible(true).from_reader(text.as_bytes()).into_records().flatten()
}

pub fn to_csv(rows: &[Vec<String>]) -> Vec<u8> {
    let mut writer = csv::WriterBuilder::new().flexible(true).from_writer(Vec::new());
    // Memory takes every write.
    rows.iter().for_each(|row| drop(writer.write_record(row)));
    writer.into_inner().unwrap_or_default()
}
