//! A sector opens: the pilot breaks through its lock, and its levels light up one by one.

use glam::{Vec2, vec2};
use progress::wardrobe::Wardrobe;
use race::campaign::Campaign;
use sim::Medal;
use sound::Cue;
use ui::{
    Node, Text,
    layout::{column, label, paragraph},
    paint::{Canvas, Rect},
};

use super::{
    arrival,
    festivity::{self, Cannon, Scrap},
    lettering::banner,
    metal::Metal,
    vista::{self, Vista},
};
use crate::{
    view::bodies,
    widgets::{
        icons,
        theme::{ACCENT, CAUTION, SPACE, STRONG, TEXT, TITLE},
    },
};

/// Seconds until the lock breaks, which is when the sound's rise ends.
const BREAK: f32 = sound::SECTOR_RISE;
/// Seconds from one level lighting up to the next.
const BEAT: f32 = 0.13;
const FIRST_LIGHT: f32 = BREAK + 1.0;

pub struct Opening {
    from: Vista,
    pub to: Vista,
    promise: Text,
}

impl Opening {
    pub const SECONDS: f32 = FIRST_LIGHT + 10.0 * BEAT;

    pub fn new(campaign: &Campaign, from: usize, to: usize) -> Self {
        let promise = t!(ceremony_sector_promise, sector = Text::verbatim(&campaign.sectors[to].id));
        Self { from: Vista::new(campaign, from), to: Vista::new(campaign, to), promise }
    }

    /// Each with its time. The first waits a moment, to be in the key of the new sector's music.
    pub fn cues(&self) -> Vec<(f32, Cue)> {
        let lights = (0..self.to.goals.len() as u16).step_by(2);
        let lights = lights.map(|level| (FIRST_LIGHT + BEAT * f32::from(level), Cue::Gate(level / 2)));
        lights.chain([(0.02, Cue::SectorOpen)]).collect()
    }

    pub fn draw(&self, canvas: &mut Canvas, wardrobe: &Wardrobe, age: f32) {
        let (size, settled) = (canvas.view().size(), arrival(age, BREAK, 1.6));
        let rush = (age / BREAK).min(1.0).powi(2) * (1.0 - settled);
        let flown = 260.0 * (age / BREAK).min(1.0).powi(3) + 280.0 * settled + 14.0 * age;
        let pilot = size * vec2(0.16 + 0.26 * arrival(age, 0.0, BREAK) - 0.27 * settled, 0.5 + 0.1 * settled);
        let lock = size * vec2(0.47, 0.5);
        let to_go = (BREAK - age) / BREAK;
        let wall = lock.x + size.x * if to_go > 0.0 { 0.5 * to_go.sqrt() } else { 2.6 * to_go };
        self.to.prepare(canvas);
        vista::draw_border(
            canvas,
            wall,
            |canvas| self.from.draw_sky(canvas, flown, 700.0 * rush),
            |canvas| {
                self.to.draw_sky(canvas, flown, 700.0 * rush);
                self.to
                    .draw_sights(canvas, 1500.0 * (1.0 - settled) + 60.0 * (1.0 - arrival(age, BREAK, 20.0)));
            },
        );
        if age < BREAK {
            let lock = lock.with_x(wall);
            canvas.glow(lock, 190.0, CAUTION.light(0.7));
            canvas.disc(lock, 78.0, SPACE);
            canvas.ring(lock, 78.0, 6.0, CAUTION);
            icons::padlock(canvas, lock, 46.0, CAUTION);
        } else {
            draw_shards(canvas, lock, age - BREAK);
        }
        self.draw_route(canvas, age);
        festivity::shock(canvas, lock, 170.0, CAUTION, age - BREAK);
        let cannon =
            Cannon { centre: lock, words: Rect::around(vec2(size.x * 0.5, 140.0), vec2(720.0, 200.0)) };
        festivity::confetti(canvas, cannon, (Scrap::Paper, 70), CAUTION, age - BREAK);
        vista::draw_flier(canvas, wardrobe, pilot, rush, age);
    }

    fn draw_route(&self, canvas: &mut Canvas, age: f32) {
        let (size, last) = (canvas.view().size(), self.to.goals.len().saturating_sub(1).max(1) as f32);
        let place = |level: f32| {
            let along = level / last;
            size * vec2(0.29 + 0.63 * along, 0.63 - 0.1 * along + 0.06 * (along * 8.0).sin())
        };
        let reached = ((age - FIRST_LIGHT) / BEAT).min(last);
        if reached > 0.0 {
            let line = (0..=60u8).map(|step| place(reached * f32::from(step) / 60.0));
            canvas.beam(line.clone().map(|at| (at, 26.0, ACCENT.light(0.5))));
            canvas.ribbon(line.map(|at| (at, 3.0, ACCENT)));
        }
        for (level, &goal) in (0u8..).map(f32::from).zip(&self.to.goals) {
            let lit = arrival(age, FIRST_LIGHT + BEAT * level, 0.4);
            let (centre, radius) =
                (place(level), if level == last { 40.0 } else { 21.0 + 4.0 * (level % 3.0) });
            if lit > 0.0 {
                canvas.ring(centre, radius * (1.0 + 1.4 * lit), 4.0, ACCENT.fade(1.0 - lit));
                bodies::draw_globe(canvas, goal, centre, radius * lit.max(0.1));
            }
        }
    }

    pub fn words<'a, C>(&self, is_compact: bool, age: f32) -> Node<'a, C> {
        let shown = move |delay: f32| arrival(age, BREAK + delay, 0.6);
        let words = column([
            label(t!(ceremony_sector_open), TITLE.coloured(ACCENT).centred()).faded(shown(0.2)),
            banner(self.to.name.clone().upper(), if is_compact { 84.0 } else { 120.0 }, TEXT)
                .faded(shown(0.35)),
            paragraph(&self.promise, STRONG.sized(22.0).centred()).faded(shown(0.8)),
        ]);
        let words = words.gap(4.0).width(760.0).behind(move |canvas, rect, _| {
            let band = [(-0.15, 0.0), (0.2, 0.75), (0.8, 0.75), (1.15, 0.0)].map(|(across, dark)| {
                (rect.left(across * rect.size().x), rect.size().y * 2.6, SPACE.fade(dark * shown(0.2)))
            });
            canvas.beam(band);
        });
        words.pad(0.0, if is_compact { 24.0 } else { 56.0 }).placed(Vec2::X * 0.5)
    }
}

/// What is left of the lock, `age` seconds after it broke.
fn draw_shards(canvas: &mut Canvas, lock: Vec2, age: f32) {
    for shard in (0..14u8).map(f32::from).filter(|_| age < 1.2) {
        let (way, speed) = (Vec2::from_angle(shard * 2.4), 260.0 + 70.0 * (shard % 5.0));
        let at = lock + way * 40.0 + (way + Vec2::X * 0.4) * speed * arrival(age, 0.0, 1.8);
        let spin = Vec2::from_angle(shard + age * (shard - 7.0));
        let corners = [vec2(30.0, 0.0), vec2(-14.0, 15.0), vec2(-18.0, -11.0)];
        let size = (0.6 + 0.25 * (shard % 3.0)) * (1.2 - age).min(0.6) / 0.6;
        let colour = Metal::of(Medal::Gold).tone(0.55 + 0.3 * spin.y);
        canvas.polygon(at, &corners.map(|corner| at + spin.rotate(corner) * size), colour);
    }
}
