//! What a view knows to lie unseen in a hex: concealed terrain and hidden doors.

use crate::hex::HexMap;
use crate::model::scenario::Fact;
use crate::model::{Cell, Document, Feature};
use crate::rules::{Layer, Trait};

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Unseen(Vec<Feature>);

pub(super) fn unseen(document: &Document) -> HexMap<Unseen> {
    let scenario = &document.scenario;
    let concealed = (scenario.concealed.iter())
        .filter_map(|it| Some((document.hex_of(it.place)?, Feature::new(it.terrain.clone()))));
    let doors = scenario.secrets.iter().filter_map(|secret| {
        let Fact::HiddenDoor(Some([door, beyond])) = secret.fact else {
            return None;
        };
        let terrain = (document.rules.plain_terrains()).find(|it| it.has(Trait::Doorway))?;
        let door = document.hex_of(door)?;
        let facing = door.dir_to(document.hex_of(beyond)?);
        Some((door, Feature::facing(terrain, facing)))
    });
    let mut all = HexMap::<Unseen>::default();
    for (hex, feature) in concealed.chain(doors) {
        let mut here = all.get(hex).cloned().unwrap_or_default();
        here.0.push(feature);
        all.set(hex, Some(here));
    }
    all
}

impl Unseen {
    /// What merely lies over it gives way. A floor or a tree stays, but he who walks there meets
    /// what is under it. A wall stays a wall.
    pub(super) fn lay_in(&self, cell: &mut Cell, is_indoors: bool) {
        for feature in &self.0 {
            let layer = feature.terrain.layer;
            let stands = |over: &Feature| {
                matches!(
                    over.terrain.layer,
                    Layer::Wall | Layer::Walk | Layer::Opening
                )
            };
            let stays = |over: &Feature| {
                stands(over)
                    || over.terrain.has(Trait::BlocksSight)
                    || over.terrain.has(Trait::Stairs)
            };
            cell.paint(feature.clone());
            cell.features
                .retain(|it| it.terrain.layer <= layer || stays(it));
            let is_covered = cell.top().layer > layer || (is_indoors && layer < Layer::Floor);
            if is_covered && !cell.features.iter().any(stands) {
                let mut bare = cell.clone();
                bare.features.retain(|it| it.terrain.layer <= layer);
                let (values, own) = (bare.values(), cell.own.get_or_insert_default());
                (own.foot, own.mounted) = (Some(values.foot), Some(values.mounted));
                own.advantage = Some(values.advantage);
            }
        }
    }
}
