//! The daylight colours of the four palettes.

use crate::rules::Palette;
use crate::scene::Colour;

/// The lines of the ink-saver style.
pub const INK: Colour = Colour::hex(0x1a1a1a);
/// A cast shadow.
pub const SHADOW: Colour = Colour::hex(0x25260f).alpha(0.32);

pub struct Colours {
    pub ground: Colour,
}

impl Colours {
    pub fn of(_palette: Palette) -> &'static Colours {
        const {
            &Colours {
                ground: Colour::hex(0xd9d79a),
            }
        }
    }
}
