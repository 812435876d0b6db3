//! What a course is to a run in some state: what is near the pilot, what still stands, and what pulls.

use glam::DVec2;

use crate::{
    Course, State,
    course::{Body, BodyKind, Zone},
    geometry::nearest_on_segment,
};

/// What the course does to a pilot at one place.
pub(crate) struct Field {
    pub acceleration: DVec2,
    /// Whether a surface is near enough to skim or touch.
    pub near_a_surface: bool,
}

impl Course {
    /// Whether a landing on the goal would finish the run.
    pub fn goal_is_open(&self, state: &State) -> bool {
        state.checkpoints() == self.checkpoints()
    }

    /// Whether a body is there. The mothership goes with its last weak point.
    pub fn is_standing(&self, body: &Body, state: &State) -> bool {
        body.kind != BodyKind::Mothership || usize::from(state.weak_points_destroyed) < self.weak_points.len()
    }

    fn zone(&self, state: &State, at: DVec2) -> &Zone {
        self.zones.find(&mut { state.zone }, at)
    }

    /// Every body that can act on a pilot `at` a point, and perhaps a few more, with its index.
    pub fn bodies_near<'a>(&'a self, state: &'a State, at: DVec2) -> impl Iterator<Item = (u16, &'a Body)> {
        let bodies = self.zone(state, at).bodies.iter().map(|&index| (index, self.body(index)));
        bodies.filter(|(_, body)| self.is_standing(body, state))
    }

    /// The index of every drone that may touch a pilot `at` a point, and perhaps a few more.
    pub fn drones_near<'a>(&'a self, state: &'a State, at: DVec2) -> impl Iterator<Item = u16> {
        self.zone(state, at).drones.iter().copied().chain(state.hunters().iter().map(|hunter| hunter.drone))
    }

    /// The acceleration that the course gives a pilot in this state, apart from the usual drag.
    pub fn pull(&self, state: &State) -> DVec2 {
        self.field(self.zone(state, state.pilot.at), state).acceleration
    }

    #[inline]
    pub(crate) fn field(&self, zone: &Zone, state: &State) -> Field {
        let pilot = &state.pilot;
        let (mut acceleration, mut slip, mut near_a_surface) = (DVec2::ZERO, 0.0, false);
        for &index in &zone.bodies {
            let body = self.body(index);
            let offset = body.at(state.tick) - pilot.at;
            let (pull, slipperiness) = body.field(offset);
            acceleration += pull;
            slip = if slipperiness > slip { slipperiness } else { slip };
            near_a_surface |= offset.length_squared() < body.close_squared;
        }
        for wind in zone.winds.iter().map(|&index| &self.winds[usize::from(index)]) {
            let off_centre =
                nearest_on_segment(wind.from, wind.to, pilot.at).distance(pilot.at) / wind.radius;
            acceleration +=
                wind.push * ((1.0 - off_centre) / (1.0 - self.rules.well_fade_start)).clamp(0.0, 1.0);
        }
        Field { acceleration: acceleration + pilot.velocity * slip, near_a_surface }
    }

    /// As [`Self::tick_cost`], for the tick that led to `state`, from where the pilot and the hunters were.
    #[inline]
    pub fn last_tick_cost(&self, state: &State) -> u32 {
        self.cost_in_zones(state.zone, state.flew_clear, state.hunters().iter().map(|hunter| hunter.zone))
    }
}
