//! The achievements, in a Locked and an Unlocked column.

use std::{cell::Cell, cmp::Reverse};

use glam::Vec2;
use progress::achievements::{AchievementProgress, Achievements, Category, Definition, Rule};
use ui::{
    Menu, Text,
    layout::{column, label, paragraph, row, space},
    paint::{
        Canvas, Role,
        skin::{Patch, State},
    },
    theme::{ACCENT, BODY, CAPTION, QUIET, SAFE, STRONG, TEXT},
    widgets::{bar, icon, tab},
};

use crate::{
    controls::{Action, Gesture},
    screens::{
        Screen, Transition,
        page::{self, Page},
    },
    services::Services,
    widgets::{icons, reward},
    wording,
};

type Node<'a> = ui::Node<'a, Choice>;

const MOST_ROWS: usize = 6;
/// From one row to the next, and the height of all that is above and below the rows.
const PITCH: f32 = 72.0;
const SURROUND: f32 = 260.0;

#[derive(Clone, Copy, PartialEq)]
enum Column {
    Locked,
    Unlocked,
}

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    /// 0 for all, and then each category.
    Tab(usize),
    /// Which way to turn a column's pages.
    Turn(Column, isize),
    Back,
}

pub struct AchievementsScreen {
    tab: usize,
    pages: [usize; 2],
    /// How many a page had room for, when it was last drawn.
    rows: Cell<usize>,
    /// The column that the wheel turns.
    pointed_at: Column,
    menu: Menu<Choice>,
}

impl Default for AchievementsScreen {
    fn default() -> Self {
        Self {
            tab: 0,
            pages: [0; 2],
            rows: Cell::new(MOST_ROWS),
            pointed_at: Column::Locked,
            menu: Menu::new(Choice::Turn(Column::Locked, 1)),
        }
    }
}

fn category_of(tab: usize) -> Option<Category> {
    tab.checked_sub(1).map(|category| Category::ALL[category])
}

fn tab_name(tab: usize) -> Text {
    match category_of(tab) {
        None => t!(achievements_all),
        Some(Category::Game) => t!(achievements_game),
        Some(Category::Kills) => t!(achievements_kills),
        Some(Category::Buildings) => t!(achievements_buildings),
        Some(Category::Resources) => t!(achievements_resources),
        Some(Category::Upgrades) => t!(achievements_upgrades),
        Some(Category::Misc) => t!(achievements_misc),
    }
}

impl AchievementsScreen {
    /// The locked come nearest to done first.
    fn list<'a>(&self, side: Column, all: &'a Achievements) -> Vec<(&'a Definition, AchievementProgress)> {
        let mut list: Vec<_> = all.definitions.iter().zip((0..).map(|index| all.progress(index))).collect();
        list.retain(|(definition, progress)| {
            progress.unlocked == (side == Column::Unlocked)
                && category_of(self.tab).is_none_or(|category| definition.category == category)
        });
        if side == Column::Locked {
            list.sort_by_key(|(definition, progress)| {
                Reverse(progress.count.saturating_mul(1000) / definition.rule.target())
            });
        }
        list
    }

    /// The page that shows, and the last, of a column that lists `count`.
    fn page(&self, side: Column, count: usize) -> (usize, usize) {
        let last = count.saturating_sub(1) / self.rows.get();
        (self.pages[side as usize].min(last), last)
    }

    fn column<'a>(&self, side: Column, all: &'a Achievements, is_compact: bool) -> Node<'a> {
        let (list, rows) = (self.list(side, all), self.rows.get());
        let (page, last) = self.page(side, list.len());
        let (title, nothing) = match side {
            Column::Locked => (t!(achievements_locked), t!(achievements_none_locked)),
            Column::Unlocked => (t!(achievements_unlocked), t!(achievements_none_unlocked)),
        };
        let heading = row([
            label(wording::facts([title, Text::number(list.len())]), STRONG.sized(20.0)).pad(4.0, 0.0).grow(),
            turn_button(side, -1, page > 0),
            label(t!(achievements_page, page = page + 1, count = last + 1), CAPTION.centred())
                .min_width(64.0),
            turn_button(side, 1, page < last),
        ]);
        let body = if list.is_empty() {
            let words = paragraph(nothing, BODY.sized(18.0).coloured(QUIET).centred());
            column([words]).along(0.5).pad(16.0, 0.0).height(136.0).patch(Patch::Button(State::Disabled))
        } else {
            let shown = list[page * rows..]
                .iter()
                .map(|(definition, progress)| achievement(definition, progress, is_compact));
            let places = shown.chain(std::iter::repeat_with(space)).take(rows);
            column(places.map(|place| place.share(1.0))).gap(6.0).share(1.0).max_height(PITCH * rows as f32)
        };
        column([heading.height(40.0), body]).gap(8.0).share(1.0)
    }
}

