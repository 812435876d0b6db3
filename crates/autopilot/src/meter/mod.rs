//! Counts work in the units of [`Course::tick_cost`], and stops it at a limit or on request.
//!
//! Work that is told to stop winds down with any answer that holds together, and [`Meter::run`]
//! throws that answer away. So a job is kept whole or not at all, and which of the two depends only
//! on the sum of its work, never on how threads shared it.

use std::{
    cell::Cell,
    sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
};

use rayon::prelude::*;
use sim::{Buttons, Course, Happening, State, step};

use crate::DECISION_TICKS;

/// A thread reports to its meter this often, as doing so slows the others.
const REPORT_EVERY: u64 = 100_000;
/// Logging one happening, and following it up.
const HAPPENING: usize = 40;
/// Where no tick costs more than this, one stands for a decision's worth, as counting each takes time too.
const LIGHT_COURSE: u32 = 500;

pub(crate) struct Meter<'a> {
    limit: u64,
    spent: AtomicU64,
    stop: Option<&'a AtomicBool>,
}

impl<'a> Meter<'a> {
    pub fn new(limit: f64, stop: Option<&'a AtomicBool>) -> Self {
        Self { limit: limit as u64, spent: AtomicU64::new(0), stop }
    }

    /// For the tools and the generator, whose levels are known to be light.
    pub fn unlimited<T>(job: impl FnOnce(&Meter) -> Option<T>) -> T {
        job(&Meter::new(f64::INFINITY, None)).expect("nothing stops a meter with no limit")
    }

    /// Once it is true, it stays so.
    pub fn has_run_out(&self) -> bool {
        self.spent.load(Relaxed) > self.limit || self.stop.is_some_and(|stop| stop.load(Relaxed))
    }

    /// What `job` gives, unless the meter runs out.
    pub fn run<T>(&self, job: impl FnOnce(&Tally) -> T) -> Option<T> {
        if self.has_run_out() {
            return None;
        }
        let tally =
            Tally { meter: self, spent: Cell::new(0), reported: Cell::new(0), over: Cell::new(false) };
        let answer = job(&tally);
        tally.report();
        (!tally.over.get()).then_some(answer)
    }

    /// Runs `job` on every item in parallel.
    pub fn each<I: Sync, T: Send>(
        &self,
        items: &[I],
        job: impl Fn(&I, &Tally) -> T + Sync,
    ) -> Option<Vec<T>> {
        let answers: Vec<_> = items.par_iter().map(|item| self.run(|tally| job(item, tally))).collect();
        answers.into_iter().collect()
    }
}

/// One job's account with a meter.
pub(crate) struct Tally<'a> {
    meter: &'a Meter<'a>,
    spent: Cell<u64>,
    reported: Cell<u64>,
    over: Cell<bool>,
}

impl Tally<'_> {
    #[inline]
    pub fn spend(&self, units: usize) {
        self.spent.set(self.spent.get() + units as u64);
    }

    pub fn spent(&self) -> u64 {
        self.spent.get()
    }

    /// Every loop whose length a level decides has to ask this.
    #[inline]
    pub fn goes_on(&self) -> bool {
        if self.spent.get() - self.reported.get() >= REPORT_EVERY {
            self.report();
        }
        !self.over.get()
    }

    /// Pays for work that is yet to be done, and says whether to do it.
    pub fn affords(&self, units: usize) -> bool {
        self.spend(if self.over.get() { 0 } else { units });
        self.goes_on()
    }

    /// One tick, paid for.
    #[inline]
    pub fn step(&self, course: &Course, state: &mut State, buttons: Buttons, log: &mut Vec<Happening>) {
        let logged = log.len();
        step(course, state, buttons, log);
        self.spend(course.last_tick_cost(state) as usize + HAPPENING * (log.len() - logged));
    }

    /// One decision's ticks, paid for.
    #[inline]
    pub fn hold(&self, course: &Course, state: &mut State, buttons: Buttons, log: &mut Vec<Happening>) {
        if course.tick_cost() > LIGHT_COURSE {
            return (0..DECISION_TICKS).for_each(|_| self.step(course, state, buttons, log));
        }
        let logged = log.len();
        (0..DECISION_TICKS).for_each(|_| step(course, state, buttons, log));
        self.spend(
            (DECISION_TICKS * course.last_tick_cost(state)) as usize + HAPPENING * (log.len() - logged),
        );
    }

    fn report(&self) {
        self.meter.spent.fetch_add(self.spent.get() - self.reported.replace(self.spent.get()), Relaxed);
        self.over.set(self.over.get() || self.meter.has_run_out());
    }
}

#[cfg(test)]
mod tests;
