//! A level's leaderboard, or the overall ranking, with any of its ghosts to race.

use std::{rc::Rc, time::Duration};

use client::{Blocker, Detail, Page, PageKey, ROWS_A_PAGE, Row, Window};
use glam::{Vec2, vec2};
use protocol::Host;
use race::{Role, campaign::Stage, podium::Step};

use super::{
    asking,
    fetching::{self, Opened},
    server::ServerScreen,
};
use crate::{
    art::skin::State,
    controls::{Action, Gesture},
    paint::{Canvas, Rect},
    screens::{Screen, Transition},
    services::Services,
    view::map,
    widgets::{
        Control, Focus, icons, page,
        theme::{self, ACCENT, BODY, CAPTION, CAUTION, QUIET, STRONG, TEXT, TITLE},
        widgets,
    },
};

const TABS: [&str; 2] = ["This level", "Overall"];

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Tab(usize),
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
    /// The row whose ghost is on offer.
    chosen: usize,
    focus: Focus<Choice>,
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
            chosen: 0,
            focus: Focus::new(Choice::Row(0)),
            turned: true,
            from_results: window == Window::AroundMe,
        }
    }

    fn page<'a>(&self, services: &'a Services) -> Option<&'a Page> {
        services.online.page(&self.key)?.ok()
    }

    fn rows<'a>(&self, services: &'a Services) -> &'a [Row] {
        self.page(services).map_or(&[], |page| &page.rows)
    }

    fn controls(&self, services: &Services) -> Vec<Control<Choice>> {
        let place = |x, y, width, height| page::place(services.window.view, x, y, width, height);
        let tabs = (0..TABS.len()).map(|tab| (page::tab(services.window.view, tab), Choice::Tab(tab)));
        // An empty list still has a first row, for the focus to rest on.
        let rows = (0..self.rows(services).len().max(1))
            .map(|row| (place(56.0, 200.0 + 43.0 * row as f32, 744.0, 41.0), Choice::Row(row)));
        let rest = [
            (place(424.0, 112.0, 96.0, 40.0), Choice::Top),
            (place(528.0, 112.0, 152.0, 40.0), Choice::AroundMe),
            (place(688.0, 112.0, 56.0, 40.0), Choice::Faster),
            (place(752.0, 112.0, 56.0, 40.0), Choice::Slower),
            (place(848.0, 528.0, 368.0, 48.0), Choice::Race),
            (place(848.0, 584.0, 180.0, 44.0), Choice::Watch),
            (place(1036.0, 584.0, 180.0, 44.0), Choice::Copy),
            (place(1032.0, 112.0, 200.0, 40.0), Choice::Swarm),
            (place(760.0, 656.0, 152.0, 48.0), Choice::ById),
            (place(920.0, 656.0, 176.0, 48.0), Choice::Name),
            (place(1104.0, 656.0, 128.0, 48.0), Choice::Server),
            (page::back(services.window.view), Choice::Back),
        ];
        let has_ghost = self.rows(services).get(self.chosen).and_then(Row::ghost).is_some();
        let rest = rest.into_iter().filter(|(_, choice)| {
            has_ghost || !matches!(choice, Choice::Race | Choice::Watch | Choice::Copy | Choice::Swarm)
        });
        tabs.chain(rows).chain(rest).map(|(rect, choice)| Control { rect, choice }).collect()
    }

    fn turn_to(&mut self, window: Window) {
        (self.key.window, self.chosen, self.turned) = (window, 0, true);
        if let Choice::Row(row) = &mut self.focus.on {
            *row = 0;
        }
    }

    /// The page before or after this one, if there is one.
    fn neighbour(&self, slower: bool, services: &Services) -> Option<Window> {
        let shown = self.rows(services).first().map(|row| row.rank - 1);
        let first = shown.or(if let Window::From(offset) = self.key.window { Some(offset) } else { None })?;
        if slower {
            (first + ROWS_A_PAGE < self.page(services)?.total).then_some(Window::From(first + ROWS_A_PAGE))
        } else {
            (first > 0).then(|| Window::From(first.saturating_sub(ROWS_A_PAGE)))
        }
    }

    fn draw_row(&self, canvas: &mut Canvas, rect: Rect, index: usize, services: &Services) {
        let Some(row) = self.rows(services).get(index) else { return };
        let (state, is_me) =
            (self.focus.state(Choice::Row(index)), Some(row.player) == services.online.account().id);
        if index == self.chosen || state != State::Idle {
            widgets::card(canvas, rect, index == self.chosen, state);
        }
        match Step::of_rank(row.rank) {
            Some(step) => icons::step(canvas, step, rect.left(44.0), 12.0, true),
            None => {
                _ = canvas.text(
                    &theme::grouped(row.rank as i64),
                    rect.left(44.0),
                    STRONG.sized(16.0).coloured(QUIET).centred(),
                )
            }
        }
        let name = canvas.clipped_text(
            &row.name,
            rect.left(96.0),
            STRONG.coloured(if is_me { ACCENT } else { TEXT }),
            310.0,
        );
        if is_me || row.bot {
            widgets::tag(
                canvas,
                name.right(-10.0),
                if is_me { "YOU" } else { "BOT" },
                if is_me { ACCENT } else { QUIET },
            );
        }
        canvas.text(&row.time.to_string(), rect.right(148.0), TITLE.sized(20.0).right());
        let detail = match row.detail {
            Detail::Ghost(id) => id.to_string(),
            Detail::LevelsFinished(levels) => levels.to_string(),
        };
        canvas.text(&detail, rect.right(16.0), STRONG.sized(16.0).coloured(QUIET).right());
    }

    fn draw_list(&self, canvas: &mut Canvas, services: &Services) {
        let (panel, online) =
            (page::place(services.window.view, 48.0, 160.0, 760.0, 480.0), &services.online);
        widgets::panel(canvas, panel);
        let (title, text) = match (online.page(&self.key), online.outage()) {
            (Some(Ok(page)), _) if !page.rows.is_empty() => {
                let [time, detail] =
                    if self.key.level.is_some() { ["TIME", "GHOST ID"] } else { ["TOTAL TIME", "LEVELS"] };
                for (text, x, pen) in [
                    ("RANK", 52.0, CAPTION.centred()),
                    ("PILOT", 104.0, CAPTION),
                    (time, 604.0, CAPTION.right()),
                    (detail, 736.0, CAPTION.right()),
                ] {
                    canvas.text(text, panel.min + vec2(x, 22.0), pen);
                }
                return;
            }
            (Some(Ok(_)), _) => ("First place is open", "Nobody has sent a run yet.".into()),
            (Some(Err(refusal)), _) => ("No leaderboard", refusal.into()),
            (None, Some(outage)) => ("Offline", outage),
            (None, None) => return icons::spinner(canvas, panel.centre(), 18.0, services.window.clock),
        };
        page::draw_emptiness(canvas, panel, title, &text);
    }

    /// The course, and how the player compares with the chosen row.
    fn draw_side(&self, canvas: &mut Canvas, services: &Services) {
        let panel = page::side(services.window.view);
        widgets::panel(canvas, panel);
        let corner = panel.min + vec2(24.0, 0.0);
        if self.key.level.is_none() {
            canvas.text("The whole campaign", corner + Vec2::Y * 36.0, TITLE);
            let text = "Whoever has finished the most levels comes first. Between those who have finished as many, the least total time wins.";
            canvas.paragraph(text, corner + Vec2::Y * 80.0, BODY, 352.0, 5);
            return;
        }
        let (course, plan) = (&self.stage.course, Rect::new(16.0, 16.0, 368.0, 168.0).moved(panel.min));
        map::draw_plan(canvas, plan, course, services.progress.bests.get(course).map(|best| &**best));
        // After a recovery, the server may have a better run than this computer.
        let (saved, ranked) = (
            services.progress.bests.time(&self.stage.course),
            services.online.account().ranked.get(&self.stage.course.hash.to_string()).copied(),
        );
        let best = saved.into_iter().chain(ranked).min();
        canvas.text("YOUR BEST", corner + Vec2::Y * 208.0, CAPTION);
        canvas.text(
            &best.map_or("Not finished yet".into(), |best| best.to_string()),
            corner + vec2(352.0, 208.0),
            STRONG.right(),
        );
        let waiting = (best != ranked && services.online.blocker().is_some())
            .then(|| "It is waiting to be sent.".into());
        if let Some(note) = services
            .online
            .refusal_of(&self.stage, best)
            .map(|refusal| format!("Not ranked. {refusal}"))
            .or(waiting)
        {
            canvas.paragraph(&note, corner + Vec2::Y * 236.0, BODY.sized(14.0).coloured(CAUTION), 352.0, 2);
        }
        if let Some(row) = self.rows(services).get(self.chosen) {
            canvas.clipped_text(&row.name, corner + Vec2::Y * 302.0, TITLE, 352.0);
            canvas.text(&row.time.to_string(), corner + Vec2::Y * 338.0, STRONG);
            if let Some((gap, colour)) =
                best.filter(|&best| best != row.time).map(|best| theme::gap(best.behind(row.time)))
            {
                canvas.text(
                    &format!("You are {gap}"),
                    corner + vec2(352.0, 338.0),
                    STRONG.coloured(colour).right(),
                );
            }
        }
    }

    fn caption(&self, services: &Services) -> String {
        let place = match services.online.host() {
            Host::Local => "LEADERBOARD ON THIS COMPUTER".into(),
            host => host.name().to_uppercase(),
        };
        let Some(page) = self.page(services) else { return place };
        let age = services
            .online
            .outage()
            .map(|_| format!("  ·  OFFLINE, AS IT WAS {}", theme::ago(page.fetched).to_uppercase()));
        format!(
            "{place}  ·  {}{}",
            theme::counted(page.total, "pilot").to_uppercase(),
            age.unwrap_or_default()
        )
    }
}

