use std::fmt;

use serde::{Deserialize, Serialize};

/// A kind of document that can be read.
#[derive(Clone, Copy, Debug, Deserialize, Eq, Hash, PartialEq, Serialize)]
pub enum Format {
    Pdf,
    Docx,
    Xlsx,
    Xls,
    Ods,
    Odt,
    Pptx,
    Csv,
    Html,
    Epub,
    Eml,
}

impl Format {
    /// The format that a file name's ending stands for, in any letter case.
    pub fn of_name(name: &str) -> Option<Self> {
        Some(match name.rsplit_once('.')?.1.to_ascii_lowercase().as_str() {
            "pdf" => Self::Pdf,
            "docx" | "docm" | "dotx" | "dotm" => Self::Docx,
            "xlsx" | "xlsm" | "xltx" | "xltm" => Self::Xlsx,
            "xls" | "xlt" => Self::Xls,
            "ods" | "ots" => Self::Ods,
            "odt" | "ott" => Self::Odt,
            "pptx" | "pptm" | "ppsx" | "ppsm" | "potx" | "potm" => Self::Pptx,
            "csv" | "tsv" => Self::Csv,
            "html" | "htm" | "xhtml" => Self::Html,
            "epub" => Self::Epub,
            "eml" => Self::Eml,
            _ => return None,
        })
    }
}

/// Fits after "it is".
impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Pdf => "a PDF",
            Self::Docx => "a Word document (.docx)",
            Self::Xlsx => "an Excel workbook (.xlsx)",
            Self::Xls => "an Excel 97-2003 workbook (.xls)",
            Self::Ods => "an OpenDocument spreadsheet (.ods)",
            Self::Odt => "an OpenDocument text (.odt)",
            Self::Pptx => "a PowerPoint presentation (.pptx)",
            Self::Csv => "a CSV table",
            Self::Html => "an HTML page",
            Self::Epub => "an EPUB book",
            Self::Eml => "an email (.eml)",
        })
    }
}
