mod desk;
mod devices;
mod formats;
mod http;
mod knowledge;
mod model;
mod postgres;
mod serving;
mod skills;
mod team;
mod waiting;

pub use desk::*;
pub use devices::*;
pub use formats::*;
pub use http::*;
pub use knowledge::*;
pub use model::*;
pub use postgres::*;
pub use serde_json::{Value, json};
pub use serving::*;
pub use skills::*;
pub use team::*;
pub use waiting::*;

/// The states of a report's operations, in order.
pub fn states(report: &Value) -> String {
    report["operations"]
        .as_array()
        .unwrap()
        .iter()
        .map(|operation| operation["state"].as_str().unwrap())
        .collect::<Vec<_>>()
        .join(" ")
}
