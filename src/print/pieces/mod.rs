//! Which pieces a kit holds.

use rayon::prelude::*;

use super::{MapPicture, Settings, terrain_pieces};
use crate::art;
use crate::art::counter::{self, Blank, CARD, Face, Likeness, Livery, State};
use crate::geom::{BezPath, Mm, Point, Rect, Size};
use crate::lang::{Lang, Message, Problem, Result, msg};
use crate::model::scenario::{self, Goal, MarkerSet, Person, Side, Token, Unit, UnitKind};
use crate::model::{Document, Viewer};
use crate::rules::Armour;
use crate::scene::{Colour, Item, Picture, Scene, Stroke, Symbol};

const MOST_PIECES: usize = 100_000;
const TURN_FIGURE: &str = "hourglass";
const BLANK_CHITS: usize = 4;
/// The sizes of other pieces, as shares of a counter.
const STAND: f64 = 0.52;
const ACTIVATION: f64 = 0.64;
/// The tokens of the booklet's tracks, which must fit its boxes.
const TRACK_TOKEN: Mm = Mm(15.0);

/// Pieces of one size, outline and ground, which are printed together.
#[derive(Clone, Debug)]
pub struct Batch {
    pub title: String,
    pub size: Size,
    /// Centred on the origin; `None` for a rectangle.
    pub outline: Option<BezPath>,
    pub pieces: Vec<Piece>,
}

#[derive(Clone, Debug)]
pub struct Piece {
    pub name: String,
    pub front: Face,
    pub back: Option<Face>,
}

#[derive(Clone, Debug, Default)]
pub struct Pieces {
    pub batches: Vec<Batch>,
    pub warnings: Vec<Problem>,
}

/// The pieces of one side, or of none, while they are being made.
struct Workshop<'a> {
    document: &'a Document,
    lang: Lang,
    owner: &'a str,
    blank: Blank,
    made: &'a mut Pieces,
}

impl Batch {
    /// One face as it looks once it is cut out.
    pub fn cut_out(&self, face: &Face) -> Scene {
        let area = Rect::from_center_size(Point::ZERO, self.size);
        let outline = self
            .outline
            .clone()
            .unwrap_or_else(|| kurbo::Shape::into_path(area, 1.0));
        let edge = Item::stroke(outline.clone(), Stroke::new(Colour::BLACK.alpha(0.4), 0.25));
        let items = vec![Item::fill(outline, face.ground), face.art.clone(), edge];
        Scene { area, items }
    }
}

impl Piece {
    pub(super) fn new(name: &str, front: Face, back: Option<Face>) -> Piece {
        let name = name.to_owned();
        Piece { name, front, back }
    }
}

impl Pieces {
    /// A side's kit has its own pieces and the common ones; any other kit has them all.
    pub fn new(picture: &MapPicture, settings: &Settings) -> Result<Pieces> {
        let (document, lang) = (picture.map.document(), picture.options.lang);
        let (scenario, viewer) = (&document.scenario, picture.map.view().viewer());
        let stands = scenario
            .sides
            .iter()
            .map(|side| side.units.len() + side.stands() as usize);
        let tokens = scenario.tokens.iter().map(|token| usize::from(token.count));
        if stands.chain(tokens).sum::<usize>() > MOST_PIECES {
            return Err(msg!("print-too-many-pieces", most = MOST_PIECES).into());
        }
        let mut made = Pieces::default();
        let neutral = Blank {
            shape: settings.shape,
            size: Mm(settings.counter.unwrap_or(document.rules.forces.counter_mm)),
            long: false,
            livery: Livery::neutral(settings.style),
        };
        for (index, side) in scenario.sides.iter().enumerate() {
            if matches!(viewer, Viewer::Side(own) if *own != side.id) {
                continue;
            }
            let livery = Livery::of_side(side.colour, index, settings.style);
            let (owner, blank, made) =
                (side.name.get(lang), Blank { livery, ..neutral }, &mut made);
            let mut workshop = Workshop {
                document,
                lang,
                owner,
                blank,
                made,
            };
            workshop.roster(side);
            workshop.chits(side);
            for (index, set) in scenario.markers.iter().enumerate() {
                if set.side == side.id {
                    workshop.markers(side, index, set, *viewer == Viewer::Solo);
                }
            }
            workshop.tokens(Some(side));
        }
        Workshop {
            document,
            lang,
            owner: "",
            blank: neutral,
            made: &mut made,
        }
        .tokens(None);
        made.batches
            .extend(terrain_pieces::batches(picture, settings));
        made.warn_of_cramped_names();
        Ok(made)
    }

    pub fn count(&self) -> usize {
        self.batches.iter().map(|batch| batch.pieces.len()).sum()
    }

    fn warn_of_cramped_names(&mut self) {
        let pieces = self.batches.iter().flat_map(|batch| &batch.pieces);
        let cramped = pieces.filter(|piece| piece.front.cramped);
        let names: std::collections::BTreeSet<&String> = cramped.map(|piece| &piece.name).collect();
        let warning = |name: &String| Problem::from(msg!("print-name-too-small", name = name));
        self.warnings.extend(names.into_iter().map(warning));
    }
}

