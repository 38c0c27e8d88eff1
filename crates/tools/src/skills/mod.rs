//! A member's skills, and the tools over them.

mod list_skills;
mod run_skill;
mod save_skill;
mod search_skills;
mod tries;
mod use_skill;

use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use majlis_extend::{Entry, Opened, SkillFiles, SkillList, SkillText};
use majlis_protocol::{Body, Detail, Message, Problem, ToolResult};
use majlis_workspace::{Loan, Workspace};

use crate::Desk;
use crate::typed::ToolError;
pub(crate) use list_skills::ListSkills;
pub(crate) use run_skill::RunSkill;
pub(crate) use save_skill::SaveSkill;
pub(crate) use search_skills::SearchSkills;
pub use tries::Tries;
pub(crate) use use_skill::UseSkill;

/// The most of a prompt that the list of skills takes.
const LIST_BYTES: usize = 5000;
const SHORTEST_DESCRIPTION: usize = 160;
const MOST_LISTED: usize = 60;

#[derive(Default)]
pub struct Skillset {
    list: SkillList,
    /// What the prompt says of them.
    listing: String,
    has_unlisted: bool,
    /// For one who may offer to save a skill.
    files: Option<SkillFiles>,
    /// In a data run.
    tries: Option<Arc<Tries>>,
    /// Whose loading of a skill is counted.
    member: String,
    /// Their folders are lent to this member's tools and commands, and to no other's.
    opened: Mutex<Vec<Opened>>,
    /// The files that its scripts have made, which may be made again.
    made: Mutex<Vec<PathBuf>>,
    /// It plays a plan, whose outputs the user has agreed to.
    replaces_outputs: bool,
}

impl Skillset {
    /// It reads only as many as the prompt has room for.
    pub fn new(list: SkillList, files: Option<SkillFiles>, tries: Option<Arc<Tries>>, member: String) -> Self {
        let room_for_each = (LIST_BYTES / list.entries().len().max(1)).max(SHORTEST_DESCRIPTION);
        let (mut listing, mut entries) = (String::new(), list.entries().iter());
        for entry in entries.by_ref().take(MOST_LISTED) {
            listing.extend(line(entry, room_for_each));
            if listing.len() >= LIST_BYTES {
                break;
            }
        }
        let unlisted = entries.len();
        if unlisted > 0 {
            listing += &format!("There are {unlisted} more. Find them with search_skills.\n");
        }
        if !listing.is_empty() {
            listing.insert_str(0, "\nSkills. If one fits, first load it with use_skill:\n");
        }
        if let Some(tries) = &tries {
            listing += &format!(
                "This is a data run. Loading or running a skill more than {} time(s) with the same arguments ends it.\n",
                tries.allowed
            );
        }
        Self { list, listing, has_unlisted: unlisted > 0, files, tries, member, ..Self::default() }
    }

    pub fn for_plan(mut self) -> Self {
        self.replaces_outputs = true;
        self
    }

    pub fn listing(&self) -> &str {
        &self.listing
    }

    pub(crate) fn offers(&self, tool: &str) -> bool {
        match tool {
            "search_skills" => self.has_unlisted,
            "save_skill" => self.files.is_some(),
            _ => !self.list.entries().is_empty(),
        }
    }

    /// What the member loaded earlier is still in its context, with the folder's path.
    pub(crate) fn reopen(&self, slice: &[Message], workspace: &Workspace) {
        for message in slice {
            if let Body::Result(ToolResult { detail: Some(Detail::Skill { name }), .. }) = &message.body
                && self.opened().iter().all(|opened| opened.name != *name)
            {
                let _ = self.list.find(name).and_then(|entry| self.open(entry, workspace));
            }
        }
    }

    /// A command that names a skill's folder gets that skill's programs first.
    pub(crate) fn loan(&self, script: &str) -> Loan {
        let folders = self.opened().iter().map(|opened| opened.folder.clone()).collect();
        Loan { folders, programs: self.named_in(script).map(|opened| opened.programs).unwrap_or_default() }
    }

    /// A skill's scripts may need the keys that it keeps, and the model does not.
    pub(crate) fn redact(&self, text: String) -> String {
        crate::blank(text, self.opened().iter().flat_map(|opened| &opened.secrets))
    }

    pub(crate) fn named_in(&self, script: &str) -> Option<Opened> {
        let opened = self.opened();
        let named = opened.iter().filter(|opened| script.contains(&*opened.folder.to_string_lossy()));
        named.max_by_key(|opened| opened.folder.as_os_str().len()).cloned()
    }

    fn open(&self, entry: &Entry, workspace: &Workspace) -> Result<Opened, Problem> {
        let skill = entry.open()?;
        workspace.check_loan(&skill.folder)?;
        let mut opened = self.opened();
        opened.retain(|earlier| earlier.name != skill.name);
        opened.push(skill.clone());
        Ok(skill)
    }

    fn opened(&self) -> MutexGuard<'_, Vec<Opened>> {
        self.opened.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Nothing for one that is broken, or that waits for the user to name it.
fn line(entry: &Entry, room: usize) -> Option<String> {
    let SkillText { description, .. } = entry.read().ok().filter(|text| !text.is_manual)?;
    let shown = &description[..description.floor_char_boundary(room)];
    Some(format!("- {}: {shown}{}\n", entry.name, if shown.len() < description.len() { "…" } else { "" }))
}

/// Reads a skill, and lends its folder to the member.
async fn load(name: &str, desk: &Arc<Desk>, cx: &majlis_engine::CallContext) -> Result<(Opened, SkillText), ToolError> {
    let (wanted, at_desk) = (name.to_owned(), desk.clone());
    let find = move || match at_desk.skills.list.find(&wanted) {
        Ok(entry) => Ok::<_, ToolError>((entry.clone(), entry.read()?)),
        Err(_) => Err(format!("you have no skill named {wanted}. {}", at_desk.skills.search(&wanted)).into()),
    };
    let (entry, text) = tokio::task::spawn_blocking(find).await??;
    let is_named = |words: &String| {
        let (words, name, is_in_name) =
            (words.to_lowercase(), entry.name.to_lowercase(), |c: char| c.is_ascii_alphanumeric() || c == '-');
        words
            .match_indices(&name)
            .any(|(at, _)| !words[..at].ends_with(is_in_name) && !words[at + name.len()..].starts_with(is_in_name))
    };
    if text.is_manual && !cx.journal.user_words().await?.iter().any(is_named) {
        return Err(format!("{name} may be used only when the user names it.").into());
    }
    let desk = desk.clone();
    Ok((tokio::task::spawn_blocking(move || desk.skills.open(&entry, &desk.workspace)).await??, text))
}
