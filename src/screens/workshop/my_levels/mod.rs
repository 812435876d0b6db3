//! My levels: the player's own, and those that others have published.

mod actions;
mod own;
mod published;
mod view;

use std::{path::Path, time::Duration};

use progress::bests::Bests;
use protocol::{Host, Name, api::Order};
use ui::{
    Menu, Node, Text,
    layout::{list, stack},
    paint::Canvas,
    widgets::{button, emptiness, tab},
};

use self::{own::OwnLevels, published::PublishedLevels, view::Choice};
use crate::{
    controls::{Action, Gesture},
    editor::Draft,
    screens::{
        Screen, TitleScreen, Transition,
        dialogs::{Answer, Question},
        page::{self, Page},
        social::asking,
    },
    services::Services,
    wording,
};

const TABS: [(Text, Option<Order>); 3] = [
    (t!(workshop_tab_mine), None),
    (t!(workshop_tab_newest), Some(Order::Newest)),
    (t!(workshop_tab_popular), Some(Order::Popular)),
];

enum Levels {
    Own(OwnLevels),
    Published(PublishedLevels),
}

pub struct WorkshopScreen {
    tab: usize,
    levels: Levels,
    search: Answer<String>,
    menu: Menu<Choice>,
}

impl WorkshopScreen {
    pub fn new(published: bool) -> Self {
        Self::at(published.into(), String::new())
    }

    fn at(tab: usize, search: String) -> Self {
        let levels = match TABS[tab].1 {
            None => Levels::Own(OwnLevels::default()),
            Some(order) => Levels::Published(PublishedLevels::new(order, search)),
        };
        Self { tab, levels, search: Answer::default(), menu: Menu::new(Choice::Row(0)) }
    }

    fn chosen(&self) -> usize {
        self.menu.row(match &self.levels {
            Levels::Own(own) => own.list().len(),
            Levels::Published(published) => published.list().len(),
        })
    }

    fn act_on_the_chosen(&self, choice: Choice, services: &mut Services) -> Option<Transition> {
        match &self.levels {
            Levels::Own(own) => actions::on_own(choice, own.list().get(self.chosen())?, services),
            Levels::Published(published) => {
                let id = published.list().get(self.chosen())?.id;
                actions::on_published(choice, id, published.course(id), services)
            }
        }
    }

    fn ask_what_to_search_for(&mut self) -> Transition {
        let text =
            if let Levels::Published(levels) = &self.levels { levels.search.clone() } else { String::new() };
        let question = Question { text, allows: Name::allows, ..Question::new(t!(workshop_search_title)) };
        let (screen, answer) = question.ask(|text| Ok(text.trim().into()));
        self.search = answer;
        Transition::push(screen)
    }
}

/// What a list shows while it has no rows to show.
struct Vacancy {
    /// The heading of an error.
    failure: Text,
    advice: Text,
    clock: f64,
}

fn list_panel<'a, T>(
    levels: &'a Option<Result<Vec<T>, Text>>,
    vacancy: Vacancy,
    row: impl Fn(&T) -> Node<'a, Choice> + 'a,
) -> Node<'a, Choice> {
    let (levels, instead): (&[T], _) = match levels {
        None => (&[], Some(page::spinner(vacancy.clock))),
        Some(Err(cause)) => (&[], Some(emptiness(vacancy.failure, cause))),
        Some(Ok(levels)) => {
            (levels, levels.is_empty().then(|| emptiness(t!(workshop_no_levels), vacancy.advice)))
        }
    };
    // The list is there even so, for the focus to wait on.
    let rows = list(levels.len(), page::ROW_PITCH, Choice::Row, move |index| row(&levels[index]));
    page::list_panel(stack([rows]).with(instead).share(1.0))
}

fn own_page<'a>(
    own: &'a OwnLevels,
    chosen: usize,
    bests: &'a Bests,
    folder: &Path,
    clock: f64,
) -> Page<'a, Choice> {
    let advice = t!(workshop_mine_empty, folder = Text::verbatim(folder.display().to_string()));
    let vacancy = Vacancy { failure: t!(workshop_unreadable), advice, clock };
    let body = page::split(
        list_panel(&own.files, vacancy, |file| view::own_row(file, bests)),
        own.list().get(chosen).map_or_else(view::no_details, view::own_details),
    );
    Page::new(t!(workshop_mine_title), t!(workshop_mine_caption), body, Choice::Back)
}

