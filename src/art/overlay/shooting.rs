//! The ground that bows and engines cover, by range.

use std::collections::{BTreeMap, BTreeSet};

use super::Overlay;
use super::colours::{DANGER, GLIMPSED, HIDDEN, ORIGIN};
use crate::analysis::Battlefield;
use crate::hex::Hex;
use crate::lang::{Result, msg};
use crate::rules::{Band, Weapon};

/// Each needs a field of view of his own.
const MOST_SHOOTERS: usize = 200;

/// Where several reach, the shortest range shows.
pub fn overlay(field: &Battlefield, shooters: &[(Hex, Weapon)]) -> Result<Overlay> {
    let map = field.map();
    let mut overlay = Overlay::titled(match shooters {
        [(from, weapon)] => msg!(
            "overlay-shot-from",
            weapon = weapon.name,
            at = map.label(*from)
        ),
        _ if shooters.len() > MOST_SHOOTERS => {
            return Err(msg!("limit-shooters", most = MOST_SHOOTERS).into());
        }
        _ => msg!("overlay-shots"),
    });
    let (mut bands, mut in_range) = (BTreeMap::<Hex, Band>::new(), BTreeSet::new());
    for &(from, weapon) in shooters {
        let reach = Some(weapon.range.long.into());
        let band = |hex: Hex| Some((hex, weapon.range.band(from.distance(hex))?));
        let around = || field.hexes_around(from, reach);
        in_range.extend(around().filter(|&hex| band(hex).is_some()));
        let targets = match weapon.lobs {
            true => around().collect(),
            false => field.visible(from, reach),
        };
        for (hex, band) in targets.into_iter().filter_map(band) {
            let best = bands.entry(hex).or_insert(band);
            *best = band.min(*best);
        }
    }
    let origins: BTreeSet<Hex> = shooters.iter().map(|&(hex, _)| hex).collect();
    bands.retain(|hex, _| !origins.contains(hex));
    in_range.retain(|hex| !bands.contains_key(hex) && !origins.contains(hex));
    let colours = [
        DANGER.alpha(0.42),
        GLIMPSED.mix(DANGER, 0.3).alpha(0.32),
        GLIMPSED.alpha(0.18),
    ];
    for (band, colour) in Band::ALL.into_iter().zip(colours) {
        let hexes = bands.iter().filter(|(_, own)| **own == band);
        overlay.wash(hexes.map(|(&hex, _)| hex), colour, band.words());
    }
    overlay.wash(in_range, HIDDEN.alpha(0.7), msg!("overlay-hidden"));
    overlay.tint(origins, ORIGIN);
    let weapons: BTreeMap<_, _> = shooters
        .iter()
        .map(|(_, weapon)| (weapon.id, weapon))
        .collect();
    overlay.notes.extend(weapons.into_values().map(|weapon| {
        msg!(
            "overlay-ranges",
            weapon = weapon.name,
            ranges = weapon.range.words()
        )
    }));
    Ok(overlay)
}
