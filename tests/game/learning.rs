//! The viewer, take-over, practice, the swarm, the replays screen and ghost codes.

use std::{fs, rc::Rc};

use autopilot::{Route, Skill};
use progress::{
    replays::{MAX_RECENT, Replays, Shelf},
    save::DataFolder,
};
use race::{
    Entrant, NoControls, Race, Rival, Role,
    campaign::{Origin, Stage},
    events::EventDispatcher,
};
use race_in_space::{
    app::App,
    content,
    controls::{Input, Key},
    window::{Command, Game},
};
use serde_json::json;
use sim::{Ghost, Inputs, Medal, Mode, State, Tape};
use tempfile::TempDir;

use crate::{
    hosted::{Database, on_both_databases, runs},
    player::{Player, TICK, nudged, shipped, shipped_path, stage},
    shell::Shell,
};

on_both_databases!(the_swarm_is_a_leaderboard_fetched_in_one_request);

impl Player {
    fn watching(ghost: &Ghost) -> Self {
        let mut player = Self::start(Rc::new(TempDir::new().unwrap()), None);
        player.app.paste(&ghost.to_code());
        (0..3).for_each(|_| player.frame(&[], std::time::Duration::ZERO));
        player
    }

    pub fn shelf(&self, shelf: Shelf) -> Vec<Ghost> {
        self.app.services.storage.writer.flush();
        Replays(DataFolder::at(self.folder.path()))
            .list(&[shelf])
            .into_iter()
            .map(|run| run.ghost.unwrap())
            .collect()
    }

    pub fn copied(&mut self) -> String {
        self.app
            .commands()
            .into_iter()
            .rev()
            .find_map(|order| if let Command::Copy(text) = order { Some(text) } else { None })
            .unwrap()
    }

    /// All that could be called a record.
    fn records(&self) -> String {
        let services = &self.app.services;
        let best = services.progress.bests.time(&stage("first-hop").course);
        format!(
            "{:?}",
            (
                &*services.progress.profile,
                best,
                services.progress.achievements.unlocked().count(),
                self.saved_runs(),
                services.online.submission()
            )
        )
    }

    /// Lets the count-in pass, up to the moment that the race moves.
    fn sit_out_the_count_in(&mut self) {
        self.frame(&[], std::time::Duration::from_millis(250));
        self.tick_while("Get ready", |_| {});
    }
}

fn after(inputs: &Inputs, tick: u32) -> Inputs {
    inputs.each_tick_from(tick).collect()
}

#[test]
fn seeking_gives_the_state_that_playing_does() {
    let ten_minutes: Inputs = "20L 20R ".repeat(1800).parse().unwrap();
    let shipped = content::campaign()
        .stages()
        .map(|stage| (Rc::clone(stage), stage.medals[3].1.inputs.clone()))
        .collect::<Vec<_>>();
    for (stage, inputs) in shipped.into_iter().chain([(stage("first-hop"), ten_minutes)]) {
        let (course, tape) = (&stage.course, Tape::new(&stage.course, &inputs));
        assert_eq!(tape.state_at(course, 0), State::new(course));
        let end = sim::replay(course, &inputs, |state, _| {
            assert!(
                state.tick % 7 != 0 || tape.state_at(course, state.tick) == *state,
                "{} at {}",
                stage.id,
                state.tick
            )
        });
        assert_eq!(tape.state_at(course, u32::MAX), end);

        // A tape that is cut anywhere and recorded on from there is the same tape.
        for cut in [0, 5, 120, 367, end.tick] {
            let mut again = tape.first(course, cut);
            assert!(again == Tape::new(course, &inputs.first(cut)), "{} at {cut}", stage.id);
            for buttons in tape.inputs.each_tick_from(cut) {
                let (mut state, mut log) = (again.end, Vec::new());
                sim::step(course, &mut state, buttons, &mut log);
                again.record(buttons, &state, &log);
            }
            assert!(again == tape, "{} from {cut}", stage.id);
        }
    }
}

#[test]
fn a_replay_goes_on_from_any_seek_to_the_same_end_and_so_does_its_ghost() {
    let (stage, mut events) = (stage("the-hunt"), EventDispatcher::default());
    let [run, other] = [3, 2].map(|medal| Rc::clone(&stage.medals[medal].1));
    let mut race = Race::new(
        Rc::clone(&stage),
        [Entrant::Replay(Rc::clone(&run)), Entrant::Ghost(Rc::clone(&other))],
        &mut events,
    );
    for tick in [900, 0, 1, 1301, 1500, 37] {
        race.seek(tick);
        race.advance(std::time::Duration::from_secs(20), &mut NoControls, &mut events);
        assert_eq!(
            [0, 1].map(|seat| *race.seat(seat).state()),
            [&run, &other].map(|run| run.tape(&stage.course).end),
            "from {tick}"
        );
    }
}

