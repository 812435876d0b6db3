//! Everything that changes during a run, as one small value that is cheap to copy.

use glam::DVec2;
use sha2::{Digest, Sha256};

use crate::{Cause, Course, Millis, Rules, course::ZoneId, level::MAX_OBJECTS};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct State {
    /// Ticks flown so far.
    pub tick: u32,
    pub pilot: Pilot,
    pub gates_passed: u16,
    /// How many of the required beacons stand.
    pub beacons_lit: u16,
    pub coins: u16,
    /// Ticks since the pilot left the course; 0 inside it.
    pub astray: u16,
    pub end: Option<End>,
    claimed: [u64; MAX_OBJECTS.div_ceil(64)],
    pub(crate) zone: ZoneId,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pilot {
    pub at: DVec2,
    pub velocity: DVec2,
    /// The unit vector from feet to head, along which the jetpack pushes.
    pub heading: DVec2,
    /// Radians per second, anticlockwise.
    pub spin: f64,
    /// `None` in flight.
    pub footing: Option<Footing>,
    /// Ticks of boost left.
    pub boost: u16,
    pub suit: u8,
    /// What the jetpack did in the last tick.
    pub jet: Jet,
    /// The body skimmed in the last tick.
    pub skimming: Option<u16>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Footing {
    pub body: u16,
    /// Speed along the surface, anticlockwise.
    pub run: f64,
    /// Ticks until a jump is possible.
    pub settling: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Jet {
    Off,
    Reverse,
    Thrust,
    Boost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Finished(Millis),
    Crashed(Cause),
}

/// Something that a run can take or build once.
#[derive(Clone, Copy)]
pub(crate) enum Claim {
    Beacon(u16),
    Coin(u16),
}

impl Claim {
    /// Bodies count up from the first bit and coins down from the last. A level has no more
    /// objects than there are bits, so they never meet.
    fn bit(self) -> (usize, u64) {
        let index = match self {
            Self::Beacon(body) => usize::from(body),
            Self::Coin(coin) => MAX_OBJECTS - 1 - usize::from(coin),
        };
        (index / 64, 1 << (index % 64))
    }
}

impl Pilot {
    pub(crate) fn fresh(at: DVec2, heading: DVec2, rules: &Rules) -> Self {
        Self {
            at,
            velocity: DVec2::ZERO,
            heading,
            spin: 0.0,
            footing: None,
            boost: rules.tank,
            suit: rules.suit,
            jet: Jet::Off,
            skimming: None,
        }
    }

    pub(crate) fn refill(&mut self, ticks: u16, rules: &Rules) {
        self.boost = (self.boost + ticks).min(rules.tank);
    }
}

impl State {
    /// The start line.
    pub fn new(course: &Course) -> Self {
        Self {
            tick: 0,
            pilot: course.start,
            gates_passed: 0,
            beacons_lit: 0,
            coins: 0,
            astray: 0,
            end: None,
            claimed: Default::default(),
            zone: ZoneId::default(),
        }
    }

    pub fn finish_time(&self) -> Option<Millis> {
        match self.end {
            Some(End::Finished(time)) => Some(time),
            _ => None,
        }
    }

    /// What the race clock shows.
    pub fn time(&self) -> Millis {
        self.finish_time().unwrap_or(Millis::at(self.tick, 0.0))
    }

    /// How many of the things that the goal waits for are done.
    pub fn checkpoints(&self) -> u16 {
        self.gates_passed + self.beacons_lit
    }

    pub fn has_beacon(&self, body: u16) -> bool {
        self.has(Claim::Beacon(body))
    }

    pub fn has_coin(&self, coin: u16) -> bool {
        self.has(Claim::Coin(coin))
    }

    fn has(&self, claim: Claim) -> bool {
        let (word, bit) = claim.bit();
        self.claimed[word] & bit != 0
    }

    /// Makes the claim, and says whether it is new.
    pub(crate) fn claim(&mut self, claim: Claim) -> bool {
        let (word, bit) = claim.bit();
        let new = !self.has(claim);
        self.claimed[word] |= bit;
        new
    }

    /// Sixteen hex digits that differ if two runs differ by as much as a bit.
    pub fn hash(&self) -> String {
        let Pilot { at, velocity, heading, spin, footing, boost, suit, .. } = self.pilot;
        let (body, run, settling) = footing.map_or((u16::MAX, 0.0, 0), |f| (f.body, f.run, f.settling));
        let mut hash = Sha256::new();
        for real in [at.x, at.y, velocity.x, velocity.y, heading.x, heading.y, spin, run] {
            hash.update((real + 0.0).to_le_bytes());
        }
        for count in [body, settling.into(), boost, suit.into(), self.gates_passed, self.astray] {
            hash.update(count.to_le_bytes());
        }
        for time in [self.tick, self.time().0] {
            hash.update(time.to_le_bytes());
        }
        for word in self.claimed {
            hash.update(word.to_le_bytes());
        }
        hex::encode(&hash.finalize()[..8])
    }
}
