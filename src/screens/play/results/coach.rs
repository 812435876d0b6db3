//! The coach's card: where the run gained and lost against its ghost, and what cost most.

use glam::vec2;
use race::{
    Rival,
    campaign::Stage,
    coach::{Moment, Review},
    is_jump,
};
use ui::{
    Node,
    layout::{column, label, paragraph, picture, row, space},
    locale::Number,
    paint::{Canvas, Colour, Rect, skin::Patch},
    widgets::panel,
};

use crate::{
    view::map,
    widgets::theme::{self, ACCENT, BODY, CAPTION, CAUTION, DANGER, QUIET, SAFE, STRONG, TEXT},
    wording,
};

/// The line's colour is of this many moments either side, as one alone is mostly noise.
const SMOOTHING: usize = 4;
/// Losing this share of the time that passes is as red as the line gets.
const WORST_RATE: f32 = 0.3;

pub(super) fn card<'a, C>(review: &'a Review, stage: &'a Stage, ghost: &Rival) -> Node<'a, C> {
    let advice = match &review.lesson {
        Some(lesson) => paragraph(wording::advice(lesson, stage), STRONG),
        None => paragraph(t!(coach_faultless), BODY),
    };
    panel([
        gains(review, stage).share(1.0),
        paragraph(t!(coach_heading, rival = wording::rival(ghost).upper()), CAPTION).most_lines(2).rigid(),
        advice.rigid(),
        speeds(review, theme::role_colour(ghost.role)).rigid(),
    ])
}

fn gains<'a, C>(review: &'a Review, stage: &'a Stage) -> Node<'a, C> {
    let key = row([
        label(t!(coach_gained), CAPTION.coloured(SAFE)),
        label(t!(coach_lost), CAPTION.coloured(DANGER)),
    ]);
    let map = picture(move |canvas, rect| draw_gains(canvas, rect, review, stage));
    column([map.grow(), key.gap(16.0).pad(6.0, 6.0).centred()]).patch(Patch::Inset)
}

/// Time lost is red and thick, and time gained green and thin.
fn draw_gains(canvas: &mut Canvas, rect: Rect, Review { moments, lesson }: &Review, stage: &Stage) {
    let bounds =
        moments.iter().fold(map::extent(&stage.course), |bounds, moment| bounds.with(moment.at, 0.0));
    let lens = map::fit(bounds, rect);
    map::draw(canvas, &lens, &stage.course, &sim::State::new(&stage.course), stage.sector());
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
        let middle = moments[lesson.moments[0].midpoint(lesson.moments[1])];
        canvas.ring(lens.point(middle.at), 13.0, 2.0, CAUTION);
    }
}

/// Both speeds at the same points of the course.
fn speeds<C>(review: &Review, ghost: Colour) -> Node<'_, C> {
    let top = review.moments.iter().flat_map(|moment| moment.speeds).fold(20.0, f32::max);
    let key = row([
        label(t!(coach_speed, speed = Number::decimal(top, 0)), CAPTION),
        space(),
        label(t!(coach_you), CAPTION.coloured(ACCENT.mix(TEXT, 0.2))).pad(6.0, 0.0),
        label(t!(coach_ghost), CAPTION.coloured(ghost)),
    ]);
    let plot = picture(move |canvas, rect| draw_speeds(canvas, rect, review, top, ghost));
    column([key.gap(4.0), plot.height(70.0)]).gap(4.0).pad(10.0, 6.0).patch(Patch::Inset)
}

fn draw_speeds(
    canvas: &mut Canvas,
    plot: Rect,
    Review { moments, lesson }: &Review,
    top: f32,
    ghost: Colour,
) {
    let last = moments.last().map_or(1, |moment| moment.tick.max(1));
    let x = |moment: &Moment| plot.min.x + plot.size().x * moment.tick as f32 / last as f32;
    if let Some([from, to]) = lesson.as_ref().map(|lesson| lesson.moments.map(|moment| x(&moments[moment]))) {
        canvas.fill(Rect::new(from, plot.min.y, (to - from).max(3.0), plot.size().y), 2.0, CAUTION.fade(0.2));
    }
    for (run, width, colour) in [(1, 1.5, ghost), (0, 2.5, ACCENT)] {
        canvas.ribbon(moments.iter().map(|moment| {
            (vec2(x(moment), plot.max.y - plot.size().y * moment.speeds[run] / top), width, colour)
        }));
    }
}
