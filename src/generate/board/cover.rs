//! The fourth stage in the open air: gardens and fields behind the houses, then woods and rocks.

use super::chance::{Chance, shuffled};
use super::draft::{Draft, Spot};
use super::element::Element;
use super::plans::rectangle;
use super::shapes::{Shape, around, largest, middle, neighbours_in};
use super::structure::Role;
use super::tile::{Claim, District, Tile};
use crate::hex::{Hex, Motion, patches};
use crate::model::Dice;
use crate::model::origin::{BoardKind, Climate, Relief, Woods};
use crate::rules::Layer;

pub fn grow(draft: &mut Draft, dice: &mut Dice) -> Option<()> {
    let woods = woods_wanted(draft, dice);
    let fence = if draft.is_arid() || dice.percent(35) {
        Element::LowWall
    } else {
        Element::Hedge
    };
    gardens(draft, fence, dice);
    yards(draft, dice);
    fields(draft, woods, fence, dice);
    plant(draft, woods, dice);
    strew(draft, woods, dice);
    Some(())
}

/// What was asked, or else what the dice say.
pub fn woods_wanted(draft: &Draft, dice: &mut Dice) -> Woods {
    let rolled = match draft.request.kind {
        _ if draft.is_arid() => dice.one_of([Woods::Bare, Woods::Groves]),
        BoardKind::Countryside => dice.one_of([
            Woods::Groves,
            Woods::Groves,
            Woods::Wooded,
            Woods::Wooded,
            Woods::Forest,
        ]),
        _ => dice.one_of([Woods::Groves, Woods::Groves, Woods::Wooded]),
    };
    draft.request.woods.unwrap_or(rolled)
}

fn tree(draft: &Draft, hex: Hex, conifers: bool) -> Element {
    match draft.request.climate {
        Climate::Arid if hex.within(2).any(|near| draft.is(near, Tile::is_wet)) => Element::Palm,
        Climate::Arid => Element::Olive,
        _ if conifers => Element::Conifer,
        _ => Element::Tree,
    }
}

/// The longest unbroken stretch of free ground among `hexes`, if it is worth a fence.
fn fence_along(draft: &mut Draft, mut hexes: Shape, fence: Element) {
    hexes.retain(|&hex| {
        draft.is(hex, Tile::is_free) && !draft.touches(hex, |tile| tile.holds(Layer::Wall))
    });
    let all = hexes.clone();
    hexes.retain(|&hex| neighbours_in(&all, hex) <= 2);
    let mut stretch = largest(hexes);
    if stretch.iter().all(|&hex| neighbours_in(&stretch, hex) == 2) {
        stretch.pop_first();
    }
    if stretch.len() >= 4 {
        stretch.into_iter().for_each(|hex| draft.put(hex, fence));
    }
}

fn gardens(draft: &mut Draft, fence: Element, dice: &mut Dice) {
    for structure in draft.structures.clone() {
        let is_home = matches!(structure.role, Role::Cottage | Role::Farm | Role::Weaver);
        let Some(hex) = structure
            .behind
            .first()
            .filter(|_| is_home && dice.percent(70))
        else {
            continue;
        };
        let (level, house) = (draft.level(*hex), structure.hexes());
        let mut plot = structure.behind.clone();
        let further = around(&plot)
            .into_iter()
            .filter(|&hex| neighbours_in(&house, hex) == 0);
        plot.extend(Vec::from_iter(
            further.filter(|&hex| neighbours_in(&plot, hex) == 2),
        ));
        plot.retain(|&hex| draft.is(hex, |tile| tile.is_free() && tile.level == level));
        let plot = largest(plot);
        let is_in_town = |&hex: &Hex| {
            draft.is(hex, |tile| tile.district == District::Inside)
                && draft.request.kind == BoardKind::Town
        };
        if plot.len() >= 3 && !plot.iter().any(is_in_town) {
            for &hex in &plot {
                draft.put(hex, Element::Field);
                draft.claim(hex, Claim::Tended);
            }
            fence_along(draft, around(&plot), fence);
        }
    }
}

