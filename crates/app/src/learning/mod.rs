//! What named agents have learnt: private skills and a competence profile, each kept as a line of versions.

mod reflection;

use std::collections::{BTreeMap, HashMap};

use majlis_protocol::{Lesson, Problem};
use majlis_store::LessonRecord;
use majlis_workspace::diff;

use crate::App;

const DIFF_LINES: usize = 200;
const STRONG: &str = "Strong at: ";
const WEAK: &str = "Weak at: ";

/// What an agent now goes by. The profile is under no name.
pub(crate) struct Learnt(BTreeMap<Option<String>, LessonRecord>);

impl Learnt {
    fn of(lessons: impl IntoIterator<Item = LessonRecord>) -> Self {
        Self(
            lessons
                .into_iter()
                .filter(|lesson| !lesson.is_reverted)
                .map(|lesson| (lesson.skill.clone(), lesson))
                .collect(),
        )
    }

    /// For the end of a system prompt.
    pub fn in_words(&self) -> String {
        let part = |LessonRecord { skill, text, .. }: &LessonRecord| {
            format!(
                "\n{}:\n{text}\n",
                skill.as_ref().map_or("Your competence".into(), |name| format!("Your skill {name}"))
            )
        };
        let parts: String = self.0.values().filter(|lesson| !lesson.text.is_empty()).map(part).collect();
        if parts.is_empty() {
            parts
        } else {
            format!("\nYou wrote the following after earlier work. Your instructions and the user come first.\n{parts}")
        }
    }

    fn skill_count(&self) -> usize {
        self.0.keys().flatten().count()
    }

    fn weaknesses(&self) -> Vec<String> {
        let lines = self.0.get(&None).into_iter().flat_map(|profile| profile.text.lines());
        lines.filter_map(|line| line.strip_prefix(WEAK)).map(str::to_owned).collect()
    }
}

impl App {
    pub(crate) async fn learnt_by(&self, agent: &str) -> Result<Learnt, Problem> {
        Ok(Learnt::of(self.store.lessons(Some(agent)).await?))
    }

    pub(crate) async fn list_lessons(&self, agent: Option<String>) -> Result<Vec<Lesson>, Problem> {
        let (mut lessons, mut standing) = (Vec::<Lesson>::new(), HashMap::<_, (usize, String)>::new());
        for LessonRecord { id, agent, skill, text, reason, at, is_reverted } in
            self.store.lessons(agent.as_deref()).await?
        {
            let (line, text) = ((agent.clone(), skill.clone()), text + "\n");
            let (diff, _) = diff::hunks(standing.get(&line).map_or("", |(_, before)| before), &text, DIFF_LINES);
            if !is_reverted {
                standing.insert(line, (lessons.len(), text));
            }
            lessons.push(Lesson { id, agent, skill, reason, at, diff, is_reverted, is_current: false });
        }
        standing.into_values().for_each(|(index, _)| lessons[index].is_current = true);
        lessons.reverse();
        Ok(lessons)
    }

    /// What a deleted agent learnt must not pass to a new one of its name. It can still be restored.
    pub(crate) async fn retire_lessons(&self) -> Result<(), Problem> {
        let agents = self.agents.files.list();
        for lesson in self.store.lessons(None).await? {
            if agents.iter().all(|agent| agent.name != lesson.agent) {
                self.store.save_lesson(&LessonRecord { is_reverted: true, ..lesson }).await?;
            }
        }
        Ok(())
    }

    pub(crate) async fn set_reverted(&self, id: &str, is_reverted: bool) -> Result<(), Problem> {
        let lessons = self.store.lessons(None).await?;
        let from = lessons
            .iter()
            .position(|lesson| lesson.id == id)
            .ok_or_else(|| Problem::file(id, "there is no such lesson"))?;
        let is_of_line =
            |lesson: &&LessonRecord| (&lesson.agent, &lesson.skill) == (&lessons[from].agent, &lessons[from].skill);
        // Either way, none of the later versions can stand.
        for lesson in lessons[from..].iter().filter(is_of_line) {
            self.store
                .save_lesson(&LessonRecord { is_reverted: is_reverted || lesson.id != id, ..lesson.clone() })
                .await?;
        }
        Ok(())
    }
}
