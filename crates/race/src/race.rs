//! A race in progress: any number of seats on one course, moved tick by tick by one clock.

use std::{ops::Deref, rc::Rc, time::Duration};

use sim::{Buttons, Course, Pilot};

use crate::{
    campaign::Stage,
    clock::Clock,
    events::{EventData, EventDispatcher, EventSender},
    input::LocalControls,
    rival::Rival,
    seat::{Entrant, Seat},
    swarm::Swarm,
};

/// Keys do nothing for this long, so that one still held from the last try can be let go.
pub const READY_BEAT: Duration = Duration::from_millis(300);
/// The wait after a pause, which also keeps pausing from serving as slow motion.
pub const COUNT_IN: Duration = Duration::from_millis(700);

/// How a race stands for one seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// On the start line. The first button after the wait starts the clock.
    Ready(Duration),
    /// Frozen after a pause until the wait is over.
    Resuming(Duration),
    Flying,
    /// The seat has finished, crashed or run out of time. The others fly on.
    Over,
}

/// The part of [`Phase`] that all seats share.
#[derive(Clone, Copy)]
enum Status {
    Ready(Duration),
    Resuming(Duration),
    Running,
}

pub struct Race {
    pub stage: Rc<Stage>,
    pub swarm: Swarm,
    /// In percent. Any tick that a local seat flies at less than 100 marks its run.
    pub speed: u16,
    seats: Vec<Seat>,
    status: Status,
    clock: Clock,
    /// Since the start. A seat has flown fewer if it has ended, or its inputs are late.
    ticks: u32,
}

impl Race {
    /// Seats are numbered from 0 in the order of `entrants`. The race is on the start line, unless
    /// one of them practises from a later point.
    pub fn new(
        stage: Rc<Stage>,
        entrants: impl IntoIterator<Item = Entrant>,
        events: &mut EventDispatcher,
    ) -> Self {
        let seats: Vec<_> = entrants.into_iter().map(|entrant| Seat::new(entrant, &stage, events)).collect();
        let point = seats.iter().filter(|seat| seat.is_local()).map(|seat| seat.tape().end.tick).max();
        let mut race = Self {
            stage,
            swarm: Swarm::new(),
            speed: 100,
            seats,
            status: Status::Ready(READY_BEAT),
            clock: Clock::default(),
            ticks: 0,
        };
        if let Some(tick @ 1..) = point {
            race.seek(tick);
            race.count_in(COUNT_IN);
        }
        race
    }

    /// Reports the runs that are being left, and unregisters every seat's receivers.
    pub fn close(&self, events: &mut EventDispatcher) {
        for seat in &self.seats {
            seat.close(!matches!(self.status, Status::Ready(_)), events);
        }
    }

    pub fn course(&self) -> &Course {
        &self.stage.course
    }

    pub fn seats(&self) -> &[Seat] {
        &self.seats
    }

