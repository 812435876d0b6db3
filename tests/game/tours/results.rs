//! More states of the results, the leaderboard, the daily race and replays.

use std::{fs, rc::Rc, time::Duration};

use autopilot::{Difficulty, Route, Skill};
use progress::{profile::Deal, save::DataFolder};
use protocol::Day;
use race::{
    campaign::{Origin, Stage},
    coach::{Fault, Review},
};
use race_in_space::{
    app::{App, Opening},
    hosting::start_local,
    screens::{Entry, Opponent},
    services::Services,
};
use sim::{Course, Ghost, Inputs, Medal, Mode};

use super::{Stop, in_process::InProcess};
use crate::player::{Player, TODAY, beating, delayed, nudged, shipped, stage};

/// Starts the game again, in the same language.
fn reopen(player: &mut Player, opening: Opening) {
    race_in_space::window::Game::close(&mut player.app);
    let mut services = Services::new(DataFolder::at(player.folder.path()), start_local);
    services.window.locale = Rc::clone(&player.app.services.window.locale);
    services.progress.fix_the_date(TODAY);
    player.app = App::with(services, opening);
    player.frame(&[], Duration::ZERO);
    player.wait(0.4);
}

fn finish(player: &mut Player, entry: Entry, run: &Inputs) {
    reopen(player, Opening::StartLine(entry));
    player.fly_blind(run);
    player.wait(2.0);
}

fn again(player: &mut Player, run: &Inputs) {
    player.retry();
    player.fly_blind(run);
    player.wait(2.0);
}

/// With the ghost's run of the medal above, which equals that one and so doesn't win it.
fn win(player: &mut Player, level: &str, medal: Medal) {
    finish(player, Entry::new(stage(level)), &shipped(level, Medal::ALL[medal as usize + 1]).inputs);
    player.wait(0.5);
    player.expect(&medal.name().to_uppercase());
}

fn click(player: &mut Player, labels: &[&str]) {
    for label in labels {
        player.click(label);
        player.wait(0.3);
    }
}

/// A modelled pilot's finishes, all with different times, fastest first.
fn finishes(course: &Course, skill: Skill, tries: u64) -> Vec<autopilot::Run> {
    let mut runs = skill.tries(course, &Route::safe(course), 42, tries);
    runs.retain(|run| run.time().is_some());
    runs.sort_by_key(|run| run.time());
    runs.dedup_by_key(|run| run.time());
    runs
}

/// Flies a run in which the coach finds such a fault, against the fastest ghost that shows it.
fn make_a_mistake(player: &mut Player, level: &str, skill: Skill, is_wanted: fn(Fault) -> bool) {
    let (stage, runs) = (stage(level), finishes(&stage(level).course, skill, 24));
    let mut races = stage.medals.iter().rev().flat_map(|rival| runs.iter().map(move |run| (rival, run)));
    let race = races.find(|((_, ghost), run)| {
        Review::new(&stage.course, &run.inputs, &ghost.inputs)
            .lesson
            .is_some_and(|lesson| is_wanted(lesson.fault))
    });
    let ((medal, _), run) = race.unwrap_or_else(|| panic!("no run on {level} has that fault"));
    finish(player, Entry::against(Rc::clone(&stage), Opponent::Medal(*medal)), &run.inputs);
    player.open_details();
    player.expect("cost");
}

/// First Hop, with the widest names that a level and its planets can have.
fn widest_level() -> String {
    let source = String::from_utf8(stage("first-hop").source.to_vec()).unwrap();
    let named = |source: String, (old, last): (&str, char)| {
        source.replace(&format!("\"{old}\""), &format!("\"{}{last}\"", "W".repeat(23)))
    };
    [("First Hop", 'W'), ("home", '1'), ("luna", '2')].into_iter().fold(source, named)
}

fn custom(origin: Origin) -> Entry {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("wide.json"), widest_level()).unwrap();
    let (course, source) = progress::files::read_level(&folder.path().join("wide.json")).unwrap();
    Entry::new(Rc::new(Stage::custom("wide".into(), origin, course, source)))
}

