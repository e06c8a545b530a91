//! The last stage: the name of the place, and those written on its map.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use super::chance::{Chance, shuffled};
use super::distances::Distances;
use super::draft::{Draft, Spot};

use super::tile::Tile;
use crate::bundled;
use crate::lang::{Text, msg};
use crate::model::origin::{BoardKind, Climate};
use crate::model::{Caption, Dice, Seed};
use crate::rules::Layer;

/// French, then English.
type Pair = (String, String);

/// The words of one part of the world, from `assets/places.ron`.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct PlaceWords {
    /// A settlement's name is one of each.
    heads: Vec<String>,
    tails: Vec<String>,
    /// What `{}` stands for in a pattern.
    owners: Vec<Pair>,
    patterns: BTreeMap<Spot, Vec<Pair>>,
}

static PLACE_WORDS: LazyLock<BTreeMap<String, PlaceWords>> = LazyLock::new(|| {
    let text = bundled::text("assets/places.ron").unwrap_or_default();
    ron::from_str(text).unwrap_or_default()
});

/// The board's name, and its captions.
pub fn name(draft: &Draft, dice: &mut Dice) -> Option<(Text, Vec<Caption>)> {
    let (own, general) = match (draft.request.kind, draft.request.climate) {
        (BoardKind::Cave, _) => ("underground", "west"),
        (BoardKind::Battlefield, Climate::Arid) => ("veld", "veld"),
        (BoardKind::Battlefield, _) => ("manchuria", "veld"),
        (_, Climate::Arid) => ("levant", "west"),
        _ => ("west", "west"),
    };
    let (own, general) = (PLACE_WORDS.get(own)?, PLACE_WORDS.get(general)?);
    let heads = shuffled(&own.heads, dice);
    let tails = shuffled(&own.tails, dice);
    let settlement =
        |nth: usize| format!("{}{}", heads[nth % heads.len()], tails[nth % tails.len()]);
    let owners = shuffled(&own.owners, dice);
    // Each kind of place has its own stream, so that the river keeps its name when the woods move.
    let seed = Seed(dice.between(0, 1 << 30) as u64);
    let mut left = 2
        + 2 * draft.area().max(100) / 100
        + i32::from(draft.request.kind == BoardKind::Battlefield) * 2;
    let (mut counts, mut captions) = (BTreeMap::<Spot, usize>::new(), Vec::<Caption>::new());
    let mut to_caption = Distances::to(draft.frame, []);
    let is_battle = draft.request.kind == BoardKind::Battlefield;
    for &(spot, near) in &draft.places {
        let nth = counts.entry(spot).or_default();
        let is_clear = |&hex: &_| {
            let is_roomy = draft.is(hex, |tile| {
                (is_battle || tile.margin > 0) && !tile.is_built()
            });
            is_roomy && to_caption.at(hex) >= if is_battle { 2 } else { 5 }
        };
        let hexes = near.within(u32::from(!is_battle)).filter(is_clear);
        let hex = hexes.min_by_key(|&hex| {
            let walls = hex
                .neighbours()
                .into_iter()
                .filter(|&next| draft.is(next, Tile::is_built));
            let hides = draft.is(hex, |tile| tile.holds(Layer::Object));
            (walls.count() + 2 * usize::from(hides), hex != near)
        });
        let Some(hex) = hex.filter(|_| left > 0 && *nth <= draft.area() as usize / 100) else {
            continue;
        };
        let patterns = own.patterns.get(&spot).or(general.patterns.get(&spot))?;
        let patterns = shuffled(patterns, &mut seed.dice(spot as u64));
        let (fr, en) = patterns[*nth % patterns.len()];
        let owner = match spot {
            Spot::Town => &(settlement(*nth), settlement(*nth)),
            _ => owners[(spot as usize + 7 * *nth) % owners.len()],
        };
        let text = Text {
            fr: fr.replace("{}", &owner.0),
            en: en.replace("{}", &owner.1),
        };
        *nth += 1;
        if captions.iter().all(|other| other.text != text) {
            to_caption.add([hex]);
            captions.push(Caption {
                hex,
                text,
                private: false,
            });
            left -= 1;
        }
    }
    let place = settlement(0);
    let title = match draft.request.kind {
        BoardKind::Countryside => msg!("generated-title-countryside", place = place),
        BoardKind::Motte => msg!("generated-title-motte", place = place),
        BoardKind::Castle => msg!("generated-title-castle", place = place),
        BoardKind::Cave => msg!("generated-title-cave", place = place),
        BoardKind::Village | BoardKind::Town | BoardKind::Battlefield => {
            return Some((
                Text {
                    fr: place.clone(),
                    en: place,
                },
                captions,
            ));
        }
    };
    Some((title.to_text(), captions))
}
