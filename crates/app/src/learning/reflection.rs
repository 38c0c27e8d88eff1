//! Decides which agents are due to reflect, and takes what they conclude.

use std::time::Duration;

use majlis_engine::{Model, ask, tokens};
use majlis_knowledge::injection;
use majlis_knowledge::signals::{Experience, Learner};
use majlis_protocol::*;
use majlis_store::LessonRecord;
use serde::Deserialize;

use super::{Learnt, STRONG, WEAK};
use crate::App;
use crate::instructions::fill;

const HOUR: Timestamp = 3_600_000;
const COOLDOWN: Timestamp = 12 * HOUR;
/// An agent that has worked for this long reflects, however few its signals.
const FALLBACK: Timestamp = 7 * 24 * HOUR;
const LOOKS_BACK: Timestamp = 30 * 24 * HOUR;
const THRESHOLD: u32 = 12;
const MOST_REFLECTIONS: usize = 5;
const DIGEST_TOKENS: u64 = 4000;
const INSTRUCTION_TOKENS: u64 = 1000;
const ANSWER_TOKENS: u64 = 2000;
const MESSAGES_A_ROOM: Seq = 2000;
const MOST_SKILLS: usize = 6;
const LONGEST_SKILL: usize = 1500;
const LONGEST_PHRASE: usize = 200;
const MOST_PHRASES: usize = 5;
/// The row that says when the agents were last looked at. No agent can have this name.
const ROUND: &str = "";

#[derive(Deserialize)]
struct Conclusion {
    reason: Option<String>,
    profile: Option<Competence>,
    skill: Option<Skill>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Competence {
    strengths: Vec<String>,
    weaknesses: Vec<String>,
}

#[derive(Deserialize)]
struct Skill {
    name: String,
    text: String,
}

impl App {
    /// Never returns. A timer does not count the time that a computer sleeps, so the clock is read each hour.
    pub(crate) async fn attend_learning(&self) {
        loop {
            if !self.settings.load().is_ok_and(|settings| settings.memory.learns) {
                self.learning_switched.notified().await;
                continue;
            }
            let last = self.store.reflections().await.ok().and_then(|times| times.get(ROUND).copied());
            if last.is_none_or(|(tried, _)| majlis_store::now() - tried >= COOLDOWN)
                && let Err(problem) = self.reflect_all(false).await
            {
                tracing::warn!(%problem, "agents could not reflect");
            }
            tokio::time::sleep(Duration::from_millis(HOUR as u64)).await;
        }
    }

    pub(crate) async fn reflect_all(&self, is_forced: bool) -> Result<Vec<Reflection>, Problem> {
        let (settings, _alone) = (self.settings.load()?, self.reflecting.lock().await);
        if !settings.memory.learns {
            return Err(Problem::NotRemembered {
                detail: "learning is off; turn it on with `majlis memory learning on`".into(),
            });
        }
        let (now, times) = (majlis_store::now(), self.store.reflections().await?);
        self.store.note_reflection(ROUND, now, now).await?;
        let mut agents = Vec::new();
        for profile in self.agents.files.list().into_iter().filter_map(|file| file.profile) {
            let (times, learnt) =
                (times.get(&profile.name).copied().unwrap_or_default(), self.learnt_by(&profile.name).await?);
            agents.push((profile, times, learnt, Experience::default()));
        }
        let rooms = self.store.rooms("", 0).await?.into_iter().map(|(room, _)| room);
        for room in rooms.filter(|room| room.updated > now - LOOKS_BACK).rev() {
            let messages = self.own_work_in(&room.id).await?;
            for (profile, (_, covered), learnt, experience) in &mut agents {
                let (since, weaknesses) = ((*covered).max(now - LOOKS_BACK), learnt.weaknesses());
                let learner = Learner {
                    name: &profile.name,
                    since,
                    weaknesses: &weaknesses,
                    has_skills: learnt.skill_count() > 0,
                };
                experience.add(&learner, &messages);
            }
        }
        agents.retain(|(.., experience)| experience.began.is_some());
        agents.sort_by_key(|(.., experience)| std::cmp::Reverse(experience.score));
        let mut reflections = Vec::<Reflection>::new();
        for (profile, (tried, covered), learnt, experience) in agents {
            let is_ripe =
                experience.score >= THRESHOLD || experience.began.is_some_and(|began| now - began >= FALLBACK);
            let was_asked = (is_forced || (is_ripe && now - tried >= COOLDOWN))
                && reflections.iter().filter(|reflection| reflection.was_asked).count() < MOST_REFLECTIONS;
            let mut outcome = Ok(0);
            if was_asked {
                self.store.note_reflection(&profile.name, now, covered).await?;
                let model = self.cast(&settings, None).await?.side;
                outcome = self.reflect_one(&model, &profile, &learnt, &experience).await;
                if outcome.is_ok() {
                    self.store.note_reflection(&profile.name, now, now).await?;
                }
            }
            let (changes, problem) = (outcome.clone().unwrap_or(0), outcome.err());
            reflections.push(Reflection { agent: profile.name, score: experience.score, was_asked, changes, problem });
        }
        Ok(reflections)
    }

