//! What every kind of source has in common.

use std::path::Path;
use std::time::Duration;

use async_trait::async_trait;
use majlis_protocol::Timestamp;

/// Why something failed, in English, with no secret in it. It names the cause and the cure.
pub type Failure = String;

#[async_trait]
pub trait Channel: Send + Sync {
    /// Passes on events until the connection fails. It is then called again, with growing waits.
    async fn listen(&self, inlet: &dyn Inlet) -> Result<(), Failure>;

    /// Tries its settings without taking or sending any message, and says in a sentence what it found.
    async fn test(&self) -> Result<String, Failure>;

    /// Returns the ids under which the reply could come back as an event. It may be called again for the same reply.
    async fn send(&self, _: &Outgoing) -> Result<Vec<String>, Unsent> {
        Err(Unsent::Refused("this source takes no replies".into()))
    }

    /// Reads a request to `/hooks/NAME`.
    async fn hook(&self, _: &HookRequest<'_>) -> Result<Vec<Incoming>, HookRefusal> {
        Err(HookRefusal::NotAHook)
    }

    /// Returns the new thread, as in `Incoming`, with its `reply_to`, and the address of its page.
    async fn open_pull_request(&self, _: &PullRequest) -> Result<(String, String, String), Failure> {
        Err("this source is not GitHub".into())
    }
}

#[async_trait]
pub trait Inlet: Send + Sync {
    /// What was last given to `take`.
    async fn cursor(&self) -> Result<Option<String>, Failure>;

    /// Returns once the events and the cursor are on disk, together. Only then may they be acknowledged. It also says that
    /// the source is connected, so call it after each exchange that succeeds, even with nothing.
    async fn take(&self, events: Vec<Incoming>, cursor: Option<String>) -> Result<(), Failure>;

    /// Whether a worker that may write in the folder has been running at any time from `since` on.
    async fn has_worked_in(&self, folder: &Path, since: Timestamp) -> Result<bool, Failure>;
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Incoming {
    /// Unique in its source, and the same each time that it is delivered.
    pub id: String,
    /// Short, since the model reads and writes it.
    pub thread: String,
    /// What the allow list is compared with, so nobody must be able to choose it freely.
    pub sender: String,
    /// Another such name for the sender, as a number beside a user name.
    pub alias: Option<String>,
    pub text: String,
    pub is_addressed: bool,
    /// The `id` of the event, or of the sent reply, that it answers.
    pub answers: Option<String>,
    /// Whatever `send` needs in order to answer it.
    pub reply_to: String,
    /// It is logged and goes no further.
    pub flaw: Option<Flaw>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flaw {
    /// Nothing proves who sent it.
    Unauthenticated,
    /// A bounce, an automatic reply or list mail.
    Automatic,
    /// Majlis itself caused it.
    Echo,
    /// A scheduled run that is past its lateness limit, or that a later one stands in for.
    Missed,
}

pub struct Outgoing {
    /// The same on every try.
    pub id: String,
    /// As in `Incoming`.
    pub thread: String,
    /// That of the thread's latest event that counted.
    pub reply_to: String,
    /// Markdown.
    pub text: String,
    pub written: Timestamp,
    /// An earlier try may have arrived.
    pub is_retry: bool,
}

#[derive(Debug)]
pub enum Unsent {
    /// With how long the service asked to be left alone.
    Later(Failure, Option<Duration>),
    /// The service would say the same again until something is changed.
    Refused(Failure),
}

pub struct HookRequest<'a> {
    /// With their names in lower case.
    pub headers: &'a [(String, String)],
    pub body: &'a [u8],
    /// It carries the server's bearer token.
    pub has_token: bool,
}

pub enum HookRefusal {
    NotAHook,
    Unauthorized,
    Malformed(Failure),
    /// It cannot be judged now, and should be sent again.
    Later(Failure),
}

pub struct PullRequest {
    /// One of the source's own.
    pub repository: String,
    pub title: String,
    pub body: String,
    /// Each path in the repository with its new content, or nothing to delete it. They become one commit on a new branch.
    pub files: Vec<(String, Option<Vec<u8>>)>,
}
