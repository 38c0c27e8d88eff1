//! The bundled agents, and the user's own in a folder.

use std::collections::BTreeMap;
use std::path::PathBuf;

use majlis_protocol::{AgentFile, AgentOrigin, AgentProfile, Problem};

use crate::{folders, profile};

const BUNDLED: [(&str, &str); 5] = [
    ("analyst", include_str!("../../../skills/agents/analyst.md")),
    ("researcher", include_str!("../../../skills/agents/researcher.md")),
    ("reviewer", include_str!("../../../skills/agents/reviewer.md")),
    ("tutor", include_str!("../../../skills/agents/tutor.md")),
    ("writer", include_str!("../../../skills/agents/writer.md")),
];
const LARGEST_FILE: u64 = 256 << 10;

pub struct AgentFiles {
    folder: PathBuf,
    known_tools: Vec<String>,
}

impl AgentFiles {
    pub fn new(folder: PathBuf, known_tools: Vec<String>) -> Self {
        Self { folder, known_tools }
    }

    /// By name. A file of the user's, even a broken one, stands in place of a bundled one of that name.
    pub fn list(&self) -> Vec<AgentFile> {
        let mut agents = BTreeMap::new();
        for path in self.paths() {
            let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
            let key = name.to_lowercase();
            let is_bundled = BUNDLED.iter().any(|(bundled, _)| *bundled == key);
            let origin = if is_bundled { AgentOrigin::Edited } else { AgentOrigin::Custom };
            // Enough to be over the limit as text in any encoding.
            let mut file = self.describe(name, origin, folders::text(&path, 4 * LARGEST_FILE));
            if let Some(AgentFile { path: Some(twin), .. }) = agents.get(&key) {
                (file.profile, file.broken) = (None, Some(format!("{twin} has the same name")));
            }
            agents.insert(key, AgentFile { path: Some(path.display().to_string()), ..file });
        }
        for (name, text) in BUNDLED {
            agents
                .entry(name.into())
                .or_insert_with(|| self.describe(name.into(), AgentOrigin::Bundled, Ok(text.into())));
        }
        agents.into_values().collect()
    }

    /// Makes what it can of a model's attempt at an agent's file, under a name that is free. The user will edit it.
    pub fn draft(&self, answer: &str, wish: &str) -> AgentProfile {
        let draft = profile::salvage(answer, wish, &self.known_tools);
        let numbered = (2..).map(|number| format!("{}-{number}", draft.name));
        let name = std::iter::once(draft.name.clone()).chain(numbered).find(|name| self.named(name).is_none());
        AgentProfile { name: name.unwrap_or_default(), ..draft }
    }

    pub fn parse(&self, name: &str, text: &str) -> Result<AgentProfile, Problem> {
        if !profile::is_good_name(name) {
            return Err(Problem::BadAgentName { name: name.into() });
        }
        self.profile(name, text).map_err(|detail| Problem::BrokenAgent { name: name.into(), detail })
    }

    pub fn save(&self, profile: &AgentProfile, replaces: Option<&str>) -> Result<(), Problem> {
        let name = profile.name.trim();
        let (earlier, namesake) = (replaces.and_then(|name| self.named(name)), self.named(name));
        if namesake.is_some() && namesake != earlier {
            return Err(Problem::AgentExists { name: name.into() });
        }
        let text = profile::write(profile, earlier.as_ref().map_or("", |file| &file.text))
            .map_err(|detail| Problem::BrokenAgent { name: name.into(), detail })?;
        self.save_text(name, &text)?;
        earlier.filter(|_| namesake.is_none()).map_or(Ok(()), |renamed| remove(&renamed))
    }

    pub fn save_text(&self, name: &str, text: &str) -> Result<(), Problem> {
        self.parse(name, text)?;
        let path =
            self.named(name).and_then(|file| file.path).map_or(self.folder.join(format!("{name}.md")), Into::into);
        std::fs::create_dir_all(&self.folder).map_err(|cause| Problem::file(&self.folder, cause))?;
        majlis_store::replace_file(&path, text)
    }

    pub fn delete(&self, name: &str) -> Result<(), Problem> {
        match self.named(name) {
            Some(file) if file.path.is_some() => remove(&file),
            Some(_) => Err(Problem::file(name, "it comes with Majlis, and has no file to delete")),
            None => {
                let known = self.list().into_iter().map(|file| file.name).collect();
                Err(Problem::UnknownAgent { name: name.into(), known })
            }
        }
    }

    fn named(&self, name: &str) -> Option<AgentFile> {
        self.list().into_iter().find(|file| file.name.to_lowercase() == name.to_lowercase())
    }

    fn paths(&self) -> Vec<PathBuf> {
        let is_agent = |path: &PathBuf| {
            let is_hidden = path.file_name().is_some_and(|name| name.to_string_lossy().starts_with(['.', '~']));
            path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("md")) && !is_hidden && path.is_file()
        };
        let entries = std::fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let mut paths: Vec<_> = entries.map(|entry| entry.path()).filter(is_agent).collect();
        paths.sort();
        paths
    }

    fn profile(&self, name: &str, text: &str) -> Result<AgentProfile, String> {
        if text.len() as u64 > LARGEST_FILE {
            return Err(format!("it is over the limit of {} KB", LARGEST_FILE >> 10));
        } else if !profile::is_good_name(name) {
            return Err(
                "its name is taken, too long, or holds signs other than letters, digits, spaces and hyphens".into()
            );
        }
        profile::read(name, text, &self.known_tools)
    }

    fn describe(&self, name: String, origin: AgentOrigin, text: std::io::Result<String>) -> AgentFile {
        let profile = match &text {
            Ok(text) => self.profile(&name, text),
            Err(cause) => Err(format!("it cannot be read ({cause})")),
        };
        let (broken, text) = (profile.clone().err(), text.unwrap_or_default());
        AgentFile { name, origin, path: None, text, profile: profile.ok(), broken }
    }
}

fn remove(file: &AgentFile) -> Result<(), Problem> {
    file.path.iter().try_for_each(|path| std::fs::remove_file(path).map_err(|cause| Problem::file(path, cause)))
}
