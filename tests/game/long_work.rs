//! Valid levels that are very dear to fly or to keep, and work that is cancelled or dies.

use std::{rc::Rc, sync::mpsc, thread};

use progress::{daily, save::DataFolder, workers::Workers};
use race_in_space::{
    app::App,
    content,
    controls::{Input, Key},
    screens::{Transition, Wait},
    services::Services,
};
use serde_json::{Value, json};
use sim::{Course, Ghost, Level};
use ui::Text;

use crate::{
    hosted::{Database, runs_on},
    player::{Player, TICK, TODAY, eventually},
    publishing::id_of,
};

/// A short fall, which `600-` finishes, with `more` far away.
fn fall(name: &str, more: Value) -> Level {
    let goal = json!({ "id": "goal", "at": [0, 0], "radius": 24, "gravity": 10, "well": 60 });
    let mut level = json!({ "format": 1, "name": name, "planets": [goal], "start": { "at": [0, 30], "angle": 90 }, "goal": "goal" });
    for (list, things) in more.as_object().unwrap() {
        let mut all = level[list].as_array().cloned().unwrap_or_default();
        all.extend(things.as_array().unwrap().iter().cloned());
        level[list] = all.into();
    }
    serde_json::from_value(level).unwrap()
}

fn moons() -> Level {
    let moon = |index: u32| {
        let at = glam::DVec2::from_angle(index.into()) * f64::from(900 + index % 600);
        json!({ "id": format!("m{index}"), "at": at, "radius": 1, "gravity": 0.00001, "well": 5000,
            "orbit": { "around": [0, 0], "period": 200 + index } })
    };
    fall("Moons", json!({ "planets": Vec::from_iter((0..1990).map(moon)) }))
}

fn falling(level: &str) -> Ghost {
    Ghost::new(level, "600-".parse().unwrap())
}

#[test]
fn a_race_never_waits_for_medals_and_they_join_it_on_the_start_line() {
    let mut player = Player::at_title();
    // Reading a pipe that nobody writes to holds the search up for as long as the test likes.
    #[cfg(unix)]
    let pipe = {
        let folder = DataFolder::at(player.folder.path()).medals(&daily::make(TODAY));
        std::fs::create_dir_all(&folder).unwrap();
        assert!(
            std::process::Command::new("mkfifo").arg(folder.join("bronze.json")).status().unwrap().success()
        );
        folder.join("bronze.json")
    };
    player.hasty_click("Daily race");
    player.hasten_until(|player| player.sees("Random race"));
    player.hasty_click("Race");
    (0..10).for_each(|_| player.hasty_frame(&[], TICK * 6));
    player.expect("The clock starts when you move");
    #[cfg(unix)]
    {
        assert!(player.sees("ON THEIR WAY") && !player.sees("Bronze"));
        std::fs::write(pipe, "").unwrap();
    }
    player.hasten_until(|player| player.sees("Bronze 0:"));
    player.expect("The clock starts when you move");
}

#[test]
fn leaving_a_level_ends_the_search_for_its_medals() {
    let (mut player, level) = (Player::at_title(), moons());
    player.app.services.workshop.add(&level).unwrap();
    let medals = DataFolder::at(player.folder.path()).medals(&Course::new(level).unwrap());
    player.hasty_click("My levels");
    player.hasten_until(|player| player.sees("Moons"));
    player.hasty_click("Race");
    player.hasten_until(|player| player.sees("Thrust") || player.sees("0:00"));
    player.hasty_frame(&[Input::KeyDown(Key::Escape), Input::KeyUp(Key::Escape)], TICK);
    player.hasty_click("Levels");
    player.hasty_frame(&[], TICK);
    let was_done = medals.exists();
    player.app.services.workers.wait();
    assert_eq!(medals.exists(), was_done, "a search that ran on would have kept its medals");
}

#[test]
fn dropping_a_task_stops_its_work() {
    let (mut workers, (begun, has_begun)) = (Workers::default(), mpsc::channel());
    let task = workers.start(move |stop| {
        begun.send(None)?;
        eventually(|| stop.check().is_err());
        let flown = stop.tape(&Course::new(moons())?, &falling("").inputs);
        Ok(begun.send(Some(flown.is_ok()))?)
    });
    assert_eq!(has_begun.recv().unwrap(), None);
    drop(task);
    assert_eq!(has_begun.recv().unwrap(), Some(false));
}