fn published_page<'a>(
    published: &'a PublishedLevels,
    chosen: usize,
    host: &Host,
    clock: f64,
) -> Page<'a, Choice> {
    let (caption, advice) = match published.search.as_str() {
        "" => {
            (t!(workshop_published_caption, host = wording::host(host).upper()), t!(workshop_published_empty))
        }
        search => {
            (t!(workshop_search_caption, search = Text::verbatim(search).upper()), t!(workshop_search_empty))
        }
    };
    let details =
        published.list().get(chosen).map(|level| view::published_details(level, published.course(level.id)));
    let body = page::split(
        list_panel(
            &published.levels,
            Vacancy { failure: t!(workshop_offline), advice, clock },
            view::published_row,
        ),
        details.unwrap_or_else(view::no_details),
    );
    Page::new(t!(workshop_published_title), caption, body, Choice::Back)
}

impl Screen for WorkshopScreen {
    fn handle(&mut self, gesture: Gesture, services: &mut Services) -> Transition {
        let choice = match gesture {
            Gesture::Press(Action::Back) => Some(Choice::Back),
            _ => gesture.tab(self.tab, TABS.len()).map(Choice::Tab).or_else(|| self.menu.handle(gesture)),
        };
        match choice {
            None => Transition::Stay,
            Some(Choice::Tab(tab)) => {
                *self = Self::at(tab, String::new());
                Transition::Stay
            }
            Some(Choice::New) => Transition::push(actions::edit_anew(Draft::blank().level(), services)),
            Some(Choice::Search) => self.ask_what_to_search_for(),
            Some(Choice::ById) => Transition::push(asking::level_id()),
            Some(Choice::Back) => Transition::switch(TitleScreen::new(services)),
            Some(choice) => self.act_on_the_chosen(choice, services).unwrap_or(Transition::Stay),
        }
    }

    fn update(&mut self, _: Duration, services: &mut Services) -> Transition {
        if let Some(search) = self.search.take() {
            *self = Self::at(self.tab.max(1), search);
        }
        let chosen = self.chosen();
        match &mut self.levels {
            Levels::Published(published) => published.update(chosen, &mut services.online),
            Levels::Own(own) => {
                if let Some(row) = own.update(chosen, services) {
                    self.menu.choose_row(row, Choice::Row);
                    self.menu.focus = if own.list().is_empty() { Choice::New } else { Choice::Row(row) };
                }
            }
        }
        Transition::Stay
    }

    fn uncover(&mut self) {
        if let Levels::Own(own) = &mut self.levels {
            own.refresh();
        }
    }

    fn draw(
        &self,
        canvas: &mut Canvas,
        Services { online, progress, workshop, window, .. }: &Services,
        _: bool,
    ) {
        page::draw_backdrop(canvas, 1, window.clock);
        let page = match &self.levels {
            Levels::Own(own) => {
                own_page(own, self.chosen(), &progress.bests, &workshop.folder(), window.clock)
            }
            Levels::Published(levels) => published_page(levels, self.chosen(), online.host(), window.clock),
        };
        let tabs = TABS.into_iter().enumerate();
        let actions = [
            (t!(workshop_search), Choice::Search),
            (t!(workshop_by_id), Choice::ById),
            (t!(workshop_new), Choice::New),
        ];
        let page = Page {
            tabs: tabs.map(|(index, (name, _))| tab(name, index == self.tab, Choice::Tab(index))).collect(),
            hints: vec![
                (&[Action::Confirm], t!(workshop_select)),
                (&[Action::NextTab], t!(workshop_next_tab)),
            ],
            actions: actions.map(|(text, choice)| button(text, choice).min_width(168.0)).into(),
            ..page
        };
        self.menu.draw(canvas, page.node());
    }
}
