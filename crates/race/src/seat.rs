//! One place in a race: a racer, the source of its inputs, and all that is kept about its run.

use std::rc::Rc;

use autopilot::assist::Hand;
use sim::{Buttons, Ghost, MAX_TICKS, Mode, State, Tape};

use crate::{
    campaign::Stage,
    events::{EventData, EventDispatcher, EventId, EventReceiver, EventSender},
    flight::Flight,
    input::{Held, InputQueue},
    instruments::Instruments,
    near_miss::Lookout,
    racer::Racer,
    recorder::Recorder,
    rival::{Rival, Role},
    run::Run,
};

/// Who takes a seat. It decides where the seat's inputs come from, and the kind of its [`EventId`].
#[derive(Clone)]
pub enum Entrant {
    /// The owner of the profile. This is the only run that counts for it.
    Player,
    /// The same person practising, from the end of this tape.
    Practice(Rc<Tape>),
    /// A practice of the level that is open in the editor.
    Test(Rc<Tape>),
    /// Somebody else at this machine.
    Guest,
    /// A recorded run that is being watched, and so is heard.
    Replay(Rc<Rival>),
    /// A recorded run that makes no sound.
    Ghost(Rc<Rival>),
    /// Flown by what [`Race::push_inputs`](crate::Race::push_inputs) is given.
    Remote,
}

enum Source {
    Local(Hand, Recorder),
    /// It has its tape already, so nothing records it.
    Recorded(Rc<Rival>),
    Pushed(Recorder),
}

pub struct Seat {
    pub racer: Racer,
    pub instruments: Instruments,
    stage: Rc<Stage>,
    source: Source,
    queue: InputQueue,
    flight: Flight,
    lookout: Lookout,
    slowed: bool,
}

impl Seat {
    pub(crate) fn new(entrant: Entrant, stage: &Rc<Stage>, events: &mut EventDispatcher) -> Self {
        let course = &stage.course;
        let id = events.new_id(match entrant {
            Entrant::Player => EventId::Attempt,
            Entrant::Practice(_) => EventId::Practice,
            Entrant::Test(_) => EventId::Test,
            Entrant::Guest => EventId::Guest,
            Entrant::Replay(_) => EventId::Replay,
            Entrant::Ghost(_) => EventId::Ghost,
            Entrant::Remote => EventId::Remote,
        });
        let (blank, mut queue) = (|| Rc::new(Tape::blank(course)), InputQueue::default());
        let source = match entrant {
            Entrant::Player | Entrant::Guest => {
                Source::Local(Hand::default(), Recorder::new(id, blank(), events))
            }
            Entrant::Practice(tape) | Entrant::Test(tape) => {
                Source::Local(Hand::default(), Recorder::new(id, tape, events))
            }
            Entrant::Replay(rival) | Entrant::Ghost(rival) => {
                queue = InputQueue::rest_of(&rival.inputs, 0);
                Source::Recorded(rival)
            }
            Entrant::Remote => Source::Pushed(Recorder::new(id, blank(), events)),
        };
        let racer = Racer::new(id, course, events);
        Self {
            instruments: Instruments::new(course, &racer, events),
            stage: Rc::clone(stage),
            flight: Flight::default(),
            lookout: Lookout::default(),
            slowed: false,
            racer,
            source,
            queue,
        }
    }

    pub fn state(&self) -> &State {
        &self.racer.state
    }

    /// Whether somebody at this machine has the controls.
    pub fn is_local(&self) -> bool {
        matches!(self.source, Source::Local(..))
    }

    pub fn is_practice(&self) -> bool {
        matches!(self.event_id(), EventId::Practice(_) | EventId::Test(_))
    }

    /// Whether it has finished, crashed, or come to the end of its time or its recording.
    pub fn has_ended(&self) -> bool {
        let last = self.rival().map_or(MAX_TICKS, |rival| rival.inputs.ticks());
        self.state().end.is_some() || self.state().tick >= last
    }

    /// Whether somebody has flown any tick of it at less than full speed.
    pub fn was_slowed(&self) -> bool {
        self.slowed
    }

    /// The recorded run that it plays back, if it does.
    pub fn rival(&self) -> Option<&Rc<Rival>> {
        match &self.source {
            Source::Recorded(rival) => Some(rival),
            Source::Local(..) | Source::Pushed(_) => None,
        }
    }

    /// What it is to the other seats.
    pub fn role(&self) -> Role {
        self.rival().map_or(Role::Guest, |rival| rival.role)
    }

