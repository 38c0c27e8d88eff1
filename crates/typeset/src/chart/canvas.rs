//! Shapes and text on pixels.

use image::{ExtendedColorType, ImageEncoder, codecs::png::PngEncoder};
use skrifa::{
    GlyphId, MetadataProvider,
    instance::{LocationRef, Size},
    outline::{DrawSettings, OutlinePen},
};
use tiny_skia::{FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Rect, Stroke, Transform};

use crate::{
    Error, Written,
    direction::Tally,
    model::{Align, Text},
    text::{Fonts, Line, Look, Run},
    theme::Color,
};

/// In the units that charts are drawn in.
pub const SIZE: (f32, f32) = (800.0, 480.0);
const PIXELS_PER_UNIT: f32 = 2.0;

pub type Point = (f32, f32);

#[derive(Clone, Copy)]
pub struct Area {
    pub left: f32,
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
}

impl Area {
    pub fn width(self) -> f32 {
        self.right - self.left
    }

    pub fn height(self) -> f32 {
        self.bottom - self.top
    }
}

pub struct Label {
    lines: Vec<Line>,
    size: f32,
    pub width: f32,
    pub height: f32,
}

pub struct Canvas {
    pixmap: Pixmap,
    fonts: Fonts,
    pub rtl: bool,
    has_shortened: bool,
}

fn paint(color: Color) -> Paint<'static> {
    let [red, green, blue] = color.rgb();
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, 255);
    paint
}

fn scale() -> Transform {
    Transform::from_scale(PIXELS_PER_UNIT, PIXELS_PER_UNIT)
}

fn path_through(points: &[Point]) -> Option<Path> {
    let mut path = PathBuilder::new();
    let (&(x, y), rest) = points.split_first()?;
    path.move_to(x, y);
    rest.iter().for_each(|&(x, y)| path.line_to(x, y));
    path.finish()
}

impl Canvas {
    pub fn new(height: f32, rtl: bool) -> Result<Canvas, Error> {
        let [across, down] = [SIZE.0, height].map(|units| (units * PIXELS_PER_UNIT) as u32);
        let white = vec![255; across as usize * down as usize * 4];
        let pixmap = tiny_skia::IntSize::from_wh(across, down).and_then(|size| Pixmap::from_vec(white, size));
        Ok(Canvas { pixmap: pixmap.ok_or(Error::NoChartData)?, fonts: Fonts::new(), rtl, has_shortened: false })
    }

    /// Where something `x` from the side that reading starts on lies.
    pub fn mirrored(&self, x: f32) -> f32 {
        if self.rtl { SIZE.0 - x } else { x }
    }

    fn fill(&mut self, path: Option<Path>, color: Color) {
        if let Some(path) = path {
            self.pixmap.fill_path(&path, &paint(color), FillRule::Winding, scale(), None);
        }
    }

    /// Between two corners, on whole pixels so that its edges are sharp.
    pub fn rectangle(&mut self, one: Point, other: Point, color: Color) {
        let [left, top, right, bottom] =
            [one.0.min(other.0), one.1.min(other.1), one.0.max(other.0), one.1.max(other.1)]
                .map(|units| (units * PIXELS_PER_UNIT).round());
        if let Some(rect) = Rect::from_ltrb(left, top, right.max(left + 1.0), bottom.max(top + 1.0)) {
            self.pixmap.fill_rect(rect, &Paint { anti_alias: false, ..paint(color) }, Transform::identity(), None);
        }
    }

    pub fn polygon(&mut self, points: &[Point], color: Color) {
        self.fill(path_through(points), color);
    }

    pub fn dot(&mut self, (x, y): Point, radius: f32, color: Color) {
        self.fill(PathBuilder::from_circle(x, y, radius), color);
    }

    pub fn stroke(&mut self, points: &[Point], width: f32, color: Color) {
        let stroke = Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
        if let Some(path) = path_through(points) {
            self.pixmap.stroke_path(&path, &paint(color), &stroke, scale(), None);
        }
    }

