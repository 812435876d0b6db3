//! An emblem for each achievement: a picture of its own, on a plate whose shape is its category's.

mod combat;
mod game;
mod motifs;
mod pastimes;

use std::f32::consts::TAU;

use glam::{Vec2, Vec3, vec2};
use progress::achievements::{Category, Definition, Rule};
use ui::paint::{Canvas, Colour};

use super::{
    icons,
    sketch::{INK, Sketch},
    theme::{ACCENT, COIN, DANGER, FLAME, PANEL, QUIET, SAFE, VOID},
};

/// An achievement's id, and what draws its picture within about 42 steps of the origin.
type Picture = (&'static str, fn(&mut Sketch));

/// The plate's radius, in steps of the pictures' grid.
const PLATE: f32 = 60.0;

fn colour(category: Category) -> Colour {
    match category {
        Category::Game => ACCENT,
        Category::Kills => DANGER,
        Category::Buildings => SAFE,
        Category::Resources => COIN,
        Category::Upgrades => FLAME,
        Category::Misc => VOID,
    }
}

/// It is grey until it is unlocked.
pub fn draw(canvas: &mut Canvas, achievement: &Definition, centre: Vec2, radius: f32, is_unlocked: bool) {
    let pictures = [game::PICTURES, combat::PICTURES, pastimes::PICTURES];
    let own = pictures.into_iter().flatten().find(|(id, _)| *id == achievement.id);
    let picture = own.map_or(motifs::star as fn(&mut Sketch), |&(_, picture)| picture);
    let (step, tint) = (radius / PLATE, if is_unlocked { std::convert::identity } else { greyed });
    let mut sketch = Sketch::new(canvas, centre, Vec2::NEG_Y * step).tinted(tint);

    let colour = colour(achievement.category);
    let rim = if let Rule::All { .. } = achievement.rule { COIN } else { colour };
    sketch.outlined(3.0 * step, INK, |s| plate(s, achievement.category, rim));
    sketch.at(0, 0, 90, |s| plate(s, achievement.category, PANEL.mix(colour, 0.3)));
    sketch.outlined(3.5 * step, INK, picture);

    // The corner says what kind of feat it is.
    match achievement.rule {
        Rule::SpeedRun { .. } => sketch.outlined(3.5 * step, INK, |s| s.at(39, -39, 50, motifs::stopwatch)),
        Rule::LevelClear { medal: Some(medal), .. } => {
            let corner = centre + vec2(39.0, 39.0) * step;
            canvas.disc(corner, 22.0 * step, INK);
            let opacity = if is_unlocked { 1.0 } else { 0.6 };
            canvas.faded(opacity, |canvas| icons::medal(canvas, medal, corner, 17.0 * step, true));
        }
        _ => {}
    }
}

fn plate(s: &mut Sketch, category: Category, colour: Colour) {
    match category {
        Category::Game => s.star(colour, 0, 0, [62, 62], 3),
        Category::Kills => {
            s.shape(colour, &[0, 60, 52, 48, 52, -8, 34, -42, 0, -62, -34, -42, -52, -8, -52, 48])
        }
        Category::Buildings => s.slab(colour, 0, 0, [106, 106], 18),
        Category::Resources => s.disc(colour, 0, 0, 57),
        Category::Upgrades => s.star(colour, 0, 0, [61, 53], 12),
        Category::Misc => s.turned(22, |s| s.star(colour, 0, 0, [60, 60], 4)),
    }
}

/// Dim, with only a hint of its colour.
fn greyed(colour: Colour) -> Colour {
    let brightness = colour.rgb().dot(Vec3::new(0.4, 0.45, 0.15));
    INK.mix(QUIET, brightness).mix(colour, 0.24).fade(colour.rgba().w)
}

/// Turning rays of light, for behind a prize.
pub fn draw_rays(canvas: &mut Canvas, centre: Vec2, reach: f32, clock: f32) {
    for ray in (0..12u8).map(f32::from) {
        let tip = centre + Vec2::from_angle(0.4 * clock + ray * TAU / 12.0) * reach;
        canvas.ribbon([(centre, 0.0, COIN.light(0.5)), (tip, 0.26 * reach, Colour::CLEAR)]);
    }
}
