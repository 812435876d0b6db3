//! Coins, the store and the files that hold them.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
    rc::Rc,
};

use progress::{
    store::{Availability, Catalogue},
    wardrobe::Slot,
};
use race::{Stat, campaign::Stage};
use race_in_space::{content, controls::Key};
use serde_json::{Value, json};
use sim::{Buttons, Happening, Inputs, Medal, course::Enemy};
use tempfile::TempDir;

use crate::player::{Player, shipped, stage};

/// A folder's files, by their paths within it.
type Files = BTreeMap<PathBuf, Vec<u8>>;

fn read_all(root: &Path) -> Files {
    let (mut files, mut folders) = (Files::new(), vec![root.to_path_buf()]);
    while let Some(folder) = folders.pop() {
        for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            match path.is_dir() {
                true => folders.push(path),
                false => _ = files.insert(path.strip_prefix(root).unwrap().into(), fs::read(&path).unwrap()),
            }
        }
    }
    files
}

fn snapshot(player: &Player) -> Files {
    player.saved_runs();
    read_all(player.folder.path())
}

fn start_with(files: &Files, level: Option<&str>) -> Player {
    let folder = TempDir::new().unwrap();
    for (path, bytes) in files {
        fs::create_dir_all(folder.path().join(path).parent().unwrap()).unwrap();
        fs::write(folder.path().join(path), bytes).unwrap();
    }
    let mut player = Player::start(Rc::new(folder), level);
    player.wait(0.4);
    player
}

/// Every state that the folder could be in between two snapshots, whatever the order of writes.
fn between(before: &Files, after: &Files) -> Vec<Files> {
    let pays = |path: &Path| !path.starts_with("online") && !path.starts_with("replays");
    let changed: Vec<_> =
        after.iter().filter(|&(path, bytes)| before.get(path) != Some(bytes) && pays(path)).collect();
    let mixed = (0..1u32 << changed.len()).map(|written| {
        let written = changed.iter().enumerate().filter(|(index, _)| written >> index & 1 == 1);
        before
            .clone()
            .into_iter()
            .chain(written.map(|(_, (path, bytes))| ((*path).clone(), (*bytes).clone())))
            .collect()
    });
    mixed.collect()
}

/// A shipped run that picks up a coin, with how many it does.
fn run_with_coins() -> (Rc<Stage>, Inputs, u16) {
    let stage = stage("needles-eye");
    let inputs = stage.medals[Medal::Ace as usize].1.inputs.clone();
    let coins = sim::replay(&stage.course, &inputs, |_, _| {}).coins;
    assert!(coins > 0);
    (stage, inputs, coins)
}

#[test]
fn a_pickup_pays_once_and_only_on_finishing() {
    let (stage, inputs, coins) = run_with_coins();
    let mut player = Player::on(&stage.id);
    player.press(&inputs.each_tick().take(inputs.ticks() as usize - 5).collect());
    player.expect(&format!("COINS {coins} /"));
    player.frame(&race_in_space::controls::keys_for(Buttons::NONE), std::time::Duration::ZERO);
    let pickups = |player: &Player| player.app.services.progress.profile.stat(Stat::Pickups);
    player.retry();
    assert_eq!(pickups(&player), 0);

    player.fly(&inputs);
    player.open_details();
    player.expect(&format!("Coins +{}  ·  Medals +50", coins * 5));
    let balance = player.balance();
    player.retry();
    player.fly(&inputs);
    player.open_details();
    player.expect("No new coins this time");
    assert_eq!((player.balance(), pickups(&player)), (balance, coins.into()));
}

#[test]
fn a_finish_pays_exactly_once_whichever_writes_a_kill_lets_through() {
    let (stage, inputs, _) = run_with_coins();
    let mut player = Player::on(&stage.id);
    player.press(&inputs.each_tick().take(inputs.ticks() as usize - 1).collect());
    let (before, poorer) = (snapshot(&player), player.balance());
    player.fly(&inputs.each_tick().skip(inputs.ticks() as usize - 1).collect());
    let (after, richer) = (snapshot(&player), player.balance());

    let states = between(&before, &after);
    assert!(states.len() >= 16 && richer > poorer);
    for files in states {
        let mut player = start_with(&files, Some(&stage.id));
        // Once the run or the profile is on disk, all that the run earned is there.
        let run_is_kept = files.keys().any(|path| path.starts_with("ghosts"))
            || files[Path::new("profile.json")] == after[Path::new("profile.json")];
        assert!(if run_is_kept {
            player.balance() == richer
        } else {
            (poorer..=richer).contains(&player.balance())
        });
        player.fly(&inputs);
        assert_eq!(player.restart(None).balance(), richer);
    }
}