#[test]
fn the_viewer_pauses_steps_drags_changes_speed_and_compares() {
    let mut player = Player::watching(&shipped("slingshot", Medal::Silver));
    player.wait(1.0);
    player.expect("0:01.000");
    [Key::Space, Key::Right, Key::Right, Key::Right, Key::Left].into_iter().for_each(|key| player.tap(key));
    player.wait(1.0);
    player.expect("0:01.017");
    [Key::Down; 9].into_iter().chain([Key::Space]).for_each(|key| player.tap(key));
    player.wait(1.0);
    ["0.1×", "0:01.117"].iter().for_each(|text| player.expect(text));
    [Key::Up; 9].into_iter().for_each(|key| player.tap(key));
    player.wait(0.5);
    ["8×", "0:05.117"].iter().for_each(|text| player.expect(text));

    player.tap(Key::Space);
    let timeline =
        player.canvas.controls.iter().find(|control| control.role == ui::paint::Role::Row).unwrap();
    let (start, beyond) = (timeline.rect.left(1.0), timeline.rect.right(-100.0));
    player.frame(&[Input::PointerDown(start)], TICK);
    player.expect("0:00.000");
    player.frame(&[Input::PointerMoved(beyond), Input::PointerUp(beyond)], TICK);
    player.expect("GATES 2 / 2");
    player.tap(Key::PageUp);
    player.expect(&format!("Ace {}", shipped("slingshot", Medal::Ace).time_ms.unwrap()));
    for camera in ["Director", "Course", "Free", "Follow"] {
        player.tap(Key::Tab);
        player.expect(camera);
    }
    assert_eq!(player.app.services.progress.profile.stats.len(), 0, "watching earns nothing");
}

#[test]
fn taking_over_starts_from_the_exact_state_and_reaches_no_record() {
    let ace = shipped("first-hop", Medal::Ace);
    let mut player = Player::watching(&ace);
    let before = player.records();
    player.wait(2.0);
    player.tap(Key::Enter);
    for _ in 0..2 {
        ["PRACTICE", "0:02.000", "Get ready"].iter().for_each(|text| player.expect(text));
        player.sit_out_the_count_in();
        player.fly(&after(&ace.inputs, 240));
        player.expect("Finished");
        let run = player.shelf(Shelf::Recent).remove(0);
        assert_eq!((run.mode, &run.state_hash), (Some(Mode::Practice), &ace.state_hash));
        player.tap(Key::R);
    }
    assert_eq!(player.records(), before);

    // Nor does it by way of its file, its code, or being raced.
    let practice = player.shelf(Shelf::Recent).remove(0);
    assert_eq!(Ghost::from_code(&practice.to_code()).unwrap().unwrap().mode, Some(Mode::Practice));
    let services = &mut player.app.services;
    let tape = Tape::new(&stage("first-hop").course, &practice.inputs);
    services.progress.bests.offer(&stage("first-hop"), practice, &tape, &services.storage.writer);
    assert_eq!(player.restart(None).records(), before);
}

#[test]
fn practice_rewinds_and_returns_to_a_point_and_racing_for_real_starts_afresh() {
    let run = nudged("first-hop", Medal::Gold);
    let mut player = Player::on("first-hop");
    player.tap(Key::Escape);
    player.click("Practise");
    player.wait(0.4);
    let before = player.records();
    player.press(&run.first(300));
    player.tap(Key::E);
    player.fly(&"1500B".parse().unwrap());
    player.expect("Crashed");
    player.frame(&[Input::KeyDown(Key::Q)], TICK);
    player.wait(1.0);
    assert!(player.sees("REWINDING") && !player.sees("Crashed"));
    player.wait(10.0);
    player.expect("0:00.008");
    player.frame(&[Input::KeyUp(Key::Q)], TICK);
    player.sit_out_the_count_in();
    player.fly(&after(&run, 1));
    assert_eq!(player.shelf(Shelf::Recent)[0].inputs, run);

    player.tap(Key::R);
    player.expect("0:02.500");
    assert_eq!(player.records(), before);
    player.tap(Key::Escape);
    player.click("Race for real");
    player.wait(0.4);
    assert!(player.sees("0:00.000") && !player.sees("PRACTICE"));
    player.frame(&[Input::KeyDown(Key::Q), Input::KeyDown(Key::E)], TICK);
    player.fly(&run);
    player.expect("FIRST FINISH");
}

