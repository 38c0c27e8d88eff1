//! From the order in which right-to-left text is seen to the order in which it is read.
//!
//! Whole glyphs move, never their letters, which keeps a ligature such as lam-alef as it is spelt.

use unicode_normalization::char::is_combining_mark;

use super::letters::{TATWEEL, is_right_to_left};

const BRACKETS: [(&str, &str); 4] = [("(", ")"), ("[", "]"), ("{", "}"), ("«", "»")];

#[derive(Clone, Copy, PartialEq)]
enum Class {
    Leftward,
    Rightward,
    Digit,
    Neutral,
}

struct Cluster {
    text: String,
    class: Class,
}

/// `seen` are the letters of each glyph from left to right, with marks after the glyph that they are on.
pub fn in_reading_order(seen: &[&str], from_the_right: bool) -> String {
    let clusters = clusters(seen);
    let mut read = Vec::new();
    if from_the_right {
        push_leftward(&mut read, &clusters);
    } else {
        for stretch in clusters.split_inclusive(|cluster| cluster.class == Class::Rightward) {
            let is_leftward = |cluster: &Cluster| cluster.class == Class::Leftward;
            let start = stretch.iter().position(is_leftward).unwrap_or(0);
            let end = stretch.iter().rposition(is_leftward).map_or(0, |last| last + 1);
            read.extend(stretch[..start].iter().map(|cluster| cluster.text.as_str()));
            push_leftward(&mut read, &stretch[start..end]);
            read.extend(stretch[end..].iter().map(|cluster| cluster.text.as_str()));
        }
    }
    without_stretching(&read.concat())
}

/// The strokes that stretch a word to fill its line are no part of its spelling. One that ends a word, as in "هـ", is.
fn without_stretching(text: &str) -> String {
    let mut plain = String::new();
    for c in text.chars() {
        if c != TATWEEL && is_right_to_left(c) {
            plain.truncate(plain.trim_end_matches(TATWEEL).len());
        }
        plain.push(c);
    }
    plain
}

fn clusters(seen: &[&str]) -> Vec<Cluster> {
    let mut clusters = Vec::<Cluster>::new();
    for text in seen {
        match clusters.last_mut() {
            Some(base) if text.chars().all(is_combining_mark) => base.text += text,
            _ => clusters.push(Cluster { text: (*text).to_owned(), class: class(text) }),
        }
    }
    clusters
}

fn class(text: &str) -> Class {
    match text.chars().find(|c| c.is_alphanumeric()) {
        Some(c) if c.is_numeric() => Class::Digit,
        Some(c) if is_right_to_left(c) => Class::Leftward,
        Some(_) => Class::Rightward,
        None => Class::Neutral,
    }
}

/// Reads from the right, but numbers and foreign phrases each from their left.
fn push_leftward<'a>(read: &mut Vec<&'a str>, seen: &'a [Cluster]) {
    let last_letter = seen.iter().rposition(|cluster| cluster.class == Class::Leftward);
    let (mut runs, mut start) = (Vec::new(), 0);
    while start < seen.len() {
        let length = run_length(&seen[start..], last_letter > Some(start));
        runs.push(&seen[start..start + length]);
        start += length;
    }
    runs.reverse();
    for (index, run) in runs.iter().enumerate() {
        match run {
            [alone] => {
                let after = runs.get(index + 1).map(|next| next[0].text.as_str());
                read.push(facing_its_text(&alone.text, read.last().copied(), after));
            }
            _ => read.extend(run.iter().map(|cluster| cluster.text.as_str())),
        }
    }
}

/// How many clusters at the start of `seen` are read from left to right.
fn run_length(seen: &[Cluster], follows_letters: bool) -> usize {
    if matches!(seen[0].class, Class::Leftward | Class::Neutral) {
        return 1;
    }
    let (mut end, mut has_letters) = (1, seen[0].class == Class::Rightward);
    while let Some(gap) = seen[end..].iter().position(|cluster| cluster.class != Class::Neutral) {
        let joins = match (seen[end + gap].class, &seen[end..end + gap]) {
            (Class::Leftward, _) => false,
            (Class::Rightward, _) | (_, []) => true,
            // After Arabic letters the numbers on either side of a hyphen are laid out from the right.
            (_, [sign]) if sign.text == "-" => has_letters || !follows_letters,
            (_, [sign]) => has_letters || [".", ",", ":", "/", "٫", "٬", "،"].contains(&sign.text.as_str()),
            _ => has_letters,
        };
        if !joins {
            break;
        }
        has_letters |= seen[end + gap].class == Class::Rightward;
        end += gap + 1;
    }
    let count = |text: &str| seen[..end].iter().filter(|cluster| cluster.text == text).count();
    let completes = |next: &Cluster| match next.text.as_str() {
        "%" | "٪" => seen[end - 1].class == Class::Digit,
        ")" => count("(") > count(")"),
        _ => false,
    };
    end + usize::from(seen.get(end).is_some_and(completes))
}

/// Some programs name a mirrored bracket by its meaning and some by its shape, so the spaces around it decide.
fn facing_its_text<'a>(sign: &'a str, before: Option<&str>, after: Option<&str>) -> &'a str {
    let Some((opening, closing)) = BRACKETS.iter().find(|(opening, closing)| sign == *opening || sign == *closing)
    else {
        return sign;
    };
    let ends_a_word = |next: &str| [" ", ".", "،", ",", ":", "؛", "؟"].contains(&next);
    match (before.is_none_or(|before| before == " "), after.is_none_or(ends_a_word)) {
        (true, false) => opening,
        (false, true) => closing,
        _ => sign,
    }
}
