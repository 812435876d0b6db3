//! A checked level, arranged for flying. It never changes during a run.

mod body;
mod zones;

use glam::DVec2;

pub use self::body::Body;
use self::zones::{Reach, Thing, Zones};
pub(crate) use self::zones::{Zone, ZoneId};
use crate::{
    FileError, Footing, Level, LevelHash, Pilot, Rules, State,
    geometry::{Bounds, direction},
};

#[derive(Clone, Copy, Debug)]
pub struct Gate {
    pub at: DVec2,
    pub radius: f64,
}

#[derive(Clone, Debug)]
pub struct Course {
    pub level: Level,
    pub hash: LevelHash,
    pub rules: Rules,
    /// In the order of the level's planets.
    pub bodies: Vec<Body>,
    pub gates: Vec<Gate>,
    pub coins: Vec<DVec2>,
    /// The index of the body to land on.
    pub goal: u16,
    /// The bodies that need a beacon before the goal counts.
    pub beacons: Vec<u16>,
    /// Staying outside these ends a run.
    pub bounds: Bounds,
    pub(crate) start: Pilot,
    pub(crate) zones: Zones,
}

impl Course {
    /// Reads and checks a level file.
    pub fn parse(bytes: &[u8]) -> Result<Self, FileError> {
        Self::new(Level::parse(bytes)?)
    }

    pub fn new(level: Level) -> Result<Self, FileError> {
        level.check_values()?;
        let rules = Rules::current().clone();
        let bodies: Vec<_> = level.planets.iter().map(|planet| Body::planet(planet, &rules)).collect();
        let gates: Vec<_> =
            level.gates.iter().map(|gate| Gate { at: gate.at.0, radius: gate.radius }).collect();
        let coins: Vec<_> = level.coins.iter().map(|coin| coin.0).collect();
        let goal = level.find_planet("goal", &level.goal)?;
        let start = starting_pilot(&level, &bodies, &rules)?;

        let step = rules.longest_step();
        let mut things = Vec::new();
        things.extend(
            (0..).zip(&bodies).map(|(i, body)| (Thing::Body(i), Reach::around(body.at, body.reach()))),
        );
        things.extend(
            (0..).zip(&coins).map(|(i, &at)| (Thing::Coin(i), Reach::around(at, rules.pickup_reach + step))),
        );
        let extent =
            things.iter().fold(Bounds::EMPTY.with(start.at, 0.0), |bounds, (_, reach)| reach.within(bounds));
        let extent = gates.iter().fold(extent, |bounds, gate| bounds.with(gate.at, gate.radius));

        let course = Self {
            hash: level.hash(start.footing.map(|footing| footing.body.into()), goal),
            beacons: (0..).zip(&level.planets).filter(|(_, planet)| planet.beacon).map(|(i, _)| i).collect(),
            goal: goal as u16,
            bounds: extent.grown(rules.course_margin),
            zones: Zones::new(&things, extent),
            level,
            rules,
            bodies,
            gates,
            coins,
            start,
        };
        course.check_layout()?;
        Ok(course)
    }

    pub fn body(&self, index: u16) -> &Body {
        &self.bodies[usize::from(index)]
    }

    /// Whether a landing on the goal would finish the run.
    pub fn goal_is_open(&self, state: &State) -> bool {
        usize::from(state.gates_passed) == self.gates.len()
            && usize::from(state.beacons_lit) == self.beacons.len()
    }

    /// Every body that can act on a pilot in this state, and perhaps a few more.
    pub fn bodies_near(&self, state: &State) -> impl Iterator<Item = &Body> {
        let mut zone = state.zone;
        self.zones.find(&mut zone, state.pilot.at).bodies.iter().map(|&index| self.body(index))
    }

    /// The acceleration that the course gives a pilot in this state.
    pub fn pull(&self, state: &State) -> DVec2 {
        self.bodies_near(state).map(|body| body.pull(body.at - state.pilot.at)).sum()
    }

    /// Refuses layouts that can't be started or finished.
    fn check_layout(&self) -> Result<(), FileError> {
        let home = self.start.footing.map(|footing| footing.body);
        let burying = |at: DVec2, radius: f64, except: Option<u16>| {
            let mut bodies = (0..).zip(&self.bodies).filter(|(index, _)| Some(*index) != except);
            bodies.find(|(_, body)| body.at.distance(at) + radius < body.radius).map(|(index, _)| index)
        };
        let inside = |place: String, what: &str, planet: u16| {
            Err(FileError::new(place, format!("the {what} is inside planets[{planet}]")))
        };

        if let Some(planet) = burying(self.start.at, -self.rules.pilot_radius, home) {
            return inside("start".into(), "pilot", planet);
        }
        for (index, gate) in self.gates.iter().enumerate() {
            if let Some(planet) = burying(gate.at, gate.radius, None) {
                return inside(format!("gates[{index}]"), "gate", planet);
            }
        }
        for &index in self.beacons.iter().chain([&self.goal]) {
            let body = self.body(index);
            if let Some(planet) = burying(body.at, body.radius, Some(index)) {
                return inside(format!("planets[{index}]"), "planet to land on", planet);
            }
        }
        if home == Some(self.goal) && self.gates.is_empty() && self.beacons.is_empty() {
            let cause = "the race starts on its goal; add a gate or a beacon, or choose another planet";
            return Err(FileError::new("goal", cause));
        }
        Ok(())
    }
}

fn starting_pilot(level: &Level, bodies: &[Body], rules: &Rules) -> Result<Pilot, FileError> {
    let heading = direction(level.start.angle);
    match (&level.start.planet, level.start.at) {
        (Some(id), None) => {
            let home = level.find_planet("start.planet", id)?;
            let at = bodies[home].at + heading * (bodies[home].radius + rules.pilot_radius);
            let footing = Footing { body: home as u16, run: 0.0, settling: 0 };
            Ok(Pilot { footing: Some(footing), ..Pilot::fresh(at, heading, rules) })
        }
        (None, Some(at)) => Ok(Pilot::fresh(at.0, heading, rules)),
        _ => Err(FileError::new("start", "give either `planet` or `at`")),
    }
}
