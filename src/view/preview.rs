//! The player's pilot outside a race: in the store's preview and samples, and wherever else a screen wants it.

use glam::{DVec2, Vec2, dvec2, vec2};
use progress::wardrobe::{Celebration, Cut, Slot, Suit, Wardrobe};
use sim::{End, Footing, Jet, Millis, Pilot, level::Look};
use ui::paint::{Canvas, Colour, Rect};

use super::{
    beacon, bodies,
    camera::Lens,
    celebration,
    figure::{self, Act, Figure, Outfit},
    on_screen,
    particles::Particles,
    trail::Trail,
};
use crate::{
    art::Artwork,
    widgets::{
        sketch::{INK, Sketch},
        theme::{ACCENT, EDGE, QUIET, SAFE, TEXT},
    },
};

const PLANET_RADIUS: f64 = 9.0;
/// Seconds after which a landing is shown again.
const LANDING_LOOP: f32 = 3.6;
/// The same for a parade, and when in it the cheer and the flight begin.
const PARADE_LOOP: f32 = 8.0;
const CHEER: f32 = 1.6;
const LIFT_OFF: f32 = 4.4;

/// What a pilot who is drawn outside a race is doing.
#[derive(Clone, Copy, PartialEq)]
pub enum Stance {
    Standing,
    Cheering,
    /// Head first along this direction on the screen, with the jetpack lit.
    Flying(Vec2),
}

/// The player's pilot, `height` tall, with the middle of the body at `centre`. `clock` is in seconds.
pub fn draw_pilot(
    canvas: &mut Canvas,
    wardrobe: &Wardrobe,
    centre: Vec2,
    height: f32,
    stance: Stance,
    clock: f32,
) {
    let (act, up) = match stance {
        Stance::Standing => (Act::Standing, Vec2::NEG_Y),
        Stance::Cheering => (Act::Cheering, Vec2::NEG_Y),
        Stance::Flying(way) => (Act::Flying, way.normalize_or(Vec2::NEG_Y)),
    };
    let figure = Figure::caught(act, clock).facing(if up.x < 0.0 { -1.0 } else { 1.0 });
    figure.draw_at(canvas, centre, up * height / figure::HEIGHT, Outfit::player(wardrobe));
}

const STANDING: Pilot = Pilot {
    at: DVec2::ZERO,
    velocity: DVec2::ZERO,
    heading: DVec2::Y,
    spin: 0.0,
    footing: Some(Footing { body: 0, run: 0.0, settling: 0 }),
    boost: 0,
    suit: 0,
    shielded: 0,
    jet: Jet::Off,
    skimming: None,
};
const FLYING: Pilot = Pilot { footing: None, jet: Jet::Thrust, ..STANDING };

/// Shows `height` metres in `rect`.
fn lens(rect: Rect, centre: DVec2, height: f32) -> Lens {
    Lens { centre, zoom: rect.size().y / height, view: rect }
}

/// What a pilot who is `height` tall stands on.
fn draw_plinth(canvas: &mut Canvas, boots: Vec2, height: f32) {
    let s = &mut Sketch::new(canvas, boots, Vec2::NEG_Y * height / 110.0);
    s.oval(INK.fade(0.7), 0, -7, [48, 10]);
    s.oval(EDGE.mix(QUIET, 0.35), 0, -1, [48, 10]);
    s.arc(ACCENT.fade(0.8), 1, [48, 10], [180, 360]);
    s.oval(INK.fade(0.45), 0, -1, [24, 4]);
}

#[derive(Clone, Copy, PartialEq)]
enum Show {
    /// Close up on a plinth: standing, cheering and hovering in turn.
    Parade,
    /// At speed, on the jetpack and then on boost.
    Dash,
    Orbit,
    Land,
    Celebrate,
}

/// A pilot who shows off whatever is being looked at.
pub struct Preview {
    show: Show,
    pilot: Pilot,
    figure: Figure,
    trail: Trail,
    particles: Particles,
    clock: f32,
}

impl Preview {
    pub fn new(slot: Slot) -> Self {
        let show = match slot {
            Slot::Suit | Slot::HelmetUpgrade => Show::Parade,
            Slot::Flame | Slot::JetpackUpgrade => Show::Dash,
            Slot::Trail | Slot::TrailUpgrade => Show::Orbit,
            Slot::Beacon => Show::Land,
            Slot::Celebration => Show::Celebrate,
        };
        let (figure, trail, particles) = Default::default();
        Self { show, pilot: STANDING, figure, trail, particles, clock: 0.0 }
    }

