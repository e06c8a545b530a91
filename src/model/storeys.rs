//! The storeys, cellars and fighting roof of a building.
//!
//! Their hexes are [`Hex`]es like any other, which the document reads and writes through the same
//! calls as the ground. What they hold belongs to the building, and so goes wherever it goes.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use super::{Building, Cell, Document, Feature, Material, Room, StoreyPlan};
use crate::hex::{Hex, Storey};
use crate::lang::{Message, Text, msg};
use crate::rules::{Cover, Layer, Ruleset, Terrain, TerrainRef, Trait};

impl Storey {
    pub fn words(self) -> Message {
        match self.get() {
            0 => msg!("storey-ground"),
            number @ 1.. => msg!("storey-upper", number),
            number => msg!("storey-cellar", number = -number),
        }
    }
}

impl StoreyPlan {
    /// Whether a terrain can be put on a storey: an opening, or something that stands on a floor.
    pub fn admits(terrain: &TerrainRef) -> bool {
        terrain.layer >= Layer::Object
    }

    /// A hex of it, without its floor, over the cell that is on the ground.
    pub fn cell(&self, hex: Hex, ground: &Cell, rules: &Ruleset) -> Cell {
        Cell {
            level: ground.level.raised(hex.storey.get()),
            features: self.features.get(&hex).cloned().unwrap_or_default(),
            ..Cell::new(rules.open_ground())
        }
    }

    /// Keeps the terrain and the facing of those that it admits.
    pub fn set(&mut self, hex: Hex, features: &[Feature]) {
        let admitted = features.iter().filter(|f| StoreyPlan::admits(&f.terrain));
        let kept = Vec::from_iter(
            admitted.map(|feature| Feature::facing(feature.terrain.clone(), feature.facing)),
        );
        match kept.is_empty() {
            true => self.features.remove(&hex),
            false => self.features.insert(hex, kept),
        };
    }

    /// Takes the place of whatever is in its layer.
    pub fn put(&mut self, hex: Hex, feature: Feature) {
        let mut features = self.features.remove(&hex).unwrap_or_default();
        features.retain(|other| other.terrain.layer != feature.terrain.layer);
        features.push(feature);
        features.sort_by_key(|feature| feature.terrain.layer);
        self.set(hex, &features);
    }
}

impl Building {
    /// The storey's name, which says so if it is a roof.
    pub fn storey_words(&self, storey: Storey) -> Message {
        match self.is_roof(storey) {
            true => msg!("storey-roof"),
            false => storey.words(),
        }
    }

    /// The terrain of its rooms there. No horse goes up to a stable's loft.
    pub fn floor_on(&self, storey: Storey, rules: &Ruleset) -> TerrainRef {
        let is_loft = self.floor.admits_riders() && !storey.is_ground();
        let plain = is_loft.then(|| rules.first_of(Layer::Floor));
        let floor = plain.flatten().unwrap_or_else(|| self.floor.clone());
        if !self.is_roof(storey) {
            return floor;
        }
        // A roof plays as the floors under it do, but nobody would call it an interior.
        static NAME: LazyLock<Text> = LazyLock::new(|| msg!("storey-roof").to_text());
        static NOTES: LazyLock<Text> = LazyLock::new(|| msg!("storey-roof-notes").to_text());
        TerrainRef::new(&Arc::new(Terrain {
            name: NAME.clone(),
            notes: NOTES.clone(),
            ..Terrain::clone(&floor)
        }))
    }

    /// The stairs that suit it: the first that give cover in stone, the first in wood.
    pub fn stairs(&self, rules: &Ruleset) -> Option<TerrainRef> {
        let is_stairs = |t: &TerrainRef| t.has(Trait::Stairs) && StoreyPlan::admits(t);
        let mut all = Vec::from_iter(rules.plain_terrains().filter(is_stairs));
        if self.material == Material::Stone {
            all.sort_by_key(|stairs| stairs.cover == Cover::Bonus(0));
        }
        all.into_iter().next()
    }

    /// Lays a storey of one room over the one nearer the ground, or a cellar under it. A storey
    /// gets the windows and slits that the other has in its outer wall. `ground` tells what the
    /// ground floor holds.
    pub fn add_storey(&mut self, storey: Storey, roof: bool, ground: impl Fn(Hex) -> Option<Cell>) {
        let nearer = storey.towards_ground();
        let outline: Room = self.rooms_on(nearer).iter().flatten().copied().collect();
        let mut plan = StoreyPlan {
            rooms: vec![outline.iter().map(|hex| hex.on(storey)).collect()],
            features: BTreeMap::new(),
            roof,
        };
        for &hex in outline.iter().filter(|_| storey > nearer && !roof) {
            let mut lights = self.features_at(hex, &ground);
            lights.retain(
                |Feature {
                     terrain, facing, ..
                 }| {
                    let looks_out = facing.is_none_or(|dir| !outline.contains(&hex.step(dir)));
                    terrain.layer == Layer::Opening && !terrain.has(Trait::Doorway) && looks_out
                },
            );
            plan.set(hex.on(storey), &lights);
        }
        self.storeys.insert(storey, plan);
    }