#[test]
fn a_purchase_is_whole_or_absent_whichever_writes_a_kill_lets_through() {
    let mut player = Player::on("first-hop");
    player.fly(&shipped("first-hop", Medal::Ace).inputs);
    let buy = |player: &mut Player| {
        ["Store", "Flames", "Methane", "Buy for 60", "Buy"].into_iter().for_each(|text| player.click(text))
    };
    player.click("Levels");
    let (before, balance, plain) =
        (snapshot(&player), player.balance(), player.app.services.progress.wardrobe());
    buy(&mut player);
    let (after, left, blue) = (snapshot(&player), player.balance(), player.app.services.progress.wardrobe());
    assert!(left == balance - 60 + 10 && blue != plain, "the price, less the reward for a first purchase");

    for files in between(&before, &after) {
        let mut player = start_with(&files, None);
        if player.app.services.progress.wardrobe() == plain {
            assert!(player.balance() >= balance);
            buy(&mut player);
        }
        assert_eq!((player.balance(), player.app.services.progress.wardrobe()), (left, blue));
    }
}

fn played_a_little() -> Files {
    let mut player = Player::on("first-hop");
    player.fly(&shipped("first-hop", Medal::Ace).inputs);
    [
        "Levels",
        "Store",
        "Flames",
        "Methane",
        "Buy for 60",
        "Buy",
        "Back",
        "Back",
        "Settings",
        "Display",
        "Graphics",
    ]
    .into_iter()
    .for_each(|text| player.click(text));
    snapshot(&player.restart(None))
}

const SAVES: [&str; 3] = ["profile.json", "playerAchievements.json", "settings.json"];

#[test]
fn a_damaged_save_is_kept_the_player_is_told_and_the_backup_takes_over() {
    let sound = played_a_little();
    let whole = start_with(&sound, None);
    for (name, damage) in SAVES.into_iter().zip([&b"{ \"format\": 1, \"ledg"[..], b"", b"\0\0\0\0"]) {
        let mut files = sound.clone();
        files.insert(name.into(), damage.into());
        let mut player = start_with(&files, None);
        player.expect(&format!("{name} is damaged, so its backup is in use"));
        player.click("OK");

        let player = player.restart(None);
        assert!(!player.sees("damaged"));
        assert_eq!(snapshot(&player)[&Path::new(name).with_extension("damaged-1.json")], damage);
        assert_eq!(
            (&*player.app.services.progress.profile, &*player.app.services.settings),
            (&*whole.app.services.progress.profile, &*whole.app.services.settings)
        );
        assert!(
            player.app.services.progress.achievements.unlocked().eq(whole
                .app
                .services
                .progress
                .achievements
                .unlocked())
        );
    }
}

#[test]
fn a_missing_profile_is_restored_from_its_backup() {
    let mut files = played_a_little();
    let whole = start_with(&files, None).app.services.progress.profile.clone();
    files.remove(Path::new("profile.json"));
    let player = start_with(&files, None);
    player.expect("profile.json is missing");
    assert_eq!(*player.restart(None).app.services.progress.profile, whole);
}

#[test]
fn with_the_profile_and_its_backup_gone_medals_and_rewards_come_back_from_the_other_files() {
    let mut files = played_a_little();
    let earned = start_with(&files, None).app.services.progress.profile.ledger.earned();
    files.retain(|path, _| !path.to_string_lossy().starts_with("profile"));
    let player = start_with(&files, None);
    assert_eq!(
        (
            player.app.services.progress.profile.medal("first-hop"),
            player.app.services.progress.profile.ledger.earned()
        ),
        (Some(Medal::Gold), earned)
    );
}

