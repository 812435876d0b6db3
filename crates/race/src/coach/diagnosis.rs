//! Says what the player did, where they lost time, that the ghost didn't.

use std::ops::Range;

use sim::{
    Course, DT, Happening, Millis, TICKS_PER_SECOND,
    course::{BodyKind, Enemy},
};

use super::{Habit, Log, habits::is_burning};

/// A cause may come this long before the loss shows.
const LOOK_BACK: u32 = TICKS_PER_SECOND;
/// Lower than this many metres above a body is near it.
const NEAR: f64 = 45.0;
/// Being slower by fewer m/s than this explains nothing.
const LEAST_LAG: f64 = 1.0;

/// What the player did. A `body` is an index into the course's, and speeds are in m/s.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    Scraped {
        body: u16,
    },
    HitMine(Whereabouts),
    HitDrone(Whereabouts),
    Waited {
        seconds: f64,
        body: u16,
    },
    BrakedEarly {
        seconds: f64,
        body: u16,
    },
    Detour {
        metres: f64,
        at: Whereabouts,
    },
    Coasted {
        seconds: f64,
        at: Whereabouts,
    },
    OutOfBoost {
        seconds: f64,
        at: Whereabouts,
    },
    BoostUnused {
        seconds: f64,
        at: Whereabouts,
    },
    SlowLanding {
        speed: f64,
        ghost_speed: f64,
        body: u16,
    },
    Slower {
        by: f64,
        at: Whereabouts,
    },
    LongerLine(Whereabouts),
    /// For so many seconds of the whole run.
    Habit {
        habit: Habit,
        seconds: f64,
    },
}

impl Fault {
    /// Whether it says only that the player was slower, and not why.
    pub(super) fn is_vague(self) -> bool {
        matches!(self, Self::SlowLanding { .. } | Self::Slower { .. } | Self::LongerLine(_))
    }
}

/// A part of the course, as a player would tell it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Whereabouts {
    Near { body: u16 },
    Before { gate: u16 },
    OnTheWayTo { body: u16 },
}

/// A fault, and the tick at which it began.
type Finding = (Fault, u32);

pub(super) struct Case<'a> {
    pub course: &'a Course,
    pub player: &'a Log,
    pub ghost: &'a Log,
    pub pairs: &'a [(u32, u32)],
    /// Of the player's run.
    pub ticks: Range<u32>,
    pub lost: Millis,
}

fn seconds(ticks: usize) -> f64 {
    ticks as f64 * DT
}

