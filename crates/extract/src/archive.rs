//! The zip container of Office, OpenDocument and EPUB files, with a limit on what it unpacks to.

use std::cell::Cell;
use std::collections::HashMap;
use std::io::{BufReader, Cursor, Read};

use majlis_documents::text;
use percent_encoding::percent_decode_str;
use zip::ZipArchive;

use crate::unreadable::{LARGEST_PART, MOST_UNPACKED, damaged};
use crate::xml::{self, Element};
use crate::{Limit, Result, Unreadable};

pub struct Archive<'a> {
    zip: ZipArchive<Cursor<&'a [u8]>>,
    /// Office ignores the letter case of names, and so do the programs that write for it.
    by_lowercase_name: HashMap<String, usize>,
    /// A part counts each time that it is read, or a small file could ask for one part without end.
    unpacked: Cell<u64>,
}

impl<'a> Archive<'a> {
    pub fn open(bytes: &'a [u8]) -> Result<Self> {
        let zip = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
        if zip.decompressed_size().is_some_and(|size| size > u128::from(MOST_UNPACKED)) {
            return Err(Unreadable::TooLarge(Limit::Unpacked));
        }
        let entry = |index| Some((zip.name_for_index(index)?.ok()?.replace('\\', "/").to_lowercase(), index));
        let by_lowercase_name = (0..zip.len()).filter_map(entry).collect();
        Ok(Self { zip, by_lowercase_name, unpacked: Cell::new(0) })
    }

    pub fn has(&self, path: &str) -> bool {
        self.by_lowercase_name.contains_key(&path.to_lowercase())
    }

    pub fn bytes(&self, path: &str) -> Result<Vec<u8>> {
        self.unpack(path, |part, size| {
            if size > LARGEST_PART {
                return Err(Unreadable::TooLarge(Limit::Part));
            }
            let mut bytes = Vec::new();
            part.read_to_end(&mut bytes).map_err(damaged)?;
            Ok(bytes)
        })
    }

    pub fn xml(&self, path: &str) -> Result<Element> {
        xml::parse(&text::decode(&self.bytes(path)?))
    }

    /// An empty element stands in for a part that is not there.
    pub fn optional_xml(&self, path: Option<&str>) -> Result<Element> {
        path.filter(|path| self.has(path)).map_or_else(|| Ok(Element::default()), |path| self.xml(path))
    }

    /// For a part too large to hold: see [`xml::stream`].
    pub fn stream(&self, path: &str, whole: &[&str], visit: impl FnMut(Element) -> Result<()>) -> Result<()> {
        let is_whole = |name: &str| whole.contains(&name);
        self.unpack(path, |part, _| xml::stream(BufReader::with_capacity(1 << 16, part), is_whole, visit))
    }

    /// The part that holds an Office document's body.
    pub fn main_part(&self) -> Result<String> {
        self.relations("")?.first("officeDocument").map(str::to_owned).ok_or(Unreadable::Damaged)
    }

    pub fn relations(&self, part: &str) -> Result<Relations> {
        let name = part.rsplit('/').next().unwrap_or(part);
        let folder = &part[..part.len() - name.len()];
        let mut relations = Relations::default();
        for relation in self.optional_xml(Some(&format!("{folder}_rels/{name}.rels")))?.children() {
            let field = |name| relation.attribute(name).unwrap_or_default();
            let is_outside = field("TargetMode") == "External";
            let target = if is_outside { field("Target").to_owned() } else { resolve(part, field("Target")) };
            relations.by_id.insert(field("Id").to_owned(), relations.kinds_and_targets.len());
            relations.kinds_and_targets.push((field("Type").rsplit('/').next().unwrap_or_default().to_owned(), target));
        }
        Ok(relations)
    }

    fn unpack<T>(&self, path: &str, read: impl FnOnce(&mut dyn Read, u64) -> Result<T>) -> Result<T> {
        let index = *self.by_lowercase_name.get(&path.to_lowercase()).ok_or(Unreadable::Damaged)?;
        let mut zip = self.zip.clone();
        if zip.by_index_raw(index).map_err(damaged)?.encrypted() {
            return Err(Unreadable::Password);
        }
        let part = zip.by_index(index).map_err(damaged)?;
        let size = part.size();
        self.unpacked.set(self.unpacked.get().saturating_add(size));
        if self.unpacked.get() > MOST_UNPACKED {
            return Err(Unreadable::TooLarge(Limit::Unpacked));
        }
        // The stated size may be a lie, so unpacking stops at the first byte past it.
        let mut part = part.take(size + 1);
        let result = read(&mut part, size);
        if part.limit() == 0 { Err(Unreadable::Damaged) } else { result }
    }
}

/// What one part of an Office document refers to: other parts, and addresses outside.
#[derive(Default)]
pub struct Relations {
    kinds_and_targets: Vec<(String, String)>,
    by_id: HashMap<String, usize>,
}

impl Relations {
    /// What an element's `r:id`, or another attribute of that kind, refers to.
    pub fn target(&self, element: &Element, attribute: &str) -> Option<&str> {
        Some(&self.kinds_and_targets[*self.by_id.get(element.prefixed(attribute)?)?].1)
    }

    pub fn first(&self, kind: &str) -> Option<&str> {
        self.kinds_and_targets.iter().find(|(other, _)| other == kind).map(|(_, target)| target.as_str())
    }
}

/// The path that a link in `part` leads to.
pub fn resolve(part: &str, link: &str) -> String {
    let link = percent_decode_str(link.split('#').next().unwrap_or(link)).decode_utf8_lossy();
    let mut steps: Vec<_> = if link.starts_with('/') { Vec::new() } else { part.split('/').collect() };
    steps.pop();
    for step in link.split(['/', '\\']) {
        match step {
            "" | "." => {}
            ".." => _ = steps.pop(),
            _ => steps.push(step),
        }
    }
    steps.join("/")
}
