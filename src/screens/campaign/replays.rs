//! Every run that can be watched: the player's, other people's and the medal ghosts.

use std::time::Duration;

use anyhow::Context as _;
use glam::{Vec2, vec2};
use progress::{
    profile::{MAX_RECENT, Replays, Shelf, Shelved},
    workers::{Awaited, Task},
};
use race::{Rival, Role, campaign::Place};
use sim::{Course, Ghost, Mode};

use crate::{
    art::skin::State,
    controls::{Action, Gesture},
    paint::{Canvas, Rect},
    screens::{
        Dialog, Screen, Transition,
        dialogs::waiting::WaitingScreen,
        social::{
            asking,
            fetching::{self, Opened},
        },
    },
    services::Services,
    view::map,
    widgets::{
        Control, Focus, icons,
        list::List,
        page,
        theme::{self, BODY, CAPTION, CAUTION, DANGER, QUIET, STRONG, TITLE},
        widgets,
    },
};

/// Each tab's name, its shelves, and what it says when empty. The last has the built-in ghosts.
const TABS: [(&str, &[Shelf], &str); 5] = [
    ("Bests", &[Shelf::Bests], "Finish a level, and your best run is kept here."),
    ("Recent", &[Shelf::Recent, Shelf::Pinned], "Your last finishes and crashes are kept here."),
    ("Pinned", &[Shelf::Pinned], "Pin a recent run to keep it for good."),
    ("Others", &[Shelf::Imported, Shelf::Downloaded], "Ghosts that you download or import are kept here."),
    ("Medals", &[], ""),
];

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Tab(usize),
    Row(usize),
    Watch,
    Race,
    Share,
    Export,
    Pin,
    Remove,
    Import,
    Back,
}

struct Run {
    ghost: Result<Ghost, String>,
    /// `None` for a built-in ghost.
    file: Option<Shelved>,
}

impl Run {
    fn course<'a>(&'a self, services: &'a Services) -> Option<&'a Course> {
        let built_in = services.campaign.level_of(self.ghost.as_ref().ok()?).map(|stage| &stage.course);
        built_in.or_else(|| self.file.as_ref()?.level.as_deref())
    }

    fn level_name<'a>(&'a self, services: &'a Services) -> &'a str {
        self.course(services).map_or("An unknown level", |course| &course.level.name)
    }

    fn is_pinned(&self) -> bool {
        self.file.as_ref().is_some_and(|file| file.shelf == Shelf::Pinned)
    }
}

pub struct ReplaysScreen {
    tab: usize,
    /// `None` until the disk has been read.
    runs: Option<Vec<Run>>,
    reading: Option<Task<Vec<Run>>>,
    stale: bool,
    /// The chosen row, and its run once a worker has flown it.
    line: Option<(usize, Awaited<Rival>)>,
    list: List,
    focus: Focus<Choice>,
}

impl Default for ReplaysScreen {
    fn default() -> Self {
        Self {
            tab: 0,
            runs: None,
            reading: None,
            stale: true,
            line: None,
            list: List::default(),
            focus: Focus::new(Choice::Row(0)),
        }
    }
}

fn medal_runs(services: &Services) -> Vec<Run> {
    let places = services.campaign.places().filter(|place: &Place| services.is_open(place.sector));
    let runs = places.map(|place| services.campaign.stage(place)).flat_map(|stage| {
        stage.medals.iter().rev().map(|(_, medal)| Ghost {
            pilot: Some(medal.name.clone()),
            mode: Some(Mode::Bot),
            time_ms: Some(medal.time),
            ..Ghost::new(&stage.id, medal.inputs.clone())
        })
    });
    runs.map(|ghost| Run { ghost: Ok(ghost), file: None }).collect()
}

fn outcome(ghost: &Ghost) -> String {
    let flown = || format!("No finish, {:.1} s", f64::from(ghost.inputs.ticks()) * sim::DT);
    ghost.time_ms.map_or_else(flown, |time| time.to_string())
}

