//! Hands what a person holds to a race.

use race::{Held, LocalControls};

use super::{Action, Controls};

/// Every device flies the one local seat.
impl LocalControls for Controls {
    fn held(&self, _seat: usize) -> Held {
        Held { buttons: self.buttons(), upright: self.is_down(Action::Upright), aim: self.aim() }
    }

    fn forget_taps(&mut self) {
        Controls::forget_taps(self);
    }
}
