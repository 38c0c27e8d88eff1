//! Finding a query in rooms' folded text.

use majlis_documents::fold::fold;

const EXCERPT_LEAD: usize = 24;
const EXCERPT_LENGTH: usize = 120;

/// A `LIKE` pattern, escaped with `\`, for text that holds the query.
pub(crate) fn pattern(query: &str) -> String {
    format!("%{}%", fold(query).replace('\\', "\\\\").replace('%', "\\%").replace('_', "\\_"))
}

/// The text around the query's first match, as it was written.
pub(crate) fn excerpt(text: &str, query: &str) -> String {
    let found_at = fold(text).find(&fold(query)).unwrap_or(0);
    let mut folded = 0;
    let before = text.chars().take_while(|&character| {
        folded += fold(character.encode_utf8(&mut [0; 4])).len();
        folded <= found_at
    });
    let start = before.count().saturating_sub(EXCERPT_LEAD);
    let passage: String = text.chars().skip(start).take(EXCERPT_LENGTH).collect();
    format!("{}{}", if start > 0 { "…" } else { "" }, passage.split_whitespace().collect::<Vec<_>>().join(" "))
}
