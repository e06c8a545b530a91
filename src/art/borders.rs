//! The closed chains of hexsides round a set of hexes.

use std::collections::BTreeSet;

use crate::hex::{Dir, Hex};

/// Each side is named from within. A chain runs clockwise, and anticlockwise round a hole.
pub fn borders(inside: &BTreeSet<Hex>) -> Vec<Vec<(Hex, Dir)>> {
    let sides = inside.iter().flat_map(|hex| hex.sides());
    let is_border = |&(hex, dir): &(Hex, Dir)| !inside.contains(&hex.step(dir));
    let mut left: BTreeSet<_> = sides.filter(is_border).collect();
    let mut chains = Vec::new();
    while let Some(&(mut hex, mut dir)) = left.first() {
        let mut chain = Vec::new();
        while left.remove(&(hex, dir)) {
            chain.push((hex, dir));
            let ahead = hex.step(dir.turned(1));
            (hex, dir) = match inside.contains(&ahead) {
                true => (ahead, dir.turned(-1)),
                false => (hex, dir.turned(1)),
            };
        }
        chains.push(chain);
    }
    chains
}