impl Case<'_> {
    /// The plainest cause comes first, as it often brings the others with it.
    pub fn diagnose(&self) -> Finding {
        let findings = [
            Self::knock,
            Self::wait,
            Self::early_braking,
            Self::detour,
            Self::too_little_power,
            Self::slow_landing,
        ];
        findings.into_iter().find_map(|finding| finding(self)).unwrap_or_else(|| self.slower())
    }

    /// The ghost's tick at the point where the player was after `tick`.
    fn level_with(&self, tick: u32) -> u32 {
        let next = self.pairs.partition_point(|&(mine, _)| mine < tick).clamp(1, self.pairs.len() - 1);
        let ((from, theirs), (to, later)) = (self.pairs[next - 1], self.pairs[next]);
        theirs + (later - theirs) * (tick.min(to) - from) / (to - from).max(1)
    }

    fn theirs(&self, ticks: &Range<u32>) -> Range<u32> {
        self.level_with(ticks.start)..self.level_with(ticks.end)
    }

    fn with_its_causes(&self) -> Range<u32> {
        self.ticks.start.saturating_sub(LOOK_BACK)..self.ticks.end
    }

    fn knock(&self) -> Option<Finding> {
        let knock = |log: &Log, ticks: Range<u32>| {
            log.happenings
                .iter()
                .copied()
                .find(|(tick, happening)| ticks.contains(tick) && happening.is_mishap())
        };
        let (tick, happening) = knock(self.player, self.with_its_causes())
            .filter(|_| knock(self.ghost, self.theirs(&self.with_its_causes())).is_none())?;
        let fault = match happening {
            Happening::Scraped { touch, .. } => Fault::Scraped { body: touch.body },
            Happening::DroneStruck { kind: Enemy::Mine, .. } => Fault::HitMine(self.whereabouts(tick)),
            _ => Fault::HitDrone(self.whereabouts(tick)),
        };
        Some((fault, tick))
    }

    fn wait(&self) -> Option<Finding> {
        let standing = |log: &Log, ticks: Range<u32>| {
            seconds(ticks.filter(|&tick| log.at(tick).footing.is_some()).count())
        };
        let ticks = self.with_its_causes();
        let extra = standing(self.player, ticks.clone()) - standing(self.ghost, self.theirs(&ticks));
        let (tick, footing) =
            ticks.into_iter().find_map(|tick| Some((tick, self.player.at(tick).footing?)))?;
        (extra >= (0.4 * self.lost.seconds()).max(0.1))
            .then_some((Fault::Waited { seconds: extra, body: footing.body }, tick))
    }

    /// The landing that the player was making for, if no gate came before it.
    fn next_landing(log: &Log, after: u32) -> Option<(u32, u16)> {
        let mut later = log.happenings.iter().filter(|&&(tick, _)| tick > after);
        match later
            .find(|(_, happening)| matches!(happening, Happening::Landed(_) | Happening::GatePassed { .. }))?
        {
            &(tick, Happening::Landed(touch)) => Some((tick, touch.body)),
            _ => None,
        }
    }

    fn early_braking(&self) -> Option<Finding> {
        let (_, planet) = Self::next_landing(self.player, self.ticks.end.saturating_sub(LOOK_BACK))?;
        // Turning round counts as the start of braking, if a burn follows before the head comes back.
        let began = |log: &Log, from: u32| {
            let facing = |tick: u32| log.at(tick).heading.dot(log.at(tick).velocity.normalize_or_zero());
            let closing = |tick: u32| {
                log.at(tick)
                    .velocity
                    .dot((self.course.body(planet).at(tick) - log.at(tick).at).normalize_or_zero())
            };
            let burn = (from..log.last_tick())
                .take_while(|&tick| tick == from || log.at(tick).footing.is_none())
                .find(|&tick| {
                    facing(tick) < -0.5
                        && is_burning(log.at(tick))
                        && closing(tick) > 0.8 * log.at(tick).velocity.length()
                })?;
            (0..burn).rfind(|&tick| facing(tick) > 0.0)
        };
        let from = self.ticks.start.saturating_sub(2 * LOOK_BACK);
        let mine = began(self.player, from).filter(|&tick| tick < self.ticks.end)?;
        let early =
            (f64::from(began(self.ghost, self.level_with(from))?) - f64::from(self.level_with(mine))) * DT;
        (early >= 0.2).then_some((Fault::BrakedEarly { seconds: early, body: planet }, mine))
    }

    fn detour(&self) -> Option<Finding> {
        let metres =
            |log: &Log, ticks: Range<u32>| ticks.map(|tick| log.at(tick).velocity.length() * DT).sum::<f64>();
        let ticks = self.with_its_causes();
        let theirs = metres(self.ghost, self.theirs(&ticks));
        let (extra, speed) =
            (metres(self.player, ticks.clone()) - theirs, theirs / seconds(self.theirs(&ticks).len().max(1)));
        (extra >= (0.35 * self.lost.seconds() * speed).max(8.0))
            .then(|| (Fault::Detour { metres: extra, at: self.midway() }, ticks.start))
    }

    fn too_little_power(&self) -> Option<Finding> {
        let habit_at = |tick: u32| Habit::of(self.player.at(tick), self.ghost.at(self.level_with(tick)));
        let (coasted, unboosted): (Vec<_>, Vec<_>) = (self.with_its_causes())
            .filter_map(|tick| Some((tick, habit_at(tick)?)))
            .partition(|&(_, habit)| habit == Habit::Coasted);
        let ticks = if coasted.len() >= unboosted.len() { coasted } else { unboosted };
        let (&(first, habit), seconds) = (ticks.first()?, seconds(ticks.len()));
        let at = self.whereabouts(first);
        let fault = match habit {
            Habit::Coasted => Fault::Coasted { seconds, at },
            Habit::OutOfBoost => Fault::OutOfBoost { seconds, at },
            Habit::BoostUnused | Habit::NeverBoosted => Fault::BoostUnused { seconds, at },
        };
        (seconds >= 0.25).then_some((fault, first))
    }

    fn slow_landing(&self) -> Option<Finding> {
        let (_, body) = Self::next_landing(self.player, self.ticks.start)
            .filter(|&(tick, _)| tick < self.ticks.end + LOOK_BACK)?;
        let [speed, ghost_speed] = self.speeds();
        (ghost_speed - speed >= LEAST_LAG)
            .then_some((Fault::SlowLanding { speed, ghost_speed, body }, self.ticks.start))
    }

    /// The player's and the ghost's, on average.
    fn speeds(&self) -> [f64; 2] {
        [(self.player, self.ticks.clone()), (self.ghost, self.theirs(&self.ticks))].map(|(log, ticks)| {
            ticks.clone().map(|tick| log.at(tick).velocity.length()).sum::<f64>() / ticks.len().max(1) as f64
        })
    }

    fn slower(&self) -> Finding {
        let [mine, theirs] = self.speeds();
        let (by, at) = (theirs - mine, self.midway());
        (if by >= LEAST_LAG { Fault::Slower { by, at } } else { Fault::LongerLine(at) }, self.ticks.start)
    }

    fn midway(&self) -> Whereabouts {
        self.whereabouts(self.ticks.start.midpoint(self.ticks.end))
    }

    fn whereabouts(&self, tick: u32) -> Whereabouts {
        let at = self.player.at(tick).at;
        let landmarks = (0..).zip(&self.course.bodies).filter(|(_, body)| body.kind != BodyKind::Asteroid);
        let (body, height) = landmarks
            .map(|(index, body)| (index, body.at(tick).distance(at) - body.radius))
            .min_by(|a, b| a.1.total_cmp(&b.1))
            .unwrap_or((self.course.goal, f64::INFINITY));
        let mut later = self.player.happenings.iter().filter(|&&(when, _)| when > tick);
        let next = later.find_map(|&(_, happening)| match happening {
            Happening::GatePassed { gate, .. } => Some(Whereabouts::Before { gate }),
            Happening::Landed(touch) => Some(Whereabouts::OnTheWayTo { body: touch.body }),
            _ => None,
        });
        next.filter(|_| height >= NEAR).unwrap_or(Whereabouts::Near { body })
    }
}
