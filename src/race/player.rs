//! Sends the player's keys as input events.

use autopilot::{DECISION_TICKS, assist};
use sim::{Buttons, Course, State};

use crate::{
    controls::{Action, Keyboard},
    events::{EventData, EventDispatcher, EventId, EventSender},
};

#[derive(Default)]
pub(super) struct PlayerInput {
    sent: Buttons,
    /// The turn that the upright key chose, and the tick until which it has to stick to it.
    upright: (Buttons, u32),
}

impl EventSender for PlayerInput {
    fn event_id(&self) -> EventId {
        EventId::Player
    }
}

impl PlayerInput {
    pub fn send_buttons(
        &mut self,
        course: &Course,
        state: &State,
        keyboard: &mut Keyboard,
        events: &mut EventDispatcher,
    ) {
        let mut buttons = keyboard.buttons();
        if keyboard.is_down(Action::Upright) && buttons.turn() == 0.0 {
            if state.tick >= self.upright.1 {
                self.upright = (assist::upright(course, state), state.tick + DECISION_TICKS);
            }
            buttons = buttons | self.upright.0;
        }
        keyboard.forget_taps();
        if buttons != self.sent {
            self.sent = buttons;
            self.send(events, EventData::Input { tick: state.tick, buttons });
        }
    }
}
