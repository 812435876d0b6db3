//! The race itself.

mod practice;
pub mod shown;
mod waiting;

use std::{rc::Rc, time::Duration};

use glam::{Vec2, vec2};
use progress::workers::Task;
use race::{COUNT_IN, Entrant, Phase, Rival, STALL, coach::Review, events::EventReceiver};
use sim::TICKS_PER_SECOND;
use sound::{Piece, Rush};
use ui::{
    Menu,
    paint::{Canvas, Rect},
};

use self::{
    practice::Rewind,
    shown::{Purpose, ShownRace},
};
use super::{
    failure::FailureScreen,
    pause::PauseScreen,
    results::{Before, Earnings, Outcome, ResultsScreen},
};
use crate::{
    controls::{Action, Gesture, Reading},
    lessons::Tutor,
    screens::{Company, Entry, Screen, Transition, page},
    services::{Services, signed},
    settings::{Hints, Settings},
    view::{Guides, hud::notices},
    widgets::Toasts,
    window::Tempo,
};

/// How long the landing is on show before the results come.
const CELEBRATION: Duration = Duration::from_millis(650);

/// The only control of a race.
#[derive(Clone, Copy, PartialEq)]
struct Pause;

pub struct RaceScreen {
    entry: Entry,
    shown: ShownRace,
    menu: Menu<Pause>,
    tutor: Tutor,
    earnings: Earnings,
    before: Before,
    over_for: Duration,
    /// It is done once the disk has taken the run and all that it earned, or has refused to.
    saving: Option<Task<()>>,
    coaching: Option<Task<Review>>,
    /// Whom the results compare the run with.
    compared: Option<Rc<Rival>>,
    /// Whether the level had its medals when the ghosts were lined up.
    had_medals: bool,
    rewinding: Option<Rewind>,
    /// When a practice point was last saved.
    saved_at: Option<f64>,
}

impl RaceScreen {
    pub fn new(entry: Entry, services: &mut Services) -> Self {
        let rivals = entry.rivals(&services.progress, &services.settings);
        Self::against(rivals, entry, services)
    }

    pub fn against(rivals: Vec<Rc<Rival>>, entry: Entry, services: &mut Services) -> Self {
        let entrants = [entry.entrant()].into_iter().chain(rivals.into_iter().map(Entrant::Ghost));
        Self {
            shown: ShownRace::new(Rc::clone(&entry.stage), entrants, Purpose::Flying, services),
            rewinding: None,
            saved_at: None,
            menu: Menu::new(Pause),
            tutor: Tutor::after(
                (services.campaign.stages())
                    .filter(|stage| services.progress.best(stage).is_some())
                    .map(|stage| &stage.course),
            ),
            earnings: Earnings::new(&mut services.events),
            before: Before::now(&entry.stage, services),
            over_for: Duration::ZERO,
            saving: None,
            coaching: None,
            compared: None,
            had_medals: !entry.stage.medals.is_empty(),
            entry,
        }
    }

    /// A medal ghost that comes while the player is on the start line joins the race.
    fn line_up_new_medals(&mut self, services: &mut Services) {
        if !self.had_medals && !self.entry.stage.medals.is_empty() && matches!(self.phase(), Phase::Ready(_))
        {
            let mut before = std::mem::replace(self, Self::new(self.entry.clone(), services));
            self.shown.race.wait_like(&before.shown.race);
            self.shown.scene.camera = before.shown.scene.camera.clone();
            before.close(services);
        }
    }

    fn phase(&self) -> Phase {
        self.shown.seat().phase()
    }

    fn has_failed(&self) -> bool {
        self.phase() == Phase::Over && self.shown.seat().state().finish_time().is_none()
    }

    /// Has the coach compare a finish with a ghost, so that the answer is ready for the results.
    fn start_coaching(&mut self, services: &mut Services) {
        let seat = self.shown.seat();
        // Medals that came too late to race are still worth a lesson.
        self.compared = seat
            .rivals()
            .next()
            .cloned()
            .or_else(|| self.entry.rivals(&services.progress, &services.settings).into_iter().next());
        self.coaching = self.compared.as_ref().map(|rival| {
            let (course, mine, theirs) =
                (seat.course().clone(), seat.tape().inputs.clone(), rival.inputs.clone());
            services.workers.start(move |_| Ok(Review::new(&course, &mine, &theirs)))
        });
    }

