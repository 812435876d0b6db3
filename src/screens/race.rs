//! The race itself.

use std::{rc::Rc, time::Duration};

use glam::{Vec2, vec2};
use sim::{Cause, End, Medal};

use super::{LevelsScreen, Screen, Transition, pause::PauseScreen, results::ResultsScreen};
use crate::{
    app::Context,
    campaign::Stage,
    controls::{Action, Gesture},
    events::EventReceiver,
    paint::{Canvas, Rect},
    race::{COUNT_IN, Instruments, Phase, Race, Rival, STALL, Tutor},
    ui::{
        theme::{ACCENT, BODY, DANGER, HEADLINE, PANEL, STRONG, TITLE},
        widgets,
    },
    view::{Scene, hud},
};

/// How long the landing is on show before the results come.
const CELEBRATION: Duration = Duration::from_millis(650);

/// What to race, and against whom. It is all that a retry needs.
#[derive(Clone)]
pub struct Entry {
    pub stage: Rc<Stage>,
    /// The medal ghost to race; `None` for the slowest one that is still unbeaten.
    pub medal: Option<Medal>,
}

impl Entry {
    pub fn new(stage: Rc<Stage>) -> Self {
        Self { stage, medal: None }
    }

    /// The ghost that the gap is measured to comes first.
    fn rivals(&self, context: &Context) -> Vec<Rc<Rival>> {
        let best = context.bests.get(&self.stage.course);
        let earned = best.and_then(|best| self.stage.medal_for(best.time));
        let wanted = |medal: Medal| self.medal.map_or(Some(medal) > earned, |chosen| chosen == medal);
        let medal = self.stage.medals.iter().find(|(medal, _)| wanted(*medal)).map(|(_, ghost)| ghost);
        medal.into_iter().chain(best).cloned().collect()
    }

    pub fn race(&self, context: &mut Context) -> Transition {
        Transition::Switch(Box::new(RaceScreen::new(self.clone(), context)))
    }

    pub fn leave(&self, context: &Context) -> Transition {
        Transition::Switch(Box::new(LevelsScreen::new(self.stage.place, context)))
    }
}

pub struct RaceScreen {
    entry: Entry,
    race: Race,
    instruments: Instruments,
    scene: Scene,
    /// Only until the level has been finished once.
    tutor: Option<Tutor>,
    /// Made at the finish and shown after the celebration.
    results: Option<ResultsScreen>,
    over_for: Duration,
}

impl RaceScreen {
    pub fn new(entry: Entry, context: &mut Context) -> Self {
        let rivals = entry.rivals(context);
        Self::against(rivals, entry, context)
    }

    pub fn against(rivals: Vec<Rc<Rival>>, entry: Entry, context: &mut Context) -> Self {
        let race = Race::new(Rc::clone(&entry.stage), rivals, &mut context.events);
        let instruments = Instruments::new(&race, &mut context.events);
        Self {
            scene: Scene::new(&race, &instruments, context.view, &mut context.events),
            tutor: context.bests.get(race.course()).is_none().then(Tutor::default),
            results: None,
            over_for: Duration::ZERO,
            entry,
            race,
            instruments,
        }
    }

    fn pause(&self) -> Transition {
        Transition::Push(Box::new(PauseScreen::new(self.entry.clone())))
    }

    fn show_results(&mut self) -> Transition {
        self.results.take().map_or(Transition::Stay, |results| Transition::Push(Box::new(results)))
    }

    fn draw_failure(&self, canvas: &mut Canvas) {
        let (state, rules) = (&self.race.player.state, &self.race.course().rules);
        let (title, advice) = match state.end {
            Some(End::Finished(_)) => return,
            Some(End::Crashed(Cause::TooFast | Cause::NotUpright)) => (
                "Too fast",
                format!(
                    "You hit at {:.0} m/s. Turn your feet to the planet and burn down to {:.0}.",
                    state.pilot.velocity.length(),
                    rules.landing_speed
                ),
            ),
            Some(End::Crashed(Cause::Obstacle)) => {
                ("Smashed", "Only planets and moons can be landed on. Keep the dots clear.".into())
            }
            Some(End::Crashed(Cause::Star)) => {
                ("Burnt up", "Pass a star faster or wider, and boost if it draws you in.".into())
            }
            Some(End::Crashed(Cause::BlackHole)) => {
                ("Swallowed", "Speed across the pull is what keeps you out of a black hole.".into())
            }
            Some(End::Crashed(Cause::Crushed)) => {
                ("Crushed", "Watch for what moves, even when standing.".into())
            }
            Some(End::Crashed(Cause::SuitFailed | Cause::Drone)) => {
                ("Suit failure", "Every scrape, hard landing and drone costs suit.".into())
            }
            Some(End::Crashed(Cause::OffCourse)) => {
                ("Lost in space", "The arrow at the edge points back to the course.".into())
            }
            None => ("Out of time", "A run can last ten minutes.".into()),
        };
        let width = canvas.text_width(&advice, BODY).max(320.0) + 64.0;
        let rect = Rect::around(vec2(canvas.view().centre().x, 200.0), vec2(width, 152.0));
        canvas.faded(self.over_for.as_secs_f32() * 6.0, |canvas| {
            widgets::panel(canvas, rect);
            canvas.text(
                title,
                rect.centre() - Vec2::Y * 40.0,
                HEADLINE.sized(36.0).coloured(DANGER).centred(),
            );
            canvas.text(&advice, rect.centre(), BODY.centred());
            widgets::prompts(
                canvas,
                rect.centre() + Vec2::Y * 44.0,
                0.5,
                &[(&[Action::Retry], "Retry"), (&[Action::Back], "Levels")],
            );
        });
    }

