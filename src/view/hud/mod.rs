//! The instruments around the edge of the window.
//!
//! A tree is laid out again whenever its words change. So the clock, the speed and all else that
//! changes from frame to frame are pictures of a fixed size.

mod clock;
mod gauges;
pub mod notices;
mod standings;
mod title;

use std::cell::Cell;

use glam::{Vec2, vec2};
use race::{SeatView, campaign::Campaign};
use ui::{
    Node,
    layout::{column, picture, row, space},
    paint::{Canvas, Pen, Rect, ease},
};

pub(super) use self::standings::Leads;
use super::{Scene, camera::Lens};
use crate::widgets::{
    Purse, Toasts,
    theme::{CAPTION, SPACE},
};

/// From the sides of the view, and from its top and bottom.
const MARGIN: Vec2 = vec2(20.0, 12.0);
const GAP: f32 = 16.0;
/// For the clock with a split under it, whether or not that shows.
const CLOCK_ROOM: Vec2 = vec2(260.0, 80.0);
const STRIP: Vec2 = vec2(760.0, 48.0);
/// Paler than other captions, as it is read against the sky.
const SMALL_PRINT: Pen = CAPTION.coloured(ui::paint::Colour::hex(0xC2CBE8));

/// The parts of the view that the instruments cover, which arrows and labels keep clear of.
pub type Covered = [Rect; 7];

/// Where the instruments were last drawn.
#[derive(Clone, Default)]
pub struct Places {
    title: Cell<Rect>,
    clock: Cell<Rect>,
    corner: Cell<Rect>,
    notices: Cell<Rect>,
    gauges: Cell<Rect>,
    strip: Cell<Rect>,
    map: Cell<Rect>,
}

impl Places {
    pub fn covered(&self) -> Covered {
        let [title, corner, notices, gauges, map] =
            [&self.title, &self.corner, &self.notices, &self.gauges, &self.map].map(Cell::get);
        [title, self.clock_room(), corner, notices, self.strip(), gauges, map]
    }

    pub fn strip(&self) -> Rect {
        self.strip.get()
    }

    fn clock_room(&self) -> Rect {
        let clock = self.clock.get();
        // A split in a long language is wider than the clock.
        let (min, max) = (clock.min - Vec2::X * GAP, clock.max.max(clock.min + CLOCK_ROOM) + Vec2::X * GAP);
        if clock.is_empty() { clock } else { Rect { min, max } }
    }

    /// Under the title. In a narrow view that is also under the clock, and `clearance` further down.
    pub fn toast_corner(&self, clearance: f32) -> Vec2 {
        let clock = self.clock_room();
        let highest = if MARGIN.x + Toasts::SIZE.x > clock.min.x { clock.max.y + clearance } else { 104.0 };
        vec2(MARGIN.x, highest.max(self.title.get().max.y + 8.0))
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
        let (dashboard, backing) = (scene.dashboard, Backing { seat, lens: scene.lens() });
        let title =
            dashboard.progress.then(|| title::node(seat, self.campaign, &scene.effects.taken, &places.title));
        let is_racing = dashboard.standings && seat.is_local() && seat.state().tick > 0;
        let standings = is_racing.then(|| standings::node(seat, &scene.leads)).flatten();
        let opacity = if standings.is_some() { 0.55 } else { 0.0 };
        let standings = standings.map(|standings| row([standings]).pad_sides(0.0, 0.0, title::PADDING, 2.0));
        let is_blank = title.is_none() && standings.is_none();
        let title = column(title.into_iter().chain(standings)).pad_sides(title::PADDING, 3.0, 0.0, 2.0);
        let title = backing.under(title.min_width(0.0), opacity).when(!is_blank);

        let clock = clock::node(seat, dashboard, backing).min_width(CLOCK_ROOM.x).min_height(CLOCK_ROOM.y);
        let purse = Purse::rect(canvas.view());
        let buttons = row(self.buttons).gap(8.0).wraps().along(1.0);
        let corner =
            row([buttons, picture(|_, _| {}).size(purse.size().x, purse.size().y)]).gap(8.0).across(0.0);
        let inset = vec2(canvas.view().max.x - purse.max.x, purse.min.y) - MARGIN;
        let top = row([
            row([noted(row([title]).min_width(0.0), &places.title)]).pad_sides(0.0, 0.0, GAP, 0.0).share(1.0),
            noted(clock.rigid(), &places.clock),
            row([noted(corner, &places.corner)])
                .along(1.0)
                .pad_sides(GAP - inset.x, inset.y, inset.x, 0.0)
                .share(1.0),
        ]);

        let gauges = column(self.cards).with([gauges::node(seat, dashboard, backing)]);
        let strip = column(self.strip).gap(8.0).width(STRIP.x).min_width(0.0).min_height(STRIP.y);
        let bottom = row([
            noted(gauges.gap(8.0).width(gauges::SIZE.x).rigid(), &places.gauges),
            row([noted(strip, &places.strip)]).along(0.5).pad_sides(0.0, 0.0, 0.0, 4.0).share(1.0),
            noted(row([gauges::minimap(seat, backing).when(dashboard.map)]).rigid(), &places.map),
        ]);

        let notices = noted(column(self.notices).gap(8.0).across(0.5), &places.notices);
        let all = column([
            top.across(0.0).rigid(),
            column([notices, space()]).across(0.5).pad(0.0, 6.0).grow(),
            bottom.gap(GAP).across(1.0).rigid(),
        ]);
        all.pad(MARGIN.x, MARGIN.y)
    }
}

/// Instruments lie on the bare sky, and get a dark plate only while something bright passes behind them.
#[derive(Clone, Copy)]
struct Backing<'a> {
    seat: SeatView<'a>,
    lens: &'a Lens,
}

impl<'a> Backing<'a> {
    /// `least` is the plate's opacity over the sky.
    fn under<C>(self, node: Node<'a, C>, least: f32) -> Node<'a, C> {
        node.behind(move |canvas, rect, _| {
            let (course, state) = (self.seat.course(), self.seat.state());
            let bodies =
                course.bodies.iter().map(|body| (body.at(state.tick), body.radius + course.rules.skim_band));
            let gate = course.gates.get(usize::from(state.gates_passed)).map(|gate| (gate.at, gate.radius));
            let clear = bodies.chain(gate).map(|(at, radius)| {
                let at = self.lens.point(at);
                at.distance(at.clamp(rect.min, rect.max)) - self.lens.length(radius)
            });
            let opacity = least.max(0.82 * ease(50.0, -10.0, clear.fold(f32::MAX, f32::min)));
            if canvas.high_contrast || opacity > 0.0 {
                canvas.fill(rect, 14.0, SPACE.fade(if canvas.high_contrast { 1.0 } else { opacity }));
            }
        })
    }
}
