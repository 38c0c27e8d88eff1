//! The theme, master and layouts from which slides take their look.

use super::part;
use crate::{
    model::bullet,
    office::{DRAWING, Package, Relations, emu, when},
    theme::{ACCENT, ARABIC_FONT, CHINESE_FONT, INK, LATIN_FONT, LINK, MUTED, PAPER, SERIES, TINT},
};

/// The master's id. Those of its layouts follow it.
pub const ID: usize = 1 << 31;
pub const TABLE_STYLE: &str = "{6D1B7C52-3A4E-4F0B-9C67-52A8E1D4B7F3}";
pub const SLIDE_NUMBER_FIELD: &str = r#"<a:fld id="{B6F15528-21DE-4FAA-801E-634DDDAF4B2B}" type="slidenum">"#;

/// In points.
#[derive(Clone, Copy, PartialEq)]
pub struct Area {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

pub const SLIDE: Area = Area { x: 0.0, y: 0.0, width: 960.0, height: 540.0 };
pub const TITLE: Area = Area { x: 60.0, y: 24.0, width: 840.0, height: 68.0 };
pub const BODY: Area = Area { y: 120.0, height: 375.0, ..TITLE };
pub const COVER_TITLE: Area = Area { y: 100.0, height: 190.0, ..TITLE };
pub const COVER_SUBTITLE: Area = Area { y: 330.0, height: 150.0, ..TITLE };
pub const TITLE_SIZE: f32 = 30.0;
pub const COVER_TITLE_SIZE: f32 = 46.0;
pub const BODY_SIZE: f32 = 22.0;
pub const INDENT: f32 = 30.0;
pub const LEVELS: usize = 9;
/// Above each paragraph, in ems.
pub const PARAGRAPH_GAP: f32 = 0.55;

impl Area {
    pub fn xml(self) -> String {
        let [x, y, width, height] = [self.x, self.y, self.width, self.height].map(emu);
        format!(r#"<a:off x="{x}" y="{y}"/><a:ext cx="{width}" cy="{height}"/>"#)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Layout {
    Cover,
    Content,
    Section,
    TitleOnly,
    /// For content that follows a rule and has no heading.
    Untitled,
}

pub const LAYOUTS: [Layout; 5] = [Layout::Cover, Layout::Content, Layout::Section, Layout::TitleOnly, Layout::Untitled];

/// The size of a list's items at a level, against that of the first.
pub fn level_scale(level: usize) -> f32 {
    [1.0, 0.9, 0.82][level.min(2)]
}

pub fn fill(color: &str) -> String {
    format!(r#"<a:solidFill><a:schemeClr val="{color}"/></a:solidFill>"#)
}

pub fn direction(rtl: bool) -> &'static str {
    if rtl { r#"algn="r" rtl="1""# } else { r#"algn="l" rtl="0""# }
}

/// A shape with text. Without an area it lies where its layout has the same placeholder.
pub fn text_shape(id: usize, name: &str, placeholder: Option<&str>, area: Option<Area>, body: &str) -> String {
    let kind = match placeholder {
        Some(role) => format!(r#"<p:cNvSpPr><a:spLocks noGrp="1"/></p:cNvSpPr><p:nvPr><p:ph {role}/></p:nvPr>"#),
        None => r#"<p:cNvSpPr txBox="1"/><p:nvPr/>"#.to_owned(),
    };
    let geometry = area.map(rectangle).unwrap_or_default();
    format!(
        r#"<p:sp><p:nvSpPr><p:cNvPr id="{id}" name="{name} {id}"/>{kind}</p:nvSpPr><p:spPr>{geometry}</p:spPr><p:txBody>{body}</p:txBody></p:sp>"#
    )
}

pub fn rectangle(area: Area) -> String {
    format!(r#"<a:xfrm>{}</a:xfrm><a:prstGeom prst="rect"><a:avLst/></a:prstGeom>"#, area.xml())
}

pub fn frame(anchor: &str) -> String {
    format!(
        r#"<a:bodyPr wrap="square" lIns="0" tIns="0" rIns="0" bIns="0" anchor="{anchor}"><a:normAutofit/></a:bodyPr>"#
    )
}

pub fn shape_tree(shapes: &str) -> String {
    format!(
        r#"<p:spTree><p:nvGrpSpPr><p:cNvPr id="1" name=""/><p:cNvGrpSpPr/><p:nvPr/></p:nvGrpSpPr><p:grpSpPr/>{shapes}</p:spTree>"#
    )
}

fn background(color: &str) -> String {
    format!("<p:bg><p:bgPr>{}<a:effectLst/></p:bgPr></p:bg>", fill(color))
}

fn prompt(words: &str) -> String {
    format!("<a:p><a:r><a:t>{words}</a:t></a:r></a:p>")
}

fn band(area: Area, color: &str) -> String {
    format!(
        r#"<p:sp><p:nvSpPr><p:cNvPr id="9" name="Rule"/><p:cNvSpPr/><p:nvPr userDrawn="1"/></p:nvSpPr><p:spPr>{}{}<a:ln><a:noFill/></a:ln></p:spPr></p:sp>"#,
        rectangle(area),
        fill(color)
    )
}

fn slide_number(rtl: bool) -> String {
    let body = format!(
        r#"{}<a:lstStyle><a:lvl1pPr algn="{}"><a:defRPr sz="1200"><a:solidFill><a:srgbClr val="{MUTED}"/></a:solidFill></a:defRPr></a:lvl1pPr></a:lstStyle><a:p>{SLIDE_NUMBER_FIELD}<a:t>‹#›</a:t></a:fld></a:p>"#,
        frame("ctr"),
        if rtl { "l" } else { "r" }
    );
    let area = Area { x: if rtl { BODY.x } else { BODY.x + BODY.width - 80.0 }, y: 504.0, width: 80.0, height: 20.0 };
    text_shape(4, "Slide Number", Some(r#"type="sldNum" idx="12""#), Some(area), &body)
}

pub fn add(package: &mut Package, rtl: bool) {
    let title = text_shape(2, "Title", Some(r#"type="title""#), Some(TITLE), &(frame("b") + &prompt("Title")));
    let body = |role| text_shape(3, "Content", Some(role), Some(BODY), &(frame("t") + &prompt("Text")));
    let underline = band(Area { y: 100.0, height: 1.5, ..TITLE }, "tx2");
    let large = |id, role, area, anchor, size: f32, color| {
        let style = format!(
            r#"<a:lstStyle><a:lvl1pPr marL="0" indent="0"><a:buNone/><a:defRPr sz="{}">{}</a:defRPr></a:lvl1pPr></a:lstStyle>"#,
            size * 100.0,
            fill(color)
        );
        text_shape(id, "Text", Some(role), Some(area), &[frame(anchor), style, prompt("Text")].concat())
    };
    let divider = band(Area { y: 308.0, height: 2.0, ..TITLE }, "accent2");

    let mut relations = Relations::default();
    let mut layouts = String::new();
    for (number, layout) in (1..).zip(LAYOUTS) {
        let (kind, name, color, shapes) = match layout {
            Layout::Cover => {
                let title = large(2, r#"type="ctrTitle""#, COVER_TITLE, "b", COVER_TITLE_SIZE, "bg1");
                let subtitle = large(3, r#"type="subTitle" idx="1""#, COVER_SUBTITLE, "t", BODY_SIZE, "bg2");
                ("title", "Title Slide", "tx2", title + &subtitle + &divider)
            }
            Layout::Content => ("obj", "Title and Content", "bg1", title.clone() + &body(r#"idx="1""#) + &underline),
            Layout::Section => {
                let title = large(2, r#"type="title""#, COVER_TITLE, "b", COVER_TITLE_SIZE, "tx2");
                ("secHead", "Section Header", "bg2", title + &divider)
            }
            Layout::TitleOnly => ("titleOnly", "Title Only", "bg1", title.clone() + &underline),
            Layout::Untitled => ("objOnly", "Content", "bg1", body(r#"idx="1""#)),
        };
        let tree = shape_tree(&(shapes + when(layout != Layout::Cover, &slide_number(rtl))));
        let content = format!(r#"<p:cSld name="{name}">{}{tree}</p:cSld>"#, when(color != "bg1", &background(color)));
        let mut own = Relations::default();
        own.id("slideMaster", "../slideMasters/slideMaster1.xml");
        let path = format!("slideLayouts/slideLayout{number}.xml");
        let xml = part("sldLayout", &format!(r#" type="{kind}" preserve="1""#), &content);
        package.add(&format!("ppt/{path}"), "presentationml.slideLayout", &xml, own);
        let id = relations.id("slideLayout", &format!("../{path}"));
        layouts += &format!(r#"<p:sldLayoutId id="{}" r:id="{id}"/>"#, ID + number);
    }
    relations.id("theme", "../theme/theme1.xml");
    let content = format!(
        r#"<p:cSld>{}{}</p:cSld><p:clrMap bg1="lt1" tx1="dk1" bg2="lt2" tx2="dk2" accent1="accent1" accent2="accent2" accent3="accent3" accent4="accent4" accent5="accent5" accent6="accent6" hlink="hlink" folHlink="folHlink"/><p:sldLayoutIdLst>{layouts}</p:sldLayoutIdLst>{}"#,
        background("bg1"),
        shape_tree(&(title + &body(r#"type="body" idx="1""#) + &slide_number(rtl))),
        text_styles(rtl)
    );
    package.add(
        "ppt/slideMasters/slideMaster1.xml",
        "presentationml.slideMaster",
        &part("sldMaster", "", &content),
        relations,
    );
    package.add("ppt/theme/theme1.xml", "theme", &theme(), Relations::default());
}

fn text_styles(rtl: bool) -> String {
    let direction = direction(rtl);
    let fonts =
        |kind| format!(r#"<a:latin typeface="+{kind}-lt"/><a:ea typeface="+{kind}-ea"/><a:cs typeface="+{kind}-cs"/>"#);
    let level = |level: usize| {
        let size = (BODY_SIZE * level_scale(level)).round();
        format!(
            r#"<a:lvl{number}pPr marL="{}" indent="{}" {direction}><a:spcBef><a:spcPct val="{:.0}"/></a:spcBef><a:buClr><a:schemeClr val="accent1"/></a:buClr><a:buFont typeface="Arial"/><a:buChar char="{}"/><a:defRPr sz="{}">{}{}</a:defRPr></a:lvl{number}pPr>"#,
            emu(INDENT * (level + 1) as f32),
            -emu(INDENT),
            PARAGRAPH_GAP / 1.2 * 100_000.0,
            bullet(level),
            size * 100.0,
            fill("tx1"),
            fonts("mn"),
            number = level + 1,
        )
    };
    format!(
        r#"<p:txStyles><p:titleStyle><a:lvl1pPr {direction}><a:lnSpc><a:spcPct val="90000"/></a:lnSpc><a:defRPr sz="{}" b="1">{}{}</a:defRPr></a:lvl1pPr></p:titleStyle><p:bodyStyle>{}</p:bodyStyle><p:otherStyle/></p:txStyles>"#,
        TITLE_SIZE * 100.0,
        fill("tx2"),
        fonts("mj"),
        (0..LEVELS).map(level).collect::<String>()
    )
}

fn theme() -> String {
    let names = "dk1 lt1 dk2 lt2 accent1 accent2 accent3 accent4 accent5 accent6 hlink folHlink".split(' ');
    let colors = [INK, PAPER, ACCENT, TINT].into_iter().chain(SERIES.into_iter().take(6)).chain([LINK, LINK]);
    let colors: String =
        names.zip(colors).map(|(name, color)| format!(r#"<a:{name}><a:srgbClr val="{color}"/></a:{name}>"#)).collect();
    let fonts = format!(
        r#"<a:latin typeface="{LATIN_FONT}"/><a:ea typeface="{CHINESE_FONT}"/><a:cs typeface="{ARABIC_FONT}"/>"#
    );
    // The schema asks for three of each.
    let fills = fill("phClr").repeat(3);
    let lines = format!(r#"<a:ln w="9525">{}</a:ln>"#, fill("phClr")).repeat(3);
    let effects = "<a:effectStyle><a:effectLst/></a:effectStyle>".repeat(3);
    format!(
        r#"<a:theme xmlns:a="{DRAWING}" name="Majlis"><a:themeElements><a:clrScheme name="Majlis">{colors}</a:clrScheme><a:fontScheme name="Majlis"><a:majorFont>{fonts}</a:majorFont><a:minorFont>{fonts}</a:minorFont></a:fontScheme><a:fmtScheme name="Majlis"><a:fillStyleLst>{fills}</a:fillStyleLst><a:lnStyleLst>{lines}</a:lnStyleLst><a:effectStyleLst>{effects}</a:effectStyleLst><a:bgFillStyleLst>{fills}</a:bgFillStyleLst></a:fmtScheme></a:themeElements></a:theme>"#
    )
}

pub fn table_styles() -> String {
    let rule = format!(r#"<a:ln w="9525"><a:solidFill><a:srgbClr val="{}"/></a:solidFill></a:ln>"#, crate::theme::RULE);
    let letters =
        |color| format!(r#"<a:fontRef idx="minor"><a:prstClr val="black"/></a:fontRef><a:schemeClr val="{color}"/>"#);
    format!(
        r#"<a:tblStyleLst xmlns:a="{DRAWING}" def="{TABLE_STYLE}"><a:tblStyle styleId="{TABLE_STYLE}" styleName="Report Table"><a:wholeTbl><a:tcTxStyle>{}</a:tcTxStyle><a:tcStyle><a:tcBdr><a:bottom>{rule}</a:bottom><a:insideH>{rule}</a:insideH></a:tcBdr><a:fill><a:noFill/></a:fill></a:tcStyle></a:wholeTbl><a:band2H><a:tcStyle><a:tcBdr/><a:fill>{}</a:fill></a:tcStyle></a:band2H><a:firstRow><a:tcTxStyle b="on">{}</a:tcTxStyle><a:tcStyle><a:tcBdr/><a:fill>{}</a:fill></a:tcStyle></a:firstRow></a:tblStyle></a:tblStyleLst>"#,
        letters("dk1"),
        fill("lt2"),
        letters("lt1"),
        fill("dk2")
    )
}
