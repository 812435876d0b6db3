//! A finished run: its time, its splits, how it stands against the medals, and what it earned.

mod card;
mod coach;
mod standing;

use std::{rc::Rc, time::Duration};

use client::Window;
use glam::{Vec2, vec2};
use progress::workers::Awaited;
use protocol::Host;
use race::{
    Rival, Role, Split,
    campaign::{Origin, Place},
    coach::{Lesson, Review},
    events::{Event, EventData, EventDispatcher, EventId, EventReceiver, EventType, ReceiverId},
    podium::Step,
};
use sim::{Ghost, Medal, Millis, Tape};
use sound::Cue;

use super::viewer::ViewerScreen;
use crate::{
    controls::{Action, Gesture},
    paint::{Canvas, Rect},
    screens::{
        Backing, Dialog, Entry, Opponent, Screen, Transition,
        campaign::daily,
        social::{fetching, leaderboard::LeaderboardScreen},
        workshop::publishing,
    },
    services::Services,
    widgets::{Control, Focus, page, widgets},
};

const ROW: f32 = 32.0;
/// More splits than this are thinned out.
const MAX_SPLITS: usize = 6;

/// Seconds after the results appear.
fn landing_time(medal: Medal) -> f32 {
    0.26 + 0.12 * f32::from(medal as u8)
}

/// The coins that a race has brought in so far, by source.
#[derive(Clone, Copy)]
pub struct Earnings {
    receiver: ReceiverId,
    coins: [u32; 5],
}

impl Earnings {
    pub fn new(events: &mut EventDispatcher) -> Self {
        Self { receiver: events.register(&[EventType::CoinsEarned], Some(EventId::Player)), coins: [0; 5] }
    }
}

impl EventReceiver for Earnings {
    fn receiver_id(&self) -> ReceiverId {
        self.receiver
    }

    fn receive(&mut self, event: &Event, _: &mut EventDispatcher) {
        if let EventData::CoinsEarned { coins, source, .. } = event.data {
            self.coins[source as usize] += u32::from(coins);
        }
    }
}

/// How things stood before the run.
#[derive(Clone)]
pub struct Before {
    pub podium: Vec<Step>,
    pub best: Option<Millis>,
    pub unaided_best: Option<Millis>,
    pub medal: Option<Medal>,
    pub open_sectors: usize,
}

pub struct Outcome {
    pub run: Ghost,
    pub tape: Tape,
    /// The coach starts at the finish, so it has usually answered by now.
    pub review: Option<Awaited<Review>>,
    pub time: Millis,
    pub splits: Vec<Split>,
    /// Whom the splits and the coach compare it with.
    pub rival: Option<Rc<Rival>>,
}

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Publish,
    Another,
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
    time: Millis,
    run: Ghost,
    tape: Tape,
    review: Option<Awaited<Review>>,
    before: Before,
    splits: Vec<Split>,
    rival: Option<Rc<Rival>>,
    earnings: Earnings,
    choices: Vec<Choice>,
    focus: Focus<Choice>,
    age: f32,
}

impl ResultsScreen {
    pub fn new(
        entry: Entry,
        Outcome { run, tape, review, time, splits, rival }: Outcome,
        before: Before,
        earnings: Earnings,
        services: &Services,
    ) -> Self {
        let next = entry
            .stage
            .place
            .and_then(|place| services.campaign.after(place))
            .filter(|next| services.is_open(next.sector));
        let onward = match entry.stage.origin {
            Origin::File => Some(Choice::Publish),
            Origin::Random => Some(Choice::Another),
            _ => next.map(Choice::Next),
        };
        let choices = [Some(Choice::Retry), onward, Some(Choice::Levels)].into_iter().flatten().collect();
        Self {
            review,
            tape,
            entry,
            time,
            run,
            before,
            splits,
            rival,
            earnings,
            choices,
            focus: Focus::new(next.map_or(Choice::Retry, Choice::Next)),
            age: 0.0,
        }
    }

    fn medals_height(&self) -> f32 {
        if self.entry.stage.medals.is_empty() { 0.0 } else { 4.0 * ROW + 40.0 }
    }

