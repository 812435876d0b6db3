//! Choosing the keys and buttons that fly.

use std::time::Duration;

use glam::Vec2;
use ui::paint::Colour;

use crate::{
    controls::{Action, Bindings, FLIGHT, Gesture, Key, PAD_SLOT, PadButton, Reading, Switch},
    paint::{Canvas, Rect},
    screens::{Screen, Transition},
    services::Services,
    widgets::{
        Control, Focus, page, prompts,
        theme::{ACCENT, CAPTION, CAUTION, QUIET, STRONG},
        widgets,
    },
};

const COLUMNS: [&str; 3] = ["KEY", "OTHER KEY", "GAMEPAD"];
/// Listening ends by itself, as every other button of a gamepad may be the answer.
const LISTENING: Duration = Duration::from_secs(6);

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Slot { row: usize, slot: usize },
    Reset,
    Back,
}

pub struct RebindingScreen {
    focus: Focus<Choice>,
    /// How much longer it waits for the focused slot's new key.
    listening: Option<Duration>,
    note: Option<(String, Colour)>,
}

impl Default for RebindingScreen {
    fn default() -> Self {
        Self { focus: Focus::new(Choice::Slot { row: 0, slot: 0 }), listening: None, note: None }
    }
}

fn cell(view: Rect, row: usize, slot: usize) -> Rect {
    let pitch = (440.0 / FLIGHT.len() as f32).floor();
    page::place(view, 400.0 + 272.0 * slot as f32, 152.0 + pitch * row as f32, 264.0, pitch - 6.0)
}

fn controls(view: Rect) -> Vec<Control<Choice>> {
    let slots = (0..FLIGHT.len()).flat_map(|row| {
        (0..COLUMNS.len()).map(move |slot| (cell(view, row, slot), Choice::Slot { row, slot }))
    });
    let rest =
        [(page::place(view, 1008.0, 656.0, 224.0, 48.0), Choice::Reset), (page::back(view), Choice::Back)];
    slots.chain(rest).map(|(rect, choice)| Control { rect, choice }).collect()
}

impl RebindingScreen {
    fn bind(&mut self, switch: Option<Switch>, services: &mut Services) {
        let Choice::Slot { row, slot } = self.focus.on else { return };
        match services.settings.change().controls.bindings.bind(FLIGHT[row].0, slot, switch) {
            Ok(other) => {
                self.listening = None;
                self.note = other.map(|other| {
                    (format!("That one was for {}, so the two have changed places.", other.name()), ACCENT)
                });
            }
            Err(cause) => self.note = Some((cause, CAUTION)),
        }
    }
}

impl Screen for RebindingScreen {
    fn handle(&mut self, gesture: Gesture, services: &mut Services) -> Transition {
        match (gesture, self.listening) {
            (
                Gesture::Switch(Switch::Key(Key::Escape) | Switch::Pad(PadButton::Start))
                | Gesture::PointerDown(_)
                | Gesture::FocusLost,
                Some(_),
            ) => {
                (self.listening, self.note) = (None, None);
                self.focus.handle(gesture, &controls(services.window.view));
            }
            (Gesture::Switch(switch), _) => {
                self.bind(Some(switch).filter(|&switch| switch != Switch::Key(Key::Delete)), services)
            }
            (_, Some(_)) => {}
            (Gesture::Press(Action::Back), None) => return Transition::Pop,
            (_, None) => match self.focus.handle(gesture, &controls(services.window.view)) {
                None => {}
                Some(Choice::Slot { .. }) => (self.listening, self.note) = (Some(LISTENING), None),
                Some(Choice::Reset) => {
                    services.settings.change().controls.bindings = Bindings::default();
                    self.note = Some(("The keys and buttons are back to their defaults.".into(), ACCENT));
                }
                Some(Choice::Back) => return Transition::Pop,
            },
        }
        Transition::Stay
    }

    fn update(&mut self, elapsed: Duration, _: &mut Services) -> Transition {
        self.listening = self.listening.and_then(|left| left.checked_sub(elapsed));
        Transition::Stay
    }

    fn reading(&self) -> Reading {
        if self.listening.is_some() { Reading::Raw } else { Reading::Menu }
    }

    fn may_be_interrupted(&self) -> bool {
        self.listening.is_none()
    }

    fn draw(&self, canvas: &mut Canvas, services: &Services, _: bool) {
        let (view, bindings) = (services.window.view, &services.settings.controls.bindings);
        page::draw_backdrop(canvas, 0, services.window.clock);
        page::draw_heading(
            canvas,
            "Keys and buttons",
            "FOR FLYING. THE ARROWS, ENTER AND ESC ALWAYS WORK IN MENUS",
        );
        let panel = page::place(view, 48.0, 112.0, 1184.0, 528.0);
        widgets::panel(canvas, panel);
        for (slot, heading) in COLUMNS.into_iter().enumerate() {
            canvas.text(
                heading,
                Vec2::new(cell(view, 0, slot).centre().x, panel.min.y + 22.0),
                CAPTION.centred(),
            );
        }
        for Control { rect, choice } in controls(view) {
            let state = self.focus.state(choice);
            match choice {
                Choice::Slot { row, slot } => {
                    if slot == 0 {
                        canvas.text(FLIGHT[row].1, rect.left(-320.0), STRONG.sized(20.0));
                    }
                    widgets::card(canvas, rect, false, state);
                    match bindings.slots(FLIGHT[row].0)[slot] {
                        _ if self.listening.is_some() && choice == self.focus.on => {
                            let words = if slot == PAD_SLOT { "Press a button" } else { "Press a key" };
                            canvas.text(words, rect.centre(), STRONG.coloured(ACCENT).centred());
                        }
                        Some(switch) => {
                            prompts::centred_cap(canvas, rect.centre(), &services.controls.layout.cap(switch))
                        }
                        None => _ = canvas.text("–", rect.centre(), STRONG.coloured(QUIET).centred()),
                    }
                }
                Choice::Reset => widgets::button(canvas, rect, "Reset to defaults", None, state),
                Choice::Back => page::draw_footer(canvas, state, &[(&[Action::Confirm], "Change")]),
            }
        }
        let help =
            self.listening.map(|_| ("Esc or Start cancels, and Delete leaves it empty.".into(), QUIET));
        if let Some((note, colour)) = self.note.clone().or(help) {
            canvas.text(
                &note,
                Vec2::new(panel.centre().x, panel.max.y - 26.0),
                STRONG.sized(16.0).coloured(colour).centred(),
            );
        }
    }
}
