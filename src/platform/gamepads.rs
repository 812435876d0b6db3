//! Reads the gamepads, on a thread that also sees them come and go.

use std::{
    collections::HashMap,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, Receiver},
    },
    thread,
};

use gilrs::{
    Axis, Button, Event, EventType, Filter, Gamepad, GamepadId, GilrsBuilder, MappingSource,
    ev::filter::axis_dpad_to_button,
};

use super::{
    desktop::Waker,
    quirks::{Pad, System},
};
use crate::controls::{Input, PadButton, PadId};

pub(super) struct Gamepads {
    inputs: Receiver<Input>,
    /// A gamepad reports to every program, whichever is in front.
    focused: Arc<AtomicBool>,
}

impl Gamepads {
    pub fn watch(wake: Waker) -> Self {
        let ((report, inputs), focused) = (mpsc::channel(), Arc::new(AtomicBool::new(true)));
        let is_wanted = Arc::clone(&focused);
        thread::spawn(move || {
            // Its own dead zone would hide the one in the settings.
            let system = GilrsBuilder::new()
                .with_default_filters(false)
                .with_force_feedback(false)
                .set_update_state(false)
                .build();
            let Ok(mut system) = system.inspect_err(|error| eprintln!("no gamepads: {error}")) else {
                return;
            };
            let mut pads = HashMap::new();
            loop {
                let event = system.next_event_blocking(None).filter_ev(&axis_dpad_to_button, &mut system);
                let Some(event) = event else { continue };
                system.update(&event);
                for input in translate(&event, system.gamepad(event.id), &mut pads) {
                    if is_wanted.load(Ordering::Relaxed) {
                        let Ok(()) = report.send(input) else { return };
                        wake();
                    }
                }
            }
        });
        Self { inputs, focused }
    }

    pub fn read(&self, focused: bool) -> impl Iterator<Item = Input> {
        self.focused.store(focused, Ordering::Relaxed);
        self.inputs.try_iter().filter(move |_| focused)
    }
}

fn translate(event: &Event, device: Gamepad, pads: &mut HashMap<GamepadId, Pad>) -> Vec<Input> {
    let id = PadId(event.id.into());
    if event.event == EventType::Disconnected {
        pads.remove(&event.id);
        return vec![Input::PadUnplugged(id)];
    }
    let pad = pads.entry(event.id).or_insert_with(|| match device.mapping_source() {
        MappingSource::SdlMappings => {
            let mapped = BUTTONS.into_iter().filter(|&(button, _)| device.button_code(button).is_some());
            let mapped: Vec<_> = mapped.map(|(_, button)| button).collect();
            Pad::mapped(System::THIS, &hex::encode(device.uuid()), &mapped)
        }
        MappingSource::Driver | MappingSource::None => Pad::default(),
    });
    pad.id = id;
    match event.event {
        // One follows every press and release.
        EventType::ButtonChanged(changed, value, _) => {
            match BUTTONS.iter().find(|(button, _)| *button == changed) {
                Some(&(_, button)) => pad.change(button, value),
                None => Vec::new(),
            }
        }
        EventType::AxisChanged(axis @ (Axis::LeftStickX | Axis::LeftStickY), value, _) => {
            pad.lean(usize::from(axis == Axis::LeftStickY), value);
            vec![Input::Stick(id, pad.stick())]
        }
        _ => Vec::new(),
    }
}

/// gilrs calls a bumper a trigger, and a trigger the second one.
const BUTTONS: [(Button, PadButton); 16] = [
    (Button::South, PadButton::South),
    (Button::East, PadButton::East),
    (Button::West, PadButton::West),
    (Button::North, PadButton::North),
    (Button::LeftTrigger, PadButton::LeftBumper),
    (Button::RightTrigger, PadButton::RightBumper),
    (Button::LeftTrigger2, PadButton::LeftTrigger),
    (Button::RightTrigger2, PadButton::RightTrigger),
    (Button::LeftThumb, PadButton::LeftStick),
    (Button::RightThumb, PadButton::RightStick),
    (Button::Select, PadButton::Select),
    (Button::Start, PadButton::Start),
    (Button::DPadUp, PadButton::Up),
    (Button::DPadDown, PadButton::Down),
    (Button::DPadLeft, PadButton::Left),
    (Button::DPadRight, PadButton::Right),
];
