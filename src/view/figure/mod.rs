//! The pilot: a jointed figure whose poses blend, with a jetpack and its flame.

mod body;
mod cuts;
mod flame;
mod pose;
mod upgrades;

use glam::{Vec2, vec2};
use progress::wardrobe::{Cut, Flame, Suit, Wardrobe};
use sim::{End, Jet, Pilot};
use ui::paint::{Canvas, Colour};

pub(super) use self::pose::Act;
use self::{body::Body, pose::Pose};
use super::{camera::Lens, catch_up, on_screen};
use crate::widgets::{
    sketch::{INK, Sketch},
    theme::ACCENT,
};

/// From the boots to the top of the helmet, in metres.
pub(super) const HEIGHT: f32 = 5.5;
/// From the boots to the middle of the body, which is where the simulation has the pilot.
const MIDDLE: f32 = 2.5;
/// The figure is sketched on a grid of this many steps to a metre.
const STEPS: f32 = 20.0;
/// However far off the camera is, the player is drawn at this many layout units a metre, and a ghost at this many.
const SMALLEST: f32 = 8.5;
const SMALLEST_GHOST: f32 = 6.0;
/// Below this many, fine lines would only darken the figure.
const CLOSE: f32 = 12.0;
/// Where the flame leaves the pack, on the grid.
const NOZZLE: Vec2 = vec2(-25.0, -23.0);

#[derive(Clone, Copy)]
pub(super) struct Outfit {
    suit: Suit,
    flame: Flame,
    jetpack_tier: u8,
    helmet_tier: u8,
    /// A ghost can be seen through, so it has no outline or trimmings.
    is_ghost: bool,
}

impl Outfit {
    pub fn player(&Wardrobe { suit, flame, jetpack_tier, helmet_tier, .. }: &Wardrobe) -> Self {
        Self { suit, flame, jetpack_tier, helmet_tier, is_ghost: false }
    }

    pub fn ghost(colour: Colour) -> Self {
        let (cloth, shade) = (colour.mix(Colour::WHITE, 0.2), colour.mix(INK, 0.2));
        let suit = Suit { cut: Cut::Plain, cloth, shade, trim: shade, visor: Colour::hex(0x10285C) };
        Self {
            suit,
            flame: Flame { outer: colour.fade(0.7), inner: colour },
            jetpack_tier: 0,
            helmet_tier: 0,
            is_ghost: true,
        }
    }
}

pub(super) struct Figure {
    act: Act,
    /// Seconds since the act began.
    acted: f32,
    pose: Pose,
    /// 1 facing the pilot's right, -1 left, and between while turning about.
    facing: f32,
    faces: f32,
    /// The flame's length in metres; negative for reverse.
    flame: f32,
    stride: f32,
    /// From 0 at landing speeds to 1 at full tilt.
    rush: f32,
    /// From 0 in flight to 1 on the ground.
    grounded: f32,
    clock: f32,
}

impl Default for Figure {
    fn default() -> Self {
        Self::caught(Act::Standing, 0.0)
    }
}

fn flame_length(jet: Jet, rush: f32) -> f32 {
    match jet {
        Jet::Off => 0.0,
        Jet::Reverse => -3.8,
        Jet::Thrust => 6.0 + 6.0 * rush,
        Jet::Boost => 12.0 + 10.0 * rush,
    }
}

impl Figure {
    /// As it would be `seconds` into an act, facing right.
    pub fn caught(act: Act, seconds: f32) -> Self {
        let jet = match act {
            Act::Flying => Jet::Thrust,
            Act::Boosting => Jet::Boost,
            _ => Jet::Off,
        };
        let is_flying = jet != Jet::Off;
        Self {
            act,
            acted: seconds,
            pose: Pose::of(act, seconds, 0.0),
            facing: 1.0,
            faces: 1.0,
            flame: flame_length(jet, 0.0),
            stride: 0.0,
            rush: if is_flying { 0.5 } else { 0.0 },
            grounded: if is_flying { 0.0 } else { 1.0 },
            clock: seconds,
        }
    }

