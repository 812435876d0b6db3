//! The achievements, in a Locked and an Unlocked column.

use glam::{Vec2, vec2};
use progress::achievements::{Category, Rule};

use crate::{
    art::skin::{Patch, State},
    controls::{Action, Gesture},
    paint::{Canvas, Rect},
    screens::{Screen, Transition},
    services::Services,
    widgets::{
        Control, Focus, icons, page,
        theme::{ACCENT, BODY, CAPTION, COIN, QUIET, SAFE, STRONG, TEXT},
        widgets,
    },
};

const ROWS: usize = 6;
const COLUMNS: [(&str, &str); 2] =
    [("Locked", "Nothing left here. Well flown."), ("Unlocked", "Nothing here yet. Go and fly.")];

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    /// 0 for all, and then each category.
    Tab(usize),
    /// A column, and which way to turn its pages.
    Turn(usize, isize),
    Back,
}

pub struct AchievementsScreen {
    tab: usize,
    pages: [usize; 2],
    /// The column that the wheel turns.
    pointed_at: usize,
    focus: Focus<Choice>,
}

impl Default for AchievementsScreen {
    fn default() -> Self {
        Self { tab: 0, pages: [0; 2], pointed_at: 0, focus: Focus::new(Choice::Turn(0, 1)) }
    }
}

fn column(view: Rect, column: usize) -> Rect {
    page::place(view, 48.0 + 600.0 * column as f32, 160.0, 584.0, 480.0)
}

fn controls(view: Rect) -> Vec<Control<Choice>> {
    let tabs =
        (0..=Category::ALL.len()).map(|tab| Control { rect: page::tab(view, tab), choice: Choice::Tab(tab) });
    let turns = [(0, -1), (0, 1), (1, -1), (1, 1)].map(|(index, way)| {
        let rect =
            Rect::new(if way < 0 { 424.0 } else { 536.0 }, 4.0, 48.0, 36.0).moved(column(view, index).min);
        Control { rect, choice: Choice::Turn(index, way) }
    });
    tabs.chain(turns).chain([Control { rect: page::back(view), choice: Choice::Back }]).collect()
}

impl AchievementsScreen {
    /// The locked, nearest to done first, and the unlocked.
    fn lists(&self, services: &Services) -> [Vec<usize>; 2] {
        let all = &services.progress.achievements;
        let shown = (0..all.definitions.len()).filter(|&index| {
            self.tab.checked_sub(1).is_none_or(|tab| all.definitions[index].category == Category::ALL[tab])
        });
        let (unlocked, mut locked): (Vec<_>, Vec<_>) = shown.partition(|&index| all.progress(index).unlocked);
        locked.sort_by_key(|&index| {
            std::cmp::Reverse(
                all.progress(index).count.saturating_mul(1000) / all.definitions[index].rule.target(),
            )
        });
        [locked, unlocked]
    }

    fn turn(&mut self, column: usize, way: isize, services: &Services) {
        self.pages[column] =
            self.pages[column].saturating_add_signed(way).min(last_page(&self.lists(services)[column]));
    }
}

fn last_page(list: &[usize]) -> usize {
    list.len().saturating_sub(1) / ROWS
}

fn draw_row(canvas: &mut Canvas, rect: Rect, achievement: usize, services: &Services) {
    let (definition, progress) = (
        &services.progress.achievements.definitions[achievement],
        services.progress.achievements.progress(achievement),
    );
    canvas.nine_patch(if progress.unlocked { Patch::Button(State::Idle) } else { Patch::Panel }, rect);
    icons::badge(canvas, definition.category, rect.left(34.0), 20.0, progress.unlocked);
    let name = canvas.text(&definition.name, rect.left(66.0) - Vec2::Y * 11.0, STRONG);
    canvas.text(&format!("+{}", definition.reward), name.right(-28.0), CAPTION.coloured(COIN));
    icons::coin(canvas, name.right(-18.0), 6.0, 1.0);
    let pen = canvas.fitted(&definition.description, BODY.sized(15.0).coloured(QUIET), 376.0);
    canvas.text(&definition.description, rect.left(66.0) + Vec2::Y * 13.0, pen);

    let (words, target) =
        (crate::wording::tally(definition.rule.tally(&progress)), definition.rule.target());
    let pen = CAPTION.coloured(if progress.unlocked { SAFE } else { TEXT }).right();
    if matches!(definition.rule, Rule::SpeedRun { .. }) {
        canvas.text(&words, rect.right(16.0), pen);
    } else {
        canvas.text(&words, rect.right(16.0) - Vec2::Y * 10.0, pen);
        let bar = Rect::new(rect.max.x - 128.0, rect.centre().y + 8.0, 112.0, 8.0);
        widgets::bar(
            canvas,
            bar,
            progress.count as f32 / target as f32,
            if progress.unlocked { SAFE } else { ACCENT },
        );
    }
}

