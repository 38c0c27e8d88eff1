//! Each member's system prompt.

use majlis_protocol::{AgentFile, AgentProfile};
use majlis_room::Part;
use majlis_workspace::Workspace;

/// What all the prompts of a room say of where and when it is.
pub(crate) struct Setting {
    workspace: String,
    grants: String,
    /// The room's first day, so that a prompt stays the same from byte to byte.
    pub began: String,
}

impl Setting {
    pub fn new(workspace: &Workspace, began: String) -> Self {
        let grant = |(folder, is_writable): &(std::path::PathBuf, bool)| {
            format!(" You may also {} {}.", if *is_writable { "read and write" } else { "read" }, folder.display())
        };
        Self {
            workspace: workspace.root().display().to_string(),
            grants: workspace.grants().iter().map(grant).collect(),
            began,
        }
    }

    pub fn guest_prompt(&self, name: &str) -> String {
        fill(include_str!("prompts/guest.md"), &[("name", name), ("workspace", &self.workspace)])
    }

    pub fn prompt(&self, part: &Part, agents: impl FnOnce() -> Vec<AgentFile>) -> String {
        if !part.is_commander() {
            return self.worker_prompt(part);
        }
        let line = |agent: AgentProfile| format!("- {}: {}", agent.name, agent.description.replace('\n', " "));
        let lines: Vec<_> = agents().into_iter().filter_map(|file| file.profile).map(line).collect();
        fill(include_str!("prompts/commander.md"), &[("rules", &self.rules(part)), ("agents", &lines.join("\n"))])
    }

    /// For an agent, or else an anonymous worker.
    pub fn worker_prompt(&self, part: &Part) -> String {
        let rules = self.rules(part);
        match &part.agent {
            Some(agent) => fill(
                include_str!("prompts/agent.md"),
                &[("name", &agent.name), ("rules", &rules), ("instructions", &agent.instructions)],
            ),
            None => fill(include_str!("prompts/worker.md"), &[("rules", &rules)]),
        }
    }

    fn rules(&self, part: &Part) -> String {
        let shell = part.may_use("bash").then(|| format!(" {}", include_str!("prompts/shell.md").trim_end()));
        fill(
            include_str!("prompts/rules.md").trim_end(),
            &[
                ("workspace", &self.workspace),
                ("os", std::env::consts::OS),
                ("grants", &self.grants),
                ("date", &self.began),
                ("shell", &shell.unwrap_or_default()),
            ],
        )
    }
}

/// In one pass, so that braces in a value stay text.
pub(crate) fn fill(template: &str, values: &[(&str, &str)]) -> String {
    let mut parts = template.split('{');
    let mut text = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        match values.iter().find_map(|(name, value)| Some([*value, part.strip_prefix(name)?.strip_prefix('}')?])) {
            Some(filled) => text.extend(filled),
            None => text.extend(["{", part]),
        }
    }
    text
}
