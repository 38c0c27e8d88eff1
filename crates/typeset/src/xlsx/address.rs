use std::fmt;

pub const ROWS: u32 = 1_048_576;
pub const COLUMNS: u32 = 16_384;

/// A cell's place, counted from 1, in the order in which a sheet stores cells.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Address {
    pub row: u32,
    pub column: u32,
}

impl Address {
    pub fn parse(text: &str) -> Option<Address> {
        let text = text.replace('$', "");
        let (letters, digits) = text.split_at(text.find(|character: char| character.is_ascii_digit())?);
        Some(Address { row: row_number(digits)?, column: column_number(letters)? })
    }
}

impl fmt::Display for Address {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}{}", column_letters(self.column), self.row)
    }
}

/// A rectangle of cells.
#[derive(Clone, Copy)]
pub struct Region {
    pub first: Address,
    pub last: Address,
}

impl Region {
    pub fn parse(text: &str) -> Option<Region> {
        let (first, last) = text.split_once(':').unwrap_or((text, text));
        Some(Region::of(Address::parse(first)?).including(Address::parse(last)?))
    }

    pub fn of(cell: Address) -> Region {
        Region { first: cell, last: cell }
    }

    pub fn including(self, cell: Address) -> Region {
        Region {
            first: Address { row: self.first.row.min(cell.row), column: self.first.column.min(cell.column) },
            last: Address { row: self.last.row.max(cell.row), column: self.last.column.max(cell.column) },
        }
    }

    pub fn overlaps(self, other: Region) -> bool {
        self.first.row <= other.last.row
            && other.first.row <= self.last.row
            && self.first.column <= other.last.column
            && other.first.column <= self.last.column
    }

    pub fn contains(self, cell: Address) -> bool {
        self.overlaps(Region::of(cell))
    }
}

impl fmt::Display for Region {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}:{}", self.first, self.last)
    }
}

pub fn row_number(digits: &str) -> Option<u32> {
    digits.parse().ok().filter(|row| (1..=ROWS).contains(row))
}

pub fn column_number(letters: &str) -> Option<u32> {
    if letters.len() > 3 || !letters.bytes().all(|letter| letter.is_ascii_alphabetic()) {
        return None;
    }
    let number = letters.bytes().fold(0, |number, letter| number * 26 + u32::from(letter.to_ascii_uppercase() - b'@'));
    (1..=COLUMNS).contains(&number).then_some(number)
}

pub fn column_letters(column: u32) -> String {
    match column.checked_sub(1) {
        Some(index) => format!("{}{}", column_letters(index / 26), char::from(b'A' + (index % 26) as u8)),
        None => String::new(),
    }
}
