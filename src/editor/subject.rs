//! What the commands of the Edit menu act on: the selection, or else what was last clicked.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::{Editor, LayerGroup, tools};
use crate::compose::Map;
use crate::edit::clip::{self, Clip};
use crate::edit::shapes::middle;
use crate::edit::{captions, houses, landscape, props};
use crate::format::{self, Templates};
use crate::hex::{Hex, Motion, Orientation};
use crate::lang::{Message, Result, msg};
use crate::model::{BuildingKey, Caption, Document, Prop};

/// Opens the text that is put on the system's clipboard. To RON it is a comment.
pub(super) const CLIPBOARD_MARK: &str = "// A piece of a Castrale map";

#[derive(Clone, Debug)]
pub enum Subject {
    Hexes(Arc<BTreeSet<Hex>>),
    Building(BuildingKey, BTreeSet<Hex>),
    Caption(Caption),
    Prop(Prop),
}

/// A turn or a mirror, about a hex yet to be chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symmetry {
    /// Clockwise, in sixths.
    Turn(i32),
    LeftForRight,
    TopForBottom,
}

#[derive(Default)]
pub struct Clipboard {
    pub(super) clip: Option<Clip>,
    /// For the system's clipboard, which the interface has yet to give it to.
    outgoing: Option<String>,
}

impl Symmetry {
    pub fn about(self, pivot: Hex, orientation: Orientation) -> Motion {
        let (sixths, mirrored) = match (self, orientation) {
            (Symmetry::Turn(sixths), _) => (sixths, false),
            (Symmetry::LeftForRight, Orientation::Flat) => (3, true),
            (Symmetry::TopForBottom, Orientation::Flat) => (0, true),
            (Symmetry::LeftForRight, Orientation::Pointy) => (4, true),
            (Symmetry::TopForBottom, Orientation::Pointy) => (1, true),
        };
        Motion::taking(pivot, pivot, sixths, mirrored)
    }
}

impl Subject {
    pub fn hexes(&self) -> Arc<BTreeSet<Hex>> {
        match self {
            Subject::Hexes(hexes) => hexes.clone(),
            Subject::Building(_, hexes) => Arc::new(hexes.clone()),
            Subject::Caption(caption) => Arc::new([caption.hex].into()),
            Subject::Prop(prop) => Arc::new([prop.hex].into()),
        }
    }

    /// Returns the selection as it should then be. `map` is that of the document before.
    pub(super) fn shift(
        &self,
        document: &mut Document,
        map: &Map,
        motion: Motion,
    ) -> Result<BTreeSet<Hex>> {
        match self {
            Subject::Hexes(hexes) => return clip::move_hexes(document, map, hexes, motion),
            Subject::Building(key, _) => houses::move_building(document, map, *key, motion)?,
            Subject::Prop(prop) => {
                props::replace(document, prop, prop.clone().moved(motion, map.grid()))?;
            }
            Subject::Caption(caption) => {
                let hex = motion.hex(caption.hex);
                if hex != caption.hex {
                    if !document.contains(hex)
                        || captions::at(document, hex, caption.private).is_some()
                    {
                        return Err(msg!("edit-no-room").into());
                    }
                    captions::remove(document, |old| old == caption);
                    captions::write(document, caption.moved(motion));
                }
            }
        }
        Ok(BTreeSet::new())
    }

    fn remove(&self, document: &mut Document) {
        match self {
            Subject::Hexes(hexes) => {
                landscape::clear(document, &clip::with_whole_buildings(document, hexes))
            }
            Subject::Building(key, _) => houses::demolish(document, *key),
            Subject::Caption(caption) => captions::remove(document, |old| old == caption),
            Subject::Prop(prop) => _ = props::take(document, prop),
        }
    }
}

impl Editor {
    /// What a press on `hex` would take hold of, the selection aside.
    pub fn thing_at(&self, hex: Hex) -> Option<Subject> {
        let mut captions = self.map().document().captions();
        let caption = captions.find(|caption| {
            caption.hex == hex && self.layers.is_free(LayerGroup::of_caption(caption))
        });
        let building = self
            .map()
            .building_at(hex)
            .filter(|_| self.layers.is_free(LayerGroup::Buildings));
        let building =
            building.map(|(key, building)| Subject::Building(*key, building.hexes().collect()));
        caption.map(Subject::Caption).or(building)
    }

