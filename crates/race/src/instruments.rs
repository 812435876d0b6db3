//! What the instruments say about one seat's flight.

use autopilot::warning::{Alarm, Remedy};
use glam::DVec2;
use sim::{Cause, Course, Forecast, Happening, Millis, State, TICKS_PER_SECOND, Work};

use crate::{
    events::{Event, EventData, EventDispatcher, EventReceiver, EventSender, EventType, ReceiverId},
    racer::Racer,
    rival::Rival,
    target::{Target, TargetKind},
};

const PATH_TICKS: u32 = 5 * TICKS_PER_SECOND / 2;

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

/// What is worth putting into words now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Warning {
    Danger(Remedy),
    Mistake(Mistake),
}

pub struct Instruments {
    /// Where coasting leads, a point a tick. A crowd makes it shorter.
    pub path: Vec<DVec2>,
    pub outlook: Option<Outlook>,
    /// Only somebody who has the controls is warned.
    pub warning: Option<Warning>,
    /// Seconds behind the ghost being chased; negative when ahead.
    pub gap: Option<f64>,
    pub splits: Vec<Split>,
    /// The nearest checkpoint that is open, or else the goal.
    pub target: Target,
    /// The nearest that the pilot has come to `target`.
    closest: f64,
    alarm: Alarm,
    receiver: ReceiverId,
}

impl Instruments {
    pub(crate) fn new(course: &Course, racer: &Racer, events: &mut EventDispatcher) -> Self {
        Self {
            path: Vec::new(),
            outlook: None,
            warning: None,
            gap: None,
            splits: Vec::new(),
            target: Target::next(course, &racer.state),
            closest: f64::INFINITY,
            alarm: Alarm::default(),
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
        (self.closest, self.warning, self.alarm) = (f64::INFINITY, None, Alarm::default());
    }

    fn aim(&mut self, course: &Course, state: &State) -> Option<Mistake> {
        let (target, pilot) = (Target::next(course, state), &state.pilot);
        let distance = target.distance(pilot.at);
        self.closest = if target == self.target { self.closest.min(distance) } else { distance };
        self.target = target;
        let receding = pilot.velocity.dot(target.at - pilot.at) < 0.0 && distance > self.closest + 25.0;
        match target.kind {
            _ if state.end.is_some() => None,
            _ if state.astray > 0 => Some(Mistake::OffCourse),
            _ if state.has_beacon(course.goal)
                && pilot.footing.is_some_and(|footing| footing.body == course.goal) =>
            {
                Some(Mistake::GoalLocked)
            }
            TargetKind::Gate if receding && self.closest < 45.0 => Some(Mistake::MissedGate),
            _ => None,
        }
    }

    pub(crate) fn update(&mut self, course: &Course, racer: &Racer, is_local: bool) {
        let state = &racer.state;
        let mistake = self.aim(course, state);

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

        if is_local {
            let danger = self.alarm.watch(course, state, racer.held);
            self.warning = danger.map(Warning::Danger).or(mistake.map(Warning::Mistake));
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
