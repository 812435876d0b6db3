// REMOVE-AFTER-PORT
//! Lets the keyboard, a gamepad and the mouse work the same set of controls.

use glam::Vec2;

use crate::{
    art::skin::State,
    controls::{Action, Gesture},
    paint::Rect,
};

/// A place on the screen, and the choice that it stands for.
#[derive(Clone, Copy, Debug)]
pub struct Control<C> {
    pub rect: Rect,
    pub choice: C,
}

pub struct Focus<C> {
    pub on: C,
    /// Pointing leaves the focus alone, as the pointer crosses other controls on its way.
    hovered: Option<C>,
    /// A click counts only if it ends on the control where it began.
    pressed: Option<C>,
}

impl<C: Copy + PartialEq> Focus<C> {
    pub fn new(on: C) -> Self {
        Self { on, hovered: None, pressed: None }
    }

    pub fn state(&self, choice: C) -> State {
        match choice {
            _ if self.pressed == Some(choice) && self.hovered == Some(choice) => State::Pressed,
            _ if self.on == choice => State::Focus,
            _ if self.hovered == Some(choice) => State::Hover,
            _ => State::Idle,
        }
    }

    /// Moves the focus, or gives the choice that the gesture makes.
    pub fn handle(&mut self, gesture: Gesture, controls: &[Control<C>]) -> Option<C> {
        let under = |at: Vec2| {
            controls.iter().find(|control| control.rect.contains(at)).map(|control| control.choice)
        };
        match gesture {
            Gesture::Press(Action::Confirm) => return Some(self.on),
            Gesture::Press(action) | Gesture::Repeat(action) => {
                self.on = self.neighbour(action, controls).unwrap_or(self.on)
            }
            Gesture::Point(at) => self.hovered = under(at),
            Gesture::PointerDown(at) => {
                (self.pressed, self.hovered) = (under(at), under(at));
                self.on = self.pressed.unwrap_or(self.on);
            }
            Gesture::PointerUp(at) => {
                return self.pressed.take().filter(|&pressed| under(at) == Some(pressed));
            }
            Gesture::FocusLost => self.pressed = None,
            Gesture::Type(_) | Gesture::Edit(_) | Gesture::Switch(_) | Gesture::Scroll(_) => {}
        }
        None
    }

    /// The nearest control in a direction, preferring one that is in line.
    fn neighbour(&self, action: Action, controls: &[Control<C>]) -> Option<C> {
        let direction = match action {
            Action::Left => Vec2::NEG_X,
            Action::Right => Vec2::X,
            Action::Up => Vec2::NEG_Y,
            Action::Down => Vec2::Y,
            _ => return None,
        };
        let from = controls.iter().find(|control| control.choice == self.on)?.rect;
        let scored = controls.iter().filter_map(|control| {
            let offset = control.rect.centre() - from.centre();
            let apart = offset.abs() - (control.rect.size() + from.size()) * 0.5;
            let (along, across) = (apart.dot(direction.abs()), apart.dot(direction.perp().abs()).max(0.0));
            let score = along + 4.0 * across + 0.01 * offset.length();
            (offset.dot(direction) > 0.0 && along >= 0.0).then_some((score, control.choice))
        });
        scored.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, choice)| choice)
    }
}
