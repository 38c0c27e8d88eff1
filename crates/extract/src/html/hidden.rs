//! Which elements of a page are not shown.

use std::collections::HashSet;

use crate::xml::Element;

const NEVER_TEXT: [&str; 14] = [
    "head",
    "title",
    "script",
    "style",
    "noscript",
    "template",
    "svg",
    "iframe",
    "nav",
    "datalist",
    "noembed",
    "noframes",
    "rp",
    "annotation",
];

/// The `.class` and `#id` selectors that the page's own style sheets hide.
#[derive(Default)]
pub struct Hidden(HashSet<String>);

impl Hidden {
    pub fn in_page(page: &Element) -> Self {
        let mut selectors = HashSet::new();
        for sheet in page.below("style").filter(|sheet| sheet.attribute("media") != Some("print")) {
            let sheet = without_comments(&sheet.text());
            let mut depth = 0_usize;
            for rule in sheet.split('}') {
                // Rules inside `@media` hold only for some screens.
                if let (0, Some((names, style))) = (depth, rule.split_once('{'))
                    && !style.contains('{')
                    && style_hides(style, false)
                {
                    selectors.extend(names.split(',').map(|name| name.trim().to_owned()));
                }
                depth = (depth + rule.matches('{').count()).saturating_sub(1);
            }
        }
        Self(selectors)
    }

    pub fn hides(&self, element: &Element) -> bool {
        let name = element.name.as_str();
        // Pages hide their whole body until a script has run.
        if matches!(name, "html" | "body") {
            return false;
        }
        let is_selected = |attribute, sign| {
            let mut words = element.attribute(attribute).unwrap_or_default().split_whitespace();
            words.any(|word| {
                self.0.contains(&format!("{sign}{word}")) || self.0.contains(&format!("{name}{sign}{word}"))
            })
        };
        let holds_only_text = !element.nodes.is_empty() && element.children().next().is_none();
        NEVER_TEXT.contains(&name)
            || element.attribute("hidden").is_some()
            || element.attribute("style").is_some_and(|style| style_hides(style, holds_only_text))
            || (!self.0.is_empty() && (is_selected("class", '.') || is_selected("id", '#')))
    }
}

/// Mail layouts set a size of 0 on boxes whose children set their own, so that hides only bare text.
fn style_hides(style: &str, holds_only_text: bool) -> bool {
    style.to_ascii_lowercase().split(';').filter_map(|rule| rule.split_once(':')).any(|(property, value)| {
        let value = value.split('!').next().unwrap_or(value).trim();
        let is_zero = value.trim_end_matches(|c: char| c.is_alphabetic() || c == '%').parse() == Ok(0.0);
        match property.trim() {
            "display" => value == "none",
            "visibility" => matches!(value, "hidden" | "collapse"),
            "opacity" | "font-size" => is_zero && holds_only_text,
            _ => false,
        }
    })
}

fn without_comments(sheet: &str) -> String {
    let text: String = sheet.split("*/").filter_map(|piece| piece.split("/*").next()).collect();
    text.replace("<!--", "")
}
