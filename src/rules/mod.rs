//! Rulesets as data. Code goes by the properties that a terrain declares, never by its id.
//!
//! These types are also the stored form of a ruleset, in `assets/rules/` and in a document that
//! carries its own: a field may be added with a default, but never renamed.

mod catalogue;
mod companies;
mod equipment;
mod forces;
mod game;
mod look;
mod need;
mod people;
mod points;
mod ruleset;
mod terrain;
#[cfg(test)]
mod tests;
mod troops;
mod values;
mod wardrobe;

pub use catalogue::{Catalogue, HasId};
pub use companies::{Calling, Company, Setting};
pub use equipment::{Ability, Band, EquipmentId, EquipmentType, Missile, Range, Weapon};
pub use forces::Forces;
pub use game::{Counter, Game, Rating, Scale};
pub use look::{Form, Look, Palette, Quality};
pub use need::{Must, Need};
pub use people::{Armour, Mounted, NameList, PeriodNames, PersonType, PersonTypeId, Scores};
pub use points::Weights;
pub use ruleset::{Border, Ruleset, RulesetId};
pub use terrain::{Group, Layer, Terrain, TerrainId, TerrainRef, Trait};
#[cfg_attr(not(feature = "gui"), expect(unused_imports))]
pub use troops::{Arm, Artillery, Doctrine, Gun, GunId, Leaders, Profile, ProfileId};
pub use values::{Advantage, Cost, Cover, TerrainClass, Values};
pub use wardrobe::{Body, Build, Pose, Slot, Wardrobe};

/// For `skip_serializing_if`: a stored form leaves out what a reader would assume.
pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// Declares an id that people read and type, stored as a plain string.
macro_rules! word_id {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(
            Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize,
        )]
        #[serde(transparent)]
        pub struct $name(pub String);

        impl std::fmt::Display for $name {
            fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
                formatter.pad(&self.0)
            }
        }

        impl From<&str> for $name {
            fn from(id: &str) -> $name {
                $name(id.to_owned())
            }
        }
    };
}
pub(crate) use word_id;
