//! The store, achievements and toasts.

use std::time::Duration;

use progress::{profile::Deal, save::Access};
use race::events::{EventData, EventId, EventSender};
use race_in_space::controls::Input;
use serde_json::{Value, json};

use super::Stop;
use crate::player::Player;

fn click_all(player: &mut Player, labels: &[&str]) {
    labels.iter().for_each(|label| player.click(label));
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
    player.wait(0.7);
}

fn browse(player: &mut Player, labels: &[&str], seconds: f64) {
    click_all(player, labels);
    player.wait(seconds);
}

pub const STOPS: &[Stop] = &[
    ("toast-milestone", |player| {
        browse(player, &[], 4.2);
        player.click("Store");
        announce(player, "long-haul", Some(50_000))
    }),
    ("toast-unlocked", |player| announce(player, "swarm-breaker", None)),
    ("store-suits", |player| browse(player, &["Midnight"], 10.0)),
    ("store-suit-flying", |player| browse(player, &["Champion"], 6.0)),
    ("store-owned", |player| browse(player, &["Bubblegum", "Buy for 140", "Buy"], 12.0)),
    ("store-equipped", |player| browse(player, &["Flames", "Kerosene"], 3.0)),
    ("store-trails", |player| browse(player, &["Trails", "Helix"], 3.0)),
    ("store-finishes", |player| browse(player, &["Finishes", "Backflip"], 0.5)),
    ("store-beacons", |player| browse(player, &["Beacons", "Flag"], 1.0)),
    ("store-tier", |player| click_all(player, &["Upgrades", "Twin Tanks", "Needs Tail Fin"])),
    ("store-all-tiers", |player| {
        click_all(player, &["OK", "Tail Fin", "Buy for 80", "Buy", "Twin Tanks", "Buy for 160", "Buy"]);
        browse(player, &["Mach Diamonds", "Buy for 280", "Buy"], 13.0);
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
        browse(player, &["OK", "Buy for 600"], 3.0);
    }),
    ("achievements", |player| click_all(player, &["OK", "Back", "Achievements"])),
    ("achievements-scrolled", |player| {
        (0..9).for_each(|_| player.frame(&[Input::Scrolled(1)], Duration::ZERO))
    }),
    ("achievements-timed", |player| click_all(player, &["Game", "Against the Wind"])),
    ("achievements-kills", |player| click_all(player, &["Kills", "Swarm Breaker"])),
    ("achievements-upgrades", |player| click_all(player, &["Upgrades", "New Look"])),
    ("achievements-complete", |player| {
        let progress = &mut player.app.services.progress;
        let done = progress
            .achievements
            .definitions
            .iter()
            .map(|one| (one.id.clone(), json!({ "unlocked": true, "count": one.rule.target() })));
        let saved = json!({ "lastSaved": "", "achievements": done.collect::<Value>() });
        *progress.achievements.file.change() = serde_json::from_value(saved).unwrap();
        player.click("All");
    }),
    ("achievements-buildings", |player| player.click("Buildings")),
    ("achievements-resources", |player| player.click("Resources")),
    ("achievements-misc", |player| player.click("Misc")),
];
