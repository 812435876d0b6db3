//! Says what to press at the moment that it is needed.

use autopilot::assist;
use glam::DVec2;
use race::{Outlook, Phase, SeatView, TargetKind, Warning};
use sim::{
    Buttons, Course, Jet,
    course::{Body, BodyKind, Enemy, PickupKind},
    geometry::nearest_on_segment,
    level::Lesson,
};
use ui::Text;

use crate::controls::Action::{self, *};

/// Keys to show, and the words that follow them.
#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    pub keys: &'static [Action],
    pub text: Text,
}

fn hint(keys: &'static [Action], text: Text) -> Option<Hint> {
    Some(Hint { keys, text })
}

/// Seconds that a hint stays after its moment, so that it can be read.
const LINGER: f32 = 1.2;

/// Seconds for which an element is explained where its level doesn't ask for that.
const INTRODUCTION: f32 = 3.5;

/// The lessons that explain an element, the most pressing first.
const ELEMENTS: [Lesson; 16] = {
    use Lesson::*;
    [
        Mothership, BlackHoles, Stars, Hunters, Sentries, Mines, Wormholes, Repulsors, Wind, Slingshot,
        Moons, Asteroids, Fuel, Coins, Beacons, Gates,
    ]
};

/// Whether a course has the element that `lesson` explains.
fn has(course: &Course, lesson: Lesson) -> bool {
    let drone = |kind: Enemy| course.drones.iter().any(|drone| drone.kind == kind);
    match lesson {
        Lesson::Gates => !course.gates.is_empty(),
        Lesson::Beacons => course.beacons.iter().any(|&body| body != course.goal),
        Lesson::Coins => !course.level.coins.is_empty(),
        Lesson::Fuel => course.pickups.iter().any(|pickup| pickup.kind == PickupKind::Fuel),
        Lesson::Mines => drone(Enemy::Mine),
        Lesson::Sentries => drone(Enemy::Sentry),
        Lesson::Hunters => drone(Enemy::Hunter),
        Lesson::Mothership => drone(Enemy::WeakPoint),
        Lesson::Wind => !course.winds.is_empty(),
        Lesson::Wormholes => !course.wormholes.is_empty(),
        _ => course.bodies.iter().any(|body| is_about(lesson, body, course)),
    }
}

fn is_about(lesson: Lesson, body: &Body, course: &Course) -> bool {
    match (lesson, body.kind) {
        (Lesson::Slingshot, BodyKind::Planet) => body.gravity > course.rules.thrust,
        (Lesson::Moons, BodyKind::Planet) => !body.motion.is_still(),
        (Lesson::Skim, BodyKind::Planet)
        | (Lesson::Asteroids, BodyKind::Asteroid)
        | (Lesson::Stars, BodyKind::Star)
        | (Lesson::Repulsors, BodyKind::Repulsor)
        | (Lesson::BlackHoles, BodyKind::BlackHole) => true,
        _ => false,
    }
}

/// The default one takes every element to be new to the player.
#[derive(Default)]
pub struct Tutor {
    pub hint: Option<Hint>,
    /// Seconds since `hint` appeared.
    pub age: f32,
    unwanted_for: f32,
    /// Landing stays the lesson through the whole approach, however slow it gets.
    landing: bool,
    /// For each of [`ELEMENTS`], the seconds for which it has been explained in flight.
    told: [f32; ELEMENTS.len()],
    /// Seconds on the start line.
    waited: f32,
}

