//! The editor and the player's own levels.

use std::{fs, path::PathBuf, rc::Rc};

use glam::{Vec2, dvec2, vec2};
use progress::{
    save::DataFolder,
    workshop::{EditableLevel, Workshop},
};
use race_in_space::{
    content,
    controls::{Input, Key, MouseButton},
    editor::{Document, Draft, Piece, Quantity},
    locale, wording,
};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg64Mcg;
use sim::{Course, Level, level::Point};
use ui::paint::Vertex;

use crate::{
    hosted::runs_on,
    player::{Player, TICK, stage},
    shell::Shell,
};

/// Half-way between the two planets of a new level.
pub const MIDDLE: Vec2 = vec2(580.0, 374.0);

const PIECES: [&str; Piece::PALETTE.len()] = [
    "Planet",
    "Giant",
    "Moon",
    "Gate",
    "Coin",
    "Fuel cell",
    "Asteroid",
    "Mine",
    "Sentry",
    "Hunter",
    "Star",
    "Black hole",
    "Repulsor",
    "Wind",
    "Wormhole",
    "Mothership",
];

impl Player {
    /// From the title.
    pub fn open_a_new_level(&mut self) {
        for label in ["My levels", "New level"] {
            self.click(label);
            self.wait(0.2);
        }
    }

    pub fn place(&mut self, piece: &str, at: Vec2) {
        self.click(piece);
        self.click_at(at);
        self.tap(Key::Escape);
    }

    fn level_path(&self) -> PathBuf {
        self.app.services.storage.writer.flush();
        Workshop::new(DataFolder::at(self.folder.path())).list().remove(0).path
    }

    /// What the disk holds now, which is what a kill would leave.
    pub fn saved_level(&self) -> Level {
        Level::parse(&fs::read(self.level_path()).unwrap()).unwrap()
    }

    /// Finishes the saved level, from its start line.
    pub fn finish_own_level(&mut self) {
        self.wait(0.6);
        let run = runs_on("own", &Course::new(self.saved_level()).unwrap(), 1).remove(0);
        self.fly(&run.inputs);
    }
}

fn editing() -> Player {
    let mut player = Player::at_title();
    player.open_a_new_level();
    player
}

fn document(source: &[u8]) -> Document {
    let (course, problems) = Course::sketch(Level::parse(source).unwrap()).unwrap();
    Document::open(EditableLevel { course, problems, source: source.into() })
}

#[test]
fn every_campaign_level_opens_and_saves_unchanged() {
    for stage in content::campaign().stages() {
        let document = document(&stage.source);
        assert_eq!(document.file(), *stage.source, "{}", stage.id);
        assert_eq!(
            document.draft().level().to_json().as_bytes(),
            &*stage.source,
            "{} written afresh",
            stage.id
        );
    }
}

#[test]
fn any_edits_undone_give_back_the_same_file() {
    let (mut rng, campaign) = (Pcg64Mcg::seed_from_u64(8), content::campaign());
    for stage in campaign.stages() {
        let source = String::from_utf8(stage.source.to_vec()).unwrap().replace('\n', "\r\n").into_bytes();
        let (mut document, mut files) = (document(&source), vec![source]);
        for _ in 0..30 {
            let count = document.draft().elements.len();
            let chosen: Vec<_> = (0..count).filter(|_| rng.random_ratio(2, count as u32)).collect();
            let (one, shift) = (
                rng.random_range(0..count),
                dvec2(rng.random_range(-300.0..300.0), rng.random_range(-300.0..300.0)),
            );
            let _ = document.edit(|draft| {
                match rng.random_range(0..7) {
                    0 => _ = draft.add(Piece::PALETTE.choose(&mut rng).unwrap().at(Point(shift)))?,
                    1 => _ = draft.remove(&chosen),
                    2 => _ = draft.duplicate(&chosen, shift),
                    3 => draft.shift(&chosen, shift * *[1.0, 1e3].choose(&mut rng).unwrap()),
                    4 => draft.change(one, |element| element.change_motion()),
                    5 => draft.rename_planet(one, ["home", "ñ \"x\""].choose(&mut rng).unwrap()),
                    _ => {
                        let quantities =
                            [Quantity::Radius, Quantity::Well, Quantity::Period, Quantity::Angle];
                        draft.change(one, |element| {
                            element.set(*quantities.choose(&mut rng).unwrap(), shift.x)
                        });
                    }
                }
                Ok(())
            });
            let file = document.file();
            assert_eq!(self::document(&file).course.hash, document.course.hash, "what is saved opens again");
            if files.last() != Some(&file) {
                files.push(file);
            }
        }
        assert!(files.len() > 5);
        for (back, wanted) in [(true, &files[0]), (false, &files[files.len() - 1])] {
            while document.can_step(back) {
                document.step(back);
                assert!(files.contains(&document.file()));
            }
            assert_eq!(document.file(), *wanted, "{}", stage.id);
        }
    }
}

