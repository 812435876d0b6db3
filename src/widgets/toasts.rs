//! Announces milestones and achievements, one after another.

use std::collections::VecDeque;

use glam::{Vec2, vec2};
use progress::achievements::{AchievementProgress, Achievements};
use race::events::{Event, EventData, EventDispatcher, EventId, EventReceiver, EventType, ReceiverId};

use super::{
    icons,
    theme::{ACCENT, BODY, CAPTION, COIN, QUIET, STRONG},
    widgets,
};
use crate::paint::{Canvas, Rect};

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
        let (definition, arrived) = (&achievements.definitions[achievement], (self.age / SLIDE).min(1.0));
        let rect = Rect { min: corner, max: corner + Self::SIZE }.moved(Vec2::Y * -12.0 * (1.0 - arrived));
        let (heading, detail, colour) = match milestone {
            Some(count) => (
                "MILESTONE",
                crate::wording::tally(definition.rule.tally(&AchievementProgress { count, ..Default::default() })),
                ACCENT,
            ),
            None => ("ACHIEVEMENT UNLOCKED", format!("+{}", definition.reward).into(), COIN),
        };
        canvas.faded(0.3 + arrived, |canvas| {
            widgets::panel(canvas, rect);
            canvas.outline(rect, 12.0, 2.0, colour);
            icons::badge(canvas, definition.category, rect.left(38.0), 22.0, true);
            canvas.text(heading, rect.left(72.0) - Vec2::Y * 22.0, CAPTION.coloured(colour));
            canvas.text(&definition.name, rect.left(72.0), STRONG);
            let pen = canvas.fitted(&definition.description, BODY.sized(14.0).coloured(QUIET), 340.0);
            canvas.text(&definition.description, rect.left(72.0) + Vec2::Y * 22.0, pen);
            canvas.text(
                &detail,
                rect.right(20.0) - Vec2::Y * 22.0,
                STRONG.sized(16.0).coloured(colour).right(),
            );
        });
    }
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
