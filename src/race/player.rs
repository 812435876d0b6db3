//! Sends the player's controls as input events.

use autopilot::assist::{self, Hand};
use sim::{Buttons, Course, State};

use crate::{
    controls::{Action, Controls},
    events::{EventData, EventDispatcher, EventId, EventSender},
};

#[derive(Default)]
pub(super) struct PlayerInput {
    sent: Buttons,
    /// Presses left and right for aiming and the upright key.
    hand: Hand,
}

impl EventSender for PlayerInput {
    fn event_id(&self) -> EventId {
        EventId::Player
    }
}

impl PlayerInput {
    /// The turning keys come before the upright key, and that before aiming.
    pub fn send_buttons(
        &mut self,
        course: &Course,
        state: &State,
        controls: &mut Controls,
        events: &mut EventDispatcher,
    ) {
        let mut buttons = controls.buttons();
        if buttons.turn() == 0.0 {
            let upright =
                controls.is_down(Action::Upright).then(|| assist::upright_aim(course, state)).flatten();
            buttons = buttons | self.hand.steer(state, upright.or(controls.aim()));
        }
        controls.forget_taps();
        if buttons != self.sent {
            self.sent = buttons;
            self.send(events, EventData::Input { tick: state.tick, buttons });
        }
    }
}
