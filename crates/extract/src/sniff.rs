//! What a file is, judged by its content.

use std::io::Cursor;

use majlis_documents::{table, text};

use crate::archive::Archive;
use crate::unreadable::damaged;
use crate::{Format, Result, Unreadable};

const COMPOUND_FILE: &[u8] = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1";
const TEXT_TO_JUDGE_BY: usize = 8192;
const UNPACK: &str = "unpack it and read the files inside";
const AS_DOCX: &str = "open it and save it as .docx";
const AS_XLSX: &str = "open it and save it as .xlsx";
const AS_PPTX: &str = "open it and save it as .pptx";

const SIGNATURES: [(&[u8], &str, &str); 9] = [
    (b"\x89PNG", "a PNG picture", "rename it to end in .png"),
    (b"\xff\xd8\xff", "a JPEG picture", "rename it to end in .jpg"),
    (b"GIF89a", "a GIF picture", "rename it to end in .gif"),
    (b"II*\0", "a TIFF picture", "open it and save it as a PDF"),
    (b"MM\0*", "a TIFF picture", "open it and save it as a PDF"),
    (b"{\\rtf", "an RTF document", AS_DOCX),
    (b"\x1f\x8b", "a gzip archive", UNPACK),
    (b"Rar!\x1a", "a RAR archive", UNPACK),
    (b"7z\xbc\xaf", "a 7-Zip archive", UNPACK),
];

/// `named` is the format that the file's ending stands for.
pub fn format(named: Option<Format>, bytes: &[u8]) -> Result<Format> {
    let found = if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"PK\x05\x06") {
        of_archive(&Archive::open(bytes)?)
    } else if bytes.starts_with(COMPOUND_FILE) {
        of_compound_file(bytes)
    } else if is_pdf(named, bytes) {
        Ok(Format::Pdf)
    } else if let Some((_, really, cure)) = SIGNATURES.iter().find(|(signature, ..)| bytes.starts_with(signature)) {
        wrong_ending(really, cure)
    } else {
        of_text(named, bytes)
    };
    match found {
        Err(Unreadable::WrongEnding { .. }) if named.is_none() => Err(Unreadable::Unsupported),
        found => found,
    }
}

/// Viewers put up with some rubbish before the signature.
fn is_pdf(named: Option<Format>, bytes: &[u8]) -> bool {
    let places = if named == Some(Format::Pdf) { 1024 } else { 1 };
    bytes.windows(5).take(places).any(|window| window == b"%PDF-")
}

fn of_archive(archive: &Archive) -> Result<Format> {
    if archive.has("META-INF/container.xml") {
        return Ok(Format::Epub);
    }
    if archive.has("mimetype") && archive.has("content.xml") {
        let manifest = archive.optional_xml(Some("META-INF/manifest.xml"))?;
        if manifest.below("encryption-data").next().is_some() {
            return Err(Unreadable::Password);
        }
        return match text::decode(&archive.bytes("mimetype")?).trim().rsplit('.').next().unwrap_or_default() {
            "text" | "text-template" => Ok(Format::Odt),
            "spreadsheet" | "spreadsheet-template" => Ok(Format::Ods),
            "presentation" => wrong_ending("an OpenDocument presentation (.odp)", AS_PPTX),
            _ => wrong_ending("another kind of OpenDocument file", "open it and save it as a PDF"),
        };
    }
    if archive.has("encrypted-package") {
        return Err(Unreadable::Password);
    }
    if !archive.has("[Content_Types].xml") && !archive.has("_rels/.rels") {
        return wrong_ending("a zip archive", UNPACK);
    }
    let main = archive.main_part()?.to_lowercase();
    match main.split('/').next() {
        Some("word") => Ok(Format::Docx),
        Some("xl") if main.ends_with(".bin") => wrong_ending("a binary Excel workbook (.xlsb)", AS_XLSX),
        Some("xl") => Ok(Format::Xlsx),
        Some("ppt") => Ok(Format::Pptx),
        _ => wrong_ending("another kind of Office file", "open it and save it as a PDF"),
    }
}

fn of_compound_file(bytes: &[u8]) -> Result<Format> {
    let file = cfb::CompoundFile::open(Cursor::new(bytes)).map_err(damaged)?;
    if file.exists("EncryptedPackage") {
        Err(Unreadable::Password)
    } else if file.exists("Workbook") || file.exists("Book") {
        Ok(Format::Xls)
    } else if file.exists("WordDocument") {
        wrong_ending("a Word 97-2003 document (.doc)", AS_DOCX)
    } else if file.exists("PowerPoint Document") {
        wrong_ending("a PowerPoint 97-2003 presentation (.ppt)", AS_PPTX)
    } else if file.exists("__properties_version1.0") {
        wrong_ending("an Outlook message (.msg)", "open it and save it as .eml or as a PDF")
    } else {
        Err(Unreadable::Damaged)
    }
}

fn of_text(named: Option<Format>, bytes: &[u8]) -> Result<Format> {
    let head = &bytes[..bytes.len().min(TEXT_TO_JUDGE_BY)];
    let whole = head.len() == bytes.len();
    let head = text::Format::of(head, whole).decode(head).trim_start().to_ascii_lowercase();
    let has_any = |signs: &[&str]| signs.iter().any(|sign| head.contains(sign));
    let is_markup = head.starts_with('<');
    if head.is_empty() && whole {
        Err(Unreadable::Empty)
    } else if is_mostly_binary(&head) {
        Err(if named.is_some() { Unreadable::Damaged } else { Unreadable::Unsupported })
    } else if is_markup && has_any(&["<workbook"]) && !has_any(&["<html"]) {
        wrong_ending("an Excel 2003 XML spreadsheet", AS_XLSX)
    } else if is_markup && has_any(&["<!doctype html", "<html", "<body", "<table>", "<table "]) {
        Ok(Format::Html)
    } else if let Some(format @ (Format::Csv | Format::Html)) = named {
        Ok(format)
    } else if is_mail(&head, named == Some(Format::Eml)) {
        Ok(Format::Eml)
    } else if matches!(named, Some(Format::Xls | Format::Xlsx | Format::Ods)) && !is_markup && is_table(&head) {
        Ok(Format::Csv)
    } else {
        wrong_ending("plain text", "rename it to end in .txt")
    }
}

/// Exports have the odd stray NUL, where random bytes have a control character in every nine.
fn is_mostly_binary(head: &str) -> bool {
    head.chars().filter(|c| c.is_ascii_control() && !c.is_whitespace()).count() > head.chars().count() / 20 + 1
}

fn is_mail(head: &str, is_named_so: bool) -> bool {
    let fields = ["from", "to", "subject", "date", "received", "return-path", "delivered-to", "mime-version"];
    let header = head.lines().take_while(|line| !line.is_empty()).filter_map(|line| line.split_once(':'));
    let known = header.filter(|(name, _)| fields.contains(name) || name.starts_with("x-") || name.starts_with("arc-"));
    known.count() >= if is_named_so { 1 } else { 3 }
}

fn is_table(head: &str) -> bool {
    table::rows(head, 20).iter().filter(|row| row.len() > 1).count() > 1
}

fn wrong_ending(really: &str, cure: &str) -> Result<Format> {
    Err(Unreadable::WrongEnding { really: really.to_owned(), cure: cure.to_owned() })
}
