//! Generated boards in a document: a new one, one beside another, and a stage rolled again.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::request::frame_for;
use super::{board, seams};
use crate::check::check;
use crate::compose::recipe::rework;
use crate::edit::boards::snapped;
use crate::hex::{Doubled, Edge, Frame};
use crate::lang::{Problem, Result, Text, msg};
use crate::model::origin::{BoardKind, BoardRequest, Climate, Joins, Origin, Stage};
use crate::model::recipe::Recipe;
use crate::model::{Board, BoardId, Document, Layout, Placement, Seed};
use crate::rules::{Palette, Ruleset};

/// In place of the id of a template.
const GENERATED: &str = "generated";
/// Of the boards that a stage gives when it is rolled again, how many are compared.
const CANDIDATES: usize = 8;

fn origin(request: &BoardRequest, seed: Seed, frame: Frame, joins: Joins) -> Origin {
    Origin {
        request: request.clone(),
        seed,
        frame,
        rolls: Default::default(),
        joins,
        name: Text::default(),
        captions: Vec::new(),
    }
}

fn board_of(origin: &Origin, layout: Layout, rules: &Ruleset) -> Board {
    let (frame, sheet) = (origin.frame, rules.sheet.frame());
    // A board of an odd size is one sheet, however large.
    let sheets = |span: i32, sheet: i32| (span % sheet == 0).then(|| (span / sheet) as u8);
    let sheets = sheets(frame.max.x, sheet.max.x).zip(sheets(frame.max.y, sheet.max.y));
    Board {
        template: GENERATED.into(),
        name: origin.name.clone(),
        sheets: sheets.unwrap_or((1, 1)),
        palette: match (origin.request.kind, origin.request.climate) {
            (BoardKind::Cave, _) => Palette::Underground,
            (_, Climate::Temperate) => Palette::Temperate,
            (_, Climate::Arid) => Palette::Arid,
            (_, Climate::Winter) => Palette::Winter,
        },
        captions: Arc::new(origin.captions.clone()),
        recipe: Some(Arc::new(Recipe {
            origin: Some(origin.clone()),
            ..Recipe::on(layout.clone())
        })),
        layout,
        ..Board::unpainted(rules, frame)
    }
}

fn no_room(request: &BoardRequest, frame: Frame) -> Problem {
    let (columns, rows) = frame.columns_and_rows();
    msg!(
        "generate-no-room",
        kind = request.kind.words(),
        size = format!("{columns} × {rows}")
    )
    .into()
}

/// Those of the map alone: a scenario that no longer fits it is no fault of a board.
fn findings(document: &Document) -> usize {
    check(&Document {
        scenario: Arc::default(),
        ..document.clone()
    })
    .len()
}

/// A map of one board, which has no finding.
pub fn document(request: &BoardRequest, seed: Seed) -> Result<Document> {
    let rules = Ruleset::bundled(request.kind.ruleset())?;
    let frame = frame_for(request, &rules)?;
    let mut judge = |origin: &Origin, layout| {
        let document = Document::of_board(rules.clone(), board_of(origin, layout, &rules));
        Ok((findings(&document) == 0).then_some(document))
    };
    let found = board::search(
        &origin(request, seed, frame, Joins::default()),
        Stage::Land,
        &rules,
        &mut judge,
    )?;
    let document = found.ok_or_else(|| no_room(request, frame))?;
    let origin = document.boards[0].board.origin();
    Ok(Document {
        about: origin.map(Origin::about).unwrap_or_default(),
        art_seed: seed,
        ..document
    })
}

/// Lays a new board against a side of another, or as near as there is room. It continues the
/// roads, rivers and coasts of all the boards that it touches.
pub fn lay_beside(
    document: &mut Document,
    beside: BoardId,
    edge: Edge,
    request: &BoardRequest,
    seed: Seed,
) -> Result<BoardId> {
    let rules = document.rules.clone();
    let frame = frame_for(request, &rules)?;
    let other = document
        .placement(beside)
        .map_or(document.frame(), Placement::frame);
    let corner = match edge {
        Edge::Top => Doubled::new(other.min.x, other.min.y - frame.max.y),
        Edge::Right => Doubled::new(other.max.x, other.min.y),
        Edge::Bottom => Doubled::new(other.min.x, other.max.y),
        Edge::Left => Doubled::new(other.min.x - frame.max.x, other.min.y),
    };
    let id = document.free_board_id();
    let laid = snapped(
        document,
        &Placement::new(id, Board::unpainted(&rules, frame)),
        corner,
    )?;
    let joins = seams::joins(document, &laid);
    let is_cave = request.kind == BoardKind::Cave;
    let is_unlike = |other: &Placement| (other.board.palette == Palette::Underground) != is_cave;
    // A road stops at the mouth of a cave, and is warned of.
    let mouths =
        joins.crossings.len() * usize::from(document.placement(beside).is_some_and(is_unlike));
    let known = findings(document) + mouths;
    let mut judge = |origin: &Origin, layout| {
        let mut with = document.clone();
        with.boards.push(Placement {
            board: board_of(origin, layout, &rules),
            ..laid.clone()
        });
        with.check_boards()?;
        seams::yield_to_neighbours(&mut with, id);
        Ok((findings(&with) <= known).then_some(with))
    };
    let origin = origin(request, seed, frame, joins);
    let found = board::search(&origin, Stage::Land, &rules, &mut judge)?;
    *document = found.ok_or_else(|| msg!("generate-no-join", kind = request.kind.words()))?;
    Ok(id)
}

