//! Everything that changes during a run, as one small value that is cheap to copy.

use glam::DVec2;
use sha2::{Digest, Sha256};

use crate::{
    Cause, Course, Millis, Pilot, Rules,
    course::{Drone, MAX_HUNTERS, ZoneId},
    level::MAX_OBJECTS,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct State {
    /// Ticks flown so far.
    pub tick: u32,
    pub pilot: Pilot,
    pub gates_passed: u16,
    /// How many of the required beacons stand.
    pub beacons_lit: u16,
    pub weak_points_destroyed: u16,
    pub coins: u16,
    /// The last wormhole entered.
    pub warped: Option<u16>,
    /// Ticks since the pilot left the course; 0 inside it.
    pub astray: u16,
    pub end: Option<End>,
    claimed: [u64; MAX_OBJECTS.div_ceil(64)],
    hunters: [Hunter; MAX_HUNTERS],
    hunters_awake: u8,
    /// Whether the last tick had no surface to look at, which makes it cheaper.
    pub(crate) flew_clear: bool,
    pub(crate) zone: ZoneId,
}

/// A hunter that is awake.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Hunter {
    pub drone: u16,
    pub at: DVec2,
    pub velocity: DVec2,
    /// Ticks until it gives chase.
    pub dazed: u8,
    /// Whether it is on its way home.
    pub gave_up: bool,
    pub(crate) zone: ZoneId,
}

impl Hunter {
    pub(crate) fn waking(drone: u16, at: DVec2, rules: &Rules) -> Self {
        Self { drone, at, dazed: rules.hunter_waking_ticks, ..Self::default() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Finished(Millis),
    Crashed(Cause),
}

/// Something that a run can take or build once.
#[derive(Clone, Copy)]
pub(crate) enum Claim<'a> {
    Beacon(u16),
    Drone(&'a Drone),
    Pickup(u16),
}

impl Claim<'_> {
    /// Planets and then drones count up from the first bit, and pickups down from the last. A
    /// level has no more objects than there are bits, so they never meet.
    fn bit(self) -> (usize, u64) {
        let index = match self {
            Self::Beacon(planet) => usize::from(planet),
            Self::Drone(drone) => usize::from(drone.claim),
            Self::Pickup(pickup) => MAX_OBJECTS - 1 - usize::from(pickup),
        };
        (index / 64, 1 << (index % 64))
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
            weak_points_destroyed: 0,
            coins: 0,
            warped: None,
            hunters: Default::default(),
            hunters_awake: 0,
            flew_clear: false,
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
        self.gates_passed + self.beacons_lit + self.weak_points_destroyed
    }

    pub fn has_beacon(&self, planet: u16) -> bool {
        self.has(Claim::Beacon(planet))
    }

    pub fn has_taken(&self, pickup: u16) -> bool {
        self.has(Claim::Pickup(pickup))
    }

    pub fn has_destroyed(&self, drone: &Drone) -> bool {
        self.has(Claim::Drone(drone))
    }

    pub fn hunters(&self) -> &[Hunter] {
        &self.hunters[..self.hunters_awake.into()]
    }

    /// Where a drone is, unless it has been destroyed.
    pub fn drone_at(&self, course: &Course, drone: u16) -> Option<DVec2> {
        let awake = self.hunters().iter().find(|hunter| hunter.drone == drone);
        let drone = course.drone(drone);
        (!self.has_destroyed(drone))
            .then(|| awake.map_or_else(|| drone.motion.at(self.tick), |hunter| hunter.at))
    }

    /// Adds a hunter to those awake, if it isn't one of them and there is room.
    pub(crate) fn wake(&mut self, hunter: Hunter) {
        if self.hunters().len() < MAX_HUNTERS
            && self.hunters().iter().all(|awake| awake.drone != hunter.drone)
        {
            self.hunters[usize::from(self.hunters_awake)] = hunter;
            self.hunters_awake += 1;
        }
    }

    /// Replaces an awake hunter, or removes it and moves the last one into its slot.
    pub(crate) fn set_hunter(&mut self, slot: usize, hunter: Option<Hunter>) {
        self.hunters_awake -= u8::from(hunter.is_none());
        self.hunters[slot] = hunter.unwrap_or_else(|| self.hunters[usize::from(self.hunters_awake)]);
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
        let Pilot { at, velocity, heading, spin, footing, boost, suit, shielded, .. } = self.pilot;
        let (body, run, settling) = footing.map_or((u16::MAX, 0.0, 0), |f| (f.body, f.run, f.settling));
        let mut hash = Sha256::new();
        for real in [at.x, at.y, velocity.x, velocity.y, heading.x, heading.y, spin, run] {
            hash.update((real + 0.0).to_le_bytes());
        }
        for count in
            [body, settling.into(), boost, suit.into(), shielded.into(), self.gates_passed, self.astray]
        {
            hash.update(count.to_le_bytes());
        }
        for time in [self.tick, self.time().0] {
            hash.update(time.to_le_bytes());
        }
        for word in self.claimed {
            hash.update(word.to_le_bytes());
        }
        for hunter in self.hunters() {
            for real in [hunter.at.x, hunter.at.y, hunter.velocity.x, hunter.velocity.y] {
                hash.update((real + 0.0).to_le_bytes());
            }
            hash.update([hunter.dazed, hunter.gave_up.into()]);
        }
        hex::encode(&hash.finalize()[..8])
    }
}
