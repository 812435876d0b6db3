//! A level's leaderboard, or the overall ranking, with any of its ghosts to race.

mod view;

use std::{rc::Rc, time::Duration};

use client::{Blocker, Online, Page, PageKey, ROWS_A_PAGE, Row, Window};
use glam::Vec2;
use progress::bests::Bests;
use protocol::{GhostId, Host};
use race::{
    Role,
    campaign::{Place, Stage},
};
use ui::{
    Menu, Node, Text,
    layout::{row, space},
    paint::Canvas,
    widgets::{button, emptiness, tab},
};

use self::view::Comparison;
use super::{
    asking,
    fetching::{self, Opened},
    server::ServerScreen,
};
use crate::{
    controls::{Action, Gesture},
    screens::{Screen, Transition, page},
    services::Services,
    wording,
};

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    ThisLevel,
    EarlierLevel,
    LaterLevel,
    Overall,
    Row(usize),
    Top,
    AroundMe,
    Faster,
    Slower,
    Race,
    Watch,
    Copy,
    Swarm,
    ById,
    Name,
    Server,
    Back,
}

pub struct LeaderboardScreen {
    stage: Rc<Stage>,
    key: PageKey,
    menu: Menu<Choice>,
    /// Whether the page has yet to be asked for afresh.
    turned: bool,
    /// The results send a player here who has yet to join.
    from_results: bool,
}

impl LeaderboardScreen {
    pub fn new(stage: Rc<Stage>, window: Window) -> Self {
        let key = PageKey { level: Some(stage.id.clone()), window };
        Self {
            stage,
            key,
            menu: Menu::new(Choice::Row(0)),
            turned: true,
            from_results: window == Window::AroundMe,
        }
    }

