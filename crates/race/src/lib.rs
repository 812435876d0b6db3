//! A race in progress: the player and the ghosts, moved tick by tick through the dispatcher.

pub mod campaign;
mod clock;
pub mod coach;
pub mod events;
mod flight;
mod instruments;
mod player;
pub mod podium;
mod racer;
mod recorder;
mod rival;
mod stats;
mod swarm;

use std::{rc::Rc, time::Duration};

use sim::{Buttons, Course, Ghost, MAX_TICKS, Mode, Tape};

use self::{clock::Clock, player::PlayerInput, recorder::Recorder, rival::Playback};
use crate::{
    campaign::Stage,
    events::{EventData, EventDispatcher, EventId, EventReceiver, EventSender},
};

pub use self::{
    clock::STALL,
    flight::Flight,
    instruments::{Instruments, Mistake, Outlook, Split, Target, TargetKind},
    player::Device,
    racer::Racer,
    rival::{Rival, Role, is_jump},
    stats::Stat,
    swarm::{MAX_SWARM, Swarm, Tries, Wake},
};

/// Keys do nothing for this long, so that one still held from the last try can be let go.
pub const READY_BEAT: Duration = Duration::from_millis(300);
/// The wait after a pause, which also keeps pausing from serving as slow motion.
pub const COUNT_IN: Duration = Duration::from_millis(700);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// On the start line. The first button after the wait starts the clock.
    Ready(Duration),
    /// Frozen after a pause until the wait is over.
    Resuming(Duration),
    Flying,
    /// The player has finished, crashed or run out of time. Ghosts fly on.
    Over,
}

pub struct GhostRacer {
    pub rival: Rc<Rival>,
    pub racer: Racer,
    playback: Playback,
}

pub struct Race {
    pub stage: Rc<Stage>,
    pub player: Racer,
    pub ghosts: Vec<GhostRacer>,
    pub swarm: Swarm,
    /// Since the start, which ghosts fly on through after the player has ended.
    ticks: u32,
    /// In percent. Any tick flown at less than 100 marks the run.
    pub speed: u16,
    slowed: bool,
    phase: Phase,
    clock: Clock,
    driver: Driver,
    recorder: Recorder,
    flight: Flight,
}

/// Who presses the buttons of the racer that the camera follows.
enum Driver {
    Player(PlayerInput),
    Replay(Playback),
}

impl Race {
    pub fn new(stage: Rc<Stage>, rivals: Vec<Rc<Rival>>, events: &mut EventDispatcher) -> Self {
        Self::driven(EventId::Attempt, None, stage, rivals, events)
    }

    /// A race that can be wound back and forth, and counts for nothing.
    pub fn practice(stage: Rc<Stage>, rivals: Vec<Rc<Rival>>, events: &mut EventDispatcher) -> Self {
        Self::driven(EventId::Practice, None, stage, rivals, events)
    }

    /// A run for the viewer, which is heard, and starts at once.
    pub fn watched(
        stage: Rc<Stage>,
        run: Rc<Rival>,
        beside: Option<Rc<Rival>>,
        events: &mut EventDispatcher,
    ) -> Self {
        let race = Self::driven(EventId::Replay, Some(run), stage, Vec::from_iter(beside), events);
        Self { phase: Phase::Flying, ..race }
    }

    /// A ghost in the player's place. Its events have a ghost's id, so it earns nothing.
    pub fn replay(stage: Rc<Stage>, run: Rc<Rival>, events: &mut EventDispatcher) -> Self {
        Self::driven(EventId::Ghost, Some(run), stage, Vec::new(), events)
    }

    /// With no `run`, the player has the controls.
    fn driven(
        kind: fn(u32) -> EventId,
        run: Option<Rc<Rival>>,
        stage: Rc<Stage>,
        rivals: Vec<Rc<Rival>>,
        events: &mut EventDispatcher,
    ) -> Self {
        let id = events.new_id(kind);
        let driver = match run {
            Some(run) => Driver::Replay(Playback::new(id, run)),
            None => Driver::Player(PlayerInput::new(id, Buttons::NONE)),
        };
        let ghosts = rivals.into_iter().map(|rival| {
            let id = events.new_id(EventId::Ghost);
            GhostRacer {
                racer: Racer::new(id, &stage.course, events),
                playback: Playback::new(id, Rc::clone(&rival)),
                rival,
            }
        });
        Self {
            ghosts: ghosts.collect(),
            player: Racer::new(id, &stage.course, events),
            swarm: Swarm::new(),
            ticks: 0,
            speed: 100,
            slowed: false,
            phase: Phase::Ready(READY_BEAT),
            clock: Clock::default(),
            driver,
            recorder: Recorder::new(id, &stage.course, events),
            flight: Flight::default(),
            stage,
        }
    }

    pub fn close(&self, events: &mut EventDispatcher) {
        if matches!(self.phase, Phase::Flying | Phase::Resuming(_)) {
            self.player.send(events, EventData::RaceEnded(self.flight));
        }
        events.unregister(self.recorder.receiver_id());
        self.racers().for_each(|racer| events.unregister(racer.receiver_id()));
    }

