//! A finished run. It leads with a ceremony, and keeps the splits, the medals and the coach a press away.

mod award;
mod coach;
mod details;
mod front;
mod news;
mod outcome;
mod standing;

use std::{rc::Rc, time::Duration};

use client::Window;
use protocol::Host;
use race::{
    Rival, Role,
    campaign::{Origin, Place},
    coach::{Lesson, Review},
};
use sound::Cue;
use ui::{Menu, Node, paint::Canvas};

use self::award::{Award, Chase};
pub use self::outcome::{Before, Earnings, Outcome};
use super::{ceremony::scene::SceneScreen, viewer::ViewerScreen};
use crate::{
    controls::{Action, Gesture},
    screens::{
        Backing, Dialog, Entry, Opponent, Screen, Transition,
        campaign::daily,
        social::{asking, leaderboard::LeaderboardScreen},
        workshop::publishing,
    },
    services::{Occasion, Services},
    widgets::prompts,
};

/// Seconds from the award's landing to a scene that the run has earned.
const SCENE_DELAY: f32 = 2.4;

#[derive(Clone, Copy, PartialEq)]
enum Page {
    Front,
    Details,
}

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Details,
    Front,
    Publish,
    Another,
    Ending,
    Practise,
    Watch,
    Share,
    Retry,
    Next(Place),
    Levels,
    Leaderboard,
    CopyId,
}

pub struct ResultsScreen {
    entry: Entry,
    outcome: Outcome,
    before: Before,
    earnings: Earnings,
    /// The button beside Retry.
    onward: Option<Choice>,
    /// Retry or `onward`.
    main: Choice,
    award: Award,
    /// Seconds since it was judged, which may be after the results appeared.
    award_age: f32,
    /// What the run has earned a scene for.
    occasions: Vec<Occasion>,
    /// The way out that was chosen before a scene, to be taken after it.
    leaving: Option<Choice>,
    has_hailed_the_podium: bool,
    page: Page,
    menu: Menu<Choice>,
    age: f32,
}

impl ResultsScreen {
    pub fn new(
        entry: Entry,
        outcome: Outcome,
        before: Before,
        earnings: Earnings,
        services: &mut Services,
    ) -> Self {
        let stage = &entry.stage;
        let next = stage.place.and_then(|place| services.campaign.after(place));
        let onward = match stage.origin {
            Origin::File => Some(Choice::Publish),
            Origin::Random => Some(Choice::Another),
            _ if outcome::is_the_last(stage, services) => Some(Choice::Ending),
            _ => next.filter(|next| services.is_open(next.sector)).map(Choice::Next),
        };
        let mut results = Self {
            occasions: before.occasions(stage, services),
            entry,
            outcome,
            before,
            earnings,
            onward,
            main: Choice::Retry,
            award: Award::Nothing,
            award_age: 0.0,
            leaving: None,
            has_hailed_the_podium: false,
            page: Page::Front,
            menu: Menu::new(Choice::Retry),
            age: 0.0,
        };
        services.session.scenes_owed.extend(&results.occasions);
        results.award = results.judge(services);
        results.main = match onward {
            Some(next @ Choice::Next(_)) if results.award != Award::Nothing => next,
            Some(Choice::Ending) if results.occasions.contains(&Occasion::Ending) => Choice::Ending,
            _ => Choice::Retry,
        };
        results.menu.focus = results.main;
        results
    }

    fn review(&self) -> Option<&Review> {
        self.outcome.review.as_ref()?.get()
    }

    fn lesson(&self) -> Option<&Lesson> {
        self.review()?.lesson.as_ref()
    }

    /// The run from a little before the place that cost most, against the same ghost.
    fn practice(&self) -> Option<Entry> {
        let (lesson, rival) = (self.lesson()?, self.outcome.rival.clone()?);
        let run_up = self.outcome.tape.first(&self.entry.stage.course, lesson.practise_from);
        Some(Entry { opponent: Opponent::Ghost(rival), ..self.entry.practising(run_up) })
    }

    fn watch(&self, services: &mut Services) -> ViewerScreen {
        let (Outcome { run, tape, rival, .. }, stage) = (&self.outcome, Rc::clone(&self.entry.stage));
        let name = services.window.locale.say(&t!(results_this_run));
        let run = Rival::of(Role::Guest, run.clone()).taped(tape.clone()).named(name);
        let mut viewer = ViewerScreen::new(stage, Rc::new(run), Vec::from_iter(rival.clone()), services);
        viewer.compare_next(services);
        viewer
    }

    fn copy_id(&self, Services { online, window, .. }: &mut Services) -> Transition {
        if let Some(id) = standing::ghost_id(online) {
            window.copy(id.to_string());
        }
        if *online.host() != Host::Local {
            return Transition::Stay;
        }
        let (run, origin) = (self.outcome.run.clone(), self.entry.stage.origin);
        let share =
            move |services: &mut Services| Transition::Replace(asking::share_own_run(&run, origin, services));
        let offer = Dialog::leading(
            t!(results_local_id_title),
            t!(results_local_id_text),
            t!(results_copy_code),
            share,
        );
        Transition::push(offer.closing())
    }

