//! Decides what part of the world is in view.
//!
//! It works in the units of an interface scale of 100%, so that the world keeps its size at any other.

mod director;
mod fly_through;
mod framing;
mod lens;
mod route;

use glam::{DVec2, Vec2, vec2};
use race::{Phase, SeatView};
use sim::{End, Pilot};
use ui::paint::{Canvas, Rect, ease};

pub use self::{director::Director, framing::Subject, lens::Lens};
use self::{
    fly_through::FlyThrough,
    framing::{Framing, kept_in},
    route::Route,
};
use super::{catch_up, on_screen};

/// How far inside its limits the camera means to keep the pilot, and how far it must.
const MARGIN: f32 = 40.0;
const LEAST_MARGIN: f32 = 16.0;
/// How quickly the camera comes to rest after the pilot has, in radians a second.
const STIFFNESS: f64 = 11.0;
/// How fast it may move the pilot across the view, in layout units a second.
const FASTEST_PAN: f32 = 760.0;
/// Seconds to pull back to the map, and to return.
const MAP_SECONDS: f32 = 0.22;
/// The close-up after a finish: its seconds, its zoom, and where in a page the pilot is.
const CLOSE_UP: (f32, f32, Vec2) = (0.9, 30.0, vec2(0.24, 0.6));
/// How a crash is seen, and a finish that has no close-up. The pilot is below the panel that explains it.
const AT_THE_END: Framing = Framing { lead: vec2(0.0, -70.0), zoom: 9.0 };
/// What the instruments leave of the view, for the whole course to fill.
const SURVEY_MARGIN: Vec2 = vec2(90.0, 104.0);
const PAGE: Vec2 = vec2(1280.0, 720.0);

/// The player's settings, as far as they change the camera.
#[derive(Clone, Copy)]
pub struct CameraOptions {
    /// How much larger than usual the interface is drawn.
    pub interface: f32,
    /// How much nearer than usual the camera is.
    pub closeness: f32,
    /// Whether it may shake and swing round.
    pub shake: bool,
}

#[derive(Clone)]
pub struct Camera {
    /// What covers parts of the view. The pilot is kept clear of them.
    pub panels: Vec<Rect>,
    pub shows_map: bool,
    /// Whether a finish ends in a close-up, beside the results.
    pub closes_in: bool,
    /// It takes over from following the pilot.
    pub director: Option<Director>,
    /// As of the last update, unless something else has been put here since.
    pub lens: Lens,
    /// How far the world is turned clockwise, in radians. Only the close-up turns it.
    pub turn: f32,
    options: CameraOptions,
    /// Easing this, and not the camera's own position, means that it never trails a fast pilot.
    framing: Framing,
    /// How far the camera has swung past the pilot, and how fast. It softens a landing or a bounce.
    sway: (DVec2, DVec2),
    velocity: DVec2,
    shake: f32,
    clock: f32,
    /// Found when it is first needed.
    route: Option<Route>,
    fly_through: Option<FlyThrough>,
    /// From 0 to 1: how far it has pulled back to the map, and closed in after a finish.
    map: f32,
    close_up: f32,
}

impl Camera {
    pub fn new(pilot: &Pilot, subject: Subject, view: Rect, options: CameraOptions) -> Self {
        let mut camera = Self {
            panels: Vec::new(),
            shows_map: false,
            closes_in: false,
            director: None,
            lens: Lens { centre: pilot.at, zoom: 1.0, view },
            turn: 0.0,
            options,
            framing: Framing { lead: Vec2::ZERO, zoom: 1.0 },
            sway: Default::default(),
            velocity: pilot.velocity,
            shake: 0.0,
            clock: 0.0,
            route: None,
            fly_through: None,
            map: 0.0,
            close_up: 0.0,
        };
        camera.follow(pilot, subject, view, 60.0);
        camera
    }

    pub fn of(seat: SeatView, view: Rect, options: CameraOptions) -> Self {
        Self::new(&seat.state().pilot, Subject::for_seat(seat), view, options)
    }

