//! The pilot's own part of a run's state.

use glam::DVec2;

use crate::Rules;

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
    /// Ticks in which no drone hurts.
    pub shielded: u8,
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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Jet {
    #[default]
    Off,
    Reverse,
    Thrust,
    Boost,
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
            shielded: 0,
            jet: Jet::Off,
            skimming: None,
        }
    }

    pub(crate) fn refill(&mut self, ticks: u16, rules: &Rules) {
        self.boost = (self.boost + ticks).min(rules.tank);
    }
}
