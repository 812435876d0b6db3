//! Plays the whole game without a window, as a person would: by keys, clicks and what it says.

use std::{
    any::Any,
    cmp::Reverse,
    collections::BinaryHeap,
    fs,
    path::PathBuf,
    rc::Rc,
    thread,
    time::{Duration, Instant},
};

use autopilot::{Route, Skill};
use glam::{Vec2, vec2};
use progress::save::DataFolder;
use protocol::Day;
use race::{Held, LocalControls, campaign::Stage};
use race_in_space::{
    app::{App, Opening},
    content,
    controls::{Input, Key, PadId, keys_for},
    services::Services,
    window::Game,
};
use sim::{Buttons, Ghost, Inputs, Medal};
use tempfile::TempDir;
use ui::{
    menu::neighbour,
    paint::{Canvas, Control},
};

use crate::pseudo::english;

/// A hair over a tick, so that each such frame runs exactly one.
pub const TICK: Duration = Duration::from_nanos(8_333_334);

pub const PAD: PadId = PadId(0);

/// The date in every test, for games and servers alike: 3 March 2027.
pub const TODAY: Day = Day(20_880);

/// Polls until `is_done`. The deadline is there only so that a failure ends.
#[track_caller]
pub fn eventually(mut is_done: impl FnMut() -> bool) {
    let began = Instant::now();
    while !is_done() {
        assert!(began.elapsed() < Duration::from_secs(120), "it never happened");
        thread::sleep(Duration::from_millis(1));
    }
}

pub struct Player {
    pub app: App,
    pub canvas: Canvas,
    pub folder: Rc<TempDir>,
    pub window: Vec2,
    pub running: bool,
    /// Whatever has to last as long as the game, such as a server.
    pub kept: Vec<Box<dyn Any>>,
    /// Processor time, for the benchmark.
    pub longest_frame: Duration,
}

pub fn stage(id: &str) -> Rc<Stage> {
    progress::files::open_level(&content::campaign(), id.as_ref()).unwrap()
}

pub fn shipped(id: &str, medal: Medal) -> Ghost {
    progress::files::read_ghost(&shipped_path(id, medal)).unwrap()
}

pub fn shipped_path(id: &str, medal: Medal) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "ghosts", id, &format!("{}.json", medal.id())].iter().collect()
}

/// The run with one more tick of reverse near its end, which makes it another flight.
pub fn nudge(level: &str, inputs: &Inputs) -> Inputs {
    let course = &stage(level).course;
    let nudge = |at: usize| {
        let ticks = inputs
            .each_tick()
            .enumerate()
            .map(|(tick, held)| if tick == at { held | Buttons::REVERSE } else { held });
        let nudged: Inputs = ticks.chain([Buttons::NONE; 60]).collect();
        let end = sim::replay(course, &nudged, |_, _| {});
        Some(nudged.first(end.tick)).filter(|nudged| end.finish_time().is_some() && nudged != inputs)
    };
    let end = inputs.ticks() as usize;
    (end - 120..end).chain((0..end - 120).rev()).find_map(nudge).unwrap()
}

/// A medal's run, changed just enough to be another flight.
pub fn nudged(level: &str, medal: Medal) -> Inputs {
    nudge(level, &shipped(level, medal).inputs)
}

/// A medal's run after standing for some ticks first. Nothing on the level may move.
pub fn delayed(level: &str, medal: Medal, ticks: u32) -> Inputs {
    format!("{ticks}V {}", shipped(level, medal).inputs).parse().unwrap()
}

/// A modelled expert's run that beats a medal, and that a server accepts.
pub fn beating(level: &str, medal: Medal) -> Inputs {
    let (stage, time) = (stage(level), shipped(level, medal).time_ms);
    let route = Route::safe(&stage.course);
    let mut tries = Skill::EXPERT.tries(&stage.course, &route, 5, 100).into_iter();
    tries.find(|run| run.time().is_some() && run.time() < time).unwrap().inputs
}

