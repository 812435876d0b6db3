//! The fly-through, the map, and the viewer's cameras.

use progress::save::DataFolder;
use race_in_space::{
    app::{App, Opening},
    controls::{Input, Key},
    hosting,
    screens::ViewerScreen,
    services::Services,
    window::Game,
};
use sim::Medal;

use super::Stop;
use crate::player::{Player, TICK, stage};

/// Starts the game again on another screen, in the same language and at the same scale.
fn reopen(player: &mut Player, open: impl FnOnce(Services) -> App) {
    let locale = player.app.services.window.locale.clone();
    player.app.close();
    let mut services = Services::new(DataFolder::at(player.folder.path()), hosting::start_local);
    services.window.locale = locale;
    player.app = open(services);
    player.frame(&[], TICK);
}

fn race(player: &mut Player, level: &str) {
    reopen(player, |services| App::with(services, Opening::from(Some(stage(level)))));
}

pub const STOPS: &[Stop] = &[
    ("overview", |player| {
        race(player, "grand-tour");
        player.wait(0.7);
    }),
    ("overview-drawn", |player| player.wait(0.5)),
    ("goal", |player| player.wait(0.7)),
    ("way-back", |player| player.wait(0.8)),
    ("way-back-later", |player| player.wait(0.5)),
    ("start-line", |player| player.wait(2.0)),
    ("map", |player| {
        player.frame(&[Input::KeyDown(Key::Tab)], TICK);
        player.wait(0.4);
    }),
    ("director", |player| {
        let stage = stage("grand-tour");
        let run = stage.medals[Medal::Ace as usize].1.clone();
        player.frame(&[Input::KeyUp(Key::Tab)], TICK);
        reopen(player, |services| {
            App::showing(services, |services| Box::new(ViewerScreen::new(stage, run, Vec::new(), services)))
        });
        player.tap(Key::Tab);
        player.wait(1.8);
    }),
    ("director-waiting", |player| player.wait(1.6)),
    ("no-instruments", |player| {
        player.tap(Key::H);
        player.wait(2.0);
    }),
    ("left-alone", |player| player.wait(3.0)),
    ("left-alone-later", |player| player.wait(2.0)),
];
