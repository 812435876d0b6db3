//! What the full-screen menus share: a backdrop, a heading, tabs and a way back.

use glam::{DVec2, Vec2, vec2};
use race::Rival;
use sim::Course;
use ui::{
    Node, Text,
    layout::{column, lazy, name, picture, row},
    paint::{Canvas, Rect},
    widgets::panel,
};

use crate::{
    controls::Action,
    view::{map, sky},
    widgets::{
        Purse, icons, prompts,
        theme::{CAPTION, HEADLINE, QUIET, STRONG},
    },
};

/// In a larger view a page stays this size, in the middle.
pub const LARGEST: Vec2 = vec2(1280.0, 720.0);
/// The width of the panel to the right of a list.
const SIDE: f32 = 400.0;
/// How far apart the rows of a page's list are.
pub const ROW_PITCH: f32 = 46.0;

pub struct Page<'a, C> {
    pub title: Text,
    pub caption: Text,
    /// Whose page it is, under the purse.
    pub owner: Text,
    /// Tabs, and whatever else goes in their row.
    pub tabs: Vec<Node<'a, C>>,
    pub body: Node<'a, C>,
    pub back: C,
    /// What other keys do, the most useful first.
    pub hints: Vec<(&'static [Action], Text)>,
    /// Buttons at the bottom right.
    pub actions: Vec<Node<'a, C>>,
}

impl<'a, C: 'a> Page<'a, C> {
    pub fn new(title: Text, caption: Text, body: Node<'a, C>, back: C) -> Self {
        let (tabs, hints, actions) = Default::default();
        Self { title, caption, owner: Text::EMPTY, tabs, body, back, hints, actions }
    }

    pub fn node(self) -> Node<'a, C> {
        lazy(move |canvas| {
            let (view, has_tabs) = (canvas.view(), !self.tabs.is_empty());
            let (margin, top, headline) =
                if canvas.is_compact() { (20.0, 16.0, 34.0) } else { (48.0, 24.0, HEADLINE.size) };
            let purse = Purse::rect(view).size().x + 16.0;
            let owner = name(self.owner, STRONG.coloured(QUIET).right()).pad_sides(16.0, 0.0, 0.0, 0.0);
            let heading = column([
                name(self.title, HEADLINE.sized(headline)).pad_sides(0.0, 0.0, purse, 0.0),
                row([
                    name(self.caption, CAPTION).pad(2.0, 0.0),
                    owner.height(17.5).share(1.0).min_width(purse),
                ])
                .height(17.5),
            ]);
            let footer = row([
                prompts::button(Action::Back, t!(back), self.back).min_width(128.0),
                prompts::hints(self.hints).pad(16.0, 0.0).share(1.0),
            ]);
            let page = column([
                heading.gap(2.0).pad_sides(0.0, 0.0, 0.0, 6.0).rigid(),
                row(self.tabs).gap(8.0).rigid().when(has_tabs),
                self.body.share(1.0),
                footer.with(self.actions).gap(8.0).pad_sides(0.0, 8.0, 0.0, 0.0).rigid(),
            ]);
            centred(page.gap(8.0).pad_sides(margin, top, margin, 16.0), canvas)
        })
    }
}

/// Gives `content` the size and place of a page.
pub fn centred<'a, C>(content: Node<'a, C>, canvas: &Canvas) -> Node<'a, C> {
    let size = canvas.view().size().min(LARGEST);
    row([content.size(size.x, size.y)]).centred()
}

/// A list or the like on the left, and a panel about what is chosen on the right.
pub fn split<'a, C>(main: Node<'a, C>, side: Node<'a, C>) -> Node<'a, C> {
    row([main.share(760.0), side.share(SIDE)]).gap(24.0).stretched()
}

/// The panel round a list, or round what stands in for one.
pub fn list_panel<C>(content: Node<'_, C>) -> Node<'_, C> {
    panel([content]).pad_sides(8.0, 10.0, 14.0, 10.0)
}

/// A course and a run's line, in whatever room a side panel has left over. In too little it is left out.
pub fn plan<'a, C>(course: &'a Course, line: Option<&'a Rival>) -> Node<'a, C> {
    let draw = move |canvas: &mut Canvas, rect: Rect| {
        if rect.size().y >= 40.0 {
            map::draw_plan(canvas, rect, course, line);
        }
    };
    picture(draw).share(1.0)
}

/// Stands in for something that is on its way.
pub fn spinner<'a, C>(clock: f64) -> Node<'a, C> {
    picture(move |canvas, rect| icons::spinner(canvas, rect.centre(), 18.0, clock)).grow()
}

pub fn draw_backdrop(canvas: &mut Canvas, sector: usize, clock: f64) {
    sky::draw(canvas, sector, DVec2::X * clock * 4.0, DVec2::ZERO);
}
