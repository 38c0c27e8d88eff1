//! Whom a user's message is for.

use majlis_protocol::*;
use pulldown_cmark::{Event, Parser, Tag, TagEnd};

use crate::run::{Run, Writer};

/// A Chinese keyboard types the second.
const AT: [char; 2] = ['@', '＠'];
/// Such as "and".
const LONGEST_CONJUNCTION: usize = 3;

/// A message with its `to` filled in.
pub(crate) struct Addressed {
    pub said: Said,
    /// The agent that had the floor has been deleted, or its file is broken.
    is_floor_lost: bool,
}

impl Run {
    /// Those whom the client names, or else the text, or else whoever has the floor.
    pub fn address(&self, mut said: Said) -> Result<Addressed, Problem> {
        let mut names: Vec<_> = said.to.drain(..).map(|member| spelling(&member)).collect();
        if names.is_empty() && said.text.contains(AT) {
            let workers: Vec<_> = self.state().seats.values().filter_map(|seat| seat.task.clone()).collect();
            let agents = self.services.agents.list().into_iter().map(|agent| agent.name);
            names = mentions(&said.text, agents.chain(workers).chain([Member::Commander.to_string()]).collect());
        }
        for name in &names {
            for member in self.members_named(name)? {
                if !said.to.contains(&member) {
                    said.to.push(member);
                }
            }
        }
        let floor = self.state().ledger.floor();
        let is_floor_lost = floor.agent().is_some_and(|name| self.services.agents.find(name).is_err());
        if said.to.is_empty() {
            said.to.push(if is_floor_lost { Member::Commander } else { floor });
        }
        Ok(Addressed { said, is_floor_lost })
    }

    pub async fn post_said(
        &self,
        writer: &mut Writer,
        id: MessageId,
        author: &Member,
        addressed: Addressed,
    ) -> Result<Seq, Problem> {
        if addressed.is_floor_lost {
            self.return_floor(writer, &Member::System, None).await?;
        }
        let message = self.write_as(id, writer, author, Body::Said(addressed.said)).await?;
        self.follow_floor(writer, &message).await.map(|()| message.seq)
    }

    /// An agent that is at work in several places is steered in all of them.
    fn members_named(&self, name: &str) -> Result<Vec<Member>, Problem> {
        if name.trim_start_matches(AT).eq_ignore_ascii_case(&Member::Commander.to_string()) {
            return Ok(vec![Member::Commander]);
        }
        let mut seats: Vec<_> = self.state().seats.values().cloned().collect();
        seats.sort_by(|a, b| a.task.cmp(&b.task));
        if let Some(seat) = seats.iter().find(|seat| seat.task.as_deref() == Some(name)) {
            return Ok(vec![seat.member.clone()]);
        }
        let agent = self.services.agents.find(name)?.name;
        let present = seats.iter().map(|seat| seat.member.clone()).chain([self.state().ledger.floor()]);
        let at_work: Vec<_> = present.filter(|member| member.agent() == Some(&agent)).collect();
        Ok(if at_work.is_empty() { vec![Member::Agent(agent)] } else { at_work })
    }
}

fn spelling(member: &Member) -> String {
    match member {
        Member::Worker { task, .. } => task.clone(),
        other => other.to_string(),
    }
}

/// The `known` names that follow an @, outside code and quotes. A message that opens with a name that is
/// not known gives that too, since it was surely meant for somebody.
fn mentions(text: &str, mut known: Vec<String>) -> Vec<String> {
    known.sort_by_key(|name| std::cmp::Reverse(name.len()));
    let (mut found, mut last_end, mut stand_together) = (Vec::new(), None, true);
    for span in prose(text) {
        for (at, sign) in text[span.clone()].match_indices(AT) {
            let (before, after) = (&text[..span.start + at], &text[span.start + at + sign.len()..]);
            // In a mail address or a path.
            if before.ends_with(|c: char| c.is_ascii_alphanumeric() || "._-/\\".contains(c)) {
                continue;
            }
            let word = &after[..after.find(|c| !is_in_word(c)).unwrap_or(after.len())];
            let stray = (before.trim().is_empty() && word.starts_with(char::is_alphabetic)).then_some(word);
            let name = known.iter().map(String::as_str).chain(stray).find(|name| begins_with(after, name));
            if let Some(name) = name.filter(|name| !found.iter().any(|earlier| earlier == name)) {
                let between = last_end.map_or("", |end| &before[end..]);
                stand_together &= between.chars().filter(|c| c.is_alphanumeric()).count() <= LONGEST_CONJUNCTION;
                last_end = Some(before.len() + sign.len() + name.len());
                found.push(name.to_owned());
            }
        }
    }
    // "Have @writer draft it and @reviewer check it" has an order, which is the commander's to keep.
    if stand_together { found } else { vec![Member::Commander.to_string()] }
}

/// The whole name, and not the start of a longer word or of a file's name.
fn begins_with(text: &str, name: &str) -> bool {
    let Some((start, rest)) = text.split_at_checked(name.len()) else { return false };
    let goes_on = rest.starts_with(is_in_word) && name.ends_with(is_in_word);
    let is_path = rest.strip_prefix(['.', '/']).is_some_and(|rest| rest.starts_with(is_in_word));
    start.to_lowercase() == name.to_lowercase() && !goes_on && !is_path
}

/// Chinese and Japanese put no space after a name.
fn is_in_word(character: char) -> bool {
    (character.is_alphanumeric() || "-_".contains(character)) && !matches!(character, '\u{3040}'..='\u{9fff}')
}

fn prose(markdown: &str) -> impl Iterator<Item = std::ops::Range<usize>> {
    let mut depth = 0;
    // Spaces before the first word would make code of it.
    let start = markdown.len() - markdown.trim_start().len();
    Parser::new(&markdown[start..]).into_offset_iter().filter_map(move |(event, span)| {
        match event {
            Event::Start(Tag::BlockQuote(_) | Tag::CodeBlock(_)) => depth += 1,
            Event::End(TagEnd::BlockQuote(_) | TagEnd::CodeBlock) => depth -= 1,
            Event::Text(_) if depth == 0 => return Some(start + span.start..start + span.end),
            _ => {}
        }
        None
    })
}
