use std::{
    collections::BTreeMap,
    io::{Cursor, Read, Write},
};

use majlis_typeset::{Error, Format, Written, write};
use zip::{ZipArchive, ZipWriter, write::SimpleFileOptions};

pub const FORMATS: [Format; 5] = [Format::Docx, Format::Pdf, Format::Xlsx, Format::Pptx, Format::Html];

/// The only picture that exists is `my dot.png`.
pub fn try_write(format: Format, markdown: &str) -> Result<Written, Error> {
    write(format, markdown, &|path| {
        let mut png = Cursor::new(Vec::new());
        image::RgbImage::new(40, 30).write_to(&mut png, image::ImageFormat::Png).unwrap();
        if path == "my dot.png" { Ok(png.into_inner()) } else { Err("there is no such file".to_owned()) }
    })
}

pub fn written(format: Format, markdown: &str) -> Vec<u8> {
    try_write(format, markdown).unwrap().bytes
}

pub fn parts(archive: &[u8]) -> BTreeMap<String, String> {
    let mut archive = ZipArchive::new(Cursor::new(archive)).unwrap();
    let indices = 0..archive.len();
    let read = |index| {
        let mut part = archive.by_index(index).unwrap();
        let mut bytes = Vec::new();
        part.read_to_end(&mut bytes).unwrap();
        (part.name().unwrap().into_owned(), String::from_utf8_lossy(&bytes).into_owned())
    };
    indices.map(read).collect()
}

pub fn zipped(parts: &BTreeMap<String, String>) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, content) in parts {
        archive.start_file(path, SimpleFileOptions::default()).unwrap();
        archive.write_all(content.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// The paths of the parts that are not the same in both.
pub fn changed_parts(before: &[u8], after: &[u8]) -> Vec<String> {
    let after = parts(after);
    parts(before).into_iter().filter(|(path, content)| after.get(path) != Some(content)).map(|(path, _)| path).collect()
}

pub fn between<'a>(text: &'a str, start: &str, end: &str) -> &'a str {
    let (_, rest) = text.split_once(start).unwrap_or_else(|| panic!("no {start} in {text}"));
    rest.split_once(end).unwrap().0
}

pub fn without_tags(xml: &str) -> String {
    xml.split('<').map(|part| part.split_once('>').map_or(part, |(_, text)| text)).collect()
}

#[track_caller]
pub fn assert_has(text: &str, wanted: &str) {
    assert!(text.contains(wanted), "no {wanted} in {text}");
}
