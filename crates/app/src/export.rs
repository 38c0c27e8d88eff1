//! A room as Markdown.

use majlis_protocol::{Body, Member, Problem, RoomId, Seq};
use pulldown_cmark::{Event, Options, Parser, Tag};

use crate::{App, Narrator, ending_sentence, local_time};

impl App {
    pub async fn markdown(&self, room: &RoomId) -> Result<String, Problem> {
        let record = self.bus.open(room).await?.room;
        let mut page = format!("# {}\n\n{}\n", literal(&record.title), literal(&record.workspace));
        let (mut narrator, mut speaker, mut in_list) = (Narrator::default(), None, false);
        for message in self.store.messages(room, 0, Seq::MAX).await? {
            // What a member says within a task is a step. Only a named one's outcome is posted.
            let words = match &message.body {
                _ if message.task.is_some() => None,
                Body::Finished(outcome) => message.author.agent().and(Some(outcome.answer.as_str())),
                body => body.prose(),
            };
            let words = words.filter(|words| !words.is_empty());
            let acts = match &message.body {
                Body::Reply(reply) => !reply.calls.is_empty(),
                body => matches!(body, Body::Said(_) | Body::Resumed { .. } | Body::Undone { .. }),
            };
            let speaks = words.is_some() || (acts && message.task.is_none());
            if speaks && speaker.replace(message.author.clone()).as_ref() != Some(&message.author) {
                let name = match &message.author {
                    Member::User => "You".into(),
                    Member::Commander => "Commander".into(),
                    agent => literal(&agent.to_string()),
                };
                page += &format!("\n## {name}, {}\n", local_time(message.at, "%Y-%m-%d %H:%M"));
                in_list = false;
            }
            let mut paragraphs = Vec::from_iter(words.map(inert));
            match &message.body {
                Body::Said(said) => {
                    paragraphs.extend(said.attachments.iter().map(|file| format!("Attached: {}", literal(&file.name))))
                }
                Body::Reply(reply) if reply.cut && message.task.is_none() => {
                    paragraphs.push("*This reply was cut off.*".into())
                }
                Body::Report(report) => paragraphs.push(format!("> {}", literal(&ending_sentence(report)))),
                _ => {}
            }
            for paragraph in paragraphs {
                page += &format!("\n{}\n", paragraph.trim_end());
                in_list = false;
            }
            if let Some(step) = narrator.sentence(&message) {
                page +=
                    &format!("{}- {}\n", if std::mem::replace(&mut in_list, true) { "" } else { "\n" }, literal(&step));
            }
        }
        // Judged once more as a whole, since an unclosed code fence in one message changes how the next is read.
        Ok(inert(&page))
    }
}

/// Text that shows as it is written.
pub(crate) fn literal(text: &str) -> String {
    text.chars()
        .flat_map(|c| "\\`*_[]<>".contains(c).then_some('\\').into_iter().chain([if c == '\n' { ' ' } else { c }]))
        .collect()
}

/// Markdown that a viewer can show without making a request: pictures become links, and HTML becomes text.
fn inert(markdown: &str) -> String {
    let mut text = markdown.to_owned();
    // Text that was inside HTML is Markdown once that is escaped, and may hold a picture.
    loop {
        let mut escapes = Vec::new();
        for (event, span) in Parser::new_ext(&text, Options::ENABLE_TABLES).into_offset_iter() {
            match event {
                Event::Start(Tag::Image { .. }) => escapes.push((span.start, "\\!")),
                Event::Html(_) | Event::InlineHtml(_) => {
                    escapes.extend(text[span.clone()].match_indices('<').map(|(at, _)| (span.start + at, "&lt;")));
                }
                _ => {}
            }
        }
        if escapes.is_empty() {
            return text;
        }
        let (mut escaped, mut done) = (String::new(), 0);
        for (at, replacement) in escapes {
            escaped = escaped + &text[done..at] + replacement;
            done = at + 1;
        }
        text = escaped + &text[done..];
    }
}