    /// What was done for an audience may hold strangers' words, which must teach nothing.
    async fn own_work_in(&self, room: &RoomId) -> Result<Vec<Message>, Problem> {
        if self.store.audience(room).await?.flatten().is_some() {
            return Ok(Vec::new());
        }
        self.store.messages(room, self.store.last_seq(room).await?.saturating_sub(MESSAGES_A_ROOM), Seq::MAX).await
    }

    async fn reflect_one(
        &self,
        model: &dyn Model,
        agent: &AgentProfile,
        learnt: &Learnt,
        experience: &Experience,
    ) -> Result<u32, Problem> {
        let question = format!(
            "Your instructions:\n{}\n{}\nDigest:\n{}",
            tokens::head(&agent.instructions, INSTRUCTION_TOKENS),
            learnt.in_words(),
            tokens::tail(&experience.digest.join("\n"), DIGEST_TOKENS)
        );
        let system = fill(include_str!("../prompts/reflect.md"), &[("name", &agent.name)]);
        let answer = self.ask_aside(ask(model, &system, &question, ANSWER_TOKENS).await).await?;
        let refused = |detail: &str| Problem::NotRemembered { detail: detail.into() };
        let object = answer.find('{').zip(answer.rfind('}')).and_then(|(start, end)| answer.get(start..=end));
        let conclusion = object.and_then(|object| serde_json::from_str::<Conclusion>(object).ok());
        let Conclusion { reason, profile, skill } =
            conclusion.ok_or_else(|| refused("the model's answer was not in the form asked for"))?;
        let skill = skill.map(|Skill { name, text }| (Some(phrase(&name).to_lowercase()), text.trim().to_owned()));
        let mut changes: Vec<_> = profile.map(|profile| (None, profile.in_words())).into_iter().chain(skill).collect();
        changes.retain(|(skill, text)| {
            !text.is_empty() && learnt.0.get(skill).is_none_or(|standing| standing.text != *text)
        });
        for (skill, text) in &changes {
            if let Some(why) = injection::suspicion(&format!("{}\n{text}", skill.as_deref().unwrap_or_default())) {
                return Err(refused(why));
            } else if skill.is_some() && text.chars().count() > LONGEST_SKILL {
                return Err(refused(&format!("the skill is over {LONGEST_SKILL} characters")));
            }
        }
        changes
            .retain(|(skill, _)| skill.is_none() || learnt.0.contains_key(skill) || learnt.skill_count() < MOST_SKILLS);
        for (skill, text) in changes.iter().cloned() {
            let (id, reason, at) =
                (MessageId::generate().0, phrase(reason.as_deref().unwrap_or_default()), majlis_store::now());
            self.store
                .save_lesson(&LessonRecord {
                    id,
                    agent: agent.name.clone(),
                    skill,
                    text,
                    reason,
                    at,
                    is_reverted: false,
                })
                .await?;
        }
        Ok(changes.len() as u32)
    }
}

impl Competence {
    fn in_words(&self) -> String {
        let lists = [(STRONG, &self.strengths), (WEAK, &self.weaknesses)].into_iter();
        let lines = lists
            .flat_map(|(lead, list)| list.iter().take(MOST_PHRASES).map(move |item| format!("{lead}{}", phrase(item))));
        lines.collect::<Vec<_>>().join("\n")
    }
}

fn phrase(text: &str) -> String {
    one_line(text).chars().take(LONGEST_PHRASE).collect()
}
