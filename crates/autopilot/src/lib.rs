//! Pilots that fly a level from its file alone, and the aids that press buttons for a player.

pub mod assist;
mod hands;
mod landing;
mod route;
mod steering;

pub use hands::{DECISION_TICKS, turn_towards, within_hand_limits};
pub use route::Route;
pub use steering::{Steering, Style, fly};
