//! Who stands where, in memory, so that any rank or page takes logarithmic time.

use std::{
    cmp::Reverse,
    collections::{HashMap, HashSet},
    ops::Range,
};

use indexset::BTreeSet;
use protocol::{
    GhostId,
    api::{DEFAULT_PAGE, Entry, MAX_PAGE, Overall, OverallEntry, PlayerId, Rows},
    token::TokenHash,
};
use sim::Millis;

use crate::database::BoardId;

/// A player's best on a board. They sort in order of rank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Record {
    pub time: Millis,
    pub run: i64,
    pub player: PlayerId,
}

/// A player's bests together. They sort in order of overall rank.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Total {
    levels: Reverse<u32>,
    time: Millis,
    last_run: i64,
    player: PlayerId,
}

#[derive(Default)]
pub(crate) struct Member {
    pub name: String,
    pub token: TokenHash,
    pub bot: bool,
    pub banned: bool,
    pub has_had_a_run_removed: bool,
    pub bests: Vec<(BoardId, Record)>,
}

pub(crate) enum Change {
    Player { name: String, token: TokenHash, bot: bool, banned: bool },
    Best(BoardId, Option<Record>),
}

pub(crate) struct Standings {
    /// The id of the last change applied.
    pub last_change: i64,
    salt: i64,
    members: HashMap<PlayerId, Member>,
    tokens: HashMap<TokenHash, PlayerId>,
    /// Banned players are in neither of these.
    boards: HashMap<BoardId, BTreeSet<Record>>,
    overall: BTreeSet<Total>,
    /// The boards that count overall.
    campaign: HashSet<BoardId>,
}

impl Member {
    fn total(&self, campaign: &HashSet<BoardId>) -> Option<Total> {
        let records =
            || self.bests.iter().filter(|(board, _)| campaign.contains(board)).map(|(_, record)| record);
        let last = records().max_by_key(|record| record.run).filter(|_| !self.banned)?;
        let time = Millis(records().map(|record| record.time.0).sum());
        Some(Total {
            levels: Reverse(records().count() as u32),
            time,
            last_run: last.run,
            player: last.player,
        })
    }
}

/// Each set starts with room for a whole node, and most boards have few players.
fn ranking() -> BTreeSet<Record> {
    BTreeSet::with_maximum_node_size(128)
}

impl Standings {
    pub fn new(campaign: impl Iterator<Item = BoardId>, salt: i64) -> Self {
        Self {
            last_change: 0,
            salt,
            members: HashMap::new(),
            tokens: HashMap::new(),
            boards: HashMap::new(),
            campaign: campaign.collect(),
            overall: BTreeSet::new(),
        }
    }

    pub fn apply(&mut self, id: i64, player: PlayerId, change: Change) {
        self.last_change = id;
        let member = self.members.entry(player).or_default();
        member.total(&self.campaign).map(|total| self.overall.remove(&total));
        match change {
            Change::Player { name, token, bot, banned } => {
                self.tokens.insert(token, player);
                for (board, record) in &member.bests {
                    let board = self.boards.entry(*board).or_insert_with(ranking);
                    _ = if banned { board.remove(record) } else { board.insert(*record) };
                }
                (member.name, member.token, member.bot, member.banned) = (name, token, bot, banned);
            }
            Change::Best(id, best) => {
                // A new run's change has the run's own id, and a removal's has another.
                member.has_had_a_run_removed |= best.is_none_or(|best| best.run != self.last_change);
                let board = self.boards.entry(id).or_insert_with(ranking);
                member
                    .bests
                    .extract_if(.., |(board, _)| *board == id)
                    .for_each(|(_, old)| _ = board.remove(&old));
                member.bests.extend(best.map(|record| (id, record)));
                best.filter(|_| !member.banned).map(|record| board.insert(record));
            }
        }
        member.total(&self.campaign).map(|total| self.overall.insert(total));
    }

    pub fn holder(&self, token: &TokenHash) -> Option<PlayerId> {
        self.tokens.get(token).copied()
    }

    pub fn member(&self, player: PlayerId) -> Option<&Member> {
        self.members.get(&player)
    }

