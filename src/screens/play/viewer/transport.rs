//! The viewer's bar of controls, with its timeline, and the buttons that each run is pressing.

use glam::{Vec2, vec2};
use race::{Racer, Rival};
use sim::{Buttons, Happening};
use ui::paint::Colour;

use super::{SPEEDS, View, ViewerScreen};
use crate::{
    controls::Action,
    paint::{Canvas, Rect},
    view::hud,
    widgets::{
        Control, icons, prompts,
        theme::{self, ACCENT, CAPTION, DANGER, EDGE, PANEL, QUIET, SAFE, SPACE, STRONG, TEXT},
        widgets,
    },
};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Choice {
    Play,
    Step(i8),
    Slower,
    Faster,
    Camera,
    Compare,
    TakeOver,
    Race,
    Back,
}

pub(super) const SHORTCUTS: [(Action, Choice); 5] = [
    (Action::Extra, Choice::Play),
    (Action::NextTab, Choice::Camera),
    (Action::PreviousTab, Choice::Compare),
    (Action::Confirm, Choice::TakeOver),
    (Action::Back, Choice::Back),
];

/// Between the gauges and the map.
pub(super) fn panel(view: Rect) -> Rect {
    let strip = hud::hint_strip(view);
    Rect { min: strip.min - Vec2::Y * 72.0, ..strip }
}

pub(super) fn timeline(view: Rect) -> Rect {
    let panel = panel(view);
    Rect::new(panel.min.x + 20.0, panel.min.y + 18.0, panel.size().x - 40.0, 6.0)
}

pub(super) fn controls(view: Rect, finishes: bool) -> Vec<Control<Choice>> {
    let buttons = [
        (12.0, 40.0, Choice::Step(-1)),
        (56.0, 56.0, Choice::Play),
        (116.0, 40.0, Choice::Step(1)),
        (168.0, 36.0, Choice::Slower),
        (260.0, 36.0, Choice::Faster),
        (308.0, 112.0, Choice::Camera),
        (424.0, 120.0, Choice::Compare),
        (556.0, 192.0, Choice::TakeOver),
    ];
    let place =
        |(x, width, choice)| Control { rect: Rect::new(x, 40.0, width, 40.0).moved(panel(view).min), choice };
    let back = Control { rect: Rect::new(view.max.x - 288.0, 24.0, 120.0, 40.0), choice: Choice::Back };
    let race = Control { rect: Rect::new(view.max.x - 448.0, 24.0, 152.0, 40.0), choice: Choice::Race };
    buttons.into_iter().map(place).chain([back]).chain(finishes.then_some(race)).collect()
}

