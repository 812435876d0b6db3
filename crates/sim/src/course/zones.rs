//! Splits the plane into zones that each list the few things that can act there, so that a tick
//! pays nothing for far-away objects.
//!
//! A zone may list things that are out of reach, which add nothing, and it keeps the level's
//! order. So how the plane is split never changes a run.

use std::{collections::BinaryHeap, sync::Arc};

use glam::DVec2;

use crate::geometry::{Bounds, nearest_on_segment};

/// A zone stays whole once it lists at most this many things that don't cover all of it.
const FEW: usize = 2;
/// Metres. Below this the pilot would change zone every few ticks.
const SMALLEST_SIDE: f64 = 24.0;
/// These bound the time and memory taken by a level in which everything overlaps.
const MAX_ZONES: usize = 1 << 15;
const MAX_LISTINGS: usize = 1 << 21;

#[derive(Clone, Copy, Debug)]
pub(super) enum Thing {
    Body(u16),
    Pickup(u16),
    Drone(u16),
    Wind(u16),
    Wormhole(u16),
}

/// Where a thing can act: within `radius` of the segment `from`–`to`, or of the line that runs
/// round that segment at a distance of `ring`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Reach {
    pub from: DVec2,
    pub to: DVec2,
    pub ring: f64,
    pub radius: f64,
}

impl Reach {
    pub fn around(centre: DVec2, radius: f64) -> Self {
        Self::along(centre, centre, radius)
    }

    pub fn along(from: DVec2, to: DVec2, radius: f64) -> Self {
        Self { from, to, ring: 0.0, radius }
    }

    /// `bounds`, grown to hold this reach.
    pub fn within(&self, bounds: Bounds) -> Bounds {
        bounds.with(self.from, self.ring + self.radius).with(self.to, self.ring + self.radius)
    }

