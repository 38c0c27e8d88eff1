//! The tags that a reply may end with.

use majlis_protocol::{Mark, Reply};
use pulldown_cmark::{Event, Parser, Tag};

const MARKS: [Mark; 2] = [Mark::Handback, Mark::Pass];
/// With room for stray spaces.
const LONGEST_TAG: usize = 64;

/// Takes a real mark out of the text, and says whether there was one.
pub(crate) fn take(reply: &mut Reply) -> bool {
    let Some((at, mark)) = find(&reply.text).filter(|_| !reply.cut) else { return false };
    reply.text.truncate(reply.text[..at].trim_end().len());
    // With calls the turn goes on, and whoever says something has not passed.
    reply.mark = Some(mark).filter(|_| reply.calls.is_empty() && (mark != Mark::Pass || reply.text.is_empty()));
    true
}

/// A mark is real at the very end of the text, and not in code, in a quote or in other markup.
fn find(text: &str) -> Option<(usize, Mark)> {
    let at = text.rfind('<').filter(|at| text[*at..].trim_end().len() <= LONGEST_TAG)?;
    let mark = MARKS.into_iter().find(|mark| squeezed(&text[at..]) == squeezed(mark.tag()))?;
    let line = text[..at].rsplit('\n').next().unwrap_or_default();
    let count = |sign: &str| line.matches(sign).count();
    let is_open = |(opens, closes)| count(opens) > count(closes);
    if count("`") % 2 == 1
        || line.ends_with(['"', '\''])
        || [("“", "”"), ("«", "»"), ("「", "」"), ("<code", "</code")].into_iter().any(is_open)
    {
        return None;
    }
    let mut is_markup = false;
    for (event, span) in Parser::new(text).into_offset_iter().filter(|(_, span)| span.contains(&at)) {
        match event {
            Event::Start(Tag::BlockQuote(_)) => return None,
            Event::Start(Tag::HtmlBlock) if !text[span.start..at].trim().is_empty() => return None,
            Event::Html(_) | Event::InlineHtml(_) => is_markup = true,
            _ => {}
        }
    }
    is_markup.then_some((at, mark))
}

fn squeezed(tag: &str) -> String {
    tag.split_whitespace().collect::<String>().to_ascii_lowercase()
}

/// Holds back the end of a stream for as long as it could be a mark, so that none flashes up.
#[derive(Default)]
pub(crate) struct Veil(String);

impl Veil {
    /// Returns what may be shown now.
    pub fn pass(&mut self, text: &str) -> String {
        let mut shown = self.lift() + text;
        let could_be_mark = |at: &usize| {
            shown.len() - at <= LONGEST_TAG
                && MARKS.iter().any(|mark| squeezed(mark.tag()).starts_with(&squeezed(&shown[*at..])))
        };
        if let Some(at) = shown.rfind('<').filter(could_be_mark) {
            self.0 = shown.split_off(at);
        }
        shown
    }

    pub fn lift(&mut self) -> String {
        std::mem::take(&mut self.0)
    }
}
