//! One page that needs no other file.

use base64::{Engine, engine::general_purpose::STANDARD};

use crate::{
    Written,
    direction::is_rtl,
    model::{Align, Block, Document, List, Span, Table, Text},
    office::escape,
    theme::{ACCENT, INK, LINK, MUTED, RULE, TINT},
};

pub fn write(document: &Document) -> Written {
    let mut page = Page { document, html: String::new() };
    page.html = format!(
        "<!DOCTYPE html>\n<html lang=\"{}\"{}>\n<head>\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; img-src data:; style-src 'unsafe-inline'\">\n\
         <title>{}</title>\n<style>\n:root {{ --ink: #{INK}; --muted: #{MUTED}; --accent: #{ACCENT}; --link: #{LINK}; \
         --rule: #{RULE}; --tint: #{TINT}; }}\n{}</style>\n</head>\n<body>\n<main{}>\n",
        document.language.tag(),
        dir(document.rtl()),
        escape(&document.title()),
        include_str!("html.css"),
        if document.has_title() { " class=\"titled\"" } else { "" },
    );
    page.blocks(&document.blocks);
    if !document.footnotes.is_empty() {
        page.html += "<ol class=\"footnotes\">\n";
        for (number, note) in (1..).zip(&document.footnotes) {
            page.element("li", &format!(" id=\"note:{number}\""), note);
        }
        page.html += "</ol>\n";
    }
    page.html += "</main>\n</body>\n</html>\n";
    Written { bytes: page.html.into_bytes(), notes: Vec::new() }
}

fn dir(rtl: bool) -> &'static str {
    if rtl { " dir=\"rtl\"" } else { " dir=\"ltr\"" }
}

struct Page<'a> {
    document: &'a Document,
    html: String,
}

impl Page<'_> {
    fn blocks(&mut self, blocks: &[Block]) {
        for block in blocks {
            match block {
                Block::Heading { level, text, anchor } => {
                    self.element(&format!("h{level}"), &format!(" id=\"{}\"", escape(anchor)), text);
                }
                Block::Paragraph(text) => self.element("p", "", text),
                Block::List(list) => self.list(list),
                Block::Quote { blocks, rtl } => {
                    self.html += &format!("<blockquote{}>\n", dir(*rtl));
                    self.blocks(blocks);
                    self.html += "</blockquote>\n";
                }
                Block::Code(code) => self.html += &format!("<pre dir=\"ltr\"><code>{}</code></pre>\n", escape(code)),
                Block::Rule => self.html += "<hr>\n",
                Block::Table(table) => self.table(table),
                Block::Figure(figure) => {
                    let picture = &self.document.pictures[figure.picture];
                    self.html += &format!(
                        "<figure><img alt=\"{}\" src=\"data:image/{};base64,{}\">\n",
                        escape(&figure.caption.words()),
                        picture.kind,
                        STANDARD.encode(&picture.bytes)
                    );
                    if !figure.caption.is_blank() {
                        self.element("figcaption", "", &figure.caption);
                    }
                    self.html += "</figure>\n";
                }
            }
        }
    }

    fn list(&mut self, list: &List) {
        let tag = if list.start.is_some() { "ol" } else { "ul" };
        let start = list.start.map(|start| format!(" start=\"{start}\"")).unwrap_or_default();
        self.html += &format!("<{tag}{start}{}>\n", dir(list.rtl));
        for item in &list.items {
            self.html += match item.checked {
                Some(true) => "<li class=\"task\"><input type=\"checkbox\" disabled checked>",
                Some(false) => "<li class=\"task\"><input type=\"checkbox\" disabled>",
                None => "<li>",
            };
            self.blocks(&item.blocks);
            self.html += "</li>\n";
        }
        self.html += &format!("</{tag}>\n");
    }

    fn table(&mut self, table: &Table) {
        self.html += &format!("<div class=\"table\"{0}><table{0}>\n<thead>\n", dir(table.rtl));
        for (index, row) in table.rows.iter().enumerate() {
            self.html += "<tr>";
            for (column, cell) in row.iter().enumerate() {
                let side = match table.align(column) {
                    Align::Left => "left",
                    Align::Center => "center",
                    Align::Right => "right",
                };
                let is_whole = index > 0 && cell.plain().chars().count() <= 16;
                let class = format!(" class=\"{side}{}\"", if is_whole { " whole" } else { "" });
                self.element(if index == 0 { "th" } else { "td" }, &class, cell);
            }
            self.html += if index == 0 { "</tr>\n</thead>\n<tbody>\n" } else { "</tr>\n" };
        }
        self.html += "</tbody>\n</table></div>\n";
    }

    fn element(&mut self, tag: &str, attributes: &str, text: &Text) {
        let content: String = text.spans.iter().map(inline).collect();
        self.html += &format!("<{tag}{attributes}{}>{content}</{tag}>\n", dir(text.rtl));
    }
}

fn inline(Span { text, style }: &Span) -> String {
    if style.footnote.is_some() {
        return format!("<sup><a href=\"#note:{text}\">{text}</a></sup>");
    }
    let mut html = escape(text).replace('\n', "<br>");
    if style.code {
        html = format!("<code{}>{html}</code>", dir(text.contains(is_rtl)));
    }
    for (applies, tag) in [(style.bold, "strong"), (style.italic, "em"), (style.strike, "del")] {
        if applies {
            html = format!("<{tag}>{html}</{tag}>");
        }
    }
    match &style.link {
        Some(address) => format!("<a href=\"{}\">{html}</a>", escape(address)),
        None => html,
    }
}
