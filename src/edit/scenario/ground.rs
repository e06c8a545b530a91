//! Painting zones, drawing patrol paths and concealing terrain.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::change;
use crate::hex::Hex;
use crate::lang::Result;
use crate::model::scenario::{Concealed, SideId};
use crate::model::{Document, Place};
use crate::rules::TerrainRef;

/// Every place that is one of `hexes`: a seam hex is a place of each of its boards.
pub(super) fn halves(document: &Document, hexes: &[Hex]) -> BTreeSet<Place> {
    let halves = |&hex: &Hex| {
        document.boards_at(hex).map(move |board| Place {
            board: board.id,
            hex: board.local(hex),
        })
    };
    hexes.iter().flat_map(halves).collect()
}

/// Puts the hexes in the zone, or takes them out of it.
pub fn paint_zone(document: &mut Document, zone: usize, hexes: &[Hex], inside: bool) -> Result<()> {
    let old = halves(document, hexes);
    let new: Vec<_> = hexes.iter().filter_map(|&h| document.place(h)).collect();
    change(document, |scenario| {
        if let Some(zone) = scenario.zones.get_mut(zone) {
            let places = Arc::make_mut(&mut zone.places);
            places.retain(|place| !old.contains(place));
            places.extend(new.into_iter().filter(|_| inside));
        }
    })
}

/// Leads the path on to `to` in a straight line. A step back takes back the last one, and a step
/// onto the first hex closes the round.
pub fn lead_patrol(document: &mut Document, patrol: usize, to: Hex) -> Result<()> {
    let Some(old) = document.scenario.patrols.get(patrol) else {
        return Ok(());
    };
    let (mut path, mut closed) = (document.hexes_of(&old.path), old.closed);
    let from = path.last().copied().unwrap_or(to);
    for hex in from.line_to(to).filter(|&hex| document.contains(hex)) {
        match path[..] {
            [.., last] if last == hex => {}
            [.., before, _] if before == hex => {
                path.pop();
                closed = false;
            }
            [first, ..] if first == hex => {
                closed = true;
                break;
            }
            _ => {
                path.push(hex);
                closed = false;
            }
        }
    }
    let path = path.into_iter().filter_map(|h| document.place(h)).collect();
    change(document, |scenario| {
        let patrol = &mut scenario.patrols[patrol];
        (patrol.path, patrol.closed) = (path, closed);
    })
}

/// Ends the path just before its last visit to `hex`.
pub fn cut_patrol(document: &mut Document, patrol: usize, hex: Hex) -> Result<()> {
    let cut = halves(document, &[hex]);
    change(document, |scenario| {
        if let Some(patrol) = scenario.patrols.get_mut(patrol)
            && let Some(index) = patrol.path.iter().rposition(|place| cut.contains(place))
        {
            patrol.path.truncate(index);
            patrol.closed = false;
        }
    })
}

/// With no terrain, the hexes conceal nothing any more.
pub fn conceal(
    document: &mut Document,
    hexes: &[Hex],
    terrain: Option<&TerrainRef>,
    known_to: Option<&SideId>,
) -> Result<()> {
    let old = halves(document, hexes);
    let places: BTreeSet<_> = hexes.iter().filter_map(|&h| document.place(h)).collect();
    change(document, |scenario| {
        let concealed = &mut scenario.concealed;
        concealed.retain(|concealed| !old.contains(&concealed.place));
        concealed.extend(places.into_iter().filter_map(|place| {
            Some(Concealed {
                place,
                terrain: terrain?.clone(),
                known_to: known_to.cloned(),
            })
        }));
        concealed.sort_by_key(|concealed| concealed.place);
    })
}
