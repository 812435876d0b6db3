//! Names the kinds of thing that a run meets.

use std::collections::BTreeSet;

use super::sim::{
    Cause, Course, Happening, Inputs, State,
    course::{Body, Enemy, Motion},
    geometry::nearest_on_segment,
    replay,
};

/// Rules 1 never give `Cause::Drone`: a drone ends a run by wearing out the suit.
pub const KINDS: &str = "\
    jumped from Still, jumped from Orbit, landed on Still, landed on Orbit, landed hard, \
    scraped TooFast Planet Still, scraped TooFast Planet Orbit, \
    scraped NotUpright Planet Still, scraped NotUpright Planet Orbit, \
    scraped Obstacle Asteroid Still, scraped Obstacle Asteroid Orbit, scraped Obstacle Asteroid Patrol, \
    scraped Obstacle Repulsor Still, scraped Obstacle Mothership Still, \
    crashed TooFast Planet Still, crashed TooFast Planet Orbit, \
    crashed Obstacle Asteroid Still, crashed Obstacle Asteroid Orbit, crashed Obstacle Asteroid Patrol, \
    crashed Obstacle Repulsor Still, crashed Obstacle Mothership Still, \
    crashed Star Star Still, crashed BlackHole BlackHole Still, \
    crushed on foot, crushed in flight, crushed at an exit, \
    worn out by a surface, worn out by a drone, off course, back on course, unfinished, \
    gate, gate on foot, two gates at once, needed beacon, spare beacon, coin, fuel, \
    rammed Mine Orbit, rammed Mine Patrol, rammed Sentry Orbit, rammed Sentry Patrol, \
    rammed Hunter Still, rammed WeakPoint Orbit, \
    struck Mine Orbit, struck Mine Patrol, struck Sentry Orbit, struck Sentry Patrol, \
    struck Hunter Still, struck WeakPoint Orbit, struck on foot, \
    mothership destroyed, inside the mothership's place, warped, warped on foot, \
    finished by landing, finished on foot, landed on a closed goal, \
    skimmed Planet Still, skimmed Planet Orbit, skimmed Star Still, skimmed BlackHole Still, \
    running on Still, running on Orbit, stopped by a wall, in a wind, at a wind's edge, \
    above the soft limit, at the hard limit, tank empty, \
    hunter kept asleep, hunter outrun, hunter home, hunter against a body";

pub fn kinds_met(course: &Course, inputs: &Inputs) -> BTreeSet<String> {
    let (mut met, mut before) = (BTreeSet::new(), State::new(course));
    let end = replay(course, inputs, |state, log| {
        let tick = Tick { course, before: &before, state, log };
        met.extend(log.iter().filter_map(|happening| tick.happening(happening)));
        met.extend(tick.conditions().into_iter().filter(|(_, holds)| *holds).map(|(kind, _)| kind.into()));
        met.extend(state.pilot.skimming.map(|body| format!("skimmed {}", body_kind(course.body(body)))));
        let running = state.pilot.footing.filter(|footing| footing.run.abs() == course.rules.run_speed);
        met.extend(running.map(|footing| format!("running on {}", path(&course.body(footing.body).motion))));
        before = *state;
    });
    met.extend(end.end.is_none().then(|| "unfinished".into()));
    met
}

fn path(motion: &Motion) -> &'static str {
    match motion {
        Motion::Still(_) => "Still",
        Motion::Orbit { .. } => "Orbit",
        Motion::Patrol { .. } => "Patrol",
    }
}

fn body_kind(body: &Body) -> String {
    format!("{:?} {}", body.kind, path(&body.motion))
}

struct Tick<'a> {
    course: &'a Course,
    before: &'a State,
    state: &'a State,
    log: &'a [Happening],
}

