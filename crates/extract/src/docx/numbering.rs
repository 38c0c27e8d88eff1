//! The labels of list items. Word stores none of them, and people cite clauses by them.

use std::collections::{HashMap, HashSet};

use crate::numerals;
use crate::xml::Element;

const LEVELS: usize = 9;

pub struct Numbering<'a> {
    lists: HashMap<u32, &'a Element>,
    definitions: HashMap<&'a str, &'a Element>,
    /// Lists with the same definition count on from each other.
    counts: HashMap<&'a str, [Option<u32>; LEVELS]>,
    begun: HashSet<(u32, usize)>,
}

impl<'a> Numbering<'a> {
    pub fn new(part: &'a Element) -> Self {
        let mut definitions: HashMap<_, _> =
            part.all("abstractNum").filter_map(|list| Some((list.attribute("abstractNumId")?, list))).collect();
        let by_style: HashMap<_, _> =
            definitions.values().filter_map(|list| Some((list.setting("styleLink")?, *list))).collect();
        for list in definitions.values_mut() {
            *list = list.setting("numStyleLink").and_then(|style| by_style.get(style).copied()).unwrap_or(list);
        }
        let lists = part.all("num").filter_map(|list| Some((list.number("numId")?, list))).collect();
        Self { lists, definitions, counts: HashMap::new(), begun: HashSet::new() }
    }

    /// Counts one more item and gives its label, which is `-` for a bullet.
    pub fn next(&mut self, list_id: u32, depth: usize) -> Option<String> {
        let (list, depth) = (*self.lists.get(&list_id)?, depth.min(LEVELS - 1));
        let definition = *self.definitions.get(list.setting("abstractNumId")?)?;
        let at_depth =
            |parent: &'a Element, name, depth| parent.all(name).find(|level| level.number("ilvl") == Some(depth));
        let level = |depth: usize| {
            at_depth(list, "lvlOverride", depth)
                .and_then(|other| other.child("lvl"))
                .or_else(|| at_depth(definition, "lvl", depth))
        };
        let start = |depth| level(depth).and_then(|level| level.child("start")?.number("val")).unwrap_or(1_u32);
        let restart =
            at_depth(list, "lvlOverride", depth).and_then(|other| other.child("startOverride")?.number("val"));

        let counts = self.counts.entry(definition.attribute("abstractNumId")?).or_default();
        let is_first = self.begun.insert((list_id, depth));
        let following = counts[depth].map_or_else(|| start(depth), |count| count.saturating_add(1));
        counts[depth] = Some(restart.filter(|_| is_first).unwrap_or(following));
        counts[depth + 1..].fill(None);

        let own = level(depth)?;
        if own.setting("numFmt") == Some("bullet") {
            return Some("-".to_owned());
        }
        let mut label: String = own.setting("lvlText")?.chars().take(100).collect();
        for (outer, count) in counts.iter_mut().enumerate().take(depth + 1) {
            let style = level(outer).and_then(|level| level.setting("numFmt")).filter(|_| own.child("isLgl").is_none());
            let numeral = numerals::write(*count.get_or_insert_with(|| start(outer)), style.unwrap_or_default());
            label = label.replace(&format!("%{}", outer + 1), &numeral);
        }
        Some(label).filter(|label| !label.trim().is_empty())
    }
}