    /// Retry, and the way onward if there is one.
    fn onward_buttons<'a>(&self) -> impl Iterator<Item = Node<'a, Choice>> {
        [Choice::Retry].into_iter().chain(self.onward).map(|choice| {
            let confirm = (choice == self.menu.focus).then_some(Action::Confirm);
            let (shortcut, words) = match choice {
                Choice::Retry => (Some(Action::Retry), t!(results_retry)),
                Choice::Publish => (confirm, t!(results_publish)),
                Choice::Another => (confirm, t!(results_another)),
                Choice::Ending => (confirm, t!(ceremony_see_ending)),
                _ => (confirm, t!(results_next)),
            };
            if choice == self.main {
                prompts::primary(shortcut, words, choice)
            } else {
                prompts::button(shortcut, words, choice)
            }
        })
    }

    fn turn_to(&mut self, page: Page) -> Transition {
        (self.page, self.menu) = (page, Menu::new(self.main));
        Transition::Stay
    }

    fn next_scene(&self, services: &mut Services) -> Option<Transition> {
        let occasion = services.session.scenes_owed.pop_front()?;
        Some(Transition::push(SceneScreen::new(occasion, self.entry.clone(), services)))
    }

    fn choose(&mut self, choice: Choice, services: &mut Services) -> Transition {
        if matches!(choice, Choice::Next(_) | Choice::Levels)
            && let Some(scene) = self.next_scene(services)
        {
            self.leaving = Some(choice);
            return scene;
        }
        let stage = Rc::clone(&self.entry.stage);
        match choice {
            Choice::Details => self.turn_to(Page::Details),
            Choice::Front => self.turn_to(Page::Front),
            Choice::Practise => self.practice().map_or(Transition::Stay, |entry| entry.race(services)),
            Choice::Publish => Transition::push(publishing::publish(stage, services)),
            Choice::Another => Transition::push(daily::race_at_random(services)),
            Choice::Ending => self.next_scene(services).unwrap_or_else(|| {
                Transition::push(SceneScreen::new(Occasion::Ending, self.entry.clone(), services))
            }),
            Choice::Watch => Transition::push(self.watch(services)),
            Choice::Share => {
                Transition::Push(asking::share_own_run(&self.outcome.run, stage.origin, services))
            }
            Choice::Retry => self.entry.retry(services),
            Choice::Next(place) => Entry::new(Rc::clone(services.campaign.stage(place))).race(services),
            Choice::Levels => self.entry.leave(services),
            Choice::Leaderboard => Transition::push(LeaderboardScreen::new(stage, Window::AroundMe)),
            Choice::CopyId => self.copy_id(services),
        }
    }

    /// The podium may be judged only when the server has answered, and a level's medals may come late too.
    fn run_the_ceremony(&mut self, seconds: f32, services: &mut Services) {
        if let Some(best) = self.before.best.filter(|_| self.entry.stage.place.is_none()) {
            self.before.medal = self.entry.stage.medal_for(best);
        }
        let award = self.judge(services);
        if award != self.award {
            (self.award, self.award_age) = (award, 0.0);
        }
        let passing = self.award_age..self.award_age + seconds;
        self.award_age = passing.end;
        for (_, cue) in award.cues().into_iter().filter(|(time, _)| passing.contains(time)) {
            services.window.play(cue);
        }
        // After a medal's fanfare, a place that came with it has its own.
        if let (Award::Medals { .. }, Some(step)) = (award, self.new_step(services))
            && self.award_age >= award.lands_at() + front::NEWS_DELAY
            && !std::mem::replace(&mut self.has_hailed_the_podium, true)
        {
            services.window.play(Cue::Podium(step));
        }
    }
}

impl Screen for ResultsScreen {
    fn handle(&mut self, gesture: Gesture, services: &mut Services) -> Transition {
        let choice = match (gesture, self.page) {
            (Gesture::Press(Action::Retry), _) => Some(Choice::Retry),
            (Gesture::Press(Action::Back), Page::Front) => Some(Choice::Levels),
            (Gesture::Press(Action::Back), Page::Details) => Some(Choice::Front),
            // The same key boosts, and may still be being pressed for the landing.
            (Gesture::Press(Action::Extra), Page::Front) if self.age > 0.3 => Some(Choice::Details),
            (Gesture::Press(Action::Extra), Page::Details) => Some(Choice::Practise),
            (Gesture::Repeat(_), _) => None,
            _ => self.menu.handle(gesture),
        };
        choice.map_or(Transition::Stay, |choice| self.choose(choice, services))
    }

    fn update(&mut self, elapsed: Duration, services: &mut Services) -> Transition {
        if let Some(choice) = self.leaving.take() {
            return self.choose(choice, services);
        }
        services.events.deliver(&mut self.earnings);
        self.age += elapsed.as_secs_f32();
        self.run_the_ceremony(elapsed.as_secs_f32(), services);
        let is_due = self.page == Page::Front && self.award_age >= self.award.lands_at() + SCENE_DELAY;
        is_due.then(|| self.next_scene(services)).flatten().unwrap_or(Transition::Stay)
    }

    fn backing(&self) -> Backing {
        Backing::Running
    }

    fn draw(&self, canvas: &mut Canvas, services: &Services, _: bool) {
        match self.page {
            Page::Front => self.draw_front(canvas, services),
            Page::Details => self.draw_details(canvas, services),
        }
    }
}
