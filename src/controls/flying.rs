//! Hands what a person holds to a race.

use glam::DVec2;
use sim::Buttons;

use super::{Action, Controls};

impl race::Device for Controls {
    fn buttons(&self) -> Buttons {
        self.buttons()
    }
    fn wants_upright(&self) -> bool {
        self.is_down(Action::Upright)
    }
    fn aim(&self) -> Option<DVec2> {
        self.aim()
    }
    fn forget_taps(&mut self) {
        self.forget_taps()
    }
}
