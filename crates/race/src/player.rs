//! Sends the player's controls as input events.

use autopilot::assist::{self, Hand};
use sim::{Buttons, Course, State};

use crate::events::{EventData, EventDispatcher, EventId, EventSender};

/// What a person holds, whatever they hold it on.
pub trait Device {
    fn buttons(&self) -> Buttons;
    fn wants_upright(&self) -> bool;
    /// Where the pilot's head should point, with y up.
    fn aim(&self) -> Option<glam::DVec2>;
    /// Called once taps have had their tick, or weren't meant for the race.
    fn forget_taps(&mut self);
}

pub(super) struct PlayerInput {
    id: EventId,
    sent: Buttons,
    /// Presses left and right for aiming and the upright key.
    hand: Hand,
}

impl EventSender for PlayerInput {
    fn event_id(&self) -> EventId {
        self.id
    }
}

impl PlayerInput {
    /// `sent` is what its racer holds already.
    pub fn new(id: EventId, sent: Buttons) -> Self {
        Self { id, sent, hand: Hand::default() }
    }
    /// The turning keys come before the upright key, and that before aiming.
    pub fn send_buttons(
        &mut self,
        course: &Course,
        state: &State,
        controls: &mut impl Device,
        events: &mut EventDispatcher,
    ) {
        let mut buttons = controls.buttons();
        if buttons.turn() == 0.0 {
            let upright = controls.wants_upright().then(|| assist::upright_aim(course, state)).flatten();
            buttons = buttons | self.hand.steer(state, upright.or(controls.aim()));
        }
        controls.forget_taps();
        if buttons != self.sent {
            self.sent = buttons;
            self.send(events, EventData::Input { tick: state.tick, buttons });
        }
    }
}
