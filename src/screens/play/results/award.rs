//! The best thing that a run won, and how it arrives: when, with what sound, and looking like what.

use std::f32::consts::{FRAC_PI_2, PI};

use glam::{Vec2, vec2};
use race::podium::Step;
use sim::Medal;
use sound::Cue;
use ui::paint::{Canvas, Colour, Rect};

use crate::{
    screens::play::ceremony::{
        arrival, emblems,
        festivity::{self, Cannon, Scrap},
        medal::{self, Pose},
    },
    widgets::theme::{self, ACCENT, SAFE},
};

/// Seconds that an award takes to land, and that each half turn of a tossed medal adds.
const FALL: f32 = 0.26;
const HALF_TURN: f32 = 0.17;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Award {
    /// All the medals from `least` to `best` are new.
    Medals {
        least: Medal,
        best: Medal,
    },
    Podium(Step),
    NewBest,
    FirstFinish,
    Nothing,
}

/// What is left to win, for a run that won nothing.
#[derive(Clone, Copy)]
pub(super) struct Chase {
    /// With none, it is only a better time.
    pub medal: Option<Medal>,
    /// From 0 to 1.
    pub nearness: f32,
}

impl Award {
    /// In seconds.
    pub fn lands_at(self) -> f32 {
        match self {
            Self::Medals { least, best } => FALL + HALF_TURN * f32::from(1 + best as u8 - least as u8),
            _ => FALL,
        }
    }

    /// Each with its time.
    pub fn cues(self) -> Vec<(f32, Cue)> {
        let landing = match self {
            Self::Medals { best, .. } => Cue::Medal(best),
            Self::Podium(step) => Cue::Podium(step),
            Self::NewBest => Cue::NewBest,
            Self::FirstFinish => Cue::FirstFinish,
            Self::Nothing => Cue::TryAgain,
        };
        let is_new = |medal| matches!(self, Self::Medals { least, best } if (least..=best).contains(&medal));
        let turns = (0u8..).zip(Medal::ALL.into_iter().filter(|&medal| is_new(medal)));
        let turns = turns.map(|(turn, medal)| (HALF_TURN * f32::from(turn), Cue::MedalTurn(medal)));
        turns.chain([(self.lands_at(), landing)]).collect()
    }

    pub fn colour(self, chase: Chase) -> Colour {
        match self {
            Self::Medals { best, .. } => theme::medal_colour(best),
            Self::Podium(step) => theme::step_colour(step),
            Self::NewBest => SAFE,
            Self::FirstFinish => ACCENT,
            Self::Nothing => chase.medal.map_or(ACCENT, theme::medal_colour),
        }
    }

    /// The emblem fits in `place`, and what greets it spills over the whole view.
    pub fn draw(self, canvas: &mut Canvas, place: Rect, chase: Chase, shakes: bool, age: f32) {
        let (since, colour) = (age - self.lands_at(), self.colour(chase));
        let (centre, radius) = (place.centre(), place.size().y * 0.45);
        self.draw_greeting(canvas, centre, radius, colour, since);

        // It comes from far off, too close, and is then set down hard.
        let fallen = (age / self.lands_at()).min(1.0);
        let ringing = if since > 0.0 { (-since * 7.0).exp() * (since * 26.0).sin() } else { 0.0 };
        let size = match self {
            Self::Nothing => 0.8 + 0.2 * arrival(age, 0.0, 0.4),
            _ => 0.3 + 0.7 * fallen + 0.55 * (PI * fallen * fallen).sin() - 0.09 * ringing,
        };
        let jolt = if shakes && self != Self::Nothing { 12.0 * ringing } else { 0.0 };
        let (centre, radius) = (centre + Vec2::Y * jolt, radius * size);
        let sway = 0.3 * (since.max(0.0) * 1.2).sin();
        match self {
            Self::Medals { least, best } => {
                // Each half turn brings up the next medal, which is a flicker.
                let least = if canvas.flashes { least } else { best };
                let turns = f32::from(1 + best as u8 - least as u8);
                let turned = (age / HALF_TURN).min(turns - 1.0)
                    + 0.5 * arrival(age, HALF_TURN * (turns - 1.0), HALF_TURN + FALL);
                let pose = Pose {
                    centre,
                    radius,
                    turn: PI * turned.fract() - FRAC_PI_2 + sway,
                    gleam: medal::gleam(canvas, since),
                };
                medal::draw(canvas, Medal::ALL[least as usize + turned as usize], pose);
                festivity::glints(canvas, centre, radius, 1 + best as u8, since);
            }
            Self::Podium(step) => {
                emblems::cup(canvas, step, centre, radius);
                festivity::glints(canvas, centre - Vec2::Y * radius * 0.4, radius * 0.7, 2, since);
            }
            Self::NewBest => emblems::stopwatch(canvas, centre, radius, 0.8 * arrival(age, 0.0, 0.9), true),
            Self::FirstFinish => emblems::flags(canvas, centre, radius, age),
            Self::Nothing => {
                emblems::gauge(canvas, centre, radius * 0.9, chase.nearness * arrival(age, 0.1, 0.9), colour);
                let radius = radius * 0.56;
                match chase.medal {
                    Some(next) => {
                        medal::draw_unwon(canvas, next, Pose { centre, radius, turn: sway, gleam: None })
                    }
                    None => emblems::stopwatch(canvas, centre - Vec2::Y * radius * 0.05, radius, 0.92, false),
                }
            }
        }
    }

    fn draw_greeting(self, canvas: &mut Canvas, centre: Vec2, radius: f32, colour: Colour, since: f32) {
        if self == Self::Nothing {
            return;
        }
        let words = Rect::around(centre + Vec2::Y * (radius + 130.0), vec2(440.0, 200.0));
        let cannon = Cannon { centre, words };
        festivity::aura(canvas, centre, radius * 2.0, colour, since);
        match self {
            Self::Medals { best, .. } => {
                let rank = best as u8;
                festivity::rays(
                    canvas,
                    centre,
                    radius * (2.8 + 0.3 * f32::from(rank)),
                    10 + 4 * rank,
                    colour,
                    since,
                );
                festivity::confetti(canvas, cannon, (Scrap::Paper, 50 + 35 * rank), colour, since);
                let stars = if best == Medal::Ace { 45 } else { 0 };
                festivity::confetti(canvas, cannon, (Scrap::Star, stars), colour, since);
            }
            Self::Podium(_) => {
                festivity::spotlights(canvas, centre, colour, since);
                festivity::confetti(canvas, cannon, (Scrap::Streamer, 48), colour, since);
            }
            Self::NewBest => {
                festivity::updraught(canvas, centre, radius, colour, since);
            }
            Self::FirstFinish => {
                festivity::confetti(canvas, cannon, (Scrap::Paper, 30), colour, since);
            }
            Self::Nothing => {}
        }
        festivity::shock(canvas, centre, radius, colour, since);
    }
}
