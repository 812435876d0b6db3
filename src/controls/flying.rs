//! Hands a race what the devices of each seat are holding.

use glam::{DVec2, Vec2};
use race::{Held, LocalControls};
use sim::Buttons;

use super::{Action, BUTTONS, Controls, Device};

/// A pointer nearer the pilot than this gives no steady direction.
const NEAR: f32 = 12.0;

impl Controls {
    fn flies(&self, device: Device, seat: usize) -> bool {
        self.seating.is_empty() || self.seating.contains(&(device, seat))
    }

    fn stick_of(&self, seat: usize) -> Option<Vec2> {
        self.scheme.live(self.farthest_stick(|device| self.flies(device, seat)))
    }

    pub fn is_down(&self, seat: usize, action: Action) -> bool {
        let held =
            self.held.iter().filter_map(|&(device, switch)| Some((device, self.flight_action(switch)?)));
        let sideways = self
            .stick_of(seat)
            .filter(|stick| !self.scheme.stick_aims && stick.x.abs() > 0.5 * stick.length());
        let turn = sideways.map(|stick| if stick.x < 0.0 { Action::TurnLeft } else { Action::TurnRight });
        turn == Some(action)
            || held
                .chain(self.tapped.iter().copied())
                .any(|(device, down)| down == action && self.flies(device, seat))
    }

    /// Where the stick or the mouse wants the pilot's head to point, with y up.
    fn aim(&self, seat: usize) -> Option<DVec2> {
        // A lone player who has picked up a gamepad has left the mouse lying.
        let is_in_hand = self.flies(Device::Mouse, seat) && !(self.on_pad && self.seating.is_empty());
        let pointing = self.pointer.map(|pointer| (pointer - self.pilot) * Vec2::new(1.0, -1.0));
        let by_mouse = pointing.filter(|way| {
            self.scheme.mouse_aims && is_in_hand && self.parked.is_none() && way.length() > NEAR
        });
        let by_stick = self.stick_of(seat).filter(|_| self.scheme.stick_aims);
        by_stick.or(by_mouse).map(|way| way.as_dvec2().normalize())
    }
}

impl LocalControls for Controls {
    fn held(&self, seat: usize) -> Held {
        let down = BUTTONS.into_iter().filter(|&(action, _)| self.is_down(seat, action));
        Held {
            buttons: down.fold(Buttons::NONE, |held, (_, button)| held | button),
            upright: self.is_down(seat, Action::Upright),
            aim: self.aim(seat),
        }
    }

    fn forget_taps(&mut self) {
        self.tapped.clear();
    }
}