impl Screen for LeaderboardScreen {
    fn handle(&mut self, gesture: Gesture, services: &mut Services) -> Transition {
        let last_row = Choice::Row(ROWS_A_PAGE - 1);
        let choice = match gesture {
            Gesture::Press(Action::Back) => Some(Choice::Back),
            Gesture::Press(Action::NextTab | Action::PreviousTab) => {
                Some(Choice::Tab(self.key.level.is_some().into()))
            }
            Gesture::Press(Action::Down)
                if self.focus.on == last_row && self.neighbour(true, services).is_some() =>
            {
                Some(Choice::Slower)
            }
            Gesture::Scroll(notches) => Some(if notches > 0 { Choice::Slower } else { Choice::Faster }),
            _ => self.focus.handle(gesture, &self.controls(services)),
        };
        if let Choice::Row(row) = self.focus.on {
            self.chosen = row;
        }
        let ghost = self.rows(services).get(self.chosen).and_then(Row::ghost);
        match choice {
            None => {}
            Some(Choice::Row(_)) if gesture != Gesture::Press(Action::Confirm) => {}
            Some(Choice::Row(_) | Choice::Race) => {
                return ghost.map_or(Transition::Stay, |id| {
                    Transition::push(fetching::race_by_id(id, Role::Guest, services))
                });
            }
            Some(Choice::Watch) => {
                return ghost.map_or(Transition::Stay, |id| {
                    Transition::push(fetching::download(id, services, Opened::watch))
                });
            }
            Some(Choice::Swarm) => {
                return Transition::push(fetching::race_the_swarm(Rc::clone(&self.stage), services));
            }
            // This computer's IDs mean nothing to a friend.
            Some(Choice::Copy) if *services.online.host() == Host::Local => {
                return ghost.map_or(Transition::Stay, |id| {
                    Transition::push(fetching::download(id, services, Opened::share))
                });
            }
            Some(Choice::Copy) => ghost.into_iter().for_each(|id| services.window.copy(id.to_string())),
            Some(Choice::Tab(tab)) => {
                self.key.level = (tab == 0).then(|| self.stage.id.clone());
                self.turn_to(Window::From(0));
            }
            Some(Choice::Top) => self.turn_to(Window::From(0)),
            Some(Choice::AroundMe) => self.turn_to(Window::AroundMe),
            Some(way @ (Choice::Faster | Choice::Slower)) => self
                .neighbour(way == Choice::Slower, services)
                .into_iter()
                .for_each(|window| self.turn_to(window)),
            Some(Choice::ById) => return Transition::push(asking::ghost_id()),
            Some(Choice::Name) => return Transition::push(asking::name(services, None)),
            Some(Choice::Server) => return Transition::push(ServerScreen::default()),
            Some(Choice::Back) => return Transition::Pop,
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
        self.chosen = self.chosen.min(self.rows(services).len().saturating_sub(1));
        if self.controls(services).iter().all(|control| control.choice != self.focus.on) {
            self.focus.on = Choice::Row(self.chosen);
        }
        // This is where a name is first seen, so it is where it is first needed.
        let must_join = services.online.blocker() == Some(Blocker::NoName) && self.page(services).is_some();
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
        page::draw_backdrop(canvas, self.stage.sector(), services.window.clock);
        let title = if self.key.level.is_some() { &self.stage.course.level.name } else { "Overall ranking" };
        page::draw_heading(canvas, title, &self.caption(services));
        self.draw_list(canvas, services);
        self.draw_side(canvas, services);
        let ghost = self.rows(services).get(self.chosen).and_then(Row::ghost);
        for Control { rect, choice } in self.controls(services) {
            let state = self.focus.state(choice);
            match choice {
                Choice::Tab(tab) => {
                    widgets::tab(canvas, rect, TABS[tab], (tab == 0) == self.key.level.is_some(), state)
                }
                Choice::Row(row) => self.draw_row(canvas, rect, row, services),
                Choice::Top => widgets::button(canvas, rect, "Top", None, state),
                Choice::AroundMe => widgets::button(canvas, rect, "Around me", None, state),
                Choice::Faster | Choice::Slower => {
                    let (slower, open) = (
                        choice == Choice::Slower,
                        self.neighbour(choice == Choice::Slower, services).is_some(),
                    );
                    widgets::card(
                        canvas,
                        rect,
                        false,
                        if open || state != State::Idle { state } else { State::Disabled },
                    );
                    icons::arrow(
                        canvas,
                        rect.centre(),
                        if slower { Vec2::Y } else { Vec2::NEG_Y },
                        9.0,
                        TEXT.fade(if open { 1.0 } else { 0.3 }),
                    );
                }
                Choice::Race => widgets::primary(canvas, rect, "Race this ghost", None, state),
                Choice::Watch => widgets::button(canvas, rect, "Watch", None, state),
                Choice::Swarm => widgets::button(canvas, rect, "Race the swarm", None, state),
                Choice::Copy if *services.online.host() == Host::Local => {
                    widgets::button(canvas, rect, "Share", None, state)
                }
                Choice::Copy => {
                    let copied = ghost.is_some_and(|id| services.window.has_just_copied(&id.to_string()));
                    widgets::button(canvas, rect, if copied { "Copied" } else { "Copy ID" }, None, state);
                }
                Choice::ById => widgets::button(canvas, rect, "Race an ID", None, state),
                Choice::Name => widgets::button(canvas, rect, "Change name", None, state),
                Choice::Server => widgets::button(canvas, rect, "Server", None, state),
                Choice::Back => {
                    let prompts: [(&[Action], _); 2] = [
                        (&[Action::NextTab], TABS[usize::from(self.key.level.is_some())]),
                        (&[Action::Confirm], "Race"),
                    ];
                    page::draw_footer(canvas, state, &prompts[..1 + usize::from(ghost.is_some())]);
                }
            }
        }
    }
}
