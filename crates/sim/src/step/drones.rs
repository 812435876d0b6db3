//! Drones: hunters waking and chasing, and what touching any drone does.

use glam::DVec2;

use super::Tick;
use crate::{DT, Happening, Hunter, Jet, course::Enemy, geometry::entry, state::Claim};

impl Tick<'_> {
    /// `from` is where the pilot was when the tick began.
    pub(super) fn meet_drones(&mut self, from: DVec2) {
        let tick = self.state.tick;
        self.state.pilot.shielded = self.state.pilot.shielded.saturating_sub(1);
        for &index in &self.zone.drones {
            let drone = self.course.drone(index);
            if self.state.has_destroyed(drone) {
                continue;
            }
            let at = drone.motion.at(tick);
            if drone.kind == Enemy::Hunter {
                if at.distance_squared(from) < self.rules.hunter_sight * self.rules.hunter_sight {
                    self.state.wake(Hunter::waking(index, at, self.rules));
                }
                if self.state.hunters().iter().any(|hunter| hunter.drone == index) {
                    continue;
                }
            }
            let near =
                drone.radius + self.rules.pilot_radius + self.rules.ram_reach + self.rules.longest_step();
            if at.distance_squared(from) < near * near {
                self.meet(index, from, at, drone.motion.at(tick + 1));
            }
        }

        for slot in (0..self.state.hunters().len()).rev() {
            let before = self.state.hunters()[slot];
            let mut hunter = self.chase(before);
            if self.meet(hunter.drone, from, before.at, hunter.at) {
                hunter.velocity *= -0.5;
                (hunter.dazed, hunter.gave_up) = (self.rules.hunter_dazed_ticks, true);
            }
            let drone = self.course.drone(hunter.drone);
            let home = hunter.gave_up && hunter.dazed == 0 && hunter.at.distance(drone.motion.at(tick)) < 1.0;
            self.state.set_hunter(slot, (!home && !self.state.has_destroyed(drone)).then_some(hunter));
        }
    }

    /// One tick of a hunter's flight: after the pilot, or home once it has struck or been outrun.
    fn chase(&self, mut hunter: Hunter) -> Hunter {
        let (rules, tick) = (self.rules, self.state.tick);
        let to_pilot = self.state.pilot.at - hunter.at;
        hunter.gave_up |= to_pilot.length() > rules.hunter_patience;
        hunter.dazed = hunter.dazed.saturating_sub(1);
        let wanted = match hunter {
            Hunter { dazed: 1.., .. } => DVec2::ZERO,
            Hunter { gave_up: true, .. } => (self.course.drone(hunter.drone).motion.at(tick) - hunter.at)
                .clamp_length_max(rules.hunter_speed),
            _ => to_pilot.normalize_or_zero() * rules.hunter_speed,
        };
        hunter.velocity += (wanted - hunter.velocity).clamp_length_max(rules.hunter_acceleration * DT);
        hunter.at += hunter.velocity * DT;

        // It slides round whatever is in its way.
        let from = hunter.at;
        for &index in &self.course.zones.find(&mut hunter.zone, from).bodies {
            let body = self.course.body(index);
            let (offset, clear) = (hunter.at - body.at(tick + 1), body.radius + rules.pilot_radius);
            if offset.length_squared() < clear * clear
                && self.course.is_standing(body, self.state)
                && self.course.turns_a_hunter(index, from)
            {
                let normal = offset.try_normalize().unwrap_or(DVec2::Y);
                hunter.at += normal * clear - offset;
                hunter.velocity -= normal * hunter.velocity.dot(normal).min(0.0);
            }
        }
        hunter
    }

    /// Settles the pilot's tick against a drone's, and says whether the drone struck.
    fn meet(&mut self, index: u16, from: DVec2, drone_from: DVec2, at: DVec2) -> bool {
        let (rules, drone, pilot) = (self.rules, self.course.drone(index), self.state.pilot);
        let ramming = pilot.jet == Jet::Boost;
        let reach = drone.radius + rules.pilot_radius + if ramming { rules.ram_reach } else { 0.0 };
        let touch = entry(from - drone_from, pilot.at - from - (at - drone_from), reach);
        let Some(share) = touch.filter(|_| self.state.end.is_none()) else { return false };

        if ramming {
            self.state.claim(Claim::Drone(drone));
            self.state.pilot.boost = rules.tank;
            self.state.weak_points_destroyed += u16::from(drone.kind == Enemy::WeakPoint);
            self.log.push(Happening::DroneDestroyed {
                drone: index,
                kind: drone.kind,
                at,
                time: self.time(share),
            });
            if drone.kind == Enemy::WeakPoint
                && usize::from(self.state.weak_points_destroyed) == self.course.weak_points.len()
            {
                self.log.push(Happening::MothershipDestroyed { at: drone.motion.range().0 });
            }
            return false;
        }
        if pilot.shielded > 0 {
            return false;
        }
        if drone.kind == Enemy::Mine {
            self.state.claim(Claim::Drone(drone));
        }
        let damage = if drone.kind == Enemy::Mine { rules.mine_damage } else { rules.drone_damage };
        if self.hurt(damage, pilot.velocity.length()) {
            self.state.pilot.shielded = rules.shield_ticks;
            if pilot.footing.is_none() {
                self.state.pilot.velocity = pilot.velocity * rules.drone_slowing
                    + (pilot.at - at).normalize_or_zero() * rules.drone_knock;
            }
            self.log.push(Happening::DroneStruck { drone: index, kind: drone.kind, at, damage });
        }
        true
    }
}
