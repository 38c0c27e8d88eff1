use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Grant, Presence, Problem, Timestamp};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct LinkSettings {
    /// Whether paired devices can connect. Pairing one turns it on. A team's servers always let them.
    pub on: bool,
    /// A `majlis relay`, such as `wss://relay.example.org`. With none, devices connect directly.
    pub relay: Option<String>,
    /// Where the window takes direct links. With no relay, it is `0.0.0.0:8788` unless set.
    pub listen: Option<String>,
    /// What direct devices dial, if a proxy stands before that, such as `wss://majlis.example.org`.
    pub address: Option<String>,
    /// Where the phone's page is hosted, such as `https://me.example.org/majlis/`.
    pub page: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct LinkStatus {
    pub presence: Presence,
    /// Why it cannot listen, or is not at the relay.
    pub problem: Option<Problem>,
    pub devices: Vec<Device>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum DeviceKind {
    Phone,
    /// A `majlis daemon`.
    Machine,
    /// A person's window or command line.
    Member,
    /// A computer that is given the key to sync with, and is then forgotten.
    Computer,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Device {
    /// Its public key.
    pub id: String,
    pub name: String,
    pub kind: DeviceKind,
    pub paired: Timestamp,
    /// When it last came or went.
    pub seen: Option<Timestamp>,
    pub is_online: bool,
    /// What a machine offers. Relative paths and commands start in the first.
    pub folders: Vec<Grant>,
    /// A member's budget on the managed model. When absent, the usual one.
    pub daily_tokens: Option<u64>,
    pub tokens_today: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Invitation {
    /// It pairs one device, once.
    pub code: String,
    /// What to show as a QR code: for a phone its page with the code, if there is a page, and otherwise the code.
    pub link: String,
    /// That QR code's rows, with `#` for a dark square and a space for a light one, and no margin.
    pub squares: Vec<String>,
    pub expires: Timestamp,
}

/// What a host tells a device that it has let in.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Welcome {
    pub name: String,
    /// With none, it is another process of the host's own.
    pub kind: Option<DeviceKind>,
}

/// A file on a machine is shown as `MACHINE:PATH`.
pub fn on_machine(machine: &str, path: &str) -> String {
    format!("{machine}:{path}")
}
