//! The settings, a tab at a time, beside a picture of what they do.

pub mod credits;
mod rebinding;
mod rows;

use glam::{Vec2, vec2};
use ui::{
    Menu, Node, Text,
    layout::{column, label, paragraph, picture, row},
    paint::{Canvas, Rect},
    theme::{ACCENT, BODY, EDGE, QUIET, SAFE, SPACE, STRONG, TITLE},
    widgets::{icon, option, option_value, panel, tab},
};

use self::rows::{Kind, Nudge, Row, TABS};
use super::{Screen, Transition};
use crate::{
    controls::{Action, Controls, Gesture},
    screens::page::{self, Page},
    services::Services,
    settings::Settings,
    view::sample::Sample,
};

const CONTROLS_TAB: usize = 1;
const SOUND_TAB: usize = 4;

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Tab(usize),
    Row(usize),
    Back,
}

pub struct SettingsScreen {
    tab: usize,
    menu: Menu<Choice>,
}

impl Default for SettingsScreen {
    fn default() -> Self {
        Self { tab: 0, menu: Menu::new(Choice::Row(0)) }
    }
}

/// The widths of a value and of the arrows at its ends, which take clicks, and the room to its right.
const ARROW: f32 = 40.0;
const VALUE: f32 = 240.0;
const ROW_PADDING: f32 = 24.0;

fn setting<'a>(setting: &Row, value: Text, choice: Choice) -> Node<'a, Choice> {
    let arrow = |way| icon(ARROW, move |canvas, centre| canvas.arrowhead(centre, way, 8.0, QUIET));
    let value = match setting.kind {
        Kind::Link(..) => option_value(value),
        _ => row([
            arrow(Vec2::NEG_X),
            paragraph(value, STRONG.coloured(ACCENT).centred()).share(1.0),
            arrow(Vec2::X),
        ])
        .width(VALUE)
        .rigid(),
    };
    option(&setting.name, &setting.about, choice).with([value])
}

fn sample(services: &Services) -> Node<'_, Choice> {
    let draw = |canvas: &mut Canvas, rect| {
        let Some(stage) = services.campaign.stages().next() else { return };
        let sample = Sample {
            course: &stage.course,
            wardrobe: services.progress.wardrobe(),
            dashboard: services.settings.instruments,
            ghost_opacity: f32::from(services.settings.ghost_opacity) / 100.0,
        };
        sample.draw(canvas, rect, services.window.clock as f32);
    };
    panel([label(t!(settings_sample), TITLE).pad(12.0, 0.0), picture(draw).grow()]).pad(12.0, 12.0)
}

/// How loud the music and the effects come out, with the main volume and the mute counted in.
fn levels<'a>(settings: &Settings) -> Node<'a, Choice> {
    const STEPS: u16 = 20;
    let main = if settings.mute { 0 } else { settings.volume.min(100) };
    let meter = |name: Text, volume: u16| {
        let lit = (main * volume.min(100)).div_ceil(10_000 / STEPS);
        let steps = picture(move |canvas, rect| {
            let pitch = rect.size().y / f32::from(STEPS);
            for step in 0..STEPS {
                let centre = vec2(rect.centre().x, rect.max.y - pitch * (f32::from(step) + 0.5));
                let colour =
                    if step < lit { ACCENT.mix(SAFE, f32::from(step) / f32::from(STEPS)) } else { EDGE };
                canvas.fill(Rect::around(centre, vec2(72.0, pitch * 0.65)), 3.0, colour);
            }
        });
        column([steps.grow(), label(name, BODY.centred())]).gap(8.0).share(1.0)
    };
    let meters = [
        meter(t!(settings_music), settings.music_volume),
        meter(t!(settings_effects), settings.effects_volume),
    ];
    panel([label(t!(settings_levels), TITLE), row(meters).stretched().grow()])
}

