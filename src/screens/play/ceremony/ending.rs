//! The game's ending: a flight back through every sector, and a welcome home with all that was won.

use glam::{Vec2, vec2};
use progress::{profile::Profile, wardrobe::Wardrobe};
use race::{Stat, campaign::Campaign};
use sim::Medal;
use sound::Cue;
use ui::{
    Node, Text,
    layout::{column, label, paragraph, picture, row, space},
    locale::Number,
    paint::{Canvas, Rect},
};

use super::{
    arrival,
    festivity::{self, Cannon, FIREWORK_BEAT, Scrap},
    lettering::{self, PILOT_SIDE, banner},
    medal::{self, Pose},
    vista::{self, Vista},
};
use crate::{
    view::{
        bodies,
        preview::{self, Stance},
    },
    widgets::theme::{self, ACCENT, COIN, QUIET, SPACE, STRONG, TEXT, TITLE},
    wording,
};

/// Seconds that the flight takes, however many sectors there are.
const VOYAGE: f32 = 10.0;
/// The share of the time in a sector for which the next is coming into view.
const CROSSING: f32 = 0.3;
const HOME_RADIUS: f32 = 430.0;
const PILOT_HEIGHT: f32 = 170.0;

struct Leg {
    vista: Vista,
    /// The best that was won on each of its levels.
    medals: Vec<Option<Medal>>,
}

impl Leg {
    /// They stream past under the pilot. `along` is how much of the leg has been flown.
    fn draw_medals(&self, canvas: &mut Canvas, along: f32) {
        let size = canvas.view().size();
        for (level, medal) in (0u8..).map(f32::from).zip(&self.medals) {
            let across = 0.42 + 1.2 * (level + 0.5) / self.medals.len() as f32 - 1.1 * along;
            let centre = size * vec2(across, 0.68 + 0.05 * (across * 7.0).sin());
            match *medal {
                Some(medal) => {
                    let turn = 0.6 * (across * 9.0).sin();
                    canvas.glow(centre, 80.0, theme::medal_colour(medal).light(0.5));
                    medal::draw(canvas, medal, Pose { centre, radius: 40.0, turn, gleam: None });
                }
                None => canvas.ring(centre, 12.0, 3.0, QUIET.fade(0.6)),
            }
        }
    }
}

pub struct Ending {
    /// From the last sector to the first.
    legs: Vec<Leg>,
    /// On how many levels each medal was won.
    medals: [usize; 4],
    levels: usize,
    career: Text,
}

impl Ending {
    pub const SECONDS: f32 = VOYAGE + 1.5;

    pub fn new(campaign: &Campaign, profile: &Profile) -> Self {
        let won = |levels: &[String], medal| {
            levels.iter().filter(|level| profile.medal(level) >= Some(medal)).count()
        };
        let legs = campaign.sectors.iter().enumerate().rev().map(|(index, sector)| Leg {
            vista: Vista::new(campaign, index),
            medals: sector.levels.iter().map(|level| profile.medal(level)).collect(),
        });
        let career = t!(
            ceremony_ending_career,
            races = profile.stat(Stat::Races),
            kilometres = Number::decimal(profile.stat(Stat::Metres) as f64 / 1000.0, 0),
        );
        Self {
            legs: legs.collect(),
            medals: Medal::ALL
                .map(|medal| campaign.sectors.iter().map(|sector| won(&sector.levels, medal)).sum()),
            levels: campaign.places().count(),
            career,
        }
    }

    fn leg_seconds(&self) -> f32 {
        VOYAGE / self.legs.len() as f32
    }

    /// Each with its time.
    pub fn cues(&self) -> Vec<(f32, Cue)> {
        let borders =
            (1..self.legs.len()).map(|leg| ((leg as f32 - CROSSING * 0.5) * self.leg_seconds(), Cue::Warp));
        let fireworks = (1..16u8).map(|shell| (VOYAGE + FIREWORK_BEAT * f32::from(shell), Cue::Firework));
        borders.chain(fireworks).chain([(VOYAGE, Cue::Ending)]).collect()
    }

    pub fn draw(&self, canvas: &mut Canvas, wardrobe: &Wardrobe, age: f32) {
        let along = age / self.leg_seconds();
        let (index, size) = (along as usize, canvas.view().size());
        if let Some(next) = self.legs.get(index + 1) {
            next.vista.prepare(canvas);
        }
        let draw_leg = |canvas: &mut Canvas, index: usize| match self.legs.get(index) {
            Some(leg) => {
                leg.vista.draw_sky(canvas, 160.0 * age, 240.0);
                leg.vista.draw_sights(canvas, 620.0 * (index as f32 + 0.1 - along));
                leg.draw_medals(canvas, along - index as f32);
            }
            None => self.draw_home(canvas, wardrobe, age - VOYAGE),
        };
        if age >= VOYAGE {
            return draw_leg(canvas, self.legs.len());
        }
        let wall = (size.x + 240.0) * ((1.0 - along.fract()) / CROSSING).min(2.0) - 120.0;
        vista::draw_border(
            canvas,
            wall,
            |canvas| draw_leg(canvas, index),
            |canvas| draw_leg(canvas, index + 1),
        );
        // The pilot leaves by the last border, and is home beyond it.
        let pilot = size * vec2(0.5 * arrival(age, 0.0, 1.2) - 0.1, 0.46);
        if index + 1 < self.legs.len() || wall > pilot.x {
            vista::draw_flier(canvas, wardrobe, pilot, 1.0, age);
        }
    }

