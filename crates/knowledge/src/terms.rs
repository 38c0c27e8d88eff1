//! What a text is found by. Each run of letters is analysed as its own script needs, so no language is guessed.

use frostem::{Algorithm, Stemmer};
use majlis_documents::fold::fold;
use unicode_normalization::char::is_combining_mark;

/// A longer run of letters is no word, but a hash or encoded data.
const LONGEST_WORD: usize = 64;
/// Words that share this many first letters are mostly forms of one, in languages that have no stemmer here.
const STEM_LETTERS: usize = 5;
const ARABIC_PREFIXES: [&str; 7] = ["وال", "بال", "كال", "فال", "لل", "ال", "و"];
const ARABIC_SUFFIXES: [&str; 8] = ["ها", "ان", "ات", "ون", "ين", "يه", "ه", "ي"];

/// Each is a list with spaces between.
#[derive(Default)]
pub(crate) struct Terms {
    pub words: String,
    /// Parts of words. They count for less, and find the forms that stemming misses.
    pub pieces: String,
}

#[derive(Clone, Copy, PartialEq)]
enum Script {
    Latin,
    Greek,
    Cyrillic,
    Arabic,
    /// Written with no spaces, or with particles joined on: Chinese, Japanese, Korean, Thai and their neighbours.
    Unspaced,
    Other,
}

impl Terms {
    pub fn of(text: &str) -> Self {
        let (mut terms, letters) = (Self::default(), fold(text).chars().collect::<Vec<_>>());
        for run in letters.chunk_by(|a, b| script(*a) == script(*b)) {
            match script(run[0]) {
                None => {}
                Some(Script::Unspaced) => {
                    run.windows(run.len().min(2)).for_each(|pair| add(&mut terms.words, pair));
                    run.chunks(1).for_each(|single| add(&mut terms.pieces, single));
                }
                Some(_) if run.len() > LONGEST_WORD => {}
                Some(Script::Latin) => terms.add_stemmed(run, Algorithm::English),
                Some(Script::Greek) => terms.add_stemmed(run, Algorithm::Greek),
                Some(Script::Cyrillic) => terms.add_stemmed(run, Algorithm::Russian),
                Some(Script::Arabic) => terms.add_with_triples(arabic_stem(&String::from_iter(run))),
                Some(Script::Other) => terms.add_with_triples(&String::from_iter(run)),
            }
        }
        terms
    }

    fn add_stemmed(&mut self, word: &[char], algorithm: Algorithm) {
        self.words.extend([&Stemmer::new(algorithm).stem(&String::from_iter(word)), " "]);
        if let Some(start) = word.get(..STEM_LETTERS).filter(|start| start.iter().all(|c| c.is_alphabetic())) {
            add(&mut self.pieces, start);
        }
    }

    fn add_with_triples(&mut self, word: &str) {
        self.words.extend([word, " "]);
        let framed: Vec<_> = format!("_{word}_").chars().collect();
        framed.windows(3).for_each(|triple| add(&mut self.pieces, triple));
    }
}

fn add(list: &mut String, term: &[char]) {
    list.extend(term);
    list.push(' ');
}

/// Digits go with Latin letters, so that Q3 is one word.
fn script(character: char) -> Option<Script> {
    if !character.is_alphanumeric() && !is_combining_mark(character) {
        return None;
    }
    Some(match character {
        ..='\u{2ff}' | '\u{1e00}'..='\u{1eff}' => Script::Latin,
        '\u{370}'..='\u{3ff}' => Script::Greek,
        '\u{400}'..='\u{52f}' => Script::Cyrillic,
        '\u{600}'..='\u{77f}' => Script::Arabic,
        '\u{e00}'..='\u{109f}'
        | '\u{1780}'..='\u{17ff}'
        | '\u{3005}'..='\u{9fff}'
        | '\u{ac00}'..='\u{d7af}'
        | '\u{20000}'.. => Script::Unspaced,
        _ => Script::Other,
    })
}

/// Light stemming: the article, conjunctions and common endings. Reducing to the root would join unrelated words.
fn arabic_stem(word: &str) -> &str {
    let leaves = |rest: &&str, letters| rest.chars().count() >= letters;
    let bare =
        |prefix: &&str| word.strip_prefix(prefix).filter(|rest| leaves(rest, if *prefix == "و" { 3 } else { 2 }));
    let word = ARABIC_PREFIXES.iter().find_map(bare).unwrap_or(word);
    ARABIC_SUFFIXES
        .iter()
        .fold(word, |word, suffix| word.strip_suffix(suffix).filter(|rest| leaves(rest, 3)).unwrap_or(word))
}
