//! More states of the star map, the statistics, and problems with saves.

use std::{io, net::TcpListener, path::PathBuf, rc::Rc, thread};

use progress::{
    Problem,
    error::{Cause, Error, PathError, Unsaved},
    profile::{Best, Deal},
};
use race::{
    Stat,
    campaign::{Campaign, Shipped},
    podium::Step,
};
use race_in_space::controls::Key;
use serde_json::json;
use sim::{Medal, Millis};
use ui::Locale;

use super::Stop;
use crate::{
    player::{Player, nudged, stage},
    pseudo,
};

fn click_all(player: &mut Player, labels: &[&str]) {
    labels.iter().for_each(|label| player.click(label));
}

/// Clicks, and lets the pilot land.
fn visit(player: &mut Player, labels: &[&str]) {
    click_all(player, labels);
    player.wait(1.5);
}

/// Six levels into the campaign, after a great deal of flying.
fn grow_old(player: &mut Player) {
    let host = player.app.services.online.host().clone();
    let profile = player.app.services.progress.profile.change();
    let levels = ["first-hop", "soft-feet", "afterburner", "slingshot", "stepping-stones", "twin-pull"];
    for (level, medals) in levels.into_iter().zip([4, 3, 3, 3, 2, 1]) {
        let stage = stage(level);
        for &medal in &Medal::ALL[..medals] {
            profile.ledger.enter(Deal::Medal { level, medal }, 0);
        }
        let time_ms = Millis(stage.medals[medals - 1].1.time.0 - 123);
        profile
            .bests
            .insert(level.into(), Best { time_ms, slowed: false, level_hash: stage.course.hash.to_string() });
        profile.podiums.entry(host.clone()).or_default().insert(level.into(), Step::ALL[4 - medals..].into());
    }
    profile.last_level = Some("twin-pull".into());
    profile.stats.extend([
        (Stat::Races, 21_407),
        (Stat::Finishes, 12_866),
        (Stat::Crashes, 5_120),
        (Stat::Metres, 14_208_000),
        (Stat::FlightMs, 321_000_000),
        (Stat::BoostMs, 104_000_000),
        (Stat::SkimMs, 18_400_000),
        (Stat::Jumps, 23_911),
        (Stat::Gates, 40_022),
        (Stat::Beacons, 3_118),
        (Stat::BestsBeaten, 412),
        (Stat::Scrapes, 7_730),
    ]);
}

/// The most that the star map is meant to hold: ten sectors, on routes that branch twice.
fn add_five_sectors(player: &mut Player) {
    let services = &mut player.app.services;
    let mut sectors: Vec<serde_json::Value> =
        serde_json::from_str(services.campaign.shipped.sectors).unwrap();
    let added = [
        ("hollows", "The Hollows", "cradle"),
        ("anchorage", "Anchorage", "hollows"),
        ("derelict", "The Derelict", "anchorage"),
        ("salvage", "Salvage", "anchorage"),
        ("nova", "Nova", "horizon"),
    ];
    let folder = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("assets/locales/en");
    let files =
        std::fs::read_dir(folder).unwrap().map(|file| std::fs::read_to_string(file.unwrap().path()).unwrap());
    let mut files: Vec<_> = files.collect();
    for (index, (id, name, after)) in added.into_iter().enumerate() {
        let like = &sectors[1 + index % 4];
        sectors.push(json!({ "id": id, "name": name, "after": after, "route": like["route"], "levels": like["levels"] }));
        files.push(format!("sector_{id} = {name}"));
    }
    let sectors = json!(sectors).to_string().leak();
    services.campaign = Rc::new(Campaign::new(Shipped { sectors, ..services.campaign.shipped }));
    let is_pseudo = services.window.locale.say(&ui::Text::named("back".into())) != "Back";
    let locale = Locale::new("en", files.iter().map(String::as_str)).unwrap();
    services.window.locale = Rc::new(if is_pseudo { locale.transformed(pseudo::translate) } else { locale });
    player.wait(0.1);
}

/// Every medal, step and coin of a level, and a long, slowed best.
fn master(player: &mut Player, level: &str) {
    let host = player.app.services.online.host().clone();
    let (stage, profile) = (stage(level), player.app.services.progress.profile.change());
    profile.podiums.entry(host).or_default().insert(level.into(), Step::ALL.into());
    let medals = Medal::ALL.map(|medal| Deal::Medal { level, medal });
    for deal in
        (0..stage.course.level.coins.len() as u16).map(|coin| Deal::Pickup { level, coin }).chain(medals)
    {
        profile.ledger.enter(deal, 0);
    }
    let best = Best { time_ms: Millis(588_888), slowed: true, level_hash: stage.course.hash.to_string() };
    profile.bests.insert(level.into(), best);
}

