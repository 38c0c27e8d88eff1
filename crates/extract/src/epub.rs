//! EPUB books, in the order of their spine.

use std::collections::{HashMap, HashSet};

use crate::archive::{Archive, resolve};
use crate::markdown::{Blocks, Output};
use crate::{Result, Unreadable, html, xml};

pub fn read(bytes: &[u8], out: &mut Output) -> Result<()> {
    let archive = Archive::open(bytes)?;
    let container = archive.xml("META-INF/container.xml")?;
    let path = container.below("rootfile").find_map(|file| file.attribute("full-path")).ok_or(Unreadable::Damaged)?;
    let package = archive.xml(path)?;
    let encryption = archive.optional_xml(Some("META-INF/encryption.xml"))?;
    let locked: HashSet<_> =
        encryption.below("CipherReference").filter_map(|file| Some(resolve("", file.attribute("URI")?))).collect();

    let mut front = Blocks::default();
    if let Some(metadata) = package.child("metadata") {
        metadata.all("title").take(1).for_each(|title| front.heading(1, &title.text()));
        metadata.all("creator").for_each(|author| front.aside("Author", &author.text()));
    }
    out.text(&front.finish())?;

    let mut unread: HashMap<_, _> =
        package.below("item").filter_map(|item| Some((item.attribute("id")?, item))).collect();
    for item in package.below("itemref").filter_map(|entry| unread.remove(entry.attribute("idref")?)) {
        let chapter = resolve(path, item.attribute("href").unwrap_or_default());
        if locked.contains(&chapter) {
            return Err(Unreadable::CopyProtected);
        } else if !archive.has(&chapter) {
            out.note("A chapter is missing from the file here.");
        } else if item.attribute("media-type").is_none_or(|kind| !kind.starts_with("image/")) {
            let bytes = archive.bytes(&chapter)?;
            let text = html::decode(&bytes);
            // To an HTML parser `<title/>` swallows the chapter, and to an XML parser `&nbsp;` is an error.
            let page = xml::parse(&text).or_else(|_| html::parse(&without_empty_raw_tags(&text)))?;
            out.text(&html::to_markdown(&page))?;
        }
    }
    Ok(())
}

fn without_empty_raw_tags(xhtml: &str) -> String {
    let mut html = String::new();
    for piece in xhtml.split_inclusive('>') {
        let (text, tag) = piece.split_at(piece.rfind('<').unwrap_or(0));
        let is_raw = ["<title", "<script", "<style"].iter().any(|start| tag.starts_with(start));
        html += if is_raw && tag.ends_with("/>") { text } else { piece };
    }
    html
}
