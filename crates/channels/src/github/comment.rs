//! GitHub's Markdown: whom it mentions, and how to write it so that it calls nobody and hides nothing.

use pulldown_cmark::{Event, LinkType, Tag};
use serde_json::Value;

use crate::text;

const MARKER: (&str, &str) = ("<!-- majlis:", " -->");

/// The marker comes first, where no unclosed fence can swallow it.
pub fn write(id: &str, markdown: &str) -> String {
    let mut safe = markdown.to_owned();
    // An escaped tag can change where code begins and ends.
    loop {
        let safer = neutralise(&safe);
        if safer == safe {
            return format!("{}{id}{}\n\n{safe}", MARKER.0, MARKER.1);
        }
        safe = safer;
    }
}

/// The id in the marker of something that Majlis wrote. Anyone can copy a marker, so the author must be `login`.
pub fn reply_id<'a>(item: &'a Value, login: &str) -> Option<&'a str> {
    let (id, _) = item["body"].as_str()?.strip_prefix(MARKER.0)?.split_once(MARKER.1)?;
    (item["user"]["login"] == login).then_some(id)
}

/// Not in code, and not in a quotation, which only repeats what was said.
pub fn mentions(markdown: &str, login: &str) -> bool {
    let quoted = spans(markdown, |event| is_code(event) || matches!(event, Event::Start(Tag::BlockQuote(_))));
    markdown.match_indices('@').any(|(at, _)| {
        let name =
            markdown[at + 1..].split(|letter: char| !letter.is_ascii_alphanumeric() && !"-_/".contains(letter)).next();
        !quoted[at] && !ends_in_word(&markdown[..at]) && name.is_some_and(|name| name.eq_ignore_ascii_case(login))
    })
}

fn neutralise(markdown: &str) -> String {
    let literal = spans(markdown, |event| {
        is_code(event) || matches!(event, Event::Start(Tag::Link { link_type: LinkType::Autolink, .. }))
    });
    let (mut safe, mut is_escaped) = (String::new(), false);
    for (at, letter) in markdown.char_indices() {
        let rest = &markdown[at + letter.len_utf8()..];
        // A tag, a picture, and an entity that could spell a mention.
        let is_markup = letter == '<'
            || letter == '!' && rest.starts_with('[')
            || letter == '&' && (rest.starts_with('#') || rest.starts_with("commat;"));
        let is_mention =
            letter == '@' && !ends_in_word(&safe) && rest.starts_with(|next: char| next.is_ascii_alphanumeric());
        match letter {
            _ if literal[at] => safe.push(letter),
            _ if is_markup && !is_escaped => safe.extend(['\\', letter]),
            // In an address, this leads to the same page.
            _ if is_mention && safe.ends_with('/') => safe += "%40",
            _ if is_mention => safe += "@\u{200b}",
            _ => safe.push(letter),
        }
        is_escaped = letter == '\\' && !is_escaped && !literal[at];
    }
    safe
}

/// For each byte, whether it is within an element that is `wanted`.
fn spans(markdown: &str, wanted: impl Fn(&Event<'_>) -> bool) -> Vec<bool> {
    let mut marked = vec![false; markdown.len()];
    for (_, range) in text::markdown(markdown).into_offset_iter().filter(|(event, _)| wanted(event)) {
        marked[range].fill(true);
    }
    marked
}

fn is_code(event: &Event<'_>) -> bool {
    matches!(event, Event::Code(_) | Event::Start(Tag::CodeBlock(_)))
}

/// An `@` after a word is part of an e-mail address.
fn ends_in_word(before: &str) -> bool {
    before.ends_with(|letter: char| letter.is_ascii_alphanumeric())
}
