//! Announces achievements, and the milestones that are worth it, one after another.

use std::collections::VecDeque;

use glam::{Vec2, vec2};
use progress::achievements::{AchievementProgress, Achievements, Definition};
use race::events::{Event, EventData, EventDispatcher, EventId, EventReceiver, EventType, ReceiverId};
use sound::Cue;
use ui::{
    Node,
    layout::{column, label, paragraph, row},
    paint::{Canvas, Colour, Layer, Rect, skin::Patch},
    widgets::{bar, icon},
};

use super::{
    emblems, icons,
    theme::{ACCENT, BODY, CAPTION, COIN, PANEL, SPACE, STRONG, TEXT, TITLE},
};
use crate::wording;

const SECONDS: f32 = 3.0;
/// With more than a few waiting, each gets less time.
const HURRIED_SECONDS: f32 = 1.6;
const SLIDE: f32 = 0.15;
/// Seconds that an emblem takes to land, and that its sparks last.
const LANDING: f32 = 0.45;
const SPARKS: f32 = 1.1;

#[derive(Clone, Copy)]
struct News {
    achievement: usize,
    /// None for its completion.
    milestone: Option<u64>,
}

pub struct Toasts {
    receiver: ReceiverId,
    /// For each achievement, the milestones that get a toast.
    notable: Vec<Vec<u64>>,
    waiting: VecDeque<News>,
    age: f32,
}

impl Toasts {
    pub const SIZE: Vec2 = vec2(424.0, 80.0);

    pub fn new(definitions: &[Definition], events: &mut EventDispatcher) -> Self {
        let receiver = events
            .register(&[EventType::MilestoneReached, EventType::AchievementCompleted], Some(EventId::Player));
        let notable = definitions.iter().map(|one| one.rule.notable_milestones().collect()).collect();
        Self { receiver, notable, waiting: VecDeque::new(), age: 0.0 }
    }

    /// Called only while toasts are on show, so that none goes by unseen. Gives the sound of one that has just come up.
    pub fn advance(&mut self, seconds: f32) -> Option<Cue> {
        let arrival = self.waiting.front().filter(|_| self.age == 0.0 && seconds > 0.0);
        let cue = arrival.map(|news| if news.milestone.is_some() { Cue::Toast } else { Cue::Unlock });
        self.age = if self.waiting.is_empty() { 0.0 } else { self.age + seconds };
        if self.age > if self.waiting.len() > 3 { HURRIED_SECONDS } else { SECONDS } {
            self.waiting.pop_front();
            self.age = 0.0;
        }
        cue
    }

    pub fn is_showing(&self) -> bool {
        !self.waiting.is_empty()
    }

    pub fn draw(&self, canvas: &mut Canvas, corner: Vec2, achievements: &Achievements) {
        let Some(&News { achievement, milestone }) = self.waiting.front().filter(|_| self.age > 0.0) else {
            return;
        };
        let (achievement, arrived) = (&achievements.definitions[achievement], (self.age / SLIDE).min(1.0));
        let toast = match milestone {
            Some(count) => on_the_way(achievement, count, self.age),
            None => prize(achievement, self.age),
        };
        let toast =
            toast.gap(12.0).pad_sides(10.0, 6.0, 14.0, 6.0).min_height(Self::SIZE.y).faded(0.3 + arrived);
        // A long description makes it taller.
        let room = Rect { min: corner, max: corner + Self::SIZE * vec2(1.0, 2.0) };
        // It may pass over a heading, where the view is small.
        canvas.on_layer(Layer::Overlay, |canvas| {
            canvas.show(room.moved(Vec2::Y * -12.0 * (1.0 - arrived)), column([toast]))
        });
    }
}

fn about(achievement: &Definition) -> Node<'_, ()> {
    paragraph(wording::about_achievement(achievement), BODY.sized(14.0))
}

