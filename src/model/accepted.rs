//! A finding that the master has said is intended.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::{Document, Place};
use crate::finding::Finding;

/// It lapses when the finding moves or spreads, since that is a new fault.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Accepted {
    pub code: String,
    pub subject: String,
    pub places: BTreeSet<Place>,
}

impl Document {
    pub fn accepts(&self, finding: &Finding) -> bool {
        !self.accepted.is_empty() && self.accepted.contains(&self.acceptance(finding))
    }

    pub fn set_accepted(&mut self, finding: &Finding, accepted: bool) {
        let acceptance = self.acceptance(finding);
        let all = Arc::make_mut(&mut self.accepted);
        if accepted {
            all.insert(acceptance);
        } else {
            all.remove(&acceptance);
        }
    }

    fn acceptance(&self, finding: &Finding) -> Accepted {
        let places = finding.hexes.iter().filter_map(|&hex| self.place(hex));
        Accepted {
            code: finding.code.clone(),
            subject: finding.subject.clone(),
            places: places.collect(),
        }
    }
}