    fn draw_home(&self, canvas: &mut Canvas, wardrobe: &Wardrobe, age: f32) {
        let Some(Leg { vista, .. }) = self.legs.last() else { return };
        let pilot = canvas.view().size() * vec2(0.24, 0.6);
        vista.draw_sky(canvas, 4.0 * age, 0.0);
        festivity::fireworks(canvas, age);
        if let Some(home) = vista.landmark() {
            bodies::draw_globe(
                canvas,
                home,
                pilot + Vec2::Y * (HOME_RADIUS + PILOT_HEIGHT * 0.45),
                HOME_RADIUS,
            );
        }
        preview::draw_pilot(canvas, wardrobe, pilot, PILOT_HEIGHT, Stance::Cheering, age.max(0.0));
        lettering::shade(canvas, 1.0);
        let size = canvas.view().size();
        let cannon = Cannon {
            centre: pilot,
            words: Rect { min: size * vec2(PILOT_SIDE + 0.03, 0.14), max: size * vec2(0.96, 0.84) },
        };
        festivity::confetti(canvas, cannon, (Scrap::Paper, 140), COIN, age);
        festivity::confetti(canvas, cannon, (Scrap::Streamer, 20), COIN, age);
    }

    pub fn words<'a, C>(&self, is_compact: bool, age: f32) -> Node<'a, C> {
        let along = age / self.leg_seconds();
        let Some(Leg { vista, medals }) = self.legs.get(along as usize) else {
            return self.welcome(is_compact, age - VOYAGE);
        };
        let won: usize = medals.iter().flatten().map(|&best| 1 + best as usize).sum();
        let caption = column([
            banner(vista.name.clone().upper(), 72.0, TEXT),
            label(
                t!(ceremony_ending_medals, won = won, all = Medal::ALL.len() * medals.len()),
                TITLE.coloured(COIN).centred(),
            ),
        ]);
        let shown = (along.fract() * 8.0).min((1.0 - CROSSING * 0.5 - along.fract()) * 8.0);
        let caption = caption.gap(4.0).pad(24.0, 16.0).width(520.0).filled(24.0, SPACE.fade(0.6));
        column([caption.faded(shown)]).pad(0.0, 72.0).placed(Vec2::X * 0.5)
    }

    fn welcome<'a, C>(&self, is_compact: bool, age: f32) -> Node<'a, C> {
        let shown = |delay: f32| arrival(age, delay, 0.5);
        let tally = |medal: Medal| {
            let (won, landed) = (self.medals[medal as usize], shown(0.4 + 0.2 * f32::from(medal as u8)));
            let draw = move |canvas: &mut Canvas, rect: Rect| {
                let turn = 0.3 * (age * 1.2 - f32::from(medal as u8)).sin() - 1.2 * (1.0 - landed);
                let pose = Pose {
                    centre: rect.centre(),
                    radius: rect.size().y * 0.4,
                    turn,
                    gleam: medal::gleam(canvas, age - 0.3 * f32::from(medal as u8)),
                };
                if won == 0 {
                    medal::draw_unwon(canvas, medal, pose)
                } else {
                    medal::draw(canvas, medal, pose)
                }
            };
            let pen = STRONG.coloured(theme::medal_colour(medal)).centred();
            column([
                picture(draw).height(if is_compact { 92.0 } else { 120.0 }),
                label(t!(ceremony_ending_tally, won = won, all = self.levels), TITLE.centred()),
                label(wording::medal(medal), pen),
            ])
            .share(1.0)
            .faded(landed)
        };
        let left = Medal::ALL.len() * self.levels - self.medals.iter().sum::<usize>();
        let words = column([
            label(t!(ceremony_ending_heading), TITLE.coloured(ACCENT).centred()).faded(shown(0.0)),
            banner(t!(ceremony_ending_title), if is_compact { 56.0 } else { 72.0 }, COIN).faded(shown(0.0)),
            paragraph(&self.career, STRONG.sized(20.0).centred()).faded(shown(0.3)),
            row(Medal::ALL.map(tally)).pad(0.0, if is_compact { 4.0 } else { 20.0 }).rigid(),
            paragraph(t!(ceremony_ending_left, medals = left), STRONG.centred()).faded(shown(1.3)),
        ]);
        let words = words.gap(8.0).along(0.5).pad_sides(16.0, 56.0, 32.0, 80.0);
        row([space().share(PILOT_SIDE), words.share(1.0 - PILOT_SIDE)]).stretched()
    }
}
