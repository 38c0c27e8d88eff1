//! What users add to Majlis, as Markdown files with YAML front matter.

mod agent_files;
mod front_matter;
mod profile;

pub use agent_files::AgentFiles;
