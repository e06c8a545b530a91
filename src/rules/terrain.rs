//! One kind of terrain, and the properties by which art and checks know it.

use std::ops::Deref;
use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize};

use super::catalogue::{Catalogue, HasId};
use super::{Advantage, Cost, Cover, Look, Need, PersonTypeId, TerrainClass, Values, is_default};
use crate::lang::{Text, msg, worded_enum};

super::word_id! {
    /// Such as `deep-water`.
    TerrainId
}
super::word_id! {
    /// Such as `olive`, among the variants of `tree`.
    VariantId
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Terrain {
    pub id: TerrainId,
    /// The character that stands for it in a file's picture of a board.
    pub sign: char,
    pub group: Group,
    pub layer: Layer,
    pub name: Text,
    /// What the rule text calls it, where `name` corrects that. It is searched, and never shown.
    #[serde(default, skip_serializing_if = "is_default")]
    pub source_name: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub foot: Cost,
    #[serde(default, skip_serializing_if = "is_default")]
    pub mounted: Cost,
    /// What it costs to follow it. With this, `foot` is paid to climb in and again to climb out.
    #[serde(default, skip_serializing_if = "is_default")]
    pub along: Option<u8>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub cover: Cover,
    #[serde(default, skip_serializing_if = "is_default")]
    pub advantage: Advantage,
    #[serde(default, skip_serializing_if = "is_default")]
    pub class: Option<TerrainClass>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub notes: Text,
    #[serde(
        default,
        skip_serializing_if = "is_default",
        deserialize_with = "each_once"
    )]
    pub traits: Vec<Trait>,
    /// The networks that it is part of. A [`Trait::Line`] runs on into any neighbour that is part
    /// of the first of them, as a road runs onto a bridge.
    #[serde(default, skip_serializing_if = "is_default")]
    pub joins: Catalogue<String>,
    /// What players see in its place.
    #[serde(default, skip_serializing_if = "is_default")]
    pub looks_like: Option<TerrainId>,
    /// The types of people who pay 1 to enter it where others cannot.
    #[serde(default, skip_serializing_if = "is_default")]
    pub home_of: Vec<PersonTypeId>,
    /// How many sleepers may share its hex.
    #[serde(default, skip_serializing_if = "is_default")]
    pub sleeps: u8,
    /// The rules of where it may lie.
    #[serde(default, skip_serializing_if = "is_default")]
    pub needs: Vec<Need>,
    pub look: Look,
    #[serde(default, skip_serializing_if = "is_default")]
    pub variants: Vec<Variant>,
}

/// Another picture for the same rules: a tree may be a palm, a tent may be long.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Variant {
    pub id: VariantId,
    pub sign: char,
    pub name: Text,
    /// Where the palette shows it, if not with its terrain: a well has the rules of a rock.
    #[serde(default, skip_serializing_if = "is_default")]
    pub group: Option<Group>,
    pub look: Look,
}

worded_enum! {
    /// The headings of the rule book, and one for the terrains that boards need beyond it.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
    pub enum Group {
        Natural = "natural" => msg!("group-natural"),
        Built = "built" => msg!("group-built"),
        Marker = "marker" => msg!("group-marker"),
        Additional = "additional" => msg!("group-additional"),
        Extra = "extra" => msg!("group-extra"),
    }
}

/// Where a terrain lies in a hex's stack, from the bottom up. A hex holds one of each at most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Layer {
    Ground,
    Relief,
    Stream,
    Road,
    Rail,
    /// The inside of a room. It comes from the building and is never stored in a board's cell.
    Floor,
    Trench,
    Span,
    Wall,
    Walk,
    Object,
    Opening,
    Piece,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Trait {
    Water,
    /// Runs from hex to hex, and so has links.
    Line,
    /// Has a facing.
    Faces,
    /// Is kept when water is painted under it.
    StaysOnWater,
    /// On water, the water's values apply and not its own.
    Floods,
    /// On relief, its costs add to the relief's.
    AddsUp,
    BlocksSight,
    /// Stands at level 1 at least, and hides only what that height hides.
    HighGround,
    /// Leads to the level above or below.
    Climbs,
    /// Leads to the level above or below, and to any wall walk beside it.
    Stairs,
    /// Is entered only along its facing, or by a road.
    ByItsEnds,
    /// A rider who cannot enter it may leap it in a straight line.
    Jumpable,
    /// An opening that is the ordinary way through its wall, for people and for sight.
    Doorway,
    /// An opening that nobody gets through.
    Sealed,
    /// Covers only against a shot that passes its upper edge.
    CoversAtCrest,
    /// Covers only against a shot from outside its room or its walls.
    CoversFromOutside,
    /// Once given a facing, covers only against a shot from there.
    CoversOneWay,
    /// Adds 1 to the cover of the hexes round it.
    CoversNeighbours,
    /// Should carry on from one board to the next, as water should.
    CrossesSeams,
    /// Its values are Castrale's own: no rule text gives them.
    Ours,
}

