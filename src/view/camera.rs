//! Leads the pilot's velocity, pulls back with speed and closes in for a landing. It never rotates.

use glam::{DVec2, Vec2, vec2};
use race::Target;
use sim::Pilot;
use ui::paint::Rect;

use super::{catch_up, on_screen};

/// Layout units per metre.
const WIDEST: f32 = 4.3;
const USUAL: f32 = 5.6;
const CLOSEST: f32 = 7.6;
/// The pilot stays at least this far inside the window's edges.
const MARGIN: Vec2 = vec2(250.0, 116.0);

/// How quickly the camera comes to rest after the pilot has, in radians a second.
const STIFFNESS: f64 = 11.0;

/// A mapping from the world to the screen.
#[derive(Clone, Copy, Debug)]
pub struct Lens {
    /// The point of the world at the middle of `view`.
    pub centre: DVec2,
    /// Layout units per metre.
    pub zoom: f32,
    pub view: Rect,
}

impl Lens {
    pub fn point(&self, world: DVec2) -> Vec2 {
        self.view.centre() + on_screen(world - self.centre) * self.zoom
    }

    pub fn length(&self, metres: f64) -> f32 {
        metres as f32 * self.zoom
    }

    /// The same mapping, over a larger view.
    pub fn widened(self, view: Rect) -> Self {
        Self { centre: self.world(view.centre()), view, ..self }
    }

    /// The point of the world that is at `point`.
    pub fn world(&self, point: Vec2) -> DVec2 {
        self.centre + ((point - self.view.centre()) * vec2(1.0, -1.0) / self.zoom).as_dvec2()
    }

    /// Whether any of a circle in the world may be in view.
    pub fn sees(&self, centre: DVec2, radius: f64) -> bool {
        self.view.grown(self.length(radius)).contains(self.point(centre))
    }
}

pub struct Camera {
    /// From the pilot to the middle of the window, on the screen. Easing this, and not the
    /// camera's own position, means that the camera never trails a fast pilot.
    lead: Vec2,
    zoom: f32,
    /// How far right of its usual place the pilot is kept.
    pub aside: f32,
    /// The pilot stays above this point of the view, and right of it.
    pub corner: Option<Vec2>,
    /// How much larger than usual the interface is. The world stays the same size.
    pub interface: f32,
    /// How far the camera has swung past the pilot, and how fast. It softens a landing or a bounce.
    sway: (DVec2, DVec2),
    velocity: DVec2,
    shake: f32,
    clock: f32,
    pub lens: Lens,
}

impl Camera {
    pub fn new(pilot: &Pilot, target: Target, view: Rect, interface: f32) -> Self {
        let lens = Lens { centre: pilot.at, zoom: USUAL, view };
        let mut camera = Self {
            lead: Vec2::ZERO,
            zoom: USUAL,
            aside: 0.0,
            corner: None,
            interface,
            sway: Default::default(),
            velocity: pilot.velocity,
            shake: 0.0,
            clock: 0.0,
            lens,
        };
        camera.follow(pilot, target, view, 60.0);
        camera
    }

    pub fn follow(&mut self, pilot: &Pilot, target: Target, view: Rect, seconds: f32) {
        let speed = pilot.velocity.length() as f32;
        let distance = target.distance(pilot.at) as f32;
        let rush = ((speed - 15.0) / 45.0).clamp(0.0, 1.0);
        let arriving = if target.is_landing() { (1.0 - distance / 45.0).clamp(0.0, 1.0) } else { 0.0 };
        let at_rest = USUAL + (CLOSEST - USUAL) * arriving;
        let zoom = at_rest + (WIDEST - at_rest) * rush;

        // At low speed there is little to lead, so the camera looks towards the target instead.
        let glance = on_screen(target.at - pilot.at).normalize_or_zero() * (distance * zoom * 0.5).min(170.0);
        let lead = on_screen(pilot.velocity) * zoom * (0.42 + speed * 0.0018) + glance * (1.0 - 0.85 * rush);
        self.swing(pilot.velocity, seconds);
        self.ease(pilot.at, lead, zoom, view, seconds);
    }

    /// Closes in on a run's end, and leaves room for the results and the coach.
    pub fn dwell(&mut self, at: DVec2, aside: bool, view: Rect, seconds: f32) {
        let (lead, zoom) = if aside { (vec2(260.0, 120.0), 8.0) } else { (vec2(0.0, -40.0), self.zoom) };
        self.swing(DVec2::ZERO, seconds);
        self.ease(at, lead, zoom, view, seconds * 0.8);
    }

    /// The camera keeps its own speed when the pilot's changes, and a damped spring brings it back.
    fn swing(&mut self, velocity: DVec2, seconds: f32) {
        let (offset, speed) =
            (self.sway.0, self.sway.1 + std::mem::replace(&mut self.velocity, velocity) - velocity);
        let (time, pull) = (f64::from(seconds), speed + offset * STIFFNESS);
        let decay = (-STIFFNESS * time).exp();
        self.sway = ((offset + pull * time) * decay, (speed - pull * STIFFNESS * time) * decay);
    }

    fn ease(&mut self, at: DVec2, lead: Vec2, zoom: f32, view: Rect, seconds: f32) {
        let room = view.size() * self.interface * 0.5 - MARGIN;
        // Beside a menu there is less room to lead into.
        let lead = if self.aside > 0.0 { lead * 0.4 - Vec2::X * self.aside } else { lead };
        let limit = self.corner.map(|corner| (view.centre() - corner) * self.interface);
        let lead = limit.map_or(lead, |limit| vec2(lead.x.min(limit.x), lead.y.max(limit.y)));
        self.lead = self.lead.lerp(lead.clamp(-room, room), catch_up(seconds, 0.3));
        self.zoom += (zoom - self.zoom) * catch_up(seconds, if zoom < self.zoom { 0.35 } else { 0.7 });
        self.shake *= 1.0 - catch_up(seconds, 0.11);
        self.clock = (self.clock + seconds) % 100.0;

        let offset =
            (self.lead + vec2((self.clock * 71.0).sin(), (self.clock * 59.0).cos()) * self.shake) / self.zoom;
        self.lens = Lens {
            centre: at + self.sway.0 + DVec2::new(offset.x.into(), (-offset.y).into()),
            zoom: self.zoom / self.interface,
            view,
        };
    }

    /// After a jump in time, the old speed means nothing.
    pub fn settle(&mut self, pilot: &Pilot) {
        (self.sway, self.velocity, self.shake) = (Default::default(), pilot.velocity, 0.0);
    }

    /// `strength` is in layout units.
    pub fn shake(&mut self, strength: f32) {
        self.shake = self.shake.max(strength);
    }
}
