//! Takes miniquad's events as they come, while the system can still be asked about them. macroquad's own loop hands
//! them over only with the next frame, and lets go of a held mouse button when the pointer leaves or comes back.

use std::rc::Rc;

use glam::vec2;
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton};

use super::{desktop::Desktop, quirks::Report, window::Session};
use crate::controls::{Key, with_every_key};

macro_rules! convert {
    ($($name:ident $(= $value:literal)?,)*) => {
        fn own(key: KeyCode) -> Key {
            match key {
                $(KeyCode::$name => Key::$name,)*
                _ => Key::Unknown,
            }
        }
    };
}
with_every_key!(convert);

pub(super) struct Listener {
    pub session: Rc<Session>,
    pub desktop: Rc<dyn Desktop>,
}

impl EventHandler for Listener {
    fn update(&mut self) {}

    fn draw(&mut self) {
        Rc::clone(&self.session).draw();
    }

    fn quit_requested_event(&mut self) {
        self.session.close_window();
    }

    fn key_down_event(&mut self, key: KeyCode, held: KeyMods, _: bool) {
        self.session.report(Report::KeyDown(own(key), held, self.desktop.key_pressed()));
    }

    fn key_up_event(&mut self, key: KeyCode, held: KeyMods) {
        self.session.report(Report::KeyUp(own(key), held, self.desktop.key_released()));
    }

    fn char_event(&mut self, character: char, held: KeyMods, _: bool) {
        self.session.report(Report::Character(character, held));
    }

    fn mouse_wheel_event(&mut self, _: f32, up: f32) {
        self.session.report(Report::Wheel { up, in_points: self.desktop.scrolls_in_points() });
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.session.report(Report::Moved(vec2(x, y)));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.session.report(Report::Button { button, down: true, at: vec2(x, y) });
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.session.report(Report::Button { button, down: false, at: vec2(x, y) });
    }

    fn window_minimized_event(&mut self) {
        self.session.report(Report::Minimized);
    }

    fn window_restored_event(&mut self) {
        self.session.report(Report::Restored);
    }
}
