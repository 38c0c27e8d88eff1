//! Small documents, built in code.

use std::io::{Cursor, Write};
use std::path::PathBuf;

use zip::write::SimpleFileOptions;

pub fn zip(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in parts {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(content.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Each relation is a kind and a target, and its target is also its id.
pub fn relations(all: &[(&str, &str)]) -> String {
    let relation = |(kind, target): &(&str, &str)| {
        let mode = if target.contains(':') { r#"TargetMode="External""# } else { "" };
        format!(r#"<Relationship Id="{target}" Type="relationships/{kind}" Target="{target}" {mode}/>"#)
    };
    format!("<Relationships>{}</Relationships>", all.iter().map(relation).collect::<String>())
}

/// An Office file. Each of `parts` is a kind, a name and a content, and lies beside the main part, which refers to it.
pub fn office(folder: &str, main: &str, parts: &[(&str, &str, &str)]) -> Vec<u8> {
    let own: Vec<_> = parts.iter().filter(|part| !part.0.is_empty()).map(|(kind, name, _)| (*kind, *name)).collect();
    let mut files = vec![
        ("_rels/.rels".to_owned(), relations(&[("officeDocument", &format!("{folder}/main.xml"))])),
        (format!("{folder}/main.xml"), main.to_owned()),
        (format!("{folder}/_rels/main.xml.rels"), relations(&own)),
    ];
    let inside = parts.iter().filter(|part| !part.2.is_empty());
    files.extend(inside.map(|(_, name, content)| (format!("{folder}/{name}"), (*content).to_owned())));
    zip(&files.iter().map(|(name, content)| (name.as_str(), content.as_str())).collect::<Vec<_>>())
}

pub fn docx(body: &str, parts: &[(&str, &str, &str)]) -> Vec<u8> {
    office("word", &format!("<w:document><w:body>{body}</w:body></w:document>"), parts)
}

pub fn open_document(kind: &str, styles: &str, body: &str) -> Vec<u8> {
    let content =
        format!("<content><automatic-styles>{styles}</automatic-styles><body><{kind}>{body}</{kind}></body></content>");
    zip(&[("mimetype", &format!("application/vnd.oasis.opendocument.{kind}")), ("content.xml", &content)])
}

pub fn compound_file(stream: &str, content: &[u8]) -> Vec<u8> {
    let mut file = cfb::CompoundFile::create(Cursor::new(Vec::new())).unwrap();
    file.create_stream(stream).unwrap().write_all(content).unwrap();
    file.into_inner().into_inner()
}

/// A PDF whose one font has glyphs that are half an em wide, and stand for any character.
#[derive(Default)]
pub struct Pdf {
    characters: Vec<char>,
    pages: Vec<String>,
}

impl Pdf {
    pub fn page(mut self) -> Self {
        self.pages.push(String::new());
        self
    }

    /// Draws the glyphs from left to right.
    pub fn text(mut self, x: u32, y: u32, size: u32, text: &str) -> Self {
        let mut codes = String::new();
        for c in text.chars() {
            if !self.characters.contains(&c) {
                self.characters.push(c);
            }
            codes += &format!("{:02x}", 33 + self.characters.iter().position(|known| *known == c).unwrap());
        }
        self.draw(&format!("BT /F {size} Tf {x} {y} Td <{codes}> Tj ET"))
    }

    pub fn scan(self) -> Self {
        self.draw("q 600 0 0 800 0 0 cm /Scan Do Q")
    }

    pub fn draw(mut self, operations: &str) -> Self {
        *self.pages.last_mut().unwrap() += &format!("{operations}\n");
        self
    }

    pub fn bytes(self) -> Vec<u8> {
        let stream = |keys: &str, data: &str| format!("<<{keys}/Length {}>>\nstream\n{data}\nendstream", data.len());
        let name = |(c, code): (&char, u8)| format!("1 beginbfchar <{code:02x}> <{:04x}> endbfchar\n", *c as u32);
        let names: String = self.characters.iter().zip(33..).map(name).collect();
        let kids: String = (0..self.pages.len()).map(|index| format!("{} 0 R ", 6 + 2 * index)).collect();
        let mut objects = vec![
            "<</Type/Catalog/Pages 2 0 R>>".to_owned(),
            format!("<</Type/Pages/Kids[{kids}]/Count {}/MediaBox[0 0 600 800]>>", self.pages.len()),
            format!(
                "<</Type/Font/Subtype/Type1/BaseFont/Helvetica/FirstChar 33/LastChar 255/Widths[{}]/ToUnicode 4 0 R>>",
                "500 ".repeat(223)
            ),
            stream("", &format!("begincmap 1 begincodespacerange <00> <ff> endcodespacerange\n{names}endcmap")),
            stream("/Subtype/Image/Width 1/Height 1/ColorSpace/DeviceGray/BitsPerComponent 8", "@"),
        ];
        for page in &self.pages {
            let resources = "/Resources<</Font<</F 3 0 R>>/XObject<</Scan 5 0 R>>>>";
            objects.push(format!("<</Type/Page/Parent 2 0 R{resources}/Contents {} 0 R>>", objects.len() + 2));
            objects.push(stream("", page));
        }
        let (mut file, size) = ("%PDF-1.4\n".to_owned(), objects.len() + 1);
        let mut index = format!("xref\n0 {size}\n0000000000 65535 f \n");
        for (object, number) in objects.iter().zip(1..) {
            index += &format!("{:010} 00000 n \n", file.len());
            file += &format!("{number} 0 obj\n{object}\nendobj\n");
        }
        format!("{file}{index}trailer\n<</Root 1 0 R/Size {size}>>\nstartxref\n{}\n%%EOF", file.len()).into_bytes()
    }
}

pub fn public_pdf(name: &str) -> Option<Vec<u8>> {
    let beside_the_project = || PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../../../shared");
    let shared = std::env::var_os("MAJLIS_SHARED").map_or_else(beside_the_project, PathBuf::from);
    let path = shared.join("data/pdf").join(name);
    std::fs::read(&path).inspect_err(|_| eprintln!("skipped: {} is not there", path.display())).ok()
}