#[test]
fn a_save_from_a_newer_version_is_left_alone() {
    for name in SAVES {
        let (mut files, newer) = (played_a_little(), br#"{ "format": 2, "ledger": "sealed" }"#);
        files.insert(name.into(), newer.into());
        let mut player = start_with(&files, Some("soft-feet"));
        player.expect("needs a newer version");
        player.click("OK");
        player.wait(0.4);
        player.fly(&shipped("soft-feet", Medal::Gold).inputs);
        ["Levels", "Back", "Settings", "Display", "Graphics"].into_iter().for_each(|text| player.click(text));
        assert_eq!(read_all(player.close().path())[Path::new(name)], newer);
    }
}

#[test]
fn a_save_as_an_editor_leaves_it_reads_the_same() {
    let mut files = played_a_little();
    let profile = start_with(&files, None).app.services.progress.profile.clone();
    let text = String::from_utf8(files[Path::new("profile.json")].clone()).unwrap();
    files.insert("profile.json".into(), format!("\u{feff}{}", text.replace('\n', "\r\n")).into());
    assert_eq!(*start_with(&files, None).app.services.progress.profile, profile);
}

#[test]
fn a_save_that_fails_leaves_the_last_one_whole_and_is_tried_again_on_closing() {
    let mut player = start_with(&played_a_little(), Some("soft-feet"));
    // With its folder moved away no write can succeed, as on a full disk.
    let (folder, away) = (player.folder.path().to_path_buf(), TempDir::new().unwrap());
    let before = snapshot(&player);
    fs::rename(&folder, away.path().join("data")).unwrap();
    fs::write(&folder, "in the way").unwrap();
    player.fly(&shipped("soft-feet", Medal::Gold).inputs);
    player.saved_runs();
    player.wait(0.1);
    player.expect("could not be saved");
    assert_eq!(read_all(&away.path().join("data")), before);

    fs::remove_file(&folder).unwrap();
    fs::rename(away.path().join("data"), &folder).unwrap();
    let balance = player.balance();
    assert_eq!(player.restart(None).balance(), balance);
}

#[test]
fn a_second_copy_says_so_writes_only_its_runs_and_they_are_paid_later() {
    let first = start_with(&played_a_little(), None);
    let before = snapshot(&first);
    let mut second = Player::start(Rc::clone(&first.folder), Some("soft-feet"));
    second.expect("Another copy of the game");
    second.click("OK");
    second.wait(0.4);
    second.fly(&shipped("soft-feet", Medal::Ace).inputs);
    ["Levels", "Store", "Rescue", "Buy for 80"].into_iter().for_each(|text| second.click(text));
    second.expect("The store is closed");
    let after = read_all(second.close().path());
    assert!(before.iter().all(|(path, bytes)| after[path] == *bytes));
    assert_eq!(first.restart(None).app.services.progress.profile.medal("soft-feet"), Some(Medal::Gold));
}

#[test]
fn bronze_alone_buys_the_first_item_within_five_levels() {
    let mut player = Player::on("first-hop");
    for level in &player.app.services.campaign.sectors[0].levels.clone()[..5] {
        player.fly(&shipped(level, Medal::Silver).inputs);
        player.click("Next");
        player.wait(0.4);
    }
    let progress::Progress { catalogue, profile, .. } = &player.app.services.progress;
    assert!(
        catalogue
            .items
            .iter()
            .any(|item| matches!(catalogue.availability(profile, item), Availability::ForSale))
    );
}

#[test]
fn what_cannot_be_bought_says_why_and_cancelling_costs_nothing() {
    let mut player = Player::on("first-hop");
    player.fly(&shipped("first-hop", Medal::Ace).inputs);
    let balance = player.balance();
    ["Levels", "Store", "Champion"].into_iter().for_each(|text| player.click(text));
    player.tap(Key::Enter);
    player.expect(&format!("Champion costs {} more than you have", 600 - balance));
    ["OK", "Upgrades", "Twin Tanks", "Needs Tail Fin"].into_iter().for_each(|text| player.click(text));
    player.expect("Buy that first");
    ["OK", "Flames", "Methane", "Buy for 60", "Cancel"].into_iter().for_each(|text| player.click(text));
    assert_eq!(
        (player.balance(), player.app.services.progress.profile.stat(Stat::ItemsBought)),
        (balance, 0)
    );
}

/// A player who owns everything, with `items` put on.
fn wearing(items: &[&str], level: &str) -> Player {
    let catalogue = content::catalogue();
    let slot = |id: &str| json!(catalogue.items.iter().find(|item| item.id == id).unwrap().effect.slot());
    let equipped: Value = items.iter().map(|id| (slot(id).as_str().unwrap().to_string(), *id)).collect();
    let ledger: Value = catalogue.items.iter().map(|item| (format!("purchase/{}", item.id), 0)).collect();
    let profile = json!({ "format": 1, "bests": {}, "stats": {}, "equipped": equipped, "ledger": ledger });
    start_with(&Files::from([("profile.json".into(), profile.to_string().into())]), Some(level))
}

#[test]
fn every_item_looks_different_in_a_race_and_none_changes_the_run() {
    let (catalogue, gold) = (content::catalogue(), shipped("first-hop", Medal::Gold));
    let for_sale = catalogue.items.iter().filter(|item| item.price > 0);
    assert!(for_sale.clone().filter(|item| item.effect.tier().is_none()).count() >= 24);
    assert_eq!(for_sale.clone().filter(|item| item.effect.tier() == Some(3)).count(), 3);

    let mut looks = BTreeSet::new();
    for item in [None].into_iter().chain(for_sale.map(Some)) {
        let mut player = wearing(item.map(|item| item.id.as_str()).as_slice(), "first-hop");
        // The purse and the clock read the same for all, so any difference is the item.
        let mut drawn = String::new();
        let mut look = |player: &Player| drawn += &format!("{:?}", player.canvas.vertices);
        player.press(&gold.inputs.each_tick().take(240).collect());
        look(&player);
        player.press(&gold.inputs.each_tick().skip(240).collect());
        player.wait(0.5);
        look(&player);
        assert!(looks.insert(drawn), "{item:?} looks like something else");
        assert_eq!(progress::files::read_ghost(&player.saved_runs()[0]).unwrap().state_hash, gold.state_hash);
    }
}

#[test]
fn an_item_can_be_taken_off_and_put_on_again() {
    let mut player = wearing(&["suit-mint"], "first-hop");
    let mint = player.app.services.progress.wardrobe();
    player.tap(Key::Escape);
    ["Levels", "Store", "Mint", "Unequip"].into_iter().for_each(|text| player.click(text));
    player.expect("Cadet EQUIPPED");
    assert!(!player.app.services.progress.profile.equipped.contains_key(&Slot::Suit));
    player.click("Equip");
    assert_eq!(player.app.services.progress.wardrobe(), mint);
}

#[test]
fn a_bad_item_is_an_error_that_names_it() {
    let item = |fields: Value| {
        let mut item = json!({ "id": "bad", "price": 0 });
        item.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
        format!("{:#}", Catalogue::parse(&json!([item]).to_string()).err().unwrap())
    };
    assert!(
        item(json!({ "flame": { "outer": "red", "inner": "#FFFFFF" } }))
            .starts_with("item \"bad\": \"red\" is not a colour")
    );
    assert!(item(json!({ "helmetUpgrade": 2 })).starts_with("item \"bad\": tiers go 1, 2, 3"));
    assert!(item(json!({ "celebration": "confetti", "price": 5 })).ends_with("must be free"));
}

/// Ace's run, with one press near its end changed so that it lands sooner.
fn faster_than_ace(stage: &Stage) -> Option<Inputs> {
    let ace = &stage.medals[Medal::Ace as usize].1;
    let changes = (1..120).flat_map(|back| {
        [Buttons::NONE, Buttons::REVERSE, Buttons::THRUST, Buttons::BOOST]
            .map(|buttons| (ace.inputs.ticks() - back, buttons))
    });
    let mut runs = changes.map(|(changed, buttons)| {
        (0..)
            .zip(ace.inputs.each_tick())
            .map(|(tick, held)| if tick == changed { buttons } else { held })
            .collect()
    });
    runs.find(|inputs| {
        sim::replay(&stage.course, inputs, |_, _| {}).finish_time().is_some_and(|time| time < ace.time)
    })
}

/// The shipped run with the most of something, and its level.
fn most(stages: &[Rc<Stage>], score: impl Fn(&Happening) -> i32) -> (&str, Inputs) {
    let runs =
        stages.iter().flat_map(|stage| stage.medals.iter().map(move |(_, ghost)| (stage, &ghost.inputs)));
    let best = runs.max_by_key(|(stage, inputs)| {
        let mut total = 0;
        sim::replay(&stage.course, inputs, |_, log| total += log.iter().map(&score).sum::<i32>());
        total
    });
    best.map(|(stage, inputs)| (stage.id.as_str(), inputs.clone())).unwrap()
}

/// Nothing is granted or edited here: it is all flown with keys and bought with clicks.
#[test]
fn playing_unlocks_every_achievement_and_pays_for_everything() {
    let mut player = Player::on("first-hop");
    let stages: Vec<_> = player.app.services.campaign.stages().cloned().collect();
    for stage in &stages {
        player = player.restart(Some(&stage.id));
        let runs = stage.medals.iter().map(|(_, ghost)| ghost.inputs.clone()).chain(faster_than_ace(stage));
        for inputs in runs {
            player.retry();
            player.fly_blind(&inputs);
        }
    }

    // Then what takes repeating, and what the shipped ghosts never do.
    let beginner = autopilot::rating::beginner_tries(&stage("the-hunt").course, 40);
    let battered =
        beginner.into_iter().find(|run| run.time().is_some() && run.end.pilot.suit <= 50).unwrap().inputs;
    let rams = |wanted: Enemy| {
        most(&stages, move |happening| {
            matches!(happening, Happening::DroneDestroyed { kind, .. } if *kind == wanted).into()
        })
    };
    let unhurt_rams = most(&stages, |happening| match happening {
        Happening::DroneDestroyed { .. } => 1,
        Happening::Landed(touch) if touch.damage > 0 => -100,
        happening => -100 * i32::from(happening.is_mishap()),
    });
    let errands = [
        (("first-hop", "48T 24TR 900T".parse().unwrap()), 50),
        (("first-hop", "1T 40L 400-".parse().unwrap()), 10),
        (("the-hunt", battered), 1),
        (most(&stages, |happening| matches!(happening, Happening::FuelCollected { .. }).into()), 6),
        (most(&stages, |happening| matches!(happening, Happening::Warped { .. }).into()), 6),
        (most(&stages, |happening| matches!(happening, Happening::BeaconBuilt { .. }).into()), 6),
        (rams(Enemy::Mine), 16),
        (rams(Enemy::Sentry), 6),
        (rams(Enemy::Hunter), 6),
        (unhurt_rams, 12),
    ];
    for ((level, inputs), times) in errands {
        for _ in 0..times {
            // Not a retry, which would end a streak.
            player = player.restart(Some(level));
            player.wait(0.4);
            player.fly_blind(&inputs);
        }
    }

    let mut player = player.restart(None);
    player.click("Store");
    for shelf in ["Suits", "Flames", "Trails", "Finishes", "Beacons", "Upgrades"] {
        player.click(shelf);
        for item in content::catalogue().items.iter().filter(|item| item.price > 0) {
            let name = player.canvas.locale.say(&race_in_space::wording::item(item));
            if player.canvas.labels.iter().any(|label| label.text == name) {
                [&name, &format!("Buy for {}", item.price), "Buy"]
                    .into_iter()
                    .for_each(|text| player.click(text));
            }
        }
    }
    let services = &player.app.services;
    assert!(services.progress.catalogue.items.iter().all(|item| matches!(
        services.progress.catalogue.availability(&services.progress.profile, item),
        Availability::Owned | Availability::Equipped
    )));
    let all = services
        .progress
        .achievements
        .definitions
        .iter()
        .enumerate()
        .map(|(index, definition)| (definition, services.progress.achievements.progress(index)));
    let locked: Vec<_> = all
        .filter(|(_, progress)| !progress.unlocked)
        .map(|(definition, progress)| (&definition.id, definition.rule.tally(&progress)))
        .collect();
    assert!(locked.is_empty(), "{locked:?}");
}
