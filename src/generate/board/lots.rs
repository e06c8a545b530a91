//! Where a building can stand, and raising it there.

use std::collections::BTreeMap;

use super::chance::{Chance, shuffled};
use super::draft::Draft;
use super::element::Element;
use super::plans::{Plan, Stance};
use super::shapes::{Shape, dir_along, middle};
use super::structure::{Role, Structure};
use super::tile::{APART, Claim, District, Tile};
use crate::hex::{Dir, Hex, patches, spread};
use crate::model::{BuildingKind, Dice, Material, Outline};
use crate::rules::Layer;

/// How far people may be sent round a new building, in hexes searched.
const DETOUR: usize = 170;

/// What a building may touch.
#[derive(Clone, Copy, PartialEq)]
pub enum Spacing {
    Detached,
    /// A house that follows the same axis.
    Terraced,
    /// That, a wall or a tower.
    Leaning,
}

pub struct Builder {
    stances: BTreeMap<Plan, Vec<Stance>>,
    pub spacing: Spacing,
    /// Where it may build; anywhere if `None`.
    pub district: Option<District>,
}

impl Builder {
    pub fn new(spacing: Spacing, district: Option<District>) -> Builder {
        Builder {
            stances: BTreeMap::new(),
            spacing,
            district,
        }
    }

    /// The best way to stand the first of `plans` that fits before one of `doorsteps`. `merit`
    /// rates a stance at a doorstep, or refuses it.
    pub fn find(
        &mut self,
        draft: &Draft,
        plans: &[Plan],
        doorsteps: &[Hex],
        mut merit: impl FnMut(&Stance, Hex) -> Option<i32>,
    ) -> Option<Stance> {
        for &plan in plans {
            self.stances.entry(plan).or_insert_with(|| plan.stances());
        }
        let is_doorstep = |tile: &Tile| {
            let is_road =
                tile.has(Element::Road) && !tile.holds(Layer::Relief) && !tile.is_walled();
            tile.margin > 0 && !tile.is_built() && (is_road || tile.is_bare())
        };
        plans.iter().find_map(|plan| {
            let mut lots = Vec::new();
            for &step in doorsteps
                .iter()
                .filter(|&&step| draft.is(step, is_doorstep))
            {
                let stances = self.stances[plan]
                    .iter()
                    .filter(|it| self.fits(draft, it, step));
                lots.extend(stances.filter_map(|it| Some((merit(it, step)?, it, step))));
            }
            lots.sort_by_key(|lot| -lot.0);
            let mut best = lots
                .into_iter()
                .take(8)
                .map(|(_, stance, step)| stance.at(step));
            best.find(|lot| leaves_a_way(draft, lot))
        })
    }

    fn fits(&self, draft: &Draft, stance: &Stance, step: Hex) -> bool {
        let level = draft.level(step);
        let bears = |tile: &Tile| {
            tile.level == level
                && !tile.spared
                && self
                    .district
                    .is_none_or(|district| tile.district == district)
                && tile.is_free()
                && (tile.margin > 1 || self.district != Some(District::Country))
        };
        let allows = |tile: &Tile| match (tile.claim, self.spacing) {
            (Claim::Built(_), Spacing::Detached) => false,
            (Claim::Built(grain), spacing) => {
                grain == stance.grain() || (grain == APART && spacing == Spacing::Leaning)
            }
            _ => self.spacing == Spacing::Leaning || !tile.has(Element::Curtain),
        };
        stance.hexes.iter().all(|&hex| draft.is(hex + step, bears))
            && stance.ring.iter().all(|&hex| draft.is(hex + step, allows))
    }
}

/// Whether all the open ground round a lot is still joined once it is built on.
fn leaves_a_way(draft: &Draft, lot: &Stance) -> bool {
    let is_open = |hex: &Hex| draft.is(*hex, Tile::is_passable) && !lot.hexes.contains(hex);
    let mut ring = Shape::from_iter(lot.ring.iter().copied().filter(is_open));
    if patches(ring.clone()).count() == 1 {
        return true;
    }
    let doorstep = lot.door.0.step(lot.door.1);
    let mut seen = Shape::from([doorstep]);
    let reached = spread([doorstep], |hex| is_open(&hex) && seen.insert(hex));
    reached
        .take(DETOUR)
        .any(|(hex, _)| ring.remove(&hex) && ring.is_empty())
}

