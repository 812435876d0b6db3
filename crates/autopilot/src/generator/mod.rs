//! Makes courses from a seed. Each is a chain of features in an overall shape, and is kept only if
//! modelled pilots finish it.

mod features;
mod site;

use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg64Mcg;
use sim::{Course, Level};

use self::{features::Feature, site::Site};
use crate::{Route, Skill};

/// A seed gives the same course for as long as this stays the same.
pub const GENERATOR_VERSION: u32 = 1;
const TRIES: u64 = 8;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Difficulty {
    Easy,
    #[default]
    Medium,
    Hard,
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub fn name(self) -> &'static str {
        ["Easy", "Medium", "Hard"][self as usize]
    }

    /// One of three values, by difficulty.
    fn pick<T: Copy>(self, values: [T; 3]) -> T {
        values[self as usize]
    }
}

/// Which way each feature turns.
#[derive(Clone, Copy)]
enum Shape {
    /// Always the same way, back towards the start.
    Loop,
    Zigzag,
    /// Straight out, round one hairpin, and back.
    OutAndBack,
    /// One way for the first half, and the other for the second.
    Serpent,
}

/// Each is a sector's hazards, with the words that its courses are named from.
const THEMES: [(&[Feature], [&str; 6]); 5] = {
    use Feature::*;
    [
        (&[Slingshot, Hop, Slalom, Slingshot], ["Blue", "Quiet", "Morning", "Gentle", "Silver", "Little"]),
        (
            &[Rubble, Slalom, Slingshot, Hop, Crossing],
            ["Stony", "Broken", "Dusty", "Iron", "Tumbling", "Grey"],
        ),
        (
            &[Mines, Sentries, Slingshot, Hop, Hunters],
            ["Angry", "Watchful", "Humming", "Red", "Barbed", "Restless"],
        ),
        (&[Star, Wind, Repulsor, Slalom, Hop], ["Burning", "Molten", "Amber", "Scorched", "Bright", "Noon"]),
        (
            &[BlackHole, Wormhole, Slalom, Rubble, Hop],
            ["Last", "Hollow", "Violet", "Folded", "Midnight", "Distant"],
        ),
    ]
};

const SHAPES: [(Shape, [&str; 4]); 4] = [
    (Shape::Loop, ["Circuit", "Round", "Wheel", "Lasso"]),
    (Shape::Zigzag, ["Stairs", "Stitch", "Ladder", "Bolt"]),
    (Shape::OutAndBack, ["Errand", "Return", "Boomerang", "Hook"]),
    (Shape::Serpent, ["Serpent", "River", "Ribbon", "Wave"]),
];

/// A course that the modelled pilots have finished. It depends on nothing but its arguments.
pub fn generate(seed: u64, difficulty: Difficulty) -> Course {
    let mut rng = Pcg64Mcg::seed_from_u64(seed ^ (difficulty as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15));
    // The theme and the shape are drawn once, so that the kinds that often fail aren't rarer for it.
    let (theme, shape) = (rng.random_range(0..THEMES.len()), rng.random_range(0..SHAPES.len()));
    loop {
        let course = compose(&mut rng, difficulty, theme, shape).and_then(|level| Course::new(level).ok());
        if let Some(course) = course.filter(|course| is_fair(course, difficulty)) {
            return course;
        }
    }
}

fn compose(rng: &mut Pcg64Mcg, difficulty: Difficulty, theme: usize, shape: usize) -> Option<Level> {
    let ((hazards, adjectives), (shape, nouns)) = (THEMES[theme], SHAPES[shape]);
    let name = format!("{} {}", adjectives.choose(rng)?, nouns.choose(rng)?);
    let count = difficulty.pick([2, 3, 4]) + rng.random_range(0..2);
    let (way, mut site, mut last) = (*[1.0, -1.0].choose(rng)?, Site::new(name, difficulty, rng), None);
    for index in 0..count {
        let (side, degrees) = match shape {
            Shape::Loop => (way, 300.0 / f64::from(count)),
            Shape::Zigzag => (if index % 2 == 0 { way } else { -way }, 100.0),
            Shape::OutAndBack if index == (count - 1) / 2 => (way, 160.0),
            Shape::OutAndBack => (-way, 12.0),
            Shape::Serpent => (if index < count / 2 { way } else { -way }, 80.0),
        };
        let turn = side * degrees * site.rng.random_range(0.8..1.12);
        // A hairpin needs something to swing round or to land on. A theme shows its own hazard first.
        let suits = |feature: &&Feature| {
            Some(**feature) != last
                && (degrees < 130.0 || feature.is_a_corner())
                && (degrees > 40.0 || !feature.is_a_swing())
        };
        let fitting: Vec<Feature> = hazards.iter().filter(suits).copied().collect();
        let feature = *if index == 0 { fitting.first() } else { fitting.choose(site.rng) }?;
        site.build(feature, turn);
        last = Some(feature);
    }
    site.finish()
}

/// Easy courses are proved by the modelled beginner, and the others by a practised pilot.
fn is_fair(course: &Course, difficulty: Difficulty) -> bool {
    let (skill, needed) =
        difficulty.pick([(Skill::BEGINNER, 6), (Skill::PRACTISED, 6), (Skill::PRACTISED, 3)]);
    skill.tries(course, &Route::safe(course), 0, TRIES).iter().filter(|run| run.time().is_some()).count()
        >= needed
}
