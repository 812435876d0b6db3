//! Draws the level that is being edited, and the marks on it.

use glam::{DVec2, Vec2, vec2};
use progress::wardrobe::Wardrobe;
use race::Outlook;
use sim::level::Point;
use ui::{
    paint::{Canvas, Rect},
    theme::{ACCENT, DANGER, EDGE, SPACE, TEXT},
};

use super::{
    EditorScreen,
    palette::draw_sign,
    pointer::{Drag, Handle},
    toolbar::GRID,
};
use crate::{
    editor::Piece,
    view::{
        camera::Lens,
        crowd::{Crowd, Detail, Layer, Spot},
        still,
    },
    widgets::icons,
};

impl EditorScreen {
    pub(super) fn draw_scene(
        &self,
        canvas: &mut Canvas,
        lens: &Lens,
        wardrobe: &Wardrobe,
        clock: f64,
        on_top: bool,
    ) {
        let course = &self.document.course;
        draw_grid(canvas, lens);
        if self.switches.shows_gravity {
            still::draw_field(canvas, lens, course);
        }
        still::draw(canvas, lens, course, wardrobe, clock as f32);
        self.copilot.draw_line(canvas, lens, course);
        let is_pointing = on_top && self.drag.is_none() && !self.places.is_over_a_panel(self.pointer);
        if let Some(speed) = self.switches.coasting_speed().filter(|_| is_pointing) {
            let (at, behind) = (lens.world(self.pointer), lens.world(self.trailing));
            still::draw_coasting(
                canvas,
                lens,
                course,
                at,
                (at - behind).normalize_or_zero() * f64::from(speed),
            );
        }
        self.draw_marks(canvas, lens);
        self.draw_pointer(canvas, lens);
    }

    /// What is chosen, what can be taken hold of, and what is wrong.
    fn draw_marks(&self, canvas: &mut Canvas, lens: &Lens) {
        let draft = self.document.draft();
        // From far off, what is only a few metres wide would be lost among the stars.
        let spotted = |index: usize| (index, Spot::round(draft.place(index), draft.elements[index].reach()));
        let small = (1..draft.elements.len()).filter(|&index| {
            lens.length(draft.elements[index].reach()) < 7.0
                && lens.view.contains(lens.point(draft.place(index)))
        });
        let crowd = Crowd::new(lens, lens.world(self.pointer));
        crowd.draw(canvas, Layer::Solid, small.map(spotted), |canvas, &index, detail| {
            let at = lens.point(draft.place(index));
            match detail {
                Detail::Full => draw_sign(canvas, Piece::of(&draft.elements[index]), at),
                Detail::Plain => canvas.disc(at, 1.5, TEXT.fade(0.7)),
            }
        });
        let chosen = self.document.chosen.iter().map(|&index| spotted(index));
        crowd.draw(canvas, Layer::Solid, chosen, |canvas, &index, _| {
            canvas.ring(
                lens.point(draft.place(index)),
                lens.length(draft.elements[index].reach()).max(9.0) + 3.0,
                2.0,
                TEXT,
            );
        });
        for (handle, at) in self.handles() {
            let at = lens.point(at);
            if let (Handle::Point(_), Some(&index)) = (handle, self.document.chosen.first()) {
                canvas.line(lens.point(draft.place(index)), at, 1.0, ACCENT.fade(0.5));
            }
            let corner = if let Handle::Point(_) = handle { 8.0 } else { 2.0 };
            canvas.fill(Rect::around(at, Vec2::splat(16.0)), corner + 1.0, SPACE);
            canvas.fill(Rect::around(at, Vec2::splat(12.0)), corner, ACCENT);
        }
        for (_, at) in self.document.problems.iter().take(50).filter_map(|problem| draft.site_of(problem)) {
            canvas.ring(lens.point(at), 20.0, 3.0, DANGER);
            icons::outlook(
                canvas,
                Outlook::Crash(sim::Cause::Obstacle),
                lens.point(at) + vec2(17.0, -17.0),
                8.0,
            );
        }
    }

    /// The box that is being dragged out, or the outline of what a click would place.
    fn draw_pointer(&self, canvas: &mut Canvas, lens: &Lens) {
        match (self.drag, self.stamp) {
            (Some(Drag::Box { from }), _) => {
                let from = lens.point(from);
                canvas.fill(
                    Rect { min: from.min(self.pointer), max: from.max(self.pointer) },
                    0.0,
                    ACCENT.fade(0.18),
                );
            }
            (None, Some(stamp)) => {
                let at = self.snapped(lens.world(self.pointer));
                canvas.dashes(
                    lens.point(at),
                    lens.length(stamp.at(Point(at)).reach()).max(8.0),
                    (12, 0.0),
                    2.0,
                    TEXT.fade(0.7),
                );
            }
            _ => {}
        }
    }
}

/// Every tenth line of the grid, or fewer from far off.
fn draw_grid(canvas: &mut Canvas, lens: &Lens) {
    let (view, origin) = (lens.view, lens.point(DVec2::ZERO));
    let pitch = std::iter::successors(Some(lens.length(GRID)), |pitch| Some(pitch * 10.0))
        .find(|&pitch| pitch > 40.0)
        .unwrap_or(view.max.x);
    let lines = |axis: usize| {
        (0u16..)
            .map(move |line| origin[axis].rem_euclid(pitch) + pitch * f32::from(line))
            .take_while(move |&at| at < view.max[axis])
    };
    for x in lines(0) {
        canvas.line(vec2(x, 0.0), vec2(x, view.max.y), 1.0, EDGE.fade(0.4));
    }
    for y in lines(1) {
        canvas.line(vec2(0.0, y), vec2(view.max.x, y), 1.0, EDGE.fade(0.4));
    }
}
