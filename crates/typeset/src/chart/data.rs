//! The numbers behind a chart.

use crate::{
    Error,
    markdown::{self, printable},
    model::Text,
    value::{self, Kind},
};

const MOST_ROWS: usize = 10_000;

pub struct Data {
    /// The header of the first column.
    pub subject: String,
    pub labels: Vec<String>,
    pub series: Vec<Series>,
    /// What all the values are, or plain if they differ.
    pub unit: Kind,
}

pub struct Series {
    pub name: String,
    /// None for an empty cell.
    pub values: Vec<Option<f64>>,
}

pub fn read(table: &str) -> Result<Data, Error> {
    let rows = rows(table)?;
    let Some((header, rows)) = rows.split_first().filter(|(header, _)| header.len() > 1) else {
        return Err(Error::NoChartData);
    };
    Error::at_most(MOST_ROWS, rows.len(), "rows", "sum them up by group or period first")?;
    if let Some(row) = rows.iter().find(|row| row.iter().skip(header.len()).any(|cell| !cell.is_empty())) {
        return Err(Error::LongRow(row.join(",")));
    }
    let mut unit = None;
    let mut series = Vec::new();
    for (column, name) in header.iter().enumerate().skip(1) {
        let mut values = Vec::new();
        for row in rows {
            let cell = row.get(column).filter(|cell| !matches!(cell.as_str(), "" | "-" | "–" | "—"));
            let value = cell.map(|cell| number(cell, &row[0], name)).transpose()?;
            if let Some((_, kind)) = &value {
                unit = Some(if unit.is_none_or(|unit| unit == *kind) { kind.clone() } else { Kind::Plain });
            }
            values.push(value.map(|(number, _)| number));
        }
        series.push(Series { name: name.clone(), values });
    }
    let labels = rows.iter().map(|row| row[0].clone()).collect();
    Ok(Data { subject: header[0].clone(), labels, series, unit: unit.ok_or(Error::NoChartData)? })
}

/// A percentage counts in hundredths, as it is written.
pub fn number(cell: &str, row: &str, column: &str) -> Result<(f64, Kind), Error> {
    let written = value::parse(cell).filter(|value| value.kind != Kind::Date);
    let written = written.map(|it| (it.number * if it.kind == Kind::Percentage { 100.0 } else { 1.0 }, it.kind));
    // A chart needs no exact digits, so it also takes +5, 1e6 and the long fractions that programs print.
    let computed = || Some((cell.parse().ok().filter(|number: &f64| number.abs() < 1e100)?, Kind::Plain));
    let error = || Error::NotANumber { cell: cell.to_owned(), row: row.to_owned(), column: column.to_owned() };
    written.or_else(computed).ok_or_else(error)
}

fn rows(table: &str) -> Result<Vec<Vec<String>>, Error> {
    let lines: Vec<&str> = table.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
    if table.contains('|') {
        let (document, _) = markdown::parse(&lines.join("\n"), &|_| Err("a chart holds no pictures".to_owned()))?;
        if let Some(table) = document.tables().first() {
            return Ok(table.rows.iter().map(|row| row.iter().map(Text::words).collect()).collect());
        }
    }
    // A Markdown table that lacks its line of dashes is delimited text, once its outer bars are gone.
    let unbarred: Vec<&str> = lines.iter().filter_map(|line| line.strip_prefix('|')?.strip_suffix('|')).collect();
    let text = if unbarred.len() == lines.len() { &unbarred.join("\n") } else { table };
    let rows = majlis_documents::table::rows(text, usize::MAX).into_iter();
    let tidy = |cell: &String| printable(cell).trim().replace('\n', " ");
    let rows = rows.map(|row| row.iter().map(tidy).collect::<Vec<_>>());
    Ok(rows.filter(|row| row.iter().any(|cell| !cell.is_empty())).collect())
}
