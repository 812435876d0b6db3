//! What the player has done on a level, and the signs that stand for it.

use client::Online;
use glam::Vec2;
use progress::Progress;
use race::{Role, campaign::Stage, podium::Step};
use sim::{Medal, Millis};
use ui::paint::Canvas;

use super::challenge::Challenge;
use crate::widgets::{icons, theme};

pub struct Record<'a> {
    pub stage: &'a Stage,
    pub medal: Option<Medal>,
    podium: &'a [Step],
    /// How many have been carried to a finish.
    pub coins: usize,
    pub best: Option<Millis>,
    pub is_slowed: bool,
}

impl<'a> Record<'a> {
    pub fn new(stage: &'a Stage, progress: &'a Progress, online: &Online) -> Self {
        Self {
            stage,
            medal: progress.profile.medal(&stage.id),
            podium: progress.profile.podium(online.host(), &stage.id),
            coins: progress.profile.pickups(stage),
            best: progress.best(stage),
            is_slowed: progress.is_best_slowed(stage),
        }
    }

    pub fn has_won(&self, challenge: Challenge) -> bool {
        match challenge {
            Challenge::Medal(medal) => Some(medal) <= self.medal,
            Challenge::Podium(step) => self.podium.contains(&step),
            Challenge::Best => self.best.is_some(),
        }
    }

    /// A medal's shape, or a step's number; hollow until it is won.
    pub fn draw_sign(&self, canvas: &mut Canvas, challenge: Challenge, centre: Vec2, radius: f32) {
        match challenge {
            Challenge::Medal(medal) => icons::medal(canvas, medal, centre, radius, self.has_won(challenge)),
            Challenge::Podium(step) => icons::step(canvas, step, centre, radius, self.has_won(challenge)),
            Challenge::Best => canvas.arrowhead(centre, Vec2::X, radius, theme::role_colour(Role::Best)),
        }
    }
}
