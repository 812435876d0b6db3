//! The achievements' emblems, in a Locked and an Unlocked column, under a card about one of them.

use glam::vec2;
use progress::achievements::{Achievements, Category};
use ui::{
    Menu, Text,
    layout::{column, grid, label, paragraph, picture, row},
    paint::{
        Canvas, Rect, Role,
        skin::{Patch, State},
    },
    theme::{ACCENT, BODY, CAPTION, QUIET, SAFE, SPACE, STRONG, TEXT, TITLE},
    widgets::{bar, icon, tab, tag},
};

use crate::{
    controls::{Action, Gesture},
    screens::{
        Screen, Transition,
        page::{self, Page},
    },
    services::Services,
    widgets::{emblems, reward},
    wording,
};

type Node<'a> = ui::Node<'a, Choice>;

/// The fewest emblems that go abreast in a column, however few it has.
const NARROWEST: u16 = 2;

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    /// 0 for all, and then each category.
    Tab(usize),
    /// An index into the definitions.
    Achievement(usize),
    /// Whichever is listed first.
    First,
    Back,
}

pub struct AchievementsScreen {
    tab: usize,
    /// What the card is about: the emblem that was last pointed at or focused.
    shown: Choice,
    menu: Menu<Choice>,
}

impl Default for AchievementsScreen {
    fn default() -> Self {
        Self { tab: 0, shown: Choice::First, menu: Menu::new(Choice::First) }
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

/// An emblem, its name, and how near it is.
fn tile(all: &Achievements, index: usize, choice: Choice) -> Node<'_> {
    let (definition, progress) = (&all.definitions[index], all.progress(index));
    let (is_unlocked, share) = (progress.unlocked, definition.rule.share(&progress));
    let is_begun = !is_unlocked && share > 0.0;
    let emblem = picture(move |canvas, rect| {
        emblems::draw(canvas, definition, rect.centre(), rect.size().y * 0.47, is_unlocked);
        if is_begun {
            let bar = Rect::around(vec2(rect.centre().x, rect.max.y - 5.0), vec2(64.0, 7.0));
            canvas.fill(bar.grown(2.0), 6.0, SPACE);
            canvas.bar(bar, share, ACCENT);
        }
    });
    let pen = CAPTION.coloured(if is_unlocked || is_begun { TEXT } else { QUIET }).centred();
    column([emblem.height(66.0), paragraph(wording::achievement(definition), pen)])
        .pad(4.0, 4.0)
        .min_width(0.0)
        .control(choice, Role::Row)
        .behind(|canvas, rect, state| {
            if state != State::Idle {
                canvas.nine_patch(Patch::Button(state), rect);
            }
        })
}

/// `nothing` stands in for the tiles if there are none.
fn gallery<'a>(title: Text, nothing: Text, abreast: u16, tiles: Vec<Node<'a>>) -> Node<'a> {
    let heading = label(wording::facts([title, Text::number(tiles.len())]), STRONG).pad(8.0, 0.0).rigid();
    let body = if tiles.is_empty() {
        column([paragraph(nothing, BODY.coloured(QUIET).centred())]).along(0.5).pad(8.0, 0.0)
    } else {
        column([grid(abreast, tiles).gap(2.0).rigid()]).scrolls()
    };
    page::list_panel(column([heading, body.share(1.0)]).gap(6.0).share(1.0)).share(abreast.into())
}

