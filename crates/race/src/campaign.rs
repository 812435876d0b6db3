//! The levels, medal ghosts and rivals that are built into the game.

use std::{borrow::Cow, cell::OnceCell, ops::Deref, rc::Rc};

use include_dir::Dir;
use serde::{Deserialize, Serialize};
use sim::{Course, Ghost, Medal, Millis};

use crate::{
    podium::Step,
    rival::{Rival, Role},
};

/// The campaign's files, as the game's binary holds them.
#[derive(Clone, Copy)]
pub struct Shipped {
    /// The sectors and their levels' ids, as JSON.
    pub sectors: &'static str,
    pub levels: &'static Dir<'static>,
    pub ghosts: &'static Dir<'static>,
    pub rivals: &'static Dir<'static>,
}

/// A level with all that goes with racing it.
pub struct Stage {
    pub id: String,
    pub course: Course,
    /// The level file, to keep beside ghosts that were flown on it.
    pub source: Cow<'static, [u8]>,
    pub origin: Origin,
    /// `None` unless it is of the campaign.
    pub place: Option<Place>,
    pub medals: Medals,
    /// The built-in rivals of its podium, first place first. Only the campaign has them.
    pub bots: Vec<Rc<Rival>>,
}

/// Slowest first. Empty until the autopilot has finished the level.
#[derive(Default)]
pub struct Medals(OnceCell<Vec<(Medal, Rc<Rival>)>>);

impl Medals {
    /// `rivals` are from bronze to ace. They come only once.
    pub fn set(&self, rivals: impl IntoIterator<Item = Rival>) {
        let _ = self.0.set(Medal::ALL.into_iter().zip(rivals.into_iter().map(Rc::new)).collect());
    }
}

impl Deref for Medals {
    type Target = [(Medal, Rc<Rival>)];

    fn deref(&self) -> &Self::Target {
        self.0.get().map_or(&[], Vec::as_slice)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Campaign,
    File,
    Random,
    Daily(protocol::Day),
    Published,
}

/// A ghost that names no hash is taken at its word.
pub fn was_flown_on(ghost: &Ghost, course: &Course) -> bool {
    ghost.level_hash.as_ref().is_none_or(|hash| hash.eq_ignore_ascii_case(&course.hash.to_string()))
}

/// The sector whose sky and music suit a course: the last whose hazards it has.
pub fn sector_like(course: &Course) -> usize {
    let level = &course.level;
    let hazards = [
        level.asteroids.len(),
        level.drones.len(),
        level.stars.len() + level.repulsors.len() + level.winds.len(),
        level.black_holes.len() + level.wormholes.len() + course.weak_points.len(),
    ];
    hazards.iter().rposition(|&count| count > 0).map_or(0, |last| last + 1)
}

/// Where a level stands in the campaign, counted from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Place {
    pub sector: usize,
    pub level: usize,
}

impl Stage {
    /// A level that isn't the campaign's.
    pub fn custom(id: String, origin: Origin, course: Course, source: Vec<u8>) -> Self {
        Self {
            id,
            origin,
            course,
            source: source.into(),
            place: None,
            medals: Medals::default(),
            bots: Vec::new(),
        }
    }

    /// `ghosts` are from bronze to ace, and must be known to finish.
    pub fn with_medals(self, ghosts: Vec<Ghost>) -> Self {
        self.medals.set(
            Medal::ALL.into_iter().zip(ghosts).map(|(medal, ghost)| Rival::of(Role::Medal(medal), ghost)),
        );
        self
    }

    pub fn sector(&self) -> usize {
        self.place.map_or_else(|| sector_like(&self.course), |place| place.sector)
    }

    /// Whether the server has a leaderboard for it, under its id.
    pub fn is_ranked(&self) -> bool {
        !matches!(self.origin, Origin::File | Origin::Random)
    }

    /// The best medal that `time` earns. Equalling a ghost isn't beating it.
    pub fn medal_for(&self, time: Millis) -> Option<Medal> {
        self.medals.iter().rev().find(|(_, ghost)| time < ghost.time).map(|(medal, _)| *medal)
    }
}

impl Rival {
    /// This run as a file, with all its claims but a pilot. It must have been flown on `stage`.
    pub fn ghost(&self, stage: &Stage) -> Ghost {
        Ghost::of_run(&stage.id, &stage.course, self.inputs.clone(), &self.tape(&stage.course).end)
    }
}

