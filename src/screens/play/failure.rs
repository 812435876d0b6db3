//! Why a run ended short of the goal, and what to try next.

use std::time::Duration;

use glam::{Vec2, vec2};
use sim::{Cause, End, TICKS_PER_SECOND, Tape};

use crate::{
    controls::{Action, Gesture},
    paint::{Canvas, Rect},
    screens::{Backing, Entry, Screen, Transition},
    services::Services,
    widgets::{
        Control, Focus,
        theme::{BODY, DANGER, HEADLINE},
        widgets,
    },
};

const RUN_UP: u32 = 3 * TICKS_PER_SECOND;

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Retry,
    Practise,
    Levels,
}

pub struct FailureScreen {
    entry: Entry,
    /// The run up to a little before it went wrong.
    run_up: Tape,
    title: &'static str,
    advice: String,
    focus: Focus<Choice>,
    age: f32,
}

impl FailureScreen {
    pub fn new(entry: Entry, run: &Tape) -> Self {
        let (state, course) = (&run.end, &entry.stage.course);
        let cause = if let Some(End::Crashed(cause)) = state.end { Some(cause) } else { None };
        let (title, advice) = match cause {
            Some(Cause::TooFast | Cause::NotUpright) => {
                let (speed, limit) = (state.pilot.velocity.length(), course.rules.landing_speed);
                (
                    "Too fast",
                    format!(
                        "You hit at {speed:.0} m/s. To land, turn feet first and burn down to {limit:.0}."
                    ),
                )
            }
            Some(Cause::Obstacle) => {
                ("Smashed", "Only planets and moons can be landed on. Keep the dots clear.".into())
            }
            Some(Cause::Star) => {
                ("Burnt up", "Pass a star faster or wider, and boost if it draws you in.".into())
            }
            Some(Cause::BlackHole) => {
                ("Swallowed", "Speed across the pull is what keeps you out of a black hole.".into())
            }
            Some(Cause::Crushed) => ("Crushed", "Watch for what moves, even when standing.".into()),
            Some(Cause::SuitFailed | Cause::Drone) => {
                ("Suit failure", "Every scrape, hard landing and drone costs suit.".into())
            }
            Some(Cause::OffCourse) => {
                ("Lost in space", "The arrow at the edge points back to the course.".into())
            }
            None => ("Out of time", "A run can last ten minutes.".into()),
        };
        Self {
            run_up: run.first(course, state.tick.saturating_sub(RUN_UP)),
            entry,
            title,
            advice,
            focus: Focus::new(Choice::Retry),
            age: 0.0,
        }
    }
}

fn panel(view: Rect) -> Rect {
    Rect::around(view.centre() - Vec2::Y * 152.0, vec2(592.0, 184.0))
}

fn controls(view: Rect) -> [Control<Choice>; 3] {
    [(-184.0, Choice::Retry), (0.0, Choice::Practise), (184.0, Choice::Levels)].map(|(x, choice)| Control {
        rect: Rect::around(panel(view).centre() + vec2(x, 48.0), vec2(176.0, 48.0)),
        choice,
    })
}

impl Screen for FailureScreen {
    fn handle(&mut self, gesture: Gesture, services: &mut Services) -> Transition {
        let choice = match gesture {
            Gesture::Press(Action::Retry) => Some(Choice::Retry),
            Gesture::Press(Action::Back) => Some(Choice::Levels),
            // The hands may still be steering.
            Gesture::Repeat(_) => None,
            Gesture::Press(Action::Left | Action::Right) if self.age < 0.6 => None,
            _ => self.focus.handle(gesture, &controls(services.window.view)),
        };
        match choice {
            None => Transition::Stay,
            Some(Choice::Retry) => self.entry.retry(services),
            Some(Choice::Practise) => self.entry.practising(self.run_up.clone()).race(services),
            Some(Choice::Levels) => self.entry.leave(services),
        }
    }

    fn update(&mut self, elapsed: Duration, _: &mut Services) -> Transition {
        self.age += elapsed.as_secs_f32();
        Transition::Stay
    }

    fn is_at_rest(&self) -> bool {
        false
    }

    fn backing(&self) -> Backing {
        Backing::Running
    }

    fn draw(&self, canvas: &mut Canvas, services: &Services, _: bool) {
        let (panel, [retry, practise, levels]) =
            (panel(services.window.view), controls(services.window.view));
        canvas.faded(0.1 + self.age * 6.0, |canvas| {
            widgets::panel(canvas, panel);
            canvas.text(
                self.title,
                panel.centre() - Vec2::Y * 52.0,
                HEADLINE.sized(36.0).coloured(DANGER).centred(),
            );
            canvas.text(&self.advice, panel.centre() - Vec2::Y * 8.0, BODY.centred());
            widgets::primary(
                canvas,
                retry.rect,
                "Retry",
                Some(Action::Retry),
                self.focus.state(Choice::Retry),
            );
            widgets::button(canvas, practise.rect, "Practise it", None, self.focus.state(Choice::Practise));
            widgets::button(
                canvas,
                levels.rect,
                "Levels",
                Some(Action::Back),
                self.focus.state(Choice::Levels),
            );
        });
    }
}
