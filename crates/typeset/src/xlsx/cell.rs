//! The XML of one cell, for new workbooks and edited ones alike.

use super::{address::Address, formula};
use crate::{Error, office::escape};

/// In UTF-16 units, as Excel counts.
const LONGEST_TEXT: usize = 32_767;

pub enum Content {
    Empty,
    Text(String),
    Number(f64),
    Bool(bool),
    Formula(String),
}

/// `prefix` is that of the sheet's namespace.
pub fn xml(prefix: &str, at: Address, style: usize, content: &Content) -> Result<String, Error> {
    let refuse = |cause: &str| Error::BadCell { cell: at.to_string(), cause: cause.to_owned() };
    let (kind, inner) = match content {
        Content::Empty => return Ok(format!(r#"<{prefix}c r="{at}" s="{style}"/>"#)),
        Content::Text(text) if text.len() > LONGEST_TEXT && text.encode_utf16().count() > LONGEST_TEXT => {
            return Err(refuse("a cell holds at most 32,767 characters; shorten or split the text"));
        }
        Content::Text(text) => {
            let text = escape(&without_codes(text));
            (
                r#" t="inlineStr""#,
                format!(r#"<{prefix}is><{prefix}t xml:space="preserve">{text}</{prefix}t></{prefix}is>"#),
            )
        }
        Content::Number(number) if !number.is_finite() => return Err(refuse("give a finite number")),
        Content::Number(number) => ("", format!("<{prefix}v>{number}</{prefix}v>")),
        Content::Bool(value) => (r#" t="b""#, format!("<{prefix}v>{}</{prefix}v>", u8::from(*value))),
        Content::Formula(text) => {
            ("", format!("<{prefix}f>{}</{prefix}f>", escape(&formula::stored(text).map_err(refuse)?)))
        }
    };
    Ok(format!(r#"<{prefix}c r="{at}" s="{style}"{kind}>{inner}</{prefix}c>"#))
}

/// Excel would read `_x0041_` as the letter A.
fn without_codes(text: &str) -> String {
    let mut parts = text.split("_x");
    let mut safe = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let is_hex = part.get(..4).is_some_and(|code| code.bytes().all(|byte| byte.is_ascii_hexdigit()));
        safe += if is_hex && (part.len() == 4 || part[4..].starts_with('_')) { "_x005F_x" } else { "_x" };
        safe += part;
    }
    safe
}
