//! Finds the few stored runs that a new one may be a copy of, however many there are.
//!
//! A phrase is the changes that follow a whole second of a run. A copy repeats most of its source's
//! phrases and an honest run almost none, so a few of each run's are enough to keep.

use std::{
    collections::HashMap,
    hash::{BuildHasher, Hash, Hasher},
};

use foldhash::quality::RandomState;
use protocol::api::PlayerId;
use sim::{Millis, TICKS_PER_SECOND};

use super::Presses;
use crate::database::BoardId;

const CHANGES_A_PHRASE: usize = 7;
const PHRASES_KEPT: usize = 4;
/// The runs most worth copying are kept whole, which finds even a copy that spoils every phrase.
const LEADERS: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Source {
    pub run: i64,
    pub player: PlayerId,
    pub time: Millis,
}

#[derive(Default)]
pub(crate) struct CopyIndex {
    boards: HashMap<BoardId, Runs>,
    hasher: RandomState,
}

#[derive(Default)]
struct Runs {
    all: Vec<Source>,
    /// The first of `all` that had each.
    phrases: HashMap<u32, u32, RandomState>,
    /// Fastest first, and one a player.
    leaders: Vec<(Source, Presses)>,
}

impl CopyIndex {
    fn phrases<'a>(&'a self, Presses { changes, .. }: &'a Presses) -> impl Iterator<Item = u32> {
        let second = |index: usize| changes[index].tick / TICKS_PER_SECOND;
        let starts = (0..changes.len()).filter(move |&index| index == 0 || second(index - 1) < second(index));
        starts.filter_map(move |start| {
            let (phrase, mut hasher) =
                (changes.get(start..start + CHANGES_A_PHRASE)?, self.hasher.build_hasher());
            second(start).hash(&mut hasher);
            for change in phrase {
                (change.tick - phrase[0].tick, change.buttons).hash(&mut hasher);
            }
            Some(hasher.finish() as u32)
        })
    }

    pub fn add(&mut self, board: BoardId, source: Source, presses: Presses) {
        let phrases: Vec<_> = self.phrases(&presses).collect();
        // Everyone leaves the start line in much the same way.
        let phrases = &phrases[usize::from(phrases.len() > 2 * PHRASES_KEPT)..];
        let runs = self.boards.entry(board).or_default();
        if let Some(last) = phrases.len().checked_sub(1) {
            for kept in 0..PHRASES_KEPT {
                runs.phrases
                    .entry(phrases[kept * last / (PHRASES_KEPT - 1)])
                    .or_insert(runs.all.len() as u32);
            }
            runs.all.push(source);
        }

        let place = runs.leaders.partition_point(|(leader, _)| leader.time <= source.time);
        if place < LEADERS && runs.leaders[..place].iter().all(|(leader, _)| leader.player != source.player) {
            runs.leaders.retain(|(leader, _)| leader.player != source.player);
            runs.leaders.insert(place, (source, presses));
            runs.leaders.truncate(LEADERS);
        }
    }

    /// Each still has to be compared in full. One may be given more than once.
    pub fn suspects<'a>(&'a self, board: BoardId, presses: &'a Presses) -> impl Iterator<Item = Source> {
        self.boards.get(&board).into_iter().flat_map(move |runs| {
            let leaders = runs.leaders.iter().filter(|(_, leader)| presses.copies(leader));
            let sharing = self.phrases(presses).filter_map(|phrase| runs.phrases.get(&phrase));
            leaders.map(|(leader, _)| *leader).chain(sharing.map(|&index| runs.all[index as usize]))
        })
    }
}