    fn splits_height(&self) -> f32 {
        if self.splits.is_empty() {
            0.0
        } else {
            40.0 + 22.0 * self.splits.len().min(MAX_SPLITS).div_ceil(2) as f32
        }
    }

    fn standing_height(&self) -> f32 {
        if self.entry.stage.is_ranked() { standing::HEIGHT } else { 0.0 }
    }

    fn panel(&self, view: Rect) -> Rect {
        let height = 296.0 + self.standing_height() + self.medals_height() + self.splits_height();
        page::place(view, 720.0, 392.0 - height * 0.5, 496.0, height)
    }

    fn controls(&self, services: &Services) -> Vec<Control<Choice>> {
        let inner = self.panel(services.window.view).grown(-24.0);
        let pitch = (inner.size().x + 8.0) / self.choices.len() as f32;
        let place = |column: usize| {
            Rect::new(inner.min.x + pitch * column as f32, inner.max.y - 48.0, pitch - 8.0, 48.0)
        };
        let mut controls: Vec<_> = self
            .choices
            .iter()
            .enumerate()
            .map(|(column, &choice)| Control { rect: place(column), choice })
            .collect();
        if self.entry.stage.is_ranked() {
            let strip = |x: f32, width: f32, choice| Control {
                rect: Rect::new(inner.min.x + x, inner.max.y - 112.0, width, 56.0),
                choice,
            };
            let has_id = standing::receipt(services).is_some();
            controls.push(strip(0.0, if has_id { 296.0 } else { 448.0 }, Choice::Leaderboard));
            controls.extend(has_id.then(|| strip(304.0, 144.0, Choice::CopyId)));
        }
        let coaching =
            [(232.0, 204.0, Choice::Practise), (444.0, 96.0, Choice::Watch), (548.0, 96.0, Choice::Share)];
        let offered = coaching.into_iter().skip(usize::from(self.lesson().is_none()));
        controls.extend(offered.map(|(x, width, choice)| Control {
            rect: coach::button(services.window.view, x, width),
            choice,
        }));
        controls
    }

    fn lesson(&self) -> Option<&Lesson> {
        self.review.as_ref()?.get()?.lesson.as_ref()
    }

    /// The run from a little before the place that cost most, against the same ghost.
    fn practice(&self) -> Option<Entry> {
        let (lesson, rival) = (self.lesson()?, self.rival.clone()?);
        Some(Entry {
            opponent: Opponent::Ghost(rival),
            ..self.entry.practising(self.tape.first(&self.entry.stage.course, lesson.practise_from))
        })
    }

    fn watch(&self, services: &mut Services) -> ViewerScreen {
        let run = Rival::of(Role::Guest, self.run.clone()).taped(self.tape.clone()).named("This run".into());
        let mut viewer = ViewerScreen::new(
            Rc::clone(&self.entry.stage),
            Rc::new(run),
            Vec::from_iter(self.rival.clone()),
            services,
        );
        viewer.compare_next(services);
        viewer
    }
}

impl Screen for ResultsScreen {
    fn handle(&mut self, gesture: Gesture, services: &mut Services) -> Transition {
        let choice = match gesture {
            Gesture::Press(Action::Retry) => Some(Choice::Retry),
            Gesture::Press(Action::Back) => Some(Choice::Levels),
            // The same key boosts, and may still be being pressed for the landing.
            Gesture::Press(Action::Extra) if self.age > 0.5 => Some(Choice::Practise),
            Gesture::Repeat(_) => None,
            _ => self.focus.handle(gesture, &self.controls(services)),
        };
        match choice {
            None => Transition::Stay,
            Some(Choice::Practise) => self.practice().map_or(Transition::Stay, |entry| entry.race(services)),
            Some(Choice::Publish) => {
                Transition::push(publishing::publish(Rc::clone(&self.entry.stage), services))
            }
            Some(Choice::Another) => Transition::push(daily::race_at_random(services)),
            Some(Choice::Watch) => Transition::push(self.watch(services)),
            Some(Choice::Share) => {
                Transition::push(fetching::share(&self.run, self.entry.stage.origin, services))
            }
            Some(Choice::Retry) => self.entry.retry(services),
            Some(Choice::Next(place)) => Entry::new(Rc::clone(services.campaign.stage(place))).race(services),
            Some(Choice::Levels) => self.entry.leave(services),
            Some(Choice::Leaderboard) => {
                Transition::push(LeaderboardScreen::new(Rc::clone(&self.entry.stage), Window::AroundMe))
            }
            Some(Choice::CopyId) => {
                standing::receipt(services)
                    .into_iter()
                    .for_each(|receipt| services.window.copy(receipt.ghost_id.to_string()));
                if *services.online.host() != Host::Local {
                    return Transition::Stay;
                }
                let (run, text) = (
                    self.run.clone(),
                    "No server is chosen, so it works only on this computer. A ghost code works on any.",
                );
                let origin = self.entry.stage.origin;
                let share = move |services: &mut Services| {
                    Transition::replace(fetching::share(&run, origin, services))
                };
                Transition::push(Dialog::leading("The ID is copied", text, "Copy code", share).closing())
            }
        }
    }

