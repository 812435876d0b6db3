//! Why a file was refused, and where in it. `Display` is the wording of the command line and the API.

use std::fmt;

use glam::DVec2;

use super::{MAX_NAME_CHARS, excerpt};

/// Whoever opened the file adds its name.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{place}: {problem}")]
pub struct FileError {
    pub place: Place,
    pub problem: Problem,
}

impl FileError {
    pub(crate) fn new(place: Place, problem: Problem) -> Self {
        Self { place, problem }
    }

    /// Whether the file may be sound, and only needs a newer version of the game.
    pub fn needs_newer_game(&self) -> bool {
        matches!(self.problem, Problem::NewerFormat { .. })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Place {
    WholeFile,
    WholeLevel,
    GhostCode,
    Line(usize),
    /// Where the JSON parser stopped, and in which field, such as `planets[1].radius`.
    Position {
        line: usize,
        column: usize,
        field: Option<String>,
    },
    /// A field at the top of the file, such as `goal`.
    Field(&'static str),
    /// One of a level's objects, or a field of it, such as `orbit.period`.
    Object {
        object: Object,
        field: Option<String>,
    },
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::WholeFile => f.write_str("the whole file"),
            Self::WholeLevel => f.write_str("the whole level"),
            Self::GhostCode => f.write_str("the ghost code"),
            Self::Line(line) => write!(f, "line {line}"),
            Self::Position { line, column, field: None } => write!(f, "line {line}, column {column}"),
            Self::Position { line, column, field: Some(field) } => {
                write!(f, "line {line}, column {column}, {field}")
            }
            Self::Field(field) => f.write_str(field),
            Self::Object { object, field: None } => write!(f, "{object}"),
            Self::Object { object, field: Some(field) } => write!(f, "{object}.{field}"),
        }
    }
}

/// One object of a level. It displays as its path in the file, such as `planets[1]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Object {
    pub kind: ObjectKind,
    /// Its place among those of its kind.
    pub index: usize,
}

/// Each is one field of a level file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ObjectKind {
    Start,
    Planet,
    Gate,
    Coin,
    Fuel,
    Asteroid,
    Drone,
    Star,
    BlackHole,
    Repulsor,
    Wind,
    Wormhole,
    Mothership,
}

impl ObjectKind {
    pub(crate) fn at(self, index: usize) -> Object {
        Object { kind: self, index }
    }
}

impl Object {
    pub(crate) const START: Self = Self { kind: ObjectKind::Start, index: 0 };

    pub(crate) fn whole(self) -> Place {
        Place::Object { object: self, field: None }
    }

    pub(crate) fn field(self, field: &str) -> Place {
        Place::Object { object: self, field: Some(field.into()) }
    }
}

impl fmt::Display for Object {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let list = match self.kind {
            ObjectKind::Start => return f.write_str("start"),
            ObjectKind::Mothership => return f.write_str("mothership"),
            ObjectKind::Planet => "planets",
            ObjectKind::Gate => "gates",
            ObjectKind::Coin => "coins",
            ObjectKind::Fuel => "fuel",
            ObjectKind::Asteroid => "asteroids",
            ObjectKind::Drone => "drones",
            ObjectKind::Star => "stars",
            ObjectKind::BlackHole => "black_holes",
            ObjectKind::Repulsor => "repulsors",
            ObjectKind::Wind => "winds",
            ObjectKind::Wormhole => "wormholes",
        };
        write!(f, "{list}[{}]", self.index)
    }
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Problem {
    #[error("it is over the limit of 1 MB")]
    TooLarge,
    #[error("this is not UTF-8 text; save the file as UTF-8")]
    NotUtf8,
    /// With the parser's own message.
    #[error("not valid JSON: {0}")]
    NotJson(String),
    /// JSON that isn't what is expected there, with the parser's own message.
    #[error("{0}")]
    Unexpected(String),
    #[error("it is a JSON list, and must be an object")]
    NotAnObject,
    #[error("format {found} needs a newer version of the game; this one reads format {known}")]
    NewerFormat { found: u32, known: u32 },
    #[error("there is no format {found}; write {known}")]
    UnknownFormat { found: u32, known: u32 },
    #[error("it is cut short or has been changed; copy all of it again")]
    DamagedCode,
    #[error("unpacked, it is over the limit of 1 MB")]
    TooLargeUnpacked,

    #[error("the name is empty")]
    EmptyName,
    #[error("the name has {length} characters; the limit is {MAX_NAME_CHARS}")]
    LongName { length: usize },
    #[error("the name contains a control character")]
    ControlCharacterInName,

    #[error("it has {count} objects; the limit is 2,000")]
    TooManyObjects { count: usize },
    /// `first` is the index of the planet that had it first.
    #[error("planets[{first}] has the id {} too", excerpt(id))]
    DuplicateId { first: usize, id: String },
    #[error("no planet has the id {}", excerpt(id))]
    UnknownPlanet { id: String },
    #[error("{value:?} is not between {least} and {most}")]
    OutOfRange { value: f64, least: f64, most: f64 },
    #[error("[{:?}, {:?}] is beyond the limit of ±100 km", at.x, at.y)]
    TooFar { at: DVec2 },
    #[error("{well} is less than the radius, {radius}; a well is measured from the centre")]
    WellInsideBody { well: f64, radius: f64 },
    #[error("give `orbit` or `patrol`, not both")]
    OrbitAndPatrol,
    #[error("{period} is less than half a second")]
    ShortPeriod { period: f64 },
    #[error("{period} s makes it move at {speed:.1} m/s; the limit is {limit}")]
    TooFast { period: f64, speed: f64, limit: f64 },
    #[error("give the angle of at least one")]
    NoWeakPoints,
    #[error("a sentry needs a `patrol` or an `orbit`")]
    StillSentry,
    #[error("a hunter waits where it is; it takes no `patrol` or `orbit`")]
    MovingHunter,
    #[error("it must be at least 1 m from `from`, to give a direction")]
    ShortWind,
    #[error("give either `planet` or `at`")]
    AmbiguousStart,

    #[error("the {what} is inside {}{body}", if body.kind == ObjectKind::Mothership { "the " } else { "" })]
    Inside { what: Buried, body: Object },
    #[error("the exit overlaps a wormhole's mouth")]
    ExitInMouth,
    #[error("the race starts on its goal; add a gate or a beacon, or choose another planet")]
    StartsOnGoal,
}

/// What mustn't lie inside a body.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Buried {
    Pilot,
    Gate,
    Pickup,
    /// Of a wormhole.
    Exit,
    /// The goal, or a planet that needs a beacon.
    Landing,
}

impl fmt::Display for Buried {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Pilot => "pilot",
            Self::Gate => "gate",
            Self::Pickup => "pickup",
            Self::Exit => "exit",
            Self::Landing => "planet to land on",
        })
    }
}
