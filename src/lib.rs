//! Race in Space. `ARCHITECTURE.md` has the map.

pub mod achievements;
pub mod app;
pub mod art;
pub mod campaign;
pub mod cli;
pub mod coach;
pub mod context;
pub mod controls;
pub mod daily;
pub mod editor;
pub mod events;
pub mod files;
pub mod hosting;
pub mod medals;
pub mod online;
pub mod paint;
pub mod platform;
pub mod podium;
pub mod profile;
pub mod race;
pub mod screens;
pub mod sound;
pub mod store;
pub mod ui;
pub mod view;
pub mod workers;