    /// Wrapped to `width`, and cut short after `most_lines`.
    pub fn label(&mut self, words: &str, look: Look, width: f32, most_lines: usize) -> Label {
        let rtl = Tally::of(words).direction(self.rtl).unwrap_or(false);
        let mut lines = self.fonts.lines(&Text::new(words, rtl), look, width);
        if lines.len() > most_lines {
            self.has_shortened = true;
            lines.truncate(most_lines);
            let start = lines.pop().map_or(0, |last| last.text.start);
            let rest = &words[start..];
            let fitting = self.fonts.lines(&Text::new(rest, rtl), look, width - look.size).swap_remove(0);
            lines.push(self.fonts.line(&Text::new(&format!("{}…", &rest[fitting.text]), rtl), look));
        }
        let width = lines.iter().map(|line| line.width).fold(0.0, f32::max);
        Label { size: look.size, width, height: lines.len() as f32 * look.size * 1.35, lines }
    }

    pub fn one_line(&mut self, words: &str, look: Look) -> Label {
        self.label(words, look, SIZE.0, 1)
    }

    /// With its `side` at `x`.
    pub fn write(&mut self, label: &Label, x: f32, side: Align, middle: f32) {
        let leading = label.height / label.lines.len() as f32;
        for (index, line) in label.lines.iter().enumerate() {
            let baseline = middle - label.height / 2.0 + (index as f32 + 0.5) * leading + 0.35 * label.size;
            for run in &line.runs {
                let outline = self.outline(run, (x - side.offset(line.width) + run.x, (baseline * 2.0).round() / 2.0));
                self.fill(outline, run.color);
            }
        }
    }

    /// A swatch and its label, `x` from the side that reading starts on.
    pub fn key(&mut self, label: &Label, color: Color, x: f32, middle: f32) {
        self.rectangle((self.mirrored(x), middle - 5.5), (self.mirrored(x + 11.0), middle + 5.5), color);
        self.write(label, self.mirrored(x + 17.0), Align::start(self.rtl), middle);
    }

    fn outline(&self, run: &Run, (mut x, y): Point) -> Option<Path> {
        let outlines = self.fonts.face(run.face).font()?.outline_glyphs();
        let mut pen = Pen { path: PathBuilder::new(), origin: (x, y) };
        for glyph in &run.glyphs {
            pen.origin = (x + glyph.offset.0 * run.size, y - glyph.offset.1 * run.size);
            let settings = DrawSettings::unhinted(Size::new(run.size), LocationRef::default());
            outlines.get(GlyphId::new(glyph.id))?.draw(settings, &mut pen).ok()?;
            x += glyph.advance * run.size;
        }
        pen.path.finish()
    }

    pub fn finish(self) -> Result<Written, Error> {
        let (across, down) = (self.pixmap.width(), self.pixmap.height());
        let mut bytes = Vec::new();
        // Every pixel is opaque, so their being premultiplied changes nothing.
        let encoder = PngEncoder::new(&mut bytes);
        encoder.write_image(self.pixmap.data(), across, down, ExtendedColorType::Rgba8).map_err(Error::encoding)?;
        let shortened = self.has_shortened.then(|| "Some labels were too long, and end in an ellipsis.".to_owned());
        Ok(Written { bytes, notes: shortened.into_iter().chain(self.fonts.note_on_missing()).collect() })
    }
}

/// Turns a glyph, whose y points up, into a path at `origin`.
struct Pen {
    path: PathBuilder,
    origin: Point,
}

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.move_to(self.origin.0 + x, self.origin.1 - y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.line_to(self.origin.0 + x, self.origin.1 - y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let (left, base) = self.origin;
        self.path.quad_to(left + x1, base - y1, left + x, base - y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let (left, base) = self.origin;
        self.path.cubic_to(left + x1, base - y1, left + x2, base - y2, left + x, base - y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}
