//! The search from hex to neighbouring hex.

use std::collections::{BTreeSet, VecDeque};

use super::Hex;

/// `starts`, then every hex that `claim` takes beside one already found, nearest first and each
/// with its number of steps. `claim` must refuse the starts, and any hex that it has taken.
pub fn spread(
    starts: impl IntoIterator<Item = Hex>,
    mut claim: impl FnMut(Hex) -> bool,
) -> impl Iterator<Item = (Hex, u32)> {
    let mut front: VecDeque<_> = starts.into_iter().map(|hex| (hex, 0)).collect();
    std::iter::from_fn(move || {
        let (hex, steps) = front.pop_front()?;
        for next in hex.neighbours() {
            if claim(next) {
                front.push_back((next, steps + 1));
            }
        }
        Some((hex, steps))
    })
}

/// `start`, and all that can be reached from it through hexes that belong.
pub fn patch(start: Hex, mut belongs: impl FnMut(Hex) -> bool) -> BTreeSet<Hex> {
    let mut found = BTreeSet::from([start]);
    let claim = |hex| !found.contains(&hex) && belongs(hex) && found.insert(hex);
    spread([start], claim).for_each(drop);
    found
}

/// The groups of `hexes` that touch, in the order of their first hexes.
pub fn patches(mut hexes: BTreeSet<Hex>) -> impl Iterator<Item = BTreeSet<Hex>> {
    std::iter::from_fn(move || Some(patch(hexes.pop_first()?, |hex| hexes.remove(&hex))))
}