impl Screen for AchievementsScreen {
    fn handle(&mut self, gesture: Gesture, services: &mut Services) -> Transition {
        if let Gesture::Point(at) = gesture {
            self.pointed_at = usize::from(at.x > services.window.view.centre().x);
        }
        let choice = match gesture {
            Gesture::Press(Action::Back) => Some(Choice::Back),
            Gesture::Press(Action::NextTab | Action::PreviousTab) => {
                gesture.tab(self.tab, Category::ALL.len() + 1).map(Choice::Tab)
            }
            Gesture::Scroll(way) => Some(Choice::Turn(self.pointed_at, way.into())),
            _ => self.focus.handle(gesture, &controls(services.window.view)),
        };
        match choice {
            None => {}
            Some(Choice::Tab(tab)) => (self.tab, self.pages) = (tab, [0; 2]),
            Some(Choice::Turn(column, way)) => self.turn(column, way, services),
            Some(Choice::Back) => return Transition::Pop,
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, services: &Services, _: bool) {
        let (all, lists) = (&services.progress.achievements, self.lists(services));
        page::draw_backdrop(canvas, 0, services.window.clock);
        page::draw_heading(
            canvas,
            "Achievements",
            &format!("{} OF {} UNLOCKED", all.unlocked().count(), all.definitions.len()),
        );
        for (index, (list, (heading, empty))) in lists.iter().zip(COLUMNS).enumerate() {
            let (area, page) = (column(services.window.view, index), self.pages[index].min(last_page(list)));
            canvas.text(
                &format!("{heading}  ·  {}", list.len()),
                area.min + vec2(4.0, 22.0),
                STRONG.sized(20.0),
            );
            canvas.text(
                &format!("{} / {}", page + 1, last_page(list) + 1),
                area.min + vec2(504.0, 22.0),
                CAPTION.centred(),
            );
            for (row, &achievement) in (0u8..).zip(list.iter().skip(page * ROWS).take(ROWS)) {
                draw_row(
                    canvas,
                    Rect::new(0.0, 48.0 + 72.0 * f32::from(row), 584.0, 64.0).moved(area.min),
                    achievement,
                    services,
                );
            }
            if list.is_empty() {
                let rect = Rect::new(0.0, 48.0, 584.0, 136.0).moved(area.min);
                canvas.nine_patch(Patch::Button(State::Disabled), rect);
                canvas.text(empty, rect.centre(), BODY.sized(18.0).coloured(QUIET).centred());
            }
        }
        for Control { rect, choice } in controls(services.window.view) {
            let state = self.focus.state(choice);
            match choice {
                Choice::Tab(tab) => {
                    let name = tab
                        .checked_sub(1)
                        .map_or("All".into(), |category| format!("{:?}", Category::ALL[category]));
                    widgets::tab(canvas, rect, &name, tab == self.tab, state);
                }
                Choice::Turn(index, way) => {
                    let possible = self.pages[index]
                        .checked_add_signed(way)
                        .is_some_and(|page| page <= last_page(&lists[index]));
                    canvas.nine_patch(
                        Patch::Button(if possible || state == State::Focus {
                            state
                        } else {
                            State::Disabled
                        }),
                        rect,
                    );
                    icons::arrow(
                        canvas,
                        rect.centre(),
                        Vec2::X * way as f32,
                        8.0,
                        if possible { TEXT } else { QUIET.fade(0.5) },
                    );
                }
                Choice::Back => page::draw_footer(
                    canvas,
                    state,
                    &[(&[Action::NextTab], "Next category"), (&[Action::Confirm], "Select")],
                ),
            }
        }
    }
}