#[test]
fn every_piece_can_be_placed_and_is_saved_at_once() {
    let mut player = editing();
    for (placed, piece) in PIECES.into_iter().enumerate() {
        let before = player.saved_level().object_count();
        player.place(piece, vec2(180.0 + 50.0 * placed as f32, 110.0));
        assert!(player.saved_level().object_count() > before, "{piece}");
        player.tap(Key::Escape);
    }
    Piece::PALETTE.iter().for_each(|_| player.chord(Key::LeftControl, Key::Z));
    assert_eq!(player.saved_level().object_count(), 2);
}

#[test]
fn pieces_are_dragged_resized_boxed_copied_and_typed() {
    let mut player = editing();
    let gates = |player: &Player| {
        player.saved_level().gates.iter().map(|gate| (gate.at.0.x, gate.at.0.y)).collect::<Vec<_>>()
    };
    player.place("Gate", MIDDLE);
    assert_eq!(gates(&player), [(200.0, 0.0)]);
    player.drag(MIDDLE, MIDDLE - Vec2::Y * 100.0);
    let (_, height) = gates(&player)[0];
    assert!(height > 50.0 && height % 10.0 == 0.0, "it snaps: {height}");

    // The square handle stands just outside the ring.
    let (gate, zoom) = (MIDDLE - Vec2::Y * 100.0, 100.0 / height as f32);
    player.drag(gate + Vec2::X * (16.0 * zoom + 11.0), gate + Vec2::X * (30.0 * zoom + 11.0));
    let radius = player.saved_level().gates[0].radius;
    assert!((28.0..=32.0).contains(&radius), "{radius}");
    player.click(&radius.to_string());
    player.answer("12,5");
    assert_eq!(player.saved_level().gates[0].radius, 12.5);
    player.click("12.5");
    player.answer("wide");
    player.expect("That is not a number");
    player.tap(Key::Escape);

    player.chord(Key::LeftControl, Key::D);
    player.tap(Key::Escape);
    player.drag(gate - 70.0, gate + 70.0);
    player.expect("2 pieces");
    player.chord(Key::LeftShift, Key::Right);
    assert_eq!(gates(&player), [(210.0, height), (230.0, height - 20.0)]);
    (0..5).for_each(|_| player.frame(&[Input::KeyDown(Key::Up)], TICK));
    player.frame(&[Input::KeyUp(Key::Up)], TICK);
    assert_eq!(gates(&player)[0].1, height + 5.0);
    player.chord(Key::LeftControl, Key::Z);
    assert_eq!(gates(&player)[0].1, height, "a held key is one step");
    player.tap(Key::Delete);
    assert_eq!(gates(&player), []);

    // After a pan and a zoom about the pointer, the same place is under it.
    let moved = MIDDLE + 60.0;
    player.frame(&[Input::PointerMoved(MIDDLE), Input::Mouse(MouseButton::Right, true)], TICK);
    player.frame(&[Input::PointerMoved(moved)], TICK);
    player.frame(&[Input::Mouse(MouseButton::Right, false), Input::Scrolled(-1), Input::Scrolled(-1)], TICK);
    player.place("Gate", moved);
    assert_eq!(gates(&player), [(200.0, 0.0)]);
}

#[test]
fn the_name_box_edits_at_its_caret() {
    let (mut player, mut name) = (editing(), "New level");
    let write = |player: &mut Player, text: &str| {
        player.frame(&text.chars().map(Input::Typed).collect::<Vec<_>>(), TICK);
    };
    let left: fn(&mut Player) = |player| player.tap(Key::Left);
    let select_all: fn(&mut Player) = |player| player.chord(Key::LeftControl, Key::A);
    for (first, keys, then, wanted) in
        [("Lop", left, "o", "Loop"), ("Old", select_all, "New", "New"), ("Spiral", left, "", "Spiral")]
    {
        player.click(name);
        write(&mut player, first);
        keys(&mut player);
        write(&mut player, then);
        player.tap(Key::Enter);
        assert_eq!(player.saved_level().name, wanted);
        name = wanted;
    }
}

#[test]
fn a_name_that_is_refused_or_cancelled_changes_nothing() {
    let mut player = editing();
    player.click("New level");
    player.answer("#1");
    player.expect("can't start with #");
    player.tap(Key::Escape);
    assert_eq!(player.saved_level().name, "New level");

    player.place("Planet", MIDDLE);
    player.click("planet-1");
    player.answer("home");
    player.expect("Another planet has the id \"home\" too.");
    assert_eq!(player.saved_level().planets[2].id, "planet-1");
}

