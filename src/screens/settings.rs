//! The player's name and settings, beside their lifetime statistics.

use glam::{Vec2, vec2};

use super::{Screen, Transition, asking, server::ServerScreen};
use crate::{
    context::Context,
    controls::{Action, Gesture},
    paint::{Canvas, Quality, Rect},
    profile::{Hints, Settings, Stat},
    ui::{
        Control, Focus, icons, page,
        theme::{self, ACCENT, BODY, CAPTION, QUIET, STRONG, TITLE},
        widgets,
    },
};

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Name,
    Server,
    Hints,
    OwnBest,
    GhostOpacity,
    Shake,
    Quality,
    Back,
}

const ROWS: [(Choice, &str, &str); 7] = [
    (Choice::Name, "Name", "For leaderboards and ghosts"),
    (Choice::Server, "Leaderboard server", "Where your runs are ranked"),
    (Choice::Hints, "Hints", "What to press, and what new things do"),
    (Choice::OwnBest, "Race your own best", "As a second ghost, from the next try"),
    (Choice::GhostOpacity, "Ghost opacity", "How solid the other racers look"),
    (Choice::Shake, "Screen shake", "On scrapes, rams and crashes"),
    (Choice::Quality, "Graphics", "Low leaves out nebulae and glows"),
];

const RECORD: [(Stat, &str); 14] = [
    (Stat::Races, "Races started"),
    (Stat::Finishes, "Finishes"),
    (Stat::BestsBeaten, "Own bests beaten"),
    (Stat::Crashes, "Crashes"),
    (Stat::Scrapes, "Scrapes"),
    (Stat::FlightMs, "Time racing"),
    (Stat::Metres, "Distance flown"),
    (Stat::BoostMs, "Time on boost"),
    (Stat::SkimMs, "Time skimming"),
    (Stat::Jumps, "Take-offs"),
    (Stat::Gates, "Gates passed"),
    (Stat::Beacons, "Beacons built"),
    (Stat::Kills, "Drones rammed"),
    (Stat::Pickups, "Coins found"),
];

pub struct SettingsScreen {
    focus: Focus<Choice>,
}

impl Default for SettingsScreen {
    fn default() -> Self {
        Self { focus: Focus::new(Choice::Name) }
    }
}

fn controls(view: Rect) -> Vec<Control<Choice>> {
    let rows = (0u8..).zip(ROWS).map(|(row, (choice, ..))| Control {
        rect: page::place(view, 48.0, 120.0 + 75.0 * f32::from(row), 760.0, 70.0),
        choice,
    });
    rows.chain([Control { rect: page::back(view), choice: Choice::Back }]).collect()
}

/// The option after `value`, or before it; they go round.
fn cycled<T: Copy + PartialEq, const N: usize>(options: [T; N], value: T, forwards: bool) -> T {
    let index = options.iter().position(|&option| option == value).unwrap_or(0);
    options[(index + if forwards { 1 } else { N - 1 }) % N]
}

fn change(settings: &mut Settings, choice: Choice, forwards: bool) {
    match choice {
        Choice::Hints => {
            settings.hints =
                cycled([Hints::UntilFinished, Hints::Always, Hints::Never], settings.hints, forwards)
        }
        Choice::OwnBest => settings.race_own_best ^= true,
        Choice::GhostOpacity => {
            settings.ghost_opacity = cycled([25, 50, 75, 100], settings.ghost_opacity, forwards)
        }
        Choice::Shake => settings.shake ^= true,
        Choice::Quality => {
            settings.quality = cycled([Quality::Low, Quality::High], settings.quality, forwards)
        }
        Choice::Name | Choice::Server | Choice::Back => {}
    }
}

fn value(choice: Choice, context: &Context) -> String {
    let (settings, on) = (&context.settings, |on: bool| if on { "On" } else { "Off" }.into());
    match (choice, settings.hints) {
        (Choice::Hints, Hints::UntilFinished) => "Until first finish".into(),
        (Choice::Hints, hints) => format!("{hints:?}"),
        (Choice::OwnBest, _) => on(settings.race_own_best),
        (Choice::GhostOpacity, _) => format!("{}%", settings.ghost_opacity),
        (Choice::Shake, _) => on(settings.shake),
        (Choice::Quality, _) => format!("{:?}", settings.quality),
        (Choice::Server, _) => context.online.host().name(),
        (Choice::Name | Choice::Back, _) => context.profile.name().into(),
    }
}

/// The middle of a row's value.
fn value_place(row: Rect) -> Vec2 {
    row.right(136.0)
}

impl Screen for SettingsScreen {
    fn handle(&mut self, gesture: Gesture, context: &mut Context) -> Transition {
        let controls = controls(context.view);
        let (choice, forwards) = match gesture {
            Gesture::Press(Action::Back) => return Transition::Pop,
            Gesture::Press(way @ (Action::Left | Action::Right))
                if !matches!(self.focus.on, Choice::Name | Choice::Server | Choice::Back) =>
            {
                (Some(self.focus.on), way == Action::Right)
            }
            Gesture::PointerUp(at) => {
                let on_left_arrow = (-120.0..-60.0).contains(&(at.x - value_place(controls[0].rect).x));
                (self.focus.handle(gesture, &controls), !on_left_arrow)
            }
            _ => (self.focus.handle(gesture, &controls), true),
        };
        match choice {
            None => {}
            Some(Choice::Back) => return Transition::Pop,
            Some(Choice::Name) => return Transition::push(asking::name(context, None)),
            Some(Choice::Server) => return Transition::push(ServerScreen::default()),
            Some(choice) => change(context.settings.change(), choice, forwards),
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context, _: bool) {
        page::draw_backdrop(canvas, 0, context.clock);
        page::draw_heading(canvas, "Settings", "CHANGES APPLY AT ONCE");
        for (Control { rect, choice }, (_, name, about)) in controls(context.view).into_iter().zip(ROWS) {
            widgets::option(canvas, rect, name, about, self.focus.state(choice));
            let (value, pen) = (value(choice, context), STRONG.coloured(ACCENT));
            if matches!(choice, Choice::Name | Choice::Server) {
                widgets::option_value(canvas, rect, &value);
            } else {
                canvas.text(&value, value_place(rect), pen.centred());
                [Vec2::X, Vec2::NEG_X]
                    .into_iter()
                    .for_each(|way| icons::arrow(canvas, value_place(rect) + way * 100.0, way, 8.0, QUIET));
            }
        }

        let panel = page::place(context.view, 832.0, 120.0, 400.0, 520.0);
        widgets::panel(canvas, panel);
        canvas.text("Flight record", panel.min + vec2(24.0, 36.0), TITLE);
        let earned = format!("{} COINS EARNED", theme::grouped(context.profile.ledger.earned() as i64));
        canvas.text(&earned, panel.min + vec2(24.0, 66.0), CAPTION);
        for (row, (stat, name)) in (0u8..).zip(RECORD) {
            let left = panel.min + vec2(24.0, 102.0 + 30.0 * f32::from(row));
            canvas.text(name, left, BODY);
            canvas.text(
                &stat.show(context.profile.stat(stat)),
                left + Vec2::X * 352.0,
                STRONG.sized(16.0).right(),
            );
        }
        page::draw_footer(
            canvas,
            self.focus.state(Choice::Back),
            &[(&[Action::Left, Action::Right], "Change"), (&[Action::Confirm], "Select")],
        );
    }
}