impl Player {
    /// A new player on the start line of a level, with the ready beat over.
    pub fn on(level: &str) -> Self {
        let mut player = Self::start(Rc::new(TempDir::new().unwrap()), Some(level));
        player.wait(0.4);
        player
    }

    pub fn start(folder: Rc<TempDir>, level: Option<&str>) -> Self {
        Self::playing(
            App::with(
                race_in_space::services::Services::new(
                    DataFolder::at(folder.path()),
                    race_in_space::hosting::start_local,
                ),
                level.map(stage).into(),
            ),
            folder,
        )
    }

    pub fn playing(mut app: App, folder: Rc<TempDir>) -> Self {
        app.services.progress.fix_the_date(TODAY);
        let mut player = Self {
            app,
            canvas: Canvas::default(),
            folder,
            window: vec2(1280.0, 720.0),
            running: true,
            kept: Vec::new(),
            longest_frame: Duration::ZERO,
        };
        player.frame(&[], Duration::ZERO);
        player
    }

    /// Closes the game and starts it again on the same data folder.
    pub fn restart(self, level: Option<&str>) -> Self {
        Self::start(self.close(), level)
    }

    /// The same, as a command line would open it.
    pub fn open(self, opening: Opening) -> Self {
        let folder = self.close();
        let services = Services::new(DataFolder::at(folder.path()), race_in_space::hosting::start_local);
        let mut player = Self::playing(App::with(services, opening), folder);
        player.wait(1.0);
        player
    }

    pub fn close(mut self) -> Rc<TempDir> {
        self.app.close();
        self.folder
    }

    pub fn held(&self) -> Held {
        self.app.services.controls.held(0)
    }

    pub fn balance(&self) -> i64 {
        self.app.services.progress.profile.ledger.balance()
    }

    pub fn frame(&mut self, inputs: &[Input], elapsed: Duration) {
        // Each frame waits for the server and the disk, so that no test depends on how quick they are.
        self.app.services.online.wait();
        self.app.services.workers.wait();
        self.app.services.storage.writer.flush();
        self.hasty_frame(inputs, elapsed);
    }

    /// As in the real window, it waits for nothing.
    pub fn hasty_frame(&mut self, inputs: &[Input], elapsed: Duration) {
        let began = cpu_time::ThreadTime::now();
        self.canvas.begin(self.window);
        self.running = self.app.frame(inputs, elapsed, &mut self.canvas).is_continue();
        self.longest_frame = self.longest_frame.max(began.elapsed());
    }

    /// Plays frames that wait for nothing, and in which no time passes, until it is so.
    #[track_caller]
    pub fn hasten_until(&mut self, is_done: impl Fn(&Self) -> bool) {
        eventually(|| {
            self.hasty_frame(&[], Duration::ZERO);
            is_done(self)
        });
    }

    /// As [`click`](Self::click), waiting for nothing but the label.
    #[track_caller]
    pub fn hasty_click(&mut self, text: &str) {
        self.hasten_until(|player| player.canvas.labels.iter().any(|label| english(&label.text) == text));
        let at = self.place_of(text);
        self.hasty_frame(
            &[Input::PointerMoved(at), Input::PointerDown(at), Input::PointerUp(at)],
            Duration::ZERO,
        );
    }

    /// As [`fly`](Self::fly), from a start line whose beat may not be over.
    pub fn hasty_fly(&mut self, inputs: &Inputs) {
        (0..8).for_each(|_| self.hasty_frame(&[], TICK * 6));
        inputs.each_tick().for_each(|buttons| self.hasty_frame(&keys_for(buttons), TICK));
        (0..30).for_each(|_| self.hasty_frame(&keys_for(Buttons::NONE), TICK * 6));
    }

    /// Plays ticks for as long as it says `text`, which mustn't be over 20 s.
    #[track_caller]
    pub fn tick_while(&mut self, text: &str, mut check: impl FnMut(&Self)) {
        for _ in 0..2400 {
            if !self.sees(text) {
                return;
            }
            check(self);
            self.frame(&[], TICK);
        }
        panic!("{text:?} stays");
    }

