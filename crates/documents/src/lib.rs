//! Turns the bytes of a file into what a model or a person can read, and text back into bytes.

pub mod compare;
pub mod fold;
pub mod html;
pub mod picture;
pub mod table;
pub mod text;