fn turn_button<'a>(side: Column, way: isize, is_possible: bool) -> Node<'a> {
    let colour = if is_possible { TEXT } else { QUIET.fade(0.5) };
    row([]).size(48.0, 36.0).control(Choice::Turn(side, way), Role::Button).behind(
        move |canvas, rect, state| {
            let state = if is_possible || state == State::Focus { state } else { State::Disabled };
            canvas.nine_patch(Patch::Button(state), rect);
            canvas.arrowhead(rect.centre(), Vec2::X * way as f32, 8.0, colour);
        },
    )
}

fn achievement<'a>(definition: &'a Definition, progress: &AchievementProgress, is_compact: bool) -> Node<'a> {
    let (rule, is_unlocked) = (&definition.rule, progress.unlocked);
    let badge = icon(40.0, move |canvas, centre| {
        icons::badge(canvas, definition.category, centre, 20.0, is_unlocked)
    });
    let tally = CAPTION.coloured(if is_unlocked { SAFE } else { TEXT }).right();
    let top = row([
        label(wording::achievement(definition), STRONG).height(21.0),
        reward(definition.reward),
        label(wording::tally(rule.tally(progress)), tally).grow(),
    ]);
    let bar = bar(progress.count as f32 / rule.target() as f32, if is_unlocked { SAFE } else { ACCENT });
    let bottom = row([
        paragraph(wording::about_achievement(definition), BODY.sized(15.0).coloured(QUIET)).share(1.0),
        bar.width(if is_compact { 64.0 } else { 112.0 }).when(!matches!(rule, Rule::SpeedRun { .. })),
    ]);
    row([badge, column([top.gap(12.0), bottom.gap(12.0)]).share(1.0)])
        .gap(12.0)
        .pad(14.0, 0.0)
        .patch(if is_unlocked { Patch::Button(State::Idle) } else { Patch::Panel })
}

impl Screen for AchievementsScreen {
    fn handle(&mut self, gesture: Gesture, Services { progress, .. }: &mut Services) -> Transition {
        // That button is at the right edge of the left column.
        if let (Gesture::Point(at), Some(edge)) =
            (gesture, self.menu.place_of(Choice::Turn(Column::Locked, 1)))
        {
            self.pointed_at = if at.x > edge.max.x { Column::Unlocked } else { Column::Locked };
        }
        let choice = match gesture {
            Gesture::Press(Action::Back) => Some(Choice::Back),
            Gesture::Scroll(way) => Some(Choice::Turn(self.pointed_at, way.into())),
            _ => gesture
                .tab(self.tab, Category::ALL.len() + 1)
                .map(Choice::Tab)
                .or_else(|| self.menu.handle(gesture)),
        };
        match choice {
            None => {}
            Some(Choice::Tab(tab)) => (self.tab, self.pages) = (tab, [0; 2]),
            Some(Choice::Turn(side, way)) => {
                let (page, last) = self.page(side, self.list(side, &progress.achievements).len());
                self.pages[side as usize] = page.saturating_add_signed(way).min(last);
            }
            Some(Choice::Back) => return Transition::Pop,
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, Services { progress, window, .. }: &Services, _: bool) {
        let (all, is_compact) = (&progress.achievements, canvas.is_compact());
        self.rows.set((((canvas.view().size().y - SURROUND) / PITCH) as usize).clamp(1, MOST_ROWS));
        page::draw_backdrop(canvas, 0, window.clock);
        let columns = [Column::Locked, Column::Unlocked].map(|side| self.column(side, all, is_compact));
        let caption = t!(achievements_caption, count = all.unlocked().count(), all = all.definitions.len());
        let page = Page {
            tabs: (0..=Category::ALL.len())
                .map(|index| tab(tab_name(index), index == self.tab, Choice::Tab(index)))
                .collect(),
            hints: vec![
                (&[Action::NextTab], t!(achievements_next_category)),
                (&[Action::Confirm], t!(achievements_select)),
            ],
            ..Page::new(t!(achievements_title), caption, row(columns).gap(16.0).stretched(), Choice::Back)
        };
        self.menu.draw(canvas, page.node());
    }
}
