//! Why a run ended short of the goal, and what to try next.

use std::time::Duration;

use sim::{Cause, Course, End, State, TICKS_PER_SECOND, Tape};
use ui::{
    Menu, Text,
    layout::{column, label, paragraph, row, space},
    locale::Number,
    paint::Canvas,
    widgets::{button, panel},
};

use crate::{
    controls::{Action, Gesture},
    screens::{Backing, Entry, Screen, Transition},
    services::Services,
    widgets::{
        prompts,
        theme::{BODY, DANGER, HEADLINE},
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
    title: Text,
    advice: Text,
    menu: Menu<Choice>,
    age: f32,
}

impl FailureScreen {
    pub fn new(entry: Entry, run: &Tape) -> Self {
        let (title, advice) = explain(&run.end, &entry.stage.course);
        let run_up = run.first(&entry.stage.course, run.end.tick.saturating_sub(RUN_UP));
        Self { entry, run_up, title, advice, menu: Menu::new(Choice::Retry), age: 0.0 }
    }
}

/// What happened, and advice.
fn explain(state: &State, course: &Course) -> (Text, Text) {
    let Some(End::Crashed(cause)) = state.end else {
        return (t!(failure_out_of_time), t!(failure_out_of_time_advice));
    };
    match cause {
        Cause::TooFast | Cause::NotUpright => {
            let [speed, limit] = [state.pilot.velocity.length(), course.rules.landing_speed]
                .map(|speed| Number::decimal(speed, 0));
            (t!(failure_too_fast), t!(failure_too_fast_advice, speed = speed, limit = limit))
        }
        Cause::Obstacle => (t!(failure_obstacle), t!(failure_obstacle_advice)),
        Cause::Star => (t!(failure_star), t!(failure_star_advice)),
        Cause::BlackHole => (t!(failure_black_hole), t!(failure_black_hole_advice)),
        Cause::Crushed => (t!(failure_crushed), t!(failure_crushed_advice)),
        Cause::SuitFailed | Cause::Drone => (t!(failure_suit), t!(failure_suit_advice)),
        Cause::OffCourse => (t!(failure_off_course), t!(failure_off_course_advice)),
    }
}

impl Screen for FailureScreen {
    fn handle(&mut self, gesture: Gesture, services: &mut Services) -> Transition {
        let choice = match gesture {
            Gesture::Press(Action::Retry) => Some(Choice::Retry),
            Gesture::Press(Action::Back) => Some(Choice::Levels),
            // The hands may still be steering.
            Gesture::Repeat(_) => None,
            Gesture::Press(Action::Left | Action::Right) if self.age < 0.6 => None,
            _ => self.menu.handle(gesture),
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

    fn draw(&self, canvas: &mut Canvas, _: &Services, _: bool) {
        let buttons = [
            prompts::primary(Action::Retry, t!(failure_retry), Choice::Retry),
            button(t!(failure_practise), Choice::Practise),
            prompts::button(Action::Back, self.entry.way_out(), Choice::Levels),
        ];
        let verdict = panel([
            label(&self.title, HEADLINE.sized(36.0).coloured(DANGER).centred()),
            paragraph(&self.advice, BODY.centred()),
            row(buttons.map(|button| button.share(1.0))).gap(8.0).pad_sides(0.0, 12.0, 0.0, 0.0),
        ]);
        // The wreck comes to rest in the middle of the view, and the panel stays above it.
        let above = row([verdict.width(592.0)]).along(0.5).across(1.0).share(1.0);
        let halves = column([above, space().share(1.0)]).gap(if canvas.is_compact() { 64.0 } else { 120.0 });
        self.menu.draw(canvas, halves.faded(0.1 + self.age * 6.0));
    }
}