/// How many shapes are drawn about a point, give or take the metre that a piece is rounded to.
fn shapes_around(player: &Player, at: Vec2) -> usize {
    let canvas = &player.canvas;
    let pixels = canvas.pixels().x / canvas.in_window(canvas.view()).max.x;
    let is_around = |corners: &&[Vertex]| {
        let is_opposite =
            corners[0].local == corners[2].local.map(|side| -side) && corners[0].local != [0.0; 2];
        is_opposite && (Vec2::from(corners[0].at).midpoint(corners[2].at.into()) / pixels).distance(at) < 1.5
    };
    canvas.vertices.windows(3).filter(is_around).count()
}

#[test]
fn a_piece_lands_under_the_pointer_in_any_window_at_any_scale() {
    for (window, scale) in
        [(vec2(1280.0, 720.0), 130), (vec2(1024.0, 768.0), 70), (vec2(2560.0, 1080.0), 115)]
    {
        let mut player = editing();
        (player.window, player.app.services.settings.change().interface_scale) = (window, scale);
        player.wait(0.1);
        for switch in ["Fit", "Snap", "Gravity"] {
            player.click(switch);
        }
        let at = player.canvas.in_window(player.canvas.view()).size() * vec2(0.31, 0.79);
        let before = shapes_around(&player, at);
        player.place("Coin", at);
        player.tap(Key::Escape);
        player.click("Select");
        assert!(shapes_around(&player, at) > before, "{window} at {scale}%");
        player.click_at(at);
        player.click("Delete");
        assert_eq!(player.saved_level().coins, [], "{window} at {scale}%");
    }
}

#[test]
fn fitting_the_level_into_a_sliver_of_a_window_does_not_hang() {
    for window in [Vec2::ZERO, vec2(900.0, 3.0)] {
        let mut player = Player::start(std::rc::Rc::new(tempfile::tempdir().unwrap()), None);
        player.click("My levels");
        player.wait(0.2);
        player.focus("New level");
        player.window = window;
        player.tap(Key::Enter);
        player.wait(0.5);
        player.window = vec2(1280.0, 720.0);
        player.wait(0.1);
        player.expect("Race for real");
    }
}

#[test]
fn the_wheel_scrolls_an_inspector_that_is_too_tall() {
    let mut player = editing();
    player.app.services.settings.change().interface_scale = 130;
    player.wait(0.1);
    player.place("Moon", MIDDLE);
    assert!(player.sees("planet-1") && !player.sees("Goal"));
    player.frame(&[Input::PointerMoved(player.place_of("Radius")), Input::Scrolled(3)], TICK);
    assert!(player.sees("Goal") && !player.sees("planet-1"));
    player.click("No");
    assert_eq!(player.saved_level().goal, "planet-1");
}

#[test]
fn the_autopilot_sets_medals_and_problems_are_shown() {
    let mut player = editing();
    player.wait(1.0);
    ["The autopilot finishes it", "Bronze", "Ace"].iter().for_each(|text| player.expect(text));
    player.place("Gate", vec2(845.0, 374.0));
    player.wait(1.0);
    player.expect("1 problem, ringed in red. The gate is inside goal.");
    player.tap(Key::T);
    player.expect("It can't be flown yet");
    player.click("OK");
    player.click("Back");
    player.wait(0.2);
    player.expect("Needs work");
}

#[test]
fn a_problem_has_its_place_in_a_file_and_a_pieces_name_in_the_editor() {
    let english = locale::english();
    let in_a_file = |source: &[u8]| {
        let error = Level::parse(source).and_then(Course::new).err().unwrap();
        english.say(&wording::sim_error(&error).unwrap())
    };
    assert_eq!(in_a_file(b"{\n oops"), "At line 2, column 2: This is not valid JSON (key must be a string).");
    assert_eq!(in_a_file(b"[]"), "It is a JSON list, and must be an object.");

    let mut draft = Draft::blank();
    for piece in [Piece::BlackHole, Piece::Coin] {
        draft.add(piece.at(Point(dvec2(200.0, 0.0)))).unwrap();
    }
    let mut level = draft.level();
    assert_eq!(in_a_file(level.to_json().as_bytes()), "At coins[0]: The pickup is inside black_holes[0].");
    let (_, problems) = Course::sketch(level.clone()).unwrap();
    assert_eq!(
        english.say(&wording::level_problem(&level, &problems[0])),
        "The pickup is inside a black hole."
    );
    level.planets[1].radius = 0.25;
    assert_eq!(
        in_a_file(level.to_json().as_bytes()),
        "At planets[1].radius: 0.25 is not between 0.5 and 100000."
    );
}