impl ReplaysScreen {
    fn runs(&self) -> &[Run] {
        self.runs.as_deref().unwrap_or_default()
    }

    fn chosen(&self) -> Option<&Run> {
        self.runs().get(self.list.chosen)
    }

    fn fly_line(&self, services: &mut Services) -> Option<(usize, Awaited<Rival>)> {
        let run = self.chosen()?;
        let (course, line) = (run.course(services)?.clone(), Rival::of(Role::Guest, run.ghost.clone().ok()?));
        let flying = services.workers.start(move |stop| {
            let tape = stop.tape(&course, &line.inputs)?;
            let line = line.taped(tape);
            line.trace(&course);
            Ok(line)
        });
        Some((self.list.chosen, flying.into()))
    }

    fn controls(&self, view: Rect) -> Vec<Control<Choice>> {
        let tabs = (0..TABS.len()).map(|tab| (page::tab(view, tab), Choice::Tab(tab)));
        let rows = self.list.rows(view, self.runs().len()).map(|(row, rect)| (rect, Choice::Row(row)));
        let (readable, shelf) = (
            self.chosen().is_some_and(|run| run.ghost.is_ok()),
            self.chosen().and_then(|run| Some(run.file.as_ref()?.shelf)),
        );
        let buttons = [
            (readable, [848.0, 456.0, 368.0, 56.0], Choice::Watch),
            (
                self.chosen()
                    .is_some_and(|run| run.ghost.as_ref().is_ok_and(|ghost| ghost.time_ms.is_some())),
                [848.0, 520.0, 180.0, 48.0],
                Choice::Race,
            ),
            (matches!(shelf, Some(Shelf::Recent | Shelf::Pinned)), [1036.0, 520.0, 180.0, 48.0], Choice::Pin),
            (
                matches!(shelf, Some(Shelf::Imported | Shelf::Downloaded)),
                [1036.0, 520.0, 180.0, 48.0],
                Choice::Remove,
            ),
            (readable, [848.0, 576.0, 180.0, 48.0], Choice::Share),
            (readable, [1036.0, 576.0, 180.0, 48.0], Choice::Export),
            (true, [1032.0, 656.0, 200.0, 48.0], Choice::Import),
        ];
        let buttons = buttons
            .into_iter()
            .filter(|button| button.0)
            .map(|(_, [x, y, width, height], choice)| (page::place(view, x, y, width, height), choice));
        tabs.chain(rows)
            .chain(buttons)
            .chain([(page::back(view), Choice::Back)])
            .map(|(rect, choice)| Control { rect, choice })
            .collect()
    }

    fn act(&mut self, choice: Choice, services: &mut Services) -> Option<Transition> {
        let (run, replays) = (self.chosen()?, Replays(services.storage.folder.clone()));
        let screen = match choice {
            Choice::Pin => {
                let file = run.file.clone()?;
                services
                    .storage
                    .writer
                    .queue(move || replays.toggle_pin(&file).context("The run stays as it was"));
                self.stale = true;
                return None;
            }
            Choice::Remove => {
                let path = run.file.as_ref()?.path.clone();
                let remove = move |services: &mut Services| {
                    services
                        .storage
                        .writer
                        .queue(move || std::fs::remove_file(path).context("The ghost wasn't removed"))
                };
                return Some(Transition::push(
                    Dialog::confirm(
                        "Remove this ghost?",
                        "Its file is deleted from this computer.",
                        "Remove",
                        remove,
                    )
                    .cautious(),
                ));
            }
            Choice::Race => fetching::race_run(run.ghost.clone().ok()?, services),
            Choice::Share => fetching::open(run.ghost.clone().ok()?, services, Opened::share),
            Choice::Export => fetching::open(run.ghost.clone().ok()?, services, |opened, services| {
                let written = services.storage.writer.ask(move || replays.export(&opened.ghost));
                Ok(Transition::replace(WaitingScreen::for_saving("The ghost is saved", written)))
            }),
            _ => {
                let ghost = run.ghost.clone().ok()?;
                let others = self
                    .runs()
                    .iter()
                    .filter_map(|run| run.ghost.as_ref().ok())
                    .filter(|other| other.level == ghost.level && other.time_ms.is_some());
                let others: Vec<_> = others.take(MAX_RECENT).cloned().collect();
                fetching::open(ghost, services, |opened, services| opened.watch_among(others, services))
            }
        };
        Some(Transition::push(screen))
    }

