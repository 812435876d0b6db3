//! Shows a course before the first try: all of it, then the goal, then the way back to the start.

use ui::paint::{Rect, ease};

use super::{Lens, route::Route};

/// In seconds.
const OVERVIEW: f32 = 1.5;
const DIVE: f32 = 0.9;
const ARRIVAL: f32 = 0.8;
/// How fast the course goes by, in layout units a second.
const PACE: f32 = 1250.0;
const AT_THE_GOAL: f32 = 3.6;

#[derive(Clone)]
pub(super) struct FlyThrough {
    pub age: f32,
    /// The way back's seconds, and its zoom.
    travel: f32,
    zoom: f32,
}

impl FlyThrough {
    pub fn along(route: &Route) -> Self {
        let length = route.length() as f32;
        let travel = (length / 450.0).clamp(1.5, 3.8);
        Self { age: 0.0, travel, zoom: (PACE * travel / length).min(AT_THE_GOAL) }
    }

    fn length(&self) -> f32 {
        OVERVIEW + DIVE + self.travel
    }

    pub fn is_over(&self) -> bool {
        self.age >= self.length()
    }

    /// How much of the route has been drawn, and how strongly it shows.
    pub fn route(&self) -> (f32, f32) {
        (ease(0.1, OVERVIEW, self.age), 1.0 - self.arrived())
    }

    fn arrived(&self) -> f32 {
        ease(self.length() - ARRIVAL, self.length(), self.age)
    }

    /// It begins as `whole`, and ends as `start`.
    pub fn lens(&self, route: &Route, whole: Lens, start: Lens, view: Rect) -> Lens {
        let back = ease(OVERVIEW + DIVE, self.length(), self.age);
        let at = route.smoothly_at(1.0 - back);
        // It rises as it gathers speed, so that the course never blurs.
        let height = 4.0 * back * (1.0 - back);
        let zoom =
            AT_THE_GOAL * (self.zoom.max(whole.zoom).min(AT_THE_GOAL) / AT_THE_GOAL).powf(height.sqrt());
        let travelling = Lens::pinning(at, view.centre(), zoom.max(whole.zoom), view);
        whole.towards(travelling, at, ease(OVERVIEW, OVERVIEW + DIVE, self.age)).towards(
            start,
            at,
            self.arrived(),
        )
    }
}
