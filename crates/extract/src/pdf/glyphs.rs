//! The glyphs of a page in the order in which they are drawn, each with its letters and its place.

use std::ops::Range;
use std::sync::Arc;

use pdfrum::{Dict, Name};
use pdfrum_font::{CharItem, Font};
use pdfrum_page::{Content, PageObject, TextObject};
use unicode_normalization::char::is_combining_mark;

use super::letters;

/// Spacing between letters, in ems, up to which they are still one word.
const WIDEST_TRACKING: f32 = 0.3;

/// Places are in points, along and across the glyph's own direction of writing, so that turned text is like any other.
#[derive(Clone)]
pub struct Glyph {
    pub letters: Range<usize>,
    pub left: f32,
    pub right: f32,
    pub baseline: f32,
    pub size: f32,
    pub degrees: i16,
    pub kind: Kind,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Ink,
    Space,
    /// A vowel sign or accent, whose `left` and `right` are both the middle of its ink.
    Mark,
}

#[derive(Default)]
pub struct Glyphs {
    pub all: Vec<Glyph>,
    /// How many glyphs were left out because their font does not say what letters they are.
    pub unnamed: usize,
    letters: String,
    has_right_to_left: bool,
    /// The marked span whose stated text the last glyph holds.
    open_span: Option<Arc<Dict>>,
}

impl Glyphs {
    pub fn of(objects: &[PageObject]) -> Self {
        let mut glyphs = Self::default();
        glyphs.collect(objects);
        if glyphs.has_right_to_left {
            glyphs.drop_echoes();
        }
        glyphs
    }

    pub fn letters(&self, glyph: &Glyph) -> &str {
        &self.letters[glyph.letters.clone()]
    }

    pub fn ink_count(&self) -> usize {
        self.all.iter().filter(|glyph| glyph.kind != Kind::Space).map(|glyph| self.letters(glyph).chars().count()).sum()
    }

    /// Typst gives a vowel sign and its letter each the text of both.
    fn drop_echoes(&mut self) {
        let is_echo = |index: usize, glyph: &Glyph| {
            let mut near = self.all[index.saturating_sub(2)..].iter().take(5);
            glyph.left == glyph.right
                && self.letters(glyph).ends_with(is_combining_mark)
                && near.any(|other| {
                    other.left < other.right
                        && (other.left - glyph.left).abs() < glyph.size
                        && self.letters(other) == self.letters(glyph)
                })
        };
        self.all = self
            .all
            .iter()
            .enumerate()
            .filter(|(index, glyph)| !is_echo(*index, glyph))
            .map(|(_, glyph)| glyph.clone())
            .collect();
    }

    fn collect(&mut self, objects: &[PageObject]) {
        for object in objects {
            match object {
                PageObject::Text(text) => self.show(text),
                PageObject::Form(form) => self.collect(&form.object.objects),
                _ => {}
            }
        }
    }

    fn show(&mut self, content: &Content<TextObject>) {
        let (text, spacing) = (&content.object, &content.state.text);
        let Some((font, font_size)) = text.font.as_ref().map(|(font, size)| (font.as_ref(), *size)) else { return };
        let [a, b, c, d, ..] = text.matrix.as_coeffs().map(|number| number as f32);
        let is_vertical = font.is_vertical();
        // A vertical font moves the pen by negative widths, and so does a negative size.
        let sign = if is_vertical { -font_size.signum() } else { font_size.signum() };
        let (along_x, along_y) = if is_vertical { (c * sign, d * sign) } else { (a * sign, b * sign) };
        let stretch = along_x.hypot(along_y);
        let (cos, sin, x, y) = (along_x / stretch, along_y / stretch, text.position.x as f32, text.position.y as f32);
        let (origin, baseline) = (x * cos + y * sin, y * cos - x * sin);
        let size = ((a * d - b * c) / stretch * font_size).abs() * em_of(font, text);
        if !(origin + baseline + size).is_finite() {
            return;
        }
        let degrees = sin.atan2(cos).to_degrees().round() as i16;
        let place = |pen: f32| origin + pen * sign * stretch;
        let (unit, stated) = (font_size / 1000.0, stated_text(content));
        let tracking = (spacing.char_space * sign * stretch).min(size * WIDEST_TRACKING);
        let mut pen = 0.0;
        for segment in &text.segments {
            for item in font.decode(&segment.codes) {
                let advance = width(font, text, &item) * unit;
                let (left, right) = (place(pen), place(pen + advance) + tracking);
                let mut glyph =
                    Glyph { letters: 0..0, left, right: right.max(left), baseline, size, degrees, kind: Kind::Ink };
                let is_kept = match stated {
                    Some(span) => self.name_by_span(&mut glyph, span),
                    None => self.name_by_font(&mut glyph, font, &item),
                };
                if is_kept && glyph.kind == Kind::Mark {
                    glyph.left = place(pen + font.char_bbox(item.code).center().x as f32 * unit);
                    glyph.right = glyph.left;
                }
                self.all.extend(is_kept.then_some(glyph));
                let is_word_space = item.code.0 == 0x20 && item.cid.is_none();
                pen += advance + spacing.char_space + if is_word_space { spacing.word_space } else { 0.0 };
            }
            pen -= segment.kerning * unit;
        }
    }

