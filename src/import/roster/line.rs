//! One row of a roster, as a unit. An empty cell keeps what the unit, or else its type, has.

use super::Row;
use super::columns::{Column, Header, Score, State};
use crate::lang::{Lang, Message, Problem, Result, Text, decimal, msg, nearest, slug};
use crate::model::Document;
use crate::model::scenario::{Person, Position, Side, Unit, UnitKind};
use crate::rules::{Armour, Forces, Mounted, PersonType, Profile, Scores};

const YES: [&str; 8] = ["yes", "oui", "true", "vrai", "y", "o", "x", "1"];
/// The empty word is a dash.
const NO: [&str; 10] = [
    "", "no", "non", "false", "faux", "n", "0", "none", "aucun", "aucune",
];
const LEADER: [&str; 2] = ["leader", "chef"];

pub struct Line<'a> {
    row: &'a Row,
    header: &'a Header,
    document: &'a Document,
}

fn is_no(words: &str) -> bool {
    NO.contains(&slug(words).as_str())
}

fn is_text(words: &str, text: &Text) -> bool {
    !text.is_empty()
        && Lang::ALL
            .into_iter()
            .any(|lang| slug(text.get(lang)) == words)
}

impl<'a> Line<'a> {
    pub fn new(row: &'a Row, header: &'a Header, document: &'a Document) -> Result<Line<'a>> {
        let (found, expected) = (row.cells.len(), header.row.cells.len());
        if found > expected {
            return Err(msg!(
                "roster-extra-cells",
                row = row.number,
                found = found,
                expected = expected
            )
            .into());
        }
        Ok(Line {
            row,
            header,
            document,
        })
    }

    pub fn cell(&self, column: Column) -> Option<&'a str> {
        let cell = self.row.cells.get(*self.header.columns.get(&column)?)?;
        Some(cell.as_str()).filter(|cell| !cell.is_empty())
    }

