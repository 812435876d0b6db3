//! Announces milestones and achievements, one after another.

use std::collections::VecDeque;

use glam::{Vec2, vec2};
use progress::achievements::{AchievementProgress, Achievements, Definition};
use race::events::{Event, EventData, EventDispatcher, EventId, EventReceiver, EventType, ReceiverId};
use ui::{
    Node,
    layout::{column, label, paragraph, row},
    paint::{Canvas, Layer, Rect, skin::Patch},
    widgets::icon,
};

use super::{
    icons,
    theme::{ACCENT, BODY, CAPTION, COIN, QUIET, STRONG},
};
use crate::wording;

const SECONDS: f32 = 3.0;
/// With more than a few waiting, each gets less time.
const HURRIED_SECONDS: f32 = 1.6;
const SLIDE: f32 = 0.15;

pub struct Toasts {
    receiver: ReceiverId,
    /// Each achievement, and its milestone unless it was completed.
    waiting: VecDeque<(usize, Option<u64>)>,
    age: f32,
}

impl Toasts {
    pub const SIZE: Vec2 = vec2(424.0, 80.0);

    pub fn new(events: &mut EventDispatcher) -> Self {
        let receiver = events
            .register(&[EventType::MilestoneReached, EventType::AchievementCompleted], Some(EventId::Player));
        Self { receiver, waiting: VecDeque::new(), age: 0.0 }
    }

    /// Called only while toasts are on show, so that none goes by unseen. Says whether one has just come up.
    pub fn advance(&mut self, seconds: f32) -> bool {
        let arrives = self.age == 0.0 && seconds > 0.0 && !self.waiting.is_empty();
        self.age = if self.waiting.is_empty() { 0.0 } else { self.age + seconds };
        if self.age > if self.waiting.len() > 3 { HURRIED_SECONDS } else { SECONDS } {
            self.waiting.pop_front();
            self.age = 0.0;
        }
        arrives
    }

    pub fn is_showing(&self) -> bool {
        !self.waiting.is_empty()
    }

    pub fn draw(&self, canvas: &mut Canvas, corner: Vec2, achievements: &Achievements) {
        let Some(&(achievement, milestone)) = self.waiting.front() else { return };
        let arrived = (self.age / SLIDE).min(1.0);
        let toast = toast(&achievements.definitions[achievement], milestone).faded(0.3 + arrived);
        // A long description makes it taller.
        let room = Rect { min: corner, max: corner + Self::SIZE * vec2(1.0, 2.0) };
        // It may pass over a heading, where the view is small.
        canvas.on_layer(Layer::Overlay, |canvas| {
            canvas.show(room.moved(Vec2::Y * -12.0 * (1.0 - arrived)), column([toast]))
        });
    }
}

fn toast(achievement: &Definition, milestone: Option<u64>) -> Node<'_, ()> {
    let (heading, detail, colour) = match milestone {
        Some(count) => {
            let tally = achievement.rule.tally(&AchievementProgress { count, ..Default::default() });
            (t!(toast_milestone), wording::tally(tally), ACCENT)
        }
        None => (t!(toast_unlocked), t!(campaign_reward, coins = achievement.reward), COIN),
    };
    let badge = icon(44.0, |canvas, centre| icons::badge(canvas, achievement.category, centre, 22.0, true));
    let words = column([
        row([
            label(heading, CAPTION.coloured(colour)).grow(),
            label(detail, STRONG.sized(16.0).coloured(colour).right()),
        ])
        .gap(8.0),
        label(wording::achievement(achievement), STRONG),
        paragraph(wording::about_achievement(achievement), BODY.sized(14.0).coloured(QUIET)),
    ]);
    row([badge, words.share(1.0)])
        .gap(12.0)
        .pad(16.0, 8.0)
        .min_height(Toasts::SIZE.y)
        .patch(Patch::Panel)
        .behind(move |canvas, rect, _| canvas.outline(rect, 12.0, 2.0, colour))
}

impl EventReceiver for Toasts {
    fn receiver_id(&self) -> ReceiverId {
        self.receiver
    }

    fn receive(&mut self, event: &Event, _: &mut EventDispatcher) {
        match event.data {
            EventData::MilestoneReached { achievement, milestone } => {
                self.waiting.push_back((achievement, Some(milestone)))
            }
            EventData::AchievementCompleted { achievement } => {
                // Its last milestone is the same news.
                let last = self
                    .waiting
                    .iter()
                    .rposition(|&(other, _)| other == achievement)
                    .filter(|&last| last > 0 || self.age == 0.0);
                if let Some(last) = last {
                    self.waiting.remove(last);
                }
                self.waiting.push_back((achievement, None));
            }
            _ => {}
        }
    }
}
