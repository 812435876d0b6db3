//! The pause menu, with a reminder of the controls.

use glam::{Vec2, vec2};

use crate::{
    controls::{Action, Gesture},
    paint::{Canvas, Rect},
    screens::{Backing, Company, Entry, Screen, Transition, settings::SettingsScreen},
    services::Services,
    widgets::{
        Control, Focus, prompts,
        theme::{BODY, CAPTION, HEADLINE},
        widgets,
    },
};

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Resume,
    Retry,
    Practice,
    Tries,
    Levels,
    Settings,
    Quit,
}

const BUTTONS: [(Choice, &str, Option<Action>); 7] = [
    (Choice::Resume, "Resume", Some(Action::Back)),
    (Choice::Retry, "Retry", Some(Action::Retry)),
    (Choice::Practice, "Practise", None),
    (Choice::Tries, "Race all my tries", None),
    (Choice::Levels, "Levels", None),
    (Choice::Settings, "Settings", None),
    (Choice::Quit, "Quit game", None),
];

const CONTROLS: [(&[Action], &str); 7] = [
    (&[Action::Thrust], "Thrust, or jump"),
    (&[Action::TurnLeft, Action::TurnRight], "Turn, or run"),
    (&[Action::Reverse], "Reverse"),
    (&[Action::Boost], "Boost"),
    (&[Action::Upright], "Feet first, to brake"),
    (&[Action::Rewind], "Rewind, in practice"),
    (&[Action::SavePoint], "Save a point, in practice"),
];

pub struct PauseScreen {
    entry: Entry,
    focus: Focus<Choice>,
}

impl PauseScreen {
    pub fn new(entry: Entry) -> Self {
        Self { entry, focus: Focus::new(Choice::Resume) }
    }
}

fn panel(view: Rect) -> Rect {
    Rect::around(view.centre(), vec2(624.0, 520.0))
}

fn controls(view: Rect) -> [Control<Choice>; BUTTONS.len()] {
    let corner = panel(view).min + vec2(32.0, 104.0);
    std::array::from_fn(|row| Control {
        rect: Rect::new(corner.x, corner.y + 56.0 * row as f32, 240.0, 48.0),
        choice: BUTTONS[row].0,
    })
}

impl Screen for PauseScreen {
    fn handle(&mut self, gesture: Gesture, services: &mut Services) -> Transition {
        let choice = match gesture {
            Gesture::Press(Action::Back | Action::Pause) => Some(Choice::Resume),
            Gesture::Press(Action::Retry) => Some(Choice::Retry),
            // A flight key that is still held mustn't run the focus down the menu.
            Gesture::Repeat(_) => None,
            _ => self.focus.handle(gesture, &controls(services.window.view)),
        };
        match choice {
            None => Transition::Stay,
            Some(Choice::Resume) => Transition::Pop,
            Some(Choice::Retry) => self.entry.retry(services),
            Some(Choice::Practice) if self.entry.practice.is_some() => {
                Entry { practice: None, ..self.entry.clone() }.race(services)
            }
            Some(Choice::Practice) => self.entry.practising_from_the_start().race(services),
            Some(Choice::Tries) => {
                let company = if matches!(self.entry.company, Company::OwnTries) {
                    Company::Nobody
                } else {
                    Company::OwnTries
                };
                Entry { company, practice: None, ..self.entry.clone() }.retry(services)
            }
            Some(Choice::Levels) => self.entry.leave(services),
            Some(Choice::Settings) => Transition::push(SettingsScreen::default()),
            Some(Choice::Quit) => crate::screens::Dialog::quit(services),
        }
    }

    fn may_be_interrupted(&self) -> bool {
        false
    }

    fn backing(&self) -> Backing {
        Backing::Frozen
    }

    fn draw(&self, canvas: &mut Canvas, services: &Services, _: bool) {
        let panel = panel(services.window.view);
        widgets::dim(canvas);
        widgets::panel(canvas, panel);
        canvas.text("Paused", panel.min + vec2(32.0, 56.0), HEADLINE);
        for (control, (_, label, key)) in controls(services.window.view).into_iter().zip(BUTTONS) {
            let label = match control.choice {
                Choice::Practice if self.entry.practice.is_some() => "Race for real",
                Choice::Retry if self.entry.point().is_some() => "Back to the point",
                Choice::Tries if matches!(self.entry.company, Company::OwnTries) => "Hide my tries",
                _ => label,
            };
            let draw = if control.choice == Choice::Resume { widgets::primary } else { widgets::button };
            draw(canvas, control.rect, label, key, self.focus.state(control.choice));
        }
        let corner = panel.min + vec2(312.0, 112.0);
        canvas.text("CONTROLS", corner, CAPTION);
        for (row, (keys, text)) in CONTROLS.into_iter().enumerate() {
            prompts::draw(canvas, corner + Vec2::Y * (40.0 + 52.0 * row as f32), keys, text, BODY);
        }
    }
}
