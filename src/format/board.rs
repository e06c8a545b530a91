//! A stored board, and where it lies.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::art::{ArtTable, StoredProp};
use super::conversions::convert;
use super::layout::StoredLayout;
use super::reader::LabelReader;
use super::recipe::StoredRecipe;
use super::scan::StoredScan;
use super::source::FileText;
use super::templates::Templates;
use crate::hex::{Doubled, Frame, Orientation};
use crate::lang::{Result, Text, msg};
use crate::model::{Board, BoardId, Caption, Placement, TemplateId, limits};
use crate::rules::{Border, Palette, Ruleset, is_default};

/// Castrale writes every board whole. A file written by hand may take one `from` a template, and
/// then says only what differs.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct StoredBoard {
    #[serde(skip_serializing_if = "is_default")]
    id: Option<u32>,
    #[serde(skip_serializing_if = "is_default")]
    from: Option<TemplateId>,
    template: Option<TemplateId>,
    name: Option<Text>,
    /// Its top left corner on the table, in doubled steps.
    #[serde(skip_serializing_if = "is_default")]
    at: Option<(i16, i16)>,
    #[serde(skip_serializing_if = "is_default")]
    turned: bool,
    grid: Option<StoredGrid>,
    #[serde(skip_serializing_if = "is_default")]
    sheets: Option<(u8, u8)>,
    sides: Option<[String; 4]>,
    #[serde(skip_serializing_if = "is_default")]
    palette: Option<Palette>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    captions: Vec<StoredCaption>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    props: Vec<StoredProp>,
    terrain: Option<StoredLayout>,
    #[serde(skip_serializing_if = "Option::is_none")]
    recipe: Option<StoredRecipe>,
    #[serde(skip_serializing_if = "Option::is_none")]
    scan: Option<StoredScan>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredGrid {
    orientation: Orientation,
    border: Border,
    /// From the first centre to the last, in doubled steps.
    span: (u16, u16),
    /// Its top left corner in its own coordinates, which a crop moves.
    #[serde(default, skip_serializing_if = "is_default")]
    corner: (i16, i16),
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredCaption {
    at: String,
    text: Text,
    #[serde(default, skip_serializing_if = "is_default")]
    private: bool,
}

fn doubled((x, y): (i16, i16)) -> Doubled {
    Doubled::new(x.into(), y.into())
}

/// [`limits::frame`] keeps every corner well within these numbers.
fn pair(at: Doubled) -> (i16, i16) {
    (at.x as i16, at.y as i16)
}

impl StoredGrid {
    fn frame(self) -> Result<Frame> {
        let (min, across, down) = (doubled(self.corner), self.span.0.into(), self.span.1.into());
        limits::frame(Frame::spanning(self.orientation, min, across, down))
    }
}

impl StoredBoard {
    pub fn new(placement: &Placement, rules: &Ruleset, art: &ArtTable) -> StoredBoard {
        let (min, max) = (placement.board.frame.min, placement.board.frame.max);
        let Placement {
            id,
            board,
            turned,
            // Stored as the corner that it gives.
            shift: _,
        } = placement;
        let caption = |caption: &Caption| {
            convert!(caption, Caption { text, private; hex }
                => StoredCaption { at: board.frame.label(*hex) })
        };
        convert!(board,
            Board { ; template, name, frame, border, sheets, sides, palette,
                layout, captions, props, recipe, scan }
        => StoredBoard {
            id: Some(id.0),
            from: None,
            template: Some(template.clone()),
            name: Some(name.clone()),
            at: Some(placement.frame().min).filter(|&at| at != min).map(pair),
            turned: *turned,
            grid: Some(StoredGrid {
                orientation: frame.orientation,
                border: *border,
                span: ((max.x - min.x) as u16, (max.y - min.y) as u16),
                corner: pair(min),
            }),
            sheets: Some(*sheets).filter(|&sheets| sheets != (1, 1)),
            sides: Some(sides.clone()),
            palette: Some(*palette).filter(|palette| !is_default(palette)),
            captions: captions.iter().map(caption).collect(),
            props: props.iter().map(|prop| StoredProp::new(prop, *frame, art)).collect(),
            terrain: Some(StoredLayout::new(layout, *frame, rules)),
            recipe: recipe.as_ref().map(|recipe| StoredRecipe::new(recipe, *frame, rules)),
            scan: scan.as_ref().map(|scan| StoredScan::new(scan, *frame)),
        })
    }

    /// `position` counts the document's boards from 1.
    pub fn read(
        self,
        position: u32,
        source: FileText,
        rules: &Ruleset,
        templates: &Templates,
        art: &ArtTable,
    ) -> Result<Placement> {
        let stated = self.grid.map(StoredGrid::frame).transpose();
        let stated = stated.map_err(|problem| source.locate("span:", problem))?;
        let mut board = match &self.from {
            Some(id) => templates.board(id, rules).map_err(|p| match p.file {
                Some(_) => p,
                None => source.locate(&id.0, p),
            })?,
            None if self.terrain.is_some() => Board::unpainted(rules, rules.sheet.frame()),
            None => Board::blank(rules, stated.unwrap_or(rules.sheet.frame())),
        };
        if let (Some(grid), Some(frame)) = (self.grid, stated) {
            if frame != board.frame && self.from.is_some() && self.terrain.is_none() {
                return Err(source.locate("grid:", msg!("file-grid-without-terrain")));
            }
            (board.frame, board.border) = (frame, grid.border);
        }
        let reader = LabelReader {
            source,
            rules,
            frame: board.frame,
        };
        board.template = self.template.unwrap_or(board.template);
        board.name = self.name.unwrap_or(board.name);
        board.sides = self.sides.unwrap_or(board.sides);
        board.palette = self.palette.unwrap_or(board.palette);
        board.sheets = self
            .sheets
            .map_or(board.sheets, |(x, y)| (x.max(1), y.max(1)));
        if let Some(terrain) = self.terrain {
            board.layout = terrain.read(reader)?;
        }
        if let Some(recipe) = self.recipe {
            recipe.read_into(&mut board, reader, templates)?;
        }
        if let Some(scan) = self.scan {
            board.scan = Some(scan.read(reader)?);
        }
        for StoredCaption { at, text, private } in self.captions {
            let hex = reader.hex(&at)?;
            Arc::make_mut(&mut board.captions).push(Caption { hex, text, private });
        }
        for prop in &self.props {
            Arc::make_mut(&mut board.props).push(prop.read(reader, art)?);
        }
        let corner = self.at.map_or(board.frame.min, doubled);
        let placement = Placement::new(BoardId(self.id.unwrap_or(position)), board);
        placement.laid_at(corner, self.turned).ok_or_else(|| {
            let passage = format!("({}, {})", corner.x, corner.y);
            source.locate(
                &passage,
                msg!("boards-off-grid", name = &placement.board.name),
            )
        })
    }
}
