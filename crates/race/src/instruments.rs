//! What the instruments say about one seat's flight.

use autopilot::assist::{self, Brake};
use glam::DVec2;
use sim::{Cause, Course, Forecast, Happening, Millis, State, TICKS_PER_SECOND, Work};

use crate::{
    events::{Event, EventData, EventDispatcher, EventReceiver, EventSender, EventType, ReceiverId},
    racer::Racer,
    rival::Rival,
};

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

/// Something that the player may not have noticed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    OffCourse,
    MissedGate,
    GoalLocked,
}

pub struct Instruments {
    /// Where coasting leads, a point a tick. A crowd makes it shorter.
    pub path: Vec<DVec2>,
    pub outlook: Option<Outlook>,
    pub brake: Option<Brake>,
    /// Seconds behind the ghost being chased; negative when ahead.
    pub gap: Option<f64>,
    pub splits: Vec<Split>,
    pub mistake: Option<Mistake>,
    /// The nearest checkpoint that is open, or else the goal.
    pub target: Target,
    /// The nearest that the pilot has come to `target`.
    closest: f64,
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
    WeakPoint,
    Wormhole,
    Goal,
}

impl Target {
    pub fn next(course: &Course, state: &State) -> Self {
        let gate = course.gates.get(usize::from(state.gates_passed));
        let gate = gate.map(|gate| Self { kind: TargetKind::Gate, at: gate.at, radius: gate.radius });
        let landing = |kind, body| Self {
            kind,
            at: course.body(body).at(state.tick),
            radius: course.body(body).radius,
        };
        let beacons = course.beacons.iter().filter(|&&body| !state.has_beacon(body) && body != course.goal);
        let open = gate.into_iter().chain(beacons.map(|&body| landing(TargetKind::Beacon, body)));
        let weak_points = course.weak_points.iter().filter_map(|&drone| state.drone_at(course, drone));
        let open = open.chain(weak_points.map(|at| Self {
            kind: TargetKind::WeakPoint,
            at,
            radius: course.rules.weak_point_radius,
        }));
        let nearest = open.min_by(|a, b| a.distance(state.pilot.at).total_cmp(&b.distance(state.pilot.at)));
        let target = nearest.unwrap_or(landing(TargetKind::Goal, course.goal));

        // The arrow leads to the largest wormhole that is well worth the detour.
        let at = state.pilot.at;
        let shortcuts = course
            .wormholes
            .iter()
            .filter(|hole| at.distance(hole.from) + target.distance(hole.to) < 0.85 * target.distance(at));
        let safest = shortcuts.max_by(|a, b| a.radius.total_cmp(&b.radius));
        safest.map_or(target, |hole| Self { kind: TargetKind::Wormhole, at: hole.from, radius: hole.radius })
    }

    pub fn is_landing(&self) -> bool {
        matches!(self.kind, TargetKind::Beacon | TargetKind::Goal)
    }

    /// From `point` to its edge.
    pub fn distance(&self, point: DVec2) -> f64 {
        (self.at.distance(point) - self.radius).max(0.0)
    }
}

impl Instruments {
    pub(crate) fn new(course: &Course, racer: &Racer, events: &mut EventDispatcher) -> Self {
        Self {
            path: Vec::new(),
            outlook: None,
            brake: None,
            gap: None,
            splits: Vec::new(),
            target: Target::next(course, &racer.state),
            mistake: None,
            closest: f64::INFINITY,
            brake_until: 0,
            receiver: events.register(
                &[EventType::GatePassed, EventType::BeaconBuilt, EventType::DroneDestroyed],
                Some(racer.event_id()),
            ),
        }
    }

    /// After the race has been wound to where all this has happened.
    pub(crate) fn restore(&mut self, happened: &[(u32, Happening)]) {
        self.splits = happened
            .iter()
            .filter_map(|(_, happening)| Some(Split { time: happening.checkpoint_time()?, rival: None }))
            .collect();
        (self.closest, self.brake, self.brake_until) = (f64::INFINITY, None, 0);
    }

    fn aim(&mut self, course: &Course, state: &State) {
        let (target, pilot) = (Target::next(course, state), &state.pilot);
        let distance = target.distance(pilot.at);
        self.closest = if target == self.target { self.closest.min(distance) } else { distance };
        self.target = target;
        let receding = pilot.velocity.dot(target.at - pilot.at) < 0.0 && distance > self.closest + 25.0;
        self.mistake = match target.kind {
            _ if state.end.is_some() => None,
            _ if state.astray > 0 => Some(Mistake::OffCourse),
            _ if state.has_beacon(course.goal)
                && pilot.footing.is_some_and(|footing| footing.body == course.goal) =>
            {
                Some(Mistake::GoalLocked)
            }
            TargetKind::Gate if receding && self.closest < 45.0 => Some(Mistake::MissedGate),
            _ => None,
        };
    }

    /// Only somebody who has the controls is told to brake.
    pub(crate) fn update(&mut self, course: &Course, racer: &Racer, is_local: bool) {
        let state = &racer.state;
        self.aim(course, state);

        self.path.clear();
        let mut work = Work::for_a_frame();
        let mut contact = work.forecast(course, state, PATH_TICKS, |state| self.path.push(state.pilot.at));
        // A drone doesn't stop the pilot, so a crash that lies behind it is the greater news.
        let (struck_at, mut last) = (self.path.len(), contact);
        while let Some(Forecast { contact: Happening::DroneStruck { .. }, state }) = last {
            last = work.forecast(course, &state, PATH_TICKS - self.path.len() as u32, |state| {
                self.path.push(state.pilot.at)
            });
        }
        match last {
            Some(Forecast { contact: Happening::Crashed { .. }, .. }) => contact = last,
            _ => self.path.truncate(struck_at),
        }
        self.outlook = contact.map(|Forecast { contact, .. }| match contact {
            Happening::Crashed { cause, .. } => Outlook::Crash(cause),
            Happening::Scraped { cause, .. } => Outlook::Scrape(cause),
            Happening::DroneStruck { .. } => Outlook::Scrape(Cause::Drone),
            _ => Outlook::Landing,
        });

        if is_local && let Some(brake) = assist::brake_cue(course, state, racer.held) {
            (self.brake, self.brake_until) = (Some(brake), state.tick + CUE_TICKS);
        } else if state.tick >= self.brake_until
            || self.path.is_empty()
            || self.outlook == Some(Outlook::Landing)
        {
            self.brake = None;
        }
    }

    /// Measures the gap and the splits to the ghost being chased.
    pub(crate) fn compare(&mut self, course: &Course, state: &State, rival: &Rival, is_racing: bool) {
        let trace = rival.trace(course);
        for (split, &time) in self.splits.iter_mut().zip(&trace.splits) {
            split.rival = Some(time);
        }
        self.gap = match state.finish_time() {
            Some(time) => Some(f64::from(time.behind(rival.time)) / 1000.0),
            None if is_racing => trace.lead_over(state),
            None => None,
        };
    }
}

impl EventReceiver for Instruments {
    fn receiver_id(&self) -> ReceiverId {
        self.receiver
    }

    fn receive(&mut self, event: &Event, _: &mut EventDispatcher) {
        if let EventData::Race(happening) = &event.data {
            self.splits.extend(happening.checkpoint_time().map(|time| Split { time, rival: None }));
        }
    }
}
