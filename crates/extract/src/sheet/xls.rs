//! Excel workbooks of 1995 to 2003.

use std::collections::HashMap;
use std::io::{Cursor, Read};

use encoding_rs::{Encoding, WINDOWS_1252};

use super::biff::{Record, records};
use super::number::NumberStyles;
use super::{Address, Sheet};
use crate::markdown::Output;
use crate::unreadable::damaged;
use crate::{Result, Unreadable};

// The kinds of record, by their names in [MS-XLS].
const FORMULA: u16 = 0x06;
const EOF: u16 = 0x0a;
const NOTE: u16 = 0x1c;
const DATE_1904: u16 = 0x22;
const FILE_PASS: u16 = 0x2f;
const CODE_PAGE: u16 = 0x42;
const OBJ: u16 = 0x5d;
const COL_INFO: u16 = 0x7d;
const BOUND_SHEET: u16 = 0x85;
const MUL_RK: u16 = 0xbd;
const R_STRING: u16 = 0xd6;
const XF: u16 = 0xe0;
const MERGE_CELLS: u16 = 0xe5;
const SST: u16 = 0xfc;
const LABEL_SST: u16 = 0xfd;
const TXO: u16 = 0x1b6;
const NUMBER: u16 = 0x203;
const LABEL: u16 = 0x204;
const BOOL_ERR: u16 = 0x205;
const STRING: u16 = 0x207;
const ROW: u16 = 0x208;
const RK: u16 = 0x27e;
const FORMAT: u16 = 0x41e;
const BOF: u16 = 0x809;

const EXCEL_97: u16 = 0x600;
const WORKSHEET: u8 = 0;

pub fn read(bytes: &[u8], out: &mut Output) -> Result<()> {
    let mut file = cfb::CompoundFile::open(Cursor::new(bytes)).map_err(damaged)?;
    let name = if file.exists("Workbook") { "Workbook" } else { "Book" };
    let mut stream = Vec::new();
    file.open_stream(name).map_err(damaged)?.take(bytes.len() as u64).read_to_end(&mut stream).map_err(damaged)?;
    let (mut book, tabs) = Book::read(&stream)?;
    book.styles.cells = out.cells;
    for (start, mut sheet) in tabs {
        book.fill(&mut sheet, stream.get(start..).ok_or(Unreadable::Damaged)?)?;
        sheet.write(out)?;
    }
    Ok(())
}

#[derive(Default)]
struct Book {
    strings: Vec<String>,
    styles: NumberStyles,
    code_page: Option<&'static Encoding>,
}

/// What a record leaves for a later one to complete.
#[derive(Default)]
struct Pending {
    formula: Option<Address>,
    object: u16,
    object_texts: HashMap<u16, String>,
}

impl Book {
    /// Also gives the sheets, still empty, with where each begins in the stream.
    fn read(stream: &[u8]) -> Result<(Self, Vec<(usize, Sheet)>)> {
        let (mut book, mut tabs) = (Self::default(), Vec::new());
        let (mut format_ids, mut codes, mut from_1904) = (Vec::new(), HashMap::new(), false);
        for mut record in records(stream) {
            match record.kind {
                BOF => book.code_page = (record.u16()? < EXCEL_97).then_some(WINDOWS_1252),
                CODE_PAGE if book.code_page.is_some() => {
                    book.code_page = codepage::to_encoding(record.u16()?).or(book.code_page);
                }
                FILE_PASS => return Err(Unreadable::Password),
                DATE_1904 => from_1904 = record.u16()? == 1,
                XF => format_ids.push(record.u32()? >> 16),
                FORMAT => {
                    let id = record.u16()?;
                    let length = if book.code_page.is_some() { record.u8()?.into() } else { record.u16()? };
                    codes.insert(id.into(), record.text(length.into(), book.code_page)?);
                }
                BOUND_SHEET => {
                    let (start, [visibility, kind, length]) = (record.u32()?, record.array()?);
                    let sheet = Sheet::new(&record.text(length.into(), book.code_page)?, visibility & 3 != 0);
                    tabs.extend((kind == WORKSHEET).then_some((start as usize, sheet)));
                }
                SST => {
                    record.skip(8)?;
                    while record.remaining() > 2 {
                        book.strings.push(book.text(&mut record)?);
                    }
                }
                EOF => {
                    book.styles = NumberStyles::new(format_ids, &codes, from_1904);
                    return Ok((book, tabs));
                }
                _ => {}
            }
        }
        Err(Unreadable::Damaged)
    }