#[derive(Deserialize)]
pub struct Sector {
    pub id: String,
    pub name: String,
    /// The id of the sector that leads to it, which is listed earlier.
    after: Option<String>,
    /// Where the star map puts the way back, if there is one, and then each level: up to 53 across and
    /// 24 down, with each at least 10 from every other in one of the two.
    pub route: Vec<[u8; 2]>,
    /// Where the star map shows what the sector is known for.
    pub landmark: Option<[u8; 2]>,
    pub levels: Vec<String>,
}

pub struct Campaign {
    pub sectors: Vec<Sector>,
    pub shipped: Shipped,
    /// Read when first asked for, so that a command pays only for the levels that it uses.
    stages: Vec<Vec<OnceCell<Rc<Stage>>>>,
}

impl Campaign {
    pub fn new(shipped: Shipped) -> Self {
        let sectors: Vec<Sector> =
            serde_json::from_str(shipped.sectors).expect("the campaign list is tested");
        Self {
            stages: sectors.iter().map(|sector| vec![OnceCell::new(); sector.levels.len()]).collect(),
            sectors,
            shipped,
        }
    }

    pub fn places(&self) -> impl Iterator<Item = Place> {
        let sectors = self.sectors.iter().enumerate();
        sectors
            .flat_map(|(sector, listed)| (0..listed.levels.len()).map(move |level| Place { sector, level }))
    }

    pub fn stages(&self) -> impl Iterator<Item = &Rc<Stage>> {
        self.places().map(|place| self.stage(place))
    }

    pub fn stage(&self, place: Place) -> &Rc<Stage> {
        self.stages[place.sector][place.level]
            .get_or_init(|| Rc::new(built_in(self.shipped, self.id(place), place)))
    }

    pub fn id(&self, place: Place) -> &str {
        &self.sectors[place.sector].levels[place.level]
    }

    pub fn find(&self, id: &str) -> Option<&Rc<Stage>> {
        self.places().find(|&place| self.id(place) == id).map(|place| self.stage(place))
    }

    /// The level that a ghost names, unless it was flown on another version of it.
    pub fn level_of(&self, ghost: &Ghost) -> Option<&Rc<Stage>> {
        self.find(&ghost.level).filter(|stage| was_flown_on(ghost, &stage.course))
    }

    /// The next level along the route. Where that branches, it takes the first way.
    pub fn after(&self, Place { sector, level }: Place) -> Option<Place> {
        if level + 1 < self.sectors[sector].levels.len() {
            Some(Place { sector, level: level + 1 })
        } else {
            self.ways_on(sector).next().map(|sector| Place { sector, level: 0 })
        }
    }

    /// The sector that leads to this one, and whose medals open it.
    pub fn way_back(&self, sector: usize) -> Option<usize> {
        let after = self.sectors[sector].after.as_ref()?;
        self.sectors[..sector].iter().position(|earlier| earlier.id == *after)
    }

    /// The sectors that this one leads to.
    pub fn ways_on(&self, sector: usize) -> impl Iterator<Item = usize> {
        (0..self.sectors.len()).filter(move |&other| self.way_back(other) == Some(sector))
    }
}

fn built_in(shipped: Shipped, id: &str, place: Place) -> Stage {
    const TESTED: &str = "every built-in level and ghost is tested";
    let source = shipped.levels.get_file(format!("{id}.json")).expect(TESTED).contents();
    let rival = |folder: &Dir, name: &str, role| {
        let ghost = Ghost::parse(folder.get_file(format!("{id}/{name}.json"))?.contents()).expect(TESTED);
        Some(Rc::new(Rival::of(role, ghost)))
    };
    let medals = Medal::ALL
        .into_iter()
        .filter_map(|medal| Some((medal, rival(shipped.ghosts, medal.id(), Role::Medal(medal))?)));
    let bots = Step::ALL
        .into_iter()
        .filter_map(|step| rival(shipped.rivals, &step.number().to_string(), Role::Podium(step)));
    let course = Course::parse(source).expect(TESTED);
    Stage {
        id: id.into(),
        origin: Origin::Campaign,
        course,
        source: source.into(),
        place: Some(place),
        medals: Medals(medals.collect::<Vec<_>>().into()),
        bots: bots.collect(),
    }
}
