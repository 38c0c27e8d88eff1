//! Breaks a paragraph into lines, and puts each line in the order in which it is seen.

use std::{ops::Range, rc::Rc};

use unicode_bidi::{BidiInfo, Level};
use unicode_linebreak::linebreaks;
use unicode_segmentation::UnicodeSegmentation;

use super::fonts::{FaceId, Fonts, Glyph, Wanted, Word, is_invisible};
use crate::{
    columns::Extent,
    direction::{self, is_chinese, is_rtl},
    model::{Style, Text},
    theme::{self, Color},
};

#[derive(Clone, Copy)]
pub struct Look {
    pub size: f32,
    pub color: Color,
    pub bold: bool,
}

impl Look {
    pub const fn new(size: f32, color: Color) -> Look {
        Look { size, color, bold: false }
    }

    pub const fn bold(size: f32, color: Color) -> Look {
        Look { size, color, bold: true }
    }
}

#[derive(Clone, Default)]
pub struct Line {
    /// From left to right.
    pub runs: Vec<Run>,
    pub width: f32,
    /// Its bytes in the paragraph's plain text.
    pub text: Range<usize>,
}

/// Glyphs of one face, style and direction.
#[derive(Clone)]
pub struct Run {
    pub x: f32,
    pub width: f32,
    /// Above the baseline.
    pub rise: f32,
    pub face: FaceId,
    pub size: f32,
    pub color: Color,
    pub style: Style,
    pub text: String,
    pub glyphs: Vec<Glyph>,
}

/// The most text that is shaped at once: it has one style, face and direction, and no line may end inside it.
#[derive(Clone)]
struct Piece {
    text: Range<usize>,
    span: usize,
    face: FaceId,
    level: Level,
    is_space: bool,
    starts_word: bool,
    glyphs: Rc<[Glyph]>,
    /// In ems of the paragraph.
    width: f32,
}

fn scale(style: &Style) -> f32 {
    match style {
        Style { footnote: Some(_), .. } => 0.68,
        Style { code: true, .. } => 0.9,
        _ => 1.0,
    }
}

fn width_of(pieces: &[Piece]) -> f32 {
    pieces.iter().map(|piece| piece.width).sum()
}

fn without_trailing_space(pieces: &[Piece]) -> &[Piece] {
    &pieces[..pieces.iter().rposition(|piece| !piece.is_space).map_or(0, |last| last + 1)]
}

/// Each with the spaces that follow it.
fn words(pieces: &[Piece]) -> impl Iterator<Item = &[Piece]> {
    pieces.chunk_by(|_, next| !next.starts_word)
}

struct Paragraph<'a> {
    text: &'a Text,
    plain: String,
}

impl Fonts {
    /// At least one line, even for no text.
    pub fn lines(&mut self, text: &Text, look: Look, width: f32) -> Vec<Line> {
        let paragraph = Paragraph::new(text);
        let room = width / look.size + 0.001;
        let mut lines = Vec::new();
        let mut line: Vec<Piece> = Vec::new();
        let mut used = 0.0;
        for word in words(&paragraph.pieces(self, look.bold)) {
            let letters;
            let parts: Vec<&[Piece]> = if width_of(without_trailing_space(word)) > room {
                letters = paragraph.letters(self, word);
                letters.chunks(1).collect()
            } else {
                vec![word]
            };
            for part in parts {
                let needed = width_of(without_trailing_space(part));
                if needed > 0.0 && used + needed > room && !line.is_empty() {
                    lines.push(paragraph.line(&std::mem::take(&mut line), look));
                    used = 0.0;
                }
                line.extend_from_slice(part);
                used += width_of(part);
            }
            if line.last().is_some_and(|last| paragraph.plain[last.text.clone()].ends_with('\n')) {
                lines.push(paragraph.line(&std::mem::take(&mut line), look));
                used = 0.0;
            }
        }
        if !line.is_empty() || lines.is_empty() {
            lines.push(paragraph.line(&line, look));
        }
        lines
    }

    /// Text that has all the room it wants.
    pub fn line(&mut self, text: &Text, look: Look) -> Line {
        let paragraph = Paragraph::new(text);
        paragraph.line(&paragraph.pieces(self, look.bold), look)
    }

    pub fn extent(&mut self, text: &Text, bold: bool) -> Extent {
        let paragraph = Paragraph::new(text);
        let pieces = paragraph.pieces(self, bold);
        let lines = pieces.split(|piece| paragraph.plain[piece.text.clone()].ends_with('\n'));
        Extent {
            longest_word: words(&pieces).map(without_trailing_space).map(width_of).fold(0.0, f32::max),
            longest_line: lines.map(width_of).fold(0.0, f32::max),
        }
    }
}