/// Rolls one stage of a generated board again, and makes the later ones anew on it. The steps of
/// its recipe and what was done by hand stay.
pub fn roll_again(document: &mut Document, id: BoardId, stage: Stage) -> Result<()> {
    let rules = document.rules.clone();
    let placement = document
        .placement(id)
        .filter(|it| it.board.origin().is_some());
    let mut board = placement
        .ok_or(msg!("generate-not-generated"))?
        .board
        .clone();
    let mut painted = BTreeSet::new();
    rework(&mut board, &rules, |recipe| {
        painted.clone_from(&recipe.painted)
    })?;
    let mut origin = board
        .origin()
        .ok_or(msg!("generate-not-generated"))?
        .clone();
    // A file may say anything of it.
    if frame_for(&origin.request, &rules)? != origin.frame {
        return Err(msg!("generate-not-generated").into());
    }
    if let Some(placement) = placement.filter(|_| board.frame == origin.frame) {
        seams::update(&mut origin.joins, document, placement, stage);
    }
    painted.retain(|&hex| origin.frame.contains(hex));
    for later in [Stage::Ways, Stage::Buildings]
        .into_iter()
        .filter(|&it| it >= stage)
    {
        origin.rolls[later as usize].spared.clone_from(&painted);
    }
    let roll = &mut origin.rolls[stage as usize].number;
    *roll = roll.wrapping_add(1);
    let (known, mut candidates) = (findings(document), Vec::new());
    let mut judge = |origin: &Origin, layout| {
        let mut with = document.clone();
        if let Some(placement) = with.placement_mut(id) {
            placement.board = rebased(&board, origin, layout, &rules)?;
        }
        if document.title == board.name && document.title == origin_name(&board) {
            with.title = origin.name.clone();
        }
        seams::yield_to_neighbours(&mut with, id);
        let found = findings(&with);
        candidates.push((found, with));
        // Hand work may be at odds with every roll. The least bad is then taken.
        Ok((found <= known || candidates.len() == CANDIDATES).then_some(()))
    };
    board::search(&origin, stage, &rules, &mut judge)?;
    let best = candidates.into_iter().min_by_key(|(found, _)| *found);
    *document = best
        .ok_or_else(|| msg!("generate-no-other-roll", stage = stage.words()))?
        .1;
    Ok(())
}

fn origin_name(board: &Board) -> Text {
    board
        .origin()
        .map(|origin| origin.name.clone())
        .unwrap_or_default()
}

/// `board` on a new base. Names that the user wrote or changed stay.
fn rebased(board: &Board, origin: &Origin, base: Layout, rules: &Ruleset) -> Result<Board> {
    let (mut new, frame) = (board.clone(), board.frame);
    let mut base = base.fitted(frame, rules);
    base.vacate(|hex| !frame.contains(hex));
    rework(&mut new, rules, |recipe| {
        (recipe.base, recipe.origin) = (base, Some(origin.clone()))
    })?;
    if board.name == origin_name(board) {
        new.name = origin.name.clone();
    }
    let old = board.origin().map_or(&[][..], |origin| &origin.captions);
    let captions = Arc::make_mut(&mut new.captions);
    captions.retain(|caption| !old.contains(caption));
    let is_wanted = |caption: &&crate::model::Caption| {
        let was_removed = old.contains(caption) && !board.captions.contains(caption);
        frame.contains(caption.hex)
            && !was_removed
            && captions.iter().all(|own| own.hex != caption.hex)
    };
    let wanted = Vec::from_iter(origin.captions.iter().filter(is_wanted).cloned());
    captions.extend(wanted);
    Ok(new)
}