    fn fill(&self, sheet: &mut Sheet, stream: &[u8]) -> Result<()> {
        let (mut pending, mut depth) = (Pending::default(), 0);
        for mut record in records(stream) {
            // A chart lies inside its sheet, with records that look like cells.
            match (record.kind, depth) {
                (BOF, _) => depth += 1,
                (EOF, 1) => return Ok(()),
                (EOF, _) => depth -= 1,
                (FORMULA | MUL_RK | R_STRING | LABEL_SST | NUMBER | LABEL | BOOL_ERR | RK, 1) => {
                    self.cell(sheet, &mut record, &mut pending)?;
                }
                (_, 1) => self.other(sheet, &mut record, &mut pending)?,
                _ => {}
            }
        }
        Err(Unreadable::Damaged)
    }

    fn cell(&self, sheet: &mut Sheet, record: &mut Record, pending: &mut Pending) -> Result<()> {
        let mut address = address(record)?;
        if record.kind == MUL_RK {
            while record.remaining() >= 6 {
                let style = record.u16()?.into();
                sheet.set(address, &self.styles.show(packed_number(record.u32()?), style))?;
                address.column += 1;
            }
            return Ok(());
        }
        let style = record.u16()?.into();
        let text = match record.kind {
            LABEL_SST => self.strings.get(record.u32()? as usize).ok_or(Unreadable::Damaged)?.clone(),
            LABEL | R_STRING => self.text(record)?,
            RK => self.styles.show(packed_number(record.u32()?), style),
            BOOL_ERR => truth_or_error(record.u8()?, record.u8()? == 1).to_owned(),
            _ => match record.array::<8>()? {
                [kind @ (1 | 2), _, value, .., 0xff, 0xff] => truth_or_error(value, kind == 2).to_owned(),
                [.., 0xff, 0xff] => {
                    pending.formula = Some(address);
                    String::new()
                }
                number => self.styles.show(f64::from_le_bytes(number), style),
            },
        };
        sheet.set(address, &text)
    }

    fn other(&self, sheet: &mut Sheet, record: &mut Record, pending: &mut Pending) -> Result<()> {
        match record.kind {
            STRING => pending.formula.take().map_or(Ok(()), |address| sheet.set(address, &self.text(record)?))?,
            ROW => {
                let row = record.u16()?.into();
                if record.array::<11>()?[10] & 0x20 != 0 {
                    sheet.hidden_rows.add(row..=row);
                }
            }
            COL_INFO => {
                let columns = record.u16()?.into()..=record.u16()?.into();
                if record.array::<5>()?[4] & 1 != 0 {
                    sheet.hidden_columns.add(columns);
                }
            }
            MERGE_CELLS => {
                for _ in 0..record.u16()? {
                    let [top, bottom, left, right] =
                        [record.u16()?, record.u16()?, record.u16()?, record.u16()?].map(u32::from);
                    let (first, last) = (Address { row: top, column: left }, Address { row: bottom, column: right });
                    sheet.merged.push(format!("{first}:{last}"));
                }
            }
            OBJ => pending.object = record.skip(6).and_then(|()| record.u16()).unwrap_or(0),
            TXO => pending.object_texts.extend(object_text(record).ok().map(|text| (pending.object, text))),
            NOTE if self.code_page.is_none() => {
                let address = address(record)?;
                if let Some(text) = pending.object_texts.remove(&((record.u32()? >> 16) as u16)) {
                    sheet.comment(address, self.text(record).ok().as_deref(), &text);
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn text(&self, record: &mut Record) -> Result<String> {
        let length = record.u16()?;
        record.text(length.into(), self.code_page)
    }
}

fn address(record: &mut Record) -> Result<Address> {
    Ok(Address { row: record.u16()?.into(), column: record.u16()?.into() })
}

fn object_text(record: &mut Record) -> Result<String> {
    record.skip(10)?;
    let length = record.u16()?;
    record.go_to_continuation()?;
    record.text(length.into(), None)
}

/// An integer or the top of a float, in 30 bits. The other two say which, and whether it counts hundredths.
fn packed_number(bits: u32) -> f64 {
    let number =
        if bits & 2 == 0 { f64::from_bits(u64::from(bits & !3) << 32) } else { (bits.cast_signed() >> 2).into() };
    if bits & 1 == 0 { number } else { number / 100.0 }
}

fn truth_or_error(value: u8, is_error: bool) -> &'static str {
    match (is_error, value) {
        (false, 0) => "FALSE",
        (false, _) => "TRUE",
        (true, 0x00) => "#NULL!",
        (true, 0x07) => "#DIV/0!",
        (true, 0x0f) => "#VALUE!",
        (true, 0x17) => "#REF!",
        (true, 0x1d) => "#NAME?",
        (true, 0x24) => "#NUM!",
        (true, _) => "#N/A",
    }
}