/// A generated level's name is in English, so the tours store a day's course ahead of it.
pub fn make_it(day: Day, player: &mut Player) {
    let path = player.app.services.storage.folder.daily(day);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    // With another moon, it doesn't share First Hop's bests.
    fs::write(path, widest_level().replace("\"radius\": 42", "\"radius\": 44")).unwrap();
    player.app.services.progress.fix_the_date(day);
}

fn join_a_crowded_server(player: &mut Player) {
    let (server, course) = (InProcess::start(), &stage("soft-feet").course);
    for (number, run) in finishes(course, Skill::PRACTISED, 32).into_iter().take(12).enumerate() {
        let name = format!("{}{number:02}", "W".repeat(if number % 2 == 0 { 22 } else { 4 }));
        server.enter(&name, &Ghost::of_run("soft-feet", course, run.inputs, &run.end));
    }
    player.app.services.choose_server(format!("http://{}", server.address).parse().unwrap());
    player.app.services.online.offer_name();
    player.kept.push(Box::new(server));
    player.wait(1.0);
}

fn dismiss_the_outage(player: &mut Player) {
    player.expect("Leaderboards are offline");
    click(player, &["OK"]);
}

fn shelve_odd_ghosts(player: &mut Player) {
    let folder = player.folder.path().join("replays/imported");
    fs::create_dir_all(&folder).unwrap();
    let wide = Ghost { pilot: Some("W".repeat(24)), ..shipped("first-hop", Medal::Gold) };
    let ghosts = [
        Ghost { mode: Some(Mode::Assisted), ..wide.clone() },
        Ghost { mode: Some(Mode::Practice), time_ms: None, ..wide },
        Ghost::new("nowhere", "9T".parse().unwrap()),
    ];
    for (number, ghost) in ghosts.iter().enumerate() {
        fs::write(folder.join(format!("{number}.json")), ghost.to_json()).unwrap();
    }
    fs::write(folder.join(format!("{}.json", "W".repeat(80))), "{").unwrap();
}

