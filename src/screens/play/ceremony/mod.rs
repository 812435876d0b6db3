//! What a ceremony is made of, and the scenes for a sector's opening and the game's ending.
//! Each picture is a function of the seconds that have passed, and keeps no state.

pub mod emblems;
mod ending;
pub mod festivity;
pub mod lettering;
pub mod medal;
mod metal;
mod opening;
pub mod scene;
mod vista;

/// From 0 at `from` seconds to 1 after `length` more, slowing as it arrives.
pub fn arrival(age: f32, from: f32, length: f32) -> f32 {
    1.0 - (1.0 - (age - from) / length).clamp(0.0, 1.0).powi(3)
}
