//! Touching a surface: a landing, a scrape or a crash.

use glam::DVec2;

use super::Tick;
use crate::{Cause, Footing, Happening, Jet, Touch, course::BodyKind, geometry::entry};

#[derive(Clone, Copy)]
pub(super) struct Hit {
    pub body: u16,
    /// How far through the tick it comes.
    pub share: f64,
}

impl Tick<'_> {
    /// The first surface on the way. The whole way is swept, so no speed passes through anything.
    pub(super) fn first_hit(&self, travel: DVec2) -> Option<Hit> {
        let (pilot, tick) = (&self.state.pilot, self.state.tick);
        let underfoot = pilot.footing.map(|footing| footing.body);
        let hits = self.zone.bodies.iter().filter(|&&index| Some(index) != underfoot).filter_map(|&index| {
            let body = self.course.body(index);
            let offset = pilot.at - body.at(tick);
            if offset.length_squared() >= body.close_squared || !self.course.is_standing(body, self.state) {
                return None;
            }
            let travel = travel - body.motion.travel(tick);
            // A pilot who is leaving a surface starts in touch with it.
            if offset.dot(travel) >= 0.0 {
                return None;
            }
            entry(offset, travel, body.radius + self.rules.pilot_radius)
                .map(|share| Hit { body: index, share })
        });
        hits.min_by(|a, b| a.share.total_cmp(&b.share))
    }

    pub(super) fn touch(&mut self, hit: Hit) {
        let (rules, body, tick) = (self.rules, self.course.body(hit.body), self.state.tick);
        let centre = body.at(tick) + body.motion.travel(tick) * hit.share;
        let normal = (self.state.pilot.at - centre).try_normalize().unwrap_or(DVec2::Y);
        let surface = body.motion.velocity(tick);
        let relative = self.state.pilot.velocity - surface;
        let (speed, closing) = (relative.length(), -relative.dot(normal));
        let touch = |damage: f64| Touch {
            body: hit.body,
            at: centre + normal * body.radius,
            normal,
            speed,
            damage: damage as u8,
        };

        // A moving body carries the pilot for the rest of the tick, unless that is into another.
        if !body.motion.is_still() {
            let carried = body.at(tick + 1) + normal * (body.radius + rules.pilot_radius);
            if self.is_pinned(carried, Some(hit.body)) {
                return self.crash(Cause::Crushed, speed);
            }
            self.state.pilot.at = carried;
        } else if self.is_pinned(self.state.pilot.at, Some(hit.body)) {
            return self.crash(Cause::Crushed, speed);
        }

        let cause = match body.kind {
            BodyKind::Star => return self.crash(Cause::Star, speed),
            BodyKind::BlackHole => return self.crash(Cause::BlackHole, speed),
            BodyKind::Asteroid | BodyKind::Repulsor | BodyKind::Mothership => Cause::Obstacle,
            BodyKind::Planet if speed > rules.landing_speed => Cause::TooFast,
            BodyKind::Planet if self.state.pilot.heading.dot(normal) < rules.landing_lean => {
                Cause::NotUpright
            }
            BodyKind::Planet => {
                return self.land(
                    touch((speed - rules.soft_landing_speed) * rules.hard_landing_damage),
                    surface,
                    hit.share,
                );
            }
        };
        if closing <= rules.scrape_speed {
            self.scrape(touch(rules.scrape_damage + closing * rules.scrape_damage_per_speed), surface, cause);
        } else {
            self.crash(cause, speed);
        }
    }

    /// Whether a pilot who ends the tick `at` a point is inside any body but `against`.
    pub(super) fn is_pinned(&self, at: DVec2, against: Option<u16>) -> bool {
        const ROUNDING: f64 = 1e-6;
        self.zone.bodies.iter().filter(|&&index| Some(index) != against).any(|&index| {
            let body = self.course.body(index);
            body.at(self.state.tick + 1).distance(at) < body.radius + self.rules.pilot_radius - ROUNDING
                && self.course.is_standing(body, self.state)
        })
    }

    fn land(&mut self, touch: Touch, surface: DVec2, share: f64) {
        if !self.hurt(touch.damage, touch.speed) {
            return;
        }
        let pilot = &mut self.state.pilot;
        let run = (pilot.velocity - surface).dot(touch.normal.perp());
        pilot.footing = Some(Footing { body: touch.body, run, settling: self.rules.settle_ticks });
        pilot.velocity = surface + touch.normal.perp() * run;
        pilot.heading = touch.normal;
        pilot.spin = 0.0;
        pilot.jet = Jet::Off;
        self.log.push(Happening::Landed(touch));
        self.build_beacon(touch, share);
        self.finish_if_on_goal(share);
    }

    fn scrape(&mut self, touch: Touch, surface: DVec2, cause: Cause) {
        if !self.hurt(touch.damage, touch.speed) {
            return;
        }
        let (rules, pilot) = (self.rules, &mut self.state.pilot);
        let closing = (surface - pilot.velocity).dot(touch.normal);
        let slide = (pilot.velocity - surface + touch.normal * closing) * rules.scrape_slide;
        pilot.velocity =
            surface + slide + touch.normal * (closing * rules.scrape_bounce).max(rules.scrape_least_bounce);
        self.log.push(Happening::Scraped { touch, cause });
    }
}
