//! What an agent's work shows that it could learn from. It is counted in code, so that looking costs no tokens.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use majlis_documents::fold::fold;
use majlis_protocol::*;
use regex::Regex;

use crate::terms::Terms;

const COMPLEX_STEPS: usize = 8;
const LONGEST_LINE: usize = 400;
/// Over folded text.
const CORRECTION: &str = r"^(@\S+ )?(no|nope|wrong|incorrect|actually|لا|كلا|خطا|غلط)\s*[,.!:،]|\b(that|this|it|th(at|ose|e) \w+)(.s| is| was| are) (all )?(wrong|incorrect|not (right|correct|what))|\bi (said|meant|asked for|told you)\b|\byou (forgot|missed|misread|ignored|should have|got .{0,30}wrong)\b|^(@\S+ )?(much |way )?too \w+[,.!]|\b(redo|do it again)\b|هذا (خطا|غلط|ليس)|غير صحيح|ليس صحيح|اخطات|لقد نسيت|قلت لك|(^|[^对])不对|错了|不正确|不是这样|你忘了|你漏了|我说的是|我要的是";
const THANKS: &str = r"\b(thanks|thank you|perfect|that.s (all|fine))\b|شكر|谢谢";

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Signal {
    Correction = 8,
    Recovery = 5,
    ComplexTask = 3,
    KnownWeakness = 2,
    SkillDidNotHelp = 1,
}

/// One agent's work since it last reflected.
#[derive(Default)]
pub struct Experience {
    pub score: u32,
    /// When the work began.
    pub began: Option<Timestamp>,
    /// What happened, in order.
    pub digest: Vec<String>,
}

pub struct Learner<'a> {
    pub name: &'a str,
    pub since: Timestamp,
    pub weaknesses: &'a [String],
    pub has_skills: bool,
}

/// Where one seat of the agent has got to in its task.
#[derive(Default)]
struct Attempt<'a> {
    steps: usize,
    failing: HashSet<&'a str>,
    signals: HashSet<Signal>,
}

impl Experience {
    /// Adds one room's messages, in order.
    pub fn add(&mut self, learner: &Learner, messages: &[Message]) {
        let is_it = |member: &Member| member.agent() == Some(learner.name);
        let (mut attempts, mut has_worked) = (HashMap::<&Member, Attempt>::new(), false);
        for Message { author, body, at, seen_by, .. } in messages {
            let mut noticed = Vec::new();
            let line = match body {
                Body::Said(Said { text, to, .. }) => {
                    let is_about_it =
                        std::mem::take(&mut has_worked) && to.iter().any(|to| is_it(to) || *to == Member::Commander);
                    attempts.retain(|member, _| !to.contains(member));
                    if is_about_it && is_correction(text) {
                        noticed.push(Signal::Correction);
                        Some(format!("The user seemed to correct the work: {text}"))
                    } else {
                        noticed.extend(
                            (to.iter().any(is_it) && learner.is_weak_at(text)).then_some(Signal::KnownWeakness),
                        );
                        to.iter().any(is_it).then(|| format!("The user wrote: {text}"))
                    }
                }
                Body::Undone { direction: Direction::Undo, .. } if has_worked => {
                    noticed.push(Signal::Correction);
                    Some("The user undid the work.".into())
                }
                Body::Assigned(work) if is_it(&work.member) => {
                    attempts.remove(&work.member);
                    noticed.extend(learner.is_weak_at(&work.brief).then_some(Signal::KnownWeakness));
                    Some(format!("Task: {}", work.brief))
                }
                Body::Reply(reply) if is_it(author) => {
                    has_worked = true;
                    (reply.calls.is_empty() && !reply.text.is_empty()).then(|| format!("You answered: {}", reply.text))
                }
                Body::Result(result) if is_it(author) => attempts.entry(author).or_default().step(result, &mut noticed),
                Body::Finished(Outcome { state: TaskState::Failed, .. }) if is_it(author) => {
                    noticed.extend(learner.has_skills.then_some(Signal::SkillDidNotHelp));
                    Some("The task failed.".into())
                }
                Body::Checked { checks, .. }
                    if (has_worked || seen_by.iter().any(is_it)) && checks.iter().any(|check| !check.passed) =>
                {
                    noticed.extend(learner.has_skills.then_some(Signal::SkillDidNotHelp));
                    Some("The result FAILED the user's checks.".into())
                }
                _ => None,
            };
            if let Some(line) = line.filter(|_| *at > learner.since) {
                noticed.extend(
                    (learner.has_skills && noticed.contains(&Signal::Correction)).then_some(Signal::SkillDidNotHelp),
                );
                self.score += noticed.into_iter().map(|signal| signal as u32).sum::<u32>();
                self.began = Some(self.began.map_or(*at, |began| began.min(*at)));
                self.digest
                    .push(line.chars().take(LONGEST_LINE).map(|c| if c.is_control() { ' ' } else { c }).collect());
            }
        }
    }
}

impl<'a> Attempt<'a> {
    /// Each signal counts once in a task.
    fn step(&mut self, result: &'a ToolResult, noticed: &mut Vec<Signal>) -> Option<String> {
        self.steps += 1;
        let mut line = None;
        if self.steps == COMPLEX_STEPS {
            noticed.push(Signal::ComplexTask);
            line = Some("The task took many steps.".into());
        }
        if result.state == OperationState::Failed && result.detail != Some(Detail::NeverStarted) {
            self.failing.insert(&result.tool);
            line = Some(format!("{} failed: {}", result.tool, result.text));
        } else if result.state == OperationState::Done && self.failing.remove(result.tool.as_str()) {
            noticed.push(Signal::Recovery);
            line = Some(format!("{} then worked.", result.tool));
        }
        noticed.retain(|signal| self.signals.insert(*signal));
        line
    }
}

impl Learner<'_> {
    /// The text holds half the longer words of a weakness.
    fn is_weak_at(&self, text: &str) -> bool {
        let words = |text: &str| {
            Terms::of(text).words.split(' ').filter(|word| word.len() > 3).map(str::to_owned).collect::<HashSet<_>>()
        };
        let present = if self.weaknesses.is_empty() { HashSet::new() } else { words(text) };
        self.weaknesses
            .iter()
            .map(|weakness| words(weakness))
            .any(|weakness| !weakness.is_empty() && weakness.intersection(&present).count() * 2 >= weakness.len())
    }
}

fn is_correction(text: &str) -> bool {
    static PATTERNS: LazyLock<Option<(Regex, Regex)>> =
        LazyLock::new(|| Regex::new(CORRECTION).ok().zip(Regex::new(THANKS).ok()));
    // "No, thanks" only turns down an offer.
    let text = fold(text.trim());
    PATTERNS.as_ref().is_some_and(|(correction, thanks)| {
        correction.find_iter(&text).any(|found| found.start() > 0 || !thanks.is_match(&text))
    })
}
