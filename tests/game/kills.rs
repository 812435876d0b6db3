//! Kills a game that is playing, at a random moment, and checks that all it had shown is still there.

use std::{
    env,
    io::{BufRead, BufReader},
    path::Path,
    process::{Command, Stdio},
    rc::Rc,
    thread,
    time::Duration,
};

use glam::vec2;
use progress::{save::DataFolder, store::Availability, workshop::Workshop};
use race_in_space::{app::App, controls::keys_for, services::Services};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use serde_json::{Value, json};
use sim::{Buttons, Medal};

use crate::{
    player::{Player, TICK, eventually, nudged},
    shell::Running,
};

/// The data folder, in the copy of this test that is to be killed.
const VICTIM: &str = "RACE_IN_SPACE_VICTIM";

fn open(folder: &Path, level: Option<&str>) -> Player {
    let app = App::with(
        race_in_space::services::Services::new(DataFolder::at(folder), race_in_space::hosting::start_local),
        level.map(crate::player::stage).into(),
    );
    // The folder that a player owns is deleted with it, so it gets one that it doesn't use.
    Player::playing(app, Rc::new(tempfile::tempdir_in(folder).unwrap()))
}

fn objects(folder: &Path) -> usize {
    Workshop::new(DataFolder::at(folder))
        .list()
        .into_iter()
        .map(|file| file.sketch.unwrap().course.level.object_count())
        .sum()
}

/// Wins the next medal, buys what it can and adds to a level, for ever. It prints what it has shown.
fn play(folder: &Path) -> ! {
    loop {
        let title = open(folder, None);
        let services = &title.app.services;
        let unwon = |stage: &Rc<_>| {
            Some((Rc::clone(stage), services.progress.next_medal(stage).filter(|&medal| medal < Medal::Ace)?))
        };
        let (stage, medal) = services.campaign.stages().find_map(unwon).unwrap();
        title.close();

        let mut player = open(folder, Some(&stage.id));
        player.wait(0.4);
        player.press_in_frames_of(28, &nudged(&stage.id, Medal::ALL[medal as usize + 1]));
        eventually(|| {
            player.hasty_frame(&keys_for(Buttons::NONE), TICK * 28);
            player.sees("Splits and coach")
        });
        let services = &mut player.app.services;
        println!(
            "\n{}",
            json!({ "level": stage.id, "best": services.progress.best(&stage), "ledger": services.progress.profile.ledger })
        );

        let is_for_sale = |item| {
            matches!(
                services.progress.catalogue.availability(&services.progress.profile, item),
                Availability::ForSale
            )
        };
        if let Some(item) = services.progress.catalogue.items.iter().position(is_for_sale) {
            services.progress.catalogue.buy(item, &mut services.progress.profile, &mut services.events);
        }
        player.close();
        let mut player = open(folder, None);
        player.open_a_new_level();
        (0..4u8).for_each(|coin| player.place("Coin", vec2(400.0 + 60.0 * f32::from(coin), 200.0)));
        player.close();
        println!("\n{}", json!({ "objects": objects(folder) }));
    }
}

/// `RACE_IN_SPACE_KILLS=500` makes it thorough.
#[test]
fn a_kill_at_a_random_moment_loses_nothing_that_was_shown() {
    if let Some(folder) = env::var_os(VICTIM) {
        play(folder.as_ref());
    }
    let (kills, mut rng) = (
        env::var("RACE_IN_SPACE_KILLS").map_or(12, |kills| kills.parse().unwrap()),
        Pcg64Mcg::seed_from_u64(1),
    );
    let mut scratch = tempfile::tempdir().unwrap();
    for kill in 0..kills {
        if kill % 20 == 0 {
            scratch = tempfile::tempdir().unwrap();
        }
        let mut command = Command::new(env::current_exe().unwrap());
        command.args([
            "--exact",
            "kills::a_kill_at_a_random_moment_loses_nothing_that_was_shown",
            "--nocapture",
        ]);
        let mut victim = Running(command.env(VICTIM, scratch.path()).stdout(Stdio::piped()).spawn().unwrap());
        let mut reports = BufReader::new(victim.0.stdout.take().unwrap())
            .lines()
            .flat_map(|line| serde_json::from_str::<Value>(&line.unwrap()));
        let first = reports.next().expect("the victim plays");
        // One kill in four comes at the very moment that the results appear.
        thread::sleep(Duration::from_micros(rng.random_range(0..300_000) * u64::from(kill % 4 > 0)));
        drop(victim);

        let mut services = Services::new(DataFolder::at(scratch.path()), race_in_space::hosting::start_local);
        let problems = services.storage.take_problems();
        assert!(problems.is_empty(), "kill {kill}: {problems:?}");
        for shown in [first].into_iter().chain(reports) {
            assert!(
                shown["objects"].as_u64().is_none_or(|shown| shown as usize <= objects(scratch.path())),
                "kill {kill}"
            );
            let Some(stage) = shown["level"].as_str().and_then(|id| services.campaign.find(id)) else {
                continue;
            };
            assert!(
                u64::from(services.progress.bests.time(&stage.course).unwrap().0)
                    <= shown["best"].as_u64().unwrap(),
                "kill {kill}"
            );
            let kept = json!(services.progress.profile.ledger);
            assert!(
                shown["ledger"].as_object().unwrap().iter().all(|(deal, coins)| kept[deal] == *coins),
                "kill {kill}"
            );
        }
        services.storage.writer.flush();
    }
}
