//! PDF. The library gives the glyphs of a page, and words, lines, paragraphs and tables are put together here.

mod bidi;
mod blocks;
mod columns;
mod glyphs;
mod layout;
mod letters;
mod lines;
mod page;
mod pictures;
mod rules;

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU32, AtomicU64, Ordering};
use std::thread;

use image::ExtendedColorType;
use image::codecs::jpeg::JpegEncoder;
use pdfrum::{AggBackend, Color, Document, Limits, OpenOptions, RenderOptions, RenderSession};

use self::blocks::Block;
use self::page::{Page, PageReader};
use crate::markdown::{Blocks, Output};
use crate::unreadable::{LARGEST_PART, damaged};
use crate::{Extracted, Place, Result, Unreadable};

const LARGEST_PICTURE_SIDE: u32 = 4096;
const JPEG_QUALITY: u8 = 88;
const PAGES_WORTH_A_THREAD: u32 = 4;
/// How much larger than the body's letters a heading's are at least.
const HEADING_RATIO: f32 = 1.15;

pub fn read(bytes: &[u8], mut out: Output) -> Result<Extracted> {
    let document = open(bytes)?;
    let pages = read_pages(&document)?;
    let heading_sizes = heading_sizes(&pages);
    let mut unread_pages = Vec::new();
    for (page, number) in pages.iter().zip(1..) {
        out.mark(Place::Page(number), false);
        if let Some(why) = page.unread {
            out.note(why);
            unread_pages.push(number);
        }
        let mut blocks = Blocks::default();
        for block in &page.blocks {
            match heading_sizes.iter().position(|size| block.may_be_heading && *size == size_class(block)) {
                Some(rank) => blocks.heading((rank + 1).min(4), &block.text),
                None => blocks.paragraph(&block.text),
            }
        }
        page.annotations.iter().for_each(|(label, text)| blocks.aside(label, text));
        out.text(&blocks.finish())?;
    }
    out.finish(document.page_count(), unread_pages)
}

pub fn render(bytes: &[u8], number: u32, longest_side: u32) -> Result<Vec<u8>> {
    let document = open(bytes)?;
    let pages = document.page_count();
    if !(1..=pages).contains(&number) {
        return Err(Unreadable::NoSuchPage { page: number, pages });
    }
    let page = document.page(number - 1).map_err(damaged)?;
    let (long, short) = (page.width().max(page.height()), page.width().min(page.height()));
    // The library cuts off a fraction of a pixel, and refuses a side of none.
    let side = f64::from(longest_side).max((long / short).ceil()).min(LARGEST_PICTURE_SIDE.into()) + 0.001;
    let options = RenderOptions::builder().scale(side / long).background(Color::WHITE).build();
    // Chinese documents often leave their fonts out. Only drawing needs them, and finding them takes time.
    let mut session = RenderSession::new();
    session.build.substitution.system_fonts = true;
    let pixels = page.render_on(AggBackend, &options, &mut session).map_err(damaged)?;
    let mut jpeg = Vec::new();
    JpegEncoder::new_with_quality(&mut jpeg, JPEG_QUALITY)
        .encode(&pixels.to_straight_rgb(), pixels.width(), pixels.height(), ExtendedColorType::Rgb8)
        .map_err(damaged)?;
    Ok(jpeg)
}

fn limits() -> Limits {
    Limits { max_decoded_stream_len: LARGEST_PART as usize, ..Limits::default() }
}

fn open(bytes: &[u8]) -> Result<Document> {
    match Document::from_bytes_with(bytes.to_vec(), &OpenOptions::builder().limits(limits()).build()) {
        Ok(document) if document.page_count() > 0 => Ok(document),
        Err(pdfrum::Error::WrongPassword) => Err(Unreadable::Password),
        _ if bytes.is_empty() => Err(Unreadable::Empty),
        _ => Err(Unreadable::Damaged),
    }
}

/// Each thread takes the next page that is free, since a page with a drawing costs as much as many of text.
fn read_pages(document: &Document) -> Result<Vec<Page>> {
    let count = document.page_count();
    let (next, unpacked) = (AtomicU32::new(0), AtomicU64::new(0));
    let work = || -> Result<Vec<(u32, Page)>> {
        let mut reader = PageReader::new(document, &unpacked);
        let indexes =
            std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed)).take_while(|index| *index < count);
        let pages: Result<_> = indexes.map(|index| Ok((index, reader.read(index)?))).collect();
        pages.inspect_err(|_| next.store(count, Ordering::Relaxed))
    };
    let threads = thread::available_parallelism().map_or(1, usize::from).min((count / PAGES_WORTH_A_THREAD) as usize);
    let mut pages = thread::scope(|scope| {
        let others: Vec<_> =
            (1..threads).filter_map(|_| thread::Builder::new().spawn_scoped(scope, work).ok()).collect();
        let mut pages = work()?;
        for other in others {
            pages.extend(other.join().map_err(damaged)??);
        }
        Ok::<_, Unreadable>(pages)
    })?;
    if pages.iter().all(|(_, page)| page.unread == Some(page::DAMAGED)) {
        return Err(Unreadable::Damaged);
    }
    pages.sort_by_key(|(index, _)| *index);
    Ok(pages.into_iter().map(|(_, page)| page).collect())
}

/// The sizes that stand out from the body's, largest first.
fn heading_sizes(pages: &[Page]) -> Vec<u32> {
    let blocks = || pages.iter().flat_map(|page| &page.blocks);
    let mut text_by_size = BTreeMap::<u32, usize>::new();
    blocks().for_each(|block| *text_by_size.entry(size_class(block)).or_default() += block.text.len());
    let body = text_by_size.iter().max_by_key(|(_, length)| **length).map_or(0, |(size, _)| *size);
    let mut sizes: Vec<_> = blocks().filter(|block| block.may_be_heading).map(size_class).collect();
    sizes.retain(|size| *size as f32 >= body as f32 * HEADING_RATIO);
    sizes.sort_unstable_by(|first, second| second.cmp(first));
    sizes.dedup();
    sizes
}

/// In half points.
fn size_class(block: &Block) -> u32 {
    (block.size * 2.0).round() as u32
}
