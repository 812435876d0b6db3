//! Walks to every screen and dialog. The layout test and the `screens` example both take them.

mod camera;
mod campaign;
mod in_process;
mod overview;
mod play;
mod results;
mod rewards;
mod social;
mod workshop;

use std::{fs, rc::Rc};

use serde_json::json;

use crate::{player::Player, pseudo};

/// A name for the picture, and how to get there from the stop before.
pub type Stop = (&'static str, fn(&mut Player));

/// Each starts on the title, with a new [`tourist`].
pub const TOURS: [(&str, &[Stop]); 8] = [
    ("overview", overview::STOPS),
    ("camera", camera::STOPS),
    ("campaign", campaign::STOPS),
    ("play", play::STOPS),
    ("results", results::STOPS),
    ("rewards", rewards::STOPS),
    ("social", social::STOPS),
    ("workshop", workshop::STOPS),
];

/// A player with the widest name there can be, and seven digits of coins.
pub fn tourist(is_pseudo: bool) -> Player {
    let folder = Rc::new(tempfile::tempdir().unwrap());
    let ledger = json!({ "start": 25, "gift": 8_765_000 });
    let profile = json!({ "format": 1, "name": "W".repeat(24), "bests": {}, "equipped": {}, "stats": { "races": 9 }, "ledger": ledger });
    fs::write(folder.path().join("profile.json"), profile.to_string()).unwrap();
    let mut player = Player::start(folder, None);
    if is_pseudo {
        player.app.services.window.locale =
            Rc::new(race_in_space::locale::english().transformed(pseudo::translate));
    }
    player
}