#[test]
fn a_worker_that_dies_is_an_error_and_not_a_spinner() {
    let folder = Rc::new(tempfile::tempdir().unwrap());
    let app = App::showing(
        Services::new(DataFolder::at(folder.path()), race_in_space::hosting::start_local),
        |services| {
            let work = services.workers.start(|_| -> anyhow::Result<()> { panic!("on purpose") });
            let wait = Wait { title: Text::verbatim("Working"), failure: Text::verbatim("It can't be done") };
            Box::new(wait.for_task(work, |(), _| Ok(Transition::Pop)))
        },
    );
    Player::playing(app, folder)
        .hasten_until(|player| player.sees("It can't be done A fault in the game stopped it."));
}

#[cfg(target_os = "linux")]
fn kilobytes(process: &std::process::Child) -> u64 {
    let status = std::fs::read_to_string(format!("/proc/{}/status", process.id())).unwrap();
    status.split("VmRSS:").nth(1).unwrap().split_whitespace().next().unwrap().parse().unwrap()
}

#[test]
#[cfg(target_os = "linux")]
fn a_servers_memory_follows_the_size_of_its_levels() {
    let server = Database::sqlite().serve();
    let (token, before) = (server.join("Nova"), kilobytes(&server.process));
    for number in 0..40 {
        let rock = |index: u32| json!({ "at": [1000 + 19 * index + number, 0], "radius": 2, "orbit": { "around": [0, 0], "period": 900 } });
        let level = fall("Belt", json!({ "asteroids": Vec::from_iter((0..200).map(rock)) }));
        let id = id_of(server.publish(&token, &level, &falling("")).ok());
        server.get(&format!("levels/{id}/leaderboard")).ok();
    }
    let grown = kilobytes(&server.process) - before;
    assert!(grown < 60_000, "{grown} kB");
}

#[test]
fn a_map_is_drawn_once_and_a_dear_level_keeps_no_other_run_waiting() {
    static DRAWN: std::sync::Mutex<u32> = std::sync::Mutex::new(0);
    static DRAWING: std::sync::atomic::AtomicBool = std::sync::atomic::AtomicBool::new(false);
    let draw_map = |_: &Course, _| {
        DRAWING.store(true, std::sync::atomic::Ordering::Relaxed);
        *DRAWN.lock().unwrap() += 1;
        "<svg/>".into()
    };
    let (folder, runtime) = (tempfile::tempdir().unwrap(), tokio::runtime::Runtime::new().unwrap());
    let audience = server::Audience::Anyone { rate_limit: 0, behind_proxy: false };
    let usual = race_in_space::hosting::config(
        &content::campaign(),
        server::DatabaseUrl::Sqlite(folder.path().join("db")),
        audience,
    );
    let config = server::Config { draw_map, clock: server::Clock::Stopped(TODAY.start()), ..usual };
    let listener = runtime.block_on(tokio::net::TcpListener::bind("127.0.0.1:0")).unwrap();
    let api = crate::hosted::Api::at(&format!("http://{}", listener.local_addr().unwrap()));
    runtime.spawn(
        runtime.block_on(server::Server::open(config)).unwrap().serve(listener, std::future::pending()),
    );

    let (nova, mut level) = (api.join("Nova"), moons());
    (level.planets[0].gravity, level.start.at) = (0.5, Some(sim::level::Point([0.0, 45.0].into())));
    let id = id_of(api.publish(&nova, &level, &Ghost::new("", "9000-".parse().unwrap())).ok());
    let run = runs_on(&TODAY.level(), &daily::make(TODAY), 1).remove(0);
    let map = || api.http.get(format!("{}/levels/{id}/map.svg", api.url)).send().unwrap().text().unwrap();
    thread::scope(|scope| {
        // No map can be finished while this is held.
        let held = DRAWN.lock().unwrap();
        let viewers = [(); 6].map(|()| scope.spawn(map));
        eventually(|| DRAWING.load(std::sync::atomic::Ordering::Relaxed));
        api.submit(&api.join("Rex"), &run).ok();
        drop(held);
        viewers.into_iter().for_each(|viewer| assert_eq!(viewer.join().unwrap(), "<svg/>"));
    });
    assert_eq!(*DRAWN.lock().unwrap(), 1);
    api.call(reqwest::Method::PATCH, "players/me", &nova, json!({ "name": "Vega" })).ok();
    map();
    assert_eq!(*DRAWN.lock().unwrap(), 2, "a map has its pilots' names");
}