    pub fn update(&mut self, wardrobe: &Wardrobe, seconds: f32) {
        let before = self.clock % LANDING_LOOP;
        self.clock += seconds;
        let (time, paraded) = (f64::from(self.clock), self.clock % PARADE_LOOP);
        self.pilot = match self.show {
            Show::Parade if paraded < LIFT_OFF => STANDING,
            Show::Parade => {
                let flown = f64::from((paraded - LIFT_OFF) / (PARADE_LOOP - LIFT_OFF));
                let height = (flown * std::f64::consts::PI).sin();
                let heading = DVec2::from_angle(-0.45 * height).rotate(DVec2::Y);
                Pilot { at: dvec2(0.6, 1.3) * height, heading, velocity: heading * 60.0 * height, ..FLYING }
            }
            Show::Dash => {
                let heading = DVec2::from_angle(0.6 + 0.06 * time.sin());
                let jet = if time % 4.0 < 2.0 { Jet::Thrust } else { Jet::Boost };
                Pilot {
                    at: dvec2(3.0, 1.4 + 0.3 * (time * 2.0).sin()),
                    heading,
                    velocity: heading * 35.0,
                    jet,
                    ..FLYING
                }
            }
            Show::Orbit => {
                let outward = DVec2::from_angle(-2.1 * time);
                Pilot { at: outward * 21.0, heading: -outward.perp(), ..FLYING }
            }
            Show::Land | Show::Celebrate => Pilot { at: DVec2::Y * (PLANET_RADIUS + 2.5), ..STANDING },
        };
        let cheers =
            self.show == Show::Celebrate || self.show == Show::Parade && (CHEER..LIFT_OFF).contains(&paraded);
        self.figure.update(&self.pilot, cheers.then_some(End::Finished(Millis(0))), true, seconds);
        self.trail.update(self.pilot.at, seconds);
        self.particles.update(seconds);
        if self.show == Show::Celebrate {
            let now = self.clock % LANDING_LOOP;
            let before = if now < before { 0.0 } else { before };
            celebration::throw(wardrobe.celebration, &self.pilot, before, now, &mut self.particles);
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, rect: Rect, wardrobe: &Wardrobe) {
        // The height of the middle, and of the whole view, in metres.
        let (middle, height) = match self.show {
            Show::Parade => (1.7, 10.6),
            Show::Dash => (0.0, 15.0),
            Show::Orbit => (0.0, 54.0),
            Show::Land => (11.0, 14.0),
            Show::Celebrate => (17.0, 25.0),
        };
        let (lens, mut pilot) = (lens(rect, DVec2::Y * middle, height), self.pilot);
        match self.show {
            Show::Parade => draw_plinth(canvas, lens.point(DVec2::Y * -2.5), figure::HEIGHT * lens.zoom),
            Show::Dash => self.draw_streaks(canvas, rect),
            Show::Orbit | Show::Land | Show::Celebrate => {
                let planet = Artwork::Planet { look: Look::Desert, variant: 0 };
                bodies::draw_globe(canvas, planet, lens.point(DVec2::ZERO), lens.length(PLANET_RADIUS));
            }
        }
        match self.show {
            Show::Parade | Show::Dash => {}
            Show::Orbit => self.trail.draw(canvas, &lens, 8.0, wardrobe.trail, wardrobe.trail_tier),
            Show::Land => beacon::draw(
                canvas,
                &lens,
                (DVec2::ZERO, PLANET_RADIUS),
                DVec2::Y,
                self.clock,
                wardrobe.beacon,
            ),
            Show::Celebrate => {
                pilot = celebration::pose(wardrobe.celebration, pilot, self.clock % LANDING_LOOP)
            }
        }
        self.particles.draw_within(canvas, &lens);
        // Only an orbit is far enough off to need a pilot who is larger than life.
        let up = on_screen(pilot.heading) * if self.show == Show::Orbit { 2.0 } else { 1.0 } * lens.zoom;
        self.figure.draw_at(canvas, lens.point(pilot.at), up, Outfit::player(wardrobe));
    }

    fn draw_streaks(&self, canvas: &mut Canvas, rect: Rect) {
        let (way, span) = (Vec2::from_angle(-0.6), rect.size().length());
        for lane in (0..14u8).map(f32::from) {
            let passed = (self.clock * (0.9 + 0.25 * (lane % 3.0)) + lane * 0.618).fract();
            let head = rect.centre() + way.rotate(vec2(0.6 - 1.2 * passed, lane / 14.0 - 0.46) * span);
            canvas.ribbon([(head, 1.5, TEXT.fade(0.4)), (head + way * 60.0, 1.0, Colour::CLEAR)]);
        }
    }
}

/// A small sample of what is in `slot`, for an item's button. The chosen suit cheers.
pub fn draw_sample(
    canvas: &mut Canvas,
    rect: Rect,
    wardrobe: &Wardrobe,
    slot: Slot,
    is_chosen: bool,
    clock: f32,
) {
    // Upgrades and suits would hide each other's shapes in so small a window.
    let tier = |own: Slot, tier: u8| if slot == own { tier } else { 0 };
    let is_upgrade = matches!(slot, Slot::HelmetUpgrade | Slot::JetpackUpgrade);
    let wardrobe = &Wardrobe {
        suit: Suit { cut: if is_upgrade { Cut::Plain } else { wardrobe.suit.cut }, ..wardrobe.suit },
        helmet_tier: tier(Slot::HelmetUpgrade, wardrobe.helmet_tier),
        jetpack_tier: tier(Slot::JetpackUpgrade, wardrobe.jetpack_tier),
        ..*wardrobe
    };
    // The window may be of any shape, so the sample goes by the largest box of its own shape that fits.
    let fitted = |aspect: f32| rect.size().y.min(rect.size().x / aspect);
    let place = |x: f32, y: f32, unit: f32| rect.centre() + vec2(x, y) * unit;
    match slot {
        Slot::Suit => {
            let (height, stance) =
                (0.6 * fitted(0.85), if is_chosen { Stance::Cheering } else { Stance::Standing });
            draw_plinth(canvas, place(0.1, 0.63, height), height);
            draw_pilot(canvas, wardrobe, place(0.1, 0.17, height), height, stance, clock);
        }
        Slot::HelmetUpgrade => {
            let height = 1.05 * fitted(1.6);
            draw_pilot(canvas, wardrobe, place(-0.1, 0.52, height), height, Stance::Standing, clock);
        }
        Slot::Flame => {
            let (metre, way) = (fitted(1.35) / 14.0, Vec2::from_angle(-0.5));
            let (figure, outfit) = (Figure::caught(Act::Boosting, clock), Outfit::player(wardrobe));
            figure.draw_at(canvas, place(3.6, -1.4, metre), way * metre, outfit);
        }
        Slot::JetpackUpgrade => {
            let (height, way) = (0.72 * fitted(1.9), vec2(1.0, -0.1));
            draw_pilot(canvas, wardrobe, place(0.45, 0.2, height), height, Stance::Flying(way), clock);
        }
        Slot::Trail | Slot::TrailUpgrade => {
            // Trails fill their window; upgrades share one scale, so that a longer one looks it.
            let (mut trail, pitch) = (Trail::default(), if slot == Slot::Trail { 2.6 } else { 1.05 });
            let lens = lens(rect, DVec2::ZERO, 68.0 * rect.size().y / rect.size().x);
            let swing = f64::from(0.26 * rect.size().y / lens.zoom);
            for along in (-63..=0).map(|step| f64::from(step) * pitch) {
                trail.update(dvec2(20.0 + along, swing * (0.11 * along).sin()), 0.04);
            }
            trail.draw(canvas, &lens, 9.0, wardrobe.trail, wardrobe.trail_tier);
            let up = vec2(1.0, -0.11 * swing as f32).normalize() * 2.6 * lens.zoom;
            Figure::caught(Act::Drifting, clock).draw_at(
                canvas,
                lens.point(DVec2::X * 20.0) + up,
                up,
                Outfit::player(wardrobe),
            );
        }
        Slot::Beacon => {
            let metre = fitted(1.0) / 9.5;
            draw_plinth(canvas, place(0.0, 3.6, metre), 4.0 * metre);
            beacon::draw_at(canvas, place(0.0, 3.6, metre), Vec2::NEG_Y * metre, clock, wardrobe.beacon);
        }
        Slot::Celebration => draw_celebration(canvas, rect, wardrobe),
    }
}

/// A moment of it, caught still.
fn draw_celebration(canvas: &mut Canvas, rect: Rect, wardrobe: &Wardrobe) {
    let (mut particles, lens) = (Particles::default(), lens(rect, DVec2::Y * 7.5, 24.0));
    for step in (0..9u8).map(|step| f32::from(step) * 0.05) {
        celebration::throw(wardrobe.celebration, &STANDING, step, step + 0.05, &mut particles);
        particles.update(0.05);
    }
    particles.draw_within(canvas, &lens);
    // Its real rings are too large for the window.
    for ring in (1..4u8).filter(|_| wardrobe.celebration == Celebration::Shockwave) {
        let (radius, colour) =
            (lens.length(4.0 + 4.0 * f64::from(ring)), SAFE.fade(1.2 - 0.3 * f32::from(ring)));
        canvas.ring(lens.point(DVec2::ZERO), radius, 3.0, colour);
    }
    let pilot = celebration::pose(wardrobe.celebration, STANDING, 0.45);
    Figure::caught(Act::Cheering, 0.6).draw(canvas, &lens, &pilot, Outfit::player(wardrobe));
}
