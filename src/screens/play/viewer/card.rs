//! A run's name and time, and the buttons that it is pressing.

use glam::Vec2;
use race::{Racer, Rival};
use sim::Buttons;
use ui::{
    Node,
    layout::{column, label, name, row},
    paint::Colour,
    widgets::icon,
};

use crate::{
    widgets::theme::{CAPTION, EDGE, PANEL, QUIET, SPACE, STRONG},
    wording,
};

const KEYS: [(Buttons, Option<Vec2>); 5] = [
    (Buttons::LEFT, Some(Vec2::NEG_X)),
    (Buttons::THRUST, Some(Vec2::NEG_Y)),
    (Buttons::REVERSE, Some(Vec2::Y)),
    (Buttons::RIGHT, Some(Vec2::X)),
    (Buttons::BOOST, None),
];

pub(super) fn card<'a, C>(run: &Rival, racer: &Racer, colour: Colour) -> Node<'a, C> {
    let pen = STRONG.sized(16.0);
    let time = if run.time.0 > 0 { wording::time(run.time) } else { t!(viewer_no_finish) };
    let heading = row([name(wording::rival(run), pen.coloured(colour)).grow(), label(time, pen).rigid()]);
    let keys = KEYS.map(|(button, arrow)| {
        let is_held = racer.held.holds(button) && racer.state.end.is_none();
        let (face, ink) = if is_held { (colour, SPACE) } else { (EDGE, QUIET) };
        let key = match arrow {
            Some(way) => row([icon(36.0, move |canvas, centre| canvas.arrowhead(centre, way, 9.0, ink))]),
            None => label(t!(hud_boost), CAPTION.coloured(ink).centred()).grow(),
        };
        key.height(38.0).filled(6.0, face)
    });
    let card = column([heading.gap(8.0), row(keys).gap(4.0)]);
    card.gap(12.0).pad_sides(14.0, 10.0, 14.0, 14.0).filled(12.0, PANEL.fade(0.85))
}
