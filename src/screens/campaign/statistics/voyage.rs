//! All the distance flown, as one flight out from the Earth.

use glam::{Vec2, vec2};
use progress::wardrobe::Wardrobe;
use race::Stat;
use ui::{
    Text,
    layout::{column, label, paragraph, picture, row, space},
    paint::{Canvas, Rect},
    widgets::panel,
};

use super::Node;
use crate::{
    art::Artwork,
    view::{
        bodies,
        preview::{Stance, draw_pilot},
    },
    widgets::theme::{ACCENT, BODY, CAPTION, EDGE, HEADLINE, PANEL, QUIET, TEXT},
    wording,
};

/// Real distances, in kilometres, and what there is to say once each has been flown.
static MILESTONES: [(u64, Text); 6] = [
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

pub struct Voyage {
    pub metres: u64,
    /// The share of it that the pilot has flown since the page opened.
    pub filled: f32,
    pub earth: Option<Artwork>,
    pub wardrobe: Wardrobe,
    pub clock: f64,
}

impl Voyage {
    pub fn panel<'a>(self, is_compact: bool) -> Node<'a> {
        let (passed, share) = reach(self.metres);
        let boast =
            passed.checked_sub(1).map_or(t!(statistics_setting_off), |last| MILESTONES[last].1.clone());
        let distance = column([
            label(t!(record_distance), CAPTION),
            label(
                wording::amount(Stat::Metres, self.metres),
                HEADLINE.sized(if is_compact { 30.0 } else { 48.0 }),
            ),
        ]);
        let boast =
            paragraph(boast, BODY.sized(if is_compact { 15.0 } else { 20.0 }).coloured(ACCENT).right());
        let marks = MILESTONES.iter().enumerate().map(|(index, (kilometres, _))| {
            let pen = CAPTION.coloured(if index < passed { TEXT } else { QUIET }).centred();
            label(wording::amount(Stat::Metres, kilometres * 1000), pen).pad(2.0, 0.0).share(1.0)
        });
        let track =
            picture(move |canvas, rect| self.draw(canvas, rect, (passed as f32 + share) * self.filled));
        let marks = row([space().share(1.0)]).with(marks).rigid();
        panel([row([distance, boast.share(1.0)]).gap(16.0).rigid(), track.share(1.0), marks])
            .gap(0.0)
            .pad(20.0, 14.0)
    }

    /// `flown` is in milestones.
    fn draw(&self, canvas: &mut Canvas, rect: Rect, flown: f32) {
        let (count, height) = (MILESTONES.len() as f32, (rect.size().y * 0.7).min(52.0));
        let at = |milestones: f32| {
            vec2(rect.min.x + rect.size().x * (milestones + 0.5) / (count + 1.0), rect.max.y - 0.5 * height)
        };
        canvas.line(at(0.0), at(count), 2.0, EDGE);
        canvas.beam([(at(0.0), 6.0, ACCENT.light(0.1)), (at(flown), 30.0, ACCENT.light(0.6))]);
        canvas.line(at(0.0), at(flown), 3.0, ACCENT);
        for milestone in (1..=MILESTONES.len()).map(|milestone| milestone as f32) {
            let (is_passed, radius) = (milestone <= flown, 4.0 + 1.3 * milestone);
            canvas.disc(at(milestone), radius, if is_passed { ACCENT } else { PANEL });
            canvas.ring(at(milestone), radius, 2.0, if is_passed { TEXT } else { QUIET });
        }
        if let Some(earth) = self.earth {
            bodies::draw_globe(canvas, earth, at(0.0) - Vec2::X * 0.3 * height, 0.6 * height);
        }
        let (clock, clear_of_the_earth) = (self.clock as f32, at(0.0) + Vec2::X * 0.7 * height);
        let pilot = at(flown).max(clear_of_the_earth) + Vec2::Y * 2.0 * (clock * 1.5).sin();
        draw_pilot(canvas, &self.wardrobe, pilot, height, Stance::Flying(vec2(1.0, -0.2)), clock);
    }
}