    /// The hex of `storey` that best suits stairs from the storey nearer the ground: over stairs
    /// that are there already, or else clear on both, against a wall and away from the doors.
    pub fn place_for_stairs(
        &self,
        storey: Storey,
        ground: impl Fn(Hex) -> Option<Cell>,
    ) -> Option<Hex> {
        let holds = |hex: Hex, test: &dyn Fn(&TerrainRef) -> bool| {
            let count = |hex| {
                let features = self.features_at(hex, &ground);
                features.iter().filter(|f| test(&f.terrain)).count()
            };
            count(hex) + count(hex.on(storey.towards_ground()))
        };
        let drawbacks = |&hex: &Hex| {
            let beside = hex.neighbours().into_iter();
            let indoors = Vec::from_iter(beside.filter(|&next| self.contains(next)));
            let is_door = |terrain: &TerrainRef| terrain.has(Trait::Doorway);
            (
                holds(hex, &|terrain| terrain.has(Trait::Stairs)) == 0,
                holds(hex, &is_door),
                holds(hex, &StoreyPlan::admits),
                indoors.len(),
                indoors.iter().filter(|&&n| holds(n, &is_door) > 0).count(),
            )
        };
        let hexes = self.rooms_on(storey).iter().flatten().copied();
        hexes.min_by_key(drawbacks)
    }

    fn features_at(&self, hex: Hex, ground: impl Fn(Hex) -> Option<Cell>) -> Vec<Feature> {
        match self.storeys.get(&hex.storey) {
            Some(plan) => plan.features.get(&hex).cloned().unwrap_or_default(),
            None => ground(hex).map(|cell| cell.features).unwrap_or_default(),
        }
    }
}

impl Document {
    /// Whether one can be there: it is on the map and, off the ground, on a storey of a building.
    pub fn has_floor(&self, hex: Hex) -> bool {
        self.contains(hex) && (hex.is_on_ground() || self.storey_holder(hex).is_some())
    }

    /// The indices of the board and of the building that have a hex which is off the ground.
    fn storey_holder(&self, hex: Hex) -> Option<(usize, usize)> {
        self.boards.iter().enumerate().find_map(|(index, board)| {
            let (mut buildings, hex) = (board.board.layout.buildings.iter(), board.local(hex));
            Some((index, buildings.position(|b| b.contains(hex))?))
        })
    }

    pub(super) fn storey_cell(&self, hex: Hex) -> Option<Cell> {
        let (board, building) = self.storey_holder(hex)?;
        let board = &self.boards[board];
        let plan = (board.board.layout.buildings[building].storeys).get(&hex.storey)?;
        let cell = plan.cell(board.local(hex), &self.cell(hex.ground())?, &self.rules);
        Some(cell.moved(board.motion()))
    }

    pub(super) fn set_storey_cell(&mut self, hex: Hex, cell: &Cell) {
        let Some((board, building)) = self.storey_holder(hex) else {
            return;
        };
        let board = &mut self.boards[board];
        let inverse = board.motion().inverse();
        let building = &mut Arc::make_mut(&mut board.board.layout.buildings)[building];
        if let Some(plan) = building.storeys.get_mut(&hex.storey) {
            plan.set(inverse.hex(hex), &cell.clone().moved(inverse).features);
        }
    }

    /// Takes off the map whatever stood on a storey that has gone since `before`.
    pub fn drop_what_lost_its_floor(&mut self, before: &Document) {
        let rebuilt = before.boards.iter().any(|old| {
            let buildings = &old.board.layout.buildings;
            let now = self
                .placement(old.id)
                .map(|new| &new.board.layout.buildings);
            !now.is_some_and(|now| Arc::ptr_eq(now, buildings))
                && buildings.iter().any(|b| !b.storeys.is_empty())
        });
        if !rebuilt {
            return;
        }
        let table = self.clone();
        for placement in &mut self.boards {
            let motion = placement.motion();
            let stands = |prop: &super::Prop| table.has_floor(motion.hex(prop.hex));
            if !placement.board.props.iter().all(stands) {
                Arc::make_mut(&mut placement.board.props).retain(stands);
            }
        }
        let mut scenario = (*self.scenario).clone();
        scenario.remap(|place| {
            let stands = || self.hex_of(place).is_some_and(|hex| self.has_floor(hex));
            (place.hex.is_on_ground() || stands()).then_some(place)
        });
        if scenario != *self.scenario {
            self.scenario = Arc::new(scenario);
        }
    }
}