    fn draw_row(&self, canvas: &mut Canvas, rect: Rect, index: usize, services: &Services) {
        let Some(run) = self.runs().get(index) else { return };
        let state = self.focus.state(Choice::Row(index));
        if index == self.list.chosen || state != State::Idle {
            widgets::card(canvas, rect, index == self.list.chosen, state);
        }
        let Ok(ghost) = &run.ghost else {
            let name = run
                .file
                .as_ref()
                .and_then(|file| file.path.file_name())
                .unwrap_or_default()
                .to_string_lossy();
            canvas.clipped_text(&name, rect.left(16.0), STRONG.coloured(QUIET), 500.0);
            canvas.text("Can't be read", rect.right(16.0), STRONG.coloured(DANGER).right());
            return;
        };
        canvas.clipped_text(run.level_name(services), rect.left(16.0), STRONG, 230.0);
        let is_own =
            run.file.as_ref().is_some_and(|file| !matches!(file.shelf, Shelf::Imported | Shelf::Downloaded));
        let name = ghost.pilot.as_deref().unwrap_or(if is_own { "You" } else { "Ghost" });
        let pilot = canvas.clipped_text(name, rect.left(260.0), BODY, 180.0);
        if let Some(mode) = ghost.mode {
            let (word, colour) = [("SLOWED", CAUTION), ("PRACTICE", CAUTION), ("BOT", QUIET)][mode as usize];
            widgets::tag(canvas, pilot.right(-10.0), word, colour);
        }
        if run.is_pinned() {
            widgets::tag(canvas, rect.right(226.0), "PINNED", theme::ACCENT);
        }
        let pen = if ghost.time_ms.is_some() { TITLE.sized(20.0) } else { BODY.coloured(QUIET) };
        canvas.text(&outcome(ghost), rect.right(16.0), pen.right());
    }

    fn draw_details(&self, canvas: &mut Canvas, services: &Services) {
        let panel = page::side(services.window.view);
        widgets::panel(canvas, panel);
        let (Some(run), corner) = (self.chosen(), panel.min + Vec2::X * 24.0) else { return };
        let ghost = match &run.ghost {
            Ok(ghost) => ghost,
            Err(cause) => {
                canvas.paragraph(cause, corner + Vec2::Y * 32.0, BODY, 352.0, 10);
                return;
            }
        };
        if let Some(course) = run.course(services) {
            let line = self.line.as_ref().and_then(|(_, line)| line.get());
            map::draw_plan(canvas, Rect::new(16.0, 16.0, 368.0, 176.0).moved(panel.min), course, line);
        }
        canvas.clipped_text(run.level_name(services), corner + Vec2::Y * 224.0, TITLE, 352.0);
        canvas.text(&outcome(ghost), corner + Vec2::Y * 262.0, STRONG);
        if let Some(file) = &run.file {
            canvas.text(&theme::ago(file.saved).to_uppercase(), corner + vec2(352.0, 262.0), CAPTION.right());
        }
    }
}

