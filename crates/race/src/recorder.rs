//! Records a racer's input events, and where they lead, on a tape.

use sim::{Buttons, Course, Tape};

use super::Racer;
use crate::events::{Event, EventData, EventDispatcher, EventId, EventReceiver, EventType, ReceiverId};

pub(super) struct Recorder {
    receiver: ReceiverId,
    pub tape: Tape,
    held: Buttons,
}

impl Recorder {
    pub fn new(id: EventId, course: &Course, events: &mut EventDispatcher) -> Self {
        let receiver = events.register(&[EventType::Input], Some(id));
        Self { receiver, tape: Tape::blank(course), held: Buttons::NONE }
    }

    /// Goes back, or on, to another run.
    pub fn restore(&mut self, tape: Tape, held: Buttons) {
        (self.tape, self.held) = (tape, held);
    }

    /// Adds the tick that `racer` has just flown.
    pub fn record(&mut self, racer: &Racer, events: &mut EventDispatcher) {
        events.deliver(self);
        self.tape.record(self.held, &racer.state, &racer.log);
    }
}

impl EventReceiver for Recorder {
    fn receiver_id(&self) -> ReceiverId {
        self.receiver
    }

    fn receive(&mut self, event: &Event, _: &mut EventDispatcher) {
        if let EventData::Input { buttons, .. } = event.data {
            self.held = buttons;
        }
    }
}
