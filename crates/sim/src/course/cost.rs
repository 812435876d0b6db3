//! What a tick costs, in units of very roughly a nanosecond on a desktop. Budgets are kept in
//! these and not in time, so that they run out at the same point on every machine.

use std::iter::Sum;

use glam::DVec2;

use super::{Course, Enemy, MAX_HUNTERS, Motion, ZoneId, reach::Thing};

/// A tick in empty space.
const BARE_TICK: u32 = 40;
/// A hunter that is awake, with nothing near it.
const CHASE: u32 = 40;
/// Working out where something that moves is.
const PLACING: u32 = 15;

/// What the things that a zone lists add to a tick.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct ZoneCost {
    /// With no surface near.
    clear: u32,
    /// At the most.
    pilot: u32,
    /// For each hunter that is flying there.
    hunter: u32,
}

impl Sum for ZoneCost {
    fn sum<I: Iterator<Item = Self>>(costs: I) -> Self {
        costs.fold(Self::default(), |a, b| Self {
            clear: a.clear + b.clear,
            pilot: a.pilot + b.pilot,
            hunter: a.hunter + b.hunter,
        })
    }
}

impl Course {
    /// An upper estimate of the work of one tick anywhere on the course, in units of very roughly
    /// a nanosecond on a desktop. It leaves out what a run pays only once, such as passing a gate.
    pub fn tick_cost(&self) -> u32 {
        self.tick_cost
    }

    /// The same for a tick with the pilot and the hunters in these zones. `clear` if no surface is near.
    #[inline]
    pub(crate) fn cost_in_zones(
        &self,
        pilot: ZoneId,
        clear: bool,
        hunters: impl Iterator<Item = ZoneId>,
    ) -> u32 {
        let hunters = hunters.map(|zone| CHASE + self.zones.get(zone).cost.hunter);
        let cost = self.zones.get(pilot).cost;
        BARE_TICK + if clear { cost.clear } else { cost.pilot } + hunters.sum::<u32>()
    }

    /// The same for [`Self::pull`] `at` a point.
    pub fn pull_cost(&self, at: DVec2) -> u32 {
        BARE_TICK + self.zones.find(&mut Default::default(), at).cost.clear
    }

    pub(super) fn dearest_tick(&self) -> u32 {
        let most =
            |part: fn(ZoneCost) -> u32| self.zones.all().iter().map(|zone| part(zone.cost)).fold(0, u32::max);
        let hunters =
            self.drones.iter().filter(|drone| drone.kind == Enemy::Hunter).take(MAX_HUNTERS).count();
        BARE_TICK + most(|cost| cost.pilot) + hunters as u32 * (CHASE + most(|cost| cost.hunter))
    }

    /// What `thing` adds to a tick in a zone that lies within a circle.
    pub(super) fn cost_of(&self, thing: Thing, (centre, radius): (DVec2, f64)) -> ZoneCost {
        let placing = |motion: Motion| if motion.is_still() { 0 } else { PLACING };
        let pilot = match thing {
            Thing::Body(body) => {
                let body = self.body(body);
                // Near any surface, each body is placed for its pull, for contact and for skimming.
                // One whose own surface is near has its speed worked out for those too.
                let is_close = body.motion.reach(body.close_squared.sqrt()).gap(centre) <= radius;
                let (placing, times) = (placing(body.motion), if is_close { 7 } else { 3 });
                return ZoneCost { clear: 5 + placing, pilot: 12 + times * placing, hunter: 3 + placing };
            }
            Thing::Drone(drone) => 10 + placing(self.drone(drone).motion),
            Thing::Wind(_) => 8,
            Thing::Pickup(_) | Thing::Wormhole(_) => 3,
        };
        ZoneCost { clear: pilot, pilot, hunter: 0 }
    }
}
