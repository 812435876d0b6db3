//! All the distance flown, as one flight out from the Earth.

use glam::{Vec2, vec2};
use progress::wardrobe::Wardrobe;
use race::Stat;
use ui::{
    Text,
    layout::{column, label, paragraph, picture, row},
    paint::{Canvas, Rect},
};

use super::Node;
use crate::{
    view::preview::{Stance, draw_pilot},
    widgets::theme::{ACCENT, BODY, CAPTION, EDGE, HEADLINE, PANEL, QUIET, TEXT},
    wording,
};

/// Real distances, in kilometres, and what there is to say once each has been flown.
const MILESTONES: [(u64, Text); 6] = [
    (9, t!(statistics_everest)),
    (100, t!(statistics_space)),
    (420, t!(statistics_station)),
    (3_475, t!(statistics_across_the_moon)),
    (10_921, t!(statistics_round_the_moon)),
    (40_075, t!(statistics_round_the_earth)),
];

/// How many milestones `metres` have passed, and what share of the way to the next.
fn reach(metres: u64) -> (usize, f32) {
    let passed = MILESTONES.iter().take_while(|(kilometres, _)| kilometres * 1000 <= metres).count();
    let from = passed.checked_sub(1).map_or(0, |last| MILESTONES[last].0 * 1000);
    (passed, MILESTONES.get(passed).map_or(0.0, |(to, _)| (metres - from) as f32 / (to * 1000 - from) as f32))
}

/// `filled` is the share of it that the pilot has flown since the page opened.
pub fn panel<'a>(metres: u64, filled: f32, wardrobe: Wardrobe, clock: f64, is_compact: bool) -> Node<'a> {
    let (passed, share) = reach(metres);
    let boast = passed.checked_sub(1).map_or(t!(statistics_setting_off), |last| MILESTONES[last].1.clone());
    let distance = column([
        label(t!(record_distance), CAPTION),
        label(wording::amount(Stat::Metres, metres), HEADLINE.sized(if is_compact { 30.0 } else { 48.0 })),
    ]);
    let boast = paragraph(boast, BODY.sized(if is_compact { 15.0 } else { 20.0 }).coloured(ACCENT).right());
    let marks = MILESTONES.iter().enumerate().map(|(index, (kilometres, _))| {
        let pen = CAPTION.coloured(if index < passed { TEXT } else { QUIET }).centred();
        label(wording::amount(Stat::Metres, kilometres * 1000), pen).share(1.0)
    });
    let track = picture(move |canvas, rect| {
        draw_track(canvas, rect, (passed as f32 + share) * filled, &wardrobe, clock)
    });
    let marks = row([ui::layout::space().share(0.5)]).with(marks).rigid();
    ui::widgets::panel([row([distance, boast.share(1.0)]).gap(16.0).rigid(), track.share(1.0), marks])
        .gap(0.0)
        .pad(20.0, 14.0)
}

/// `flown` is in milestones.
fn draw_track(canvas: &mut Canvas, rect: Rect, flown: f32, wardrobe: &Wardrobe, clock: f64) {
    let count = MILESTONES.len() as f32;
    let at =
        |milestones: f32| vec2(rect.min.x + rect.size().x * milestones / (count + 0.5), rect.max.y - 22.0);
    canvas.line(at(0.0), at(count), 2.0, EDGE);
    canvas.beam([(at(0.0), 6.0, ACCENT.light(0.1)), (at(flown), 30.0, ACCENT.light(0.6))]);
    canvas.line(at(0.0), at(flown), 3.0, ACCENT);
    for milestone in (1..=MILESTONES.len()).map(|milestone| milestone as f32) {
        let (is_passed, radius) = (milestone <= flown, 4.0 + 1.3 * milestone);
        canvas.disc(at(milestone), radius, if is_passed { ACCENT } else { PANEL });
        canvas.ring(at(milestone), radius, 2.0, if is_passed { TEXT } else { QUIET });
    }
    let height = (rect.size().y * 0.75).min(56.0);
    let pilot = at(flown).max(at(0.0) + Vec2::X * height * 0.9) + Vec2::Y * 2.0 * (clock * 1.5).sin() as f32;
    draw_pilot(canvas, wardrobe, pilot, height, Stance::Flying(vec2(1.0, -0.2)), clock as f32);
}
