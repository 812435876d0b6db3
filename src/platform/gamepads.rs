//! Reads every gamepad as one, on a thread that also sees them come and go.

use std::{
    sync::mpsc::{self, Receiver},
    thread,
};

use gilrs::{Axis, Button, Event, EventType, Filter, Gilrs, GilrsBuilder, ev::filter::axis_dpad_to_button};
use glam::vec2;

use crate::controls::{Input, PadButton};

pub(super) fn watch() -> Receiver<Input> {
    let (report, inputs) = mpsc::channel();
    thread::spawn(move || {
        // Its own dead zone would hide the one in the settings. Triggers act on a light pull.
        let pads = GilrsBuilder::new()
            .with_default_filters(false)
            .with_force_feedback(false)
            .set_axis_to_btn(0.35, 0.25)
            .set_update_state(false)
            .build();
        let Ok(mut pads) = pads.inspect_err(|error| eprintln!("no gamepads: {error}")) else { return };
        loop {
            if let Some(event) = pads.next_event_blocking(None).filter_ev(&axis_dpad_to_button, &mut pads) {
                pads.update(&event);
                if translate(&event, &pads).is_some_and(|input| report.send(input).is_err()) {
                    return;
                }
            }
        }
    });
    inputs
}

fn translate(event: &Event, pads: &Gilrs) -> Option<Input> {
    match event.event {
        EventType::ButtonPressed(pressed, _) => Some(Input::Pad(button(pressed)?, true)),
        EventType::ButtonReleased(released, _) => Some(Input::Pad(button(released)?, false)),
        EventType::AxisChanged(Axis::LeftStickX | Axis::LeftStickY, ..) => {
            // The stick that is pushed farthest counts, so that one lying idle can't jitter it.
            let sticks = pads
                .gamepads()
                .map(|(_, pad)| vec2(pad.value(Axis::LeftStickX), pad.value(Axis::LeftStickY)));
            sticks.max_by(|a, b| a.length().total_cmp(&b.length())).map(Input::Stick)
        }
        EventType::Disconnected => Some(Input::PadUnplugged),
        _ => None,
    }
}

/// gilrs calls a bumper a trigger, and a trigger the second one.
fn button(button: Button) -> Option<PadButton> {
    Some(match button {
        Button::South => PadButton::South,
        Button::East => PadButton::East,
        Button::West => PadButton::West,
        Button::North => PadButton::North,
        Button::LeftTrigger => PadButton::LeftBumper,
        Button::RightTrigger => PadButton::RightBumper,
        Button::LeftTrigger2 => PadButton::LeftTrigger,
        Button::RightTrigger2 => PadButton::RightTrigger,
        Button::LeftThumb => PadButton::LeftStick,
        Button::RightThumb => PadButton::RightStick,
        Button::Select => PadButton::Select,
        Button::Start => PadButton::Start,
        Button::DPadUp => PadButton::Up,
        Button::DPadDown => PadButton::Down,
        Button::DPadLeft => PadButton::Left,
        Button::DPadRight => PadButton::Right,
        Button::C | Button::Z | Button::Mode | Button::Unknown => return None,
    })
}
