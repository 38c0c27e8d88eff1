use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{FormField, Member, RoomId, Values};

/// An effect that needs the user's consent, whichever tool would cause it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Category {
    /// A command would use the network, and so could send data out.
    Network,
    /// A command could destroy what undo cannot bring back. `paths` names files of which there is no copy.
    Delete,
    /// A command would run as another user, such as root.
    Privilege,
    /// A command names a place where keys or passwords are kept, given in `paths`.
    Sensitive,
    /// A command would run outside the sandbox, at the agent's request or because there is none.
    Outside,
    /// A web address that came from neither the user nor a page. Allowing it allows its host for the run.
    MadeUpAddress,
    /// An address on this computer or a private network. Allowing it allows its host for the run.
    PrivateAddress,
    /// A step changed `paths`, which git would later run outside the sandbox. They have been put
    /// back, and allowing it applies the change again.
    RunsLater,
    /// A call to the connector in `party`. The subject is the tool, and the content its arguments.
    Connectors,
    /// The connector in `party` asks the user something, in the subject: to fill in `fields`, or else to open the
    /// address in `content`, if there is one.
    Input,
    /// A guest asks to do what the subject says. The content is the step's input.
    GuestStep,
    /// The commander offers to keep a skill, named in the subject. `paths` are its files, and the content their text.
    SaveSkill,
    /// A worker would open the pull request in the subject. `paths` are its files, and the content its text and theirs.
    PullRequest,
    /// The watchdog would change the rules of the source in the subject, or with none the policy. The content is a diff,
    /// each of whose lines begins with +, - or a space.
    Policy,
}

impl Category {
    /// Another device can allow nothing that could read a secret, install or change a rule.
    pub(crate) const ALLOWED_AFAR: &[Self] = &[
        Self::Network,
        Self::Delete,
        Self::MadeUpAddress,
        Self::PrivateAddress,
        Self::Connectors,
        Self::Input,
        Self::PullRequest,
    ];

    /// In English, to follow "consent to".
    pub fn in_words(self) -> &'static str {
        match self {
            Self::Network => "use the network",
            Self::Delete => "risk what undo cannot bring back",
            Self::Privilege => "run as another user",
            Self::Sensitive => "touch keys or passwords",
            Self::Outside => "run outside the sandbox",
            Self::MadeUpAddress => "open an address that neither the user nor a page gave",
            Self::PrivateAddress => "open an address on this computer or a private network",
            Self::RunsLater => "change what git will run outside the sandbox",
            Self::Connectors => "use a connector",
            Self::Input => "pass on a connector's question",
            Self::GuestStep => "take a step outside the sandbox",
            Self::SaveSkill => "save a skill",
            Self::PullRequest => "open a pull request",
            Self::Policy => "change how triggers are handled",
        }
    }

    /// Allowing an address allows its host for the run, so there is no "once".
    pub fn is_address(self) -> bool {
        matches!(self, Self::MadeUpAddress | Self::PrivateAddress)
    }

    /// An answer for the run holds only for one host, or one pair of agent and connector.
    pub fn is_scoped(self) -> bool {
        self.is_address() || self == Self::Connectors
    }

    /// Its name for `--allow`, if it can be granted beforehand.
    pub fn grant_name(self) -> Option<&'static str> {
        match self {
            Self::Network | Self::MadeUpAddress => Some("network"),
            Self::Delete => Some("delete"),
            Self::Connectors => Some("connectors"),
            Self::PullRequest => Some("pull-requests"),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct ConsentRequest {
    pub id: String,
    pub category: Category,
    /// The exact command or address.
    pub subject: String,
    pub paths: Vec<String>,
    /// For `runs_later`, the start of what each file would hold. Otherwise as the category says, or empty.
    pub content: String,
    /// Nothing would confine the command, and undo covers only the room's folders.
    pub leaves_sandbox: bool,
    /// Whether `this_run` is on offer. What leaves the sandbox asks every time.
    pub can_last: bool,
    /// The connector's name, or for a command the machine's.
    #[ts(optional)]
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub party: Option<String>,
    #[ts(as = "Option<Vec<FormField>>", optional)]
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub fields: Vec<FormField>,
}

impl ConsentRequest {
    pub fn can_be_allowed_afar(&self) -> bool {
        !self.leaves_sandbox && Category::ALLOWED_AFAR.contains(&self.category)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Decision {
    Once,
    ThisRun,
    /// For this agent and connector, from now on. It is on offer only for `connectors`.
    Always,
    Deny,
    /// It expired, or the run ended first. This is no denial.
    Unanswered,
}

/// The values are what the user filled in. They go to whoever asked, and are not stored.
#[derive(Clone, Debug, PartialEq)]
pub struct Response {
    pub decision: Decision,
    pub values: Values,
}

impl From<Decision> for Response {
    fn from(decision: Decision) -> Self {
        Self { decision, values: Values::default() }
    }
}

/// A request that is waiting for the user.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Question {
    pub room: RoomId,
    pub asker: Member,
    pub request: ConsentRequest,
}

/// A folder beside the workspace that agents may use.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Grant {
    pub path: String,
    #[serde(default)]
    pub writable: bool,
}

/// How well this system can confine commands.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Confinement {
    Full,
    /// Contents are safe, but a command could change the permissions or dates of a file outside.
    Partial {
        detail: String,
    },
    /// Every command asks first.
    None {
        detail: String,
    },
}

/// Why a folder can be neither a workspace nor granted: it is, holds or lies in this kind of place.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS, thiserror::Error)]
#[serde(rename_all = "snake_case")]
pub enum Forbidden {
    #[error("Majlis's own data")]
    OwnData,
    #[error("a folder of keys or passwords")]
    Credentials,
    #[error("a system folder")]
    System,
}
