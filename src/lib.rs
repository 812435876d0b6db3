//! Race in Space. `ARCHITECTURE.md` has the map.

#[macro_use]
pub mod locale;

pub mod app;
pub mod art;
pub mod cli;
pub mod content;
pub mod controls;
pub mod editor;
pub mod hosting;
pub mod lessons;
pub mod platform;
pub mod screens;
pub mod services;
pub mod settings;
pub mod view;
pub mod widgets;
pub mod window;
pub mod wording;
