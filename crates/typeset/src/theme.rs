//! The look that all formats share.

use std::fmt;

#[derive(Clone, Copy, PartialEq)]
pub struct Color(u32);

impl Color {
    pub fn rgb(self) -> [u8; 3] {
        let [_, red, green, blue] = self.0.to_be_bytes();
        [red, green, blue]
    }
}

impl fmt::Display for Color {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{:06X}", self.0)
    }
}

pub const INK: Color = Color(0x1F2933);
pub const MUTED: Color = Color(0x5B6673);
pub const ACCENT: Color = Color(0x1F3F66);
pub const LINK: Color = Color(0x1A5FB4);
pub const RULE: Color = Color(0xD3D9E0);
pub const TINT: Color = Color(0xF3F5F8);
pub const PAPER: Color = Color(0xFFFFFF);
pub const SERIES: [Color; 12] = [
    Color(0x2F6BA8),
    Color(0xE8923A),
    Color(0x3A9E8F),
    Color(0xC8504F),
    Color(0x8468B3),
    Color(0x8FAF4A),
    Color(0x7DB9E0),
    Color(0xD9B93C),
    Color(0xD584AE),
    Color(0x8C6A55),
    Color(0x1F3F66),
    Color(0x98A2AE),
];

/// In points, for levels 1 to 6.
pub const HEADING_SIZES: [f32; 6] = [19.0, 15.0, 12.5, 11.0, 11.0, 11.0];
pub const TITLE_SIZE: f32 = 25.0;

/// A4, in points.
const PAGE: (f32, f32) = (595.3, 841.9);
pub const MARGIN: f32 = 66.0;

pub fn page_size(is_landscape: bool) -> (f32, f32) {
    if is_landscape { (PAGE.1, PAGE.0) } else { PAGE }
}

// Office files name fonts that come with Office, since their readers will not have ours.
pub const LATIN_FONT: &str = "Calibri";
pub const ARABIC_FONT: &str = "Arial";
pub const CHINESE_FONT: &str = "Microsoft YaHei";
pub const CODE_FONT: &str = "Consolas";
