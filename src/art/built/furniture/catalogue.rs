//! What each use calls for, by the names of the files in `assets/tiles/furniture/`.
//!
//! A list starts with what matters most, and what finds no room is left out.

use std::sync::Arc;

use crate::art::Survey;
use crate::art::tiles::{Lighting, Prop};
use crate::hex::Storey;
use crate::model::{Culture, Decoration, Purpose};
use crate::rules::Palette;

const BEDROOM: &str = "bed bed chest pallet cradle bench tub chest baskets bucket";
const CHAMBER: &str = "great-bed chest chair bed candles lectern chest dog bench";
const LARDER: &str = "barrels sacks shelf hay baskets tub crates tools firewood barrels";
const CELLAR: &str = "casks barrels sacks casks crates shelf barrels baskets";
const ROOF: &str = "arms brazier barrels crates bucket";
const BARRACKS: &str = "pallet pallet arms chest pallet barrels bench bucket";

/// For the largest room, and for the others in turn.
pub fn indoors(purpose: Purpose) -> (&'static str, &'static [&'static str]) {
    match purpose {
        Purpose::Cottage => (
            "hearth table shelf barrels firewood bench baskets dog sacks tub",
            &[BEDROOM, LARDER],
        ),
        Purpose::Hall => (
            "hearth long-table chair arms table chest dog long-table candles bench barrels",
            &[CHAMBER, CELLAR, BARRACKS],
        ),
        Purpose::Inn => (
            "hearth long-table casks table small-table small-table shelf barrels bench dog",
            &[CELLAR, BEDROOM],
        ),
        Purpose::Dormitory => ("bed bed bed chest bed bench", &["bed bed chest bed tub"]),
        Purpose::Smithy => (
            "workbench anvil coal trough grindstone arms wheel firewood barrels",
            &[BEDROOM, LARDER],
        ),
        Purpose::Bakery => (
            "oven loaves sacks firewood shelf sacks baskets tub",
            &[BEDROOM, LARDER],
        ),
        Purpose::Weaver => (
            "loom hearth loom baskets table tub shelf sacks",
            &[BEDROOM, LARDER],
        ),
        Purpose::Mill => (
            "millstone sacks sacks workbench barrels sacks crates dog",
            &[BEDROOM, LARDER],
        ),
        Purpose::Shop => (
            "wares wares crates shelf baskets chest sacks barrels",
            &["hearth bed table chest shelf", CELLAR],
        ),
        Purpose::Market => (
            "stall stall wares stall crates baskets sacks barrels",
            &[CELLAR],
        ),
        Purpose::Barn => (
            "hay hay sacks tools wheel barrels hens crates hay",
            &[LARDER],
        ),
        Purpose::Stable => (
            "manger manger trough saddle hay manger bucket tools",
            &["manger hay saddle sacks"],
        ),
        Purpose::Chapel => (
            "font lectern pew candles pew tomb pew candles",
            &["lectern chest candles pew"],
        ),
        Purpose::Crypt => ("tomb tomb candles tomb bones", &["tomb bones tomb"]),
        Purpose::Guardroom => (
            "arms pallet small-table brazier arms barrels pallet bench crates",
            &[BARRACKS, CELLAR],
        ),
        Purpose::Cell => (
            "chains hay bucket bones pallet chains",
            &["hay chains bucket bones", "pallet bucket chains"],
        ),
        Purpose::Treasury => (
            "treasure treasure chest arms crates candles",
            &["treasure chest arms"],
        ),
        Purpose::Empty => ("", &[""]),
    }
}

/// The same for an upper storey, a cellar or a fighting roof.
pub fn off_the_ground(
    purpose: Purpose,
    storey: Storey,
    is_roof: bool,
) -> (&'static str, &'static [&'static str]) {
    use Purpose::*;
    let (main, others) = indoors(purpose);
    let main = match purpose {
        Empty => main,
        _ if is_roof => return (ROOF, &[ROOF]),
        Cell | Crypt | Treasury => main,
        Chapel if storey.get() < 0 => return indoors(Crypt),
        _ if storey.get() < 0 => return (CELLAR, &[LARDER]),
        Inn | Shop => BEDROOM,
        Stable => LARDER,
        _ => others[0],
    };
    (main, others)
}

/// What stands out on the floor of a large room, between the centres of its hexes.
pub fn stands_free(name: &str) -> bool {
    matches!(name, "long-table" | "stall")
}

/// What is added to the list of a building's only room, after its first two things.
pub fn lodging(purpose: Purpose) -> Option<&'static str> {
    match purpose {
        Purpose::Cottage | Purpose::Weaver | Purpose::Bakery | Purpose::Shop => Some("bed"),
        Purpose::Hall => Some("great-bed"),
        _ => None,
    }
}

pub fn outdoors(purpose: Purpose) -> &'static str {
    match purpose {
        Purpose::Cottage | Purpose::Weaver => {
            "garden hens woodpile garden hens hives herbs garden barrels bench"
        }
        Purpose::Hall | Purpose::Dormitory => "woodpile herbs bench barrels herbs",
        Purpose::Inn => "small-table barrels trough woodpile bench hens casks",
        Purpose::Smithy => "trough wheel woodpile coal wheel",
        Purpose::Bakery => "woodpile woodpile hens sacks garden herbs",
        Purpose::Mill => "sacks sacks hens woodpile barrels",
        Purpose::Shop => "stall crates garden barrels woodpile baskets",
        Purpose::Market => "stall stall stall stall crates stall baskets stall",
        Purpose::Barn => "hay hens wheel woodpile tools",
        Purpose::Stable => "trough hay hens bucket",
        Purpose::Chapel => "herbs herbs bench herbs",
        _ => "",
    }
}

pub fn needs_soil(name: &str) -> bool {
    matches!(name, "garden" | "herbs" | "hives")
}

pub fn lives_in(palette: Palette, name: &str) -> bool {
    let needs_summer = needs_soil(name) || name == "hens";
    !needs_summer || matches!(palette, Palette::Temperate | Palette::Arid)
}

/// How many things of `full` the document asks for.
pub fn thinned(survey: &Survey, full: usize) -> usize {
    match survey.map.document().decoration {
        Decoration::Full => full,
        Decoration::Sparse => full.div_ceil(3),
        Decoration::Off => 0,
    }
}

/// The shapes of a thing, or of what that culture has in its place.
pub fn shapes(survey: &Survey, culture: Culture, name: &str, lighting: Lighting) -> Arc<[Prop]> {
    use Culture::*;
    let name = match (culture, name) {
        (Japanese | Levantine | Dwarven, "great-bed") | (Japanese, "pallet") => "bed",
        (Japanese | Levantine | Dwarven, "long-table" | "small-table") => "table",
        (Japanese, "chair" | "tomb") => "chest",
        (Japanese, "lectern" | "cradle") => "shelf",
        (Japanese, "casks") => "sacks",
        (Levantine, "casks") => "barrels",
        (Japanese | Dwarven, "rug") => return [].into(),
        _ => name,
    };
    let folder = match culture {
        Western => "furniture/",
        Levantine => "furniture/levantine/",
        Japanese => "furniture/japanese/",
        Dwarven => "furniture/dwarven/",
    };
    let own = survey.props(folder, name, lighting);
    if own.is_empty() {
        survey.props("furniture/", name, lighting)
    } else {
        own
    }
}
