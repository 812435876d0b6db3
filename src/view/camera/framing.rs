//! Chooses what to show round a pilot in flight.

use glam::{DVec2, Vec2, vec2};
use race::{SeatView, Target, TargetKind};
use sim::{Happening, Pilot, TICKS_PER_SECOND};
use ui::paint::{Rect, ease};

use crate::view::on_screen;

/// The share of the view, each way, that the pilot never leaves.
const MIDDLE: f32 = 0.7;
/// Layout units per metre: the least and the most, at rest and at speed.
const AT_REST: [f32; 2] = [3.4, 5.8];
const AT_SPEED: [f32; 2] = [2.9, 4.4];
const LANDING: f32 = 7.6;
/// What matters counts as in view when it is this far inside the edges, which is clear of the instruments.
const EDGE: Vec2 = vec2(70.0, 112.0);
/// The camera pulls back this far to have it there, at rest and at speed, and no farther.
const FARTHEST: [f32; 2] = [1.4, 2.1];
/// A body whose surface is within this many metres draws the camera's eye.
const NEARBY: f64 = 110.0;
/// Seconds before a gate.
const ANTICIPATION: f64 = 0.55;
const WRECK_TICKS: u32 = 2 * TICKS_PER_SECOND;

#[derive(Clone, Copy)]
pub(super) struct Framing {
    /// From the pilot to the middle of the view, on the screen.
    pub lead: Vec2,
    pub zoom: f32,
}

/// What should be in view besides the pilot.
#[derive(Clone, Copy)]
pub struct Subject {
    pub at: DVec2,
    /// How much round that point, in metres.
    pub radius: f64,
    /// From 0 to 1: how near the pilot is to a landing.
    arriving: f32,
    /// From 0 to 1: how far it holds the camera against the way ahead.
    urgency: f32,
    /// Whether it matters more than the way ahead.
    pub(super) is_a_spectacle: bool,
    /// Towards the bodies that are being passed, and no longer than 1.
    scenery: Vec2,
}

impl Subject {
    pub fn of(target: Target, pilot: &Pilot) -> Self {
        let distance = target.distance(pilot.at);
        // Of a planet, only the ground to land on matters.
        let (at, radius, arriving) = if target.is_landing() {
            (pilot.at.move_towards(target.at, distance), 16.0, (1.0 - distance as f32 / 45.0).max(0.0))
        } else {
            (target.at, target.radius.min(30.0), 0.0)
        };
        Self { at, radius, arriving, urgency: 0.0, is_a_spectacle: false, scenery: Vec2::ZERO }
    }

    pub(super) fn for_seat(seat: SeatView) -> Self {
        let (course, state) = (seat.course(), seat.state());
        let latest = seat.tape().happened_by(state.tick).iter().rev();
        let wreck =
            latest.take_while(|(tick, _)| state.tick < tick + WRECK_TICKS).find_map(|(_, happening)| {
                let Happening::MothershipDestroyed { at } = *happening else { return None };
                Some((at, course.level.mothership.as_ref()?.radius))
            });
        let pulls = course.bodies.iter().map(|body| {
            let offset = body.at(state.tick) - state.pilot.at;
            offset.normalize_or_zero() * (1.0 - (offset.length() - body.radius) / NEARBY).clamp(0.0, 1.0)
        });
        let mut target = Target::next(course, state);
        // A gate that is about to be passed is in view anyway, so it is time to show what follows.
        if target.kind == TargetKind::Gate
            && target.distance(state.pilot.at) < ANTICIPATION * state.pilot.velocity.length()
        {
            let mut beyond = *state;
            beyond.gates_passed += 1;
            target = Target::next(course, &beyond);
        }
        let mut usual =
            Self { scenery: on_screen(pulls.sum()).clamp_length_max(1.0), ..Self::of(target, &state.pilot) };
        // The pilot goes round the mothership, so all of it matters, and not only the next weak point.
        if let Some(ship) = course.level.mothership.as_ref().filter(|_| target.kind == TargetKind::WeakPoint)
        {
            (usual.at, usual.radius, usual.urgency) = (ship.at.0, ship.radius, 0.6);
        }
        wreck.map_or(usual, |(at, radius)| Self { at, radius, arriving: 0.0, is_a_spectacle: true, ..usual })
    }
}

