//! The instruments around the edge of the window.
//!
//! A tree is laid out again whenever its words change. So the clock, the speed and all else that
//! changes from frame to frame are pictures of a fixed size.

mod clock;
mod gauges;
pub mod notices;
mod title;

use std::cell::Cell;

use glam::{Vec2, vec2};
use race::{SeatView, campaign::Campaign};
use ui::{
    Node,
    layout::{column, empty, picture, row},
    paint::{Canvas, Rect},
};

use super::Scene;
use crate::widgets::{Purse, Toasts, theme::SPACE};

/// From the sides and the bottom of the view.
const MARGIN: f32 = 24.0;
const GAP: f32 = 16.0;
/// For the clock with a gap and a split under it, whether or not they show.
const CLOCK_ROOM: Vec2 = vec2(260.0, 126.0);
const STRIP: Vec2 = vec2(760.0, 48.0);

/// The parts of the view that the instruments cover, which arrows and labels keep clear of.
pub type Covered = [Rect; 6];

/// Where the instruments were last drawn.
#[derive(Clone, Default)]
pub struct Places {
    title: Cell<Rect>,
    clock: Cell<Rect>,
    corner: Cell<Rect>,
    gauges: Cell<Rect>,
    strip: Cell<Rect>,
    map: Cell<Rect>,
}

impl Places {
    pub fn covered(&self) -> Covered {
        let [title, corner, gauges, map] =
            [&self.title, &self.corner, &self.gauges, &self.map].map(Cell::get);
        [title, self.clock_room(), corner, self.strip(), gauges, map]
    }

    pub fn strip(&self) -> Rect {
        self.strip.get()
    }

    fn clock_room(&self) -> Rect {
        let clock = self.clock.get();
        Rect { max: clock.max.max(clock.min + CLOCK_ROOM), ..clock }
    }

    /// Under the title. In a narrow view that is also under the clock, and `clearance` further down.
    pub fn toast_corner(&self, clearance: f32) -> Vec2 {
        let clock = self.clock_room();
        let highest = if MARGIN + Toasts::SIZE.x > clock.min.x { clock.max.y + clearance } else { 104.0 };
        vec2(MARGIN, highest.max(self.title.get().max.y + 8.0))
    }
}

fn noted<'a, C>(node: Node<'a, C>, place: &'a Cell<Rect>) -> Node<'a, C> {
    node.behind(|_, rect, _| place.set(rect))
}

/// The instruments, and what a screen puts among them.
pub struct Hud<'a, C> {
    seat: SeatView<'a>,
    scene: &'a Scene,
    campaign: &'a Campaign,
    places: &'a Places,
    /// Beside the purse.
    pub buttons: Vec<Node<'a, C>>,
    /// Down the middle, from under the clock.
    pub notices: Vec<Node<'a, C>>,
    /// Above the gauges, and as wide.
    pub cards: Vec<Node<'a, C>>,
    /// Between the gauges and the map, one above another.
    pub strip: Vec<Node<'a, C>>,
}

impl<'a, C: 'a> Hud<'a, C> {
    pub fn new(seat: SeatView<'a>, scene: &'a Scene, campaign: &'a Campaign, places: &'a Places) -> Self {
        let [buttons, notices, cards, strip] = Default::default();
        Self { seat, scene, campaign, places, buttons, notices, cards, strip }
    }

    pub fn node(self, canvas: &mut Canvas) -> Node<'a, C> {
        let Self { seat, scene, places, .. } = self;
        let title = title::node(seat, self.campaign, &scene.effects.taken, &places.title);

        // Flying straight down at speed puts the pilot under the clock.
        let (pilot, room) = (scene.lens().point(seat.state().pilot.at), places.clock_room());
        let clear = pilot.distance(pilot.clamp(room.min, room.max));
        let clock = clock::node(seat).min_width(CLOCK_ROOM.x).rigid().faded(0.25 + clear / 40.0);

        let purse = Purse::rect(canvas.view()).size();
        let buttons = row(self.buttons).gap(8.0).wraps().along(1.0);
        let corner = row([buttons, picture(|_, _| {}).size(purse.x, purse.y)]).gap(8.0).across(0.0);
        let top = row([
            row([title]).share(1.0),
            noted(clock, &places.clock),
            row([noted(corner, &places.corner)]).along(1.0).pad_sides(0.0, 6.0, 4.0, 0.0).share(1.0),
        ]);

        let warning = seat.instruments.mistake.filter(|_| seat.is_local());
        let notices = column([warning.map_or_else(empty, |mistake| notices::warning(seat, mistake))]);

        let width = gauges::width(canvas);
        let gauges = column(self.cards).with([gauges::node(seat)]).gap(8.0).width(width).rigid();
        let strip = column(self.strip).gap(8.0).width(STRIP.x).min_width(0.0).min_height(STRIP.y);
        let bottom = row([
            noted(gauges, &places.gauges),
            row([noted(strip, &places.strip)]).along(0.5).share(1.0),
            noted(gauges::minimap(seat), &places.map),
        ]);

        let all = column([
            top.gap(8.0).across(0.0).min_height(CLOCK_ROOM.y - 20.0).rigid(),
            notices.with(self.notices).gap(8.0).across(0.5).pad(0.0, 6.0).grow(),
            bottom.gap(GAP).across(1.0).pad_sides(4.0, 0.0, 4.0, 0.0).rigid(),
        ]);
        all.pad_sides(MARGIN - 4.0, 18.0, MARGIN - 4.0, MARGIN)
    }
}

/// Keeps text readable over a bright planet.
fn on_glass<C>(node: Node<'_, C>) -> Node<'_, C> {
    node.behind(|canvas, rect, _| {
        canvas.fill(rect, 14.0, SPACE.fade(if canvas.high_contrast { 1.0 } else { 0.8 }));
    })
}
