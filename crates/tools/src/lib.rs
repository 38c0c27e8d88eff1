//! The tools that a model calls, one a file. A tool's doc comments are what the model reads.

mod always_on;
mod bash;
mod checks;
mod commands;
mod connectors;
mod desk;
mod draw_chart;
mod edit_cells;
mod edit_file;
mod gate;
mod generate_image;
mod give_up;
mod grep_files;
mod guest;
mod knowledge;
mod machines;
mod office;
mod paging;
mod read_file;
mod recall;
mod remember;
mod search_files;
mod search_library;
mod search_memory;
mod skills;
mod stat_file;
mod stop_job;
mod typed;
mod web_fetch;
mod web_search;
mod write_document;
mod write_file;

use std::sync::Arc;

use majlis_engine::Tool;

pub use always_on::{JobTools, Post, draft_tools, router_tools, watchdog_tools};
pub use checks::Checks;
pub use connectors::ConnectorTools;
pub use desk::Desk;
pub use gate::Gate;
pub use guest::Guest;
pub use knowledge::{Knowledge, Library, Memory};
pub use machines::{Machines, Permits, Reply, ToolErrand, perform, with_machines};
pub use office::{Office, Search, blank};
pub use skills::{Skillset, Tries};
use typed::{Entry, entry};

const TOOLS: [Entry; 23] = [
    entry::<read_file::ReadFile>(),
    entry::<write_file::WriteFile>(),
    entry::<edit_file::EditFile>(),
    entry::<write_document::WriteDocument>(),
    entry::<edit_cells::EditCells>(),
    entry::<draw_chart::DrawChart>(),
    entry::<stat_file::StatFile>(),
    entry::<search_files::SearchFiles>(),
    entry::<grep_files::GrepFiles>(),
    entry::<bash::Bash>(),
    entry::<stop_job::StopJob>(),
    entry::<recall::Recall>(),
    entry::<give_up::GiveUp>(),
    entry::<skills::UseSkill>(),
    entry::<skills::RunSkill>(),
    entry::<skills::SearchSkills>(),
    entry::<skills::SaveSkill>(),
    entry::<search_library::SearchLibrary>(),
    entry::<remember::Remember>(),
    entry::<search_memory::SearchMemory>(),
    entry::<generate_image::GenerateImage>(),
    entry::<web_fetch::WebFetch>(),
    entry::<web_search::WebSearch>(),
];

/// These touch nothing but the member's own work, so every member has them.
pub const BASIC_TOOLS: [&str; 3] = ["stop_job", "recall", "give_up"];

/// A member has these by its skills, not by its list of tools.
const SKILL_TOOLS: [&str; 4] = ["use_skill", "run_skill", "search_skills", "save_skill"];

/// The tools that an agent may be given or denied.
pub fn optional_tools() -> impl Iterator<Item = &'static str> {
    TOOLS.into_iter().map(|(name, _)| name).filter(|name| is_optional(name))
}

fn is_optional(tool: &str) -> bool {
    !BASIC_TOOLS.contains(&tool) && !SKILL_TOOLS.contains(&tool)
}

/// The tools that can be used at this desk and that `is_granted`, always in the same order.
pub fn toolbox(desk: &Arc<Desk>, is_granted: impl Fn(&str) -> bool) -> Vec<Arc<dyn Tool>> {
    let is_usable = |name| match name {
        "generate_image" => desk.painter.is_some(),
        "search_library" => desk.knowledge.library.is_some(),
        "remember" | "search_memory" => desk.knowledge.memory.is_some(),
        "web_fetch" => desk.web_allowed,
        "web_search" => desk.web_allowed && desk.search.is_some(),
        "stop_job" => is_granted("bash") || is_granted("run_worker"),
        "run_skill" if !is_granted("bash") => false,
        _ => !SKILL_TOOLS.contains(&name) || desk.skills.offers(name),
    };
    let tools = TOOLS.iter().filter(|(name, _)| is_usable(name) && (!is_optional(name) || is_granted(name)));
    tools.map(|(_, offer)| offer(desk)).collect()
}
