//! What new steps of a recipe start as, and changes to the recipes of a whole document.

use crate::compose::recipe::rework;
use crate::hex::{Frame, Hex};
use crate::lang::{Result, msg};
use crate::model::recipe::{Action, Boundary, BuildingPlan, Heading, Scatter, Siting};
use crate::model::{BuildingKind, Document, Layout, Material, Outline, Seed, limits};
use crate::rules::{Layer, Look, Ruleset, TerrainRef};

pub fn roll_recipes(document: &mut Document, seed: Seed) -> Result<()> {
    for placement in &mut document.boards {
        if placement.board.recipe.is_some() {
            rework(&mut placement.board, &document.rules, |recipe| {
                recipe.seed = seed
            })?;
        }
    }
    Ok(())
}

/// Gives a new size to a lone board that starts as open ground, and plays its recipe on it.
pub fn stretch_open_board(document: &mut Document, columns: u16, rows: u16) -> Result<()> {
    let frame = limits::frame(Frame::of(document.frame().orientation, columns, rows))?;
    let starts_open = document.boards.iter().all(|placement| {
        let board = &placement.board;
        let base = board
            .recipe
            .as_ref()
            .map_or(&board.layout, |recipe| &recipe.base);
        base.buildings.is_empty() && base.cells.kinds().all(|cell| document.is_bare(cell))
    });
    let ([placement], true) = (&mut document.boards[..], starts_open) else {
        return Err(msg!("size-of-drawn-board", title = &document.title).into());
    };
    let board = &mut placement.board;
    board.frame = frame;
    board.layout = board.layout.fitted(frame, &document.rules);
    if board.recipe.is_some() {
        rework(board, &document.rules, |recipe| {
            recipe.base = recipe.base.fitted(frame, &document.rules);
        })?;
    }
    Ok(())
}

/// One of each kind of step that these rules allow, set to do something on a board.
pub fn usual_steps(
    rules: &Ruleset,
    layout: &Layout,
    in_hand: &TerrainRef,
    selection: Vec<Hex>,
) -> Vec<Action> {
    let like = |look| rules.looking_like(&look);
    let in_hand = Some(in_hand.clone()).filter(|terrain| terrain.layer != Layer::Floor);
    let in_hand = in_hand.unwrap_or(rules.open_ground());
    let mut on_board = layout.cells.iter().map(|(_, cell)| cell.top());
    let found =
        on_board.find(|terrain| terrain.id != rules.open_ground().id && terrain.id != in_hand.id);
    let found = found
        .and_then(|terrain| rules.terrain(&terrain.id.0).ok())
        .unwrap_or(in_hand.clone());
    let mut actions = vec![
        Action::Scatter(Scatter {
            die: 1,
            points: 20,
            prices: vec![(in_hand.clone(), 1)],
            clump: 4,
            site: Siting::Anywhere,
        }),
        Action::Hill {
            site: Siting::Anywhere,
            heading: Heading::Across,
            length: 5,
        },
        Action::Ring {
            one_gate: true,
            round: if layout.buildings.is_empty() {
                Boundary::Summit
            } else {
                Boundary::Buildings
            },
            terrain: like(Look::Palisade)
                .or(like(Look::Trench))
                .unwrap_or(in_hand.clone()),
        },
        Action::Replace {
            old: found.clone(),
            new: in_hand.clone(),
        },
        Action::Remove(found),
        Action::Paint {
            terrain: in_hand,
            hexes: selection,
        },
    ];
    if rules.first_of(Layer::Floor).is_some() {
        let plan = BuildingPlan {
            kind: BuildingKind::House,
            material: Material::Wood,
            outline: Outline::Straight,
            site: Siting::Anywhere,
        };
        actions.insert(0, Action::Build(plan));
        actions.insert(actions.len() - 1, Action::RemoveBuildings);
    }
    actions
}
