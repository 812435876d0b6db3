//! The pilot: a jointed figure whose poses blend, with a jetpack and its flame.

use glam::{Vec2, vec2};
use progress::wardrobe::{Flame, Suit, Wardrobe};
use sim::{End, Jet, Pilot};
use ui::paint::{Canvas, Colour};

use super::{camera::Lens, catch_up, on_screen};
use crate::widgets::theme::{ACCENT, COIN, DANGER};

/// Radians from straight down, forwards positive: the shoulder and elbow of the near and far arm,
/// then the hip and knee of the near and far leg.
type Pose = [f32; 8];

const IDLE: Pose = [0.15, 0.3, -0.15, 0.3, 0.14, -0.1, -0.14, -0.05];
const DRIFT: Pose = [0.7, 0.7, 0.2, 0.9, 0.6, -0.9, 0.15, -0.7];
const FLY: Pose = [0.3, 1.2, 0.5, 1.1, 0.2, -0.45, -0.1, -0.35];
const BOOST: Pose = [2.75, 0.2, -0.25, 0.1, 0.02, -0.05, 0.3, -0.7];
const CROUCH: Pose = [0.9, 0.4, -0.7, 0.4, 1.1, -1.9, 0.6, -1.7];

#[derive(Clone, Copy)]
pub(super) struct Outfit {
    suit: Suit,
    flame: Flame,
    jetpack_tier: u8,
    helmet_tier: u8,
    /// Keeps the figure readable against a bright planet. Ghosts have none.
    outline: Option<Colour>,
}

impl Outfit {
    pub fn player(&Wardrobe { suit, flame, jetpack_tier, helmet_tier, .. }: &Wardrobe) -> Self {
        Self { suit, flame, jetpack_tier, helmet_tier, outline: Some(Colour::hex(0x0A0E24)) }
    }

    pub fn ghost(colour: Colour) -> Self {
        let (cloth, shade) = (colour.fade(0.78), colour.fade(0.5));
        let suit = Suit { cloth, shade, trim: shade, visor: Colour::hex(0x10285C).fade(0.8) };
        Self {
            suit,
            flame: Flame { outer: shade, inner: shade },
            jetpack_tier: 0,
            helmet_tier: 0,
            outline: None,
        }
    }
}

pub(super) struct Figure {
    pose: Pose,
    /// 1 facing the pilot's right, -1 left, and between while turning about.
    facing: f32,
    faces: f32,
    /// The flame's length in metres; negative for reverse.
    flame: f32,
    stride: f32,
    /// From 0 at landing speeds to 1 at a cruise.
    rush: f32,
    clock: f32,
}

impl Default for Figure {
    fn default() -> Self {
        Self { pose: IDLE, facing: 1.0, faces: 1.0, flame: 0.0, stride: 0.0, rush: 0.0, clock: 0.0 }
    }
}

impl Figure {
    pub fn update(&mut self, pilot: &Pilot, end: Option<End>, waiting: bool, seconds: f32) {
        self.clock += seconds;
        let rush = if end.is_some() {
            0.0
        } else {
            ((pilot.velocity.length() as f32 - 20.0) / 35.0).clamp(0.0, 1.0)
        };
        self.rush += (rush - self.rush) * catch_up(seconds, 0.3);
        let sideways = -pilot.velocity.dot(pilot.heading.perp()) as f32;
        if pilot.footing.is_some() && sideways.abs() > 2.0 && end.is_none() {
            self.faces = sideways.signum();
        } else if pilot.footing.is_none() && pilot.heading.x.abs() > 0.5 {
            // Lying along the screen, the pilot flies face down, with the pack on top.
            self.faces = pilot.heading.x.signum() as f32;
        }
        self.facing += (self.faces - self.facing) * catch_up(seconds, 0.07);
        self.stride += sideways.abs() * seconds * 1.1;

        let wanted = self.pose_for(pilot, end, waiting);
        for (joint, wanted) in self.pose.iter_mut().zip(wanted) {
            *joint += (wanted - *joint) * catch_up(seconds, if pilot.footing.is_some() { 0.04 } else { 0.1 });
        }
        let flame = match pilot.jet {
            _ if end.is_some() => 0.0,
            Jet::Off => 0.0,
            Jet::Reverse => -3.6,
            Jet::Thrust => 6.5,
            Jet::Boost => 13.0,
        };
        self.flame += (flame - self.flame) * catch_up(seconds, 0.035);
    }

