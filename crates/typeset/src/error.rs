use crate::{DEEPEST_NESTING, LARGEST_UNPACKED};

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error("there is nothing to write; give the document's content as Markdown")]
    NothingToWrite,
    #[error("lists, quotes or emphases are nested more than {DEEPEST_NESTING} deep; flatten them")]
    TooDeep,
    #[error("the picture {path:?} cannot be used: {cause}; correct its path or leave it out")]
    Picture { path: String, cause: String },
    #[error("the table row {0:?} has more cells than its header; add a heading, or write a | inside a cell as \\|")]
    LongRow(String),
    #[error("there are {found} {what}, and at most {most} fit; {advice}")]
    TooMany { what: &'static str, found: usize, most: usize, advice: &'static str },
    #[error("the file could not be put together ({0}); try another format")]
    Encoding(String),

    #[error("a chart needs a table with a header row, labels in its first column and numbers in the others")]
    NoChartData,
    #[error("{cell:?} in row {row:?}, column {column:?} is not a number; write it like 1234.5, or leave it empty")]
    NotANumber { cell: String, row: String, column: String },
    #[error("a pie cannot show {0}; use a bar chart")]
    NotForPie(&'static str),

    #[error("the file is not a readable {kind} ({cause}); check that it is whole and has the right ending")]
    Damaged { kind: &'static str, cause: String },
    #[error("the file has a password or is in an old Office format; ask for a copy saved as {0} without a password")]
    Locked(&'static str),
    #[error("the file unpacks to more than {} MB, which is too much to edit; work on a smaller one", LARGEST_UNPACKED >> 20)]
    TooLarge,
    #[error("there is no sheet {name:?}; use one of {sheets:?}")]
    NoSuchSheet { name: String, sheets: Vec<String> },
    #[error("{0:?} is not the address of a cell; give one like B7, from A1 to XFD1048576")]
    BadAddress(String),
    #[error("{cell} cannot be set: {cause}")]
    BadCell { cell: String, cause: String },
    #[error("the text to replace is empty; give words that are in the document")]
    NothingToFind,
    #[error("{0:?} is not in the document; copy the words exactly, from one paragraph and without Markdown marks")]
    TextNotFound(String),
    #[error("the text occurs {0} times; include more of the words around it, or ask to replace all")]
    SeveralMatches(usize),
}

impl Error {
    pub(crate) fn encoding(cause: impl ToString) -> Error {
        Error::Encoding(cause.to_string())
    }

    pub(crate) fn at_most(most: usize, found: usize, what: &'static str, advice: &'static str) -> Result<(), Error> {
        if found > most { Err(Error::TooMany { what, found, most, advice }) } else { Ok(()) }
    }
}
