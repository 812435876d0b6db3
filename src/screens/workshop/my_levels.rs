//! My levels: the player's own, and those that others have published.

use std::{collections::HashMap, path::PathBuf, time::Duration};

use client::Window;
use glam::{Vec2, vec2};
use progress::{
    bests::{Bests, LoadedBests},
    ghost_level::CustomLevel,
    workers::Task,
    workshop::{EditableLevel, LevelFile, Listing},
};
use protocol::{
    GhostId,
    api::{Order, PublishedLevel},
};
use sim::{Course, Level};

use super::{editor::EditorScreen, publishing};
use crate::{
    art::skin::State,
    controls::{Action, Gesture},
    editor::Draft,
    paint::{Canvas, Rect},
    screens::{
        Dialog, Screen, TitleScreen, Transition,
        dialogs::waiting::WaitingScreen,
        play::loading,
        social::{asking, leaderboard::LeaderboardScreen},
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

const TABS: [(&str, Option<Order>); 3] =
    [("Mine", None), ("Newest", Some(Order::Newest)), ("Most played", Some(Order::Popular))];

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Tab(usize),
    Row(usize),
    Race,
    Edit,
    Publish,
    Export,
    Delete,
    Leaderboard,
    Remix,
    New,
    Search,
    ById,
    Back,
}

enum Item {
    Own(LevelFile),
    Published(PublishedLevel),
}

type Reading = (Listing, Vec<LoadedBests>, Vec<LevelFile>);

pub struct WorkshopScreen {
    tab: usize,
    search: String,
    /// `None` until they have arrived.
    items: Option<Result<Vec<Item>, String>>,
    /// It gives nothing if the folder is still as `listing` has it.
    reading: Option<Task<Option<Reading>>>,
    listing: Option<Listing>,
    /// When to look at the folder next.
    due: f64,
    /// The published levels that have been looked at. `None` for one that couldn't be had.
    courses: HashMap<GhostId, Option<Course>>,
    listed: Option<Task<Vec<PublishedLevel>>>,
    preview: Option<(GhostId, Task<Course>)>,
    list: List,
    focus: Focus<Choice>,
}

impl WorkshopScreen {
    pub fn new(published: bool) -> Self {
        Self::at(published.into(), String::new())
    }

    fn at(tab: usize, search: String) -> Self {
        Self {
            tab,
            search,
            items: None,
            reading: None,
            listing: None,
            due: 0.0,
            courses: HashMap::new(),
            listed: None,
            preview: None,
            list: List::default(),
            focus: Focus::new(Choice::Row(0)),
        }
    }

    fn items(&self) -> &[Item] {
        self.items.as_ref().and_then(|items| items.as_deref().ok()).unwrap_or_default()
    }

    fn chosen(&self) -> Option<&Item> {
        self.items().get(self.list.chosen)
    }

    fn course(&self) -> Option<&Course> {
        match self.chosen()? {
            Item::Own(file) => file.sketch.as_ref().ok().map(|sketch| &sketch.course),
            Item::Published(level) => self.courses.get(&level.id)?.as_ref(),
        }
    }

    fn controls(&self, view: Rect) -> Vec<Control<Choice>> {
        let offered: &[Choice] = match self.chosen() {
            None => &[],
            Some(Item::Own(LevelFile { sketch: Err(_), .. })) => &[Choice::Delete],
            Some(Item::Own(LevelFile { sketch: Ok(sketch), .. })) if !sketch.problems.is_empty() => {
                &[Choice::Edit, Choice::Delete]
            }
            Some(Item::Own(_)) => {
                &[Choice::Race, Choice::Edit, Choice::Publish, Choice::Export, Choice::Delete]
            }
            Some(Item::Published(_)) => &[Choice::Race, Choice::Leaderboard, Choice::Remix],
        };
        let place = |slot: usize| match slot {
            0 => page::place(view, 848.0, 456.0, 368.0, 56.0),
            _ => page::place(
                view,
                1036.0 - 188.0 * (slot % 2) as f32,
                464.0 + 56.0 * slot.div_ceil(2) as f32,
                180.0,
                48.0,
            ),
        };
        let tabs = (0..TABS.len()).map(|tab| (page::tab(view, tab), Choice::Tab(tab)));
        let rows = self.list.rows(view, self.items().len()).map(|(row, rect)| (rect, Choice::Row(row)));
        let footer = [(712.0, Choice::Search), (888.0, Choice::ById), (1064.0, Choice::New)]
            .map(|(x, choice)| (page::place(view, x, 656.0, 168.0, 48.0), choice));
        let all = tabs
            .chain(rows)
            .chain(offered.iter().enumerate().map(|(slot, &choice)| (place(slot), choice)))
            .chain(footer);
        all.chain([(page::back(view), Choice::Back)]).map(|(rect, choice)| Control { rect, choice }).collect()
    }

    fn act(&self, choice: Choice, services: &mut Services) -> Option<Transition> {
        let workshop = services.workshop.clone();
        let screen = match (choice, self.chosen()?) {
            (Choice::Race | Choice::Row(_), Item::Published(level)) => {
                loading::published(level.id.to_string(), services, loading::race)
            }
            (Choice::Leaderboard, Item::Published(level)) => {
                loading::published(level.id.to_string(), services, |stage, _| {
                    Ok(Transition::replace(LeaderboardScreen::new(stage, Window::From(0))))
                })
            }
            (_, Item::Published(_)) => edit_anew(self.course()?.level.clone(), services),
            (Choice::Delete, Item::Own(file)) => {
                let (path, text) = (
                    file.path.clone(),
                    "Its file moves to the folder \"deleted\", beside your levels. Its ghosts stay watchable.",
                );
                let delete = move |services: &mut Services| {
                    services.storage.writer.queue(move || workshop.delete(&path))
                };
                return Some(Transition::push(
                    Dialog::confirm(
                        &format!("Delete {:.28}?", file.path.file_name()?.to_string_lossy()),
                        text,
                        "Delete",
                        delete,
                    )
                    .cautious(),
                ));
            }
            (_, Item::Own(LevelFile { path, sketch })) => {
                let sketch = EditableLevel::clone(sketch.as_ref().ok()?);
                if choice == Choice::Edit || !sketch.problems.is_empty() {
                    return Some(Transition::push(EditorScreen::new(path.clone(), sketch, services)));
                }
                let stage = CustomLevel::own(sketch.course, sketch.source).into_stage();
                match choice {
                    Choice::Publish => {
                        return Some(Transition::push(publishing::publish(stage.into(), services)));
                    }
                    Choice::Export => {
                        let level = stage.course.level;
                        WaitingScreen::for_saving(
                            "The level is saved",
                            services.storage.writer.queue_task(move || workshop.export(&level)),
                        )
                    }
                    _ => loading::race_own(&stage, services),
                }
            }
        };
        Some(Transition::push(screen))
    }

    fn draw_row(&self, canvas: &mut Canvas, rect: Rect, index: usize, services: &Services) {
        let (Some(item), state) = (self.items().get(index), self.focus.state(Choice::Row(index))) else {
            return;
        };
        if index == self.list.chosen || state != State::Idle {
            widgets::card(canvas, rect, index == self.list.chosen, state);
        }
        let file_name = |path: &PathBuf| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let (name, middle, (end, colour)) = match item {
            Item::Published(level) => (
                level.name.clone(),
                format!("by {}", level.author),
                (theme::counted(level.players, "pilot"), QUIET),
            ),
            Item::Own(LevelFile { path, sketch: Err(_) }) => {
                (file_name(path), String::new(), ("Can't be read".into(), DANGER))
            }
            Item::Own(LevelFile { path, sketch: Ok(sketch) }) => {
                let best = (
                    services
                        .progress
                        .bests
                        .time(&sketch.course)
                        .map_or("–".into(), |best| best.to_string()),
                    QUIET,
                );
                (
                    sketch.course.level.name.clone(),
                    file_name(path),
                    if sketch.problems.is_empty() { best } else { ("Needs work".into(), CAUTION) },
                )
            }
        };
        canvas.clipped_text(&name, rect.left(16.0), STRONG, 290.0);
        canvas.clipped_text(&middle, rect.left(320.0), BODY.coloured(QUIET), 260.0);
        canvas.text(&end, rect.right(16.0), STRONG.sized(16.0).coloured(colour).right());
    }

    fn draw_details(&self, canvas: &mut Canvas, services: &Services) {
        let (panel, pen) = (page::side(services.window.view), BODY.sized(15.0));
        let corner = panel.min + Vec2::X * 24.0;
        widgets::panel(canvas, panel);
        if let Some(course) = self.course() {
            map::draw_plan(canvas, Rect::new(16.0, 16.0, 368.0, 176.0).moved(panel.min), course, None);
            canvas.clipped_text(&course.level.name, corner + Vec2::Y * 220.0, TITLE, 352.0);
        }
        match self.chosen() {
            None => {}
            Some(Item::Own(LevelFile { sketch: Err(cause), .. })) => {
                canvas.text("Can't be read", corner + Vec2::Y * 36.0, TITLE.coloured(DANGER));
                canvas.paragraph(&cause.to_string(), corner + Vec2::Y * 76.0, pen, 352.0, 9);
            }
            Some(Item::Own(LevelFile { sketch: Ok(sketch), .. })) => {
                let (text, colour) = sketch.problems.first().map_or(
                    (theme::counted(sketch.course.level.object_count(), "object"), QUIET),
                    |problem| {
                        (
                            canvas.locale.say(&crate::wording::level_problem(&sketch.course.level, problem)),
                            CAUTION,
                        )
                    },
                );
                canvas.paragraph(&text, corner + Vec2::Y * 252.0, pen.coloured(colour), 352.0, 2);
            }
            Some(Item::Published(level)) => {
                canvas.text(&format!("LEVEL ID  {}", level.id), corner + Vec2::Y * 260.0, CAPTION);
                level.record_ms.into_iter().for_each(|record| {
                    _ = canvas.text(
                        &format!("RECORD  {record}"),
                        corner + vec2(352.0, 260.0),
                        CAPTION.right(),
                    )
                });
            }
        }
    }

    fn fetch(&mut self, order: Order, services: &mut Services) {
        if self.items.is_none() {
            let task = self
                .listed
                .get_or_insert_with(|| services.online.published_levels(order, self.search.clone()));
            self.items = crate::wording::answer(task, services.online.host()).map(|levels| {
                Ok(levels
                    .map_err(|cause| services.window.locale.say(&cause))?
                    .into_iter()
                    .map(Item::Published)
                    .collect())
            });
        } else if let Some(&Item::Published(PublishedLevel { id, .. })) = self.chosen()
            && !self.courses.contains_key(&id)
        {
            self.preview.take_if(|(asked, _)| *asked != id);
            let (_, task) = self.preview.get_or_insert_with(|| (id, services.online.level(id.to_string())));
            if let Some(course) = task.poll() {
                self.courses.insert(id, course.ok());
            }
        }
    }
}

/// Adds a level to the player's own, and opens it in the editor.
pub fn edit_anew(level: Level, services: &mut Services) -> WaitingScreen {
    let workshop = services.workshop.clone();
    let added = services
        .storage
        .writer
        .queue_task(move || workshop.add(&level).and_then(|path| Ok((workshop.read(&path)?, path))));
    WaitingScreen::for_work(
        ("Saving".into(), "The level can't be saved"),
        added,
        |(sketch, path), services| Ok(Transition::replace(EditorScreen::new(path, sketch, services))),
    )
}

impl Screen for WorkshopScreen {
    fn handle(&mut self, gesture: Gesture, services: &mut Services) -> Transition {
        let choice = match gesture {
            Gesture::Press(Action::Back) => Some(Choice::Back),
            Gesture::Press(Action::NextTab | Action::PreviousTab) => {
                gesture.tab(self.tab, TABS.len()).map(Choice::Tab)
            }
            _ => {
                let (count, controls) = (self.items().len(), self.controls(services.window.view));
                self.list.handle(gesture, count, &mut self.focus, &controls, Choice::Row)
            }
        };
        match choice {
            None => {}
            Some(Choice::Tab(tab)) => *self = Self::at(tab, String::new()),
            Some(Choice::New) => return Transition::push(edit_anew(Draft::blank().level(), services)),
            Some(Choice::Search) => {
                return Transition::push(asking::value("Search published levels", self.search.clone()));
            }
            Some(Choice::ById) => return Transition::push(asking::level_id()),
            Some(Choice::Back) => return Transition::switch(TitleScreen::new(services)),
            Some(choice) => return self.act(choice, services).unwrap_or(Transition::Stay),
        }
        Transition::Stay
    }

    fn update(&mut self, _: Duration, services: &mut Services) -> Transition {
        if let Some(search) = services.session.typed.take() {
            *self = Self::at(self.tab.max(1), search.trim().into());
        }
        if let Some(order) = TABS[self.tab].1 {
            self.fetch(order, services);
        } else if services.window.clock >= self.due && self.reading.is_none() {
            self.due = services.window.clock + 1.0;
            let (workshop, known) = (services.workshop.clone(), self.listing.clone());
            let (folder, written) = (services.storage.folder.clone(), services.storage.writer.caught_up());
            // Not on the writer's thread, as flying the bests of a crowded level would hold up the saves.
            self.reading = Some(services.workers.start(move |stop| {
                written.wait()?;
                let Some(listing) = Some(workshop.files()).filter(|listing| Some(listing) != known.as_ref())
                else {
                    return Ok(None);
                };
                let files = workshop.list();
                let sketches = files.iter().flat_map(|file| &file.sketch);
                let bests =
                    sketches.map(|sketch| stop.check().map(|()| Bests::read(&folder, &sketch.course)));
                Ok(Some((listing, bests.collect::<anyhow::Result<_>>()?, files)))
            }));
        }
        let read = Task::take_done(&mut self.reading).transpose().unwrap_or_else(|error| {
            (self.items, self.due) = (Some(Err(error.to_string())), f64::INFINITY);
            None
        });
        if let Some((listing, bests, files)) = read.flatten() {
            self.listing = Some(listing);
            // What is wrong with a run is said when its level is raced.
            bests.into_iter().for_each(|found| _ = services.progress.bests.adopt(found));
            let was = if let Some(Item::Own(file)) = self.chosen() {
                files.iter().position(|other| other.path == file.path)
            } else {
                None
            };
            self.list.chosen = was.filter(|_| files.len() <= self.items().len()).unwrap_or(0);
            self.items = Some(Ok(files.into_iter().map(Item::Own).collect()));
            self.list.fit(self.items().len());
            self.focus.on = if self.items().is_empty() { Choice::New } else { Choice::Row(self.list.chosen) };
        }
        Transition::Stay
    }

    fn uncover(&mut self) {
        (self.listing, self.reading, self.due) = (None, None, 0.0);
    }

    fn draw(&self, canvas: &mut Canvas, services: &Services, _: bool) {
        page::draw_backdrop(canvas, 1, services.window.clock);
        let (title, caption, nothing) = match (self.tab, self.search.as_str()) {
            (0, _) => (
                "My levels",
                "THEY KEEP BESTS AND GHOSTS, AND PAY NO COINS".into(),
                format!(
                    "Make one with New level, or put a level's file in {}",
                    services.workshop.folder().display()
                ),
            ),
            (_, "") => (
                "Published levels",
                format!("ON {}", services.online.host().name().to_uppercase()),
                "Nobody has published one here yet.".into(),
            ),
            (_, search) => (
                "Published levels",
                format!("WITH \"{:.40}\" IN THE NAME", search.to_uppercase()),
                "No level has a name like that.".into(),
            ),
        };
        page::draw_heading(canvas, title, &caption);
        let panel = self.list.draw(canvas, self.items().len());
        match &self.items {
            None => icons::spinner(canvas, panel.centre(), 18.0, services.window.clock),
            Some(Err(cause)) => page::draw_emptiness(
                canvas,
                panel,
                if self.tab == 0 { "Can't be read" } else { "Offline" },
                cause,
            ),
            Some(Ok(items)) if items.is_empty() => page::draw_emptiness(canvas, panel, "No levels", &nothing),
            Some(Ok(_)) => {}
        }
        self.draw_details(canvas, services);
        for Control { rect, choice } in self.controls(services.window.view) {
            let state = self.focus.state(choice);
            let mut button = |label: &str| widgets::button(canvas, rect, label, None, state);
            match choice {
                Choice::Edit => button("Edit"),
                Choice::Publish => button("Publish"),
                Choice::Export => button("Save as a file"),
                Choice::Delete => button("Delete"),
                Choice::Leaderboard => button("Leaderboard"),
                Choice::Remix => button("Edit a copy"),
                Choice::New => button("New level"),
                Choice::Search => button("Search"),
                Choice::ById => button("Open an ID"),
                Choice::Race => widgets::primary(canvas, rect, "Race", None, state),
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
