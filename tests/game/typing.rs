//! Text boxes, and other things that are worked with the keys and the mouse together.

use std::rc::Rc;

use glam::Vec2;
use race_in_space::{controls::Key, window::Game};

use crate::player::Player;

fn in_the_settings(labels: &[&str]) -> Player {
    let mut player = Player::start(Rc::new(tempfile::tempdir().unwrap()), None);
    ["Settings"].iter().chain(labels).for_each(|label| player.click(label));
    player
}

fn agreed_name(mut player: Player) -> String {
    player.tap(Key::Enter);
    player.wait(0.5);
    player.app.services.progress.profile.name.clone().unwrap()
}

#[test]
fn a_paste_keeps_its_spaces_only_among_other_words() {
    let mut player = in_the_settings(&["Name"]);
    player.app.paste(" Nova \r\n");
    player.tap(Key::Home);
    player.app.paste("Red \n");
    assert_eq!(agreed_name(player), "Red Nova");
}

#[test]
fn a_paste_says_so_if_any_of_it_was_refused() {
    let mut player = in_the_settings(&["Name"]);
    player.app.paste("\u{2603}12");
    player.wait(0.1);
    player.expect("can't have that character");
}

#[test]
fn enter_agrees_after_a_drawn_key_has_been_clicked() {
    let mut player = in_the_settings(&["Name"]);
    player.app.paste("Ira");
    player.wait(0.1);
    player.click("q");
    assert_eq!(agreed_name(player), "Iraq");
}

#[test]
fn the_interface_scales_arrow_stays_under_a_second_click() {
    let mut player = in_the_settings(&["Display"]);
    let less = player.place_of("100%") - Vec2::X * 100.0;
    for _ in 0..2 {
        player.click_at(less);
        player.wait(0.3);
    }
    player.wait(0.5);
    assert_eq!(player.app.services.settings.interface_scale, 70);
    assert!(player.canvas.view().size().x > 1800.0);
}
