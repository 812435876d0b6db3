//! Choosing the keys and buttons that fly.

use std::time::Duration;

use ui::{
    Menu, Node, Text,
    layout::{column, label, paragraph, row, space},
    paint::{Canvas, Colour},
    theme::{ACCENT, CAPTION, CAUTION, QUIET, STRONG},
    widgets::{button, button_of, cap, panel},
};

use crate::{
    controls::{
        Action, BindError, Bindings, Controls, FLIGHT, Gesture, Key, PAD_SLOT, PadButton, Reading, Switch,
    },
    screens::{
        Screen, Transition,
        page::{self, Page},
    },
    services::Services,
};

const COLUMNS: [Text; 3] = [t!(rebinding_key), t!(rebinding_other_key), t!(rebinding_gamepad)];
/// Listening ends by itself, as every other button of a gamepad may be the answer.
const LISTENING: Duration = Duration::from_secs(6);

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Slot { row: usize, slot: usize },
    Reset,
    Back,
}

pub struct RebindingScreen {
    menu: Menu<Choice>,
    /// How much longer it waits for the focused slot's new key.
    listening: Option<Duration>,
    note: Option<(Text, Colour)>,
}

impl Default for RebindingScreen {
    fn default() -> Self {
        Self { menu: Menu::new(Choice::Slot { row: 0, slot: 0 }), listening: None, note: None }
    }
}

fn action_name(action: Action) -> Text {
    match action {
        Action::Thrust => t!(action_thrust),
        Action::TurnLeft => t!(action_turn_left),
        Action::TurnRight => t!(action_turn_right),
        Action::Reverse => t!(action_reverse),
        Action::Boost => t!(action_boost),
        Action::Upright => t!(action_upright),
        Action::Retry => t!(action_retry),
        Action::Map => t!(action_map),
        Action::Rewind => t!(action_rewind),
        Action::SavePoint => t!(action_save_point),
        _ => Text::EMPTY,
    }
}

fn complaint(error: BindError) -> Text {
    match error {
        BindError::Reserved => t!(rebinding_reserved),
        BindError::NeedsAButton => t!(rebinding_needs_a_button),
        BindError::NeedsAKey => t!(rebinding_needs_a_key),
        BindError::OutOfReach(action) => t!(rebinding_out_of_reach, action = action_name(action)),
        BindError::RetryInMenus => t!(rebinding_retry_in_menus),
    }
}

impl RebindingScreen {
    fn bind(&mut self, switch: Option<Switch>, bindings: &mut Bindings) {
        let Choice::Slot { row, slot } = self.menu.focus else { return };
        match bindings.bind(FLIGHT[row].0, slot, switch) {
            Ok(other) => {
                self.listening = None;
                self.note = other.map(|other| (t!(rebinding_swapped, action = action_name(other)), ACCENT));
            }
            Err(cause) => self.note = Some((complaint(cause), CAUTION)),
        }
    }

    fn slot(&self, row: usize, slot: usize, controls: &Controls) -> Node<'static, Choice> {
        let choice = Choice::Slot { row, slot };
        let content = match controls.scheme.bindings.slots(FLIGHT[row].0)[slot] {
            _ if self.listening.is_some() && choice == self.menu.focus => {
                let words =
                    if slot == PAD_SLOT { t!(rebinding_press_a_button) } else { t!(rebinding_press_a_key) };
                label(words, STRONG.coloured(ACCENT).centred())
            }
            Some(switch) => cap(controls.layout.cap(switch)),
            None => label(Text::verbatim('–'), STRONG.coloured(QUIET)),
        };
        button_of([content], choice).height(38.0)
    }
}

impl Screen for RebindingScreen {
    fn handle(&mut self, gesture: Gesture, Services { settings, .. }: &mut Services) -> Transition {
        match (gesture, self.listening) {
            (
                Gesture::Switch(Switch::Key(Key::Escape) | Switch::Pad(PadButton::Start))
                | Gesture::PointerDown(_)
                | Gesture::FocusLost,
                Some(_),
            ) => {
                (self.listening, self.note) = (None, None);
                self.menu.handle(gesture);
            }
            (Gesture::Switch(switch), _) => self.bind(
                Some(switch).filter(|&switch| switch != Switch::Key(Key::Delete)),
                &mut settings.change().controls.bindings,
            ),
            (_, Some(_)) => {}
            (Gesture::Press(Action::Back), None) => return Transition::Pop,
            (_, None) => match self.menu.handle(gesture) {
                None => {}
                Some(Choice::Slot { .. }) => (self.listening, self.note) = (Some(LISTENING), None),
                Some(Choice::Reset) => {
                    settings.change().controls.bindings = Bindings::default();
                    self.note = Some((t!(rebinding_was_reset), ACCENT));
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

    fn draw(&self, canvas: &mut Canvas, Services { controls, window, .. }: &Services, _: bool) {
        page::draw_backdrop(canvas, 0, window.clock);
        let line = |first: Node<'static, _>, cells: [_; 3]| {
            row([first.share(1.2)]).with(cells.map(|cell: Node<_>| cell.share(1.0))).gap(8.0)
        };
        let headings = line(space(), COLUMNS.map(|heading| label(heading, CAPTION.centred())));
        let actions = FLIGHT.iter().enumerate().map(|(index, &(action, _))| {
            line(
                label(action_name(action), STRONG.sized(20.0)),
                std::array::from_fn(|slot| self.slot(index, slot, controls)),
            )
        });
        let help = self.listening.map(|_| (t!(rebinding_help), QUIET));
        let (note, colour) = self.note.clone().or(help).unwrap_or((Text::EMPTY, QUIET));
        let body = panel([
            headings.rigid(),
            column(actions).gap(5.0).scrolls().grow(),
            paragraph(note, STRONG.sized(16.0).coloured(colour).centred()).rigid(),
        ]);
        let page = Page {
            hints: vec![(&[Action::Confirm], t!(settings_change))],
            actions: vec![button(t!(rebinding_reset), Choice::Reset).min_width(224.0)],
            ..Page::new(t!(settings_keys), t!(rebinding_caption), body.pad(32.0, 14.0), Choice::Back)
        };
        self.menu.draw(canvas, page.node());
    }
}
