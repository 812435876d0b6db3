//! A finished run: its time, its splits, how it stands against the medals, and what it earned.

mod coach;
mod standing;

use std::{rc::Rc, time::Duration};

use glam::{Vec2, vec2};
use sim::{Ghost, Medal, Millis, Mode, Tape};

use super::{
    Backing, Company, Dialog, Entry, Opponent, Screen, Transition, daily, fetching,
    leaderboard::LeaderboardScreen, viewer::ViewerScreen, workshop,
};
use crate::{
    campaign::{Origin, Place},
    coach::{Lesson, Review},
    context::Context,
    controls::{Action, Gesture},
    events::{Event, EventData, EventDispatcher, EventId, EventReceiver, EventType, ReceiverId},
    online::{Host, Window},
    paint::{Canvas, Rect},
    podium::Step,
    race::{Rival, Role, Split},
    sound::Cue,
    ui::{
        Control, Focus, Purse, icons, page,
        theme::{
            self, ACCENT, BODY, CAPTION, COIN, EDGE, HEADLINE, QUIET, RAISED, SAFE, STRONG, TEXT, TITLE,
        },
        widgets,
    },
    workers::Awaited,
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
pub(super) struct Earnings {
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
pub(super) struct Before {
    pub podium: Vec<Step>,
    pub best: Option<Millis>,
    pub unaided_best: Option<Millis>,
    pub medal: Option<Medal>,
    pub open_sectors: usize,
}

pub(super) struct Finish {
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
    pub(super) fn new(
        entry: Entry,
        Finish { run, tape, review, time, splits, rival }: Finish,
        before: Before,
        earnings: Earnings,
        context: &Context,
    ) -> Self {
        let next = entry
            .stage
            .place
            .and_then(|place| context.campaign.after(place))
            .filter(|next| context.is_open(next.sector));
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

    fn controls(&self, context: &Context) -> Vec<Control<Choice>> {
        let inner = self.panel(context.view).grown(-24.0);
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
            let has_id = standing::receipt(context).is_some();
            controls.push(strip(0.0, if has_id { 296.0 } else { 448.0 }, Choice::Leaderboard));
            controls.extend(has_id.then(|| strip(304.0, 144.0, Choice::CopyId)));
        }
        let coaching =
            [(232.0, 204.0, Choice::Practise), (444.0, 96.0, Choice::Watch), (548.0, 96.0, Choice::Share)];
        let offered = coaching.into_iter().skip(usize::from(self.lesson().is_none()));
        controls.extend(
            offered.map(|(x, width, choice)| Control { rect: coach::button(context.view, x, width), choice }),
        );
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

    fn watch(&self, context: &mut Context) -> ViewerScreen {
        let run = Rival::of(Role::Guest, self.run.clone()).taped(self.tape.clone()).named("This run".into());
        let mut viewer = ViewerScreen::new(
            Rc::clone(&self.entry.stage),
            Rc::new(run),
            Vec::from_iter(self.rival.clone()),
            context,
        );
        viewer.compare_next(context);
        viewer
    }

    fn draw_time(&self, canvas: &mut Canvas, top: Vec2) {
        let name = &self.entry.stage.course.level.name;
        let pen = canvas.fitted(name, TITLE.coloured(QUIET).centred(), 448.0);
        canvas.text(name, top + Vec2::Y * 34.0, pen);
        canvas.text(&self.time.to_string(), top + Vec2::Y * 86.0, HEADLINE.sized(64.0).centred());
        let at = top + Vec2::Y * 138.0;
        match self.before.unaided_best.map(|best| (best, theme::gap(self.time.behind(best)).0)) {
            _ if self.run.mode == Some(Mode::Assisted) => {
                widgets::pill(canvas, at, "SLOWED", STRONG.coloured(theme::CAUTION))
            }
            None if self.before.best.is_some() => {
                widgets::pill(canvas, at, "FIRST FINISH AT FULL SPEED", STRONG.coloured(ACCENT))
            }
            None => widgets::pill(canvas, at, "FIRST FINISH", STRONG.coloured(ACCENT)),
            Some((best, gap)) if self.time < best => {
                widgets::pill(canvas, at, &format!("NEW BEST  {gap}"), STRONG.coloured(SAFE))
            }
            Some((best, gap)) => {
                _ = canvas.text(&format!("{gap} on your best, {best}"), at, BODY.sized(18.0).centred())
            }
        }
    }

    fn draw_medals(&self, canvas: &mut Canvas, corner: Vec2, context: &Context) {
        let stage = &self.entry.stage;
        let (held, won) = (self.before.medal, stage.medal_for(self.time));
        for (index, (medal, ghost)) in (0u8..).zip(&stage.medals) {
            let row = Rect::new(0.0, ROW * f32::from(index), 448.0, ROW - 2.0).moved(corner);
            let (new, colour) = (Some(*medal) <= won && Some(*medal) > held, theme::medal_colour(*medal));
            // New medals drop into place one after another.
            let landed =
                if new { (1.0 + (self.age - landing_time(*medal)) / 0.16).clamp(0.0, 1.0) } else { 1.0 };
            let earned = Some(*medal) <= won.max(held) && landed > 0.0;
            if new && earned {
                canvas.fill(row, 8.0, RAISED.mix(colour, 0.14));
                canvas.glow(row.left(22.0), 34.0, colour.light(0.6));
                canvas.text("NEW", row.left(124.0), CAPTION.coloured(colour));
            }
            icons::medal(
                canvas,
                *medal,
                row.left(22.0),
                if earned { 10.0 + 24.0 * (1.0 - landed) } else { 10.0 },
                earned,
            );
            let pen = STRONG.coloured(if earned { TEXT } else { QUIET });
            canvas.text(medal.name(), row.left(44.0), pen);
            canvas.text(&ghost.time.to_string(), row.right(116.0), pen.right());
            let (gap, colour) = theme::gap(self.time.behind(ghost.time));
            canvas.text(&gap, row.right(12.0), STRONG.coloured(colour).right());
        }

        let opened = context
            .campaign
            .sectors
            .get(self.before.open_sectors)
            .filter(|_| context.profile.medals_to_open(self.before.open_sectors, &context.campaign) == 0);
        let swarm = if let Company::Swarm(swarm) = &self.entry.company { &swarm[..] } else { &[] };
        let (text, colour) = match (
            opened,
            &self.entry.opponent,
            stage.medals.iter().find(|(medal, _)| Some(*medal) > won.max(held)),
        ) {
            (Some(sector), ..) => (format!("{} is now open", sector.name), SAFE),
            _ if !swarm.is_empty() => {
                let ahead =
                    swarm.iter().filter(|wake| wake.finish.is_some_and(|time| time <= self.time)).count();
                let leader = self.rival.iter().filter(|leader| leader.time <= self.time).count();
                (format!("Place {} of {} in the swarm", 1 + ahead + leader, swarm.len() + 2), ACCENT)
            }
            (_, Opponent::Ghost(ghost), _) if ghost.time == self.time => {
                (format!("Level with {}", ghost.name), TEXT)
            }
            (_, Opponent::Ghost(ghost), _) => {
                let seconds = f64::from(self.time.behind(ghost.time).abs()) / 1000.0;
                if self.time < ghost.time {
                    (format!("{seconds:.3} s ahead of {}", ghost.name), SAFE)
                } else {
                    (format!("{seconds:.3} s behind {}", ghost.name), theme::DANGER)
                }
            }
            (.., Some((medal, ghost))) => (
                format!(
                    "{:.3} s faster wins {}",
                    f64::from(self.time.behind(ghost.time) + 1) / 1000.0,
                    medal.name()
                ),
                theme::medal_colour(*medal),
            ),
            (.., None) => ("Every medal here is yours".into(), SAFE),
        };
        canvas.clipped_text(
            &text,
            corner + vec2(224.0, 4.0 * ROW + 16.0),
            STRONG.sized(16.0).coloured(colour).centred(),
            448.0,
        );
    }

    fn draw_splits(&self, canvas: &mut Canvas, corner: Vec2) {
        canvas.line(corner, corner + Vec2::X * 448.0, 1.0, EDGE);
        let heading = self
            .rival
            .as_ref()
            .map_or("SPLITS".into(), |rival| format!("SPLITS AGAINST {}", rival.name.to_uppercase()));
        canvas.clipped_text(&heading, corner + vec2(0.0, 18.0), CAPTION, 448.0);
        let shown = self.splits.len().min(MAX_SPLITS);
        for slot in 0..shown {
            let index = (slot + 1) * self.splits.len() / shown - 1;
            let (split, rows) = (self.splits[index], shown.div_ceil(2));
            let left = corner + vec2(240.0 * (slot / rows) as f32, 42.0 + 22.0 * (slot % rows) as f32);
            canvas.text(&(index + 1).to_string(), left, CAPTION);
            canvas.text(&split.time.to_string(), left + Vec2::X * 120.0, STRONG.sized(16.0).right());
            if let Some((gap, colour)) = split.rival.map(|rival| theme::gap(split.time.behind(rival))) {
                canvas.text(&gap, left + Vec2::X * 200.0, STRONG.sized(16.0).coloured(colour).right());
            }
        }
    }

    fn draw_earnings(&self, canvas: &mut Canvas, corner: Vec2) {
        canvas.line(corner, corner + Vec2::X * 448.0, 1.0, EDGE);
        let (left, total) = (corner + Vec2::Y * 26.0, self.earnings.coins.iter().sum::<u32>());
        if total == 0 {
            let text = if matches!(self.entry.stage.origin, Origin::Campaign | Origin::Daily(_)) {
                "No new coins this time"
            } else {
                "Only the campaign and the daily race pay coins"
            };
            canvas.text(text, left + Vec2::X * 224.0, BODY.coloured(QUIET).centred());
            return;
        }
        icons::coin(canvas, left + Vec2::X * 11.0, 11.0, 1.0);
        for coin in 0..(total / 5).min(10) {
            icons::flying_coin(
                canvas,
                left + Vec2::X * 11.0,
                Purse::rect(canvas.view()).left(20.0),
                (self.age - 0.05 * coin as f32) / 0.45,
            );
        }
        canvas.text(&format!("+{total}"), left + Vec2::X * 28.0, TITLE.sized(24.0).coloured(COIN));
        let sources = ["Coins", "Medals", "Podium", "Daily race", "Achievements"]
            .into_iter()
            .zip(self.earnings.coins)
            .filter(|&(_, coins)| coins > 0);
        let sources: Vec<_> = sources.map(|(source, coins)| format!("{source} +{coins}")).collect();
        let lines = sources.chunks(if sources.len() > 3 { 2 } else { 3 });
        let first = left + vec2(448.0, -9.0 * (lines.len() - 1) as f32);
        for (row, line) in (0u8..).zip(lines) {
            canvas.text(
                &line.join("  ·  "),
                first + Vec2::Y * 18.0 * f32::from(row),
                BODY.sized(14.0).coloured(QUIET).right(),
            );
        }
    }
}

impl Screen for ResultsScreen {
    fn handle(&mut self, gesture: Gesture, context: &mut Context) -> Transition {
        let choice = match gesture {
            Gesture::Press(Action::Retry) => Some(Choice::Retry),
            Gesture::Press(Action::Back) => Some(Choice::Levels),
            // The same key boosts, and may still be being pressed for the landing.
            Gesture::Press(Action::Extra) if self.age > 0.5 => Some(Choice::Practise),
            Gesture::Repeat(_) => None,
            _ => self.focus.handle(gesture, &self.controls(context)),
        };
        match choice {
            None => Transition::Stay,
            Some(Choice::Practise) => self.practice().map_or(Transition::Stay, |entry| entry.race(context)),
            Some(Choice::Publish) => {
                Transition::push(workshop::publish(Rc::clone(&self.entry.stage), context))
            }
            Some(Choice::Another) => Transition::push(daily::race_at_random(context)),
            Some(Choice::Watch) => Transition::push(self.watch(context)),
            Some(Choice::Share) => Transition::push(fetching::share(&self.run, context)),
            Some(Choice::Retry) => self.entry.retry(context),
            Some(Choice::Next(place)) => Entry::new(Rc::clone(context.campaign.stage(place))).race(context),
            Some(Choice::Levels) => self.entry.leave(context),
            Some(Choice::Leaderboard) => {
                Transition::push(LeaderboardScreen::new(Rc::clone(&self.entry.stage), Window::AroundMe))
            }
            Some(Choice::CopyId) => {
                standing::receipt(context)
                    .into_iter()
                    .for_each(|receipt| context.copy(receipt.ghost_id.to_string()));
                if *context.online.host() != Host::Local {
                    return Transition::Stay;
                }
                let (run, text) = (
                    self.run.clone(),
                    "No server is chosen, so it works only on this computer. A ghost code works on any.",
                );
                let share = move |context: &mut Context| Transition::replace(fetching::share(&run, context));
                Transition::push(
                    Dialog::leading("The ID is copied", text.into(), "Copy code", share).closing(),
                )
            }
        }
    }

    fn update(&mut self, elapsed: Duration, context: &mut Context) -> Transition {
        // The podium may be judged only now, when the server has answered.
        context.events.deliver(&mut self.earnings);
        let (before, won) = (self.age, self.entry.stage.medal_for(self.time));
        self.age += elapsed.as_secs_f32();
        let new =
            Medal::ALL.into_iter().filter(|&medal| Some(medal) <= won && Some(medal) > self.before.medal);
        new.filter(|&medal| (before..self.age).contains(&landing_time(medal)))
            .for_each(|medal| context.play(Cue::Medal(medal)));
        Transition::Stay
    }

    fn backing(&self) -> Backing {
        Backing::Running
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context, _: bool) {
        let panel = self.panel(context.view);
        canvas.faded(0.2 + self.age * 6.0, |canvas| {
            widgets::panel(canvas, panel);
            self.draw_time(canvas, vec2(panel.centre().x, panel.min.y));
            let corner = panel.min + vec2(24.0, 168.0);
            if !self.entry.stage.medals.is_empty() {
                self.draw_medals(canvas, corner, context);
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
            for Control { rect, choice } in self.controls(context) {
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
                        context,
                    ),
                    Choice::CopyId => standing::draw_id(canvas, rect, state, context),
                    Choice::Levels => widgets::button(canvas, rect, "Levels", Some(Action::Back), state),
                }
            }
        });
    }
}
