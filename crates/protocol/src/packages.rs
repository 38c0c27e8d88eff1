use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// A git repository whose skills and programs agents can use.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Package {
    pub name: String,
    /// Without any password.
    pub address: String,
    pub commit: String,
    pub is_on: bool,
    pub skills: Vec<String>,
    /// The commands that it puts on the sandbox's PATH.
    pub programs: Vec<String>,
    pub dependencies: Option<Dependencies>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Dependencies {
    /// Exactly what is run to install them: in the sandbox, with the network, in a copy of the package.
    pub command: String,
    /// The user has agreed to this command for this package, so an update runs it without asking.
    pub is_approved: bool,
}

/// A package that has been fetched and looked at. Nothing of it is installed or has run.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct PackageOffer {
    pub id: String,
    pub package: Package,
    /// Against the one that is installed, if this is an update.
    pub changes: Option<PackageChanges>,
}

/// With no `files`, it is up to date.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct PackageChanges {
    /// As it is installed.
    pub before: Package,
    /// The subjects of up to 50 new commits, latest first.
    pub commits: Vec<String>,
    /// The first 200 of `count`.
    pub files: Vec<(String, PathChange)>,
    pub count: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum PathChange {
    Added,
    Changed,
    Removed,
}