pub const STOPS: &[Stop] = &[
    ("replays-no-bests", |player| click(player, &["Replays"])),
    ("results-slowed", |player| {
        player.app.services.settings.change().game_speed = 50;
        reopen(player, Some(stage("first-hop")).into());
        let run = nudged("first-hop", Medal::Silver);
        player.fly(&run.each_tick().flat_map(|held| [held; 2]).collect());
        player.wait(2.0);
        player.expect("SLOWED");
    }),
    ("results-full-speed", |player| {
        player.app.services.settings.change().game_speed = 100;
        again(player, &nudged("first-hop", Medal::Silver));
        player.expect("AT FULL SPEED");
    }),
    ("results-new-best", |player| {
        again(player, &beating("first-hop", Medal::Gold));
        player.expect("NEW BEST");
    }),
    ("details", Player::open_details),
    ("results-id-copied", |player| player.click("COPY GHOST ID")),
    ("results-level-with", |player| {
        let (stage, run) = (stage("first-hop"), shipped("first-hop", Medal::Bronze));
        let bronze = Opponent::Ghost(Rc::clone(&stage.medals[0].1));
        finish(player, Entry::against(stage, bronze), &run.inputs);
        player.open_details();
        ["on your best", "Level with", "lost time nowhere"].iter().for_each(|text| player.expect(text));
    }),
    ("results-own-level", |player| {
        finish(player, custom(Origin::File), &shipped("first-hop", Medal::Gold).inputs);
        player.expect("Publish");
    }),
    ("details-own-level", Player::open_details),
    ("share-name", |player| {
        let name = player.app.services.progress.profile.change().name.take();
        player.click("Share");
        player.app.services.progress.profile.change().name = name;
    }),
    ("results-random", |player| {
        finish(player, custom(Origin::Random), &shipped("first-hop", Medal::Bronze).inputs);
        player.expect("Another");
    }),
    ("first-finish", |player| {
        finish(player, Entry::new(stage("low-pass")), &delayed("low-pass", Medal::Bronze, 240));
        player.expect("FIRST FINISH");
    }),
    ("new-best", |player| {
        again(player, &delayed("low-pass", Medal::Bronze, 30));
        player.expect("NEW BEST");
    }),
    ("nothing", |player| {
        again(player, &delayed("low-pass", Medal::Bronze, 700));
        player.expect("FINISHED");
    }),
    ("bronze", |player| {
        again(player, &delayed("low-pass", Medal::Silver, 600));
        player.expect("BRONZE");
    }),
    ("podium", |player| {
        again(player, &shipped("low-pass", Medal::Silver).inputs);
        player.expect("3RD PLACE");
    }),
    ("silver", |player| win(player, "low-pass", Medal::Silver)),
    ("so-close", |player| {
        again(player, &delayed("low-pass", Medal::Gold, 20));
        player.expect("SO CLOSE");
    }),
    ("ace", |player| {
        finish(player, Entry::new(stage("grand-tour")), &nudged("grand-tour", Medal::Ace));
        player.wait(0.5);
        player.expect("ACE");
    }),
    ("details-splits", Player::open_details),
    ("gold-opens-a-sector", |player| {
        ["far-side", "twin-pull"].into_iter().for_each(|level| win(player, level, Medal::Bronze));
        win(player, "figure-eight", Medal::Gold);
        player.expect("The Belt is now open");
    }),
    ("opening-lock", |player| {
        player.click("Next");
        player.wait(1.0);
    }),
    ("opening-burst", |player| player.wait(0.4)),
    ("opening", |player| {
        player.wait(3.0);
        ["THE BELT", "Continue"].iter().for_each(|text| player.expect(text));
    }),
    ("last-level", |player| {
        let Services { campaign, progress, .. } = &mut player.app.services;
        for (level, medal) in campaign.sectors[4].levels[..9].iter().zip(Medal::ALL.into_iter().cycle()) {
            progress.profile.change().ledger.enter(Deal::Medal { level, medal }, 0);
        }
        win(player, "mothership", Medal::Bronze);
    }),
    ("ending-voyage", |player| {
        player.click("Ending");
        player.wait(0.7);
    }),
    ("ending-border", |player| player.wait(0.8)),
    ("ending", |player| {
        player.wait(11.0);
        player.expect("THE SKY IS YOURS");
    }),
    ("coach-scraped", |player| {
        make_a_mistake(player, "first-hop", Skill::BEGINNER, |fault| matches!(fault, Fault::Scraped { .. }))
    }),
    ("coach-braked-early", |player| {
        make_a_mistake(player, "first-hop", Skill::PRACTISED, |fault| {
            matches!(fault, Fault::BrakedEarly { .. })
        })
    }),
    ("coach-slow-landing", |player| {
        make_a_mistake(player, "first-hop", Skill::EXPERT, |fault| matches!(fault, Fault::SlowLanding { .. }))
    }),
    ("coach-boost-unused", |player| {
        make_a_mistake(player, "slingshot", Skill::PRACTISED, |fault| {
            matches!(fault, Fault::BoostUnused { .. })
        })
    }),
    ("coach-mine", |player| {
        make_a_mistake(player, "minefield", Skill::PRACTISED, |fault| matches!(fault, Fault::HitMine(_)))
    }),
    ("coach-drone", |player| {
        make_a_mistake(player, "bodyguards", Skill::EXPERT, |fault| matches!(fault, Fault::HitDrone(_)))
    }),
    ("coach-detour", |player| {
        make_a_mistake(player, "moonshot", Skill::PRACTISED, |fault| matches!(fault, Fault::Detour { .. }))
    }),
    ("coach-coasted", |player| {
        make_a_mistake(player, "rubble", Skill::PRACTISED, |fault| matches!(fault, Fault::Coasted { .. }))
    }),
    ("coach-out-of-boost", |player| {
        make_a_mistake(player, "twin-pull", Skill::EXPERT, |fault| matches!(fault, Fault::OutOfBoost { .. }))
    }),
    ("coach-slower", |player| {
        make_a_mistake(player, "afterburner", Skill::EXPERT, |fault| matches!(fault, Fault::Slower { .. }))
    }),
    ("coach-longer-line", |player| {
        make_a_mistake(player, "hornets-nest", Skill::EXPERT, |fault| matches!(fault, Fault::LongerLine(_)))
    }),
    ("coach-waited", |player| {
        let late = delayed("first-hop", Medal::Gold, 240);
        finish(player, Entry::against(stage("first-hop"), Opponent::Medal(Medal::Gold)), &late);
        player.open_details();
        player.expect("longer on Home");
    }),
    ("coach-habit", |player| {
        make_a_mistake(player, "slingshot", Skill::BEGINNER, |fault| matches!(fault, Fault::Habit { .. }))
    }),
    ("daily-unfinished", |player| {
        reopen(player, Opening::Title);
        make_it(TODAY, player);
        click(player, &["Daily race"]);
        player.wait(0.5);
        player.app.services.session.difficulty = Difficulty::Hard;
    }),
    ("results-daily", |player| {
        click(player, &["Race"]);
        let (course, _) =
            progress::daily::stored(&player.app.services.storage.folder, TODAY).unwrap().unwrap();
        again(player, &finishes(&course, Skill::PRACTISED, 8)[0].inputs);
        player.open_details();
        player.expect("Daily race +20");
    }),
    ("daily-finished", |player| {
        click(player, &["Levels"]);
        player.expect("Finished today");
    }),
    ("leaderboard-empty", |player| {
        click(player, &["Leaderboard"]);
        ["First place is open", "Not ranked."].iter().for_each(|text| player.expect(text));
    }),
    ("replays-recent", |player| click(player, &["Back", "Back", "Replays", "Recent", "Pin"])),
    ("replays-pinned", |player| click(player, &["Pinned"])),
    ("replays-unreadable", |player| {
        shelve_odd_ghosts(player);
        click(player, &["Others"]);
        player.focus(&format!("{}.json", "W".repeat(80)));
    }),
    ("replays-others", |player| click(player, &["An unknown level"])),
    ("replays-remove", |player| click(player, &["Remove"])),
    ("replays-medals", |player| click(player, &["Cancel", "Medals"])),
    ("replays-exported", |player| click(player, &["Save as a file"])),
    ("results-shared-server", |player| {
        join_a_crowded_server(player);
        finish(
            player,
            Entry::new(stage("soft-feet")),
            &finishes(&stage("soft-feet").course, Skill::BEGINNER, 8)[0].inputs,
        );
        player.expect("of 13");
    }),
    ("leaderboard-around-me", |player| click(player, &["Splits and coach", "LEADERBOARD"])),
    ("leaderboard-full", |player| click(player, &["Top", "Copy ID"])),
    ("results-swarm", |player| {
        click(player, &["Race the swarm"]);
        player.wait(0.4);
        again(player, &nudged("soft-feet", Medal::Silver));
        player.expect("in the swarm");
    }),
    ("leaderboard-refused", |player| {
        finish(player, custom(Origin::Published), &beating("first-hop", Medal::Gold));
        player.open_details();
        click(player, &["LEADERBOARD"]);
        player.expect("No leaderboard");
    }),
    ("results-offline", |player| {
        let server: Box<InProcess> = player.kept.pop().unwrap().downcast().unwrap();
        player.kept.push(Box::new(server.stop()));
        reopen(player, Some(stage("soft-feet")).into());
        player.fly(&nudged("soft-feet", Medal::Gold));
        dismiss_the_outage(player);
    }),
    ("leaderboard-stale", |player| {
        player.open_details();
        click(player, &["OFFLINE"]);
        player.expect("AS IT WAS");
    }),
    ("leaderboard-offline", |player| {
        click(player, &["Overall", "Around me"]);
        player.expect("Offline");
    }),
];
