//! Gates, pickups, beacons, wormholes, the edge of the course and the finish.

use glam::DVec2;

use super::Tick;
use crate::{Cause, End, Happening, Touch, course::PickupKind, geometry::entry, state::Claim};

impl Tick<'_> {
    /// Moves the pilot by `share` of `travel`, through whatever lies on the way. Gives the share
    /// at which the last gate was passed, if any was.
    #[inline]
    pub(super) fn advance(&mut self, travel: DVec2, share: f64) -> Option<f64> {
        let from = self.state.pilot.at;
        self.state.pilot.at += travel * share;
        let reach =
            |at: DVec2, radius: f64| entry(from - at, travel, radius).filter(|&entered| entered <= share);

        for &index in &self.zone.pickups {
            let pickup = self.course.pickups[usize::from(index)];
            if reach(pickup.at, self.rules.pickup_reach).is_some() && self.state.claim(Claim::Pickup(index)) {
                self.log.push(match pickup.kind {
                    PickupKind::Coin => {
                        self.state.coins += 1;
                        Happening::CoinCollected { coin: index }
                    }
                    PickupKind::Fuel => {
                        self.state.pilot.boost = self.rules.tank;
                        Happening::FuelCollected { at: pickup.at }
                    }
                });
            }
        }

        let mut passed = None;
        // Any part of the pilot inside the ring counts.
        while let Some(gate) = self.course.gates.get(usize::from(self.state.gates_passed))
            && let Some(entered) = reach(gate.at, gate.radius + self.rules.pilot_radius)
        {
            let entered = entered.max(passed.unwrap_or(0.0));
            self.log.push(Happening::GatePassed { gate: self.state.gates_passed, time: self.time(entered) });
            self.state.gates_passed += 1;
            passed = Some(entered);
        }
        passed
    }

    /// Takes a pilot who came from `from` through the wormhole on the way, with their momentum.
    pub(super) fn warp(&mut self, from: DVec2) {
        let pilot = &mut self.state.pilot;
        let entered = self
            .zone
            .wormholes
            .iter()
            .map(|&index| (index, self.course.wormholes[usize::from(index)]))
            .find(|(_, hole)| entry(from - hole.from, pilot.at - from, hole.radius).is_some());
        if let Some((wormhole, hole)) = entered.filter(|_| self.state.end.is_none()) {
            pilot.at = hole.to + (pilot.at - hole.from).clamp_length_max(hole.radius);
            pilot.footing = None;
            self.state.warped = Some(wormhole);
            self.log.push(Happening::Warped { wormhole });
            // Something that moves may be passing over the exit.
            self.zone = self.course.zones.find(&mut self.state.zone, self.state.pilot.at);
            if self.is_pinned(self.state.pilot.at, None) {
                self.crash(Cause::Crushed, 0.0);
            }
        }
    }

    pub(super) fn build_beacon(&mut self, Touch { body, normal, .. }: Touch, share: f64) {
        if self.state.claim(Claim::Beacon(body)) {
            let required = self.course.body(body).needs_beacon;
            self.state.beacons_lit += u16::from(required);
            self.log.push(Happening::BeaconBuilt { body, normal, required, time: self.time(share) });
        }
    }

    pub(super) fn finish_if_on_goal(&mut self, share: f64) {
        let on_goal = self.state.pilot.footing.is_some_and(|footing| footing.body == self.course.goal);
        if on_goal && self.course.goal_is_open(self.state) {
            let time = self.time(share);
            self.state.end = Some(End::Finished(time));
            self.log.push(Happening::Finished { time });
        }
    }

    pub(super) fn watch_bounds(&mut self) {
        if self.course.bounds.contains(self.state.pilot.at) {
            self.state.astray = 0;
            return;
        }
        self.state.astray += 1;
        if self.state.astray >= self.rules.astray_ticks {
            self.crash(Cause::OffCourse, self.state.pilot.velocity.length());
        }
    }
}
