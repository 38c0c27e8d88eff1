//! Finds a font for each character, and shapes words with it.

use std::{
    collections::{BTreeSet, HashMap},
    rc::Rc,
    sync::Arc,
};

use harfrust::{Direction, Script, ShapeOptions, ShapePlan, ShaperData, UnicodeBuffer};
use skrifa::{FontRef, MetadataProvider, raw::TableProvider};

use crate::direction::{is_chinese, is_rtl};

macro_rules! bundled {
    ($($name:literal),*) => { [$(include_bytes!(concat!("../../fonts/", $name))),*] };
}

static BUNDLED: [&[u8]; 10] = bundled![
    "Sans-Regular.ttf",
    "Sans-Bold.ttf",
    "Sans-Italic.ttf",
    "Sans-BoldItalic.ttf",
    "Arabic-Regular.ttf",
    "Arabic-Bold.ttf",
    "Chinese-Regular.otf",
    "Chinese-Bold.otf",
    "Mono-Regular.ttf",
    "Symbols-Regular.ttf"
];
// Places in `BUNDLED`. A bold face follows its regular one.
const SANS: FaceId = 0;
const ITALIC: FaceId = 2;
const ARABIC: FaceId = 4;
const CHINESE: FaceId = 6;
const MONO: FaceId = 8;
const SYMBOLS: FaceId = 9;

pub type FaceId = usize;

pub struct Face {
    pub data: Arc<dyn AsRef<[u8]> + Send + Sync>,
    /// Its place in a collection of fonts.
    pub index: u32,
}

impl Face {
    pub fn font(&self) -> Option<FontRef<'_>> {
        FontRef::from_index((*self.data).as_ref(), self.index).ok()
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Wanted {
    pub bold: bool,
    pub italic: bool,
    pub code: bool,
    /// Chinese text has wide quotation marks and dashes of its own.
    pub is_amid_chinese: bool,
}

/// Measured in ems.
#[derive(Clone)]
pub struct Glyph {
    pub id: u32,
    /// The bytes of text that it stands for.
    pub text: std::ops::Range<usize>,
    pub advance: f32,
    pub offset: (f32, f32),
}

#[derive(PartialEq, Eq, Hash)]
pub struct Word {
    pub text: String,
    pub face: FaceId,
    pub rtl: bool,
    /// The letters on each side that it joins, where a style changes inside an Arabic word.
    pub neighbours: [Option<char>; 2],
}

pub struct Fonts {
    faces: Vec<Face>,
    chosen: HashMap<(char, Wanted), FaceId>,
    shapers: HashMap<FaceId, ShaperData>,
    plans: HashMap<(FaceId, Script, bool), ShapePlan>,
    shaped: HashMap<Word, Rc<[Glyph]>>,
    system: Option<System>,
    missing: BTreeSet<char>,
}

impl Fonts {
    pub fn new() -> Fonts {
        Fonts {
            faces: BUNDLED.iter().map(|&data| Face { data: Arc::new(data), index: 0 }).collect(),
            chosen: HashMap::new(),
            shapers: HashMap::new(),
            plans: HashMap::new(),
            shaped: HashMap::new(),
            system: None,
            missing: BTreeSet::new(),
        }
    }

    pub fn face(&self, id: FaceId) -> &Face {
        &self.faces[id]
    }

    pub fn note_on_missing(&self) -> Option<String> {
        let listed: Vec<_> = self.missing.iter().take(20).map(|&it| format!("{it} (U+{:04X})", it as u32)).collect();
        let count = crate::counted(self.missing.len(), "character");
        (!listed.is_empty()).then(|| {
            format!("No font here has {count}, shown as a box: {}. Replace them, or write a DOCX.", listed.join(", "))
        })
    }

    /// The face for a letter and its marks.
    pub(super) fn face_for(&mut self, grapheme: &str, wanted: Wanted) -> FaceId {
        let mut faces = grapheme.chars().filter(|&character| !is_invisible(character)).map(|character| {
            if let Some(&face) = self.chosen.get(&(character, wanted)) {
                return face;
            }
            let face = self.choose(character, wanted).unwrap_or(SANS);
            self.chosen.insert((character, wanted), face);
            face
        });
        faces.next().unwrap_or(SANS)
    }

    fn choose(&mut self, character: char, wanted: Wanted) -> Option<FaceId> {
        let bold = usize::from(wanted.bold);
        let sans = if wanted.italic { ITALIC } else { SANS } + bold;
        let first = match character {
            _ if wanted.code => MONO,
            '—' | '‘' | '’' | '“' | '”' | '…' if wanted.is_amid_chinese => CHINESE + bold,
            _ if is_chinese(character) => CHINESE + bold,
            _ => sans,
        };
        let has = |face: &FaceId| self.faces[*face].font().is_some_and(|font| draws(&font, character));
        let known = [first, sans, ARABIC + bold, SYMBOLS, CHINESE + bold, MONO];
        if let Some(face) = known.into_iter().chain(BUNDLED.len()..self.faces.len()).find(has) {
            return Some(face);
        }
        let face = self.system.get_or_insert_with(System::load).face_for(character)?;
        self.faces.push(face);
        Some(self.faces.len() - 1)
    }

