//! The one place where bytes become text.

use std::borrow::Cow;
use std::io::{self, Read, Seek};
use std::str::Utf8Chunk;
use std::sync::LazyLock;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, GB18030, GBK, UTF_8, UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;

/// How much the detector is shown, from the first byte that is not ASCII.
const SAMPLE: usize = 64 * 1024;

/// The user's country, which chardetng takes as a hint. A few words are too little to guess from without it.
static REGION: LazyLock<Option<String>> = LazyLock::new(|| {
    let locale = sys_locale::get_locale()?.to_ascii_lowercase();
    let region = locale.split(['-', '_', '.']).skip(1).find(|part| part.len() == 2)?;
    Some(region.to_owned())
});

/// How a text is saved.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Format {
    encoding: &'static Encoding,
    bom: bool,
}

impl Default for Format {
    fn default() -> Self {
        Self { encoding: UTF_8, bom: false }
    }
}

impl Format {
    /// `whole` is false if `bytes` may end in the middle of a character.
    pub fn of(bytes: &[u8], whole: bool) -> Self {
        if let Some((encoding, _)) = Encoding::for_bom(bytes) {
            return Self { encoding, bom: true };
        }
        if is_utf8(bytes) {
            return Self::default();
        }
        let sample = &bytes[..bytes.len().min(Encoding::utf8_valid_up_to(bytes) + SAMPLE)];
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(sample, whole && sample.len() == bytes.len());
        let guess = detector.guess(REGION.as_deref().map(str::as_bytes), Utf8Detection::Allow);
        // The detector calls GB18030 by the name of its subset.
        Self { encoding: if guess == GBK { GB18030 } else { guess }, bom: false }
    }

    pub fn decode(self, bytes: &[u8]) -> Cow<'_, str> {
        self.encoding.decode_with_bom_removal(bytes).0
    }

    /// Returns nothing if the encoding lacks one of the text's characters.
    pub fn encode(self, text: &str) -> Option<Vec<u8>> {
        let text = if self.bom { Cow::Owned(format!("\u{feff}{text}")) } else { Cow::Borrowed(text) };
        if self.encoding == UTF_16LE || self.encoding == UTF_16BE {
            // encoding_rs only reads UTF-16.
            let unit = if self.encoding == UTF_16LE { u16::to_le_bytes } else { u16::to_be_bytes };
            return Some(text.encode_utf16().flat_map(unit).collect());
        }
        let (bytes, _, lossy) = self.encoding.encode(&text);
        (!lossy).then(|| bytes.into_owned())
    }
}

/// The detector rules UTF-8 out for one stray byte, such as `cut` or `tail -c` leave, and is slow besides.
fn is_utf8(bytes: &[u8]) -> bool {
    let weigh = |(index, chunk): (usize, Utf8Chunk)| {
        let begins_damage = !chunk.invalid().is_empty() && (index == 0 || !chunk.valid().is_empty());
        chunk.valid().chars().filter(|c| !c.is_ascii()).count() as i64 - 2 * i64::from(begins_damage)
    };
    Encoding::utf8_valid_up_to(bytes) == bytes.len() || bytes.utf8_chunks().enumerate().map(weigh).sum::<i64>() > 0
}

impl std::fmt::Display for Format {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match (self.bom, self.encoding.name()) {
            (true, name) => write!(f, "{name} with a BOM"),
            (_, name @ "UTF-8") => f.write_str(name),
            (_, name) => write!(f, "{name} (a guess)"),
        }
    }
}

pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    Format::of(bytes, true).decode(bytes)
}

/// Whether decoded bytes were not text at all.
pub fn is_binary(text: &str) -> bool {
    memchr::memchr(0, text.as_bytes()).is_some()
}

/// Reads a source of any size as UTF-8.
pub fn reader<R: Read + Seek>(mut source: R) -> io::Result<(impl Read, Format)> {
    let format = format_of(&mut source)?;
    source.rewind()?;
    Ok((DecodeReaderBytesBuilder::new().encoding(Some(format.encoding)).build(source), format))
}

/// How a file is saved, judged from where it stops being ASCII.
pub fn format_of(mut source: impl Read) -> io::Result<Format> {
    let mut sample = Vec::new();
    let mut more = |sample: &mut Vec<u8>| source.by_ref().take(SAMPLE as u64).read_to_end(sample);
    while more(&mut sample)? > 0 && sample.is_ascii() {
        sample.clear();
    }
    let whole = more(&mut sample)? < SAMPLE;
    Ok(Format::of(&sample, whole))
}
