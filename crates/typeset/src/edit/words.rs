//! Replaces text in a Word document, however Word has cut it into runs.

use std::{collections::BTreeSet, ops::Range};

use unicode_segmentation::UnicodeSegmentation;

use super::{
    archive::Archive,
    xml::{Element, Splice, Xml},
};
use crate::{Error, docx::run_content, markdown::printable};

/// Returns the new file and the number of places changed. The new words take the formatting of the first that they
/// replace, and words that `old` and `new` share at either end keep their own.
pub fn replace_text(docx: &[u8], old: &str, new: &str, all: bool) -> Result<(Vec<u8>, usize), Error> {
    if old.is_empty() {
        return Err(Error::NothingToFind);
    }
    let mut archive = Archive::open(docx, "DOCX")?;
    let (main, body) = archive.main("document")?;
    let has_text = |kind: &str| matches!(kind, "header" | "footer" | "footnotes" | "endnotes");
    let others: BTreeSet<String> =
        archive.relations(&main)?.into_iter().filter(|it| has_text(&it.kind)).map(|it| it.path).collect();
    let change = Change::new(&searchable(old), &printable(new));
    let mut count = change.apply(&mut archive, &main, &body);
    for path in others {
        let xml = archive.read(&path)?;
        count += change.apply(&mut archive, &path, &xml);
    }
    match count {
        0 => Err(Error::TextNotFound(old.chars().take(200).collect())),
        2.. if !all => Err(Error::SeveralMatches(count)),
        _ => Ok((archive.finish()?, count)),
    }
}

/// A no-break space looks like any other. Each character stays one character.
fn searchable(text: &str) -> String {
    text.replace(['\u{A0}', '\u{202F}'], " ")
}

/// An element that holds text, with its place among its paragraph's characters.
struct Piece<'a> {
    element: Element<'a>,
    characters: Range<usize>,
}

#[derive(Default)]
struct Paragraph<'a> {
    characters: Vec<char>,
    pieces: Vec<Piece<'a>>,
    /// Whether it repeats a text box for older programs, and so is changed but not counted.
    is_fallback: bool,
}

fn paragraphs(xml: &Xml) -> Vec<Paragraph<'_>> {
    let word = xml.root().prefix();
    let mut paragraphs: Vec<Paragraph> = Vec::new();
    // A text box puts paragraphs inside a paragraph.
    let mut open: Vec<(usize, usize)> = Vec::new();
    let (mut fallback_end, mut deleted_end) = (0, 0);
    for element in xml.root().descendants() {
        let Range { start, end } = element.range();
        while open.pop_if(|(_, end)| *end <= start).is_some() {}
        match (element.name(), open.last()) {
            ("Fallback", _) => fallback_end = fallback_end.max(end),
            _ if element.prefix() != word || start < deleted_end => {}
            ("del" | "moveFrom", _) => deleted_end = end,
            ("p", _) => {
                open.push((paragraphs.len(), end));
                paragraphs.push(Paragraph { is_fallback: start < fallback_end, ..Paragraph::default() });
            }
            ("r", Some(&(index, _))) => element.children().for_each(|child| paragraphs[index].add(child)),
            _ => {}
        }
    }
    paragraphs
}

impl<'a> Paragraph<'a> {
    fn add(&mut self, element: Element<'a>) {
        let start = self.characters.len();
        match element.name() {
            "t" => self.characters.extend(element.text().chars()),
            "tab" => self.characters.push('\t'),
            "br" | "cr" => self.characters.push('\n'),
            "noBreakHyphen" => self.characters.push('-'),
            _ => {}
        }
        if self.characters.len() > start {
            self.pieces.push(Piece { element, characters: start..self.characters.len() });
        }
    }
}

struct Change {
    old: String,
    /// The characters of `old` that differ, and what they become.
    differing: Range<usize>,
    replacement: String,
}

impl Change {
    fn new(old: &str, new: &str) -> Change {
        let (before, after): (Vec<&str>, Vec<&str>) =
            (old.split_word_bounds().collect(), new.split_word_bounds().collect());
        let same = |(one, other): &(&&str, &&str)| one == other;
        let head = before.iter().zip(&after).take_while(same).count();
        let tail = before[head..].iter().rev().zip(after[head..].iter().rev()).take_while(same).count();
        let length = |words: &[&str]| words.concat().chars().count();
        Change {
            old: old.to_owned(),
            differing: length(&before[..head])..length(&before[..before.len() - tail]),
            replacement: after[head..after.len() - tail].concat(),
        }
    }

    fn apply(&self, archive: &mut Archive, path: &str, xml: &Xml) -> usize {
        let mut splices = Vec::new();
        let mut count = 0;
        for paragraph in paragraphs(xml) {
            let cuts = self.cuts(&paragraph);
            count += if paragraph.is_fallback { 0 } else { cuts.len() };
            splices.extend(paragraph.pieces.iter().filter_map(|piece| self.splice(&paragraph, piece, &cuts)));
        }
        if !splices.is_empty() {
            archive.replace(path, xml.spliced(splices));
        }
        count
    }

    /// The characters to take out for each match.
    fn cuts(&self, paragraph: &Paragraph) -> Vec<Range<usize>> {
        let text = searchable(&String::from_iter(&paragraph.characters));
        let (mut bytes, mut characters) = (0, 0);
        let cuts = text.match_indices(&self.old).map(|(at, _)| {
            characters += text[bytes..at].chars().count();
            bytes = at;
            characters + self.differing.start..characters + self.differing.end
        });
        cuts.collect()
    }

    fn splice(&self, paragraph: &Paragraph, piece: &Piece, cuts: &[Range<usize>]) -> Option<Splice> {
        let Range { start, end } = piece.characters;
        // Words that are only added go with the matched character before them, if there is one.
        let leans_back = usize::from(self.differing.is_empty() && self.differing.start > 0);
        let touching = cuts[cuts.partition_point(|cut| cut.end < start)..].iter().take_while(|cut| cut.start <= end);
        let mut text = String::new();
        let mut copied = start;
        for cut in touching {
            text.extend(&paragraph.characters[copied..cut.start.max(copied)]);
            if piece.characters.contains(&(cut.start - leans_back)) {
                text += &self.replacement;
            }
            copied = cut.end.clamp(copied, end);
        }
        text.extend(&paragraph.characters[copied..end]);
        let is_changed = !text.chars().eq(paragraph.characters[start..end].iter().copied());
        is_changed.then(|| (piece.element.range(), run_content(piece.element.prefix(), &text)))
    }
}