impl ViewerScreen {
    pub(super) fn draw_transport(&self, canvas: &mut Canvas) {
        let (panel, view) = (panel(canvas.view()), canvas.view());
        widgets::panel(canvas, panel);
        self.draw_timeline(canvas, timeline(view));
        for Control { rect, choice } in controls(view, self.finishes()) {
            let (state, centre) = (self.focus.state(choice), rect.centre());
            let label = match (choice, self.view) {
                (Choice::Slower, _) => "−",
                (Choice::Faster, _) => "+",
                (Choice::Camera, View::Follow) => "Follow",
                (Choice::Camera, View::Whole) => "Course",
                (Choice::Camera, View::Free(_)) => "Free",
                (Choice::Compare, _) => "Compare",
                (Choice::Race, _) => "Race it",
                _ => "",
            };
            match choice {
                Choice::TakeOver => widgets::primary(canvas, rect, "Take over", Some(Action::Confirm), state),
                Choice::Back => widgets::button(canvas, rect, "Back", Some(Action::Back), state),
                _ => widgets::button(canvas, rect, label, None, state),
            }
            match choice {
                Choice::Play if self.playing => [-4.5, 4.5]
                    .into_iter()
                    .for_each(|x| canvas.line(centre + vec2(x, -7.0), centre + vec2(x, 7.0), 4.0, TEXT)),
                Choice::Play => canvas.polygon(centre, &icons::corners(centre, 11.0, Vec2::X, 3, 1.0), TEXT),
                Choice::Step(way) => {
                    let way = Vec2::X * f32::from(way);
                    canvas.polygon(
                        centre - way * 3.0,
                        &icons::corners(centre - way * 3.0, 7.0, way, 3, 1.0),
                        TEXT,
                    );
                    canvas.line(
                        centre + way * 6.0 - Vec2::Y * 6.0,
                        centre + way * 6.0 + Vec2::Y * 6.0,
                        2.5,
                        TEXT,
                    );
                }
                _ => {}
            }
        }
        canvas.text(
            &format!("{}×", f32::from(SPEEDS[self.speed]) / 100.0),
            panel.min + vec2(232.0, 60.0),
            STRONG.sized(16.0).centred(),
        );
        let arrows: &[(&[Action], &str)] = match self.view {
            View::Free(_) => &[(&[Action::Left, Action::Right, Action::Up, Action::Down], "Move")],
            _ => &[
                (&[Action::Left, Action::Right], if self.playing { "Skip" } else { "Step" }),
                (&[Action::Up, Action::Down], "Speed"),
            ],
        };
        let rest: [(&[Action], &str); 3] = [
            (&[Action::Extra], if self.playing { "Pause" } else { "Play" }),
            (&[Action::NextTab], "Camera"),
            (&[Action::PreviousTab], "Compare"),
        ];
        prompts::row(
            canvas,
            vec2(panel.centre().x, panel.max.y - 21.0),
            0.5,
            &[&rest[..1], arrows, &rest[1..]].concat(),
        );

        let others = self.shown.seat().others().filter_map(|other| {
            Some((&**other.seat().rival()?, &other.seat().racer, theme::role_colour(other.role())))
        });
        for (row, (run, racer, colour)) in
            (0u8..).zip([(&*self.run, &self.shown.seat().seat().racer, ACCENT)].into_iter().chain(others))
        {
            draw_buttons(
                canvas,
                Rect::new(24.0, view.max.y - 224.0 - 104.0 * f32::from(row), 264.0, 96.0),
                run,
                racer,
                colour,
            );
        }
    }

    fn draw_timeline(&self, canvas: &mut Canvas, line: Rect) {
        let share = |tick: u32| (tick as f32 / self.length().max(1) as f32).min(1.0);
        let place = |tick: u32| line.left(line.size().x * share(tick));
        widgets::bar(canvas, line, share(self.shown.race.ticks()), ACCENT);
        for &(tick, happening) in &self.run.tape(self.shown.race.course()).happenings {
            if happening.is_mishap() {
                canvas.polygon(place(tick), &icons::corners(place(tick), 8.0, Vec2::NEG_Y, 3, 1.0), DANGER);
            } else if happening.checkpoint_time().is_some() || matches!(happening, Happening::Finished { .. })
            {
                canvas.line(place(tick) - Vec2::Y * 7.0, place(tick) + Vec2::Y * 7.0, 2.0, SAFE);
            }
        }
        canvas.disc(place(self.shown.race.ticks()), 9.0, TEXT);
    }
}

fn draw_buttons(canvas: &mut Canvas, rect: Rect, run: &Rival, racer: &Racer, colour: Colour) {
    canvas.fill(rect, 12.0, PANEL.fade(0.85));
    canvas.clipped_text(&run.name, rect.min + vec2(14.0, 20.0), STRONG.sized(16.0).coloured(colour), 150.0);
    let time = if run.time.0 > 0 { run.time.to_string() } else { "No finish".into() };
    canvas.text(&time, rect.min + vec2(250.0, 20.0), STRONG.sized(16.0).right());
    let keys = [
        (Buttons::LEFT, Some(Vec2::NEG_X)),
        (Buttons::THRUST, Some(Vec2::NEG_Y)),
        (Buttons::REVERSE, Some(Vec2::Y)),
        (Buttons::RIGHT, Some(Vec2::X)),
        (Buttons::BOOST, None),
    ];
    for (column, (button, arrow)) in (0u8..).zip(keys) {
        let key =
            Rect::new(14.0 + 40.0 * f32::from(column), 44.0, if arrow.is_some() { 36.0 } else { 76.0 }, 38.0)
                .moved(rect.min);
        let (face, ink) = if racer.held.holds(button) && racer.state.end.is_none() {
            (colour, SPACE)
        } else {
            (EDGE, QUIET)
        };
        canvas.fill(key, 6.0, face);
        match arrow {
            Some(way) => icons::arrow(canvas, key.centre(), way, 9.0, ink),
            None => _ = canvas.text("BOOST", key.centre(), CAPTION.coloured(ink).centred()),
        }
    }
}
