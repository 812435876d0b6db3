//! The race itself.

mod practice;

use std::{rc::Rc, time::Duration};

use glam::{Vec2, vec2};
use progress::workers::Task;
use race::{COUNT_IN, Instruments, Phase, Race, Rival, STALL, coach::Review, events::EventReceiver};
use sim::{Ghost, TICKS_PER_SECOND};
use sound::{Piece, Rush};

use self::practice::Rewind;
use super::{
    failure::FailureScreen,
    pause::PauseScreen,
    results::{Before, Earnings, Outcome, ResultsScreen},
};
use crate::{
    controls::{Action, Gesture, Reading},
    lessons::Tutor,
    paint::{Canvas, Rect},
    screens::{Company, Entry, Screen, Transition},
    services::Services,
    settings::{Hints, Settings},
    view::{Scene, hud},
    widgets::{
        prompts,
        theme::{ACCENT, CAPTION, PANEL, STRONG, TITLE},
        widgets,
    },
    window::Tempo,
};

/// How long the landing is on show before the results come.
const CELEBRATION: Duration = Duration::from_millis(650);

pub struct RaceScreen {
    entry: Entry,
    race: Race,
    instruments: Instruments,
    scene: Scene,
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
        let rivals = entry.rivals(services);
        Self::against(rivals, entry, services)
    }

    pub fn against(rivals: Vec<Rc<Rival>>, entry: Entry, services: &mut Services) -> Self {
        let start = if entry.practice.is_some() { Race::practice } else { Race::new };
        let race = start(Rc::clone(&entry.stage), rivals, &mut services.events);
        let instruments = Instruments::new(&race, &mut services.events);
        let mut screen = Self {
            rewinding: None,
            saved_at: None,
            scene: Scene::new(&race, services),
            tutor: Tutor::default(),
            earnings: Earnings::new(&mut services.events),
            before: Before {
                best: services.progress.best(&entry.stage),
                unaided_best: services.progress.bests.time(&entry.stage.course).or(services
                    .progress
                    .best(&entry.stage)
                    .filter(|_| !services.progress.is_best_slowed(&entry.stage))),
                medal: services.progress.medal(&entry.stage),
                podium: services.progress.profile.podium(services.online.host(), &entry.stage.id).into(),
                open_sectors: (0..services.campaign.sectors.len())
                    .take_while(|&sector| {
                        services.progress.profile.medals_to_open(sector, &services.campaign) == 0
                    })
                    .count(),
            },
            over_for: Duration::ZERO,
            saving: None,
            coaching: None,
            compared: None,
            had_medals: !entry.stage.medals.is_empty(),
            entry,
            race,
            instruments,
        };
        if let Some(point) = screen.entry.point().cloned() {
            screen.wind_to(&point, point.end.tick);
            screen.scene.frame_afresh(&screen.race);
            screen.race.count_in(COUNT_IN);
        }
        screen
    }

    /// A medal ghost that comes while the player is on the start line joins the race.
    fn line_up_new_medals(&mut self, services: &mut Services) {
        if !self.had_medals
            && !self.entry.stage.medals.is_empty()
            && matches!(self.race.phase(), Phase::Ready(_))
        {
            let mut before = std::mem::replace(self, Self::new(self.entry.clone(), services));
            self.race.wait_like(&before.race);
            before.close(services);
        }
    }

    fn run(&self, services: &Services) -> Ghost {
        Ghost {
            pilot: services
                .progress
                .profile
                .name
                .clone()
                .filter(|name| sim::check_name("pilot", name).is_ok()),
            ..self.race.recording()
        }
    }

    fn pause(&self) -> Transition {
        if self.entry.is_test {
            Transition::Pop
        } else {
            Transition::push(PauseScreen::new(self.entry.clone()))
        }
    }

    fn wants_hints(&self, services: &Services) -> bool {
        match services.settings.hints {
            _ if self.entry.practice.is_some() => false,
            Hints::UntilFinished => self.before.best.is_none(),
            Hints::Always => true,
            Hints::Never => false,
        }
    }

    fn hint(&self, services: &Services) -> Option<&Tutor> {
        Some(&self.tutor).filter(|tutor| self.wants_hints(services) && tutor.hint.is_some())
    }

    /// The screen that says how the run ended.
    fn conclude(&mut self, services: &mut Services) -> Transition {
        let Some(time) = self.race.player.state.finish_time() else {
            return Transition::push(FailureScreen::new(self.entry.clone(), self.race.tape()));
        };
        services.events.deliver(&mut self.earnings);
        let finish = Outcome {
            run: self.run(services),
            tape: self.race.tape().clone(),
            review: self.coaching.take().map(Into::into),
            time,
            splits: self.instruments.splits.clone(),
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

    fn draw_waiting(&self, canvas: &mut Canvas, services: &Services) {
        let view = canvas.view();
        match self.race.phase() {
            Phase::Resuming(left) if self.rewinding.is_none() => {
                // It keeps clear of the pilot, whom the player is about to steer.
                let is_high = self.scene.lens().point(self.race.player.state.pilot.at).y < 256.0;
                let centre = vec2(view.centre().x, if is_high { view.centre().y } else { 176.0 });
                canvas.floating_text("Get ready", centre, TITLE.centred());
                widgets::bar(
                    canvas,
                    Rect::around(centre + Vec2::Y * 28.0, vec2(160.0, 6.0)),
                    left.div_duration_f32(COUNT_IN),
                    ACCENT,
                );
            }
            Phase::Ready(_) if self.hint(services).is_none() && self.entry.practice.is_none() => {
                let rect = hud::hint_strip(view);
                canvas.fill(rect, 12.0, PANEL.fade(0.85));
                let controls: [(&[Action], &str); 5] = [
                    (&[Action::Thrust], "Thrust"),
                    (&[Action::TurnLeft, Action::TurnRight], "Turn"),
                    (&[Action::Boost], "Boost"),
                    (&[Action::Upright], "Feet first"),
                    (&[Action::Retry], "Retry"),
                ];
                prompts::row(
                    canvas,
                    rect.centre(),
                    0.5,
                    &controls[..if rect.size().x < 700.0 { 3 } else { 5 }],
                );
            }
            _ => {}
        }
        if matches!(self.race.phase(), Phase::Ready(wait) if wait.is_zero()) {
            let rect = Rect::around(vec2(view.centre().x, 144.0), vec2(284.0, 30.0));
            canvas.fill(rect, 14.0, PANEL.fade(0.92));
            canvas.text("The clock starts when you move", rect.centre(), STRONG.sized(16.0).centred());
            if services.medal_searches.is_under_way(&self.entry.stage) {
                let above = vec2(view.centre().x, hud::hint_strip(view).min.y - 18.0);
                canvas.floating_text("MEDAL GHOSTS ARE ON THEIR WAY", above, CAPTION.centred());
            }
        }
    }
}

impl Screen for RaceScreen {
    fn handle(&mut self, gesture: Gesture, services: &mut Services) -> Transition {
        match (gesture, self.race.phase()) {
            (Gesture::Press(Action::Retry), _) => self.entry.retry(services),
            (Gesture::Press(Action::EndTest), _) if self.entry.is_test => Transition::Pop,
            (Gesture::Press(Action::SavePoint), _) => {
                self.save_point(services);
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
                    && !services.controls.scheme.mouse_aims
                    && hud::pause_button(self.scene.lens().view).contains(at) =>
            {
                self.pause()
            }
            _ => Transition::Stay,
        }
    }

    fn update(&mut self, elapsed: Duration, services: &mut Services) -> Transition {
        if elapsed > STALL
            && !self.entry.is_test
            && matches!(self.race.phase(), Phase::Flying | Phase::Resuming(_))
        {
            return self.pause();
        }
        self.line_up_new_medals(services);
        self.run_behind(elapsed, services);
        let failed = self.race.phase() == Phase::Over && self.race.player.state.finish_time().is_none();
        // The results are shown only when a kill could no longer take them back.
        let is_saved = self.saving.as_ref().is_some_and(|saving| saving.poll().is_some());
        if self.entry.practice.is_none() && (failed || is_saved && self.over_for >= CELEBRATION) {
            self.conclude(services)
        } else {
            Transition::Stay
        }
    }

    fn run_behind(&mut self, elapsed: Duration, services: &mut Services) {
        let (elapsed, was_over) = (elapsed.min(STALL), self.race.phase() == Phase::Over);
        let pilot = self.race.player.pilot_between_ticks(self.race.between_ticks());
        services.controls.pilot = self.scene.lens().point(pilot.at) * services.settings.race_zoom();
        self.race.speed = services.settings.speed_percent();
        services.online.watch_podium(&self.entry.stage);
        // The try before this one is entered only once its screen has closed, which is after this one was made.
        if self.race.swarm.is_empty() {
            match &self.entry.company {
                Company::Nobody => {}
                Company::OwnTries => self.race.swarm = services.session.tries.on(self.race.course()).into(),
                Company::Swarm(swarm) => self.race.swarm.clone_from(swarm),
            }
        }
        if !self.rewind(elapsed, services) {
            self.race.advance(elapsed, &mut services.controls, &mut services.events);
        }
        self.instruments.update(&self.race, &mut services.events);
        let seconds = if matches!(self.race.phase(), Phase::Resuming(_)) {
            0.0
        } else {
            self.race.slowed(elapsed).as_secs_f32()
        };
        self.scene.update(&self.race, seconds, services);
        if self.wants_hints(services) {
            self.tutor.update(&self.race, &self.instruments, seconds);
        }

        if was_over {
            self.over_for += elapsed;
            self.saving.get_or_insert_with(|| services.storage.writer.caught_up());
        } else if self.race.phase() == Phase::Over {
            // Saved at once, so that a retry or a quit during the celebration loses nothing.
            let run = self.run(services);
            if run.time_ms.is_some() && self.entry.practice.is_none() {
                // Medals that came too late to race are still worth a lesson.
                let raced = self.race.ghosts.first().map(|ghost| Rc::clone(&ghost.rival));
                self.compared = raced.or_else(|| self.entry.rivals(services).into_iter().next());
                services.finish(&self.entry.stage, run.clone(), self.race.tape());
                self.coaching = self.compared.as_ref().map(|rival| {
                    let (course, mine, theirs) =
                        (self.race.course().clone(), run.inputs.clone(), rival.inputs.clone());
                    services.workers.start(move |_| Ok(Review::new(&course, &mine, &theirs)))
                });
            }
            if (run.time_ms.is_some() && !self.entry.is_test) || self.entry.practice.is_none() {
                services.storage.keep_recent(&self.entry.stage, run);
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas, services: &Services, on_top: bool) {
        let over = self.race.phase() == Phase::Over;
        self.scene.draw(canvas, &self.race, (on_top && !over).then_some(&self.instruments), services);
        if on_top || !over {
            hud::draw(canvas, &self.race, &self.instruments, services, &self.scene);
        }
        if on_top && !over {
            self.hint(services).into_iter().for_each(|tutor| hud::draw_hint(canvas, tutor));
            self.draw_waiting(canvas, services);
        }
        if on_top && self.entry.practice.is_some() {
            self.draw_practice(canvas, services);
        }
    }

    fn reading(&self) -> Reading {
        Reading::Flight
    }

    fn zoom(&self, settings: &Settings) -> f32 {
        settings.race_zoom()
    }

    fn piece(&self) -> Option<Piece> {
        Some(Piece::Sector(self.entry.stage.sector()))
    }

    fn rush(&self) -> Rush {
        Rush::of(&self.race, &self.instruments)
    }

    fn tempo(&self) -> Tempo {
        Tempo::Fast
    }

    /// Nothing may cover the flight path, or cut a celebration short.
    fn may_be_interrupted(&self) -> bool {
        matches!(self.race.phase(), Phase::Ready(_))
    }

    fn is_at_rest(&self) -> bool {
        false
    }

    fn toast_corner(&self, _: Rect) -> Vec2 {
        vec2(24.0, if self.race.phase() == Phase::Over { 24.0 } else { 104.0 })
    }

    fn uncover(&mut self) {
        self.race.count_in(COUNT_IN);
    }

    fn close(&mut self, services: &mut Services) {
        if self.entry.practice.is_none() && self.race.player.state.tick > TICKS_PER_SECOND / 2 {
            services.session.tries.add(self.race.course(), self.race.tape());
        }
        self.race.close(&mut services.events);
        self.scene.close(&mut services.events);
        services.events.unregister(self.instruments.receiver_id());
        services.events.unregister(self.earnings.receiver_id());
    }
}
