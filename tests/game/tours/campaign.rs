//! More states of the level list, achievements, the store and toasts.

use std::{io, net::TcpListener, path::PathBuf, thread, time::Duration};

use progress::{
    Problem,
    error::{Cause, Error, PathError, Unsaved},
    profile::{Best, Deal},
    save::Access,
};
use race::events::{EventData, EventId, EventSender};
use race_in_space::controls::{Input, Key};
use sim::{Medal, Millis};

use super::Stop;
use crate::player::{Player, stage};

fn click_all(player: &mut Player, labels: &[&str]) {
    labels.iter().for_each(|label| player.click(label));
}

/// Every medal and coin of a level, and a long, slowed best.
fn master(player: &mut Player, level: &str) {
    let (stage, profile) = (stage(level), player.app.services.progress.profile.change());
    let medals = Medal::ALL.map(|medal| Deal::Medal { level, medal });
    for deal in
        (0..stage.course.level.coins.len() as u16).map(|coin| Deal::Pickup { level, coin }).chain(medals)
    {
        profile.ledger.enter(deal, 0);
    }
    let best = Best { time_ms: Millis(588_888), slowed: true, level_hash: stage.course.hash.to_string() };
    profile.bests.insert(level.into(), best);
}

/// Shows an achievement's toast, for a milestone or else for its completion.
fn announce(player: &mut Player, id: &str, milestone: Option<u64>) {
    player.wait(12.0);
    let services = &mut player.app.services;
    let achievement = services.progress.achievements.definitions.iter().position(|one| one.id == id).unwrap();
    let news = match milestone {
        Some(milestone) => EventData::MilestoneReached { achievement, milestone },
        None => EventData::AchievementCompleted { achievement },
    };
    EventId::Player.send(&mut services.events, news);
    player.wait(0.3);
}

fn refused(kind: io::ErrorKind) -> PathError {
    let path =
        PathBuf::from("/home/somebody/.local/share/race-in-space/ghosts/4339f5e399092e71-r1/009412.json");
    PathError { path, cause: Cause::System(kind.into()) }
}

fn report(player: &mut Player, problems: impl IntoIterator<Item = Problem>) {
    player.click("OK");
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
    ("levels-mastered", |player| {
        player.wait(4.2);
        player.app.services.progress.profile.change().last_level = Some("first-hop".into());
        ["first-hop", "stepping-stones"].iter().for_each(|level| master(player, level));
        click_all(player, &["Play", "Stepping Stones"]);
        player.wait(12.0);
    }),
    ("levels-last-locked", |player| player.click("Horizon")),
    ("levels-belt", |player| {
        player.app.services.settings.change().all_levels_open = true;
        click_all(player, &["The Belt", "Belt and Braces"]);
    }),
    ("levels-swarm", |player| click_all(player, &["Swarm", "Battering Ram", "Gold"])),
    ("levels-furnace", |player| player.click("Furnace")),
    ("levels-horizon", |player| player.click("Horizon")),
    ("toast-milestone", |player| announce(player, "long-haul", Some(100_000))),
    ("toast-unlocked", |player| announce(player, "swarm-breaker", None)),
    ("achievements-game", |player| {
        player.wait(12.0);
        click_all(player, &["Achievements", "Game"]);
    }),
    ("achievements-timed", |player| {
        for _ in 0..3 {
            player.frame(&[Input::Scrolled(1)], Duration::ZERO);
        }
    }),
    ("achievements-kills", |player| player.click("Kills")),
    ("achievements-buildings", |player| player.click("Buildings")),
    ("achievements-resources", |player| player.click("Resources")),
    ("achievements-upgrades", |player| player.click("Upgrades")),
    ("achievements-misc", |player| player.click("Misc")),
    ("store-owned", |player| {
        click_all(player, &["Back", "Store", "Bubblegum", "Buy for 140", "Buy"]);
        player.wait(12.0);
    }),
    ("store-equipped", |player| click_all(player, &["Flames", "Kerosene"])),
    ("store-trails", |player| player.click("Trails")),
    ("store-finishes", |player| click_all(player, &["Finishes", "Backflip"])),
    ("store-beacons", |player| player.click("Beacons")),
    ("store-tier", |player| click_all(player, &["Upgrades", "Twin Tanks", "Needs Tail Fin"])),
    ("store-all-tiers", |player| {
        click_all(player, &["OK", "Tail Fin", "Buy for 80", "Buy", "Twin Tanks", "Buy for 160", "Buy"]);
        click_all(player, &["Mach Diamonds", "Buy for 280", "Buy"]);
        player.wait(12.0);
    }),
    // No time passes while the coins are gone, so the purse goes on showing them, as the layout test wants.
    ("store-unaffordable", |player| {
        let balance = i32::try_from(player.balance()).unwrap();
        player.app.services.progress.profile.change().ledger.enter(Deal::Purchase("all"), -balance);
        click_all(player, &["Suits", "Champion"]);
    }),
    ("store-not-enough", |player| player.click("600 more coins needed")),
    ("store-closed", |player| {
        let profile = &mut player.app.services.progress.profile;
        profile.change().ledger.enter(Deal::Purchase("refund"), 8_765_000);
        profile.access = Access::ReadOnly;
        click_all(player, &["OK", "Buy for 600"]);
        player.wait(3.0);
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
    ("levels-offline", |player| {
        let hangs_up = TcpListener::bind("127.0.0.1:0").unwrap();
        let host = format!("http://{}", hangs_up.local_addr().unwrap()).parse().unwrap();
        thread::spawn(move || hangs_up.incoming().for_each(drop));
        click_all(player, &["OK", "Back"]);
        player.app.services.choose_server(host);
        player.wait(0.5);
        player.click("OK");
        player.expect("1st place: not known");
    }),
    ("levels-no-podium", |player| {
        player.click("1st place: not known");
        player.tap(Key::Enter);
    }),
];
