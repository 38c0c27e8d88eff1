//! The words in which a room's messages reach a model.

use majlis_protocol::{Assignment, Check, Direction, Manner, Member, Reply, Said};

use crate::Turn;

const TAG: &str = "message";

/// Another member's words under their true author's name. Nothing in them can close the frame or open another.
pub fn signed(author: &Member, text: &str) -> String {
    let mut parts = text.split('<');
    let mut framed = format!("<{TAG} from=\"{author}\">\n{}", parts.next().unwrap_or_default());
    for part in parts {
        let name = part.trim_start_matches(|c: char| c == '/' || c.is_whitespace()).get(..TAG.len());
        framed += if name.is_some_and(|name| name.eq_ignore_ascii_case(TAG)) { "&lt;" } else { "<" };
        framed += part;
    }
    format!("{framed}\n</{TAG}>")
}

pub fn said(said: &Said, date: Option<String>) -> Turn {
    Turn::User { text: with_attachments(said) + &sent_on(date), pictures: pictures(said) }
}

pub fn overheard_user(said: &Said) -> Turn {
    let to: Vec<_> = said.to.iter().map(Member::to_string).collect();
    note(&format!("The user wrote to {}:\n{}", to.join(" and "), signed(&Member::User, &with_attachments(said))))
}

pub fn overheard(author: &Member, text: &str) -> Turn {
    note(&format!("{author} wrote in the room:\n{}", signed(author, text)))
}

pub fn assigned(giver: &Member, work: &Assignment, date: Option<String>) -> Turn {
    let mut text = match work.manner {
        Manner::HandOff => include_str!("../prompts/floor.md"),
        _ => include_str!("../prompts/task.md"),
    }
    .replace("{giver}", &giver.to_string());
    let brief = Some(signed(giver, &work.brief)).filter(|_| !work.brief.is_empty());
    let request = work.request.as_ref().map(|said| signed(&Member::User, &with_attachments(said)));
    text += &brief.into_iter().chain(request).collect::<Vec<_>>().join("\n");
    Turn::User {
        text: from_majlis(&text) + &sent_on(date),
        pictures: work.request.as_ref().map(pictures).unwrap_or_default(),
    }
}

pub fn floor_returned(by: &Member, unfinished: &[String]) -> Turn {
    let who = match by {
        Member::User => "The user gave".into(),
        Member::System => "The agent that had the floor cannot go on, which gives".into(),
        agent => format!("{agent} gave"),
    };
    let ledger: String = unfinished.iter().map(|line| format!("\n- {line}")).collect();
    let pick_up = if ledger.is_empty() { "" } else { " The ledger holds unfinished work. Pick up what still matters:" };
    note(&format!("{who} the floor back to you.{pick_up}{ledger}"))
}

fn with_attachments(said: &Said) -> String {
    let files = said.attachments.iter().map(|file| format!("\n\n[Attached, {} bytes: {}]", file.bytes, file.path));
    said.text.clone() + &files.collect::<String>()
}

fn pictures(said: &Said) -> Vec<majlis_protocol::Picture> {
    said.attachments.iter().filter_map(|attachment| attachment.picture.clone()).collect()
}

fn sent_on(date: Option<String>) -> String {
    date.map(|date| format!("\n\n[Sent on {date}]")).unwrap_or_default()
}

pub fn reply(reply: &Reply) -> Turn {
    let end = match reply.mark {
        Some(mark) => format!("{}{}", if reply.text.is_empty() { "" } else { "\n\n" }, mark.tag()),
        None if reply.cut && reply.calls.is_empty() => "\n[This reply was cut off here.]".into(),
        None => String::new(),
    };
    Turn::Assistant {
        text: format!("{}{end}", reply.text),
        reasoning: reply.reasoning.clone(),
        calls: reply.calls.clone(),
        replay: reply.replay.clone(),
    }
}

pub fn note(text: &str) -> Turn {
    Turn::user(from_majlis(text))
}

fn from_majlis(text: &str) -> String {
    format!("[From Majlis, not the user] {text}")
}

pub fn nudge() -> Turn {
    note(include_str!("../prompts/nudge.md").trim_end())
}

pub fn summary(summary: &str) -> Turn {
    note(&format!("{}\n{summary}", include_str!("../prompts/after_compaction.md")))
}

pub fn lost_result(call: String) -> Turn {
    let text = "The record of this result is lost. The call may have had effects, so check before repeating it.";
    Turn::Result { call, text: text.into(), failed: true, pictures: Vec::new() }
}

pub fn withhold_pictures(turn: &mut Turn) {
    if let Turn::User { text, pictures } | Turn::Result { text, pictures, .. } = turn {
        for picture in pictures.drain(..) {
            *text += &format!("\n[The picture {} is left out, because this model refused it.]", picture.name);
        }
    }
}

pub fn failed_checks(checks: &[Check]) -> Turn {
    let failures: String = checks
        .iter()
        .filter(|check| !check.passed)
        .map(|check| format!("\n\n{}\n{}", check.name, check.detail))
        .collect();
    note(&format!("Your result failed the user's checks. Mend the result, not the checks, and answer again.{failures}"))
}

pub fn undone(direction: Direction, paths: &[String], count: u32) -> Turn {
    let did = if direction == Direction::Undo { "undid" } else { "brought back" };
    note(&format!("The user {did} your earlier changes to {count} paths, among them: {}", paths.join(", ")))
}