impl Screen for ReplaysScreen {
    fn handle(&mut self, gesture: Gesture, services: &mut Services) -> Transition {
        let choice = match gesture {
            Gesture::Press(Action::Back) => Some(Choice::Back),
            Gesture::Press(Action::NextTab | Action::PreviousTab) => {
                gesture.tab(self.tab, TABS.len()).map(Choice::Tab)
            }
            _ => {
                let (count, controls) = (self.runs().len(), self.controls(services.window.view));
                self.list.handle(gesture, count, &mut self.focus, &controls, Choice::Row)
            }
        };
        match choice {
            None => Transition::Stay,

            Some(Choice::Tab(tab)) => {
                *self = Self { tab, ..Self::default() };
                Transition::Stay
            }
            Some(Choice::Import) => Transition::push(asking::ghost_to_import()),
            Some(Choice::Back) => Transition::Pop,
            Some(choice) => self.act(choice, services).unwrap_or(Transition::Stay),
        }
    }

    fn update(&mut self, _: Duration, services: &mut Services) -> Transition {
        if std::mem::take(&mut self.stale) {
            let (replays, shelves) = (Replays(services.storage.folder.clone()), TABS[self.tab].1);
            let run = |file: Shelved| Run { ghost: file.ghost.clone(), file: Some(file) };
            let written = services.storage.writer.caught_up();
            self.reading = Some(services.workers.start(move |_| {
                written.wait().map(|()| replays.list(shelves).into_iter().map(run).collect())
            }));
        }
        if let Some(runs) = Task::take_done(&mut self.reading) {
            let runs = runs.unwrap_or_else(|error| {
                services.storage.problems.push(format!("Your replays can't be listed. {error}"));
                Vec::new()
            });
            self.runs = Some(if TABS[self.tab].1.is_empty() { medal_runs(services) } else { runs });
            self.list.fit(self.runs().len());
            self.line = None;
            if self.controls(services.window.view).iter().all(|control| control.choice != self.focus.on) {
                self.focus.on = Choice::Row(self.list.chosen);
            }
        }
        self.line =
            self.line.take().filter(|(row, _)| *row == self.list.chosen).or_else(|| self.fly_line(services));
        Transition::Stay
    }

    fn uncover(&mut self) {
        self.stale = true;
    }

    fn draw(&self, canvas: &mut Canvas, services: &Services, _: bool) {
        page::draw_backdrop(canvas, 4, services.window.clock);
        let caption = if TABS[self.tab].1.contains(&Shelf::Recent) {
            format!("THE LAST {MAX_RECENT} ARE KEPT")
        } else {
            theme::counted(self.runs().len(), "run").to_uppercase()
        };
        page::draw_heading(canvas, "Replays", &caption);
        let panel = self.list.draw(canvas, self.runs().len());
        match &self.runs {
            None => icons::spinner(canvas, panel.centre(), 18.0, services.window.clock),
            Some(runs) if runs.is_empty() => {
                page::draw_emptiness(canvas, panel, "Nothing here yet", TABS[self.tab].2)
            }
            Some(_) => {}
        }
        self.draw_details(canvas, services);
        for Control { rect, choice } in self.controls(services.window.view) {
            let state = self.focus.state(choice);
            let mut button = |label: &str| widgets::button(canvas, rect, label, None, state);
            match choice {
                Choice::Race => button("Race it"),
                Choice::Share => button("Copy its code"),
                Choice::Export => button("Save as a file"),
                Choice::Pin => {
                    button(if self.chosen().is_some_and(Run::is_pinned) { "Unpin" } else { "Pin" })
                }
                Choice::Remove => button("Remove"),
                Choice::Import => button("Import a ghost"),
                Choice::Watch => widgets::primary(canvas, rect, "Watch", None, state),
                Choice::Tab(tab) => widgets::tab(canvas, rect, TABS[tab].0, tab == self.tab, state),
                Choice::Row(row) => self.draw_row(canvas, rect, row, services),
                Choice::Back => page::draw_footer(
                    canvas,
                    state,
                    &[(&[Action::Confirm], "Select"), (&[Action::NextTab], "Next tab")],
                ),
            }
        }
    }
}
