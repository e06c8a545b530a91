//! What a ruleset says of those who fight.

use serde::{Deserialize, Serialize};

use super::catalogue::Catalogue;
use super::{
    Artillery, Company, EquipmentId, EquipmentType, Game, Gun, Leaders, Missile, Mounted,
    PeriodNames, PersonType, PersonTypeId, Profile, ProfileId, Range, Weapon, Weights, is_default,
};
use crate::lang::{Result, Text, msg, nearest, slug};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Forces {
    /// The faces of the game's die.
    pub die: u8,
    /// The side of a square counter.
    pub counter_mm: f64,
    /// Each unit has a token, drawn blind from a bowl.
    #[serde(skip_serializing_if = "is_default")]
    pub activation_tokens: bool,
    /// For every kit: which rules the players need, and which values are Castrale's own.
    #[serde(skip_serializing_if = "is_default")]
    pub notice: Text,
    #[serde(skip_serializing_if = "is_default")]
    pub person_types: Catalogue<PersonType>,
    /// What a person gets who is given a horse when his type has none.
    #[serde(skip_serializing_if = "is_default")]
    pub mount: Option<Mounted>,
    #[serde(skip_serializing_if = "is_default")]
    pub names: PeriodNames,
    #[serde(skip_serializing_if = "is_default")]
    pub profiles: Catalogue<Profile>,
    #[serde(skip_serializing_if = "is_default")]
    pub artillery: Option<Artillery>,
    #[serde(skip_serializing_if = "is_default")]
    pub leaders: Option<Leaders>,
    #[serde(skip_serializing_if = "is_default")]
    pub equipment: Catalogue<EquipmentType>,
    #[serde(skip_serializing_if = "is_default")]
    pub missiles: Vec<Missile>,
    #[serde(skip_serializing_if = "is_default")]
    pub points: Weights,
    #[serde(skip_serializing_if = "is_default")]
    pub companies: Vec<Company>,
}

impl Default for Forces {
    fn default() -> Forces {
        Forces {
            die: 6,
            counter_mm: 18.0,
            activation_tokens: false,
            notice: Text::default(),
            person_types: Catalogue::default(),
            mount: None,
            names: PeriodNames::default(),
            profiles: Catalogue::default(),
            artillery: None,
            leaders: None,
            equipment: Catalogue::default(),
            missiles: Vec::new(),
            points: Weights::default(),
            companies: Vec::new(),
        }
    }
}

impl Forces {
    pub const COUNTER_SIZES: std::ops::RangeInclusive<f64> = 5.0..=200.0;

    pub fn person_type(&self, id: &PersonTypeId) -> Result<&PersonType> {
        self.person_types.find(&id.0).ok_or_else(|| {
            let known = nearest(&id.0, self.person_types.iter().map(|kind| &kind.id.0));
            msg!("unknown-person-type", id = &id.0, nearest = known).into()
        })
    }

    pub fn profile(&self, id: &ProfileId) -> Result<&Profile> {
        self.profiles.find(&id.0).ok_or_else(|| {
            let known = nearest(&id.0, self.profiles.iter().map(|profile| &profile.id.0));
            msg!("unknown-profile", id = &id.0, nearest = known).into()
        })
    }

    pub fn equipment_type(&self, id: &EquipmentId) -> Result<&EquipmentType> {
        self.equipment.find(&id.0).ok_or_else(|| {
            let known = nearest(&id.0, self.equipment.iter().map(|kind| &kind.id.0));
            msg!("unknown-equipment", id = &id.0, nearest = known).into()
        })
    }

    /// The weapon that a roster calls so, in any case and with or without accents.
    pub fn missile(&self, called: &Text) -> Option<&Missile> {
        if called.is_empty() {
            return None;
        }
        let slugs = |name: &Text| [slug(&name.fr), slug(&name.en)];
        let mut missiles = self.missiles.iter();
        missiles
            .clone()
            .find(|missile| missile.name == *called)
            .or_else(|| {
                let wanted = slugs(called);
                let is_wanted = |name: &String| !name.is_empty() && wanted.contains(name);
                missiles.find(|missile| slugs(&missile.name).iter().any(is_wanted))
            })
    }

    /// Bows, then engines.
    pub fn weapons(&self) -> impl Iterator<Item = Weapon<'_>> + Clone {
        let engines = self.equipment.iter().filter_map(EquipmentType::weapon);
        self.missiles.iter().map(Missile::weapon).chain(engines)
    }

    pub fn shoots(&self) -> bool {
        self.artillery.is_some() || self.weapons().next().is_some()
    }

    fn validate_equipment(&self, game: Game) -> Result<()> {
        let mut kinds = self.equipment.iter();
        let mut weights = self.points;
        let broken = if self.equipment.len().max(self.missiles.len()) > EquipmentType::MOST {
            msg!("limit-equipment-types", most = EquipmentType::MOST)
        } else if let Some(kind) = kinds.find(|k| !EquipmentType::LENGTHS.contains(&k.length)) {
            msg!(
                "rules-bad-length",
                name = &kind.name,
                most = *EquipmentType::LENGTHS.end()
            )
        } else if let Some(weapon) = self.weapons().find(|weapon| !weapon.range.is_valid()) {
            msg!(
                "rules-bad-range",
                name = weapon.name,
                most = Range::FARTHEST
            )
        } else if (weights.each(game).iter())
            .any(|(_, weight, _)| !Weights::RANGE.contains(*weight))
        {
            msg!("rules-bad-weight", most = *Weights::RANGE.end())
        } else {
            return Ok(());
        };
        Err(broken.into())
    }

    /// The line of the fire table that a battery uses.
    pub fn gun(&self, profile: &Profile) -> Option<&Gun> {
        (self.artillery.as_ref()?.guns).find(&profile.gun.as_ref()?.0)
    }

    pub fn guns(&self) -> impl Iterator<Item = &Gun> + Clone {
        self.artillery.iter().flat_map(|artillery| &artillery.guns)
    }

    pub(super) fn validate(&self, game: Game) -> Result<()> {
        let person = self.person_types.first().filter(|_| !game.has_people());
        let unit = self.profiles.first().filter(|_| !game.has_units());
        if let Some(name) = person
            .map(|kind| &kind.name)
            .or(unit.map(|unit| &unit.name))
        {
            return Err(msg!("rules-foreign-counter", name).into());
        }
        if self.die < 2 || !Forces::COUNTER_SIZES.contains(&self.counter_mm) {
            let (least, most) = Forces::COUNTER_SIZES.into_inner();
            return Err(msg!("rules-bad-pieces", least, most).into());
        }
        self.validate_equipment(game)?;
        let mut seen = std::collections::BTreeSet::new();
        let types = self.person_types.iter().map(|kind| &kind.id.0);
        let mut ids = types.chain(self.profiles.iter().map(|profile| &profile.id.0));
        let gear = self.equipment.iter().map(|kind| &kind.id.0);
        let mut gear = gear.chain(self.missiles.iter().map(|missile| &missile.id));
        let twin = ids.find(|&id| !seen.insert(id));
        seen.clear();
        match twin.or_else(|| gear.find(|&id| !seen.insert(id))) {
            Some(twin) => Err(msg!("rules-twin-profile", id = twin).into()),
            None => Ok(()),
        }
    }
}