    pub fn start_fly_through(&mut self, seat: SeatView) {
        self.fly_through = Some(FlyThrough::along(self.route.insert(Route::of(seat))));
    }

    /// The pilot is in place at once, and the zoom follows.
    pub fn skip_fly_through(&mut self) {
        if self.fly_through.take().is_some() {
            self.framing.zoom *= 0.7;
        }
    }

    /// From 1 while the fly-through has the screen to itself, to 0 as it arrives.
    pub fn flying_through(&self) -> f32 {
        self.fly_through.as_ref().map_or(0.0, |fly_through| fly_through.route().1)
    }

    /// Whether it is showing the course, and not the pilot.
    pub fn is_surveying(&self) -> bool {
        self.fly_through.is_some() || self.map > 0.3
    }

    /// From 0 to 1: how far it has closed in after a finish.
    pub fn closed_in(&self) -> f32 {
        self.close_up.min(1.0)
    }

    pub fn update(&mut self, seat: SeatView, view: Rect, options: CameraOptions, seconds: f32) {
        let (pilot, phase) = (seat.pilot(), seat.phase());
        self.options = options;
        if !matches!(phase, Phase::Ready(_)) || self.shows_map {
            self.skip_fly_through();
        }
        if phase == Phase::Over {
            self.swing(DVec2::ZERO, seconds);
            self.ease(pilot.at, AT_THE_END, view, seconds * 0.8);
        } else {
            self.follow(&pilot, Subject::for_seat(seat), view, seconds);
        }

        let mut lens = self.lens.in_units_of(1.0 / options.interface);
        if let Some(director) = &self.director {
            let between = if phase == Phase::Over { 1.0 } else { seat.race.between_ticks() };
            let tick = f64::from(seat.state().tick) - 1.0 + between;
            let shot = director.lens(seat.tape(), tick, pilot.at, self.room(view, MARGIN), lens.view);
            // It can't look away from a wreck, and the following camera is already on that.
            lens = if Subject::for_seat(seat).is_a_spectacle { lens } else { shot };
        }
        lens = self.survey(seat, lens, seconds);
        let has_finished = self.closes_in && matches!(seat.state().end, Some(End::Finished(_)));
        self.close_up = if has_finished { self.close_up + seconds / CLOSE_UP.0 } else { 0.0 };
        self.lens = self.close_in(&pilot, lens).in_units_of(options.interface);
    }

    pub fn follow(&mut self, pilot: &Pilot, subject: Subject, view: Rect, seconds: f32) {
        let (room, whole) = (self.room(view, MARGIN), view.scaled(self.options.interface));
        self.swing(pilot.velocity, seconds);
        self.ease(
            pilot.at,
            framing::frame(pilot, subject, room, whole, self.options.closeness),
            view,
            seconds,
        );
    }

    fn room(&self, view: Rect, margin: f32) -> Rect {
        let usual = |rect: Rect| rect.scaled(self.options.interface);
        framing::room(usual(view), self.panels.iter().copied().map(usual), margin)
    }

    /// The camera keeps its own speed when the pilot's changes, and a damped spring brings it back.
    fn swing(&mut self, velocity: DVec2, seconds: f32) {
        let (offset, speed) =
            (self.sway.0, self.sway.1 + std::mem::replace(&mut self.velocity, velocity) - velocity);
        let (time, pull) = (f64::from(seconds), speed + offset * STIFFNESS);
        let decay = (-STIFFNESS * time).exp();
        self.sway = ((offset + pull * time) * decay, (speed - pull * STIFFNESS * time) * decay);
    }

