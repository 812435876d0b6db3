//! How much work each part of solving a level may take, in the units of `Course::tick_cost`.
//!
//! No shipped or generated course reaches any of these limits.

use std::sync::atomic::AtomicBool;

use crate::meter::Meter;

#[derive(Clone, Copy)]
pub(crate) struct Budget<'a> {
    /// The share of the usual number of ticks that searches aim to fly.
    pub effort: f64,
    /// Planning one route.
    pub route: f64,
    /// Planning the routes to search along, and trying them out.
    pub detours: f64,
    /// The steering pilot's flights, which are all that a heavy level gets.
    pub flights: f64,
    pub beams: f64,
    /// The modelled pilots' tries.
    pub tries: f64,
    pub stand_ins: f64,
    /// The share of the last three that a level gets if it is far longer or more crowded than usual.
    heavy_share: f64,
    stop: Option<&'a AtomicBool>,
}

impl<'a> Budget<'a> {
    pub const FULL: Self = Self {
        effort: 1.0,
        route: 3e9,
        detours: 5e9,
        flights: 5e9,
        beams: 50e9,
        tries: 8e9,
        stand_ins: 30e9,
        heavy_share: 0.5,
        stop: None,
    };

    /// For a player who is waiting.
    pub fn quick(stop: &'a AtomicBool) -> Self {
        Self {
            effort: 0.2,
            route: 0.4e9,
            detours: 1.2e9,
            flights: 0.8e9,
            beams: 9e9,
            tries: 3.5e9,
            stand_ins: 14e9,
            heavy_share: 0.25,
            stop: Some(stop),
        }
    }

    /// A usual level stops well short of its limits, and a heavy one goes on until it meets them.
    pub fn for_a_heavy_level(self) -> Self {
        let [beams, tries, stand_ins] =
            [self.beams, self.tries, self.stand_ins].map(|limit| limit * self.heavy_share);
        Self { beams, tries, stand_ins, ..self }
    }

    pub fn meter(&self, limit: f64) -> Meter<'a> {
        Meter::new(limit, self.stop)
    }
}
