//! Reads the keyboard, mouse and gamepads in the order that things happened.

use std::sync::mpsc::Receiver;

use glam::{Vec2, vec2};
use macroquad::{
    input::utils,
    miniquad::{EventHandler, KeyCode, KeyMods, MouseButton},
};

use super::{clipboard::Clipboard, gamepads};
use crate::controls::{self, Input};

pub(super) struct Devices {
    subscriber: usize,
    inputs: Vec<Input>,
    /// Pixels per layout unit.
    scale: f32,
    pub focused: bool,
    pub clipboard: Clipboard,
    pads: Receiver<Input>,
}

impl Devices {
    pub fn new() -> Self {
        Self {
            subscriber: utils::register_input_subscriber(),
            inputs: Vec::new(),
            scale: 1.0,
            focused: true,
            clipboard: Clipboard::start(),
            pads: gamepads::watch(),
        }
    }

    /// What happened since the last call.
    pub fn poll(&mut self, scale: f32) -> &[Input] {
        self.scale = scale;
        self.inputs.clear();
        utils::repeat_all_miniquad_input(self, self.subscriber);
        // A gamepad reports to every program, whichever is in front.
        self.inputs.extend(self.pads.try_iter().filter(|_| self.focused));
        &self.inputs
    }

    fn click(&mut self, button: MouseButton, down: bool, left: Input) {
        self.inputs.push(match button {
            MouseButton::Left => left,
            MouseButton::Middle => Input::Mouse(controls::MouseButton::Middle, down),
            MouseButton::Right => Input::Mouse(controls::MouseButton::Right, down),
            MouseButton::Unknown => return,
        });
    }

    fn place(&self, x: f32, y: f32) -> Vec2 {
        vec2(x, y) / self.scale
    }
}

impl EventHandler for Devices {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn key_down_event(&mut self, key: KeyCode, held: KeyMods, _: bool) {
        if (key == KeyCode::V && (held.ctrl || held.logo) && !held.alt)
            || (key == KeyCode::Insert && held.shift)
        {
            self.clipboard.ask_to_paste();
        }
        self.inputs.push(Input::KeyDown(key));
    }

    fn key_up_event(&mut self, key: KeyCode, _: KeyMods) {
        self.inputs.push(Input::KeyUp(key));
    }

    fn char_event(&mut self, letter: char, held: KeyMods, _: bool) {
        // Windows reports AltGr, which types letters, as Ctrl and Alt together.
        if !letter.is_control() && (!held.ctrl || held.alt) && !held.logo {
            self.inputs.push(Input::Typed(letter));
        }
    }

    fn mouse_wheel_event(&mut self, _: f32, up: f32) {
        if up != 0.0 {
            self.inputs.push(Input::Scrolled(-up.signum() as i8));
        }
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.inputs.push(Input::PointerMoved(self.place(x, y)));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.click(button, true, Input::PointerDown(self.place(x, y)));
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.click(button, false, Input::PointerUp(self.place(x, y)));
    }

    /// miniquad reports any loss of focus this way.
    fn window_minimized_event(&mut self) {
        self.focused = false;
        self.inputs.push(Input::FocusLost);
    }

    fn window_restored_event(&mut self) {
        self.focused = true;
    }
}
