//! Every run that can be watched: the player's, other people's and the medal ghosts.

mod run;

use std::time::Duration;

use progress::{
    Problem,
    replays::{MAX_RECENT, Replays, Shelf},
    workers::{Awaited, Task, Workers},
};
use race::{Rival, Role, campaign::Campaign};
use ui::{
    Menu, Node, Text,
    layout::{grid, list, stack},
    paint::Canvas,
    widgets::{button, emptiness, panel, primary, tab},
};

use self::run::Run;
use crate::{
    controls::{Action, Gesture},
    screens::{
        Dialog, Screen, Transition,
        dialogs::WaitingScreen,
        page::{self, Page},
        social::{
            asking,
            fetching::{self, Opened},
        },
    },
    services::Services,
};

/// Each tab's name, its shelves, and what it says when empty. The last has the built-in ghosts.
static TABS: [(Text, &[Shelf], Text); 5] = [
    (t!(replays_bests), &[Shelf::Bests], t!(replays_no_bests)),
    (t!(replays_recent), &[Shelf::Recent, Shelf::Pinned], t!(replays_no_recent)),
    (t!(replays_pinned), &[Shelf::Pinned], t!(replays_no_pinned)),
    (t!(replays_others), &[Shelf::Imported, Shelf::Downloaded], t!(replays_no_others)),
    (t!(replays_medals), &[], Text::EMPTY),
];

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Tab(usize),
    Row(usize),
    Do(Deed),
    Import,
    Back,
}

/// What can be done with a run.
#[derive(Clone, Copy, PartialEq)]
enum Deed {
    Watch,
    Race,
    Pin,
    Remove,
    Share,
    Export,
}

impl Deed {
    fn suits(self, run: &Run) -> bool {
        match self {
            Self::Watch | Self::Share | Self::Export => run.ghost().is_some(),
            Self::Race => run.ghost().is_some_and(|ghost| ghost.time_ms.is_some()),
            Self::Pin => matches!(run.shelf(), Some(Shelf::Recent | Shelf::Pinned)),
            Self::Remove => matches!(run.shelf(), Some(Shelf::Imported | Shelf::Downloaded)),
        }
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
    menu: Menu<Choice>,
}

impl Default for ReplaysScreen {
    fn default() -> Self {
        Self { tab: 0, runs: None, reading: None, stale: true, line: None, menu: Menu::new(Choice::Row(0)) }
    }
}

fn medal_runs(services: &Services) -> Vec<Run> {
    let places = services.campaign.places().filter(|place| services.is_open(place.sector));
    places.flat_map(|place| Run::of_medals(services.campaign.stage(place))).collect()
}

impl ReplaysScreen {
    fn runs(&self) -> &[Run] {
        self.runs.as_deref().unwrap_or_default()
    }

    fn row(&self) -> usize {
        self.menu.row(self.runs().len())
    }

    fn chosen(&self) -> Option<&Run> {
        self.runs().get(self.row())
    }

    fn fly_line(&self, campaign: &Campaign, workers: &mut Workers) -> Option<(usize, Awaited<Rival>)> {
        let run = self.chosen()?;
        let (course, line) = (run.course(campaign)?.clone(), Rival::of(Role::Guest, run.ghost()?.clone()));
        let flying = workers.start(move |stop| {
            let tape = stop.tape(&course, &line.inputs)?;
            let line = line.taped(tape);
            line.trace(&course);
            Ok(line)
        });
        Some((self.row(), flying.into()))
    }

    fn show(&mut self, runs: Vec<Run>) {
        (self.runs, self.line) = (Some(runs), None);
        let row = self.row();
        self.menu.choose_row(row, Choice::Row);
        if matches!(self.menu.focus, Choice::Do(deed) if !self.chosen().is_some_and(|run| deed.suits(run))) {
            self.menu.focus = Choice::Row(row);
        }
    }

    fn act(&mut self, deed: Deed, services: &mut Services) -> Option<Transition> {
        let (run, replays) = (self.chosen()?, Replays(services.storage.folder.clone()));
        let locale = &services.window.locale;
        let screen = match deed {
            Deed::Pin => {
                let file = run.file()?.clone();
                services.storage.writer.queue(move || replays.toggle_pin(&file));
                self.stale = true;
                return None;
            }
            Deed::Remove => {
                let file = run.file()?.clone();
                let remove =
                    move |services: &mut Services| services.storage.writer.queue(move || file.remove());
                let question = Dialog::confirm(
                    t!(replays_remove_title),
                    t!(replays_remove_text),
                    t!(replays_remove),
                    remove,
                );
                return Some(Transition::push(question.cautious()));
            }
            Deed::Race => fetching::race_run(run.ghost_to_show(locale)?, services),
            Deed::Share if run.is_unsigned() => {
                fetching::open(run.ghost()?.clone(), services, |opened, services| {
                    Ok(Transition::Replace(asking::share_own_run(
                        &opened.ghost,
                        opened.stage.origin,
                        services,
                    )))
                })
            }
            Deed::Share => fetching::open(run.ghost()?.clone(), services, Opened::share),
            Deed::Export => fetching::open(run.ghost()?.clone(), services, |opened, services| {
                let written = services.storage.writer.queue_task(move || replays.export(&opened.ghost));
                Ok(Transition::replace(WaitingScreen::for_saving(t!(replays_exported), written)))
            }),
            Deed::Watch => {
                let ghost = run.ghost_to_show(locale)?;
                let others = self.runs().iter().filter(|other| {
                    other.ghost().is_some_and(|other| other.level == ghost.level && other.time_ms.is_some())
                });
                let others =
                    others.take(MAX_RECENT).filter_map(|other| other.ghost_to_show(locale)).collect();
                fetching::open(ghost, services, |opened, services| opened.watch_among(others, services))
            }
        };
        Some(Transition::push(screen))
    }

