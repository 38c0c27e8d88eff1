//! Markdown as messages in the little HTML that Telegram takes.

use pulldown_cmark::{CodeBlockKind, Event, Tag};

use crate::text;

/// In UTF-16 units. Telegram takes 4096, and the rest is room for a reopened fence.
const LONGEST: usize = 4000;

/// Pieces of Markdown that each fit in a message, cut between paragraphs, lines or words where that is possible.
pub fn split(markdown: &str) -> Vec<String> {
    let fenced = Vec::from_iter(text::markdown(markdown).into_offset_iter().filter_map(|(event, range)| {
        matches!(event, Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(_)))).then_some(range)
    }));
    let (mut pieces, mut start) = (Vec::new(), 0);
    while start < markdown.len() {
        let piece = first_piece(&markdown[start..]);
        let fence = fenced.iter().find(|block| block.start < start && start < block.end).map(|block| {
            let marks = markdown[block.start..].chars().take_while(|mark| matches!(mark, '`' | '~'));
            String::from_iter(marks.take(32).chain(['\n']))
        });
        if !piece.trim().is_empty() {
            pieces.push(fence.unwrap_or_default() + piece);
        }
        start += piece.len();
    }
    pieces
}

fn first_piece(rest: &str) -> &str {
    let mut units = 0;
    let too_far = rest.char_indices().find(|(_, letter)| {
        units += letter.len_utf16();
        units > LONGEST
    });
    let Some((end, _)) = too_far else { return rest };
    let after = |gap: &str| rest[..end].rfind(gap).map(|at| at + gap.len()).filter(|at| *at > end / 2);
    &rest[..["\n\n", "\n", " "].into_iter().find_map(after).unwrap_or(end)]
}

pub fn to_html(markdown: &str) -> String {
    let mut page = Page::default();
    for event in text::markdown(markdown) {
        match event {
            Event::Start(tag) => page.open(tag),
            Event::End(_) => page.close(),
            Event::Text(words) | Event::Html(words) | Event::InlineHtml(words) => page.html += &escape(&words),
            Event::Code(code) => page.html += &format!("<code>{}</code>", escape(&code)),
            Event::SoftBreak | Event::HardBreak => page.html.push('\n'),
            Event::Rule => page.html += "———\n\n",
            _ => {}
        }
    }
    page.html.trim().to_owned()
}

#[derive(Default)]
struct Page {
    html: String,
    /// What closes each open tag.
    endings: Vec<&'static str>,
    /// The next number of each open list that has numbers.
    lists: Vec<Option<u64>>,
}

impl Page {
    const LIST_END: &str = "\n";

    fn open(&mut self, tag: Tag<'_>) {
        let is_within = |ending| self.endings.contains(&ending);
        let (opening, ending) = match tag {
            Tag::Paragraph | Tag::HtmlBlock | Tag::Table(_) => (String::new(), "\n\n"),
            Tag::Heading { .. } => ("<b>".into(), "</b>\n\n"),
            Tag::Strong => ("<b>".into(), "</b>"),
            Tag::Emphasis => ("<i>".into(), "</i>"),
            Tag::Strikethrough => ("<s>".into(), "</s>"),
            Tag::CodeBlock(_) => ("<pre>".into(), "</pre>\n\n"),
            // Neither quotes nor links may be nested.
            Tag::BlockQuote(_) if !is_within("</blockquote>\n\n") => ("<blockquote>".into(), "</blockquote>\n\n"),
            Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }
                if text::is_safe_link(&dest_url) && !is_within("</a>") =>
            {
                (format!("<a href=\"{}\">", escape(&dest_url).replace('"', "&quot;")), "</a>")
            }
            Tag::List(first) => {
                self.lists.push(first);
                (String::new(), Self::LIST_END)
            }
            Tag::Item => (self.new_line().to_owned() + &self.bullet(), ""),
            Tag::TableHead | Tag::TableRow => (self.new_line().into(), ""),
            Tag::TableCell if !self.new_line().is_empty() => (" | ".into(), ""),
            _ => (String::new(), ""),
        };
        self.html += &opening;
        self.endings.push(ending);
    }

    fn close(&mut self) {
        let mut ending = self.endings.pop().unwrap_or_default();
        if ending == Self::LIST_END {
            self.lists.pop();
            ending = if self.lists.is_empty() { "\n\n" } else { ending };
        }
        if ending.ends_with('\n') {
            self.html.truncate(self.html.trim_end_matches('\n').len());
        }
        self.html += ending;
    }

    fn new_line(&self) -> &'static str {
        if self.html.is_empty() || self.html.ends_with('\n') { "" } else { "\n" }
    }

    fn bullet(&mut self) -> String {
        let indent = "  ".repeat(self.lists.len().saturating_sub(1));
        match self.lists.last_mut() {
            Some(Some(number)) => format!("{indent}{}. ", std::mem::replace(number, *number + 1)),
            _ => format!("{indent}• "),
        }
    }
}

fn escape(words: &str) -> String {
    words.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
