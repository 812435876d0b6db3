//! A finished run: its time, its splits, how it stands against the medals, and what it earned.

mod card;
mod coach;
mod standing;

use std::{rc::Rc, time::Duration};

use client::Window;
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
use ui::{
    Menu, Node,
    layout::{column, row},
    paint::Canvas,
    widgets::{button, panel},
};

use self::standing::Standing;
use super::viewer::ViewerScreen;
use crate::{
    controls::{Action, Gesture},
    screens::{
        Backing, Dialog, Entry, Opponent, Screen, Transition,
        campaign::daily,
        page,
        social::{fetching, leaderboard::LeaderboardScreen},
        workshop::publishing,
    },
    services::Services,
    widgets::{Purse, prompts},
    wording,
};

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
    /// The button between Retry and Levels.
    onward: Option<Choice>,
    menu: Menu<Choice>,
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
            onward,
            menu: Menu::new(next.map_or(Choice::Retry, Choice::Next)),
            age: 0.0,
        }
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
        let name = services.window.locale.say(&t!(results_this_run));
        let run = Rival::of(Role::Guest, self.run.clone()).taped(self.tape.clone()).named(name);
        let mut viewer = ViewerScreen::new(
            Rc::clone(&self.entry.stage),
            Rc::new(run),
            Vec::from_iter(self.rival.clone()),
            services,
        );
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
        let (run, origin) = (self.run.clone(), self.entry.stage.origin);
        let share =
            move |services: &mut Services| Transition::replace(fetching::share(&run, origin, services));
        let offer = Dialog::leading(
            t!(results_local_id_title),
            t!(results_local_id_text),
            t!(results_copy_code),
            share,
        );
        Transition::push(offer.closing())
    }

    fn buttons(&self, is_compact: bool) -> Node<'_, Choice> {
        let retry = match self.onward {
            Some(Choice::Next(_)) => prompts::button(Action::Retry, t!(results_retry), Choice::Retry),
            _ => prompts::primary(Action::Retry, t!(results_retry), Choice::Retry),
        };
        let onward = self.onward.map(|choice| match choice {
            Choice::Publish => button(t!(results_publish), choice),
            Choice::Another => button(t!(results_another), choice),
            _ => prompts::primary(
                (choice == self.menu.focus).then_some(Action::Confirm),
                t!(results_next),
                choice,
            ),
        });
        let levels = prompts::button(Action::Back, t!(results_levels), Choice::Levels);
        // When room is short, those whose keys have longer names get more of it.
        let weights = if is_compact && onward.is_some() { [0.85, 1.2, 1.1] } else { [1.0; 3] };
        let buttons = [Some(retry), onward, Some(levels)].into_iter().zip(weights);
        let buttons =
            buttons.filter_map(|(button, weight)| Some(button?.pad(6.0, 0.0).width(220.0 * weight)));
        row(buttons).gap(8.0).rigid()
    }

    /// With nobody to compare the run with, there are only the buttons.
    fn coaching(&self, is_compact: bool) -> Node<'_, Choice> {
        let practise = prompts::button(Action::Extra, t!(results_practise), Choice::Practise);
        let buttons = [
            practise.grow().when(self.lesson().is_some()),
            button(t!(results_watch), Choice::Watch).width(96.0),
            button(t!(results_share), Choice::Share).width(96.0),
        ];
        let buttons = row(buttons.map(|button| button.pad(6.0, 0.0).height(44.0))).gap(8.0).along(1.0);
        match self.review.as_ref().and_then(Awaited::get).zip(self.rival.as_ref()) {
            Some((review, rival)) => coach::card(review, &self.entry.stage, rival, buttons, is_compact),
            None => buttons.pad(12.0, 12.0),
        }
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
            _ => self.menu.handle(gesture),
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
            Some(Choice::CopyId) => self.copy_id(services),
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
        let Services { campaign, progress, online, window, .. } = services;
        let (stage, sector) = (&self.entry.stage, self.before.open_sectors);
        let has_opened =
            sector < campaign.sectors.len() && progress.profile.medals_to_open(sector, campaign) == 0;
        let standing = Standing {
            online,
            podium: stage
                .place
                .map(|_| [&self.before.podium, progress.profile.podium(online.host(), &stage.id)]),
            is_copied: standing::ghost_id(online).is_some_and(|id| window.has_just_copied(&id.to_string())),
        };
        let is_compact = canvas.is_compact();
        let medals = self.medals(has_opened.then(|| wording::sector(campaign, sector)), is_compact);
        let card = panel([
            self.headline(is_compact),
            column([medals, self.splits()]).gap(6.0).scrolls(),
            self.earnings(),
            standing.node().when(stage.is_ranked()),
            self.buttons(is_compact),
        ]);
        let card = if is_compact { card.pad(16.0, 12.0).gap(6.0) } else { card.pad(24.0, 16.0) };
        let sides = row([
            column([self.coaching(is_compact)]).along(1.0).share(if is_compact { 560.0 } else { 656.0 }),
            column([card.min_height(0.0)]).along(0.5).share(496.0),
        ]);
        let (margin, top) = (if is_compact { 12.0 } else { 48.0 }, Purse::rect(canvas.view()).max.y + 6.0);
        let sides = sides.gap(16.0).stretched().pad_sides(margin, top, margin, 12.0);
        let opacity = if on_top { (0.2 + self.age * 6.0).min(1.0) } else { 1.0 };
        let tree = page::centred(sides, canvas).faded(opacity);
        self.menu.draw(canvas, tree);
    }
}
