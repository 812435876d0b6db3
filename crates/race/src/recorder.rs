//! Records a racer's input events, and where they lead, on a tape.

use std::rc::Rc;

use sim::{Buttons, Course, Tape};

use crate::{
    events::{Event, EventData, EventDispatcher, EventId, EventReceiver, EventType, ReceiverId},
    racer::Racer,
};

pub(crate) struct Recorder {
    receiver: ReceiverId,
    /// Shared, so that handing on a run that has ended copies nothing.
    pub tape: Rc<Tape>,
    held: Buttons,
}

impl Recorder {
    pub fn new(id: EventId, tape: Rc<Tape>, events: &mut EventDispatcher) -> Self {
        Self { receiver: events.register(&[EventType::Input], Some(id)), tape, held: Buttons::NONE }
    }

    /// Erases all that comes after where `racer` has been wound to.
    pub fn cut_back_to(&mut self, racer: &Racer, course: &Course) {
        if racer.state.tick < self.tape.end.tick {
            self.tape = Rc::new(self.tape.first(course, racer.state.tick));
        }
        self.held = racer.held;
    }

    /// Adds the tick that `racer` has just flown.
    pub fn record(&mut self, racer: &Racer, events: &mut EventDispatcher) {
        events.deliver(self);
        Rc::make_mut(&mut self.tape).record(self.held, &racer.state, &racer.log);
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
