//! What the headings of a roster mean, in French and English.

use std::collections::BTreeMap;

use super::sheet::Row;
use crate::lang::{Message, Result, msg, slug};

/// A title and its notes may take this many rows above the header.
pub const HEADER_WITHIN: usize = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Column {
    Name,
    /// A person's type, or a unit's profile where that has no column.
    Type,
    Profile,
    Armour,
    Missile,
    Score(State, Score),
    Stands,
    Bonus,
    /// How many alike the row stands for.
    Count,
    Side,
    Hex,
    Hidden,
    Asleep,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum State {
    Healthy,
    Wounded,
    Stunned,
    Mounted,
    MountedWounded,
    Horse,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Score {
    Attack,
    Defence,
    Move,
}

const PLAIN: [(Column, &str); 12] = [
    (
        Column::Name,
        "name nom names noms character personnage perso unit unite figure figurine character-name nom-personnage unit-name nom-unite",
    ),
    (
        Column::Type,
        "type kind class classe category categorie role troop troupe unit-type type-unite",
    ),
    (Column::Profile, "profile profil"),
    (Column::Armour, "armour armor armure"),
    (
        Column::Missile,
        "missile missile-weapon ranged-weapon ranged arme-trait arme-jet arme-tir trait",
    ),
    (
        Column::Stands,
        "stands stand socles socle bases plaquettes nombre-socles nb-socles number-stands",
    ),
    (Column::Bonus, "bonus leader chef leader-bonus bonus-chef"),
    (Column::Count, "count quantity qty nombre nb quantite qte"),
    (Column::Side, "side camp faction"),
    (Column::Hex, "hex case position hexagone"),
    (Column::Hidden, "hidden cache"),
    (Column::Asleep, "asleep endormi"),
];

const SCORES: [(Score, &str); 3] = [
    (
        Score::Attack,
        "attack attaque att atk atq attq at offence offense",
    ),
    (Score::Defence, "defence defense def df"),
    (
        Score::Move,
        "move movement mouvement mvt mouv mov mv mp pm deplacement depl dep speed vitesse",
    ),
];

const HEALTHY: &str = "healthy unhurt indemne sain valide foot pied";
const WOUNDED: &str = "wounded blesse blessee";
const STUNNED: &str = "stunned assomme assommee";
const MOUNTED: &str = "mounted monte montee rider cavalier horseback";
const HORSE: &str = "horse cheval monture";
const NOISE: &str = "and et de d du des l la le en a au of on the when if si s point points pts value valeur score force strength factor facteur allowance potentiel";

fn among(list: &str, word: &str) -> bool {
    list.split(' ').any(|known| known == word)
}

impl Score {
    pub const ALL: [Score; 3] = [Score::Attack, Score::Defence, Score::Move];
}

impl Column {
    /// A remark in brackets may be part of the heading, or only its unit.
    fn headed(heading: &str) -> Option<Column> {
        let bare = heading.split(['(', '[']).next().unwrap_or_default();
        Column::spelt(&slug(heading)).or_else(|| Column::spelt(&slug(bare)))
    }

    fn spelt(slug: &str) -> Option<Column> {
        if let Some(letter) = ["a", "d", "m"].iter().position(|letter| *letter == slug) {
            return Some(Column::Score(State::Healthy, Score::ALL[letter]));
        }
        let slug = slug.replace("a-cheval", "monte");
        let words: Vec<_> = slug.split('-').filter(|word| !among(NOISE, word)).collect();
        let phrase = words.join("-");
        if let Some((column, _)) = PLAIN.iter().find(|(_, names)| among(names, &phrase)) {
            return Some(*column);
        }
        let has = |list: &str| words.iter().any(|word| among(list, word));
        let lists = SCORES.iter().map(|(_, names)| *names);
        let lists = lists.chain([HEALTHY, WOUNDED, STUNNED, MOUNTED, HORSE]);
        if !(words.iter()).all(|word| lists.clone().any(|list| among(list, word))) {
            return None;
        }
        let mut scores = SCORES.iter().filter(|(_, names)| has(names));
        let score = scores.next().map(|(score, _)| *score);
        let state = match (has(MOUNTED), has(WOUNDED)) {
            _ if scores.next().is_some() => return None,
            _ if has(STUNNED) => {
                let is_defence = score.is_none_or(|score| score == Score::Defence);
                return is_defence.then_some(Column::Score(State::Stunned, Score::Defence));
            }
            _ if has(HORSE) => State::Horse,
            (true, true) => State::MountedWounded,
            (true, false) => State::Mounted,
            (false, true) => State::Wounded,
            (false, false) => State::Healthy,
        };
        Some(Column::Score(state, score?))
    }

    /// What Castrale writes, and reads again.
    pub fn heading(self) -> Message {
        match self {
            Column::Name => msg!("csv-name"),
            Column::Type => msg!("csv-type"),
            Column::Profile => msg!("csv-profile"),
            Column::Armour => msg!("csv-armour"),
            Column::Missile => msg!("csv-missile"),
            Column::Stands => msg!("csv-stands"),
            Column::Bonus => msg!("csv-bonus"),
            Column::Count => msg!("csv-count"),
            Column::Side => msg!("csv-side"),
            Column::Hex => msg!("csv-hex"),
            Column::Hidden => msg!("csv-hidden"),
            Column::Asleep => msg!("csv-asleep"),
            Column::Score(state, score) => {
                let score = match score {
                    Score::Attack => msg!("csv-attack"),
                    Score::Defence => msg!("csv-defence"),
                    Score::Move => msg!("csv-move"),
                };
                match state {
                    State::Healthy => score,
                    State::Wounded => msg!("csv-wounded", score = score),
                    State::Stunned => msg!("csv-stunned", score = score),
                    State::Mounted => msg!("csv-mounted", score = score),
                    State::MountedWounded => msg!("csv-mounted-wounded", score = score),
                    State::Horse => msg!("csv-horse", score = score),
                }
            }
        }
    }
}

#[derive(Debug)]
pub struct Header {
    pub row: Row,
    pub columns: BTreeMap<Column, usize>,
    unknown: Vec<usize>,
    /// Two headings of one meaning.
    twins: Option<(usize, usize)>,
}

impl Header {
    /// The first of the rows that name the most columns, names being one of them.
    pub fn find(rows: &[Row]) -> Option<Header> {
        let headers = rows.iter().take(HEADER_WITHIN).map(Header::of);
        let headers = headers.filter(|header| header.columns.contains_key(&Column::Name));
        headers.rev().max_by_key(|header| header.columns.len())
    }

    fn of(row: &Row) -> Header {
        let mut header = Header {
            row: row.clone(),
            columns: BTreeMap::new(),
            unknown: Vec::new(),
            twins: None,
        };
        for (index, heading) in row.cells.iter().enumerate().filter(|(_, h)| !h.is_empty()) {
            let Some(column) = Column::headed(heading) else {
                header.unknown.push(index);
                continue;
            };
            let earlier = header.columns.insert(column, index);
            header.twins = header.twins.or(earlier.map(|earlier| (earlier, index)));
        }
        header
    }

    /// Refuses twins, and tells of the columns that are not read.
    pub fn check(&self) -> Result<Option<Message>> {
        let Row { number, cells } = &self.row;
        if let Some((first, second)) = self.twins {
            let (first, second) = (&cells[first], &cells[second]);
            return Err(msg!(
                "roster-twin-columns",
                row = *number,
                first = first,
                second = second
            )
            .into());
        }
        let unknown: Vec<_> = self.unknown.iter().map(|&index| &*cells[index]).collect();
        let (count, names) = (unknown.len(), unknown.join(", "));
        Ok((count > 0).then(|| msg!("roster-unread-columns", count = count, names = names)))
    }
}
