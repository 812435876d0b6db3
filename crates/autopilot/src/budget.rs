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
    pub stop: Option<&'a AtomicBool>,
}

impl<'a> Budget<'a> {
    pub const FULL: Self = Self {
        effort: 1.0,
        route: 3e9,
        detours: 6e9,
        flights: 6e9,
        beams: 90e9,
        tries: 9e9,
        stand_ins: 20e9,
        stop: None,
    };

    /// For a player who is waiting.
    pub fn quick(stop: &'a AtomicBool) -> Self {
        Self {
            effort: 0.2,
            route: 0.5e9,
            detours: 1.5e9,
            flights: 1e9,
            beams: 30e9,
            tries: 5e9,
            stand_ins: 6e9,
            stop: Some(stop),
        }
    }

    pub fn meter(&self, limit: f64) -> Meter<'a> {
        Meter::new(limit, self.stop)
    }
}
