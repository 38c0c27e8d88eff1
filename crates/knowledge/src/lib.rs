//! Finding things again, by keyword and by meaning in any script, and noticing what is worth learning. Every call here blocks.

mod fusion;
mod index;
pub mod injection;
mod keywords;
mod local_embedder;
mod passages;
mod shortlist;
pub mod signals;
mod terms;
mod update;
mod vectors;

pub use index::{Hit, Index, Record};
pub use local_embedder::LocalEmbedder;
pub use passages::Section;
pub use shortlist::shortlist;
pub use update::{Document, Update};
pub use vectors::Embedder;

pub type Failure = Box<dyn std::error::Error + Send + Sync>;

/// Follows long work, and can end it. What is done by then is kept.
pub trait Watcher: Sync {
    /// A total of 0 says that it is waiting for another process.
    fn progress(&self, done: u64, total: u64);

    fn is_cancelled(&self) -> bool;
}
