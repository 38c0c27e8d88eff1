//! An Office file of which some parts are replaced and the rest are copied without being unpacked.

use std::{
    collections::HashMap,
    io::{Cursor, Read},
};

use zip::{ZipArchive, ZipWriter};

use super::xml::Xml;
use crate::{Error, LARGEST_UNPACKED, office::store};

/// How files with a password begin, and those of Office before 2007.
const COMPOUND_FILE: [u8; 4] = [0xD0, 0xCF, 0x11, 0xE0];

pub struct Archive<'a> {
    zip: ZipArchive<Cursor<&'a [u8]>>,
    kind: &'static str,
    /// None removes a part.
    changes: HashMap<String, Option<String>>,
}

pub struct Relation {
    pub id: String,
    /// The last word of its type.
    pub kind: String,
    pub path: String,
}

pub fn relations_path(part: &str) -> String {
    let (folder, name) = part.split_at(part.rfind('/').map_or(0, |slash| slash + 1));
    format!("{folder}_rels/{name}.rels")
}

impl<'a> Archive<'a> {
    pub fn open(bytes: &'a [u8], kind: &'static str) -> Result<Archive<'a>, Error> {
        if bytes.starts_with(&COMPOUND_FILE) {
            return Err(Error::Locked(kind));
        }
        let damaged = |cause: zip::result::ZipError| Error::Damaged { kind, cause: cause.to_string() };
        let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
        let mut unpacked = 0_u64;
        for index in 0..zip.len() {
            unpacked = unpacked.saturating_add(zip.by_index_raw(index).map_err(damaged)?.size());
        }
        if unpacked > LARGEST_UNPACKED {
            return Err(Error::TooLarge);
        }
        Ok(Archive { zip, kind, changes: HashMap::new() })
    }

    pub fn damaged(&self, cause: impl ToString) -> Error {
        Error::Damaged { kind: self.kind, cause: cause.to_string() }
    }

    pub fn read(&mut self, path: &str) -> Result<Xml, Error> {
        let mut read = || {
            let part = self.zip.by_name(path).map_err(|cause| cause.to_string())?;
            // No more than it declared, since the limit was checked against that.
            let declared = part.size();
            let mut source = String::new();
            part.take(declared + 1).read_to_string(&mut source).map_err(|cause| cause.to_string())?;
            if source.len() as u64 > declared {
                Err("it is larger than it declares".to_owned())
            } else {
                Xml::parse(source)
            }
        };
        read().map_err(|cause| self.damaged(format!("{path}: {cause}")))
    }

    /// The path and content of the main part, whose root must be called `root`.
    pub fn main(&mut self, root: &str) -> Result<(String, Xml), Error> {
        let main = self.relations("")?.into_iter().find(|relation| relation.kind == "officeDocument");
        let path = main.ok_or_else(|| self.damaged("it is some other archive"))?.path;
        let xml = self.read(&path)?;
        match xml.root().name() {
            found if found == root => Ok((path, xml)),
            found => Err(self.damaged(format!("it holds a {found}"))),
        }
    }

    pub fn relations(&mut self, part: &str) -> Result<Vec<Relation>, Error> {
        let path = relations_path(part);
        if self.zip.index_for_name(&path).is_none() {
            return Ok(Vec::new());
        }
        let xml = self.read(&path)?;
        let relations = xml.root().children().filter_map(|relation| {
            let kind = relation.attribute("Type")?.rsplit('/').next()?.to_owned();
            Some(Relation { id: relation.attribute("Id")?, kind, path: resolved(part, &relation.attribute("Target")?) })
        });
        Ok(relations.collect())
    }

    pub fn replace(&mut self, path: &str, xml: String) {
        self.changes.insert(path.to_owned(), Some(xml));
    }

    pub fn remove(&mut self, path: &str) {
        self.changes.insert(path.to_owned(), None);
    }

    pub fn finish(mut self) -> Result<Vec<u8>, Error> {
        let mut copy = ZipWriter::new(Cursor::new(Vec::new()));
        for index in 0..self.zip.len() {
            let part = self.zip.by_index_raw(index).map_err(Error::encoding)?;
            let path = part.name().map_err(Error::encoding)?.into_owned();
            match self.changes.get(&path) {
                Some(Some(xml)) => store(&mut copy, &path, xml.as_bytes())?,
                Some(None) => {}
                None => copy.raw_copy_file(part).map_err(Error::encoding)?,
            }
        }
        Ok(copy.finish().map_err(Error::encoding)?.into_inner())
    }
}

fn resolved(part: &str, target: &str) -> String {
    let mut steps: Vec<&str> = if target.starts_with('/') { Vec::new() } else { part.split('/').collect() };
    steps.pop();
    for step in target.split('/') {
        match step {
            "" | "." => {}
            ".." => drop(steps.pop()),
            _ => steps.push(step),
        }
    }
    steps.join("/")
}