impl Workshop<'_> {
    fn add(&mut self, kind: Message, blank: Blank, pieces: Vec<Piece>) {
        let title = match (self.owner, kind.text(self.lang)) {
            ("", kind) => kind,
            (owner, kind) => format!("{owner} · {kind}"),
        };
        if !pieces.is_empty() {
            self.made.batches.push(Batch {
                title,
                size: blank.extent(),
                outline: blank.outline(),
                pieces,
            });
        }
    }

    /// The cards of all sides lie in one block, which takes less paper than one a side.
    fn add_cards(&mut self, pieces: Vec<Piece>) {
        let title = msg!("pieces-cards").text(self.lang);
        let batches = &mut self.made.batches;
        match batches.iter_mut().find(|batch| batch.title == title) {
            Some(batch) => batch.pieces.extend(pieces),
            None if pieces.is_empty() => {}
            None => batches.push(Batch {
                title,
                size: CARD,
                outline: None,
                pieces,
            }),
        }
    }

    /// Each unit with its own picture, if it has one that can be read.
    fn portraits<'u>(&mut self, side: &'u Side) -> Vec<(&'u Unit, Option<Picture>)> {
        let mut decoded = std::collections::BTreeMap::<&[u8], Option<Picture>>::new();
        let mut portrait = |unit: &'u Unit| {
            let file = unit.portrait.as_ref()?;
            let picture = decoded.entry(&*file.bytes).or_insert_with(|| {
                let picture = Picture::decode(&file.name, &file.bytes);
                picture
                    .map_err(|problem| self.made.warnings.push(problem))
                    .ok()
            });
            picture.clone()
        };
        side.units
            .iter()
            .map(|unit| (&**unit, portrait(unit)))
            .collect()
    }

    fn roster(&mut self, side: &Side) {
        let (rules, lang, blank) = (&*self.document.rules, self.lang, self.blank);
        let long = Blank {
            long: true,
            ..blank
        };
        let units = self.portraits(side);
        let draw = |(unit, portrait): &(&Unit, Option<Picture>)| {
            let name = unit.name.get(lang);
            let own = portrait.as_ref().map(Likeness::Portrait);
            let likeness = own.unwrap_or(Likeness::Figure(unit.figure(rules)));
            let single = |face| vec![Piece::new(name, face, None)];
            match &unit.kind {
                UnitKind::Person(person) => (
                    on_foot(blank, name, likeness, person),
                    mounted(long, name, own, person),
                ),
                UnitKind::Leader { bonus } => {
                    (single(blank.leader(name, likeness, *bonus)), vec![])
                }
                UnitKind::Troops { stands, .. } => {
                    let face = |profile| blank.unit(name, likeness, profile, Some(*stands), lang);
                    (
                        unit.profile(rules)
                            .map(face)
                            .map(single)
                            .unwrap_or_default(),
                        vec![],
                    )
                }
            }
        };
        let (counters, riders): (Vec<_>, Vec<_>) = units.par_iter().map(draw).unzip();
        let mut counters: Vec<_> = counters.into_iter().flatten().collect();

        let (small, token) = (blank.scaled(STAND), blank.scaled(ACTIVATION));
        let (mut stands, mut activations, mut cards) = (Vec::new(), Vec::new(), Vec::new());
        for force in side.forces() {
            let Ok(profile) = rules.forces.profile(force.profile) else {
                continue;
            };
            let (kind, figure) = (profile.name.get(lang), profile.arm.code());
            let mut names: Vec<_> = force
                .units
                .iter()
                .map(|u| u.name.get(lang).to_owned())
                .collect();
            for number in names.len() + 1..=force.most {
                let name = format!("{kind} {number}");
                let face = blank.unit(&name, Likeness::Figure(figure), profile, None, lang);
                counters.push(Piece::new(&name, face, None));
                names.push(name);
            }
            if rules.forces.activation_tokens {
                let piece = |name: &String| Piece::new(name, token.activation(name, figure), None);
                activations.extend(names.iter().map(piece));
            }
            let stand = Piece::new(kind, small.stand(figure, kind), None);
            stands.extend(std::iter::repeat_n(stand, force.stands as usize));
            let card = counter::card(profile, self.owner, rules, blank.livery, lang);
            cards.push(Piece::new(kind, card, None));
        }
        self.add(msg!("pieces-counters"), blank, counters);
        self.add(
            msg!("pieces-riders"),
            long,
            riders.into_iter().flatten().collect(),
        );
        self.add(msg!("pieces-stands"), small, stands);
        self.add(msg!("pieces-activation"), token, activations);
        self.add_cards(cards);
    }

    fn chits(&mut self, side: &Side) {
        if side.name_chits {
            let (blank, lang) = (self.blank, self.lang);
            let back = blank.face_down("?");
            let names = side.units.iter().map(|unit| unit.name.get(lang));
            let chit = |name| Piece::new(name, blank.chit(name), Some(back.clone()));
            let chits = names.chain([""; BLANK_CHITS]).map(chit).collect();
            self.add(msg!("pieces-chits"), blank, chits);
        }
    }

    /// Never in the order of the deal: by letter, or by what they show.
    fn markers(&mut self, side: &Side, index: usize, set: &MarkerSet, solo: bool) {
        let (document, lang, blank) = (self.document, self.lang, self.blank);
        if solo
            && document
                .scenario
                .solo_side()
                .is_some_and(|own| own.id != side.id)
        {
            let markers = document
                .markers()
                .into_iter()
                .filter(|marker| marker.set == index);
            let lettered = markers.map(|m| Piece::new(&m.letter, blank.face_down(&m.letter), None));
            return self.add(msg!("pieces-markers"), blank, lettered.collect());
        }
        let is_name = |face: &scenario::Face| matches!(face, scenario::Face::Unit(_));
        if side.name_chits && set.pool.iter().all(is_name) {
            return;
        }
        let mut pool: Vec<_> = set.pool.iter().collect();
        pool.sort();
        let back = blank.face_down("?");
        let piece = |face: &scenario::Face| {
            let words = face.text(&document.scenario);
            let unit = face.unit().and_then(|id| document.scenario.unit(id));
            let likeness = unit.map(|(_, unit)| Likeness::Figure(unit.figure(&document.rules)));
            let caption = unit
                .filter(|_| !is_name(face))
                .map_or("", |(_, unit)| unit.name.get(lang));
            let front = blank.marker(words.get(lang), likeness, caption);
            Piece::new(words.get(lang), front, Some(back.clone()))
        };
        self.add(
            msg!("pieces-markers"),
            blank,
            pool.into_iter().map(piece).collect(),
        );
    }

    fn terrain_of(&self, token: &Token) -> Option<Symbol> {
        let (rules, palette) = (&self.document.rules, self.document.boards[0].board.palette);
        let terrain = rules.terrain(&token.terrain.as_ref()?.0).ok()?;
        let swatch = art::swatch(
            rules,
            &terrain,
            self.blank.livery.style,
            palette,
            self.blank.size,
        );
        Some(Symbol::new(vec![swatch]))
    }

    fn tokens(&mut self, side: Option<&Side>) {
        let (scenario, lang, blank) = (&self.document.scenario, self.lang, self.blank);
        let holder = side.map(|side| &side.id);
        let mut pieces = Vec::new();
        for token in scenario
            .tokens
            .iter()
            .filter(|token| token.side.as_ref() == holder)
        {
            let name = token.name.get(lang);
            let picture =
                counter::figure(&token.figure, blank.livery).or_else(|| self.terrain_of(token));
            let piece = Piece::new(name, blank.token(name, picture), None);
            pieces.extend(std::iter::repeat_n(piece, token.count.into()));
        }
        self.add(msg!("pieces-tokens"), blank, pieces);

        let small = Blank {
            size: TRACK_TOKEN,
            ..blank
        };
        let scores =
            |goal: &Goal| matches!(goal, Goal::Points { side, .. } if Some(side) == holder);
        let has_own_turn = scenario
            .tokens
            .iter()
            .any(|token| token.figure == TURN_FIGURE);
        let (name, figure) = match side {
            Some(_) if scenario.goals.iter().any(scores) => (msg!("pieces-score"), "coin"),
            None if !scenario.sides.is_empty() && !has_own_turn => {
                (msg!("pieces-turn"), TURN_FIGURE)
            }
            _ => return,
        };
        let words = name.text(lang);
        self.add(
            name,
            small,
            vec![Piece::new(
                &words,
                small.token(&words, counter::figure(figure, blank.livery)),
                None,
            )],
        );
    }
}

