//! The store's live preview: a pilot who shows off whatever is being looked at.

use glam::{DVec2, Vec2, dvec2};
use progress::wardrobe::{Celebration, Slot, Wardrobe};
use sim::{Course, End, Footing, Jet, Millis, Pilot, State, level::Look};
use ui::paint::{Canvas, Rect};

use super::{
    beacon, bodies,
    camera::Lens,
    celebration,
    figure::{Figure, Outfit},
    particles::Particles,
    trail::Trail,
};
use crate::{art::Artwork, widgets::theme::SAFE};

const PLANET_RADIUS: f64 = 9.0;
/// Seconds after which a landing is shown again.
const LANDING_LOOP: f32 = 3.6;

#[derive(Clone, Copy, PartialEq)]
enum Act {
    /// Close up, hovering on the jetpack.
    Hover,
    Orbit,
    Land,
    Celebrate,
}

pub struct Preview {
    act: Act,
    pilot: Pilot,
    figure: Figure,
    trail: Trail,
    particles: Particles,
    clock: f32,
}

impl Preview {
    /// `course` only lends a pilot to pose.
    pub fn new(slot: Slot, course: &Course) -> Self {
        let act = match slot {
            Slot::Suit | Slot::Flame | Slot::JetpackUpgrade | Slot::HelmetUpgrade => Act::Hover,
            Slot::Trail | Slot::TrailUpgrade => Act::Orbit,
            Slot::Beacon => Act::Land,
            Slot::Celebration => Act::Celebrate,
        };
        Self {
            act,
            pilot: State::new(course).pilot,
            figure: Figure::default(),
            trail: Trail::default(),
            particles: Particles::default(),
            clock: 0.0,
        }
    }

    pub fn update(&mut self, wardrobe: &Wardrobe, seconds: f32) {
        let before = self.clock % LANDING_LOOP;
        self.clock += seconds;
        let (time, pilot) = (f64::from(self.clock), &mut self.pilot);
        (pilot.footing, pilot.jet) = (None, Jet::Thrust);
        match self.act {
            Act::Hover => {
                (pilot.at, pilot.heading) =
                    (dvec2(1.5, 2.0 + 0.4 * (time * 2.0).sin()), DVec2::from_angle(1.2 + 0.08 * time.sin()))
            }
            Act::Orbit => {
                (pilot.at, pilot.heading) =
                    (DVec2::from_angle(-2.1 * time) * 23.0, -DVec2::from_angle(-2.1 * time).perp())
            }
            Act::Land | Act::Celebrate => {
                (pilot.at, pilot.heading, pilot.jet) = (DVec2::Y * (PLANET_RADIUS + 2.5), DVec2::Y, Jet::Off);
                pilot.footing = Some(Footing { body: 0, run: 0.0, settling: 0 });
            }
        }
        let celebrating = self.act == Act::Celebrate;
        self.figure.update(pilot, celebrating.then_some(End::Finished(Millis(0))), true, seconds);
        self.trail.update(pilot.at, seconds);
        self.particles.update(seconds);
        if celebrating {
            let now = self.clock % LANDING_LOOP;
            celebration::throw(
                wardrobe.celebration,
                pilot,
                if now < before { 0.0 } else { before },
                now,
                &mut self.particles,
            );
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, rect: Rect, wardrobe: &Wardrobe) {
        // The height of the middle, and of the whole view, in metres.
        let (middle, height) = match self.act {
            Act::Hover => (0.0, 14.0),
            Act::Orbit => (0.0, 58.0),
            Act::Land => (5.5, 31.0),
            Act::Celebrate => (15.0, 50.0),
        };
        let lens = Lens { centre: DVec2::Y * middle, zoom: rect.size().y / height, view: rect };
        let since_landing = self.clock % LANDING_LOOP;
        if self.act != Act::Hover {
            bodies::draw_globe(
                canvas,
                Artwork::Planet { look: Look::Desert, variant: 0 },
                lens.point(DVec2::ZERO),
                lens.length(PLANET_RADIUS),
            );
        }
        let mut pilot = self.pilot;
        match self.act {
            Act::Hover => {}
            Act::Orbit => self.trail.draw(canvas, &lens, 5.0, wardrobe.trail, wardrobe.trail_tier),
            Act::Land => beacon::draw(
                canvas,
                &lens,
                (DVec2::ZERO, PLANET_RADIUS),
                DVec2::Y,
                self.clock,
                wardrobe.beacon,
            ),
            Act::Celebrate => pilot = celebration::pose(wardrobe.celebration, pilot, since_landing),
        }
        self.particles.draw_within(canvas, &lens);
        self.figure.draw(canvas, &lens, &pilot, Outfit::player(wardrobe));
    }
}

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
    let (heading, footing, jet) = match stance {
        Stance::Flying(way) => {
            (dvec2(way.x.into(), (-way.y).into()).normalize_or(DVec2::Y), None, Jet::Thrust)
        }
        _ => (DVec2::Y, Some(Footing { body: 0, run: 0.0, settling: 0 }), Jet::Off),
    };
    let (at, velocity) = (DVec2::ZERO, DVec2::ZERO);
    let pilot = Pilot {
        at,
        velocity,
        heading,
        spin: 0.0,
        footing,
        boost: 0,
        suit: 0,
        shielded: 0,
        jet,
        skimming: None,
    };
    let mut figure = Figure::default();
    figure.update(
        &pilot,
        (stance == Stance::Cheering).then_some(End::Finished(Millis(0))),
        true,
        1.0 + clock,
    );
    let lens = Lens { centre: at, zoom: height / 5.4, view: Rect::around(centre, Vec2::splat(height)) };
    figure.draw(canvas, &lens, &pilot, Outfit::player(wardrobe));
}