#[test]
fn the_coach_and_a_crash_each_lead_to_practice_with_one_press() {
    let mut player = Player::on("first-hop");
    player.fly(&format!("240V {}", shipped("first-hop", Medal::Bronze).inputs).parse().unwrap());
    player.wait(0.5);
    player.expect("You stayed 2.0 s longer on Home. That cost 2.0");
    player.open_details();
    player.click("Watch");
    ["This run", "Bronze 0:11"].iter().for_each(|text| player.expect(text));
    player.tap(Key::Escape);
    player.tap(Key::Space);
    player.expect("PRACTICE");

    let mut player = Player::on("first-hop");
    player.fly(&"48T 24TR 900T".parse().unwrap());
    player.click("Practise it");
    ["PRACTICE", "Get ready"].iter().for_each(|text| player.expect(text));
}

#[test]
fn a_practice_against_ones_best_has_it_once() {
    let (hop, folder) = (stage("first-hop"), Rc::new(TempDir::new().unwrap()));
    let without_medals = Stage::custom("own".into(), Origin::File, hop.course.clone(), hop.source.to_vec());
    let app = App::with(
        race_in_space::services::Services::new(
            DataFolder::at(folder.path()),
            race_in_space::hosting::start_local,
        ),
        Some(without_medals.into()).into(),
    );
    let (mut player, ace) = (Player::playing(app, folder), shipped("first-hop", Medal::Ace));
    player.wait(0.4);
    player.fly(&ace.inputs);
    player.retry();
    player.fly(&format!("240V {}", ace.inputs).parse().unwrap());
    player.open_details();
    player.expect("AGAINST YOUR BEST");
    player.click("Practise it");
    player.tap(Key::Escape);
    player.click("Race for real");
    player.wait(0.4);
    let time = ace.time_ms.unwrap();
    assert_eq!(player.text().matches(&format!("Your best {time}")).count(), 1, "{}", player.text());
}

#[test]
fn recent_runs_are_pruned_but_never_bests_or_pinned_ones() {
    let mut player = Player::on("first-hop");
    player.fly(&shipped("first-hop", Medal::Gold).inputs);
    player.retry();
    player.fly(&"48T 24TR 900T".parse().unwrap());
    ["Levels", "Back", "Replays", "Recent"].iter().for_each(|label| player.click(label));
    player.wait(0.1);
    player.click("Pin");
    player.wait(0.1);
    let (folder, stage) = (player.folder.path().join("replays/recent"), stage("first-hop"));
    fs::write(folder.join("mine.json"), "{").unwrap();
    (1..=MAX_RECENT as u32 + 5).for_each(|ticks| {
        player
            .app
            .services
            .storage
            .save_recent(&stage, Ghost::new("first-hop", format!("{ticks}T").parse().unwrap()))
    });
    player.click("Recent");
    player.wait(0.1);
    assert_eq!(fs::read_dir(folder).unwrap().count(), MAX_RECENT + 1);
    (0..MAX_RECENT).for_each(|_| player.tap(Key::Down));
    player.expect("mine.json Can't be read");
    assert_eq!([Shelf::Bests, Shelf::Pinned].map(|shelf| player.shelf(shelf).len()), [1, 1]);

    player.click("Pinned");
    player.wait(0.1);
    assert!(!player.sees("Race it"), "a crash can only be watched");
    player.click("Watch");
    player.wait(0.1);
    player.expect("Take over");
}

#[test]
fn a_run_goes_to_a_friend_as_a_code_or_a_file() {
    let (mut player, run) = (Player::on("slingshot"), nudged("slingshot", Medal::Gold));
    player.app.services.progress.profile.change().name = Some("Nova".into());
    player.fly(&run);
    player.open_details();
    player.click("Share");
    let code = player.copied();
    ["OK", "Levels", "Back", "Replays"].iter().for_each(|label| player.click(label));
    player.wait(0.1);
    player.click("Save as a file");
    player.wait(0.2);
    player.click("Copy path");
    let path = player.copied();

    let wrapped: Vec<_> = code.as_bytes().chunks(37).map(|line| str::from_utf8(line).unwrap()).collect();
    let mut friend = Player::start(Rc::new(TempDir::new().unwrap()), None);
    friend.app.paste(&format!("[12:01] Nova: beat this. `{}` ha!", wrapped.join(" \u{200b}\r\n> ")));
    friend.wait(0.2);
    ["Back", "Replays", "Import a ghost"].iter().for_each(|label| friend.click(label));
    friend.answer(&format!("\"{path}\""));
    friend.expect("Take over");
    assert_eq!(
        friend.shelf(Shelf::Imported).into_iter().map(|ghost| ghost.inputs).collect::<Vec<_>>(),
        [run]
    );

    friend.app.paste(&code[..code.len() - 9]);
    friend.wait(0.2);
    friend.expect("cut short");
    assert!(friend.saved_runs().is_empty(), "an import is nobody's best");
}

