//! Cuts a font down to the glyphs that a file uses.

use std::io;

use allsorts::binary::read::ReadScope;
use allsorts::font_data::FontData;
use allsorts::subset::{CmapTarget, SubsetProfile};

use crate::scene::Font;

/// A TrueType file whose glyphs are `glyphs`, in that order. The first must be glyph 0.
pub fn subset(font: Font, glyphs: &[u16], profile: &SubsetProfile) -> io::Result<Vec<u8>> {
    let file = ReadScope::new(font.bytes()).read::<FontData<'_>>();
    let file = file.map_err(io::Error::other)?;
    let tables = file.table_provider(0).map_err(io::Error::other)?;
    allsorts::subset::subset(&tables, glyphs, profile, CmapTarget::Unicode)
        .map_err(io::Error::other)
}