    pub fn course(&self) -> &Course {
        &self.stage.course
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    /// Whether somebody has the controls.
    pub fn is_flown(&self) -> bool {
        matches!(self.driver, Driver::Player(_))
    }

    pub fn is_practice(&self) -> bool {
        matches!(self.player.event_id(), EventId::Practice(_))
    }

    /// Puts every racer where it is after `tick` ticks, with the player having flown `tape`.
    pub fn seek(&mut self, tape: &Tape, tick: u32) {
        assert!(!matches!(self.player.event_id(), EventId::Attempt(_)), "a run that counts is never wound");
        let course = &self.stage.course;
        self.player.seek(course, tape, tick);
        self.recorder.restore(tape.first(course, tick), self.player.held);
        match &mut self.driver {
            Driver::Player(input) => *input = PlayerInput::new(input.event_id(), self.player.held),
            Driver::Replay(playback) => playback.restart(),
        }
        for GhostRacer { rival, racer, playback } in &mut self.ghosts {
            racer.seek(course, rival.tape(course), tick);
            playback.restart();
        }
        (self.ticks, self.clock, self.phase) =
            (tick, Clock::default(), if self.has_ended() { Phase::Over } else { Phase::Flying });
    }

    fn has_ended(&self) -> bool {
        let last = if let Driver::Replay(playback) = &self.driver { playback.length() } else { MAX_TICKS };
        self.player.state.end.is_some() || self.player.state.tick >= last
    }

    /// The player, then each ghost.
    pub fn racers(&self) -> impl Iterator<Item = &Racer> {
        [&self.player].into_iter().chain(self.ghosts.iter().map(|ghost| &ghost.racer))
    }

    /// How far between the last tick and the next the frame falls, from 0 to 1.
    pub fn between_ticks(&self) -> f64 {
        self.clock.between_ticks()
    }

    /// The player's run so far.
    pub fn tape(&self) -> &Tape {
        &self.recorder.tape
    }

    /// The same, as a file.
    pub fn recording(&self) -> Ghost {
        let Tape { inputs, end, .. } = self.tape();
        let run = Ghost::of_run(&self.stage.id, self.course(), inputs.clone(), end);
        Ghost {
            mode: self.is_practice().then_some(Mode::Practice).or(self.slowed.then_some(Mode::Assisted)),
            ..run
        }
    }

    /// How much of the race's time passes in `elapsed`.
    pub fn slowed(&self, elapsed: Duration) -> Duration {
        elapsed * self.speed.into() / 100
    }

    pub fn was_slowed(&self) -> bool {
        self.slowed
    }

    /// For a race that takes another's place on the start line, with no new wait.
    pub fn wait_like(&mut self, other: &Self) {
        self.phase = other.phase;
    }

    /// Makes the race wait a moment before it moves again.
    pub fn count_in(&mut self, wait: Duration) {
        match self.phase {
            Phase::Flying | Phase::Resuming(_) => self.phase = Phase::Resuming(wait),
            Phase::Ready(_) => self.phase = Phase::Ready(READY_BEAT),
            Phase::Over => {}
        }
    }

    /// Runs the ticks that fall in a frame that took `elapsed`.
    pub fn advance(&mut self, elapsed: Duration, controls: &mut impl Device, events: &mut EventDispatcher) {
        let ticks = match self.phase {
            Phase::Ready(wait)
                if wait.is_zero()
                    && (controls.buttons() != Buttons::NONE || matches!(self.driver, Driver::Replay(_))) =>
            {
                self.phase = Phase::Flying;
                self.player.send(events, EventData::RaceStarted { place: self.stage.place });
                // The press shows in this very frame, however short it is.
                self.clock.advance(self.slowed(elapsed)).max(1)
            }
            Phase::Ready(wait) => {
                self.phase = Phase::Ready(wait.saturating_sub(elapsed));
                return controls.forget_taps();
            }
            Phase::Resuming(wait) => {
                self.phase = wait.checked_sub(elapsed).map_or(Phase::Flying, Phase::Resuming);
                return controls.forget_taps();
            }
            Phase::Flying | Phase::Over => self.clock.advance(self.slowed(elapsed)),
        };
        for _ in 0..ticks {
            self.tick(controls, events);
        }
    }

    fn tick(&mut self, controls: &mut impl Device, events: &mut EventDispatcher) {
        let course = &self.stage.course;
        self.ticks += 1;
        if self.phase == Phase::Flying {
            if self.speed < 100
                && matches!(self.driver, Driver::Player(_))
                && !std::mem::replace(&mut self.slowed, true)
            {
                self.player.send(events, EventData::Slowed);
            }
            match &mut self.driver {
                Driver::Player(input) => input.send_buttons(course, &self.player.state, controls, events),
                Driver::Replay(playback) => playback.send_buttons(self.player.state.tick, events),
            }
            self.player.tick(course, events);
            self.recorder.record(&self.player, events);
            self.flight.add(&self.player.state);
            if self.has_ended() {
                self.phase = Phase::Over;
                self.player.send(events, EventData::RaceEnded(self.flight));
            }
        } else {
            self.player.rest();
        }
        for ghost in &mut self.ghosts {
            ghost.playback.send_buttons(ghost.racer.state.tick, events);
            ghost.racer.tick(course, events);
        }
    }
}
