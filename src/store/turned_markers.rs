//! The markers that a solo player has turned over. A phone reloads a page whenever it needs room.

use super::settings::{keep, recall};
use crate::host::Host;
use crate::lang::Result;

const FILE: &str = "turned-markers.ron";
const GAMES_KEPT: usize = 20;

/// The checksum of each link, the latest first, with its markers' letters.
type Games = Vec<(u32, Vec<String>)>;

/// The game of one link, whatever address that leads to.
#[derive(Clone, Copy)]
pub struct SoloGame(u32);

#[cfg_attr(not(feature = "gui"), expect(dead_code))]
impl SoloGame {
    pub fn of_link(link: &str) -> SoloGame {
        let mut checksum = flate2::Crc::new();
        checksum.update(link.trim().rsplit('#').next().unwrap_or(link).as_bytes());
        SoloGame(checksum.sum())
    }

    pub fn turned_letters(self, host: &Host) -> Vec<String> {
        let games: Games = recall(host, FILE).unwrap_or_default();
        let ours = games.into_iter().find(|(link, _)| *link == self.0);
        ours.unwrap_or_default().1
    }

    pub fn keep_turned(self, host: &Host, letters: Vec<String>) -> Result<()> {
        let mut games: Games = recall(host, FILE).unwrap_or_default();
        games.retain(|(link, _)| *link != self.0);
        games.insert(0, (self.0, letters));
        games.truncate(GAMES_KEPT);
        keep(host, FILE, &games)
    }
}