impl Paragraph<'_> {
    fn new(text: &Text) -> Paragraph<'_> {
        Paragraph { text, plain: text.plain() }
    }

    fn pieces(&self, fonts: &mut Fonts, bold: bool) -> Vec<Piece> {
        let levels = direction::levels(self.text, &self.plain);
        let is_amid_chinese = self.plain.chars().filter(|&it| is_chinese(it)).count() * 8 > self.plain.len();
        let mut breaks = linebreaks(&self.plain).map(|(at, _)| at).peekable();
        let unshaped: Rc<[Glyph]> = Rc::new([]);
        let mut pieces: Vec<Piece> = Vec::new();
        let mut at = 0;
        for (span, content) in self.text.spans.iter().enumerate() {
            let style = &content.style;
            let wanted = Wanted { bold: bold || style.bold, italic: style.italic, code: style.code, is_amid_chinese };
            for grapheme in content.text.graphemes(true) {
                while breaks.next_if(|&next| next < at).is_some() {}
                let starts_word = breaks.peek() == Some(&at) && style.footnote.is_none();
                let is_space = matches!(grapheme, " " | "\n" | "\t");
                let face = fonts.face_for(if is_space { " " } else { grapheme }, wanted);
                let (level, end) = (levels[at], at + grapheme.len());
                match pieces.last_mut() {
                    Some(last)
                        if !starts_word
                            && !is_space
                            && (last.span, last.face, last.level, last.is_space) == (span, face, level, false) =>
                    {
                        last.text.end = end;
                    }
                    _ => {
                        let glyphs = unshaped.clone();
                        pieces.push(Piece {
                            text: at..end,
                            span,
                            face,
                            level,
                            is_space,
                            starts_word,
                            glyphs,
                            width: 0.0,
                        });
                    }
                }
                at = end;
            }
        }
        pieces.iter_mut().for_each(|piece| self.shape(fonts, piece));
        pieces
    }

    fn shown(&self, piece: &Piece) -> &str {
        match &self.plain[piece.text.clone()] {
            "\t" => "    ",
            "\n" => " ",
            // Some readers would draw what stands for a mark of direction.
            text if text.chars().all(is_invisible) => "",
            text => text,
        }
    }

    fn shape(&self, fonts: &mut Fonts, piece: &mut Piece) {
        let rtl = piece.level.is_rtl();
        let neighbours =
            [self.plain[..piece.text.start].chars().next_back(), self.plain[piece.text.end..].chars().next()];
        let neighbours = neighbours.map(|letter| letter.filter(|&letter| rtl && !piece.is_space && is_rtl(letter)));
        piece.glyphs = fonts.shape(Word { text: self.shown(piece).to_owned(), face: piece.face, rtl, neighbours });
        let advance: f32 = piece.glyphs.iter().map(|glyph| glyph.advance).sum();
        piece.width = advance * scale(&self.text.spans[piece.span].style);
    }

    /// A word too long for any line, as one piece for each letter.
    fn letters(&self, fonts: &mut Fonts, word: &[Piece]) -> Vec<Piece> {
        let mut letters = Vec::new();
        for piece in word {
            for (offset, grapheme) in self.plain[piece.text.clone()].grapheme_indices(true) {
                let start = piece.text.start + offset;
                let mut letter = Piece { text: start..start + grapheme.len(), ..piece.clone() };
                self.shape(fonts, &mut letter);
                letters.push(letter);
            }
        }
        letters
    }

    fn line(&self, pieces: &[Piece], look: Look) -> Line {
        let visible = without_trailing_space(pieces);
        let start = pieces.first().map_or(0, |first| first.text.start);
        let groups: Vec<&[Piece]> = visible
            .chunk_by(|one, next| (one.span, one.face, one.level) == (next.span, next.face, next.level))
            .collect();
        let levels: Vec<Level> = groups.iter().map(|group| group[0].level).collect();
        let mut line = Line { text: start..visible.last().map_or(start, |last| last.text.end), ..Line::default() };
        for index in BidiInfo::reorder_visual(&levels) {
            let run = self.run(groups[index], line.width, look);
            line.width += run.width;
            line.runs.push(run);
        }
        line
    }

    fn run(&self, pieces: &[Piece], x: f32, look: Look) -> Run {
        let style = self.text.spans[pieces[0].span].style.clone();
        let mut text = String::new();
        let mut placed = Vec::new();
        for piece in pieces {
            placed.push((text.len(), piece));
            text += self.shown(piece);
        }
        if pieces[0].level.is_rtl() {
            placed.reverse();
        }
        let glyphs = placed.iter().flat_map(|&(start, piece)| {
            piece
                .glyphs
                .iter()
                .map(move |glyph| Glyph { text: start + glyph.text.start..start + glyph.text.end, ..*glyph })
        });
        Run {
            x,
            width: width_of(pieces) * look.size,
            rise: if style.footnote.is_some() { 0.36 * look.size } else { 0.0 },
            face: pieces[0].face,
            size: look.size * scale(&style),
            color: if style.link.is_some() { theme::LINK } else { look.color },
            glyphs: glyphs.collect(),
            style,
            text,
        }
    }
}
