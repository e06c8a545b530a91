//! How a terrain is drawn.

use serde::{Deserialize, Serialize};

/// A manner of drawing. A terrain of a user's own picks one of these.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Look {
    Plain,
    Meadow,
    Sand,
    Earth,
    Paving,
    Field,
    Shallows,
    Ford,
    DeepWater,
    Sea,
    Marsh,
    Paddy,
    Quicksand,
    Shingle,
    CaveRock,
    Chasm,
    Hill,
    Kopje,
    Woods,
    Town,
    Slope,
    Earthwork,
    Rampart,
    Breastwork,
    Ditch,
    Trench,
    River,
    Road,
    Railway,
    Hedge,
    LowWall,
    Palisade,
    Wire,
    CurtainWall,
    WallWalk,
    Bridge,
    Footbridge,
    Drawbridge,
    Pontoon,
    Floor,
    TempleFloor,
    Door,
    Window,
    ArrowSlit,
    /// The files `assets/tiles/NAME-1.svg`, `NAME-2.svg`, …, always upright.
    Symbol(String),
    /// The same, turned to the feature's facing.
    TurnedSymbol(String),
}

impl Look {
    /// Whether it covers its whole hex, and merges with its like in the next.
    pub fn is_ground(&self) -> bool {
        use Look::*;
        matches!(
            self,
            Meadow
                | Sand
                | Earth
                | Paving
                | Field
                | Shallows
                | Ford
                | DeepWater
                | Sea
                | Marsh
                | Paddy
                | Quicksand
                | Shingle
                | CaveRock
                | Chasm
                | Hill
                | Kopje
                | Woods
                | Town
        )
    }
}

/// The colours of a board's ground.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Palette {
    #[default]
    Temperate,
    Arid,
    Winter,
    Underground,
}