    pub fn wait(&mut self, seconds: f64) {
        (0..(seconds * 20.0).ceil() as u32).for_each(|_| self.frame(&[], TICK * 6));
    }

    pub fn tap(&mut self, key: Key) {
        self.frame(&[Input::KeyDown(key), Input::KeyUp(key)], Duration::ZERO);
    }

    /// The middle of the topmost label that says exactly `text`. One on a control comes before a heading.
    #[track_caller]
    pub fn place_of(&self, text: &str) -> Vec2 {
        let labels = self.canvas.labels.iter().filter(|label| english(&label.text) == text);
        let is_on_a_control = |at| self.canvas.controls.iter().any(|control| control.shown.contains(at));
        let label = labels.max_by_key(|label| is_on_a_control(label.rect.centre()));
        label.unwrap_or_else(|| panic!("no {text:?} in {:?}", self.text())).rect.centre()
    }

    /// A control that is out of view is scrolled to first.
    #[track_caller]
    pub fn click(&mut self, text: &str) {
        let is_hidden = |control: &Control| {
            english(&control.name) == text && !control.shown.grown(1.0).encloses(control.rect)
        };
        if self.canvas.controls.iter().any(is_hidden) {
            self.focus(text);
        }
        self.click_at(self.place_of(text));
    }

    /// The name of the control that has the focus.
    pub fn focused(&self) -> Option<String> {
        self.canvas.controls.iter().find(|control| control.is_focused).map(|control| english(&control.name))
    }

    /// Walks the focus to the control of that name with the arrow keys.
    #[track_caller]
    pub fn focus(&mut self, name: &str) {
        self.walk_to(name, |player, way| player.tap([Key::Up, Key::Down, Key::Left, Key::Right][way]));
    }

    /// Chooses the control of that name by keys alone.
    #[track_caller]
    pub fn choose(&mut self, name: &str) {
        self.focus(name);
        self.tap(Key::Enter);
    }

    /// `press` is given 0 for up, and then down, left and right.
    #[track_caller]
    pub fn walk_to(&mut self, name: &str, press: impl Fn(&mut Self, usize)) {
        // A screen may keep a key for itself, as the settings do Left and Right.
        let mut refused = Vec::new();
        for _ in 0..200 {
            if self.focused().as_deref() == Some(name) {
                return;
            }
            let focus = |player: &Self| player.canvas.controls.iter().position(|control| control.is_focused);
            let from = focus(self).unwrap_or_else(|| panic!("nothing has the focus in {:?}", self.text()));
            let way = first_step(&self.canvas.controls, from, name, &refused)
                .unwrap_or_else(|| panic!("no keys lead to {name:?} in {:?}", self.text()));
            press(self, way);
            if focus(self) == Some(from) {
                refused.push((from, way));
            }
        }
        panic!("the focus never reaches {name:?}");
    }

    /// `at` is in the pointer's units, as the places of labels and controls are.
    pub fn click_at(&mut self, at: Vec2) {
        self.frame(&[Input::PointerMoved(at), Input::PointerDown(at), Input::PointerUp(at)], Duration::ZERO);
    }

    pub fn drag(&mut self, from: Vec2, to: Vec2) {
        let path =
            [Input::PointerMoved(from), Input::PointerDown(from), Input::PointerMoved(from.midpoint(to))];
        self.frame(&path, TICK);
        self.frame(&[Input::PointerMoved(to), Input::PointerUp(to)], TICK);
    }

    pub fn chord(&mut self, held: Key, key: Key) {
        self.frame(&[Input::KeyDown(held)], TICK);
        self.tap(key);
        self.frame(&[Input::KeyUp(held)], TICK);
    }

    /// The pause button has no words, and is a race's only control.
    pub fn click_pause(&mut self) {
        self.click_at(self.canvas.controls[0].rect.centre());
    }

