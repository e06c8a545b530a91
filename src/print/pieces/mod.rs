//! Which pieces a kit holds.

mod equipment;
mod forces;
mod hidden;
mod secret;
mod tokens;

pub use hidden::marker_face;
pub use tokens::token_face;

use super::batch::{Batch, Piece};
use super::{Part, PrintSettings, PublicMap, terrain_pieces};
use crate::art::counter::{Blank, Livery};
use crate::geom::Mm;
use crate::lang::{Lang, Message, Problem, Result, msg};
use crate::model::{Document, Viewer};

const MOST_PIECES: usize = 100_000;

#[derive(Clone, Debug, Default)]
pub struct Pieces {
    pub batches: Vec<Batch>,
    pub warnings: Vec<Problem>,
}

/// The pieces of one side, or of none, while they are being made.
struct PieceBuilder<'a> {
    document: &'a Document,
    settings: &'a PrintSettings,
    lang: Lang,
    owner: &'a str,
    blank: Blank,
    made: &'a mut Pieces,
}

impl Pieces {
    /// A side's kit has its own pieces and the common ones; any other kit has them all.
    pub fn new(picture: &PublicMap, viewer: &Viewer, settings: &PrintSettings) -> Result<Pieces> {
        if !Part::PIECES.iter().any(|part| settings.includes(*part)) {
            return Ok(Pieces::default());
        }
        let (document, lang) = (picture.map.document(), picture.options.lang);
        let scenario = &document.scenario;
        let stands = scenario
            .sides
            .iter()
            .map(|side| side.units.len() + side.stands() as usize);
        let tokens = scenario.tokens.iter().map(|token| usize::from(token.count));
        if stands.chain(tokens).sum::<usize>() > MOST_PIECES {
            return Err(msg!("print-too-many-pieces", most = MOST_PIECES).into());
        }
        let mut made = Pieces::default();
        let neutral = neutral_blank(document, settings);
        let mut builder = PieceBuilder {
            document,
            settings,
            lang,
            owner: "",
            blank: neutral,
            made: &mut made,
        };
        for (index, side) in scenario.sides.iter().enumerate() {
            if matches!(viewer, Viewer::Side(own) if *own != side.id) {
                continue;
            }
            let livery = Livery::of_side(side.colour, index, settings.style);
            (builder.owner, builder.blank) = (side.name.get(lang), Blank { livery, ..neutral });
            builder.roster(side);
            builder.chits(side);
            for (index, set) in scenario.markers.iter().enumerate() {
                if set.side == side.id {
                    builder.markers(side, index, set, *viewer == Viewer::Solo);
                }
            }
            builder.tokens(Some(side));
            builder.score_token(side);
        }
        (builder.owner, builder.blank) = ("", neutral);
        builder.tokens(None);
        builder.turn_token();
        if settings.includes(Part::Terrain) {
            made.batches
                .extend(terrain_pieces::batches(picture, settings)?);
        }
        made.warn_of_cramped_names();
        Ok(made)
    }

    #[cfg_attr(not(feature = "gui"), expect(dead_code))]
    pub fn count(&self) -> usize {
        self.batches.iter().map(|batch| batch.pieces.len()).sum()
    }

    fn warn_of_cramped_names(&mut self) {
        let pieces = self.batches.iter().flat_map(|batch| &batch.pieces);
        let cramped = pieces.filter(|piece| piece.front.cramped);
        let names: std::collections::BTreeSet<&String> = cramped.map(|piece| &piece.name).collect();
        let warning = |name: &String| Problem::from(msg!("print-name-too-small", name));
        self.warnings.extend(names.into_iter().map(warning));
    }
}

fn neutral_blank(document: &Document, settings: &PrintSettings) -> Blank {
    Blank {
        shape: settings.shape,
        size: Mm(settings.counter.unwrap_or(document.rules.forces.counter_mm)),
        long: false,
        livery: Livery::neutral(settings.style),
    }
}

impl PieceBuilder<'_> {
    fn add(&mut self, part: Part, kind: Message, blank: Blank, pieces: Vec<Piece>) {
        let title = match (self.owner, kind.text(self.lang)) {
            ("", kind) => kind,
            (owner, kind) => format!("{owner} · {kind}"),
        };
        if self.settings.includes(part) && !pieces.is_empty() {
            self.made.batches.push(Batch {
                title,
                size: blank.extent(),
                outline: blank.outline(),
                pieces,
            });
        }
    }
}
