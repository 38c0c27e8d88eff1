use crate::inputs::{office, relations};
use crate::read;

fn shape(kind: &str, text: &str) -> String {
    format!("<sp><nvSpPr><nvPr><ph type='{kind}'/></nvPr></nvSpPr><txBody><p><r><t>{text}</t></r></p></txBody></sp>")
}

#[test]
fn slides_come_as_presented_with_their_notes_and_chart_data() {
    let chart = "<chartSpace><chart><ser><tx><v>Share</v></tx><cat><pt idx='0'><v>North</v></pt></cat>\
                 <val><formatCode>0%</formatCode><pt idx='0'><v>0.4</v></pt></val></ser></chart></chartSpace>";
    let slide = |attributes, shapes: &str| format!("<sld {attributes}><cSld><spTree>{shapes}</spTree></cSld></sld>");
    let parts = [
        (
            "slide",
            "1.xml",
            &*slide("show='0'", "<graphicFrame><graphicData><chart r:id='chart.xml'/></graphicData></graphicFrame>"),
        ),
        ("slide", "2.xml", &slide("", &(shape("body", "Point") + &shape("title", "Plan")))),
        ("", "_rels/1.xml.rels", &relations(&[("chart", "chart.xml")])),
        ("", "_rels/2.xml.rels", &relations(&[("notesSlide", "notes.xml")])),
        ("", "chart.xml", chart),
        ("", "notes.xml", &slide("", &(shape("sldNum", "1") + &shape("body", "Smile")))),
    ];
    let order =
        "<presentation><sldIdLst><sldId id='9' r:id='2.xml'/><sldId id='8' r:id='1.xml'/></sldIdLst></presentation>";
    assert_eq!(
        read("a.pptx", office("ppt", order, &parts)),
        "[Slide 1]\n\n# Plan\n\n- Point\n\nSpeaker notes: Smile\n\n\
         [Slide 2] (hidden)\n\nChart:\n\n| Category | Share |\n| --- | --- |\n| North | 40% |\n"
    );
}
