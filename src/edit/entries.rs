//! Changes to the terrains, types of people and profiles in a user's copy of a ruleset.

use std::sync::Arc;

use super::scenario::id_from;
use crate::lang::{Text, msg};
use crate::rules::{
    EquipmentId, EquipmentType, Gun, HasId, PersonType, PersonTypeId, Profile, ProfileId, Terrain,
    TerrainId,
};

/// What the lists of a ruleset hold.
pub trait RulesEntry: HasId + Clone {
    fn name(&self) -> &Text;

    fn rename(&mut self, id: String, name: Text);

    fn remark(&self) -> Option<&Text> {
        None
    }
}

impl RulesEntry for PersonType {
    fn name(&self) -> &Text {
        &self.name
    }

    fn rename(&mut self, id: String, name: Text) {
        (self.id, self.name) = (PersonTypeId(id), name);
    }
}

impl RulesEntry for EquipmentType {
    fn name(&self) -> &Text {
        &self.name
    }

    fn rename(&mut self, id: String, name: Text) {
        (self.id, self.name) = (EquipmentId(id), name);
    }
}

impl RulesEntry for Profile {
    fn name(&self) -> &Text {
        &self.name
    }

    fn rename(&mut self, id: String, name: Text) {
        (self.id, self.name) = (ProfileId(id), name);
    }

    fn remark(&self) -> Option<&Text> {
        Some(&self.army)
    }
}

impl RulesEntry for Arc<Terrain> {
    fn name(&self) -> &Text {
        &self.name
    }

    fn rename(&mut self, id: String, name: Text) {
        let terrain = Arc::make_mut(self);
        if terrain.id.0 != id {
            terrain.variants.clear();
            terrain.source_name.clear();
        }
        (terrain.id, terrain.name) = (TerrainId(id), name);
    }
}

/// A new entry begins as a copy, and so behaves and looks like the one before it.
pub fn duplicate<T: RulesEntry>(entries: &mut Vec<T>, index: usize) {
    let mut copy = entries[index].clone();
    let id = id_from(copy.id(), "own", |id| entries.iter().all(|e| e.id() != id));
    copy.rename(id, msg!("rules-copy-name", name = copy.name()).to_text());
    entries.insert(index + 1, copy);
}

/// A gun reaches as far as its last strength that is not 0.
pub fn set_fire(gun: &mut Gun, mut fire: Vec<u8>) {
    fire.truncate(fire.iter().rposition(|&s| s > 0).map_or(0, |last| last + 1));
    gun.fire = fire;
}
