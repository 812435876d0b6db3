//! Says what to press at the moment that it is needed.

use autopilot::assist;
use sim::{Buttons, Jet, level::Lesson};

use super::{Instruments, Outlook, Phase, Race, TargetKind};
use crate::controls::Action::{self, *};

/// Keys to show, and the words that follow them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    pub keys: &'static [Action],
    pub text: &'static str,
}

const fn hint(keys: &'static [Action], text: &'static str) -> Option<Hint> {
    Some(Hint { keys, text })
}

/// Seconds that a hint stays after its moment, so that it can be read.
const LINGER: f32 = 1.2;

#[derive(Default)]
pub struct Tutor {
    pub hint: Option<Hint>,
    /// Seconds since `hint` appeared.
    pub age: f32,
    unwanted_for: f32,
    /// Landing stays the lesson through the whole approach, however slow it gets.
    landing: bool,
}

impl Tutor {
    pub fn update(&mut self, race: &Race, instruments: &Instruments, seconds: f32) {
        let (state, target) = (&race.player.state, instruments.target);
        let distance = target.distance(state.pilot.at);
        let closing = state.pilot.velocity.dot((target.at - state.pilot.at).normalize_or_zero());
        let within = if self.landing { (2.6 * closing).max(90.0) } else { 25.0 + 1.9 * closing };
        self.landing = target.is_landing() && state.pilot.footing.is_none() && distance < within;

        // Lessons are listed in the order met, so a later one that applies is the more pressing.
        let mut lessons = race.course().level.lessons.iter().rev();
        let wanted = lessons.find_map(|&lesson| self.teach(lesson, race, instruments));
        self.age += seconds;
        self.unwanted_for = if wanted == self.hint { 0.0 } else { self.unwanted_for + seconds };
        let patience = match (self.hint, wanted) {
            (Some(_), None) => LINGER,
            (Some(_), Some(_)) => 0.15,
            (None, _) => 0.0,
        };
        if race.phase() == Phase::Over {
            self.hint = None;
        } else if self.unwanted_for > patience {
            (self.hint, self.age) = (wanted, 0.0);
        }
    }

    fn teach(&self, lesson: Lesson, race: &Race, instruments: &Instruments) -> Option<Hint> {
        let (course, state, target) = (race.course(), &race.player.state, instruments.target);
        let pilot = &state.pilot;
        let towards = (target.at - pilot.at).normalize_or_zero();
        let standing = pilot.footing.is_some();
        let heavy = course.bodies_near(state).find(|body| body.gravity > course.rules.thrust);
        let heavy_within =
            |metres: f64| heavy.is_some_and(|body| body.at.distance(pilot.at) < body.radius + metres);

        match lesson {
            Lesson::Fly if standing => hint(&[Thrust], "Hold to fire the jetpack"),
            Lesson::Fly if pilot.heading.dot(towards) < 0.9 => {
                hint(&[Left, Right], "Turn your head towards the goal")
            }
            Lesson::Fly => hint(&[Thrust], "Fly on. The dots show where you will drift"),
            Lesson::Land if self.landing => landing_hint(race, instruments),
            Lesson::Run if standing && pilot.heading.dot(towards) < 0.7 => {
                hint(&[Left, Right], "Run round the planet for a better take-off")
            }
            Lesson::Gates if target.kind == TargetKind::Gate => {
                hint(&[], "Fly through the gates in order to open the goal")
            }
            Lesson::Boost if !standing && pilot.boost > 0 && pilot.jet != Jet::Boost && !self.landing => {
                hint(&[Boost], "Hold to boost: twice the push, while the tank lasts")
            }
            Lesson::Skim if heavy_within(30.0) || pilot.skimming.is_some() => {
                hint(&[], "Skim fast through a planet's orange band to refill boost")
            }
            Lesson::Slingshot if state.gates_passed == 0 || heavy_within(90.0) => {
                hint(&[], "A giant outpulls your jetpack. Pass it fast and let it swing you round")
            }
            Lesson::Beacons if target.kind == TargetKind::Beacon => {
                hint(&[], "Land on each flagged planet to light its beacon")
            }
            Lesson::Coins
                if state.coins == 0 && course.coins.iter().any(|coin| coin.distance(pilot.at) < 50.0) =>
            {
                hint(&[], "Coins lie off the easy line. Finish to keep them")
            }
            _ => None,
        }
    }
}

fn landing_hint(race: &Race, instruments: &Instruments) -> Option<Hint> {
    let (course, state) = (race.course(), &race.player.state);
    let away = (state.pilot.at - instruments.target.at).normalize_or_zero();
    let descent = -state.pilot.velocity.dot(away);
    let slow = state.pilot.velocity.length() < course.rules.landing_speed;
    if instruments.outlook == Some(Outlook::Landing) {
        hint(&[], "That's it: let go and drift down")
    } else if !assist::braking(course, state).holds(Buttons::THRUST) {
        hint(&[Upright], "Hold to swing your feet towards the planet")
    } else if descent < 0.0 {
        hint(&[Reverse], "Let go of thrust. Reverse pushes you down")
    } else if slow && instruments.outlook.is_none() {
        hint(&[], "Slow enough: let gravity bring you in")
    } else {
        hint(&[Thrust], "Burn in bursts until the dots turn green")
    }
}
