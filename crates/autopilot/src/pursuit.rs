//! The buttons that take a flying pilot towards a point.

use glam::DVec2;
use sim::{Buttons, Course, State, geometry::entry};

use crate::{Style, hands::turn_towards, meter::Tally, route::clearance};

/// About the speed at which the heaviest bodies can be circled with no thrust.
const ORBITING_SPEED: f64 = 46.0;
/// The work of looking at one body or drone.
const LOOKING: usize = 15;

/// Moves `aim` past the edge of whatever is in its way. `room` scales the clearance, and
/// `wanted` is a body that is being flown to.
pub(crate) fn around_bodies(
    course: &Course,
    state: &State,
    aim: DVec2,
    room: f64,
    wanted: Option<u16>,
    tally: &Tally,
) -> DVec2 {
    let at = state.pilot.at;
    let ahead = (room > 0.0).then(|| course.bodies_near(state, at + (aim - at).clamp_length_max(50.0)));
    for (index, body) in course.bodies_near(state, at).chain(ahead.into_iter().flatten()) {
        tally.spend(LOOKING);
        if Some(index) == wanted || (room == 0.0 && !body.motion.is_still()) {
            continue;
        }
        let centre = body.at(state.tick);
        let clear = body.radius + course.rules.pilot_radius + 1.0 + room * clearance(course, body);
        let (clear, inward) = (clear.min(centre.distance(aim) - 1.0), centre - at);
        if clear > 0.0 && inward.dot(aim - at) > 0.0 && entry(-inward, aim - at, clear).is_some() {
            // A swing that is under way carries on, even if the other side is a little shorter.
            let side = inward.perp_dot((aim - at).normalize_or_zero() + state.pilot.velocity / 60.0);
            let sine = ((clear + 2.0) / inward.length()).min(1.0);
            let edge = DVec2::new((1.0 - sine * sine).sqrt(), sine * side.signum());
            return at + edge.rotate(inward.normalize()) * at.distance(aim);
        }
    }
    aim
}

/// Presses for flying towards `aim` at `speed`, both as seen from something that moves at `frame`.
/// Staying on line comes before speed.
pub(crate) fn pursue(
    course: &Course,
    state: &State,
    style: &Style,
    aim: DVec2,
    speed: f64,
    frame: DVec2,
) -> Buttons {
    let (rules, pilot) = (&course.rules, &state.pilot);
    let forward = (aim - pilot.at).try_normalize().unwrap_or(pilot.heading);
    let forward =
        if style.veer == 0.0 { forward } else { (forward + forward.perp() * style.veer).normalize() };
    let (velocity, pull) = (pilot.velocity - frame, course.pull(state) - frame * rules.drag);
    let progress = velocity.dot(forward);
    // To dawdle in a pull that the jetpack can hardly match is to fall.
    let speed = speed.max(ORBITING_SPEED * (pull.length() / (0.8 * rules.thrust)).min(1.0));

    let across = forward.perp() * -(velocity * 2.1 + pull).dot(forward.perp());
    let along = (speed - progress) * 1.8 + rules.drag * progress - pull.dot(forward);
    let overpowered = pull.length() > 0.8 * rules.thrust && (across + forward * along).dot(pull) < 0.0;
    let may_boost = pilot.boost > 0 && (style.boosts || overpowered);
    let power = if may_boost { rules.boost } else { rules.thrust };
    let spare = (power * power - across.length_squared()).max(0.2 * power * power).sqrt();
    let need = across + forward * along.clamp(-spare, spare);

    // A little too fast is left to drag and reverse: turning round would cost more.
    let facing = if along > -25.0 { across + forward * along.clamp(12.0, spare) } else { need };
    let useful = need.dot(pilot.heading);
    let jet = if useful < -0.8 * rules.reverse && useful < -0.7 * need.length() {
        Buttons::REVERSE
    } else if useful < 0.45 * rules.thrust || useful < 0.6 * need.length() {
        Buttons::NONE
    } else if may_boost && useful > 1.45 * rules.thrust && useful > 0.85 * need.length() {
        Buttons::BOOST
    } else {
        Buttons::THRUST
    };
    jet | turn_towards(pilot, facing)
}

/// Whether the pilot is about to touch a drone that `matters`, so that boosting now would ram it.
pub(crate) fn about_to_ram(
    course: &Course,
    state: &State,
    matters: impl Fn(u16) -> bool,
    tally: &Tally,
) -> bool {
    const SECONDS: f64 = 0.3;
    let (at, travel) = (state.pilot.at, state.pilot.velocity * SECONDS);
    let near = course.drones_near(state, at).chain(course.drones_near(state, at + travel));
    let near = near.inspect(|_| tally.spend(LOOKING));
    state.pilot.boost > 0
        && near.filter(|&drone| matters(drone)).any(|index| {
            let reach = course.drone(index).radius + course.rules.pilot_radius + 4.0;
            state.drone_at(course, index).is_some_and(|drone| entry(at - drone, travel, reach).is_some())
        })
}