    fn pose_for(&self, pilot: &Pilot, end: Option<End>, waiting: bool) -> Pose {
        let (swing, wave) = (self.stride.sin(), (self.clock * 7.0).sin());
        match (end, pilot.footing, pilot.jet) {
            (Some(End::Finished(_)), ..) => {
                [2.3 + 0.25 * wave, 0.4, -2.3 - 0.25 * wave, -0.4, 0.3, -0.2, -0.3, 0.0]
            }
            (Some(End::Crashed(_)), ..) => {
                [2.0 + wave, 0.5, -1.6 + wave, 0.8, 0.9 - 0.4 * wave, -0.8, -0.7, -0.5]
            }
            (_, Some(footing), _) if footing.settling > 0 => CROUCH,
            (_, Some(footing), _) if footing.run.abs() > 1.0 => [
                -swing,
                1.3,
                swing,
                1.3,
                0.2 + 0.9 * swing,
                -0.8 + 0.5 * swing,
                0.2 - 0.9 * swing,
                -0.8 - 0.5 * swing,
            ],
            (_, Some(_), _) if waiting && self.clock % 5.0 > 3.2 => {
                [2.2, 0.6 + 0.5 * wave, -0.15, 0.3, 0.14, -0.1, -0.14, -0.05]
            }
            (_, Some(_), _) => IDLE,
            (_, None, Jet::Boost) => BOOST,
            (_, None, Jet::Thrust) => FLY,
            (_, None, _) => DRIFT,
        }
    }

    /// Where the flame leaves the pack, in metres to the pilot's right and up.
    pub fn nozzle(&self) -> Vec2 {
        vec2(-1.05 * self.facing, -0.75)
    }

    pub fn draw(&self, canvas: &mut Canvas, lens: &Lens, pilot: &Pilot, outfit: Outfit) {
        let (centre, up) = (lens.point(pilot.at), on_screen(pilot.heading));
        // At speed the camera is far off, so a pilot in flight is drawn up to a third larger than life.
        let lens = &Lens { zoom: lens.zoom * (1.0 + 0.33 * self.rush), ..*lens };
        // A bent leg is shorter, so the body sinks to keep the feet on the ground.
        let reach =
            |leg: usize| 0.85 * self.pose[leg].cos() + 0.8 * (self.pose[leg] + self.pose[leg + 1]).cos();
        let sink = if pilot.footing.is_some() { 1.65 - reach(4).max(reach(6)) } else { 0.0 };
        let place = |at: Vec2| centre + (up.perp() * at.x * self.facing + up * (at.y - sink)) * lens.zoom;

        for tank in if outfit.jetpack_tier >= 2 { &[-1.85, -1.05][..] } else { &[-1.05] } {
            self.draw_flame(canvas, place, lens.zoom, *tank, outfit);
        }
        self.draw_upgrades(canvas, place, lens.zoom, outfit);
        let limb = |root: Vec2, joint: usize, length: f32| {
            let along = |angle: f32| vec2(angle.sin(), -angle.cos());
            let middle = root + along(self.pose[joint]) * length;
            [root, middle, middle + along(self.pose[joint] + self.pose[joint + 1]) * length * 0.94]
        };
        let (shoulder, hip) = (vec2(0.05, 0.6), vec2(0.0, -0.48));
        let (arm, far_arm, leg, far_leg) =
            (limb(shoulder, 0, 0.8), limb(shoulder, 2, 0.8), limb(hip, 4, 0.85), limb(hip, 6, 0.85));
        let Suit { cloth: suit, shade, trim: pack, visor } = outfit.suit;
        let head = vec2(0.1, 1.82);
        let parts = [
            (far_arm[0], far_arm[1], 0.62, shade),
            (far_arm[1], far_arm[2], 0.58, shade),
            (far_leg[0], far_leg[1], 0.76, shade),
            (far_leg[1], far_leg[2], 0.72, shade),
            (vec2(-1.05, -0.3), vec2(-1.05, -0.6), 0.7, shade),
            (vec2(-1.0, 0.75), vec2(-1.02, 0.0), 1.1, pack),
            (vec2(0.0, 0.45), vec2(0.0, -0.25), 1.5, suit),
            (leg[0], leg[1], 0.82, suit),
            (leg[1], leg[2], 0.76, suit),
            (leg[2], leg[2] + vec2(0.25, 0.0), 0.72, pack),
            (head, head, 2.1, suit),
        ];
        let details = [
            (head + vec2(0.24, 0.0), head + vec2(0.44, 0.0), 1.2, visor),
            (
                head + vec2(0.42, 0.28),
                head + vec2(0.64, 0.18),
                0.3,
                if outfit.outline.is_some() { ACCENT } else { suit },
            ),
            (arm[0], arm[1], 0.66, suit.mix(shade, 0.45)),
            (arm[1], arm[2], 0.6, suit.mix(shade, 0.3)),
            (arm[2], arm[2], 0.68, pack),
        ];
        if let Some(outline) = outfit.outline {
            for &(from, to, width, _) in parts.iter().chain(&details[2..]) {
                canvas.line(place(from), place(to), width * lens.zoom + 2.4, outline);
            }
        }
        for (from, to, width, colour) in parts.into_iter().chain(details) {
            canvas.line(place(from), place(to), width * lens.zoom, colour);
        }
    }

