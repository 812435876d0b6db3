//! Records a racer's input events as a ghost's inputs.

use sim::{Buttons, Inputs};

use crate::events::{Event, EventData, EventDispatcher, EventId, EventReceiver, EventType, ReceiverId};

pub(super) struct Recorder {
    receiver: ReceiverId,
    /// Everything up to the last change.
    closed: Inputs,
    held: Buttons,
}

impl Recorder {
    pub fn new(id: EventId, events: &mut EventDispatcher) -> Self {
        let receiver = events.register(&[EventType::Input], Some(id));
        Self { receiver, closed: Inputs::default(), held: Buttons::NONE }
    }

    /// Goes back, or on, to a run of `inputs`.
    pub fn restore(&mut self, inputs: Inputs, held: Buttons) {
        (self.closed, self.held) = (inputs, held);
    }

    /// The recording of a run that has lasted `ticks`.
    pub fn inputs(&self, ticks: u32) -> Inputs {
        let mut inputs = self.closed.clone();
        inputs.push(ticks - inputs.ticks(), self.held);
        inputs
    }
}

impl EventReceiver for Recorder {
    fn receiver_id(&self) -> ReceiverId {
        self.receiver
    }

    fn receive(&mut self, event: &Event, _: &mut EventDispatcher) {
        if let EventData::Input { tick, buttons } = event.data {
            self.closed.push(tick - self.closed.ticks(), self.held);
            self.held = buttons;
        }
    }
}
