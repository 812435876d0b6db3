//! Reads the keyboard, mouse and gamepads in the order that things happened.

use std::rc::Rc;

use super::{
    clipboard::Clipboard,
    desktop::Desktop,
    gamepads::Gamepads,
    quirks::{Report, System, Translator},
};
use crate::controls::{Input, Layout};

pub(super) struct Devices {
    desktop: Rc<dyn Desktop>,
    translator: Translator,
    pads: Gamepads,
    pub clipboard: Clipboard,
}

impl Devices {
    pub fn new(desktop: Rc<dyn Desktop>) -> Self {
        Self {
            translator: Translator::new(System::THIS),
            pads: Gamepads::watch(desktop.waker()),
            clipboard: Clipboard::start(),
            desktop,
        }
    }

    pub fn is_focused(&self) -> bool {
        self.translator.is_focused()
    }

    /// The keyboard's layout, if it isn't what it was.
    pub fn changed_layout(&mut self) -> Option<Layout> {
        self.translator.set_keymap(self.desktop.keymap())
    }

    /// What happened since the last call. `scale` is in pixels per layout unit.
    pub fn read(&mut self, reports: &[Report], scale: f32) -> Vec<Input> {
        let mut translation = self.translator.translate(reports, scale, self.desktop.is_key_window());
        if translation.pastes {
            self.clipboard.ask_to_paste();
        }
        translation.inputs.extend(self.pads.read(self.is_focused()));
        translation.inputs
    }
}
