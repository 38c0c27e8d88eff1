//! The always-on room's tables. Whatever must happen once is one commit.

mod jobs;
mod outbox;
mod parcels;
mod sources;
mod triggers;

use majlis_protocol::Problem;

use crate::sql::Row;
pub use jobs::{Conclusion, JobRecord, NewJob, Stopper};
pub use outbox::{NewLetter, Pending};
pub use parcels::{Cargo, Parcel, is_sent_again};
pub use sources::SourceRecord;
pub use triggers::{Intake, NewTrigger, Surroundings};

fn each<T>(rows: Result<Vec<Row>, Problem>, read: impl Fn(&Row) -> Result<T, Problem>) -> Result<Vec<T>, Problem> {
    rows?.iter().map(read).collect()
}