impl Tutor {
    /// For a player who has finished these courses, and so knows what is on them.
    pub fn after<'a>(finished: impl IntoIterator<Item = &'a Course>) -> Self {
        let finished: Vec<_> = finished.into_iter().collect();
        let is_known = |lesson| finished.iter().any(|course| has(course, lesson));
        Self {
            told: ELEMENTS.map(|lesson| if is_known(lesson) { INTRODUCTION } else { 0.0 }),
            ..Self::default()
        }
    }

    /// Explains what is new to the player: each in turn on the start line, and once more in sight.
    fn introduce(&mut self, seat: SeatView, seconds: f32) -> Option<Hint> {
        let new = (0..ELEMENTS.len()).filter(|&index| self.told[index] < INTRODUCTION);
        let hints = new.filter_map(|index| Some((index, self.teach(ELEMENTS[index], seat)?)));
        let mut hints: Vec<_> = hints.collect();
        if seat.state().tick == 0 {
            self.waited += seconds;
            let turn = ((self.waited / INTRODUCTION) as usize).checked_rem(hints.len())?;
            return Some(hints.swap_remove(turn).1);
        }
        // One that is being read isn't cut short by another.
        let current = hints.iter().position(|(_, hint)| Some(hint) == self.hint.as_ref());
        let (index, hint) = hints.into_iter().nth(current.unwrap_or(0))?;
        self.told[index] += seconds;
        Some(hint)
    }

    pub fn update(&mut self, seat: SeatView, seconds: f32) {
        let (state, target) = (seat.state(), seat.instruments.target);
        let distance = target.distance(state.pilot.at);
        let closing = state.pilot.velocity.dot((target.at - state.pilot.at).normalize_or_zero());
        let within = if self.landing { (2.6 * closing).max(90.0) } else { 25.0 + 1.9 * closing };
        self.landing = target.is_landing() && state.pilot.footing.is_none() && distance < within;

        // Lessons are listed in the order met, so a later one that applies is the more pressing.
        // A file may list one thousands of times, and each asks about every object.
        let mut asked = [false; 256];
        let lessons = seat.course().level.lessons.iter().rev();
        let mut lessons = lessons.filter(|&&lesson| !std::mem::replace(&mut asked[lesson as usize], true));
        let wanted =
            lessons.find_map(|&lesson| self.teach(lesson, seat)).or_else(|| self.introduce(seat, seconds));
        self.age += seconds;
        self.unwanted_for = if wanted == self.hint { 0.0 } else { self.unwanted_for + seconds };
        let patience = match (&self.hint, &wanted) {
            (Some(_), None) => LINGER,
            (Some(_), Some(_)) => 0.15,
            (None, _) => 0.0,
        };
        if seat.phase() == Phase::Over || matches!(seat.instruments.warning, Some(Warning::Mistake(_))) {
            self.hint = None;
        } else if self.unwanted_for > patience {
            (self.hint, self.age) = (wanted, 0.0);
        }
    }

    fn teach(&self, lesson: Lesson, seat: SeatView) -> Option<Hint> {
        let (course, state, target) = (seat.course(), seat.state(), seat.instruments.target);
        let pilot = &state.pilot;
        let towards = (target.at - pilot.at).normalize_or_zero();
        let standing = pilot.footing.is_some();
        // An element is explained on the start line, where there is time to read, and again in sight.
        let met = |at: DVec2, radius: f64| state.tick == 0 || at.distance(pilot.at) < radius + 90.0;
        let is_near = |body: &Body| is_about(lesson, body, course) && met(body.at(state.tick), body.radius);
        let body = || course.bodies.iter().any(is_near);
        let passing = || !self.landing && body();
        let drone = |kind: Enemy| {
            (0..).zip(&course.drones).any(|(index, drone)| {
                drone.kind == kind && state.drone_at(course, index).is_some_and(|at| met(at, 0.0))
            })
        };
        let pickup = |kind: PickupKind| {
            (0..).zip(&course.pickups).any(|(index, pickup)| {
                pickup.kind == kind && !state.has_taken(index) && met(pickup.at, -30.0)
            })
        };

        match lesson {
            Lesson::Fly if standing => hint(&[Thrust], t!(lesson_thrust)),
            Lesson::Fly if pilot.heading.dot(towards) < 0.9 => hint(&[TurnLeft, TurnRight], t!(lesson_turn)),
            Lesson::Fly => hint(&[Thrust], t!(lesson_drift)),
            Lesson::Land if self.landing => landing_hint(seat),
            Lesson::Run if standing && pilot.heading.dot(towards) < 0.7 => {
                hint(&[TurnLeft, TurnRight], t!(lesson_run))
            }
            Lesson::Gates if target.kind == TargetKind::Gate => hint(&[], t!(lesson_gates)),
            Lesson::Boost if !standing && pilot.boost > 0 && pilot.jet != Jet::Boost && !self.landing => {
                hint(&[Boost], t!(lesson_boost))
            }
            Lesson::Skim if passing() && (pilot.boost < course.rules.tank / 2 || state.tick == 0) => {
                hint(&[], t!(lesson_skim))
            }
            Lesson::Slingshot if body() => hint(&[], t!(lesson_slingshot)),
            Lesson::Beacons if target.kind == TargetKind::Beacon && !self.landing => {
                hint(&[], t!(lesson_beacons))
            }
            Lesson::Coins if state.tick > 0 && state.coins == 0 && pickup(PickupKind::Coin) => {
                hint(&[], t!(lesson_coins))
            }
            Lesson::Asteroids if passing() => hint(&[], t!(lesson_asteroids)),
            Lesson::Moons if body() => hint(&[], t!(lesson_moons)),
            Lesson::Fuel if pickup(PickupKind::Fuel) => hint(&[Boost], t!(lesson_fuel)),
            Lesson::Mines if drone(Enemy::Mine) => hint(&[Boost], t!(lesson_mines)),
            Lesson::Sentries if drone(Enemy::Sentry) => hint(&[Boost], t!(lesson_sentries)),
            Lesson::Hunters if drone(Enemy::Hunter) => hint(&[Boost], t!(lesson_hunters)),
            Lesson::Stars if passing() => hint(&[], t!(lesson_stars)),
            Lesson::Repulsors if passing() => hint(&[], t!(lesson_repulsors)),
            Lesson::Wind
                if course.winds.iter().any(|wind| {
                    met(nearest_on_segment(wind.from, wind.to, pilot.at), wind.radius - 60.0)
                }) =>
            {
                hint(&[], t!(lesson_wind))
            }
            Lesson::BlackHoles if passing() => hint(&[], t!(lesson_black_holes)),
            Lesson::Wormholes if course.wormholes.iter().any(|hole| met(hole.from, hole.radius)) => {
                hint(&[], t!(lesson_wormholes))
            }
            Lesson::Mothership if drone(Enemy::WeakPoint) => hint(&[Boost], t!(lesson_mothership)),
            _ => None,
        }
    }
}

fn landing_hint(seat: SeatView) -> Option<Hint> {
    let (course, state) = (seat.course(), seat.state());
    let away = (state.pilot.at - seat.instruments.target.at).normalize_or_zero();
    let descent = -state.pilot.velocity.dot(away);
    let slow = state.pilot.velocity.length() < course.rules.landing_speed;
    if seat.instruments.outlook == Some(Outlook::Landing) {
        hint(&[], t!(lesson_land_drift))
    } else if !assist::braking(course, state).holds(Buttons::THRUST) {
        hint(&[Upright], t!(lesson_land_upright))
    } else if descent < 0.0 {
        hint(&[Reverse], t!(lesson_land_reverse))
    } else if slow && seat.instruments.outlook.is_none() {
        hint(&[], t!(lesson_land_slow))
    } else {
        hint(&[Thrust], t!(lesson_land_burn))
    }
}