    pub fn seat(&self, index: usize) -> SeatView<'_> {
        SeatView { race: self, index }
    }

    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    /// How far between the last tick and the next the frame falls, from 0 to 1.
    pub fn between_ticks(&self) -> f64 {
        self.clock.between_ticks()
    }

    /// How much of the race's time passes in `elapsed`.
    pub fn slowed(&self, elapsed: Duration) -> Duration {
        elapsed * self.speed.into() / 100
    }

    /// Leaves the start line now, without waiting for a button.
    pub fn start(&mut self, events: &mut EventDispatcher) {
        self.status = Status::Running;
        for seat in &self.seats {
            seat.send(events, EventData::RaceStarted { place: self.stage.place });
        }
    }

    /// For a race that takes another's place on the start line, with no new wait.
    pub fn wait_like(&mut self, other: &Self) {
        self.status = other.status;
    }

    /// Makes the race wait a moment before it moves again, if anybody here is still flying.
    pub fn count_in(&mut self, wait: Duration) {
        if self.seats.iter().any(|seat| seat.is_local() && !seat.has_ended()) {
            self.status = match self.status {
                Status::Ready(_) => Status::Ready(READY_BEAT),
                Status::Resuming(_) | Status::Running => Status::Resuming(wait),
            };
        }
    }

    /// Puts every seat where it is after `tick` ticks. One that isn't a recorded run can only go
    /// back, and forgets what came after. It panics if any seat is [`Entrant::Player`]'s.
    pub fn seek(&mut self, tick: u32) {
        for seat in &mut self.seats {
            seat.seek(tick);
        }
        (self.ticks, self.clock, self.status) = (tick, Clock::default(), Status::Running);
    }

    /// Gives an [`Entrant::Remote`] seat its next `ticks` ticks. It never flies ahead of the
    /// race's clock. Without inputs it waits, alone, and it catches up when they come.
    pub fn push_inputs(&mut self, seat: usize, ticks: u32, buttons: Buttons) {
        self.seats[seat].push_inputs(ticks, buttons);
    }

    /// Runs the ticks that fall in a frame that took `elapsed`.
    pub fn advance(
        &mut self,
        elapsed: Duration,
        controls: &mut impl LocalControls,
        events: &mut EventDispatcher,
    ) {
        let ticks = match self.status {
            Status::Ready(wait) if wait.is_zero() && self.is_told_to_go(controls) => {
                self.start(events);
                // The press shows in this very frame, however short it is.
                self.clock.advance(self.slowed(elapsed)).max(1)
            }
            Status::Ready(wait) => {
                self.status = Status::Ready(wait.saturating_sub(elapsed));
                return controls.forget_taps();
            }
            Status::Resuming(wait) => {
                self.status = wait.checked_sub(elapsed).map_or(Status::Running, Status::Resuming);
                return controls.forget_taps();
            }
            Status::Running => self.clock.advance(self.slowed(elapsed)),
        };
        for _ in 0..ticks {
            self.tick(controls, events);
        }
    }

    /// Any local seat's button starts the race. With no local seat there is nobody to wait for.
    fn is_told_to_go(&self, controls: &impl LocalControls) -> bool {
        let mut local = (0..self.seats.len()).filter(|&index| self.seats[index].is_local()).peekable();
        local.peek().is_none() || local.any(|index| controls.held(index).buttons != Buttons::NONE)
    }

    fn tick(&mut self, controls: &mut impl LocalControls, events: &mut EventDispatcher) {
        self.ticks += 1;
        for (index, seat) in self.seats.iter_mut().enumerate() {
            if seat.is_local() && !seat.has_ended() {
                if self.speed < 100 {
                    seat.mark_as_slowed(events);
                }
                seat.hold(controls.held(index));
            }
            seat.fly_to(self.ticks, events);
        }
        controls.forget_taps();
    }

    /// Brings a seat's instruments up to date. That takes a forecast, so it is done only for the
    /// seats that are shown, once a frame.
    pub fn read_instruments(&mut self, index: usize) {
        let view = self.seat(index);
        let (chased, is_local) = (view.rivals().next().cloned(), view.is_local());
        let is_racing = matches!(view.phase(), Phase::Flying | Phase::Resuming(_));
        let Seat { racer, instruments, .. } = &mut self.seats[index];
        instruments.update(&self.stage.course, racer, is_local);
        if let Some(rival) = chased {
            instruments.compare(&self.stage.course, &racer.state, &rival, is_racing);
        }
    }
}

/// A race as one of its seats sees it.
#[derive(Clone, Copy)]
pub struct SeatView<'a> {
    pub race: &'a Race,
    pub index: usize,
}

impl<'a> SeatView<'a> {
    pub fn seat(self) -> &'a Seat {
        &self.race.seats[self.index]
    }

    pub fn course(self) -> &'a Course {
        self.race.course()
    }

    pub fn phase(self) -> Phase {
        match self.race.status {
            _ if self.has_ended() => Phase::Over,
            Status::Ready(wait) => Phase::Ready(wait),
            Status::Resuming(wait) => Phase::Resuming(wait),
            Status::Running => Phase::Flying,
        }
    }

    /// The pilot as this frame shows them, between two ticks.
    pub fn pilot(self) -> Pilot {
        self.racer.pilot_between_ticks(self.race.between_ticks())
    }

    pub fn others(self) -> impl Iterator<Item = SeatView<'a>> {
        (0..self.race.seats.len())
            .filter(move |&index| index != self.index)
            .map(|index| self.race.seat(index))
    }

    /// The recorded runs in the other seats. Gaps and splits are measured to the first.
    pub fn rivals(self) -> impl Iterator<Item = &'a Rc<Rival>> {
        self.others().filter_map(|other| other.seat().rival())
    }
}

impl Deref for SeatView<'_> {
    type Target = Seat;

    fn deref(&self) -> &Seat {
        self.seat()
    }
}