    fn pause(&self) -> Transition {
        if self.entry.is_test {
            Transition::Pop
        } else {
            Transition::push(PauseScreen::new(self.entry.clone()))
        }
    }

    fn wants_hints(&self, settings: &Settings) -> bool {
        match settings.hints {
            _ if self.entry.practice.is_some() => false,
            Hints::UntilFinished => self.before.best.is_none(),
            Hints::Always => true,
            Hints::Never => false,
        }
    }

    /// The screen that says how the run ended.
    fn conclude(&mut self, services: &mut Services) -> Transition {
        let Some(time) = self.shown.seat().state().finish_time() else {
            return Transition::push(FailureScreen::new(self.entry.clone(), self.shown.seat().tape()));
        };
        services.events.deliver(&mut self.earnings);
        let finish = Outcome {
            run: signed(self.shown.seat().recording(), &services.progress.profile),
            tape: self.shown.seat().tape().clone(),
            review: self.coaching.take().map(Into::into),
            time,
            splits: self.shown.seat().instruments.splits.clone(),
            rival: self.compared.clone(),
        };
        Transition::push(ResultsScreen::new(
            self.entry.clone(),
            finish,
            self.before.clone(),
            self.earnings,
            services,
        ))
    }
}

impl Screen for RaceScreen {
    fn handle(&mut self, gesture: Gesture, services: &mut Services) -> Transition {
        match (gesture, self.phase()) {
            (Gesture::Press(Action::Retry), _) => self.entry.retry(services),
            (Gesture::Scroll(notches), _) => {
                self.shown.wheeled_to_the_map = notches > 0;
                Transition::Stay
            }
            (Gesture::Press(Action::EndTest), _) if self.entry.is_test => Transition::Pop,
            (Gesture::Press(Action::SavePoint), _) => {
                self.save_point(&mut services.window);
                Transition::Stay
            }
            (Gesture::Press(Action::Confirm | Action::Pause), Phase::Over)
                if self.entry.practice.is_none() =>
            {
                self.over_for = CELEBRATION;
                Transition::Stay
            }
            (Gesture::Press(Action::Pause), _)
            | (Gesture::Press(Action::Confirm), Phase::Over)
            | (Gesture::FocusLost, Phase::Flying | Phase::Resuming(_)) => self.pause(),
            (Gesture::PointerUp(at), phase)
                if (phase != Phase::Over || self.entry.practice.is_some())
                    && self.menu.under(at) == Some(Pause) =>
            {
                self.pause()
            }
            _ => Transition::Stay,
        }
    }

    fn update(&mut self, elapsed: Duration, services: &mut Services) -> Transition {
        if elapsed > STALL
            && !self.entry.is_test
            && matches!(self.phase(), Phase::Flying | Phase::Resuming(_))
        {
            return self.pause();
        }
        self.line_up_new_medals(services);
        self.run_behind(elapsed, services);
        // The results are shown only when a kill could no longer take them back.
        let is_saved = self.saving.as_ref().is_some_and(|saving| saving.poll().is_some());
        if self.entry.practice.is_none() && (self.has_failed() || is_saved && self.over_for >= CELEBRATION) {
            self.conclude(services)
        } else {
            Transition::Stay
        }
    }