/// The traits are searched for every hex, so a file that repeats them must not lengthen the list.
fn each_once<'de, D: Deserializer<'de>>(stored: D) -> Result<Vec<Trait>, D::Error> {
    let mut traits = Vec::new();
    for property in Vec::deserialize(stored)? {
        if !traits.contains(&property) {
            traits.push(property);
        }
    }
    Ok(traits)
}

impl HasId for TerrainId {
    fn id(&self) -> &str {
        &self.0
    }
}

impl HasId for Terrain {
    fn id(&self) -> &str {
        &self.id.0
    }
}

impl Terrain {
    /// What grows on a hex and blocks sight.
    pub fn is_tree(&self) -> bool {
        self.layer == Layer::Object && self.group == Group::Natural && self.has(Trait::BlocksSight)
    }

    /// Whether this line runs on into `other`, as a road does onto a bridge.
    pub fn runs_into(&self, other: &Terrain) -> bool {
        (self.joins.first()).is_some_and(|network| other.joins.contains(network))
    }

    pub fn admits_riders(&self) -> bool {
        matches!(self.mounted, Cost::Points(_))
    }

    pub fn has(&self, property: Trait) -> bool {
        self.traits.contains(&property)
    }

    pub fn values(&self) -> Values {
        Values {
            foot: self.foot,
            mounted: self.mounted,
            cover: self.cover,
            advantage: self.advantage,
            class: self.class,
        }
    }
}

/// A terrain of a ruleset in one of its variants: what a brush holds and a hex is made of.
/// Holding the terrain itself means that a document can name none that does not exist.
#[derive(Clone, Debug)]
pub struct TerrainRef {
    terrain: Arc<Terrain>,
    variant: Option<u8>,
}

impl TerrainRef {
    pub fn new(terrain: &Arc<Terrain>) -> TerrainRef {
        TerrainRef {
            terrain: terrain.clone(),
            variant: None,
        }
    }

    /// The plain terrain, then each of its variants.
    pub fn with_variants(&self) -> impl Iterator<Item = TerrainRef> + use<> {
        let terrain = self.terrain.clone();
        let variants = (0..=u8::MAX).take(terrain.variants.len()).map(Some);
        [None]
            .into_iter()
            .chain(variants)
            .map(move |variant| TerrainRef {
                terrain: terrain.clone(),
                variant,
            })
    }

    pub fn chosen_variant(&self) -> Option<&Variant> {
        self.terrain.variants.get(usize::from(self.variant?))
    }

    /// The variant's look if one is chosen; the field `look` is the plain terrain's.
    pub fn look(&self) -> &Look {
        self.chosen_variant().map_or(&self.look, |v| &v.look)
    }

    pub fn name(&self) -> &Text {
        self.chosen_variant().map_or(&self.name, |v| &v.name)
    }

    /// The variant's group if it has one; the field `group` is the plain terrain's.
    #[cfg_attr(not(feature = "gui"), expect(dead_code))]
    pub fn listed_under(&self) -> Group {
        (self.chosen_variant().and_then(|v| v.group)).unwrap_or(self.group)
    }

    pub fn sign(&self) -> char {
        self.chosen_variant().map_or(self.sign, |v| v.sign)
    }

    /// `tree`, or `tree/olive`: what [`super::Ruleset::terrain`] reads.
    pub fn spelling(&self) -> String {
        match self.chosen_variant() {
            Some(variant) => format!("{}/{}", self.id, variant.id),
            None => self.id.to_string(),
        }
    }
}

impl Deref for TerrainRef {
    type Target = Terrain;
    fn deref(&self) -> &Terrain {
        &self.terrain
    }
}

impl PartialEq for TerrainRef {
    fn eq(&self, other: &TerrainRef) -> bool {
        let same = Arc::ptr_eq(&self.terrain, &other.terrain) || self.id == other.id;
        same && self.variant == other.variant
    }
}
