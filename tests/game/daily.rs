//! The daily race and random ones.

use std::fs;

use progress::{daily, save::DataFolder};
use protocol::Day;

use crate::{
    hosted::runs_on,
    player::{Player, TODAY, stage},
};

impl Player {
    /// From the title to the start line.
    pub fn race_today(&mut self) {
        for label in ["Daily race", "Race"] {
            self.click(label);
            self.wait(0.6);
        }
    }

    fn finish_day(self, day: Day) -> Self {
        let mut player = self.restart(None);
        player.app.services.progress.fix_the_date(day);
        player.race_today();
        player.fly(&runs_on("", &daily::make(day), 1)[0].inputs);
        player.open_details();
        player
    }

    fn streak_on(&self, day: u32) -> usize {
        daily::streak(&self.app.services.progress.profile.ledger, Day(day))
    }
}

#[test]
fn a_daily_finish_pays_once_and_keeps_a_streak() {
    let mut player = Player::at_title();
    for (day, streak, pays) in [(20_003, 1, true), (20_003, 1, false), (20_004, 2, true), (20_010, 1, true)] {
        player = player.finish_day(Day(day));
        assert_eq!((player.streak_on(day), player.sees("Daily race +20")), (streak, pays), "day {day}");
    }
    assert_eq!(
        [20_005, 20_006].map(|day| player.streak_on(day)),
        [2, 0],
        "it lasts until the next day is over"
    );
    player.click("Levels");
    player.wait(0.5);
    ["1 day in a row", "Finished today"].iter().for_each(|text| player.expect(text));
}

#[test]
fn todays_race_has_a_leaderboard_with_no_server() {
    Player::at_title().finish_day(TODAY).expect("Rank 1 of 1");
}

#[test]
fn the_daily_race_works_while_the_server_is_down_and_keeps_its_course() {
    let closed = std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    let (mut player, day) = (Player::named("Nova"), Day(20_003));
    player.app.services.choose_server(format!("http://{closed}").parse().unwrap());
    for name in [daily::make(day).level.name, "Slingshot".into()] {
        player = player.restart(None);
        player.app.services.progress.fix_the_date(day);
        player.wait(0.3);
        for label in ["OK", "Daily race", "OK"] {
            if label != "OK" || player.sees("Leaderboards are offline") {
                player.click(label);
            }
            player.wait(0.6);
        }
        player.expect(&name);
        fs::write(DataFolder::at(player.folder.path()).daily(day), &stage("slingshot").source).unwrap();
    }
}

#[test]
fn a_seed_gives_a_race_with_medals() {
    let mut player = Player::at_title();
    player.app.services.progress.fix_the_date(Day(20_003));
    player.click("Daily race");
    player.wait(0.5);
    ["Easy", "Enter a seed"].iter().for_each(|label| player.click(label));
    player.answer("42");
    let course = autopilot::generate(42, autopilot::Difficulty::Easy);
    player.wait(0.4);
    player.fly(&runs_on("", &course, 1)[0].inputs);
    player.open_details();
    [&course.level.name, "Gold", "Another"].iter().for_each(|text| player.expect(text));
}
