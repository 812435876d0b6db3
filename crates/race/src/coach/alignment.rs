//! Finds when the ghost was at each point of the player's run, by dynamic time warping. That keeps
//! to the order of the course, so a lap or a crossing can't be taken for another.

use super::Log;

/// The work grows with the square of this, and not with the length of the runs.
const MAX_SAMPLES: u32 = 400;
const LEAST_STRIDE: u32 = 6;

fn samples(log: &Log) -> (u32, Vec<u32>) {
    let stride = log.last_tick().div_ceil(MAX_SAMPLES).max(LEAST_STRIDE);
    (stride, (0..log.last_tick()).step_by(stride as usize).chain([log.last_tick()]).collect())
}

/// Ticks of the player's run, each with the ghost's. Both rise, from the start to the finish.
pub(super) fn align(player: &Log, ghost: &Log) -> Vec<(u32, u32)> {
    let ((_, mine), (stride, theirs)) = (samples(player), samples(ghost));
    let places: Vec<_> = theirs.iter().map(|&tick| ghost.at(tick).at.as_vec2()).collect();
    let (width, mut costs) = (theirs.len() + 1, vec![f32::INFINITY; (mine.len() + 1) * (theirs.len() + 1)]);
    costs[0] = 0.0;
    for (row, &tick) in (1..).zip(&mine) {
        let here = player.at(tick).at.as_vec2();
        for (cell, place) in (row * width + 1..).zip(&places) {
            costs[cell] =
                here.distance(*place) + costs[cell - width - 1].min(costs[cell - width]).min(costs[cell - 1]);
        }
    }

    // Walking back from the finish gives each of the player's samples a range of the ghost's.
    let (mut ranges, mut cell) = (vec![(u32::MAX, 0); mine.len()], costs.len() - 1);
    while cell > width {
        let (range, tick) = (&mut ranges[cell / width - 1], theirs[cell % width - 1]);
        *range = (range.0.min(tick), range.1.max(tick));
        cell = [cell - width - 1, cell - width, cell - 1]
            .into_iter()
            .min_by(|&a, &b| costs[a].total_cmp(&costs[b]))
            .unwrap_or(0);
    }

    let mut reached = 0;
    let pair = |(&tick, (first, last)): (&u32, (u32, u32))| {
        let distance = |level: &u32| {
            ghost.at(*level).at.distance(player.at(tick).at) + 1e-4 * f64::from(level.abs_diff(first))
        };
        let near = first.saturating_sub(stride).max(reached)..=(last + stride).min(ghost.last_tick());
        reached = match tick {
            0 => 0,
            _ if tick == player.last_tick() => ghost.last_tick(),
            _ => near.min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or(reached),
        };
        (tick, reached)
    };
    mine.iter().zip(ranges).map(pair).collect()
}