    fn draw_waiting(&self, canvas: &mut Canvas) {
        let view = canvas.view();
        match self.race.phase() {
            Phase::Resuming(left) => {
                let centre = vec2(view.centre().x, 176.0);
                canvas.floating_text("Get ready", centre, TITLE.centred());
                widgets::bar(
                    canvas,
                    Rect::around(centre + Vec2::Y * 28.0, vec2(160.0, 6.0)),
                    left.div_duration_f32(COUNT_IN),
                    ACCENT,
                );
            }
            Phase::Ready(_) if self.tutor.as_ref().is_none_or(|tutor| tutor.hint.is_none()) => {
                let rect = hud::panels(view)[3];
                canvas.fill(rect, 12.0, PANEL.fade(0.85));
                let controls: [(&[Action], &str); 5] = [
                    (&[Action::Thrust], "Thrust"),
                    (&[Action::Left, Action::Right], "Turn"),
                    (&[Action::Boost], "Boost"),
                    (&[Action::Upright], "Feet first"),
                    (&[Action::Retry], "Retry"),
                ];
                widgets::prompts(canvas, rect.centre(), 0.5, &controls);
            }
            _ => {}
        }
        if matches!(self.race.phase(), Phase::Ready(wait) if wait.is_zero()) {
            canvas.floating_text(
                "The clock starts when you move",
                vec2(view.centre().x, 136.0),
                STRONG.sized(16.0).centred(),
            );
        }
    }
}

impl Screen for RaceScreen {
    fn handle(&mut self, gesture: Gesture, context: &mut Context) -> Transition {
        let finished = self.race.player.state.finish_time().is_some();
        match (gesture, self.race.phase()) {
            (Gesture::Press(Action::Retry), _) => self.entry.race(context),
            (Gesture::Press(Action::Confirm | Action::Back), Phase::Over) if finished => self.show_results(),
            (Gesture::Press(Action::Confirm) | Gesture::PointerDown(_), Phase::Over) if !finished => {
                self.entry.race(context)
            }
            (Gesture::Press(Action::Back), Phase::Over) => self.entry.leave(context),
            (Gesture::Press(Action::Back), _) | (Gesture::FocusLost, Phase::Flying | Phase::Resuming(_)) => {
                self.pause()
            }
            _ => Transition::Stay,
        }
    }

    fn update(&mut self, elapsed: Duration, context: &mut Context) -> Transition {
        if elapsed > STALL && matches!(self.race.phase(), Phase::Flying | Phase::Resuming(_)) {
            return self.pause();
        }
        self.run_behind(elapsed, context);
        if self.over_for >= CELEBRATION { self.show_results() } else { Transition::Stay }
    }

    fn run_behind(&mut self, elapsed: Duration, context: &mut Context) {
        let (elapsed, was_over) = (elapsed.min(STALL), self.race.phase() == Phase::Over);
        self.race.advance(elapsed, &mut context.keyboard, &mut context.events);
        self.instruments.update(&self.race, &mut context.events);
        let seconds =
            if matches!(self.race.phase(), Phase::Resuming(_)) { 0.0 } else { elapsed.as_secs_f32() };
        self.scene.update(&self.race, &self.instruments, context.view, seconds, &mut context.events);
        if let Some(tutor) = &mut self.tutor {
            tutor.update(&self.race, &self.instruments, seconds);
        }

        if was_over {
            self.over_for += elapsed;
        } else if let Some(time) = self.race.player.state.finish_time() {
            // Saved at once, so that a retry or a quit during the celebration loses nothing.
            let before = context.bests.time(self.race.course());
            context.bests.offer(&self.entry.stage, self.race.recording(), &context.writer);
            self.results = Some(ResultsScreen::new(self.entry.clone(), time, before, context));
        }
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context, on_top: bool) {
        let over = self.race.phase() == Phase::Over;
        self.scene.draw(canvas, &self.race, &self.instruments, !over);
        if on_top || !over {
            hud::draw(
                canvas,
                &self.race,
                &self.instruments,
                &context.campaign,
                self.scene.lens().point(self.race.player.state.pilot.at),
            );
        }
        if on_top && over {
            self.draw_failure(canvas);
        } else if on_top {
            self.tutor.iter().for_each(|tutor| hud::draw_hint(canvas, tutor));
            self.draw_waiting(canvas);
        }
    }

    fn uncover(&mut self) {
        self.race.count_in();
    }

    fn close(&mut self, context: &mut Context) {
        self.race.close(&mut context.events);
        self.scene.close(&mut context.events);
        context.events.unregister(self.instruments.receiver_id());
    }
}