/// The stick as the game sees it, to set the dead zone by.
fn stick(controls: &Controls) -> Node<'_, Choice> {
    let dial = picture(|canvas, rect| {
        let (centre, radius) = (rect.centre(), (rect.size().min_element() * 0.46).min(120.0));
        canvas.disc(centre, radius, SPACE);
        canvas.ring(centre, radius, 2.0, EDGE);
        canvas.disc(centre, radius * f32::from(controls.scheme.dead_zone.min(100)) / 100.0, EDGE);
        let at = centre + controls.stick().clamp_length_max(1.0) * vec2(radius, -radius);
        canvas.disc(at, 9.0, if controls.live_stick().is_some() { SAFE } else { QUIET });
    });
    panel([
        label(t!(settings_gamepad), TITLE),
        dial.grow(),
        paragraph(t!(settings_gamepad_about), BODY.coloured(QUIET)),
    ])
}

impl Screen for SettingsScreen {
    fn handle(&mut self, gesture: Gesture, services: &mut Services) -> Transition {
        let (choice, nudge) = match (gesture, self.menu.focus) {
            (Gesture::Press(Action::Back), _) => return Transition::Pop,
            (Gesture::Press(way @ (Action::Left | Action::Right)), Choice::Row(row)) => {
                (Some(Choice::Row(row)), if way == Action::Left { Nudge::Less } else { Nudge::More })
            }
            (Gesture::Repeat(way @ (Action::Left | Action::Right)), Choice::Row(row)) => {
                let slides = matches!(TABS[self.tab].1[row].kind, Kind::Number(..));
                (
                    slides.then_some(Choice::Row(row)),
                    if way == Action::Left { Nudge::Less } else { Nudge::More },
                )
            }
            (Gesture::PointerUp(at), _) => {
                let choice = self.menu.handle(gesture);
                let has_arrows = matches!(choice, Some(Choice::Row(row)) if !matches!(TABS[self.tab].1[row].kind, Kind::Link(..)));
                let inset = choice
                    .and_then(|choice| self.menu.place_of(choice))
                    .map_or(0.0, |row| row.max.x - ROW_PADDING - at.x);
                let nudge = match inset {
                    _ if !has_arrows => Nudge::Next,
                    ..ARROW => Nudge::More,
                    _ if (VALUE - ARROW..VALUE).contains(&inset) => Nudge::Less,
                    _ => Nudge::Next,
                };
                (choice, nudge)
            }
            _ => (
                gesture.tab(self.tab, TABS.len()).map(Choice::Tab).or_else(|| self.menu.handle(gesture)),
                Nudge::Next,
            ),
        };
        match choice {
            None => {}
            Some(Choice::Back) => return Transition::Pop,
            Some(Choice::Tab(tab)) => (self.tab, self.menu.focus) = (tab, Choice::Row(0)),
            Some(Choice::Row(row)) => return TABS[self.tab].1[row].change(nudge, services),
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, services: &Services, _: bool) {
        page::draw_backdrop(canvas, 0, services.window.clock);
        let rows = TABS[self.tab].1.iter().enumerate();
        let rows = rows.map(|(index, row)| setting(row, row.value(services), Choice::Row(index)));
        let side = match self.tab {
            CONTROLS_TAB => stick(&services.controls),
            SOUND_TAB => levels(&services.settings),
            _ => sample(services),
        };
        let body = page::split(column(rows).gap(8.0).scrolls(), side);
        let page = Page {
            tabs: TABS
                .into_iter()
                .enumerate()
                .map(|(index, (name, _))| tab(name, index == self.tab, Choice::Tab(index)))
                .collect(),
            hints: vec![
                (&[Action::Left, Action::Right], t!(settings_change)),
                (&[Action::Confirm], t!(settings_select)),
                (&[Action::NextTab], t!(settings_next_tab)),
            ],
            ..Page::new(t!(settings_title), t!(settings_caption), body, Choice::Back)
        };
        self.menu.draw(canvas, page.node());
    }
}
