//! Documents and embeddings for scenarios.

use std::path::PathBuf;

use serde_json::{Value, json};

use super::{Call, Desk, Response, Server};

pub fn document(path: &str, markdown: &str) -> Call {
    ("write_document", json!({ "path": path, "markdown": markdown }))
}

/// A PDF with a page for each text, and one that is only a picture for each that is absent.
pub fn pdf(pages: &[Option<&str>]) -> Vec<u8> {
    let kids: String = (0..pages.len()).map(|page| format!("{} 0 R ", 5 + 2 * page)).collect();
    let stream = |more: &str, body: &str| format!("<< {more} /Length {} >>\nstream\n{body}\nendstream", body.len());
    let mut objects = vec![
        "<< /Type /Catalog /Pages 2 0 R >>".to_owned(),
        format!("<< /Type /Pages /Kids [{kids}] /Count {} /MediaBox [0 0 595 842] >>", pages.len()),
        "<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>".into(),
        stream("/Type /XObject /Subtype /Image /Width 2 /Height 2 /ColorSpace /DeviceGray /BitsPerComponent 8", "!~~!"),
    ];
    for page in pages {
        let resources = "<< /Font << /F 3 0 R >> /XObject << /S 4 0 R >> >>";
        objects.push(format!(
            "<< /Type /Page /Parent 2 0 R /Resources {resources} /Contents {} 0 R >>",
            objects.len() + 2
        ));
        objects.push(stream(
            "",
            &page.map_or("595 0 0 842 0 0 cm /S Do".into(), |text| format!("BT /F 12 Tf 72 700 Td ({text}) Tj ET")),
        ));
    }
    let (mut file, mut table) = ("%PDF-1.4\n".to_owned(), "0000000000 65535 f \n".to_owned());
    for (number, object) in (1..).zip(&objects) {
        table += &format!("{:010} 00000 n \n", file.len());
        file += &format!("{number} 0 obj\n{object}\nendobj\n");
    }
    let (size, start) = (objects.len() + 1, file.len());
    format!("{file}xref\n0 {size}\n{table}trailer\n<< /Size {size} /Root 1 0 R >>\nstartxref\n{start}\n%%EOF\n").into()
}

/// Public files that are not part of the project, in a folder beside it.
pub fn shared_data(path: &str) -> Option<PathBuf> {
    let path = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../../../shared/data").join(path);
    path.exists().then_some(path).or_else(|| {
        eprintln!("Skipped: the public data is absent");
        None
    })
}

/// A provider whose vectors say which of these topics a text names. `refuses` sees each request's texts.
pub fn embedder(
    topics: &'static [&'static [&'static str]],
    refuses: impl Fn(&Value) -> bool + Send + Sync + 'static,
) -> Server {
    Server::start(move |request| {
        if refuses(&request.body) {
            return super::refuses(400, "invalid", "not now");
        }
        let entry = |(index, text): (usize, &Value)| {
            let names = |words: &&[&str]| f32::from(words.iter().any(|word| text.as_str().unwrap().contains(word)));
            json!({ "index": index, "embedding": topics.iter().map(names).collect::<Vec<_>>() })
        };
        let data: Vec<_> = request.body["input"].as_array().unwrap().iter().enumerate().map(entry).rev().collect();
        Response::json(200, json!({ "data": data, "usage": { "prompt_tokens": 5 } }))
    })
}

pub const KEYWORDS_ONLY: &str = "[library]\nby_meaning = false\n";

impl Desk {
    /// The names of the files that a search finds, best first.
    pub fn found(&self, query: &str) -> Vec<String> {
        let hits = self.majlis(&["library", "search", "--json", query]).json()["hits"].clone();
        hits.as_array().unwrap().iter().map(|hit| hit["title"].as_str().unwrap().to_owned()).collect()
    }

    pub fn add_to_library(&self) -> Value {
        self.majlis(&["library", "add", "--json", "."]).json()
    }
}