/// The ground within walls: trodden, but for a town's back gardens.
fn yards(draft: &mut Draft, dice: &mut Dice) {
    let (kind, noise) = (draft.request.kind, dice.noise(400));
    let to_way = draft.distances_to(|tile| tile.claim == Claim::Way);
    let to_street = draft.distances_to(|tile| tile.has(Element::Paving));
    for hex in draft.site.inside.clone() {
        if !draft.is(hex, |tile| {
            tile.ground() == Element::Open && !tile.is_walled() && !tile.holds(Layer::Relief)
        }) {
            continue;
        }
        let wear = noise.at(draft.point(hex));
        let is_trodden = match kind {
            BoardKind::Castle => true,
            BoardKind::Motte => to_way.at(hex) <= 1 || wear > 45,
            BoardKind::Town => to_way.at(hex) == 0 || draft.is(hex, Tile::is_built),
            _ => {
                to_way.at(hex) <= 1
                    && hex.distance(draft.site.hub) <= 4
                    && draft.touches(hex, Tile::is_built)
            }
        };
        if kind == BoardKind::Town && to_street.at(hex) <= 1 {
            draft.put(hex, Element::Paving);
        } else if is_trodden {
            draft.put(hex, Element::Earth);
        } else if kind == BoardKind::Town {
            draft.put(hex, Element::Meadow);
            if draft.is(hex, Tile::is_free)
                && !draft.touches(hex, |tile| tile.holds(Layer::Object) || tile.is_built())
                && dice.percent(45)
            {
                draft.put(
                    hex,
                    if dice.percent(70) {
                        tree(draft, hex, false)
                    } else {
                        Element::Scrub
                    },
                );
            }
        }
        if kind != BoardKind::Village && draft.is(hex, Tile::is_free) {
            draft.claim(hex, Claim::Tended);
        }
    }
}

fn fields(draft: &mut Draft, woods: Woods, fence: Element, dice: &mut Dice) {
    let is_lived_in = draft.structures.iter().any(|it| it.stairs.is_none());
    let per_sheet = match woods {
        Woods::Bare | Woods::Groves => 280,
        Woods::Wooded => 170,
        Woods::Forest => 50,
    };
    let mut left = draft.count(
        if is_lived_in {
            per_sheet
        } else {
            per_sheet / 4
        },
        dice,
    );
    let to_houses = draft.distances_to(|tile| tile.is_built() || tile.district == District::Works);
    let to_road = draft.distances_to(|tile| tile.has(Element::Road));
    let mut centres = draft.hexes_where(Tile::is_free);
    centres.sort_by_cached_key(|&hex| to_houses.at(hex) + to_road.at(hex) / 2 + dice.between(0, 4));
    let grain = dice.noise(1500);
    for (smallest, &centre) in [3, 2]
        .into_iter()
        .flat_map(|it| centres.iter().map(move |hex| (it, hex)))
    {
        if left == 0 {
            break;
        }
        let motion = Motion::taking(
            Hex::default(),
            centre,
            grain.at(draft.point(centre)) / 12,
            false,
        );
        let (columns, half_rows) = (
            dice.between(3, smallest + 2),
            dice.between(2 * smallest, 3 * smallest + 1),
        );
        let block = |x: [i32; 2], y: [i32; 2]| {
            Shape::from_iter(rectangle(x, y).into_iter().map(|hex| motion.hex(hex)))
        };
        let (x, y) = (
            [-columns / 2, (columns - 1) / 2],
            [-half_rows / 2, (half_rows - 1) / 2],
        );
        let (plot, level) = (block(x, y), draft.level(centre));
        let is_arable = |&hex: &Hex| {
            let is_open = |tile: &Tile| {
                tile.is_free() && tile.level == level && tile.ground() == Element::Open
            };
            draft.is(hex, is_open)
                && !draft.touches(hex, |tile| tile.claim == Claim::Tended || tile.is_wet())
        };
        if !plot.iter().all(is_arable) {
            continue;
        }
        let (ground, is_orchard) = match dice.between(0, 9) {
            0..=1 => (Element::Meadow, true),

            _ => (Element::Field, false),
        };
        for &hex in &plot {
            draft.put(hex, ground);
            draft.claim(hex, Claim::Tended);
            let at = motion.inverse().hex(hex);
            if is_orchard && (at.q - x[0]) % 2 == 0 && (at.r + at.q.div_euclid(2)) % 2 == 0 {
                draft.put(hex, tree(draft, hex, false));
            }
        }
        if ground == Element::Field {
            draft
                .places
                .extend(middle(&plot).map(|hex| (Spot::Field, hex)));
            if let Some(hex) = dice
                .pick(&Vec::from_iter(plot.iter().copied()))
                .filter(|_| dice.percent(50))
            {
                draft.put(hex, Element::Haystack);
            }
        }
        if dice.percent(70) {
            let (across, down) = (dice.one_of([-1, 1]), dice.one_of([-2, 2]));
            let side = &block(x.map(|x| x + across), y) | &block(x, y.map(|y| y + down));
            fence_along(draft, &side & &around(&plot), fence);
        }
        left -= 1;
    }
}