    fn forces(&self) -> &'a Forces {
        &self.document.rules.forces
    }

    /// As the user's own table has it.
    fn heading(&self, column: Column) -> Text {
        match self.header.columns.get(&column) {
            Some(&index) => Text::new(Lang::En, &self.header.row.cells[index]),
            None => column.heading().to_text(),
        }
    }

    pub fn lacks(&self, column: Column) -> Problem {
        msg!(
            "roster-lacks",
            row = self.row.number,
            column = &self.heading(column)
        )
        .into()
    }

    fn refuse(&self, column: Column, remedy: Message) -> Problem {
        let (row, value) = (self.row.number, self.cell(column).unwrap_or_default());
        msg!(
            "roster-bad-cell",
            row = row,
            column = &self.heading(column),
            value = value,
            why = remedy
        )
        .into()
    }

    /// `8`, `8,0` and `8.00` alike. `8,000` could be eight thousand.
    fn number(&self, column: Column, least: u8, most: u8) -> Result<Option<u8>> {
        let Some(cell) = self.cell(column).filter(|cell| !slug(cell).is_empty()) else {
            return Ok(None);
        };
        let value = decimal(cell).ok();
        let could_be_thousands = cell.ends_with(",000") || cell.ends_with(".000");
        let range = f64::from(least)..=f64::from(most);
        let number = value.filter(|value| value.fract() == 0.0 && range.contains(value));
        let number = number
            .filter(|_| !could_be_thousands)
            .map(|value| value as u8);
        let refusal = || {
            self.refuse(
                column,
                msg!("want-whole-number", least = least, most = most),
            )
        };
        number.map(Some).ok_or_else(refusal)
    }

    fn flag(&self, column: Column) -> Result<Option<bool>> {
        let flag = |cell| match (YES.contains(&slug(cell).as_str()), is_no(cell)) {
            (false, false) => Err(self.refuse(column, msg!("roster-want-yes-or-no"))),
            (yes, _) => Ok(yes),
        };
        self.cell(column).map(flag).transpose()
    }

    /// Numbered, where the row stands for several.
    pub fn names(&self) -> Result<Vec<String>> {
        let name = self
            .cell(Column::Name)
            .ok_or_else(|| self.lacks(Column::Name))?;
        Ok(match self.number(Column::Count, 0, u8::MAX)? {
            None | Some(1) => vec![name.to_owned()],
            Some(count) => (1..=count)
                .map(|number| format!("{name} {number}"))
                .collect(),
        })
    }

    pub fn kind(&self, old: Option<&UnitKind>, side: &Side, lang: Lang) -> Result<UnitKind> {
        let forces = self.forces();
        let column = [Column::Profile, Column::Type].into_iter();
        let stated = column.filter_map(|c| Some((c, slug(self.cell(c)?)))).next();
        let bonus = self.number(Column::Bonus, 0, u8::MAX);
        if let Some(leaders) = &forces.leaders {
            let is_leader = |words: &str| LEADER.contains(&words) || is_text(words, &leaders.name);
            let was = old.and_then(|old| match old {
                UnitKind::Leader { bonus } => Some(*bonus),
                _ => None,
            });
            let unstated = was.is_some() || bonus?.is_some_and(|bonus| bonus > 0);
            if stated
                .as_ref()
                .map_or(unstated, |(_, words)| is_leader(words))
            {
                let most = leaders.grades.len().clamp(1, u8::MAX.into()) as u8;
                let bonus = self.number(Column::Bonus, 1, most)?.or(was).unwrap_or(1);
                return Ok(UnitKind::Leader { bonus });
            }
        }
        let Some((column, words)) = stated else {
            return match (old, forces.person_types.first()) {
                (Some(UnitKind::Person(old)), _) => self.person(old.clone(), lang),
                (Some(UnitKind::Troops { profile, .. }), _) => {
                    self.troops(forces.profile(profile)?, old)
                }
                (_, Some(commoner)) => self.stranger(commoner, lang),
                (_, None) => Err(self.lacks(Column::Profile)),
            };
        };
        let mut types = forces.person_types.iter();
        if let Some(kind) = types.find(|t| slug(&t.id.0) == words || is_text(&words, &t.name)) {
            let base = match old {
                Some(UnitKind::Person(old)) if old.type_id == kind.id => old.clone(),
                _ => Person::of(kind),
            };
            return self.person(base, lang);
        }
        if let Some(profile) = self.profile(column, &words, side)? {
            return self.troops(profile, old);
        }
        match forces
            .person_types
            .first()
            .filter(|_| self.has_own_scores())
        {
            Some(commoner) => self.stranger(commoner, lang),
            None => {
                let types = forces.person_types.iter().map(|kind| kind.name.get(lang));
                let known = types.chain(forces.profiles.iter().map(|profile| &*profile.id.0));
                let known = nearest(&words, known.map(str::to_lowercase));
                Err(self.refuse(column, msg!("roster-want-type", nearest = known)))
            }
        }
    }

    /// The row's type, if the rules lack it and its own scores had to do.
    pub fn unknown_type(&self, kind: &UnitKind) -> Option<&'a str> {
        let UnitKind::Person(person) = kind else {
            return None;
        };
        let given = self.forces().person_type(&person.type_id).ok()?;
        let differs =
            |cell: &&str| slug(cell) != slug(&given.id.0) && !is_text(&slug(cell), &given.name);
        (self.cell(Column::Profile).or(self.cell(Column::Type))).filter(differs)
    }

    fn has_own_scores(&self) -> bool {
        (Score::ALL.into_iter()).all(|s| self.cell(Column::Score(State::Healthy, s)).is_some())
    }

    /// With no type to fill it, a gap in the scores is more likely a slip, or a line of comment.
    fn stranger(&self, commoner: &PersonType, lang: Lang) -> Result<UnitKind> {
        let columns = Score::ALL.map(|score| Column::Score(State::Healthy, score));
        let is_gap = |column: &&Column| {
            self.header.columns.contains_key(column) && self.cell(**column).is_none()
        };
        match columns.iter().find(is_gap) {
            Some(&gap) => Err(self.lacks(gap)),
            None => self.person(Person::of(commoner), lang),
        }
    }

    /// Of several with one name, that of the side's own army.
    fn profile(&self, column: Column, words: &str, side: &Side) -> Result<Option<&'a Profile>> {
        let profiles = &self.forces().profiles;
        let by_id = profiles.iter().find(|profile| slug(&profile.id.0) == words);
        let mut named: Vec<_> = profiles
            .iter()
            .filter(|p| is_text(words, &p.name))
            .collect();
        if by_id.is_some() || named.len() < 2 {
            return Ok(by_id.or(named.pop()));
        }
        let serving = side
            .units
            .iter()
            .find_map(|unit| unit.profile(&self.document.rules));
        let is_own = |profile: &&&Profile| match serving {
            Some(serving) => serving.army == profile.army,
            None => {
                profile.id.0.starts_with(&side.id.0) || is_text(&slug(&side.id.0), &profile.army)
            }
        };
        if let [own] = named.iter().filter(is_own).collect::<Vec<_>>()[..] {
            return Ok(Some(own));
        }
        let ids: Vec<_> = named.iter().map(|profile| &*profile.id.0).collect();
        Err(self.refuse(column, msg!("roster-want-one-of", choices = ids.join(", "))))
    }

    fn troops(&self, profile: &Profile, old: Option<&UnitKind>) -> Result<UnitKind> {
        let had = old.and_then(|old| match old {
            UnitKind::Troops { stands, .. } => Some(*stands),
            _ => None,
        });
        let stands = self.number(Column::Stands, 1, u8::MAX)?.or(had);
        Ok(UnitKind::Troops {
            profile: profile.id.clone(),
            stands: stands.unwrap_or(profile.most_stands),
        })
    }

    fn scores(&self, state: State, otherwise: Scores) -> Result<Scores> {
        let [attack, defence, movement] =
            Score::ALL.map(|s| self.number(Column::Score(state, s), 0, u8::MAX));
        Ok(Scores {
            attack: attack?.unwrap_or(otherwise.attack),
            defence: defence?.unwrap_or(otherwise.defence),
            movement: movement?.unwrap_or(otherwise.movement),
        })
    }

    /// A wounded score that is not given is half of a new healthy one, rounded up.
    fn both(
        &self,
        states: [State; 2],
        healthy: Scores,
        wounded: Scores,
    ) -> Result<(Scores, Scores)> {
        let new = self.scores(states[0], healthy)?;
        let follow = |score: fn(Scores) -> u8| match score(new) == score(healthy) {
            true => score(wounded),
            false => score(new).div_ceil(2),
        };
        let halves = (
            follow(|s| s.attack),
            follow(|s| s.defence),
            follow(|s| s.movement),
        );
        Ok((new, self.scores(states[1], halves.into())?))
    }

    fn person(&self, mut person: Person, lang: Lang) -> Result<UnitKind> {
        let on_foot = [State::Healthy, State::Wounded];
        (person.healthy, person.wounded) = self.both(on_foot, person.healthy, person.wounded)?;
        let stunned = self.number(Column::Score(State::Stunned, Score::Defence), 0, u8::MAX)?;
        person.stunned = stunned.unwrap_or(person.stunned);
        person.mounted = self.mount(person.mounted)?;
        person.armour = self.armour()?.unwrap_or(person.armour);
        if let Some(cell) = self.cell(Column::Missile) {
            let known = self.forces().person_types.iter().map(|kind| &kind.missile);
            let mut known = std::iter::once(&person.missile).chain(known);
            person.missile = match known.find(|missile| is_text(&slug(cell), missile)) {
                _ if is_no(cell) => Text::default(),
                Some(known) => known.clone(),
                None => Text::new(lang, cell),
            };
        }
        Ok(UnitKind::Person(person))
    }

    fn mount(&self, old: Option<Mounted>) -> Result<Option<Mounted>> {
        let cells = Score::ALL.map(|score| self.cell(Column::Score(State::Mounted, score)));
        let given: Vec<_> = cells.into_iter().flatten().collect();
        let rides = if given.is_empty() {
            old.is_some()
        } else {
            !given.into_iter().all(is_no)
        };
        if !rides {
            return Ok(None);
        }
        let base = old.or(self.forces().mount);
        let [healthy, wounded, horse] = base
            .map(|m| [m.healthy, m.wounded, m.horse])
            .unwrap_or_default();
        let (healthy, halved) =
            self.both([State::Mounted, State::MountedWounded], healthy, wounded)?;
        // A rider's wound does not slow his horse.
        let movement = match base.is_some_and(|base| base.healthy.movement == healthy.movement) {
            true => wounded.movement,
            false => healthy.movement,
        };
        Ok(Some(Mounted {
            healthy,
            wounded: self.scores(State::MountedWounded, Scores { movement, ..halved })?,
            horse: self.scores(State::Horse, horse)?,
        }))
    }

    fn armour(&self) -> Result<Option<Armour>> {
        let armour = |cell: &str| {
            let words = slug(cell);
            let has = |parts: &[&str]| parts.iter().any(|part| words.contains(part));
            match () {
                _ if is_no(cell) || has(&["sans", "unarmo", "no-armo"]) => Ok(Armour::Unarmoured),
                _ if has(&["light", "leger", "leather", "cuir"]) => Ok(Armour::Light),
                _ if has(&["heavy", "lourd", "mail", "plate"]) || YES.contains(&words.as_str()) => {
                    Ok(Armour::Heavy)
                }
                _ => Err(self.refuse(Column::Armour, msg!("roster-want-armour"))),
            }
        };
        self.cell(Column::Armour).map(armour).transpose()
    }

    /// `L9`, `L9-L10` for a rider, or a dash for the reserve.
    pub fn deploy(&self, unit: &mut Unit) -> Result<()> {
        unit.hidden = self.flag(Column::Hidden)?.unwrap_or(unit.hidden);
        unit.asleep = self.flag(Column::Asleep)?.unwrap_or(unit.asleep);
        let place = |label: &str| {
            let hex = self.document.hex_labelled(label).ok();
            let place = hex.and_then(|hex| self.document.place(hex));
            place.ok_or_else(|| self.refuse(Column::Hex, msg!("roster-want-hex")))
        };
        match self.cell(Column::Hex) {
            None => {}
            Some(cell) if is_no(cell) => unit.at = None,
            Some(cell) => {
                let (front, rear) = cell
                    .split_once('-')
                    .map_or((cell, None), |(a, b)| (a, Some(b)));
                let (place, rear) = (place(front)?, rear.map(place).transpose()?);
                unit.at = Some(Position { place, rear });
            }
        }
        if !unit.is_rider() {
            unit.at = unit.at.map(|at| Position { rear: None, ..at });
        }
        Ok(())
    }
}
