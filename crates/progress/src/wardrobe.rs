//! How the player looks. None of it reaches the simulation or the instruments.

use serde::{Deserialize, Serialize};
use ui::paint::Colour;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Slot {
    Suit,
    Flame,
    Trail,
    Celebration,
    Beacon,
    JetpackUpgrade,
    TrailUpgrade,
    HelmetUpgrade,
}

impl Slot {
    pub const ALL: [Self; 8] = [
        Self::Suit,
        Self::Flame,
        Self::Trail,
        Self::Celebration,
        Self::Beacon,
        Self::JetpackUpgrade,
        Self::TrailUpgrade,
        Self::HelmetUpgrade,
    ];
}

/// What an item does.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Effect {
    Suit(Suit),
    Flame(Flame),
    Trail(Trail),
    Celebration(Celebration),
    Beacon(Beacon),
    JetpackUpgrade(u8),
    TrailUpgrade(u8),
    HelmetUpgrade(u8),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Suit {
    pub cut: Cut,
    pub cloth: Colour,
    pub shade: Colour,
    /// The pack, gloves and boots.
    pub trim: Colour,
    pub visor: Colour,
}

/// A suit's shape.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Cut {
    #[default]
    Plain,
    Firefighter,
    Dinosaur,
    Rabbit,
    Robot,
    Imp,
    Wizard,
    Monarch,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Flame {
    pub outer: Colour,
    pub inner: Colour,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Trail {
    pub pattern: Pattern,
    pub colour: Colour,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Pattern {
    #[default]
    Line,
    Dashes,
    Twin,
    Helix,
    Stars,
    Rainbow,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Celebration {
    #[default]
    Confetti,
    Backflip,
    Shockwave,
    Fountain,
    Fireworks,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Beacon {
    pub top: Top,
    pub colour: Colour,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Top {
    #[default]
    Lamp,
    Flag,
    Windmill,
    Crystal,
    Lighthouse,
}

/// One effect for every slot. An upgrade is its tier, or 0.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Wardrobe {
    pub suit: Suit,
    pub flame: Flame,
    pub trail: Trail,
    pub celebration: Celebration,
    pub beacon: Beacon,
    pub jetpack_tier: u8,
    pub trail_tier: u8,
    pub helmet_tier: u8,
}

impl Effect {
    pub fn slot(self) -> Slot {
        match self {
            Self::Suit(_) => Slot::Suit,
            Self::Flame(_) => Slot::Flame,
            Self::Trail(_) => Slot::Trail,
            Self::Celebration(_) => Slot::Celebration,
            Self::Beacon(_) => Slot::Beacon,
            Self::JetpackUpgrade(_) => Slot::JetpackUpgrade,
            Self::TrailUpgrade(_) => Slot::TrailUpgrade,
            Self::HelmetUpgrade(_) => Slot::HelmetUpgrade,
        }
    }

    pub fn tier(self) -> Option<u8> {
        match self {
            Self::JetpackUpgrade(tier) | Self::TrailUpgrade(tier) | Self::HelmetUpgrade(tier) => Some(tier),
            _ => None,
        }
    }
}

impl Wardrobe {
    pub fn with(self, effect: Effect) -> Self {
        match effect {
            Effect::Suit(suit) => Self { suit, ..self },
            Effect::Flame(flame) => Self { flame, ..self },
            Effect::Trail(trail) => Self { trail, ..self },
            Effect::Celebration(celebration) => Self { celebration, ..self },
            Effect::Beacon(beacon) => Self { beacon, ..self },
            Effect::JetpackUpgrade(jetpack_tier) => Self { jetpack_tier, ..self },
            Effect::TrailUpgrade(trail_tier) => Self { trail_tier, ..self },
            Effect::HelmetUpgrade(helmet_tier) => Self { helmet_tier, ..self },
        }
    }
}
