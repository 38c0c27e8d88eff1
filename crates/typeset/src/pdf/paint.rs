//! Paints pages into a PDF file.

use std::{
    collections::{HashMap, hash_map::Entry},
    iter::Peekable,
};

use krilla::{
    action::LinkAction,
    annotation::{Annotation, LinkAnnotation, Target},
    color::rgb,
    destination::XyzDestination,
    geom::{PathBuilder, Point, Rect, Size, Transform},
    image::Image,
    metadata::Metadata,
    outline::{Outline, OutlineNode},
    page::PageSettings,
    paint::Fill,
    surface::Surface,
    text::{Font, GlyphId, KrillaGlyph},
};

use super::{
    pages::{FOOTNOTE_GAP, Page},
    strips::{Heading, Mark},
};
use crate::{
    Error,
    model::{Align, Document, Picture, Text},
    text::{FaceId, Fonts, Line, Look, Run},
    theme::{Color, MARGIN, MUTED, RULE},
};

pub fn paint(document: &Document, pages: &[Page], fonts: &mut Fonts, size: (f32, f32)) -> Result<Vec<u8>, Error> {
    let headings = headings(pages);
    let mut painter = Painter {
        fonts,
        embedded: HashMap::new(),
        pictures: document.pictures.iter().map(embed).collect::<Result<_, _>>()?,
        anchors: headings.iter().map(|(heading, place)| (heading.anchor.as_str(), place.clone())).collect(),
        links: Vec::new(),
    };
    let mut pdf = krilla::Document::new();
    let settings = PageSettings::from_wh(size.0, size.1).ok_or_else(|| Error::encoding("the page has no size"))?;
    for (index, page) in pages.iter().enumerate() {
        let mut sheet = pdf.start_page_with(settings.clone());
        let mut surface = sheet.surface();
        if let Some(top) = page.footnotes_top {
            let x = MARGIN + Align::start(document.rtl()).offset(size.0 - 2.0 * MARGIN - 110.0);
            fill_box(&mut surface, (x, MARGIN + top - FOOTNOTE_GAP / 4.0), (110.0, 0.6), RULE);
        }
        let mut painted = painter.page(&mut surface, page);
        if pages.len() > 1 {
            let number = painter.fonts.line(&Text::new(&(index + 1).to_string(), false), Look::new(8.5, MUTED));
            let (x, y) = ((size.0 - number.width) / 2.0, size.1 - MARGIN / 2.0);
            painted = painted.and(painter.line(&mut surface, &number, x, y));
        }
        surface.finish();
        painted?;
        painter.links.drain(..).for_each(|link| sheet.add_annotation(link));
    }

    let mut outline = Outline::new();
    outline_below(0, &mut headings.iter().peekable()).into_iter().for_each(|node| outline.push_child(node));
    if !headings.is_empty() {
        pdf.set_outline(outline);
    }
    let metadata = Metadata::new().creator("Majlis".to_owned()).language(document.language.tag().to_owned());
    let title = document.title();
    pdf.set_metadata(if title.is_empty() { metadata } else { metadata.title(title) });
    pdf.finish().map_err(|cause| Error::encoding(format!("{cause:?}")))
}

fn embed(picture: &Picture) -> Result<Image, Error> {
    let data = picture.bytes.clone().into();
    if picture.kind == "jpeg" { Image::from_jpeg(data, true) } else { Image::from_png(data, true) }
        .map_err(Error::Encoding)
}

type Placed<'a> = (&'a Heading, XyzDestination);

fn headings<'a>(pages: &[Page<'a>]) -> Vec<Placed<'a>> {
    let strips = pages.iter().enumerate().flat_map(|(index, page)| page.strips.iter().map(move |it| (index, it)));
    let placed = strips.filter_map(|(page, &(top, strip))| {
        Some((strip.heading.as_ref()?, XyzDestination::new(page, Point::from_xy(0.0, MARGIN + top - 12.0))))
    });
    placed.collect()
}

fn outline_below(level: usize, headings: &mut Peekable<std::slice::Iter<Placed>>) -> Vec<OutlineNode> {
    let mut nodes = Vec::new();
    while let Some((heading, place)) = headings.next_if(|(heading, _)| heading.level > level) {
        let mut node = OutlineNode::new(heading.title.clone(), place.clone()).with_open(level == 0);
        outline_below(heading.level, headings).into_iter().for_each(|child| node.push_child(child));
        nodes.push(node);
    }
    nodes
}

