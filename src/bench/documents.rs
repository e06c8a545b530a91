//! Opening, saving, checking and exporting, and how they grow with the map.

use std::hint::black_box;

use super::Case;
use super::samples::{bundled, mixed_terrain, words, write};
use crate::compose::Map;
use crate::format::{self, Templates};

/// Ten times the hexes from each to the next.
const SIDES: [u16; 3] = [50, 158, 500];

pub fn cases() -> Vec<Case> {
    let mut cases = vec![
        Case::command("export the kit of Attaque de nuit", |_| {
            words("export attaque-de-nuit -o kit.pdf")
        })
        .aim("0.3 s, 100 MiB"),
        Case::command("export the kit of the Capitale", |_| {
            words("export capitale -o kit.pdf")
        })
        .aim("1 s"),
        Case::repeated("open the Capitale", || {
            || drop(black_box(Map::master(&bundled("capitale"))))
        })
        .aim("0.5 s"),
    ];
    for side in SIDES {
        cases.push(Case::repeated(format!("load {side} x {side}"), move || {
            let text =
                format::write(&mixed_terrain(side, side)).expect("a document within the limits");
            move || {
                let document = format::read(text.as_bytes(), &Templates::bundled());
                black_box(Map::master(&document.expect("what was just written")));
            }
        }));
    }
    for side in SIDES {
        cases.push(Case::repeated(format!("save {side} x {side}"), move || {
            let document = mixed_terrain(side, side);
            move || drop(black_box(format::write(&document)))
        }));
    }
    for (job, line) in [
        ("check", "check map.ron"),
        ("export as PNG", "export map.ron -o map.png --dpi 24"),
    ] {
        for side in SIDES {
            cases.push(Case::command(
                format!("{job} {side} x {side}"),
                move |folder| {
                    write(&mixed_terrain(side, side), folder);
                    words(line)
                },
            ));
        }
    }
    cases
}
