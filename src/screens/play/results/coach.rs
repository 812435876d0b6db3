//! The coach's card: where the run gained and lost against its ghost, and what cost most.

use glam::{Vec2, vec2};
use race::{
    Rival,
    campaign::Stage,
    coach::{Moment, Review},
    is_jump,
};
use ui::paint::Colour;

use crate::{
    art::skin::Patch,
    paint::{Canvas, Rect},
    view::map,
    widgets::{
        page,
        theme::{self, ACCENT, BODY, CAPTION, CAUTION, DANGER, QUIET, SAFE, STRONG, TEXT},
        widgets,
    },
};

/// The line's colour is of this many moments either side, as one alone is mostly noise.
const SMOOTHING: usize = 4;
/// Losing this share of the time that passes is as red as the line gets.
const WORST_RATE: f32 = 0.3;

pub(super) fn panel(view: Rect) -> Rect {
    page::place(view, 48.0, 440.0, 656.0, 264.0)
}

/// The place of the button that is `x` from the card's left.
pub(super) fn button(view: Rect, x: f32, width: f32) -> Rect {
    Rect::new(x, 208.0, width, 44.0).moved(panel(view).min)
}

pub(super) fn draw(canvas: &mut Canvas, review: &Review, stage: &Stage, ghost: &Rival) {
    let panel = panel(canvas.view());
    widgets::panel(canvas, panel);
    draw_map(canvas, Rect::new(12.0, 12.0, 208.0, 240.0).moved(panel.min), review, stage);
    let corner = panel.min + Vec2::X * 232.0;
    canvas.clipped_text(
        &format!("COACH  ·  AGAINST {}", ghost.name.to_uppercase()),
        corner + Vec2::Y * 24.0,
        CAPTION,
        408.0,
    );
    let text = match &review.lesson {
        Some(lesson) => format!("You {}. That cost {:.2}\u{a0}s.", lesson.words, lesson.lost.seconds()),
        None => "You lost time nowhere. Try a faster ghost.".into(),
    };
    canvas.paragraph(
        &text,
        corner + Vec2::Y * 50.0,
        if review.lesson.is_some() { STRONG.sized(16.0) } else { BODY },
        408.0,
        2,
    );
    draw_speeds(
        canvas,
        Rect::new(0.0, 94.0, 412.0, 104.0).moved(corner),
        review,
        theme::role_colour(ghost.role),
    );
}

/// Time lost is red and thick, and time gained green and thin.
fn draw_map(canvas: &mut Canvas, rect: Rect, Review { moments, lesson }: &Review, stage: &Stage) {
    canvas.nine_patch(Patch::Inset, rect);
    let bounds =
        moments.iter().fold(map::extent(&stage.course), |bounds, moment| bounds.with(moment.at, 0.0));
    let lens = map::fit(bounds, Rect { max: rect.max - Vec2::Y * 22.0, ..rect });
    map::draw(canvas, &lens, &stage.course, &sim::State::new(&stage.course));
    let knot = |(index, moment): (usize, &Moment)| {
        let near = &moments[index.saturating_sub(SMOOTHING)..moments.len().min(index + SMOOTHING + 1)];
        let passed = (near[near.len() - 1].tick - near[0].tick).max(1) as f32 * sim::DT as f32;
        let rate =
            near[1..].iter().map(|moment| moment.lost).sum::<i32>() as f32 / 1000.0 / passed / WORST_RATE;
        (
            moment.at,
            2.5 + 2.0 * rate.clamp(0.0, 1.0),
            QUIET.mix(if rate > 0.0 { DANGER } else { SAFE }, rate.abs().sqrt()),
        )
    };
    let knots: Vec<_> = moments.iter().enumerate().map(knot).collect();
    let stride = f64::from(moments.get(1).map_or(6, |second| second.tick)) / 6.0;
    for part in knots.chunk_by(|a, b| !is_jump(a.0 / stride, b.0 / stride)) {
        canvas.ribbon(part.iter().map(|&(at, width, colour)| (lens.point(at), width, colour)));
    }
    if let Some(lesson) = lesson {
        canvas.ring(
            lens.point(moments[lesson.moments[0].midpoint(lesson.moments[1])].at),
            13.0,
            2.0,
            CAUTION,
        );
    }
    let legend = vec2(rect.centre().x, rect.max.y - 15.0);
    canvas.text("GAINED", legend - Vec2::X * 8.0, CAPTION.coloured(SAFE).right());
    canvas.text("LOST", legend + Vec2::X * 8.0, CAPTION.coloured(DANGER));
}

/// Both speeds at the same points of the course.
fn draw_speeds(canvas: &mut Canvas, rect: Rect, Review { moments, lesson }: &Review, ghost: Colour) {
    canvas.nine_patch(Patch::Inset, rect);
    let (plot, last) = (
        Rect { min: rect.min + vec2(10.0, 26.0), max: rect.max - 8.0 },
        moments.last().map_or(1, |moment| moment.tick.max(1)),
    );
    let top = moments.iter().flat_map(|moment| moment.speeds).fold(20.0, f32::max);
    let x = |moment: &Moment| plot.min.x + plot.size().x * moment.tick as f32 / last as f32;
    if let Some([from, to]) = lesson.as_ref().map(|lesson| lesson.moments.map(|moment| x(&moments[moment]))) {
        canvas.fill(Rect::new(from, plot.min.y, (to - from).max(3.0), plot.size().y), 2.0, CAUTION.fade(0.2));
    }
    for (run, width, colour) in [(1, 1.5, ghost), (0, 2.5, ACCENT)] {
        canvas.ribbon(moments.iter().map(|moment| {
            (vec2(x(moment), plot.max.y - plot.size().y * moment.speeds[run] / top), width, colour)
        }));
    }
    canvas.text(&format!("SPEED, UP TO {top:.0} m/s"), rect.min + vec2(10.0, 14.0), CAPTION);
    let theirs =
        canvas.text("GHOST", vec2(rect.max.x - 10.0, rect.min.y + 14.0), CAPTION.coloured(ghost).right());
    canvas.text("YOU", theirs.left(-12.0), CAPTION.coloured(ACCENT.mix(TEXT, 0.2)).right());
}