fn set_color(surface: &mut Surface, color: Color) {
    let [red, green, blue] = color.rgb();
    surface.set_fill(Some(Fill { paint: rgb::Color::new(red, green, blue).into(), ..Fill::default() }));
}

fn fill_box(surface: &mut Surface, (x, y): (f32, f32), (width, height): (f32, f32), color: Color) {
    let mut path = PathBuilder::new();
    Rect::from_xywh(x, y, width, height).into_iter().for_each(|rect| path.push_rect(rect));
    if let Some(path) = path.finish() {
        set_color(surface, color);
        surface.draw_path(&path);
    }
}

struct Painter<'a> {
    fonts: &'a mut Fonts,
    embedded: HashMap<FaceId, Font>,
    pictures: Vec<Image>,
    anchors: HashMap<&'a str, XyzDestination>,
    /// On the page being painted.
    links: Vec<Annotation>,
}

impl Painter<'_> {
    fn page(&mut self, surface: &mut Surface, page: &Page) -> Result<(), Error> {
        let marks = page.strips.iter().flat_map(|(top, strip)| strip.marks.iter().map(move |it| (MARGIN + top, it)));
        // Boxes go first, since letters may reach into the next strip.
        for (top, mark) in marks.clone() {
            if let Mark::Box { x, y, width, height, color } = *mark {
                fill_box(surface, (MARGIN + x, top + y), (width, height), color);
            }
        }
        for (top, mark) in marks {
            match mark {
                Mark::Line { x, baseline, line } => self.line(surface, line, MARGIN + x, top + baseline)?,
                Mark::Picture { x, width, height, index } => {
                    if let Some(size) = Size::from_wh(*width, *height) {
                        surface.push_transform(&Transform::from_translate(MARGIN + x, top));
                        surface.draw_image(self.pictures[*index].clone(), size);
                        surface.pop();
                    }
                }
                Mark::Box { .. } => {}
            }
        }
        Ok(())
    }

    fn line(&mut self, surface: &mut Surface, line: &Line, x: f32, baseline: f32) -> Result<(), Error> {
        for run in line.runs.iter().filter(|run| !run.glyphs.is_empty()) {
            let (x, y) = (x + run.x, baseline - run.rise);
            let glyphs = run.glyphs.iter().map(|glyph| KrillaGlyph {
                glyph_id: GlyphId::new(glyph.id),
                text_range: glyph.text.clone(),
                x_advance: glyph.advance,
                x_offset: glyph.offset.0,
                y_offset: glyph.offset.1,
                y_advance: 0.0,
                location: None,
            });
            set_color(surface, run.color);
            let font = self.font(run.face)?;
            surface.draw_glyphs(Point::from_xy(x, y), &glyphs.collect::<Vec<_>>(), font, &run.text, run.size, false);
            if run.style.strike {
                fill_box(surface, (x, y - 0.3 * run.size), (run.width, 0.06 * run.size), run.color);
            }
            self.links.extend(self.link(run, x, y));
        }
        Ok(())
    }

    fn font(&mut self, id: FaceId) -> Result<Font, Error> {
        Ok(match self.embedded.entry(id) {
            Entry::Occupied(known) => known.get().clone(),
            Entry::Vacant(place) => {
                let face = self.fonts.face(id);
                let font = Font::new(face.data.clone().into(), face.index);
                place.insert(font.ok_or_else(|| Error::encoding("a font of this computer is damaged"))?).clone()
            }
        })
    }

    fn link(&self, run: &Run, x: f32, baseline: f32) -> Option<Annotation> {
        let address = run.style.link.as_deref()?;
        let target = match address.strip_prefix('#') {
            Some(anchor) => Target::Destination(self.anchors.get(anchor)?.clone().into()),
            None => Target::Action(LinkAction::new(address.to_owned()).into()),
        };
        let area = Rect::from_xywh(x, baseline - run.size, run.width, 1.3 * run.size)?;
        Some(Annotation::new_link(LinkAnnotation::new(area, target), None))
    }
}