    fn ease(&mut self, at: DVec2, wanted: Framing, view: Rect, seconds: f32) {
        let (room, whole) = (self.room(view, MARGIN), view.scaled(self.options.interface));
        let limits = self.room(view, LEAST_MARGIN);
        let Framing { lead, zoom } = &mut self.framing;
        let place = kept_in(room, whole.centre().midpoint(room.centre()) - wanted.lead);
        *lead += ((whole.centre() - place - *lead) * catch_up(seconds, 0.3))
            .clamp_length_max(FASTEST_PAN * seconds);
        *zoom += (wanted.zoom - *zoom) * catch_up(seconds, if wanted.zoom < *zoom { 0.4 } else { 0.7 });
        self.shake *= 1.0 - catch_up(seconds, 0.11);
        self.clock = (self.clock + seconds) % 100.0;

        let tremor = vec2((self.clock * 71.0).sin(), (self.clock * 59.0).cos()) * self.shake;
        let place = whole.centre() - *lead - tremor - on_screen(self.sway.0) * *zoom;
        self.lens =
            Lens::pinning(at, kept_in(limits, place), *zoom, whole).in_units_of(self.options.interface);
    }

    /// `following`, or what the fly-through or the map shows instead.
    fn survey(&mut self, seat: SeatView, following: Lens, seconds: f32) -> Lens {
        let way = if self.shows_map && seat.phase() != Phase::Over { 1.0 } else { -1.0 };
        self.map = (self.map + way * seconds / MAP_SECONDS).clamp(0.0, 1.0);
        self.fly_through.take_if(|fly_through| {
            fly_through.age += seconds;
            fly_through.is_over()
        });
        if self.map == 0.0 && self.fly_through.is_none() {
            return following;
        }
        let size = following.view.size() - 2.0 * SURVEY_MARGIN * self.options.interface;
        let (room, pilot) = (Rect::around(following.view.centre(), size.max(Vec2::ONE)), seat.pilot().at);
        let route = self.route.get_or_insert_with(|| Route::of(seat));
        let whole = Lens::fitting(route.extent.with(pilot, 10.0), room, following.zoom, following.view);
        match &self.fly_through {
            Some(fly_through) => fly_through.lens(route, whole, following, following.view),
            None => following.towards(whole, pilot, ease(0.0, 1.0, self.map)),
        }
    }

    fn close_in(&mut self, pilot: &Pilot, following: Lens) -> Lens {
        // For those whom motion troubles, it cuts and doesn't swing.
        let share =
            if self.options.shake { ease(0.0, 1.0, self.close_up) } else { self.close_up.round().min(1.0) };
        self.turn = on_screen(pilot.heading).angle_to(Vec2::NEG_Y) * share;
        let (view, (_, zoom, place)) = (following.view, CLOSE_UP);
        let page = view.size().min(PAGE * self.options.interface);
        let close =
            Lens::pinning(pilot.at, view.centre() + (place - 0.5) * page, zoom * page.y / PAGE.y, view);
        let lens = following.towards(close, pilot.at, share);
        // The canvas turns about the middle of the view, which mustn't carry the pilot off.
        let before_turning = Vec2::from_angle(-self.turn).rotate(lens.point(pilot.at) - view.centre());
        Lens::pinning(pilot.at, view.centre() + before_turning, lens.zoom, view)
    }

    /// What to draw with. The view or the interface may have changed size since the last update.
    pub fn lens_for(&self, view: Rect, interface: f32) -> Lens {
        let turned = Rect::around(view.centre(), Vec2::splat(view.size().length()));
        let view = if self.turn == 0.0 { view } else { turned };
        Lens { view, zoom: self.lens.zoom * self.options.interface / interface, ..self.lens }
    }

    /// The way to the goal, while the course is being surveyed.
    pub fn draw_route(&self, canvas: &mut Canvas, lens: &Lens) {
        let (share, opacity) = self.fly_through.as_ref().map_or((1.0, self.map), FlyThrough::route);
        if let Some(route) = &self.route {
            canvas.faded(opacity, |canvas| route.draw(canvas, lens, share, self.clock));
        }
    }

    /// After a jump in time, the old speed means nothing.
    pub fn settle(&mut self, seat: SeatView) {
        (self.sway, self.velocity, self.shake) = (Default::default(), seat.state().pilot.velocity, 0.0);
        self.update(seat, self.lens.view, self.options, 0.1);
    }

    /// `strength` is in layout units.
    pub fn shake(&mut self, strength: f32) {
        self.shake = self.shake.max(strength);
    }
}
