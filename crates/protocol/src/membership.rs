use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Problem;

/// The `base_url` of a model that the team's server answers for.
pub const AT_THE_TEAM: &str = "team";

/// The team that this computer has joined.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Team {
    /// What the team calls this member.
    pub name: String,
    pub address: String,
    /// Why it is not connected. With none, it is.
    pub problem: Option<Problem>,
    /// Absent while it is not connected, or the server has no model.
    pub offer: Option<ManagedOffer>,
    /// Absent while it is not connected.
    pub budget: Option<Budget>,
}

/// The names of the server's models. In a member's settings they are `team-main`, `team-cheap` and `team-picture`, at
/// the `base_url` "team", so that the server can change them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct ManagedOffer {
    pub main: String,
    pub cheap: Option<String>,
    pub picture: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Budget {
    /// By the server's date. It includes what is held for requests that are under way.
    pub tokens_today: u64,
    /// With none, there is no limit.
    pub daily_tokens: Option<u64>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ManagedModelSettings {
    /// For each member who has no budget of their own. With none, there is no limit.
    pub daily_tokens: Option<u64>,
}

impl ManagedModelSettings {
    pub fn is_unset(&self) -> bool {
        *self == Self::default()
    }
}