/// With its doors and its fixtures. Windows wait until its neighbours stand.
pub fn raise(draft: &mut Draft, lot: &Stance, role: Role, material: Material) {
    let (door, facing) = lot.door;
    for &hex in &lot.hexes {
        let stands_alone = role.description().0 == BuildingKind::Sanctuary;
        draft.claim(
            hex,
            Claim::Built(if stands_alone { APART } else { lot.grain() }),
        );
    }
    draft.put_facing(door, role.door(), facing);
    draft.claim(door.step(facing), Claim::Way);
    let is_blank = |draft: &Draft, hex| !draft.is(hex, |tile| tile.holds(Layer::Opening));
    if let [first, second] = &lot.rooms[..] {
        let anywhere = first.iter().flat_map(|hex| hex.sides());
        let joins = |&(hex, dir): &(Hex, Dir)| {
            let next = hex.step(dir);
            lot.hexes.contains(&next)
                && second.contains(&hex) != second.contains(&next)
                && is_blank(draft, hex)
        };
        if let Some((hex, dir)) = lot.lights.iter().copied().chain(anywhere).find(joins) {
            draft.put_facing(hex, Element::Door, dir);
        }
    }
    let free = lot
        .hexes
        .iter()
        .copied()
        .filter(|&hex| is_blank(draft, hex));
    let far = free.max_by_key(|&hex| (hex - door).dot(hex - door));
    let fixture = match role {
        Role::Church | Role::Chapel => Some(Element::Altar),
        Role::Smithy => Some(Element::Forge),
        _ => None,
    };
    if let Some((hex, fixture)) = far.zip(fixture) {
        draft.put_facing(hex, fixture, dir_along(door - hex));
    }
    if role == Role::Market {
        let back = lot.lights.iter().filter(|(hex, _)| hex.distance(door) >= 2);
        back.for_each(|&(hex, dir)| draft.put_facing(hex, Element::Door, dir));
    }
    let hexes = Shape::from_iter(lot.hexes.iter().copied());
    draft.structures.push(Structure {
        role,
        material,
        outline: Outline::Straight,
        rooms: lot
            .rooms
            .iter()
            .map(|room| room.iter().copied().collect())
            .collect(),
        lights: lot.lights.clone(),
        behind: lot.behind.iter().copied().collect(),
        stairs: middle(&hexes).filter(|_| role.description().0 == BuildingKind::Tower),
    });
}

/// Windows, and the slits of towers, wherever there is something to see.
pub fn pierce(draft: &mut Draft, dice: &mut Dice) {
    for structure in draft.structures.clone() {
        let size = structure.hexes().len();
        let (opening, mut left) = match structure.role.description().0 {
            BuildingKind::Tower => (Element::Slit, 2 + size / 5),
            BuildingKind::Outbuilding => (Element::Window, 1),
            BuildingKind::Sanctuary => (Element::Window, size / 4),
            _ => (
                Element::Window,
                (size + usize::from(dice.percent(50))) / 4 + 1,
            ),
        };
        let mut lights = shuffled(structure.lights, dice);
        // A tower watches the country before its own yard.
        lights.sort_by_key(|&(hex, dir)| {
            opening == Element::Slit
                && draft.is(hex.step(dir), |tile| tile.district == District::Inside)
        });
        for (hex, dir) in lights {
            let is_blank = !draft.is(hex, |tile| {
                tile.holds(Layer::Opening) || tile.holds(Layer::Object)
            });
            let is_blind = |tile: &Tile| {
                tile.is_built() || tile.has(Element::Curtain) || tile.has(Element::CaveRock)
            };
            if left > 0
                && is_blank
                && Some(hex) != structure.stairs
                && !draft.is(hex.step(dir), is_blind)
            {
                draft.put_facing(hex, opening, dir);
                left -= 1;
            }
        }
    }
}
