//! A Tiled map as its JSON has it. A TMX file is read into the same types.

use serde::Deserialize;
use serde::de::{Deserializer, SeqAccess, Visitor};
use serde_json::Value;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Map {
    pub orientation: String,
    pub staggeraxis: String,
    pub staggerindex: String,
    pub infinite: bool,
    pub width: i32,
    pub height: i32,
    pub tilewidth: f64,
    pub tileheight: f64,
    pub hexsidelength: f64,
    pub layers: Vec<Layer>,
    pub tilesets: Vec<Tileset>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Layer {
    #[serde(rename = "type")]
    pub kind: String,
    pub name: String,
    pub visible: Option<bool>,
    pub offsetx: f64,
    pub offsety: f64,
    pub encoding: String,
    pub compression: String,
    pub width: i32,
    pub height: i32,
    pub data: Option<Data>,
    pub chunks: Vec<Chunk>,
    pub objects: Vec<Object>,
    pub layers: Vec<Layer>,
}

#[derive(Deserialize)]
pub struct Chunk {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
    pub data: Data,
}

pub enum Data {
    Ids(Vec<u32>),
    /// CSV or base64, as the layer says.
    Encoded(String),
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Object {
    pub name: String,
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
    pub gid: u32,
    pub text: Option<Words>,
    #[serde(alias = "polyline")]
    pub polygon: Vec<Corner>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Words {
    pub text: String,
}

#[derive(Deserialize)]
pub struct Corner {
    pub x: f64,
    pub y: f64,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Tileset {
    pub firstgid: u32,
    /// The file that holds the rest.
    pub source: String,
    pub name: String,
    /// The sheet that its tiles are cut from, if they have no pictures of their own.
    pub image: String,
    pub tilewidth: u32,
    pub tileheight: u32,
    pub margin: u32,
    pub spacing: u32,
    #[serde(deserialize_with = "tiles")]
    pub tiles: Vec<Tile>,
}

#[derive(Default)]
pub struct Tile {
    pub id: u32,
    /// Its `terrain` property.
    pub terrain: String,
    pub class: String,
    pub image: String,
}

/// A list, or before Tiled 1.2 a table by id.
fn tiles<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<Tile>, D::Error> {
    let words = |value: &Value| value.as_str().unwrap_or_default().to_owned();
    let tile = |id: Option<u64>, tile: &Value| {
        let mut properties = tile["properties"].as_array().into_iter().flatten();
        let terrain = properties.find(|property| is_terrain(&words(&property["name"])));
        Some(Tile {
            id: id?.try_into().ok()?,
            terrain: terrain.map(|p| words(&p["value"])).unwrap_or_default(),
            class: words(tile.get("class").unwrap_or(&tile["type"])),
            image: words(&tile["image"]),
        })
    };
    Ok(match Value::deserialize(from)? {
        Value::Array(all) => (all.iter().filter_map(|t| tile(t["id"].as_u64(), t))).collect(),
        Value::Object(all) => (all.iter().filter_map(|(id, t)| tile(id.parse().ok(), t))).collect(),
        _ => Vec::new(),
    })
}

pub fn is_terrain(property: &str) -> bool {
    property.trim().eq_ignore_ascii_case("terrain")
}

/// By hand, since an untagged enum would first copy every number into a far larger form.
impl<'de> Deserialize<'de> for Data {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Data, D::Error> {
        struct Either;
        impl<'de> Visitor<'de> for Either {
            type Value = Data;

            fn expecting(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
                formatter.write_str("a list of tile ids, or base64")
            }

            fn visit_str<E>(self, text: &str) -> Result<Data, E> {
                Ok(Data::Encoded(text.to_owned()))
            }

            fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Data, A::Error> {
                let ids = std::iter::from_fn(|| list.next_element::<u32>().transpose());
                ids.collect::<Result<_, _>>().map(Data::Ids)
            }
        }
        from.deserialize_any(Either)
    }
}