/// `closeness` is the player's setting, where 1 is usual.
pub(super) fn frame(pilot: &Pilot, subject: Subject, room: Rect, view: Rect, closeness: f32) -> Framing {
    let speed = pilot.velocity.length() as f32;
    let rush = ((speed - 15.0) / 55.0).clamp(0.0, 1.0);
    let resting = [AT_REST[0], AT_REST[1] + (LANDING - AT_REST[1]) * subject.arriving];
    let [widest, closest] =
        [0, 1].map(|end| (resting[end] + (AT_SPEED[end] - resting[end]) * rush) * closeness);

    let offset = on_screen(subject.at - pilot.at);
    let reach = (room.size() + view.size()) * 0.5 - EDGE;
    let fitting = (reach / (offset.abs() + subject.radius as f32)).min_element();
    if subject.is_a_spectacle {
        // The pilot is flying away from it, so it pulls back early.
        let zoom = (fitting * 0.7).clamp(1.5, closest);
        return Framing { lead: offset * zoom * 0.7, zoom };
    }
    let farthest = (FARTHEST[0] + (FARTHEST[1] - FARTHEST[0]) * rush) * closeness;
    let in_reach = ease(0.72 * farthest, farthest, fitting);
    let zoom = widest + (fitting.clamp(farthest, closest) - widest) * in_reach;
    let ahead = on_screen(pilot.velocity) * zoom * (0.42 + speed * 0.0018);
    // At low speed there is little to lead, so the camera looks towards the subject instead.
    let glance = (offset * zoom * 0.5).clamp_length_max(220.0) * (1.0 - 0.55 * rush);
    let lead = (ahead + glance + subject.scenery * 70.0).lerp(offset * zoom * 0.6, subject.urgency);
    // What is in reach is kept clear of the instruments, unless the pilot is rushing away from it.
    let slack = (view.size() * 0.5 - EDGE - subject.radius as f32 * zoom).max(Vec2::ZERO);
    let clear = kept_in(Rect::around(offset * zoom, slack * 2.0), lead);
    let closing = on_screen(pilot.velocity).dot(offset.normalize_or_zero());
    Framing { lead: lead.lerp(clear, in_reach * ease(-45.0, -10.0, closing)), zoom }
}

/// Where the pilot may be: in the middle of the view, `margin` clear of its limits and of every panel.
pub(super) fn room(view: Rect, panels: impl IntoIterator<Item = Rect>, margin: f32) -> Rect {
    let middle = Rect::around(view.centre(), view.size() * MIDDLE).grown(-margin);
    let panels = panels.into_iter().filter(|panel| !panel.is_empty()).map(|panel| panel.grown(margin));
    panels.fold(middle, |room, panel| {
        let parts = [
            Rect { max: vec2(panel.min.x, room.max.y), ..room },
            Rect { min: vec2(panel.max.x, room.min.y), ..room },
            Rect { max: vec2(room.max.x, panel.min.y), ..room },
            Rect { min: vec2(room.min.x, panel.max.y), ..room },
        ];
        let area = |part: &Rect| part.size().element_product();
        let left = parts.into_iter().filter(|part| room.overlaps(panel) && !part.is_empty());
        left.max_by(|a, b| area(a).total_cmp(&area(b))).unwrap_or(room)
    })
}

/// The nearest point to `point` in `room`, which may have no size in a tiny window.
pub(super) fn kept_in(room: Rect, point: Vec2) -> Vec2 {
    point.max(room.min).min(room.max)
}
