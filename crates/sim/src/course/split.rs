//! Halves the plane again and again, wherever that takes things off a list.

use std::collections::BinaryHeap;

use glam::DVec2;

use super::reach::{Reach, Thing};
use crate::geometry::Bounds;

/// A cell stays whole once it lists at most this many things that don't cover all of it.
const FEW: usize = 2;
/// Metres. Below this the pilot would change zone every few ticks.
const SMALLEST_SIDE: f64 = 24.0;

/// Bounds the time and memory that splitting takes. A smaller allowance makes the same splits as
/// a larger one, and stops sooner.
#[derive(Clone, Copy)]
pub(super) struct Allowance {
    cells: usize,
    /// Counts the lists of the cells that were split again too.
    listings: usize,
}

impl Allowance {
    /// Part of rules 1: see [`Course::turns_a_hunter`](super::Course::turns_a_hunter).
    pub const FINEST: Self = Self { cells: 1 << 15, listings: 1 << 21 };

    /// In proportion to a level's size. No shipped or generated course comes near it, which
    /// matters because the autopilot steers by what zones list.
    pub fn for_things(count: usize) -> Self {
        Self { cells: 1024 + 4 * count, listings: 65_536 + 80 * count }
    }
}

/// The part of a cell that can hold anything.
#[derive(Clone, Copy)]
pub(super) struct Inner(pub Bounds);

impl Inner {
    /// The axis and the place at which it is halved.
    pub fn cut(self) -> (usize, f64) {
        let size = self.0.size();
        let axis = usize::from(size.y > size.x);
        (axis, self.0.centre()[axis])
    }

    /// The centre and radius of the circle round it.
    pub fn circle(self) -> (DVec2, f64) {
        (self.0.centre(), self.0.size().length() * 0.5)
    }

    /// The lower and upper halves of `bounds`, when this is cut.
    pub fn halve(self, bounds: Bounds) -> [Bounds; 2] {
        let ((axis, at), mut halves) = (self.cut(), [bounds; 2]);
        (halves[0].max[axis], halves[1].min[axis]) = (at, at);
        halves
    }
}

pub(super) struct Cell {
    /// Outer cells stretch to infinity, so that every point has one.
    pub area: Bounds,
    pub inner: Inner,
    /// Empty once it has been split.
    pub things: Vec<u16>,
    /// The index of its lower half. The upper half is the next.
    pub halves: Option<u16>,
    /// How many things a split might take off the list.
    partial: usize,
}

impl Cell {
    fn new(area: Bounds, inner: Inner, candidates: &[u16], all: &[(Thing, Reach)]) -> Self {
        let (centre, to_corner) = inner.circle();
        let mut cell = Self { area, inner, things: Vec::new(), halves: None, partial: 0 };
        for &index in candidates {
            let gap = all[usize::from(index)].1.gap(centre);
            if gap <= to_corner {
                cell.things.push(index);
                cell.partial += usize::from(gap > -to_corner);
            }
        }
        cell
    }
}

pub(super) struct Split {
    /// The first is the whole plane.
    pub cells: Vec<Cell>,
    /// Whether a larger allowance would have split more.
    pub cut_short: bool,
}

/// `extent` holds every reach.
pub(super) fn split(things: &[(Thing, Reach)], extent: Bounds, allowance: Allowance) -> Split {
    let everything: Vec<u16> = (0..things.len() as u16).collect();
    let mut cells = vec![Cell::new(Bounds::EVERYWHERE, Inner(extent), &everything, things)];
    let mut listings = 0;
    // The most crowded cell is split first, so the allowance goes where it helps most.
    let mut crowded = BinaryHeap::from([(cells[0].partial, 0)]);
    while let Some((_, index)) = crowded.pop().filter(|&(partial, _)| partial > FEW) {
        let (count, Cell { area, inner, .. }) = (cells.len(), &cells[index]);
        if inner.0.size().max_element() <= 2.0 * SMALLEST_SIDE {
            continue;
        }
        if count >= 2 * allowance.cells || listings >= allowance.listings {
            return Split { cells, cut_short: true };
        }
        let halves = inner.halve(*area).into_iter().zip(inner.halve(inner.0));
        let candidates = std::mem::take(&mut cells[index].things);
        cells[index].halves = Some(count as u16);
        for (area, inner) in halves {
            let half = Cell::new(area, Inner(inner), &candidates, things);
            listings += half.things.len();
            crowded.push((half.partial, cells.len()));
            cells.push(half);
        }
    }
    Split { cells, cut_short: false }
}