    /// The run so far, or the whole of a recorded one.
    pub fn tape(&self) -> &Tape {
        match &self.source {
            Source::Local(_, recorder) | Source::Pushed(recorder) => &recorder.tape,
            Source::Recorded(rival) => rival.tape(&self.stage.course),
        }
    }

    /// The same, as a file.
    pub fn recording(&self) -> Ghost {
        let Tape { inputs, end, .. } = self.tape();
        let mode = self.is_practice().then_some(Mode::Practice).or(self.slowed.then_some(Mode::Assisted));
        Ghost { mode, ..Ghost::of_run(&self.stage.id, &self.stage.course, inputs.clone(), end) }
    }

    fn recorder(&self) -> Option<&Recorder> {
        match &self.source {
            Source::Local(_, recorder) | Source::Pushed(recorder) => Some(recorder),
            Source::Recorded(_) => None,
        }
    }

    /// Queues a local seat's next tick.
    pub(crate) fn hold(&mut self, held: Held) {
        if let Source::Local(hand, _) = &mut self.source {
            self.queue.push(1, held.steered(hand, &self.stage.course, &self.racer.state));
        }
    }

    pub(crate) fn push_inputs(&mut self, ticks: u32, buttons: Buttons) {
        assert!(matches!(self.source, Source::Pushed(_)), "only a remote seat takes inputs from outside");
        if !self.has_ended() {
            self.queue.push(ticks, buttons);
        }
    }

    pub(crate) fn mark_as_slowed(&mut self, events: &mut EventDispatcher) {
        if !std::mem::replace(&mut self.slowed, true) {
            self.send(events, EventData::Slowed);
        }
    }

    /// Flies until it has flown `tick` ticks, or as far as its inputs reach.
    pub(crate) fn fly_to(&mut self, tick: u32, events: &mut EventDispatcher) {
        self.racer.rest();
        while self.state().tick < tick
            && !self.has_ended()
            && let Some(buttons) = self.queue.pop()
        {
            self.fly_a_tick(buttons, events);
        }
    }

    fn fly_a_tick(&mut self, buttons: Buttons, events: &mut EventDispatcher) {
        if buttons != self.racer.held {
            self.send(events, EventData::Input { tick: self.state().tick, buttons });
        }
        self.racer.tick(&self.stage.course, events);
        if let Source::Local(_, recorder) | Source::Pushed(recorder) = &mut self.source {
            recorder.record(&self.racer, events);
        }
        events.deliver(&mut self.instruments);
        self.flight.add(&self.racer.state);
        // Nobody sees or hears a ghost's.
        if !matches!(self.event_id(), EventId::Ghost(_))
            && let Some(miss) = self.lookout.watch(&self.stage.course, &self.racer.state, &self.racer.log)
        {
            self.send(events, EventData::NearMiss(miss));
        }
        if self.has_ended() {
            self.send(events, EventData::RaceEnded(self.flight));
            if let Some(Recorder { tape, .. }) = self.recorder() {
                let run =
                    Run { stage: Rc::clone(&self.stage), ghost: self.recording(), tape: Rc::clone(tape) };
                self.send(events, EventData::RunRecorded(Rc::new(run)));
            }
        }
    }

    /// Goes to `tick` of its tape, or to the end if that is sooner.
    pub(crate) fn seek(&mut self, tick: u32) {
        assert!(!matches!(self.event_id(), EventId::Attempt(_)), "a run that counts is never wound");
        let course = &self.stage.course;
        if let Source::Local(hand, _) = &mut self.source {
            *hand = Hand::default();
        }
        let tape = match &mut self.source {
            Source::Local(_, recorder) | Source::Pushed(recorder) => {
                self.racer.seek(course, &recorder.tape, tick);
                recorder.cut_back_to(&self.racer, course);
                self.queue = InputQueue::default();
                &recorder.tape
            }
            Source::Recorded(rival) => {
                self.racer.seek(course, rival.tape(course), tick);
                self.queue = InputQueue::rest_of(&rival.inputs, tick);
                rival.tape(course)
            }
        };
        self.instruments.restore(tape.happened_by(tick));
        self.lookout = Lookout::default();
    }

    /// `has_started` is whether the race has, in which case a run that hasn't ended is being left.
    pub(crate) fn close(&self, has_started: bool, events: &mut EventDispatcher) {
        if has_started && !self.has_ended() {
            self.send(events, EventData::RaceEnded(self.flight));
        }
        if let Some(recorder) = self.recorder() {
            events.unregister(recorder.receiver_id());
        }
        events.unregister(self.racer.receiver_id());
        events.unregister(self.instruments.receiver_id());
    }
}

impl EventSender for Seat {
    fn event_id(&self) -> EventId {
        self.racer.event_id()
    }
}
