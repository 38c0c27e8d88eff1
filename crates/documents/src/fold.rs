//! Text as a search compares it: without case, accents, vowel marks, stretching or digit style.

use unicode_normalization::UnicodeNormalization;

pub fn fold(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase().replace('\0', "");
    }
    let plain = text.nfkd().filter(|c| !is_optional(*c)).flat_map(char::to_lowercase).map(|c| match c {
        '٠'..='٩' => char::from(b'0' + (c as u32 - '٠' as u32) as u8),
        '۰'..='۹' => char::from(b'0' + (c as u32 - '۰' as u32) as u8),
        'ٱ' => 'ا',
        'ى' | 'ی' => 'ي',
        'ة' => 'ه',
        'ک' => 'ك',
        'ς' => 'σ',
        'ı' => 'i',
        other => other,
    });
    plain.nfc().collect()
}

/// The marks that writers leave out, and what cannot be seen. Those of Indic scripts and Thai are letters, and stay.
fn is_optional(character: char) -> bool {
    matches!(character,
        '\0' | 'ـ' | '\u{ad}' | '\u{200c}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}'
        | '\u{300}'..='\u{36f}' | '\u{591}'..='\u{5bd}' | '\u{5c1}' | '\u{5c2}'
        | '\u{610}'..='\u{61a}' | '\u{64b}'..='\u{65f}' | '\u{670}' | '\u{6d6}'..='\u{6ed}')
}
