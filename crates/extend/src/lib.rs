//! What users add to Majlis: agents and skills, as Markdown with YAML front matter, and the packages and markets
//! that they come in. Apart from fetching and installing, every call here blocks.

mod agent_files;
pub mod contract;
mod folders;
mod front_matter;
mod git;
mod launcher;
mod market;
mod packages;
pub mod plans;
mod profile;
mod skills;

pub use agent_files::AgentFiles;
pub use folders::{Files, file_names};
pub use launcher::launcher;
pub use market::Market;
pub use packages::{Offer, Packages};
pub use profile::is_good_name as is_good_agent_name;
pub use skills::{Entry, Opened, SharedSkills, SkillFiles, SkillList, SkillText, Skills};