fn plant(draft: &mut Draft, woods: Woods, dice: &mut Dice) {
    let (share, density) = match woods {
        Woods::Bare => return,
        Woods::Groves => (15, 70),
        Woods::Wooded => (36, 70),
        Woods::Forest => (72, 68),
    };
    let noise = dice.noise(if woods == Woods::Groves { 480 } else { 750 });
    let (kinds, conifers) = (dice.noise(900), dice.between(10, 50));
    let conifers = if draft.request.climate == Climate::Winter {
        75
    } else {
        conifers
    };
    let to_houses = draft.distances_to(|tile| tile.is_built() || tile.district == District::Works);
    let mut hexes = draft.hexes_where(|tile| is_wild(tile) && tile.ground() != Element::Sand);
    let room = hexes.len();
    hexes.retain(|&hex| to_houses.at(hex) > 1);
    hexes.sort_by_cached_key(|&hex| {
        let by_a_way = draft.touches(hex, |tile| tile.claim == Claim::Way);
        8 * i32::from(by_a_way) - noise.at(draft.point(hex)) - 5 * to_houses.at(hex).min(4)
    });
    let wood = Shape::from_iter(hexes.into_iter().take(room * share / 100));
    for &hex in &wood {
        draft.put(hex, Element::Meadow);
        if dice.percent(density) {
            let is_conifer = kinds.at(draft.point(hex)) < conifers + 8 * draft.level(hex);
            draft.put(hex, tree(draft, hex, is_conifer));
        } else if dice.percent(30) {
            draft.put(hex, Element::Scrub);
        }
    }
    for hex in around(&wood) {
        if draft.is(hex, is_wild) && dice.percent(18) {
            draft.put(hex, Element::Scrub);
        }
    }
    let mut named = Vec::from_iter(patches(wood).filter(|wood| wood.len() >= 10));
    named.sort_by_key(|wood| std::cmp::Reverse(wood.len()));
    let at = draft.places.len().min(2);
    draft.places.splice(
        at..at,
        named
            .iter()
            .take(1)
            .filter_map(middle)
            .map(|hex| (Spot::Wood, hex)),
    );
    draft.places.extend(
        named
            .iter()
            .skip(1)
            .filter_map(middle)
            .map(|hex| (Spot::Wood, hex)),
    );
}

/// Nobody's ground, level or not.
fn is_wild(tile: &Tile) -> bool {
    let is_hillside =
        tile.has(Element::Slope) && tile.claim == Claim::Free && tile.district == District::Country;
    tile.is_free() || (is_hillside && !tile.holds(Layer::Object) && !tile.holds(Layer::Wall))
}

/// Lone trees, scrub and rocks; green banks, and sand where it is dry.
fn strew(draft: &mut Draft, woods: Woods, dice: &mut Dice) {
    let (stony, brushy, dry) = (dice.noise(500), dice.noise(450), dice.noise(700));
    let rocks = match draft.request.relief {
        Some(Relief::Flat) => 0,
        Some(Relief::Rugged) => 2,
        _ => 1,
    } + i32::from(draft.is_arid());
    let to_water = draft
        .distances_to(|tile| tile.is_wet() && !tile.has(Element::Ditch) && !tile.has(Element::Sea));
    let trees = i32::from(woods != Woods::Bare);
    for hex in shuffled(draft.frame.hexes(), dice) {
        let (point, by_water) = (
            draft.point(hex),
            to_water.at(hex) <= 1 + i32::from(dry.at(draft.point(hex)) < 50),
        );
        if draft.is(hex, |tile| {
            tile.ground() == Element::Open && tile.margin > 0 && tile.district != District::Works
        }) {
            if by_water {
                draft.put(hex, Element::Meadow);
            } else if draft.is_arid() && dry.at(point) > 58 {
                draft.put(hex, Element::Sand);
            }
        }
        let is_in_the_way = |tile: &Tile| tile.is_built() || tile.holds(Layer::Opening);
        if !draft.is(hex, is_wild) || draft.touches(hex, is_in_the_way) {
            continue;
        }
        let is_steep = draft.has(hex, Element::Slope) || draft.level(hex) > 0;
        if dice
            .percent(rocks * (1 + 4 * i32::from(is_steep) + 12 * i32::from(stony.at(point) > 72)))
        {
            draft.put(hex, Element::Rock);
        } else if dice.percent(trees + (2 + 12 * trees) * i32::from(by_water)) {
            draft.put(
                hex,
                tree(draft, hex, draft.request.climate == Climate::Winter),
            );
        } else if dice.percent(if brushy.at(point) > 66 { 26 } else { 3 }) {
            draft.put(hex, Element::Scrub);
        }
    }
}