    pub fn best(&self, board: BoardId, player: PlayerId) -> Option<Record> {
        let bests = &self.member(player).filter(|member| !member.banned)?.bests;
        bests.iter().find(|(other, _)| *other == board).map(|&(_, record)| record)
    }

    /// From 1.
    pub fn rank(&self, board: BoardId, record: &Record) -> usize {
        self.boards[&board].rank(record) + 1
    }

    pub fn total(&self, board: BoardId) -> usize {
        self.boards.get(&board).map_or(0, BTreeSet::len)
    }

    pub fn entries(&self, id: BoardId, rows: Rows) -> Vec<Entry> {
        self.boards
            .get(&id)
            .into_iter()
            .flat_map(|board| page(board, rows, |player| self.best(id, player)))
            .map(|(rank, &Record { time, run, player })| {
                let Member { name, bot, .. } = &self.members[&player];
                Entry {
                    rank,
                    player,
                    name: name.clone(),
                    time_ms: time,
                    ghost_id: GhostId::of(run, self.salt),
                    bot: *bot,
                }
            })
            .collect()
    }

    pub fn overall(&self, rows: Rows) -> Overall {
        let entries = page(&self.overall, rows, |player| self.member(player)?.total(&self.campaign)).map(
            |(rank, total)| {
                let Member { name, bot, .. } = &self.members[&total.player];
                OverallEntry {
                    rank,
                    player: total.player,
                    name: name.clone(),
                    levels: total.levels.0,
                    time_ms: total.time,
                    bot: *bot,
                }
            },
        );
        Overall { total: self.overall.len(), entries: entries.collect() }
    }
}

/// The rows asked for, each with its rank.
fn page<T: Ord>(
    ranking: &BTreeSet<T>,
    rows: Rows,
    row_of: impl FnOnce(PlayerId) -> Option<T>,
) -> impl Iterator<Item = (usize, &T)> {
    let middle = rows.around.and_then(row_of).map(|row| ranking.rank(&row));
    window(rows, middle, ranking.len()).filter_map(|index| Some((index + 1, ranking.get_index(index)?)))
}

fn window(rows: Rows, middle: Option<usize>, total: usize) -> Range<usize> {
    let limit = rows.limit.unwrap_or(DEFAULT_PAGE).min(MAX_PAGE);
    let centred = |middle: usize| middle.saturating_sub(limit / 2).min(total.saturating_sub(limit));
    let first = middle.map_or(rows.offset.unwrap_or(0), centred).min(total);
    first..(first + limit).min(total)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use rand::{RngExt, SeedableRng};

    use super::*;

    #[test]
    fn any_changes_leave_the_order_that_sorting_would_give() {
        let (mut rng, board) = (rand_pcg::Pcg32::seed_from_u64(5), BoardId(1));
        let mut standings = Standings::new([board].into_iter(), 1);
        let (mut bests, mut bans) = (BTreeMap::new(), BTreeMap::new());
        for run in 1..40_000 {
            let player = PlayerId(rng.random_range(0..6000));
            let change = if rng.random_bool(0.1) {
                let banned = rng.random_bool(0.3);
                bans.insert(player, banned);
                Change::Player { name: String::new(), token: [0; 32], bot: false, banned }
            } else {
                let best = rng.random_bool(0.9).then(|| Record {
                    time: Millis(rng.random_range(0..900)),
                    run,
                    player,
                });
                bests.insert(player, best);
                Change::Best(board, best)
            };
            standings.apply(run, player, change);
        }
        let mut sorted: Vec<_> =
            bests.into_values().flatten().filter(|best| bans.get(&best.player) != Some(&true)).collect();
        sorted.sort();
        assert_eq!(
            (standings.total(board), standings.overall(Rows::default()).total),
            (sorted.len(), sorted.len())
        );
        for (index, record) in sorted.iter().enumerate() {
            let rows = Rows { limit: Some(1), around: Some(record.player), offset: None };
            let (entry, overall) = (&standings.entries(board, rows)[0], &standings.overall(rows).entries[0]);
            assert_eq!((entry.rank, entry.player, overall.rank), (index + 1, record.player, index + 1));
        }
    }
}
