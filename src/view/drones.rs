//! Drones and the mothership. Each kind has an outline of its own.

use std::collections::HashSet;

use glam::{DVec2, Vec2, vec2};
use sim::{
    Hunter,
    course::{BodyKind, Enemy, Motion},
};
use ui::paint::{Canvas, Colour, Rect};

use super::{
    Moment,
    crowd::{Detail, Layer, Spot},
    fields::draw_track,
    on_screen,
};
use crate::{
    art::{Artwork, SUNWARD},
    widgets::{
        icons,
        theme::{CAUTION, DANGER, SPACE, TEXT},
    },
};

const ARMOUR: Colour = Colour::hex(0x343A5C);
/// More would add up to a sheet of light.
const MOST_TETHERS: usize = 16;

pub(super) fn draw(canvas: &mut Canvas, moment @ Moment { lens, course, state, .. }: Moment) {
    draw_mothership(canvas, moment);
    let standing = (0..).zip(&course.drones).filter(|(_, drone)| !state.has_destroyed(drone));
    let mut orbits = HashSet::new();
    let in_view = standing.filter_map(|(index, drone)| {
        let awake = state.hunters().iter().find(|hunter| hunter.drone == index);
        let at = awake.map_or_else(|| moment.place(&drone.motion), |hunter| hunter.at);
        // A sentry's track and a hunter's sight may show while the drone doesn't.
        let (middle, range) = drone.motion.range();
        let range = match drone.kind {
            Enemy::Sentry => range,
            Enemy::Hunter => course.rules.hunter_sight + f64::from(2.0 / lens.zoom),
            Enemy::Mine | Enemy::WeakPoint => 0.0,
        };
        // Sentries that share an orbit share its line.
        let is_first = !matches!(drone.motion, Motion::Orbit { .. })
            || drone.kind != Enemy::Sentry
            || orbits.insert([middle.x, middle.y, range].map(|metres| metres.round() as i32));
        (lens.sees(at, 3.0 * drone.radius) || range > 0.0 && lens.sees(middle, range))
            .then(|| ((index, awake, at, is_first), Spot::round(at, drone.radius).essential(awake.is_some())))
    });
    moment.crowd().draw(canvas, Layer::Solid, in_view, |canvas, &(index, awake, at, has_a_track), detail| {
        match detail {
            Detail::Full => draw_drone(canvas, moment, index, awake, at, has_a_track),
            Detail::Plain => {
                canvas.disc(lens.point(at), lens.length(course.drone(index).radius), DANGER.mix(ARMOUR, 0.45))
            }
        }
    });
}

fn draw_drone(
    canvas: &mut Canvas,
    Moment { lens, course, state, clock, .. }: Moment,
    index: u16,
    awake: Option<&Hunter>,
    at: DVec2,
    has_a_track: bool,
) {
    let drone = course.drone(index);
    let (middle, range) = drone.motion.range();
    if drone.kind == Enemy::Sentry && has_a_track && lens.sees(middle, range) {
        draw_track(canvas, lens, drone.motion, DANGER.fade(0.65));
    } else if drone.kind == Enemy::Hunter && awake.is_none() {
        canvas.dashes(
            lens.point(at),
            lens.length(course.rules.hunter_sight),
            (72, 0.0),
            1.2,
            DANGER.fade(0.25),
        );
    }
    if !lens.sees(at, 3.0 * drone.radius) {
        return;
    }

    let (centre, radius) = (lens.point(at), lens.length(drone.radius));
    let pulse = 0.5 + if canvas.flashes { 0.5 * (clock * 5.0 + f32::from(index)).sin() } else { 0.0 };
    let towards = on_screen(state.pilot.at - at).try_normalize().unwrap_or(Vec2::X);
    canvas.glow(centre, radius * 2.8, DANGER.light(0.45 + 0.3 * pulse));
    match drone.kind {
        Enemy::Mine => {
            canvas.polygon(
                centre,
                &icons::corners(centre, radius * 1.2, Vec2::from_angle(clock * 0.5), 16, 0.62),
                DANGER,
            );
            draw_casing(canvas, centre, radius * 0.7);
            canvas.glow(centre, radius * 0.8, DANGER.light(0.6 + 0.6 * pulse));
            canvas.disc(centre, radius * 0.2, DANGER.mix(TEXT, pulse));
        }
        Enemy::Sentry => {
            let way = on_screen(drone.motion.travel(state.tick)).try_normalize().unwrap_or(Vec2::X);
            canvas.slab(centre, vec2(0.7, 2.5) * radius, way, 2.0, DANGER);
            canvas.slab(centre, Vec2::splat(1.6 * radius), way.rotate(Vec2::ONE.normalize()), 3.0, DANGER);
            canvas.slab(centre, Vec2::splat(1.25 * radius), way.rotate(Vec2::ONE.normalize()), 2.0, ARMOUR);
            draw_casing(canvas, centre, radius * 0.62);
            canvas.glow(centre + towards * radius * 0.22, radius * 0.75, DANGER.light(1.2));
            canvas.disc(centre + towards * radius * 0.22, radius * 0.2, TEXT);
        }
        Enemy::Hunter => {
            let way = awake.and_then(|hunter| on_screen(hunter.velocity).try_normalize()).unwrap_or(towards);
            let chasing = awake.is_some_and(|hunter| hunter.dazed == 0);
            if chasing {
                canvas.ribbon([
                    (centre, radius * 0.8, CAUTION),
                    (centre - way * radius * (2.6 + 0.5 * pulse), 0.5, DANGER.fade(0.3)),
                ]);
            }
            canvas.arrowhead(
                centre,
                way,
                radius * 1.4,
                if awake.is_some() { DANGER } else { DANGER.mix(ARMOUR, 0.35) },
            );
            canvas.arrowhead(centre, way, radius * 0.85, ARMOUR);
            canvas.disc(centre + way * radius * 0.1, radius * 0.24, if chasing { TEXT } else { DANGER });
        }
        Enemy::WeakPoint => {
            canvas.disc(centre, radius, ARMOUR);
            canvas.disc(centre, radius * 0.74, DANGER);
            canvas.glow(centre, radius * 1.1, CAUTION.light(0.8 + 0.5 * pulse));
            canvas.disc(centre, radius * 0.26, TEXT);
            canvas.dashes(centre, radius * 1.45, (4, clock * 1.5), 3.0, CAUTION);
        }
    }
}

