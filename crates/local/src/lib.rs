//! A model on this computer: which one fits, its download, and the `llama-server` that runs it.

mod download;
mod embedding;
mod server;
mod shelf;

pub use embedding::{EMBEDDING_MODEL, download_embedder, embedding_files};
pub use server::{Lease, Servers, WINDOW};
pub use shelf::Shelf;

const PROGRAM: &str = "llama-server";

const INSTALL_COMMAND: &str = if cfg!(windows) {
    "winget install llama.cpp"
} else if cfg!(target_os = "macos") {
    "brew install llama.cpp"
} else {
    "conda install -c conda-forge llama.cpp"
};