fn refused(kind: io::ErrorKind) -> PathError {
    let path =
        PathBuf::from("/home/somebody/.local/share/race-in-space/ghosts/4339f5e399092e71-r1/009412.json");
    PathError { path, cause: Cause::System(kind.into()) }
}

fn report(player: &mut Player, problems: impl IntoIterator<Item = Problem>) {
    player.tap(Key::Escape);
    player.app.services.storage.report_all(problems);
    player.wait(0.2);
    player.expect("A problem with your saves");
}

fn damaged(has_backup: bool) -> Problem {
    let cause = sim::Ghost::parse(b"{").unwrap_err().into();
    Problem::SaveDamaged {
        name: "profile.json".into(),
        kept_as: "profile.damaged-1.json".into(),
        has_backup,
        cause,
    }
}

pub const STOPS: &[Stop] = &[
    ("statistics-empty", |player| player.click("Statistics")),
    ("statistics", |player| {
        grow_old(player);
        player.wait(12.0);
    }),
    ("leaderboard-from-the-title", |player| {
        click_all(player, &["Back", "Leaderboards"]);
        player.wait(0.3);
    }),
    ("map", |player| {
        click_all(player, &["Back", "Play"]);
        player.wait(2.0);
    }),
    ("map-travelling", |player| {
        player.click("Stepping Stones");
        player.wait(0.1);
    }),
    ("map-mastered", |player| {
        let levels = player.app.services.campaign.sectors[0].levels.clone();
        levels.iter().for_each(|level| master(player, level));
        player.wait(12.0);
    }),
    ("map-last-locked", |player| visit(player, &["Horizon"])),
    ("map-belt", |player| {
        player.app.services.settings.change().all_levels_open = true;
        visit(player, &["The Belt", "Belt and Braces"]);
        player.tap(Key::Right);
    }),
    ("map-swarm", |player| visit(player, &["Swarm", "Battering Ram"])),
    ("ghosts", |player| visit(player, &["Ghosts", "Gold"])),
    ("map-furnace", |player| visit(player, &["Back", "Furnace"])),
    ("map-horizon", |player| visit(player, &["Horizon", "Last Light"])),
    ("map-of-ten-sectors", |player| {
        add_five_sectors(player);
        visit(player, &["Cradle"]);
    }),
    ("map-of-ten-sectors-branching", |player| visit(player, &["Anchorage"])),
    ("ghosts-with-a-best", |player| {
        visit(player, &["Cradle", "Slingshot", "Race"]);
        player.retry();
        player.fly(&nudged("slingshot", Medal::Silver));
        player.wait(12.0);
        player.tap(Key::R);
        player.tap(Key::Escape);
        visit(player, &["Levels", "Ghosts"]);
    }),
    ("problems-saves", |player| {
        let unusable = Problem::SaveUnusable {
            name: "settings.json".into(),
            cause: refused(io::ErrorKind::PermissionDenied).cause,
        };
        report(player, [damaged(true), damaged(false), unusable, Problem::FolderInUse]);
    }),
    ("problems-folder", |player| {
        let unusable = Problem::FolderUnusable(refused(io::ErrorKind::PermissionDenied));
        report(
            player,
            [Problem::FolderInUse, Problem::SaveMissing { name: "profile.json".into() }, unusable],
        );
    }),
    ("problems-runs", |player| {
        let practice = PathError { cause: Cause::NotUnaided, ..refused(io::ErrorKind::Other) };
        let unreadable = Problem::RunsUnreadable(refused(io::ErrorKind::NotADirectory));
        report(
            player,
            [
                Problem::RunUnusable(practice),
                unreadable,
                Problem::ReplaysUnreadable(Error::TaskPanicked.into()),
            ],
        );
    }),
    ("problems-writing", |player| {
        let failed = |what, kind| Problem::WriteFailed {
            error: Error::NotSaved(what, refused(kind)).into(),
            disk_is_full: kind == io::ErrorKind::StorageFull,
        };
        let changed = Problem::LevelChangedElsewhere { kept_as: "levels/new-level-other-1.json".into() };
        report(
            player,
            [
                failed(Unsaved::Progress, io::ErrorKind::StorageFull),
                failed(Unsaved::Run, io::ErrorKind::PermissionDenied),
                changed,
            ],
        );
    }),
    ("ghosts-offline", |player| {
        let hangs_up = TcpListener::bind("127.0.0.1:0").unwrap();
        let host = format!("http://{}", hangs_up.local_addr().unwrap()).parse().unwrap();
        thread::spawn(move || hangs_up.incoming().for_each(drop));
        player.click("OK");
        player.app.services.choose_server(host);
        player.wait(0.5);
        click_all(player, &["OK", "Ghosts"]);
        player.expect("1st place: not known");
    }),
    ("ghosts-no-podium", |player| {
        player.click("1st place: not known");
        player.tap(Key::Enter);
    }),
];