/// A small sample of what is in `slot`, for an item's button.
pub fn draw_sample(
    canvas: &mut Canvas,
    rect: Rect,
    course: &Course,
    wardrobe: &Wardrobe,
    slot: Slot,
    clock: f32,
) {
    let lens = |centre: DVec2, height: f32| Lens { centre, zoom: rect.size().y / height, view: rect };
    let standing = Pilot { at: DVec2::ZERO, heading: DVec2::Y, ..State::new(course).pilot };
    // A headlamp's beam would leave the window of any other sample.
    let helmet_tier = if slot == Slot::HelmetUpgrade { wardrobe.helmet_tier } else { 0 };
    let (mut figure, outfit) = (Figure::default(), Outfit::player(&Wardrobe { helmet_tier, ..*wardrobe }));
    match slot {
        Slot::Suit => figure.draw(canvas, &lens(DVec2::Y * 0.6, 7.6), &standing, outfit),
        Slot::HelmetUpgrade => figure.draw(canvas, &lens(dvec2(1.0, 1.0), 8.0), &standing, outfit),
        Slot::Flame | Slot::JetpackUpgrade => {
            let flying = Pilot { heading: DVec2::X, footing: None, jet: Jet::Thrust, ..standing };
            figure.update(&flying, None, false, 1.0 + clock % 60.0);
            figure.draw(canvas, &lens(dvec2(-2.0, 0.9), 7.6), &flying, outfit);
        }
        Slot::Trail | Slot::TrailUpgrade => {
            let mut trail = Trail::default();
            // Trails fill their window; upgrades share one scale, so that a longer one looks it.
            let pitch = if slot == Slot::Trail { 2.0 } else { 1.05 };
            (-63..=0).map(f64::from).for_each(|step| {
                trail.update(dvec2(31.0 + step * pitch, 4.0 * (step * pitch * 0.12).sin()), 0.04)
            });
            trail.draw(canvas, &lens(DVec2::ZERO, 27.0), 5.0, wardrobe.trail, wardrobe.trail_tier);
        }
        Slot::Beacon => beacon::draw(
            canvas,
            &lens(dvec2(4.2, 1004.0), 10.5),
            (DVec2::ZERO, 1000.0),
            DVec2::Y,
            1.0 + clock,
            wardrobe.beacon,
        ),
        Slot::Celebration => {
            // A moment of it, caught still.
            let (mut particles, lens) = (Particles::default(), lens(DVec2::Y * 9.0, 26.0));
            for step in (0..9u8).map(|step| f32::from(step) * 0.05) {
                celebration::throw(wardrobe.celebration, &standing, step, step + 0.05, &mut particles);
                particles.update(0.05);
            }
            particles.draw_within(canvas, &lens);
            // Its real rings are too large for the window.
            for ring in (1..4u8).filter(|_| wardrobe.celebration == Celebration::Shockwave) {
                let (radius, colour) = (16.0 * f32::from(ring) + 8.0, SAFE.fade(1.2 - 0.3 * f32::from(ring)));
                canvas.arc(lens.point(DVec2::ZERO), radius, (-3.3, 3.46), 3.0, colour);
            }
            figure.update(&standing, Some(End::Finished(Millis(0))), false, 1.0);
            figure.draw(canvas, &lens, &celebration::pose(wardrobe.celebration, standing, 0.45), outfit);
        }
    }
}
