//! Finds leading runs that a person may not have flown. A flag is a reason to look, and no proof.

use std::collections::{HashMap, HashSet};

use futures_util::TryStreamExt;
use serde::Serialize;
use sim::{Buttons, Inputs, Millis, TICKS_PER_SECOND};

use super::Admin;
use crate::{
    GhostId, Level,
    api::{Entry, PlayerId, Rows},
    boards::{BoardId, Boards},
    error::Result,
    follower::Follower,
    service::stored_inputs,
    standings::Standings,
};

/// Two fingers drumming as fast as they can make about this many changes in a second.
const MOST_CHANGES_A_SECOND: usize = 30;
/// This many presses in a row, each the same to the tick, don't recur by chance.
const PHRASE: usize = 4;
const LEAST_PHRASES: usize = 5;
const SHARE_OF_A_COPY: f64 = 0.5;

type Phrase = [(u32, Buttons); PHRASE];

#[derive(Serialize)]
pub struct Flag {
    pub level: String,
    pub rank: usize,
    pub player: PlayerId,
    pub name: String,
    pub time_ms: Millis,
    pub ghost_id: GhostId,
    pub reasons: Vec<String>,
}

struct Leader {
    level: String,
    entry: Entry,
    run: i64,
    phrases: usize,
    changes_a_second: usize,
    /// The earlier run that has the most of its phrases, and how many.
    likeness: (usize, String),
}

#[derive(Default)]
struct Review {
    leaders: Vec<Leader>,
    /// The leaders that have each phrase.
    index: HashMap<(BoardId, Phrase), Vec<usize>>,
}

impl Admin {
    /// Looks at the first `top` of each level, and compares them with every run sent before them.
    pub async fn flags(&self, levels: Vec<Level>, top: usize) -> Result<Vec<Flag>> {
        let (database, mut review) = (&self.0, Review::default());
        let boards = Boards::open(database, levels).await?;
        let follower = Follower::new(
            Standings::new(boards.iter().map(|board| board.id), database.salt),
            database.pool.clone(),
        );
        for board in boards.iter() {
            let entries =
                follower.current().await?.entries(board.id, Rows { limit: Some(top), ..Rows::default() });
            for entry in entries.into_iter().filter(|entry| !entry.bot) {
                let run = entry.ghost_id.run(database.salt);
                let inputs: String = sqlx::query_scalar("SELECT inputs FROM runs WHERE id = $1")
                    .bind(run)
                    .fetch_one(&database.pool)
                    .await?;
                review.add(board.id, &board.level.id, entry, run, &stored_inputs(&inputs)?);
            }
            for ghost in board.level.shipped.iter().chain(&board.level.rivals) {
                let source = || format!("the shipped ghost {}", ghost.pilot.as_deref().unwrap_or_default());
                review.compare(board.id, (0, PlayerId(0)), &ghost.inputs, source);
            }
        }
        let mut runs =
            sqlx::query_as::<_, (i64, i64, i64, String)>("SELECT id, board, player, inputs FROM runs")
                .fetch(&database.pool);
        while let Some((run, board, player, inputs)) = runs.try_next().await? {
            let source = || format!("the run {}", GhostId::of(run, database.salt));
            review.compare(BoardId(board), (run, PlayerId(player)), &stored_inputs(&inputs)?, source);
        }
        Ok(review.leaders.into_iter().filter_map(Leader::flag).collect())
    }
}

impl Review {
    fn add(&mut self, board: BoardId, level: &str, entry: Entry, run: i64, inputs: &Inputs) {
        let phrases = phrases(inputs);
        phrases
            .iter()
            .for_each(|&phrase| self.index.entry((board, phrase)).or_default().push(self.leaders.len()));
        let changes_a_second = busiest_second(inputs);
        self.leaders.push(Leader {
            level: level.into(),
            entry,
            run,
            phrases: phrases.len(),
            changes_a_second,
            likeness: (0, String::new()),
        });
    }

    fn compare(
        &mut self,
        board: BoardId,
        (run, player): (i64, PlayerId),
        inputs: &Inputs,
        source: impl Fn() -> String,
    ) {
        let mut shared = HashMap::<usize, usize>::new();
        for phrase in phrases(inputs) {
            self.index
                .get(&(board, phrase))
                .into_iter()
                .flatten()
                .for_each(|&leader| *shared.entry(leader).or_default() += 1);
        }
        for (leader, count) in shared {
            let leader = &mut self.leaders[leader];
            if run < leader.run && player != leader.entry.player && count > leader.likeness.0 {
                leader.likeness = (count, source());
            }
        }
    }
}

impl Leader {
    fn flag(self) -> Option<Flag> {
        let (share, mut reasons) = (self.likeness.0 as f64 / self.phrases as f64, Vec::new());
        if self.changes_a_second > MOST_CHANGES_A_SECOND {
            reasons.push(format!("inhuman input rate: {} changes in one second", self.changes_a_second));
        }
        if self.phrases >= LEAST_PHRASES && share >= SHARE_OF_A_COPY {
            reasons.push(format!(
                "near copy: {:.0}% of its presses match {}",
                share * 100.0,
                self.likeness.1
            ));
        }
        let Entry { rank, player, name, time_ms, ghost_id, .. } = self.entry;
        (!reasons.is_empty()).then_some(Flag {
            level: self.level,
            rank,
            player,
            name,
            time_ms,
            ghost_id,
            reasons,
        })
    }
}

fn phrases(inputs: &Inputs) -> HashSet<Phrase> {
    // Left and right together do nothing, so they mustn't disguise a copy.
    let mut plain = Inputs::default();
    inputs.spans().iter().for_each(|&(ticks, buttons)| plain.push(ticks, buttons.without_opposed_turns()));
    plain.spans().array_windows().copied().collect()
}

fn busiest_second(inputs: &Inputs) -> usize {
    let ends = inputs.spans().iter().scan(0, |tick, (ticks, _)| {
        *tick += ticks;
        Some(*tick)
    });
    let changes: Vec<u32> = ends.collect();
    let within_a_second = |(index, tick): (usize, &u32)| {
        changes[index..].partition_point(|later| later - tick < TICKS_PER_SECOND)
    };
    changes.iter().enumerate().map(within_a_second).max().unwrap_or(0)
}