    fn update(&mut self, elapsed: Duration, services: &mut Services) -> Transition {
        // The podium may be judged only now, when the server has answered.
        services.events.deliver(&mut self.earnings);
        // Outside the campaign the medals may have come since the race began.
        if let Some(best) = self.before.best.filter(|_| self.entry.stage.place.is_none()) {
            self.before.medal = self.entry.stage.medal_for(best);
        }
        let (before, won) = (self.age, self.entry.stage.medal_for(self.time));
        self.age += elapsed.as_secs_f32();
        let new =
            Medal::ALL.into_iter().filter(|&medal| Some(medal) <= won && Some(medal) > self.before.medal);
        new.filter(|&medal| (before..self.age).contains(&landing_time(medal)))
            .for_each(|medal| services.window.play(Cue::Medal(medal)));
        Transition::Stay
    }

    fn backing(&self) -> Backing {
        Backing::Running
    }

    fn draw(&self, canvas: &mut Canvas, services: &Services, on_top: bool) {
        let panel = self.panel(services.window.view);
        canvas.faded(if on_top { 0.2 + self.age * 6.0 } else { 1.0 }, |canvas| {
            widgets::panel(canvas, panel);
            self.draw_time(canvas, vec2(panel.centre().x, panel.min.y));
            let corner = panel.min + vec2(24.0, 168.0);
            if !self.entry.stage.medals.is_empty() {
                self.draw_medals(canvas, corner, services);
            }
            if !self.splits.is_empty() {
                self.draw_splits(canvas, corner + Vec2::Y * self.medals_height());
            }
            self.draw_earnings(canvas, corner + Vec2::Y * (self.medals_height() + self.splits_height()));
            if let Some((review, rival)) =
                self.review.as_ref().and_then(Awaited::get).zip(self.rival.as_ref())
            {
                coach::draw(canvas, review, &self.entry.stage, rival);
            }
            for Control { rect, choice } in self.controls(services) {
                let state = self.focus.state(choice);
                match choice {
                    Choice::Practise => {
                        widgets::button(canvas, rect, "Practise it", Some(Action::Extra), state)
                    }
                    Choice::Watch => widgets::button(canvas, rect, "Watch", None, state),
                    Choice::Share => widgets::button(canvas, rect, "Share", None, state),
                    Choice::Publish => widgets::button(canvas, rect, "Publish", None, state),
                    Choice::Another => widgets::button(canvas, rect, "Another", None, state),
                    Choice::Retry if !matches!(self.choices[1], Choice::Next(_)) => {
                        widgets::primary(canvas, rect, "Retry", Some(Action::Retry), state)
                    }
                    Choice::Retry => widgets::button(canvas, rect, "Retry", Some(Action::Retry), state),
                    Choice::Next(_) => widgets::primary(
                        canvas,
                        rect,
                        "Next",
                        (choice == self.focus.on).then_some(Action::Confirm),
                        state,
                    ),
                    Choice::Leaderboard => standing::draw_rank(
                        canvas,
                        rect,
                        state,
                        (&self.entry.stage, &self.before.podium),
                        services,
                    ),
                    Choice::CopyId => standing::draw_id(canvas, rect, state, services),
                    Choice::Levels => widgets::button(canvas, rect, "Levels", Some(Action::Back), state),
                }
            }
        });
    }
}
