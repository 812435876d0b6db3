//! Travelling between levels, their ghosts, and what else the title leads to.

use std::rc::Rc;

use race::campaign::{Campaign, Place, Shipped};
use race_in_space::{
    content,
    controls::{Input, Key, PadButton},
    window::{Command, Game},
};
use serde_json::{Value, json};
use sim::Medal;
use sound::Cue;

use crate::player::{PAD, Player, TICK, nudged, shipped, stage};

/// On First Hop, with its Silver won.
fn on_the_map() -> Player {
    let mut player = Player::on("first-hop");
    player.fly(&shipped("first-hop", Medal::Gold).inputs);
    let mut player = player.restart(None);
    ["Play", "First Hop"].iter().for_each(|label| player.click(label));
    player
}

fn tap_all(player: &mut Player, keys: &[Key]) {
    keys.iter().for_each(|&key| player.tap(key));
}

/// The level whose card shows.
fn chosen(player: &Player) -> String {
    let Player { app, canvas, .. } = player;
    let line = |id: &str| canvas.locale.say(&ui::Text::named(format!("about_level_{id}")));
    let mut stages = app.services.campaign.stages();
    stages.find(|stage| player.sees(&line(&stage.id))).map(|stage| stage.id.clone()).unwrap_or_default()
}

#[test]
fn every_sector_has_a_route_of_its_own_with_room_for_each_stop() {
    let campaign = content::campaign();
    for (index, sector) in campaign.sectors.iter().enumerate() {
        assert_eq!(campaign.way_back(index).is_some(), index > 0, "{}", sector.id);
        assert_eq!(sector.route.len(), sector.levels.len() + usize::from(index > 0), "{}", sector.id);
        assert!(campaign.sectors[..index].iter().all(|other| other.route != sector.route));
        for (stop, &[x, y]) in sector.route.iter().enumerate() {
            let is_clear = |other: &[u8; 2]| x.abs_diff(other[0]).max(y.abs_diff(other[1])) >= 10;
            assert!(x <= 53 && y <= 24 && sector.route[..stop].iter().all(is_clear), "{} {stop}", sector.id);
        }
    }
}

#[test]
fn the_next_level_follows_the_route_and_not_the_order_of_the_list() {
    let shipped = content::campaign().shipped;
    let mut sectors: Vec<Value> = serde_json::from_str(shipped.sectors).unwrap();
    sectors[2]["after"] = json!("cradle");
    let campaign = Campaign::new(Shipped { sectors: json!(sectors).to_string().leak(), ..shipped });
    let after_the_finale = |sector| campaign.after(Place { sector, level: 9 }).map(|place| place.sector);
    assert_eq!([0, 1, 2].map(after_the_finale), [Some(1), None, Some(3)]);
    assert_eq!(Vec::from_iter(campaign.ways_on(0)), [1, 2]);
}

#[test]
fn one_arrow_travels_the_whole_campaign_and_the_other_comes_back() {
    let mut player = on_the_map();
    let all: Vec<_> = player.app.services.campaign.stages().map(|stage| stage.id.clone()).collect();
    let mut seen = vec![chosen(&player)];
    for _ in 0..60 {
        player.tap(Key::Right);
        seen.push(chosen(&player));
    }
    seen.dedup();
    assert_eq!(seen, all);
    (0..60).for_each(|_| player.tap(Key::Left));
    assert_eq!(chosen(&player), "first-hop");
}

#[test]
fn travelling_is_heard_and_never_delays_a_race() {
    let mut player = on_the_map();
    player.app.commands();
    player.frame(&[Input::Scrolled(2)], TICK);
    assert!(player.app.commands().contains(&Command::Play(Cue::Travel)));
    player.tap(Key::Enter);
    player.expect("Afterburner CRADLE 3");
}

#[test]
fn leaving_the_route_for_the_buttons_or_the_ghosts_keeps_the_chosen_level() {
    let mut player = on_the_map();
    for level in player.app.services.campaign.sectors[0].levels.clone() {
        for keys in [[Key::Down, Key::Left, Key::Up], [Key::Up, Key::Right, Key::Down]] {
            tap_all(&mut player, &keys);
            assert_eq!(chosen(&player), level);
        }
        tap_all(&mut player, &[Key::Space, Key::Down, Key::Right, Key::Left, Key::Escape]);
        assert_eq!(chosen(&player), level);
        let name = stage(&level).course.level.name.clone();
        player.click(&name);
        player.tap(Key::Right);
    }
}

#[test]
fn the_card_says_what_race_will_race() {
    let mut player = on_the_map();
    let gold = shipped("first-hop", Medal::Gold).time_ms.unwrap();
    player.expect(&format!("Beat {gold} for Gold YOUR BEST  {gold}"));
    player.click("Race");
    player.expect(&format!("Gold {gold}"));
}

#[test]
fn each_ghost_can_be_watched_and_raced() {
    let (mut player, stage) = (on_the_map(), stage("first-hop"));
    let best = player.app.services.progress.best(&stage).unwrap();
    let medals = stage.medals.iter().map(|(medal, ghost)| (medal.name().to_string(), ghost.time));
    let bots = stage.bots.iter().map(|bot| (bot.to_string(), bot.time));
    for (name, time) in medals.chain(bots).chain([("Your best".into(), best)]) {
        ["Ghosts", &name, "Watch"].iter().for_each(|label| player.click(label));
        [&name, "Take over"].iter().for_each(|text| player.expect(text));
        player.tap(Key::Escape);
        player.click("Race");
        player.expect(&format!("{name} {time}"));
        player.retry();
        player.tap(Key::Escape);
        player.click("Levels");
    }
}

#[test]
fn a_pad_alone_travels_and_watches_a_ghost() {
    let mut player = on_the_map();
    for button in [PadButton::Right, PadButton::West, PadButton::Down, PadButton::West] {
        player.frame(&[Input::Pad(PAD, button, true), Input::Pad(PAD, button, false)], TICK);
    }
    ["Soft Feet", "Silver", "Take over"].iter().for_each(|text| player.expect(text));
}

#[test]
fn a_locked_sector_can_be_looked_at_but_not_raced_or_watched() {
    let mut player = on_the_map();
    player.click("The Belt");
    for key in [Key::Enter, Key::Space] {
        player.tap(key);
        player.expect("The Belt is locked Win a medal on 5 more levels of Cradle to open it.");
        player.click("OK");
    }
}

#[test]
fn the_title_leads_to_the_leaderboard_of_each_open_level() {
    let mut player = Player::start(Rc::new(tempfile::tempdir().unwrap()), None);
    player.click("Leaderboards");
    player.wait(0.2);
    player.expect("First Hop LEADERBOARD");
    player.focus("This level");
    tap_all(&mut player, &[Key::Right, Key::Enter]);
    player.wait(0.2);
    ["Soft Feet LEADERBOARD", &stage("soft-feet").bots[0].time.to_string()]
        .iter()
        .for_each(|text| player.expect(text));
    (0..20).for_each(|_| player.tap(Key::Enter));
    player.expect("Grand Tour LEADERBOARD");
}

#[test]
fn the_statistics_count_what_has_been_flown() {
    let mut player = Player::on("first-hop");
    player.fly(&"48T 24TR 900T".parse().unwrap());
    player.retry();
    player.fly(&nudged("first-hop", Medal::Gold));
    let mut player = player.restart(None);
    player.click("Statistics");
    player.expect("50% Races started 2 Finishes 1 Crashes 1");
    player.tap(Key::Escape);
    player.expect("RACE IN");
}