#[test]
fn a_code_works_wherever_a_ghost_file_does() {
    let (shell, file) = (Shell::new(), shipped_path("grand-tour", Medal::Gold));
    let code = shell.run(&["ghost", "code", file.to_str().unwrap()]).stdout;
    assert_eq!(code.lines().count(), 1);
    assert_eq!(shell.run(&["ghost", "file", &code]).stdout, fs::read_to_string(&file).unwrap());
    for ghost in [code.clone(), shell.write("code.txt", format!("\u{feff}{code}\r\n"))] {
        assert_eq!(shell.run(&["verify", &ghost, "--json"]).json()["verified"], json!(true));
    }
    shell.run(&["verify", &code.replacen('A', "B", 1)]).assert_refused("the ghost code");
    for chat in
        [format!("my RIS1. code is {code}"), format!("{} beat that", code.trim().trim_end_matches('.'))]
    {
        assert_eq!(shell.run(&["verify", &chat]).status, 0, "{chat}");
    }
    shell.run(&["verify", &code[5..]]).assert_refused("neither a file nor a ghost code");
    let bomb = Ghost { level: "x".repeat(30 << 20), ..shipped("first-hop", Medal::Gold) };
    assert!(Ghost::from_code(&bomb.to_code()).unwrap().unwrap_err().to_string().contains("1 MB"));
}

#[test]
fn a_thirty_second_run_is_a_small_file_and_a_short_code() {
    let mut sizes = Vec::new();
    for stage in content::campaign().stages() {
        let tries = Skill::BEGINNER
            .tries(&stage.course, &Route::safe(&stage.course), 3, 2)
            .into_iter()
            .filter_map(|run| Some(Rival::new(Role::Guest, run.time()?, run.inputs)));
        for run in tries
            .map(Rc::new)
            .chain(stage.medals.iter().map(|(_, run)| Rc::clone(run)))
            .filter(|run| (27_000..33_000).contains(&run.time.0))
        {
            sizes.push((run.ghost(stage).to_json().len(), run.ghost(stage).to_code().len()));
        }
    }
    println!(
        "{} runs, at most {:?} bytes and {:?} characters",
        sizes.len(),
        sizes.iter().map(|size| size.0).max(),
        sizes.iter().map(|size| size.1).max()
    );
    assert!(sizes.len() > 20 && sizes.iter().all(|&(file, code)| file < 2500 && code < 1000), "{sizes:?}");
}

fn the_swarm_is_a_leaderboard_fetched_in_one_request(database: Rc<Database>) {
    let (server, runs) = (database.serve(), runs("first-hop", 130));
    runs.iter()
        .enumerate()
        .for_each(|(index, run)| drop(server.submit(&server.join(&format!("P{index}x")), run).ok()));
    let swarm = server.get("levels/first-hop/ghosts?limit=1000").ok();
    assert!(
        swarm["ghosts"]
            .as_array()
            .unwrap()
            .iter()
            .map(|run| run["inputs"].as_str().unwrap())
            .eq(runs.iter().map(|run| run.inputs.to_string()))
    );

    let mut player = Player::on("first-hop");
    player.app.services.choose_server(server.url.parse().unwrap());
    player.tap(Key::Escape);
    ["Levels", "Cancel", "Leaderboard"].iter().for_each(|label| {
        player.wait(0.2);
        player.click(label);
    });
    player.wait(0.2);
    player.click("Race the swarm");
    player.wait(0.6);
    ["SWARM OF 129", "P0x 0:0"].iter().for_each(|text| player.expect(text));
    let run = nudged("first-hop", Medal::Gold);
    player.fly(&run);
    assert_eq!(player.shelf(Shelf::Bests)[0].inputs, run, "a swarm changes nothing, and the run counts");
}

#[test]
fn the_swarm_of_ones_own_tries_grows_until_the_level_is_opened_again() {
    let mut player = Player::on("first-hop");
    for tries in 1..=3 {
        player.press(&"100T 1-".parse().unwrap());
        if tries == 2 {
            player.tap(Key::Escape);
            player.click("Race all my tries");
            player.wait(0.4);
        } else {
            player.retry();
        }
        assert_eq!(player.sees(&format!("SWARM OF {tries}")), tries > 1);
    }
    player.tap(Key::Escape);
    ["Levels", "Race"].iter().for_each(|label| player.click(label));
    assert!(player.app.services.session.tries.on(&stage("first-hop").course).is_empty());
}