    /// With other tools in hand, a click in a house does not mean the house.
    pub fn subject(&self) -> Option<Subject> {
        let whole = [&tools::POINTER, &tools::HOUSE, &tools::TOWER];
        match self.selection.is_empty() {
            true if self.tool() == &tools::PROP => self.chosen_prop().map(Subject::Prop),
            true => self.thing_at(self.inspected.filter(|_| whole.contains(&self.tool()))?),
            false => Some(Subject::Hexes(self.selection.clone())),
        }
    }

    /// Moves it as one step, and keeps it selected.
    pub fn shift_subject(&mut self, subject: &Subject, name: Message, motion: Motion) {
        let map = self.map().clone();
        if let Some(selection) =
            self.edit_map(name, |document| subject.shift(document, &map, motion))
        {
            self.selection = Arc::new(selection);
            self.art.chosen = (self.art.chosen.take()).map(|it| it.moved(motion, map.grid()));
            self.inspected = self
                .inspected
                .map(|hex| motion.hex(hex))
                .filter(|&hex| map.contains(hex));
        }
    }

    pub fn reorient_subject(&mut self, subject: &Subject, symmetry: Symmetry) {
        let grid = self.map().grid();
        let pivot = middle(grid, &subject.hexes(), self.pivot);
        self.pivot = Some(pivot);
        let name = match symmetry {
            Symmetry::Turn(_) => msg!("undo-turn"),
            _ => msg!("undo-mirror"),
        };
        self.shift_subject(subject, name, symmetry.about(pivot, grid.orientation));
    }

    /// Turns the topmost feature of the inspected hex that has a facing, and says if there was one.
    pub(super) fn turn_feature(&mut self, sixths: i32) -> bool {
        let found = self.inspected.and_then(|hex| {
            let mut features = self.map().cell(hex)?.features.iter();
            let feature = features.rfind(|feature| clip::has_facing(&feature.terrain))?;
            Some((hex, feature.terrain.layer, self.map().facing(hex, feature)))
        });
        let Some((hex, layer, facing)) = found else {
            return false;
        };
        self.edit_map(msg!("undo-turn"), |document| {
            document.change_cell(hex, |cell| {
                if let Some(feature) = cell.feature_mut(layer) {
                    feature.facing = Some(facing.turned(sixths));
                }
            });
            Ok(())
        });
        true
    }

    pub fn remove_subject(&mut self, subject: &Subject, name: Message) {
        self.edit_map(name, |document| {
            subject.remove(document);
            Ok(())
        });
    }

    /// Only what the present viewer sees is copied. Says whether there was anything.
    pub(super) fn copy_subject(&mut self, subject: &Subject) -> bool {
        let clip = match subject {
            Subject::Prop(prop) => Clip::of_prop(self.shown(), self.map(), prop.clone()),
            _ => Clip::of(self.shown(), self.map(), &subject.hexes()),
        };
        let Some(alone) = clip.to_document() else {
            self.report(msg!("edit-nothing-to-copy").into());
            return false;
        };
        // Some text is always given: with none on it, the system does not pass on Ctrl+V.
        let text = format::write(&alone).unwrap_or_default();
        self.clipboard = Clipboard {
            clip: Some(clip),
            outgoing: Some(format!("{CLIPBOARD_MARK}\n{text}")),
        };
        if self.tool() == &tools::PASTE {
            self.take_tool(&tools::PASTE);
        }
        true
    }

    pub fn take_copied_text(&mut self) -> Option<String> {
        self.clipboard.outgoing.take()
    }

    /// Takes a piece that was copied in another window. Any other text is passed over.
    pub fn offer_clipboard(&mut self, text: &str) {
        if text.starts_with(CLIPBOARD_MARK)
            && let Ok(document) = format::read(text.as_bytes(), &Templates::bundled())
        {
            self.clipboard.clip = Some(Clip::of_document(&document));
        }
    }
}
