//! The faces of the pieces that are cut out.

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Shape {
    Square,
    Round,
    Hexagonal,
}