#[test]
fn a_test_flight_returns_to_the_editor_and_sets_no_record() {
    let mut player = editing();
    player.tap(Key::T);
    player.finish_own_level();
    player.expect("A test sets no record");
    player.tap(Key::T);
    player.frame(&[Input::PointerMoved(MIDDLE)], TICK);
    player.chord(Key::LeftShift, Key::T);
    player.expect("Rewind");
    player.tap(Key::Escape);
    player.expect("Race for real");
    assert!(player.saved_runs().is_empty());
}

#[test]
fn leaving_a_real_race_returns_to_the_editor_with_its_history() {
    let mut player = editing();
    player.place("Coin", MIDDLE);
    player.click("Race for real");
    player.wait(0.5);
    player.retry();
    player.press(&"20T 60TL 1500T".parse().unwrap());
    player.expect("Retry");
    player.tap(Key::Escape);
    player.click("Undo");
    assert_eq!(player.saved_level().coins, []);

    player.click("Race for real");
    player.wait(0.5);
    player.retry();
    player.tap(Key::Escape);
    ["Editor", "Redo"].iter().for_each(|label| player.click(label));
    assert_eq!(player.saved_level().coins.len(), 1);
    player.click("Back");
    player.expect("My levels");
}

#[test]
fn an_own_level_keeps_bests_pays_nothing_and_its_old_ghosts_stay_watchable() {
    let mut player = editing();
    player.place("Coin", MIDDLE);
    let coins = player.balance();
    player.click("Race for real");
    player.finish_own_level();
    player.open_details();
    ["FIRST FINISH", "Bronze", "Only the campaign and the daily race pay coins"]
        .iter()
        .for_each(|text| player.expect(text));
    assert_eq!((player.balance(), player.saved_runs().len()), (coins, 1));

    player.click("Editor");
    player.wait(0.2);
    player.place("Asteroid", MIDDLE);
    let mut player = player.restart(None);
    for label in ["Replays", "Watch"] {
        player.click(label);
        player.wait(0.2);
    }
    player.expect("Take over");
}

#[test]
fn a_broken_file_is_listed_with_its_error_and_hides_nothing() {
    let folder = Rc::new(tempfile::tempdir().unwrap());
    let levels = folder.path().join("levels");
    fs::create_dir_all(levels.join("a folder.json")).unwrap();
    fs::write(levels.join("Mine (2).JSON.txt"), &stage("slingshot").source).unwrap();
    fs::write(levels.join("broken.json"), "{\n\"format\": 1,\n oops }").unwrap();
    let mut player = Player::start(folder, None);
    player.click("My levels");
    player.wait(0.2);
    player.expect("Slingshot");
    player.click("broken.json");
    player.expect("line 3");
    fs::write(levels.join("late.json"), &stage("grand-tour").source).unwrap();
    player.wait(1.5);
    player.expect("Grand Tour");
}

#[test]
fn a_file_changed_by_another_program_is_kept() {
    let mut player = editing();
    let theirs = stage("slingshot").source.to_vec();
    fs::write(player.level_path(), &theirs).unwrap();
    player.place("Gate", MIDDLE);
    player.wait(0.1);
    player.expect("Another program");
    let files = Workshop::new(DataFolder::at(player.folder.path())).list();
    let sources: Vec<_> = files.into_iter().map(|file| file.sketch.unwrap().source).collect();
    assert!(sources.len() == 2 && sources.contains(&theirs));
}

#[test]
fn a_level_as_any_editor_saves_it_has_the_same_hash() {
    let (shell, stage) = (Shell::new(), stage("grand-tour"));
    let clean = String::from_utf8(stage.source.to_vec()).unwrap();
    let windows = format!("\u{feff}{}", clean.replace('\n', "\r\n"));
    let sorted =
        serde_json::from_str::<std::collections::BTreeMap<String, serde_json::Value>>(&clean).unwrap();
    let forms = [
        windows.clone().into_bytes(),
        windows.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        windows.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        serde_json::to_vec(&sorted).unwrap(),
        clean
            .replace("4,", "4.0,")
            .replace("\"format\": 1", "\"format\": 1.0")
            .replace("  ", "\t")
            .into_bytes(),
    ];
    for form in forms {
        fs::write(shell.0.path().join("typed.json"), form).unwrap();
        assert_eq!(
            shell.run(&["level", "check", "typed.json", "--json"]).json()["hash"],
            stage.course.hash.to_string()
        );
    }
    let quoted = shell.write("quoted.json", clean.replace("\"name\"", "“name”"));
    shell.run(&["level", "check", &quoted]).assert_refused("line 3");
}
