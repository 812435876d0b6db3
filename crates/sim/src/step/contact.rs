//! Touching a surface: a landing, a scrape or a crash.

use glam::DVec2;

use super::Tick;
use crate::{Cause, Footing, Happening, Jet, Touch, geometry::entry};

#[derive(Clone, Copy)]
pub(super) struct Hit {
    body: u16,
    /// How far through the tick it comes.
    pub share: f64,
}

impl Tick<'_> {
    /// The first surface on the way. The whole way is swept, so no speed passes through anything.
    pub(super) fn first_hit(&self, travel: DVec2) -> Option<Hit> {
        let pilot = &self.state.pilot;
        let underfoot = pilot.footing.map(|footing| footing.body);
        let hits = self.zone.bodies.iter().filter(|&&index| Some(index) != underfoot).filter_map(|&index| {
            let body = self.course.body(index);
            let offset = pilot.at - body.at;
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
        let (rules, pilot, body) = (self.rules, &self.state.pilot, self.course.body(hit.body));
        let normal = (pilot.at - body.at).normalize();
        let speed = pilot.velocity.length();
        let closing = -pilot.velocity.dot(normal);
        let touch = |damage: f64| Touch {
            body: hit.body,
            at: body.at + normal * body.radius,
            normal,
            speed,
            damage: damage as u8,
        };

        let cause = if speed > rules.landing_speed {
            Cause::TooFast
        } else if pilot.heading.dot(normal) < rules.landing_lean {
            Cause::NotUpright
        } else {
            return self
                .land(touch((speed - rules.soft_landing_speed) * rules.hard_landing_damage), hit.share);
        };
        if closing <= rules.scrape_speed {
            self.scrape(touch(rules.scrape_damage + closing * rules.scrape_damage_per_speed), cause);
        } else {
            self.crash(cause, speed);
        }
    }

    fn land(&mut self, touch: Touch, share: f64) {
        if !self.hurt(touch.damage, touch.speed) {
            return;
        }
        let pilot = &mut self.state.pilot;
        let run = pilot.velocity.dot(touch.normal.perp());
        pilot.footing = Some(Footing { body: touch.body, run, settling: self.rules.settle_ticks });
        pilot.velocity = touch.normal.perp() * run;
        pilot.heading = touch.normal;
        pilot.spin = 0.0;
        pilot.jet = Jet::Off;
        self.log.push(Happening::Landed(touch));
        self.build_beacon(touch, share);
        self.finish_if_on_goal(share);
    }

    fn scrape(&mut self, touch: Touch, cause: Cause) {
        if !self.hurt(touch.damage, touch.speed) {
            return;
        }
        let (rules, pilot) = (self.rules, &mut self.state.pilot);
        let closing = -pilot.velocity.dot(touch.normal);
        let slide = (pilot.velocity + touch.normal * closing) * rules.scrape_slide;
        pilot.velocity =
            slide + touch.normal * (closing * rules.scrape_bounce).max(rules.scrape_least_bounce);
        self.log.push(Happening::Scraped { touch, cause });
    }
}
