//! A list in a ruleset that is searched for every unit or every hex. No limit bounds its length.

use std::collections::BTreeMap;
use std::ops::{Deref, DerefMut};
use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Serialize};

pub trait HasId {
    fn id(&self) -> &str;
}

impl HasId for String {
    fn id(&self) -> &str {
        self
    }
}

impl<T: HasId> HasId for Arc<T> {
    fn id(&self) -> &str {
        T::id(self)
    }
}

/// A `Vec` that also finds an entry by its id without a scan.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Catalogue<T> {
    entries: Vec<T>,
    /// Made at the first look-up, and dropped by any change.
    #[serde(skip)]
    positions: OnceLock<BTreeMap<String, usize>>,
}

impl<T: HasId> Catalogue<T> {
    /// The first that has this id.
    pub fn find(&self, id: &str) -> Option<&T> {
        let positions = self.positions.get_or_init(|| {
            let entries = self.entries.iter().enumerate().rev();
            let mut positions = BTreeMap::new();
            positions.extend(entries.map(|(index, entry)| (entry.id().to_owned(), index)));
            positions
        });
        positions.get(id).map(|&index| &self.entries[index])
    }

    pub fn contains(&self, entry: &T) -> bool {
        self.find(entry.id()).is_some()
    }
}

impl<T> Default for Catalogue<T> {
    fn default() -> Self {
        Catalogue {
            entries: Vec::new(),
            positions: OnceLock::new(),
        }
    }
}

impl<T: PartialEq> PartialEq for Catalogue<T> {
    fn eq(&self, other: &Self) -> bool {
        self.entries == other.entries
    }
}

impl<T> Deref for Catalogue<T> {
    type Target = Vec<T>;
    fn deref(&self) -> &Vec<T> {
        &self.entries
    }
}

impl<T> DerefMut for Catalogue<T> {
    fn deref_mut(&mut self) -> &mut Vec<T> {
        self.positions.take();
        &mut self.entries
    }
}

impl<'a, T> IntoIterator for &'a Catalogue<T> {
    type Item = &'a T;
    type IntoIter = std::slice::Iter<'a, T>;
    fn into_iter(self) -> Self::IntoIter {
        self.entries.iter()
    }
}
