//! The viewer's bar of controls, with its timeline.

use std::f32::consts::FRAC_PI_2;

use glam::{Vec2, vec2};
use sim::{Happening, Tape};
use ui::{
    Node, Text,
    layout::{label, picture, row},
    locale::Number,
    paint::{Canvas, Colour, Rect, Role},
    widgets::{button, button_of, icon, panel},
};

use super::View;
use crate::{
    controls::Action,
    widgets::{
        icons, prompts,
        theme::{ACCENT, DANGER, SAFE, STRONG, TEXT},
    },
};

pub(super) const BUTTON_HEIGHT: f32 = 40.0;
/// Either end of the timeline has this much more that can be clicked.
const OVERHANG: f32 = 8.0;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Choice {
    Timeline,
    Play,
    Step(i8),
    Slower,
    Faster,
    Camera,
    Instruments,
    Compare,
    TakeOver,
    Race,
    Back,
}

pub(super) const SHORTCUTS: [(Action, Choice); 6] = [
    (Action::Instruments, Choice::Instruments),
    (Action::Extra, Choice::Play),
    (Action::NextTab, Choice::Camera),
    (Action::PreviousTab, Choice::Compare),
    (Action::Confirm, Choice::TakeOver),
    (Action::Back, Choice::Back),
];

pub(super) struct Transport<'a> {
    pub run: &'a Tape,
    pub tick: u32,
    /// Of the timeline, in ticks.
    pub length: u32,
    pub is_playing: bool,
    /// In percent.
    pub speed: u16,
    pub view: View,
    pub has_instruments: bool,
}

/// The line itself, within the timeline's control.
pub(super) fn track(timeline: Rect) -> Rect {
    Rect::around(timeline.centre(), vec2(timeline.size().x - 2.0 * OVERHANG, 6.0))
}

impl<'a> Transport<'a> {
    pub fn node(self) -> Node<'a, Choice> {
        let (hints, buttons) = (self.hints(), [self.playback(), self.choices()]);
        let timeline = picture(move |canvas, rect| self.draw_timeline(canvas, track(rect)));
        let bar = panel([
            timeline.height(34.0).control(Choice::Timeline, Role::Row),
            row(buttons).gap(8.0).wraps(),
            hints.along(0.5).height(38.0),
        ]);
        bar.pad_sides(12.0, 4.0, 12.0, 2.0).gap(2.0)
    }

    fn playback(&self) -> Node<'a, Choice> {
        let small = |face, width, choice| button_of([face], choice).pad(0.0, 0.0).size(width, BUTTON_HEIGHT);
        let step = |way: i8| small(step_icon(Vec2::X * f32::from(way)), 40.0, Choice::Step(way));
        let sign = |sign, choice| small(label(Text::verbatim(sign), STRONG), 36.0, choice);
        let decimals = [100, 10].into_iter().filter(|&unit| !self.speed.is_multiple_of(unit)).count();
        let rate = t!(viewer_rate, times = Number::decimal(f64::from(self.speed) / 100.0, decimals));
        let speed = row([
            sign("−", Choice::Slower),
            label(rate, STRONG.sized(16.0).centred()).min_width(56.0),
            sign("+", Choice::Faster),
        ]);
        let eye = small(eye_icon(self.has_instruments), 40.0, Choice::Instruments);
        let play = small(play_icon(self.is_playing), 56.0, Choice::Play);
        row([step(-1), play, step(1), speed.pad(4.0, 0.0), eye]).gap(4.0).centred().grow()
    }

    fn choices(&self) -> Node<'a, Choice> {
        let camera = match self.view {
            View::Follow => t!(viewer_camera_follow),
            View::Director => t!(viewer_camera_director),
            View::Whole => t!(viewer_camera_course),
            View::Free(_) => t!(viewer_camera_free),
        };
        let buttons = [
            button(camera, Choice::Camera).min_width(88.0),
            button(t!(viewer_compare), Choice::Compare),
            prompts::primary(Action::Confirm, t!(viewer_take_over), Choice::TakeOver).min_width(200.0),
        ];
        row(buttons.map(|button| button.pad(8.0, 0.0).height(BUTTON_HEIGHT).grow())).gap(4.0).grow()
    }

    fn hints(&self) -> Node<'a, Choice> {
        let (play, sideways) = if self.is_playing {
            (t!(viewer_pause), t!(viewer_skip))
        } else {
            (t!(viewer_play), t!(viewer_step))
        };
        let mut hints: Vec<(&[Action], Text)> = vec![(&[Action::Extra], play)];
        if let View::Free(_) = self.view {
            hints.push((&[Action::Left, Action::Right, Action::Up, Action::Down], t!(viewer_move)));
        } else {
            hints.push((&[Action::Left, Action::Right], sideways));
            hints.push((&[Action::Up, Action::Down], t!(viewer_speed)));
        }
        hints.push((&[Action::NextTab], t!(viewer_camera)));
        hints.push((
            &[Action::Instruments],
            if self.has_instruments { t!(viewer_hide) } else { t!(viewer_show) },
        ));
        hints.push((&[Action::PreviousTab], t!(viewer_compare)));
        prompts::hints(hints)
    }

    fn draw_timeline(&self, canvas: &mut Canvas, line: Rect) {
        let share = |tick: u32| (tick as f32 / self.length.max(1) as f32).min(1.0);
        let place = |tick: u32| line.left(line.size().x * share(tick));
        canvas.bar(line, share(self.tick), ACCENT);
        for &(tick, happening) in &self.run.happenings {
            if happening.is_mishap() {
                triangle(canvas, place(tick), 8.0, Vec2::NEG_Y, DANGER);
            } else if happening.checkpoint_time().is_some() || matches!(happening, Happening::Finished { .. })
            {
                upright(canvas, place(tick), 7.0, 2.0, SAFE);
            }
        }
        canvas.disc(place(self.tick), 9.0, TEXT);
    }
}

fn play_icon<'a>(is_playing: bool) -> Node<'a, Choice> {
    icon(24.0, move |canvas, centre| {
        if is_playing {
            for x in [-4.5, 4.5] {
                upright(canvas, centre + Vec2::X * x, 7.0, 4.0, TEXT);
            }
        } else {
            triangle(canvas, centre, 11.0, Vec2::X, TEXT);
        }
    })
}

/// It is struck through while the instruments are hidden.
fn eye_icon<'a>(is_open: bool) -> Node<'a, Choice> {
    icon(24.0, move |canvas, centre| {
        for way in [-1.0, 1.0] {
            canvas.arc(centre - Vec2::Y * way * 6.5, 13.0, (way * FRAC_PI_2 - 1.04, 2.08), 2.0, TEXT);
        }
        canvas.disc(centre, 3.2, TEXT);
        if !is_open {
            canvas.line(centre + vec2(-9.0, 9.0), centre + vec2(9.0, -9.0), 2.4, ACCENT);
        }
    })
}

fn step_icon<'a>(way: Vec2) -> Node<'a, Choice> {
    icon(24.0, move |canvas, centre| {
        triangle(canvas, centre - way * 3.0, 7.0, way, TEXT);
        upright(canvas, centre + way * 6.0, 6.0, 2.5, TEXT);
    })
}

fn triangle(canvas: &mut Canvas, centre: Vec2, radius: f32, way: Vec2, colour: Colour) {
    canvas.polygon(centre, &icons::corners(centre, radius, way, 3, 1.0), colour);
}

fn upright(canvas: &mut Canvas, centre: Vec2, reach: f32, width: f32, colour: Colour) {
    canvas.line(centre - Vec2::Y * reach, centre + Vec2::Y * reach, width, colour);
}
