//! Gates, coins, beacons, the edge of the course and the finish.

use glam::DVec2;

use super::Tick;
use crate::{Cause, End, Happening, Touch, geometry::entry, state::Claim};

impl Tick<'_> {
    /// Moves the pilot by `share` of `travel`, through whatever lies on the way. Gives the share
    /// at which the last gate was passed, if any was.
    #[inline]
    pub(super) fn advance(&mut self, travel: DVec2, share: f64) -> Option<f64> {
        let from = self.state.pilot.at;
        self.state.pilot.at += travel * share;
        let reach =
            |at: DVec2, radius: f64| entry(from - at, travel, radius).filter(|&entered| entered <= share);

        for &coin in &self.zone.coins {
            if reach(self.course.coins[usize::from(coin)], self.rules.pickup_reach).is_some()
                && self.state.claim(Claim::Coin(coin))
            {
                self.state.coins += 1;
                self.log.push(Happening::CoinCollected { coin });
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
