//! The editor's shortcuts.

use glam::DVec2;

use super::{EditorScreen, choice::Choice, toolbar::GRID};
use crate::{
    controls::{Controls, Key, Switch},
    screens::Transition,
    services::Services,
};

/// How far an arrow pans, in layout units.
const PAN: f64 = 60.0;

fn is_any_held(controls: &Controls, keys: &[Key]) -> bool {
    keys.iter().any(|&key| controls.is_held(Switch::Key(key)))
}

pub(super) fn is_shifted(controls: &Controls) -> bool {
    is_any_held(controls, &[Key::LeftShift, Key::RightShift])
}

impl EditorScreen {
    pub(super) fn press(&mut self, key: Key, services: &mut Services) -> Transition {
        let commands = [Key::LeftControl, Key::RightControl, Key::LeftSuper, Key::RightSuper];
        let (command, shift) = (is_any_held(&services.controls, &commands), is_shifted(&services.controls));
        let choice = match key {
            Key::Z if command => Choice::Step { back: !shift },
            Key::Y if command => Choice::Step { back: false },
            Key::D if command => Choice::Duplicate,
            Key::Delete | Key::Backspace => Choice::Delete,
            Key::G => Choice::Snap,
            Key::F => Choice::Fit,
            Key::T => return self.test(shift, services),
            // It lets go of one thing at a time, and leaves only when there is nothing left.
            Key::Escape if self.stamp.is_some() => Choice::Stamp(None),
            Key::Escape if self.document.chosen.is_empty() => Choice::Back,
            _ => {
                self.press_without_a_button(key, command, shift);
                Choice::None
            }
        };
        self.act(choice, services)
    }

    fn press_without_a_button(&mut self, key: Key, command: bool, shift: bool) {
        match key {
            Key::Left => self.push(key, DVec2::NEG_X, shift),
            Key::Right => self.push(key, DVec2::X, shift),
            Key::Up => self.push(key, DVec2::Y, shift),
            Key::Down => self.push(key, DVec2::NEG_Y, shift),
            Key::A if command => self.document.chosen = (0..self.document.draft().elements.len()).collect(),
            Key::Escape => self.document.chosen.clear(),
            Key::Equal | Key::KpAdd => self.zoom(-1),
            Key::Minus | Key::KpSubtract => self.zoom(1),
            _ => {}
        }
    }

    /// Moves what is chosen, or else the view.
    fn push(&mut self, arrow: Key, way: DVec2, is_far: bool) {
        let chosen = self.document.chosen.clone();
        if chosen.is_empty() {
            self.lens.centre += way * PAN / f64::from(self.lens.zoom);
            return;
        }
        let moved = self.change(|draft| draft.shift(&chosen, way * if is_far { GRID } else { 1.0 }));
        if moved.is_some() && self.nudging == Some(arrow) {
            self.document.join_steps();
        }
        self.nudging = moved.map(|()| arrow);
    }
}