/// A milestone: the emblem is still grey, and a bar fills towards it.
fn on_the_way(achievement: &Definition, count: u64, age: f32) -> Node<'_, ()> {
    let progress = AchievementProgress { count, ..Default::default() };
    let words = column([
        row([
            label(wording::achievement(achievement), STRONG).grow(),
            label(
                wording::tally(achievement.rule.tally(&progress)),
                STRONG.sized(16.0).coloured(ACCENT).right(),
            ),
        ])
        .gap(8.0),
        about(achievement),
        bar(achievement.rule.share(&progress) * (age / LANDING).min(1.0), ACCENT),
    ]);
    let emblem = icon(56.0, |canvas, centre| emblems::draw(canvas, achievement, centre, 27.0, false));
    row([emblem, words.gap(3.0).share(1.0)]).patch(Patch::Panel)
}

/// An unlock: the emblem lands in a burst of sparks, on gold.
fn prize(achievement: &Definition, age: f32) -> Node<'_, ()> {
    let emblem = icon(72.0, move |canvas, centre| {
        draw_sparks(canvas, centre, age / SPARKS);
        // It overshoots, and springs back.
        let left = 1.0 - (age / LANDING).min(1.0);
        let size = 1.0 + left * left * (3.0 - 3.8 * left);
        emblems::draw(canvas, achievement, centre, 36.0 * size, true);
    });
    let coin = icon(16.0, move |canvas, centre| icons::coin(canvas, centre, 8.0, (age * 4.0).cos()));
    let reward = label(t!(campaign_reward, coins = achievement.reward), STRONG.sized(16.0).coloured(COIN));
    let words = column([
        row([label(t!(toast_unlocked), CAPTION.coloured(COIN)).grow(), coin, reward]).gap(4.0),
        label(wording::achievement(achievement), TITLE.sized(22.0)),
        about(achievement),
    ]);
    row([emblem, words.share(1.0)]).behind(move |canvas, rect, _| {
        canvas.shade(rect, 12.0, [PANEL.mix(COIN, 0.24), SPACE.mix(COIN, 0.08)]);
        canvas.clipped(rect.grown(-2.0), |canvas| {
            emblems::draw_rays(canvas, rect.left(46.0), 110.0, age);
            if canvas.flashes {
                let sheen = rect.left(700.0 * (age - LANDING));
                let ends = [vec2(30.0, -80.0), vec2(-30.0, 80.0)];
                canvas.beam(ends.map(|end| (sheen + end, 90.0, Colour::WHITE.light(0.25))));
            }
        });
        canvas.outline(rect, 12.0, 2.0, COIN);
    })
}

/// `share` is how much of their life has gone by.
fn draw_sparks(canvas: &mut Canvas, centre: Vec2, share: f32) {
    for spark in (0..14u8).filter(|_| share < 1.0) {
        let reach = (50.0 + 14.0 * f32::from(spark % 4)) * (1.0 - (1.0 - share).powi(3));
        let at = centre + Vec2::from_angle(2.4 * f32::from(spark)) * reach;
        let corners = icons::corners(at, 2.0 + 8.0 * (1.0 - share), Vec2::Y, 8, 0.36);
        canvas.polygon(at, &corners, [COIN, TEXT][usize::from(spark % 2)].fade(3.0 * (1.0 - share)));
    }
}

impl EventReceiver for Toasts {
    fn receiver_id(&self) -> ReceiverId {
        self.receiver
    }

    fn receive(&mut self, event: &Event, _: &mut EventDispatcher) {
        let news = match event.data {
            EventData::MilestoneReached { achievement, milestone }
                if self.notable[achievement].contains(&milestone) =>
            {
                News { achievement, milestone: Some(milestone) }
            }
            EventData::AchievementCompleted { achievement } => News { achievement, milestone: None },
            _ => return,
        };
        // Older news of the same achievement is stale, unless it is already on show.
        let on_show = if self.age > 0.0 { self.waiting.pop_front() } else { None };
        self.waiting.retain(|older| older.achievement != news.achievement);
        self.waiting.push_back(news);
        if let Some(shown) = on_show {
            self.waiting.push_front(shown);
        }
    }
}