impl Tick<'_> {
    fn height(&self, body: &Body) -> f64 {
        body.at(self.state.tick).distance(self.state.pilot.at) - body.radius
    }

    fn has(&self, test: impl Fn(&Happening) -> bool) -> bool {
        self.log.iter().any(test)
    }

    fn happening(&self, happening: &Happening) -> Option<String> {
        use Happening::*;
        let (course, on_foot) = (self.course, self.before.pilot.footing);
        let nearest =
            || course.bodies.iter().min_by(|a, b| self.height(a).total_cmp(&self.height(b))).unwrap();
        let either = |first: bool, kinds: [&str; 2]| kinds[usize::from(!first)].to_string();
        Some(match *happening {
            Jumped { .. } => format!("jumped from {}", path(&course.body(on_foot?.body).motion)),
            Landed(touch) => format!("landed on {}", path(&course.body(touch.body).motion)),
            Scraped { touch, cause, .. } => {
                format!("scraped {cause:?} {}", body_kind(course.body(touch.body)))
            }
            Crashed { cause: Cause::OffCourse, .. } => "off course".into(),
            Crashed { cause: Cause::SuitFailed, .. } => {
                either(self.height(nearest()) < 3.0, ["worn out by a surface", "worn out by a drone"])
            }
            Crashed { cause: Cause::Crushed, .. } if self.has(|other| matches!(other, Warped { .. })) => {
                "crushed at an exit".into()
            }
            Crashed { cause: Cause::Crushed, .. } => {
                either(on_foot.is_some(), ["crushed on foot", "crushed in flight"])
            }
            Crashed { cause, .. } => format!("crashed {cause:?} {}", body_kind(nearest())),
            GatePassed { .. } => either(on_foot.is_some(), ["gate on foot", "gate"]),
            BeaconBuilt { required, .. } => either(required, ["needed beacon", "spare beacon"]),
            CoinCollected { .. } => "coin".into(),
            FuelCollected { .. } => "fuel".into(),
            DroneDestroyed { drone, kind, .. } => {
                format!("rammed {kind:?} {}", path(&course.drone(drone).motion))
            }
            DroneStruck { .. } if on_foot.is_some() => "struck on foot".into(),
            DroneStruck { drone, kind, .. } => {
                format!("struck {kind:?} {}", path(&course.drone(drone).motion))
            }
            MothershipDestroyed { .. } => "mothership destroyed".into(),
            Warped { .. } => either(on_foot.is_some(), ["warped on foot", "warped"]),
            Finished { .. } => either(on_foot.is_some(), ["finished on foot", "finished by landing"]),
            #[allow(unreachable_patterns, reason = "a happening added later is no part of rules 1")]
            _ => return None,
        })
    }

    fn conditions(&self) -> [(&'static str, bool); 15] {
        let Self { course, before, state, .. } = *self;
        let (rules, pilot) = (&course.rules, &state.pilot);
        let in_wind = |from: f64, to: f64| {
            course.winds.iter().any(|wind| {
                let off_centre =
                    nearest_on_segment(wind.from, wind.to, pilot.at).distance(pilot.at) / wind.radius;
                pilot.footing.is_none() && (from..to).contains(&off_centre)
            })
        };
        let is_awake = |drone: u16| state.hunters().iter().any(|hunter| hunter.drone == drone);
        let kept_asleep = (0..).zip(&course.drones).any(|(index, drone)| {
            let near = drone.motion.at(0).distance(before.pilot.at) < rules.hunter_sight - 1.0;
            drone.kind == Enemy::Hunter && near && !is_awake(index) && !state.has_destroyed(drone)
        });
        let outrun = before.hunters().iter().zip(state.hunters());
        let mut outrun = outrun.filter(|(old, new)| old.drone == new.drone && !old.gave_up);
        let home = |drone: u16| !is_awake(drone) && !state.has_destroyed(course.drone(drone));
        let against_a_body = state.hunters().iter().any(|hunter| {
            let height = |body: &Body| body.at(state.tick).distance(hunter.at) - body.radius;
            course.bodies.iter().any(|body| (height(body) - rules.pilot_radius).abs() < 1e-9)
        });
        let stopped = (before.pilot.footing.zip(pilot.footing))
            .is_some_and(|(old, new)| old.run.abs() > 5.0 && new.run == 0.0);
        let on_goal = pilot.footing.is_some_and(|footing| footing.body == course.goal);
        let landed = self.has(|happening| matches!(happening, Happening::Landed(_)));
        [
            (
                "landed hard",
                self.has(|happening| matches!(happening, Happening::Landed(touch) if touch.damage > 0)),
            ),
            ("landed on a closed goal", landed && on_goal && state.end.is_none()),
            ("two gates at once", state.gates_passed > before.gates_passed + 1),
            ("back on course", before.astray > 0 && state.astray == 0),
            (
                "inside the mothership's place",
                course.bodies.iter().any(|body| !course.is_standing(body, state) && self.height(body) < 0.0),
            ),
            ("stopped by a wall", stopped),
            ("in a wind", in_wind(0.0, rules.well_fade_start)),
            ("at a wind's edge", in_wind(rules.well_fade_start, 1.0)),
            ("above the soft limit", pilot.velocity.length() > rules.soft_limit),
            ("at the hard limit", pilot.velocity.length() > rules.hard_limit - 1e-9),
            ("tank empty", pilot.boost == 0),
            ("hunter kept asleep", kept_asleep && before.hunters().len() == 6),
            ("hunter outrun", outrun.any(|(_, new)| new.gave_up && new.dazed == 0)),
            ("hunter home", before.hunters().iter().any(|hunter| home(hunter.drone))),
            ("hunter against a body", against_a_body),
        ]
    }
}
