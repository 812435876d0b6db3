//! What the instruments say about the player's flight.

use autopilot::assist::{self, Brake};
use glam::DVec2;
use sim::{Cause, Course, Forecast, Happening, Millis, State, TICKS_PER_SECOND, forecast};

use super::{Phase, Race, rival::split_time};
use crate::events::{Event, EventData, EventDispatcher, EventId, EventReceiver, EventType, ReceiverId};

const PATH_TICKS: u32 = 5 * TICKS_PER_SECOND / 2;
/// The cue to brake stays this long after the danger, so that it doesn't flicker.
const CUE_TICKS: u32 = 42;

/// What the end of the dotted path will be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outlook {
    Landing,
    Scrape(Cause),
    Crash(Cause),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Split {
    pub time: Millis,
    /// The time of the ghost being chased, at the same checkpoint.
    pub rival: Option<Millis>,
}

pub struct Instruments {
    /// Where coasting leads, a point a tick.
    pub path: Vec<DVec2>,
    pub outlook: Option<Outlook>,
    pub brake: Option<Brake>,
    /// Seconds behind the ghost being chased; negative when ahead.
    pub gap: Option<f64>,
    pub splits: Vec<Split>,
    /// The next gate, or else the nearest missing beacon, or else the goal.
    pub target: Target,
    brake_until: u32,
    receiver: ReceiverId,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Target {
    pub kind: TargetKind,
    pub at: DVec2,
    pub radius: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TargetKind {
    Gate,
    Beacon,
    Goal,
}

impl Target {
    fn next(course: &Course, state: &State) -> Self {
        let gate = course.gates.get(usize::from(state.gates_passed));
        let gate = gate.map(|gate| Self { kind: TargetKind::Gate, at: gate.at, radius: gate.radius });
        let landing = |kind, body| Self { kind, at: course.body(body).at, radius: course.body(body).radius };
        let beacons = course.beacons.iter().filter(|&&body| !state.has_beacon(body) && body != course.goal);
        let open = gate.into_iter().chain(beacons.map(|&body| landing(TargetKind::Beacon, body)));
        let nearest = open.min_by(|a, b| a.distance(state.pilot.at).total_cmp(&b.distance(state.pilot.at)));
        nearest.unwrap_or(landing(TargetKind::Goal, course.goal))
    }

    pub fn is_landing(&self) -> bool {
        self.kind != TargetKind::Gate
    }

    /// From `point` to its edge.
    pub fn distance(&self, point: DVec2) -> f64 {
        (self.at.distance(point) - self.radius).max(0.0)
    }
}

impl Instruments {
    pub fn new(race: &Race, events: &mut EventDispatcher) -> Self {
        Self {
            path: Vec::new(),
            outlook: None,
            brake: None,
            gap: None,
            splits: Vec::new(),
            target: Target::next(race.course(), &race.player.state),
            brake_until: 0,
            receiver: events
                .register(&[EventType::GatePassed, EventType::BeaconBuilt], Some(EventId::Player)),
        }
    }

    pub fn update(&mut self, race: &Race, events: &mut EventDispatcher) {
        events.deliver(self);
        let (course, state) = (race.course(), &race.player.state);
        self.target = Target::next(course, state);

        self.path.clear();
        let contact = forecast(course, state, PATH_TICKS, |state| self.path.push(state.pilot.at));
        self.outlook = contact.map(|Forecast { contact, .. }| match contact {
            Happening::Crashed { cause, .. } => Outlook::Crash(cause),
            Happening::Scraped { cause, .. } => Outlook::Scrape(cause),
            _ => Outlook::Landing,
        });

        if let Some(brake) = assist::brake_cue(course, state, race.player.held) {
            (self.brake, self.brake_until) = (Some(brake), state.tick + CUE_TICKS);
        } else if state.tick >= self.brake_until
            || self.path.is_empty()
            || self.outlook == Some(Outlook::Landing)
        {
            self.brake = None;
        }

        let Some(rival) = race.ghosts.first().map(|ghost| &ghost.rival) else { return };
        let trace = rival.trace(course);
        for (split, &time) in self.splits.iter_mut().zip(&trace.splits) {
            split.rival = Some(time);
        }
        self.gap = match (race.phase(), state.finish_time()) {
            (_, Some(time)) => Some(f64::from(time.behind(rival.time)) / 1000.0),
            (Phase::Ready(_) | Phase::Over, _) => None,
            _ => Some(trace.lead_over(state)),
        };
    }
}

impl EventReceiver for Instruments {
    fn receiver_id(&self) -> ReceiverId {
        self.receiver
    }

    fn receive(&mut self, event: &Event, _: &mut EventDispatcher) {
        if let EventData::Race(happening) = &event.data {
            self.splits.extend(split_time(happening).map(|time| Split { time, rival: None }));
        }
    }
}