    fn name_by_font(&mut self, glyph: &mut Glyph, font: &Font, item: &CharItem) -> bool {
        self.open_span = None;
        if self.has_right_to_left && is_unnamed_stretch(font, item) {
            return self.name(glyph, std::iter::once(letters::TATWEEL));
        }
        if !item.unicode.iter().all(|c| matches!(c, '\0' | '\u{fffd}')) {
            return self.name(glyph, item.unicode.iter().copied());
        }
        // A simple font without names nearly always keeps to ASCII's codes.
        let guess = char::from_u32(item.code.0).filter(|c| item.cid.is_none() && (' '..='~').contains(c));
        self.unnamed += usize::from(guess.is_none() && font.char_width(item.code) > 0.0);

        self.name(glyph, guess.into_iter())
    }

    /// All the glyphs of a span become one, which has the span's text.
    fn name_by_span(&mut self, glyph: &mut Glyph, span: &Arc<Dict>) -> bool {
        if let Some(first) =
            self.all.last_mut().filter(|_| self.open_span.as_ref().is_some_and(|open| Arc::ptr_eq(open, span)))
        {
            if first.left == first.right && first.kind == Kind::Ink {
                (first.left, first.right, first.baseline) = (glyph.left, glyph.right, glyph.baseline);
            } else if glyph.right > glyph.left && first.kind != Kind::Mark {
                (first.left, first.right) = (first.left.min(glyph.left), first.right.max(glyph.right));
            }
            return false;
        }
        let text = span.string(&Name::from("ActualText")).map(|text| text.as_text()).unwrap_or_default();
        let is_kept = self.name(glyph, text.chars());
        self.open_span = is_kept.then(|| Arc::clone(span));
        is_kept
    }

    /// Whether the glyph stands for anything.
    fn name(&mut self, glyph: &mut Glyph, text: impl Iterator<Item = char>) -> bool {
        let start = self.letters.len();
        text.for_each(|c| letters::push_ordinary(&mut self.letters, c));
        glyph.letters = start..self.letters.len();
        let letters = &self.letters[start..];
        self.has_right_to_left |= letters.starts_with(letters::is_right_to_left);
        if letters.chars().all(char::is_whitespace) {
            glyph.kind = Kind::Space;
        } else if !letters.is_ascii() && letters.chars().all(is_combining_mark) {
            glyph.kind = Kind::Mark;
        }
        !letters.is_empty()
    }
}

/// LibreOffice does not name the stroke that stretches an Arabic word, so it would read as the ASCII of its code.
/// It is known by its ink: a low bar on the baseline, from edge to edge.
fn is_unnamed_stretch(font: &Font, item: &CharItem) -> bool {
    if item.unicode.iter().any(|c| u32::from(*c) != item.code.0) {
        return false;
    }
    let ink = font.char_bbox(item.code).abs();
    ink.y0.abs() < 100.0 && (20.0..250.0).contains(&ink.y1) && ink.width() >= item.width.into()
}

/// The marked span around the text that says what it reads as, which is how ligatures and clusters are spelt out.
fn stated_text(content: &Content<TextObject>) -> Option<&Arc<Dict>> {
    let mut spans = content.marks.marks().iter().filter_map(|mark| mark.properties.as_ref());
    spans.find(|span| span.string(&Name::from("ActualText")).is_some_and(|text| !text.as_text().is_empty()))
}

/// In thousandths of the font's size.
fn width(font: &Font, text: &TextObject, item: &CharItem) -> f32 {
    if font.is_vertical() {
        return font.vert_width(item.code).unwrap_or(-1000.0);
    }
    let drawn = || text.type3_metrics.get(&item.code.0).map_or(0.0, |metrics| metrics.width);
    if item.width == 0.0 { drawn() } else { item.width }
}

/// A font that is made of drawings may choose any unit, which then shows in its widths.
fn em_of(font: &Font, text: &TextObject) -> f32 {
    if font.type3().is_none() {
        return 1.0;
    }
    let items = text.segments.iter().flat_map(|segment| font.decode(&segment.codes));
    let widest = items.map(|item| width(font, text, &item)).fold(0.0, f32::max);
    if widest == 0.0 || (100.0..2500.0).contains(&widest) { 1.0 } else { widest / 600.0 }
}
