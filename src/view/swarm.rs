//! A swarm's runs, as darts: small and faint enough that a thousand don't hide the course.

use glam::{Vec2, vec2};
use race::Race;
use sim::Jet;
use ui::paint::{Canvas, Colour};

use super::camera::Lens;
use crate::widgets::theme::FLAME;

const DART: Colour = Colour::hex(0xD9CCFF);
/// Darts fade to nothing between these distances from the player, who always has clear space.
const CLEARING: [f32; 2] = [70.0, 26.0];
/// Of this many in one small square, no more are drawn: they would only make a solid blot.
const CROWDED: u8 = 4;
const SQUARE: f32 = 16.0;

pub(super) fn draw(canvas: &mut Canvas, lens: &Lens, race: &Race, player: Vec2) {
    if race.swarm.is_empty() {
        return;
    }
    let (tick, squares) =
        (f64::from(race.ticks()) - 1.0 + race.between_ticks(), (lens.view.size() / SQUARE).as_uvec2() + 1);
    // A few have to be found, and a thousand to be seen through.
    let few = (1.0 - race.swarm.len() as f32 / 200.0).max(0.0);
    let mut crowding = vec![0; squares.element_product() as usize];
    for glimpse in race.swarm.iter().filter_map(|run| run.at(tick)) {
        let (at, way) = (lens.point(glimpse.place()), glimpse.heading * vec2(1.0, -1.0));
        let opacity = ((at.distance(player) - CLEARING[1]) / (CLEARING[0] - CLEARING[1])).min(1.0);
        if opacity <= 0.0 || !lens.view.contains(at) {
            continue;
        }
        let square = (at / SQUARE).as_uvec2();
        let count = &mut crowding[(square.y * squares.x + square.x) as usize];
        if *count == CROWDED {
            continue;
        }
        *count += 1;
        let size = lens.length(2.2).max(2.5) * (1.0 + 0.6 * few);
        if matches!(glimpse.jet, Jet::Thrust | Jet::Boost) {
            let length = if glimpse.jet == Jet::Boost { 3.0 } else { 2.0 };
            canvas.line(at - way * size, at - way * size * length, size * 0.22, FLAME.fade(0.4 * opacity));
        }
        canvas.ribbon([
            (at - way * size * 0.8, size * 0.95, DART.fade((0.25 + 0.5 * few) * opacity)),
            (at + way * size, 0.5, DART.fade(0.85 * opacity)),
        ]);
    }
}