/// A ball of metal, lit from the same side as the planets.
fn draw_casing(canvas: &mut Canvas, centre: Vec2, radius: f32) {
    canvas.disc(centre, radius + 1.0, SPACE);
    canvas.shade(
        Rect::around(centre, Vec2::splat(2.0 * radius)),
        radius,
        [Colour::hex(0x8890BC), SPACE.mix(ARMOUR, 0.6)],
    );
    canvas.glow(centre + SUNWARD * radius * 0.5, radius * 0.6, TEXT.light(0.8));
}

fn draw_mothership(canvas: &mut Canvas, moment @ Moment { lens, course, state, clock, .. }: Moment) {
    let ship = course
        .bodies
        .last()
        .filter(|body| body.kind == BodyKind::Mothership && course.is_standing(body, state));
    let Some(ship) = ship.filter(|ship| lens.sees(ship.at(0), ship.radius + course.rules.weak_point_stalk))
    else {
        return;
    };
    let (centre, radius) = (lens.point(ship.at(0)), lens.length(ship.radius));
    let tip = |drone: u16| lens.point(moment.place(&course.drone(drone).motion));
    let turn = (tip(course.weak_points[0]) - centre).to_angle();

    // A tether of light, not a solid arm, as the pilot flies through it.
    let stride = course.weak_points.len().div_ceil(MOST_TETHERS) as u16;
    let standing = course.weak_points.iter().filter(|&&drone| !state.has_destroyed(course.drone(drone)));
    for &drone in standing.filter(|&&drone| (drone - course.weak_points[0]).is_multiple_of(stride)) {
        canvas.beam([(centre, 30.0, DANGER.light(0.9)), (tip(drone), 16.0, DANGER.light(0.9))]);
    }
    canvas.halo(centre, radius - 1.0, 30.0, |_| DANGER.light(0.5));
    let opacity = canvas.gallery.opacity(Artwork::Mothership);
    if opacity < 1.0 {
        canvas.disc(centre, radius, ARMOUR);
    }
    if opacity > 0.0 {
        canvas.globe(
            Artwork::Mothership,
            centre,
            radius,
            Vec2::from_angle(turn),
            Colour::WHITE.fade(opacity),
        );
    }
    canvas.dashes(centre, radius * 0.27, (6, -turn * 3.0), 2.5, DANGER.fade(0.8));
    let eye = centre + (lens.point(state.pilot.at) - centre).normalize_or_zero() * radius * 0.1;
    canvas.glow(eye, radius * 0.5, DANGER.light(1.0 + 0.3 * (clock * 3.0).sin()));
    canvas.disc(eye, radius * 0.07, TEXT);
}