/// All about one achievement.
fn card(all: &Achievements, index: usize, is_nearest: bool, is_compact: bool) -> Node<'_> {
    let (definition, progress) = (&all.definitions[index], all.progress(index));
    let (is_unlocked, side) = (progress.unlocked, if is_compact { 68.0 } else { 92.0 });
    // In its colours, to show what there is to win.
    let emblem =
        icon(side, move |canvas, centre| emblems::draw(canvas, definition, centre, side * 0.46, true));
    let title = row([
        label(wording::achievement(definition), TITLE),
        reward(definition.reward),
        tag(t!(achievements_nearest), ACCENT).when(is_nearest),
        tag(t!(achievements_won), SAFE).when(is_unlocked),
    ]);
    let words = column([title.gap(12.0), label(wording::about_achievement(definition), BODY.sized(18.0))]);
    let colour = if is_unlocked { SAFE } else { ACCENT };
    let tally = column([
        label(wording::tally(definition.rule.tally(&progress)), STRONG.coloured(colour).right()),
        bar(definition.rule.share(&progress), colour).height(10.0),
    ]);
    row([emblem, words.gap(2.0).share(3.0), tally.gap(6.0).share(1.0)])
        .gap(20.0)
        .pad_sides(16.0, 4.0, 24.0, 4.0)
        .rigid()
        .patch(Patch::Panel)
        .behind(move |canvas, rect, _| {
            if is_unlocked {
                canvas.clipped(rect.grown(-2.0), |canvas| {
                    emblems::draw_rays(canvas, rect.left(16.0 + side / 2.0), 1.3 * side, 0.0)
                });
            }
        })
}

impl AchievementsScreen {
    fn body<'a>(&self, Services { progress, campaign, .. }: &'a Services, is_compact: bool) -> Node<'a> {
        let all = &progress.achievements;
        let is_listed =
            |&index: &usize| category_of(self.tab).is_none_or(|only| all.definitions[index].category == only);
        let locked: Vec<_> = all.nearest_first(campaign).filter(is_listed).collect();
        let unlocked: Vec<_> = all.unlocked().filter(is_listed).collect();
        let first = locked.iter().chain(&unlocked).copied().next();
        let shown = if let Choice::Achievement(index) = self.shown { Some(index) } else { first };

        // The columns share the width by how many each has.
        let abreast: u16 = if is_compact { 7 } else { 10 };
        let share = locked.len() as f32 / (locked.len() + unlocked.len()).max(1) as f32;
        let left = ((share * f32::from(abreast)).round() as u16).clamp(NARROWEST, abreast - NARROWEST);
        let tiles = |list: &[usize]| {
            let choice =
                |index| if Some(index) == first { Choice::First } else { Choice::Achievement(index) };
            list.iter().map(|&index| tile(all, index, choice(index))).collect()
        };
        let columns = row([
            gallery(t!(achievements_locked), t!(achievements_none_locked), left, tiles(&locked)),
            gallery(
                t!(achievements_unlocked),
                t!(achievements_none_unlocked),
                abreast - left,
                tiles(&unlocked),
            ),
        ]);
        column(shown.map(|index| card(all, index, locked.first() == Some(&index), is_compact)))
            .with([columns.gap(8.0).stretched().share(1.0)])
            .gap(8.0)
    }
}

impl Screen for AchievementsScreen {
    fn handle(&mut self, gesture: Gesture, _: &mut Services) -> Transition {
        let focus = self.menu.focus;
        let choice = match gesture {
            Gesture::Press(Action::Back) => Some(Choice::Back),
            _ => gesture
                .tab(self.tab, Category::ALL.len() + 1)
                .map(Choice::Tab)
                .or_else(|| self.menu.handle(gesture)),
        };
        let looked_at = match gesture {
            Gesture::Point(at) => self.menu.under(at),
            _ => Some(self.menu.focus).filter(|&now| now != focus),
        };
        if let Some(emblem @ (Choice::Achievement(_) | Choice::First)) = looked_at {
            self.shown = emblem;
        }
        match choice {
            // A new menu, so that both columns start at the top.
            Some(Choice::Tab(tab)) => *self = Self { tab, ..Self::default() },
            Some(Choice::Back) => return Transition::Pop,
            Some(Choice::Achievement(_) | Choice::First) | None => {}
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, services: &Services, _: bool) {
        page::draw_backdrop(canvas, 0, services.window.clock);
        let (all, body) = (&services.progress.achievements, self.body(services, canvas.is_compact()));
        let caption = t!(achievements_caption, count = all.unlocked().count(), all = all.definitions.len());
        let page = Page {
            tabs: (0..=Category::ALL.len())
                .map(|index| tab(tab_name(index), index == self.tab, Choice::Tab(index)))
                .collect(),
            hints: vec![(&[Action::NextTab], t!(achievements_next_category))],
            ..Page::new(t!(achievements_title), caption, body, Choice::Back)
        };
        self.menu.draw(canvas, page.node());
    }
}
