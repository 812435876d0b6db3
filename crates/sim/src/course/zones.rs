//! Zones that each list the few things that can act there, so that a tick pays nothing for
//! far-away objects.
//!
//! A zone may list things that are out of reach, which add nothing, and it keeps the level's
//! order. So how the plane is split never changes a run, but for [`Course::turns_a_hunter`].

use std::{
    num::NonZeroU16,
    sync::{Arc, OnceLock},
};

use glam::DVec2;

use super::{
    Course,
    cost::ZoneCost,
    reach::{Reach, Thing},
    split::{Allowance, Cell, Inner, Split, split},
};
use crate::geometry::Bounds;

#[derive(Clone, Debug)]
pub(crate) struct Zone {
    area: Bounds,
    pub bodies: Box<[u16]>,
    pub pickups: Box<[u16]>,
    pub drones: Box<[u16]>,
    pub winds: Box<[u16]>,
    pub wormholes: Box<[u16]>,
    pub(super) cost: ZoneCost,
}

impl Zone {
    fn new(cell: &Cell, all: &[(Thing, Reach)], cost: impl Fn(Thing, (DVec2, f64)) -> ZoneCost) -> Self {
        let things = || cell.things.iter().map(|&index| all[usize::from(index)].0);
        let mut lists: [Vec<u16>; 5] = Default::default();
        for thing in things() {
            match thing {
                Thing::Body(body) => lists[0].push(body),
                Thing::Pickup(pickup) => lists[1].push(pickup),
                Thing::Drone(drone) => lists[2].push(drone),
                Thing::Wind(wind) => lists[3].push(wind),
                Thing::Wormhole(wormhole) => lists[4].push(wormhole),
            }
        }
        let [bodies, pickups, drones, winds, wormholes] = lists.map(Vec::into_boxed_slice);
        let circle = cell.inner.circle();
        let cost = things().map(|thing| cost(thing, circle)).sum();
        Self { area: cell.area, bodies, pickups, drones, winds, wormholes, cost }
    }
}

/// Where the last look-up ended. The pilot is nearly always still there.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct ZoneId(u32);

#[derive(Clone, Copy, Debug)]
enum Node {
    Zone(ZoneId),
    /// The lower half is node `halves`, and the upper half the next.
    Split {
        axis: u8,
        at: f64,
        halves: u16,
    },
}

/// The shape of the split that [`Allowance::FINEST`] gives, without its lists.
#[derive(Debug)]
struct Finest {
    extent: Bounds,
    halves: Box<[Option<NonZeroU16>]>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Zones {
    // Shared, so that copying a course is cheap.
    nodes: Arc<[Node]>,
    zones: Arc<[Zone]>,
    /// `None` where these zones are the finest already. Hardly any level ever needs it made.
    finest: Option<Arc<OnceLock<Finest>>>,
}

impl Zones {
    /// `extent` holds every reach.
    pub(super) fn new(
        things: &[(Thing, Reach)],
        extent: Bounds,
        cost: impl Fn(Thing, (DVec2, f64)) -> ZoneCost,
    ) -> Self {
        let Split { cells, cut_short } = split(things, extent, Allowance::for_things(things.len()));
        let mut zones = Vec::with_capacity(cells.len() / 2 + 1);
        let nodes = cells.iter().map(|cell| match cell.halves {
            Some(halves) => {
                let (axis, at) = cell.inner.cut();
                Node::Split { axis: axis as u8, at, halves }
            }
            None => {
                zones.push(Zone::new(cell, things, &cost));
                Node::Zone(ZoneId(zones.len() as u32 - 1))
            }
        });
        Self { nodes: nodes.collect(), zones: zones.into(), finest: cut_short.then(Arc::default) }
    }

    /// The zone that holds `point`, trying `last` first and leaving the answer in it.
    #[inline]
    pub(crate) fn find(&self, last: &mut ZoneId, point: DVec2) -> &Zone {
        if !self.get(*last).area.contains(point) {
            *last = self.descend(point);
        }
        self.get(*last)
    }

    #[inline]
    pub(super) fn get(&self, zone: ZoneId) -> &Zone {
        &self.zones[zone.0 as usize]
    }

    pub(super) fn all(&self) -> &[Zone] {
        &self.zones
    }

    fn descend(&self, point: DVec2) -> ZoneId {
        let mut node = 0;
        loop {
            match self.nodes[node] {
                Node::Zone(zone) => return zone,
                Node::Split { axis, at, halves } => {
                    node = usize::from(halves) + usize::from(point[axis.into()] >= at)
                }
            }
        }
    }

    pub(super) fn memory_bytes(&self) -> usize {
        const COUNTS: usize = 2 * size_of::<usize>();
        let lists =
            self.zones.iter().flat_map(|z| [&z.bodies, &z.pickups, &z.drones, &z.winds, &z.wormholes]);
        let finest = self.finest.as_deref().map_or(0, |finest| {
            COUNTS + size_of_val(finest) + finest.get().map_or(0, |finest| size_of_val(&*finest.halves))
        });
        2 * COUNTS
            + size_of_val(&*self.nodes)
            + size_of_val(&*self.zones)
            + lists.map(|list| size_of_val(&**list)).sum::<usize>()
            + finest
    }
}

impl Course {
    /// Whether a body that the zone at `from` lists may push a hunter that set out from there.
    ///
    /// A hunter deep in one body is thrown to its surface, and so perhaps into a body that was out
    /// of reach. Under rules 1, that one pushes in the same tick only if the finest split lists it.
    #[cold]
    pub(crate) fn turns_a_hunter(&self, body: u16, from: DVec2) -> bool {
        let Some(finest) = &self.zones.finest else { return true };
        let reach = self.body(body).reach();
        if reach.gap(from) < 0.0 {
            return true;
        }
        let Finest { extent, halves } = finest.get_or_init(|| {
            let (things, extent) = self.reaches();
            let cells = split(&things, extent, Allowance::FINEST).cells;
            Finest {
                extent,
                halves: cells.iter().map(|cell| cell.halves.and_then(NonZeroU16::new)).collect(),
            }
        });
        let (mut cell, mut inner) = (0, Inner(*extent));
        loop {
            let ((centre, to_corner), (axis, at)) = (inner.circle(), inner.cut());
            if reach.gap(centre) > to_corner {
                return false;
            }
            let Some(lower) = halves[cell] else { return true };
            let side = usize::from(from[axis] >= at);
            (cell, inner) = (usize::from(lower.get()) + side, Inner(inner.halve(inner.0)[side]));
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
        let zones = Zones::new(&things, extent, |_, _| ZoneCost::default());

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