    /// The distance from `point` to the edge; negative inside.
    fn gap(&self, point: DVec2) -> f64 {
        (nearest_on_segment(self.from, self.to, point).distance(point) - self.ring).abs() - self.radius
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Zone {
    area: Bounds,
    pub bodies: Vec<u16>,
    pub pickups: Vec<u16>,
    pub drones: Vec<u16>,
    pub winds: Vec<u16>,
    pub wormholes: Vec<u16>,
}

/// Where the last look-up ended. The pilot is nearly always still there.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct ZoneId(u32);

#[derive(Clone, Copy, Debug)]
enum Node {
    Zone(ZoneId),
    /// The lower half is node `halves`, and the upper half the next.
    Split {
        axis: usize,
        at: f64,
        halves: usize,
    },
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Zones {
    // Shared, so that copying a course is cheap.
    nodes: Arc<[Node]>,
    zones: Arc<[Zone]>,
}

/// A zone that may yet be split.
struct Draft {
    /// Outer zones stretch to infinity, so that every point has a zone.
    area: Bounds,
    /// The part of `area` that can hold anything.
    inner: Bounds,
    things: Vec<u16>,
    /// How many things a split might take off the list.
    partial: usize,
}

impl Draft {
    fn new(area: Bounds, inner: Bounds, candidates: &[u16], all: &[(Thing, Reach)]) -> Self {
        let (centre, to_corner) = (inner.centre(), inner.size().length() * 0.5);
        let mut draft = Self { area, inner, things: Vec::new(), partial: 0 };
        for &index in candidates {
            let gap = all[usize::from(index)].1.gap(centre);
            if gap <= to_corner {
                draft.things.push(index);
                draft.partial += usize::from(gap > -to_corner);
            }
        }
        draft
    }

    fn halves(&self, axis: usize, all: &[(Thing, Reach)]) -> [Self; 2] {
        let at = self.inner.centre()[axis];
        let (mut lower, mut upper) = ([self.area, self.inner], [self.area, self.inner]);
        lower.iter_mut().for_each(|bounds| bounds.max[axis] = at);
        upper.iter_mut().for_each(|bounds| bounds.min[axis] = at);
        [lower, upper].map(|[area, inner]| Self::new(area, inner, &self.things, all))
    }

    fn finish(&self, all: &[(Thing, Reach)]) -> Zone {
        let [bodies, pickups, drones, winds, wormholes] = Default::default();
        let mut zone = Zone { area: self.area, bodies, pickups, drones, winds, wormholes };
        for &index in &self.things {
            match all[usize::from(index)].0 {
                Thing::Body(body) => zone.bodies.push(body),
                Thing::Pickup(pickup) => zone.pickups.push(pickup),
                Thing::Drone(drone) => zone.drones.push(drone),
                Thing::Wind(wind) => zone.winds.push(wind),
                Thing::Wormhole(wormhole) => zone.wormholes.push(wormhole),
            }
        }
        zone
    }
}

impl Zones {
    /// `extent` holds every reach.
    pub(super) fn new(things: &[(Thing, Reach)], extent: Bounds) -> Self {
        let everything: Vec<u16> = (0..things.len() as u16).collect();
        let mut drafts = vec![Draft::new(Bounds::EVERYWHERE, extent, &everything, things)];
        let mut nodes = vec![Node::Zone(ZoneId::default())];
        let mut zones = Vec::new();
        let mut listings = 0;
        // The most crowded zone is split first, so the budget goes where it helps most.
        let mut crowded = BinaryHeap::from([(drafts[0].partial, 0)]);
        while let Some((partial, node)) = crowded.pop() {
            let draft = &drafts[node];
            let size = draft.inner.size();
            let affordable = nodes.len() < 2 * MAX_ZONES && listings < MAX_LISTINGS;
            if partial > FEW && size.max_element() > 2.0 * SMALLEST_SIDE && affordable {
                let axis = usize::from(size.y > size.x);
                nodes[node] = Node::Split { axis, at: draft.inner.centre()[axis], halves: nodes.len() };
                for half in draft.halves(axis, things) {
                    listings += half.things.len();
                    crowded.push((half.partial, nodes.len()));
                    nodes.push(Node::Zone(ZoneId::default()));
                    drafts.push(half);
                }
            } else {
                nodes[node] = Node::Zone(ZoneId(zones.len() as u32));
                zones.push(draft.finish(things));
            }
        }
        Self { nodes: nodes.into(), zones: zones.into() }
    }

    /// The zone that holds `point`, trying `last` first and leaving the answer in it.
    #[inline]
    pub(crate) fn find(&self, last: &mut ZoneId, point: DVec2) -> &Zone {
        if !self.zones[last.0 as usize].area.contains(point) {
            *last = self.descend(point);
        }
        &self.zones[last.0 as usize]
    }

    fn descend(&self, point: DVec2) -> ZoneId {
        let mut node = 0;
        loop {
            match self.nodes[node] {
                Node::Zone(zone) => return zone,
                Node::Split { axis, at, halves } => node = halves + usize::from(point[axis] >= at),
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};
    use rand_pcg::Pcg64Mcg;

    use super::*;

    #[test]
    fn a_zone_lists_all_that_is_in_reach_and_little_else() {
        let mut rng = Pcg64Mcg::seed_from_u64(1);
        let mut point =
            |spread: f64| DVec2::new(rng.random_range(-spread..spread), rng.random_range(-spread..spread));
        // A crowd in the middle and a few outliers, which would defeat a uniform grid.
        let things: Vec<_> = (0..2000)
            .map(|i| {
                (
                    Thing::Body(i),
                    Reach::around(point(if i < 10 { 99e3 } else { 3e3 }), 10.0 + f64::from(i % 60)),
                )
            })
            .collect();
        let extent = things.iter().fold(Bounds::EMPTY, |bounds, (_, reach)| reach.within(bounds));
        let zones = Zones::new(&things, extent);

        let mut last = ZoneId::default();
        for _ in 0..2000 {
            let at = point(3200.0);
            let listed = &zones.find(&mut last, at).bodies;
            let in_reach: Vec<u16> = (0..2000).filter(|&i| things[usize::from(i)].1.gap(at) <= 0.0).collect();
            assert!(in_reach.iter().all(|body| listed.contains(body)), "{at}");
            assert!(listed.len() <= in_reach.len() + 6, "{at} lists {listed:?}");
            assert!(listed.is_sorted());
        }
    }
}
