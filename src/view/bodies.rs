//! Planets, with their wells, skimming bands and atmospheres.

use glam::Vec2;
use sim::{Course, State, level::Look};

use super::camera::Lens;
use crate::{
    art::{self, Artwork, SUNWARD},
    paint::{Canvas, Colour},
    ui::theme::{FLAME, QUIET, SPACE},
};

/// A planet's family and variant: the level's choice, or else one that suits its gravity.
pub fn planet_art(course: &Course, index: usize) -> (Look, u8) {
    let planet = &course.level.planets[index];
    let suiting = match planet.gravity > course.rules.thrust {
        true => Look::Gas,
        false => [Look::Ocean, Look::Rock, Look::Desert, Look::Ice][index % 4],
    };
    // From the radius, so that a planet keeps its face when the level is edited around it.
    (planet.look.unwrap_or(suiting), (planet.radius as u32 / 2 % u32::from(Artwork::PLANET_VARIANTS)) as u8)
}

pub fn draw_planet(canvas: &mut Canvas, (look, variant): (Look, u8), centre: Vec2, radius: f32) {
    let air = art::atmosphere(look, variant);
    let depth = (radius * 0.26).clamp(6.0, 44.0);
    canvas.halo(centre, radius - 1.0, depth, |outward| air.light(0.5 + 0.3 * outward.dot(SUNWARD)));

    let artwork = Artwork::Planet { look, variant };
    let opacity = canvas.gallery.opacity(artwork);
    if opacity < 1.0 {
        canvas.disc(centre, radius, art::base_colour(look, variant).mix(SPACE, 0.45));
    }
    if opacity > 0.0 {
        canvas.globe(artwork, centre, radius, Vec2::X, Colour::WHITE.fade(opacity));
    }
}

pub(super) fn draw(canvas: &mut Canvas, lens: &Lens, course: &Course, state: &State, clock: f32) {
    let in_view = || {
        course
            .bodies
            .iter()
            .enumerate()
            .filter(|(_, body)| lens.sees(body.at, body.well + course.rules.skim_band))
    };
    for (index, body) in in_view() {
        let (centre, well) = (lens.point(body.at), lens.length(body.well));
        if body.gravity > course.rules.thrust {
            // Ripples that fall inwards mark a pull that the jetpack can't match.
            for ripple in [0.0, 0.5] {
                let fallen = (clock * 0.22 + ripple).fract();
                let radius = well + (lens.length(body.radius) - well) * fallen * fallen;
                canvas.ring(centre, radius, 1.5, FLAME.light(0.5 * fallen * (1.0 - fallen)));
            }
        }
        if body.gravity > 0.0 {
            let colour = if body.gravity > course.rules.thrust { FLAME } else { QUIET };
            canvas.halo(centre, well, -22.0, |_| colour.light(0.1));
            canvas.ring(centre, well, 1.3, colour.fade(0.36));
        }

        let band = lens.length(body.radius + course.rules.skim_band);
        let skimming = state.pilot.skimming == Some(index as u16);
        let fast = (state.pilot.velocity.length() / course.rules.skim_speed).min(1.0) as f32;
        canvas.halo(centre, band, -18.0, |_| FLAME.light(if skimming { 0.6 } else { 0.05 + 0.11 * fast }));
        canvas.ring(centre, band, 1.2, FLAME.fade(if skimming { 0.95 } else { 0.14 + 0.26 * fast }));
    }
    for (index, body) in in_view().filter(|(_, body)| lens.sees(body.at, body.radius * 1.3 + 2.0)) {
        draw_planet(canvas, planet_art(course, index), lens.point(body.at), lens.length(body.radius));
    }
}
