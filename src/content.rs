//! The levels, ghosts, achievements and store items that are built into the game.

use include_dir::{Dir, include_dir};
use progress::{achievements::Definition, store::Catalogue};
use race::campaign::{Campaign, Shipped};

static LEVELS: Dir = include_dir!("$CARGO_MANIFEST_DIR/levels");
static RIVALS: Dir = include_dir!("$CARGO_MANIFEST_DIR/rivals");
static GHOSTS: Dir = include_dir!("$CARGO_MANIFEST_DIR/ghosts");

pub fn campaign() -> Campaign {
    let sectors = include_str!("../assets/campaign.json");
    Campaign::new(Shipped { sectors, levels: &LEVELS, ghosts: &GHOSTS, rivals: &RIVALS })
}

pub fn achievements(campaign: &Campaign) -> Vec<Definition> {
    Definition::parse_all(include_str!("../assets/achievements.json"), campaign)
        .unwrap_or_else(|error| panic!("assets/achievements.json: {error:#}"))
}

pub fn catalogue() -> Catalogue {
    Catalogue::parse(include_str!("../assets/store.json"))
        .unwrap_or_else(|error| panic!("assets/store.json: {error:#}"))
}
