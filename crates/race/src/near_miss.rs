//! Notices when a pilot shaves past something at speed. It only watches, so no run depends on it.

use glam::DVec2;
use serde::{Deserialize, Serialize};
use sim::{Course, Happening, State, TICKS_PER_SECOND};

/// Metres between the pilot and a surface.
const CLOSE: f64 = 5.0;
/// In m/s.
const FAST: f64 = 45.0;
/// There is no other for this long after one, or after a touch.
const REST_TICKS: u32 = TICKS_PER_SECOND * 2 / 5;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct NearMiss {
    /// The middle of what was missed.
    pub centre: DVec2,
    pub radius: f64,
    /// From there towards the pilot.
    pub normal: DVec2,
    /// The metres that it was missed by.
    pub gap: f64,
}

#[derive(Default)]
pub(crate) struct Lookout {
    /// The closest thing a tick ago, while the pilot closes on it.
    closing: Option<NearMiss>,
    last_gap: f64,
    rests_until: u32,
}

impl Lookout {
    /// Gives a near miss on the tick after its closest point. `happened` is what led to `state`.
    pub fn watch(&mut self, course: &Course, state: &State, happened: &[Happening]) -> Option<NearMiss> {
        let is_a_touch = |happening: &Happening| {
            happening.is_mishap() || matches!(happening, Happening::DroneDestroyed { .. })
        };
        if happened.iter().any(is_a_touch) {
            self.rests_until = state.tick + REST_TICKS;
        }
        let nearest = (state.pilot.velocity.length() >= FAST).then(|| nearest(course, state)).flatten();
        let gap = nearest.map_or(CLOSE, |nearest| nearest.gap);
        let is_closing = gap < std::mem::replace(&mut self.last_gap, gap);
        let passed = std::mem::replace(&mut self.closing, nearest.filter(|_| is_closing));
        // Without `nearest` the pilot has slowed down, or has gone through a wormhole.
        let missed = passed.filter(|_| !is_closing && nearest.is_some() && state.tick >= self.rests_until)?;
        self.rests_until = state.tick + REST_TICKS;
        Some(missed)
    }
}

/// The nearest body or drone, if it is close.
fn nearest(course: &Course, state: &State) -> Option<NearMiss> {
    let pilot = state.pilot.at;
    let bodies = course.bodies.iter().filter(|body| course.is_standing(body, state));
    let drones = (0..).zip(&course.drones);
    let drones = drones.filter_map(|(index, drone)| Some((state.drone_at(course, index)?, drone.radius)));
    let reach = course.rules.pilot_radius + CLOSE;
    bodies
        .map(|body| (body.at(state.tick), body.radius))
        .chain(drones)
        .filter(|&(centre, radius)| centre.distance_squared(pilot) < (radius + reach) * (radius + reach))
        .map(|(centre, radius)| NearMiss {
            centre,
            radius,
            normal: (pilot - centre).normalize_or_zero(),
            gap: centre.distance(pilot) - radius - course.rules.pilot_radius,
        })
        .min_by(|a, b| a.gap.total_cmp(&b.gap))
}
