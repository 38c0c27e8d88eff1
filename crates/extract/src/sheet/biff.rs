//! The records that an .xls workbook is made of, as [MS-XLS] describes them.

use std::collections::VecDeque;

use encoding_rs::Encoding;

use crate::{Result, Unreadable};

const CONTINUE: u16 = 0x3c;

/// One record, with those that continue it. Reading past its end means that the file is damaged.
pub struct Record<'a> {
    pub kind: u16,
    data: &'a [u8],
    continued: VecDeque<&'a [u8]>,
}

pub fn records(mut stream: &[u8]) -> impl Iterator<Item = Record<'_>> {
    std::iter::from_fn(move || {
        let (kind, data, rest) = split(stream)?;
        let mut record = Record { kind, data, continued: VecDeque::new() };
        stream = rest;
        while let Some((CONTINUE, data, rest)) = split(stream) {
            record.continued.push_back(data);
            stream = rest;
        }
        Some(record)
    })
}

fn split(stream: &[u8]) -> Option<(u16, &[u8], &[u8])> {
    let (&[kind_low, kind_high, size_low, size_high], rest) = stream.split_first_chunk()?;
    let (data, rest) = rest.split_at_checked(u16::from_le_bytes([size_low, size_high]).into())?;
    Some((u16::from_le_bytes([kind_low, kind_high]), data, rest))
}

impl Record<'_> {
    pub fn remaining(&self) -> usize {
        self.data.len() + self.continued.front().map_or(0, |next| next.len())
    }

    pub fn array<const N: usize>(&mut self) -> Result<[u8; N]> {
        let mut bytes = [0; N];
        for byte in &mut bytes {
            *byte = self.u8()?;
        }
        Ok(bytes)
    }

    pub fn u8(&mut self) -> Result<u8> {
        while self.data.is_empty() {
            self.go_to_continuation()?;
        }
        self.data.split_off_first().copied().ok_or(Unreadable::Damaged)
    }

    pub fn u16(&mut self) -> Result<u16> {
        self.array().map(u16::from_le_bytes)
    }

    pub fn u32(&mut self) -> Result<u32> {
        self.array().map(u32::from_le_bytes)
    }

    pub fn skip(&mut self, count: usize) -> Result<()> {
        (0..count).try_for_each(|_| self.u8().map(drop))
    }

    pub fn go_to_continuation(&mut self) -> Result<()> {
        self.data = self.continued.pop_front().ok_or(Unreadable::Damaged)?;
        Ok(())
    }

    /// Workbooks from before Excel 97 hold their text in a `code_page`, and later ones in Unicode.
    pub fn text(&mut self, length: usize, code_page: Option<&'static Encoding>) -> Result<String> {
        if let Some(encoding) = code_page {
            let bytes = (0..length).map(|_| self.u8()).collect::<Result<Vec<_>>>()?;
            return Ok(encoding.decode_without_bom_handling(&bytes).0.into_owned());
        }
        if length == 0 && self.remaining() == 0 {
            return Ok(String::new());
        }
        let flags = self.u8()?;
        let formatting_runs = if flags & 8 == 0 { 0 } else { usize::from(self.u16()?) };
        let phonetic_bytes = if flags & 4 == 0 { 0 } else { self.u32()? as usize };
        let (mut units, mut is_wide) = (Vec::with_capacity(length), flags & 1 == 1);
        while units.len() < length {
            // Where a string goes on in another record, it says again how wide its characters are.
            if self.data.is_empty() {
                is_wide = self.u8()? & 1 == 1;
            }
            units.push(if is_wide { self.u16()? } else { self.u8()?.into() });
        }
        self.skip(formatting_runs * 4)?;
        self.skip(phonetic_bytes)?;
        Ok(String::from_utf16_lossy(&units))
    }
}
