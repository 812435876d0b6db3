//! The tuning table. Units are metres, seconds and radians unless a field says otherwise.

use std::f64::consts::FRAC_1_SQRT_2;

/// Every number that decides how a run goes. A released table never changes: new values make a
/// new version, so that old ghosts still replay as they were flown.
#[derive(Clone, Debug)]
pub struct Rules {
    pub version: u32,
    pub pilot_radius: f64,

    // Jetpack
    pub thrust: f64,
    pub boost: f64,
    pub reverse: f64,
    /// Ticks of boost in a full tank.
    pub tank: u16,

    // Speed
    /// The share of velocity lost per second.
    pub drag: f64,
    /// Speed above this meets `excess_drag` as well.
    pub soft_limit: f64,
    pub excess_drag: f64,
    /// Nothing exceeds this, which bounds how far a tick reaches.
    pub hard_limit: f64,

    // Turning
    pub turn_rate: f64,
    pub turn_start_time: f64,
    pub turn_stop_time: f64,

    // Gravity
    /// The share of a well's radius at which its pull starts to fade.
    pub well_fade_start: f64,

    // On foot
    pub run_speed: f64,
    pub run_acceleration: f64,
    pub jump_speed: f64,
    /// Ticks between a landing and the earliest jump.
    pub settle_ticks: u8,
    /// Ticks of boost gained per tick on the ground.
    pub standing_refill: u16,

    // Skimming
    /// The height of the band above a surface, to the pilot's centre.
    pub skim_band: f64,
    pub skim_speed: f64,
    /// Ticks of boost gained per tick of skimming.
    pub skim_refill: u16,

    // Contact
    pub suit: u8,
    pub landing_speed: f64,
    /// The cosine of the largest lean that still lands.
    pub landing_lean: f64,
    /// A landing faster than this costs suit.
    pub soft_landing_speed: f64,
    /// Suit lost per m/s above `soft_landing_speed`.
    pub hard_landing_damage: f64,
    /// A touch that is no landing is a scrape up to this speed into the surface.
    pub scrape_speed: f64,
    pub scrape_damage: f64,
    /// Further suit lost per m/s into the surface.
    pub scrape_damage_per_speed: f64,
    pub scrape_bounce: f64,
    /// The least bounce, which buys time to turn upright.
    pub scrape_least_bounce: f64,
    /// The share of speed along the surface that a scrape keeps.
    pub scrape_slide: f64,

    // Drones
    pub drone_radius: f64,
    /// A ram connects from this much farther than a touch hurts.
    pub ram_reach: f64,
    pub drone_damage: u8,
    pub mine_damage: u8,
    /// The share of speed that a struck pilot keeps, and the shove that they get.
    pub drone_slowing: f64,
    pub drone_knock: f64,
    /// Ticks after a strike in which no drone hurts.
    pub shield_ticks: u8,
    /// A mine with no path of its own circles its place at this distance.
    pub mine_drift: f64,
    pub mine_drift_period: f64,
    /// A hunter wakes when the pilot is this near, and gives up when they are `hunter_patience` away.
    pub hunter_sight: f64,
    pub hunter_patience: f64,
    pub hunter_speed: f64,
    pub hunter_acceleration: f64,
    /// Ticks that a hunter takes to wake, and to recover from striking.
    pub hunter_waking_ticks: u8,
    pub hunter_dazed_ticks: u8,
    pub weak_point_radius: f64,
    /// How far a weak point stands out from the hull.
    pub weak_point_stalk: f64,

    // The course
    /// The fastest that a level may make anything move.
    pub object_speed_limit: f64,
    /// How near the pilot's centre must pass to a pickup's.
    pub pickup_reach: f64,
    /// Free space around the outermost object.
    pub course_margin: f64,
    /// Ticks outside the course before the run ends.
    pub astray_ticks: u16,
}

static V1: Rules = Rules {
    version: 1,
    pilot_radius: 2.5,

    thrust: 38.0,
    boost: 76.0,
    reverse: 22.0,
    tank: 300,

    drag: 0.4,
    soft_limit: 100.0,
    excess_drag: 3.2,
    hard_limit: 240.0,

    turn_rate: 225f64.to_radians(),
    turn_start_time: 0.10,
    turn_stop_time: 0.04,

    well_fade_start: 0.75,

    run_speed: 16.0,
    run_acceleration: 80.0,
    jump_speed: 12.0,
    settle_ticks: 12,
    standing_refill: 3,

    skim_band: 13.0,
    skim_speed: 30.0,
    skim_refill: 3,

    suit: 100,
    landing_speed: 16.0,
    landing_lean: FRAC_1_SQRT_2,
    soft_landing_speed: 12.0,
    hard_landing_damage: 2.0,
    scrape_speed: 20.0,
    scrape_damage: 10.0,
    scrape_damage_per_speed: 1.25,
    scrape_bounce: 0.35,
    scrape_least_bounce: 7.0,
    scrape_slide: 0.8,

    drone_radius: 3.5,
    ram_reach: 1.5,
    drone_damage: 25,
    mine_damage: 35,
    drone_slowing: 0.6,
    drone_knock: 10.0,
    shield_ticks: 90,
    mine_drift: 4.0,
    mine_drift_period: 7.0,
    hunter_sight: 85.0,
    hunter_patience: 150.0,
    hunter_speed: 42.0,
    hunter_acceleration: 50.0,
    hunter_waking_ticks: 36,
    hunter_dazed_ticks: 120,
    weak_point_radius: 7.0,
    weak_point_stalk: 22.0,

    object_speed_limit: 60.0,
    pickup_reach: 5.5,
    course_margin: 110.0,
    astray_ticks: 480,
};

impl Rules {
    /// The rules that new runs are flown under.
    pub fn current() -> &'static Self {
        &V1
    }

    /// The most that the pilot and anything else can close on each other in one tick.
    pub fn longest_step(&self) -> f64 {
        (self.hard_limit + self.object_speed_limit) * crate::DT
    }
}
