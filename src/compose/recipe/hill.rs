//! The step that raises a long hill, with slopes all round it.

use super::StepReport;
use super::draft::{BoardDraft, Region};
use crate::geom::Vec2;
use crate::hex::{FrameMap, Hex};
use crate::lang::msg;
use crate::model::recipe::{Action, Heading, Siting};
use crate::model::{Dice, Feature};
use crate::rules::{Layer, Look, Trait};

pub fn raise(
    draft: &mut BoardDraft,
    site: Siting,
    heading: Heading,
    length: u8,
    dice: &mut Dice,
) -> StepReport {
    let (shortest, longest) = Action::HILL_LENGTHS.into_inner();
    let top = outline(draft, heading, length.clamp(shortest, longest), dice);
    let sides: Region = top
        .iter()
        .flat_map(|hex| hex.neighbours())
        .filter(|hex| !top.contains(hex))
        .collect();
    let indoors = draft.indoors();
    let plain_levels = FrameMap::from_fn(draft.frame, |hex| {
        let is_plain = draft.is(hex, |cell| {
            let only_plants = |f: &Feature| matches!(f.terrain.layer, Layer::Object | Layer::Road);
            !cell.has(Trait::Water) && cell.features.iter().all(only_plants)
        });
        let is_free = is_plain && draft.is_inland(hex) && !indoors.contains(&hex);
        draft.level(hex).filter(|_| is_free)
    });
    let fits = |centre: Hex| {
        let (level, mut offsets) = (draft.level(centre), sides.iter().chain(&top));
        offsets.all(|&offset| plain_levels.get(centre + offset) == Some(&level))
    };
    let mut spots = draft.site(site);
    dice.shuffle(&mut spots);
    spots.sort_by_key(|&(_, distance)| distance);
    let Some((centre, _)) = spots.into_iter().find(|&(centre, _)| fits(centre)) else {
        return StepReport::failed(msg!("step-no-room"));
    };
    // One game marks a hill by its slopes, the other by a ground of its own.
    let [slope, hill] = [Look::Slope, Look::Hill].map(|look| draft.rules.looking_like(&look));
    for (region, terrain, rise) in [(&top, hill, 1), (&sides, slope, 0)] {
        for &offset in region {
            draft.layout.change(centre + offset, |cell| {
                cell.level = cell.level.raised(rise);
                if let Some(terrain) = &terrain {
                    cell.put(Feature::new(terrain.clone()));
                }
            });
        }
    }
    StepReport::changed(top.len() + sides.len())
}

/// The hilltop round the origin: an oval, a little bowed and fuller at one end.
fn outline(draft: &BoardDraft, heading: Heading, length: u8, dice: &mut Dice) -> Region {
    let half_length = f64::from(length) / 2.0;
    let half_width = 0.9 + half_length * 0.2;
    let mut lean = || dice.below(101) as f64 / 50.0 - 1.0;
    let (bow, taper) = (lean() * 0.9, lean() * 0.3);
    let grid = draft.frame.orientation.unit_grid();
    let within = |&hex: &Hex| {
        let Vec2 { x, y } = grid.centre(hex).to_vec2();
        let (along, aside) = match heading {
            Heading::Across => (x / half_length, y),
            Heading::Down => (y / half_length, x),
        };
        let aside = (aside - bow * (along * along - 0.3)) / (half_width * (1.0 + taper * along));
        along.abs().powi(3) + aside * aside <= 1.0
    };
    Hex::default()
        .within(length.into())
        .filter(within)
        .collect()
}
