//! Films a run that has already been flown, and so knows what is coming: it cuts between tracking shots
//! and cameras that wait beside the course.

use std::ops::Range;

use glam::DVec2;
use race::is_jump;
use sim::{Course, Happening, Tape, geometry::Bounds};
use ui::paint::{Rect, ease};

use super::{Lens, framing::kept_in};
use crate::view::on_screen;

/// In glimpses, of which a second has 20.
const SHORTEST: usize = 30;
const LONGEST: usize = 56;
const FORESIGHT: usize = 14;
/// A waiting camera takes in at most this many metres.
const WIDEST: DVec2 = DVec2::new(290.0, 140.0);
const CLOSE: f32 = 9.0;
const WIDE: f32 = 3.0;
/// A tracking shot keeps the nearest body about this many layout units from the pilot.
const COMPANY: f32 = 300.0;
/// Ticks either side of a great moment in which time slows, and the share of its speed that is left.
const SLOWED: (f32, f32) = (44.0, 0.3);

#[derive(Clone, Copy)]
enum Position {
    /// It flies beside the pilot, and looks partly towards a landmark.
    Tracking { zoom: f32, landmark: DVec2 },
    /// It stands still, and the pilot crosses these bounds.
    Waiting(Bounds),
}

impl Position {
    /// Close where the pilot is near something, and wide where a close shot would show only stars.
    fn tracking(pilot: DVec2, tick: u32, course: &Course) -> Self {
        let bodies =
            course.bodies.iter().map(|body| (body.at(tick).distance(pilot) - body.radius, body.at(tick)));
        let (distance, landmark) = bodies.min_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or((0.0, pilot));
        Self::Tracking { zoom: (COMPANY / distance.max(1.0) as f32).clamp(WIDE, CLOSE), landmark }
    }
}

#[derive(Clone)]
pub struct Director {
    /// Each shot's glimpses, in order and with no gaps.
    shots: Vec<(Range<usize>, Position)>,
    /// Ticks.
    great_moments: Vec<u32>,
}

impl Director {
    pub fn of(tape: &Tape, course: &Course) -> Self {
        let places: Vec<_> = tape.glimpses.iter().map(|glimpse| glimpse.place()).collect();
        let mut shots = Vec::new();
        let mut first = 0;
        while first < places.len() {
            let would_wait = shots.len() % 2 == 1;
            let (mut end, mut bounds) = (first + 1, Bounds::EMPTY.with(places[first], 8.0));
            // A wormhole is always a cut.
            while end < places.len().min(first + LONGEST) && !is_jump(places[end - 1], places[end]) {
                let grown = bounds.with(places[end], 8.0);
                if would_wait && end >= first + SHORTEST && grown.size().cmpgt(WIDEST).any() {
                    break;
                }
                (end, bounds) = (end + 1, grown);
            }
            // The end of a run is never cut away from at the last moment.
            let is_last = end + SHORTEST / 2 >= places.len();
            end = if is_last { places.len() } else { end };
            let middle = (first + end) / 2;
            let position = if would_wait && !is_last {
                Position::Waiting(bounds)
            } else {
                Position::tracking(places[middle], middle as u32 * Tape::STRIDE, course)
            };
            shots.push((first..end, position));
            first = end;
        }
        let is_great = |happening: &Happening| {
            matches!(
                happening,
                Happening::Finished { .. }
                    | Happening::Crashed { .. }
                    | Happening::MothershipDestroyed { .. }
            )
        };
        let great_moments = tape.happenings.iter().filter(|(_, happening)| is_great(happening));
        Self { shots, great_moments: great_moments.map(|&(tick, _)| tick).collect() }
    }

    /// The share of its usual speed at which the run is shown.
    pub fn pace(&self, tick: u32) -> f32 {
        let nearest = self.great_moments.iter().map(|moment| moment.abs_diff(tick)).min();
        let share = nearest.map_or(1.0, |ticks| ease(SLOWED.0 * 0.4, SLOWED.0, ticks as f32));
        SLOWED.1 + (1.0 - SLOWED.1) * share
    }

    /// `tick` may fall between two, and `pilot` is where the pilot then is.
    pub(super) fn lens(&self, tape: &Tape, tick: f64, pilot: DVec2, room: Rect, view: Rect) -> Lens {
        let now = (tick / f64::from(Tape::STRIDE)).clamp(0.0, (tape.glimpses.len() - 1) as f64);
        let (glimpses, position) =
            &self.shots[self.shots.partition_point(|(shot, _)| shot.end <= now as usize)];
        // Every shot pushes in a little, which keeps a still one alive.
        let push = 0.9 + 0.1 * ((now - glimpses.start as f64) / glimpses.len() as f64) as f32;
        match *position {
            Position::Waiting(bounds) => {
                let lens = Lens::fitting(bounds, room, CLOSE, view);
                Lens::pinning(bounds.centre(), room.centre(), lens.zoom * push, view)
            }
            Position::Tracking { zoom, landmark } => {
                let step = |index: usize| {
                    let [from, to] =
                        [index, index + 1].map(|at| tape.glimpses[at.min(tape.glimpses.len() - 1)].place());
                    if is_jump(from, to) { DVec2::ZERO } else { to - from }
                };
                let way = |first: usize| (first..first + FORESIGHT).map(step).sum::<DVec2>();
                let ahead = way(now as usize).lerp(way(now as usize + 1), now.fract());
                let lead =
                    (on_screen(ahead + landmark - pilot) * zoom * 0.3).clamp_length_max(room.size().x * 0.3);
                Lens::pinning(pilot, kept_in(room, room.centre() - lead), zoom * push, view)
            }
        }
    }
}
