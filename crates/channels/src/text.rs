//! Small jobs on text that several sources share.

use pulldown_cmark::{Options, Parser};

/// A form leaves an empty text where nothing was entered.
pub fn given(setting: &Option<String>) -> Option<&str> {
    setting.as_deref().filter(|text| !text.trim().is_empty())
}

/// In hexadecimal.
pub fn digest(bytes: impl AsRef<[u8]>, digits: usize) -> String {
    blake3::hash(bytes.as_ref()).to_hex()[..digits].to_owned()
}

pub fn one_line(text: &str) -> String {
    text.replace(char::is_control, " ").trim().to_owned()
}

/// Joins those that are not empty.
pub fn paragraphs<'a>(parts: impl IntoIterator<Item = &'a str>) -> String {
    Vec::from_iter(parts.into_iter().map(str::trim).filter(|part| !part.is_empty())).join("\n\n")
}

/// A server's complaint may quote what it was sent.
pub fn without_secret(text: &str, secret: &str) -> String {
    text.replace(secret, "[secret]")
}

pub fn markdown(text: &str) -> Parser<'_> {
    Parser::new_ext(text, Options::ENABLE_TABLES | Options::ENABLE_STRIKETHROUGH)
}

pub fn is_safe_link(address: &str) -> bool {
    url::Url::parse(address).is_ok_and(|url| matches!(url.scheme(), "http" | "https" | "mailto"))
}

pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
