//! The letters that people type, in place of those that fonts draw.

use unicode_normalization::UnicodeNormalization;

/// The stroke that stretches an Arabic word.
pub const TATWEEL: char = 'ـ';
/// Radicals that fonts draw with the glyph of a character, and that Unicode's normalisation leaves as they are.
const RADICALS: &str = "⺁⺇⺌⺎⺏⺐⺓⺔⺛⺝⺞⺠⺩⺪⺫⺮⺸⺼⺽⻁⻂⻄⻃⻅⻆⻇⻉⻊⻋⻑⻒⻓⻔⻗⻘⻙⻚⻛⻜⻝⻡⻢⻣⻤⻥⻦⻧⻨⻩⻪⻫⻬⻭⻮⻯⻰⻱⻲";
const CHARACTERS: &str = "厂几小兀尣尢幺彑旡月歺民王疋罒竹羊肉臼虎衤西覀见角角贝足车長镸长门雨青韦页风飞食首马骨鬼鱼鸟卤麦黄黾斉齐歯齿竜龙龜亀";

pub fn push_ordinary(text: &mut String, c: char) {
    match c {
        ' '..='~' => text.push(c),
        _ if c.is_whitespace() => text.push(' '),
        // Vowel signs drawn alone decompose with a carrier, which is not part of the word.
        '\u{fe70}'..='\u{fe7f}' | '\u{fc5e}'..='\u{fc63}' => {
            text.extend(std::iter::once(c).nfkc().filter(|part| !matches!(part, &' ' | &TATWEEL)));
        }
        '\u{2e9f}' | '\u{2ef3}' | '\u{2f00}'..='\u{2fdf}' | '\u{f900}'..='\u{fdff}' | '\u{fe80}'..='\u{fefc}' => {
            text.extend(std::iter::once(c).nfkc());
        }
        '\u{2e80}'..='\u{2eff}' => {
            let mut pairs = RADICALS.chars().zip(CHARACTERS.chars());
            text.push(pairs.find(|(radical, _)| *radical == c).map_or(c, |(_, character)| character));
        }
        // Word's bullets are private codes of the Symbol and Wingdings fonts.
        '\u{f0b7}' | '\u{f0a7}' | '\u{f0d8}' | '\u{f076}' => text.push('•'),
        '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{61c}' => {}
        _ if c.is_control() => {}
        _ => text.push(c),
    }
}

/// The combining form of an accent that is drawn as a glyph of its own, as TeX does.
pub fn combining_accent(glyph: &str) -> Option<char> {
    Some(match glyph {
        "`" => '\u{300}',
        "´" => '\u{301}',
        "ˆ" => '\u{302}',
        "˜" => '\u{303}',
        "¯" => '\u{304}',
        "˘" => '\u{306}',
        "¨" => '\u{308}',
        "˚" => '\u{30a}',
        "ˇ" => '\u{30c}',
        "¸" => '\u{327}',
        _ => return None,
    })
}

pub fn is_right_to_left(c: char) -> bool {
    ('\u{590}'..='\u{8ff}').contains(&c) && c.is_alphabetic()
}

/// Chinese and Japanese are written without spaces, also where a line ends.
pub fn is_unspaced(c: char) -> bool {
    matches!(c, '\u{2e80}'..='\u{9fff}' | '\u{ff00}'..='\u{ff60}' | '\u{20000}'..='\u{3ffff}')
}
