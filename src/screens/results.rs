//! A finished run: its time, and how that stands against the best and the medals.

use std::{rc::Rc, time::Duration};

use glam::{Vec2, vec2};
use sim::Millis;

use super::{Entry, Screen, Transition};
use crate::{
    app::Context,
    campaign::Place,
    controls::{Action, Gesture},
    paint::{Canvas, Rect},
    ui::{
        Control, Focus, icons,
        theme::{self, ACCENT, BODY, CAPTION, HEADLINE, QUIET, RAISED, SAFE, STRONG, TEXT, TITLE},
        widgets,
    },
};

const ROW: f32 = 40.0;

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Retry,
    Next(Place),
    Levels,
}

pub struct ResultsScreen {
    entry: Entry,
    time: Millis,
    /// The best before this run.
    best: Option<Millis>,
    choices: Vec<Choice>,
    focus: Focus<Choice>,
    age: f32,
}

impl ResultsScreen {
    pub fn new(entry: Entry, time: Millis, best: Option<Millis>, context: &Context) -> Self {
        let next = entry.stage.place.and_then(|place| context.campaign.after(place)).map(Choice::Next);
        let choices = [Some(Choice::Retry), next, Some(Choice::Levels)].into_iter().flatten().collect();
        Self { entry, time, best, choices, focus: Focus::new(next.unwrap_or(Choice::Retry)), age: 0.0 }
    }

    fn panel(&self, view: Rect) -> Rect {
        let height = 296.0 + ROW * self.entry.stage.medals.len() as f32;
        Rect::around(view.centre() + Vec2::X * 320.0, vec2(480.0, height))
    }

    fn controls(&self, view: Rect) -> Vec<Control<Choice>> {
        let inner = self.panel(view).grown(-24.0);
        let pitch = (inner.size().x + 8.0) / self.choices.len() as f32;
        let place = |column: usize| {
            Rect::new(inner.min.x + pitch * column as f32, inner.max.y - 48.0, pitch - 8.0, 48.0)
        };
        self.choices
            .iter()
            .enumerate()
            .map(|(column, &choice)| Control { rect: place(column), choice })
            .collect()
    }

    fn draw_time(&self, canvas: &mut Canvas, panel: Rect) {
        let row = |y: f32| vec2(panel.centre().x, panel.min.y + y);
        let name = &self.entry.stage.course.level.name;
        let pen = canvas.fitted(name, TITLE.coloured(QUIET).centred(), 432.0);
        canvas.text(name, row(40.0), pen);
        canvas.text(&self.time.to_string(), row(100.0), HEADLINE.sized(68.0).centred());
        match self.best.map(|best| (best, theme::gap(self.time.behind(best)).0)) {
            None => widgets::pill(canvas, row(156.0), "FIRST FINISH", STRONG.coloured(ACCENT)),
            Some((best, gap)) if self.time < best => {
                widgets::pill(canvas, row(156.0), &format!("NEW BEST  {gap}"), STRONG.coloured(SAFE))
            }
            Some((best, gap)) => drop(canvas.text(
                &format!("{gap} on your best, {best}"),
                row(156.0),
                BODY.sized(18.0).centred(),
            )),
        }
    }

    fn draw_medals(&self, canvas: &mut Canvas, panel: Rect) {
        let stage = &self.entry.stage;
        let (held, won) = (self.best.and_then(|best| stage.medal_for(best)), stage.medal_for(self.time));
        for (index, (medal, ghost)) in stage.medals.iter().enumerate() {
            let row =
                Rect::new(panel.min.x + 24.0, panel.min.y + 196.0 + ROW * index as f32, 432.0, ROW - 4.0);
            let new = Some(*medal) <= won && Some(*medal) > held;
            // New medals drop into place one after another.
            let landed =
                if new { ((self.age - 0.15 - 0.16 * index as f32) / 0.18).clamp(0.0, 1.0) } else { 1.0 };
            let earned = Some(*medal) <= won.max(held) && landed > 0.0;
            if new && earned {
                canvas.fill(row, 8.0, RAISED.mix(theme::medal_colour(*medal), 0.14));
                canvas.glow(row.left(24.0), 36.0, theme::medal_colour(*medal).light(0.6));
                canvas.text("NEW", row.left(124.0), CAPTION.coloured(theme::medal_colour(*medal)));
            }
            icons::medal(
                canvas,
                *medal,
                row.left(24.0),
                if earned { 12.0 + 24.0 * (1.0 - landed) } else { 12.0 },
                earned,
            );
            let pen = STRONG.coloured(if earned { TEXT } else { QUIET });
            canvas.text(medal.name(), row.left(48.0), pen);
            canvas.text(&ghost.time.to_string(), row.right(116.0), pen.right());
            let (gap, colour) = theme::gap(self.time.behind(ghost.time));
            canvas.text(&gap, row.right(12.0), STRONG.coloured(colour).right());
        }
    }
}

impl Screen for ResultsScreen {
    fn handle(&mut self, gesture: Gesture, context: &mut Context) -> Transition {
        let choice = match gesture {
            Gesture::Press(Action::Retry) => Some(Choice::Retry),
            Gesture::Press(Action::Back) => Some(Choice::Levels),
            Gesture::Repeat(_) => None,
            _ => self.focus.handle(gesture, &self.controls(context.view)),
        };
        match choice {
            None => Transition::Stay,
            Some(Choice::Retry) => self.entry.race(context),
            Some(Choice::Next(place)) => Entry::new(Rc::clone(context.campaign.stage(place))).race(context),
            Some(Choice::Levels) => self.entry.leave(context),
        }
    }

    fn update(&mut self, elapsed: Duration, _: &mut Context) -> Transition {
        self.age += elapsed.as_secs_f32();
        Transition::Stay
    }

    fn freezes_what_is_below(&self) -> bool {
        false
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context, _: bool) {
        let panel = self.panel(context.view);
        canvas.faded(0.2 + self.age * 6.0, |canvas| {
            widgets::panel(canvas, panel);
            self.draw_time(canvas, panel);
            self.draw_medals(canvas, panel);
            for Control { rect, choice } in self.controls(context.view) {
                let focused = choice == self.focus.on;
                let (label, key) = match choice {
                    Choice::Retry => ("Retry", Some(Action::Retry)),
                    Choice::Next(_) => ("Next", focused.then_some(Action::Confirm)),
                    Choice::Levels => ("Levels", Some(Action::Back)),
                };
                widgets::button(canvas, rect, label, key, focused);
            }
        });
    }
}