    /// The same, facing the pilot's right if `side` is positive and otherwise left.
    pub fn facing(self, side: f32) -> Self {
        Self { facing: side.signum(), faces: side.signum(), ..self }
    }

    pub fn update(&mut self, pilot: &Pilot, end: Option<End>, waiting: bool, seconds: f32) {
        let ease =
            |value: &mut f32, wanted: f32, lag: f32| *value += (wanted - *value) * catch_up(seconds, lag);
        let (act, is_down) = (Act::of(pilot, end, waiting), pilot.footing.is_some());
        (self.acted, self.act) = (if act == self.act { self.acted + seconds } else { 0.0 }, act);
        self.clock += seconds;

        // Flying backwards counts for less, as a long flame would then lie over the way ahead.
        let speed = (0.7 * pilot.velocity.length() + 0.3 * pilot.velocity.dot(pilot.heading)) as f32;
        ease(&mut self.rush, if end.is_some() { 0.0 } else { ((speed - 20.0) / 70.0).clamp(0.0, 1.0) }, 0.3);
        ease(
            &mut self.grounded,
            f32::from(is_down && act != Act::Tumbling),
            if is_down { 0.04 } else { 0.25 },
        );
        ease(&mut self.flame, if end.is_some() { 0.0 } else { flame_length(pilot.jet, self.rush) }, 0.04);

        let sideways = -pilot.velocity.dot(pilot.heading.perp()) as f32;
        if act == Act::Cheering {
            self.faces = 1.0;
        } else if is_down && sideways.abs() > 2.0 && end.is_none() {
            self.faces = sideways.signum();
        } else if !is_down && pilot.heading.x.abs() > 0.5 {
            // Lying along the screen, the pilot flies face down, with the pack on top.
            self.faces = pilot.heading.x.signum() as f32;
        }
        ease(&mut self.facing, self.faces, 0.06);
        self.stride += sideways.abs() * seconds * 1.1;
        let lag = if is_down || act == Act::Cheering { 0.04 } else { 0.1 };
        self.pose.approach(&Pose::of(act, self.acted, self.stride), catch_up(seconds, lag));
    }

    /// Where the flame leaves the pack, in metres to the pilot's right and up.
    pub fn nozzle(&self) -> Vec2 {
        NOZZLE * vec2(self.facing, 1.0) / STEPS
    }

    /// Close up the figure is life size. As the camera pulls back it shrinks ever less.
    pub fn draw(&self, canvas: &mut Canvas, lens: &Lens, pilot: &Pilot, outfit: Outfit) {
        let size = lens.zoom.hypot(if outfit.is_ghost { SMALLEST_GHOST } else { SMALLEST });
        let up = on_screen(pilot.heading);
        // Larger than life, it grows from the boots, which stay on the ground.
        let centre = lens.point(pilot.at) + up * MIDDLE * (size - lens.zoom) * self.grounded;
        if !outfit.is_ghost {
            // Far off, a little light tells the pilot from the stars, and shows the outline against space.
            canvas.glow(centre, 6.0 * size, ACCENT.light(0.55 * (1.0 - lens.zoom / size)));
        }
        self.draw_at(canvas, centre, up * size, outfit);
    }

    /// `up` is a metre from the boots towards the head, on the screen.
    pub fn draw_at(&self, canvas: &mut Canvas, centre: Vec2, up: Vec2, outfit: Outfit) {
        let body = Body { figure: self, outfit, is_close: !outfit.is_ghost && up.length() > CLOSE };
        let centre = centre + up * (self.pose.lift - body.sag() * self.grounded) / STEPS;
        flame::draw(canvas, centre, up, &body);

        let (ink, has_rim) = (1.2 + 0.11 * up.length(), canvas.high_contrast && !outfit.is_ghost);
        // Turning about, it never gets so thin as to vanish.
        let width = self.facing.abs().max(0.35).copysign(self.facing);
        let mut sketch = Sketch::new(canvas, centre, up / STEPS).squeezed(width);
        if has_rim {
            sketch.outlined(ink + 2.0, Colour::WHITE, |s| body.draw(s));
        }
        sketch.outlined(if outfit.is_ghost { 0.0 } else { ink }, INK, |s| body.draw(s));
    }
}
