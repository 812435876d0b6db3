//! A course with no race on it, for the editor: as it is at the start, with its forces shown.

use glam::{DVec2, Vec2, vec2};
use progress::wardrobe::Wardrobe;
use race::{Outlook, is_jump};
use sim::{Course, Happening, State, TICKS_PER_SECOND, Work};
use ui::paint::Canvas;

use super::{
    Moment, bodies,
    camera::Lens,
    course, currents, drones,
    figure::{Figure, Outfit},
    on_screen,
};
use crate::widgets::{
    icons,
    theme::{FLAME, QUIET, TEXT},
};

/// Between the arrows of the field, in layout units.
const PITCH: f32 = 44.0;
/// The arrows spread out where they would cost more than this, in the units of `Course::tick_cost`.
const FIELD_WORK: f32 = 16e6;

pub fn draw(canvas: &mut Canvas, lens: &Lens, course: &Course, wardrobe: &Wardrobe, clock: f32) {
    let state = &State::new(course);
    let moment =
        Moment { lens, course, state, sector: race::campaign::sector_like(course), share: 1.0, clock };
    canvas.in_world(|canvas| {
        bodies::draw_scenery(canvas, moment);
        currents::draw(canvas, moment);
        bodies::draw(canvas, moment);
        course::draw(canvas, moment, &vec![false; course.level.coins.len()]);
        drones::draw(canvas, moment);
    });
    // However far off the camera is, the start stays large enough to see and to pick.
    let close = Lens {
        zoom: lens.zoom.max(4.0),
        centre: state.pilot.at,
        view: lens.view.moved(lens.point(state.pilot.at) - lens.view.centre()),
    };
    Figure::default().draw(canvas, &close, &state.pilot, Outfit::player(wardrobe));
}

fn adrift(course: &Course, at: DVec2, velocity: DVec2) -> State {
    let mut state = State::new(course);
    (state.pilot.at, state.pilot.velocity, state.pilot.footing) = (at, velocity, None);
    state
}

/// Arrows along the pull, orange where it is stronger than the jetpack.
pub fn draw_field(canvas: &mut Canvas, lens: &Lens, course: &Course) {
    let arrows = lens.view.size().element_product() / (PITCH * PITCH);
    let pitch = PITCH * (arrows * course.tick_cost() as f32 / FIELD_WORK).sqrt().ceil();
    // The grid is fixed to the world, so that it doesn't swim as the camera pans.
    let (first, cells) =
        (lens.point(DVec2::ZERO).rem_euclid(Vec2::splat(pitch)), (lens.view.size() / pitch).as_uvec2());
    for at in (0..=cells.x).flat_map(|x| (0..=cells.y).map(move |y| first + vec2(x as f32, y as f32) * pitch))
    {
        let pull = course.pull(&adrift(course, lens.world(at), DVec2::ZERO));
        let (strength, way) =
            ((pull.length() / course.rules.thrust) as f32, on_screen(pull).normalize_or_zero());
        if strength > 0.02 {
            let (half, colour) =
                (way * (4.0 + 12.0 * strength.min(1.0)), if strength > 1.0 { FLAME } else { QUIET });
            canvas.ribbon([(at - half, 0.5, colour.fade(0.3)), (at + half * 0.4, 1.6, colour.fade(0.7))]);
            canvas.arrowhead(at + half * 0.6, way, 4.0, colour.fade(0.8));
        }
    }
}

/// Where a pilot would coast to from a point.
pub fn draw_coasting(canvas: &mut Canvas, lens: &Lens, course: &Course, from: DVec2, velocity: DVec2) {
    let mut path = vec![from];
    let contact = Work::for_a_frame().forecast(
        course,
        &adrift(course, from, velocity),
        5 * TICKS_PER_SECOND,
        |state| path.push(state.pilot.at),
    );
    for step in path.windows(2).step_by(10).filter(|step| !is_jump(step[0], step[1])) {
        canvas.disc(lens.point(step[1]), 1.8, TEXT.fade(0.75));
    }
    // Which way up the pilot would be is unknown, so only the speed is judged.
    let outlook = contact.filter(|_| path.len() > 4).map(|forecast| match forecast.contact {
        Happening::Crashed { cause, .. } => Outlook::Crash(cause),
        Happening::Scraped { touch, cause } if touch.speed > course.rules.landing_speed => {
            Outlook::Scrape(cause)
        }
        Happening::DroneStruck { .. } => Outlook::Scrape(sim::Cause::Drone),
        _ => Outlook::Landing,
    });
    if let Some(outlook) = outlook {
        icons::outlook(canvas, outlook, lens.point(path[path.len() - 1]), 7.0);
    }
}