    fn page<'a>(&self, online: &'a Online) -> Option<&'a Page> {
        online.leaderboard(&self.key)?.ok()
    }

    fn rows<'a>(&self, online: &'a Online) -> &'a [Row] {
        self.page(online).map_or(&[], |page| &page.rows)
    }

    fn chosen<'a>(&self, online: &'a Online) -> Option<&'a Row> {
        let rows = self.rows(online);
        rows.get(self.menu.row(rows.len()))
    }

    /// The ghost that is on offer.
    fn ghost(&self, online: &Online) -> Option<GhostId> {
        self.chosen(online)?.ghost()
    }

    fn is_overall(&self) -> bool {
        self.key.level.is_none()
    }

    fn turn_to(&mut self, window: Window) {
        (self.key.window, self.turned) = (window, true);
        self.menu.choose_row(0, Choice::Row);
    }

    /// The page before or after this one, if there is one.
    fn neighbour(&self, slower: bool, online: &Online) -> Option<Window> {
        let shown = self.rows(online).first().map(|row| row.rank - 1);
        let first = shown.or(if let Window::From(offset) = self.key.window { Some(offset) } else { None })?;
        if slower {
            (first + ROWS_A_PAGE < self.page(online)?.total).then_some(Window::From(first + ROWS_A_PAGE))
        } else {
            (first > 0).then(|| Window::From(first.saturating_sub(ROWS_A_PAGE)))
        }
    }

    /// The open level of the campaign before or after this one, if there is one.
    fn level_beside(&self, is_later: bool, services: &Services) -> Option<Place> {
        let here = self.stage.place?;
        let mut open = services.campaign.places().filter(|place| services.is_open(place.sector));
        if is_later { open.find(|&place| place > here) } else { open.filter(|&place| place < here).last() }
    }

    /// At a large interface scale a page scrolls, and the wheel turns it only from its ends.
    fn is_scrolled_away(&self, row: usize) -> bool {
        let row = Choice::Row(row);
        self.menu.place_of(row).is_some_and(|place| self.menu.under(place.centre()) != Some(row))
    }

    fn choice(&mut self, gesture: Gesture, online: &Online) -> Option<Choice> {
        let last = self.rows(online).len().saturating_sub(1);
        match gesture {
            Gesture::Press(Action::Back) => Some(Choice::Back),
            Gesture::Press(Action::NextTab | Action::PreviousTab) => {
                Some(if self.is_overall() { Choice::ThisLevel } else { Choice::Overall })
            }
            Gesture::Press(Action::Down)
                if self.menu.focus == Choice::Row(ROWS_A_PAGE - 1)
                    && self.neighbour(true, online).is_some() =>
            {
                Some(Choice::Slower)
            }
            Gesture::Scroll(1..) if !self.is_scrolled_away(last) => Some(Choice::Slower),
            Gesture::Scroll(..=0) if !self.is_scrolled_away(0) => Some(Choice::Faster),
            _ => self.menu.handle(gesture),
        }
    }

    fn caption(&self, online: &Online) -> Text {
        let place = match online.host() {
            Host::Local => t!(leaderboard_local),
            host => wording::host(host).upper(),
        };
        let page = self.page(online);
        let pilots = page.map(|page| t!(leaderboard_pilots, count = page.total));
        let stale = page.filter(|_| online.current_outage().is_some());
        let age = stale.map(|page| t!(leaderboard_stale, ago = wording::ago(page.fetched).upper()));
        wording::facts([place].into_iter().chain(pilots).chain(age))
    }

    fn tabs<'a>(&self, services: &Services, is_compact: bool) -> Vec<Node<'a, Choice>> {
        let online = &services.online;
        let level = |way: Vec2, choice| {
            view::arrow(way, self.level_beside(way.x > 0.0, services).is_some(), choice)
                .when(self.stage.place.is_some())
        };
        let small = |words, choice| button(words, choice).height(40.0);
        let swarm = small(t!(leaderboard_race_swarm), Choice::Swarm).width(200.0);
        let tabs = row([
            level(Vec2::NEG_X, Choice::EarlierLevel),
            tab(t!(leaderboard_this_level), !self.is_overall(), Choice::ThisLevel).pad(8.0, 0.0),
            level(Vec2::X, Choice::LaterLevel),
            tab(t!(leaderboard_overall), self.is_overall(), Choice::Overall).pad(16.0, 0.0),
            space(),
            small(t!(leaderboard_top), Choice::Top).width(96.0),
            small(t!(leaderboard_around_me), Choice::AroundMe).width(152.0),
            view::arrow(Vec2::NEG_Y, self.neighbour(false, online).is_some(), Choice::Faster),
            view::arrow(Vec2::Y, self.neighbour(true, online).is_some(), Choice::Slower),
        ]);
        let (tabs, swarm) = (tabs.gap(8.0), row([swarm.when(self.ghost(online).is_some())]).along(1.0));
        // Given room, the buttons that turn the table's pages end where it does.
        if is_compact {
            vec![tabs.grow(), swarm.min_width(200.0)]
        } else {
            vec![page::split(tabs, swarm).grow()]
        }
    }

    fn table<'a>(&self, online: &'a Online, clock: f64) -> Node<'a, Choice> {
        view::no_table(match (online.leaderboard(&self.key), wording::outage(online)) {
            (Some(Ok(page)), _) if !page.rows.is_empty() => {
                return view::table(&page.rows, online.account().id, self.is_overall());
            }
            (Some(Ok(_)), _) => emptiness(t!(leaderboard_empty_title), t!(leaderboard_empty_text)),
            (Some(Err(refusal)), _) => emptiness(t!(leaderboard_refused), wording::refusal(refusal)),
            (None, Some(outage)) => emptiness(t!(leaderboard_offline), outage),
            (None, None) => page::spinner(clock),
        })
    }

    fn comparison<'a>(&'a self, online: &'a Online, bests: &'a Bests, is_copied: bool) -> Comparison<'a> {
        let course = &self.stage.course;
        // After a recovery, the server may have a better run than this computer.
        let ranked = online.account().ranked.get(&course.hash.to_string()).copied();
        let best = bests.time(course).into_iter().chain(ranked).min();
        let refused = online
            .refusal_of_best(&self.stage, best)
            .map(|refusal| Text::joined([t!(leaderboard_best_refused), wording::refusal(refusal)], " "));
        let waiting = (best != ranked && online.blocker().is_some()).then_some(t!(leaderboard_best_waiting));
        let share = match online.host() {
            Host::Local => t!(leaderboard_share),
            _ if is_copied => t!(leaderboard_copied),
            _ => t!(leaderboard_copy_id),
        };
        let line = bests.get(course).map(|best| &**best);
        Comparison { course, line, best, note: refused.or(waiting), chosen: self.chosen(online), share }
    }
}