    fn run_behind(&mut self, elapsed: Duration, services: &mut Services) {
        let (elapsed, was_over) = (elapsed.min(STALL), self.phase() == Phase::Over);
        self.shown.race.speed = services.settings.speed_percent();
        services.online.watch_podium(&self.entry.stage);
        // The try before this one is entered only once its screen has closed, which is after this one was made.
        if self.shown.race.swarm.is_empty() {
            match &self.entry.company {
                Company::Nobody => {}
                Company::OwnTries => {
                    self.shown.race.swarm = services.session.tries.on(self.shown.race.course()).into()
                }
                Company::Swarm(swarm) => self.shown.race.swarm.clone_from(swarm),
            }
        }
        let flown = if self.rewind(elapsed, &mut services.controls) { Duration::ZERO } else { elapsed };
        let Services { controls, progress, settings, events, .. } = services;
        self.shown.steer_camera(controls);
        let seconds = self.shown.advance(flown, controls, progress, settings, events);
        controls.pilot = self.shown.pilot_in_window(settings);
        if self.wants_hints(settings) {
            self.tutor.update(self.shown.seat(), seconds);
        }

        if was_over {
            self.over_for += elapsed;
            // The run was handed to the writer at the end of the frame in which it ended.
            self.saving.get_or_insert_with(|| services.storage.writer.caught_up());
        } else if self.entry.practice.is_none() && self.shown.seat().state().finish_time().is_some() {
            self.start_coaching(services);
        }
    }

    fn draw(&self, canvas: &mut Canvas, services: &Services, on_top: bool) {
        let aim = race::LocalControls::held(&services.controls, 0).aim;
        let guides = if on_top { self.shown.guides(aim) } else { Guides::Hidden };
        self.shown.draw_scene(canvas, guides, &services.settings);
        if !on_top && self.phase() == Phase::Over {
            return;
        }
        let mut hud = self.shown.hud(&services.campaign);
        // With the mouse aiming, a click on the pause button would be thrust.
        if !services.controls.scheme.mouse_aims {
            hud.buttons.push(notices::pause_button(Pause));
        }
        if on_top {
            let hint = self.tutor.hint.as_ref().filter(|_| self.wants_hints(&services.settings));
            // A warning is the one thing to read.
            let hint = hint.filter(|_| self.shown.seat().instruments.warning.is_none());
            hud.strip.extend(hint.map(|hint| notices::hint(hint, self.tutor.age)));
            if self.entry.practice.is_some() {
                self.add_practice(&mut hud, services.window.clock);
            }
            self.add_start_line(&mut hud, services.medal_searches.is_under_way(&self.entry.stage));
            self.add_count_in(&mut hud, canvas);
        }
        let flying_through = self.shown.scene.camera.flying_through();
        let tree = hud.node(canvas).faded(1.0 - flying_through);
        self.menu.draw(canvas, tree);
        canvas.faded(flying_through, |canvas| self.draw_title_card(canvas));
    }

    fn reading(&self) -> Reading {
        Reading::Flight
    }

    fn piece(&self) -> Option<Piece> {
        Some(Piece::Sector(self.entry.stage.sector()))
    }

    fn rush(&self) -> Rush {
        Rush::of(self.shown.seat())
    }

    fn tempo(&self) -> Tempo {
        Tempo::Fast
    }

    /// Nothing may cover the flight path, or cut a celebration short.
    fn may_be_interrupted(&self) -> bool {
        matches!(self.phase(), Phase::Ready(_))
    }

    fn is_at_rest(&self) -> bool {
        false
    }

    fn toast_corner(&self, view: Rect) -> Vec2 {
        if self.phase() != Phase::Over {
            // On the start line there is a notice under the clock.
            self.shown.places.toast_corner(32.0)
        } else if self.has_failed() && view.max.y < page::LARGEST.y - 1.0 {
            // In a small view the panel that says what went wrong reaches the top.
            vec2(24.0, view.max.y - 24.0 - Toasts::SIZE.y)
        } else {
            vec2(24.0, 24.0)
        }
    }

    fn uncover(&mut self) {
        self.shown.race.count_in(COUNT_IN);
    }

    fn close(&mut self, services: &mut Services) {
        if self.entry.practice.is_none() && self.shown.seat().state().tick > TICKS_PER_SECOND / 2 {
            services.session.tries.add(self.shown.race.course(), self.shown.seat().tape());
        }
        self.shown.close(&mut services.events);
        services.events.unregister(self.earnings.receiver_id());
    }
}
