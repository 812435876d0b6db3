//! What makes speed show: dust that passes between the pilot and the eye, and a bow wave.

use glam::{Vec2, vec2};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use sim::Pilot;
use ui::paint::{Canvas, Colour, Quality, ease};

use super::{camera::Lens, catch_up, figure_reach, on_screen};
use crate::widgets::theme::ACCENT;

const DUST: Colour = Colour::hex(0xBFD8FF);
/// In a 1280×720 window, at top speed.
const MOTES: f32 = 84.0;
/// However absurd the shape of the window.
const MOST_MOTES: f32 = 300.0;
/// Layout units that the farthest dust moves for each metre flown.
const SLIDE: f64 = 5.0;
/// Dust comes and goes this far outside the view, which is the length of the longest streak.
const MARGIN: f32 = 200.0;
/// In m/s: where dust starts to show, and where all of it does.
const SPEEDS: [f32; 2] = [14.0, 112.0];
/// The same for the bow wave.
const WAVE_SPEEDS: [f32; 2] = [78.0, 108.0];

#[derive(Default)]
pub(super) struct Rush {
    /// How far the dust has slid. It follows the pilot and not the camera, so a zoom doesn't stir it.
    slid: glam::DVec2,
    /// On the screen, in m/s. It lags a little, so that a landing doesn't cut it off.
    velocity: Vec2,
}

impl Rush {
    /// `pilot` is `None` for one who isn't flying.
    pub fn update(&mut self, pilot: Option<&Pilot>, seconds: f32) {
        let velocity = pilot.map_or(Vec2::ZERO, |pilot| on_screen(pilot.velocity));
        self.velocity = self.velocity.lerp(velocity, catch_up(seconds, 0.06));
        self.slid += (self.velocity * seconds).as_dvec2() * SLIDE;
    }

    pub fn draw_dust(&self, canvas: &mut Canvas, lens: &Lens, pilot: Vec2) {
        let pace = ((self.velocity.length() - SPEEDS[0]) / (SPEEDS[1] - SPEEDS[0])).min(1.0);
        // A map has no dust in front of it.
        let opacity = ease(1.0, 1.8, lens.zoom) * if canvas.high_contrast { 0.4 } else { 1.0 };
        if pace <= 0.0 || opacity <= 0.0 || !lens.view.contains(pilot) {
            return;
        }
        let (way, field) = (self.velocity.normalize(), lens.view.grown(MARGIN));
        let share = if canvas.quality == Quality::High { 1.0 } else { 0.5 };
        let count = (MOTES * share * lens.view.size().element_product() / (1280.0 * 720.0)).min(MOST_MOTES);
        let mut rng = Pcg64Mcg::seed_from_u64(3);
        for index in 0..count as u32 {
            let (home, nearness) = (vec2(rng.random(), rng.random()), rng.random::<f32>().powi(2));
            let slid = (self.slid * f64::from(1.0 + 1.6 * nearness)).rem_euclid(field.size().as_dvec2());
            let at = field.min + (home * field.size() - slid.as_vec2()).rem_euclid(field.size());
            // More of it shows at speed, and none where the player is looking.
            let shown = ease(0.0, 0.12, 0.3 + 0.82 * pace - index as f32 / count)
                * ease(0.0, 0.15, pace)
                * ease(30.0, 170.0, (at - pilot).perp_dot(way).abs());
            let half = way * (2.0 + (0.3 + 0.7 * nearness) * MARGIN * pace.powf(2.6));
            let width = 1.2 + nearness * (0.4 + 1.8 * pace);
            let colour = DUST
                .mix(ACCENT, pace - 0.55)
                .light(opacity * shown * (0.26 + pace * pace * (0.2 + 0.4 * nearness)));
            if shown > 0.05 {
                canvas.ribbon([(at - half, width, colour), (at + half, 0.6, Colour::CLEAR)]);
            }
        }
    }

    /// A crescent of light ahead of a pilot at boosting speeds, whose tips trail away.
    pub fn draw_bow_wave(&self, canvas: &mut Canvas, lens: &Lens, pilot: Vec2) {
        let strength = ease(WAVE_SPEEDS[0], WAVE_SPEEDS[1], self.velocity.length());
        let Some(way) = self.velocity.try_normalize().filter(|_| strength > 0.0) else { return };
        let size = figure_reach(lens) + 8.0;
        let curve = |width: f32, colour: Colour| {
            (-8..=8i8).map(move |step| {
                let side = f32::from(step) / 8.0;
                let at = vec2(1.0 - (1.6 + 1.4 * strength) * side * side, 1.7 * side) * size;
                let body = 1.0 - side.abs();
                (pilot + way.rotate(at), width * (0.4 + 0.6 * body), colour.light(strength * body))
            })
        };
        canvas.beam(curve(40.0, ACCENT));
        canvas.ribbon(curve(3.0, Colour::WHITE.fade(0.8)));
    }
}
