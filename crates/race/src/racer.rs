//! One pilot on the course. It takes the input events with its id, and can't tell whether a
//! keyboard, a ghost or the network sent them.

use glam::DVec2;
use sim::{Buttons, Course, Happening, Pilot, State, Tape, step};

use crate::{
    events::{Event, EventData, EventDispatcher, EventId, EventReceiver, EventSender, EventType, ReceiverId},
    rival::is_jump,
};

pub struct Racer {
    pub state: State,
    pub held: Buttons,
    id: EventId,
    receiver: ReceiverId,
    /// The pilot a tick ago, for drawing between ticks.
    before: Pilot,
    /// What happened in the last tick.
    pub(crate) log: Vec<Happening>,
}

impl Racer {
    pub(crate) fn new(id: EventId, course: &Course, events: &mut EventDispatcher) -> Self {
        let state = State::new(course);
        let receiver = events.register(&[EventType::Input], Some(id));
        Self { state, held: Buttons::NONE, id, receiver, before: state.pilot, log: Vec::new() }
    }

    /// Takes this tick's input, flies the tick, and publishes what happened.
    pub(crate) fn tick(&mut self, course: &Course, events: &mut EventDispatcher) {
        events.deliver(self);
        self.rest();
        self.log.clear();
        step(course, &mut self.state, self.held, &mut self.log);
        for &happening in &self.log {
            self.send(events, EventData::Race(happening));
        }
    }

    /// Puts the racer where `tape` has it after `tick` ticks, holding what it held last.
    pub(crate) fn seek(&mut self, course: &Course, tape: &Tape, tick: u32) {
        self.state = tape.state_at(course, tick);
        self.held = self
            .state
            .tick
            .checked_sub(1)
            .and_then(|last| tape.inputs.each_tick_from(last).next())
            .unwrap_or_default();
        self.rest();
    }

    /// Lets a tick pass without moving.
    pub(crate) fn rest(&mut self) {
        self.before = self.state.pilot;
    }

    /// The pilot `share` of the way through the last tick.
    pub fn pilot_between_ticks(&self, share: f64) -> Pilot {
        let now = self.state.pilot;
        if is_jump(self.before.at, now.at) {
            return now;
        }
        let heading = self.before.heading.lerp(now.heading, share).try_normalize().unwrap_or(DVec2::Y);
        Pilot { at: self.before.at.lerp(now.at, share), heading, ..now }
    }
}

impl EventSender for Racer {
    fn event_id(&self) -> EventId {
        self.id
    }
}

impl EventReceiver for Racer {
    fn receiver_id(&self) -> ReceiverId {
        self.receiver
    }

    fn receive(&mut self, event: &Event, _: &mut EventDispatcher) {
        if let EventData::Input { buttons, .. } = event.data {
            self.held = buttons;
        }
    }
}