    /// What upgrades add, all of it behind the body.
    fn draw_upgrades(&self, canvas: &mut Canvas, place: impl Fn(Vec2) -> Vec2, zoom: f32, outfit: Outfit) {
        let (Suit { cloth, shade, trim, .. }, at) = (outfit.suit, |x: f32, y: f32| place(vec2(x, y)));
        if outfit.jetpack_tier >= 1 {
            let back = if outfit.jetpack_tier >= 2 { -2.1 } else { -1.4 };
            canvas.polygon(
                at(back - 0.35, -0.1),
                &[at(back, 1.0), at(back - 1.1, -0.9), at(back, -0.3)],
                cloth,
            );
        }
        if outfit.jetpack_tier >= 2 {
            canvas.line(at(-1.85, -0.3), at(-1.85, -0.6), 0.6 * zoom, shade);
            canvas.line(at(-1.82, 0.7), at(-1.85, 0.0), 0.85 * zoom, trim.mix(shade, 0.3));
        }
        if outfit.helmet_tier >= 1 {
            canvas.line(at(-0.5, 2.4), at(-1.1, 3.7), 0.16 * zoom, cloth);
            canvas.glow(at(-1.1, 3.7), 1.4 * zoom, DANGER.light(0.7 + 0.3 * (self.clock * 4.0).sin()));
            canvas.disc(at(-1.1, 3.7), 0.26 * zoom, DANGER);
        }
        if outfit.helmet_tier >= 2 {
            let light = Colour::hex(0xFFF4C8);
            canvas.beam([
                (at(0.9, 2.65), 1.2 * zoom, light.light(1.0)),
                (at(6.0, 2.9), 5.0 * zoom, Colour::CLEAR),
            ]);
            canvas.line(at(0.5, 2.7), at(0.9, 2.65), 0.5 * zoom, light);
        }
        if outfit.helmet_tier >= 3 {
            canvas.glow(at(0.15, 3.45), 2.4 * zoom, COIN.light(0.6));
            let round =
                (0..=17u8).map(|step| Vec2::from_angle(f32::from(step) * std::f32::consts::TAU / 16.0));
            canvas.ribbon(round.map(|way| (at(0.15 + way.x * 0.95, 3.45 + way.y * 0.28), 0.18 * zoom, COIN)));
        }
    }

    fn draw_flame(
        &self,
        canvas: &mut Canvas,
        place: impl Fn(Vec2) -> Vec2,
        zoom: f32,
        tank: f32,
        outfit: Outfit,
    ) {
        if self.flame.abs() < 0.3 {
            return;
        }
        let length = self.flame * (1.0 + 0.07 * (self.clock * 47.0).sin() + 0.05 * (self.clock * 83.0).sin());
        let root = vec2(tank, if length > 0.0 { -0.75 } else { 1.2 });
        let girth = (0.85 + 0.06 * length.abs()) * zoom;
        let solid = outfit.outline.is_some();
        if solid {
            canvas.glow(
                place(root - Vec2::Y * length * 0.25),
                (2.5 + 0.6 * length.abs()) * zoom,
                outfit.flame.outer.light(0.42),
            );
        }
        let layers =
            [(1.0, 1.0, outfit.flame.outer), (0.62, 0.62, outfit.flame.inner), (0.34, 0.36, Colour::WHITE)];
        for &(reach, width, colour) in &layers[..if solid { 3 } else { 1 }] {
            let shape = [(0.0, 0.6), (0.12, 0.95), (0.3, 1.0), (0.62, 0.6), (1.0, 0.05)];
            canvas.ribbon(shape.map(|(along, swell): (f32, f32)| {
                (
                    place(root - Vec2::Y * length * reach * along),
                    girth * width * swell,
                    colour.fade(1.0 - 0.6 * along * along),
                )
            }));
        }
        for diamond in [0.42, 0.62, 0.82].into_iter().filter(|_| outfit.jetpack_tier >= 3) {
            let middle = root - Vec2::Y * length * diamond;
            let corners = [Vec2::X * 0.34, Vec2::Y * 0.6, Vec2::X * -0.34, Vec2::Y * -0.6]
                .map(|corner| place(middle + corner));
            canvas.polygon(place(middle), &corners, Colour::WHITE);
        }
    }
}
