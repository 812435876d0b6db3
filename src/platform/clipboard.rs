//! Copying and pasting, on a thread, as the program that owns the clipboard may be slow to answer.

use std::{
    sync::mpsc::{self, Receiver, Sender},
    thread,
};

pub(super) struct Clipboard {
    /// Text to copy, or `None` to paste.
    orders: Sender<Option<String>>,
    pasted: Receiver<String>,
}

impl Clipboard {
    pub fn start() -> Self {
        let ((orders, queue), (paste, pasted)) = (mpsc::channel::<Option<String>>(), mpsc::channel());
        thread::spawn(move || {
            // On X11 what was copied lasts only as long as this does.
            let mut system = None;
            for order in queue {
                system = system.or_else(|| {
                    arboard::Clipboard::new().inspect_err(|error| eprintln!("no clipboard: {error}")).ok()
                });
                match (&mut system, order) {
                    (Some(system), Some(text)) => _ = system.set_text(text),
                    (Some(system), None) => _ = system.get_text().map(|text| paste.send(text)),
                    (None, _) => {}
                }
            }
        });
        Self { orders, pasted }
    }

    pub fn copy(&self, text: String) {
        let _ = self.orders.send(Some(text));
    }

    pub fn ask_to_paste(&self) {
        let _ = self.orders.send(None);
    }

    pub fn pasted(&self) -> Option<String> {
        self.pasted.try_recv().ok()
    }
}
