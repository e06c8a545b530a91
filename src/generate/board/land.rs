//! The first stage in the open air: the site, the water, and then hills on what they leave.

use super::chance::Chance;
use super::distances::Distances;
use super::draft::{Draft, Spot, require};
use super::element::Element;
use super::shapes::{Shape, around, grown, middle, shrunk, smoothed, trimmed};
use super::tile::District;
use super::{site, water};
use crate::hex::Hex;
use crate::model::Dice;
use crate::model::origin::{BoardKind, Landmark, Relief};

pub fn shape(draft: &mut Draft, dice: &mut Dice) -> Option<()> {
    let is_wild = draft.request.kind == BoardKind::Countryside;
    let wet = |chance: i32| if draft.is_arid() { chance / 3 } else { chance };
    let river = draft.demands(Landmark::Mill) || draft.wants(Landmark::River, wet(50), dice);
    let coast = draft.wants(Landmark::Coast, if is_wild { 10 } else { 6 }, dice);
    let lake = draft.wants(Landmark::Lake, wet(if is_wild { 22 } else { 8 }), dice);
    let marsh = draft.wants(Landmark::Marsh, wet(if is_wild { 25 } else { 8 }), dice);
    let room = water::coast(draft, coast, dice)?;
    site::choose(draft, room, river, dice)?;
    water::rivers(draft, river, dice)?;
    let growth = (100 * draft.area().min(400)).isqrt();
    let radius =
        |dice: &mut Dice| dice.between(200, if is_wild { 340 } else { 250 }) * growth / 100;
    if lake {
        water::lake(draft, radius(dice), dice)?;
    }
    if marsh {
        water::marsh(draft, radius(dice) + 50, dice)?;
    }
    draft.raise(&draft.site.plateau.clone(), 1, Element::Slope);
    if let Some(mound) = draft.site.mound {
        for level in 1..=mound.levels {
            draft.raise(
                &grown(&mound.top(), mound.levels - level),
                level,
                Element::Earthwork,
            );
        }
    }
    hills(draft, dice)
}

/// What was asked, or else what the dice say.
pub fn relief(draft: &Draft, dice: &mut Dice) -> Relief {
    let rolled = dice.one_of([
        Relief::Flat,
        Relief::Rolling,
        Relief::Rolling,
        Relief::Rolling,
        Relief::Rugged,
    ]);
    let is_ruled_out = draft.forbids(Landmark::Hill);
    draft
        .request
        .relief
        .unwrap_or(if is_ruled_out { Relief::Flat } else { rolled })
}

fn hills(draft: &mut Draft, dice: &mut Dice) -> Option<()> {
    let relief = relief(draft, dice);
    let is_wild = draft.request.kind == BoardKind::Countryside;
    let needs_one = is_wild && (draft.demands(Landmark::Hill) || relief != Relief::Flat);
    let (count, radii, levels) = match relief {
        Relief::Flat => (0, (300, 400), 1),
        Relief::Rolling => (170, (210, 400), 2),
        Relief::Rugged => (330, (280, 520), 3),
    };
    let mut low = draft.hexes_where(|tile| {
        tile.margin == 0
            || tile.is_wet()
            || tile.has(Element::Marsh)
            || tile.district != District::Country
    });
    if draft.request.kind == BoardKind::Village && draft.site.palisade.is_empty() {
        // An open village only needs its heart to be level.
        let outskirts = &draft.site.inside - &shrunk(&shrunk(&draft.site.inside));
        low.retain(|hex| !outskirts.contains(hex) || !draft.is(*hex, |tile| tile.is_free()));
    }
    low.extend(draft.site.reserve.iter().chain(&draft.site.palisade));
    let headroom = Distances::to(draft.frame, low);
    let frame = draft.frame;
    let fits = |hex: &Hex| frame.contains(*hex) && headroom.at(*hex) >= 2;
    let sites = Vec::from_iter(draft.frame.hexes().filter(fits));
    let mut high = Shape::new();
    for _ in 0..draft.count(count, dice).max(i32::from(needs_one)) {
        let drawn = (0..2).filter_map(|_| dice.pick(&sites));
        let Some(centre) = drawn.max_by_key(|&hex| headroom.at(hex)) else {
            break;
        };
        let radius = dice.between(radii.0, radii.1);
        let radii = (radius, radius * dice.between(55, 85) / 100);
        high.extend(
            draft
                .blob(centre, radii, dice.between(0, 5), dice)
                .into_iter()
                .filter(fits),
        );
    }
    // Hills that share a slope become one.
    let saddles = &shrunk(&grown(&high, 1)) & &around(&high);
    high.extend(saddles.into_iter().filter(fits));
    let mut tops = Vec::new();
    for hill in crate::hex::patches(high) {
        let mut top = trimmed(smoothed(hill).into_iter().filter(fits).collect());
        tops.extend(middle(&top).map(|hex| (top.len(), hex)));
        for level in 1..=levels {
            draft.raise(&top, level, Element::Slope);
            top = shrunk(&top);
            if relief != Relief::Rugged || dice.percent(30) {
                top = shrunk(&top);
            }
            top = trimmed(top);
        }
    }
    tops.sort_unstable_by(|a, b| b.cmp(a));
    require(!needs_one || !tops.is_empty())?;
    draft
        .places
        .extend(tops.into_iter().map(|(_, hex)| (Spot::Hill, hex)));
    Some(())
}