    fn list<'a>(&'a self, campaign: &'a Campaign, clock: f64) -> Node<'a, Choice> {
        let runs = self.runs();
        let rows = list(runs.len(), page::ROW_PITCH, Choice::Row, move |row| runs[row].row(campaign));
        let instead = match self.runs {
            None => Some(page::spinner(clock)),
            Some(_) => runs.is_empty().then(|| emptiness(t!(replays_empty), &TABS[self.tab].2)),
        };
        page::list_panel(stack([rows]).with(instead).share(1.0))
    }

    fn side<'a>(&'a self, campaign: &'a Campaign, is_compact: bool) -> Node<'a, Choice> {
        let Some(run) = self.chosen() else { return panel([]) };
        let pin = if run.shelf() == Some(Shelf::Pinned) { t!(replays_unpin) } else { t!(replays_pin) };
        let deeds = [
            (Deed::Race, t!(replays_race)),
            (Deed::Pin, pin),
            (Deed::Remove, t!(replays_remove)),
            (Deed::Share, t!(replays_copy_code)),
            (Deed::Export, t!(replays_export)),
        ];
        let offered = deeds.into_iter().filter(|(deed, _)| deed.suits(run));
        let mut buttons: Vec<_> =
            offered.map(|(deed, words)| button(words, Choice::Do(deed)).pad(6.0, 0.0)).collect();
        let sharing = buttons.split_off(buttons.len().saturating_sub(2));
        panel([
            run.details(campaign, self.line.as_ref().and_then(|(_, line)| line.get())),
            primary(t!(replays_watch), Choice::Do(Deed::Watch))
                .height(if is_compact { 48.0 } else { 56.0 })
                .when(Deed::Watch.suits(run)),
        ])
        .with(
            [buttons, sharing]
                .into_iter()
                .filter(|line| !line.is_empty())
                .map(|line| grid(2, line).gap(8.0).rigid()),
        )
        .pad(16.0, 16.0)
    }
}

impl Screen for ReplaysScreen {
    fn handle(&mut self, gesture: Gesture, services: &mut Services) -> Transition {
        let choice = match gesture {
            Gesture::Press(Action::Back) => Some(Choice::Back),
            Gesture::Press(Action::NextTab | Action::PreviousTab) => {
                gesture.tab(self.tab, TABS.len()).map(Choice::Tab)
            }
            _ => self.menu.handle(gesture),
        };
        match choice {
            None => Transition::Stay,
            Some(Choice::Tab(tab)) => {
                *self = Self { tab, ..Self::default() };
                Transition::Stay
            }
            Some(Choice::Row(_)) => self.act(Deed::Watch, services).unwrap_or(Transition::Stay),
            Some(Choice::Do(deed)) => self.act(deed, services).unwrap_or(Transition::Stay),
            Some(Choice::Import) => Transition::push(asking::ghost_to_import()),
            Some(Choice::Back) => Transition::Pop,
        }
    }

    fn update(&mut self, _: Duration, services: &mut Services) -> Transition {
        let shelves = TABS[self.tab].1;
        if std::mem::take(&mut self.stale) {
            let (replays, written) =
                (Replays(services.storage.folder.clone()), services.storage.writer.caught_up());
            self.reading = Some(services.workers.start(move |_| {
                written.wait().map(|()| replays.list(shelves).into_iter().map(Run::Saved).collect())
            }));
        }
        if let Some(runs) = Task::take_done(&mut self.reading) {
            let runs = runs.unwrap_or_else(|error| {
                services.storage.report(Problem::ReplaysUnreadable(error));
                Vec::new()
            });
            self.show(if shelves.is_empty() { medal_runs(services) } else { runs });
        }
        let line = self.line.take().filter(|(row, _)| *row == self.row());
        self.line = line.or_else(|| self.fly_line(&services.campaign, &mut services.workers));
        Transition::Stay
    }

    fn uncover(&mut self) {
        self.stale = true;
    }

    fn draw(&self, canvas: &mut Canvas, Services { campaign, window, .. }: &Services, _: bool) {
        page::draw_backdrop(canvas, 4, window.clock);
        let caption = if TABS[self.tab].1.contains(&Shelf::Recent) {
            t!(replays_most_kept, count = MAX_RECENT)
        } else {
            t!(replays_count, count = self.runs().len())
        };
        let tabs = TABS.iter().enumerate();
        let body = page::split(self.list(campaign, window.clock), self.side(campaign, canvas.is_compact()));
        let page = Page {
            tabs: tabs
                .map(|(at, (name, ..))| tab(name, at == self.tab, Choice::Tab(at)).min_width(120.0))
                .collect(),
            hints: vec![(&[Action::Confirm], t!(replays_select)), (&[Action::NextTab], t!(replays_next_tab))],
            actions: vec![button(t!(replays_import), Choice::Import).min_width(200.0)],
            ..Page::new(t!(replays_title), caption, body, Choice::Back)
        };
        self.menu.draw(canvas, page.node());
    }
}
