//! What a finish, a new sector and the last level are greeted with.

use progress::profile::Deal;
use race::podium::Step;
use race_in_space::{
    controls::{Input, Key, PadButton},
    window::{Command, Game},
};
use sim::{Buttons, Inputs, Medal};
use sound::{Cue, Piece};

use crate::player::{PAD, Player, TICK, delayed, nudged, shipped};

impl Player {
    /// The fanfares since it was last asked.
    fn fanfares(&mut self) -> Vec<Cue> {
        let cues = self.app.commands().into_iter().filter_map(|command| match command {
            Command::Play(
                cue @ (Cue::Medal(_)
                | Cue::Podium(_)
                | Cue::NewBest
                | Cue::FirstFinish
                | Cue::TryAgain
                | Cue::SectorOpen
                | Cue::Ending),
            ) => Some(cue),
            _ => None,
        });
        cues.collect()
    }

    fn try_again(&mut self, run: &Inputs) {
        self.retry();
        self.fly(run);
        self.wait(2.0);
    }
}

/// On the results of the run that opens the second sector.
fn opening_the_belt() -> Player {
    let mut player = Player::on("first-hop");
    for level in &player.app.services.campaign.sectors[0].levels.clone()[1..6] {
        player
            .app
            .services
            .progress
            .profile
            .change()
            .ledger
            .enter(Deal::Medal { level, medal: Medal::Bronze }, 0);
    }
    player.fly(&shipped("first-hop", Medal::Silver).inputs);
    player.expect("The Belt is now open");
    player
}

#[test]
fn each_thing_that_a_run_can_win_has_its_own_words_and_sound() {
    let late = |medal, ticks| delayed("first-hop", medal, ticks);
    let mut player = Player::on("first-hop");
    for (run, words, fanfares, focus) in [
        (late(Medal::Bronze, 240), "FIRST FINISH", &[Cue::FirstFinish][..], "Next"),
        (late(Medal::Bronze, 120), "NEW BEST  −1.000", &[Cue::NewBest], "Next"),
        (late(Medal::Bronze, 600), "FINISHED", &[Cue::TryAgain], "Retry"),
        (late(Medal::Silver, 240), "BRONZE", &[Cue::Medal(Medal::Bronze)], "Next"),
        (late(Medal::Silver, 6), "3RD PLACE", &[Cue::Podium(Step::Third)], "Next"),
        (late(Medal::Silver, 12), "SO CLOSE", &[Cue::TryAgain], "Retry"),
        (
            late(Medal::Ace, 6),
            "You took 1st place from Vega",
            &[Cue::Medal(Medal::Gold), Cue::Podium(Step::First)],
            "Next",
        ),
    ] {
        player.try_again(&run);
        player.expect(words);
        assert_eq!(
            (player.fanfares().as_slice(), player.focused().as_deref()),
            (fanfares, Some(focus)),
            "{words}"
        );
    }
}

#[test]
fn what_the_next_medal_needs_is_one_figure_on_both_pages() {
    let mut player = Player::on("first-hop");
    player.fly(&delayed("first-hop", Medal::Gold, 120));
    player.expect("1.000 s to Gold");
    player.open_details();
    ["+1.000", "1.000 s to Gold"].iter().for_each(|text| player.expect(text));
    player.try_again(&shipped("first-hop", Medal::Gold).inputs);
    player.expect("Any faster wins Gold");
}

#[test]
fn a_run_that_wins_nothing_is_told_where_to_find_time() {
    let mut player = Player::on("first-hop");
    player.fly(&shipped("first-hop", Medal::Silver).inputs);
    player.try_again(&delayed("first-hop", Medal::Silver, 240));
    ["+2.000 on your best", "2.000 s to Silver", "You stayed 2.0 s longer"]
        .iter()
        .for_each(|text| player.expect(text));
}

#[test]
fn retry_acts_on_the_first_frame_of_the_results_and_of_a_scene() {
    let mut player = Player::on("first-hop");
    player.press(&shipped("first-hop", Medal::Gold).inputs);
    while !player.sees("Retry") {
        player.frame(&race_in_space::controls::keys_for(Buttons::NONE), TICK);
    }
    player.tap(Key::R);
    player.expect("0:00.000");

    let mut player = opening_the_belt();
    player.click("Next");
    player.tap(Key::R);
    ["First Hop", "0:00.000"].iter().for_each(|text| player.expect(text));
}