impl Screen for LeaderboardScreen {
    fn handle(&mut self, gesture: Gesture, services: &mut Services) -> Transition {
        let Some(choice) = self.choice(gesture, &services.online) else { return Transition::Stay };
        match (choice, self.ghost(&services.online)) {
            (Choice::Row(_) | Choice::Race | Choice::Watch | Choice::Copy, None) => {}
            (Choice::Row(_) | Choice::Race, Some(id)) => {
                return Transition::push(fetching::race_by_id(id, Role::Guest, services));
            }
            (Choice::Watch, Some(id)) => {
                return Transition::push(fetching::download(id, services, Opened::watch));
            }
            // This computer's IDs mean nothing to a friend.
            (Choice::Copy, Some(id)) if *services.online.host() == Host::Local => {
                return Transition::push(fetching::download(id, services, Opened::share));
            }
            (Choice::Copy, Some(id)) => services.window.copy(id.to_string()),
            (Choice::Swarm, _) => {
                return Transition::push(fetching::race_the_swarm(Rc::clone(&self.stage), services));
            }
            (Choice::ThisLevel | Choice::Overall, _) => {
                self.key.level = (choice == Choice::ThisLevel).then(|| self.stage.id.clone());
                self.turn_to(Window::From(0));
            }
            (Choice::EarlierLevel | Choice::LaterLevel, _) => {
                if let Some(place) = self.level_beside(choice == Choice::LaterLevel, services) {
                    self.stage = Rc::clone(services.campaign.stage(place));
                    self.key.level = Some(self.stage.id.clone());
                    self.turn_to(Window::From(0));
                }
            }
            (Choice::Top, _) => self.turn_to(Window::From(0)),
            (Choice::AroundMe, _) => self.turn_to(Window::AroundMe),
            (Choice::Faster | Choice::Slower, _) => {
                if let Some(window) = self.neighbour(choice == Choice::Slower, &services.online) {
                    self.turn_to(window);
                }
            }
            (Choice::ById, _) => return Transition::push(asking::ghost_id()),
            (Choice::Name, _) => return Transition::push(asking::name(services, None)),
            (Choice::Server, _) => return Transition::push(ServerScreen::default()),
            (Choice::Back, _) => return Transition::Pop,
        }
        Transition::Stay
    }

    fn watch_pages(&self, services: &mut Services) {
        services.online.watch(self.key.clone());
    }

    fn update(&mut self, _: Duration, services: &mut Services) -> Transition {
        if std::mem::take(&mut self.turned) {
            services.online.refresh(&self.key);
        }
        self.watch_pages(services);
        let row = self.menu.row(self.rows(&services.online).len());
        self.menu.choose_row(row, Choice::Row);
        let needs_a_ghost =
            matches!(self.menu.focus, Choice::Race | Choice::Watch | Choice::Copy | Choice::Swarm);
        if needs_a_ghost && self.ghost(&services.online).is_none() {
            self.menu.focus = Choice::Row(row);
        }
        // This is where a name is first seen, so it is where it is first needed.
        let must_join =
            services.online.blocker() == Some(Blocker::NoName) && self.page(&services.online).is_some();
        let is_unnamed = services.progress.profile.name.is_none()
            && !services.progress.profile.bests.is_empty()
            && *services.online.host() == Host::Local;
        if (is_unnamed && !std::mem::replace(&mut services.session.name_asked, true))
            || (must_join && std::mem::take(&mut self.from_results))
        {
            services.online.forget_asking_for_a_name();
            return Transition::push(asking::name(services, None));
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, services: &Services, _: bool) {
        let Services { online, progress, window, .. } = services;
        page::draw_backdrop(canvas, self.stage.sector(), window.clock);
        let ghost = self.ghost(online);
        let (title, other_tab, side) = if self.is_overall() {
            (t!(leaderboard_overall_title), t!(leaderboard_this_level), view::about_the_ranking())
        } else {
            let is_copied = ghost.is_some_and(|id| window.has_just_copied(&id.to_string()));
            let side = self.comparison(online, &progress.bests, is_copied).node();
            (wording::level_name(&self.stage), t!(leaderboard_overall), side)
        };
        let body = page::split(self.table(online, window.clock), side);
        let mut page = page::Page {
            tabs: self.tabs(services, canvas.is_compact()),
            hints: vec![(&[Action::NextTab], other_tab)],
            actions: vec![
                button(t!(leaderboard_race_id), Choice::ById).min_width(152.0),
                button(t!(leaderboard_change_name), Choice::Name).min_width(176.0),
                button(t!(leaderboard_server), Choice::Server).min_width(128.0),
            ],
            ..page::Page::new(title, self.caption(online), body, Choice::Back)
        };
        if ghost.is_some() {
            page.hints.push((&[Action::Confirm], t!(leaderboard_race)));
        }
        self.menu.draw(canvas, page.node());
    }
}
