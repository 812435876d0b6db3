//! The pause menu, with a reminder of the controls.

use ui::{
    Menu, Text,
    layout::{column, label, row},
    paint::Canvas,
    widgets::{button, modal, panel},
};

use crate::{
    controls::{Action, Gesture},
    screens::{Backing, Company, Entry, Screen, Transition, settings::SettingsScreen},
    services::Services,
    widgets::{
        prompts,
        theme::{BODY, CAPTION, HEADLINE},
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

const CONTROLS: [(&[Action], Text); 8] = [
    (&[Action::Thrust], t!(pause_thrust)),
    (&[Action::TurnLeft, Action::TurnRight], t!(pause_turn)),
    (&[Action::Reverse], t!(pause_reverse)),
    (&[Action::Boost], t!(pause_boost)),
    (&[Action::Upright], t!(pause_upright)),
    (&[Action::Map], t!(pause_map)),
    (&[Action::Rewind], t!(pause_rewind)),
    (&[Action::SavePoint], t!(pause_save_point)),
];

pub struct PauseScreen {
    entry: Entry,
    menu: Menu<Choice>,
}

impl PauseScreen {
    pub fn new(entry: Entry) -> Self {
        Self { entry, menu: Menu::new(Choice::Resume) }
    }
}

impl Screen for PauseScreen {
    fn handle(&mut self, gesture: Gesture, services: &mut Services) -> Transition {
        let choice = match gesture {
            Gesture::Press(Action::Back | Action::Pause) => Some(Choice::Resume),
            Gesture::Press(Action::Retry) => Some(Choice::Retry),
            // A flight key that is still held mustn't run the focus down the menu.
            Gesture::Repeat(_) => None,
            _ => self.menu.handle(gesture),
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

    fn draw(&self, canvas: &mut Canvas, _: &Services, _: bool) {
        let entry = &self.entry;
        let retry = if entry.point().is_some() { t!(pause_back_to_point) } else { t!(pause_retry) };
        let practice = if entry.practice.is_some() { t!(pause_race_for_real) } else { t!(pause_practise) };
        let tries = if matches!(entry.company, Company::OwnTries) {
            t!(pause_hide_tries)
        } else {
            t!(pause_show_tries)
        };
        let buttons = column([
            prompts::primary(Action::Back, t!(pause_resume), Choice::Resume),
            prompts::button(Action::Retry, retry, Choice::Retry),
            button(practice, Choice::Practice),
            button(tries, Choice::Tries),
            button(entry.way_out(), Choice::Levels),
            button(t!(pause_settings), Choice::Settings),
            button(t!(pause_quit), Choice::Quit),
        ]);
        let controls = CONTROLS.map(|(keys, words)| prompts::prompt(keys, words, BODY));
        let controls = column([label(t!(pause_controls), CAPTION)]).with(controls).gap(20.0).min_width(280.0);
        let menu = panel([
            label(t!(pause_title), HEADLINE),
            row([buttons.gap(8.0).min_width(240.0), controls]).gap(40.0).across(0.0),
        ]);
        self.menu.draw(canvas, modal(menu.pad(32.0, 28.0).gap(20.0)));
    }
}
