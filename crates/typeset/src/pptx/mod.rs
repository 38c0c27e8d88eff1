//! Slide decks.

mod master;
mod plan;
mod shapes;

use master::{LAYOUTS, SLIDE};

use crate::{
    Error, Written, counted,
    model::Document,
    office::{DRAWING, Package, RELATIONSHIPS, Relations, emu, when},
};

fn part(root: &str, attributes: &str, content: &str) -> String {
    format!(
        r#"<p:{root} xmlns:p="http://schemas.openxmlformats.org/presentationml/2006/main" xmlns:a="{DRAWING}" xmlns:r="{RELATIONSHIPS}"{attributes}>{content}</p:{root}>"#
    )
}

pub fn write(document: &Document) -> Result<Written, Error> {
    for table in document.tables() {
        Error::at_most(20, table.columns.len(), "columns in a table", "split the table, or write an XLSX")?;
    }
    let (slides, continued) = plan::slides(document);
    if slides.is_empty() {
        return Err(Error::NothingToWrite);
    }
    let mut package = Package::default();
    master::add(&mut package, document.rtl());
    let mut relations = Relations::default();
    let master = relations.id("slideMaster", "slideMasters/slideMaster1.xml");
    relations.id("theme", "theme/theme1.xml");
    for (kind, xml) in [("presProps", part("presentationPr", "", "")), ("tableStyles", master::table_styles())] {
        relations.id(kind, &format!("{kind}.xml"));
        package.add(&format!("ppt/{kind}.xml"), &format!("presentationml.{kind}"), &xml, Relations::default());
    }
    let mut list = String::new();
    for (number, slide) in (1..).zip(&slides) {
        let mut own = Relations::default();
        let layout = LAYOUTS.iter().position(|&layout| layout == slide.layout).unwrap_or_default() + 1;
        own.id("slideLayout", &format!("../slideLayouts/slideLayout{layout}.xml"));
        let xml = shapes::slide(document, slide, number, &mut own);
        let path = format!("slides/slide{number}.xml");
        package.add(&format!("ppt/{path}"), "presentationml.slide", &part("sld", "", &xml), own);
        list += &format!(r#"<p:sldId id="{}" r:id="{}"/>"#, 255 + number, relations.id("slide", &path));
    }
    let content = format!(
        r#"<p:sldMasterIdLst><p:sldMasterId id="{}" r:id="{master}"/></p:sldMasterIdLst><p:sldIdLst>{list}</p:sldIdLst><p:sldSz cx="{}" cy="{}"/><p:notesSz cx="6858000" cy="9144000"/>"#,
        master::ID,
        emu(SLIDE.width),
        emu(SLIDE.height)
    );
    let presentation = part("presentation", when(document.rtl(), r#" rtl="1""#), &content);
    package.add("ppt/presentation.xml", "presentationml.presentation.main", &presentation, relations);

    let mut notes = vec![format!("{}.", counted(slides.len(), "slide"))];
    if !continued.is_empty() {
        notes.push(format!("These did not fit on one slide, and go on to more: {continued:?}."));
    }
    Ok(Written { bytes: package.finish(document, "ppt", "presentation.xml")?, notes })
}
