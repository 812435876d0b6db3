//! Says what the player did, where they lost time, that the ghost didn't.

use std::ops::Range;

use glam::DVec2;
use sim::{
    Course, DT, Happening, Jet, Millis, Pilot, TICKS_PER_SECOND,
    course::{BodyKind, Enemy},
};

use super::Log;

/// A cause may come this long before the loss shows.
const LOOK_BACK: u32 = TICKS_PER_SECOND;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Knock,
    Waited,
    BrakedEarly,
    Detour,
    Coasted,
    NoBoost,
    SlowLanding,
    Slower,
}

/// A fault, the words for it, and the tick at which it began.
type Finding = (Fault, String, u32);

pub(super) struct Case<'a> {
    pub course: &'a Course,
    pub player: &'a Log,
    pub ghost: &'a Log,
    pub pairs: &'a [(u32, u32)],
    /// Of the player's run.
    pub ticks: Range<u32>,
    pub lost: Millis,
}

fn is_burning(pilot: &Pilot) -> bool {
    matches!(pilot.jet, Jet::Thrust | Jet::Boost)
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
        let words = match happening {
            Happening::Scraped { touch, .. } => format!("scraped {}", self.name_of(touch.body)),
            Happening::DroneStruck { kind: Enemy::Mine, .. } => {
                format!("hit a mine {}", self.whereabouts(tick))
            }
            _ => format!("hit a drone {}", self.whereabouts(tick)),
        };
        Some((Fault::Knock, words, tick))
    }

    fn wait(&self) -> Option<Finding> {
        let standing = |log: &Log, ticks: Range<u32>| {
            seconds(ticks.filter(|&tick| log.at(tick).footing.is_some()).count())
        };
        let ticks = self.with_its_causes();
        let extra = standing(self.player, ticks.clone()) - standing(self.ghost, self.theirs(&ticks));
        let (tick, footing) =
            ticks.into_iter().find_map(|tick| Some((tick, self.player.at(tick).footing?)))?;
        (extra >= (0.4 * self.lost.seconds()).max(0.1)).then(|| {
            (Fault::Waited, format!("stayed {extra:.1} s longer on {}", self.name_of(footing.body)), tick)
        })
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
        (early >= 0.2).then(|| {
            (Fault::BrakedEarly, format!("braked {early:.1} s early for {}", self.name_of(planet)), mine)
        })
    }

    fn detour(&self) -> Option<Finding> {
        let metres =
            |log: &Log, ticks: Range<u32>| ticks.map(|tick| log.at(tick).velocity.length() * DT).sum::<f64>();
        let ticks = self.with_its_causes();
        let theirs = metres(self.ghost, self.theirs(&ticks));
        let (extra, speed) =
            (metres(self.player, ticks.clone()) - theirs, theirs / seconds(self.theirs(&ticks).len().max(1)));
        let words = || {
            format!(
                "flew {extra:.0} m farther {}",
                self.whereabouts(self.ticks.start.midpoint(self.ticks.end))
            )
        };
        (extra >= (0.35 * self.lost.seconds() * speed).max(8.0))
            .then(|| (Fault::Detour, words(), ticks.start))
    }

    fn too_little_power(&self) -> Option<Finding> {
        let pushing = |pilot: &Pilot| is_burning(pilot) && pilot.heading.dot(pilot.velocity) > 0.0;
        let ticks_when = |holds: &dyn Fn(&Pilot, &Pilot) -> bool| -> Vec<u32> {
            self.with_its_causes()
                .filter(|&tick| holds(self.player.at(tick), self.ghost.at(self.level_with(tick))))
                .collect()
        };
        let coasted = ticks_when(&|me, ghost| pushing(ghost) && !is_burning(me));
        let unboosted =
            ticks_when(&|me, ghost| pushing(ghost) && ghost.jet == Jet::Boost && me.jet == Jet::Thrust);
        let (fault, ticks) = if coasted.len() >= unboosted.len() {
            (Fault::Coasted, coasted)
        } else {
            (Fault::NoBoost, unboosted)
        };
        let (&first, time) = (ticks.first()?, seconds(ticks.len()));
        let deed = match fault {
            Fault::Coasted => format!("coasted for {time:.1} s"),
            _ if self.player.at(first).boost == 0 => format!("had no boost left for {time:.1} s"),
            _ => format!("left the boost unused for {time:.1} s"),
        };
        (time >= 0.25).then(|| (fault, format!("{deed} {}", self.whereabouts(first)), first))
    }

    fn slow_landing(&self) -> Option<Finding> {
        let (_, planet) = Self::next_landing(self.player, self.ticks.start)
            .filter(|&(tick, _)| tick < self.ticks.end + LOOK_BACK)?;
        let [mine, theirs] = self.speeds();
        Some((
            Fault::SlowLanding,
            format!("came in to {} at {mine:.0} m/s, and the ghost at {theirs:.0}", self.name_of(planet)),
            self.ticks.start,
        ))
    }

    /// The player's and the ghost's, on average.
    fn speeds(&self) -> [f64; 2] {
        [(self.player, self.ticks.clone()), (self.ghost, self.theirs(&self.ticks))].map(|(log, ticks)| {
            ticks.clone().map(|tick| log.at(tick).velocity.length()).sum::<f64>() / ticks.len().max(1) as f64
        })
    }

    fn slower(&self) -> Finding {
        let [mine, theirs] = self.speeds();
        let slower = theirs - mine;
        let deed =
            if slower >= 1.0 { format!("were {slower:.0} m/s slower") } else { "took a longer line".into() };
        (
            Fault::Slower,
            format!("{deed} {}", self.whereabouts(self.ticks.start.midpoint(self.ticks.end))),
            self.ticks.start,
        )
    }

    fn name_of(&self, body: u16) -> String {
        let capitalised = |word: &str| {
            word.chars().take(1).flat_map(char::to_uppercase).chain(word.chars().skip(1)).collect::<String>()
        };
        match self.course.body(body).kind {
            BodyKind::Planet => format!(
                "{:.24}",
                self.course.level.planets[usize::from(body)]
                    .id
                    .split('-')
                    .map(capitalised)
                    .collect::<Vec<_>>()
                    .join(" ")
            ),
            BodyKind::Asteroid => "an asteroid".into(),
            BodyKind::Star => "the star".into(),
            BodyKind::BlackHole => "the black hole".into(),
            BodyKind::Repulsor => "a repulsor".into(),
            BodyKind::Mothership => "the mothership".into(),
        }
    }

    /// Such as "near Luna" or "before gate 2".
    fn whereabouts(&self, tick: u32) -> String {
        let at: DVec2 = self.player.at(tick).at;
        let landmarks = (0..).zip(&self.course.bodies).filter(|(_, body)| body.kind != BodyKind::Asteroid);
        let nearest = landmarks
            .map(|(index, body)| (index, body.at(tick).distance(at) - body.radius))
            .min_by(|a, b| a.1.total_cmp(&b.1));
        let next =
            self.player.happenings.iter().filter(|&&(when, _)| when > tick).find_map(|&(_, happening)| {
                match happening {
                    Happening::GatePassed { gate, .. } => Some(format!("before gate {}", gate + 1)),
                    Happening::Landed(touch) => Some(format!("on the way to {}", self.name_of(touch.body))),
                    _ => None,
                }
            });
        let near = |(body, _)| format!("near {}", self.name_of(body));
        nearest
            .filter(|&(_, height)| height < 45.0)
            .map(near)
            .or(next)
            .or(nearest.map(near))
            .unwrap_or_default()
    }
}
