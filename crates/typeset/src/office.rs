//! What DOCX, XLSX and PPTX have in common: an archive of XML parts that refer to each other.

use std::{
    collections::HashMap,
    io::{Cursor, Write},
};

use zip::{CompressionMethod, ZipWriter, write::SimpleFileOptions};

use crate::{Error, model::Document};

pub const RELATIONSHIPS: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
pub const DRAWING: &str = "http://schemas.openxmlformats.org/drawingml/2006/main";
const PACKAGE: &str = "http://schemas.openxmlformats.org/package/2006";
const DECLARATION: &str = "<?xml version=\"1.0\" encoding=\"UTF-8\" standalone=\"yes\"?>\n";

/// For content and for attributes in double quotes.
pub fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            '&' => escaped += "&amp;",
            '<' => escaped += "&lt;",
            '>' => escaped += "&gt;",
            '"' => escaped += "&quot;",
            '\0'..='\u{8}' | '\u{B}'..='\u{1F}' | '\u{FFFE}' | '\u{FFFF}' => {}
            _ => escaped.push(character),
        }
    }
    escaped
}

/// Points in the unit of drawings.
pub fn emu(points: f32) -> i64 {
    (points * 12_700.0).round() as i64
}

pub fn when(condition: bool, xml: &str) -> &str {
    if condition { xml } else { "" }
}

/// What one part refers to.
#[derive(Default)]
pub struct Relations {
    xml: String,
    ids: HashMap<String, usize>,
}

impl Relations {
    /// The id by which the part names `target`.
    pub fn id(&mut self, kind: &str, target: &str) -> String {
        let next = self.ids.len() + 1;
        let id = *self.ids.entry(target.to_owned()).or_insert(next);
        if id == next {
            let mode = when(kind == "hyperlink", r#" TargetMode="External""#);
            let target = escape(target);
            self.xml +=
                &format!(r#"<Relationship Id="rId{id}" Type="{RELATIONSHIPS}/{kind}" Target="{target}"{mode}/>"#);
        }
        format!("rId{id}")
    }
}

/// Where a picture lies, from the folder of the main part.
pub fn picture_path(document: &Document, index: usize) -> String {
    format!("media/image{}.{}", index + 1, document.pictures[index].kind)
}

#[derive(Default)]
pub struct Package {
    parts: Vec<(String, Vec<u8>)>,
    types: String,
}

impl Package {
    /// `kind` is what sets the part's content type apart from Office's others.
    pub fn add(&mut self, path: &str, kind: &str, xml: &str, relations: Relations) {
        self.add_typed(path, &format!("officedocument.{kind}"), xml);
        if !relations.xml.is_empty() {
            let (folder, name) = path.rsplit_once('/').unwrap_or(("", path));
            self.add_relations(&format!("{folder}/_rels/{name}.rels"), &relations.xml);
        }
    }

    fn add_typed(&mut self, path: &str, kind: &str, xml: &str) {
        self.types +=
            &format!(r#"<Override PartName="/{path}" ContentType="application/vnd.openxmlformats-{kind}+xml"/>"#);
        self.parts.push((path.to_owned(), [DECLARATION, xml].concat().into_bytes()));
    }

    fn add_relations(&mut self, path: &str, xml: &str) {
        let xml = format!(r#"{DECLARATION}<Relationships xmlns="{PACKAGE}/relationships">{xml}</Relationships>"#);
        self.parts.push((path.to_owned(), xml.into_bytes()));
    }

    pub fn finish(mut self, document: &Document, folder: &str, main: &str) -> Result<Vec<u8>, Error> {
        let properties = format!(
            r#"<cp:coreProperties xmlns:cp="{PACKAGE}/metadata/core-properties" xmlns:dc="http://purl.org/dc/elements/1.1/"><dc:title>{}</dc:title><dc:language>{}</dc:language></cp:coreProperties>"#,
            escape(&document.title()),
            document.language.tag()
        );
        self.add_typed("docProps/core.xml", "package.core-properties", &properties);
        let roots = format!(
            r#"<Relationship Id="rId1" Type="{RELATIONSHIPS}/officeDocument" Target="{folder}/{main}"/><Relationship Id="rId2" Type="{PACKAGE}/relationships/metadata/core-properties" Target="docProps/core.xml"/>"#
        );
        self.add_relations("_rels/.rels", &roots);
        let types = format!(
            r#"{DECLARATION}<Types xmlns="{PACKAGE}/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/><Default Extension="xml" ContentType="application/xml"/><Default Extension="png" ContentType="image/png"/><Default Extension="jpeg" ContentType="image/jpeg"/>{}</Types>"#,
            self.types
        );

        let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
        store(&mut archive, "[Content_Types].xml", types.as_bytes())?;
        for (path, bytes) in &self.parts {
            store(&mut archive, path, bytes)?;
        }
        for (index, picture) in document.pictures.iter().enumerate() {
            store(&mut archive, &format!("{folder}/{}", picture_path(document, index)), &picture.bytes)?;
        }
        Ok(archive.finish().map_err(Error::encoding)?.into_inner())
    }
}

pub fn store(archive: &mut ZipWriter<Cursor<Vec<u8>>>, path: &str, bytes: &[u8]) -> Result<(), Error> {
    let method = if path.contains("/media/") { CompressionMethod::Stored } else { CompressionMethod::Deflated };
    archive.start_file(path, SimpleFileOptions::default().compression_method(method)).map_err(Error::encoding)?;
    archive.write_all(bytes).map_err(Error::encoding)
}
