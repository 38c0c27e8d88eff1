//! A row of either database.

use majlis_protocol::Problem;
use serde::de::DeserializeOwned;
use sqlx::postgres::PgRow;
use sqlx::sqlite::SqliteRow;
use sqlx::{ColumnIndex, Row as _, ValueRef};

pub enum Row {
    Sqlite(SqliteRow),
    Postgres(PgRow),
}

/// A name or a place.
pub trait Column: ColumnIndex<SqliteRow> + ColumnIndex<PgRow> + Copy {}

impl<T: ColumnIndex<SqliteRow> + ColumnIndex<PgRow> + Copy> Column for T {}

pub trait Cell<'r>: Sized {
    fn read(row: &'r Row, column: impl Column) -> sqlx::Result<Self>;
}

pub trait FromRow: Sized {
    fn from_row(row: Row) -> Result<Self, Problem>;
}

impl Row {
    pub fn get<'r, T: Cell<'r>>(&'r self, column: impl Column) -> Result<T, Problem> {
        T::read(self, column).map_err(Problem::storage)
    }

    /// From JSON.
    pub fn decode<T: DeserializeOwned>(&self, column: &str) -> Result<T, Problem> {
        serde_json::from_str(self.get::<Option<&str>>(column)?.unwrap_or("null")).map_err(Problem::storage)
    }
}

macro_rules! cells {
    ($($type:ty),*) => {$(
        impl<'r> Cell<'r> for $type {
            fn read(row: &'r Row, column: impl Column) -> sqlx::Result<Self> {
                match row {
                    Row::Sqlite(row) => row.try_get(column),
                    Row::Postgres(row) => row.try_get(column),
                }
            }
        }
    )*};
}

cells!(String, &'r str, Vec<u8>, f64, bool);

impl Cell<'_> for i64 {
    fn read(row: &Row, column: impl Column) -> sqlx::Result<Self> {
        match row {
            Row::Sqlite(row) => row.try_get(column),
            Row::Postgres(row) => row.try_get(column).or_else(|_| row.try_get::<i32, _>(column).map(i64::from)),
        }
    }
}

impl Cell<'_> for u32 {
    fn read(row: &Row, column: impl Column) -> sqlx::Result<Self> {
        Self::try_from(i64::read(row, column)?).map_err(|cause| sqlx::Error::Decode(cause.into()))
    }
}

impl<'r, T: Cell<'r>> Cell<'r> for Option<T> {
    fn read(row: &'r Row, column: impl Column) -> sqlx::Result<Self> {
        let is_null = match row {
            Row::Sqlite(row) => row.try_get_raw(column)?.is_null(),
            Row::Postgres(row) => row.try_get_raw(column)?.is_null(),
        };
        (!is_null).then(|| T::read(row, column)).transpose()
    }
}

impl FromRow for Row {
    fn from_row(row: Row) -> Result<Self, Problem> {
        Ok(row)
    }
}

macro_rules! singles {
    ($($type:ty),*) => {$(
        impl FromRow for $type {
            fn from_row(row: Row) -> Result<Self, Problem> {
                row.get(0)
            }
        }
    )*};
}

singles!(String, Option<String>, Vec<u8>, i64, u32);

impl<A: for<'r> Cell<'r>, B: for<'r> Cell<'r>> FromRow for (A, B) {
    fn from_row(row: Row) -> Result<Self, Problem> {
        Ok((row.get(0)?, row.get(1)?))
    }
}

impl<A: for<'r> Cell<'r>, B: for<'r> Cell<'r>, C: for<'r> Cell<'r>> FromRow for (A, B, C) {
    fn from_row(row: Row) -> Result<Self, Problem> {
        Ok((row.get(0)?, row.get(1)?, row.get(2)?))
    }
}