    /// Glyphs from left to right.
    pub(super) fn shape(&mut self, word: Word) -> Rc<[Glyph]> {
        if let Some(glyphs) = self.shaped.get(&word) {
            return glyphs.clone();
        }
        let glyphs: Rc<[Glyph]> = self.shape_anew(&word).unwrap_or_default().into();
        for glyph in glyphs.iter().filter(|glyph| glyph.id == 0) {
            let font = self.faces[word.face].font();
            let is_missing = |&it: &char| !is_invisible(it) && !font.as_ref().is_some_and(|font| draws(font, it));
            self.missing.extend(word.text[glyph.text.clone()].chars().filter(is_missing));
        }
        self.shaped.insert(word, glyphs.clone());
        glyphs
    }

    fn shape_anew(&mut self, word: &Word) -> Option<Vec<Glyph>> {
        let font = self.faces[word.face].font()?;
        let em = f32::from(font.head().ok()?.units_per_em().max(1));
        let shaper = self.shapers.entry(word.face).or_insert_with(|| ShaperData::new(&font)).shaper(&font).build();
        let direction = if word.rtl { Direction::RightToLeft } else { Direction::LeftToRight };
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(&word.text);
        let [before, after] = word.neighbours.map(|letter| letter.map(String::from).unwrap_or_default());
        buffer.set_pre_context(&before);
        buffer.set_post_context(&after);
        buffer.set_direction(direction);

        buffer.guess_segment_properties();
        if buffer.script() == harfrust::script::UNKNOWN {
            buffer.set_script(if word.text.contains(is_rtl) {
                harfrust::script::ARABIC
            } else {
                harfrust::script::LATIN
            });
        }
        let script = buffer.script();
        let plan = self.plans.entry((word.face, script, word.rtl));
        let plan = plan.or_insert_with(|| ShapePlan::new(&shaper, direction, Some(script), None, &[]));
        let shaped = shaper.shape(buffer, ShapeOptions::new().plan(Some(plan)));

        let starts: BTreeSet<usize> = shaped.glyph_infos().iter().map(|info| info.cluster as usize).collect();
        let glyphs = shaped.glyph_infos().iter().zip(shaped.glyph_positions()).map(|(info, position)| {
            let start = info.cluster as usize;
            Glyph {
                id: info.glyph_id,
                text: start..starts.range(start + 1..).next().copied().unwrap_or(word.text.len()),
                advance: position.x_advance as f32 / em,
                offset: (position.x_offset as f32 / em, position.y_offset as f32 / em),
            }
        });
        Some(glyphs.collect())
    }
}

/// Fonts of bitmaps are passed over, since a chart draws outlines.
fn draws(font: &FontRef, character: char) -> bool {
    font.charmap().map(character).is_some_and(|id| id.to_u32() != 0 && font.outline_glyphs().get(id).is_some())
}

pub(super) fn is_invisible(character: char) -> bool {
    matches!(
        character,
        '\n' | '\u{AD}' | '\u{61C}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{206F}'
            | '\u{FE00}'..='\u{FE0F}' | '\u{FEFF}' | '\u{E0000}'..='\u{E0FFF}'
    )
}

/// The fonts installed on the computer, plainest first.
struct System {
    database: fontdb::Database,
    order: Vec<fontdb::ID>,
    /// Each search opens every font, so a text full of unknown characters must not search for ever.
    failures_left: usize,
}

impl System {
    fn load() -> System {
        let mut database = fontdb::Database::new();
        database.load_system_fonts();
        // Apple's font of last resort claims every character, and shows a box for each.
        let mut faces: Vec<_> = database.faces().filter(|face| !face.post_script_name.contains("LastResort")).collect();
        faces.sort_by_key(|face| {
            let name = &face.post_script_name;
            (face.style != fontdb::Style::Normal, face.weight.0.abs_diff(400), !name.contains("Sans"), name.clone())
        });
        let order = faces.iter().map(|face| face.id).collect();
        System { database, order, failures_left: 200 }
    }

    fn face_for(&mut self, character: char) -> Option<Face> {
        let load = |data: &[u8], index: u32| {
            let font = FontRef::from_index(data, index).ok()?;
            let forbids_embedding = font.os2().is_ok_and(|table| table.fs_type() & 0xF == 2);
            (!forbids_embedding && draws(&font, character)).then(|| Face { data: Arc::new(data.to_vec()), index })
        };
        let after_failure = self.failures_left.checked_sub(1)?;
        let face = self.order.iter().find_map(|&id| self.database.with_face_data(id, load).flatten());
        if face.is_none() {
            self.failures_left = after_failure;
        }
        face
    }
}
