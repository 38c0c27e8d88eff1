//! The XML of one slide.

use super::{
    master::{
        Area, BODY, BODY_SIZE, COVER_TITLE_SIZE, INDENT, Layout, PARAGRAPH_GAP, SLIDE_NUMBER_FIELD, TABLE_STYLE,
        TITLE_SIZE, direction, fill, frame, rectangle, shape_tree, text_shape,
    },
    plan::{CAPTION_SIZE, CELL_INSET, Paragraph, Role, Shape, Slide},
};
use crate::{
    columns::{Fit, PADDING},
    direction::{is_chinese, runs},
    model::{Align, Document, Table, Text, bullet, checkbox},
    office::{Relations, emu, escape, picture_path, when},
    theme::{CODE_FONT, MUTED, RULE},
};

const BODY_FONT: &str = r#"<a:latin typeface="+mn-lt"/><a:ea typeface="+mn-ea"/><a:cs typeface="+mn-cs"/>"#;

pub fn slide(document: &Document, slide: &Slide, number: usize, relations: &mut Relations) -> String {
    let mut writer = Writer { relations };
    let is_cover = slide.layout == Layout::Cover;
    let mut shapes = String::new();
    if slide.layout != Layout::Untitled {
        let usual = if is_cover || slide.layout == Layout::Section { COVER_TITLE_SIZE } else { TITLE_SIZE };
        let letters = Letters { size: (slide.title_size < usual).then_some(slide.title_size), ..Letters::default() };
        let title = writer.paragraph(&slide.title, direction(slide.title.rtl), "", &letters);
        let role = if is_cover { r#"type="ctrTitle""# } else { r#"type="title""# };
        shapes += &text_shape(2, "Title", Some(role), None, &format!("<a:bodyPr/>{title}"));
    }
    let mut placeholder = Some(if is_cover { r#"type="subTitle" idx="1""# } else { r#"idx="1""# });
    for (id, (area, shape)) in (4..).zip(&slide.shapes) {
        shapes += &match shape {
            Shape::Text { paragraphs, size } => {
                let role = placeholder.take();
                let inherits_size = role.is_some() && *size == BODY_SIZE;
                let is_in_place =
                    role.is_some() && area.y == BODY.y && area.width == BODY.width && area.height > BODY.height - 0.1;
                let body = frame("t") + &writer.body(paragraphs, *size, inherits_size);
                text_shape(id, "Text", role, (!is_in_place).then_some(*area), &body)
            }
            Shape::Caption(text) => {
                let letters = Letters { size: Some(CAPTION_SIZE), color: muted(), bold: false, font: BODY_FONT };
                let caption = writer.paragraph(text, &aligned(Align::Center, text), "", &letters);
                text_shape(id, "Caption", None, Some(*area), &(frame("t") + &caption))
            }
            Shape::Table { table, fit, rows } => writer.table(id, *area, table, fit, rows),
            Shape::Picture(figure) => format!(
                r#"<p:pic><p:nvPicPr><p:cNvPr id="{id}" name="Picture {id}" descr="{}"/><p:cNvPicPr><a:picLocks noChangeAspect="1"/></p:cNvPicPr><p:nvPr/></p:nvPicPr><p:blipFill><a:blip r:embed="{}"/><a:stretch><a:fillRect/></a:stretch></p:blipFill><p:spPr>{}</p:spPr></p:pic>"#,
                escape(&figure.caption.words()),
                writer.relations.id("image", &format!("../{}", picture_path(document, figure.picture))),
                rectangle(*area)
            ),
        };
    }
    if !is_cover {
        let field = format!("<a:bodyPr/><a:p>{SLIDE_NUMBER_FIELD}<a:t>{number}</a:t></a:fld></a:p>");
        shapes += &text_shape(3, "Slide Number", Some(r#"type="sldNum" idx="12""#), None, &field);
    }
    format!("<p:cSld>{}</p:cSld><p:clrMapOvr><a:masterClrMapping/></p:clrMapOvr>", shape_tree(&shapes))
}

fn muted() -> String {
    format!(r#"<a:solidFill><a:srgbClr val="{MUTED}"/></a:solidFill>"#)
}

fn aligned(align: Align, text: &Text) -> String {
    let side = match align {
        Align::Left => "l",
        Align::Center => "ctr",
        Align::Right => "r",
    };
    format!(r#"algn="{side}" rtl="{}""#, u8::from(text.rtl))
}

/// How a paragraph's letters differ from what its layout gives them.
#[derive(Default)]
struct Letters {
    size: Option<f32>,
    bold: bool,
    color: String,
    font: &'static str,
}

struct Writer<'a> {
    relations: &'a mut Relations,
}

impl Writer<'_> {
    fn body(&mut self, paragraphs: &[Paragraph], body_size: f32, inherits_size: bool) -> String {
        let mut xml = String::new();
        // For each depth, the number that its list on this slide began with and the one that comes next.
        let mut counts: Vec<Option<(u64, u64)>> = Vec::new();
        for paragraph @ Paragraph { text, role, depth } in paragraphs {
            counts.resize(depth + 1, None);
            let count = counts[*depth].take();
            let level = depth.saturating_sub(1);
            let marker = match *role {
                Role::Bullet => format!(r#"<a:buFont typeface="Arial"/><a:buChar char="{}"/>"#, bullet(level)),
                Role::Task(done) => {
                    format!(r#"<a:buFont typeface="Segoe UI Symbol"/><a:buChar char="{}"/>"#, checkbox(done))
                }
                Role::Number(number) => {
                    let start = count.filter(|&(_, next)| next == number).map_or(number, |(start, _)| start);
                    counts[*depth] = Some((start, number + 1));
                    let start = start.clamp(1, 32_767);
                    format!(r#"<a:buFont typeface="+mj-lt"/><a:buAutoNum type="arabicPeriod" startAt="{start}"/>"#)
                }
                _ => String::new(),
            };
            let overhang = if matches!(role, Role::Number(10..)) { 12.0 } else { 0.0 };
            let hanging = if marker.is_empty() { 0 } else { -emu(INDENT + overhang) };
            let margin = emu(INDENT * *depth as f32 + overhang);
            let attributes = format!(r#"marL="{margin}" lvl="{level}" indent="{hanging}" {}"#, direction(text.rtl));
            let size = paragraph.size(body_size);
            let layout = format!(
                r#"<a:spcBef><a:spcPts val="{:.0}"/></a:spcBef>{marker}{}"#,
                size * PARAGRAPH_GAP * 100.0,
                when(marker.is_empty(), "<a:buNone/>")
            );
            let color = match role {
                Role::Subheading => fill("tx2"),
                Role::Quote => muted(),
                _ => String::new(),
            };
            let size = (!inherits_size || *role == Role::Code).then_some(size);
            xml += &self.paragraph(
                text,
                &attributes,
                &layout,
                &Letters { size, bold: *role == Role::Subheading, color, font: BODY_FONT },
            );
        }
        xml
    }

    fn paragraph(&mut self, text: &Text, attributes: &str, layout: &str, letters: &Letters) -> String {
        let size = letters.size.map(|size| format!(r#" sz="{:.0}""#, size * 100.0)).unwrap_or_default();
        let code_font = format!(r#"<a:latin typeface="{CODE_FONT}"/>"#);
        let mut xml = format!("<a:p><a:pPr {attributes}>{layout}</a:pPr>");
        for (words, style, rtl) in runs(text) {
            let address = style.link.as_deref().filter(|address| !address.starts_with('#'));
            let link = address.map(|it| format!(r#"<a:hlinkClick r:id="{}"/>"#, self.relations.id("hyperlink", it)));
            let language = match () {
                () if rtl => "ar-SA",
                () if words.contains(is_chinese) => "zh-CN",
                () => "en-US",
            };
            let properties = format!(
                r#"<a:rPr lang="{language}"{size}{}{}{}{}>{}{}{}</a:rPr>"#,
                when(style.bold || letters.bold, r#" b="1""#),
                when(style.italic, r#" i="1""#),
                when(style.strike, r#" strike="sngStrike""#),
                when(style.footnote.is_some(), r#" baseline="30000""#),
                letters.color,
                if style.code { &code_font } else { letters.font },
                link.unwrap_or_default()
            );
            for (index, line) in words.split('\n').enumerate() {
                xml += when(index > 0, &format!("<a:br><a:rPr{size}/></a:br>"));
                xml += when(!line.is_empty(), &format!("<a:r>{properties}<a:t>{}</a:t></a:r>", escape(line)));
            }
        }
        xml + &format!("<a:endParaRPr{size}/></a:p>")
    }

    fn table(&mut self, id: usize, area: Area, table: &Table, fit: &Fit, rows: &[(f32, Vec<Text>)]) -> String {
        // Not every program mirrors a table that asks for it, so the columns are stored as they are seen.
        let mut columns: Vec<usize> = (0..fit.widths.len()).collect();
        if table.rtl {
            columns.reverse();
        }
        let grid: String =
            columns.iter().map(|&column| format!(r#"<a:gridCol w="{}"/>"#, emu(fit.widths[column]))).collect();
        let (across, down) = (emu(PADDING * fit.size), emu(CELL_INSET * fit.size));
        // Repeats the table's style, which not every program that opens a deck follows.
        let open_sides = ["L", "R"].map(|side| format!(r#"<a:ln{side} w="0"><a:noFill/></a:ln{side}>"#)).concat();
        let rule = format!(r#"<a:lnB w="9525"><a:solidFill><a:srgbClr val="{RULE}"/></a:solidFill></a:lnB>"#);
        let mut body = String::new();
        for (index, (height, cells)) in rows.iter().enumerate() {
            let letters = Letters {
                size: Some(fit.size),
                bold: index == 0,
                font: BODY_FONT,
                color: when(index == 0, &fill("bg1")).to_owned(),
            };
            let shade = fill(if index == 0 { "tx2" } else { ["bg2", "bg1"][index % 2] });
            body += &format!(r#"<a:tr h="{}">"#, emu(*height));
            for &column in &columns {
                let cell = &cells[column];
                body += &format!(
                    r#"<a:tc><a:txBody><a:bodyPr/>{}</a:txBody><a:tcPr marL="{across}" marR="{across}" marT="{down}" marB="{down}">{open_sides}{rule}{shade}</a:tcPr></a:tc>"#,
                    self.paragraph(cell, &aligned(table.align(column), cell), "", &letters)
                );
            }
            body += "</a:tr>";
        }
        format!(
            r#"<p:graphicFrame><p:nvGraphicFramePr><p:cNvPr id="{id}" name="Table {id}"/><p:cNvGraphicFramePr><a:graphicFrameLocks noGrp="1"/></p:cNvGraphicFramePr><p:nvPr/></p:nvGraphicFramePr><p:xfrm>{}</p:xfrm><a:graphic><a:graphicData uri="http://schemas.openxmlformats.org/drawingml/2006/table"><a:tbl><a:tblPr firstRow="1" bandRow="1"><a:tableStyleId>{TABLE_STYLE}</a:tableStyleId></a:tblPr><a:tblGrid>{grid}</a:tblGrid>{body}</a:tbl></a:graphicData></a:graphic></p:graphicFrame>"#,
            area.xml()
        )
    }
}