    /// Replaces what a text box holds, agrees, and gives the server time to answer.
    pub fn answer(&mut self, text: &str) {
        let erasing = [Input::KeyDown(Key::Backspace); 48].into_iter();
        self.frame(&erasing.chain(text.chars().map(Input::Typed)).collect::<Vec<_>>(), TICK);
        self.tap(Key::Enter);
        self.wait(0.5);
    }

    /// Presses the keys of `inputs`, and leaves the last of them held.
    pub fn press(&mut self, inputs: &Inputs) {
        self.press_in_frames_of(6, inputs);
    }

    pub fn press_in_frames_of(&mut self, frame: u32, inputs: &Inputs) {
        for &(ticks, buttons) in inputs.spans() {
            for done in (0..ticks).step_by(frame as usize) {
                self.frame(&keys_for(buttons), TICK * (ticks - done).min(frame));
            }
        }
    }

    /// Flies a whole run and waits for the results.
    pub fn fly(&mut self, inputs: &Inputs) {
        self.press(inputs);
        self.frame(&keys_for(Buttons::NONE), TICK);
        self.wait(1.0);
    }

    /// Flies a run in as few frames as will do, for a test that flies hundreds.
    pub fn fly_blind(&mut self, inputs: &Inputs) {
        self.press_in_frames_of(28, inputs);
        self.frame(&keys_for(Buttons::NONE), TICK);
    }

    /// Turns the results from the ceremony to the medals, splits, coins, leaderboard and coach, unless they are there.
    #[track_caller]
    pub fn open_details(&mut self) {
        if !self.sees("Watch") {
            self.click("Splits and coach");
        }
    }

    /// Leaves a sector's opening or the ending, which has just begun.
    #[track_caller]
    pub fn skip_scene(&mut self) {
        self.wait(0.5);
        self.click("Skip");
    }

    pub fn retry(&mut self) {
        self.tap(Key::R);
        self.wait(0.4);
    }

    /// All that the last frame said, one label after another.
    pub fn text(&self) -> String {
        self.canvas.labels.iter().map(|label| english(&label.text)).collect::<Vec<_>>().join(" ")
    }

    pub fn sees(&self, text: &str) -> bool {
        self.text().contains(text)
    }

    #[track_caller]
    pub fn expect(&self, text: &str) {
        assert!(self.sees(text), "no {text:?} in {:?}", self.text());
    }

    /// Every ghost file in the data folder, once all writing is done.
    pub fn saved_runs(&self) -> Vec<PathBuf> {
        self.app.services.storage.writer.flush();
        saved_runs(self.folder.path())
    }
}

/// The first press of a shortest walk. Sideways presses count for more, since they may change a setting.
fn first_step(controls: &[Control], from: usize, name: &str, refused: &[(usize, usize)]) -> Option<usize> {
    let (mut queue, mut seen) = (BinaryHeap::from([Reverse((0, from, None))]), vec![false; controls.len()]);
    while let Some(Reverse((cost, at, first))) = queue.pop() {
        if english(&controls[at].name) == name {
            return first;
        } else if std::mem::replace(&mut seen[at], true) {
            continue;
        }
        let ways = [Vec2::NEG_Y, Vec2::Y, Vec2::NEG_X, Vec2::X].into_iter().enumerate();
        for (way, direction) in ways.filter(|&(way, _)| !refused.contains(&(at, way))) {
            let cost = cost + if way < 2 { 1 } else { 20 };
            queue.extend(
                neighbour(controls, at, direction).map(|next| Reverse((cost, next, first.or(Some(way))))),
            );
        }
    }
    None
}

pub fn saved_runs(folder: &std::path::Path) -> Vec<PathBuf> {
    let list =
        |folder: PathBuf| fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path());
    let mut paths: Vec<_> = list(folder.join("ghosts"))
        .flat_map(list)
        .filter(|path| path.extension() == Some("json".as_ref()))
        .collect();
    paths.sort();
    paths
}