/// Healthy backed by stunned, and wounded backed by dead.
fn on_foot(blank: Blank, name: &str, likeness: Likeness, person: &Person) -> Vec<Piece> {
    let face = |state| blank.person(name, likeness, person.armour, state);
    let pairs = [
        (
            State::Healthy(person.healthy),
            State::Stunned(person.stunned),
        ),
        (State::Wounded(person.wounded), State::Dead),
    ];
    pairs
        .map(|(front, back)| Piece::new(name, face(front), Some(face(back))))
        .into()
}

/// In the saddle backed by the horse alone, and wounded backed by the dead horse.
fn mounted(blank: Blank, name: &str, own: Option<Likeness>, person: &Person) -> Vec<Piece> {
    let Some(values) = person.mounted else {
        return Vec::new();
    };
    let likeness = own.unwrap_or(Likeness::Figure("rider"));
    let rider = |state| blank.person(name, likeness, person.armour, state);
    let horse = |state| blank.person(name, Likeness::Figure("horse"), Armour::Unarmoured, state);
    let pairs = [
        (State::Healthy(values.healthy), State::Healthy(values.horse)),
        (State::Wounded(values.wounded), State::Dead),
    ];
    pairs
        .map(|(front, back)| Piece::new(name, rider(front), Some(horse(back))))
        .into()
}