#[test]
fn the_details_are_one_press_away_by_keys_mouse_or_pad() {
    fn press(player: &mut Player, button: PadButton) {
        player.frame(&[Input::Pad(PAD, button, true), Input::Pad(PAD, button, false)], TICK);
    }
    let ways: [[fn(&mut Player); 2]; 3] = [
        [|player| player.tap(Key::Space), |player| player.tap(Key::Escape)],
        [|player| player.click("Splits and coach"), |player| player.click("Back")],
        [|player| press(player, PadButton::West), |player| press(player, PadButton::East)],
    ];
    let mut player = Player::on("slingshot");
    player.fly(&nudged("slingshot", Medal::Gold));
    player.wait(2.0);
    player.fanfares();
    for [open, close] in ways {
        assert!(!player.sees("SPLITS") && !player.sees("Share"), "{}", player.text());
        open(&mut player);
        ["SPLITS", "COACH", "Bronze", "Watch", "Share"].iter().for_each(|text| player.expect(text));
        close(&mut player);
        player.wait(1.0);
        assert_eq!((player.fanfares(), player.focused().as_deref()), (vec![], Some("Next")));
    }
}

#[test]
fn a_sector_opens_with_a_scene_once() {
    let mut player = opening_the_belt();
    player.wait(8.0);
    ["A NEW SECTOR IS OPEN", "THE BELT"].iter().for_each(|text| player.expect(text));
    assert!(player.fanfares().contains(&Cue::SectorOpen));
    assert_eq!(player.app.window_state().ambience.piece, Piece::Sector(1));
    player.choose("Continue");
    player.wait(8.0);
    player.expect("BRONZE");
    player.try_again(&shipped("first-hop", Medal::Gold).inputs);
    player.wait(8.0);
    assert!(player.sees("SILVER") && !player.fanfares().contains(&Cue::SectorOpen));
}

#[test]
fn leaving_the_results_early_shows_the_scene_on_the_way() {
    let mut player = opening_the_belt();
    player.tap(Key::Enter);
    player.tap(Key::Enter);
    player.expect("Skip");
    player.skip_scene();
    player.expect("Soft Feet");
}

#[test]
fn the_first_finish_of_the_last_level_is_the_ending_and_it_can_be_seen_again() {
    let (mut player, run) = (Player::on("mothership"), shipped("mothership", Medal::Gold).inputs);
    player.fly(&run);
    player.wait(4.0);
    ["HORIZON", "2 of 40 medals"].iter().for_each(|text| player.expect(text));
    player.wait(12.0);
    ["THE SKY IS YOURS", "1 / 50 Silver", "198 medals are still out there"]
        .iter()
        .for_each(|text| player.expect(text));
    assert!(player.fanfares().contains(&Cue::Ending));
    player.try_again(&run);
    player.wait(4.0);
    player.click("Ending");
    player.skip_scene();
    player.expect("Retry");
}

#[test]
fn a_scene_that_a_quick_retry_cut_short_comes_after_the_next_finish() {
    let mut player = opening_the_belt();
    player.try_again(&shipped("first-hop", Medal::Gold).inputs);
    player.wait(8.0);
    player.expect("THE BELT");
}

#[test]
fn sharing_a_nameless_run_from_the_replays_asks_for_the_name() {
    let mut player = Player::on("first-hop");
    player.fly(&shipped("first-hop", Medal::Gold).inputs);
    for label in ["Levels", "Back", "Replays", "Copy its code"] {
        player.click(label);
        player.wait(0.3);
    }
    player.app.commands();
    player.answer("Nova");
    let copied = player.app.commands().into_iter().find_map(|command| match command {
        race_in_space::window::Command::Copy(code) => sim::Ghost::from_code(&code),
        _ => None,
    });
    assert_eq!(copied.unwrap().unwrap().pilot.as_deref(), Some("Nova"));
}
